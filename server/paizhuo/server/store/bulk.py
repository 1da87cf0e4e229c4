"""Many values as one JSON text. A driver gives up the GIL at each row, which is slow."""

from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Integer, Select, Text, bindparam, func, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

_ROWS_A_CHUNK = 1000


class Packed(FunctionElement[str]):
    """An aggregate: its rows as a JSON array of arrays, in no promised order."""

    inherit_cache = True


class _Members(FunctionElement[int]):
    inherit_cache = True


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def among(column: ColumnElement[Any], name: str) -> ColumnElement[bool]:
    """Test a column against a parameter that is `to_json` of a list."""
    members = _Members(bindparam(name, type_=Text))
    members.type = column.type
    return column.bool_op("IN")(members)


def in_chunks(rows: Select[Any], *order: ColumnElement[Any]) -> Select[Any]:
    """Select `rows` as Packed chunks. The chunks are in order, but the rows of each may not be."""
    place = func.row_number(type_=Integer).over(order_by=order)
    numbered = rows.add_columns((place // _ROWS_A_CHUNK).label("chunk")).subquery()
    *columns, chunk = numbered.c
    return select(Packed(*columns)).group_by(chunk).order_by(chunk)


@compiles(Packed, "sqlite")
def _pack_in_sqlite(packed: Packed, compiler: Any, **options: Any) -> str:
    return f"json_group_array(json_array({compiler.process(packed.clauses, **options)}))"


@compiles(Packed, "postgresql")
def _pack_in_postgres(packed: Packed, compiler: Any, **options: Any) -> str:
    columns = compiler.process(packed.clauses, **options)
    return f"coalesce(json_agg(json_build_array({columns}))::text, '[]')"


@compiles(_Members, "sqlite")
def _list_in_sqlite(members: _Members, compiler: Any, **options: Any) -> str:
    return f"(SELECT value FROM json_each({compiler.process(members.clauses, **options)}))"


@compiles(_Members, "postgresql")
def _list_in_postgres(members: _Members, compiler: Any, **options: Any) -> str:
    array = compiler.process(members.clauses, **options)
    return f"(SELECT json_array_elements_text({array}::json)::{members.type})"
