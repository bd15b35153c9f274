"""A guarantee's type and period, where the law supplies a weaker one than the creditor expects."""

import datetime
from collections.abc import Iterator

from pincite.statements import Fragment, Part, Sentence
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.nearby import affirmed, is_condition
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_GIVING = ("surety.guarantor", "surety.named", "surety.possible")
_ANSWERING = ("action.bear", "action.guarantee", "action.repay", "action.pay", "action.compensate")


def guarantee_period_defective(contract: CheckContext) -> Iterator[Result]:
    reader = contract.statements
    given = next(filter(_gives_a_guarantee, reader.sentences_with(*_GIVING)), None)
    if given is None:
        return
    if not contract.title_has("guarantee") and (deed := reader.sentences_with("surety.deed")):
        yield passed(deed[0])  # its type and period are in that deed
        return
    sentences = reader.sentences_with(*_GIVING, "surety.period", "surety.liability")
    typed = next((s for s in sentences if s.has("surety.kind")), None)
    results = [passed(typed) if typed else failed("no_type", given).by_absence()]
    periods = [result for s in sentences if (result := _period(contract, s))]
    results += periods or [failed("no_period", given).by_absence()]
    actors = (said.actor for said in given.main(*_ANSWERING) if said.actor)
    guarantor = next(actors, None)
    yield from (r.favouring(contract.identity_of(guarantor) if guarantor else "") for r in results)


def _gives_a_guarantee(sentence: Sentence) -> bool:
    """Whether someone answers for another's debt, as opposed to the quality of its own goods."""
    word = affirmed(sentence, *_GIVING)
    if word is None or is_condition(sentence.phrase_at(word)):
        return False
    is_label = not sentence.actions or sentence.text.endswith(":") or "\t" in sentence.text
    lead = sentence.before(word)
    is_supposed = lead.has("mark.condition") and lead.has("surety.optional")
    if (
        is_supposed
        or sentence.has("surety.as_asset")
        or (is_label and not sentence.has("surety.named"))
    ):
        return False
    if sentence.has("surety.collateral") and not sentence.has("surety.kind"):
        return False
    if sentence.has("surety.named"):
        return sentence.has("surety.debt") or not sentence.has("surety.quality")
    answering = [
        said
        for said in sentence.statements
        if said.part is Part.MAIN and said.action.concept in _ANSWERING
    ]
    if sentence.has("surety.guarantor"):
        return bool(answering) or sentence.has("surety.kind")
    is_outsider = any(said.actor and not said.actor.side for said in answering)
    is_for_a_debt = is_outsider or (sentence.has("surety.debt") and not sentence.lead_in)
    return is_for_a_debt and not sentence.has("surety.quality", "surety.other_security")


def _period(contract: CheckContext, sentence: Sentence) -> Result | None:
    """What a sentence makes of the guarantee period, if it sets one."""
    label = sentence.word("surety.period")
    words: Fragment = sentence
    if label and len(sentence.after(label).text) <= len("间:") and sentence.next:  # a heading
        words = contract.statements.fragment(sentence.start, sentence.next.end)
    rest = words.after(label) if label else words
    if scope := rest.word("surety.scope"):  # interest "until repaid" is what is guaranteed
        rest = rest.before(scope)
    if not label and not words.has("surety.liability"):
        return None
    repaid = rest.word("surety.repaid")
    marks = [
        *rest.words("surety.until", "surety.repaid", "surety.endless", "surety.due"),
        *rest.dates,
    ]
    # Without its label, the period shares its words with the guarantee itself.
    stated = Span(label.start, max(each.end for each in (label, *marks))) if label else None
    is_open = repaid and rest.has("surety.until") and not rest.after(repaid).periods
    if is_open or rest.has("surety.endless"):
        return failed("until_repaid", words, value=stated)
    if rest.periods and rest.has("surety.due"):
        return passed(words, *rest.periods)
    ends, due = (rest.dates[-1] if rest.dates else None), _falls_due(contract)
    if not ends and not rest.periods and (label or rest.has("surety.due")):
        if rest.has("surety.same_term") or (label and rest.has("surety.due")):
            return failed("too_early", words, value=stated)
        return cannot_tell("unclear", words) if label else None
    if not label:
        return None
    if ends and ends.value and due:
        early = failed("too_early", words, ends, value=stated)
        return early if ends.value <= due else passed(words, ends)
    return cannot_tell("no_due_date", words) if ends else passed(words, *rest.periods)


@memoized
def _falls_due(contract: CheckContext) -> datetime.date | None:
    sentences = contract.statements.sentences_with("surety.debt_term")
    own = (s for s in sentences if not s.has("surety.period"))
    return max((date.value for s in own for date in s.dates if date.value), default=None)
