# Written by evals/make_suites.py from evals/questions/fresh.py: edit that file.
# The questions are model-written.
documents:
  persuasion.txt:
    url: https://cran.r-project.org/package=janeaustenr
    sha256: 8061549557aebd2fd6e353d18d9197cb707029112bd52d4d8b174583a925848a
  Isaac.Newton-Opticks.txt:
    url: https://raw.githubusercontent.com/golang/go/go1.19.8/src/testdata/Isaac.Newton-Opticks.txt
    sha256: d4a9ac22462b35e7821a4f2706c211093da678620a8f9997989ee7cf8d507bbd
  developers-reference.pdf:
    url: https://www.debian.org/doc/manuals/developers-reference/developers-reference.pdf
    sha256: 88e5ac4d15444fd3adb821dc863bd91b820e99a27e65728e74975ab1752652f5
  abi-internal.md:
    url: https://raw.githubusercontent.com/golang/go/go1.19.8/src/cmd/compile/abi-internal.md
    sha256: 1019735910faa2a64135015a0042272049bf28830e1f5909be0110c6a444a63a
  eve.json:
    url: https://raw.githubusercontent.com/ait-aecid/logdata-anomaly-miner/V2.6.0/aecid-testsuite/demo/aminerJsonInputDemo/json_logs/eve.json
    sha256: cab4b32a853b93296de23f9d5a0dc3017e31fb7f56df9fb45871daa1e51de64e
  films.csv:
    url: https://raw.githubusercontent.com/posit-dev/great-tables/c4f4801140101791f1b8c23840bd9f138c4a762d/great_tables/data/09-films.csv
    sha256: 8b91160f7ffab468866487825172abb417f99eda33ff6e93ee1816a3d42a2736
  countrypops.csv:
    url: https://raw.githubusercontent.com/posit-dev/great-tables/c4f4801140101791f1b8c23840bd9f138c4a762d/great_tables/data/01-countrypops.csv
    sha256: 6696343322f2aeb252ded0f0a5948e84edc443c9f60bf0020d3ec5bf7e81455e
  political-contributions.json:
    url: https://raw.githubusercontent.com/vega/vega-datasets/v3.2.1/data/political-contributions.json
    sha256: 5282b00a7572981dba360c91aea618a8493fb6b818878d94d97e164b10c712eb
questions:
- id: persuasion.txt/1
  document: persuasion.txt
  kind: count
  question: How many times does Uppercross come up in Persuasion?
  answer: 77
  working:
  - 8328
- id: persuasion.txt/2
  document: persuasion.txt
  kind: count
  question: Our book club was arguing over whether the title is ever really used. How often does the word persuasion appear, upper or lower case?
  answer:
  - 7
  - 8
  working:
  - 8328
- id: persuasion.txt/3
  document: persuasion.txt
  kind: count
  question: count "Lady Russell"
  answer: 147
  working:
  - 8328
- id: persuasion.txt/4
  document: persuasion.txt
  kind: count
  question: how many times is Louisa mentoined in chapter 12
  answer: 21
  working:
  - 8328
- id: persuasion.txt/5
  document: persuasion.txt
  kind: count
  question: Please count the question marks in the novel.
  answer: 217
  working:
  - 8328
- id: persuasion.txt/6
  document: persuasion.txt
  kind: place
  question: When does Benwick enter the story? I mean the chapter where his name first appears.
  answer: chapter 11
- id: persuasion.txt/7
  document: persuasion.txt
  kind: place
  question: Find "You pierce my soul" and tell me the line number.
  answer: line 7815
- id: persuasion.txt/8
  document: persuasion.txt
  kind: place
  question: last chapter that mentions Winthrop
  answer: chapter 23
- id: persuasion.txt/9
  document: persuasion.txt
  kind: place
  question: On which line is the Cobb named for the third time?
  answer: line 3094
- id: persuasion.txt/10
  document: persuasion.txt
  kind: place
  question: Could you show me what's written on line 2500?
  answer: '"Well, I am very glad indeed:  but I always thought you would have it;'
- id: persuasion.txt/11
  document: persuasion.txt
  kind: size
  question: I'm trying to work out my reading time. How long is Persuasion in words?
  answer: 83283
- id: persuasion.txt/12
  document: persuasion.txt
  kind: size
  question: ch. 17 word count
  answer:
  - 3485
  - 3483
- id: persuasion.txt/13
  document: persuasion.txt
  kind: size
  question: How many words does Austen spend on the final chapter?
  answer:
  - 1580
  - 1578
- id: persuasion.txt/14
  document: persuasion.txt
  kind: size
  question: Tell me the total number of lines in this text file.
  answer: 8328
- id: persuasion.txt/15
  document: persuasion.txt
  kind: chapters
  question: I'm reading a chapter a night. How many chapters does Persuasion have?
  answer: 24
