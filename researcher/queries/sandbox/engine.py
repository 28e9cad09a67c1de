"""DuckDB, locked down, with the tables as views. This module is the sandbox's process."""

import json
import math
import sys
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import duckdb

from researcher.errors import QueryError
from researcher.queries.common.digits import json_number
from researcher.queries.sandbox import OUT_OF_MEMORY, RESULT_CHARACTERS, ROWS
from researcher.queries.sandbox.statement import Statement

_SETTINGS: dict[str, Any] = {
    "threads": 1,  # rows and float sums come out the same every time
    "temp_directory": "",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_persistent_secrets": False,
}


def execute(job: dict[str, Any]) -> dict[str, Any]:
    """Run `statement` on `tables`. The result has `rows`, or else `error`."""
    result: dict[str, Any] = {"tables": [], "columns": []}
    try:
        with duckdb.connect(config=_SETTINGS | {"memory_limit": f"{job['memory']}B"}) as db:
            _lock(db, [table["path"] for table in job["tables"].values()])
            statement = Statement(_parse(db, job["statement"]))
            result["tables"] = statement.tables(job["tables"])
            tables = {name: job["tables"][name] for name in result["tables"]}
            result["columns"] = statement.columns()
            statement.check([column for table in tables.values() for column in table["doubtful"]])
            for name, table in tables.items():
                db.execute(_view(name, table))
            relation = db.sql(job["statement"])
            return result | _fetch(relation.order("ALL") if statement.unordered() else relation)
    except duckdb.OutOfMemoryException, MemoryError:
        return result | {"error": OUT_OF_MEMORY}
    except RecursionError:
        return result | {"error": "the statement is nested too deeply"}
    except (duckdb.Error, QueryError, OverflowError) as error:
        return result | {"error": str(error).strip().partition("\n")[0][:500]}


def _lock(db: duckdb.DuckDBPyConnection, paths: list[str]) -> None:
    db.execute(f"SET allowed_paths = [{', '.join(map(_text, paths))}]")
    db.execute("SET TimeZone = 'UTC'; SET Calendar = 'gregorian'; SET enable_progress_bar = false")
    db.execute("SET python_enable_replacements = false; SET enable_external_access = false")
    db.execute("SET lock_configuration = true")


def _parse(db: duckdb.DuckDBPyConnection, text: str) -> dict[str, Any]:
    statements = db.extract_statements(text)
    if len(statements) != 1:
        raise QueryError(f"give one statement, not {len(statements)}")
    tree = json.loads(db.execute("SELECT json_serialize_sql(?)", [text]).fetchall()[0][0])
    if tree["error"] or statements[0].type != duckdb.StatementType.SELECT:
        raise QueryError("only SELECT can be run: the tables are read-only")
    return tree["statements"][0]["node"]


def _view(name: str, table: dict[str, Any]) -> str:
    stored, shown = ["'place': 'BIGINT'"], []
    for at, (column, kind) in enumerate(table["columns"].items()):
        listed = kind.endswith("[]")
        stored.append(f"'c{at}': '{'JSON' if listed else kind}'")
        shown.append(f"c{at}{f'::{kind}' if listed else ''} AS {_name(column)}")
    return (
        f"CREATE VIEW {_name(name)} AS SELECT {', '.join(shown)} FROM read_csv("
        f"{_text(table['path'])}, columns = {{{', '.join(stored)}}}, auto_detect = false, "
        "header = false, delim = ',', quote = '\"', escape = '\"', new_line = '\\r\\n', "
        f"allow_quoted_nulls = {table['nulls']}, "
        f"hive_partitioning = false, max_line_size = {_longest(table['path'])})"
    )


def _longest(path: str) -> int:
    """The reader's buffers grow with the longest row that it must expect."""
    return min(max(Path(path).stat().st_size, 2**16), 2**25)


def _text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _fetch(relation: Any) -> dict[str, Any]:
    fetched = relation.limit(ROWS + 1).fetchall()
    total = len(fetched) if len(fetched) <= ROWS else relation.count("*").fetchall()[0][0]
    columns = [name.replace("count_star()", "count(*)") for name in relation.columns]
    rows, size = [], 0
    for values in fetched[:ROWS]:
        row = dict(zip(columns, map(_json, values), strict=True))
        size += len(str(row))
        if size > RESULT_CHARACTERS:
            break
        rows.append(row)
    if total and not rows:
        raise QueryError(f"the result is over the limit of {RESULT_CHARACTERS:,} characters")
    return {"rows": rows, "left_out": total - len(rows)}


def _json(value: Any) -> Any:
    if isinstance(value, float) and math.isfinite(value):
        # Past 15 digits, a float holds the noise of binary fractions.
        value = Decimal(value if 1e14 <= abs(value) < 2**53 else f"{value:.15g}")
    if isinstance(value, Decimal):
        return json_number(value)
    if isinstance(value, list | tuple):
        return [_json(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _json(item) for key, item in value.items()}
    return value if isinstance(value, int | str | None) else str(value)


def _limit(job: dict[str, Any]) -> None:
    """The engine's own limit misses large values, and a parent that was killed stops nothing."""
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_DATA: 2 * job["memory"], resource.RLIMIT_CPU: 2 * job["seconds"]}
        for kind, most in (limits | {resource.RLIMIT_CORE: 0}).items():
            with suppress(ValueError, OSError):  # a stricter limit is already in force
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    request = json.load(sys.stdin)
    _limit(request)
    json.dump(execute(request), sys.stdout)
