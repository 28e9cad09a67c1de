# Written by evals/make_suites.py from evals/questions/fresh.py: edit that file.
# The questions are model-written.
documents:
  paradise-lost.txt:
    url: https://raw.githubusercontent.com/google/snappy/1.1.9/testdata/plrabn12.txt
    sha256: 07e2e0b461af78c7c647cb53dab39de560198e16f799b4516eccf0fbd69f764c
  debian-faq.en.txt:
    url: https://www.debian.org/doc/manuals/debian-faq/debian-faq.en.txt
    sha256: f687d96695d667f428edb40476d0b73efc611689e030d3a0828bb76f31dc81f6
  R-lang.pdf:
    url: https://stat.ethz.ch/R-manual/R-patched/doc/manual/R-lang.pdf
    sha256: 4a6120ba505021d7c208078b575fe3f5d5dc91636dcf17de8a4208adda90d7dc
  webp-lossless-bitstream-spec.txt:
    url: https://raw.githubusercontent.com/webmproject/libwebp/v1.2.4/doc/webp-lossless-bitstream-spec.txt
    sha256: f9b8659b1b19a836def83ca85bb1b0e59213dd10ff5ee43bc296ed7ef342a641
  journal.log:
    url: https://raw.githubusercontent.com/ait-aecid/logdata-anomaly-miner/V2.6.0/aecid-testsuite/demo/aminerJsonInputDemo/json_logs/journal.log
    sha256: f2efac71c204863fba73887e73cdc973404265df6f3072642ee425dc14e7b3f1
  disasters.csv:
    url: https://raw.githubusercontent.com/vega/vega-datasets/v3.2.1/data/disasters.csv
    sha256: 36d151b50da0aeb82e86b152f91b8cf912a0e4cb50fe32744cf33f22463847d9
  nuclides.csv:
    url: https://raw.githubusercontent.com/posit-dev/great-tables/c4f4801140101791f1b8c23840bd9f138c4a762d/great_tables/data/16-nuclides.csv
    sha256: 72e07a3b70cfd06913df90d8f802cedd4cb8981510aaafa916c75843691b7dd9
  jobs.json:
    url: https://raw.githubusercontent.com/vega/vega-datasets/v3.2.1/data/jobs.json
    sha256: bc9a798eba79dd166939d040c92641943a0b031955eb6fd897223a9cdab8a7e6
questions:
- id: paradise-lost.txt/1
  document: paradise-lost.txt
  kind: count
  question: Milton names Raphael on how many occasions?
  answer: 8
  working:
  - 10699
- id: paradise-lost.txt/2
  document: paradise-lost.txt
  kind: count
  question: number of hits for the word darkness pls
  answer:
  - 36
  - 43
  working:
  - 10699
- id: paradise-lost.txt/3
  document: paradise-lost.txt
  kind: count
  question: I'm writing a seminar paper on the Fall. Within Book IX, how many times is Adam's name used?
  answer: 22
  working:
  - 10699
- id: paradise-lost.txt/4
  document: paradise-lost.txt
  kind: count
  question: He seems fond of exclamation marks. How many are in the file?
  answer: 267
  working:
  - 10699
- id: paradise-lost.txt/5
  document: paradise-lost.txt
  kind: place
  question: Uriel makes his debut on what line of the file?
  answer: line 2586
- id: paradise-lost.txt/6
  document: paradise-lost.txt
  kind: place
  question: Which book do I have to reach before Abdiel is named?
  answer: book 5
- id: paradise-lost.txt/7
  document: paradise-lost.txt
  kind: place
  question: Gabriel's name is seen for the last time in which book?
  answer: book 9
- id: paradise-lost.txt/8
  document: paradise-lost.txt
  kind: place
  question: At which line of the file is the heading of Book VIII?
  answer: line 6181
- id: paradise-lost.txt/9
  document: paradise-lost.txt
  kind: place
  question: Read me line 4321 of the file.
  answer: Ordained without redemption, without end.
- id: paradise-lost.txt/10
  document: paradise-lost.txt
  kind: size
  question: Start to finish, this file is how many words?
  answer: 80163
- id: paradise-lost.txt/11
  document: paradise-lost.txt
  kind: size
  question: book 7 - how many words
  answer:
  - 4789
  - 4787
- id: paradise-lost.txt/12
  document: paradise-lost.txt
  kind: size
  question: If I opened this in an editor, how many lines would it show?
  answer: 10699
- id: paradise-lost.txt/13
  document: paradise-lost.txt
  kind: size
  question: The opening book runs to how many words?
  answer:
  - 5945
  - 5943
- id: paradise-lost.txt/14
  document: paradise-lost.txt
  kind: chapters
  question: This edition of Paradise Lost is arranged in how many books?
  answer: 12
- id: paradise-lost.txt/15
  document: paradise-lost.txt
  kind: chapters
  question: Going by words, which book will take me longest?
  answer: book 9
