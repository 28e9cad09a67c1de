"""The questions of `everyday` on tables."""

from statistics import median

from evals.questions.draft import Draft


def strikes(draft: Draft) -> None:
    ask, table = draft.table("birdstrikes.csv")
    during = {t: table.count(f"\"Time of day\" = '{t}'") for t in ("Night", "Dawn", "Dusk")}
    ask.size("How many bird strikes are recorded in this file?", table.count())
    ask.size("how many columns does it have", len(table.columns))
    ask.table("Which airport had the most strikes?", table.top('"Airport Name"'))
    ask.table("How many strikes happened at night?", during["Night"])
    ask.table("What's the total repair cost?", table.value('sum("Cost Repair")'))
    ask.table(
        "For an article I'm working on: how many incidents were there in 1999?",
        table.count("\"Flight Date\" LIKE '1999-%'"),
    )
    ask.table("average speed in knots", table.value("avg(nullif(\"Speed IAS in knots\", ''))"))
    ask.table(
        "How many diffrent wildlife species are listed?",
        table.value('count(DISTINCT "Wildlife Species")'),
    )
    ask.follow_up(
        ["How many strikes have Texas as the origin state?", "Of those, how many were at dusk?"],
        table.count("\"Origin State\" = 'Texas' AND \"Time of day\" = 'Dusk'"),
    )
    ask.ratio(
        "What percent of strikes occurred during the Approach phase?",
        table.count("\"Phase of flight\" = 'Approach'"),
        table.count(),
        100,
    )
    ask.parts(
        "How many strikes at dawn and how many at dusk?", {t: during[t] for t in ("Dawn", "Dusk")}
    )
    ask.unanswerable("How many passengers were injured in these strikes?")


def cars(draft: Draft) -> None:
    ask, table = draft.table("cars.json")
    ask.size("How many cars are in the dataset?", table.count())
    ask.table(
        "What's the average mpg of Japanese cars?",
        table.value("avg(Miles_per_Gallon)", "Origin = 'Japan'"),
    )
    ask.table("Which car is the heaviest?", table.top("Name", "max(Weight_in_lbs)"))
    ask.table("how many records are missing Horsepower", table.count("Horsepower IS NULL"))
    ask.table("8気筒（Cylinders = 8）の車は何台ありますか？", table.count("Cylinders = 8"))
    ask.follow_up(
        ["What is the highest horsepower?", "And the lowest?"], table.value("min(Horsepower)")
    )
    ask.difference(
        "How many more cars come from the USA than from Europe?",
        table.count("Origin = 'USA'"),
        table.count("Origin = 'Europe'"),
    )
    ask.parts(
        "min and max of Acceleration",
        {
            "min|minimum|lowest|smallest": table.value("min(Acceleration)"),
            "max|maximum|highest|largest": table.value("max(Acceleration)"),
        },
    )
    ask.unanswerable("What's the average price of a ford pinto?")


def countries(draft: Draft) -> None:
    ask, table = draft.table("gapminder-health-income.csv")
    ask.size("Quantas linhas de dados tem esta tabela?", table.count())
    ask.table("Which country has the highest income?", table.top("country", "max(income)"))
    ask.table("What is the population of Kenya?", table.value("population", "country = 'Kenya'"))
    ask.table("How many countries have health above 80?", table.count("health > 80"))
    ask.table("median income please", median(table.column("income")))
    ask.follow_up(
        ["What's the average income in south_asia?", "How does sub_saharan_africa look?"],
        table.value("avg(income)", "region = 'sub_saharan_africa'"),
    )
    ask.ratio(
        "Norway's income is how many times India's?",
        table.value("income", "country = 'Norway'"),
        table.value("income", "country = 'India'"),
    )
    ask.parts(
        "What are the total population and the average health across all countries? "
        "A simple mean is fine.",
        {"population": table.value("sum(population)"), "health": table.value("avg(health)")},
    )
    ask.unanswerable("How many countries have an unemployment rate over 10%?")
