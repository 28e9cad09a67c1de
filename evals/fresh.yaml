# Written by evals/make_suites.py from evals/questions/fresh.py: edit that file.
# The questions are model-written.
documents:
  crome-yellow.txt:
    url: https://gitlab.com/franksh/amphetype/-/raw/master/amphetype/data/texts/Huxley,%20Aldous%20-%20Crome%20Yellow.txt
    sha256: 6389abe63904d41e49af2548bbdb57ce044a502a97e75ea748a95c3ef21528cc
  doctor-moreau.txt:
    url: https://gitlab.com/franksh/amphetype/-/raw/master/amphetype/data/texts/Wells,%20H.%20G.%20-%20The%20Island%20of%20Doctor%20Moreau.txt
    sha256: 67a3157cb46d6298e2d54a2d7f38b61c5572f27b7bf2bae825648be9f83e6d83
  maint-guide.en.pdf:
    url: https://www.debian.org/doc/manuals/maint-guide/maint-guide.en.pdf
    sha256: 0b94abf28167fb3fe59db3d03f99b5faa50d9f6f696a7864825c5d0378ba27ef
  restructuredtext.txt:
    url: https://docutils.sourceforge.io/0.19/docs/ref/rst/restructuredtext.txt
    sha256: d6323a50fe6d6a74292708951317c08534d3c23d608bf46a179aac56cd40ddea
  tor_ssl.log:
    url: https://raw.githubusercontent.com/SuperCowPowers/zat/11b4141c3c60a6e75fe0291eab31dc482d33561b/data/tor_ssl.log
    sha256: 710b8e1369f7b95ebd63335f5b47299b7be87933592d1b5a461b2115868e16ae
  movies.json:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/movies.json
    sha256: e63c499759e3b07b49563e036f55290f87feb56def8703ec049ca305ab1523d3
  football.json:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/football.json
    sha256: 89db986ec1fe0c2ef88cc56f6c7bfb22a4928735c4d6fc0055fc2745af316f3a
  sp500-2000.csv:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/sp500-2000.csv
    sha256: 9409e9342d0657c747324e4cfabce8a8c7f663bc485b95a3378f36b0a160f8c8
questions:
- id: crome-yellow.txt/1
  document: crome-yellow.txt
  kind: count
  question: How many times is Gombauld mentioned in the novel?
  answer: 85
  working:
  - 6350
- id: crome-yellow.txt/2
  document: crome-yellow.txt
  kind: count
  question: how often does huxley use the word love
  answer:
  - 29
  - 31
  - 46
  - 48
  working:
  - 6350
- id: crome-yellow.txt/3
  document: crome-yellow.txt
  kind: count
  question: My book club thinks Scogan hogs the second half. How many times does his name appear in chapter 27?
  answer: 13
  working:
  - 6350
- id: crome-yellow.txt/4
  document: crome-yellow.txt
  kind: place
  question: What line does Ivor first turn up on?
  answer: line 3054
- id: crome-yellow.txt/5
  document: crome-yellow.txt
  kind: place
  question: In which chapter do we last hear of Bodiham?
  answer: chapter 27
- id: crome-yellow.txt/6
  document: crome-yellow.txt
  kind: place
  question: Find "green heart of England" and give me the line number.
  answer: line 9
- id: crome-yellow.txt/7
  document: crome-yellow.txt
  kind: size
  question: What's the total word count of Crome Yellow?
  answer: 56868
- id: crome-yellow.txt/8
  document: crome-yellow.txt
  kind: size
  question: How many words long is the final chapter?
  answer:
  - 1423
  - 1421
- id: crome-yellow.txt/9
  document: crome-yellow.txt
  kind: chapters
  question: How many chapters does Crome Yellow have?
  answer: 30
- id: crome-yellow.txt/10
  document: crome-yellow.txt
  kind: chapters
  question: I only have a few minutes to read tonight. Which chapter has the fewest words?
  answer: chapter 8
- id: crome-yellow.txt/11
  document: crome-yellow.txt
  kind: chapters
  question: Which chapter has the most mentions of Mary?
  answer: chapter 7
- id: crome-yellow.txt/12
  document: crome-yellow.txt
  kind: chapters
  question: In how many chapters does the name Priscilla appear?
  answer: 14
