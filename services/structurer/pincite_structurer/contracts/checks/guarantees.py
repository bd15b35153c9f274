"""A guarantee's type and period, where the law supplies a weaker one than the creditor expects."""

import datetime
from collections.abc import Iterator

from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def guarantee_period_defective(contract: CheckContext) -> Iterator[Result]:
    sentences = contract.prose.sentences("guarantees.cues")
    given = next((s for s in sentences if s.affirms("guarantees.given")), None)
    if given is None:
        return
    if typed := next((s for s in sentences if s.says("guarantees.type")), None):
        yield passed(typed)
    else:
        yield failed("no_type", given).by_absence()
    periods = [result for s in sentences if (result := _period(contract, s))]
    yield from periods or [failed("no_period", given).by_absence()]


def _period(contract: CheckContext, sentence: Stretch) -> Result | None:
    """What a sentence makes of the guarantee period, if it sets one."""
    label = sentence.find("guarantees.period")
    if label and sentence.end == label.end:  # a heading
        sentence = contract.prose.stretch(
            sentence.start, contract.prose.sentence_after(sentence).end
        )
    rest = sentence.after(label) if label else sentence
    if scope := rest.find("guarantees.scope"):  # interest "until repaid" is what is guaranteed
        rest = rest.before(scope)
    is_about_guarantee = label or sentence.says("guarantees.liability")
    if not is_about_guarantee:
        return None
    if (until := rest.find("guarantees.until_repaid")) and not rest.after(until).periods:
        return failed("until_repaid", sentence)
    if rest.periods and rest.says("guarantees.after_due"):
        return passed(sentence, *rest.periods)
    if not label:
        return None
    if rest.says("guarantees.ends_with_debt"):
        return failed("too_early", sentence)
    ends, due = (rest.dates[-1] if rest.dates else None), _falls_due(contract)
    if ends and ends.value and due:
        return failed("too_early", sentence, ends) if ends.value <= due else passed(sentence, ends)
    if ends:
        return cannot_tell("no_due_date", sentence)
    return passed(sentence, *rest.periods) if rest.periods else None


@memoized
def _falls_due(contract: CheckContext) -> datetime.date | None:
    sentences = contract.prose.sentences("guarantees.debt_cues")
    own = (s for s in sentences if not s.says("guarantees.period"))
    return max((date.value for s in own for date in s.dates if date.value), default=None)
