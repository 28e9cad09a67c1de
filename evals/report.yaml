# Written by evals/make_suites.py from evals/questions/report.py: edit that file.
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
  question: How many times is Clerval mentioned?
  answer: 59
  working:
  - 7834
- id: frankenstein.txt/2
  document: frankenstein.txt
  kind: count
  question: How many lines contain the name Felix?
  answer: 50
  working:
  - 7834
- id: frankenstein.txt/3
  document: frankenstein.txt
  kind: count
  question: Count the occurrences of "misery", ignoring case.
  answer: 54
  working:
  - 7834
- id: frankenstein.txt/4
  document: frankenstein.txt
  kind: count
  question: How often does "fiend" appear as a whole word?
  answer: 33
  working:
  - 7834
- id: frankenstein.txt/5
  document: frankenstein.txt
  kind: count
  question: How many times does Justine appear in chapter 8?
  answer: 21
  working:
  - 7834
- id: frankenstein.txt/6
  document: frankenstein.txt
  kind: count
  question: how many times is Igor mentioned in the book
  answer: 0
  working:
  - 7834
- id: frankenstein.txt/7
  document: frankenstein.txt
  kind: count
  question: How many times does Geneva occur in the first 2000 lines?
  answer: 10
  working:
  - 7834
- id: frankenstein.txt/8
  document: frankenstein.txt
  kind: place
  question: What line is Ingolstadt first mentioned on?
  answer: line 1096
- id: frankenstein.txt/9
  document: frankenstein.txt
  kind: place
  question: In which chapter does the name Safie first appear?
  answer: chapter 13
- id: frankenstein.txt/10
  document: frankenstein.txt
  kind: place
  question: Print line 3200.
  answer: and smelt at the same time; and it was, indeed, a long time before I
- id: frankenstein.txt/11
  document: frankenstein.txt
  kind: size
  question: How many lines are in this file?
  answer: 7834
- id: frankenstein.txt/12
  document: frankenstein.txt
  kind: chapters
  question: Which chapter has the most words?
  answer: chapter 24
- id: frankenstein.txt/13
  document: frankenstein.txt
  kind: chapters
  question: which chapter mentions Felix most often
  answer: chapter 14
- id: frankenstein.txt/14
  document: frankenstein.txt
  kind: frequency
  question: How many unique words are in the text?
  answer: 7370
- id: frankenstein.txt/15
  document: frankenstein.txt
  kind: arithmetic
  question: How many more mentions does Elizabeth have than Agatha?
  answer: 70
  working:
  - 92
  - 22
- id: frankenstein.txt/16
  document: frankenstein.txt
  kind: multi-part
  question: How many times does Walton appear, and what's the first line that mentions Agrippa?
  answer:
    Walton: 8
    Agrippa: line 974
- id: frankenstein.txt/17
  document: frankenstein.txt
  kind: follow-up
  question: What about London?
  answer: 8
  earlier:
  - How often is Paris mentioned?
- id: frankenstein.txt/18
  document: frankenstein.txt
  kind: meaning
  question: At which university does Victor study?
  answer: Ingolstadt
- id: frankenstein.txt/19
  document: frankenstein.txt
  kind: unanswerable
  question: How many words are in chapter 30?
  answer: null
- id: frankenstein.txt/20
  document: frankenstein.txt
  kind: unanswerable
  question: How much was Mary Shelley paid for this novel?
  answer: null
- id: war-and-peace.txt/1
  document: war-and-peace.txt
  kind: count
  question: Hey, I'm putting together some notes for my book club. Could you tell me how many times "Prince Andrew" appears?
  answer: 1072
  working:
  - 66055
- id: war-and-peace.txt/2
  document: war-and-peace.txt
  kind: count
  question: Сколько раз в тексте встречается Kutúzov?
  answer: 529
  working:
  - 66055
- id: war-and-peace.txt/3
  document: war-and-peace.txt
  kind: count
  question: How many lines mention both Pierre and Natásha?
  answer: 44
  working:
  - 66055
- id: war-and-peace.txt/4
  document: war-and-peace.txt
  kind: count
  question: How often is Napoleon mentioned in Book Ten?
  answer: 191
  working:
  - 66055
- id: war-and-peace.txt/5
  document: war-and-peace.txt
  kind: place
  question: Give me the line number of the second occurrence of Austerlitz.
  answer: line 14573
- id: war-and-peace.txt/6
  document: war-and-peace.txt
  kind: place
  question: whats the last line that mentons Dólokhov
  answer: line 57799
