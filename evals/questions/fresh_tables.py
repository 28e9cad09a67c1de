"""The questions of `fresh` on tables."""

from statistics import median

from evals.questions.draft import Draft


def diamonds(draft: Draft) -> None:
    ask, table = draft.table("diamonds.csv")
    ideal, premium, fair = (f"cut = '{cut}'" for cut in ("Ideal", "Premium", "Fair"))
    ask.size("How many diamonds are in the dataset?", table.count())
    ask.size("diamonds.csv has how many colums?", len(table.columns))
    ask.table("How many diamonds have a Premium cut?", table.count(premium))
    ask.table(
        "What is the average price of the Ideal cut diamonds?", table.value("avg(price)", ideal)
    )
    ask.table("What does the heaviest stone weigh, in carats?", table.value("max(carat)"))
    ask.table(
        "A customer wants at least 1 carat and can pay 3000 at most. How many stones fit?",
        table.count("carat >= 1 AND price <= 3000"),
    )
    ask.table("Which cut has the highest average price?", table.top("cut", "avg(price)"))
    ask.table(
        "cheapest price for color D with IF clarity",
        table.value("min(price)", "color = 'D' AND clarity = 'IF'"),
    )
    ask.table(
        "I think some measurements are bad. How many rows have z equal to 0?", table.count("z = 0")
    )
    ask.table("What is the median price?", median(table.column("price")))
    ask.frequency("What is the most common clarity grade?", table.top("clarity"))
    ask.frequency("which carat weight occurs most often", float(table.top("carat").name))
    ask.ratio(
        "What percentage of the diamonds are Fair cut?", table.count(fair), table.count(), 100
    )
    ask.difference(
        "How many more Ideal diamonds are there than Premium ones?",
        table.count(ideal),
        table.count(premium),
    )
    ask.difference(
        "What's the gap in price between the most expensive diamond and the cheapest?",
        table.value("max(price)"),
        table.value("min(price)"),
    )
    ask.total(
        "We sell colors E and F as one band. How many stones would that band hold?",
        table.count("color = 'E'"),
        table.count("color = 'F'"),
    )
    ask.follow_up(
        ["What's the average carat of the Fair diamonds?", "And of the Very Good ones?"],
        table.value("avg(carat)", "cut = 'Very Good'"),
    )
    ask.follow_up(
        ["How many diamonds cost more than 15000?", "how many of those are color J"],
        table.count("price > 15000 AND color = 'J'"),
    )
    ask.follow_up(
        ["What is the highest price among the VVS1 diamonds?", "What's their average?"],
        table.value("avg(price)", "clarity = 'VVS1'"),
    )
    ask.parts(
        "What are the minimum and maximum depth values?",
        {
            "minimum|min|lowest|smallest": table.value("min(depth)"),
            "maximum|max|highest|largest": table.value("max(depth)"),
        },
    )
    ask.parts(
        "avg price for VS1 and avg price for SI2",
        {grade: table.value("avg(price)", f"clarity = '{grade}'") for grade in ("VS1", "SI2")},
    )
    ask.parts(
        "How many diamonds weigh over 3 carats, and what is their average price?",
        {
            "diamonds|count|rows|many": table.count("carat > 3"),
            "average|avg|mean": table.value("avg(price)", "carat > 3"),
        },
    )
    ask.unanswerable("How many of these diamonds were mined in Botswana?")
    ask.unanswerable("total sales in March?")


