# Written by evals/make_suites.py from evals/questions/fresh.py: edit that file.
# The questions are model-written.
documents:
  ball-and-the-cross-latin1.txt:
    url: https://www.nltk.org/nltk_data/
    sha256: c6b6d4e8c09a3f49a09f37f4e47663d4d6f048b62d86c70ccafdfd8f27059a58
  buster-bear.txt:
    url: https://www.nltk.org/nltk_data/
    sha256: 7d8b1648ffeaa7268819c62852e5653f2f295528411c8c895ce3941581146331
  gnuplot.pdf:
    url: http://www.gnuplot.info/documentation.html
    sha256: df68dd0613f043141512fc4436d17aaf96727d5a758d85233915ac5056a97206
  systemd-coding-style.md:
    url: https://raw.githubusercontent.com/systemd/systemd-stable/v252.39/docs/CODING_STYLE.md
    sha256: e308ff0a18227c42db88fbcff5f631965216ae6db92d5da973f5ccd83b7fc37a
  sftp_chroot.log:
    url: https://raw.githubusercontent.com/google/mtail/v3.0.0-rc50/internal/mtail/testdata/sftp_chroot.log
    sha256: fd9aae55621866cc6b6461c29be26020f15cde821626ce2c16598e9e36c92594
  gtcars.csv:
    url: https://raw.githubusercontent.com/posit-dev/great-tables/v1.3.0/great_tables/data/03-gtcars.csv
    sha256: 00223748ade9a0531f2fb2d888c49bf4e8d906caa9d0e0d179db67ae97c3f109
  la-riots.csv:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/la-riots.csv
    sha256: 90884a2c333e45c172446211edadcb0201957b6b9a378525fa8fd10f4856734a
  population.json:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/population.json
    sha256: 6fb13672c09b115c6b76322b13f43ab0a92a2813621370c355f15808be402597
questions:
- id: ball-and-the-cross-latin1.txt/1
  document: ball-and-the-cross-latin1.txt
  kind: count
  question: How many times does Turnbull's name come up?
  answer:
  - 544
  - 545
  working:
  - 9548
- id: ball-and-the-cross-latin1.txt/2
  document: ball-and-the-cross-latin1.txt
  kind: count
  question: Ludgate Hill mentions
  answer: 10
  working:
  - 9548
- id: ball-and-the-cross-latin1.txt/3
  document: ball-and-the-cross-latin1.txt
  kind: count
  question: Our reading group argued about this last night. How often is the word asylum used?
  answer:
  - 26
  - 29
  working:
  - 9548
- id: ball-and-the-cross-latin1.txt/4
  document: ball-and-the-cross-latin1.txt
  kind: count
  question: How often does MacIan get named in chapter 4?
  answer: 31
  working:
  - 9548
- id: ball-and-the-cross-latin1.txt/5
  document: ball-and-the-cross-latin1.txt
  kind: count
  question: Can you count the question marks in this book?
  answer: 407
  working:
  - 9548
- id: ball-and-the-cross-latin1.txt/6
  document: ball-and-the-cross-latin1.txt
  kind: place
  question: What line does Madeleine first show up on?
  answer: line 4839
- id: ball-and-the-cross-latin1.txt/7
  document: ball-and-the-cross-latin1.txt
  kind: place
  question: Find me the line number of the last Wilkinson.
  answer: line 8581
- id: ball-and-the-cross-latin1.txt/8
  document: ball-and-the-cross-latin1.txt
  kind: place
  question: What does line 3479 say?
  answer: Moonrise with a great and growing moon opened over all those
- id: ball-and-the-cross-latin1.txt/9
  document: ball-and-the-cross-latin1.txt
  kind: place
  question: I want to cite "high hedges in Hertfordshire". Which line is that?
  answer: line 2275
- id: ball-and-the-cross-latin1.txt/10
  document: ball-and-the-cross-latin1.txt
  kind: place
  question: Tolstoy is first brought up in which chapter?
  answer: chapter 5
- id: ball-and-the-cross-latin1.txt/11
  document: ball-and-the-cross-latin1.txt
  kind: size
  question: How many words does the whole file come to?
  answer: 81598
- id: ball-and-the-cross-latin1.txt/12
  document: ball-and-the-cross-latin1.txt
  kind: size
  question: ball and the cross line count
  answer: 9548
- id: ball-and-the-cross-latin1.txt/13
  document: ball-and-the-cross-latin1.txt
  kind: size
  question: How long is chapter 12, in words?
  answer:
  - 2894
  - 2897
  - 2898
- id: ball-and-the-cross-latin1.txt/14
  document: ball-and-the-cross-latin1.txt
  kind: size
  question: I'm recording The Peacemaker chapter tomorrow. How many words will I be reading?
  answer:
  - 2250
  - 2252
  - 2253
