# Written by evals/make_suites.py from evals/questions/indirect.py: edit that file.
# The questions are model-written.
documents:
  frankenstein.txt:
    url: https://raw.githubusercontent.com/GITenberg/Frankenstein_84/c98a483bd1f34e7366126b81bcedd1a6faee636e/84-0.txt
    sha256: c29a4f56dd91aa894a3f17d5f96b356ccb499e3e2c5a27964de911845e39efab
  war-and-peace.txt:
    url: https://raw.githubusercontent.com/GITenberg/War-and-Peace_2600/fa22ab90f00f627e83d14acabe32d91602d2365d/2600-0.txt
    sha256: 6cbcc5ca5e590fb9ace161a5b93e4ecf280d7118104be0d63b686c004cfa70ae
  alice.txt:
    url: https://raw.githubusercontent.com/GITenberg/Alice-s-Adventures-in-Wonderland_11/7f18748e114b994d5d9454d5793581bc0b9cf9d7/11-0.txt
    sha256: 49a0b2726606e1290ac03a63978fa1dd1bd38a8d805704d98265f393533ea094
  xiyouji-chinese.txt:
    url: https://raw.githubusercontent.com/gutenbergbooks/23962/a36b0b10ed4eb7218574f08edfd3e01b07cbb07e/23962-0.txt
    sha256: f1ceb5fcb13feec8d51b5beb96a2a6247cdb4bc57bf9caad3581b4a5af6c241d
  postgres-vacuum.log.gz:
    url: https://raw.githubusercontent.com/darold/pgbadger/a1ad95a035a0c2d246fe632eb1c361d4bde0ddae/t/fixtures/pg_vacuums.log.gz
    sha256: 96ec14c50838410683485abd73cac7606e1a34e22ac114d0cf42b4ed7306599b
  nebraska-1033.xlsx:
    url: https://raw.githubusercontent.com/wireservice/csvkit/ba8033dcbb2c72089e88f38a1a50ddfc8e5ac3df/examples/realdata/ne_1033_data.xlsx
    sha256: 7ce21c2d51fef747621210f6713eb49470dc3b6d01330ce6696d0bb8c1781999
  banking77-test.csv:
    url: https://raw.githubusercontent.com/PolyAI-LDN/task-specific-datasets/57ec275d8078af65b7731c2a98be812d844a6d6b/banking_data/test.csv
    sha256: d12d6e3bc4c3103966ae786dc435913c0c563dfa328f5a3646d0e62cfeeb474d
  imdb-sentiment.txt:
    url: https://raw.githubusercontent.com/Kat556/ML-project/8caa8aa93b6a15cb87cbdc3bbbda23015ac88c8b/imdb_labelled.txt
    sha256: aef2e49e3da25714d61175e3a6e68eeef74a20a2f914318dc3be9947ea86512d
  federal-register-columns.pdf:
    url: https://raw.githubusercontent.com/jsvine/pdfplumber/147f2c4c07dc1191fc1d05bb589b4f6af3aaf74a/tests/pdfs/federal-register-2020-17221.pdf
    sha256: ac419e4e084ea7a7a33a7be3f129dd07bc705b1a9e45ad751e33357f17d60f5c
  alice.epub:
    url: https://raw.githubusercontent.com/Xiang-le/Word-embeddings-assignment1/bbfb85ba0c46fc5c0fd37d5374313102e13ee423/pg11.epub
    sha256: 4aff8e93d946cab99b6c444eed249d0935a897f78bca83f05601239518ef89f9
  alice.html:
    url: https://raw.githubusercontent.com/GITenberg/Alice-s-Adventures-in-Wonderland_11/7f18748e114b994d5d9454d5793581bc0b9cf9d7/11-h/11-h.htm
    sha256: add88cae32d91e7c863af814a3f31a6daa740650a826663bd54957d71013177f
questions:
- id: frankenstein.txt/1
  document: frankenstein.txt
  kind: count
  question: 'Beaufort - # of matching lines'
  answer: 7
  working:
  - 7834