- id: crome-yellow.txt/13
  document: crome-yellow.txt
  kind: chapters
  question: How many chapters are over 3000 words?
  answer: 3
- id: crome-yellow.txt/14
  document: crome-yellow.txt
  kind: frequency
  question: Which word comes up most often in the book?
  answer: the
  rivals:
  - of
  - and
  - a
  - to
  - he
- id: crome-yellow.txt/15
  document: crome-yellow.txt
  kind: frequency
  question: How many unique words are there in chapter 5?
  answer:
  - 633
  - 635
- id: crome-yellow.txt/16
  document: crome-yellow.txt
  kind: frequency
  question: Who gets named more often, Mary, Jenny or Anne?
  answer: Anne
  rivals:
  - Mary
  - Jenny
- id: crome-yellow.txt/17
  document: crome-yellow.txt
  kind: arithmetic
  question: By how many mentions does Gombauld beat Priscilla?
  answer: 49
  working:
  - 85
  - 36
- id: crome-yellow.txt/18
  document: crome-yellow.txt
  kind: arithmetic
  question: What's the average number of words per chapter?
  answer:
  - 1895.6
  - 1893.6
  working:
  - 56868
  - 56808
  - 30
- id: crome-yellow.txt/19
  document: crome-yellow.txt
  kind: follow-up
  question: What about in chapter 24 only?
  answer: 7
  earlier:
  - How many times does Jenny appear?
- id: crome-yellow.txt/20
  document: crome-yellow.txt
  kind: follow-up
  question: And how many words is that?
  answer:
  - 5311
  - 5309
  earlier:
  - Which chapter has the most words?
- id: crome-yellow.txt/21
  document: crome-yellow.txt
  kind: multi-part
  question: How many times do Hercules and Filomena each appear?
  answer:
    Hercules: 45
    Filomena: 13
- id: crome-yellow.txt/22
  document: crome-yellow.txt
  kind: multi-part
  question: On which line is Knockespotch first mentioned, and on which line last?
  answer:
    first: line 2873
    last: line 2976
- id: crome-yellow.txt/23
  document: crome-yellow.txt
  kind: unanswerable
  question: How much was Huxley paid for this novel?
  answer: null
- id: doctor-moreau.txt/1
  document: doctor-moreau.txt
  kind: count
  question: Montgomery - how many mentions?
  answer:
  - 202
  - 204
  working:
  - 4890
- id: doctor-moreau.txt/2
  document: doctor-moreau.txt
  kind: count
  question: How many times does the phrase "House of Pain" occur?
  answer: 14
  working:
  - 4890
- id: doctor-moreau.txt/3
  document: doctor-moreau.txt
  kind: count
  question: How many question marks are in the text?
  answer: 157
  working:
  - 4890
- id: doctor-moreau.txt/4
  document: doctor-moreau.txt
  kind: place
  question: Which chapter first mentions the Satyr?
  answer:
  - chapter 16
  - HOW THE BEAST FOLK TASTE BLOOD
  rivals:
  - IN THE DINGEY OF THE "LADY VAIN
  - THE MAN WHO WAS GOING NOWHERE
  - THE STRANGE FACE
  - AT THE SCHOONER'S RAIL
  - THE MAN WHO HAD NOWHERE TO GO
  - THE EVIL-LOOKING BOATMEN
  - THE LOCKED DOOR
  - THE CRYING OF THE PUMA
  - THE THING IN THE FOREST
  - THE CRYING OF THE MAN
  - THE HUNTING OF THE MAN
  - THE SAYERS OF THE LAW
  - A PARLEY
  - DOCTOR MOREAU EXPLAINS
  - CONCERNING THE BEAST FOLK
  - A CATASTROPHE
  - THE FINDING OF MOREAU
  - MONTGOMERY'S "BANK HOLIDAY
  - ALONE WITH THE BEAST FOLK
  - THE REVERSION OF THE BEAST FOLK
  - THE MAN ALONE
- id: doctor-moreau.txt/5
  document: doctor-moreau.txt
  kind: place
  question: On what line does chapter 14 start?
  answer: line 2439
