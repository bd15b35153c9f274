"""Decides how a position ends: standard, fallback, off, missing or not understood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pincite.text.spans import Span
from pincite_structurer.contracts.playbooks.conditions import (
    Conditions,
    excess,
    is_among,
    is_for_kind,
    is_for_law,
    is_within,
)
from pincite_structurer.contracts.playbooks.kinds import kinds_of
from pincite_structurer.contracts.playbooks.measures import SIDED
from pincite_structurer.contracts.playbooks.model import Assessment, Match
from pincite_structurer.contracts.playbooks.phrasing import has_wording
from pincite_structurer.contracts.playbooks.search import MOST_MATCHES, Searcher
from pincite_structurer.contracts.playbooks.sides import (
    callers_side,
    lost_side,
    parties_by_side,
    side_in_role,
)
from pincite_structurer.packs.playbook_schema import Outcome, Position, Search
from pincite_structurer.packs.playbooks import Entry, has_subject

_WORST_FIRST = ("off", "fallback", "not_understood", "standard")


class Assessor:
    def __init__(self, searcher: Searcher, conditions: Conditions) -> None:
        self._searcher = searcher
        self._conditions = conditions
        self._contract = searcher.contract

    def assess(self, entry: Entry) -> Iterator[Assessment]:
        """How a position ends for each side that it protects. Nothing if it does not apply."""
        position = entry.position
        if not (is_for_law(self._contract, position.law) and is_for_kind(self._contract, position)):
            return
        sides = self._sides(position)
        if not sides and position.protects == "us":
            yield Assessment(entry, "both", "not_understood", doubt="no_side")
        elif not sides:
            # It is worth a person's time only if it would be a fault for one side or the other.
            tried = (self._for_side(entry, side) for side in "ab")
            if end := next((e for e in tried if e and e.outcome != "standard"), None):
                yield replace(end, side="both", outcome="not_understood", doubt="no_role")
        ends = [end for side in sides if (end := self._for_side(entry, side))]
        if len(ends) == 2 and replace(ends[1], side="a") == ends[0]:
            ends = [replace(ends[0], side="both")]
        yield from ends

    def _sides(self, position: Position) -> list[str]:
        role = position.protects or "us"
        if role in ("a", "b", "both", "each"):
            return ["a", "b"] if role == "each" else [role]
        if role == "us":
            side = callers_side(self._contract)
            return [side] if side else [] if _needs_side(position) else ["both"]
        if side := side_in_role(self._contract, role):
            return [side]
        # Where both parties disclose, each is a discloser and a recipient.
        return ["a", "b"] if role in ("discloser", "recipient") else []

    def _for_side(self, entry: Entry, us: str) -> Assessment | None:
        position = entry.position
        applies = self._conditions.apply(position, us)
        if applies is False:
            return None
        if has_subject(position):
            # One sentence is enough to show that required words are there.
            is_presence = position.required and not (position.term or position.min or position.max)
            is_presence = is_presence and not (position.one_of or position.none_of)
            found = self._searcher.found(position, us, affirmed=position.forbidden)
            matches = list(islice(found, 1 if is_presence else MOST_MATCHES))
        else:
            matches = self._conditions.shown_by(position, us)
        end = self._by_matches(entry, us, matches) if matches else self._by_silence(entry, us)
        if end and end.outcome != "standard" and self._rests_on_a_lost_side(position, us):
            return replace(end, outcome="not_understood", doubt="no_role")
        if end and applies is None and end.outcome != "standard":
            return replace(end, outcome="not_understood", doubt="unsure_if_applies")
        return end

    def _rests_on_a_lost_side(self, position: Position, us: str) -> bool:
        """Whether it compares the sides with one unrecognised, or would name the wrong party."""
        lost = lost_side(self._contract)
        compares = not {*position.one_of, *position.none_of}.isdisjoint(("us", "them", "both"))
        is_misnamed = us != "both" and lost in parties_by_side(self._contract)
        return bool(lost) and (compares or is_misnamed)

    def _by_matches(self, entry: Entry, us: str, matches: Sequence[Match]) -> Assessment:
        ends = [self._by_match(entry, us, match) for match in matches]
        position = entry.position
        is_enough = position.required and not (position.min or position.max)
        order = _WORST_FIRST[::-1] if is_enough else _WORST_FIRST
        deciding = min(ends, key=lambda e: (order.index(e.outcome), -e.is_past_limit, -e.fallback))
        alike = (end for end in ends if end.outcome == deciding.outcome and end is not deciding)
        return replace(deciding, matches=(*deciding.matches, *(end.matches[0] for end in alike)))

    def _by_match(self, entry: Entry, us: str, match: Match) -> Assessment:
        position = entry.position
        is_met = is_within(self._contract, position, match, us)
        if is_met is None:
            doubt = "unclear" if match.is_unclear else "not_comparable"
            return Assessment(entry, us, "not_understood", (match,), doubt=doubt)
        if is_met and not position.forbidden:
            return Assessment(entry, us, "standard", (match,))
        scopes = [each for each in match.sentences if isinstance(each, Span)]
        for number, fallback in enumerate(position.fallbacks, 1):
            is_said = self._searcher.words.has_all(scopes, fallback.says, us)
            is_near = not fallback.value or self._reaches(position, match, fallback.value, us)
            if is_said and is_near and (fallback.says or fallback.value):
                return Assessment(entry, us, "fallback", (match,), fallback=number)
        limit = position.limit
        is_bounded = bool(position.min or position.max)
        is_past = bool(limit) and self._reaches(position, match, limit or "", us) != is_bounded
        return self._as_amended(Assessment(entry, us, "off", (match,), is_past_limit=is_past))

    def _as_amended(self, end: Assessment) -> Assessment:
        """A fault is cured where the contract already has the words that the playbook would add."""
        position, text = end.entry.position, self._contract.statements
        sentence = end.matches[0].sentence if end.matches else None
        if position.edit not in ("after", "clause"):
            return end
        is_local = position.edit == "after" and end.outcome == "off"
        scope = self._searcher.words.paragraph(sentence) if sentence and is_local else None
        words = scope.of(text.folded) if scope else text.folded
        offers = [(position.wording, None), *((f.wording, f.value) for f in position.fallbacks)]
        for number, (wording, value) in enumerate(offers):
            if has_wording(self._contract, end, words, wording, value):
                outcome: Outcome = "fallback" if number else "standard"
                return replace(end, outcome=outcome, fallback=number, is_past_limit=False)
        return end

    def _reaches(self, position: Position, match: Match, value: str, us: str) -> bool:
        """Whether a match that misses the standard is within a looser bound, or is that answer."""
        if not (position.min or position.max):
            return is_among(match, [value], us)
        is_high = (excess(self._contract, match, position.max) or 0) > 0 if position.max else False
        over = excess(self._contract, match, value)
        return over is not None and (over <= 0 if is_high else over >= 0)

    def _by_silence(self, entry: Entry, us: str) -> Assessment | None:
        position = entry.position
        if position.topic and (on_topic := self._saying(position.topic, us)):
            return Assessment(entry, us, "not_understood", on_topic)
        if position.forbidden:
            return Assessment(entry, us, "standard")
        # A supplement takes what it does not say from the main contract.
        if not position.required or "ancillary" in kinds_of(self._contract):
            return None
        gap = self._conditions.shown_by(position, us)[:1]
        if showing := self._saying(position.quotes, us) if position.quotes else ():
            # A gap is filled once, however many sentences show it.
            gap = [replace(showing[0], sentences=tuple(each.sentences[0] for each in showing))]
        return self._as_amended(Assessment(entry, us, "missing", tuple(gap)))

    def _saying(self, lines: tuple[str, ...], us: str) -> tuple[Match, ...]:
        return tuple(self._searcher.matches(Search.model_construct(says=lines), us))


def _needs_side(position: Position) -> bool:
    """Whether its test cannot be made without knowing who "us" is."""
    answers = {*position.one_of, *position.none_of, *position.by}
    lines = " ".join((*position.says, *position.without, *position.on_condition))
    is_named = "{us}" in lines or "{them}" in lines
    return is_named or position.term in SIDED or not answers.isdisjoint(("us", "them"))