- id: frankenstein.txt/2
  document: frankenstein.txt
  kind: count
  question: Doing a seminar talk on the sublime tomorrow. Can you check how much Mont Blanc actually gets named? An exact figure would be great.
  answer: 8
  working:
  - 7834
- id: frankenstein.txt/3
  document: frankenstein.txt
  kind: count
  question: Treating Wretch and wretch as the same, how many matches would a search for "wretch" get?
  answer: 64
  working:
  - 7834
- id: frankenstein.txt/4
  document: frankenstein.txt
  kind: count
  question: ctrl-F for "ice" keeps giving me voice and justice. How often is it really just the word ice?
  answer: 43
  working:
  - 7834
- id: frankenstein.txt/5
  document: frankenstein.txt
  kind: count
  question: 'ch. 7 only: William, how many mentions'
  answer: 13
  working:
  - 7834
- id: frankenstein.txt/6
  document: frankenstein.txt
  kind: count
  question: My son swears Dracula is in this. How many times, if any?
  answer: 0
  working:
  - 7834
- id: frankenstein.txt/7
  document: frankenstein.txt
  kind: count
  question: From line 5000 onwards, England is written how often?
  answer: 9
  working:
  - 7834
- id: frankenstein.txt/8
  document: frankenstein.txt
  kind: place
  question: what line do i jump to for the first Krempe
  answer: line 1203
- id: frankenstein.txt/9
  document: frankenstein.txt
  kind: place
  question: I forget when Waldman enters the story. Chapter of his first mention?
  answer: chapter 3
- id: frankenstein.txt/10
  document: frankenstein.txt
  kind: place
  question: My notes cite line 2501 but I never copied it down. What's there?
  answer: if anything had been heard concerning him.  When shown the body, she
- id: frankenstein.txt/11
  document: frankenstein.txt
  kind: size
  question: A narrator charges by the word, so how many is the entire file?
  answer: 78097
- id: frankenstein.txt/12
  document: frankenstein.txt
  kind: chapters
  question: If I read one numbered chapter a day and skip the letters, how many chapters is that?
  answer: 24
- id: frankenstein.txt/13
  document: frankenstein.txt
  kind: chapters
  question: Break Kirwin down by chapter and tell me just the chapter where it peaks.
  answer: chapter 21
- id: frankenstein.txt/14
  document: frankenstein.txt
  kind: frequency
  question: Shelley writes "M." before some surnames. Which surname gets it most?
  answer: Waldman
  rivals:
  - Krempe
  - Clerval
  - Frankenstein
  - Moritz
  - Duvillard
- id: frankenstein.txt/15
  document: frankenstein.txt
  kind: arithmetic
  question: William must be named more than Ernest. How big is the gap?
  answer: 12
  working:
  - 25
  - 13
- id: frankenstein.txt/16
  document: frankenstein.txt
  kind: multi-part
  question: 'For my footnote: (a) total mentions of Switzerland, (b) first line with Edinburgh'
  answer:
    Switzerland: 10
    Edinburgh: line 5198
- id: frankenstein.txt/17
  document: frankenstein.txt
  kind: follow-up
  question: thanks, Ireland too please
  answer: 4
  earlier:
  - Scotland gets how many mentions?
- id: frankenstein.txt/18
  document: frankenstein.txt
  kind: meaning
  question: remind me who gets executed for William's murder
  answer: Justine
- id: frankenstein.txt/19
  document: frankenstein.txt
  kind: unanswerable
  question: Copy out the opening sentence of Letter 9 for me.
  answer: null
- id: frankenstein.txt/20
  document: frankenstein.txt
  kind: unanswerable
  question: how many libraries hold a first edition of this
  answer: null
- id: war-and-peace.txt/1
  document: war-and-peace.txt
  kind: count
  question: Finally finished it!! Felt like Princess Mary was on every page. What's the real number of times "Princess Mary" is printed?
  answer: 512
  working:
  - 66055
