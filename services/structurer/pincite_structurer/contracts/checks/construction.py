"""The shortest warranty that the law allows for each part of a building."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Fragment, Sentence
from pincite.text.spans import Span
from pincite.values import Period
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.nearby import numbers_in, word_after, word_before
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed

_TABLE_REACH = 400  # characters from a table's head to a row
_SHORTEST = 30  # days; a shorter time is for a test or a repair
_LABEL_REACH = 20  # Chinese characters from 保修期 to its length, with the day that it starts
_NOUN_REACH = 12  # Chinese characters from a length to what it qualifies: 两年的防水保修
# 自安装完毕之日起 says when a warranty starts, and not what it is for.
_STARTING_EVENT = re.compile(r"[自从](?![来动行流])[^，,;。]*?[起后]")


def warranty_too_short(contract: CheckContext) -> Iterator[Result]:
    rows = contract.context.packs.tables["checks.warranties"]
    least = {str(row["part"]): Decimal(str(row["years"])) for row in rows}
    parts = [f"works.{part}" for part in least if part != "whole"]
    is_works = contract.is_kind("construction")
    sentences = contract.statements.sentences_with("works.warranty", *parts)
    results = [
        _judged(sentence, length, part, years, least[part])
        for sentence in sentences
        if is_works or sentence.has("works.named")
        for words, length, years in _stated(sentence)
        if _is_warranty(contract, sentence)
        for part in _parts(words, length, parts)
    ]
    yield from results
    warranties = (s for s in sentences if is_works and s.has("works.warranty"))
    if not results and (unsized := next(warranties, None)):
        yield cannot_tell("no_length", unsized)


def _judged(sentence: Sentence, length: Span, part: str, years: Decimal, least: Decimal) -> Result:
    if years >= least:
        return passed(sentence, length)
    shown = {"part": Label(f"checks.warranty.{part}"), "length": length, "value": length}
    wanted = f"{least} years" if isinstance(length, Period) else str(least)  # or so many seasons
    result = failed("short", sentence, length, least=wanted, **shown).against("a")
    # One period for all may be of works that have none of the parts that the law lists.
    return result.milder() if part == "whole" else result


def _is_warranty(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether a row or an item is about warranty, by its own words, its table or its title."""
    if sentence.has("modal.must", "modal.may") and not sentence.has("works.warranty"):
        return False  # a duty of its own, and no item of a list
    start = contract.clause_at(sentence, 0).start
    if "\t" in sentence.text:
        start = min(start, sentence.start - _TABLE_REACH)
    leads = (contract.statements.fragment(max(start, 0), sentence.end), sentence.lead_in)
    return any(lead and lead.has("works.warranty") for lead in leads)


def _stated(sentence: Sentence) -> Iterator[tuple[Fragment, Span, Decimal]]:
    """Each length in years, with the words that say what it is for. A season comes once a year."""
    lengths: list[tuple[Span, Decimal]] = [
        (p, p.months / 12) for p in sentence.periods if p.days >= _SHORTEST
    ]
    for number in numbers_in(sentence) if sentence.has("works.seasons") else ():
        if season := word_after(sentence, number, "works.seasons", reach=0):
            lengths.append((Span(number.start, season.end + 1), number.value))
    rest: Fragment = sentence
    for length, years in sorted(lengths, key=lambda each: each[0].start):
        words, rest, phrase = rest.before(length), rest.after(length), sentence.phrase_at(length)
        if rest.text.startswith("的") and word_after(
            phrase, length, "works.warranty", reach=_NOUN_REACH
        ):
            words = phrase.after(length)
        is_deadline = word_after(phrase, length, "time.within", "time.since", reach=0)
        is_payment = phrase.has("action.pay", "action.refund", "action.deduct")
        if not (is_deadline or is_payment or phrase.has("works.other_period")):
            yield words, length, years


def _parts(words: Fragment, length: Span, concepts: list[str]) -> list[str]:
    if by_life := words.words("works.design_life"):
        words = words.after(by_life[-1])
    start = _STARTING_EVENT.search(words.source.folded, words.start, words.end)
    own = [w for w in words.words(*concepts) if not (start and Span(*start.span()).covers(w))]
    if named := [c.removeprefix("works.") for c in concepts if any(w.concept == c for w in own)]:
        return named
    label = word_before(words, length, "works.warranty", reach=_LABEL_REACH)
    if label is None:
        return []
    link = _STARTING_EVENT.sub("", words.after(label).text)
    is_direct = words.phrase_at(label).after(label) == words.after(label) or link.endswith(":")
    if not is_direct:
        return []
    owner = words.phrase_at(label).before(label)
    is_bare = not owner.text.strip("0123456789.、() ").removesuffix("质量")
    return ["whole"] if is_bare or words.phrase_at(label).has("works.whole") else []
