"""Sums that are made to do the work of earnest money (定金), and its loss on top of damages."""

from collections.abc import Iterator

from pincite.statements import Fragment, Sentence
from pincite.text.lexicon import Word
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.deposits import given_deposits, giver
from pincite_structurer.contracts.facts.breaches import debtor
from pincite_structurer.contracts.facts.model import DepositKind
from pincite_structurer.contracts.nearby import affirmed, denied, word_before
from pincite_structurer.rules.results import Result, failed, passed

_ALIKE = ("earnest.booking", "earnest.security")
_MOST_MENTIONS = 200  # of deposits, since each is compared with every sum given as one
_NATURE_REACH = 10  # Chinese characters from 具有 to 定金
_OPENING = 6  # characters of a sentence in which 此外 or 还应 ties it to the one before


def deposit_terms_mixed(contract: CheckContext) -> Iterator[Result]:
    reader = contract.statements
    alike = [(s, term) for s in reader.sentences_with(*_ALIKE) for term in s.words(*_ALIKE)]
    settled = {term.of(reader.folded) for s, term in alike if _states_its_nature(s, term)}
    doubts = [
        doubt.against(giver(contract, term))
        for sentence, term in alike[:_MOST_MENTIONS]
        if term.of(reader.folded) not in settled
        and (doubt := _as_earnest(contract, sentence, term))
    ]
    if doubts:
        yield min(doubts, key=lambda result: result.is_mild)
    elif _earnest(contract) or alike:
        yield passed(*_earnest(contract)[:1], *(sentence for sentence, _ in alike[:1]))


@memoized
def _earnest(contract: CheckContext) -> list[Sentence]:
    """The sentences that speak of 定金 and do not disown it."""
    sentences = contract.statements.sentences_with("earnest.money")
    return [s for s in sentences if affirmed(s, "earnest.money") or _loses_it(s)]


def _states_its_nature(sentence: Sentence, term: Word) -> bool:
    for word in sentence.words("earnest.money"):
        phrase = sentence.phrase_at(word)
        if word_before(phrase, word, "earnest.nature", reach=_NATURE_REACH) or (
            phrase.after(word).has("earnest.nature") and not phrase.has("earnest.rule")
        ):
            return True
    return term.concept == "earnest.booking" and sentence.after(term).has("earnest.refundable")


def _doubled(words: Fragment) -> Word | None:
    """The word by which a sum comes back double."""
    twice = affirmed(words, "earnest.twice")
    phrase = words.phrase_at(twice) if twice else words
    is_repaid = (
        twice and phrase.has("earnest.back") and not phrase.has("amount.ceiling", "amount.as_limit")
    )
    return twice if is_repaid else affirmed(words, "earnest.rule")


def _is_forfeit(sentence: Sentence) -> bool:
    is_kept = sentence.has("earnest.kept") or bool(sentence.main("action.own"))
    return is_kept or denied(sentence, "earnest.back") is not None


def _loses_it(sentence: Sentence) -> bool:
    return _doubled(sentence) is not None or _is_forfeit(sentence)


def _as_earnest(contract: CheckContext, sentence: Sentence, term: Word) -> Result | None:
    """How a 订金, 押金 or 保证金 is made to do the work of 定金, if it is."""
    if _earnest(contract):
        other = _same_payment(contract, sentence, term)
        return failed("mixed", sentence, other, term=term, value=term) if other else None
    for each in filter(None, (sentence, sentence.next)):
        twice = _doubled(each)
        if twice and not each.phrase_at(twice).has("earnest.other_sum"):
            return failed("doubled", sentence, each, term=term, value=term)
    if term.concept != "earnest.booking":
        return None
    if _is_forfeit(sentence):
        return failed("doubled", sentence, term=term, value=term)
    return failed("unstated", sentence, term=term, value=term).milder().by_absence()


def _same_payment(contract: CheckContext, sentence: Sentence, term: Word) -> Sentence | None:
    """The sentence that calls the same money 定金."""
    folded, first = contract.statements.folded, _earnest(contract)[0]
    is_booking, deposits = term.concept == "earnest.booking", given_deposits(contract)
    sums = {d.money and d.money.value for d in deposits if d.kind is DepositKind.EARNEST}
    if not sums:  # with no 定金 of its own, what the contract says of "the 定金" means this sum
        return _speaks_of_the_earnest(contract) or (first if is_booking else None)
    if own := [d for d in deposits if d.term.of(folded).endswith(term.of(folded))]:
        is_same = is_booking and any(d.money and d.money.value in sums for d in own)
    else:
        is_first = folded.find(term.of(folded)) == term.start
        refers_back = is_first and word_before(sentence, term, "earnest.aforesaid", reach=0)
        is_same = bool(is_booking or refers_back or _doubled(sentence.phrase_at(term)))
    return first if is_same else None


@memoized
def _speaks_of_the_earnest(contract: CheckContext) -> Sentence | None:
    for sentence in _earnest(contract):
        words = sentence.words("earnest.money")
        is_known = any(word_before(sentence, w, "earnest.aforesaid", reach=0) for w in words)
        if is_known or _loses_it(sentence):
            return sentence
    return None


def deposit_and_damages(contract: CheckContext) -> Iterator[Result]:
    sentences = contract.statements.sentences_with("earnest.money")
    choice = next(filter(_offers_choice, sentences), None)
    for sentence in sentences:
        added = _added_damages(sentence)
        if added and not choice:
            where, word = added
            together = affirmed(where, "earnest.together")
            cures = (
                ("together",)
                if together and where.phrase_at(word).has("earnest.money")
                else ("both",)
            )
            result = failed("both", sentence, where, value=word, cures=cures)
            yield result.against(debtor(where, word)[1])
        elif added or _loses_it(sentence):
            yield passed(choice or sentence)


def _offers_choice(sentence: Sentence) -> bool:
    damages, earnest = sentence.word("penalty.damages"), sentence.word("earnest.money")
    if not (damages and earnest) or affirmed(sentence, "earnest.together"):
        return False
    first, last = sorted((damages, earnest), key=lambda word: word.start)
    links = sentence.after(first).before(last).words("mark.and")
    is_either = any(link.of(sentence.source.folded).startswith("或") for link in links)
    is_barred = denied(sentence, "earnest.together", "earnest.rule", "penalty.damages")
    return bool(is_either or is_barred) or sentence.has("earnest.either")


def _added_damages(sentence: Sentence) -> tuple[Sentence, Span] | None:
    """The word that adds liquidated damages to the loss of the 定金, and its sentence."""
    damages = affirmed(sentence, "penalty.damages")
    if damages and affirmed(sentence, "earnest.together"):
        return sentence, damages
    if not _loses_it(sentence):
        return None
    if damages:
        return None if sentence.has("earnest.set_off") else (sentence, damages)
    after = sentence.next
    link = after and after.word("earnest.besides")
    if after and link and link.start - after.start < _OPENING:
        damages = affirmed(after, "penalty.damages")
    return (after, damages) if after and damages else None
