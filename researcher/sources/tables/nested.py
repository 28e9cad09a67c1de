"""JSON and JSON Lines as tables: the outermost records, and each list of records in them."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from researcher.events import Listener
from researcher.sources.source import Source
from researcher.sources.tables import grid
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.json_stream import Streamed, Values
from researcher.sources.tables.opening import opened
from researcher.sources.tables.table import NESTING, TABLES, TOO_DEEP, NotATable, Table

Keys = tuple[str, ...]
Members = Iterator[tuple[str, Any]]
_FIELDS = 50  # an object with more is a dictionary, and stays in one cell
_LISTS = {str: "VARCHAR[]", int: "BIGINT[]", float: "DOUBLE[]", bool: "BOOLEAN[]"}


def read(source: Source, folder: Path) -> list[Table]:
    with opened(source) as stream:
        values, tables = iter(Values(stream)), _Tables(folder)
        tables.add_document(next(values))
        more = any(True for _ in values)
    if more:  # so the first value was no document, but a record of JSON Lines
        for draft in folder.iterdir():
            draft.unlink()
        tables = _Tables(folder)
        with opened(source) as stream:
            tables.add_records(iter(Values(stream)))
    return tables.finish(source.on_event)


class _Builder:
    """One table's draft, and the column for each path of keys."""

    def __init__(self, draft: Draft, path: Keys, parent: _Builder | None) -> None:
        self.draft, self.path, self.parent = draft, path, parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.columns: dict[Keys, int] = {}
        self.kinds: dict[int, set[str]] = {}  # of a column's lists and objects; "" for the rest
        self.children: dict[Keys, _Builder] = {}

    def put(self, cells: dict[int, str], keys: Keys, value: Any) -> None:
        at = self.columns.get(keys)
        if at is None:
            at = self.columns[keys] = len(self.draft.names)
            self.draft.names.append("_".join(keys) or "value")
            self.kinds[at] = set()
        if isinstance(value, list | dict):
            kinds = {_LISTS.get(type(item), "JSON") for item in value if item is not None}
            self.kinds[at] |= (kinds or {"[]"}) if isinstance(value, list) else {"JSON"}
            cells[at] = json.dumps(value, ensure_ascii=False)
        elif value is not None:
            self.kinds[at].add("")
            cells[at] = str(value).lower() if isinstance(value, bool) else str(value).strip()
            if isinstance(value, float):
                self.draft.native.add(at)

    def finish(self, on_event: Listener, main: bool, numbered: bool) -> Table:
        for keys, at in self.columns.items():
            kinds = self.kinds[at]
            if kinds <= {"[]"} and keys in self.children:
                self.draft.hidden.add(at)  # it only told which records have an empty list
            elif kinds and "" not in kinds:
                kinds = kinds - {"[]"} or {"VARCHAR[]"}
                one = next(iter(kinds)) if len(kinds) == 1 else "JSON"
                self.draft.types[at] = "DOUBLE[]" if kinds == {"BIGINT[]", "DOUBLE[]"} else one
        return self.draft.finish(on_event, main, "_row" if numbered and self.children else None)


class _Tables:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.builders: list[_Builder] = []
        self.root = self._builder((), None)
        self.wrapper: _Builder | None = None  # the root, where the file is a single object

    def add_document(self, value: Any) -> None:
        if _is_list(value):
            self.add_records(item for _, item in _members(value))
            return
        value, keyed = _keyed(value)
        self.wrapper = None if keyed else self.root
        self.add_records(_keyed_records(value) if keyed else iter([value]))

    def add_records(self, items: Iterator[Any]) -> None:
        for item in items:
            if isinstance(item, list) and not self.root.draft.records:
                rows = (_cells(_whole(row)) for row in chain([item], items))
                grid.fill(self.root.draft, enumerate(rows, 1))
                return
            self._add(self.root, item)

    def finish(self, on_event: Listener) -> list[Table]:
        """The outermost first. Where a wrapper holds several lists, none is the main one."""
        builders = sorted(self.builders, key=lambda b: (b.depth, () in b.columns, -b.draft.records))
        main = [self.root]
        if self.wrapper and self.root.children:
            self.root.draft.name = "document"
            builders = [*builders[1:], self.root]
            lists = list(self.root.children.values())
            main = [builder for builder in lists if () not in builder.columns] or lists
        tables = [
            builder.finish(on_event, main == [builder], builder is not self.wrapper)
            for builder in builders
        ]
        return [table for table in tables if table.columns]

    def _builder(self, path: Keys, parent: _Builder | None) -> _Builder:
        if len(self.builders) >= TABLES:
            raise NotATable(f"it has more than the limit of {TABLES:,} lists of records")
        file = self.folder / f"{len(self.builders) + 1}.csv"
        self.builders.append(
            _Builder(Draft(file, path[-1] if path else "", "record"), path, parent)
        )
        return self.builders[-1]

    def _add(self, table: _Builder, record: Any) -> None:
        cells: dict[int, str] = {}
        self._flatten(table, (), record, cells)
        if table.parent and table.parent is not self.wrapper:
            table.put(cells, ("_parent_row",), table.parent.draft.records + 1)
        row = [cells.get(at, "") for at in range(len(table.draft.names))]
        table.draft.add(table.draft.records + 1, row)

    def _flatten(self, table: _Builder, keys: Keys, value: Any, cells: dict[int, str]) -> None:
        """Put a value into cells, and its lists of records into tables of their own."""
        if not isinstance(value, dict | list | Streamed):
            table.put(cells, keys, value)
            return
        if len(table.path) + len(keys) > NESTING:
            raise NotATable(TOO_DEEP)
        value, records = _records(value, wrapped=bool(keys) and table is self.wrapper)
        if records is not None:
            if keys not in table.children:
                table.children[keys] = self._builder((*table.path, *(keys or ["value"])), table)
            for record in records:
                self._add(table.children[keys], record)
            if not table.children[keys].columns:  # an empty list is a table with no records
                table.children[keys].put({}, (), None)
        elif _is_list(value) or (keys and isinstance(value, dict) and len(value) > _FIELDS):
            table.put(cells, keys, _whole(value))
        else:
            for key, member in _members(value):
                self._flatten(table, (*keys, key), member, cells)


def _records(value: Any, wrapped: bool) -> tuple[Any, Iterable[Any] | None]:
    """The value again, since looking uses up a streamed one, and the records that it lists."""
    if isinstance(value, list):
        listed = any(isinstance(item, dict) for item in value) or wrapped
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
    if isinstance(value, Streamed):
        members = [(key, _whole(item)) for key, item in value.members]
        return [item for _, item in members] if value.is_list else dict(members)
    level = [value]
    for _ in range(NESTING):
        if not (nested := [item for item in level if isinstance(item, list | dict)]):
            return value
        level = [*(item.values() if isinstance(item, dict) else item) for item in nested]
    raise NotATable(TOO_DEEP)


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