- id: doctor-moreau.txt/6
  document: doctor-moreau.txt
  kind: place
  question: Could you read me line 2500?
  answer: from another animal, or fragments of bone from a victim freshly killed.
- id: doctor-moreau.txt/7
  document: doctor-moreau.txt
  kind: size
  question: number of lines in this book
  answer: 4890
- id: doctor-moreau.txt/8
  document: doctor-moreau.txt
  kind: size
  question: I have to read chapter 9 for class, how many words is it?
  answer:
  - 3338
  - 3332
- id: doctor-moreau.txt/9
  document: doctor-moreau.txt
  kind: chapters
  question: Not counting the introduction, how many chapters are there?
  answer: 22
- id: doctor-moreau.txt/10
  document: doctor-moreau.txt
  kind: chapters
  question: What is the title of chapter 12?
  answer: THE SAYERS OF THE LAW
  rivals:
  - THE HUNTING OF THE MAN
  - A PARLEY
- id: doctor-moreau.txt/11
  document: doctor-moreau.txt
  kind: chapters
  question: which chapter is the biggest, word count wise
  answer:
  - chapter 21
  - THE REVERSION OF THE BEAST FOLK
  rivals:
  - IN THE DINGEY OF THE "LADY VAIN
  - THE MAN WHO WAS GOING NOWHERE
  - THE STRANGE FACE
  - AT THE SCHOONER'S RAIL
  - THE MAN WHO HAD NOWHERE TO GO
  - THE EVIL-LOOKING BOATMEN
  - THE LOCKED DOOR
  - THE CRYING OF THE PUMA
  - THE THING IN THE FOREST
  - THE CRYING OF THE MAN
  - THE HUNTING OF THE MAN
  - THE SAYERS OF THE LAW
  - A PARLEY
  - DOCTOR MOREAU EXPLAINS
  - CONCERNING THE BEAST FOLK
  - HOW THE BEAST FOLK TASTE BLOOD
  - A CATASTROPHE
  - THE FINDING OF MOREAU
  - MONTGOMERY'S "BANK HOLIDAY
  - ALONE WITH THE BEAST FOLK
  - THE MAN ALONE
- id: doctor-moreau.txt/12
  document: doctor-moreau.txt
  kind: chapters
  question: Where does the word Law appear most, which chapter?
  answer:
  - chapter 12
  - THE SAYERS OF THE LAW
  rivals:
  - IN THE DINGEY OF THE "LADY VAIN
  - THE MAN WHO WAS GOING NOWHERE
  - THE STRANGE FACE
  - AT THE SCHOONER'S RAIL
  - THE MAN WHO HAD NOWHERE TO GO
  - THE EVIL-LOOKING BOATMEN
  - THE LOCKED DOOR
  - THE CRYING OF THE PUMA
  - THE THING IN THE FOREST
  - THE CRYING OF THE MAN
  - THE HUNTING OF THE MAN
  - A PARLEY
  - DOCTOR MOREAU EXPLAINS
  - CONCERNING THE BEAST FOLK
  - HOW THE BEAST FOLK TASTE BLOOD
  - A CATASTROPHE
  - THE FINDING OF MOREAU
  - MONTGOMERY'S "BANK HOLIDAY
  - ALONE WITH THE BEAST FOLK
  - THE REVERSION OF THE BEAST FOLK
  - THE MAN ALONE
- id: doctor-moreau.txt/13
  document: doctor-moreau.txt
  kind: chapters
  question: How many of the numbered chapters never mention Moreau?
  answer: 6
- id: doctor-moreau.txt/14
  document: doctor-moreau.txt
  kind: frequency
  question: How many distinct words does Wells use?
  answer: 5338
- id: doctor-moreau.txt/15
  document: doctor-moreau.txt
  kind: frequency
  question: top word in chapter 16?
  answer: the
  rivals:
  - of
  - and
  - i
  - a
  - to
- id: doctor-moreau.txt/16
  document: doctor-moreau.txt
  kind: arithmetic
  question: How many times are Helmar and Arica mentioned in total?
  answer: 11
  working:
  - 7
  - 4
- id: doctor-moreau.txt/17
  document: doctor-moreau.txt
  kind: arithmetic
  question: How many words longer is chapter 14 than chapter 13? Include the headings.
  answer: 2390
  working:
  - 3829
  - 1439
