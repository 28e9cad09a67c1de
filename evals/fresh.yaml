# Written by evals/make_suites.py from evals/questions/fresh.py: edit that file.
# The questions are model-written.
documents:
  man-who-was-thursday.txt:
    url: https://www.nltk.org/nltk_data/
    sha256: 8b431a2a8db84089cd6f83fa66610c3b12c04114609df6e90137c0c58f2c5493
  wisdom-of-father-brown.txt:
    url: https://www.nltk.org/nltk_data/
    sha256: 67027976205b4b30e367c704807f56c8ffac3e8ea6037d993e57ab1fe28447ec
  maxima-book.pdf:
    url: https://maxima.sourceforge.io/docs/maximabook/maximabook-19-Sept-2004.pdf
    sha256: 022b4e349977d8ac6493259215092644384b76209aa79f7c7ca70902eda9b6c2
  dockerfile-reference.md:
    url: https://raw.githubusercontent.com/docker/cli/v20.10.24/docs/reference/builder.md
    sha256: 0bd9532f2acf44d974f2bbb83daed13c274d4d483837bc4f534f80a4174e839e
  rsyncd.log:
    url: https://raw.githubusercontent.com/google/mtail/v3.0.0-rc50/internal/mtail/testdata/rsyncd.log
    sha256: 5f422cbbb5bd602dfee33ce3bcffa4fe79f67b06298f7bb9a947a77eb245cd63
  titanic.csv:
    url: https://pypi.org/project/bokeh-sampledata/2026.3/
    sha256: 05b0f524a4c9737bb963e828364628d8f9e8da1945033bc635e4287890327048
  elements.csv:
    url: https://pypi.org/project/bokeh-sampledata/2026.3/
    sha256: 921968bfbd481b60166f30464dfa04c5120abee30899662ac1d07667ebcad74c
  barley.json:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/barley.json
    sha256: 800faf5a0524e2145822a72af7821e153b80ad3433631f4bd30100b24c9fa2bc
questions:
- id: man-who-was-thursday.txt/1
  document: man-who-was-thursday.txt
  kind: count
  question: How many times is Gogol mentioned in the novel?
  answer: 37
  working:
  - 6793
- id: man-who-was-thursday.txt/2
  document: man-who-was-thursday.txt
  kind: count
  question: Just finished this and it felt like dynamite was on every page. How often does the exact word dynamite actually appear?
  answer:
  - 6
  - 7
  working:
  - 6793
- id: man-who-was-thursday.txt/3
  document: man-who-was-thursday.txt
  kind: count
  question: occurrences of "Saffron Park"
  answer:
  - 8
  - 9
  - 10
  working:
  - 6793
- id: man-who-was-thursday.txt/4
  document: man-who-was-thursday.txt
  kind: count
  question: Within Chapter X, how many times does the word Marquis occur?
  answer: 48
  working:
  - 6793
- id: man-who-was-thursday.txt/5
  document: man-who-was-thursday.txt
  kind: count
  question: How many exclamation marks are in the text?
  answer: 242
  working:
  - 6793
- id: man-who-was-thursday.txt/6
  document: man-who-was-thursday.txt
  kind: place
  question: On which line does the name Ratcliffe first appear?
  answer: line 4298
- id: man-who-was-thursday.txt/7
  document: man-who-was-thursday.txt
  kind: place
  question: I remember a balloon at some point. In which chapter is that word first used?
  answer: chapter 13
- id: man-who-was-thursday.txt/8
  document: man-who-was-thursday.txt
  kind: place
  question: last mention of Calais, which line
  answer: line 3739
- id: man-who-was-thursday.txt/9
  document: man-who-was-thursday.txt
  kind: place
  question: Would you quote line 2500 for me?
  answer: round. Syme, who was commonly a cool character, was literally
- id: man-who-was-thursday.txt/10
  document: man-who-was-thursday.txt
  kind: place
  question: What line is "cutting lilac before breakfast" on?
  answer: line 6791
- id: man-who-was-thursday.txt/11
  document: man-who-was-thursday.txt
  kind: size
  question: How many words are there in The Man Who Was Thursday?
  answer: 57955
- id: man-who-was-thursday.txt/12
  document: man-who-was-thursday.txt
  kind: size
  question: total number of lines in the novel's file
  answer: 6793
- id: man-who-was-thursday.txt/13
  document: man-who-was-thursday.txt
  kind: size
  question: We've been set chapter 5 for homework. How many words long is it?
  answer:
  - 3166
  - 3170
  - 3172
- id: man-who-was-thursday.txt/14
  document: man-who-was-thursday.txt
  kind: size
  question: Please provide the word count of the opening chapter.
  answer:
  - 3554
  - 3560
  - 3562
- id: man-who-was-thursday.txt/15
  document: man-who-was-thursday.txt
  kind: chapters
  question: How many chapters did Chesterton split this novel into?
  answer: 15
