"""Declares a table by a class, whose annotations also type the rows that queries return."""

from types import NoneType, UnionType
from typing import Any, Self, cast, get_args

import sqlalchemy as sa

metadata = sa.MetaData()

_SQL_TYPES: dict[object, type[sa.types.TypeEngine[Any]]] = {
    str: sa.Text,
    int: sa.Integer,
    float: sa.Double,
    bool: sa.Boolean,
    bytes: sa.LargeBinary,
    list[int]: sa.JSON,
}


class TypedRow:
    """The static type of a table's rows. At run time they stay SQLAlchemy's own `Row` tuples."""

    @classmethod
    def first(cls, result: sa.Result[*tuple[Any, ...]]) -> Self | None:
        return cast("Self | None", result.first())

    @classmethod
    def one(cls, result: sa.Result[*tuple[Any, ...]]) -> Self:
        return cast("Self", result.one())

    @classmethod
    def all(cls, result: sa.Result[*tuple[Any, ...]]) -> list[Self]:
        return cast("list[Self]", result.all())


def column(*, belongs_to: str = "", **options: Any) -> Any:
    """Options for `sqlalchemy.Column`. A row is deleted with the one that it `belongs_to`."""
    return belongs_to, options


def table_of(name: str, row: type[TypedRow], *indexes: sa.Index) -> sa.Table:
    """Builds the table with a column for each annotation. Only `X | None` is nullable."""
    columns: list[sa.Column[Any]] = []
    for field, hint in row.__annotations__.items():
        kinds = get_args(hint) if isinstance(hint, UnionType) else (hint,)
        parent, options = getattr(row, field, column())
        keys = [sa.ForeignKey(parent, ondelete="CASCADE")] if parent else []
        options = {"type_": _SQL_TYPES[kinds[0]], "nullable": NoneType in kinds} | options
        columns.append(sa.Column(field, *keys, **options))
    return sa.Table(name, metadata, *columns, *indexes)