- id: persuasion.txt/16
  document: persuasion.txt
  kind: chapters
  question: longest chapter of Persuasion by word count?
  answer: chapter 21
- id: persuasion.txt/17
  document: persuasion.txt
  kind: chapters
  question: I only have ten minutes, which chapter has the fewest words?
  answer: chapter 24
- id: persuasion.txt/18
  document: persuasion.txt
  kind: chapters
  question: In which chapter does the name Wentworth appear most often?
  answer: chapter 9
- id: persuasion.txt/19
  document: persuasion.txt
  kind: chapters
  question: Find the chapter where Lyme gets the most mentions.
  answer: chapter 11
- id: persuasion.txt/20
  document: persuasion.txt
  kind: chapters
  question: How many different chapters mention Kellynch?
  answer: 22
- id: persuasion.txt/21
  document: persuasion.txt
  kind: chapters
  question: are there chapters where Louisa is never named? how many
  answer: 10
- id: persuasion.txt/22
  document: persuasion.txt
  kind: chapters
  question: How many chapters are longer than 4,500 words?
  answer: 4
- id: persuasion.txt/23
  document: persuasion.txt
  kind: chapters
  question: Is chapter 5 or chapter 18 the longer one, in words?
  answer: chapter 18
- id: persuasion.txt/24
  document: persuasion.txt
  kind: chapters
  question: What's the third longest chapter, going by words?
  answer: chapter 22
- id: persuasion.txt/25
  document: persuasion.txt
  kind: chapters
  question: Of the first ten chapters, which one has the most words?
  answer: chapter 10
- id: persuasion.txt/26
  document: persuasion.txt
  kind: chapters
  question: In how many chapters do the names Benwick and Harville both turn up?
  answer: 8
- id: persuasion.txt/27
  document: persuasion.txt
  kind: frequency
  question: Which word does Austen use most in this book? Little words count too.
  answer: the
  rivals:
  - to
  - and
  - of
  - a
  - in
- id: persuasion.txt/28
  document: persuasion.txt
  kind: frequency
  question: who's named more often, Henrietta, Louisa or Elizabeth
  answer: Louisa
  rivals:
  - Elizabeth
  - Henrietta
- id: persuasion.txt/29
  document: persuasion.txt
  kind: frequency
  question: How many distinct words are there in chapter 3, ignoring case?
  answer:
  - 855
  - 857
- id: persuasion.txt/30
  document: persuasion.txt
  kind: frequency
  question: Give me the most frequent word that's at least 8 letters long. Names are fine.
  answer: wentworth
  rivals:
  - musgrove
  - elizabeth
  - uppercross
  - feelings
  - kellynch
- id: persuasion.txt/31
  document: persuasion.txt
  kind: arithmetic
  question: How many more times is Louisa named than Henrietta?
  answer: 38
  working:
  - 112
  - 74
- id: persuasion.txt/32
  document: persuasion.txt
  kind: arithmetic
  question: mentions of Lyme plus mentions of Taunton, one total please
  answer: 73
  working:
  - 67
  - 6
- id: persuasion.txt/33
  document: persuasion.txt
  kind: arithmetic
  question: What share of the Benwick mentions are in chapter 12, as a percentage?
  answer: 20.0
  working:
  - 14
  - 70
  - 100
- id: persuasion.txt/34
  document: persuasion.txt
  kind: arithmetic
  question: I've been set chapters 7 and 8 for Monday. How many words is that altogether?
  answer:
  - 6768
  - 6764
  working:
  - 3433
  - 3431
  - 3335
  - 3333
- id: persuasion.txt/35
  document: persuasion.txt
  kind: follow-up
  question: and Camden Place?
  answer: 29
  earlier:
  - How often is Kellynch mentioned?
- id: persuasion.txt/36
  document: persuasion.txt
  kind: follow-up
  question: How many times is Anne named in that one?
  answer:
  - 41
  - 44
  earlier:
  - Which chapter of the novel has the most words?
- id: persuasion.txt/37
  document: persuasion.txt
  kind: follow-up
  question: what about Wallis
  answer: chapter 15
  earlier:
  - Which chapter first mentions Dalrymple?
- id: persuasion.txt/38
  document: persuasion.txt
  kind: follow-up
  question: Thanks. And the next one?
  answer:
  - 3852
  - 3850
  earlier:
  - How many words in chapter 9?
- id: persuasion.txt/39
  document: persuasion.txt
  kind: multi-part
  question: I need mention counts for Plymouth, Monkford and Winthrop.
  answer:
    Plymouth: 7
    Monkford: 8
    Winthrop: 11
- id: persuasion.txt/40
  document: persuasion.txt
  kind: multi-part
  question: 'For my reading log: number of chapters and number of words, please.'
  answer:
    chapter|chapters: 24
    word|words: 83283