- id: paradise-lost.txt/16
  document: paradise-lost.txt
  kind: chapters
  question: We each have to recite one book and I'm lazy. Which is the shortest in words?
  answer: book 7
- id: paradise-lost.txt/17
  document: paradise-lost.txt
  kind: chapters
  question: Which book names Satan more than any other?
  answer: book 10
- id: paradise-lost.txt/18
  document: paradise-lost.txt
  kind: chapters
  question: book with the highest Adam count?
  answer: book 11
- id: paradise-lost.txt/19
  document: paradise-lost.txt
  kind: chapters
  question: Michael is named in how many of the books?
  answer: 4
- id: paradise-lost.txt/20
  document: paradise-lost.txt
  kind: chapters
  question: How many books get by without the name Satan?
  answer: 2
- id: paradise-lost.txt/21
  document: paradise-lost.txt
  kind: chapters
  question: How many of the books come in under 6,500 words?
  answer: 5
- id: paradise-lost.txt/22
  document: paradise-lost.txt
  kind: chapters
  question: 'Book 11 versus book 4: which has more words?'
  answer: book 4
- id: paradise-lost.txt/23
  document: paradise-lost.txt
  kind: chapters
  question: By word count, which book is the runner-up?
  answer: book 10
- id: paradise-lost.txt/24
  document: paradise-lost.txt
  kind: frequency
  question: If you ranked every word here by use, what would head the list?
  answer: and
  rivals:
  - the
  - to
  - of
  - in
  - his
- id: paradise-lost.txt/25
  document: paradise-lost.txt
  kind: frequency
  question: How big is the vocabulary of Book V, in different words?
  answer:
  - 2048
  - 2050
- id: paradise-lost.txt/26
  document: paradise-lost.txt
  kind: frequency
  question: Of Gabriel, Michael and Raphael, whose name is written most?
  answer: Michael
  rivals:
  - Gabriel
  - Raphael
- id: paradise-lost.txt/27
  document: paradise-lost.txt
  kind: frequency
  question: Milton's favourite word of nine or more letters?
  answer: therefore
  rivals:
  - knowledge
  - celestial
  - creatures
  - themselves
  - wandering
- id: paradise-lost.txt/28
  document: paradise-lost.txt
  kind: arithmetic
  question: What's the gap between the number of times Michael is named and the number for Gabriel?
  answer: 14
  working:
  - 24
  - 10
- id: paradise-lost.txt/29
  document: paradise-lost.txt
  kind: arithmetic
  question: 'Lump Belial and Mammon together: how many mentions?'
  answer: 9
  working:
  - 5
  - 4
- id: paradise-lost.txt/30
  document: paradise-lost.txt
  kind: arithmetic
  question: On average, one book of the poem has how many words?
  answer:
  - 6637.75
  - 6635.75
  working:
  - 79653
  - 79629
  - 12
- id: paradise-lost.txt/31
  document: paradise-lost.txt
  kind: follow-up
  question: ok and just inside book 6
  answer:
  - 11
  - 12
  earlier:
  - Count the mentions of Satan for me.
- id: paradise-lost.txt/32
  document: paradise-lost.txt
  kind: follow-up
  question: How many words would that be?
  answer:
  - 4789
  - 4787
  earlier:
  - Which book has the lowest word count?
- id: paradise-lost.txt/33
  document: paradise-lost.txt
  kind: follow-up
  question: What about his final mention?
  answer: line 5239
  earlier:
  - Where in the file is Belial first named? Line number.
- id: paradise-lost.txt/34
  document: paradise-lost.txt
  kind: multi-part
  question: 'Egypt and Canaan: how many mentions does each get?'
  answer:
    Egypt:
    - 11
    - 14
    Canaan:
    - 7
    - 8
- id: paradise-lost.txt/35
  document: paradise-lost.txt
  kind: multi-part
  question: Give me the file's first line to name Abdiel, then its last line to do so.
  answer:
    first|earliest: line 4511
    last|final|latest: line 4988
- id: paradise-lost.txt/36
  document: paradise-lost.txt
  kind: multi-part
  question: 'For a quiz: how many books are there, and how many times is Messiah written?'
  answer:
    book|books: 12
    Messiah: 12
- id: paradise-lost.txt/37
  document: paradise-lost.txt
  kind: unanswerable
  question: What's the word count for Book XV?
  answer: null
- id: paradise-lost.txt/38
  document: paradise-lost.txt
  kind: unanswerable
  question: How many copies did the first printing of the poem sell?
  answer: null
- id: debian-faq.en.txt/1
  document: debian-faq.en.txt
  kind: count
  question: Knoppix gets how many mentions in this FAQ?
  answer: 15
  working:
  - 4146
- id: debian-faq.en.txt/2
  document: debian-faq.en.txt
  kind: count
  question: Could you count the uses of "free software"?
  answer:
  - 16
  - 27
  working:
  - 4146
