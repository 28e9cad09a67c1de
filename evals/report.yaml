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
  question: Tell me the number of lines in which Clerval is named.
  answer: 58
  working:
  - 7834
- id: frankenstein.txt/2
  document: frankenstein.txt
  kind: count
  question: occurrences of 'my father' pls
  answer: 68
  working:
  - 7834
- id: frankenstein.txt/3
  document: frankenstein.txt
  kind: count
  question: Regardless of capitalisation, what's the tally for "heaven"?
  answer: 42
  working:
  - 7834
- id: frankenstein.txt/4
  document: frankenstein.txt
  kind: count
  question: I want fiend on its own, as a complete word (so no fiendish). How many hits?
  answer: 33
  working:
  - 7834
- id: frankenstein.txt/5
  document: frankenstein.txt
  kind: count
  question: Looking only at Chapter 8, how often do we get Justine?
  answer: 21
  working:
  - 7834
- id: frankenstein.txt/6
  document: frankenstein.txt
  kind: count
  question: Does Igor occur anywhere? Give me a count.
  answer: 0
  working:
  - 7834
- id: frankenstein.txt/7
  document: frankenstein.txt
  kind: place
  question: 'Ingolstadt: earliest line number?'
  answer: line 1096
- id: frankenstein.txt/8
  document: frankenstein.txt
  kind: place
  question: Safie gets introduced by name in what chapter?
  answer: chapter 13
- id: frankenstein.txt/9
  document: frankenstein.txt
  kind: place
  question: Could you print the text at line 720?
  answer: counsellors and syndics, and my father had filled several public
- id: frankenstein.txt/10
  document: frankenstein.txt
  kind: size
  question: Total number of words in this text, please.
  answer: 78097
- id: frankenstein.txt/11
  document: frankenstein.txt
  kind: chapters
  question: Leaving the letters aside, the novel is divided into how many chapters?
  answer: 24
- id: frankenstein.txt/12
  document: frankenstein.txt
  kind: chapters
  question: Felix is named most in which chapter?
  answer: chapter 14
- id: frankenstein.txt/13
  document: frankenstein.txt
  kind: frequency
  question: Which single word gets used more than any other?
  answer: the
  rivals:
  - and
  - i
  - of
  - to
  - my
- id: frankenstein.txt/14
  document: frankenstein.txt
  kind: arithmetic
  question: By how much does the count of Elizabeth exceed that of Justine?
  answer: 37
  working:
  - 92
  - 55
- id: frankenstein.txt/15
  document: frankenstein.txt
  kind: multi-part
  question: I need the number of occurrences of Geneva, plus the line where Walton is last named.
  answer:
    Geneva:
    - 36
    - 37
    Walton: line 7255
- id: frankenstein.txt/16
  document: frankenstein.txt
  kind: follow-up
  question: Do Agatha next.
  answer: 22
  earlier:
  - Count the occurrences of Felix.
- id: frankenstein.txt/17
  document: frankenstein.txt
  kind: count
  question: I only care about lines 1 to 700. Number of times Margaret is in there?
  answer: 7
  working:
  - 7834
- id: frankenstein.txt/18
  document: frankenstein.txt
  kind: count
  question: 'Lines beginning with Chapter: how many have we got?'
  answer: 48
  working:
  - 7834
- id: frankenstein.txt/19
  document: frankenstein.txt
  kind: meaning
  question: At which university does Victor study?
  answer: Ingolstadt
- id: frankenstein.txt/20
  document: frankenstein.txt
  kind: unanswerable
  question: Give me the word count of Chapter 31.
  answer: null
- id: frankenstein.txt/21
  document: frankenstein.txt
  kind: unanswerable
  question: What was Mary Shelley paid for the manuscript?
  answer: null
- id: war-and-peace.txt/1
  document: war-and-peace.txt
  kind: count
  question: My book club has a bet going about this. Exactly how many times does Tolstoy write Prince Andrew?
  answer: 1072
  working:
  - 66055
- id: war-and-peace.txt/2
  document: war-and-peace.txt
  kind: count
  question: Сколько раз в тексте встречается Napoleon?
  answer:
  - 575
  - 585
  working:
  - 66055
- id: war-and-peace.txt/3
  document: war-and-peace.txt
  kind: count
  question: lines where Pierre and Natásha occur together - how many
  answer: 44
  working:
  - 66055
- id: war-and-peace.txt/4
  document: war-and-peace.txt
  kind: count
  question: Within Book Two, what is the number of mentions of Denísov?
  answer: 71
  working:
  - 66055