- id: persuasion.txt/41
  document: persuasion.txt
  kind: multi-part
  question: In which chapter is Lyme first mentioned, and in which one last?
  answer:
    first|earliest: chapter 11
    last|final|latest: chapter 23
- id: persuasion.txt/42
  document: persuasion.txt
  kind: multi-part
  question: how many times does Carteret appear, and whats the first line number with Laconia
  answer:
    Carteret: 12
    Laconia: line 1576
- id: persuasion.txt/43
  document: persuasion.txt
  kind: unanswerable
  question: How many times is Anne named in chapter 31?
  answer: null
- id: persuasion.txt/44
  document: persuasion.txt
  kind: unanswerable
  question: How much did the publisher pay for the manuscript of Persuasion?
  answer: null
- id: Isaac.Newton-Opticks.txt/1
  document: Isaac.Newton-Opticks.txt
  kind: count
  question: How often does Newton write Refrangibility?
  answer:
  - 55
  - 56
  working:
  - 9286
- id: Isaac.Newton-Opticks.txt/2
  document: Isaac.Newton-Opticks.txt
  kind: count
  question: Count Prism as a whole word, any capitalisation. Prisms shouldn't count.
  answer: 318
  working:
  - 9286
- id: Isaac.Newton-Opticks.txt/3
  document: Isaac.Newton-Opticks.txt
  kind: count
  question: how many lines have the word violet on them
  answer:
  - 185
  - 192
  working:
  - 9286
- id: Isaac.Newton-Opticks.txt/4
  document: Isaac.Newton-Opticks.txt
  kind: count
  question: I teach history of science and I'm curious how many times Vitriol is mentioned in the Opticks.
  answer:
  - 25
  - 26
  working:
  - 9286
- id: Isaac.Newton-Opticks.txt/5
  document: Isaac.Newton-Opticks.txt
  kind: place
  question: What line does Hugenius first get mentioned on?
  answer: line 2349
- id: Isaac.Newton-Opticks.txt/6
  document: Isaac.Newton-Opticks.txt
  kind: place
  question: 'Speculum, with a capital S: line number of the last occurence?'
  answer: line 7088
- id: Isaac.Newton-Opticks.txt/7
  document: Isaac.Newton-Opticks.txt
  kind: place
  question: I'm citing the sentence that starts "My Design in this Book". Which line is it on?
  answer: line 130
- id: Isaac.Newton-Opticks.txt/8
  document: Isaac.Newton-Opticks.txt
  kind: place
  question: Print line 7004.
  answer: the distance of the incident and reflected beams at the Chart was about
- id: Isaac.Newton-Opticks.txt/9
  document: Isaac.Newton-Opticks.txt
  kind: size
  question: What's the word count of the entire Opticks file?
  answer: 100801
- id: Isaac.Newton-Opticks.txt/10
  document: Isaac.Newton-Opticks.txt
  kind: size
  question: opticks, how many lines long
  answer:
  - 9285
  - 9286
- id: Isaac.Newton-Opticks.txt/11
  document: Isaac.Newton-Opticks.txt
  kind: size
  question: How many words are there in lines 1000 through 2000?
  answer: 11316
- id: Isaac.Newton-Opticks.txt/12
  document: Isaac.Newton-Opticks.txt
  kind: chapters
  question: Newton divides the Opticks into Books. How many?
  answer: 3
- id: Isaac.Newton-Opticks.txt/13
  document: Isaac.Newton-Opticks.txt
  kind: chapters
  question: Which of the Books is the longest, in words?
  answer:
  - book 1
  - First Book
  rivals:
  - Second Book
  - Third Book
- id: Isaac.Newton-Opticks.txt/14
  document: Isaac.Newton-Opticks.txt
  kind: chapters
  question: Which Book mentions Rings the most?
  answer:
  - book 2
  - Second Book
  rivals:
  - First Book
  - Third Book
- id: Isaac.Newton-Opticks.txt/15
  document: Isaac.Newton-Opticks.txt
  kind: chapters
  question: in which book does he say Salt most often
  answer:
  - book 3
  - Third Book
  rivals:
  - First Book
  - Second Book
- id: Isaac.Newton-Opticks.txt/16
  document: Isaac.Newton-Opticks.txt
  kind: frequency
  question: 'Which colour word does he use most: green, yellow, blue or orange?'
  answer: blue
  rivals:
  - yellow
  - green
  - orange
- id: Isaac.Newton-Opticks.txt/17
  document: Isaac.Newton-Opticks.txt
  kind: frequency
  question: Looking only at words of ten letters or more, which is the most common?
  answer: refraction
  rivals:
  - refrangible
  - proportion
  - refractions
  - refracting
  - experiment
