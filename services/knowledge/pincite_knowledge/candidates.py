"""Fetches the passages that may answer a query: the best by words, and the best by meaning."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
from lancedb.expr import Expr, col
from lancedb.query import LanceQueryBuilder, LanceVectorQueryBuilder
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


@dataclass(frozen=True)
class Candidate:
    id: str
    written: int
    is_contents: bool
    stance: int
    wording: int
    hit: Hit
    words: float = 0.0
    """Its BM25 score, if it is among the best by words."""
    cosine: float | None = None

    @property
    def text(self) -> str:
        return f"{self.hit.table_header.quote}\n{self.hit.evidence.quote}"


def best(table: Table, where: Expr, query: Query, meaning: Meaning | None) -> list[Candidate]:
    columns = [*_COLUMNS, meaning.column] if meaning else _COLUMNS

    def fetched(search: LanceQueryBuilder, score: str) -> list[Candidate]:
        def pool(wanted: Expr) -> list[Candidate]:
            rows = search.where(wanted).select([*columns, score]).limit(POOL).to_arrow()
            return _candidates(rows, meaning)

        first = pool(where)
        flood = _flood(first)
        return first + pool(where & ~col("wording").isin(flood)) if flood else first

    found = fetched(table.search(query.for_engine()), "_score")
    if meaning:
        nearest = table.search(meaning.vector, vector_column_name=meaning.column)
        assert isinstance(nearest, LanceVectorQueryBuilder)
        found += fetched(nearest.distance_type("dot"), "_distance")
    return _distinct(found)


def ranking_by_words(table: Table, where: Expr, query: Query, most: int) -> list[str]:
    """The ids of the rows."""
    search = table.search(query.for_engine()).where(where).select(["id", "_score"]).limit(most)
    ranked = search.to_arrow().sort_by([("_score", "descending"), ("id", "ascending")])
    return list(dict.fromkeys(ranked["id"].to_pylist()))


def by_id(table: Table, ids: list[str]) -> list[Candidate]:
    if not ids:
        return []
    rows = table.search().where(col("id").isin(ids)).select(_COLUMNS).to_arrow()
    places = {row_id: place for place, row_id in enumerate(ids)}
    return sorted(_distinct(_candidates(rows, None)), key=lambda each: places[each.id])


def _candidates(rows: pa.Table, meaning: Meaning | None) -> list[Candidate]:
    found = [
        Candidate(**row | {"hit": Hit.FromString(row["hit"])})
        for row in rows.select(_COLUMNS).to_pylist()
    ]
    if "_score" in rows.column_names:
        scores = rows["_score"].to_pylist()
        found = [replace(each, words=score) for each, score in zip(found, scores, strict=True)]
    if meaning:
        found = [
            replace(each, cosine=float(vector.values.to_numpy() @ meaning.vector))
            if vector.is_valid
            else each
            for each, vector in zip(found, rows[meaning.column], strict=True)
        ]
    return found


def _flood(pool: list[Candidate]) -> list[int]:
    copies = Counter(candidate.wording for candidate in pool)
    common = [wording for wording, count in copies.items() if count >= FLOOD_COPIES]
    is_flooded = len(pool) == POOL and sum(copies[each] for each in common) > FLOOD_SHARE * POOL
    return common if is_flooded else []


def _distinct(found: Iterable[Candidate]) -> list[Candidate]:
    """Each row once, and of a job that is just being replaced, only its new rows."""
    rows: dict[tuple[str, int], Candidate] = {}
    latest: dict[str, int] = {}
    for each in found:
        rows.setdefault((each.id, each.written), each)
        latest[each.hit.job_id] = max(latest.get(each.hit.job_id, 0), each.written)
    return [each for each in rows.values() if each.written == latest[each.hit.job_id]]
