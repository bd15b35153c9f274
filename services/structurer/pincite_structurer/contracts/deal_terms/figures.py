"""The periods and rates of a sentence that may answer a term, and what describes each."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite.values import Period, Rate, Unit
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.learning.features import marks_of, tokens_of
from pincite_structurer.contracts.nearby import word_after

_IT = "<it>"
_NEAR = {True: 14, False: 9}  # tokens read on each side of a figure, in Chinese and in English
_MOST_FIGURES = 12  # a sentence with more is a table
_A_MONTH = 30  # days
_NOT_THE_PRICE = ("hint.security", "hint.damages", "hint.refund")


def figures_of(name: str, kind: str, sentence: Fragment) -> Sequence[Period | Rate]:
    figures: Sequence[Period | Rate]
    if name == "advance_share":
        figures = [s for s in _shares(sentence) if _is_of_the_price(s, sentence)]
    elif name == "payment_period":
        figures = [p for p in sentence.periods if _is_time_to_pay(p, sentence)]
    elif name == "warranty_period":
        figures = [p for p in sentence.periods if not _is_time_to_respond(p, sentence)]
    elif kind == "period":
        figures = sentence.periods
    else:
        figures = [rate for rate in sentence.rates if rate.per and not _is_ceiling(rate, sentence)]
    return figures[:_MOST_FIGURES]


def _is_time_to_respond(period: Period, sentence: Fragment) -> bool:
    """True for hours, and for the days that a repairer has after a notice."""
    lead = sentence.phrase_at(period).before(period)
    return period.unit is Unit.HOUR or (period.days < _A_MONTH and lead.has("hint.notice"))


def _is_ceiling(rate: Rate, sentence: Fragment) -> bool:
    """True for 合计不超过年利率20%, and false for 逾期不超过十日的按日1%."""
    before = sentence.phrase_at(rate).before(rate)
    limits = before.words("hint.ceiling")
    return bool(limits) and not before.after(limits[-1]).periods


def _shares(sentence: Fragment) -> list[Rate]:
    """Its plain shares, or else "in full", less those that are due after delivery or the like."""
    whole = [Rate(word.start, word.end, Decimal(1)) for word in sentence.words("hint.in_full")]
    shares = [rate for rate in sentence.rates if not rate.per] or whole[:1]
    shares = [each for each in shares if not word_after(sentence, each, "hint.bound", reach=0)]
    return [share for share in shares if not _follows_work(share, sentence)]


def _follows_work(share: Rate, sentence: Fragment) -> bool:
    """Chinese names a payment's trigger before it. English is left to the model."""
    events = sentence.before(share).words("hint.at_signing", "hint.after_work")
    last = max(events, key=lambda word: word.end, default=None)
    return sentence.is_chinese and last is not None and last.concept == "hint.after_work"


def _scope(figure: Span, sentence: Fragment) -> Fragment:
    """A figure's phrase and the next one, which holds its verb in 30日内，甲方支付."""
    own = sentence.phrase_at(figure)
    following = next((each for each in sentence.phrases() if each.start >= own.end), own)
    return sentence.source.fragment(own.start, following.end)


def _is_of_the_price(figure: Span, sentence: Fragment) -> bool:
    scope = _scope(figure, sentence)
    return not sentence.is_chinese or scope.has("hint.price") or not scope.has(*_NOT_THE_PRICE)


def _is_time_to_pay(period: Period, sentence: Fragment) -> bool:
    """False where its words have verbs, and none of them is one of paying."""
    scope = _scope(period, sentence)
    does_other = (
        sentence.is_chinese
        and scope.after(period).actions
        and not scope.has("action.pay", "action.repay", "hint.settle")
    )
    is_retention = sentence.is_chinese and _continues_a_retention(scope, sentence)
    return not does_other and not is_retention and _is_of_the_price(period, sentence)


def _continues_a_retention(scope: Fragment, sentence: Fragment) -> bool:
    """True for 余下5%作为质保金，满一年后十日内支付, where nothing else is named to be paid."""
    held = sentence.before(scope).words("hint.security")
    if not held:
        return False
    since = sentence.source.fragment(sentence.phrase_at(held[-1]).end, scope.end)
    return not (since.rates or since.money or since.has("hint.price"))


def figure_features(figure: Period | Rate, cued: CuedSentence) -> Iterator[str]:
    sentence = cued.sentence
    marks = sorted([(figure, _IT), *marks_of(sentence)], key=lambda mark: mark[0].start)
    tokens = tokens_of(sentence, marks)
    at = tokens.index(_IT) if _IT in tokens else 0
    near = _NEAR[sentence.is_chinese]
    for where, run in (("before", tokens[:at][::-1][:near]), ("after", tokens[at + 1 :][:near])):
        yield from (f"{where}={' '.join(run[:length])}" for length in (1, 2, 3))
        for index, token in enumerate(run):
            yield f"{where}:{' '.join(run[index : index + 2])}"
            yield f"{where}:{token}"
    rivals: Sequence[Span] = sentence.periods if isinstance(figure, Period) else sentence.rates
    phrase = sentence.phrase_at(figure)
    since = max((each.end for each in rivals if each.end <= figure.start), default=sentence.start)
    for word in cued.words:
        order = "before" if word.start < figure.start else "after"
        if phrase.covers(word):
            yield f"phrase {order}:{word.concept}"
        if since <= word.start < figure.start:
            yield f"since:{word.concept}"
    verbs = sentence.actions
    yield f"next verb:{next((v.concept for v in verbs if v.start >= figure.end), '')}"
    yield f"last verb:{next((v.concept for v in verbs[::-1] if v.end <= figure.start), '')}"
    for statement in sentence.statements:
        if statement.phrase.covers(figure):
            yield f"of:{statement.part} {statement.action.concept}"
    yield f"first:{since == sentence.start}"
    yield f"figure:{figure}"
    yield f"unit:{figure.unit if isinstance(figure, Period) else figure.per}"
    yield f"alone:{len(rivals) == 1}"
