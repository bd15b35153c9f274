"""Compares pictures by their data. Those that cannot be told so are left to a person."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pincite.messages.wording import Wording
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.document_pb2 import BLOCK_KIND_FIGURE, Box, Evidence
from pincite_structurer.compare.differences import ChangeKind, SetAside
from pincite_structurer.compare.sequences import Match, matches
from pincite_structurer.compare.version import Version
from pincite_structurer.document.body import Rect, boxes_of


class _Picture(NamedTuple):
    number: int
    boxes: Sequence[Box]
    digest: bytes = b""
    """Empty for one that is known only as an area, such as a scan's."""
    is_exact: bool = False
    """Another digest means other data."""


def picture_differences(versions: Sequence[Version], say: Wording) -> Iterator[pb.Change]:
    """Yields changes and what is set aside."""

    def change(pair: Sequence[_Picture | None], *, is_sure: bool) -> pb.Change:
        places = [_place(picture, say) if picture else "" for picture in pair]
        before, after = (Evidence(boxes=picture.boxes if picture else []) for picture in pair)
        what = (
            "unchecked"
            if not is_sure
            else "differs"
            if all(pair)
            else ("added", "removed")[bool(pair[0])]
        )
        return pb.Change(
            kind=ChangeKind.PICTURE if is_sure else SetAside.PICTURE,
            unchecked=not is_sure,
            before=before,
            after=after,
            redline=[pb.Redline(text=say(f"comparison.picture_{what}"), mark=pb.REDLINE_MARK_KEPT)],
            before_place=places[0],
            after_place=places[1],
        )

    ours, theirs = map(_pictures, versions)
    # Saving as PDF or scanning makes other data of the same picture.
    is_one_medium = len({bool(version.body.frames) for version in versions}) == 1
    are_told = is_one_medium and not any(version.is_paper for version in versions)
    are_told &= not any(not picture.digest for picture in (*ours, *theirs)) or all(
        version.body.pictures for version in versions
    )
    keys = (
        [x.digest.hex() or f"{side} {x.number}" for x in each]
        for side, each in enumerate((ours, theirs))
    )
    i = j = 0
    for match in [*matches(*keys), Match(len(ours), len(theirs), 0)]:
        for pair in zip_longest(ours[i : match.before], theirs[j : match.after]):
            yield change(pair, is_sure=are_told and all(x.is_exact for x in pair if x))
        i, j = match.before + match.length, match.after + match.length


def _pictures(version: Version) -> list[_Picture]:
    """A version's pictures in order. One that recurs on pages, as a logo does, is listed once."""
    body = version.body
    found: dict[bytes | int, _Picture] = {}
    for each in body.pictures:
        rect = Rect(each.rect.x0, each.rect.y0, each.rect.x1, each.rect.y1)
        boxes = boxes_of([(each.page, rect)], body.frames) if each.page in body.frames else []
        key = each.digest if body.frames else len(found)
        found.setdefault(key, _Picture(len(found) + 1, boxes, each.digest, not each.drawn))
    pictures = list(found.values())
    figures = [block for block in body.blocks if block.kind == BLOCK_KIND_FIGURE]
    if body.frames:
        known = {each.page for each in body.pictures}
        figures = [block for block in figures if block.page not in known]
    else:  # charts and drawings have no data of their own
        figures = figures[len(body.pictures) :]
    areas = enumerate(figures, len(pictures) + 1)
    return [*pictures, *(_Picture(n, boxes_of(block.areas, body.frames)) for n, block in areas)]


def _place(picture: _Picture, say: Wording) -> str:
    pages = [say("page", page=box.page) for box in picture.boxes[:1]]
    return " · ".join([*pages, say("comparison.picture_number", number=picture.number)])