- id: Isaac.Newton-Opticks.txt/18
  document: Isaac.Newton-Opticks.txt
  kind: frequency
  question: What's the second most used word in the treatise?
  answer: of
  rivals:
  - and
  - to
  - in
  - by
  - a
- id: Isaac.Newton-Opticks.txt/19
  document: Isaac.Newton-Opticks.txt
  kind: arithmetic
  question: 'Whole words, ignoring case: by how much does orange outnumber indigo?'
  answer: 23
  working:
  - 77
  - 54
- id: Isaac.Newton-Opticks.txt/20
  document: Isaac.Newton-Opticks.txt
  kind: arithmetic
  question: What percentage of the file's lines contain Light, with a capital L?
  answer: 8.690502
  working:
  - 807
  - 9286
  - 100
- id: Isaac.Newton-Opticks.txt/21
  document: Isaac.Newton-Opticks.txt
  kind: follow-up
  question: Where's the first one? Line number is fine.
  answer: line 5823
  earlier:
  - How many times does Antimony appear?
- id: Isaac.Newton-Opticks.txt/22
  document: Isaac.Newton-Opticks.txt
  kind: follow-up
  question: Now Copper.
  answer: 27
  earlier:
  - Count the word Gold.
- id: Isaac.Newton-Opticks.txt/23
  document: Isaac.Newton-Opticks.txt
  kind: multi-part
  question: How many times does he mention Sulphur, and how many times Mercury?
  answer:
    Sulphur:
    - 22
    - 24
    - 35
    Mercury:
    - 23
    - 24
- id: Isaac.Newton-Opticks.txt/24
  document: Isaac.Newton-Opticks.txt
  kind: multi-part
  question: 'Fringes (capital F): give me the line of its first use and the line of its last.'
  answer:
    first|earliest: line 7187
    last|final|latest: line 7696
- id: Isaac.Newton-Opticks.txt/25
  document: Isaac.Newton-Opticks.txt
  kind: unanswerable
  question: How many copies of this fourth edition were printed?
  answer: null
- id: developers-reference.pdf/1
  document: developers-reference.pdf
  kind: count
  question: How many times does OpenPGP appear in the Developer's Reference?
  answer: 12
  working:
  - 3758
- id: developers-reference.pdf/2
  document: developers-reference.pdf
  kind: count
  question: occurrences of DELAYED, all caps only
  answer: 14
  working:
  - 3758
- id: developers-reference.pdf/3
  document: developers-reference.pdf
  kind: count
  question: I'm updating our packaging notes. How often does this PDF mention lintian?
  answer:
  - 25
  - 27
  working:
  - 3758
- id: developers-reference.pdf/4
  document: developers-reference.pdf
  kind: count
  question: On how many pages does BTS show up?
  answer: 16
  working:
  - 3758
- id: developers-reference.pdf/5
  document: developers-reference.pdf
  kind: place
  question: What page first mentions CVE?
  answer:
  - page 37
  - page 29
- id: developers-reference.pdf/6
  document: developers-reference.pdf
  kind: place
  question: Could you point me to the first page with DDTP on it?
  answer:
  - page 34
  - page 26
- id: developers-reference.pdf/7
  document: developers-reference.pdf
  kind: place
  question: WNPP in capitals, last page it appears on
  answer:
  - page 52
  - page 44
- id: developers-reference.pdf/8
  document: developers-reference.pdf
  kind: place
  question: Someone quoted "normative document" at me from this. Which page is that from?
  answer:
  - page 11
  - page 3
- id: developers-reference.pdf/9
  document: developers-reference.pdf
  kind: size
  question: how many pages is the developers reference pdf
  answer: 114
- id: developers-reference.pdf/10
  document: developers-reference.pdf
  kind: chapters
  question: How many chapters is the Developer's Reference split into?
  answer: 9
- id: developers-reference.pdf/11
  document: developers-reference.pdf
  kind: chapters
  question: What's the title of chapter 7?
  answer: Beyond packaging
  rivals:
  - Best packaging practices
  - Internationalization and translations
- id: developers-reference.pdf/12
  document: developers-reference.pdf
  kind: chapters
  question: Which chapter of the reference has the highest word count?
  answer:
  - chapter 5
  - Managing packages
  rivals:
  - Scope of this document
  - Applying to become a member
  - Debian developer's duties
  - Resources for debian members
  - Best packaging practices
  - Beyond packaging
  - Internationalization and translations
  - Overview of debian maintainer tools
- id: developers-reference.pdf/13
  document: developers-reference.pdf
  kind: chapters
  question: Tell me which chapter says debconf the most.
  answer:
  - chapter 6
  - Best packaging practices
  rivals:
  - Scope of this document
  - Applying to become a member
  - Debian developer's duties
  - Resources for debian members
  - Managing packages
  - Beyond packaging
  - Internationalization and translations
  - Overview of debian maintainer tools