- id: ball-and-the-cross-latin1.txt/15
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: How many chapters does The Ball and the Cross have?
  answer: 20
- id: ball-and-the-cross-latin1.txt/16
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: Which of the chapters has the fewest words?
  answer:
  - chapter 5
  - The Peacemaker
- id: ball-and-the-cross-latin1.txt/17
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: Where is Durand named most, which chapter?
  answer:
  - chapter 20
  - Dies Irae
- id: ball-and-the-cross-latin1.txt/18
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: What's chapter 9 titled?
  answer: The Strange Lady
  rivals:
  - An Interlude Of Argument
  - The Swords Rejoined
- id: ball-and-the-cross-latin1.txt/19
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: How many chapters mention Lucifer at least once?
  answer: 2
- id: ball-and-the-cross-latin1.txt/20
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: What number is the chapter called "A Museum of Souls"?
  answer: chapter 14
- id: ball-and-the-cross-latin1.txt/21
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: I lost track of Beatrice. What's the last chapter she's named in?
  answer:
  - chapter 20
  - Dies Irae
- id: ball-and-the-cross-latin1.txt/22
  document: ball-and-the-cross-latin1.txt
  kind: chapters
  question: Which is longer in words, chapter 2 or chapter 16?
  answer:
  - chapter 2
  - The Religion Of The Stipendiary Magistrate
- id: ball-and-the-cross-latin1.txt/23
  document: ball-and-the-cross-latin1.txt
  kind: frequency
  question: Whose name appears more, MacIan's or Turnbull's?
  answer: Turnbull
  rivals:
  - MacIan
- id: ball-and-the-cross-latin1.txt/24
  document: ball-and-the-cross-latin1.txt
  kind: frequency
  question: top word in chapter 13
  answer: the
  rivals:
  - of
  - and
  - a
  - he
  - to
- id: ball-and-the-cross-latin1.txt/25
  document: ball-and-the-cross-latin1.txt
  kind: frequency
  question: Ignoring case, how many unique words are in chapter 7?
  answer:
  - 890
  - 891
- id: ball-and-the-cross-latin1.txt/26
  document: ball-and-the-cross-latin1.txt
  kind: arithmetic
  question: Madeleine gets how many more mentions than Beatrice?
  answer: 20
  working:
  - 25
  - 5
- id: ball-and-the-cross-latin1.txt/27
  document: ball-and-the-cross-latin1.txt
  kind: arithmetic
  question: How many times are Quayle and Hutton named in total?
  answer: 33
  working:
  - 17
  - 16
- id: ball-and-the-cross-latin1.txt/28
  document: ball-and-the-cross-latin1.txt
  kind: arithmetic
  question: What percentage of the chapters have the name Madeleine in them?
  answer: 10.0
  working:
  - 2
  - 20
  - 100
- id: ball-and-the-cross-latin1.txt/29
  document: ball-and-the-cross-latin1.txt
  kind: follow-up
  question: and Margate
  answer: 4
  earlier:
  - How often is Culloden mentioned?
- id: ball-and-the-cross-latin1.txt/30
  document: ball-and-the-cross-latin1.txt
  kind: follow-up
  question: What about the next chapter?
  answer:
  - 2402
  - 2406
  - 2407
  earlier:
  - What's the word count for chapter 14?
- id: ball-and-the-cross-latin1.txt/31
  document: ball-and-the-cross-latin1.txt
  kind: follow-up
  question: On what line does he first appear?
  answer: line 2729
  earlier:
  - How many times is Wimpey named?
- id: ball-and-the-cross-latin1.txt/32
  document: ball-and-the-cross-latin1.txt
  kind: multi-part
  question: How many times do Lucifer and Camille each appear?
  answer:
    Lucifer: 21
    Camille: 9
- id: ball-and-the-cross-latin1.txt/33
  document: ball-and-the-cross-latin1.txt
  kind: multi-part
  question: Which lines have the first and the last mention of Quayle?
  answer:
    first: line 6243
    last: line 9205
- id: ball-and-the-cross-latin1.txt/34
  document: ball-and-the-cross-latin1.txt
  kind: multi-part
  question: 'I need two things for my notes: how often Wilkinson is named, and the chapter where Hutton first appears.'
  answer:
    Wilkinson:
    - 21
    - 23
    Hutton: chapter 18
- id: ball-and-the-cross-latin1.txt/35
  document: ball-and-the-cross-latin1.txt
  kind: unanswerable
  question: What's the title of chapter 24?
  answer: null
- id: ball-and-the-cross-latin1.txt/36
  document: ball-and-the-cross-latin1.txt
  kind: unanswerable
  question: How much was Chesterton paid for writing this?
  answer: null
