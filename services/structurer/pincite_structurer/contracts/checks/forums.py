"""The forums that a contract really opens for its disputes."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pincite.statements import Fragment, Sentence
from pincite.text.lexicon import Word
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.nearby import is_condition
from pincite_structurer.document.clauses.outline import ClauseRole

_DENIALS = ("mark.negation", "modal.must_not", "party.neither", "forum.ruled_out")
_LIST_COMMAS = 2
_CLAUSE_SENTENCES = 2  # on either side of one that is surely about disputes


@dataclass(frozen=True, slots=True)
class Choice:
    sentence: Sentence
    phrase: Fragment


@memoized
def chosen_forums(contract: CheckContext) -> tuple[list[Choice], list[Choice]]:
    """Submissions to arbitration, and to a court.

    Left out are what is forbidden, labour arbitration, which by law comes
    before the courts, and courts that only preserve assets or enforce an award.
    """
    arbitrations: list[Choice] = []
    courts: list[Choice] = []
    is_labour = contract.is_kind("employment")
    for sentence in contract.statements.sentences_with("forum.tribunal", "forum.court"):
        if not _is_about_disputes(contract, sentence):
            continue
        if not is_labour and not sentence.has("forum.labour"):
            offered = _choices(sentence, "forum.tribunal")
            arbitrations += (each for each in offered if not _awaits_agreement(each))
        offered = _choices(sentence, "forum.court")
        courts += (each for each in offered if not _is_in_aid(each))
    return arbitrations, courts


def unread_forums(contract: CheckContext) -> list[Sentence]:
    """Sentences that speak of arbitrating disputes, and neither choose it nor rule it out."""
    return [
        sentence
        for sentence in contract.statements.sentences_with("forum.tribunal")
        if _is_about_disputes(contract, sentence) and sentence.has("modal.must", "modal.may")
        if len(sentence.words("forum.dispute")) > sentence.text.count("arbitration")
        if not sentence.has("forum.labour", "forum.later", *_DENIALS)
    ]


def _choices(sentence: Sentence, concept: str) -> Iterator[Choice]:
    is_labelled = False  # as the name after 管辖法院： is, which needs no verb
    for phrase in sentence.phrases():
        word = phrase.word(concept)
        is_label = sentence.source.folded.startswith(":", phrase.end) and not phrase.has(
            "modal.may"
        )
        submits = is_labelled or phrase.has("forum.submits")
        is_labelled = is_label and word is not None and submits
        if word is None or is_label or not submits:
            continue
        is_case = phrase.is_chinese and (is_condition(phrase) or phrase.has("forum.appeal"))
        is_case = is_case and not phrase.has("modal.may", "modal.must")
        is_prompt = concept == "forum.court" and phrase.has("forum.prompt")
        if not (is_case or is_prompt or _is_ruled_out(phrase, word) or _is_event(phrase, word)):
            yield Choice(sentence, phrase)


def _is_event(phrase: Fragment, forum: Word) -> bool:
    """Whether a suit is something that befalls a party, or one in a list of things that it does."""
    if phrase.before(forum).has("forum.befalls"):
        return True
    is_listed = phrase.text.count("、") >= _LIST_COMMAS
    return is_listed and not (phrase.has("modal.may") or phrase.after(forum).has("forum.settles"))


def _is_ruled_out(phrase: Fragment, forum: Word) -> bool:
    lead = phrase.before(forum)
    # In 协商不成可起诉 the negation belongs to the talks.
    turns = lead.words("modal.may", "mark.then", "forum.dispute") if phrase.is_chinese else []
    if turns and not lead.has("modal.must_not", "forum.ruled_out"):
        lead = lead.after(turns[-1])
    return lead.has(*_DENIALS) and not lead.has("forum.unhindered", "forum.unsettled")


def _is_in_aid(choice: Choice) -> bool:
    """Whether the court only preserves or enforces, by its own phrase or by its condition."""
    cases = filter(is_condition, list(choice.sentence.before(choice.phrase).phrases())[-1:])
    is_case = any(each.has("forum.in_aid") and not each.has("forum.dispute") for each in cases)
    court = choice.phrase.word("forum.court") or choice.phrase
    is_of_an_award = choice.phrase.before(court).has("forum.award") and not choice.sentence.has(
        "forum.appeal"
    )
    is_aid = is_case or is_of_an_award or choice.phrase.has("forum.in_aid")
    return is_aid and not choice.phrase.has("forum.suit_too")


def _awaits_agreement(choice: Choice) -> bool:
    """Whether arbitration is only for parties who agree on it later."""
    so_far = choice.sentence.source.fragment(choice.sentence.start, choice.phrase.end)
    last_two = list(so_far.phrases())[-2:]
    is_named = choice.phrase.has("forum.institution") and choice.phrase.has("modal.must")
    return not is_named and any(
        (
            each.has("forum.later")
            and each.has("forum.agreement")
            and not each.has("forum.unsettled")
        )
        or each.has("forum.agreed_apart")
        for each in last_two
    )


def _stands_by(sentence: Sentence, picked: Collection[int]) -> bool:
    return any(abs(sentence.index - index) <= _CLAUSE_SENTENCES for index in picked)


def _is_about_disputes(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether a sentence is about the parties' disputes, and not a third party's claim or fees."""
    outline = contract.context.outline
    clause = outline.clause_at(sentence.start)
    is_heading = clause and clause.title and sentence.end <= clause.text_start
    is_contents = outline.role_at(sentence.start) is ClauseRole.CONTENTS
    if (
        is_heading
        or is_contents
        or sentence.has("forum.other_matter", "definition.means", "limitation.named")
    ):
        return False
    picked = contract.terms_as_read.on_topic.get("dispute_method")
    if picked and sentence.index not in picked and not _stands_by(sentence, picked):
        return False  # the trained reader found the dispute clause elsewhere
    around = contract.clause_at(sentence, 0)
    return contract.statements.fragment(around.start, around.end).has(
        "forum.dispute", "forum.unsettled"
    )
