"""The answers that a sentence offers for a term, each described so that a model can weigh it.

A side is described by the sentence as that side reads it, with one token for itself and one for
its rival. What is learned of one side therefore holds for the other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.statements import Fragment, PartyWord
from pincite.text.spans import Span
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.deal_terms.figures import figure_features, figures_of
from pincite_structurer.contracts.deal_terms.model import Value
from pincite_structurer.contracts.learning.features import Mark, marks_of, party_token, tokens_of

_DUTIES = ("payer", "indemnity", "exclusivity", "confidentiality")
_RELIEFS = ("liability_cap", "indirect_loss_excluded")
_SELF, _RIVAL, _CUE = "+", "~", "<cue>"
_PARTIES = frozenset((_SELF, _RIVAL, "<both>", "<other>"))
_OUTLINED = ("hint.liability", "hint.claim", "hint.consent", "hint.security", "hint.damages")
_IDLE = ("mark.plain", "mark.and", "mark.relative")


@dataclass(frozen=True, slots=True)
class Candidate:
    value: Value
    features: list[str]


def candidates_of(name: str, kind: str, cued: CuedSentence) -> list[Candidate]:
    """For a term of this `kind` of value. Features count once for its family and once for it."""
    described: list[tuple[Value, list[str]]]
    if kind == "side":
        family = "duty" if name in _DUTIES else "relief" if name in _RELIEFS else "right"
        seen_by_a = list(dict.fromkeys(_side_features(name, cued)))
        described = [("a", seen_by_a), ("b", _mirrored(seen_by_a))]
    else:
        family = kind
        figures = figures_of(name, kind, cued.sentence)
        described = [(f, list(figure_features(f, cued))) for f in figures]
    return [
        Candidate(value, [f"{scope}|{each}" for scope in (family, name) for each in features])
        for value, features in described
    ]


def _mirrored(features: Sequence[str]) -> list[str]:
    """The same features as the other side has them."""
    parts = "\n".join(features).split(_SELF)
    return _RIVAL.join(part.replace(_RIVAL, _SELF) for part in parts).split("\n")


def _side_features(name: str, cued: CuedSentence) -> Iterator[str]:
    """As side `a` has them."""
    parts = [*filter(None, [cued.lead_in]), cued.sentence]
    outline = [token for part in parts for token in _outline(part, name)]
    yield from (f"outline:{run}" for run in _runs_with_party(["^", *outline, "$"], 4))
    tokens = [token for part in parts for token in tokens_of(part, _marks(part))]
    yield from _runs_with_party(["^", *tokens, "$"], 3)
    parties = [token for token in outline if token in _PARTIES]
    yield f"parties:{' '.join(parties[:3])}"
    yield from _around_cue(outline)
    for statement in cued.sentence.statements:
        actor = _token(statement.actor)
        is_cued = statement.phrase.has(f"cue.{name}")
        yield f"{statement.part} {statement.modality} {actor} {is_cued}"
        yield f"{statement.part} {statement.modality} {actor} {statement.action.concept}"
        yield f"{statement.action.concept} to {_token(statement.recipient)}"
    if not parties:
        before = cued.sentence.previous
        for where, words in (("before", before), *(("heading", h) for h in cued.headings)):
            yield from (f"{where}:{_token(p)}" for p in (words.parties[:1] if words else ()))


def _token(party: PartyWord | None) -> str:
    if party is None:
        return "<nobody>"
    return {"a": _SELF, "b": _RIVAL}.get(party.side) or party_token(party)


def _marks(words: Fragment) -> list[Mark]:
    return [
        (span, _token(span) if isinstance(span, PartyWord) else token)
        for span, token in marks_of(words)
    ]


def _outline(words: Fragment, name: str) -> list[str]:
    """Its parties, modals, marks, verbs and cues in order, without the other words."""
    marks: list[Mark] = [(word, _CUE) for word in words.words(f"cue.{name}")]
    marks += [
        (word, _token(word) if isinstance(word, PartyWord) else word.concept)
        for word in (*words.grammar, *words.actions, *words.words("cause.breach"))
        if word.concept not in _IDLE
    ]
    marks += [(word, word.concept) for word in words.words(*_OUTLINED)]
    folded = words.source.folded
    owners = (party for party in words.parties if folded.startswith(("的", "'s"), party.end))
    marks += [(Span(party.end, party.end + 1), "'s") for party in owners]
    marks += [(Span(phrase.end, phrase.end + 1), ",") for phrase in words.phrases()]
    outline, covered = [], 0
    for span, token in sorted(marks, key=lambda mark: mark[0].start):
        if span.start >= covered:
            outline.append(token)
            covered = span.end
    return outline


def _runs_with_party(tokens: Sequence[str], longest: int) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token in _PARTIES:
            for length in range(1, longest + 1):
                for start in range(max(at - length + 1, 0), at + 1):
                    yield " ".join(tokens[start : start + length])


def _around_cue(outline: Sequence[str]) -> Iterator[str]:
    """The nearest party on each side of a cue, and the nearest one that a modal follows."""
    for at in (at for at, token in enumerate(outline) if token == _CUE):
        before = [index for index in range(at) if outline[index] in _PARTIES]
        subjects = [index for index in before if outline[index + 1].startswith("modal.")]
        after = [index for index in range(at, len(outline)) if outline[index] in _PARTIES]
        for where, found in (
            ("before", before[-1:]),
            ("subject", subjects[-1:]),
            ("after", after[:1]),
        ):
            for index in found:
                yield f"{where} cue:{outline[index]}"
                yield f"{where} cue:{outline[index - 1] if index else '^'} {outline[index]}"
                yield f"{where} cue:{' '.join(outline[index : index + 2])}"