- id: buster-bear.txt/1
  document: buster-bear.txt
  kind: count
  question: How many times does the book say Green Forest?
  answer: 66
  working:
  - 1671
- id: buster-bear.txt/2
  document: buster-bear.txt
  kind: count
  question: My son is convinced trout is in here a hundred times. What's the real count?
  answer: 37
  working:
  - 1671
- id: buster-bear.txt/3
  document: buster-bear.txt
  kind: count
  question: How many lines have Chatterer in them?
  answer:
  - 27
  - 28
  working:
  - 1671
- id: buster-bear.txt/4
  document: buster-bear.txt
  kind: count
  question: count the word pail
  answer:
  - 39
  - 40
  - 42
  - 43
  working:
  - 1671
- id: buster-bear.txt/5
  document: buster-bear.txt
  kind: place
  question: Which line is the first to name Jerry Muskrat?
  answer: line 326
- id: buster-bear.txt/6
  document: buster-bear.txt
  kind: place
  question: show line 1000
  answer: think they saw? Why, Buster Bear was running away too, and he was
- id: buster-bear.txt/7
  document: buster-bear.txt
  kind: place
  question: Which line has the third mention of Reddy?
  answer: line 625
- id: buster-bear.txt/8
  document: buster-bear.txt
  kind: place
  question: When does Jimmy Skunk first turn up? Chapter, please.
  answer: chapter 11
- id: buster-bear.txt/9
  document: buster-bear.txt
  kind: size
  question: How many words is the Buster Bear book?
  answer: 15870
- id: buster-bear.txt/10
  document: buster-bear.txt
  kind: size
  question: How many lines does this text run to?
  answer: 1671
- id: buster-bear.txt/11
  document: buster-bear.txt
  kind: size
  question: Tonight's bedtime reading is chapter 17. How many words is that?
  answer:
  - 705
  - 709
  - 710
- id: buster-bear.txt/12
  document: buster-bear.txt
  kind: size
  question: word count of lines 200 to 300
  answer: 952
- id: buster-bear.txt/13
  document: buster-bear.txt
  kind: chapters
  question: We read one chapter a night. How many chapters are there altogether?
  answer: 23
- id: buster-bear.txt/14
  document: buster-bear.txt
  kind: chapters
  question: What's the longest chapter, going by words?
  answer:
  - chapter 23
  - Farmer brown's boy lunches on berries
- id: buster-bear.txt/15
  document: buster-bear.txt
  kind: chapters
  question: Which chapter has the most mentions of Sammy?
  answer:
  - chapter 21
  - Sammy jay makes things worse for buster bear
- id: buster-bear.txt/16
  document: buster-bear.txt
  kind: chapters
  question: title of chapter XIV
  answer: A surprising thing happens
  rivals:
  - Farmer brown's boy and buster bear meet
  - Buster bear is a fallen hero
- id: buster-bear.txt/17
  document: buster-bear.txt
  kind: chapters
  question: How many different chapters is Blacky named in?
  answer: 9
- id: buster-bear.txt/18
  document: buster-bear.txt
  kind: chapters
  question: What is the final chapter called?
  answer: Farmer brown's boy lunches on berries
  rivals:
  - Buster bear has a fit of temper
- id: buster-bear.txt/19
  document: buster-bear.txt
  kind: chapters
  question: How many chapters are longer than 750 words?
  answer: 5
- id: buster-bear.txt/20
  document: buster-bear.txt
  kind: frequency
  question: What word does Burgess use more than any other?
  answer: he
  rivals:
  - the
  - and
  - to
  - of
  - that
- id: buster-bear.txt/21
  document: buster-bear.txt
  kind: frequency
  question: Who's mentioned most out of Sammy, Blacky and Chatterer?
  answer: Blacky
  rivals:
  - Sammy
  - Chatterer
- id: buster-bear.txt/22
  document: buster-bear.txt
  kind: frequency
  question: I'm making a spelling list. What's the most common word with at least 9 letters?
  answer: chatterer
  rivals:
  - frightened
  - grandfather
  - everybody
  - something
  - breakfast
- id: buster-bear.txt/23
  document: buster-bear.txt
  kind: arithmetic
  question: What's the difference between the number of times Billy and Reddy are named?
  answer: 22
  working:
  - 39
  - 17
- id: buster-bear.txt/24
  document: buster-bear.txt
  kind: arithmetic
  question: Peter mentions plus Bobby mentions
  answer: 24
  working:
  - 17
  - 7
- id: buster-bear.txt/25
  document: buster-bear.txt
  kind: follow-up
  question: Now do Old Pasture.
  answer: 27
  earlier:
  - How many times does Laughing Brook appear?