- id: doctor-moreau.txt/18
  document: doctor-moreau.txt
  kind: follow-up
  question: Do the same for schooner
  answer:
  - 13
  - 14
  earlier:
  - How often is the puma mentioned?
- id: doctor-moreau.txt/19
  document: doctor-moreau.txt
  kind: follow-up
  question: and the next one?
  answer: line 190
  earlier:
  - What line is the first mention of Arica on?
- id: doctor-moreau.txt/20
  document: doctor-moreau.txt
  kind: multi-part
  question: Tell me how many words the book has and how many times Ipecacuanha appears.
  answer:
    word: 43364
    Ipecacuanha: 5
- id: doctor-moreau.txt/21
  document: doctor-moreau.txt
  kind: multi-part
  question: counts for revolver, hatchet and brandy please
  answer:
    revolver:
    - 27
    - 34
    hatchet:
    - 4
    - 6
    brandy: 14
- id: doctor-moreau.txt/22
  document: doctor-moreau.txt
  kind: unanswerable
  question: How many words are in chapter 31?
  answer: null
- id: doctor-moreau.txt/23
  document: doctor-moreau.txt
  kind: unanswerable
  question: How many languages has this book been translated into?
  answer: null
- id: maint-guide.en.pdf/1
  document: maint-guide.en.pdf
  kind: count
  question: How many times does the guide mention Makefile?
  answer:
  - 58
  - 59
  working:
  - 2298
- id: maint-guide.en.pdf/2
  document: maint-guide.en.pdf
  kind: count
  question: count of SONAME
  answer: 10
  working:
  - 2298
- id: maint-guide.en.pdf/3
  document: maint-guide.en.pdf
  kind: count
  question: How many pages mention fakeroot?
  answer: 7
  working:
  - 2298
- id: maint-guide.en.pdf/4
  document: maint-guide.en.pdf
  kind: place
  question: What page is Autotools first mentioned on?
  answer:
  - page 10
  - page 4
- id: maint-guide.en.pdf/5
  document: maint-guide.en.pdf
  kind: place
  question: I remember seeing DEBEMAIL somewhere in here. Which page has it first?
  answer:
  - page 17
  - page 11
- id: maint-guide.en.pdf/6
  document: maint-guide.en.pdf
  kind: place
  question: last page that mentions pbuilder
  answer:
  - page 49
  - page 43
- id: maint-guide.en.pdf/7
  document: maint-guide.en.pdf
  kind: size
  question: If I print this single-sided, how many sheets of paper will I need?
  answer: 63
- id: maint-guide.en.pdf/8
  document: maint-guide.en.pdf
  kind: chapters
  question: How many chapters are in the guide, leaving out the appendix?
  answer: 9
- id: maint-guide.en.pdf/9
  document: maint-guide.en.pdf
  kind: chapters
  question: Which chapter mentions quilt the most?
  answer: chapter 3
- id: maint-guide.en.pdf/10
  document: maint-guide.en.pdf
  kind: chapters
  question: What's the shortest chapter in the guide?
  answer: chapter 9
- id: maint-guide.en.pdf/11
  document: maint-guide.en.pdf
  kind: frequency
  question: What is the most frequently used word in the guide?
  answer: the
  rivals:
  - debian
  - to
  - package
  - you
  - and
- id: maint-guide.en.pdf/12
  document: maint-guide.en.pdf
  kind: arithmetic
  question: What do the counts of GPG and GNU add up to? Capitals only.
  answer: 37
  working:
  - 12
  - 25
- id: maint-guide.en.pdf/13
  document: maint-guide.en.pdf
  kind: follow-up
  question: uupdate?
  answer: 8
  earlier:
  - How many times does uscan appear?
- id: maint-guide.en.pdf/14
  document: maint-guide.en.pdf
  kind: follow-up
  question: Which page does it first appear on?
  answer:
  - page 59
  - page 53
  earlier:
  - Does the guide say anything about SONAME?
- id: maint-guide.en.pdf/15
  document: maint-guide.en.pdf
  kind: multi-part
  question: 'Two things: the page count, and how often debhelper is mentioned.'
  answer:
    page: 63
    debhelper:
    - 32
    - 34
