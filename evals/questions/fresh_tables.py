"""The questions of `fresh` on tables. Held out: do not read them while tuning."""

from evals.questions.draft import Draft


def disasters(draft: Draft) -> None:
    ask, table = draft.table("disasters.csv")
    names = ("Drought", "Earthquake", "Epidemic", "Flood", "Landslide", "Wildfire")
    of = {name: f"Entity = '{name}'" for name in names}
    ask.size("Not counting the header, how many rows of disaster data are there?", table.count())
    ask.size("disasters csv has how many cols", len(table.columns))
    ask.table(
        "What's the worst yearly death toll for Earthquake?",
        table.value("max(Deaths)", of["Earthquake"]),
    )
    ask.table(
        'Setting aside "All natural disasters", which Entity has the most deaths in total?',
        table.top("Entity", "sum(Deaths * (Entity != 'All natural disasters'))"),
    )
    ask.table("flood deaths, 1998", table.value("Deaths", f"{of['Flood']} AND Year = 1998"))
    ask.table(
        "It's for a geography lesson. In how many years did earthquakes kill over 10,000?",
        table.count(f"{of['Earthquake']} AND Deaths > 10000"),
    )
    ask.table(
        "How many different years have at least one row?", table.value("count(DISTINCT Year)")
    )
    ask.table(
        "Across the Landslide rows, what do deaths average?",
        table.value("avg(Deaths)", of["Landslide"]),
    )
    ask.table(
        "How many Epidemic rows are from 1980 or later?",
        table.count(f"{of['Epidemic']} AND Year >= 1980"),
    )
    ask.difference(
        "Take the smallest Wildfire toll away from the biggest. What's left?",
        table.value("max(Deaths)", of["Wildfire"]),
        table.value("min(Deaths)", of["Wildfire"]),
    )
    ask.ratio(
        "In what percent of the Flood rows do deaths exceed 5,000?",
        table.count(f"{of['Flood']} AND Deaths > 5000"),
        table.count(of["Flood"]),
        100,
    )
    ask.difference(
        "Before 1950, Earthquake has how many more rows than Drought?",
        table.count(f"{of['Earthquake']} AND Year < 1950"),
        table.count(f"{of['Drought']} AND Year < 1950"),
    )
    ask.follow_up(
        ["Sum up the deaths for Landslide.", "now for Wildfire"],
        table.value("sum(Deaths)", of["Wildfire"]),
    )
    ask.follow_up(
        ["What's the most deaths in any Flood row?", "What year was that?"],
        int(table.top("Year", f"max(Deaths * ({of['Flood']}))").name),
    )
    ask.follow_up(
        ["Average deaths per row for Epidemic?", "only from 1990 on, 1990 included"],
        table.value("avg(Deaths)", f"{of['Epidemic']} AND Year >= 1990"),
    )
    ask.parts(
        "For Landslide, what are the smallest and the largest yearly tolls?",
        {
            "smallest|lowest|min|minimum|fewest": table.value("min(Deaths)", of["Landslide"]),
            "largest|highest|max|maximum|most": table.value("max(Deaths)", of["Landslide"]),
        },
    )
    ask.parts(
        "Total deaths from Drought, and total deaths from Epidemic, as two figures please.",
        {
            f"{name}|{name}s": table.value("sum(Deaths)", of[name])
            for name in ("Drought", "Epidemic")
        },
    )
    ask.unanswerable("Which country had the most flood deaths?")