- id: buster-bear.txt/26
  document: buster-bear.txt
  kind: follow-up
  question: And in chapter 9 alone?
  answer: 4
  earlier:
  - How often is Billy named in the book?
- id: buster-bear.txt/27
  document: buster-bear.txt
  kind: follow-up
  question: How many words does it have?
  answer:
  - 657
  - 662
  - 663
  earlier:
  - What's chapter 10 called?
- id: buster-bear.txt/28
  document: buster-bear.txt
  kind: multi-part
  question: How many lines and how many words has this book got?
  answer:
    line|lines: 1671
    word|words: 15870
- id: buster-bear.txt/29
  document: buster-bear.txt
  kind: multi-part
  question: counts for Mink, Possum and Coyote
  answer:
    Mink: 28
    Possum: 5
    Coyote: 3
- id: buster-bear.txt/30
  document: buster-bear.txt
  kind: multi-part
  question: What line is Spotty introduced on, and what line for Stickytoes?
  answer:
    Spotty: line 603
    Stickytoes: line 1294
- id: buster-bear.txt/31
  document: buster-bear.txt
  kind: unanswerable
  question: How many languages has this book been translated into?
  answer: null
- id: gnuplot.pdf/1
  document: gnuplot.pdf
  kind: count
  question: How many times does the manual mention Microsoft?
  answer: 12
  working:
  - 13678
- id: gnuplot.pdf/2
  document: gnuplot.pdf
  kind: count
  question: WSSR - how many hits in the pdf?
  answer:
  - 14
  - 15
  working:
  - 13678
- id: gnuplot.pdf/3
  document: gnuplot.pdf
  kind: count
  question: How many pages have the name Marquardt on them?
  answer: 6
  working:
  - 13678
- id: gnuplot.pdf/4
  document: gnuplot.pdf
  kind: place
  question: What page is ImageMagick first mentioned on?
  answer: page 259
- id: gnuplot.pdf/5
  document: gnuplot.pdf
  kind: place
  question: We still use Illustrator here. What's the last page it's on?
  answer: page 281
- id: gnuplot.pdf/6
  document: gnuplot.pdf
  kind: place
  question: Orear, first page it appears
  answer: page 92
- id: gnuplot.pdf/7
  document: gnuplot.pdf
  kind: place
  question: Which page do I turn to for the first mention of Consolas?
  answer: page 240
- id: gnuplot.pdf/8
  document: gnuplot.pdf
  kind: size
  question: How many pages are in the gnuplot manual?
  answer: 311
- id: gnuplot.pdf/9
  document: gnuplot.pdf
  kind: size
  question: I only want to print Part II. How many pages is that?
  answer: 25
- id: gnuplot.pdf/10
  document: gnuplot.pdf
  kind: chapters
  question: What is Part IV of the manual called?
  answer: Terminal types
  rivals:
  - Plotting styles
  - Bugs
- id: gnuplot.pdf/11
  document: gnuplot.pdf
  kind: chapters
  question: On which page does Part III begin?
  answer: page 87
- id: gnuplot.pdf/12
  document: gnuplot.pdf
  kind: frequency
  question: Does the manual say Adobe or Microsoft more often?
  answer: Adobe
  rivals:
  - Microsoft
- id: gnuplot.pdf/13
  document: gnuplot.pdf
  kind: frequency
  question: 'Which gets the most mentions: Gaussian, Bessel or Levenberg?'
  answer: Bessel
  rivals:
  - Gaussian
  - Levenberg
- id: gnuplot.pdf/14
  document: gnuplot.pdf
  kind: arithmetic
  question: What do the counts for Sunday and Monday add up to?
  answer: 10
  working:
  - 5
  - 5
- id: gnuplot.pdf/15
  document: gnuplot.pdf
  kind: follow-up
  question: GDFONTPATH?
  answer: 4
  earlier:
  - How often does GNUTERM appear?
- id: gnuplot.pdf/16
  document: gnuplot.pdf
  kind: follow-up
  question: What page is the first one on?
  answer: page 273
  earlier:
  - How many times is OpenOffice mentioned?
- id: gnuplot.pdf/17
  document: gnuplot.pdf
  kind: multi-part
  question: How many pages long is it, and how many times does IEEE appear?
  answer:
    page|pages: 311
    IEEE: 4
- id: gnuplot.pdf/18
  document: gnuplot.pdf
  kind: multi-part
  question: On which page does Hewlett first appear, and on which does Acrobat?
  answer:
    Hewlett: page 261
    Acrobat: page 273
- id: gnuplot.pdf/19
  document: gnuplot.pdf
  kind: unanswerable
  question: How many people downloaded gnuplot in 2021?
  answer: null
- id: systemd-coding-style.md/1
  document: systemd-coding-style.md
  kind: count
  question: How often does OOM appear, uppercase only?
  answer: 2
  working:
  - 746
