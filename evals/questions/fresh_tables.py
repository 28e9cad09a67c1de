"""The questions of `fresh` on tables."""

from statistics import median

from evals.questions.draft import Draft


def cars(draft: Draft) -> None:
    ask, table = draft.table("gtcars.csv")
    italian, german = "ctry_origin = 'Italy'", "ctry_origin = 'Germany'"

    def of(model: str, column: str) -> int:
        return table.value(column, f"model = '{model}'")

    ask.size("How many cars are listed in this file?", table.count())
    ask.size("How many columns does gtcars have?", len(table.columns))
    ask.table("How many of the cars come from Italy?", table.count(italian))
    ask.table("Which model has the most horsepower?", table.top("model", "max(hp)"))
    ask.table("average msrp of the Porsches", table.value("avg(msrp)", "mfr = 'Porsche'"))
    ask.table(
        "My budget is 100,000. How many of these cars have an msrp below that?",
        table.count("msrp < 100000"),
        working=[100000],
    )
    ask.table("How much torque does the Viper have?", of("Viper", "trq"))
    ask.table("How many German cars are awd?", table.count(f"{german} AND drivetrain = 'awd'"))
    ask.table(
        "What's the cheapest model among the sedans?",
        table.top("model", "(bdy_style = 'sedan') * 1.0 / msrp"),
    )
    ask.table("What's the median hp?", median(table.column("hp")))
    ask.frequency("Which manufacturer has the most cars on the list?", table.top("mfr"))
    ask.frequency("How many different manufacturers are there?", table.value("count(DISTINCT mfr)"))
    ask.frequency("commonest body style", table.top("bdy_style"))
    ask.difference(
        "How much more does the Aventador cost than the Huracan?",
        of("Aventador", "msrp"),
        of("Huracan", "msrp"),
    )
    ask.ratio(
        "What share of the cars are rwd, in percent?",
        table.count("drivetrain = 'rwd'"),
        table.count(),
        100,
    )
    ask.total(
        "If I bought both the Dawn and the Wraith at msrp, what would I pay?",
        of("Dawn", "msrp"),
        of("Wraith", "msrp"),
    )
    ask.ratio("Corvette price divided by its hp", of("Corvette", "msrp"), of("Corvette", "hp"))
    ask.follow_up(
        ["What's the average hp of the Ferraris?", "And the Audis?"],
        table.value("avg(hp)", "mfr = 'Audi'"),
    )
    ask.follow_up(
        ["How many cars have over 600 hp?", "How many of those are from Italy?"],
        table.count(f"hp > 600 AND {italian}"),
    )
    ask.follow_up(
        ["Which model has the lowest hp?", "What does it cost?"],
        of(table.top("model", "-min(hp)").name, "msrp"),
    )
    ask.parts(
        "What are the hp and the msrp of the Vanquish?",
        {"hp|horsepower": of("Vanquish", "hp"), "msrp|price": of("Vanquish", "msrp")},
    )
    ask.parts(
        "How many convertibles and how many sedans?",
        {f"{s}|{s}s": table.count(f"bdy_style = '{s}'") for s in ("convertible", "sedan")},
    )
    ask.parts(
        "I'm shopping for a BMW. What's their lowest msrp, and their highest?",
        {
            "lowest|min|minimum": table.value("min(msrp)", "mfr = 'BMW'"),
            "highest|max|maximum": table.value("max(msrp)", "mfr = 'BMW'"),
        },
    )
    ask.unanswerable("What's the top speed of the Huracan?")
    ask.unanswerable("How many units did Ferrari sell in 2016?")