- id: war-and-peace.txt/7
  document: war-and-peace.txt
  kind: place
  question: ¿En qué línea aparece Karatáev por primera vez?
  answer: line 52660
- id: war-and-peace.txt/8
  document: war-and-peace.txt
  kind: size
  question: What's the total word count of this file?
  answer: 566309
- id: war-and-peace.txt/9
  document: war-and-peace.txt
  kind: chapters
  question: How many chapters are in Book Two?
  answer: 21
- id: war-and-peace.txt/10
  document: war-and-peace.txt
  kind: chapters
  question: Which book has the most mentions of Bagratión?
  answer: book 2
- id: war-and-peace.txt/11
  document: war-and-peace.txt
  kind: frequency
  question: What is the most frequently used word?
  answer: the
  rivals:
  - and
  - to
  - of
  - a
  - he
- id: war-and-peace.txt/12
  document: war-and-peace.txt
  kind: arithmetic
  question: What's the ratio of mentions of Moscow to mentions of Petersburg?
  answer: 2.938776
  working:
  - 720
  - 245
  - 1
- id: war-and-peace.txt/13
  document: war-and-peace.txt
  kind: multi-part
  question: How many times do Denísov, Borís and Rostopchín each appear?
  answer:
    Denísov: 432
    Borís: 294
    Rostopchín: 126
- id: war-and-peace.txt/14
  document: war-and-peace.txt
  kind: follow-up
  question: and on how many lines?
  answer: 135
  earlier:
  - How many times does Alpátych come up?
- id: war-and-peace.txt/15
  document: war-and-peace.txt
  kind: unanswerable
  question: How many copies of War and Peace have been sold worldwide?
  answer: null
- id: alice.txt/1
  document: alice.txt
  kind: count
  question: Wie viele Zeilen enthalten Gryphon?
  answer: 55
  working:
  - 3736
- id: alice.txt/2
  document: alice.txt
  kind: count
  question: '"said Alice" count'
  answer: 115
  working:
  - 3736
- id: alice.txt/3
  document: alice.txt
  kind: count
  question: How many lines mention the Queen but not the King?
  answer: 69
  working:
  - 3736
- id: alice.txt/4
  document: alice.txt
  kind: place
  question: Where does "Curiouser and curiouser" appear? I need the line number.
  answer: line 255
- id: alice.txt/5
  document: alice.txt
  kind: place
  question: What is the last chapter in which the Dodo is mentioned?
  answer: chapter 3
- id: alice.txt/6
  document: alice.txt
  kind: place
  question: what's on line 803?
  answer: from which she concluded that it was just possible it had fallen into a
- id: alice.txt/7
  document: alice.txt
  kind: size
  question: How many words are there in chapter 4?
  answer:
  - 2615
  - 2606
- id: alice.txt/8
  document: alice.txt
  kind: chapters
  question: How many chapters does this book have?
  answer: 12
- id: alice.txt/9
  document: alice.txt
  kind: chapters
  question: Quel est le chapitre le plus court, en nombre de mots ?
  answer: chapter 3
- id: alice.txt/10
  document: alice.txt
  kind: arithmetic
  question: How many times are the Duchess and the Dormouse mentioned in total?
  answer: 82
  working:
  - 42
  - 40
- id: alice.txt/11
  document: alice.txt
  kind: multi-part
  question: Count the mentions of Dinah and tell me which line Cheshire first appears on.
  answer:
    Dinah: 14
    Cheshire: line 1348
- id: alice.txt/12
  document: alice.txt
  kind: follow-up
  question: Only in chapter 7?
  answer: 33
  earlier:
  - How many times is the Hatter mentioned?
- id: alice.txt/13
  document: alice.txt
  kind: follow-up
  question: And the last mention?
  answer: line 1230
  earlier:
  - Which line first mentions the Pigeon?
- id: alice.txt/14
  document: alice.txt
  kind: frequency
  question: How many distinct words does chapter 6 have?
  answer:
  - 673
  - 675
- id: alice.txt/15
  document: alice.txt
  kind: meaning
  question: What is Alice's cat called?
  answer: Dinah
- id: alice.txt/16
  document: alice.txt
  kind: unanswerable
  question: Summarize chapter 15.
  answer: null
- id: xiyouji-chinese.txt/1
  document: xiyouji-chinese.txt
  kind: count
  question: 「八戒」在書中出現了多少次？
  answer: 1810
  working:
  - 27121
- id: xiyouji-chinese.txt/2
  document: xiyouji-chinese.txt
  kind: place
  question: On what line does 芭蕉扇 first occur?
  answer: line 8906