- id: man-who-was-thursday.txt/16
  document: man-who-was-thursday.txt
  kind: chapters
  question: Which chapter contains the greatest number of words?
  answer:
  - chapter 10
  - The Duel
- id: man-who-was-thursday.txt/17
  document: man-who-was-thursday.txt
  kind: chapters
  question: shortest chapter by word count?
  answer:
  - chapter 2
  - The Secret Of Gabriel Syme
- id: man-who-was-thursday.txt/18
  document: man-who-was-thursday.txt
  kind: chapters
  question: I'm writing an essay on Gregory. Which chapter names him most often?
  answer: chapter 3
- id: man-who-was-thursday.txt/19
  document: man-who-was-thursday.txt
  kind: chapters
  question: In how many chapters does the name Gogol appear?
  answer: 8
- id: man-who-was-thursday.txt/20
  document: man-who-was-thursday.txt
  kind: chapters
  question: What's the title of Chapter XII?
  answer: The Earth In Anarchy
  rivals:
  - The Criminals Chase The Police
  - The Pursuit Of The President
- id: man-who-was-thursday.txt/21
  document: man-who-was-thursday.txt
  kind: chapters
  question: The Feast of Fear is which chapter number?
  answer: chapter 5
- id: man-who-was-thursday.txt/22
  document: man-who-was-thursday.txt
  kind: chapters
  question: How many of the chapters come in under 3,500 words?
  answer: 7
- id: man-who-was-thursday.txt/23
  document: man-who-was-thursday.txt
  kind: chapters
  question: Does chapter 3 or chapter 14 have more words?
  answer: chapter 14
- id: man-who-was-thursday.txt/24
  document: man-who-was-thursday.txt
  kind: frequency
  question: Which word is used most often in chapter 6?
  answer: the
  rivals:
  - of
  - a
  - he
  - and
  - to
- id: man-who-was-thursday.txt/25
  document: man-who-was-thursday.txt
  kind: frequency
  question: Of Ratcliffe, Gogol and Renard, who is named the most?
  answer: Gogol
  rivals:
  - Ratcliffe
  - Renard
- id: man-who-was-thursday.txt/26
  document: man-who-was-thursday.txt
  kind: frequency
  question: How many different words does the novel use, treating upper and lower case as the same?
  answer: 6367
- id: man-who-was-thursday.txt/27
  document: man-who-was-thursday.txt
  kind: frequency
  question: most frequent word that's 7 letters or longer
  answer: professor
  rivals:
  - gregory
  - himself
  - president
  - secretary
  - something
- id: man-who-was-thursday.txt/28
  document: man-who-was-thursday.txt
  kind: arithmetic
  question: How many more times is Renard named than Ducroix?
  answer: 8
  working:
  - 21
  - 13
- id: man-who-was-thursday.txt/29
  document: man-who-was-thursday.txt
  kind: arithmetic
  question: What's the sum of the mentions of Witherspoon and Calais?
  answer: 14
  working:
  - 9
  - 5
- id: man-who-was-thursday.txt/30
  document: man-who-was-thursday.txt
  kind: arithmetic
  question: On average, how many times per chapter does the name Gogol occur?
  answer: 2.466667
  working:
  - 37
  - 15
  - 1
- id: man-who-was-thursday.txt/31
  document: man-who-was-thursday.txt
  kind: follow-up
  question: And the Thames?
  answer: 6
  earlier:
  - How many times is Leicester mentioned?
- id: man-who-was-thursday.txt/32
  document: man-who-was-thursday.txt
  kind: follow-up
  question: How about the one before it?
  answer:
  - 4224
  - 4227
  - 4229
  earlier:
  - How many words are in chapter 9?
- id: man-who-was-thursday.txt/33
  document: man-who-was-thursday.txt
  kind: follow-up
  question: Which chapter is he first named in?
  answer: chapter 10
  earlier:
  - How often does Ducroix come up?
- id: man-who-was-thursday.txt/34
  document: man-who-was-thursday.txt
  kind: multi-part
  question: How many mentions does France get, and how many does England?
  answer:
    France: 8
    England: 5
- id: man-who-was-thursday.txt/35
  document: man-who-was-thursday.txt
  kind: multi-part
  question: For the catalogue record, please supply the number of chapters and the number of words.
  answer:
    chapter|chapters: 15
    word|words: 57955
- id: man-who-was-thursday.txt/36
  document: man-who-was-thursday.txt
  kind: multi-part
  question: first line with Witherspoon, and first line with Renard
  answer:
    Witherspoon: line 1003
    Renard: line 4810
- id: man-who-was-thursday.txt/37
  document: man-who-was-thursday.txt
  kind: unanswerable
  question: How many words does chapter 19 have?
  answer: null
- id: man-who-was-thursday.txt/38
  document: man-who-was-thursday.txt
  kind: unanswerable
  question: What did the first edition cost in the shops?
  answer: null
- id: wisdom-of-father-brown.txt/1
  document: wisdom-of-father-brown.txt
  kind: count
  question: How often is Flambeau named in these stories?
  answer:
  - 129
  - 130
  working:
  - 7654
