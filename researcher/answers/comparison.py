"""Two agents' answers to one question, and where the plain one differs from the measurement."""

import re

from pydantic import BaseModel

from researcher.answers.answer import Answer
from researcher.answers.citation import Citation, equals
from researcher.answers.figures import figures_in
from researcher.answers.gate import cited


class Comparison(BaseModel):
    deep: Answer
    plain: Answer

    @property
    def disagreements(self) -> list[str]:
        """Each measured figure that the plain agent's words do not give."""
        said = " ".join(str(part.value) for part in self.plain.parts if part.value is not None)
        asked = figures_in(self.plain.question)
        clauses = re.split(r"[.;]\s|,\s|\n|\band\b", said)
        found = []
        for finding in cited(self.deep.parts, self.deep.findings):
            if not (Citation(finding).measured and isinstance(finding.value, int | float)):
                continue
            subject = str(finding.query.get("pattern", "")).casefold()
            about = [clause for clause in clauses if subject in clause.casefold()]
            figures = figures_in(" ; ".join(about)) or figures_in(said)
            if not any(equals(figure, finding.value) for figure in figures):
                own = (figure.written for figure in figures if not any(map(figure.echoes, asked)))
                if given := ", ".join(list(dict.fromkeys(own))[:6]):
                    found.append(f"measured: {finding.says}; the plain agent says {given}")
        return found
