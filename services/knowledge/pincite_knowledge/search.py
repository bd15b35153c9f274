"""A search: ranked passages for a query, or one passage a document for a filter alone."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import pyarrow.compute as pc
from lancedb.expr import col
from lancedb.table import Table

from pincite.errors import PinciteError, Reason
from pincite.runtime import page_tokens
from pincite.text.sentences import overlap
from pincite.v1.knowledge_pb2 import FindPassagesRequest
from pincite.v1.search_pb2 import Duplicate, Hit, Hits, Stretch
from pincite_knowledge import candidates
from pincite_knowledge.entries import matrix_of, vector_column
from pincite_knowledge.filters import Scope, collection_of, quoted_by, scope_of
from pincite_knowledge.hit_facts import named_by
from pincite_knowledge.paging import page_size, position_in, token_for
from pincite_knowledge.queries import Query, joined, query_of
from pincite_knowledge.ranking import ENOUGH_COPIES, DuplicateGroup, folded, ranked

DEEPEST = 20_000  # passages that the pages of one query reach
PAGE_BYTES = 3 << 20  # under gRPC's 4 MiB, with room for what the gateway adds


def find(table: Table, request: FindPassagesRequest) -> Hits:
    query = query_of(request)
    if not query.letters and not _is_set(request):
        message = "Give words to search for, or a filter. Signs alone are not searched."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    scope = scope_of(table, request.collection, request.filter)
    found = (
        _passages(table, request, scope, query)
        if query.letters
        else _documents(table, request, scope)
    )
    _add_facts(table, request, found.hits)
    return found


def _add_facts(table: Table, request: FindPassagesRequest, hits: Sequence[Hit]) -> None:
    """Gives each hit the facts that the search names, and marks their words in its passage."""
    ids = list({f"{hit.job_id}/1" for hit in hits})
    rows = table.search().where(col("id").isin(ids)).select(["hit"]).to_arrow() if ids else None
    named = {
        first.job_id: list(named_by(request.filter, request.query, first.facts))
        for first in map(Hit.FromString, rows["hit"].to_pylist() if rows else ())
    }
    for hit in hits:
        del hit.facts[:]
        hit.facts.extend(named.get(hit.job_id, ()))
        quotes = (each.evidence for each in hit.facts if overlap(each.evidence, hit.evidence))
        places = [Stretch(start=quote.start, end=quote.end) for quote in quotes]
        matches = joined([*hit.matches, *places])
        del hit.matches[:]
        hit.matches.extend(matches)


def _is_set(request: FindPassagesRequest) -> bool:
    """Whether a filter sets anything. An empty `Bounds` is present as a field, but sets nothing."""
    return any(
        value.ListFields() if field.message_type else value
        for field, value in request.filter.ListFields()
    )


def _passages(table: Table, request: FindPassagesRequest, scope: Scope, query: Query) -> Hits:
    start, size = position_in(request, page_tokens.count) or 0, page_size(request)

    @cache
    def count_documents() -> int:
        firsts = table.search().where(collection_of(request.collection) & (col("number") == 1))
        return len(firsts.select(["number"]).limit(ENOUGH_COPIES).to_arrow())

    meaning = _meaning(table, request)
    pool = candidates.best(table, scope.where, query, meaning)
    groups = ranked(pool, query, count_documents)
    may_have_more = sum(each.words > 0 for each in pool) >= candidates.POOL
    if start < len(groups) or not may_have_more:
        hits = _fitting([_hit(group, scope, query) for group in groups[start : start + size]])
        end = start + len(hits)
        has_more = end < len(groups) or may_have_more
    else:
        # Past the fused pool come the other passages that have the query's words.
        pooled = {each.id for each in pool}
        rest = candidates.ranking_by_words(table, scope.where, query, DEEPEST)
        rest = [row_id for row_id in rest if row_id not in pooled][start - len(groups) :]
        page = candidates.by_id(table, rest[:size])
        page = page[: len(_fitting([each.hit for each in page]))]
        hits = [
            _hit(group, scope, query)
            for group in folded([DuplicateGroup(each, 0) for each in page])
        ]
        end, has_more = start + len(page), len(rest) > len(page)
    token = token_for(request, str(end)) if has_more else ""
    return Hits(hits=hits, next_page_token=token, by_meaning=meaning is not None)


def _meaning(table: Table, request: FindPassagesRequest) -> candidates.Meaning | None:
    column = vector_column(request.query_vector.model)
    if column not in table.schema.names:
        return None
    return candidates.Meaning(column, matrix_of(request.query_vector, 1)[0])


def _documents(table: Table, request: FindPassagesRequest, scope: Scope) -> Hits:
    """Lists documents, latest first. A page starts after one, so changes skip and repeat none."""
    wanted = request.filter
    shown = [scope.where if wanted.provision else scope.where & (col("number") == 1)]
    if not wanted.provision and (quoted := quoted_by(wanted)) is not None:
        shown.append(scope.where & quoted)
    rows: dict[str, str] = {}  # the row to show, by its document's place in the order
    for where in shown:
        found = table.search().where(where).select(["id", "job_id", "date", "number"]).to_arrow()
        found = found.sort_by([("number", "descending")])
        places = pc.binary_join_element_wise(found["date"], found["job_id"], " ")
        rows.update(zip(places.to_pylist(), found["id"].to_pylist(), strict=True))
    after = position_in(request, str)
    rest = sorted((place for place in rows if not after or place < after), reverse=True)
    page = candidates.by_id(table, [rows[place] for place in rest[: page_size(request)]])
    hits = _fitting([_hit(DuplicateGroup(each, 0), scope, None) for each in page])
    has_more = len(rest) > len(hits) > 0
    return Hits(
        hits=hits,
        next_page_token=token_for(request, rest[len(hits) - 1]) if has_more else "",
        total_documents=len(rows),
    )


def _hit(group: DuplicateGroup, scope: Scope, query: Query | None) -> Hit:
    hit = Hit(score=group.score, duplicates=(_duplicate(each.hit) for each in group.others))
    hit.MergeFrom(group.first.hit)
    words = query.places_in(hit.evidence.quote, hit.evidence.start) if query else []
    hit.matches.extend(joined([*words, *scope.values.get(group.first.id, ())]))
    return hit


def _duplicate(hit: Hit) -> Duplicate:
    return Duplicate(
        file_name=hit.file_name,
        job_id=hit.job_id,
        revision=hit.revision,
        start=hit.evidence.start,
        end=hit.evidence.end,
        pages=hit.pages,
    )


def _fitting(hits: Sequence[Hit]) -> Sequence[Hit]:
    totals = accumulate(hit.ByteSize() for hit in hits)
    return hits[: max(sum(total <= PAGE_BYTES for total in totals), 1)]
