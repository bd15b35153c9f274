"""Builds the `Opinion` on a contract. It holds no reviewer's comment, note or fallback."""

from collections.abc import Iterator
from datetime import date, datetime

from pincite.analysis.coverage import coverage_of, title_of, unread_sentences
from pincite.analysis.sides import OTHER_SIDE, risks_of, side_in_full, side_label, side_name
from pincite.analysis.summary_text import first_titles, severity_counts
from pincite.errors import PinciteError, Reason
from pincite.reports import scope
from pincite.reports.formatter import SHORT_QUOTE, ReportFormatter
from pincite.reports.model import ReportItem
from pincite.reports.opinion.conclusion import conclusion_of, gaps_of
from pincite.reports.opinion.deal import deal_parts
from pincite.reports.opinion.model import (
    PLACEHOLDERS,
    Cell,
    Opinion,
    OpinionParagraph,
    OpinionPart,
    OpinionSection,
    OpinionTable,
    Words,
    cell_of,
)
from pincite.reports.opinion.points import NOTHING, favourable_parts, points_parts
from pincite.v1.analysis_pb2 import Analysis

_CHINESE_NUMERALS = "一二三四五六"
_SET_ASIDE_COLUMNS = {"opinion.why": 0.3, "opinion.words": 0.7}
_UNDECIDED_COLUMNS = {"opinion.point": 0.3, "place": 0.25, "opinion.why": 0.45}


def check_has_opinion(analysis: Analysis) -> None:
    """Raises WRONG_STATE unless the document was reviewed as a contract."""
    if analysis.HasField("error"):
        message = f"The file was not read, so there is no opinion on it. {analysis.error.message}"
    elif analysis.type and analysis.type != "contract":
        message = (
            f"An opinion is on a contract, and this file was read as the type {analysis.type!r}. "
            "If it is a contract, analyse it with the type 'contract'."
        )
    elif not (analysis.validation.checks or analysis.positions or analysis.findings):
        message = "The file was not reviewed. Analyse it with the outcome 'review' or 'summary'."
    else:
        return
    raise PinciteError(Reason.WRONG_STATE, message)


def opinion_of(analysis: Analysis, author: str = "", day: date | None = None) -> Opinion:
    """Builds the opinion, dated today by the machine's own time zone unless `day` is given."""
    check_has_opinion(analysis)
    formatter = ReportFormatter(analysis)
    say, values = formatter.say, _placeholders(formatter, author, day or datetime.now().date())
    sections = {
        "opinion.deal": deal_parts(formatter),
        "opinion.conclusion": [*_conclusion(formatter)],
        "opinion.points": [*points_parts(formatter)],
        "opinion.favourable": [*favourable_parts(formatter)],
        "opinion.unchecked": [*_unchecked(formatter)],
        "opinion.scope": [*_scope(formatter, values["author"], values["date"])],
    }
    filled = [(say(title), parts) for title, parts in sections.items() if parts]
    numbers = (f"{numeral}、" for numeral in _CHINESE_NUMERALS)
    if say.language != "zh":
        numbers = (f"{index}.  " for index in range(1, len(filled) + 1))
    client = formatter.clean(side_in_full(analysis.side, analysis, say))
    particulars = {
        "opinion.for": client if analysis.side else say("opinion.neither"),
        "opinion.from": values["author"],
        "opinion.date": values["date"],
        "opinion.contract": values["contract"],
        "opinion.file": values["file"] if values["file"] != values["contract"] else "",
    }
    return Opinion(
        language=say.language,
        title=values["title"],
        particulars=[(say(label), text) for label, text in particulars.items() if text],
        sections=[OpinionSection(next(numbers), title, parts) for title, parts in filled],
        placeholders=values,
    )


