"""Compares one analysis with its labels, key by key."""

from collections.abc import Iterable, Iterator

from rapidfuzz.distance import LCSseq, Levenshtein

from pincite.v1 import document_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite_cli.evaluate.likeness import (
    PIECE,
    adjacencies,
    is_half_in,
    letters,
    numbers_in,
    pieces,
    squeezed,
)
from pincite_cli.evaluate.marks import Mark, MatchCount, Share, compare_sets, ratio
from pincite_cli.evaluate.review import deal_term_marks, finding_marks, issue_marks
from pincite_cli.evaluate.truth import Truth

# A kind's quotes are read only so far, or quoting everything would find everything.
READ_SHARE, READ_AT_LEAST, READ_AT_MOST = 0.3, 400, 4000
LARGEST_BOX = 0.05
"""Of the page. A larger box covers a point without showing where it is."""
GOOD_TEXT, GOOD_TABLES = 0.99, 0.98
AS_PRINTED = {"title", "contract_number", "parties", "party_a", "party_b", "buyer", "seller"}
"""The fields whose value must stand in their quote."""
ABOUT_AN_ABSENCE = {"core_term_missing", "page_unread"}


def marks_for(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    outcome = analysis.error.reason or (None if analysis.document.text.strip() else "NO_TEXT")
    yield Share("outcome", outcome == truth.error, f"expected {truth.error}, got {outcome}")
    if truth.error:
        return
    if truth.type:
        yield Share("type", analysis.type == truth.type, f"got {analysis.type}")
    for measure in (_fields, _boxes, _outline, _provisions, _noise, _text, _tables):
        yield from measure(truth, analysis)
    for measure in (finding_marks, deal_term_marks, issue_marks):
        yield from measure(truth, analysis)
    yield from _citations(analysis)


def _fields(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    for name, label in truth.fields.items():
        plain = squeezed if name.endswith(("_amount", "_date")) else letters
        wanted = set(map(plain, [label] if isinstance(label, str) else label or []))
        answers = [field.value for field in analysis.fields if field.name == name and field.value]
        given = set(map(plain, answers))
        if name == "governing_law":
            given = {_full_name(place, wanted) for place in given}
        yield compare_sets("fields", wanted, given, f"{name} is {label!r}, got {answers!r}")
    if "currency" in truth.model_fields_set:
        totals = (field for field in analysis.fields if field.name == "total_amount")
        found = next((total.attributes.get("currency") for total in totals), None) or None
        yield Share("currency", found == truth.currency, f"is {truth.currency}, got {found}")


def _full_name(place: str, names: Iterable[str]) -> str:
    """Expands a place's short name to its long one."""
    return next((name for name in sorted(names) if len(place) > 3 and place in name), place)


def _boxes(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    for name, (page, x, y) in truth.points.items():
        quotes = (e for field in analysis.fields if field.name == name for e in field.evidence)
        is_covered = any(
            (box.page == page and box.x0 <= x <= box.x1 and box.y0 <= y <= box.y1)
            and (box.x1 - box.x0) * (box.y1 - box.y0) < LARGEST_BOX
            for quote in quotes
            for box in quote.boxes
        )
        yield Share("boxes", is_covered, f"no box of {name} covers {x}, {y} on page {page}")


def _outline(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    clauses = analysis.document.clauses
    if wanted := list(map(letters, truth.headings)):
        given = [_heading(clause, wanted) for clause in _outermost(clauses)]
        in_order = LCSseq.similarity(wanted, given)
        lacking = [heading for heading in wanted if heading not in given]
        note = f"missing {lacking}, extra {[h for h in given if h not in wanted]}"
        yield MatchCount("headings", in_order, len(given) - in_order, len(wanted) - in_order, note)
    present = set(_all_numbers(clauses))
    for number in truth.numbers:
        yield Share("numbers", _plain_number(number) in present, f"no clause {number}")


def _heading(clause: pb.Clause, wanted: list[str]) -> str:
    """Matches a heading to its label. Where the label is a number alone, any title will do."""
    number = letters(clause.number)
    whole = number + letters(clause.title)
    return whole if whole in wanted or number not in wanted else number


def _outermost(clauses: Iterable[pb.Clause]) -> Iterator[pb.Clause]:
    for clause in clauses:
        if clause.role == pb.CLAUSE_ROLE_PART:
            yield from _outermost(clause.children)
        elif clause.role in (pb.CLAUSE_ROLE_CLAUSE, pb.CLAUSE_ROLE_UNSPECIFIED):
            yield clause


def _all_numbers(clauses: Iterable[pb.Clause]) -> Iterator[str]:
    for clause in clauses:
        yield _plain_number(clause.number)
        yield from _all_numbers(clause.children)


def _plain_number(number: str) -> str:
    return squeezed(number).rstrip(".、:")


def _provisions(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    text = analysis.document.text
    reach = int(sorted((READ_AT_LEAST, READ_SHARE * len(text), READ_AT_MOST))[1])
    in_body = pieces(text) if truth.clauses else set()
    for kind, passages in truth.clauses.items():
        quotes = [e.quote for p in analysis.provisions if p.kind == kind for e in p.evidence]
        read = pieces("".join(quotes)[:reach])
        note = f"{kind}: {len(passages)} labelled, {len(quotes)} quoted, no overlap"
        if any(is_half_in(passage, read) for passage in passages):
            yield MatchCount("provisions", 1, 0, 0, note)
        else:
            yield MatchCount("provisions", 0, bool(quotes), bool(passages), note)
        for passage in passages:
            if len(letters(passage)) >= PIECE:
                is_kept = is_half_in(passage, in_body)
                yield Share("kept", is_kept, f"{passage[:40]!r} is not in the body")


def _noise(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    body = squeezed(analysis.document.text)
    aside = squeezed("".join(item.text for item in analysis.document.noise))
    title = letters(str(truth.fields.get("title") or ""))
    for label in truth.noise:
        # A running header often repeats the title or the cover, whose own copy belongs in the body.
        may_stay = letters(label) == title or aside.count(squeezed(label)) > 1
        yield Share("noise", body.count(squeezed(label)) <= may_stay, f"{label!r} is in the body")


def _text(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    text = analysis.document.text
    body, position = squeezed(text), 0
    for label in truth.text_has:
        place = body.find(squeezed(label), position)
        position = max(place, position)
        yield Share("text_has", place >= 0, f"{label!r} is missing or out of order")
    for label in truth.text_lacks:
        yield Share("text_lacks", squeezed(label) not in body, f"{label!r} is in the body")
    if truth.text is not None:
        alike = Levenshtein.normalized_similarity(letters(truth.text), letters(body))
        yield Share("characters", alike, f"{alike:.3f}", GOOD_TEXT)
        wanted = numbers_in(truth.text)
        lost = wanted - numbers_in(text)
        kept = wanted.total() - lost.total()
        yield MatchCount("numerals", kept, 0, lost.total(), f"lost {list(lost)[:10]}")


def _tables(truth: Truth, analysis: Analysis) -> Iterator[Mark]:
    if truth.tables is not None:
        given = adjacencies(analysis.document.tables)
        readings = map(adjacencies, (truth.tables, truth.tables_alternative))
        best = max(ratio(2 * (w & given).total(), w.total() + given.total()) for w in readings)
        yield Share("tables", best, f"{best:.3f}", GOOD_TABLES)


def _citations(analysis: Analysis) -> Iterator[Mark]:
    claims = [
        (f.name, f.evidence, f.value * (f.name in AS_PRINTED)) for f in analysis.fields if f.value
    ]
    claims += [(provision.kind, provision.evidence, "") for provision in analysis.provisions]
    claims += [(term.name, term.evidence, "") for term in analysis.deal_terms]
    claims += [
        (f.rule, f.evidence, "")
        for f in analysis.findings
        if not f.absence and f.rule not in ABOUT_AN_ABSENCE
    ]
    for name, quotes, printed in claims:
        are_real = bool(quotes) and all(_is_real(quote, analysis.document) for quote in quotes)
        shows_value = letters(printed) in letters("".join(e.quote for e in quotes))
        yield Share("cited", are_real and shows_value, f"{name} is not quoted")


def _is_real(evidence: pb.Evidence, document: pb.Document) -> bool:
    quote = evidence.quote
    in_body = document.text[evidence.start : evidence.end] == quote
    return bool(quote) and (in_body or any(quote in item.text for item in document.noise))
