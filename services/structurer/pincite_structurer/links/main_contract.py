"""Reads what an amendment, supplement, renewal or order says of its main contract."""

from collections.abc import Iterator
from dataclasses import dataclass

from pincite.text.folding import fold
from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite.values import Date
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.document.prose import Phrase, Prose

RELATIONS = ("renewal", "amendment", "supplement", "order")
"""A title with the words of two, such as 续租补充协议, has the first."""
_OPENING = 2500  # characters within which a document names its main contract
_BEFORE, _AFTER = 80, 200  # characters around a title within which its number and date stand
_REVISION_REACH = 120  # characters from "the price" to its new amount


@dataclass(frozen=True)
class _Citation:
    title: Phrase
    number: Phrase | None = None
    date: Date | None = None


def main_contract_fields(prose: Prose, write: FieldWriter, facts: ContractFacts) -> Iterator[Field]:
    title = facts.title
    if not title:
        return
    rest = prose.after("title_rest", title)
    heading = Span(title.start, rest.end() if rest else title.end)
    if not (relation := next((name for name in RELATIONS if prose.has(name, heading)), "")):
        return
    cited = _main_citation(prose, title)
    number = numbered(prose, "main_number", Span(0, _OPENING)) or (cited.number if cited else None)
    if not (cited or number or relation == "order" or prose.has("plainly_part", heading)):
        return  # such as 股权变更协议, which changes no contract
    yield write.kind("relation", relation, heading)
    yield from write.of("main_contract_number", number)
    if cited:
        yield from write.of("main_contract_title", None if _is_short(prose, cited) else cited.title)
        yield from write.of("main_contract_date", cited.date)
    if relation == "order":
        yield from write.of("order_number", numbered(prose, "order_number", Span(0, _OPENING)))
        return
    sums = [m for m in prose.values.money if prose.before("revised", m, _REVISION_REACH)]
    sums = [money for money in sums if not prose.after("each", money)]
    if len({money.value for money in sums}) == 1:
        yield from write.of("revised_total", sums[0])
    rates = [r for r in prose.values.rates if prose.before("revised_rate", r, _REVISION_REACH)]
    if len({rate.value for rate in rates}) == 1:
        yield from write.of("tax_rate", rates[0])


def numbered(prose: Prose, label: str, stretch: Span) -> Phrase | None:
    """The number after a label, unless it is one of several."""
    matches = prose.find_all(label, stretch.start, stretch.end)
    numbers = [prose.phrase(*match.span("number")) for match in matches]
    is_listed = any(prose.after("and_another", number) for number in numbers)
    return numbers[0] if len({each.value for each in numbers}) == 1 and not is_listed else None


def _main_citation(prose: Prose, own: Phrase) -> _Citation | None:
    """The one contract that the opening names, or of several the one that it calls the main."""
    titles = [title for title in _titles(prose) if not overlap(title, own)]
    edges = [0, *(edge for title in titles for edge in (title.start, title.end)), len(prose.text)]
    cited = [
        _citation(prose, title, Span(edges[2 * n], edges[2 * n + 3]))
        for n, title in enumerate(titles)
        if fold(title.value) != fold(own.value)
        and not any(prose.has(name, title) for name in ("amendment", "supplement"))
    ]
    cited = [each for each in cited if each.date or each.number or not _is_short(prose, each)]
    match = prose.pattern("in_title").search(own.of(prose.folded))
    if match and match.lastgroup:
        named = prose.phrase(*(own.start + edge for edge in match.span(match.lastgroup)))
        same = [each for each in cited if fold(named.value) in fold(each.title.value)]
        cited = same or [each for each in cited if each.date or each.number] or [_Citation(named)]
    if _are_several(cited):
        cited = [each for each in cited if prose.after("called_main", each.title)]
    if not cited or _are_several(cited):
        return None
    return max(cited, key=lambda each: (bool(each.number), bool(each.date)))


def _is_short(prose: Prose, cited: _Citation) -> bool:
    return bool(prose.match("short_name", cited.title.start, cited.title.end))


def _are_several(cited: list[_Citation]) -> bool:
    # "The Supply Agreement" may stand for "the Master Supply Agreement".
    titles = [fold(each.title.value) for each in cited]
    numbers = {each.number.value for each in cited if each.number}
    dates = {str(each.date) for each in cited if each.date}
    return any(t not in titles[0] for t in titles) or len(numbers) > 1 or len(dates) > 1


def _titles(prose: Prose) -> list[Phrase]:
    if prose.is_english:
        matches = prose.pattern("cited_english").finditer(prose.text, 0, _OPENING)
    else:
        matches = prose.find_all("cited", 0, _OPENING)
    return [prose.phrase(*match.span(match.lastgroup or 0)) for match in matches]


def _citation(prose: Prose, title: Phrase, free: Span) -> _Citation:
    """Finds a title's number and date in its sentence, short of the titles on either side."""
    sentence = prose.sentence_of(title)
    start = max(sentence.start, free.start, title.start - _BEFORE)
    after = Span(title.end, min(sentence.end, free.end, title.end + _AFTER))
    dates = prose.values.dates
    date = next(
        (d for d in dates.within(after.start, after.end) if prose.before("made_on", d)), None
    )
    number = numbered(prose, "number", after)
    earlier = (d for d in dates.within(start, title.start)[::-1] if prose.after("then_made", d))
    if prose.is_english:
        date = date or next(earlier, None)
    else:
        date = next(earlier, date)
        leading = prose.last("number", start, title.start)
        if leading and title.start - leading.end() <= len("】的《"):
            number = prose.phrase(*leading.span("number"))
    return _Citation(title, number, date)