- id: developers-reference.pdf/14
  document: developers-reference.pdf
  kind: frequency
  question: 'Which suite name is used more in the text: unstable, testing or experimental?'
  answer: testing
  rivals:
  - unstable
  - experimental
- id: developers-reference.pdf/15
  document: developers-reference.pdf
  kind: frequency
  question: most common word in the pdf that has 7+ letters
  answer: package
  rivals:
  - packages
  - release
  - maintainer
  - version
  - testing
- id: developers-reference.pdf/16
  document: developers-reference.pdf
  kind: arithmetic
  question: Taken together, how many times do OpenPGP and DDTP occur? Match the case.
  answer: 17
  working:
  - 12
  - 5
- id: developers-reference.pdf/17
  document: developers-reference.pdf
  kind: follow-up
  question: And piuparts?
  answer: 8
  earlier:
  - How many times is dput mentioned?
- id: developers-reference.pdf/18
  document: developers-reference.pdf
  kind: follow-up
  question: which page is the first mention
  answer:
  - page 24
  - page 16
  earlier:
  - Does it say anything about French?
- id: developers-reference.pdf/19
  document: developers-reference.pdf
  kind: multi-part
  question: Give me counts for pbuilder and for dupload.
  answer:
    pbuilder: 8
    dupload: 5
- id: developers-reference.pdf/20
  document: developers-reference.pdf
  kind: multi-part
  question: How many chapters and how many pages does this manual have?
  answer:
    chapter|chapters: 9
    page|pages: 114
- id: developers-reference.pdf/21
  document: developers-reference.pdf
  kind: unanswerable
  question: How many times was this PDF downloaded last year?
  answer: null
- id: abi-internal.md/1
  document: abi-internal.md
  kind: count
  question: How many times does the spec say ABI0?
  answer: 14
  working:
  - 923
- id: abi-internal.md/2
  document: abi-internal.md
  kind: count
  question: Count the lines that begin with "### ".
  answer: 9
  working:
  - 923
- id: abi-internal.md/3
  document: abi-internal.md
  kind: count
  question: how often does "stack pointer" appear, case insensitive
  answer: 9
  working:
  - 923
- id: abi-internal.md/4
  document: abi-internal.md
  kind: place
  question: first line mentioning MXCSR?
  answer: line 489
- id: abi-internal.md/5
  document: abi-internal.md
  kind: place
  question: Which line is the "Future directions" heading on?
  answer: line 786
- id: abi-internal.md/6
  document: abi-internal.md
  kind: place
  question: A reviewer left a comment on line 358. What does that line say?
  answer: representing the entry point of the function, followed by zero or more
- id: abi-internal.md/7
  document: abi-internal.md
  kind: place
  question: Give me the line number of the second occurrence of ABIInternal.
  answer: line 14
- id: abi-internal.md/8
  document: abi-internal.md
  kind: size
  question: How many lines is abi-internal.md?
  answer: 923
- id: abi-internal.md/9
  document: abi-internal.md
  kind: size
  question: Would you mind giving me a word count for the Go ABI spec?
  answer: 6880
- id: abi-internal.md/10
  document: abi-internal.md
  kind: size
  question: number of empty lines in the markdown
  answer: 177
- id: abi-internal.md/11
  document: abi-internal.md
  kind: size
  question: How many characters are in this spec, counting spaces and newlines?
  answer: 39835
- id: abi-internal.md/12
  document: abi-internal.md
  kind: size
  question: How long is the longest line, in characters?
  answer: 104
- id: abi-internal.md/13
  document: abi-internal.md
  kind: frequency
  question: 'Which architecture is named most often: arm64, amd64 or riscv64?'
  answer: amd64
  rivals:
  - arm64
  - riscv64
- id: abi-internal.md/14
  document: abi-internal.md
  kind: frequency
  question: I'm building a spellcheck list. How many unique words does this document have, case ignored?
  answer: 1133
- id: abi-internal.md/15
  document: abi-internal.md
  kind: frequency
  question: top word in the ABI doc by frequency
  answer: the
  rivals:
  - and
  - to
  - stack
  - a
  - of
- id: abi-internal.md/16
  document: abi-internal.md
  kind: arithmetic
  question: How many more mentions does ABI0 get than ABIInternal?
  answer: 7
  working:
  - 14
  - 7
- id: abi-internal.md/17
  document: abi-internal.md
  kind: arithmetic
  question: What percent of all the lines contain the text register, in any case?
  answer: 17.551463
  working:
  - 162
  - 923
  - 100
- id: abi-internal.md/18
  document: abi-internal.md
  kind: follow-up
  question: and how many mention frame
  answer:
  - 27
  - 29
  earlier:
  - How many lines mention spill?
