"""Converts a comparison of two versions to the API's message."""

from collections.abc import Iterable, Sequence
from functools import partial

from pincite.analysis.places import place_of
from pincite.messages.causes import cause_in
from pincite.messages.wording import Wording
from pincite.text.spans import Span
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.document_pb2 import Document, Evidence
from pincite_structurer.compare.alignment import align
from pincite_structurer.compare.cells import cell_name
from pincite_structurer.compare.differences import ChangeKind, Difference, Edit, SetAside, is_empty
from pincite_structurer.compare.kinds import ChangeClassifier
from pincite_structurer.compare.noise import NoiseFilter
from pincite_structurer.compare.outside.pictures import picture_differences
from pincite_structurer.compare.outside.texts import OutsideText
from pincite_structurer.compare.redlines import redline, rows
from pincite_structurer.compare.references import Redirection, redirections
from pincite_structurer.compare.rereadings import with_rereadings
from pincite_structurer.compare.rounds.messages import add_round
from pincite_structurer.compare.rounds.tracked import lines_of
from pincite_structurer.compare.version import Version
from pincite_structurer.compare.walk import differences
from pincite_structurer.document.clauses.outline import Clause

_CONTEXT = 40  # characters that are shown beside a reference, and of the clause that it names
_ORDER = {kind.value: rank for rank, kind in enumerate(ChangeKind)}


def compare_versions(before: Version, after: Version, *, with_rows: bool = False) -> pb.Comparison:
    versions = before, after
    alignment, noise, kinds = align(*versions), NoiseFilter(*versions), ChangeClassifier(*versions)
    found = differences(*versions, alignment, noise)
    found = with_rereadings(found, versions, alignment)
    writer = _ComparisonWriter(versions, Wording(before.context.language))

    unread = [each for each in found if each.kind is SetAside.UNREAD]
    asides = [e for e in found if isinstance(e.kind, SetAside) and e.kind is not SetAside.UNREAD]
    changes: list[tuple[pb.Change, Difference | None]] = [
        (writer.change(each, *kinds.of(each)), each)
        for each in found
        if not isinstance(each.kind, SetAside)
    ]
    for reference in redirections(*versions, alignment):
        pointer = Difference(reference.mention, (), ChangeKind.REFERENCE)
        changes.append((writer.redirection(pointer, reference), pointer))
    set_aside = [writer.change(each, str(each.kind)) for each in asides]
    for change, each in zip(set_aside, asides, strict=True):
        change.unchecked = noise.is_in_doubt(each)
    outside = OutsideText(versions, writer.say).differences([change for change, _ in changes])
    for change in [*outside, *picture_differences(versions, writer.say)]:
        if change.unchecked or change.kind == SetAside.PUNCTUATION:
            set_aside.append(change)
        else:
            changes.append((change, None))
    changes.sort(key=lambda entry: _ORDER[entry[0].kind])

    comparison = pb.Comparison(
        changes=[change for change, _ in changes],
        set_aside=set_aside,
        has_versions=True,
        not_compared=_not_compared(versions, noise, unread),
    )
    written = [None if c.kind == ChangeKind.REFERENCE else each for c, each in changes]
    add_round(comparison, versions, written, unread, partial(writer.place, 0))
    if with_rows:
        numbered: list[tuple[int | None, Difference]] = [*enumerate(asides)]
        numbered += ((number, each) for number, (_, each) in enumerate(changes) if each)
        numbered += ((None, each) for each in unread)
        comparison.rows.extend(rows(versions, alignment.pairs, numbered))
    return comparison


class _ComparisonWriter:
    def __init__(self, versions: Sequence[Version], say: Wording) -> None:
        self.say = say
        self._versions = versions
        self._outlines = [
            Document(clauses=[clause.to_proto() for clause in version.context.outline.clauses])
            for version in versions
        ]

    def change(
        self, found: Difference, kind: str, values: Sequence[pb.ChangedValue] = ()
    ) -> pb.Change:
        before, after = self._versions
        return pb.Change(
            kind=kind,
            before=_quote(before, found.passage.before),
            after=_quote(after, found.passage.after),
            redline=redline(before.text, after.text, found.passage, found.edits),
            edits=[
                pb.ChangeEdit(before=_quote(before, old), after=_quote(after, new))
                for old, new in found.edits
            ],
            values=[found.reread] if found.reread else values,
            corrected=found.reread is not None,
            before_place=self.place(0, found.passage.before),
            after_place=self.place(1, found.passage.after),
            doubtful=not found.reread and any(map(self._is_doubtful, found.edits)),
        )

    def redirection(self, found: Difference, reference: Redirection) -> pb.Change:
        names = (
            _opening(version, clause)
            for version, clause in zip(
                self._versions, (reference.before, reference.after), strict=True
            )
        )
        value = pb.ChangedValue(kind=ChangeKind.REFERENCE, before=next(names), after=next(names))
        change = self.change(found, ChangeKind.REFERENCE, [value])
        text, mention = self._versions[1].text, reference.mention.after
        line = lines_of(mention, text)
        start, end = (
            max(line.start, mention.start - _CONTEXT),
            min(line.end, mention.end + _CONTEXT),
        )
        change.redline.insert(
            0, pb.Redline(text=text[start : mention.start], mark=pb.REDLINE_MARK_KEPT)
        )
        change.redline.add(text=text[mention.end : end], mark=pb.REDLINE_MARK_KEPT)
        return change

    def place(self, side: int, span: Span) -> str:
        version = self._versions[side]
        if not version.text:
            return ""
        start = max(span.start - 1, 0)
        shown = Span(start, start + 1) if is_empty(span) else span
        place = place_of(_quote(version, shown), self._outlines[side], self.say)
        return " · ".join(filter(None, [place, cell_name(version, span)]))

    def _is_doubtful(self, edit: Edit) -> bool:
        return any(
            version.is_unsure(span) or version.is_under_seal(span)
            for version, span in zip(self._versions, edit, strict=True)
        )


def _opening(version: Version, clause: Clause | None) -> str:
    """A clause's number and title, or else its first words."""
    if not clause:
        return ""
    if clause.title:
        return f"{clause.number} {clause.title}".strip()
    words = " ".join(version.text[clause.start : clause.own_end].split())
    return words[:_CONTEXT] + "…" * (len(words) > _CONTEXT)


def _quote(version: Version, span: Span) -> Evidence:
    return version.body.evidence(span.start, span.end)


def unread_pages(versions: Sequence[Version]) -> list[pb.NotCompared]:
    """The unread pages, and one entry with no page for a version's other unread parts."""
    found: list[pb.NotCompared] = []
    say = partial(cause_in, versions[0].context.language)
    for place, version in enumerate(versions):
        found += (
            pb.NotCompared(document=place, page=page.number, reason=say(page.unread_reason))
            for page in version.unread_pages
        )
        parts = version.body.unread_parts
        if reasons := dict.fromkeys(
            ": ".join(filter(None, (p.name, say(p.reason)))) for p in parts
        ):
            found.append(pb.NotCompared(document=place, reason=" ".join(reasons)))
    return found


def _not_compared(
    versions: Sequence[Version], noise: NoiseFilter, unread: Sequence[Difference]
) -> Iterable[pb.NotCompared]:
    pages = {(page.document, page.page): page for page in unread_pages(versions)}
    for each in unread:
        side = int(is_empty(each.passage.after))
        if page := noise.gaps[side].page_at(each.passage[side].start):
            words = _quote(versions[1 - side], each.passage[1 - side])
            pages[side, page.number].counterpart.append(words)
    return pages.values()