- id: wisdom-of-father-brown.txt/2
  document: wisdom-of-father-brown.txt
  kind: count
  question: Doesn't he always carry an umbrella? Count that word for me, would you?
  answer: 9
  working:
  - 7654
- id: wisdom-of-father-brown.txt/3
  document: wisdom-of-father-brown.txt
  kind: count
  question: State the number of lines on which Muscari appears.
  answer: 49
  working:
  - 7654
- id: wisdom-of-father-brown.txt/4
  document: wisdom-of-father-brown.txt
  kind: count
  question: '"little priest" - how many times?'
  answer: 23
  working:
  - 7654
- id: wisdom-of-father-brown.txt/5
  document: wisdom-of-father-brown.txt
  kind: place
  question: Where does Dreyfus first get mentioned? Give me the line.
  answer: line 1404
- id: wisdom-of-father-brown.txt/6
  document: wisdom-of-father-brown.txt
  kind: place
  question: What line does the second mention of Cornwall fall on?
  answer: line 4497
- id: wisdom-of-father-brown.txt/7
  document: wisdom-of-father-brown.txt
  kind: place
  question: read me line 4000
  answer: 'of his later discoveries, as follows:'
- id: wisdom-of-father-brown.txt/8
  document: wisdom-of-father-brown.txt
  kind: place
  question: At what line is Todhunter named for the last time?
  answer: line 588
- id: wisdom-of-father-brown.txt/9
  document: wisdom-of-father-brown.txt
  kind: size
  question: What's the total word count of this Father Brown collection?
  answer: 71626
- id: wisdom-of-father-brown.txt/10
  document: wisdom-of-father-brown.txt
  kind: size
  question: How many lines would I have to scroll through to reach the end of this file?
  answer: 7654
- id: wisdom-of-father-brown.txt/11
  document: wisdom-of-father-brown.txt
  kind: size
  question: How many words is The Purple Wig?
  answer:
  - 5403
  - 5407
- id: wisdom-of-father-brown.txt/12
  document: wisdom-of-father-brown.txt
  kind: size
  question: words in the first 100 lines
  answer: 945
- id: wisdom-of-father-brown.txt/13
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: How many stories are in the collection?
  answer: 12
- id: wisdom-of-father-brown.txt/14
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: Which story is the longest in words?
  answer:
  - chapter 8
  - Perishing of the Pendragons
  rivals:
  - Absence of Mr Glass
  - Paradise of Thieves
  - Duel of Dr Hirsch
  - Man in the Passage
  - Mistake of the Machine
  - Head of Caesar
  - Purple Wig
  - God of the Gongs
  - Salad of Colonel Cray
  - Strange Crime of John Boulnois
  - Fairy Tale of Father Brown
- id: wisdom-of-father-brown.txt/15
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: I've got a short train ride. Which story has the lowest word count?
  answer:
  - chapter 12
  - Fairy Tale of Father Brown
  rivals:
  - Absence of Mr Glass
  - Paradise of Thieves
  - Duel of Dr Hirsch
  - Man in the Passage
  - Mistake of the Machine
  - Head of Caesar
  - Purple Wig
  - Perishing of the Pendragons
  - God of the Gongs
  - Salad of Colonel Cray
  - Strange Crime of John Boulnois
- id: wisdom-of-father-brown.txt/16
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: Which story has Fanshaw in it?
  answer:
  - chapter 8
  - Perishing of the Pendragons
  rivals:
  - Absence of Mr Glass
  - Paradise of Thieves
  - Duel of Dr Hirsch
  - Man in the Passage
  - Mistake of the Machine
  - Head of Caesar
  - Purple Wig
  - God of the Gongs
  - Salad of Colonel Cray
  - Strange Crime of John Boulnois
  - Fairy Tale of Father Brown
- id: wisdom-of-father-brown.txt/17
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: Flambeau is named in how many of the stories?
  answer: 6
- id: wisdom-of-father-brown.txt/18
  document: wisdom-of-father-brown.txt
  kind: chapters
  question: name of the sixth story
  answer: Head of Caesar
  rivals:
  - Mistake of the Machine
  - Purple Wig
- id: wisdom-of-father-brown.txt/19
  document: wisdom-of-father-brown.txt
  kind: frequency
  question: Who comes up more often, Seymour or Muscari?
  answer: Muscari
  rivals:
  - Seymour
- id: wisdom-of-father-brown.txt/20
  document: wisdom-of-father-brown.txt
  kind: frequency
  question: 'Which of these places is named most frequently: Oxford, England or Malta?'
  answer: England
  rivals:
  - Oxford
  - Malta
- id: wisdom-of-father-brown.txt/21
  document: wisdom-of-father-brown.txt
  kind: frequency
  question: What's the second most common word in the book?
  answer: and
  rivals:
  - a
  - of
  - to
  - he
  - in