- id: abi-internal.md/19
  document: abi-internal.md
  kind: follow-up
  question: Now its final appearance.
  answer: line 657
  earlier:
  - On what line does R30 first appear?
- id: abi-internal.md/20
  document: abi-internal.md
  kind: multi-part
  question: 'wc for this spec please: lines and words'
  answer:
    line|lines: 923
    word|words: 6880
- id: abi-internal.md/21
  document: abi-internal.md
  kind: multi-part
  question: How many times does RSP occur, and what's the first line with FPCR?
  answer:
    RSP: 10
    FPCR: line 612
- id: abi-internal.md/22
  document: abi-internal.md
  kind: unanswerable
  question: How many engineers reviewed this specification?
  answer: null
- id: eve.json/1
  document: eve.json
  kind: count
  question: How many events have event_type dns?
  answer: 974
  working:
  - 3425
- id: eve.json/2
  document: eve.json
  kind: count
  question: lines with POST in them, count
  answer: 332
  working:
  - 3425
- id: eve.json/3
  document: eve.json
  kind: count
  question: We think 192.168.10.130 is misbehaving. How many log lines contain that address?
  answer: 517
  working:
  - 3425
- id: eve.json/4
  document: eve.json
  kind: count
  question: How many entries have a dest_port of 443?
  answer: 29
  working:
  - 3425
- id: eve.json/5
  document: eve.json
  kind: place
  question: What line is the first "ET POLICY" alert on?
  answer: line 2207
- id: eve.json/6
  document: eve.json
  kind: place
  question: Find the last line containing IPv6-ICMP and give me its number.
  answer: line 2013
- id: eve.json/7
  document: eve.json
  kind: place
  question: line no. of the first POST
  answer: line 8
- id: eve.json/8
  document: eve.json
  kind: size
  question: How many events did Suricata write to this log?
  answer: 3425
- id: eve.json/9
  document: eve.json
  kind: size
  question: How big is this log in bytes, exactly?
  answer: 2073982
- id: eve.json/10
  document: eve.json
  kind: frequency
  question: What's the most common event_type?
  answer: dns
  rivals:
  - fileinfo
  - http
  - flow
  - stats
  - alert
- id: eve.json/11
  document: eve.json
  kind: frequency
  question: top talker by src_ip, by number of events
  answer: 192.168.10.122
  rivals:
  - 192.168.10.81
  - 10.18.255.254
  - 192.168.10.130
  - fe80:0000:0000:0000:fc16:3eff:fe73:695a
  - fe80:0000:0000:0000:f816:3eff:fe73:695a
- id: eve.json/12
  document: eve.json
  kind: frequency
  question: How many distinct src_ip addresses are in the log?
  answer: 6
- id: eve.json/13
  document: eve.json
  kind: frequency
  question: Which dest_port is seen most often?
  answer: 80
- id: eve.json/14
  document: eve.json
  kind: frequency
  question: how many diferent event types are there
  answer: 7
- id: eve.json/15
  document: eve.json
  kind: arithmetic
  question: How many more events have proto TCP than proto UDP?
  answer: 537
  working:
  - 1862
  - 1325
- id: eve.json/16
  document: eve.json
  kind: arithmetic
  question: What percentage of all events have the event_type flow?
  answer: 18.919708
  working:
  - 648
  - 3425
  - 100
- id: eve.json/17
  document: eve.json
  kind: arithmetic
  question: Add up the events whose event_type is http or fileinfo.
  answer: 1563
  working:
  - 736
  - 827
- id: eve.json/18
  document: eve.json
  kind: follow-up
  question: and stats?
  answer: 236
  earlier:
  - How many events have event_type flow?
- id: eve.json/19
  document: eve.json
  kind: follow-up
  question: How many of those also contain POST?
  answer: 245
  earlier:
  - How many lines contain Firefox?
- id: eve.json/20
  document: eve.json
  kind: follow-up
  question: how many does it have
  answer: 1389
  earlier:
  - Which src_ip has the most events?
- id: eve.json/21
  document: eve.json
  kind: multi-part
  question: Count the lines with GET and, separately, the lines with POST. Uppercase only.
  answer:
    GET: 1233
    POST: 332
- id: eve.json/22
  document: eve.json
  kind: multi-part
  question: For the incident report I need the number of events with event_type alert and the number with event_type tls.
  answer:
    alert|alerts: 2
    tls: 2
- id: eve.json/23
  document: eve.json
  kind: multi-part
  question: 'events per proto: how many TCP, how many UDP?'
  answer:
    TCP: 1862
    UDP: 1325
- id: eve.json/24
  document: eve.json
  kind: unanswerable
  question: Which analyst was on call when these alerts fired?
  answer: null
- id: films.csv/1
  document: films.csv
  kind: size
  question: How many films are in this list?
  answer: 1895
