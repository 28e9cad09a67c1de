"""What the model may write for one question, and the check of what it wrote."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from researcher.agents.compact.calls import ARITHMETIC, NUMERIC, OPTIONS, READING, Call, flat
from researcher.agents.compact.question import Question
from researcher.models.embedded.calls import literal, one_of, written

MOST_CALLS = 6
WHOLE = "whole document"  # what a call with no `within` serves


@dataclass
class Need:
    """Something that was asked, and the calls, options or values of which any one serves it."""

    words: str
    served_by: Collection[str] = ()


@dataclass
class Offer:
    question: Question
    calls: dict[str, str] = field(default_factory=dict)  # those with grounds: name, arguments' rule
    others: dict[str, str] = field(default_factory=dict)  # open to a first attempt too
    options: dict[str, str] = field(default_factory=dict)  # those with grounds: name, rule
    rules: dict[str, str] = field(default_factory=dict)
    needs: list[Need] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)  # each must turn up in a call
    heard: list[re.Match[str]] = field(default_factory=list)  # the cues behind the needs
    settled: list[str] = field(default_factory=list)  # options that every call must take
    trusting: bool = False  # no cue speaks for any call or against it, so the model's choice stands
    hint: str = ""  # what the model is told of the document

    def need(self, cue: str, *served_by: str) -> None:
        if found := self.question.found(cue):
            words = self.question.text[found[0].start() : found[0].end()]
            self.needs.append(Need(words, served_by or (cue,)))
            self.heard += found

    def add_unheard(self) -> None:
        """Words that turn the question, and to which no call or option answers."""
        for match in self.question.found("turning"):
            if not any(m.start() < match.end() and match.start() < m.end() for m in self.heard):
                self.needs.append(Need(match[0]))

    def add_arithmetic(self, several: bool) -> None:
        """`several`: the question names things enough for "in total" to mean a sum."""
        says = self.question.says
        for name in ARITHMETIC if self.calls.keys() & set(NUMERIC) else ():
            if says(name) and {"plus": several, "difference": not says("ratio")}.get(name, True):
                self.calls[name] = 'operand ", " second'
                self.need(name, name, *{"plus": ["also", "either"]}.get(name, []))

    def grammar(self, free: bool = False) -> str:
        """With `free`, calls that have no grounds are open too, and `allows` judges afterwards."""
        calls = {**self.others, **self.calls} if free else self.calls
        most = min(MOST_CALLS, len(self.terms) + len(self.needs) + 1)
        return self._grammar(f'call ("\\n" call){{0,{most - 1}}}', calls, self.settled)

    def completion(self, kept: Sequence[Call], need: Need) -> str | None:
        """A grammar for the calls so far and one more, which serves what they left out."""
        options = set(need.served_by) | {"within", "source"} & self._holding(need)
        calls = {
            name: arguments
            for name, arguments in self.calls.items()
            if name in need.served_by
            or options & set(OPTIONS.get(name, ()))
            or any(value in self._spelled(arguments) for value in need.served_by)
        }
        if units := [unit for unit in need.served_by if literal(unit) in calls.get("total", "")]:
            calls["total"] = one_of(units)
        if not calls or len(kept) >= MOST_CALLS:
            return None
        if self._is_pattern(need.words):
            own = strings([need.words])
            calls = {name: re.sub("^pattern", lambda _: own, rule) for name, rule in calls.items()}
        so_far = literal("".join(f"{call.line}\n" for call in kept))
        return self._grammar(f"{so_far} call", calls, [*self.settled, *options])

    def allows(self, calls: Sequence[Call]) -> bool:
        """Each call has grounds in the question."""
        operands = [value for call in calls if call.name in ARITHMETIC for value in call.values]
        names = {call.name for call in [*calls, *operands]}
        return bool(calls) and (self.trusting or names <= self.calls.keys())

    def unmet(self, calls: Sequence[Call]) -> list[Need]:
        """What was asked and is in no call: a true count of the wrong thing is no answer."""
        inner = flat(calls)
        used = {call.name for call in inner}
        if used in ({"unknown"}, {"search"}):
            return [need for need in self.needs if "synopsis" in need.served_by]
        texts = [text for call in inner for text in call.texts]
        # A search or a synopsis takes in any term, but a quoted one was meant to be measured.
        quoted = [term.text for term in self.question.quoted] if used - set(READING) else []
        terms = [term for term in self.terms if term in quoted or not used & set(READING)]
        used |= {*texts, *(option for call in inner for option in call.options)}
        used |= {WHOLE for call in calls if "within" not in call.options}
        missing = [need for need in self.needs if not used & set(need.served_by)]
        unused = (term for term in terms if not any(term in text for text in texts))
        return missing + [Need(term, [term]) for term in unused]

    def needed(self, calls: Sequence[Call]) -> list[Call]:
        """Without the calls that answer nothing that was asked."""
        kept = list(calls)
        for call in reversed(calls):
            rest = [other for other in kept if other is not call]
            spare = len(rest) >= max(1, self.question.parts) and call.name not in READING
            if spare and len(self.unmet(rest)) <= len(self.unmet(kept)):
                kept = rest
        return kept

    def _is_pattern(self, words: str) -> bool:
        return literal(written(words)) in self.rules.get("pattern", "")

    def _holding(self, need: Need) -> set[str]:
        return {name for name, rule in self.options.items() if need.words in rule}

    def _spelled(self, rule: str) -> str:
        """A rule, with the named rules that it uses."""
        return " ".join([rule, *(text for name, text in self.rules.items() if name in rule)])

    def _grammar(self, root: str, calls: dict[str, str], forced: Collection[str]) -> str:
        numeric = [name for name in self.calls if name in NUMERIC]
        operand = " | ".join(self._rule(name, self.calls[name], self.settled) for name in numeric)
        # Where two things are named, each operand is about one of them.
        first = second = operand
        two = len(self.terms) == 2 and all(map(self._is_pattern, self.terms))
        if two and not self.question.says("percent"):
            first, second = (operand.replace(" pattern ", f" {strings([t])} ") for t in self.terms)
        named = {
            "root": root,
            "call": " | ".join(self._rule(name, rule, forced) for name, rule in calls.items()),
            "operand": first or '"0"',
            "second": second or '"0"',
            **self.rules,
        }
        return "\n".join(f"{name} ::= {rule}" for name, rule in named.items())

    def _rule(self, name: str, arguments: str, forced: Collection[str]) -> str:
        options = [option for option in OPTIONS.get(name, ()) if option in self.options]
        rules = [(self.options[option], "" if option in forced else "?") for option in options]
        if not arguments and rules:  # `within` and `source`, of which the first needs no comma
            rules = [(f"({' | '.join(rule for rule, _ in rules)})", min(how for _, how in rules))]
        comma = '", " ' if arguments else ""
        listed = " ".join(f"({comma}{rule}){how}" for rule, how in rules)
        return f'{literal(name + "(")} {arguments} {listed} ")"'


def strings(texts: Iterable[str]) -> str:
    return one_of(map(written, texts))