- id: war-and-peace.txt/2
  document: war-and-peace.txt
  kind: count
  question: Ile razy w tej powieści pada nazwisko Speránski?
  answer: 79
  working:
  - 66055
- id: war-and-peace.txt/3
  document: war-and-peace.txt
  kind: count
  question: 'Sónya sharing a line with Nicholas: on how many lines does that happen?'
  answer: 32
  working:
  - 66055
- id: war-and-peace.txt/4
  document: war-and-peace.txt
  kind: count
  question: Anatole mentions, but I just need the figure for Book Eight
  answer: 128
  working:
  - 66055
- id: war-and-peace.txt/5
  document: war-and-peace.txt
  kind: place
  question: Skip the first Tilsit, I want the second one. Line number?
  answer: line 22704
- id: war-and-peace.txt/6
  document: war-and-peace.txt
  kind: place
  question: after what line is Davout never mentiond again
  answer: line 57928
- id: war-and-peace.txt/7
  document: war-and-peace.txt
  kind: place
  question: Подскажите номер строки, где впервые упоминается Bald Hills.
  answer: line 5436
- id: war-and-peace.txt/8
  document: war-and-peace.txt
  kind: size
  question: This thing freezes my editor. Just how many lines is it?
  answer: 66055
- id: war-and-peace.txt/9
  document: war-and-peace.txt
  kind: chapters
  question: We're only assigned Book Three. That's how many chapters?
  answer: 19
- id: war-and-peace.txt/10
  document: war-and-peace.txt
  kind: chapters
  question: I want to reread the Pétya bits. Which book is heaviest on his name?
  answer: book 14
- id: war-and-peace.txt/11
  document: war-and-peace.txt
  kind: frequency
  question: If I made a flashcard for every word in this file, no duplicates, how many cards?
  answer: 18252
- id: war-and-peace.txt/12
  document: war-and-peace.txt
  kind: arithmetic
  question: For each mention of Vienna, how many of Smolénsk are there? Two decimals is fine.
  answer: 2.102041
  working:
  - 103
  - 49
  - 1
- id: war-and-peace.txt/13
  document: war-and-peace.txt
  kind: multi-part
  question: 'mention totals needed for a chart: Murat, Túshin, Bilíbin'
  answer:
    Murat: 52
    Túshin: 75
    Bilíbin: 68
- id: war-and-peace.txt/14
  document: war-and-peace.txt
  kind: follow-up
  question: sorry, I meant lines that have her name
  answer: 162
  earlier:
  - Hélène is named how often?
- id: war-and-peace.txt/15
  document: war-and-peace.txt
  kind: unanswerable
  question: What's this translation's current rating on Goodreads?
  answer: null
- id: alice.txt/1
  document: alice.txt
  kind: count
  question: På hur många rader står namnet Bill?
  answer: 14
  working:
  - 3736
- id: alice.txt/2
  document: alice.txt
  kind: count
  question: We're doing contractions in class. "won't" is in the book how many times?
  answer: 24
  working:
  - 3736
- id: alice.txt/3
  document: alice.txt
  kind: count
  question: Find lines with Majesty, throw out any that also say Hatter. How many are left?
  answer: 11
  working:
  - 3736
- id: alice.txt/4
  document: alice.txt
  kind: place
  question: Dime el número de la primera línea que diga "Off with".
  answer: line 1743
- id: alice.txt/5
  document: alice.txt
  kind: place
  question: Up to which chapter does the Lory still get named?
  answer: chapter 3
- id: alice.txt/6
  document: alice.txt
  kind: place
  question: paste l. 1001 here
  answer: you ought to tell me who YOU are, first.’
- id: alice.txt/7
  document: alice.txt
  kind: size
  question: Reading chapter 9 aloud tonight, how many words am I in for?
  answer:
  - 2272
  - 2266
