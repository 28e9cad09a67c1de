"""JSON and JSON Lines as tables: the outermost records, and each list of records in them."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from researcher.sources.tables import grid
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.json_stream import Streamed, Values
from researcher.sources.tables.table import NESTING, TABLES, NotATable, Table

Keys = tuple[str, ...]
Members = Iterator[tuple[str, Any]]
_FIELDS = 50  # an object with more is a dictionary, and stays in one cell
_LISTS = {str: "VARCHAR[]", int: "BIGINT[]", float: "DOUBLE[]", bool: "BOOLEAN[]"}


def read(path: Path, folder: Path) -> list[Table]:
    tables = _Tables(folder)
    with path.open(encoding="utf-8", newline="\n") as stream:
        values = Values(stream)
        items = iter(values)
        first = next(items)
        sole = isinstance(first, Streamed) or not values.peek()
        if sole and _is_list(first):
            items = chain((item for _, item in _members(first)), items)
        elif sole:
            first, keyed = _keyed(first)
            tables.wrapped = not keyed
            items = chain(_keyed_records(first) if keyed else [first], items)
        else:
            items = chain([first], items)
        return tables.read(items)


class _Builder:
    """One table's draft, and the column for each path of keys."""

    def __init__(self, draft: Draft, parent: "_Builder | None") -> None:
        self.draft, self.parent = draft, parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.columns: dict[Keys, int] = {}
        self.kinds: dict[int, set[str]] = {}

    def put(self, cells: dict[int, str], keys: Keys, value: Any) -> None:
        at = self.columns.get(keys)
        if at is None:
            at = self.columns[keys] = len(self.draft.names)
            self.draft.names.append("_".join(keys) or "value")
            self.kinds[at] = set()
        if isinstance(value, list | dict):
            kinds = {_LISTS.get(type(item), "JSON") for item in value if item is not None}
            self.kinds[at] |= kinds if isinstance(value, list) else {"JSON"}
            cells[at] = json.dumps(value, ensure_ascii=False)
        elif value is not None:
            self.kinds[at].add("")
            cells[at] = str(value).lower() if isinstance(value, bool) else str(value).strip()
            if isinstance(value, float):
                self.draft.native.add(at)

    def finish(self, main: bool) -> Table:
        for at, kinds in self.kinds.items():
            if kinds and "" not in kinds:
                numbers = kinds == {"BIGINT[]", "DOUBLE[]"}
                one = next(iter(kinds)) if len(kinds) == 1 else "JSON"
                self.draft.types[at] = "DOUBLE[]" if numbers else one
        return self.draft.finish(main)


class _Tables:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.wrapped = False  # the file is one object, which may only wrap its records
        self.builders: dict[Keys, _Builder] = {}

    def read(self, items: Iterator[Any]) -> list[Table]:
        root = self._builder((), None)
        for item in items:
            if isinstance(item, list) and not root.draft.records:
                rows = (_whole(row) for row in chain([item], items))
                grid.fill(root.draft, enumerate(map(_cells, rows), 1))
                break
            self._add(root, (), item)
        return self._finish(root)

    def _finish(self, root: _Builder) -> list[Table]:
        builders = sorted(self.builders.values(), key=lambda b: (b.depth, -b.draft.records))
        if self.wrapped and root.draft.records == 1 and len(builders) > 1:
            root.draft.name = "document"
            builders = [*builders[1:], root]
        return [b.finish(main=b is builders[0]) for b in builders if b.draft.names]

    def _builder(self, path: Keys, parent: _Builder | None) -> _Builder:
        if path not in self.builders:
            if len(self.builders) >= TABLES:
                raise NotATable(f"it has more than the limit of {TABLES:,} lists of records")
            file = self.folder / f"{len(self.builders) + 1}.csv"
            draft = Draft(file, path[-1] if path else "", "record")
            self.builders[path] = _Builder(draft, parent)
        return self.builders[path]

    def _add(self, table: _Builder, path: Keys, record: Any) -> None:
        cells: dict[int, str] = {}
        number = table.draft.records + 1
        if self._flatten(table, path, (), record, cells) and not self._is_wrapper(table):
            table.put(cells, ("_row",), number)
        if table.parent and not self._is_wrapper(table.parent):
            table.put(cells, ("_parent_row",), table.parent.draft.records + 1)
        table.draft.add(number, [cells.get(at, "") for at in range(len(table.draft.names))])

    def _is_wrapper(self, table: _Builder) -> bool:
        return self.wrapped and not table.parent

    def _flatten(
        self, table: _Builder, path: Keys, keys: Keys, value: Any, cells: dict[int, str]
    ) -> bool:
        """Put a value into cells, and its lists of records into tables. True if it had any."""
        if not isinstance(value, dict | list | Streamed):
            table.put(cells, keys, value)
            return False
        if len(path) + len(keys) > NESTING:
            raise NotATable(f"its JSON is nested deeper than the limit of {NESTING}")
        value, records = self._records(value, bool(keys) and self._is_wrapper(table))
        if records is not None:
            inner = (*path, *(keys or ["value"]))
            for record in records:
                self._add(self._builder(inner, table), inner, record)
            return True
        if _is_list(value) or (keys and isinstance(value, dict) and len(value) > _FIELDS):
            if value:
                table.put(cells, keys, _whole(value))
            return False
        nested = [self._flatten(table, path, (*keys, k), v, cells) for k, v in _members(value)]
        return any(nested)

    def _records(self, value: Any, wrapped: bool) -> tuple[Any, Iterable[Any] | None]:
        """The value again, since looking uses up a streamed one, and the records that it lists."""
        if isinstance(value, list):
            listed = any(isinstance(item, dict) for item in value) or (wrapped and value)
            return value, value if listed else None
        if _is_list(value):
            return value, (item for _, item in value.members)
        value, keyed = _keyed(value) if wrapped else (value, False)
        return value, _keyed_records(value) if keyed else None


def _is_list(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, Streamed) and value.is_list)


def _members(value: Any) -> Members:
    if isinstance(value, Streamed):
        return value.members
    return iter(value.items()) if isinstance(value, dict) else (("", item) for item in value)


def _whole(value: Any) -> Any:
    if not isinstance(value, Streamed):
        return value
    members = [(key, _whole(item)) for key, item in value.members]
    return [item for _, item in members] if value.is_list else dict(members)


def _keyed(value: Any) -> tuple[Any, bool]:
    """The object again, and whether it is records by key: {"a1": {…}, "a2": {…}}."""
    members, first = _members(value), []
    for member in members:
        first.append(member)
        if len(first) == 5 or not isinstance(member[1], dict):
            break
    records = [item for _, item in first]
    alike = len(records) > 1 and all(isinstance(item, dict) for item in records)
    alike = alike and len(set.intersection(*map(set, records))) * 2 > min(map(len, records))
    return (Streamed(False, chain(first, members)) if isinstance(value, Streamed) else value), alike


def _keyed_records(value: Any) -> Iterator[Streamed]:
    for key, item in _members(value):
        plain = _is_list(item) or not isinstance(item, dict | Streamed)
        yield Streamed(
            False, chain([("_key", key)], [("value", item)] if plain else _members(item))
        )


def _cells(row: Any) -> list[str]:
    values = row if isinstance(row, list) else [row]
    return [v.strip() if isinstance(v, str) else "" if v is None else json.dumps(v) for v in values]
