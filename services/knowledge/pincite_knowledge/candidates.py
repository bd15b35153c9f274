"""Fetches the passages that may answer a query: the best by words, and the best by meaning."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import repeat
from typing import Any

import numpy as np
import pyarrow as pa
from lancedb.expr import Expr, col
from lancedb.query import LanceVectorQueryBuilder
from lancedb.table import Table
from numpy.typing import NDArray

from pincite.v1.search_pb2 import Hit
from pincite_knowledge.queries import Query

POOL = 150  # passages fetched by words, and as many by meaning
# When copies of a few clauses fill the pool, it is fetched once more without them.
FLOOD_COPIES = 5
FLOOD_SHARE = 0.7

_COLUMNS = ["id", "written", "is_contents", "stance", "wording", "hit"]


@dataclass(frozen=True)
class Meaning:
    column: str
    vector: NDArray[np.float32]

    def cosines(self, rows: pa.Table) -> list[float | None]:
        """Each row's cosine with the query. None for a row that this model has not embedded."""
        stored = rows[self.column].combine_chunks()
        matrix = stored.flatten().to_numpy().reshape(-1, len(self.vector))
        found = iter(np.einsum("ij,j", matrix, self.vector).tolist())  # `@` would wake BLAS threads
        return [next(found) if is_valid else None for is_valid in stored.is_valid().to_pylist()]


@dataclass(frozen=True)
class SearchCandidate:
    id: str
    written: int
    is_contents: bool
    stance: int
    wording: int
    hit: Hit
    words: float = 0.0
    """Its BM25 score, if it is among the best by words."""
    coverage: float = 0.0
    cosine: float | None = None

    @property
    def text(self) -> str:
        return f"{self.hit.table_header.quote}\n{self.hit.evidence.quote}"


def best(table: Table, where: Expr, query: Query, meaning: Meaning | None) -> list[SearchCandidate]:
    def by_words(wanted: Expr) -> list[SearchCandidate]:
        columns = [*_COLUMNS, "terms", "_score", *([meaning.column] if meaning else [])]
        rows = table.search(query.for_engine()).where(wanted).select(columns).limit(POOL).to_arrow()
        return _candidates(
            rows,
            words=rows["_score"].to_pylist(),
            coverage=map(query.coverage, rows["terms"].to_pylist()),
            cosine=meaning.cosines(rows) if meaning else repeat(None),
        )

    found = _past_copies(by_words, where) if query.keys else []
    if meaning:
        found += _past_copies(partial(_by_meaning, table, meaning), where)
    return _distinct(found)


def _by_meaning(table: Table, meaning: Meaning, where: Expr) -> list[SearchCandidate]:
    """The nearest rows, with exact cosines: a large table's index gives only rough distances."""
    nearest = table.search(meaning.vector, vector_column_name=meaning.column)
    assert isinstance(nearest, LanceVectorQueryBuilder)
    columns = [*_COLUMNS, meaning.column, "_distance"]
    rows = nearest.distance_type("dot").where(where).select(columns).limit(POOL).to_arrow()
    return _candidates(rows, cosine=meaning.cosines(rows))


def _past_copies(
    fetch: Callable[[Expr], list[SearchCandidate]], where: Expr
) -> list[SearchCandidate]:
    pool = fetch(where)
    copies = Counter(candidate.wording for candidate in pool)
    common = [wording for wording, count in copies.items() if count >= FLOOD_COPIES]
    if len(pool) == POOL and sum(copies[each] for each in common) > FLOOD_SHARE * POOL:
        return pool + fetch(where & ~col("wording").isin(common))
    return pool


def ranking_by_words(table: Table, where: Expr, query: Query, most: int) -> list[str]:
    """The ids of the rows, ranked by words."""
    search = table.search(query.for_engine()).where(where).select(["id", "_score"]).limit(most)
    ranked = search.to_arrow().sort_by([("_score", "descending"), ("id", "ascending")])
    return list(dict.fromkeys(ranked["id"].to_pylist()))


def by_id(table: Table, ids: list[str]) -> list[SearchCandidate]:
    if not ids:
        return []
    rows = table.search().where(col("id").isin(ids)).select(_COLUMNS).to_arrow()
    places = {row_id: place for place, row_id in enumerate(ids)}
    return sorted(_distinct(_candidates(rows)), key=lambda each: places[each.id])


def _candidates(rows: pa.Table, **measures: Iterable[Any]) -> list[SearchCandidate]:
    columns = {name: rows[name].to_pylist() for name in _COLUMNS} | measures
    columns["hit"] = map(Hit.FromString, columns["hit"])
    return [
        SearchCandidate(**dict(zip(columns, values, strict=True)))
        for values in zip(*columns.values(), strict=False)
    ]


def _distinct(found: Iterable[SearchCandidate]) -> list[SearchCandidate]:
    """Each row once, and of a job that is just being replaced, only its new rows."""
    rows: dict[tuple[str, int], SearchCandidate] = {}
    latest: dict[str, int] = {}
    for each in found:
        rows.setdefault((each.id, each.written), each)
        latest[each.hit.job_id] = max(latest.get(each.hit.job_id, 0), each.written)
    return [each for each in rows.values() if each.written == latest[each.hit.job_id]]
