"""Asks what stands near a word or a value: its label, its denial, the rest of its phrase."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Fragment
from pincite.text.lexicon import Word
from pincite.text.spans import Span
from pincite.values import Number, Rate

_LATIN_WIDTH = 4  # Latin characters that say as much as one Chinese character
_DENIAL_REACH = 18  # Chinese characters from 不得 to the last thing that it forbids
_NEGATION_REACH = 10  # Chinese characters from a bare 不 to what it denies
WORDED_MULTIPLES = {"amount.double": Decimal(2), "amount.half": Decimal("0.5")}


def word_before(within: Fragment, span: Span, *concepts: str, reach: int) -> Word | None:
    """The nearest word of the concepts that ends at most `reach` Chinese characters earlier."""
    lead = within.before(span)
    words = [word for word in lead.words(*concepts) if word.end <= span.start]
    return words[-1] if words and lead.end - words[-1].end <= _scaled(within, reach) else None


def word_after(within: Fragment, span: Span, *concepts: str, reach: int) -> Word | None:
    """The nearest word of the concepts that starts at most `reach` Chinese characters later."""
    rest = within.after(span)
    word = rest.word(*concepts)
    return word if word and word.start - rest.start <= _scaled(within, reach) else None


def _scaled(within: Fragment, reach: int) -> int:
    return reach if within.is_chinese else reach * _LATIN_WIDTH


def is_denied(sentence: Fragment, span: Span) -> bool:
    """Whether a "not" or a "may not" governs a span, with no other modal in between."""
    for word in reversed(sentence.phrase_at(span).before(span).grammar):
        gap = span.start - word.end
        if word.concept in ("modal.must_not", "modal.need_not", "mark.never", "party.neither"):
            return gap <= _scaled(sentence, _DENIAL_REACH)
        if word.concept == "mark.negation":
            is_of_a_default = "的" in sentence.source.folded[word.end : span.start][1:4]
            return gap <= _scaled(sentence, _NEGATION_REACH) and not is_of_a_default
        if word.concept in ("modal.must", "modal.may", "mark.then", "mark.otherwise"):
            return False
    return False


def affirmed(sentence: Fragment, *concepts: str) -> Word | None:
    """The first word of the concepts that is not denied."""
    return next((word for word in sentence.words(*concepts) if not is_denied(sentence, word)), None)


def denied(sentence: Fragment, *concepts: str) -> Word | None:
    """The first word of the concepts that is denied."""
    return next((word for word in sentence.words(*concepts) if is_denied(sentence, word)), None)


def is_condition(phrase: Fragment) -> bool:
    """Whether a phrase names a case, such as 乙方逾期交货的, and grants nothing."""
    first = phrase.word("mark.condition")
    is_opened = first is not None and first.start == phrase.start
    return phrase.text.endswith(("的", "时")) or (
        is_opened and not phrase.has("modal.must", "modal.may", "mark.then")
    )


def conjunct_at(sentence: Fragment, span: Span) -> Fragment:
    """The part of a phrase between the words such as 并 or "and" that stand around a span."""
    phrase = sentence.phrase_at(span)
    earlier, later = phrase.before(span).words("mark.and"), phrase.after(span).word("mark.and")
    start = earlier[-1].end if earlier else phrase.start
    return sentence.source.fragment(start, later.start if later else phrase.end)


def numbers_in(words: Fragment) -> list[Number]:
    return words.source.values.numbers.within(words.start, words.end)


def multiples_in(words: Fragment) -> Iterator[Rate]:
    """三倍, 双倍, 一半 and "three times", each as a rate."""
    for times in words.words("amount.times"):
        number = next(reversed(numbers_in(words.before(times))), None)
        if number and not words.source.folded[number.end : times.start].strip(" _)]】"):
            yield Rate(number.start, times.end, number.value)
    for word in words.words(*WORDED_MULTIPLES):
        yield Rate(word.start, word.end, WORDED_MULTIPLES[word.concept])