- id: wisdom-of-father-brown.txt/22
  document: wisdom-of-father-brown.txt
  kind: arithmetic
  question: Dubosc and Armagnac between them are named how many times?
  answer: 25
  working:
  - 14
  - 11
- id: wisdom-of-father-brown.txt/23
  document: wisdom-of-father-brown.txt
  kind: arithmetic
  question: What is the ratio of Muscari mentions to Fanshaw mentions, as a decimal?
  answer: 1.361111
  working:
  - 49
  - 36
  - 1
- id: wisdom-of-father-brown.txt/24
  document: wisdom-of-father-brown.txt
  kind: follow-up
  question: Dalroy?
  answer: 10
  earlier:
  - How many times does Boulnois appear?
- id: wisdom-of-father-brown.txt/25
  document: wisdom-of-father-brown.txt
  kind: follow-up
  question: Thanks. And the last time?
  answer: line 4447
  earlier:
  - What line is Exmoor first mentioned on?
- id: wisdom-of-father-brown.txt/26
  document: wisdom-of-father-brown.txt
  kind: follow-up
  question: Same question for The God of the Gongs.
  answer:
  - 5807
  - 5813
  earlier:
  - How many words are in The Head of Caesar?
- id: wisdom-of-father-brown.txt/27
  document: wisdom-of-father-brown.txt
  kind: multi-part
  question: Separate counts for Putnam, Parkinson and Falconroy, please.
  answer:
    Putnam: 19
    Parkinson: 11
    Falconroy: 13
- id: wisdom-of-father-brown.txt/28
  document: wisdom-of-father-brown.txt
  kind: multi-part
  question: How often is Valognes named, and what line is Scarborough first on?
  answer:
    Valognes: 7
    Scarborough: line 9
- id: wisdom-of-father-brown.txt/29
  document: wisdom-of-father-brown.txt
  kind: multi-part
  question: Tell me how many lines mention Ezza and how many mention Carstairs.
  answer:
    Ezza: 16
    Carstairs: 15
- id: wisdom-of-father-brown.txt/30
  document: wisdom-of-father-brown.txt
  kind: unanswerable
  question: Who narrates the audiobook of this collection?
  answer: null
- id: maxima-book.pdf/1
  document: maxima-book.pdf
  kind: count
  question: How many times is Maple brought up in the Maxima book?
  answer:
  - 8
  - 10
  working:
  - 5745
- id: maxima-book.pdf/2
  document: maxima-book.pdf
  kind: count
  question: Schelter, number of mentions
  answer: 8
  working:
  - 5745
- id: maxima-book.pdf/3
  document: maxima-book.pdf
  kind: count
  question: On how many pages of the PDF can the name Berkeley be found?
  answer: 9
  working:
  - 5745
- id: maxima-book.pdf/4
  document: maxima-book.pdf
  kind: place
  question: Which page talks about Punimax?
  answer:
  - page 9
  - page 8
- id: maxima-book.pdf/5
  document: maxima-book.pdf
  kind: place
  question: I'm after the earliest page with Bessel on it, can you find it?
  answer:
  - page 56
  - page 55
- id: maxima-book.pdf/6
  document: maxima-book.pdf
  kind: place
  question: last page that mentions Pascal
  answer:
  - page 69
  - page 68
- id: maxima-book.pdf/7
  document: maxima-book.pdf
  kind: place
  question: Kindly indicate the page on which Nebraska is first referred to.
  answer:
  - page 92
  - page 91
- id: maxima-book.pdf/8
  document: maxima-book.pdf
  kind: size
  question: I want to print this. How many pages is it?
  answer: 155
- id: maxima-book.pdf/9
  document: maxima-book.pdf
  kind: size
  question: How many pages does chapter 4 take up?
  answer: 8
- id: maxima-book.pdf/10
  document: maxima-book.pdf
  kind: chapters
  question: How many numbered chapters is the book divided into?
  answer: 32
- id: maxima-book.pdf/11
  document: maxima-book.pdf
  kind: chapters
  question: What is chapter 8 called?
  answer: Graphics and Forms of Output
  rivals:
  - Introduction to Maxima’s Programming Language
  - Maxims for the Maxima User
- id: maxima-book.pdf/12
  document: maxima-book.pdf
  kind: chapters
  question: Which chapter mentions Emacs more than any other?
  answer:
  - chapter 2
  - Available Interfaces to Maxima
- id: maxima-book.pdf/13
  document: maxima-book.pdf
  kind: chapters
  question: In what chapter does Bernoulli first come up?
  answer:
  - chapter 5
  - Advanced Mathematics - ODEs and Beyond
- id: maxima-book.pdf/14
  document: maxima-book.pdf
  kind: frequency
  question: Is it Berkeley or Cambridge that gets named more?
  answer: Cambridge
  rivals:
  - Berkeley
- id: maxima-book.pdf/15
  document: maxima-book.pdf
  kind: frequency
  question: Out of Japan, Germany and Sweden, which is mentioned the most?
  answer: Germany
  rivals:
  - Sweden
  - Japan
