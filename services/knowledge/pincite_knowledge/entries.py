"""A job's rows in the index: one for each chunk, each with the facts of its document."""

import hashlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from pincite.analysis.masking import secrets_of
from pincite.errors import PinciteError, Reason
from pincite.text.sentences import Placed
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import CLAUSE_ROLE_CONTENTS
from pincite.v1.knowledge_pb2 import IndexJobRequest
from pincite.v1.search_pb2 import Chunk, Hit
from pincite.v1.vectors_pb2 import Vectors
from pincite_knowledge.chunks import chunks_of
from pincite_knowledge.facets import FacetSpan, deal_term_facets, facts_of, in_body, stated_in
from pincite_knowledge.hit_facts import FACT, hit_facts_of
from pincite_knowledge.likeness import stance_of, wording_of
from pincite_knowledge.words import keys_of, squeezed

VECTOR_PREFIX = "vector_"
STATED = pa.struct(
    {
        "start": pa.int32(),
        "end": pa.int32(),
        "kind": pa.string(),
        "rate": pa.float64(),
        "amount": pa.float64(),
        "unit": pa.string(),
    }
)
SCHEMA = pa.schema(
    {
        "id": pa.string(),
        "job_id": pa.string(),
        "number": pa.int32(),
        "written": pa.int64(),  # nanoseconds; tells a job's rows from those that they replace
        "collection": pa.string(),
        "type": pa.string(),
        "parties": pa.string(),
        "amount": pa.float64(),
        "currency": pa.string(),
        "date": pa.string(),
        "findings": pa.string(),
        "severity": pa.int8(),
        "own_findings": pa.string(),  # those that quote this chunk
        "own_severity": pa.int8(),
        "kinds": pa.string(),
        "stated": pa.list_(STATED),
        "is_contents": pa.bool_(),
        "stance": pa.int64(),
        "wording": pa.int64(),
        "terms": pa.string(),
        "hit": pa.binary(),  # a `Hit`, without what depends on the query
    }
)
# Where rows repeat, as a template's do, the engine would keep a file's terms as one compressed
# dictionary, and unpack all of it for each row that a search fetches.
_TERMS = SCHEMA.field("terms").with_metadata({"lance-encoding:dict-divisor": "1000000"})
SCHEMA = SCHEMA.set(SCHEMA.get_field_index("terms"), _TERMS)


def listed(names: Iterable[str]) -> str:
    """Names in one string, where `listed([name])` finds only a whole name."""
    return "".join(f"\n{name}\n" for name in sorted(set(names)))


def vector_column(model: str) -> str:
    """Names a model's own vector column, since the vectors of two cannot be compared."""
    return VECTOR_PREFIX + hashlib.sha256(model.encode()).hexdigest()[:16]


def matrix_of(vectors: Vectors, rows: int) -> NDArray[np.float32]:
    numbers = np.dtype("<f4")
    if (
        vectors.dimensions < 1
        or len(vectors.values) != rows * vectors.dimensions * numbers.itemsize
    ):
        raise PinciteError(Reason.INVALID_REQUEST, "The embeddings are not those of these texts.")
    return np.frombuffer(vectors.values, numbers).reshape(rows, vectors.dimensions)


def entries_of(job: IndexJobRequest, analysis: Analysis, vectors: Vectors | None) -> pa.Table:
    chunks = chunks_of(analysis.document)
    rows = _rows(job, analysis, chunks)
    table = pa.Table.from_pylist(rows, SCHEMA)
    if not (vectors and chunks):
        return table
    # Half precision halves what a search reads, and moves a cosine by under 0.001.
    numbers = matrix_of(vectors, len(chunks)).astype(np.float16).ravel()
    column = pa.FixedSizeListArray.from_arrays(numbers, vectors.dimensions)
    return table.append_column(vector_column(vectors.model), column)


