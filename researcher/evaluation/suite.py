"""A suite: documents named by their hashes, and questions with known answers."""

import hashlib
import json
import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from researcher.errors import ResearcherError

Known = int | float | str
Accepted = Known | list[Known] | None  # a list holds alternatives; None is "cannot be answered"
Expected = Accepted | dict[str, Accepted]  # a mapping holds parts, each under its cue


class SuiteError(ResearcherError):
    """An evaluation's suite, documents, agents or folder are at fault."""


def _known(value: Any) -> Known:
    if not isinstance(value, str) or not re.search(r"\w", value):
        raise ValueError("must be a number, a text, null, a list of those, or a mapping of parts")
    if re.fullmatch(r"-?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,30})(\.\d+)?", value):
        return (float if "." in value else int)(value.replace(",", ""))
    return value


def _accepted(value: Any) -> Accepted:
    if value and isinstance(value, list):
        return [_known(alternative) for alternative in value]
    return None if value is None else _known(value)


def _expected(value: Any) -> Expected:
    if value and isinstance(value, dict):
        return {cue: _accepted(part) for cue, part in value.items()}
    return _accepted(value)


Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
OneOrMore = Annotated[list[Words], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class Document(BaseModel, extra="forbid"):
    url: Words | None = None
    path: Words | None = None  # relative to the suite
    sha256: str

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.url) == bool(self.path):
            raise ValueError("give either a url or a path")
        if self.url and not self.url.lower().startswith(("http://", "https://")):
            raise ValueError("a url starts with http:// or https://; name a file with path")
        self.sha256 = self.sha256.strip().lower()
        if not re.fullmatch(r"[0-9a-f]{64}", self.sha256):
            raise ValueError("sha256 must be the 64 hexadecimal digits that sha256sum prints")
        return self


class Question(BaseModel, extra="forbid"):
    id: str = ""
    document: OneOrMore = []
    kind: Words = "other"
    earlier: OneOrMore = []  # turns that come first in the conversation, and are not scored
    question: Words
    answer: Annotated[Expected, BeforeValidator(_expected)]
    working: list[float] = []  # figures that an answer may show on its way
    rivals: OneOrMore = []  # texts that an answer must not name ahead of the known one

    @property
    def exact(self) -> bool:
        return self.answer is not None and self.kind != "meaning"


class Suite(BaseModel, extra="forbid"):
    documents: dict[str, Document] = Field(min_length=1)
    questions: list[Question] = Field(min_length=1)

    @model_validator(mode="after")
    def _check(self) -> Self:
        names, seen = ", ".join(self.documents), dict[str, int]()
        for number, question in enumerate(self.questions, 1):
            question.id = question.id or str(number)
            if not question.document and len(self.documents) > 1:
                raise ValueError(f"question {number} must name its document: one of {names}")
            question.document = question.document or list(self.documents)
            for name in set(question.document) - set(self.documents):
                raise ValueError(f"question {number}: no document is named {name!r}, only {names}")
            if (first := seen.setdefault(self.fingerprint(question), number)) != number:
                raise ValueError(f"question {number} repeats question {first}")
        return self

    def fingerprint(self, question: Question) -> str:
        """Covers all that an agent is given, so a corrected known answer needs no new run."""
        hashes = [self.documents[name].sha256 for name in question.document]
        return digest(hashes, question.earlier, question.question)


def digest(*facts: Any) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class _Loader(yaml.SafeLoader):
    """Reads every scalar but null as text: YAML would make 1030 of 17:10, and false of no."""

    yaml_implicit_resolvers: ClassVar[Any] = {  # type: ignore[misc]
        first: [("tag:yaml.org,2002:null", re.compile(r"(~|null|Null|NULL)$"))] for first in "~nN"
    }

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        """A forgotten dash would otherwise let one question replace another, silently."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_suite(path: Path) -> Suite:
    try:
        fields = yaml.load(path.read_bytes(), _Loader)
        if not isinstance(fields, dict):
            raise SuiteError(f"{path}: a suite is a YAML mapping of documents and questions")
        return Suite.model_validate(fields)
    except OSError as error:
        raise SuiteError(f"cannot read the suite {path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SuiteError(f"{path}{line}: {error.problem}") from None
    except yaml.YAMLError:
        raise SuiteError(f"{path} is not text in UTF-8 or UTF-16, as YAML must be") from None
    except RecursionError:
        raise SuiteError(f"{path} is nested too deeply to be a suite") from None
    except ValidationError as error:
        raise SuiteError(f"{path}: {'; '.join(map(_fault, error.errors()[:3]))}") from None


def _fault(fault: Any) -> str:
    match fault["loc"]:
        case ("questions", int(index), *rest):
            where = [f"question {index + 1}", *rest[:1]]
        case ("documents", name, *rest):
            where = [f"document {name}", *rest[:1]]
        case other:
            where = list(other)
    plain = {"missing": "missing", "extra_forbidden": "unknown key", "model_type": "not a mapping"}
    message = plain.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    return ": ".join([*map(str, where), message])
