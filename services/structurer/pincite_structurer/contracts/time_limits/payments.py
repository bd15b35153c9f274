"""Reads when single payments are due. Recurring ones, refunds and damages have no one day."""

from collections.abc import Iterator
from itertools import pairwise

from pincite.text.spans import Span
from pincite.values import Date, Period, Unit
from pincite_structurer.contracts.time_limits.model import Event, TimeLimit
from pincite_structurer.contracts.time_limits.starts import start_of
from pincite_structurer.document.prose import Prose, Stretch

_VERB_REACH = 220  # characters from "shall pay" to its day
_MOST_ROWS = 400  # from a table's header to a date below it


def payments(prose: Prose, *, is_amendment: bool) -> list[TimeLimit]:
    found = [*_on_dates(prose), *_after_events(prose)]
    if is_amendment:
        moved = list(_moved(prose))
        named = {date for each in moved for date in (each.date, each.replaces) if date}
        found = [*moved, *(each for each in found if each.date not in named)]
    return sorted(found, key=lambda limit: (limit.date or limit.length or limit).start)


def _on_dates(prose: Prose) -> Iterator[TimeLimit]:
    for date in (date for date in prose.values.dates if date.value):
        line = prose.line_at(date.start)
        if _is_in_a_schedule(prose, date, line):
            row = prose.stretch(line.start, line.end)
            yield TimeLimit(row.start, row.end, "payment", date=date, subject=_subject(row, date))
            continue
        sentence = prose.sentence_at(date.start)
        if _is_owed(sentence, date) and (
            prose.before("limits.pay_label", date) or _is_due(sentence, date)
        ):
            subject = _subject(sentence, date)
            yield TimeLimit(sentence.start, sentence.end, "payment", date=date, subject=subject)


def _is_in_a_schedule(prose: Prose, date: Date, line: Span) -> bool:
    """Whether a date stands in a table, under a heading such as 付款日期."""
    folded, column = prose.folded, prose.folded.count("\t", line.start, date.start)
    width = line.of(folded).count("\t")
    cell = line.of(folded).split("\t")[column]
    if not width or len(prose.values.dates.within(line.start, line.end)) > width + 1:
        return False
    if cell.replace(date.of(folded), "").strip(" 之以前") not in ("", "by", "on or before"):
        return False
    above = line
    for _ in range(_MOST_ROWS):
        if not above.start or "\t" not in (above := prose.line_at(above.start - 1)).of(folded):
            return False
        cells = above.of(folded).split("\t")
        if len(cells) == width + 1 and not prose.has("limits.paid_column", above):
            is_priced = prose.values.money.first(line.start, line.end)
            names = ["limits.pay_column", *["limits.due_column"] * bool(is_priced)]
            if any(prose.pattern(name).search(cells[column]) for name in names):
                return True
    return False


def _is_owed(sentence: Stretch, time: Span) -> bool:
    """Whether the words up to the end of the payment's phrase state a plain duty."""
    prose = sentence.prose
    verb = None if prose.is_english else prose.match("limits.to_verb_zh", time.end, sentence.end)
    phrase = sentence.phrase_at(Span(verb.end() - 1, verb.end()) if verb else time)
    words = prose.stretch(sentence.start, phrase.end)
    is_money = sentence.says("limits.of_money")
    return is_money and not (words.says("limits.not_owed") or prose.is_aside(time.start))


def _is_due(sentence: Stretch, time: Date | Period) -> bool:
    prose = sentence.prose
    if prose.is_english:
        lead = prose.stretch(max(sentence.start, time.start - _VERB_REACH), time.start)
        opens = lead.opens_with("limits.opens_en")
        return lead.says("limits.pay_en") or (
            opens and sentence.after(time).opens_with("limits.then_pay_en")
        )
    if isinstance(time, Period):
        is_limit = prose.after("limits.within_zh", time)
    else:
        is_limit = prose.before("limits.by_zh", time) or prose.after("limits.before_zh", time)
    return bool(is_limit) and sentence.after(time).opens_with("limits.to_verb_zh")


def _after_events(prose: Prose) -> Iterator[TimeLimit]:
    for period in prose.values.periods:
        sentence = prose.sentence_at(period.start)
        if period.unit is Unit.HOUR or not (
            _is_due(sentence, period) and _is_owed(sentence, period)
        ):
            continue
        start = start_of(sentence, period)
        if start is None or sentence.says("limits.recurring"):
            continue
        subject = _subject(sentence, period)
        is_sized = (
            subject or sentence.money or sentence.rates or sentence.says("limits.whole_price")
        )
        if is_sized or start.date or start.event is not Event.OTHER:
            yield TimeLimit(sentence.start, sentence.end, "payment", period, start, subject=subject)


def _moved(prose: Prose) -> Iterator[TimeLimit]:
    """Reads an amendment's new day: 尾款的支付时间由6月30日变更为8月31日."""
    for earlier, date in pairwise([None, *prose.values.dates]):
        if not (date and date.value):
            continue
        sentence = prose.sentence_at(date.start)
        is_changed = earlier and prose.match("limits.changed_to", earlier.end, date.start)
        is_moved = is_changed or prose.before("limits.moved", date)
        if is_moved and sentence.before(date).says("limits.of_payment"):
            subject, replaces = _subject(sentence, date), earlier if is_changed else None
            yield TimeLimit(
                sentence.start,
                sentence.end,
                "payment",
                date=date,
                subject=subject,
                replaces=replaces,
            )


def _subject(sentence: Stretch, time: Span) -> Span | None:
    """The payment's name: in the phrase of its time, or anywhere in a sentence with one time."""
    if named := sentence.phrase_at(time).find("limits.subject"):
        return named
    names = sentence.find_all("limits.subject")
    is_alone = len(sentence.dates) + len(sentence.periods) == 1
    return names[0] if is_alone and names else None