- id: maxima-book.pdf/16
  document: maxima-book.pdf
  kind: arithmetic
  question: How many more times is Germany mentioned than Sweden?
  answer: 19
  working:
  - 24
  - 5
- id: maxima-book.pdf/17
  document: maxima-book.pdf
  kind: follow-up
  question: ok, and NASA?
  answer: 10
  earlier:
  - How many times does Tokyo occur?
- id: maxima-book.pdf/18
  document: maxima-book.pdf
  kind: follow-up
  question: And Schelter, where's he first?
  answer:
  - page 10
  - page 9
  earlier:
  - On what page does Wolfram first appear?
- id: maxima-book.pdf/19
  document: maxima-book.pdf
  kind: multi-part
  question: How often do Bessel and Wolfram appear? One figure for each.
  answer:
    Bessel:
    - 6
    - 12
    Wolfram:
    - 4
    - 5
- id: maxima-book.pdf/20
  document: maxima-book.pdf
  kind: multi-part
  question: Give the first page for Tokyo and the first page for Vaxima.
  answer:
    Tokyo:
    - page 144
    - page 143
    Vaxima:
    - page 9
    - page 8
- id: maxima-book.pdf/21
  document: maxima-book.pdf
  kind: unanswerable
  question: How many copies of this book have been printed?
  answer: null
- id: dockerfile-reference.md/1
  document: dockerfile-reference.md
  kind: count
  question: How many times does ONBUILD appear in all caps?
  answer: 13
  working:
  - 2392
- id: dockerfile-reference.md/2
  document: dockerfile-reference.md
  kind: count
  question: How many lines start with FROM, in capitals and with no indent?
  answer: 36
  working:
  - 2392
- id: dockerfile-reference.md/3
  document: dockerfile-reference.md
  kind: count
  question: We're moving off busybox, so I'm wondering how often the reference mentions it.
  answer: 8
  working:
  - 2392
- id: dockerfile-reference.md/4
  document: dockerfile-reference.md
  kind: count
  question: lines containing "docker build"
  answer: 27
  working:
  - 2392
- id: dockerfile-reference.md/5
  document: dockerfile-reference.md
  kind: place
  question: On what line is SIGKILL first mentioned?
  answer: line 1657
- id: dockerfile-reference.md/6
  document: dockerfile-reference.md
  kind: place
  question: bzip2 line number
  answer: line 1237
- id: dockerfile-reference.md/7
  document: dockerfile-reference.md
  kind: place
  question: Someone's review comment points at line 1027. What's written there?
  answer: The `ENV` instruction sets the environment variable `<key>` to the value
- id: dockerfile-reference.md/8
  document: dockerfile-reference.md
  kind: place
  question: Which line has the final occurrence of nginx?
  answer: line 1428
- id: dockerfile-reference.md/9
  document: dockerfile-reference.md
  kind: size
  question: How many lines make up the Dockerfile reference?
  answer: 2392
- id: dockerfile-reference.md/10
  document: dockerfile-reference.md
  kind: size
  question: The translator charges by the word. What's the word count of this file?
  answer: 12982
- id: dockerfile-reference.md/11
  document: dockerfile-reference.md
  kind: size
  question: file size in bytes?
  answer: 87079
- id: dockerfile-reference.md/12
  document: dockerfile-reference.md
  kind: chapters
  question: 'Which ## section comes right after the one on VOLUME?'
  answer: USER
  rivals:
  - ENTRYPOINT
  - WORKDIR
- id: dockerfile-reference.md/13
  document: dockerfile-reference.md
  kind: frequency
  question: 'Which instruction is named most: WORKDIR, ENTRYPOINT or HEALTHCHECK?'
  answer: ENTRYPOINT
  rivals:
  - WORKDIR
  - HEALTHCHECK
- id: dockerfile-reference.md/14
  document: dockerfile-reference.md
  kind: frequency
  question: What's the single most frequent word in the reference, stop words included?
  answer: the
  rivals:
  - a
  - to
  - dockerfile
  - is
  - in
- id: dockerfile-reference.md/15
  document: dockerfile-reference.md
  kind: arithmetic
  question: Add up the mentions of SIGTERM and SIGKILL.
  answer: 4
  working:
  - 2
  - 2
- id: dockerfile-reference.md/16
  document: dockerfile-reference.md
  kind: arithmetic
  question: Counting upper case only, how many more times does ENTRYPOINT occur than WORKDIR?
  answer: 25
  working:
  - 45
  - 20
- id: dockerfile-reference.md/17
  document: dockerfile-reference.md
  kind: follow-up
  question: What about nginx, then?
  answer: 2
  earlier:
  - How many times does ubuntu appear?
- id: dockerfile-reference.md/18
  document: dockerfile-reference.md
  kind: follow-up
  question: And the second time?
  answer: line 1326
  earlier:
  - Which line first mentions Golang?
