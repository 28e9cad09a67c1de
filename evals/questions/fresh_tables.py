"""The questions of `fresh` on tables. Held out: do not read them while tuning."""

from evals.questions.draft import Draft


def readings(draft: Draft) -> None:
    ask, table = draft.table("gibraltar.csv")
    mostly = "condition = 'Mostly Cloudy'"
    wind = {name: f"wind_dir = '{name}'" for name in ("ENE", "SSW", "WSW")}
    ask.size("How many readings does the file hold?", table.count())
    ask.size("number of fields per row in the gibraltar data", len(table.columns))
    ask.table("How strong was the strongest wind gust?", table.value("max(wind_gust)"))
    ask.table(
        "Which wind direction goes with the highest average temp?",
        table.top("wind_dir", "avg(temp)"),
    )
    ask.table(
        "dew point on 2023-05-17 at 14:50",
        table.value("dew_point", "date = '2023-05-17' AND time = '14:50'"),
    )
    ask.table(
        "We're going next May and I wilt in the heat. How many readings had an SSW wind and a "
        "temp of 25 or above?",
        table.count(f"{wind['SSW']} AND temp >= 25"),
    )
    ask.table("How many separate dates have readings?", table.value("count(DISTINCT date)"))
    ask.table(
        "What was the mean pressure on 12 May 2023?",
        table.value("avg(pressure)", "date = '2023-05-12'"),
    )
    ask.table(
        "How many readings with the wind from ENE had any gust at all?",
        table.count(f"{wind['ENE']} AND wind_gust > 0"),
    )
    ask.difference(
        "How far apart are the highest and the lowest pressure?",
        table.value("max(pressure)"),
        table.value("min(pressure)"),
    )
    ask.ratio(
        "Of the readings with an ENE wind, what percentage were Mostly Cloudy?",
        table.count(f"{wind['ENE']} AND {mostly}"),
        table.count(wind["ENE"]),
        100,
    )
    ask.difference(
        "How many more readings above 20 degrees came with a WSW wind than with an ENE one?",
        table.count(f"{wind['WSW']} AND temp > 20"),
        table.count(f"{wind['ENE']} AND temp > 20"),
    )
    ask.follow_up(
        ["What's the top wind speed when the direction is SSW?", "and when it's ENE?"],
        table.value("max(wind_speed)", wind["ENE"]),
    )
    ask.follow_up(
        ["What's the lowest the humidity ever got?", "Which way was the wind blowing from then?"],
        table.top("wind_dir", "-min(humidity)"),
    )
    ask.follow_up(
        ["Mean temp when the condition is Mostly Cloudy?", "narrow that to ENE winds"],
        table.value("avg(temp)", f"{mostly} AND {wind['ENE']}"),
    )
    ask.parts(
        "What were the lowest and highest temp readings on 9 May 2023?",
        {
            cue: table.value(f"{end}(temp)", "date = '2023-05-09'")
            for end, cue in (("min", "lowest|min|minimum|low"), ("max", "highest|max|maximum|high"))
        },
    )
    ask.parts(
        "I want the mean wind_speed for SSW and, separately, for ENE.",
        {name: table.value("avg(wind_speed)", wind[name]) for name in ("SSW", "ENE")},
    )
    ask.unanswerable("On which day was the UV index highest?")


