"""The questions of `fresh` on tables."""

from evals.questions.draft import Draft


def films(draft: Draft) -> None:
    ask, table = draft.table("films.csv")

    def by(director: str) -> list[int]:
        """Alone, or with others too."""
        return sorted(
            {table.count(f"director LIKE '{edge}{director}{edge}'") for edge in ("", "%")}
        )

    ask.size("How many films are in this list?", table.count())
    ask.size("number of columns in films.csv", len(table.columns))
    ask.table("How many of the films did Wim Wenders direct?", by("Wim Wenders"))
    ask.table(
        "I was born in 1975. How many films are listed for that year?", table.count("year = 1975")
    )
    ask.table("who directed Brief Encounter", table.value("director", "title = 'Brief Encounter'"))
    ask.table(
        "Count the films from 1990 to 1999, both years included.",
        table.count("year BETWEEN 1990 AND 1999"),
    )
    ask.table("How many rows are missing an original_title?", table.count("original_title = ''"))
    ask.table(
        "How many films have JP as their only country of origin?",
        table.count("countries_of_origin = 'JP'"),
    )
    ask.table(
        "What year is the earliest Ken Loach film here?",
        table.value("min(year)", "director = 'Ken Loach'"),
    )
    ask.frequency("Which director appears most often in the list?", table.top("director"))
    ask.frequency("busiest year, by number of films?", int(table.top("year").name))
    ask.difference(
        "How many more films are there for 1954 than for 2004?",
        table.count("year = 1954"),
        table.count("year = 2004"),
    )
    ask.ratio(
        'What percentage of the films have just "en" in the languages column?',
        table.count("languages = 'en'"),
        table.count(),
        100,
    )
    ask.follow_up(["How many films are by Carlos Saura?", "Nanni Moretti?"], by("Nanni Moretti"))
    ask.follow_up(
        [
            "How many films are from 2000 or later?",
            'Of those, how many have exactly "fr" as their languages?',
        ],
        table.count("year >= 2000 AND languages = 'fr'"),
    )
    ask.parts(
        "What are the earliest and latest years in the film list?",
        {
            "earliest|first|min|oldest|from": table.value("min(year)"),
            "latest|last|max|newest|to": table.value("max(year)"),
        },
    )
    ask.parts(
        "How many films does Loach have here, and how many does Lars von Trier?",
        {"Loach": by("Ken Loach"), "Trier": by("Lars von Trier")},
    )
    ask.unanswerable("Which of these films made the most at the box office?")


def populations(draft: Draft) -> None:
    ask, table = draft.table("countrypops.csv")
    known = "population != ''"

    def people(country: str, year: int) -> int:
        return table.value("population", f"country_name = '{country}' AND year = {year}")

    ask.size("Will this fit in a spreadsheet? How many data rows does it have?", table.count())
    ask.table("population of Kenya in 1990", people("Kenya", 1990))
    ask.table(
        "Which country had the largest population in 1980?",
        table.top("country_name", "sum(population * (year = 1980))"),
    )
    ask.table(
        "How many countries had more than 100 million people in 2020?",
        table.count(f"{known} AND year = 2020 AND population > 100000000"),
    )
    ask.table(
        "What's Iceland's average population over all the years in the file?",
        table.value("avg(population)", "country_name = 'Iceland'"),
    )
    ask.table(
        "Add up the population of every country for the year 2000.",
        table.value("sum(population)", "year = 2000"),
    )
    ask.table(
        "In what year did Japan's population peak?",
        int(table.top("year", "sum(population * (country_name = 'Japan'))").name),
    )
    ask.table(
        "Before I import this, how many rows have a blank population?",
        table.count("population = ''"),
    )
    ask.frequency(
        "how many unique countries does the file cover", table.value("count(DISTINCT country_name)")
    )
    ask.difference(
        "By how many people did Brazil grow between 1970 and 2010?",
        people("Brazil", 2010),
        people("Brazil", 1970),
    )
    ask.total(
        "Norway and Sweden combined population, 2015",
        people("Norway", 2015),
        people("Sweden", 2015),
    )
    ask.ratio(
        "How many times bigger was Nigeria's population in 2020 than in 1960?",
        people("Nigeria", 2020),
        people("Nigeria", 1960),
    )
    ask.follow_up(
        ["What was Canada's population in 1985?", "and twenty years later?"], people("Canada", 2005)
    )
    ask.follow_up(
        ["How many people lived in Peru in 2010?", "Same year, Chile."], people("Chile", 2010)
    )
    ask.follow_up(
        ["What's the highest population recorded for Bulgaria?", "and the lowest"],
        table.value("min(population)", "country_name = 'Bulgaria'"),
    )
    ask.parts(
        "Could you look up the 2019 populations of Portugal and Greece?",
        {name: people(name, 2019) for name in ("Portugal", "Greece")},
    )
    ask.parts(
        "min and max population for Ireland",
        {
            "min|minimum|lowest|smallest": table.value(
                "min(population)", "country_name = 'Ireland'"
            ),
            "max|maximum|highest|largest": table.value(
                "max(population)", "country_name = 'Ireland'"
            ),
        },
    )
    ask.unanswerable("What was the population of France in 1925?")
    ask.unanswerable("life expectancy in Ghana, 2005?")