- id: debian-faq.en.txt/3
  document: debian-faq.en.txt
  kind: count
  question: my colleague swears by aptitude. how many times does this thing actually say aptitude
  answer: 49
  working:
  - 4146
- id: debian-faq.en.txt/4
  document: debian-faq.en.txt
  kind: count
  question: What's the number of semicolons in the FAQ?
  answer: 52
  working:
  - 4146
- id: debian-faq.en.txt/5
  document: debian-faq.en.txt
  kind: place
  question: I want to link to where it first says "Toy Story". What line is that?
  answer: line 1653
- id: debian-faq.en.txt/6
  document: debian-faq.en.txt
  kind: place
  question: Murdock, first hit, line number
  answer: line 348
- id: debian-faq.en.txt/7
  document: debian-faq.en.txt
  kind: place
  question: Take me to the fourth mention of Ubuntu. Which line?
  answer: line 101
- id: debian-faq.en.txt/8
  document: debian-faq.en.txt
  kind: place
  question: Pentium first crops up in which chapter?
  answer: chapter 4
- id: debian-faq.en.txt/9
  document: debian-faq.en.txt
  kind: size
  question: I've been asked to translate the whole FAQ. How many words am I facing?
  answer: 25318
- id: debian-faq.en.txt/10
  document: debian-faq.en.txt
  kind: size
  question: How wordy is chapter six? Give me the number.
  answer:
  - 2297
  - 2292
- id: debian-faq.en.txt/11
  document: debian-faq.en.txt
  kind: size
  question: This FAQ spans how many lines?
  answer: 4146
- id: debian-faq.en.txt/12
  document: debian-faq.en.txt
  kind: size
  question: Of its lines, how many are blank?
  answer:
  - 971
  - 972
  - 982
- id: debian-faq.en.txt/13
  document: debian-faq.en.txt
  kind: chapters
  question: debian faq, number of chapters?
  answer: 16
- id: debian-faq.en.txt/14
  document: debian-faq.en.txt
  kind: chapters
  question: Which chapter packs in the most words?
  answer: chapter 7
- id: debian-faq.en.txt/15
  document: debian-faq.en.txt
  kind: chapters
  question: Where is aptitude mentioned most? Name the chapter.
  answer: chapter 8
- id: debian-faq.en.txt/16
  document: debian-faq.en.txt
  kind: chapters
  question: Which chapter uses the word unstable the greatest number of times?
  answer: chapter 3
- id: debian-faq.en.txt/17
  document: debian-faq.en.txt
  kind: chapters
  question: How many chapters say dpkg at least once?
  answer: 7
- id: debian-faq.en.txt/18
  document: debian-faq.en.txt
  kind: chapters
  question: Count the chapters that exceed 1,800 words.
  answer: 5
- id: debian-faq.en.txt/19
  document: debian-faq.en.txt
  kind: frequency
  question: With repeats removed, how many words does the FAQ use?
  answer: 2881
- id: debian-faq.en.txt/20
  document: debian-faq.en.txt
  kind: frequency
  question: What word dominates chapter 8, by raw count?
  answer: the
  rivals:
  - package
  - apt
  - to
  - a
  - foo
- id: debian-faq.en.txt/21
  document: debian-faq.en.txt
  kind: frequency
  question: 'Ubuntu, Knoppix or Red Hat: which does the FAQ name most?'
  answer: Knoppix
  rivals:
  - Ubuntu
  - Red Hat
- id: debian-faq.en.txt/22
  document: debian-faq.en.txt
  kind: arithmetic
  question: How many words would I have to cut from chapter 3 to make it as short as chapter 4?
  answer:
  - 1878
  - 1876
  working:
  - 3335
  - 3329
  - 1457
  - 1453
- id: debian-faq.en.txt/23
  document: debian-faq.en.txt
  kind: arithmetic
  question: Of all the occurrences of lowercase dpkg, what percent fall in chapter 8?
  answer: 34.52381
  working:
  - 29
  - 84
  - 100
- id: debian-faq.en.txt/24
  document: debian-faq.en.txt
  kind: follow-up
  question: do POSIX next
  answer: 8
  earlier:
  - Is Ubuntu mentioned much? Give me a count.
- id: debian-faq.en.txt/25
  document: debian-faq.en.txt
  kind: follow-up
  question: What line is the first of them on?
  answer: line 1135
  earlier:
  - How many times does Intel get a mention?
- id: debian-faq.en.txt/26
  document: debian-faq.en.txt
  kind: follow-up
  question: And the chapter before it?
  answer:
  - 2012
  - 2005
  earlier:
  - Chapter 12 has how many words?
- id: debian-faq.en.txt/27
  document: debian-faq.en.txt
  kind: multi-part
  question: 'Tally these separately for me: firmware, mirror, maintainer.'
  answer:
    firmware: 1
    mirror:
    - 16
    - 25
    maintainer:
    - 7
    - 9
    - 15
    - 24