- id: systemd-coding-style.md/2
  document: systemd-coding-style.md
  kind: count
  question: How many lines of the style guide contain errno?
  answer:
  - 4
  - 7
  working:
  - 746
- id: systemd-coding-style.md/3
  document: systemd-coding-style.md
  kind: count
  question: I'm prepping my first patch. How many times does this guide bring up glibc?
  answer: 3
  working:
  - 746
- id: systemd-coding-style.md/4
  document: systemd-coding-style.md
  kind: count
  question: number of times it says "please", any case
  answer: 30
  working:
  - 746
- id: systemd-coding-style.md/5
  document: systemd-coding-style.md
  kind: place
  question: Which line mentions Coverity?
  answer: line 408
- id: systemd-coding-style.md/6
  document: systemd-coding-style.md
  kind: place
  question: first line that has O_CLOEXEC
  answer: line 384
- id: systemd-coding-style.md/7
  document: systemd-coding-style.md
  kind: place
  question: Could you paste line 720 here?
  answer: '- Commit message subject lines should be prefixed with an appropriate component'
- id: systemd-coding-style.md/8
  document: systemd-coding-style.md
  kind: place
  question: What line is POSIX last mentioned on?
  answer: line 714
- id: systemd-coding-style.md/9
  document: systemd-coding-style.md
  kind: size
  question: How many lines long is the coding style doc?
  answer: 746
- id: systemd-coding-style.md/10
  document: systemd-coding-style.md
  kind: size
  question: How big is this Markdown file in bytes?
  answer: 31718
- id: systemd-coding-style.md/11
  document: systemd-coding-style.md
  kind: size
  question: New hires have to read all of this. How many words is it?
  answer: 4975
- id: systemd-coding-style.md/12
  document: systemd-coding-style.md
  kind: chapters
  question: How many level-2 headings does the guide have?
  answer: 18
- id: systemd-coding-style.md/13
  document: systemd-coding-style.md
  kind: chapters
  question: 'Which ## section has the most words?'
  answer: Code Organization and Semantics
  rivals:
  - Formatting
  - Using C Constructs
  - Error Handling
  - Functions to Avoid
  - Runtime Behaviour
- id: systemd-coding-style.md/14
  document: systemd-coding-style.md
  kind: chapters
  question: Which section is PascalCase mentioned in?
  answer: Code Organization and Semantics
- id: systemd-coding-style.md/15
  document: systemd-coding-style.md
  kind: frequency
  question: Which shows up more in the guide, EINTR or EINVAL?
  answer: EINVAL
  rivals:
  - EINTR
- id: systemd-coding-style.md/16
  document: systemd-coding-style.md
  kind: frequency
  question: How many distinct words are there, case-insensitive?
  answer: 1186
- id: systemd-coding-style.md/17
  document: systemd-coding-style.md
  kind: arithmetic
  question: Combined, how many times do glibc and Coverity occur?
  answer: 4
  working:
  - 3
  - 1
- id: systemd-coding-style.md/18
  document: systemd-coding-style.md
  kind: follow-up
  question: Do the same for kernel.
  answer: 3
  earlier:
  - How many lines mention malloc?
- id: systemd-coding-style.md/19
  document: systemd-coding-style.md
  kind: follow-up
  question: and the last one?
  answer: line 361
  earlier:
  - Where's EINVAL first used? Line number.
- id: systemd-coding-style.md/20
  document: systemd-coding-style.md
  kind: multi-part
  question: How many times does the guide say Linux, and how many times GitHub?
  answer:
    Linux: 4
    GitHub: 4
- id: systemd-coding-style.md/21
  document: systemd-coding-style.md
  kind: multi-part
  question: Give me the number of EINTR mentions and the line where PATH_MAX first occurs.
  answer:
    EINTR: 2
    PATH_MAX: line 712
- id: systemd-coding-style.md/22
  document: systemd-coding-style.md
  kind: unanswerable
  question: How many pull requests were rejected for breaking these rules?
  answer: null
- id: sftp_chroot.log/1
  document: sftp_chroot.log
  kind: count
  question: How many "Accepted password" lines are in the log?
  answer: 4
  working:
  - 236
- id: sftp_chroot.log/2
  document: sftp_chroot.log
  kind: count
  question: opendir count
  answer: 55
  working:
  - 236
- id: sftp_chroot.log/3
  document: sftp_chroot.log
  kind: count
  question: We keep seeing "Did not receive identification string". How many times was it logged?
  answer: 23
  working:
  - 236
- id: sftp_chroot.log/4
  document: sftp_chroot.log
  kind: count
  question: How many entries mention user6? Lowercase only.
  answer: 62
  working:
  - 236