- id: films.csv/2
  document: films.csv
  kind: size
  question: number of columns in films.csv
  answer: 8
- id: films.csv/3
  document: films.csv
  kind: table
  question: How many of the films did Wim Wenders direct?
  answer: 10
  working:
  - 1895
- id: films.csv/4
  document: films.csv
  kind: table
  question: I was born in 1975. How many films are listed for that year?
  answer: 22
  working:
  - 1895
- id: films.csv/5
  document: films.csv
  kind: table
  question: who directed Brief Encounter
  answer: David Lean
  working:
  - 1895
- id: films.csv/6
  document: films.csv
  kind: table
  question: Count the films from 1990 to 1999, both years included.
  answer: 214
  working:
  - 1895
- id: films.csv/7
  document: films.csv
  kind: table
  question: How many rows are missing an original_title?
  answer: 972
  working:
  - 1895
- id: films.csv/8
  document: films.csv
  kind: table
  question: How many films have JP as their only country of origin?
  answer: 57
  working:
  - 1895
- id: films.csv/9
  document: films.csv
  kind: table
  question: What year is the earliest Ken Loach film here?
  answer: 1981
  working:
  - 1895
- id: films.csv/10
  document: films.csv
  kind: frequency
  question: Which director appears most often in the list?
  answer: Ken Loach
  rivals:
  - Jean-Pierre Dardenne, Luc Dardenne
  - Wim Wenders
  - Carlos Saura
  - Lars von Trier
  - Nanni Moretti
- id: films.csv/11
  document: films.csv
  kind: frequency
  question: busiest year, by number of films?
  answer: 1946
- id: films.csv/12
  document: films.csv
  kind: arithmetic
  question: How many more films are there for 1954 than for 2004?
  answer: 24
  working:
  - 43
  - 19
- id: films.csv/13
  document: films.csv
  kind: arithmetic
  question: What percentage of the films have just "en" in the languages column?
  answer: 18.047493
  working:
  - 342
  - 1895
  - 100
- id: films.csv/14
  document: films.csv
  kind: follow-up
  question: Nanni Moretti?
  answer: 9
  earlier:
  - How many films are by Carlos Saura?
- id: films.csv/15
  document: films.csv
  kind: follow-up
  question: Of those, how many have exactly "fr" as their languages?
  answer: 58
  earlier:
  - How many films are from 2000 or later?
- id: films.csv/16
  document: films.csv
  kind: multi-part
  question: What are the earliest and latest years in the film list?
  answer:
    earliest|first|min|oldest|from: 1946
    latest|last|max|newest|to: 2026
- id: films.csv/17
  document: films.csv
  kind: multi-part
  question: How many films does Loach have here, and how many does Lars von Trier?
  answer:
    Loach: 15
    Trier: 9
- id: films.csv/18
  document: films.csv
  kind: unanswerable
  question: Which of these films made the most at the box office?
  answer: null
- id: countrypops.csv/1
  document: countrypops.csv
  kind: size
  question: Will this fit in a spreadsheet? How many data rows does it have?
  answer: 14190
- id: countrypops.csv/2
  document: countrypops.csv
  kind: table
  question: population of Kenya in 1990
  answer: 22892651
  working:
  - 14190
- id: countrypops.csv/3
  document: countrypops.csv
  kind: table
  question: Which country had the largest population in 1980?
  answer: China
  rivals:
  - India
  - United States
  - Indonesia
  - Russian Federation
  - Brazil
  working:
  - 14190
- id: countrypops.csv/4
  document: countrypops.csv
  kind: table
  question: How many countries had more than 100 million people in 2020?
  answer: 14
  working:
  - 14190
- id: countrypops.csv/5
  document: countrypops.csv
  kind: table
  question: What's Iceland's average population over all the years in the file?
  answer: 268558.045455
  working:
  - 14190
- id: countrypops.csv/6
  document: countrypops.csv
  kind: table
  question: Add up the population of every country for the year 2000.
  answer: 6137405364
  working:
  - 14190
- id: countrypops.csv/7
  document: countrypops.csv
  kind: table
  question: In what year did Japan's population peak?
  answer: 2010
  working:
  - 14190
- id: countrypops.csv/8
  document: countrypops.csv
  kind: table
  question: Before I import this, how many rows have a blank population?
  answer: 30
  working:
  - 14190
- id: countrypops.csv/9
  document: countrypops.csv
  kind: frequency
  question: how many unique countries does the file cover
  answer: 215
- id: countrypops.csv/10
  document: countrypops.csv
  kind: arithmetic
  question: By how many people did Brazil grow between 1970 and 2010?
  answer: 98326278
  working:
  - 193701929
  - 95375651
- id: countrypops.csv/11
  document: countrypops.csv
  kind: arithmetic
  question: Norway and Sweden combined population, 2015
  answer: 14987793
  working:
  - 5188607
  - 9799186
