"""The questions of `fresh` on tables."""

from statistics import median

from evals.questions.draft import Draft
from evals.questions.oracle import agreed


def titanic(draft: Draft) -> None:
    ask, table = draft.table("titanic.csv")
    aged, lived = "age != ''", "survived = 1"
    women, men = "sex = 'female'", "sex = 'male'"
    first, second, third = (f"class = '{name}'" for name in ("1st", "2nd", "3rd"))

    def count(*conditions: str) -> int:
        return table.count(" AND ".join(conditions))

    def age(measure: str, where: str = "1") -> float:
        return table.value(f"{measure}(age)", f"{aged} AND {where}")

    ask.size("How many passengers are on this list, going by rows?", table.count())
    ask.size("titanic.csv column count", len(table.columns))
    ask.table("How many people survived?", count(lived))
    ask.table("How many female passengers travelled in 3rd class?", count(women, third))
    ask.table("What was the average age in 1st class, where an age is given?", age("avg", first))
    ask.table("rows with a blank age", count("age = ''"))
    ask.table(
        "My pupils asked about the children on board. How many passengers are recorded as "
        "younger than 12?",
        count(aged, "age < 12"),
    )
    ask.table("How old was Benjamin Guggenheim?", age("max", "name LIKE 'Guggenheim, Mr Benj%'"))
    ask.table("Please determine the age of the oldest survivor.", age("max", lived))
    ask.table(
        "How many male passengers in 2nd class did not survive?", count(men, second, "survived = 0")
    )
    ask.frequency(
        "Leaving out the blanks, which age turns up most often?",
        int(table.top("age", f"sum({aged})").name),
    )
    ask.frequency(
        "Which class had the most passengers in it?", table.top("class").name, rivals=["1st", "2nd"]
    )
    ask.ratio(
        "What percentage of the female passengers survived?", count(women, lived), count(women), 100
    )
    ask.difference("By how many do the males outnumber the females?", count(men), count(women))
    ask.total("1st and 2nd class together, how many passengers", count(first), count(second))
    ask.ratio(
        "How many 3rd class passengers were there for each 1st class passenger? To two decimals.",
        count(third),
        count(first),
    )
    ask.follow_up(
        ["How many passengers were in 2nd class?", "Of those, how many survived?"],
        count(second, lived),
    )
    ask.follow_up(["mean age of the female passengers", "and the males"], age("avg", men))
    ask.follow_up(
        ["How many passengers were older than 60?", "Sorry, I meant older than 50."],
        count(aged, "age > 50"),
    )
    ask.parts(
        "How many of the survivors were female, and how many male?",
        {"female|females|women": count(women, lived), "male|males|men": count(men, lived)},
    )
    ask.parts(
        "For 3rd class I'd like the number of passengers and the maximum age.",
        {"number|count|passengers|rows": count(third), "maximum|max|oldest|age": age("max", third)},
    )
    ask.parts(
        "mean and median of age, skipping empty cells",
        {
            "mean|average|avg": age("avg"),
            "median": median(a for a in table.column("age") if a != ""),
        },
    )
    ask.unanswerable("What fare did Colonel Astor pay for his ticket?")
    ask.unanswerable("How many of them boarded at Cherbourg?")