- id: debian-faq.en.txt/28
  document: debian-faq.en.txt
  kind: multi-part
  question: How many times is Google named, and where does Knoppix first show up (line number)?
  answer:
    Google:
    - 6
    - 8
    Knoppix: line 94
- id: debian-faq.en.txt/29
  document: debian-faq.en.txt
  kind: multi-part
  question: size of the faq in lines, and in words
  answer:
    line|lines: 4146
    word|words: 25318
- id: debian-faq.en.txt/30
  document: debian-faq.en.txt
  kind: unanswerable
  question: How many people read this FAQ each month?
  answer: null
- id: R-lang.pdf/1
  document: R-lang.pdf
  kind: count
  question: UseMethod is printed how many times in this PDF?
  answer: 26
  working:
  - 2602
- id: R-lang.pdf/2
  document: R-lang.pdf
  kind: count
  question: ctrl-f NaN gives how many results?
  answer:
  - 12
  - 14
  - 17
  working:
  - 2602
- id: R-lang.pdf/3
  document: R-lang.pdf
  kind: count
  question: How often do the authors refer to Lisp by name?
  answer:
  - 8
  - 9
  working:
  - 2602
- id: R-lang.pdf/4
  document: R-lang.pdf
  kind: count
  question: How many pages have TRUE, in capitals, on them?
  answer: 13
  working:
  - 2602
- id: R-lang.pdf/5
  document: R-lang.pdf
  kind: place
  question: Which page should I open to see FORTRAN first mentioned?
  answer:
  - page 7
  - page 2
- id: R-lang.pdf/6
  document: R-lang.pdf
  kind: place
  question: page where SPSS comes up
  answer:
  - page 14
  - page 9
- id: R-lang.pdf/7
  document: R-lang.pdf
  kind: place
  question: Lisp, spelled just so, is mentioned for the last time on what page?
  answer:
  - page 41
  - page 36
- id: R-lang.pdf/8
  document: R-lang.pdf
  kind: place
  question: My lecturer said this document draws a comparison with Pascal somewhere. What page is that name on?
  answer:
  - page 27
  - page 22
- id: R-lang.pdf/9
  document: R-lang.pdf
  kind: size
  question: Before I print the R Language Definition, how many pages is the PDF?
  answer: 69
- id: R-lang.pdf/10
  document: R-lang.pdf
  kind: chapters
  question: How many numbered chapters has it, not counting indexes or the appendix?
  answer: 10
- id: R-lang.pdf/11
  document: R-lang.pdf
  kind: chapters
  question: Chapter 9 goes by what name?
  answer: Debugging
  rivals:
  - Exception handling
  - Parser
- id: R-lang.pdf/12
  document: R-lang.pdf
  kind: chapters
  question: Measured in words, which chapter is the heftiest?
  answer:
  - chapter 3
  - Evaluation of expressions
  rivals:
  - Introduction
  - Objects
  - Functions
  - Object-oriented programming
  - Computing on the language
  - System and foreign language interfaces
  - Exception handling
  - Debugging
  - Parser
- id: R-lang.pdf/13
  document: R-lang.pdf
  kind: chapters
  question: Which chapter leans hardest on the word generic, by number of uses?
  answer:
  - chapter 5
  - Object-oriented programming
  rivals:
  - Introduction
  - Objects
  - Evaluation of expressions
  - Functions
  - Computing on the language
  - System and foreign language interfaces
  - Exception handling
  - Debugging
  - Parser
- id: R-lang.pdf/14
  document: R-lang.pdf
  kind: frequency
  question: Across the manual, which single word is printed most?
  answer: the
  rivals:
  - is
  - of
  - a
  - to
  - and
- id: R-lang.pdf/15
  document: R-lang.pdf
  kind: frequency
  question: promise vs closure vs environment, which word wins on count
  answer: environment
  rivals:
  - promise
  - closure
- id: R-lang.pdf/16
  document: R-lang.pdf
  kind: arithmetic
  question: Add the number of uppercase TRUE to the number of uppercase FALSE.
  answer: 43
  working:
  - 23
  - 20
- id: R-lang.pdf/17
  document: R-lang.pdf
  kind: follow-up
  question: How does NextMethod compare? Just its count.
  answer: 25
  earlier:
  - Count UseMethod in the manual.
- id: R-lang.pdf/18
  document: R-lang.pdf
  kind: follow-up
  question: On which page?
  answer:
  - page 58
  - page 53
  earlier:
  - Is IEEE referred to anywhere?
- id: R-lang.pdf/19
  document: R-lang.pdf
  kind: multi-part
  question: Tell me how many pages there are, plus how often FORTRAN appears.
  answer:
    page|pages: 69
    FORTRAN:
    - 3
    - 5
- id: R-lang.pdf/20
  document: R-lang.pdf
  kind: multi-part
  question: Becker is named how many times, and Chambers how many?
  answer:
    Becker: 4
    Chambers: 4