- id: xiyouji-chinese.txt/3
  document: xiyouji-chinese.txt
  kind: size
  question: 這個檔案有多少行？
  answer: 27121
- id: xiyouji-chinese.txt/4
  document: xiyouji-chinese.txt
  kind: chapters
  question: Which chapter mentions 人參果 the most?
  answer: chapter 24
- id: xiyouji-chinese.txt/5
  document: xiyouji-chinese.txt
  kind: unanswerable
  question: 這本書去年賣了多少本？
  answer: null
- id: postgres-vacuum.log.gz/1
  document: postgres-vacuum.log.gz
  kind: count
  question: How many lines contain "automatic analyze"?
  answer: 1450
  working:
  - 32405
- id: postgres-vacuum.log.gz/2
  document: postgres-vacuum.log.gz
  kind: count
  question: count lines with both "automatic vacuum" and tab_risclimits
  answer: 150
  working:
  - 32405
- id: postgres-vacuum.log.gz/3
  document: postgres-vacuum.log.gz
  kind: place
  question: line number of the first pg_statistic entry
  answer: line 4007
- id: postgres-vacuum.log.gz/4
  document: postgres-vacuum.log.gz
  kind: size
  question: how many lines in this log
  answer: 32405
- id: postgres-vacuum.log.gz/5
  document: postgres-vacuum.log.gz
  kind: frequency
  question: Which table appears most often after "automatic vacuum of table"?
  answer: testdb.replication.tab_queue_tmp
  rivals:
  - testdb.monitoring.tab_replication_clock
  - testdb.branches.tab_risclimits
  - testdb.sales.tab_shop_stats
  - testdb.sales.tab_shops_stat_queue
  - testdb.sales.lst_shop_numbers
- id: postgres-vacuum.log.gz/6
  document: postgres-vacuum.log.gz
  kind: frequency
  question: How many different tables were vacuumed?
  answer: 21
- id: postgres-vacuum.log.gz/7
  document: postgres-vacuum.log.gz
  kind: frequency
  question: How many unique process IDs (the number in brackets after CEST) are there?
  answer: 1040
- id: postgres-vacuum.log.gz/8
  document: postgres-vacuum.log.gz
  kind: frequency
  question: What is the most common word right after "automatic"?
  answer: vacuum
  rivals:
  - analyze
- id: postgres-vacuum.log.gz/9
  document: postgres-vacuum.log.gz
  kind: arithmetic
  question: How many more lines mention tab_replication_clock than tab_shop_stats?
  answer: 944
  working:
  - 1127
  - 183
- id: postgres-vacuum.log.gz/10
  document: postgres-vacuum.log.gz
  kind: follow-up
  question: now do "buffer usage"
  answer: 3544
  earlier:
  - How many lines have "WAL usage"?
- id: postgres-vacuum.log.gz/11
  document: postgres-vacuum.log.gz
  kind: unanswerable
  question: Which cloud provider is this database hosted on?
  answer: null
- id: nebraska-1033.xlsx/1
  document: nebraska-1033.xlsx
  kind: size
  question: How many rows of data does this spreadsheet have?
  answer: 1036
- id: nebraska-1033.xlsx/2
  document: nebraska-1033.xlsx
  kind: table
  question: What is the total quantity for LANCASTER county?
  answer: 18
  working:
  - 1036
- id: nebraska-1033.xlsx/3
  document: nebraska-1033.xlsx
  kind: table
  question: Which item_name appears most often?
  answer: IMAGE INTENSIFIER,NIGHT VISION
  rivals:
  - RIFLE,5.56 MILLIMETER
  - NIGHT VISION GOGGLE
  - RIFLE,7.62 MILLIMETER
  - OPTICAL SIGHTING AND RANGING EQUIPMENT
  - ILLUMINATOR,INFRARED
  working:
  - 1036
- id: nebraska-1033.xlsx/4
  document: nebraska-1033.xlsx
  kind: table
  question: how many rows have a quantitiy greater than 10
  answer: 41
  working:
  - 1036
- id: nebraska-1033.xlsx/5
  document: nebraska-1033.xlsx
  kind: table
  question: max acquisition_cost
  answer: 412000
  working:
  - 1036
- id: nebraska-1033.xlsx/6
  document: nebraska-1033.xlsx
  kind: table
  question: How many different counties are there?
  answer: 35
  working:
  - 1036
- id: nebraska-1033.xlsx/7
  document: nebraska-1033.xlsx
  kind: table
  question: ¿Cuál es el promedio de total_cost en el condado de DAWSON?
  answer: 138.0
  working:
  - 1036
