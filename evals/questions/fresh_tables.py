"""The questions of `fresh` on tables."""

from statistics import median

from evals.questions.draft import Draft


def planes(draft: Draft) -> None:
    ask, table = draft.table("planes.csv")
    boeing, embraer, cessna = (f"manufacturer = '{m}'" for m in ("BOEING", "EMBRAER", "CESSNA"))
    jet, fan = (f"engine = 'Turbo-{kind}'" for kind in ("jet", "fan"))
    ask.size("How many aircraft does this file list?", table.count())
    ask.size("number of fields per row in planes.csv", len(table.columns))
    ask.table("How many of the planes were made by Embraer?", table.count(embraer))
    ask.table("On average, how many seats does a Boeing have?", table.value("avg(seats)", boeing))
    ask.table("What year was the oldest plane built?", table.value("min(year)", "year != 'NA'"))
    ask.table(
        "We need to charter something with 200 seats or more, built in 2005 or later. How many "
        "planes qualify?",
        table.count("seats >= 200 AND year != 'NA' AND year >= 2005"),
    )
    ask.table("Which tail number has the most seats?", table.top("tailnum", "max(seats)"))
    ask.table("model of N14228?", table.value("model", "tailnum = 'N14228'"))
    ask.table(
        "I'm cleaning this data up. In how many rows is the year NA?", table.count("year = 'NA'")
    )
    ask.table("Please give the median number of seats.", median(table.column("seats")))
    ask.frequency("Which model is the most common in the fleet?", table.top("model"))
    ask.frequency("what seat count comes up most", int(table.top("seats").name))
    ask.frequency(
        "How many distinct values does the manufacturer column hold?",
        table.value("count(DISTINCT manufacturer)"),
    )
    ask.ratio(
        "Boeing makes up what percent of these planes?", table.count(boeing), table.count(), 100
    )
    ask.difference(
        "How many more planes have a Turbo-fan engine than a Turbo-jet?",
        table.count(fan),
        table.count(jet),
    )
    ask.difference(
        "What is the range of the seats column, largest minus smallest?",
        table.value("max(seats)"),
        table.value("min(seats)"),
    )
    ask.total(
        "AIRBUS and AIRBUS INDUSTRIE are really the same company. How many planes do they have "
        "put together?",
        table.count("manufacturer = 'AIRBUS'"),
        table.count("manufacturer = 'AIRBUS INDUSTRIE'"),
    )
    ask.follow_up(
        ["What's the mean seat count for EMBRAER?", "For CESSNA?"],
        table.value("avg(seats)", cessna),
    )
    ask.follow_up(
        ["How many planes date from 2001?", "and how many of them are Boeings"],
        table.count(f"year = 2001 AND {boeing}"),
    )
    ask.follow_up(
        ["How many planes are model MD-88?", "How many seats do they have in all?"],
        table.value("sum(seats)", "model = 'MD-88'"),
    )
    ask.parts(
        "Among the Boeings, what are the fewest and the most seats?",
        {
            "fewest|min|minimum|lowest|smallest": table.value("min(seats)", boeing),
            "most|max|maximum|highest|largest": table.value("max(seats)", boeing),
        },
    )
    ask.parts(
        "manufacturer and seats for tail N670US",
        {name: table.value(name, "tailnum = 'N670US'") for name in ("manufacturer", "seats")},
    )
    ask.parts(
        "How many planes have Turbo-jet engines, and what's their average number of seats?",
        {
            "planes|count|rows|many": table.count(jet),
            "average|avg|mean": table.value("avg(seats)", jet),
        },
    )
    ask.unanswerable("How many of these planes belong to Delta?")
    ask.unanswerable("avg fuel burn per hour for the A320-232?")


