"""Arbitration agreements that fail: offered beside the courts, or with no body to go to."""

from collections.abc import Iterator
from itertools import pairwise

from pincite.statements import Fragment, Sentence
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.forums import Choice, chosen_forums, unread_forums
from pincite_structurer.contracts.checks.places import place_names, places_meant
from pincite_structurer.packs.rows import listed
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_OR_REACH = 140  # characters between two forums that one "or" can join


def arbitration_or_court(contract: CheckContext) -> Iterator[Result]:
    arbitrations, courts = chosen_forums(contract)
    if not arbitrations:
        yield from _undecided(contract, courts)
        return
    arbitration = arbitrations[0].sentence
    offers = [court for court in courts if _is_a_rival(court.sentence)]
    rivals = [court.sentence for court in offers]
    if not contract.under_chinese_law:
        # Elsewhere a contract may split its disputes at will, so only a plain either-or counts.
        both = [a.sentence for a in arbitrations if a.sentence in rivals and _is_either(a.sentence)]
        yield failed("unclear", both[0]).milder() if both else passed(arbitration)
    elif not rivals or _is_for_some_disputes(arbitration):
        yield passed(arbitration)
    elif _is_yet_to_be_chosen(arbitrations[0], offers[0]):
        yield cannot_tell("undecided", arbitration, rivals[0])
    elif rivals[0].has("forum.appeal"):
        yield failed("appeal", arbitration, rivals[0], value=_appeal(rivals[0])).milder()
    else:
        yield failed("either", arbitration, rivals[0], value=_second_offer(contract, rivals[0]))


def _is_a_rival(suit: Sentence) -> bool:
    """False for a suit over other matters, or one that is open only if no arbitration is agreed."""
    return not (_is_for_some_disputes(suit) or suit.has("forum.no_agreement"))


def _is_yet_to_be_chosen(arbitration: Choice, suit: Choice) -> bool:
    """Whether a form leaves the arbitral body blank, and the court too or one in brackets."""
    texts = (choice.sentence.text.lstrip() for choice in (arbitration, suit))
    is_open = suit.phrase.has("forum.blank") or any(t.startswith(("(向", "(或")) for t in texts)
    return is_open and arbitration.phrase.has("forum.blank")


def _appeal(sentence: Sentence) -> Span | None:
    """The words from the refusal of an award to the suit that follows it."""
    words = sentence.words("forum.appeal", "forum.court")
    start = next(word.start for word in words if word.concept == "forum.appeal")
    return Span(start, words[-1].end)


def _second_offer(contract: CheckContext, sentence: Sentence) -> Span | None:
    """The words that offer the later of a sentence's two forums, if it reads well without them."""
    forums = sentence.words("forum.tribunal", "forum.court")
    second = next((word for word in forums if word.concept != forums[0].concept), None)
    offer = contract.context.packs.pattern("checks.forums.second_offered")
    link = second and offer.search(sentence.source.folded, forums[0].start, second.start)
    if not (second and link):
        return None
    end = sentence.phrase_at(second).end
    is_last = not sentence.after(Span(end, end)).has("forum.tribunal", "forum.court")
    if link[0].startswith("或") and sentence.source.folded.endswith("解决", 0, end):
        end -= len("解决")  # the verb of both: 通过仲裁或诉讼解决
    return Span(link.start(), end) if is_last else None


def _is_for_some_disputes(sentence: Sentence) -> bool:
    return sentence.has("forum.carved_out", "mark.exception")


def _is_either(sentence: Sentence) -> bool:
    """Whether an "or" leads from one forum to the other."""
    forums = sentence.words("forum.tribunal", "forum.court")
    between = (sentence.after(a).before(b) for a, b in pairwise(forums) if a.concept != b.concept)
    is_offered = any(
        words.has("forum.either") and len(words.text) <= _OR_REACH for words in between
    )
    return is_offered and not sentence.has("forum.in_aid")


def _undecided(contract: CheckContext, courts: list[Choice]) -> Iterator[Result]:
    """A form with neither forum visibly chosen, or a dispute clause that was not understood."""
    context = contract.context
    for menu in () if courts else context.inoperative.menus:
        offered = context.packs.lexicon.tag(menu.of(context.whole.values.folded))
        if not menu.picked and offered.of("forum.tribunal"):
            yield cannot_tell("undecided", contract.prose.around(menu))
            return
    for sentence in () if courts or contract.is_kind("employment") else unread_forums(contract):
        yield cannot_tell("unclear_forum", sentence)


def arbitration_body_unclear(contract: CheckContext) -> Iterator[Result]:
    arbitrations, _ = chosen_forums(contract)
    if not arbitrations:
        return
    sentences = list(dict.fromkeys(choice.sentence for choice in arbitrations))
    bodies = {name: s for s in sentences for name in _bodies(contract, s)}
    if len(bodies) > 1 and contract.under_chinese_law:
        yield failed("several", *dict.fromkeys(bodies.values()))
    elif bodies:
        yield passed(*bodies.values())
    elif contract.under_chinese_law and not contract.is_word("courts.abroad", sentences[0].text):
        yield _by_place(contract, arbitrations[0])
    elif not _has_rules(contract, sentences):
        yield failed("foreign", sentences[0]).milder().by_absence()


def _has_rules(contract: CheckContext, sentences: list[Sentence]) -> bool:
    """Whether its clause, or another on arbitration, names rules or a way to appoint."""
    text = contract.statements
    clauses = (contract.clause_at(sentence, 0) for sentence in sentences)
    near = [
        *(text.fragment(c.start, c.end) for c in clauses),
        *text.sentences_with("forum.tribunal"),
    ]
    return any(each.has("forum.ad_hoc") for each in near)


def _bodies(contract: CheckContext, sentence: Sentence) -> Iterator[str]:
    """What tells each named institution from another: its initials, or its city."""
    start = sentence.start
    if not sentence.has("forum.institution"):  # "…Trade Arbitration Committee" is identifiable
        yield from _known_body(contract, sentence)
    for body in sentence.words("forum.institution"):
        name = contract.statements.fragment(max(start, sentence.phrase_at(body).start), body.end)
        start, written = body.end, contract.prose.around(name)
        if known := _known_body(contract, name):
            yield from known
        elif name.has("forum.unnamed"):
            continue
        elif places := place_names(contract, name):
            is_city = not places[-1].says("forums.province")
            if is_city and written.after(places[-1]).opens_with("forums.named_after_place"):
                yield places[-1].text[:2]
        elif written.says("forums.own_name"):
            yield name.text[-8:]


def _known_body(contract: CheckContext, words: Fragment) -> list[str]:
    rows = contract.context.packs.tables["checks.institutions"]
    named = (row for row in rows if any(name in words.text for name in listed(row, "names")))
    return [str(row["key"]) for row in named][:1]


def _by_place(contract: CheckContext, choice: Choice) -> Result:
    """With no name, the agreement stands only if its place has exactly one institution."""
    sentence = choice.sentence
    places = places_meant(contract, sentence)
    if not places and choice.phrase.has("forum.prompt", "forum.blank"):
        return failed("blank", sentence).milder()
    if not places:
        return failed("none", sentence).by_absence()
    if any(contract.is_word("forums.several_bodies", place.text) for place in places):
        return failed("place", sentence, *places)
    return cannot_tell("one_place", sentence, *places)