def campaigns(draft: Draft) -> None:
    ask, table = draft.table("political-contributions.json")
    dem, rep = "Party_Affiliation = 'DEM'", "Party_Affiliation = 'REP'"
    ask.size("How many records are in the contributions JSON?", table.count())
    ask.size("how many fields does each record have", len(table.columns))
    ask.table("How many records have REP as the party affiliation?", table.count(rep))
    ask.table(
        "What do the total receipts come to across all the records?",
        table.value("sum(Total_Receipts)"),
    )
    ask.table(
        "I'm writing a piece on campaign debt. What's the largest Debts_Owed_By figure?",
        table.value("max(Debts_Owed_By)"),
    )
    ask.table(
        "mean Total_Disbursements for DEM candidates", table.value("avg(Total_Disbursements)", dem)
    )
    ask.table(
        "Please count the records whose ending cash is exactly zero.",
        table.count("Ending_Cash = 0"),
    )
    ask.table(
        "What's the Beginning_Cash for FOX, RICHARD B?",
        table.value("Beginning_Cash", "Candidate_Name = 'FOX, RICHARD B'"),
    )
    ask.difference(
        "REP records outnumber DEM records by how many?", table.count(rep), table.count(dem)
    )
    ask.ratio(
        "What percent of the records have an Incumbent_Challenger_Status of C?",
        table.count("Incumbent_Challenger_Status = 'C'"),
        table.count(),
        100,
    )
    ask.total(
        "How many records are there for CA and AZ put together?",
        table.count("Candidate_State = 'CA'"),
        table.count("Candidate_State = 'AZ'"),
    )
    ask.follow_up(
        ["Sum Total_Disbursements for the DEM records.", "Do the same for REP."],
        table.value("sum(Total_Disbursements)", rep),
    )
    ask.follow_up(
        ["How many records have Total_Receipts above 0?", "what about above 1000"],
        table.count("Total_Receipts > 1000"),
    )
    ask.parts(
        "What's the highest Ending_Cash, and what's the average?",
        {
            "highest|max|maximum|largest": table.value("max(Ending_Cash)"),
            "average|mean|avg": table.value("avg(Ending_Cash)"),
        },
    )
    ask.parts(
        "Break out the sum of Total_Receipts for DEM and for REP.",
        {
            cue: table.value("sum(Total_Receipts)", party)
            for cue, party in (("DEM|Democrats", dem), ("REP|Republicans", rep))
        },
    )
    ask.parts(
        "How many different states are represented, and how many different party affiliations?",
        {
            "state|states|Candidate_State": table.value("count(DISTINCT Candidate_State)"),
            "party|parties|affiliations|Party_Affiliation": table.value(
                "count(DISTINCT Party_Affiliation)"
            ),
        },
    )
    ask.unanswerable("How many votes did Amanda Renteria get?")