- id: dockerfile-reference.md/19
  document: dockerfile-reference.md
  kind: multi-part
  question: 'Upper case only: how many TCP and how many UDP?'
  answer:
    TCP: 6
    UDP: 5
- id: dockerfile-reference.md/20
  document: dockerfile-reference.md
  kind: multi-part
  question: How many times is SIGTERM mentioned, and on which line does busybox first appear?
  answer:
    SIGTERM: 2
    busybox: line 527
- id: dockerfile-reference.md/21
  document: dockerfile-reference.md
  kind: unanswerable
  question: How many times has the busybox image been pulled from Docker Hub?
  answer: null
- id: rsyncd.log/1
  document: rsyncd.log
  kind: count
  question: How many "connect from" entries has the log got?
  answer: 52
  working:
  - 235
- id: rsyncd.log/2
  document: rsyncd.log
  kind: count
  question: how many lines say Permission denied
  answer: 3
  working:
  - 235
- id: rsyncd.log/3
  document: rsyncd.log
  kind: count
  question: Please count the log entries dated 2011/02/23.
  answer: 109
  working:
  - 235
- id: rsyncd.log/4
  document: rsyncd.log
  kind: count
  question: I'm checking up on one client. How many lines involve 192.168.0.45?
  answer: 21
  working:
  - 235
- id: rsyncd.log/5
  document: rsyncd.log
  kind: place
  question: Where is the first "rsync error"? I need the line number.
  answer: line 175
- id: rsyncd.log/6
  document: rsyncd.log
  kind: place
  question: Which line reports a timeout?
  answer: line 234
- id: rsyncd.log/7
  document: rsyncd.log
  kind: place
  question: line no. of the last module-list request
  answer: line 224
- id: rsyncd.log/8
  document: rsyncd.log
  kind: size
  question: How long is this log, in lines?
  answer: 235
- id: rsyncd.log/9
  document: rsyncd.log
  kind: size
  question: How many bytes does rsyncd.log take up?
  answer: 18553
- id: rsyncd.log/10
  document: rsyncd.log
  kind: frequency
  question: How many distinct IP addresses connected?
  answer: 9
- id: rsyncd.log/11
  document: rsyncd.log
  kind: frequency
  question: Which date has the most entries? Give it the way the log writes it.
  answer: 2011/02/22
  rivals:
  - 2011/02/23
  - 2011/06/08
  - 2011/03/02
  - 2011/03/01
  - 2011/08/05
- id: rsyncd.log/12
  document: rsyncd.log
  kind: frequency
  question: In the "rsync error" lines, which code number is the commonest?
  answer: 10
- id: rsyncd.log/13
  document: rsyncd.log
  kind: arithmetic
  question: What percentage of the log's lines are "building file list"?
  answer: 17.446809
  working:
  - 41
  - 235
  - 100
- id: rsyncd.log/14
  document: rsyncd.log
  kind: arithmetic
  question: Take the number of "connect from" lines minus the number of "rsync on" lines. What's left?
  answer: 11
  working:
  - 52
  - 41
- id: rsyncd.log/15
  document: rsyncd.log
  kind: follow-up
  question: How many of them also contain "bind"?
  answer: 4
  earlier:
  - How many lines contain "failed"?
- id: rsyncd.log/16
  document: rsyncd.log
  kind: follow-up
  question: Try 192.168.0.106 instead.
  answer: 21
  earlier:
  - How many lines mention 192.168.0.36?
- id: rsyncd.log/17
  document: rsyncd.log
  kind: multi-part
  question: Count the lines with "rsync on repo" and the lines with "rsync on module".
  answer:
    repo: 20
    module: 21
- id: rsyncd.log/18
  document: rsyncd.log
  kind: multi-part
  question: What are the line numbers of the first and last "Address already in use"?
  answer:
    first|earliest: line 172
    last|final|latest: line 220
- id: rsyncd.log/19
  document: rsyncd.log
  kind: unanswerable
  question: What was the server's CPU load during these transfers?
  answer: null
- id: titanic.csv/1
  document: titanic.csv
  kind: size
  question: How many passengers are on this list, going by rows?
  answer: 1313
- id: titanic.csv/2
  document: titanic.csv
  kind: size
  question: titanic.csv column count
  answer: 5
- id: titanic.csv/3
  document: titanic.csv
  kind: table
  question: How many people survived?
  answer: 450
  working:
  - 1313
- id: titanic.csv/4
  document: titanic.csv
  kind: table
  question: How many female passengers travelled in 3rd class?
  answer: 212
  working:
  - 1313
- id: titanic.csv/5
  document: titanic.csv
  kind: table
  question: What was the average age in 1st class, where an age is given?
  answer: 39.667788
  working:
  - 1313
- id: titanic.csv/6
  document: titanic.csv
  kind: table
  question: rows with a blank age
  answer: 557
  working:
  - 1313
- id: titanic.csv/7
  document: titanic.csv
  kind: table
  question: My pupils asked about the children on board. How many passengers are recorded as younger than 12?
  answer: 58
  working:
  - 1313