def nuclides(draft: Draft) -> None:
    ask, table = draft.table("nuclides.csv")
    of = {name: f"element = '{name}'" for name in ("Ca", "Fe", "Pb", "Sn", "U", "Xe")}
    stable, alpha = "is_stable = 'TRUE'", "decay_1 = 'A'"
    ask.size("How many nuclides does this table cover?", table.count())
    ask.size(
        "I keep scrolling right and it never ends. What's the column count?", len(table.columns)
    )
    ask.table("How many are marked as stable?", table.count(stable))
    ask.table(
        "What radius is given for Ca with n = 20?", table.value("radius", f"{of['Ca']} AND n = 20")
    )
    ask.table("average n over the Fe rows", table.value("avg(n)", of["Fe"]))
    ask.table(
        "Tin (Sn) has how many stable nuclides here?", table.count(f"{of['Sn']} AND {stable}")
    )
    ask.table("For how many nuclides is the half_life cell empty?", table.count("half_life = ''"))
    ask.table(
        "My daughter's project is on superheavy elements. How many rows have z above 103?",
        table.count("z > 103"),
    )
    ask.frequency("Which element symbol has more rows than any other?", table.top("element"))
    ask.ratio(
        "What percentage of the Xe nuclides are marked stable?",
        table.count(f"{of['Xe']} AND {stable}"),
        table.count(of["Xe"]),
        100,
    )
    ask.difference(
        "Pb has how many more nuclides listed than Fe?",
        table.count(of["Pb"]),
        table.count(of["Fe"]),
    )
    ask.total(
        "If I pull out all the Ca rows and all the Sn rows, how many will I have?",
        table.count(of["Ca"]),
        table.count(of["Sn"]),
    )
    ask.follow_up(
        ["How many rows are for element U?", "And how many of these have A as decay_1?"],
        table.count(f"{of['U']} AND {alpha}"),
    )
    ask.follow_up(["What does n average for Pb?", "same for Xe"], table.value("avg(n)", of["Xe"]))
    ask.parts(
        "Stable nuclides: how many for Fe, how many for Xe?",
        {
            cue: table.count(f"{of[name]} AND {stable}")
            for name, cue in (("Fe", "Fe|iron"), ("Xe", "Xe|xenon"))
        },
    )
    ask.parts(
        "Could I have the maximum of column n, along with its mean?",
        {
            "maximum|max|highest|largest": table.value("max(n)"),
            "mean|average|avg": table.value("avg(n)"),
        },
    )
    ask.parts(
        "How many rows are for Pb, and how many rows in the whole table are stable?",
        {"Pb|lead": table.count(of["Pb"]), "stable|is_stable": table.count(stable)},
    )
    ask.unanswerable("Which laboratory discovered the most of these nuclides?")
    ask.unanswerable("What's the price per gram of the cheapest Xe isotope?")


def occupations(draft: Draft) -> None:
    ask, table = draft.table("jobs.json")
    of = {
        name: f"job = '{name}'" for name in ("Baker", "Blacksmith", "Dentist", "Nurse", "Teacher")
    }
    women = "sex = 'women'"
    ask.size("the jobs array is how many objects long", table.count())
    ask.table("What's the biggest value in the count field?", table.value('max("count")'))
    ask.table("How many entries does the job Baker have?", table.count(of["Baker"]))
    ask.table("avg of the count field for Dentist", table.value('avg("count")', of["Dentist"]))
    ask.table("In how many entries is count more than a million?", table.count('"count" > 1000000'))
    ask.table(
        "My grandmother taught school. What's the count for Teacher, women, in 1940?",
        table.value('"count"', f"{of['Teacher']} AND {women} AND year = 1940"),
    )
    ask.table(
        "Summing count over everything, which job comes out on top?",
        table.top("job", 'sum("count")'),
    )
    ask.table("How many objects are for the year 1920?", table.count("year = 1920"))
    ask.frequency(
        "Which year has the most entries whose count is zero?",
        int(table.top("year", 'sum("count" = 0)').name),
    )
    ask.frequency("How many different job titles appear?", table.value("count(DISTINCT job)"))
    ask.ratio(
        "Entries where count is exactly 0 are what percentage of the file?",
        table.count('"count" = 0'),
        table.count(),
        100,
    )
    ask.difference(
        "The top count value for Nurse exceeds the top one for Baker by how much?",
        table.value('max("count")', of["Nurse"]),
        table.value('max("count")', of["Baker"]),
    )
    ask.difference(
        "Latest year minus earliest year gives what?",
        table.value("max(year)"),
        table.value("min(year)"),
    )
    ask.follow_up(
        ["What's the largest count value for Blacksmith?", "How about for Dentist?"],
        table.value('max("count")', of["Dentist"]),
    )
    ask.follow_up(
        ["What's the mean of the count field?", "just 1970 this time"],
        table.value('avg("count")', "year = 1970"),
    )
    ask.follow_up(
        ["How many entries have a count over 500,000?", "How many of them are for women?"],
        table.count(f'"count" > 500000 AND {women}'),
    )
    ask.parts(
        "In 2000, what was the Nurse count for men, and what was it for women?",
        {
            cue: table.value('"count"', f"{of['Nurse']} AND year = 2000 AND sex = '{sex}'")
            for sex, cue in (("men", "men|male"), ("women", "women|female"))
        },
    )
    ask.parts(
        "Teacher: how many entries, and what's the peak value of count?",
        {
            "entries|records|rows|objects": table.count(of["Teacher"]),
            "peak|max|maximum|highest|largest": table.value('max("count")', of["Teacher"]),
        },
    )
    ask.unanswerable("What did a blacksmith earn in 1900?")