def elements(draft: Draft) -> None:
    ask, table = draft.table("elements.csv")

    def of(name: str, column: str) -> float:
        return table.value(f'"{column}"', f"name = '{name}'")

    def family(name: str) -> int:
        return table.count(f"metal = '{name}'")

    def state(name: str) -> int:
        return table.count(f"\"standard state\" = '{name}'")

    melting, boiling = '"melting point"', '"boiling point"'
    ask.size("Could you tell me how many elements this table covers?", table.count())
    ask.size("How wide is the table? I mean the number of columns.", len(table.columns))
    ask.table("boiling point of Zinc", of("Zinc", "boiling point"))
    ask.table("How many elements have gas as their standard state?", state("gas"))
    ask.table(
        "Which element has the highest electronegativity?",
        table.top("name", "max(CAST(electronegativity AS REAL))"),
    )
    ask.table(
        "According to this file, in what year was Iodine discovered?",
        of("Iodine", "year discovered"),
    )
    ask.table(
        "We're speccing a furnace lining. How many elements have a melting point over 2500?",
        table.count(f"{melting} != '' AND {melting} > 2500"),
    )
    ask.table(
        "Report the mean density of the elements in period 5.",
        table.value("avg(density)", "period = 5 AND density != ''"),
    )
    ask.table(
        "What's the name of the element whose symbol is Sb?", table.value("name", "symbol = 'Sb'")
    )
    bonding = table.top('"bonding type"')
    ask.frequency(
        "most common bonding type?", bonding.name, rivals=[r for r in bonding.rivals if r]
    )
    ask.frequency(
        "How many different categories appear in the metal column?",
        table.value("count(DISTINCT metal)"),
    )
    ask.difference(
        "How much higher is the melting point of Iron than that of Copper?",
        int(of("Iron", "melting point")),
        int(of("Copper", "melting point")),
    )
    ask.ratio(
        "What percent of all the rows have solid for standard state?",
        state("solid"),
        table.count(),
        100,
    )
    ask.total(
        "If I add the halogens to the noble gases, how many elements do I get?",
        family("halogen"),
        family("noble gas"),
    )
    ask.follow_up(["What is the density of Gold?", "Silver's?"], of("Silver", "density"))
    ask.follow_up(
        ["Which element has atomic number 74?", "What is its melting point?"],
        table.value(melting, '"atomic number" = 74'),
    )
    ask.follow_up(
        ["How many elements are in period 4?", "Just the transition metals among them, please."],
        table.count("period = 4 AND metal = 'transition metal'"),
    )
    ask.parts(
        "At what temperatures does Nickel melt and boil, per the table?",
        {
            "melt|melts|melting": of("Nickel", "melting point"),
            "boil|boils|boiling": of("Nickel", "boiling point"),
        },
    )
    ask.parts(
        "Count the rows marked metalloid and the rows marked lanthanoid, separately.",
        {f"{name}|{name}s": family(name) for name in ("metalloid", "lanthanoid")},
    )
    ask.parts(
        "Revising for a test: what's the highest boiling point in here, and what's the "
        "highest density?",
        {
            "boiling": table.value(f"max({boiling})", f"{boiling} != ''"),
            "density": table.value("max(density)", "density != ''"),
        },
    )
    ask.unanswerable("What's the price per kilo of Titanium?")


def barley(draft: Draft) -> None:
    ask, table = draft.table("barley.json")

    def crop(measure: str, where: str) -> float:
        return table.value(f"{measure}(yield)", where)

    def plot(variety: str, site: str, year: int) -> float:
        return crop("max", f"variety = '{variety}' AND site = '{site}' AND year = {year}")

    def gap(question: str, a: float, b: float) -> None:
        ask.add("arithmetic", question, a - b, working=[round(a, 6), round(b, 6)])

    ask.size("How many objects does the JSON array hold?", table.count())
    ask.table("What did Trebi yield at Morris in 1932?", plot("Trebi", "Morris", 1932))
    ask.table("Which site has the best average yield?", table.top("site", "avg(yield)"))
    ask.table("number of records with yield below 25", table.count("yield < 25"))
    ask.table(
        "I'm writing up the trial. What's the mean yield of Velvet over all sites and both years?",
        crop("avg", "variety = 'Velvet'"),
    )
    ask.table(
        "Name the variety that produced the single lowest yield.",
        table.top("variety", "-min(yield)"),
    )
    ask.frequency(
        "How many different varieties were grown?", table.value("count(DISTINCT variety)")
    )
    ask.frequency(
        "Looking only at yields above 40, which site appears most often?",
        table.top("site", "sum(yield > 40)"),
    )
    gap(
        "By how much did the average yield in 1931 exceed the average in 1932?",
        crop("avg", "year = 1931"),
        crop("avg", "year = 1932"),
    )
    gap(
        "What's the gap between the top yield and the bottom one?",
        crop("max", "1"),
        crop("min", "1"),
    )
    ask.ratio(
        "Express the records with a yield over 50 as a percentage of all records.",
        agreed(table.count("yield > 50"), table.count("yield >= 50")),
        table.count(),
        100,
    )
    ask.follow_up(
        ["What's the total yield at Duluth?", "Can you do Crookston as well?"],
        crop("sum", "site = 'Crookston'"),
    )
    ask.follow_up(
        ["highest yield for Glabron?", "only in 1932"],
        crop("max", "variety = 'Glabron' AND year = 1932"),
    )
    ask.parts(
        "What was the average yield for Manchuria, and what was it for Peatland?",
        {name: crop("avg", f"variety = '{name}'") for name in ("Manchuria", "Peatland")},
    )
    ask.parts(
        "Grand Rapids: lowest yield and highest yield?",
        {
            "lowest|min|minimum": crop("min", "site = 'Grand Rapids'"),
            "highest|max|maximum": crop("max", "site = 'Grand Rapids'"),
        },
    )
    ask.unanswerable("How much rain fell at Waseca in 1931?")
