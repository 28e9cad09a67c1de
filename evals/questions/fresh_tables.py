"""The questions of `fresh` on tables. Held out: do not read them while tuning."""

from evals.questions.draft import Draft


def weather(draft: Draft) -> None:
    ask, table = draft.table("airport_weather.csv")
    at = {code: f"airport = '{code}'" for code in ("KHOU", "KJAX", "KMDW", "KPHL", "KPHX", "KSEA")}
    ask.size("How many rows of data does this have?", table.count())
    ask.size("how many columns are in the weather file", len(table.columns))
    ask.table(
        "What's the highest actual max temperature in the data?",
        table.value("max(actual_max_temp)"),
    )
    ask.table(
        "Which airport got the most actual precipitation in total?",
        table.top("airport", "sum(actual_precipitation)"),
    )
    ask.table(
        "actual min temp at KMDW on 2015-02-19",
        table.value("actual_min_temp", f"{at['KMDW']} AND date = '2015-02-19'"),
    )
    ask.table(
        "I'm thinking of moving to Phoenix. On how many days did KPHX actually hit 100 or more?",
        table.count(f"{at['KPHX']} AND actual_max_temp >= 100"),
    )
    ask.table("How many airports are covered?", table.value("count(DISTINCT airport)"))
    ask.table(
        "What did the actual mean temperature average at KPHL in January 2015?",
        table.value("avg(actual_mean_temp)", f"{at['KPHL']} AND date LIKE '2015-01-%'"),
    )
    ask.table(
        "How many days had any rain at KSEA?",
        table.count(f"{at['KSEA']} AND actual_precipitation > 0"),
    )
    ask.difference(
        "What's the gap between the highest actual max temp and the lowest actual min temp?",
        table.value("max(actual_max_temp)"),
        table.value("min(actual_min_temp)"),
    )
    ask.ratio(
        "What percent of the KHOU days had zero actual precipitation?",
        table.count(f"{at['KHOU']} AND actual_precipitation = 0"),
        table.count(at["KHOU"]),
        100,
    )
    ask.difference(
        "How many more days with an actual min below 32 did KMDW have than KPHL?",
        table.count(f"{at['KMDW']} AND actual_min_temp < 32"),
        table.count(f"{at['KPHL']} AND actual_min_temp < 32"),
    )
    ask.follow_up(
        ["What was the lowest actual min temp at KSEA?", "and at KJAX?"],
        table.value("min(actual_min_temp)", at["KJAX"]),
    )
    ask.follow_up(
        ["What's the most actual precipitation in a single day?", "Which airport was that?"],
        table.top("airport", "max(actual_precipitation)"),
    )
    ask.follow_up(
        ["Total actual precipitation for KHOU?", "only 2014 please"],
        table.value("sum(actual_precipitation)", f"{at['KHOU']} AND date LIKE '2014-%'"),
    )
    ask.parts(
        "What were the actual min and max temperatures at KPHL on 4 July 2014?",
        {
            cue: table.value(f"actual_{end}_temp", f"{at['KPHL']} AND date = '2014-07-04'")
            for end, cue in (("min", "min|minimum|low"), ("max", "max|maximum|high"))
        },
    )
    ask.parts(
        "Average actual_max_temp for KJAX and for KSEA, one figure each.",
        {code: table.value("avg(actual_max_temp)", at[code]) for code in ("KJAX", "KSEA")},
    )
    ask.unanswerable("Which airport had the strongest winds?")