- id: R-lang.pdf/21
  document: R-lang.pdf
  kind: unanswerable
  question: How many universities teach from this manual?
  answer: null
- id: webp-lossless-bitstream-spec.txt/1
  document: webp-lossless-bitstream-spec.txt
  kind: count
  question: The term "color cache" is used how many times?
  answer:
  - 21
  - 25
  working:
  - 1142
- id: webp-lossless-bitstream-spec.txt/2
  document: webp-lossless-bitstream-spec.txt
  kind: count
  question: lines containing ARGB - how many?
  answer:
  - 24
  - 27
  working:
  - 1142
- id: webp-lossless-bitstream-spec.txt/3
  document: webp-lossless-bitstream-spec.txt
  kind: count
  question: How many of the lines have "~" as their first character?
  answer: 82
  working:
  - 1142
- id: webp-lossless-bitstream-spec.txt/4
  document: webp-lossless-bitstream-spec.txt
  kind: count
  question: Regardless of capitals, what's the count for lossless?
  answer: 14
  working:
  - 1142
- id: webp-lossless-bitstream-spec.txt/5
  document: webp-lossless-bitstream-spec.txt
  kind: place
  question: On which line does the reader first meet DIV_ROUND_UP?
  answer: line 250
- id: webp-lossless-bitstream-spec.txt/6
  document: webp-lossless-bitstream-spec.txt
  kind: place
  question: paste line 787 here
  answer: Color cache stores a set of colors that have been recently used in the image.
- id: webp-lossless-bitstream-spec.txt/7
  document: webp-lossless-bitstream-spec.txt
  kind: place
  question: Which line has ReadBits for the sixth time?
  answer: line 164
- id: webp-lossless-bitstream-spec.txt/8
  document: webp-lossless-bitstream-spec.txt
  kind: place
  question: I need the line number of the bottommost LZ77.
  answer: line 679
- id: webp-lossless-bitstream-spec.txt/9
  document: webp-lossless-bitstream-spec.txt
  kind: size
  question: Our wiki caps articles by length. How many words is this WebP spec?
  answer: 6748
- id: webp-lossless-bitstream-spec.txt/10
  document: webp-lossless-bitstream-spec.txt
  kind: size
  question: What's its length in characters, whitespace and line breaks included?
  answer: 44688
- id: webp-lossless-bitstream-spec.txt/11
  document: webp-lossless-bitstream-spec.txt
  kind: size
  question: How many lines actually have something on them?
  answer: 888
- id: webp-lossless-bitstream-spec.txt/12
  document: webp-lossless-bitstream-spec.txt
  kind: size
  question: line count for the webp spec?
  answer: 1142
- id: webp-lossless-bitstream-spec.txt/13
  document: webp-lossless-bitstream-spec.txt
  kind: frequency
  question: Counting each word only once, how many are in the spec?
  answer: 889
- id: webp-lossless-bitstream-spec.txt/14
  document: webp-lossless-bitstream-spec.txt
  kind: frequency
  question: Skip words under eight letters. What's commonest then?
  answer: transform
  rivals:
  - distance
  - readbits
  - predictor
  - decoding
  - different
- id: webp-lossless-bitstream-spec.txt/15
  document: webp-lossless-bitstream-spec.txt
  kind: frequency
  question: 'Which identifier is written most: Average2, ReadBits or ColorTransformDelta?'
  answer: ReadBits
  rivals:
  - Average2
  - ColorTransformDelta
- id: webp-lossless-bitstream-spec.txt/16
  document: webp-lossless-bitstream-spec.txt
  kind: arithmetic
  question: With exact capitalisation, ARGB outnumbers RIFF by how many?
  answer: 15
  working:
  - 24
  - 9
- id: webp-lossless-bitstream-spec.txt/17
  document: webp-lossless-bitstream-spec.txt
  kind: arithmetic
  question: Divide the spec's word count by its line count, blank lines included. What's the result?
  answer: 5.908932
  working:
  - 6748
  - 1142
  - 1
- id: webp-lossless-bitstream-spec.txt/18
  document: webp-lossless-bitstream-spec.txt
  kind: follow-up
  question: Repeat that with "distance".
  answer: 28
  earlier:
  - In any case, how many lines have "entropy"?
- id: webp-lossless-bitstream-spec.txt/19
  document: webp-lossless-bitstream-spec.txt
  kind: follow-up
  question: next one?
  answer: line 298
  earlier:
  - What line has the earliest Average2?
- id: webp-lossless-bitstream-spec.txt/20
  document: webp-lossless-bitstream-spec.txt
  kind: multi-part
  question: Keeping to exact case, how many times does WebP occur, and how many times LZ77?
  answer:
    WebP: 10
    LZ77: 7
- id: webp-lossless-bitstream-spec.txt/21
  document: webp-lossless-bitstream-spec.txt
  kind: multi-part
  question: How many times is PNG referred to, and which line first has ClampAddSubtractHalf?
  answer:
    PNG: 2
    ClampAddSubtractHalf: line 306