- id: sftp_chroot.log/5
  document: sftp_chroot.log
  kind: place
  question: What line is the Permission denied on?
  answer: line 80
- id: sftp_chroot.log/6
  document: sftp_chroot.log
  kind: place
  question: On which line does 192.168.0.4 first show up?
  answer: line 163
- id: sftp_chroot.log/7
  document: sftp_chroot.log
  kind: place
  question: last "No such file" in the log, line number?
  answer: line 227
- id: sftp_chroot.log/8
  document: sftp_chroot.log
  kind: size
  question: How many lines did this log end up with?
  answer: 236
- id: sftp_chroot.log/9
  document: sftp_chroot.log
  kind: size
  question: The upload form has a size limit. How many bytes is the log?
  answer: 20153
- id: sftp_chroot.log/10
  document: sftp_chroot.log
  kind: frequency
  question: Which IP address connected most often?
  answer: 192.168.0.1
  rivals:
  - 192.168.0.2
  - 192.168.0.3
  - 192.168.0.5
  - 192.168.0.4
- id: sftp_chroot.log/11
  document: sftp_chroot.log
  kind: frequency
  question: How many unique IPs are in this log?
  answer: 5
- id: sftp_chroot.log/12
  document: sftp_chroot.log
  kind: frequency
  question: 'Which program wrote the most lines: sshd, scponly or sftp-server?'
  answer: sftp-server
  rivals:
  - sshd
  - scponly
- id: sftp_chroot.log/13
  document: sftp_chroot.log
  kind: arithmetic
  question: What percent of the lines contain sshd?
  answer: 34.745763
  working:
  - 82
  - 236
  - 100
- id: sftp_chroot.log/14
  document: sftp_chroot.log
  kind: arithmetic
  question: How many more "session opened" lines are there than "session closed" lines?
  answer: 6
  working:
  - 8
  - 2
- id: sftp_chroot.log/15
  document: sftp_chroot.log
  kind: follow-up
  question: How many of those are for user2?
  answer: 13
  earlier:
  - How many lines have closedir?
- id: sftp_chroot.log/16
  document: sftp_chroot.log
  kind: follow-up
  question: Oops, wrong address. I meant 192.168.0.5.
  answer: 6
  earlier:
  - How many lines have 192.168.0.2 in them?
- id: sftp_chroot.log/17
  document: sftp_chroot.log
  kind: multi-part
  question: How many lines contain incoming, and how many contain outgoing?
  answer:
    incoming: 102
    outgoing: 24
- id: sftp_chroot.log/18
  document: sftp_chroot.log
  kind: multi-part
  question: How many times does "Failed none" occur, and what line is the first one on?
  answer:
    times|occurs|count: 4
    line|first: line 9
- id: sftp_chroot.log/19
  document: sftp_chroot.log
  kind: unanswerable
  question: How much free disk space did the server have?
  answer: null
- id: gtcars.csv/1
  document: gtcars.csv
  kind: size
  question: How many cars are listed in this file?
  answer: 47
- id: gtcars.csv/2
  document: gtcars.csv
  kind: size
  question: How many columns does gtcars have?
  answer: 15
- id: gtcars.csv/3
  document: gtcars.csv
  kind: table
  question: How many of the cars come from Italy?
  answer: 15
  working:
  - 47
- id: gtcars.csv/4
  document: gtcars.csv
  kind: table
  question: Which model has the most horsepower?
  answer: LaFerrari
  rivals:
  - F12Berlinetta
  - Aventador
  - GTC4Lusso
  - 488 GTB
  - FF
  working:
  - 47
- id: gtcars.csv/5
  document: gtcars.csv
  kind: table
  question: average msrp of the Porsches
  answer: 68075.0
  working:
  - 47
- id: gtcars.csv/6
  document: gtcars.csv
  kind: table
  question: My budget is 100,000. How many of these cars have an msrp below that?
  answer: 17
  working:
  - 100000
  - 47
- id: gtcars.csv/7
  document: gtcars.csv
  kind: table
  question: How much torque does the Viper have?
  answer: 600
  working:
  - 47
- id: gtcars.csv/8
  document: gtcars.csv
  kind: table
  question: How many German cars are awd?
  answer: 6
  working:
  - 47
- id: gtcars.csv/9
  document: gtcars.csv
  kind: table
  question: What's the cheapest model among the sedans?
  answer: Ghibli
  rivals:
  - S6
  - Model S
  - Panamera
  - M5
  - Quattroporte
  working:
  - 47
- id: gtcars.csv/10
  document: gtcars.csv
  kind: table
  question: What's the median hp?
  answer: 552
  working:
  - 47