def _placeholders(formatter: ReportFormatter, author: str, day: date) -> dict[str, str]:
    analysis, say = formatter.analysis, formatter.say

    def name(side: str) -> str:
        return side and (side_name(side, analysis) or side_label(side, analysis, say))

    values = {
        "title": say("opinion.title"),
        "date": say("opinion.day", day=day),
        "client": name(analysis.side),
        "side": analysis.side and side_label(analysis.side, analysis, say),
        "counterparty": name(OTHER_SIDE.get(analysis.side, "")),
        "contract": formatter.title,
        "file": analysis.file_name,
        "author": author,
        "conclusion": say(f"conclusion.{conclusion_of(analysis)}"),
    }
    return {key: " ".join(formatter.clean(values[key]).split()) for key in PLACEHOLDERS}


def _conclusion(formatter: ReportFormatter) -> Iterator[OpinionPart]:
    analysis, say = formatter.analysis, formatter.say
    yield OpinionParagraph(say(f"conclusion.{conclusion_of(analysis)}"), "verdict")
    sentences = unread_sentences(analysis.document, say)
    if risks := risks_of(analysis):
        counts, titles = severity_counts(risks, say), formatter.clean(first_titles(risks, say))
        sentences.append(say("opinion.found", count=len(risks), counts=counts, titles=titles))
    elif checked := coverage_of(analysis).checked:
        sentences.append(say("opinion.nothing_found", count=len(checked)))
    if sentences:
        yield OpinionParagraph(say("summary.space").join(sentences))
    if gaps := [say(f"gap.{name}") for name in gaps_of(analysis)]:
        yield OpinionParagraph(say("opinion.gaps", gaps=say("summary.comma").join(gaps)))
    yield OpinionParagraph(say("opinion.rule"), "small")


def _unchecked(formatter: ReportFormatter) -> Iterator[OpinionPart]:
    analysis, say = formatter.analysis, formatter.say
    if undecided := coverage_of(analysis).undecided:
        rows = [
            [
                cell_of(formatter.clean(title_of(point))),
                cell_of(formatter.place(point.evidence) or NOTHING),
                cell_of(formatter.clean(point.message)),
            ]
            for point in undecided
        ]
        yield OpinionParagraph(say("opinion.undecided"), keeps_with_next=True)
        yield OpinionTable([*_UNDECIDED_COLUMNS.values()], rows, [*map(say, _UNDECIDED_COLUMNS)])
    if numbers := analysis.document.doubtful:
        quotes = formatter.quotes(numbers, SHORT_QUOTE, len(numbers))
        named = (say("noted", text=each.text, note=each.place) for each in quotes)
        yield OpinionParagraph(say("doubtful_number") + say("summary.space") + say.listed(named))
    yield from map(OpinionParagraph, scope.unsettled_facts(formatter))
    if rows := [_set_aside(item) for item in scope.not_in_force(formatter)]:
        yield OpinionParagraph(say("opinion.not_in_force"), keeps_with_next=True)
        yield OpinionTable([*_SET_ASIDE_COLUMNS.values()], rows, [*map(say, _SET_ASIDE_COLUMNS)])
    yield from map(OpinionParagraph, unread_sentences(analysis.document, say))
    yield OpinionParagraph(say("opinion.limits"))


def _set_aside(item: ReportItem) -> list[Cell]:
    lines = [
        [
            Words(f"“{each.text}” " * each.is_quoted),
            Words(each.place if each.is_quoted else each.text, "aside"),
        ]
        for each in item.quotes
    ]
    return [cell_of(item.title), lines]


def _scope(formatter: ReportFormatter, author: str, day: str) -> Iterator[OpinionPart]:
    say = formatter.say
    yield OpinionParagraph(
        say("summary.space").join([say("opinion.method"), *scope.checked(formatter)])
    )
    yield from (
        OpinionParagraph(text, "small", keeps_with_next=True) for text in scope.met(formatter)
    )
    signer = say("labelled", label=say("opinion.signer"), text=author or "_" * 16)
    yield OpinionParagraph(f"{signer}\n{day}", "signature")