- id: war-and-peace.txt/5
  document: war-and-peace.txt
  kind: place
  question: Give the line of the 10th mention of Borodinó.
  answer: line 41455
- id: war-and-peace.txt/6
  document: war-and-peace.txt
  kind: place
  question: wich line has the final mention of Austerlitz
  answer: line 61513
- id: war-and-peace.txt/7
  document: war-and-peace.txt
  kind: size
  question: wc -l
  answer: 66055
- id: war-and-peace.txt/8
  document: war-and-peace.txt
  kind: chapters
  question: Across all the books and epilogues, what's the total chapter count?
  answer: 365
- id: war-and-peace.txt/9
  document: war-and-peace.txt
  kind: frequency
  question: Size of the vocabulary, i.e. unique words?
  answer: 18252
- id: war-and-peace.txt/10
  document: war-and-peace.txt
  kind: arithmetic
  question: Divide the number of times Moscow occurs by the number of times Petersburg does.
  answer: 2.938776
  working:
  - 720
  - 245
  - 1
- id: war-and-peace.txt/11
  document: war-and-peace.txt
  kind: multi-part
  question: 'Kutúzov vs Bagratión: how many mentions does each get?'
  answer:
    Kutúzov: 529
    Bagratión: 156
- id: war-and-peace.txt/12
  document: war-and-peace.txt
  kind: follow-up
  question: On how many lines is that?
  answer: 1939
  earlier:
  - What's the number of occurrences of Pierre?
- id: war-and-peace.txt/13
  document: war-and-peace.txt
  kind: place
  question: Anyone called Karatáev? Point me to the line where that starts.
  answer: line 52660
- id: war-and-peace.txt/14
  document: war-and-peace.txt
  kind: chapters
  question: Of the numbered books, which has Dólokhov in it most?
  answer: book 4
- id: war-and-peace.txt/15
  document: war-and-peace.txt
  kind: unanswerable
  question: What share of readers give up before the end?
  answer: null
- id: alice.txt/1
  document: alice.txt
  kind: count
  question: Quantas linhas contêm Hatter?
  answer: 55
  working:
  - 3736
- id: alice.txt/2
  document: alice.txt
  kind: count
  question: Tally up "can't" for me
  answer: 27
  working:
  - 3736
- id: alice.txt/3
  document: alice.txt
  kind: count
  question: Of the lines that have Queen, how many don't have Alice?
  answer: 66
  working:
  - 3736
- id: alice.txt/4
  document: alice.txt
  kind: place
  question: À quelle ligne apparaît Cheshire pour la première fois ?
  answer: line 1348
- id: alice.txt/5
  document: alice.txt
  kind: place
  question: The Duchess is last named in which chapter?
  answer: chapter 12
- id: alice.txt/6
  document: alice.txt
  kind: place
  question: line 43, verbatim
  answer: Alice was beginning to get very tired of sitting by her sister on the
- id: alice.txt/7
  document: alice.txt
  kind: size
  question: Chapter V runs to how many words?
  answer:
  - 2186
  - 2180
- id: alice.txt/8
  document: alice.txt
  kind: chapters
  question: Wie viele Kapitel hat das Buch?
  answer: 12
- id: alice.txt/9
  document: alice.txt
  kind: chapters
  question: Going by words, what's the shortest chapter?
  answer: chapter 3
- id: alice.txt/10
  document: alice.txt
  kind: arithmetic
  question: Add up the occurrences of Gryphon and Dormouse.
  answer: 95
  working:
  - 55
  - 40
- id: alice.txt/11
  document: alice.txt
  kind: multi-part
  question: Quick stats please - number of chapters, number of words.
  answer:
    chapter: 12
    word: 29465
- id: alice.txt/12
  document: alice.txt
  kind: follow-up
  question: Restrict that to chapter XI.
  answer: 8
  earlier:
  - Tell me how often Rabbit is written.
- id: alice.txt/13
  document: alice.txt
  kind: follow-up
  question: ok, Caterpillar?
  answer: line 959
  earlier:
  - Which line has the earliest Dodo?
- id: alice.txt/14
  document: alice.txt
  kind: frequency
  question: Chapter I has a vocabulary of how many unique words?
  answer:
  - 610
  - 611
- id: alice.txt/15
  document: alice.txt
  kind: meaning
  question: What is Alice's cat called?
  answer: Dinah
- id: alice.txt/16
  document: alice.txt
  kind: unanswerable
  question: Tell me how often the Hatter is named in Chapter XV.
  answer: null
- id: xiyouji-chinese.txt/1
  document: xiyouji-chinese.txt
  kind: count
  question: 「八戒」在全文中出現了多少次？
  answer: 1810
  working:
  - 27121