- id: gtcars.csv/11
  document: gtcars.csv
  kind: frequency
  question: Which manufacturer has the most cars on the list?
  answer: Ferrari
  rivals:
  - Audi
  - BMW
  - Aston Martin
  - Porsche
  - Lamborghini
- id: gtcars.csv/12
  document: gtcars.csv
  kind: frequency
  question: How many different manufacturers are there?
  answer: 19
- id: gtcars.csv/13
  document: gtcars.csv
  kind: frequency
  question: commonest body style
  answer: coupe
  rivals:
  - sedan
  - convertible
  - hatchback
- id: gtcars.csv/14
  document: gtcars.csv
  kind: arithmetic
  question: How much more does the Aventador cost than the Huracan?
  answer: 160250
  working:
  - 397500
  - 237250
- id: gtcars.csv/15
  document: gtcars.csv
  kind: arithmetic
  question: What share of the cars are rwd, in percent?
  answer: 72.340426
  working:
  - 34
  - 47
  - 100
- id: gtcars.csv/16
  document: gtcars.csv
  kind: arithmetic
  question: If I bought both the Dawn and the Wraith at msrp, what would I pay?
  answer: 639350
  working:
  - 335000
  - 304350
- id: gtcars.csv/17
  document: gtcars.csv
  kind: arithmetic
  question: Corvette price divided by its hp
  answer: 135.915385
  working:
  - 88345
  - 650
  - 1
- id: gtcars.csv/18
  document: gtcars.csv
  kind: follow-up
  question: And the Audis?
  answer: 482.0
  earlier:
  - What's the average hp of the Ferraris?
- id: gtcars.csv/19
  document: gtcars.csv
  kind: follow-up
  question: How many of those are from Italy?
  answer: 7
  earlier:
  - How many cars have over 600 hp?
- id: gtcars.csv/20
  document: gtcars.csv
  kind: follow-up
  question: What does it cost?
  answer: 74500
  earlier:
  - Which model has the lowest hp?
- id: gtcars.csv/21
  document: gtcars.csv
  kind: multi-part
  question: What are the hp and the msrp of the Vanquish?
  answer:
    hp|horsepower: 568
    msrp|price: 287250
- id: gtcars.csv/22
  document: gtcars.csv
  kind: multi-part
  question: How many convertibles and how many sedans?
  answer:
    convertible|convertibles: 5
    sedan|sedans: 8
- id: gtcars.csv/23
  document: gtcars.csv
  kind: multi-part
  question: I'm shopping for a BMW. What's their lowest msrp, and their highest?
  answer:
    lowest|min|minimum: 65700
    highest|max|maximum: 140700
- id: gtcars.csv/24
  document: gtcars.csv
  kind: unanswerable
  question: What's the top speed of the Huracan?
  answer: null
- id: gtcars.csv/25
  document: gtcars.csv
  kind: unanswerable
  question: How many units did Ferrari sell in 2016?
  answer: null
- id: la-riots.csv/1
  document: la-riots.csv
  kind: size
  question: How many rows of data are in la-riots.csv?
  answer: 63
- id: la-riots.csv/2
  document: la-riots.csv
  kind: size
  question: number of fields per row?
  answer: 11
- id: la-riots.csv/3
  document: la-riots.csv
  kind: table
  question: How many of the people listed were women?
  answer: 7
  working:
  - 63
- id: la-riots.csv/4
  document: la-riots.csv
  kind: table
  question: What was the average age of the victims?
  answer: 32.370968
  working:
  - 63
- id: la-riots.csv/5
  document: la-riots.csv
  kind: table
  question: How many died on April 30, 1992?
  answer: 28
  working:
  - 63
- id: la-riots.csv/6
  document: la-riots.csv
  kind: table
  question: I'm fact-checking an article. How many of the dead were under 18?
  answer: 5
  working:
  - 63
- id: la-riots.csv/7
  document: la-riots.csv
  kind: table
  question: Which neighborhood is listed for Wallace Tope?
  answer: Hollywood
  working:
  - 63
- id: la-riots.csv/8
  document: la-riots.csv
  kind: table
  question: homicides in Koreatown, how many
  answer: 4
  working:
  - 63
- id: la-riots.csv/9
  document: la-riots.csv
  kind: table
  question: What's the last name of the oldest person in the data?
  answer: Austin
  rivals:
  - Ratinoff
  - Espinosa
  - Doller
  - Jackson
  - Tope
  working:
  - 63
- id: la-riots.csv/10
  document: la-riots.csv
  kind: frequency
  question: What is the most frequent type of death?
  answer: Homicide
  rivals:
  - Officer-involved shooting
  - Not riot-related
  - Death
- id: la-riots.csv/11
  document: la-riots.csv
  kind: frequency
  question: How many different neighborhoods are represented?
  answer: 38