def _rows(
    job: IndexJobRequest, analysis: Analysis, chunks: Sequence[Chunk]
) -> list[dict[str, Any]]:
    facts = facts_of(analysis)
    names = [squeezed(party) for party in facts.parties]
    source = Hit(
        file_name=job.file_name,
        job_id=job.job_id,
        revision=job.revision,
        collection=job.collection,
        title=job.title or facts.title,
        reference=job.reference,
        type=analysis.type,
    )
    shared = {
        "job_id": job.job_id,
        "collection": job.collection,
        "type": analysis.type,
        "parties": listed(names),
        "amount": facts.amount,
        "currency": facts.currency,
        "date": facts.date,
        "findings": listed(finding.rule for finding in analysis.findings),
        "severity": max((finding.severity for finding in analysis.findings), default=0),
    }
    # Every chunk is found by what its document is, and the first by what else is known of it.
    context = keys_of("\n".join((job.title or facts.subject, *facts.parties)))
    known = (job.file_name, job.reference, *(f.value for f in analysis.fields if not f.sensitive))
    opening = keys_of("\n".join(known))
    secrets = secrets_of(analysis)
    first = Hit(facts=hit_facts_of(analysis))  # only the first row holds them
    first.MergeFrom(source)
    return [
        shared
        | notes
        | {
            "id": f"{job.job_id}/{chunk.number}",
            "number": chunk.number,
            "stance": stance_of(chunk.text),
            "wording": wording_of(chunk.text, names),
            "terms": _terms(chunk, opening if chunk.number == 1 else "", context),
            "hit": _hit(first if chunk.number == 1 else source, chunk, secrets).SerializeToString(),
        }
        for chunk, notes in zip(chunks, _notes(analysis, chunks), strict=True)
    ]


def _terms(chunk: Chunk, *more: str) -> str:
    return " ".join((keys_of("\n".join((*chunk.heading_path, chunk.text))), *more))


def _hit(source: Hit, chunk: Chunk, secrets: Iterable[str]) -> Hit:
    hit = Hit(
        evidence=chunk.evidence,
        heading_path=chunk.heading_path,
        pages=chunk.pages,
        table_header=chunk.table_header if chunk.HasField("table_header") else None,
        sensitive=sorted(secret for secret in secrets if secret in chunk.text),
    )
    hit.MergeFrom(source)
    return hit


def _notes(analysis: Analysis, chunks: Sequence[Chunk]) -> list[dict[str, Any]]:
    """For each chunk, what the analysis says of its own words."""
    starts = [chunk.evidence.start for chunk in chunks]
    ends = [chunk.evidence.end for chunk in chunks]

    def touched_by(place: Placed) -> range:
        return range(bisect_right(ends, place.start), bisect_left(starts, place.end))

    stated, findings = defaultdict(list), defaultdict(list)
    terms = deal_term_facets(analysis, Span(starts[0], ends[0])) if chunks else ()
    facts = (
        FacetSpan(fact.evidence.start, fact.evidence.end, FACT + fact.kind)
        for fact in hit_facts_of(analysis)
    )
    for each in (*stated_in(analysis), *terms, *facts):
        for index in touched_by(each):
            stated[index].append(each)
    for finding in analysis.findings:
        for evidence in in_body(finding.evidence):
            for index in touched_by(evidence):
                findings[index].append(finding)
    contents = {
        index
        for clause in analysis.document.clauses
        if clause.role == CLAUSE_ROLE_CONTENTS
        for index in touched_by(clause)
        if clause.start <= (starts[index] + ends[index]) // 2 < clause.end
    }
    return [
        {
            "own_findings": listed(finding.rule for finding in findings[index]),
            "own_severity": max((finding.severity for finding in findings[index]), default=0),
            "kinds": listed(each.kind for each in stated[index]),
            "stated": [
                asdict(each) for each in stated[index] if (each.rate, each.amount) != (None, None)
            ],
            "is_contents": index in contents,
        }
        for index in range(len(chunks))
    ]