def municipalities(draft: Draft) -> None:
    ask, table = draft.table("towny.csv")
    a = {kind: f"csd_type = '{kind}'" for kind in ("city", "town", "township", "village")}
    single, simcoe = "status = 'single-tier'", "census_div = 'Simcoe'"
    ask.size("How many places are listed in this file?", table.count())
    ask.size("This sheet looks wide. How many columns has it got?", len(table.columns))
    ask.table("How many of them are single-tier?", table.count(single))
    ask.table(
        "How many people lived in Guelph in 2021?",
        table.value("population_2021", "name = 'Guelph'"),
    )
    ask.table("mean land area of the villages", table.value("avg(land_area_km2)", a["village"]))
    ask.table(
        "How many townships are there in Simcoe?", table.count(f"{a['township']} AND {simcoe}")
    )
    ask.table("In how many rows is the website left blank?", table.count("website = ''"))
    ask.table(
        "I'd like to retire somewhere quiet. How many places had fewer than 1,000 residents in "
        "2021?",
        table.count("population_2021 < 1000"),
    )
    ask.frequency("Which csd_type occurs the most in the list?", table.top("csd_type"))
    ask.ratio(
        "What share of the cities are single-tier, in percent?",
        table.count(f"{a['city']} AND {single}"),
        table.count(a["city"]),
        100,
    )
    ask.difference(
        "How many more townships are there than cities?",
        table.count(a["township"]),
        table.count(a["city"]),
    )
    ask.total(
        "Taking Algoma and Renfrew together, how many places is that?",
        table.count("census_div = 'Algoma'"),
        table.count("census_div = 'Renfrew'"),
    )
    ask.follow_up(
        ["How many places belong to Niagara?", "How many of those count as a city?"],
        table.count(f"census_div = 'Niagara' AND {a['city']}"),
    )
    ask.follow_up(
        ["What's the mean 2021 population of the cities?", "what about villages?"],
        table.value("avg(population_2021)", a["village"]),
    )
    ask.parts(
        "How many townships does Hastings have, and how many does Cochrane?",
        {
            name: table.count(f"census_div = '{name}' AND {a['township']}")
            for name in ("Hastings", "Cochrane")
        },
    )
    ask.parts(
        "What's the largest land area, and what's the average one?",
        {
            "largest|max|maximum|highest": table.value("max(land_area_km2)"),
            "average|mean|avg": table.value("avg(land_area_km2)"),
        },
    )
    ask.parts(
        "I need the number of villages and the number of lower-tier places.",
        {
            "village|villages": table.count(a["village"]),
            "lower|tier": table.count(f"NOT {single}"),
        },
    )
    ask.unanswerable("What's the median household income in Guelph?")
    ask.unanswerable("How many of these places have a woman as mayor?")


def unemployment(draft: Draft) -> None:
    ask, table = draft.table("unemployment-across-industries.json")
    names = ("Agriculture", "Construction", "Finance", "Government", "Information", "Manufacturing")
    of = {name: f"series = '{name}'" for name in names}
    ask.size("how many records does this json have in it", table.count())
    ask.table("How high did the unemployment rate ever go?", table.value("max(rate)"))
    ask.table("How many records are for Agriculture?", table.count(of["Agriculture"]))
    ask.table("mean rate for the Finance series", table.value("avg(rate)", of["Finance"]))
    ask.table("How many records show a rate over 15 percent?", table.count("rate > 15"))
    ask.table(
        "I got laid off from a factory back then. What was the Manufacturing rate in March 2009?",
        table.value("rate", f"{of['Manufacturing']} AND year = 2009 AND month = 3"),
    )
    ask.table("Which industry has the worst rate on average?", table.top("series", "avg(rate)"))
    ask.table("How many entries date from 2010?", table.count("year = 2010"))
    ask.frequency("Which rate value recurs most often?", table.top("rate"))
    ask.frequency(
        "How many distinct industries are tracked?", table.value("count(DISTINCT series)")
    )
    ask.ratio(
        "What percent of the records are in double digits, meaning a rate of 10 or more?",
        table.count("rate >= 10"),
        table.count(),
        100,
    )
    ask.difference(
        "How much higher is the peak count for Construction than the peak count for Finance?",
        table.value('max("count")', of["Construction"]),
        table.value('max("count")', of["Finance"]),
    )
    ask.difference(
        "What do you get if you subtract the smallest rate from the largest?",
        table.value("max(rate)"),
        table.value("min(rate)"),
    )
    ask.follow_up(
        ["What's the highest rate for Information?", "And its lowest?"],
        table.value("min(rate)", of["Information"]),
    )
    ask.follow_up(
        ["What does the rate average overall?", "restrict it to 2008"],
        table.value("avg(rate)", "year = 2008"),
    )
    ask.follow_up(
        ["How many records have a count above 1500?", "What's the mean rate among them?"],
        table.value("avg(rate)", '"count" > 1500'),
    )
    ask.parts(
        "Over the whole file, average rate and average count?",
        {column: table.value(f'avg("{column}")') for column in ("rate", "count")},
    )
    ask.parts(
        "For Government, how many records are there and what's the highest rate?",
        {
            "records|rows|entries|count": table.count(of["Government"]),
            "rate": table.value("max(rate)", of["Government"]),
        },
    )
    ask.unanswerable("Which state lost the most construction jobs?")