- id: la-riots.csv/12
  document: la-riots.csv
  kind: frequency
  question: Which last name occurs most in the list?
  answer: Taylor
  rivals:
  - Alvarez
  - Garcia
  - Jackson
  - Aguilar
  - Andrew
- id: la-riots.csv/13
  document: la-riots.csv
  kind: arithmetic
  question: What percentage of the deaths were officer-involved shootings?
  answer: 15.873016
  working:
  - 10
  - 63
  - 100
- id: la-riots.csv/14
  document: la-riots.csv
  kind: arithmetic
  question: How many years separate the oldest victim from the youngest?
  answer: 72
  working:
  - 87
  - 15
- id: la-riots.csv/15
  document: la-riots.csv
  kind: arithmetic
  question: How many deaths do Compton and Watts account for together?
  answer: 7
  working:
  - 4
  - 3
- id: la-riots.csv/16
  document: la-riots.csv
  kind: follow-up
  question: How many were White?
  answer: 14
  earlier:
  - How many victims were Latino?
- id: la-riots.csv/17
  document: la-riots.csv
  kind: follow-up
  question: What's their average age?
  answer: 32.914286
  earlier:
  - How many deaths are classed as Homicide?
- id: la-riots.csv/18
  document: la-riots.csv
  kind: follow-up
  question: and the day after?
  answer: 4
  earlier:
  - deaths on 1992-05-01
- id: la-riots.csv/19
  document: la-riots.csv
  kind: multi-part
  question: How many victims were Black and how many were Asian?
  answer:
    Black: 28
    Asian: 2
- id: la-riots.csv/20
  document: la-riots.csv
  kind: multi-part
  question: What's the mean age for males, and for females?
  answer:
    male|males|men: 29.909091
    female|females|women: 51.714286
- id: la-riots.csv/21
  document: la-riots.csv
  kind: multi-part
  question: How old was Howard Epstein, and in which neighborhood did he die?
  answer:
    age|old|aged: 45
    neighborhood: Hyde Park
- id: la-riots.csv/22
  document: la-riots.csv
  kind: unanswerable
  question: What did Patrick Bettan do for a living?
  answer: null
- id: population.json/1
  document: population.json
  kind: size
  question: How many entries does population.json contain?
  answer: 570
- id: population.json/2
  document: population.json
  kind: table
  question: What was the total population in 1900?
  answer: 76262821
  working:
  - 570
- id: population.json/3
  document: population.json
  kind: table
  question: people for year 1950, age 20, sex 2
  answer: 5854227
  working:
  - 570
- id: population.json/4
  document: population.json
  kind: table
  question: How many records have more than 10 million people?
  answer: 27
  working:
  - 10000000
  - 570
- id: population.json/5
  document: population.json
  kind: table
  question: It's for a slide on ageing. How many people were 65 or older in 2000?
  answer: 34980639
  working:
  - 570
- id: population.json/6
  document: population.json
  kind: table
  question: What's the smallest people value in the data?
  answer: 5259
  working:
  - 570
- id: population.json/7
  document: population.json
  kind: frequency
  question: How many distinct years does it cover?
  answer: 15
- id: population.json/8
  document: population.json
  kind: arithmetic
  question: How much did the total population grow from 1990 to 2000?
  answer: 33313089
  working:
  - 281420717
  - 248107628
- id: population.json/9
  document: population.json
  kind: arithmetic
  question: How many times bigger was the population in 1950 than in 1850?
  answer: 7.539432
  working:
  - 150694834
  - 19987559
  - 1
- id: population.json/10
  document: population.json
  kind: arithmetic
  question: In 1960, what percent of the population was in the age 0 group?
  answer: 11.445509
  working:
  - 20521974
  - 179301542
  - 100
- id: population.json/11
  document: population.json
  kind: arithmetic
  question: Sex 1 is male and 2 is female. How many more females than males were there in 1980?
  answer: 6940406
  working:
  - 116981087
  - 110040681
- id: population.json/12
  document: population.json
  kind: follow-up
  question: Same for 1940.
  answer: 131668991
  earlier:
  - Sum up people for 1920.
- id: population.json/13
  document: population.json
  kind: follow-up
  question: Only sex 1, please.
  answer: 98781173
  earlier:
  - How many people were there in 1970?
- id: population.json/14
  document: population.json
  kind: multi-part
  question: What are the earliest and latest years in the file?
  answer:
    earliest|first: 1850
    latest|last: 2000
- id: population.json/15
  document: population.json
  kind: multi-part
  question: Give me the population totals for 1860 and for 1910.
  answer:
    '1860': 27488452
    '1910': 92253350
- id: population.json/16
  document: population.json
  kind: unanswerable
  question: How many people lived in Texas in 1930?
  answer: null