def passengers(draft: Draft) -> None:
    ask, table = draft.table("titanic_all.csv")
    aged, lived, women = "age != ''", "survived = 1", "sex = 'female'"
    first, third = "class = '1st'", "class = '3rd'"
    ask.size("How many passengers are on this list?", table.count())
    ask.size("What's the number of columns in this table?", len(table.columns))
    ask.table("How many of the passengers survived?", table.count(lived))
    ask.table("How old was Benjamin Guggenheim?", table.value("age", "name LIKE 'Guggenheim,%'"))
    ask.table("average age in first class", table.value("avg(age)", f"{aged} AND {first}"))
    ask.table(
        "How many women in 3rd class died?", table.count(f"{women} AND {third} AND NOT {lived}")
    )
    ask.table("For how many people is the age missing?", table.count(f"NOT {aged}"))
    ask.table(
        "My daughter is doing a school project. How many passengers are listed as younger than 12?",
        table.count(f"{aged} AND age < 12"),
    )
    ask.frequency(
        "Which age is the most common, leaving out the blanks?", table.top("age", f"sum({aged})")
    )
    ask.ratio(
        "What percentage of the female passengers survived?",
        table.count(f"{women} AND {lived}"),
        table.count(women),
        100,
    )
    ask.difference(
        "By how many did males outnumber females?", table.count("sex = 'male'"), table.count(women)
    )
    ask.total(
        "1st and 2nd class put together, how many passengers?",
        table.count(first),
        table.count("class = '2nd'"),
    )
    ask.follow_up(
        ["How many people travelled in 2nd class?", "How many of them made it out alive?"],
        table.count(f"class = '2nd' AND {lived}"),
    )
    ask.follow_up(
        ["What's the average age of the men?", "and the women?"],
        table.value("avg(age)", f"{aged} AND {women}"),
    )
    ask.parts(
        "How many survivors were in 1st class, and how many in 3rd?",
        {
            "1st|first": table.count(f"{first} AND {lived}"),
            "3rd|third": table.count(f"{third} AND {lived}"),
        },
    )
    ask.parts(
        "What's the oldest age and what's the mean age?",
        {
            "oldest|max|maximum|highest": table.value("max(age)", aged),
            "mean|average|avg": table.value("avg(age)", aged),
        },
    )
    ask.parts(
        "Tell me the number of females and the number of people who died.",
        {
            "female|females|women": table.count(women),
            "died|deaths|dead|survive|survived": table.count(f"NOT {lived}"),
        },
    )
    ask.unanswerable("What was the average fare paid in 3rd class?")
    ask.unanswerable("How many passengers boarded at Cherbourg?")


def flights(draft: Draft) -> None:
    ask, table = draft.table("flights-5k.json")
    out_of = {code: f"origin = '{code}'" for code in ("ATL", "DEN", "LAX", "ORD", "SEA")}
    ask.size("how many flights are recorded here", table.count())
    ask.table("What was the worst delay?", table.value("max(delay)"))
    ask.table("How many flights left from DEN?", table.count(out_of["DEN"]))
    ask.table("avg delay for flights out of ORD", table.value("avg(delay)", out_of["ORD"]))
    ask.table("How many flights were more than 60 minutes late?", table.count("delay > 60"))
    ask.table(
        "I fly LAX to LAS a lot. How many flights in that direction are in the data?",
        table.count(f"{out_of['LAX']} AND destination = 'LAS'"),
    )
    ask.table(
        "Which origin airport racked up the greatest total distance?",
        table.top("origin", "sum(distance)"),
    )
    ask.table("How many flights were there in February?", table.count("date LIKE '2001/02/%'"))
    ask.frequency("What's the most popular destination?", table.top("destination"))
    ask.frequency(
        "How many different origin airports are there?", table.value("count(DISTINCT origin)")
    )
    ask.ratio(
        "What percentage of flights were early, meaning a negative delay?",
        table.count("delay < 0"),
        table.count(),
        100,
    )
    ask.difference(
        "How many more flights departed from ORD than from ATL?",
        table.count(out_of["ORD"]),
        table.count(out_of["ATL"]),
    )
    ask.difference(
        "How much longer is the longest flight distance than the shortest?",
        table.value("max(distance)"),
        table.value("min(distance)"),
    )
    ask.follow_up(
        ["How many flights departed from SEA?", "And how many landed there?"],
        table.count("destination = 'SEA'"),
    )
    ask.follow_up(
        ["What's the average distance?", "now only for flights leaving LAX"],
        table.value("avg(distance)", out_of["LAX"]),
    )
    ask.follow_up(
        ["How many flights are over 2000 miles?", "What's their average delay?"],
        table.value("avg(delay)", "distance > 2000"),
    )
    ask.parts(
        "Mean delay and mean distance across all flights?",
        {column: table.value(f"avg({column})") for column in ("delay", "distance")},
    )
    ask.parts(
        "For departures from ATL, how many flights are there and what's the longest delay?",
        {
            "flights|departures|count": table.count(out_of["ATL"]),
            "delay": table.value("max(delay)", out_of["ATL"]),
        },
    )
    ask.unanswerable("Which airline was late most often?")