- id: webp-lossless-bitstream-spec.txt/22
  document: webp-lossless-bitstream-spec.txt
  kind: multi-part
  question: Count the lines with alpha, then the lines with green.
  answer:
    alpha:
    - 15
    - 18
    green:
    - 44
    - 50
- id: webp-lossless-bitstream-spec.txt/23
  document: webp-lossless-bitstream-spec.txt
  kind: unanswerable
  question: What did it cost Google to develop this format?
  answer: null
- id: journal.log/1
  document: journal.log
  kind: count
  question: How many entries have useradd as their SYSLOG_IDENTIFIER?
  answer: 24
  working:
  - 887
- id: journal.log/2
  document: journal.log
  kind: count
  question: entries with PRIORITY 4, how many are there
  answer: 13
  working:
  - 887
- id: journal.log/3
  document: journal.log
  kind: count
  question: The interface ens3 figures in how many lines?
  answer: 31
  working:
  - 887
- id: journal.log/4
  document: journal.log
  kind: count
  question: This VM boots oddly and I suspect the firmware. How many lines have both ACPI and PCI?
  answer:
  - 13
  - 15
  working:
  - 887
- id: journal.log/5
  document: journal.log
  kind: place
  question: How far down is the first dhclient? Give the line.
  answer: line 529
- id: journal.log/6
  document: journal.log
  kind: place
  question: last line that says "Reached target", number only
  answer: line 884
- id: journal.log/7
  document: journal.log
  kind: place
  question: Which line is the first with EXT4 in it?
  answer: line 465
- id: journal.log/8
  document: journal.log
  kind: size
  question: Altogether, the journal holds how many entries?
  answer: 887
- id: journal.log/9
  document: journal.log
  kind: size
  question: what would wc -w say for this log
  answer: 57070
- id: journal.log/10
  document: journal.log
  kind: frequency
  question: Which SYSLOG_IDENTIFIER is the chattiest?
  answer: kernel
  rivals:
  - systemd
  - cloud-init
  - useradd
  - audit
  - lxcfs
- id: journal.log/11
  document: journal.log
  kind: frequency
  question: How many different values does _TRANSPORT take?
  answer: 6
- id: journal.log/12
  document: journal.log
  kind: frequency
  question: most frequent _SYSTEMD_UNIT among entries that have one
  answer: init.scope
  rivals:
  - cloud-init.service
  - lxcfs.service
  - cloud-init-local.service
  - user@1000.service
  - systemd-networkd.service
- id: journal.log/13
  document: journal.log
  kind: frequency
  question: Count the unique SYSLOG_IDENTIFIER values.
  answer: 32
- id: journal.log/14
  document: journal.log
  kind: frequency
  question: 'Which _TRANSPORT carries more entries: syslog, stdout or audit?'
  answer: stdout
  rivals:
  - syslog
  - audit
- id: journal.log/15
  document: journal.log
  kind: arithmetic
  question: As a percentage of all lines, how many mention cloud-init?
  answer: 15.89628
  working:
  - 141
  - 887
  - 100
- id: journal.log/16
  document: journal.log
  kind: arithmetic
  question: 'Lines with BIOS and lines with IPv6: what do the two counts add up to?'
  answer: 18
  working:
  - 13
  - 5
- id: journal.log/17
  document: journal.log
  kind: arithmetic
  question: 'Case-sensitive: how many more lines say "Started" than say "Starting"?'
  answer: 16
  working:
  - 56
  - 40
- id: journal.log/18
  document: journal.log
  kind: follow-up
  question: Out of those, how many have ens3 as well?
  answer: 21
  earlier:
  - How many lines mention cloud-init?
- id: journal.log/19
  document: journal.log
  kind: follow-up
  question: snapd?
  answer: 15
  earlier:
  - How many lines have lxcfs in them?
- id: journal.log/20
  document: journal.log
  kind: multi-part
  question: I'm after two line counts, one for sudo and one for apparmor.
  answer:
    sudo: 26
    apparmor:
    - 32
    - 37
- id: journal.log/21
  document: journal.log
  kind: multi-part
  question: '# of lines with BIOS, # of lines with EXT4'
  answer:
    BIOS: 13
    EXT4: 4
- id: journal.log/22
  document: journal.log
  kind: unanswerable
  question: What does the owner pay per month to host this machine?
  answer: null
- id: disasters.csv/1
  document: disasters.csv
  kind: size
  question: Not counting the header, how many rows of disaster data are there?
  answer: 803
- id: disasters.csv/2
  document: disasters.csv
  kind: size
  question: disasters csv has how many cols
  answer: 3
- id: disasters.csv/3
  document: disasters.csv
  kind: table
  question: What's the worst yearly death toll for Earthquake?
  answer: 276994
  working:
  - 803