def zip_codes(draft: Draft) -> None:
    ask, table = draft.table("zipcodes.csv")

    def codes(state: str) -> int:
        return table.count(f"state = '{state}'")

    ask.size("How many rows of data does zipcodes.csv have?", table.count())
    ask.size(
        "I'm setting up a database table for this. How many columns will I need?",
        len(table.columns),
    )
    ask.table("How many zip codes are in the state OR?", codes("OR"))
    ask.table("Which city has the zip code 59715?", table.value("city", "zip_code = 59715"))
    ask.table(
        "A parcel is going to 85004. What county is that in?",
        table.value("county", "zip_code = 85004"),
    )
    ask.table("zip codes in Austin, TX: how many", table.count("city = 'Austin' AND state = 'TX'"))
    ask.table(
        "How many different states have a city called Springfield?",
        table.value("count(DISTINCT state)", "city = 'Springfield'"),
    )
    ask.table(
        "What city is the furthest north, going by latitude?", table.top("city", "max(latitude)")
    )
    ask.table(
        "We're opening a depot in Vermont. How many distinct counties are listed for VT?",
        table.value("count(DISTINCT county)", "state = 'VT'"),
    )
    ask.frequency("Which city name appears in the most rows?", table.top("city"))
    ask.frequency("how many distinct state codes r there", table.value("count(DISTINCT state)"))
    ask.difference("How many fewer zip codes does NY have than TX?", codes("TX"), codes("NY"))
    ask.total(
        "My sales territory is ND and SD. How many zip codes is that in all?",
        codes("ND"),
        codes("SD"),
    )
    ask.ratio("What percent of all the zip codes are in CA?", codes("CA"), table.count(), 100)
    ask.follow_up(["How many zip codes does NV have?", "UT?"], codes("UT"))
    ask.follow_up(
        ["What city is 97401?", "And what's its latitude?"],
        table.value("latitude", "zip_code = 97401"),
    )
    ask.follow_up(
        ["How many rows have the city Portland?", "Just the ones in ME, please."],
        table.count("city = 'Portland' AND state = 'ME'"),
    )
    ask.parts(
        "How many zip codes are there for Chicago and how many for Seattle?",
        {city: table.count(f"city = '{city}'") for city in ("Chicago", "Seattle")},
    )
    ask.parts(
        "city and county for 49684",
        {name: table.value(name, "zip_code = 49684") for name in ("city", "county")},
    )
    ask.parts(
        "I'm drawing a map of CO. What are the lowest and highest latitudes there?",
        {
            "lowest|min|minimum|southernmost": table.value("min(latitude)", "state = 'CO'"),
            "highest|max|maximum|northernmost": table.value("max(latitude)", "state = 'CO'"),
        },
    )
    ask.unanswerable("What is the median household income in 90210?")


def receipts(draft: Draft) -> None:
    ask, table = draft.table("budget.json")
    agency, category = '"Agency name"', '"Source category name"'
    off_budget = "\"On- or off-budget\" = 'Off-budget'"
    excise, customs = (f"{category} = '{name}'" for name in ("Excise Taxes", "Customs Duties"))

    def department(name: str) -> int:
        return table.count(f"{agency} = 'Department of {name}'")

    def amount(year: int, where: str) -> int:
        """The amounts are strings with thousands separators."""
        return table.value(f"sum(CAST(replace(\"{year}\", ',', '') AS INTEGER))", where)

    ask.size("How many entries does budget.json contain?", table.count())
    ask.size("These objects look really wide. How many keys are in each one?", len(table.columns))
    ask.table("How many records are marked Off-budget?", table.count(off_budget))
    ask.table(
        "What is the account name for account code 814515?",
        table.value('"Account name"', '"Account code" = 814515'),
    )
    ask.table(
        "What is the total of the 2010 column for the Excise Taxes source category, as given "
        "in the file?",
        amount(2010, excise),
    )
    ask.table(
        "I cover Homeland Security. How many rows have that department as their agency name?",
        department("Homeland Security"),
    )
    ask.table("1995 value for account code 814515", amount(1995, '"Account code" = 814515'))
    ask.frequency("Which agency name has the most records?", table.top(agency))
    ask.frequency(
        "number of unique source category names?", table.value(f"count(DISTINCT {category})")
    )
    ask.difference(
        "How many more records are in the Excise Taxes source category than in Customs Duties?",
        table.count(excise),
        table.count(customs),
    )
    ask.ratio(
        "Quick check for a slide: the Off-budget records are what percentage of all records?",
        table.count(off_budget),
        table.count(),
        100,
    )
    ask.follow_up(
        [
            "How many records have the agency name Department of Labor?",
            "And Department of the Interior?",
        ],
        department("the Interior"),
    )
    ask.follow_up(
        [
            "How many records are in the Excise Taxes source category?",
            "how many different agency names do those cover",
        ],
        table.value(f"count(DISTINCT {agency})", excise),
    )
    ask.parts(
        "How many distinct agency names and how many distinct bureau names are there?",
        {
            "agency|agencies": table.value(f"count(DISTINCT {agency})"),
            "bureau|bureaus": table.value('count(DISTINCT "Bureau name")'),
        },
    )
    ask.parts(
        "Record counts please, one for agency Department of Justice and one for Department "
        "of Agriculture.",
        {name: department(name) for name in ("Justice", "Agriculture")},
    )
    ask.unanswerable("How much did Excise Taxes bring in for 2024?")