def prices(draft: Draft) -> None:
    ask, table = draft.table("sp500-2000.csv")

    def year(number: int) -> str:
        return f"date LIKE '{number}-%'"

    def on(date: str, column: str) -> float:
        return table.value(column, f"date = '{date}'")

    ask.size("How many trading days does the file cover, at one per row?", table.count())
    ask.size("What is the number of columns in this price history?", len(table.columns))
    ask.table("What did the index close at on 2008-09-15?", on("2008-09-15", "close"))
    ask.table("What's the highest close in the whole series?", table.value("max(close)"))
    ask.table("On how many days was the close above 3000?", table.count("close > 3000"))
    ask.table("average close in 2013", table.value("avg(close)", year(2013)))
    ask.table(
        "Which date had the heaviest volume? Write it as it is in the file.",
        table.top("date", "max(volume)"),
    )
    ask.table(
        "I'm curious how often it's an up day. In how many rows is close greater than open?",
        table.count("close > open"),
    )
    ask.table(
        "What was the lowest value in the low column during 2009?",
        table.value("min(low)", year(2009)),
    )
    ask.difference(
        "How many points higher was the close on 2019-12-31 than on 2018-12-31?",
        on("2019-12-31", "close"),
        on("2018-12-31", "close"),
    )
    ask.ratio(
        "What share of the days closed below 1000, as a percentage?",
        table.count("close < 1000"),
        table.count(),
        100,
    )
    ask.total(
        "rows dated 2001 plus rows dated 2002, how many is that",
        table.count(year(2001)),
        table.count(year(2002)),
    )
    ask.follow_up(
        ["What was the open on 2016-06-24?", "And the volume that day?"], on("2016-06-24", "volume")
    )
    ask.follow_up(
        ["What was the highest close of 2007?", "2011?"], table.value("max(close)", year(2011))
    )
    ask.follow_up(
        ["How many days had a close under 900?", "Make that 800."], table.count("close < 800")
    )
    ask.parts(
        "Give me the high and the low for 2010-05-06.",
        {name: on("2010-05-06", name) for name in ("high", "low")},
    )
    ask.parts(
        "What are the smallest and largest daily volumes on record here?",
        {
            "smallest|min|minimum|lowest": table.value("min(volume)"),
            "largest|max|maximum|highest": table.value("max(volume)"),
        },
    )
    ask.parts(
        "For my chart I need two numbers: the mean open and the mean close, over all rows.",
        {name: table.value(f"avg({name})") for name in ("open", "close")},
    )
    ask.unanswerable("Where did it close on 2022-06-01?")


def emoji(draft: Draft) -> None:
    ask, table = draft.table("emoji.json")

    def group(name: str) -> str:
        return f"\"group\" = '{name}'"

    def subgroup(name: str) -> int:
        return table.count(f"subgroup = '{name}'")

    ask.size("How many records are there in emoji.json?", table.count())
    ask.size("How many properties does each emoji object carry?", len(table.columns))
    ask.table(
        "How many entries belong to the group Food & Drink?", table.count(group("Food & Drink"))
    )
    ask.table(
        "What's the name of the emoji with codes 1F9A9?", table.value("name", "codes = '1F9A9'")
    )
    ask.table("which subgroup is avocado in", table.value("subgroup", "name = 'avocado'"))
    ask.table(
        'I\'m building a picker and want to hide the variants. How many entries have "skin tone" '
        "in their name?",
        table.count("name LIKE '%skin tone%'"),
    )
    ask.table(
        "How many different subgroups does the Objects group have?",
        table.value("count(DISTINCT subgroup)", group("Objects")),
    )
    ask.frequency("Which subgroup has the largest number of entries?", table.top("subgroup"))
    ask.frequency("distinct values of group - how many?", table.value('count(DISTINCT "group")'))
    ask.frequency(
        "Some names seem to repeat. How many unique names are there?",
        table.value("count(DISTINCT name)"),
    )
    ask.difference(
        "How many more entries has the subgroup animal-mammal than animal-bird?",
        subgroup("animal-mammal"),
        subgroup("animal-bird"),
    )
    ask.ratio(
        "The Flags group accounts for what percentage of all the entries?",
        table.count(group("Flags")),
        table.count(),
        100,
    )
    ask.follow_up(
        ["How many entries are in the Symbols group?", "How about Activities?"],
        table.count(group("Activities")),
    )
    ask.follow_up(
        ["How many entries are in the group Travel & Places?", "spread over how many subgroups?"],
        table.value("count(DISTINCT subgroup)", group("Travel & Places")),
    )
    ask.parts(
        "How many entries are in subgroup food-fruit, and how many in food-sweet?",
        {name: subgroup(f"food-{name}") for name in ("fruit", "sweet")},
    )
    ask.parts(
        "Look up codes 1F3BB and tell me its name and its group.",
        {name: table.value(f'"{name}"', "codes = '1F3BB'") for name in ("name", "group")},
    )
    ask.unanswerable("Which of these emoji gets sent most often on WhatsApp?")
