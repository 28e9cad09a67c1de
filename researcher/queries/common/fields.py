"""Fields that several queries have."""

from typing import Annotated, Literal

from pydantic import Field

from researcher.queries.query import Option

Grouping = Literal["source", "part", "section", "subsection", "page"]

Within = Annotated[
    str | None,
    Field(description="body, chapter 3, pages 2-4, lines 1-50 or a title"),
    Option('Only a part: body, "chapter 3", "pages 2-4", "lines 10-200", or a title.'),
]
Headings = Annotated[
    str | None,
    Field(description="regex, if the outline is wrong"),
    Option("A regex for the heading lines, in place of the outline that was found."),
]
By = Annotated[
    Grouping | None,
    Option("Give a row for each source, part (book, act), section (chapter), subsection or page."),
]
Having = Annotated[
    str | None, Option('Keep the rows whose figure is so, such as ">=10", and say how many.')
]
IgnoreCase = Annotated[bool, Option("Match in any letter case.", flags=("-i", "--ignore-case"))]