- id: maint-guide.en.pdf/16
  document: maint-guide.en.pdf
  kind: multi-part
  question: How many times does postinst appear? And how many times does dput?
  answer:
    postinst: 2
    dput: 5
- id: maint-guide.en.pdf/17
  document: maint-guide.en.pdf
  kind: unanswerable
  question: How many times has this guide been downloaded?
  answer: null
- id: restructuredtext.txt/1
  document: restructuredtext.txt
  kind: count
  question: How many times does "whitespace" show up, upper or lower case?
  answer: 50
  working:
  - 3269
- id: restructuredtext.txt/2
  document: restructuredtext.txt
  kind: count
  question: how many lines have the word Doctree in them
  answer: 32
  working:
  - 3269
- id: restructuredtext.txt/3
  document: restructuredtext.txt
  kind: count
  question: How many lines end with "::"?
  answer: 161
  working:
  - 3269
- id: restructuredtext.txt/4
  document: restructuredtext.txt
  kind: place
  question: Which line first mentions LaTeX?
  answer: line 2301
- id: restructuredtext.txt/5
  document: restructuredtext.txt
  kind: place
  question: what's on line 1500
  answer: Simple tables are described with horizontal borders made up of "=" and
- id: restructuredtext.txt/6
  document: restructuredtext.txt
  kind: place
  question: Give me the line number of the third occurrence of RCS.
  answer: line 1004
- id: restructuredtext.txt/7
  document: restructuredtext.txt
  kind: size
  question: How many words is this spec?
  answer: 16031
- id: restructuredtext.txt/8
  document: restructuredtext.txt
  kind: size
  question: How many non-empty lines are there?
  answer:
  - 2371
  - 2372
- id: restructuredtext.txt/9
  document: restructuredtext.txt
  kind: size
  question: I want to paste this into a form with a length limit. How many characters is it, spaces and line breaks included?
  answer: 117461
- id: restructuredtext.txt/10
  document: restructuredtext.txt
  kind: frequency
  question: How big is the vocabulary of this document?
  answer: 1897
- id: restructuredtext.txt/11
  document: restructuredtext.txt
  kind: frequency
  question: Among words of at least 8 letters, which is used the most?
  answer: hyperlink
  rivals:
  - reference
  - footnote
  - elements
  - references
  - document
- id: restructuredtext.txt/12
  document: restructuredtext.txt
  kind: arithmetic
  question: What percentage of the lines are blank?
  answer:
  - 27.470174
  - 27.439584
  working:
  - 898
  - 897
  - 3269
  - 100
- id: restructuredtext.txt/13
  document: restructuredtext.txt
  kind: follow-up
  question: Now try "citation".
  answer: 28
  earlier:
  - How many lines contain "footnote", ignoring case?
- id: restructuredtext.txt/14
  document: restructuredtext.txt
  kind: multi-part
  question: How many times does POSIX occur and what line is Goodger first on?
  answer:
    POSIX: 5
    Goodger: line 9
- id: restructuredtext.txt/15
  document: restructuredtext.txt
  kind: unanswerable
  question: How many projects use reStructuredText for their docs?
  answer: null
- id: tor_ssl.log/1
  document: tor_ssl.log
  kind: count
  question: How many connections used TLSv10?
  answer: 55
  working:
  - 741
- id: tor_ssl.log/2
  document: tor_ssl.log
  kind: count
  question: how many lines have 10.0.0.126 in them
  answer: 54
  working:
  - 741
- id: tor_ssl.log/3
  document: tor_ssl.log
  kind: place
  question: At what line does TLSv10 first appear in the log?
  answer: line 259
- id: tor_ssl.log/4
  document: tor_ssl.log
  kind: place
  question: We're chasing an alert on 10.5.29.31. What's the number of the last line it shows up on?
  answer: line 685
- id: tor_ssl.log/5
  document: tor_ssl.log
  kind: size
  question: How many lines is this log, headers and all?
  answer: 741
- id: tor_ssl.log/6
  document: tor_ssl.log
  kind: frequency
  question: Which source IP (id.orig_h) appears most often?
  answer: 10.150.162.171
  rivals:
  - 10.50.92.61
  - 10.0.0.126
  - 10.5.29.141
  - 10.150.162.137
  - 10.150.162.32