- id: titanic.csv/8
  document: titanic.csv
  kind: table
  question: How old was Benjamin Guggenheim?
  answer: 46
  working:
  - 1313
- id: titanic.csv/9
  document: titanic.csv
  kind: table
  question: Please determine the age of the oldest survivor.
  answer: 69
  working:
  - 1313
- id: titanic.csv/10
  document: titanic.csv
  kind: table
  question: How many male passengers in 2nd class did not survive?
  answer: 147
  working:
  - 1313
- id: titanic.csv/11
  document: titanic.csv
  kind: frequency
  question: Leaving out the blanks, which age turns up most often?
  answer: 22
- id: titanic.csv/12
  document: titanic.csv
  kind: frequency
  question: Which class had the most passengers in it?
  answer: 3rd
  rivals:
  - 1st
  - 2nd
- id: titanic.csv/13
  document: titanic.csv
  kind: arithmetic
  question: What percentage of the female passengers survived?
  answer: 66.666667
  working:
  - 308
  - 462
  - 100
- id: titanic.csv/14
  document: titanic.csv
  kind: arithmetic
  question: By how many do the males outnumber the females?
  answer: 389
  working:
  - 851
  - 462
- id: titanic.csv/15
  document: titanic.csv
  kind: arithmetic
  question: 1st and 2nd class together, how many passengers
  answer: 601
  working:
  - 322
  - 279
- id: titanic.csv/16
  document: titanic.csv
  kind: arithmetic
  question: How many 3rd class passengers were there for each 1st class passenger? To two decimals.
  answer: 2.208075
  working:
  - 711
  - 322
  - 1
- id: titanic.csv/17
  document: titanic.csv
  kind: follow-up
  question: Of those, how many survived?
  answer: 119
  earlier:
  - How many passengers were in 2nd class?
- id: titanic.csv/18
  document: titanic.csv
  kind: follow-up
  question: and the males
  answer: 31.014338
  earlier:
  - mean age of the female passengers
- id: titanic.csv/19
  document: titanic.csv
  kind: follow-up
  question: Sorry, I meant older than 50.
  answer: 70
  earlier:
  - How many passengers were older than 60?
- id: titanic.csv/20
  document: titanic.csv
  kind: multi-part
  question: How many of the survivors were female, and how many male?
  answer:
    female|females|women: 308
    male|males|men: 142
- id: titanic.csv/21
  document: titanic.csv
  kind: multi-part
  question: For 3rd class I'd like the number of passengers and the maximum age.
  answer:
    number|count|passengers|rows: 711
    maximum|max|oldest|age: 65
- id: titanic.csv/22
  document: titanic.csv
  kind: multi-part
  question: mean and median of age, skipping empty cells
  answer:
    mean|average|avg: 30.397989
    median: 28.0
- id: titanic.csv/23
  document: titanic.csv
  kind: unanswerable
  question: What fare did Colonel Astor pay for his ticket?
  answer: null
- id: titanic.csv/24
  document: titanic.csv
  kind: unanswerable
  question: How many of them boarded at Cherbourg?
  answer: null
- id: elements.csv/1
  document: elements.csv
  kind: size
  question: Could you tell me how many elements this table covers?
  answer: 118
- id: elements.csv/2
  document: elements.csv
  kind: size
  question: How wide is the table? I mean the number of columns.
  answer: 21
- id: elements.csv/3
  document: elements.csv
  kind: table
  question: boiling point of Zinc
  answer: 1180
  working:
  - 118
- id: elements.csv/4
  document: elements.csv
  kind: table
  question: How many elements have gas as their standard state?
  answer: 11
  working:
  - 118
- id: elements.csv/5
  document: elements.csv
  kind: table
  question: Which element has the highest electronegativity?
  answer: Fluorine
  rivals:
  - Oxygen
  - Chlorine
  - Nitrogen
  - Bromine
  - Iodine
  working:
  - 118
- id: elements.csv/6
  document: elements.csv
  kind: table
  question: According to this file, in what year was Iodine discovered?
  answer: 1811
  working:
  - 118
- id: elements.csv/7
  document: elements.csv
  kind: table
  question: We're speccing a furnace lining. How many elements have a melting point over 2500?
  answer: 10
  working:
  - 118
- id: elements.csv/8
  document: elements.csv
  kind: table
  question: Report the mean density of the elements in period 5.
  answer: 7.443333
  working:
  - 118
- id: elements.csv/9
  document: elements.csv
  kind: table
  question: What's the name of the element whose symbol is Sb?
  answer: Antimony
  working:
  - 118
- id: elements.csv/10
  document: elements.csv
  kind: frequency
  question: most common bonding type?
  answer: metallic
  rivals:
  - covalent network
  - atomic
  - diatomic
- id: elements.csv/11
  document: elements.csv
  kind: frequency
  question: How many different categories appear in the metal column?
  answer: 10