- id: nebraska-1033.xlsx/8
  document: nebraska-1033.xlsx
  kind: table
  question: Which county has the highest total cost overall?
  answer: DOUGLAS
  rivals:
  - LANCASTER
  - DAKOTA
  - SARPY
  - KIMBALL
  - CASS
  working:
  - 1036
- id: nebraska-1033.xlsx/9
  document: nebraska-1033.xlsx
  kind: multi-part
  question: How many rows are there for BURT, and how many for SARPY?
  answer:
    BURT: 11
    SARPY: 7
- id: nebraska-1033.xlsx/10
  document: nebraska-1033.xlsx
  kind: follow-up
  question: Just for Buffalo county?
  answer: 3992
  earlier:
  - What's the sum of total_cost?
- id: nebraska-1033.xlsx/11
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: What is the population of Holt county?
  answer: null
- id: nebraska-1033.xlsx/12
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: Which officer signed for the most items?
  answer: null
- id: banking77-test.csv/1
  document: banking77-test.csv
  kind: size
  question: number of records in this csv?
  answer: 3080
- id: banking77-test.csv/2
  document: banking77-test.csv
  kind: table
  question: How many unique categories are there?
  answer: 77
  working:
  - 3080
- id: banking77-test.csv/3
  document: banking77-test.csv
  kind: table
  question: How many rows have the category request_refund?
  answer: 40
  working:
  - 3080
- id: banking77-test.csv/4
  document: banking77-test.csv
  kind: table
  question: Hoeveel rijen hebben een category die begint met top_up?
  answer: 240
  working:
  - 3080
- id: banking77-test.csv/5
  document: banking77-test.csv
  kind: table
  question: How long is the longest text, in characters?
  answer: 368
  working:
  - 3080
- id: banking77-test.csv/6
  document: banking77-test.csv
  kind: arithmetic
  question: What percentage of rows have a question mark in the text column?
  answer: 64.123377
  working:
  - 1975
  - 3080
  - 100
- id: banking77-test.csv/7
  document: banking77-test.csv
  kind: unanswerable
  question: What's the average age of the customers?
  answer: null
- id: imdb-sentiment.txt/1
  document: imdb-sentiment.txt
  kind: count
  question: How many lines end with 1?
  answer: 500
  working:
  - 1000
- id: imdb-sentiment.txt/2
  document: imdb-sentiment.txt
  kind: count
  question: I'm looking at how people talk about performances in these reviews. How many lines contain "acting", in upper or lower case? Thanks!
  answer: 45
  working:
  - 1000
- id: imdb-sentiment.txt/3
  document: imdb-sentiment.txt
  kind: arithmetic
  question: What percent of lines contain "movie"?
  answer: 19.0
  working:
  - 190
  - 1000
  - 100
- id: imdb-sentiment.txt/4
  document: imdb-sentiment.txt
  kind: multi-part
  question: How many times does "awful" appear? And "excellent"?
  answer:
    awful: 12
    excellent: 14
- id: federal-register-columns.pdf/1
  document: federal-register-columns.pdf
  kind: size
  question: page count
  answer: 15
- id: federal-register-columns.pdf/2
  document: federal-register-columns.pdf
  kind: place
  question: Which page of the PDF first mentions Ethiopian Airlines?
  answer: page 2
- id: federal-register-columns.pdf/3
  document: federal-register-columns.pdf
  kind: count
  question: How many times does MCAS appear in this document?
  answer: 26
  working:
  - 1625
- id: federal-register-columns.pdf/4
  document: federal-register-columns.pdf
  kind: place
  question: Find the PDF page with "Regulatory Findings".
  answer: page 6
- id: federal-register-columns.pdf/5
  document: federal-register-columns.pdf
  kind: meaning
  question: What is the deadline for comments?
  answer:
  - September 21
  - 21 September
- id: federal-register-columns.pdf/6
  document: federal-register-columns.pdf
  kind: unanswerable
  question: What was Boeing's share price on the day this was published?
  answer: null
- id: alice.epub/1
  document: alice.epub
  kind: count
  question: Quantas vezes aparece Dodo no livro?
  answer: 13
  working:
  - 4432
- id: alice.epub/2
  document: alice.epub
  kind: arithmetic
  question: How many more times is the Gryphon mentioned than the Footman?
  answer: 44
  working:
  - 55
  - 11
- id: alice.html/1
  document: alice.html
  kind: count
  question: how many tiems does Dinah appear on this page
  answer: 14
  working:
  - 4662
- id: alice.html/2
  document: alice.html
  kind: meaning
  question: Which birds are used as mallets in the croquet game?
  answer:
  - flamingoes
  - flamingos
  - flamingo