- id: tor_ssl.log/7
  document: tor_ssl.log
  kind: frequency
  question: What's the most common cipher?
  answer: TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  rivals:
  - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_DHE_RSA_WITH_AES_256_CBC_SHA
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
- id: tor_ssl.log/8
  document: tor_ssl.log
  kind: frequency
  question: How many different cipher suites were used?
  answer: 7
- id: tor_ssl.log/9
  document: tor_ssl.log
  kind: frequency
  question: number of distinct destination IPs (id.resp_h)
  answer: 72
- id: tor_ssl.log/10
  document: tor_ssl.log
  kind: arithmetic
  question: How many more connections use TLSv12 than TLSv10?
  answer: 623
  working:
  - 678
  - 55
- id: tor_ssl.log/11
  document: tor_ssl.log
  kind: arithmetic
  question: What percent of the connections went to port 8443?
  answer: 23.601637
  working:
  - 173
  - 733
  - 100
- id: tor_ssl.log/12
  document: tor_ssl.log
  kind: follow-up
  question: How many of them also contain GCM?
  answer: 412
  earlier:
  - How many lines contain TLSv12?
- id: tor_ssl.log/13
  document: tor_ssl.log
  kind: multi-part
  question: How many lines mention AES_128 and how many AES_256?
  answer:
    AES_128: 60
    AES_256: 673
- id: tor_ssl.log/14
  document: tor_ssl.log
  kind: multi-part
  question: 'lines with CBC, lines with ECDHE: both numbers please'
  answer:
    CBC: 321
    ECDHE: 717
- id: tor_ssl.log/15
  document: tor_ssl.log
  kind: unanswerable
  question: How many megabytes were transferred over these connections?
  answer: null
- id: movies.json/1
  document: movies.json
  kind: size
  question: How many movies are listed here?
  answer: 3201
- id: movies.json/2
  document: movies.json
  kind: size
  question: How many fields does each record have?
  answer: 16
- id: movies.json/3
  document: movies.json
  kind: table
  question: Which movie made the most money worldwide?
  answer: Avatar
  rivals:
  - Titanic
  - 'The Lord of the Rings: The Return of the King'
  - 'Pirates of the Caribbean: Dead Man''s Chest'
  - Toy Story 3
  - Alice in Wonderland
  working:
  - 3201
- id: movies.json/4
  document: movies.json
  kind: table
  question: How many films did Steven Spielberg direct?
  answer: 23
  working:
  - 3201
- id: movies.json/5
  document: movies.json
  kind: table
  question: average IMDB rating for horror movies
  answer: 5.676077
  working:
  - 3201
- id: movies.json/6
  document: movies.json
  kind: table
  question: I'm curious what Titanic cost to make. What was its budget?
  answer: 200000000
  working:
  - 3201
- id: movies.json/7
  document: movies.json
  kind: table
  question: How many R-rated movies have an IMDB rating of 8 or higher?
  answer: 79
  working:
  - 3201
- id: movies.json/8
  document: movies.json
  kind: frequency
  question: What's the most common genre?
  answer: Drama
  rivals:
  - Comedy
  - Action
  - None
  - Adventure
  - Thriller/Suspense
- id: movies.json/9
  document: movies.json
  kind: arithmetic
  question: What percentage of all the movies are rated PG-13?
  answer: 27.022805
  working:
  - 865
  - 3201
  - 100
- id: movies.json/10
  document: movies.json
  kind: arithmetic
  question: How much more did Avatar gross in the US than Titanic?
  answer: 159379462
  working:
  - 760167650
  - 600788188
- id: movies.json/11
  document: movies.json
  kind: follow-up
  question: and westerns?
  answer: 36
  earlier:
  - How many movies are in the Drama genre?
- id: movies.json/12
  document: movies.json
  kind: follow-up
  question: Who directed it?
  answer: Frank Darabont
  earlier:
  - Which movie has the most IMDB votes?
- id: movies.json/13
  document: movies.json
  kind: multi-part
  question: What's the longest running time, and how many movies did Warner Bros. distribute?
  answer:
    running|longest|minutes: 222
    Warner|distribute|distributed|distributor: 318