- id: elements.csv/12
  document: elements.csv
  kind: arithmetic
  question: How much higher is the melting point of Iron than that of Copper?
  answer: 453
  working:
  - 1811
  - 1358
- id: elements.csv/13
  document: elements.csv
  kind: arithmetic
  question: What percent of all the rows have solid for standard state?
  answer: 72.881356
  working:
  - 86
  - 118
  - 100
- id: elements.csv/14
  document: elements.csv
  kind: arithmetic
  question: If I add the halogens to the noble gases, how many elements do I get?
  answer: 13
  working:
  - 6
  - 7
- id: elements.csv/15
  document: elements.csv
  kind: follow-up
  question: Silver's?
  answer: 10.49
  earlier:
  - What is the density of Gold?
- id: elements.csv/16
  document: elements.csv
  kind: follow-up
  question: What is its melting point?
  answer: 3695
  earlier:
  - Which element has atomic number 74?
- id: elements.csv/17
  document: elements.csv
  kind: follow-up
  question: Just the transition metals among them, please.
  answer: 10
  earlier:
  - How many elements are in period 4?
- id: elements.csv/18
  document: elements.csv
  kind: multi-part
  question: At what temperatures does Nickel melt and boil, per the table?
  answer:
    melt|melts|melting: 1728
    boil|boils|boiling: 3186
- id: elements.csv/19
  document: elements.csv
  kind: multi-part
  question: Count the rows marked metalloid and the rows marked lanthanoid, separately.
  answer:
    metalloid|metalloids: 7
    lanthanoid|lanthanoids: 14
- id: elements.csv/20
  document: elements.csv
  kind: multi-part
  question: 'Revising for a test: what''s the highest boiling point in here, and what''s the highest density?'
  answer:
    boiling: 5869
    density: 22.59
- id: elements.csv/21
  document: elements.csv
  kind: unanswerable
  question: What's the price per kilo of Titanium?
  answer: null
- id: barley.json/1
  document: barley.json
  kind: size
  question: How many objects does the JSON array hold?
  answer: 120
- id: barley.json/2
  document: barley.json
  kind: table
  question: What did Trebi yield at Morris in 1932?
  answer: 46.63333
  working:
  - 120
- id: barley.json/3
  document: barley.json
  kind: table
  question: Which site has the best average yield?
  answer: Waseca
  rivals:
  - Crookston
  - Morris
  - University Farm
  - Duluth
  - Grand Rapids
  working:
  - 120
- id: barley.json/4
  document: barley.json
  kind: table
  question: number of records with yield below 25
  answer: 19
  working:
  - 120
- id: barley.json/5
  document: barley.json
  kind: table
  question: I'm writing up the trial. What's the mean yield of Velvet over all sites and both years?
  answer: 33.061109
  working:
  - 120
- id: barley.json/6
  document: barley.json
  kind: table
  question: Name the variety that produced the single lowest yield.
  answer: Glabron
  rivals:
  - No. 475
  - Svansota
  - No. 457
  - No. 462
  - Trebi
  working:
  - 120
- id: barley.json/7
  document: barley.json
  kind: frequency
  question: How many different varieties were grown?
  answer: 10
- id: barley.json/8
  document: barley.json
  kind: frequency
  question: Looking only at yields above 40, which site appears most often?
  answer: Waseca
  rivals:
  - Crookston
  - Morris
  - University Farm
  - Duluth
  - Grand Rapids
- id: barley.json/9
  document: barley.json
  kind: arithmetic
  question: By how much did the average yield in 1931 exceed the average in 1932?
  answer: 5.314445
  working:
  - 37.077778
  - 31.763333
- id: barley.json/10
  document: barley.json
  kind: arithmetic
  question: What's the gap between the top yield and the bottom one?
  answer: 51.33337
  working:
  - 65.7667
  - 14.43333
- id: barley.json/11
  document: barley.json
  kind: arithmetic
  question: Express the records with a yield over 50 as a percentage of all records.
  answer: 5.833333
  working:
  - 7
  - 120
  - 100
- id: barley.json/12
  document: barley.json
  kind: follow-up
  question: Can you do Crookston as well?
  answer: 748.39997
  earlier:
  - What's the total yield at Duluth?
- id: barley.json/13
  document: barley.json
  kind: follow-up
  question: only in 1932
  answer: 37.73333
  earlier:
  - highest yield for Glabron?
- id: barley.json/14
  document: barley.json
  kind: multi-part
  question: What was the average yield for Manchuria, and what was it for Peatland?
  answer:
    Manchuria: 31.46389
    Peatland: 34.180556
- id: barley.json/15
  document: barley.json
  kind: multi-part
  question: 'Grand Rapids: lowest yield and highest yield?'
  answer:
    lowest|min|minimum: 14.43333
    highest|max|maximum: 34.7
- id: barley.json/16
  document: barley.json
  kind: unanswerable
  question: How much rain fell at Waseca in 1931?
  answer: null