- id: alice.txt/8
  document: alice.txt
  kind: chapters
  question: この本は全部で何章ありますか？
  answer: 12
- id: alice.txt/9
  document: alice.txt
  kind: chapters
  question: Quel chapitre compte le plus de mots ?
  answer: chapter 4
- id: alice.txt/10
  document: alice.txt
  kind: arithmetic
  question: Mock Turtle and March Hare mentions combined, one number please
  answer: 87
  working:
  - 56
  - 31
- id: alice.txt/11
  document: alice.txt
  kind: multi-part
  question: When's Mabel first brought up (line no.)? Oh and how often is the Eaglet named?
  answer:
    Mabel: line 314
    Eaglet: 3
- id: alice.txt/12
  document: alice.txt
  kind: follow-up
  question: how many of those fall in chapter 5
  answer: 4
  earlier:
  - Got a total for mushroom?
- id: alice.txt/13
  document: alice.txt
  kind: follow-up
  question: Where's the final one?
  answer: line 3266
  earlier:
  - Take me to the line where Knave is first used.
- id: alice.txt/14
  document: alice.txt
  kind: frequency
  question: With repeats removed, how many words does a child need to know for chapter 3?
  answer:
  - 555
  - 557
- id: alice.txt/15
  document: alice.txt
  kind: meaning
  question: The Duchess's baby turns into some animal, doesn't it? Which?
  answer: pig
- id: alice.txt/16
  document: alice.txt
  kind: unanswerable
  question: which line does chapter 14 start on
  answer: null
- id: xiyouji-chinese.txt/1
  document: xiyouji-chinese.txt
  kind: count
  question: 幫我數一下金箍棒被提到幾次，謝謝
  answer: 126
  working:
  - 27121
- id: xiyouji-chinese.txt/2
  document: xiyouji-chinese.txt
  kind: place
  question: 請問火焰山最早是在第幾行提到的？
  answer: line 15727
- id: xiyouji-chinese.txt/3
  document: xiyouji-chinese.txt
  kind: size
  question: Sending this to a typesetter, just need the line total for an invoice.
  answer: 27121
- id: xiyouji-chinese.txt/4
  document: xiyouji-chinese.txt
  kind: chapters
  question: 西遊記總共分成幾回？
  answer: 100
- id: xiyouji-chinese.txt/5
  document: xiyouji-chinese.txt
  kind: unanswerable
  question: 這個電子檔到目前為止被下載過幾次？
  answer: null
- id: postgres-vacuum.log.gz/1
  document: postgres-vacuum.log.gz
  kind: count
  question: 'quick one, "index scans: 1" is logged on how many lines?'
  answer: 502
  working:
  - 32405
- id: postgres-vacuum.log.gz/2
  document: postgres-vacuum.log.gz
  kind: count
  question: 'Chasing bloat on lst_shop_numbers. Of the LOG: lines, how many name it?'
  answer: 58
  working:
  - 32405
- id: postgres-vacuum.log.gz/3
  document: postgres-vacuum.log.gz
  kind: place
  question: need to open this in vim at the last tab_destinations hit, what line
  answer: line 31280
- id: postgres-vacuum.log.gz/4
  document: postgres-vacuum.log.gz
  kind: size
  question: Our ingest bills per line. What would this whole file count as?
  answer: 32405
- id: postgres-vacuum.log.gz/5
  document: postgres-vacuum.log.gz
  kind: frequency
  question: Tables are written testdb.SCHEMA.table. Which schema dominates?
  answer: replication
  rivals:
  - monitoring
  - sales
  - branches
  - pg_toast
  - pg_catalog
- id: postgres-vacuum.log.gz/6
  document: postgres-vacuum.log.gz
  kind: frequency
  question: how many separate schemas show up here (the part right after testdb.)
  answer: 7
