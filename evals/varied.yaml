# Written by evals/make_suites.py from evals/questions/varied.py: edit that file.
# The questions are model-written.
documents:
  Mark.Twain-Tom.Sawyer.txt:
    url: https://raw.githubusercontent.com/klauspost/compress/v1.15.12/testdata/Mark.Twain-Tom.Sawyer.txt
    sha256: 2a17996ae0fbb92571233a11f490f92a9bceb852468acb894d70c70a1e44b770
  gpl-3.0.txt:
    url: https://www.gnu.org/licenses/gpl-3.0.txt
    sha256: 3972dc9744f6499f0f9b2dbf76696f2ae7ad8af9b23dde66d6af86c9dfb36986
  LICENSE-2.0.txt:
    url: https://www.apache.org/licenses/LICENSE-2.0.txt
    sha256: cfc7749b96f63bd31c3c42b5c471bf756814053e847c10f3eb003417bc523d30
  seattle-weather.csv:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/seattle-weather.csv
    sha256: 0845078a290b48e3149ab8639966824110a251db4e06fc144c06ebb534af23be
  airports.csv:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/airports.csv
    sha256: 903c7169e6d558eefb95295fe2947ec8503135fbb855ea5c737cf4a90ea603ad
  penguins.json:
    url: https://cdn.jsdelivr.net/npm/vega-datasets@3.2.1/data/penguins.json
    sha256: 0facf769609f1205b82cbceb8238c36af3e6147a0ca0e163902cc6281ce3e917
questions:
- id: Mark.Twain-Tom.Sawyer.txt/1
  document: Mark.Twain-Tom.Sawyer.txt
  kind: count
  question: 'Just curious: Becky gets how many mentions altogether?'
  answer: 107
  working:
  - 8472
- id: Mark.Twain-Tom.Sawyer.txt/2
  document: Mark.Twain-Tom.Sawyer.txt
  kind: count
  question: Search for "Injun Joe" and report how many matches you get.
  answer: 63
  working:
  - 8472
- id: Mark.Twain-Tom.Sawyer.txt/3
  document: Mark.Twain-Tom.Sawyer.txt
  kind: count
  question: 'Huck as a standalone word, not Huckleberry: total?'
  answer: 249
  working:
  - 8472
- id: Mark.Twain-Tom.Sawyer.txt/4
  document: Mark.Twain-Tom.Sawyer.txt
  kind: count
  question: Ile linii zawiera Polly?
  answer: 52
  working:
  - 8472
- id: Mark.Twain-Tom.Sawyer.txt/5
  document: Mark.Twain-Tom.Sawyer.txt
  kind: count
  question: For chapter 23 alone, give the number of times Potter is printed.
  answer: 17
  working:
  - 8472
- id: Mark.Twain-Tom.Sawyer.txt/6
  document: Mark.Twain-Tom.Sawyer.txt
  kind: place
  question: I'm looking for the line number where Muff turns up first.
  answer: line 1231
- id: Mark.Twain-Tom.Sawyer.txt/7
  document: Mark.Twain-Tom.Sawyer.txt
  kind: place
  question: What chapter brings in the name Huckleberry for the first time?
  answer: chapter 6
- id: Mark.Twain-Tom.Sawyer.txt/8
  document: Mark.Twain-Tom.Sawyer.txt
  kind: place
  question: Read me line 402.
  answer: SATURDAY morning was come, and all the summer world was bright and
- id: Mark.Twain-Tom.Sawyer.txt/9
  document: Mark.Twain-Tom.Sawyer.txt
  kind: size
  question: All told, how many words did this come to?
  answer: 70075
- id: Mark.Twain-Tom.Sawyer.txt/10
  document: Mark.Twain-Tom.Sawyer.txt
  kind: chapters
  question: Not counting the preface or conclusion, how many chapters did Twain write here?
  answer: 35
- id: Mark.Twain-Tom.Sawyer.txt/11
  document: Mark.Twain-Tom.Sawyer.txt
  kind: chapters
  question: Name the chapter with the highest count of Becky.
  answer: chapter 31
- id: Mark.Twain-Tom.Sawyer.txt/12
  document: Mark.Twain-Tom.Sawyer.txt
  kind: frequency
  question: Top word by frequency?
  answer: the
  rivals:
  - and
  - a
  - to
  - of
  - he
- id: Mark.Twain-Tom.Sawyer.txt/13
  document: Mark.Twain-Tom.Sawyer.txt
  kind: arithmetic
  question: Subtract the Polly count from the Becky count.
  answer: 55
  working:
  - 107
  - 52
- id: Mark.Twain-Tom.Sawyer.txt/14
  document: Mark.Twain-Tom.Sawyer.txt
  kind: follow-up
  question: Thanks. How about Harper?
  answer: 40
  earlier:
  - Thatcher shows up how often?
