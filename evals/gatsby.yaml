# Written by evals/make_suites.py from evals/questions/gatsby.py: edit that file.
# The questions are model-written.
documents:
  gatsby.txt:
    url: https://raw.githubusercontent.com/gutenbergbooks/64317/653801a8485640c1c44ae5cc55ebf4f198766419/64317-0.txt
    sha256: 4a1d4acb31593be9582b392572b08f7aa9f5ee0587ad50b2a0adbcc3712a951a
  gatsby-2021.txt:
    url: https://raw.githubusercontent.com/GITenberg/The-Great-Gatsby_64317/8d695378d71fdc642b78419f09436e12d75534dd/64317-0.txt
    sha256: a19a75567316527fb6cddaf28267e784acb475385eb6ae6987456786e87dbc64
questions:
- id: gatsby.txt/1
  document: gatsby.txt
  kind: count
  question: How many lines contain the substring Gatsby?
  answer: 258
  working:
  - 6407
- id: gatsby.txt/2
  document: gatsby.txt
  kind: count
  question: How many times does Gatsby occur?
  answer: 264
  working:
  - 6407
- id: gatsby.txt/3
  document: gatsby.txt
  kind: place
  question: What is the 1-based number of the first line that contains Daisy?
  answer: line 181
- id: gatsby.txt/4
  document: gatsby.txt
  kind: size
  question: How many lines does the file have?
  answer: 6407
- id: gatsby.txt/5
  document: gatsby.txt
  kind: follow-up
  question: And Tom?
  answer: 190
  earlier:
  - How many lines contain Daisy?
- id: gatsby.txt/6
  document: gatsby.txt
  kind: multi-part
  question: How many lines contain Gatsby? What is the first line number that contains Daisy? Also give a two-sentence neutral synopsis.
  answer:
    Gatsby: 258
    Daisy: line 181
- id: gatsby.txt/7
  document: gatsby.txt
  kind: unanswerable
  question: How many copies of this book were sold in its first year?
  answer: null
- id: gatsby-2021.txt/1
  document: gatsby-2021.txt
  kind: count
  question: How many lines contain the substring Gatsby?
  answer: 260
  working:
  - 6769
- id: gatsby-2021.txt/2
  document: gatsby-2021.txt
  kind: count
  question: How many times does Gatsby occur?
  answer: 266
  working:
  - 6769
- id: gatsby-2021.txt/3
  document: gatsby-2021.txt
  kind: place
  question: What is the 1-based number of the first line that contains Daisy?
  answer: line 201
- id: gatsby-2021.txt/4
  document: gatsby-2021.txt
  kind: size
  question: How many lines does the file have?
  answer: 6769
- id: gatsby-2021.txt/5
  document: gatsby-2021.txt
  kind: follow-up
  question: And Tom?
  answer: 190
  earlier:
  - How many lines contain Daisy?
- id: gatsby-2021.txt/6
  document: gatsby-2021.txt
  kind: multi-part
  question: How many lines contain Gatsby? What is the first line number that contains Daisy? Also give a two-sentence neutral synopsis.
  answer:
    Gatsby: 260
    Daisy: line 201
- id: gatsby-2021.txt/7
  document: gatsby-2021.txt
  kind: unanswerable
  question: How many copies of this book were sold in its first year?
  answer: null
