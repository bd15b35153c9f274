"""The answers that a sentence offers for a term, each described so that a model can weigh it.

A side is described by the sentence as that side reads it, with itself as `<self>` and the other as
`<rival>`. What is learned of one side therefore holds for the other.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.statements import Fragment, PartyWord
from pincite.statements.model import opposite
from pincite.text.spans import Span
from pincite.values import Period, Rate
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.deal_terms.model import Value
from pincite_structurer.contracts.learning.features import Mark, marks_of, party_token, tokens_of

_DUTIES = ("payer", "indemnity", "exclusivity", "confidentiality")
_RELIEFS = ("liability_cap", "indirect_loss_excluded")
_SELF, _RIVAL, _CUE, _IT = "<self>", "<rival>", "<cue>", "<it>"
_PARTIES = frozenset((_SELF, _RIVAL, "<both>", "<other>"))
_OUTLINED = ("hint.liability", "hint.claim", "hint.consent", "hint.security", "hint.damages")
_IDLE = ("mark.plain", "mark.and", "mark.relative")
_NEAR = {True: 14, False: 9}  # tokens read on each side of a figure, in Chinese and in English
_MOST_FIGURES = 12  # a sentence with more is a table


@dataclass(frozen=True, slots=True)
class Candidate:
    value: Value
    features: list[str]


def candidates_of(name: str, kind: str, cued: CuedSentence) -> list[Candidate]:
    """For a term of this `kind` of value. Features count once for its family and once for it."""
    sentence = cued.sentence
    described: list[tuple[Value, list[str]]]
    if kind == "side":
        family = "duty" if name in _DUTIES else "relief" if name in _RELIEFS else "right"
        described = [(side, list(_side_features(name, side, cued))) for side in "ab"]
    else:
        family = kind
        figures = sentence.periods if kind == "period" else _rates(name, sentence)
        described = [(f, list(_figure_features(f, cued))) for f in figures[:_MOST_FIGURES]]
    return [
        Candidate(value, [f"{scope}|{each}" for scope in (family, name) for each in features])
        for value, features in described
    ]


def _rates(name: str, sentence: Fragment) -> list[Rate]:
    """An advance is a share, or "in full". Lateness has a rate that accrues."""
    if name != "advance_share":
        return [rate for rate in sentence.rates if rate.per]
    whole = sentence.words("hint.in_full")[:1]
    shares = [rate for rate in sentence.rates if not rate.per]
    shares = shares or [Rate(word.start, word.end, Decimal(1)) for word in whole]
    return [share for share in shares if not _follows_work(share, sentence)]


def _follows_work(share: Rate, sentence: Fragment) -> bool:
    """Whether the last event before a share is delivery or the like. English names it after."""
    events = sentence.before(share).words("hint.at_signing", "hint.after_work")
    last = max(events, key=lambda word: word.end, default=None)
    return sentence.is_chinese and last is not None and last.concept == "hint.after_work"


def _side_features(name: str, side: str, cued: CuedSentence) -> Iterator[str]:
    parts = [*filter(None, [cued.lead_in]), cued.sentence]
    outline = [token for part in parts for token in _outline(part, name, side)]
    yield from (f"outline:{run}" for run in _runs_with_party(["^", *outline, "$"], 4))
    tokens = [token for part in parts for token in tokens_of(part, _marks(part, side))]
    yield from _runs_with_party(["^", *tokens, "$"], 4 if cued.sentence.is_chinese else 3)
    parties = [token for token in outline if token in _PARTIES]
    yield f"parties:{' '.join(parties[:3])}"
    yield from _around_cue(outline)
    for statement in cued.sentence.statements:
        actor = _seen_by(side, statement.actor)
        is_cued = statement.phrase.has(f"cue.{name}")
        yield f"{statement.part} {statement.modality} {actor} {is_cued}"
        yield f"{statement.part} {statement.modality} {actor} {statement.action.concept}"
        yield f"{statement.action.concept} to {_seen_by(side, statement.recipient)}"
    for ruling in cued.sentence.rulings:
        actor, is_cued = _seen_by(side, ruling.actor), ruling.phrase.has(f"cue.{name}")
        yield f"ruling {ruling.modality} {actor} {is_cued}"
    if not parties:
        before = cued.sentence.previous
        for where, words in (("before", before), *(("heading", h) for h in cued.headings)):
            yield from (
                f"{where}:{_seen_by(side, p)}" for p in (words.parties[:1] if words else ())
            )


def _seen_by(side: str, party: PartyWord | None) -> str:
    if party is None:
        return "<nobody>"
    return {side: _SELF, opposite(side): _RIVAL}.get(party.side) or party_token(party)


def _marks(words: Fragment, side: str) -> list[Mark]:
    return [
        (span, _seen_by(side, span) if isinstance(span, PartyWord) else token)
        for span, token in marks_of(words)
    ]


def _outline(words: Fragment, name: str, side: str) -> list[str]:
    """Its parties, modals, marks, verbs and cues in order, without the other words."""
    marks: list[Mark] = [(word, _CUE) for word in words.words(f"cue.{name}")]
    marks += [
        (word, _seen_by(side, word) if isinstance(word, PartyWord) else word.concept)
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


def _figure_features(figure: Period | Rate, cued: CuedSentence) -> Iterator[str]:
    sentence = cued.sentence
    marks = sorted([(figure, _IT), *marks_of(sentence)], key=lambda mark: mark[0].start)
    tokens = tokens_of(sentence, marks)
    at = tokens.index(_IT) if _IT in tokens else 0
    near = _NEAR[sentence.is_chinese]
    for where, run in (("before", tokens[:at][::-1][:near]), ("after", tokens[at + 1 :][:near])):
        yield from (f"{where}={' '.join(run[:length])}" for length in (1, 2, 3))
        for index, token in enumerate(run):
            yield f"{where}:{' '.join(run[index : index + 2])}"
            yield f"{where}:{token}"
    rivals: Sequence[Span] = sentence.periods if isinstance(figure, Period) else sentence.rates
    phrase = sentence.phrase_at(figure)
    since = max((each.end for each in rivals if each.end <= figure.start), default=sentence.start)
    for word in cued.words:
        order = "before" if word.start < figure.start else "after"
        if phrase.covers(word):
            yield f"phrase {order}:{word.concept}"
        if since <= word.start < figure.start:
            yield f"since:{word.concept}"
    verbs = sentence.actions
    yield f"next verb:{next((v.concept for v in verbs if v.start >= figure.end), '')}"
    yield f"last verb:{next((v.concept for v in verbs[::-1] if v.end <= figure.start), '')}"
    for statement in sentence.statements:
        if statement.phrase.covers(figure):
            yield f"of:{statement.part} {statement.action.concept}"
    yield f"first:{since == sentence.start}"
    yield f"figure:{figure}"
    yield f"unit:{figure.unit if isinstance(figure, Period) else figure.per}"
    yield f"alone:{len(rivals) == 1}"