- id: disasters.csv/4
  document: disasters.csv
  kind: table
  question: Setting aside "All natural disasters", which Entity has the most deaths in total?
  answer: Drought
  rivals:
  - Epidemic
  - Flood
  - Earthquake
  - Extreme weather
  - Extreme temperature
  working:
  - 803
- id: disasters.csv/5
  document: disasters.csv
  kind: table
  question: flood deaths, 1998
  answer: 10653
  working:
  - 803
- id: disasters.csv/6
  document: disasters.csv
  kind: table
  question: It's for a geography lesson. In how many years did earthquakes kill over 10,000?
  answer: 37
  working:
  - 803
- id: disasters.csv/7
  document: disasters.csv
  kind: table
  question: How many different years have at least one row?
  answer: 117
  working:
  - 803
- id: disasters.csv/8
  document: disasters.csv
  kind: table
  question: Across the Landslide rows, what do deaths average?
  answer: 798.329114
  working:
  - 803
- id: disasters.csv/9
  document: disasters.csv
  kind: table
  question: How many Epidemic rows are from 1980 or later?
  answer: 38
  working:
  - 803
- id: disasters.csv/10
  document: disasters.csv
  kind: arithmetic
  question: Take the smallest Wildfire toll away from the biggest. What's left?
  answer: 999
  working:
  - 1000
  - 1
- id: disasters.csv/11
  document: disasters.csv
  kind: arithmetic
  question: In what percent of the Flood rows do deaths exceed 5,000?
  answer: 40.449438
  working:
  - 36
  - 89
  - 100
- id: disasters.csv/12
  document: disasters.csv
  kind: arithmetic
  question: Before 1950, Earthquake has how many more rows than Drought?
  answer: 34
  working:
  - 43
  - 9
- id: disasters.csv/13
  document: disasters.csv
  kind: follow-up
  question: now for Wildfire
  answer: 3925
  earlier:
  - Sum up the deaths for Landslide.
- id: disasters.csv/14
  document: disasters.csv
  kind: follow-up
  question: What year was that?
  answer: 1931
  earlier:
  - What's the most deaths in any Flood row?
- id: disasters.csv/15
  document: disasters.csv
  kind: follow-up
  question: only from 1990 on, 1990 included
  answer: 6647.607143
  earlier:
  - Average deaths per row for Epidemic?
- id: disasters.csv/16
  document: disasters.csv
  kind: multi-part
  question: For Landslide, what are the smallest and the largest yearly tolls?
  answer:
    smallest|lowest|min|minimum|fewest: 18
    largest|highest|max|maximum|most: 12000
- id: disasters.csv/17
  document: disasters.csv
  kind: multi-part
  question: Total deaths from Drought, and total deaths from Epidemic, as two figures please.
  answer:
    Drought|Droughts: 11731294
    Epidemic|Epidemics: 9596463
- id: disasters.csv/18
  document: disasters.csv
  kind: unanswerable
  question: Which country had the most flood deaths?
  answer: null
- id: nuclides.csv/1
  document: nuclides.csv
  kind: size
  question: How many nuclides does this table cover?
  answer: 3383
- id: nuclides.csv/2
  document: nuclides.csv
  kind: size
  question: I keep scrolling right and it never ends. What's the column count?
  answer: 29
- id: nuclides.csv/3
  document: nuclides.csv
  kind: table
  question: How many are marked as stable?
  answer: 244
  working:
  - 3383
- id: nuclides.csv/4
  document: nuclides.csv
  kind: table
  question: What radius is given for Ca with n = 20?
  answer: 3.4776
  working:
  - 3383
- id: nuclides.csv/5
  document: nuclides.csv
  kind: table
  question: average n over the Fe rows
  answer: 34.5
  working:
  - 3383
- id: nuclides.csv/6
  document: nuclides.csv
  kind: table
  question: Tin (Sn) has how many stable nuclides here?
  answer: 10
  working:
  - 3383
- id: nuclides.csv/7
  document: nuclides.csv
  kind: table
  question: For how many nuclides is the half_life cell empty?
  answer: 422
  working:
  - 3383
- id: nuclides.csv/8
  document: nuclides.csv
  kind: table
  question: My daughter's project is on superheavy elements. How many rows have z above 103?
  answer: 124
  working:
  - 3383
- id: nuclides.csv/9
  document: nuclides.csv
  kind: frequency
  question: Which element symbol has more rows than any other?
  answer: Hg
  rivals:
  - Pt
  - Os
  - Pb
  - Xe
  - In
- id: nuclides.csv/10
  document: nuclides.csv
  kind: arithmetic
  question: What percentage of the Xe nuclides are marked stable?
  answer: 13.953488
  working:
  - 6
  - 43
  - 100
- id: nuclides.csv/11
  document: nuclides.csv
  kind: arithmetic
  question: Pb has how many more nuclides listed than Fe?
  answer: 11
  working:
  - 43
  - 32