- id: countrypops.csv/12
  document: countrypops.csv
  kind: arithmetic
  question: How many times bigger was Nigeria's population in 2020 than in 1960?
  answer: 4.749794
  working:
  - 213996181
  - 45053782
  - 1
- id: countrypops.csv/13
  document: countrypops.csv
  kind: follow-up
  question: and twenty years later?
  answer: 32242732
  earlier:
  - What was Canada's population in 1985?
- id: countrypops.csv/14
  document: countrypops.csv
  kind: follow-up
  question: Same year, Chile.
  answer: 17181464
  earlier:
  - How many people lived in Peru in 2010?
- id: countrypops.csv/15
  document: countrypops.csv
  kind: follow-up
  question: and the lowest
  answer: 6433302
  earlier:
  - What's the highest population recorded for Bulgaria?
- id: countrypops.csv/16
  document: countrypops.csv
  kind: multi-part
  question: Could you look up the 2019 populations of Portugal and Greece?
  answer:
    Portugal: 10286263
    Greece: 10721582
- id: countrypops.csv/17
  document: countrypops.csv
  kind: multi-part
  question: min and max population for Ireland
  answer:
    min|minimum|lowest|smallest: 2824400
    max|maximum|highest|largest: 5484367
- id: countrypops.csv/18
  document: countrypops.csv
  kind: unanswerable
  question: What was the population of France in 1925?
  answer: null
- id: countrypops.csv/19
  document: countrypops.csv
  kind: unanswerable
  question: life expectancy in Ghana, 2005?
  answer: null
- id: political-contributions.json/1
  document: political-contributions.json
  kind: size
  question: How many records are in the contributions JSON?
  answer: 58
- id: political-contributions.json/2
  document: political-contributions.json
  kind: size
  question: how many fields does each record have
  answer: 25
- id: political-contributions.json/3
  document: political-contributions.json
  kind: table
  question: How many records have REP as the party affiliation?
  answer: 29
  working:
  - 58
- id: political-contributions.json/4
  document: political-contributions.json
  kind: table
  question: What do the total receipts come to across all the records?
  answer: 63551.28
  working:
  - 58
- id: political-contributions.json/5
  document: political-contributions.json
  kind: table
  question: I'm writing a piece on campaign debt. What's the largest Debts_Owed_By figure?
  answer: 106148
  working:
  - 58
- id: political-contributions.json/6
  document: political-contributions.json
  kind: table
  question: mean Total_Disbursements for DEM candidates
  answer: 2961.92
  working:
  - 58
- id: political-contributions.json/7
  document: political-contributions.json
  kind: table
  question: Please count the records whose ending cash is exactly zero.
  answer: 46
  working:
  - 58
- id: political-contributions.json/8
  document: political-contributions.json
  kind: table
  question: What's the Beginning_Cash for FOX, RICHARD B?
  answer: 762.75
  working:
  - 58
- id: political-contributions.json/9
  document: political-contributions.json
  kind: arithmetic
  question: REP records outnumber DEM records by how many?
  answer: 7
  working:
  - 29
  - 22
- id: political-contributions.json/10
  document: political-contributions.json
  kind: arithmetic
  question: What percent of the records have an Incumbent_Challenger_Status of C?
  answer: 70.689655
  working:
  - 41
  - 58
  - 100
- id: political-contributions.json/11
  document: political-contributions.json
  kind: arithmetic
  question: How many records are there for CA and AZ put together?
  answer: 7
  working:
  - 4
  - 3
- id: political-contributions.json/12
  document: political-contributions.json
  kind: follow-up
  question: Do the same for REP.
  answer: 112402.46
  earlier:
  - Sum Total_Disbursements for the DEM records.
- id: political-contributions.json/13
  document: political-contributions.json
  kind: follow-up
  question: what about above 1000
  answer: 9
  earlier:
  - How many records have Total_Receipts above 0?
- id: political-contributions.json/14
  document: political-contributions.json
  kind: multi-part
  question: What's the highest Ending_Cash, and what's the average?
  answer:
    highest|max|maximum|largest: 15923.18
    average|mean|avg: 543.945517
- id: political-contributions.json/15
  document: political-contributions.json
  kind: multi-part
  question: Break out the sum of Total_Receipts for DEM and for REP.
  answer:
    DEM|Democrats: 16941.0
    REP|Republicans: 37587.19
- id: political-contributions.json/16
  document: political-contributions.json
  kind: multi-part
  question: How many different states are represented, and how many different party affiliations?
  answer:
    state|states|Candidate_State: 29
    party|parties|affiliations|Party_Affiliation: 7
- id: political-contributions.json/17
  document: political-contributions.json
  kind: unanswerable
  question: How many votes did Amanda Renteria get?
  answer: null
