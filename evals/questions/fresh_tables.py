"""The questions of `fresh` on tables. Held out: do not read them while tuning."""

from evals.questions.draft import Draft


def movies(draft: Draft) -> None:
    ask, table = draft.table("movies.json")
    genre = {g: f"\"Major Genre\" = '{g}'" for g in ("Horror", "Western")}
    ask.size("How many movies are listed here?", table.count())
    ask.size("How many fields does each record have?", len(table.columns))
    ask.table(
        "Which movie made the most money worldwide?",
        table.top("Title", 'max(coalesce("Worldwide Gross", 0))'),
    )
    ask.table(
        "How many films did Steven Spielberg direct?", table.count("Director = 'Steven Spielberg'")
    )
    ask.table(
        "average IMDB rating for horror movies", table.value('avg("IMDB Rating")', genre["Horror"])
    )
    ask.table(
        "I'm curious what Titanic cost to make. What was its budget?",
        table.value('"Production Budget"', "Title = 'Titanic'"),
    )
    ask.table(
        "How many R-rated movies have an IMDB rating of 8 or higher?",
        table.count('"MPAA Rating" = \'R\' AND "IMDB Rating" >= 8'),
    )
    ask.frequency("What's the most common genre?", table.top('"Major Genre"'))
    ask.ratio(
        "What percentage of all the movies are rated PG-13?",
        table.count("\"MPAA Rating\" = 'PG-13'"),
        table.count(),
        100,
    )
    ask.difference(
        "How much more did Avatar gross in the US than Titanic?",
        table.value('"US Gross"', "Title = 'Avatar'"),
        table.value('"US Gross"', "Title = 'Titanic'"),
    )
    ask.follow_up(
        ["How many movies are in the Drama genre?", "and westerns?"], table.count(genre["Western"])
    )
    ask.follow_up(
        ["Which movie has the most IMDB votes?", "Who directed it?"],
        table.value("Director", '"IMDB Votes" = (SELECT max("IMDB Votes") FROM t)'),
    )
    ask.parts(
        "What's the longest running time, and how many movies did Warner Bros. distribute?",
        {
            "running|longest|minutes": table.value('max("Running Time min")'),
            "Warner|distribute|distributed|distributor": table.count(
                "Distributor = 'Warner Bros.'"
            ),
        },
    )
    ask.unanswerable("Which of these movies won the most Oscars?")
    ask.unanswerable("How many of the movies star Tom Hanks?")


def football(draft: Draft) -> None:
    ask, table = draft.table("football.json")
    italy, england = "division = 'Serie A'", "division = 'English Premier League'"
    ask.size("how many matches are in this file", table.count())
    ask.table("How many games ended in a draw?", table.count("home_score = away_score"))
    ask.table(
        "Which team scored the most home goals overall?", table.top("home_team", "sum(home_score)")
    )
    ask.table("How many leagues does the data cover?", table.value("count(DISTINCT division)"))
    ask.table(
        "Settle a bet for me: how many times did Juventus win away from home?",
        table.count("away_team = 'Juventus' AND away_score > home_score"),
    )
    ask.total(
        "How many goals were scored altogether, home plus away?",
        table.value("sum(home_score)"),
        table.value("sum(away_score)"),
    )
    ask.difference(
        "How many more home wins than away wins are there?",
        table.count("home_score > away_score"),
        table.count("home_score < away_score"),
    )
    ask.follow_up(
        ["How many Serie A matches are there?", "How many of those were in 2015?"],
        table.count(f"{italy} AND date LIKE '2015-%'"),
    )
    ask.follow_up(
        ["What's the average home score?", "just for the English Premier League"],
        table.value("avg(home_score)", england),
    )
    ask.parts(
        "What's the highest home score and the highest away score?",
        {side: table.value(f"max({side}_score)") for side in ("home", "away")},
    )
    ask.unanswerable("What was the average attendance in Serie A?")


def index(draft: Draft) -> None:
    ask, table = draft.table("sp500-2000.csv")
    crisis = "date LIKE '2008-%'"
    ask.size("How many trading days does this cover?", table.count())
    ask.table("What was the highest close ever?", table.value("max(close)"))
    ask.table("close on 2008-09-15", table.value("close", "date = '2008-09-15'"))
    ask.table(
        "On how many days did the index close higher than it opened?", table.count("close > open")
    )
    ask.table(
        "What was the average closing price in 2019?",
        table.value("avg(close)", "date LIKE '2019-%'"),
    )
    ask.table(
        "Which year had the most total volume?", table.top("substr(date, 1, 4)", "sum(volume)")
    )
    ask.ratio(
        "What share of days closed above 2000? As a percentage.",
        table.count("close > 2000"),
        table.count(),
        100,
    )
    ask.follow_up(
        ["What was the lowest close in 2008?", "and the year after?"],
        table.value("min(close)", "date LIKE '2009-%'"),
    )
    ask.parts(
        "Give me the open and the close for 16 March 2020.",
        {column: table.value(column, "date = '2020-03-16'") for column in ("open", "close")},
    )
    ask.parts(
        "For 2008, how many rows are there and what was the biggest daily volume?",
        {"row|days": table.count(crisis), "volume": table.value("max(volume)", crisis)},
    )
    ask.unanswerable("What did the index close at on 2023-06-01?")