- id: movies.json/14
  document: movies.json
  kind: unanswerable
  question: Which of these movies won the most Oscars?
  answer: null
- id: movies.json/15
  document: movies.json
  kind: unanswerable
  question: How many of the movies star Tom Hanks?
  answer: null
- id: football.json/1
  document: football.json
  kind: size
  question: how many matches are in this file
  answer: 6508
- id: football.json/2
  document: football.json
  kind: table
  question: How many games ended in a draw?
  answer: 1568
  working:
  - 6508
- id: football.json/3
  document: football.json
  kind: table
  question: Which team scored the most home goals overall?
  answer: Barcelona
  rivals:
  - R. Madrid
  - FC RB Salzburg
  - FC Bayern Munchen
  - Manchester City
  - Napoli
  working:
  - 6508
- id: football.json/4
  document: football.json
  kind: table
  question: How many leagues does the data cover?
  answer: 5
  working:
  - 6508
- id: football.json/5
  document: football.json
  kind: table
  question: 'Settle a bet for me: how many times did Juventus win away from home?'
  answer: 48
  working:
  - 6508
- id: football.json/6
  document: football.json
  kind: arithmetic
  question: How many goals were scored altogether, home plus away?
  answer: 18132
  working:
  - 10312
  - 7820
- id: football.json/7
  document: football.json
  kind: arithmetic
  question: How many more home wins than away wins are there?
  answer: 1086
  working:
  - 3011
  - 1925
- id: football.json/8
  document: football.json
  kind: follow-up
  question: How many of those were in 2015?
  answer: 390
  earlier:
  - How many Serie A matches are there?
- id: football.json/9
  document: football.json
  kind: follow-up
  question: just for the English Premier League
  answer: 1.534868
  earlier:
  - What's the average home score?
- id: football.json/10
  document: football.json
  kind: multi-part
  question: What's the highest home score and the highest away score?
  answer:
    home: 10
    away: 9
- id: football.json/11
  document: football.json
  kind: unanswerable
  question: What was the average attendance in Serie A?
  answer: null
- id: sp500-2000.csv/1
  document: sp500-2000.csv
  kind: size
  question: How many trading days does this cover?
  answer: 5105
- id: sp500-2000.csv/2
  document: sp500-2000.csv
  kind: table
  question: What was the highest close ever?
  answer: 3386.149902
  working:
  - 5105
- id: sp500-2000.csv/3
  document: sp500-2000.csv
  kind: table
  question: close on 2008-09-15
  answer: 1192.699951
  working:
  - 5105
- id: sp500-2000.csv/4
  document: sp500-2000.csv
  kind: table
  question: On how many days did the index close higher than it opened?
  answer: 2720
  working:
  - 5105
- id: sp500-2000.csv/5
  document: sp500-2000.csv
  kind: table
  question: What was the average closing price in 2019?
  answer: 2913.35638
  working:
  - 5105
- id: sp500-2000.csv/6
  document: sp500-2000.csv
  kind: table
  question: Which year had the most total volume?
  answer: '2009'
  rivals:
  - '2008'
  - '2010'
  - '2011'
  - '2016'
  - '2015'
  working:
  - 5105
- id: sp500-2000.csv/7
  document: sp500-2000.csv
  kind: arithmetic
  question: What share of days closed above 2000? As a percentage.
  answer: 25.504407
  working:
  - 1302
  - 5105
  - 100
- id: sp500-2000.csv/8
  document: sp500-2000.csv
  kind: follow-up
  question: and the year after?
  answer: 676.530029
  earlier:
  - What was the lowest close in 2008?
- id: sp500-2000.csv/9
  document: sp500-2000.csv
  kind: multi-part
  question: Give me the open and the close for 16 March 2020.
  answer:
    open: 2508.590088
    close: 2386.129883
- id: sp500-2000.csv/10
  document: sp500-2000.csv
  kind: multi-part
  question: For 2008, how many rows are there and what was the biggest daily volume?
  answer:
    row|days: 253
    volume: 11456230000
- id: sp500-2000.csv/11
  document: sp500-2000.csv
  kind: unanswerable
  question: What did the index close at on 2023-06-01?
  answer: null