- id: xiyouji-chinese.txt/2
  document: xiyouji-chinese.txt
  kind: place
  question: At what line do we first meet 白骨?
  answer: line 7162
- id: xiyouji-chinese.txt/3
  document: xiyouji-chinese.txt
  kind: size
  question: 這個文件一共有多少行？
  answer: 27121
- id: xiyouji-chinese.txt/4
  document: xiyouji-chinese.txt
  kind: chapters
  question: This is Journey to the West. It has how many chapters?
  answer: 100
- id: xiyouji-chinese.txt/5
  document: xiyouji-chinese.txt
  kind: unanswerable
  question: 這本書去年賣了多少本？
  answer: null
- id: postgres-vacuum.log.gz/1
  document: postgres-vacuum.log.gz
  kind: count
  question: Need a count of log lines with "automatic vacuum".
  answer: 2094
  working:
  - 32405
- id: postgres-vacuum.log.gz/2
  document: postgres-vacuum.log.gz
  kind: count
  question: Number of lines matching "automatic analyze" that also include tab_queue_tmp?
  answer: 825
  working:
  - 32405
- id: postgres-vacuum.log.gz/3
  document: postgres-vacuum.log.gz
  kind: place
  question: Where's the earliest tab_risclimits entry? Line no. is enough
  answer: line 170
- id: postgres-vacuum.log.gz/4
  document: postgres-vacuum.log.gz
  kind: size
  question: Once unzipped, this log comes to how many lines?
  answer: 32405
- id: postgres-vacuum.log.gz/5
  document: postgres-vacuum.log.gz
  kind: frequency
  question: Look at the names that follow "of table". Which one turns up most?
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
  question: Count the unique table names (they follow "of table").
  answer: 29
- id: postgres-vacuum.log.gz/7
  document: postgres-vacuum.log.gz
  kind: frequency
  question: The pid is the number in square brackets after CEST. How many unique ones are there?
  answer: 1040
- id: postgres-vacuum.log.gz/8
  document: postgres-vacuum.log.gz
  kind: frequency
  question: Take the table that is named most often. It's named how many times?
  answer: 1751
- id: postgres-vacuum.log.gz/9
  document: postgres-vacuum.log.gz
  kind: arithmetic
  question: Lines with "automatic vacuum" minus lines with "automatic analyze"?
  answer: 644
  working:
  - 2094
  - 1450
- id: postgres-vacuum.log.gz/10
  document: postgres-vacuum.log.gz
  kind: follow-up
  question: Try tab_replication_clock instead.
  answer: 1127
  earlier:
  - Count lines having tab_shop_stats.
- id: postgres-vacuum.log.gz/11
  document: postgres-vacuum.log.gz
  kind: unanswerable
  question: What does this database server cost us per month?
  answer: null
- id: nebraska-1033.xlsx/1
  document: nebraska-1033.xlsx
  kind: size
  question: Excluding the header, what's the row count of this spreadsheet?
  answer: 1036
- id: nebraska-1033.xlsx/2
  document: nebraska-1033.xlsx
  kind: table
  question: Sum up the quantity column.
  answer: 2915
  working:
  - 1036
- id: nebraska-1033.xlsx/3
  document: nebraska-1033.xlsx
  kind: table
  question: Which county got the most by total_cost?
  answer: DOUGLAS
  rivals:
  - LANCASTER
  - DAKOTA
  - SARPY
  - KIMBALL
  - CASS
  working:
  - 1036
- id: nebraska-1033.xlsx/4
  document: nebraska-1033.xlsx
  kind: table
  question: rows for county LANCASTER - how many
  answer: 18
  working:
  - 1036
- id: nebraska-1033.xlsx/5
  document: nebraska-1033.xlsx
  kind: table
  question: Tell me the largest acquisition_cost in the sheet.
  answer: 412000
  working:
  - 1036
- id: nebraska-1033.xlsx/6
  document: nebraska-1033.xlsx
  kind: table
  question: Across how many different counties is the equipment spread?
  answer: 35
  working:
  - 1036
- id: nebraska-1033.xlsx/7
  document: nebraska-1033.xlsx
  kind: table
  question: ¿Cuál es el promedio de total_cost?
  answer: 5360.169083
  working:
  - 1036