def riots(draft: Draft) -> None:
    ask, table = draft.table("la-riots.csv")
    aged, homicide, women = "age != ''", "type = 'Homicide'", "gender = 'Female'"

    def age(measure: str, where: str = "1") -> float:
        return table.value(f"{measure}(age)", f"{aged} AND {where}")

    def race(name: str) -> int:
        return table.count(f"race = '{name}'")

    def died(date: str) -> int:
        return table.count(f"death_date = '{date}'")

    ask.size("How many rows of data are in la-riots.csv?", table.count())
    ask.size("number of fields per row?", len(table.columns))
    ask.table("How many of the people listed were women?", table.count(women))
    ask.table("What was the average age of the victims?", age("avg"))
    ask.table("How many died on April 30, 1992?", died("1992-04-30"))
    ask.table(
        "I'm fact-checking an article. How many of the dead were under 18?",
        table.count(f"{aged} AND age < 18"),
    )
    ask.table(
        "Which neighborhood is listed for Wallace Tope?",
        table.value("neighborhood", "last_name = 'Tope'"),
    )
    ask.table(
        "homicides in Koreatown, how many",
        table.count(f"{homicide} AND neighborhood = 'Koreatown'"),
    )
    ask.table(
        "What's the last name of the oldest person in the data?",
        table.top("last_name", "max(CAST(age AS INTEGER))"),
    )
    ask.frequency("What is the most frequent type of death?", table.top("type"))
    ask.frequency(
        "How many different neighborhoods are represented?",
        table.value("count(DISTINCT neighborhood)"),
    )
    ask.frequency("Which last name occurs most in the list?", table.top("last_name"))
    ask.ratio(
        "What percentage of the deaths were officer-involved shootings?",
        table.count("type = 'Officer-involved shooting'"),
        table.count(),
        100,
    )
    ask.difference(
        "How many years separate the oldest victim from the youngest?",
        int(age("max")),
        int(age("min")),
    )
    ask.total(
        "How many deaths do Compton and Watts account for together?",
        table.count("neighborhood = 'Compton'"),
        table.count("neighborhood = 'Watts'"),
    )
    ask.follow_up(["How many victims were Latino?", "How many were White?"], race("White"))
    ask.follow_up(
        ["How many deaths are classed as Homicide?", "What's their average age?"],
        age("avg", homicide),
    )
    ask.follow_up(["deaths on 1992-05-01", "and the day after?"], died("1992-05-02"))
    ask.parts(
        "How many victims were Black and how many were Asian?",
        {name: race(name) for name in ("Black", "Asian")},
    )
    ask.parts(
        "What's the mean age for males, and for females?",
        {
            "male|males|men": age("avg", "gender = 'Male'"),
            "female|females|women": age("avg", women),
        },
    )
    ask.parts(
        "How old was Howard Epstein, and in which neighborhood did he die?",
        {
            "age|old|aged": age("max", "last_name = 'Epstein'"),
            "neighborhood": table.value("neighborhood", "last_name = 'Epstein'"),
        },
    )
    ask.unanswerable("What did Patrick Bettan do for a living?")


def census(draft: Draft) -> None:
    ask, table = draft.table("population.json")

    def people(year: int, where: str = "1") -> int:
        return table.value("sum(people)", f"year = {year} AND {where}")

    ask.size("How many entries does population.json contain?", table.count())
    ask.table("What was the total population in 1900?", people(1900))
    ask.table("people for year 1950, age 20, sex 2", people(1950, "age = 20 AND sex = 2"))
    ask.table(
        "How many records have more than 10 million people?",
        table.count("people > 10000000"),
        working=[10000000],
    )
    ask.table(
        "It's for a slide on ageing. How many people were 65 or older in 2000?",
        people(2000, "age >= 65"),
    )
    ask.table("What's the smallest people value in the data?", table.value("min(people)"))
    ask.frequency("How many distinct years does it cover?", table.value("count(DISTINCT year)"))
    ask.difference(
        "How much did the total population grow from 1990 to 2000?", people(2000), people(1990)
    )
    ask.ratio(
        "How many times bigger was the population in 1950 than in 1850?", people(1950), people(1850)
    )
    ask.ratio(
        "In 1960, what percent of the population was in the age 0 group?",
        people(1960, "age = 0"),
        people(1960),
        100,
    )
    ask.difference(
        "Sex 1 is male and 2 is female. How many more females than males were there in 1980?",
        people(1980, "sex = 2"),
        people(1980, "sex = 1"),
    )
    ask.follow_up(["Sum up people for 1920.", "Same for 1940."], people(1940))
    ask.follow_up(
        ["How many people were there in 1970?", "Only sex 1, please."], people(1970, "sex = 1")
    )
    ask.parts(
        "What are the earliest and latest years in the file?",
        {"earliest|first": table.value("min(year)"), "latest|last": table.value("max(year)")},
    )
    ask.parts(
        "Give me the population totals for 1860 and for 1910.",
        {str(year): people(year) for year in (1860, 1910)},
    )
    ask.unanswerable("How many people lived in Texas in 1930?")