- id: postgres-vacuum.log.gz/7
  document: postgres-vacuum.log.gz
  kind: frequency
  question: Among the "automatic analyze of table" entries only, which table is the top offender? Full name please.
  answer: testdb.replication.tab_queue_tmp
  rivals:
  - testdb.monitoring.tab_replication_clock
  - testdb.sales.tab_shop_stats
  - testdb.branches.tab_risclimits
  - testdb.sales.tab_shops_stat_queue
  - testdb.sales.lst_shop_numbers
- id: postgres-vacuum.log.gz/8
  document: postgres-vacuum.log.gz
  kind: frequency
  question: One "elapsed:" value repeats constantly. How many entries have that commonest value?
  answer: 3229
- id: postgres-vacuum.log.gz/9
  document: postgres-vacuum.log.gz
  kind: arithmetic
  question: '"index scans: 0" seems far commoner than "index scans: 1". By how many?'
  answer: 1090
  working:
  - 1592
  - 502
- id: postgres-vacuum.log.gz/10
  document: postgres-vacuum.log.gz
  kind: follow-up
  question: pg_catalog?
  answer: 6
  earlier:
  - lines mentioning tab_odds_history, total?
- id: postgres-vacuum.log.gz/11
  document: postgres-vacuum.log.gz
  kind: unanswerable
  question: How much RAM is installed in the machine this came from?
  answer: null
- id: nebraska-1033.xlsx/1
  document: nebraska-1033.xlsx
  kind: size
  question: Just got this from a records request. How many entries are in it?
  answer: 1036
- id: nebraska-1033.xlsx/2
  document: nebraska-1033.xlsx
  kind: table
  question: What's everything filed under WEAPONS worth, going by total_cost?
  answer: 96717.93
  working:
  - 1036
- id: nebraska-1033.xlsx/3
  document: nebraska-1033.xlsx
  kind: table
  question: Rank federal_supply_category_name by summed quantity. What comes out on top?
  answer: CLOTHING/INDIVIDUAL EQPT, INSIGNIA
  rivals:
  - COMM/DETECT/COHERENT RADIATION
  - WEAPONS
  - FIRE/RESCUE/SAFETY; ENVIRO PROTECT
  - FIRE CONTROL EQPT.
  - HOUSEHOLD/COMMERC FURNISH/APPLIANCE
  working:
  - 1036
- id: nebraska-1033.xlsx/4
  document: nebraska-1033.xlsx
  kind: table
  question: how many entires went to Dakota county
  answer: 42
  working:
  - 1036
- id: nebraska-1033.xlsx/5
  document: nebraska-1033.xlsx
  kind: table
  question: biggest quantity on any single row
  answer: 200
  working:
  - 1036
- id: nebraska-1033.xlsx/6
  document: nebraska-1033.xlsx
  kind: table
  question: If I dedupe the nsn column, how many remain?
  answer: 84
  working:
  - 1036
- id: nebraska-1033.xlsx/7
  document: nebraska-1033.xlsx
  kind: table
  question: Wie hoch ist acquisition_cost im Schnitt bei den Einträgen für CASS?
  answer: 437.540541
  working:
  - 1036
- id: nebraska-1033.xlsx/8
  document: nebraska-1033.xlsx
  kind: table
  question: DOUGLAS obviously has the most rows. Who's second?
  answer: DAKOTA
  rivals:
  - CASS
  - HALL
  - LANCASTER
  - DAWSON
  - BURT
  working:
  - 1036
- id: nebraska-1033.xlsx/9
  document: nebraska-1033.xlsx
  kind: multi-part
  question: 'For my story: what does total_cost come to in HALL, and what in MADISON?'
  answer:
    HALL: 12970.79
    MADISON: 4988
- id: nebraska-1033.xlsx/10
  document: nebraska-1033.xlsx
  kind: follow-up
  question: Leave out DOUGLAS county.
  answer: 207
  earlier:
  - How many entries have MILLIMETER in the item name?
- id: nebraska-1033.xlsx/11
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: How many of the rifles have since been fired on duty?
  answer: null
- id: nebraska-1033.xlsx/12
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: total maintenance_cost for HALL
  answer: null