- id: nebraska-1033.xlsx/8
  document: nebraska-1033.xlsx
  kind: table
  question: The item_name listed in the most rows is what?
  answer: IMAGE INTENSIFIER,NIGHT VISION
  rivals:
  - RIFLE,5.56 MILLIMETER
  - NIGHT VISION GOGGLE
  - RIFLE,7.62 MILLIMETER
  - OPTICAL SIGHTING AND RANGING EQUIPMENT
  - ILLUMINATOR,INFRARED
  working:
  - 1036
- id: nebraska-1033.xlsx/9
  document: nebraska-1033.xlsx
  kind: multi-part
  question: I'd like the total quantity for DOUGLAS county and also for ADAMS.
  answer:
    DOUGLAS: 2422
    ADAMS: 6
- id: nebraska-1033.xlsx/10
  document: nebraska-1033.xlsx
  kind: follow-up
  question: Make that above 50000.
  answer: 1
  earlier:
  - Count the rows whose acquisition_cost is above 1000.
- id: nebraska-1033.xlsx/11
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: Sum up the officers_trained column.
  answer: null
- id: nebraska-1033.xlsx/12
  document: nebraska-1033.xlsx
  kind: unanswerable
  question: Which sheriff signed for the most items?
  answer: null
- id: banking77-test.csv/1
  document: banking77-test.csv
  kind: size
  question: This dataset consists of how many data rows?
  answer: 3080
- id: banking77-test.csv/2
  document: banking77-test.csv
  kind: table
  question: unique categories - how many?
  answer: 77
  working:
  - 3080
- id: banking77-test.csv/3
  document: banking77-test.csv
  kind: table
  question: Count the messages labelled card_arrival.
  answer: 40
  working:
  - 3080
- id: banking77-test.csv/4
  document: banking77-test.csv
  kind: table
  question: Hoeveel rijen hebben een category die met card_ begint?
  answer: 400
  working:
  - 3080
- id: banking77-test.csv/5
  document: banking77-test.csv
  kind: table
  question: Length in characters of the shortest text?
  answer: 13
  working:
  - 3080
- id: banking77-test.csv/6
  document: banking77-test.csv
  kind: arithmetic
  question: The exchange_rate category is what percent of the rows?
  answer: 1.298701
  working:
  - 40
  - 3080
  - 100
- id: banking77-test.csv/7
  document: banking77-test.csv
  kind: unanswerable
  question: On average, how old are the customers who wrote these?
  answer: null
- id: imdb-sentiment.txt/1
  document: imdb-sentiment.txt
  kind: count
  question: Each line ends in a 0 or a 1. Count the lines that end in 1.
  answer: 500
  working:
  - 1000
- id: imdb-sentiment.txt/2
  document: imdb-sentiment.txt
  kind: arithmetic
  question: Lines containing movie make up what percent of all lines?
  answer: 19.0
  working:
  - 190
  - 1000
  - 100
- id: imdb-sentiment.txt/3
  document: imdb-sentiment.txt
  kind: multi-part
  question: Lines containing awful? Lines containing great?
  answer:
    awful: 12
    great: 40
- id: federal-register-columns.pdf/1
  document: federal-register-columns.pdf
  kind: size
  question: page count of this notice
  answer: 15
- id: federal-register-columns.pdf/2
  document: federal-register-columns.pdf
  kind: place
  question: Counting the first page as 1, what page has the words "meets the oncoming air"?
  answer: page 2
- id: federal-register-columns.pdf/3
  document: federal-register-columns.pdf
  kind: count
  question: The acronym MCAS is used how many times in the document?
  answer: 26
  working:
  - 1625
- id: federal-register-columns.pdf/4
  document: federal-register-columns.pdf
  kind: place
  question: Last PDF page to mention MCAS?
  answer: page 4
- id: federal-register-columns.pdf/5
  document: federal-register-columns.pdf
  kind: meaning
  question: By what date must the FAA receive comments?
  answer:
  - September 21
  - 21 September
- id: federal-register-columns.pdf/6
  document: federal-register-columns.pdf
  kind: unanswerable
  question: Quote the first sentence on page 40.
  answer: null
- id: alice.epub/1
  document: alice.epub
  kind: count
  question: In this ebook, what's the frequency of Dormouse?
  answer: 40
  working:
  - 4432
- id: alice.epub/2
  document: alice.epub
  kind: arithmetic
  question: Hatter outnumbers Duchess by how many occurrences?
  answer: 13
  working:
  - 55
  - 42
- id: alice.html/1
  document: alice.html
  kind: count
  question: Going by the readable text, count Gryphon on this web page.
  answer: 55
  working:
  - 4662
- id: alice.html/2
  document: alice.html
  kind: meaning
  question: What does the Queen use as croquet mallets?
  answer:
  - flamingoes
  - flamingos
  - flamingo
