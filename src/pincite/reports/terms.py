"""Puts deal terms into words, and tabulates them."""

from functools import partial

from pincite.analysis.remarks import remarks_of
from pincite.analysis.sides import BOTH, OTHER_SIDE, side_label
from pincite.messages.wording import phrases
from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import ReportSection, ReportTable
from pincite.v1.analysis_pb2 import Field
from pincite.v1.decision_pb2 import Decision

SURE_TERM = 0.7
"""Below this confidence, an answer is shown as one to check."""


def terms_section(
    formatter: ReportFormatter, quote_width: int, *, is_brief: bool = False
) -> ReportSection:
    say, terms = formatter.say, formatter.analysis.deal_terms
    place = partial(formatter.short_place, has_page=True) if is_brief else formatter.place
    columns = {
        "item": [formatter.clean(term.label or term.name) for term in terms],
        "value": [shown_answer(term, formatter) for term in terms],
        "review": ["\n".join(term_remarks(term, formatter)) for term in terms],
        "quote": [deciding_words(term, formatter, quote_width) for term in terms],
        "place": [place(term.evidence) for term in terms],
    }
    columns = {name: column for name, column in columns.items() if any(column)}
    table = ReportTable(tuple(map(say, columns)), tuple(zip(*columns.values(), strict=True)))
    return ReportSection(say("deal_terms"), (table,) if terms else ())


def answer_of(term: Field, formatter: ReportFormatter, value: str = "") -> str:
    """A term's value in words, or else `value`, another that the term can have."""
    say, value = formatter.say, value or term.value
    if value in (*OTHER_SIDE, BOTH):
        label = side_label(value, formatter.analysis, say)
        words = say("answer.home", side=label) if term.name == "forum_home" else label
    elif value == term.value and "answer" in term.attributes:
        words = term.attributes["answer"]
    elif f"answer.{value}" in phrases(say.language):  # a review keeps no words for the old value
        words = say(f"answer.{value}")
    else:
        words = say.value(value)
    return formatter.clean(words)


def shown_answer(term: Field, formatter: ReportFormatter) -> str:
    answer, say = answer_of(term, formatter), formatter.say
    return say("noted", text=answer, note=say("doubtful")) if is_unsure(term) else answer


def is_unsure(term: Field) -> bool:
    return term.confidence < SURE_TERM and not term.decision.ruling


def deciding_words(term: Field, formatter: ReportFormatter, width: int) -> str:
    return formatter.short(term.evidence[0].quote, width) if term.evidence else ""


def term_remarks(term: Field, formatter: ReportFormatter) -> tuple[str, ...]:
    decision = Decision()
    decision.CopyFrom(term.decision)
    if decision.original:
        decision.original = answer_of(term, formatter, decision.original)
    return remarks_of(decision, formatter.say, formatter.clean)