- id: gpl-3.0.txt/1
  document: gpl-3.0.txt
  kind: count
  question: Our lawyer asks how frequently "covered work" is used.
  answer: 39
  working:
  - 674
- id: gpl-3.0.txt/2
  document: gpl-3.0.txt
  kind: count
  question: 'warranty, in capitals or not: number of occurrences'
  answer: 15
  working:
  - 674
- id: gpl-3.0.txt/3
  document: gpl-3.0.txt
  kind: count
  question: Give a count of lines holding patent as well as license.
  answer: 13
  working:
  - 674
- id: gpl-3.0.txt/4
  document: gpl-3.0.txt
  kind: place
  question: At which line is Affero mentioned for the last time?
  answer: line 559
- id: gpl-3.0.txt/5
  document: gpl-3.0.txt
  kind: place
  question: Second occurrence of Installation Information - line?
  answer: line 324
- id: gpl-3.0.txt/6
  document: gpl-3.0.txt
  kind: size
  question: Quel est le nombre de lignes de ce fichier ?
  answer: 674
- id: gpl-3.0.txt/7
  document: gpl-3.0.txt
  kind: frequency
  question: Work out the number of different words in the licence.
  answer: 1032
- id: gpl-3.0.txt/8
  document: gpl-3.0.txt
  kind: multi-part
  question: Report the occurrences of Program and, separately, of Copyright.
  answer:
    Program: 27
    Copyright: 4
- id: LICENSE-2.0.txt/1
  document: LICENSE-2.0.txt
  kind: count
  question: on how many of the lines can i find Licensor
  answer: 10
  working:
  - 202
- id: LICENSE-2.0.txt/2
  document: LICENSE-2.0.txt
  kind: size
  question: Length of this licence in characters?
  answer: 11358
- id: LICENSE-2.0.txt/3
  document: LICENSE-2.0.txt
  kind: frequency
  question: The most repeated word is repeated how many times?
  answer: 100
- id: LICENSE-2.0.txt/4
  document: LICENSE-2.0.txt
  kind: arithmetic
  question: How many occurrences of Work are there for each occurrence of Derivative?
  answer: 2.444444
  working:
  - 44
  - 18
  - 1
- id: LICENSE-2.0.txt/5
  document: LICENSE-2.0.txt
  kind: multi-part
  question: Need the file's word total and the line on which APPENDIX stands.
  answer:
    word: 1581
    APPENDIX: line 179
- id: LICENSE-2.0.txt/6
  document: LICENSE-2.0.txt
  kind: follow-up
  question: Where is the final one?
  answer: line 142
  earlier:
  - Locate the first NOTICE for me, by line.
- id: seattle-weather.csv/1
  document: seattle-weather.csv
  kind: size
  question: There's one row per day. How many rows is that?
  answer: 1461
- id: seattle-weather.csv/2
  document: seattle-weather.csv
  kind: table
  question: On how many days was the weather snow?
  answer: 26
  working:
  - 1461
- id: seattle-weather.csv/3
  document: seattle-weather.csv
  kind: table
  question: Lowest temp_min on record here?
  answer: -7.1
  working:
  - 1461
- id: seattle-weather.csv/4
  document: seattle-weather.csv
  kind: table
  question: Wie hoch ist die Summe von precipitation?
  answer: 4426.0
  working:
  - 1461
- id: seattle-weather.csv/5
  document: seattle-weather.csv
  kind: follow-up
  question: Only for days where weather is rain.
  answer: 3.669891
  earlier:
  - Work out the mean of wind.
- id: airports.csv/1
  document: airports.csv
  kind: table
  question: Name the state with the greatest number of airports (its code).
  answer: AK
  rivals:
  - TX
  - CA
  - OK
  - FL
  - OH
  working:
  - 3376
- id: airports.csv/2
  document: airports.csv
  kind: table
  question: airports with latitude over 60, count
  answer: 160
  working:
  - 3376
- id: airports.csv/3
  document: airports.csv
  kind: multi-part
  question: How many airports does state TX have, and how many does CA?
  answer:
    TX|Texas: 209
    CA|California: 205
- id: penguins.json/1
  document: penguins.json
  kind: size
  question: The JSON array holds how many objects?
  answer: 344
- id: penguins.json/2
  document: penguins.json
  kind: table
  question: What does a Gentoo weigh on average, in grams?
  answer: 5076.01626
  working:
  - 344
- id: penguins.json/3
  document: penguins.json
  kind: table
  question: Most of these penguins live on which island?
  answer: Biscoe
  rivals:
  - Dream
  - Torgersen
  working:
  - 344
- id: penguins.json/4
  document: penguins.json
  kind: arithmetic
  question: There are more Adelie than Chinstrap penguins here. How many more?
  answer: 84
  working:
  - 152
  - 68
