"""How long a former employee may be kept from competing, and whether that is paid for."""

from collections.abc import Iterator

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.lengths import A_DAY, Length, lengths_in
from pincite_structurer.contracts.nearby import affirmed, denied, is_condition, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_LABEL_REACH = 6  # Chinese characters from a word such as 补偿 to the length that is its own


def non_compete(contract: CheckContext) -> Iterator[Result]:
    is_employment = contract.is_kind("employment")
    cues = ("restraint.named", "restraint.rival", "restraint.after_leaving")
    bans = [sentence for sentence in contract.statements.sentences_with(*cues) if _is_ban(sentence)]
    lasting = [sentence for sentence in bans if sentence.has("restraint.after_leaving")]
    if not is_employment:  # between firms, only what binds a leaver counts
        bans = lasting = [ban for ban in lasting if ban.has("labour.departure")]
    limit = float(contract.limit("non_compete_too_long", "months"))
    lengths = [(ban, length) for ban in bans for length in _lengths(ban)]
    for sentence, length in lengths:
        if length.months > limit + A_DAY:
            yield failed(
                "length", sentence, length, length=length, value=length, limit=f"{limit:g}"
            )
        else:
            yield passed(sentence, length)
    endless = [(ban, word) for ban in bans for word in ban.words("restraint.for_ever")]
    for sentence, word in endless[:1]:
        yield failed("for_ever", sentence, value=word)
    if is_employment and (lengths or lasting):
        yield _compensation(contract, lengths[0][0] if lengths else lasting[0], bool(lengths))


def _is_ban(sentence: Sentence) -> bool:
    """Whether it names a non-compete, or forbids working for a rival in other words."""
    if sentence.has("restraint.named"):
        return True
    bar = sentence.word("modal.must_not", "mark.negation", "restraint.avoid")
    act = sentence.after(bar).word("restraint.joining", "restraint.other_ban") if bar else None
    if act is None or act.concept == "restraint.other_ban":
        return False
    is_any_work = sentence.has("restraint.after_leaving") and denied(sentence, "restraint.working")
    return sentence.has("restraint.rival") or bool(is_any_work)


def _lengths(ban: Sentence) -> Iterator[Length]:
    for length in lengths_in(ban):
        phrase = ban.phrase_at(length)
        is_barred = phrase.has("modal.must_not") and phrase.has("restraint.joining")
        is_other = phrase.has("restraint.other_length") and not is_barred
        if not is_other and not word_before(
            phrase, length, "restraint.secrecy", reach=_LABEL_REACH
        ):
            yield length


def _compensation(contract: CheckContext, ban: Sentence, has_length: bool) -> Result:
    clause = contract.clause_at(ban, 0)
    about = [
        sentence
        for sentence in contract.statements.sentences_with("restraint.compensation")
        if clause.covers(sentence) or _is_ban(sentence) or sentence.previous == ban
    ]
    refusals = {sentence: word for sentence in about if (word := _refusal(sentence))}
    promises = [s for s in about if s not in refusals and affirmed(s, "restraint.compensation")]
    for sentence in promises:
        if any(each and each.has("restraint.monthly") for each in (sentence, sentence.next)):
            return passed(sentence)
    for sentence, word in refusals.items():
        # After a promise, a refusal is of some case, unless it says that the wage covers it.
        if not promises or sentence.has("restraint.in_wages"):
            return failed("unpaid", ban, sentence, value=word)
    is_deferred = any(each.has("restraint.elsewhere") for each in (ban, *about))
    if is_deferred or not has_length:
        return cannot_tell("unsettled", ban)
    if promises:
        return failed("not_monthly", ban, promises[0]).milder()
    # The law then supplies 30% of the wage, so silence is less grave than a refusal.
    return failed("unpaid", ban).milder().by_absence()


def _refusal(sentence: Sentence) -> Span | None:
    """The word for compensation that is never to be paid, as against unpaid in some case."""
    for phrase in sentence.phrases():
        word = phrase.word("restraint.compensation")
        if is_condition(phrase) or (not word and phrase.has("cause.breach")):
            return None
        is_refused = denied(phrase, "restraint.compensation", "action.pay")
        if word and (is_refused or phrase.has("restraint.in_wages", "action.waive")):
            return word
    return None
