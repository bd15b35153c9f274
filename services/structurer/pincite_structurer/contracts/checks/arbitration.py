"""Arbitration agreements that fail: offered beside the courts, or with no body to go to."""

from collections.abc import Iterator

from pincite_structurer.contracts.checks.choices import is_unchosen
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.forums import (
    Choice,
    chosen_forums,
    place_names,
    places_meant,
)
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.rows import listed
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def arbitration_or_court(contract: CheckContext) -> Iterator[Result]:
    arbitrations, courts = chosen_forums(contract)
    if not arbitrations:
        yield from _undecided(contract, courts)
        return
    arbitration = arbitrations[0].sentence
    rivals = [court for court in courts if not court.sentence.says("forums.carved_out")]
    if not contract.under_chinese_law:
        # Elsewhere a contract may split its disputes at will, so only a plain either-or counts.
        both = [a.sentence for a in arbitrations if _is_either_or(a.sentence)]
        yield failed("unclear", both[0]).milder() if both else passed(arbitration)
    elif not rivals or arbitration.says("forums.carved_out"):
        yield passed(arbitration)
    elif rivals[0].sentence.says("forums.appeal"):
        yield failed("appeal", arbitration, rivals[0].sentence).milder()
    else:
        yield failed("either", arbitration, rivals[0].sentence)


def _is_either_or(sentence: Stretch) -> bool:
    return sentence.says("forums.either_or") and not sentence.says("forums.in_aid")


def _undecided(contract: CheckContext, courts: list[Choice]) -> Iterator[Result]:
    """A form that offers both forums, with neither visibly chosen."""
    offered = (
        s
        for s in contract.prose.sentences("forums.cues")
        if is_unchosen(contract, s.find("forums.to_arbitration") or s)
    )
    if not courts and (option := next(offered, None)):
        yield cannot_tell("undecided", option)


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
    elif contract.under_chinese_law:
        yield _by_place(contract, arbitrations[0])
    elif not any(contract.clause_at(sentence, 0).says("forums.ad_hoc") for sentence in sentences):
        yield failed("foreign", sentences[0]).milder().by_absence()


def _bodies(contract: CheckContext, sentence: Stretch) -> Iterator[str]:
    """What tells each named institution from another: its initials, or its city."""
    start = sentence.start
    if not sentence.says("forums.institution"):  # "…Trade Arbitration Committee" is identifiable
        yield from _known_body(contract, sentence)
    for body in sentence.find_all("forums.institution"):
        name = contract.prose.stretch(max(start, sentence.phrase_at(body).start), body.end)
        start = body.end
        if known := _known_body(contract, name):
            yield from known
        elif not name.says("forums.relative") and (places := place_names(name)):
            is_city = not places[-1].says("forums.province")
            if is_city and name.after(places[-1]).opens_with("forums.named_after_place"):
                yield places[-1].text[:2]
        elif name.says("forums.own_name") and not name.says("forums.relative"):
            yield name.text[-8:]


def _known_body(contract: CheckContext, words: Stretch) -> list[str]:
    rows = contract.context.packs.tables["checks.institutions"]
    named = (row for row in rows if any(name in words.text for name in listed(row, "names")))
    return [str(row["key"]) for row in named][:1]


def _by_place(contract: CheckContext, choice: Choice) -> Result:
    """With no name, the agreement stands only if its place has exactly one institution."""
    sentence = choice.sentence
    places = places_meant(contract, sentence)
    if not places:
        return failed("none", sentence).by_absence()
    if any(contract.is_word("forums.several_bodies", place.text) for place in places):
        return failed("place", sentence, *places)
    return cannot_tell("one_place", sentence, *places)