- id: banking77-test.csv/1
  document: banking77-test.csv
  kind: size
  question: About to run my classifier on this. What's n, the number of samples?
  answer: 3080
- id: banking77-test.csv/2
  document: banking77-test.csv
  kind: table
  question: How many of the intent labels have transfer somewhere in their name? Each label once.
  answer: 10
  working:
  - 3080
- id: banking77-test.csv/3
  document: banking77-test.csv
  kind: table
  question: class size of pin_blocked?
  answer: 40
  working:
  - 3080
- id: banking77-test.csv/4
  document: banking77-test.csv
  kind: table
  question: Em quantos registros o campo text passa de 200 caracteres?
  answer: 31
  working:
  - 3080
- id: banking77-test.csv/5
  document: banking77-test.csv
  kind: table
  question: Picking a max length. What do the texts average, in characters?
  answer: 54.232468
  working:
  - 3080
- id: banking77-test.csv/6
  document: banking77-test.csv
  kind: arithmetic
  question: If I always predicted age_limit, what % of the samples would I get right?
  answer: 1.298701
  working:
  - 40
  - 3080
  - 100
- id: banking77-test.csv/7
  document: banking77-test.csv
  kind: unanswerable
  question: How long did support take to reply to these, typically?
  answer: null
- id: imdb-sentiment.txt/1
  document: imdb-sentiment.txt
  kind: count
  question: The digit after the tab is the label, 0 = negative. So how many negatives?
  answer: 500
  working:
  - 1000
- id: imdb-sentiment.txt/2
  document: imdb-sentiment.txt
  kind: count
  question: One review per line. How many open with "This" (capital T)?
  answer: 72
  working:
  - 1000
- id: imdb-sentiment.txt/3
  document: imdb-sentiment.txt
  kind: arithmetic
  question: As a % of the file's lines, how common are ones that say "terrible"?
  answer: 1.2
  working:
  - 12
  - 1000
  - 100
- id: imdb-sentiment.txt/4
  document: imdb-sentiment.txt
  kind: multi-part
  question: 'Checking complaints: on how many lines is "script", and on how many "plot"?'
  answer:
    script: 24
    plot: 27
- id: federal-register-columns.pdf/1
  document: federal-register-columns.pdf
  kind: size
  question: Before I hit print, how many pages will come out?
  answer: 15
- id: federal-register-columns.pdf/2
  document: federal-register-columns.pdf
  kind: place
  question: What do I type in my PDF viewer's page box to get to Costs of Compliance?
  answer: page 5
- id: federal-register-columns.pdf/3
  document: federal-register-columns.pdf
  kind: count
  question: How often does the FAA bring up Lion Air by name here?
  answer: 9
  working:
  - 1625
- id: federal-register-columns.pdf/4
  document: federal-register-columns.pdf
  kind: place
  question: Jakarta is on which page of the file (1, 2, 3...)?
  answer: page 2
- id: federal-register-columns.pdf/5
  document: federal-register-columns.pdf
  kind: meaning
  question: Who's the person to get in touch with for more information?
  answer: Ian Won
- id: federal-register-columns.pdf/6
  document: federal-register-columns.pdf
  kind: unanswerable
  question: sumarize the table on p. 27 of the pdf
  answer: null
- id: alice.epub/1
  document: alice.epub
  kind: count
  question: Quante volte viene nominato Knave in questo libro?
  answer: 9
  working:
  - 4432
- id: alice.epub/2
  document: alice.epub
  kind: arithmetic
  question: Take the Tortoise mentions away from the Lory mentions. What do you get?
  answer: 4
  working:
  - 7
  - 3
- id: alice.html/1
  document: alice.html
  kind: count
  question: saved this from my browser, how many times does it say Mabel
  answer: 4
  working:
  - 4662
- id: alice.html/2
  document: alice.html
  kind: meaning
  question: what's the Caterpillar smoking when she meets him
  answer: hookah
