"""The grammar for one question, and the check of the calls that the model wrote under it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    NUMERIC,
    OPTIONS,
    READING,
    Call,
    flat,
    names_of,
    texts_of,
)
from researcher.models.embedded.calls import literal, one_of, written

MOST_CALLS = 6
SPARE = 1.2  # a call less surprising than this was meant, even if nothing is seen to need it
UNLIKELY = 3.0  # the surprise of a token that had one chance in twenty
WHOLE = "whole document"  # what a call with no `within` serves


@dataclass
class Need:
    """Something that was asked, and the calls, options or values of which any one serves it."""

    words: str
    served_by: Collection[str] = ()
    ways: Collection[str] = ()  # where its words may be put: "pattern", or an option
    by_text: bool = False  # any pattern that holds its words serves it too
    strict: bool = False  # no passage can stand in for it
    apart: bool = False  # it wants a call of its own, not a change to another

    @property
    def slight(self) -> bool:
        """Only a cue asks for it, and the cue may be there by chance."""
        return bool(self.served_by) and not (self.strict or self.ways or self.apart)


@dataclass
class Offer:
    question: Question
    patterns: list[str]
    calls: dict[str, str] = field(default_factory=dict)  # each name, with its arguments' rule
    options: dict[str, str] = field(default_factory=dict)  # each name, with its rule
    values: dict[str, list[str]] = field(default_factory=dict)  # for `within` and `source`
    needs: list[Need] = field(default_factory=list)
    settled: list[str] = field(default_factory=list)  # options that every call must take
    respelled: dict[str, str] = field(default_factory=dict)  # "book 9", for "book IX"
    signed: str = ""  # further rules for a call: it likes to write arithmetic with a sign
    last_step: str = ""  # a change of unit, which it may write, and code makes in any case

    def need(self, cue: str, *served_by: str, strict: bool = False) -> None:
        for match in self.question.found(cue):
            if self.question.is_asked(match.start()):
                words = self.question.text[match.start() : match.end()]
                self.needs.append(Need(words, served_by or (cue,), by_text=True, strict=strict))
                return

    def as_asked(self, line: str) -> str:
        """A line of the model's, with each part named as the question names it."""
        for own, asked in self.respelled.items():
            for place in ("within=", "start("):
                line = line.replace(place + written(own), place + written(asked))
        line = re.sub(r"(?<=total\()\w+, (?=\w+_(?:line|paragraph)\b)", "", line)
        return line.removesuffix(self.last_step)

    def grammar(self) -> str:
        return self._grammar(f'call ("\\n" call){{0,{MOST_CALLS - 1}}}')

    def serving(self, need: Need, kept: Sequence[Call], tried: Sequence[Call]) -> str | None:
        """A grammar in which the call after those that are kept serves a need."""
        options = [name for name in self.options if name in need.served_by]
        rules = []
        for name, arguments in self.calls.items():
            if name in need.served_by:
                rules.append(self._rule(name, arguments))
            elif name == "total" and (
                units := [u for u in need.served_by if literal(u) in arguments]
            ):
                rules.append(self._rule(name, one_of(units)))
            rules += [self._rule(name, arguments, o) for o in options if o in OPTIONS.get(name, ())]
        if need.words in self.values.get("within", ()) and len(self.values["within"]) > 1:
            own = literal(f"within={written(need.words)}")
            same = {call.name for call in flat(tried) if "within" in call.options}
            rules += [
                self._rule(name, self.calls[name], "within").replace(self.options["within"], own)
                for name in sorted(same)
            ]
        if need.ways:
            holding = [text for text in self.patterns if need.words in text]
            names = {call.name for call in tried} & set(OPTIONS) - set(READING)
            if holding:  # what was tried was the right measure, and lacked only these words
                own = strings(holding)
                rules += self._placing(own, need.ways, names) or self._placing(
                    own, need.ways, self.calls
                )
        if not rules or len(kept) >= MOST_CALLS:
            return None
        so_far = literal("".join(f"{call.line}\n" for call in kept))
        return self._grammar(f'{so_far} ({" | ".join(rules)}) ("\\n" call){{0,3}}')

    def unmet(self, calls: Sequence[Call]) -> list[Need]:
        """What was asked and is in no call: a true count of the wrong thing is no answer."""
        texts, used = texts_of(calls), names_of(calls)
        used |= {*texts, *(WHOLE for call in calls if "within" not in call.options)}
        # Reading takes in any word; beside it, a measure must still be the right one.
        reading, measuring = used & set(READING), {call.name for call in calls} - set(READING)
        return [
            need
            for need in self.needs
            if not used & set(need.served_by)
            and not (need.by_text and any(need.words.lower() in text.lower() for text in texts))
            and (
                not reading
                or (need.strict and "classify" not in used)
                or (measuring and need.served_by)
            )
        ]

    def needed(self, calls: Sequence[Call]) -> list[Call]:
        """Without the calls that answer nothing that was asked."""
        kept = list(calls)
        for call in reversed(calls):
            rest = [other for other in kept if other is not call]
            idle = texts_of(rest) >= texts_of([call]) or call.surprise > 2 * UNLIKELY
            # Those that follow its lead seem likely only because of it.
            idle &= call.name not in {other.name for other in kept[kept.index(call) + 1 :]}
            spare = idle and len(rest) >= max(1, self.question.parts)
            if (
                spare
                and call.surprise > SPARE
                and call.name != "search"
                and len(self.unmet(rest)) <= len(self.unmet(kept))
            ):
                kept = rest
        return kept

    def _placing(self, own: str, ways: Collection[str], names: Iterable[str]) -> list[str]:
        """Each call with these words as its pattern, or as its second."""
        rules = []
        for name in names:
            if "pattern" in (arguments := self.calls[name]):
                rules.append(self._rule(name, arguments.replace("pattern", own, 1)))
            for way in set(ways) & set(OPTIONS.get(name, ())) & self.options.keys():
                rule = self._rule(name, arguments, way)
                rules.append(rule.replace(self.options[way], f'"{way}=" {own}'))
        return sorted(rules)

    def _grammar(self, root: str) -> str:
        def any_of(names: Iterable[str]) -> str:
            return " | ".join(self._rule(name, self.calls[name]) for name in names)

        named = {
            "root": root,
            "call": any_of(self.calls) + self.signed,
            "operand": any_of(name for name in self.calls if name in NUMERIC),
            "place": any_of(name for name in self.calls if name in ("first", "last")) or '""',
            "pattern": strings(self.patterns or [""]),
        }
        return "\n".join(f"{name} ::= {rule}" for name, rule in named.items())

    def _rule(self, name: str, arguments: str, forced: str = "") -> str:
        options = [option for option in OPTIONS.get(name, ()) if option in self.options]
        if "pattern" in arguments and len({*self.patterns}) == 1:
            options = [option for option in options if option != "also"]
        rules = [(self.options[o], "" if o in (*self.settled, forced) else "?") for o in options]
        if not arguments and rules:  # `within` and `source`, of which the first needs no comma
            rules = [(f"({' | '.join(rule for rule, _ in rules)})", min(how for _, how in rules))]
        comma = '", " ' if arguments else ""
        each = [f"({comma}{rule}){how}" for rule, how in rules]
        if options[:2] == ["ignore_case", "whole_word"]:  # it follows the question's order
            each[:2] = [f"({each[0]} {each[1]} | {each[1]} {each[0]})"]
        listed = " ".join(each)
        step = f" {literal(self.last_step)}?" if self.last_step and name in ARITHMETIC else ""
        return f'{literal(name + "(")} {arguments} {listed} ")"{step}'


def strings(texts: Iterable[str]) -> str:
    return one_of(map(written, texts))