- id: nuclides.csv/12
  document: nuclides.csv
  kind: arithmetic
  question: If I pull out all the Ca rows and all the Sn rows, how many will I have?
  answer: 67
  working:
  - 25
  - 42
- id: nuclides.csv/13
  document: nuclides.csv
  kind: follow-up
  question: And how many of these have A as decay_1?
  answer: 21
  earlier:
  - How many rows are for element U?
- id: nuclides.csv/14
  document: nuclides.csv
  kind: follow-up
  question: same for Xe
  answer: 75.0
  earlier:
  - What does n average for Pb?
- id: nuclides.csv/15
  document: nuclides.csv
  kind: multi-part
  question: 'Stable nuclides: how many for Fe, how many for Xe?'
  answer:
    Fe|iron: 4
    Xe|xenon: 6
- id: nuclides.csv/16
  document: nuclides.csv
  kind: multi-part
  question: Could I have the maximum of column n, along with its mean?
  answer:
    maximum|max|highest|largest: 178
    mean|average|avg: 81.479456
- id: nuclides.csv/17
  document: nuclides.csv
  kind: multi-part
  question: How many rows are for Pb, and how many rows in the whole table are stable?
  answer:
    Pb|lead: 43
    stable|is_stable: 244
- id: nuclides.csv/18
  document: nuclides.csv
  kind: unanswerable
  question: Which laboratory discovered the most of these nuclides?
  answer: null
- id: nuclides.csv/19
  document: nuclides.csv
  kind: unanswerable
  question: What's the price per gram of the cheapest Xe isotope?
  answer: null
- id: jobs.json/1
  document: jobs.json
  kind: size
  question: the jobs array is how many objects long
  answer: 7650
- id: jobs.json/2
  document: jobs.json
  kind: table
  question: What's the biggest value in the count field?
  answer: 11270779
  working:
  - 7650
- id: jobs.json/3
  document: jobs.json
  kind: table
  question: How many entries does the job Baker have?
  answer: 30
  working:
  - 7650
- id: jobs.json/4
  document: jobs.json
  kind: table
  question: avg of the count field for Dentist
  answer: 34418.566667
  working:
  - 7650
- id: jobs.json/5
  document: jobs.json
  kind: table
  question: In how many entries is count more than a million?
  answer: 207
  working:
  - 7650
- id: jobs.json/6
  document: jobs.json
  kind: table
  question: My grandmother taught school. What's the count for Teacher, women, in 1940?
  answer: 808035
  working:
  - 7650
- id: jobs.json/7
  document: jobs.json
  kind: table
  question: Summing count over everything, which job comes out on top?
  answer: Operative
  rivals:
  - Manager / Owner
  - Clerical Worker
  - Farmer
  - Laborer
  - Salesman
  working:
  - 7650
- id: jobs.json/8
  document: jobs.json
  kind: table
  question: How many objects are for the year 1920?
  answer: 510
  working:
  - 7650
- id: jobs.json/9
  document: jobs.json
  kind: frequency
  question: Which year has the most entries whose count is zero?
  answer: 1850
- id: jobs.json/10
  document: jobs.json
  kind: frequency
  question: How many different job titles appear?
  answer: 255
- id: jobs.json/11
  document: jobs.json
  kind: arithmetic
  question: Entries where count is exactly 0 are what percentage of the file?
  answer: 27.006536
  working:
  - 2066
  - 7650
  - 100
- id: jobs.json/12
  document: jobs.json
  kind: arithmetic
  question: The top count value for Nurse exceeds the top one for Baker by how much?
  answer: 3365719
  working:
  - 3505260
  - 139541
- id: jobs.json/13
  document: jobs.json
  kind: arithmetic
  question: Latest year minus earliest year gives what?
  answer: 150
  working:
  - 2000
  - 1850
- id: jobs.json/14
  document: jobs.json
  kind: follow-up
  question: How about for Dentist?
  answer: 148591
  earlier:
  - What's the largest count value for Blacksmith?
- id: jobs.json/15
  document: jobs.json
  kind: follow-up
  question: just 1970 this time
  answer: 214238.839216
  earlier:
  - What's the mean of the count field?
- id: jobs.json/16
  document: jobs.json
  kind: follow-up
  question: How many of them are for women?
  answer: 156
  earlier:
  - How many entries have a count over 500,000?
- id: jobs.json/17
  document: jobs.json
  kind: multi-part
  question: In 2000, what was the Nurse count for men, and what was it for women?
  answer:
    men|male: 403441
    women|female: 3505260
- id: jobs.json/18
  document: jobs.json
  kind: multi-part
  question: 'Teacher: how many entries, and what''s the peak value of count?'
  answer:
    entries|records|rows|objects: 30
    peak|max|maximum|highest|largest: 4460616
- id: jobs.json/19
  document: jobs.json
  kind: unanswerable
  question: What did a blacksmith earn in 1900?
  answer: null
