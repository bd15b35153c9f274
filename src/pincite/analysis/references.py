"""Finds a document's lists of references, and cuts them into entries."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LONGEST_REFERENCE = 1500
"""Characters. What runs on for longer is the text after the list."""

_HEADING = re.compile(
    r"""(?imx) ^[\d.、一二三四五六七八九十\ \[【]{0,8}
    (?: (?P<normative>规范性引用文件|normative\ references)
      | (?:主要)?参\ *考\ *(?:文\ *献|资\ *料) | references | bibliography | works\ cited )
    [\]】:：\ ]* (?=\n|[\[［]\ ?1\ ?[\]］])"""
)
_NUMBER = re.compile(r"[\[［【(（] ?(\d{1,4}) ?[\]］】)）]|(\d{1,4})(?:[.．、](?!\d)|[ \t](?=\D))")
_BRACKETED = re.compile(r"(?<=[.。． ])[\[［] ?\d{1,4} ?[\]］]")
_STANDARD = re.compile(r"[A-Z]{2,5}(?:/[A-Z]{1,5})? ?\d|T/[A-Z]{2,8} ?\d")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_AFTER_LIST = re.compile(
    r"(?i)[(（]?(?:附 *[录件]|收稿|修回|本文编辑|致 *谢"
    r"|(?:appendix|annex|acknowledg|received)\w*\b)"
)
_FINISHED = re.compile(r"\d[.。．)）\]］ ]*$|\w\.\w+/\S*$")
_BREAK_IN_HAN = re.compile(r"(?<=[^\x00-\x7f])\s+(?=[^\x00-\x7f])|(?<=\d-)\n(?=\d)")


class ListedReference(NamedTuple):
    number: str
    """As printed. It is empty in a list without numbers."""
    text: str
    is_standard: bool = False
    """It stands among a standard's normative references, as a number and a title."""


def find_references(text: str) -> Iterator[ListedReference]:
    headings = list(_HEADING.finditer(text))
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=False):
        lines = [line.strip() for line in text[heading.end() : end].split("\n") if line.strip()]
        if heading["normative"]:
            yield from _standards(lines)
        elif lines and _number_of(lines[0]):
            yield from _numbered([piece for line in lines for piece in _unjoined(line)])
        else:
            yield from _unnumbered(lines)


def _number_of(line: str) -> int:
    match = _NUMBER.match(line)
    return int(match[1] or match[2]) if match else 0


def _unjoined(line: str) -> list[str]:
    """A line, cut where another entry has run into it."""
    starts = [0, *(match.start() for match in _BRACKETED.finditer(line))]
    return [line[a:b].strip() for a, b in zip(starts, [*starts[1:], len(line)], strict=True)]


def _numbered(lines: list[str]) -> Iterator[ListedReference]:
    number, pieces = _number_of(lines[0]), [_NUMBER.sub("", lines[0], count=1)]
    length = 0
    for line in lines[1:]:
        # One number may be lost, as on a line that OCR dropped.
        if _number_of(line) in (number + 1, number + 2):
            yield ListedReference(str(number), _joined(pieces))
            number, pieces, length = _number_of(line), [_NUMBER.sub("", line, count=1)], 0
        elif _AFTER_LIST.match(line) or length > LONGEST_REFERENCE:
            break
        else:
            pieces.append(line)
            length += len(line)
    # Nothing follows the last entry to mark its end, so it ends where it first looks whole.
    whole = (i for i, _ in enumerate(pieces, 1) if _is_whole(pieces[:i]))
    yield ListedReference(str(number), _joined(pieces[: next(whole, 1)]))


def _is_whole(pieces: list[str]) -> bool:
    return any(map(_YEAR.search, pieces)) and bool(_FINISHED.search(pieces[-1][-80:]))


def _unnumbered(lines: list[str]) -> Iterator[ListedReference]:
    for line in lines:
        if not _YEAR.search(line) or _AFTER_LIST.match(line) or len(line) > LONGEST_REFERENCE:
            return
        yield ListedReference("", _joined([line.lstrip("•·- ")]))


def _standards(lines: list[str]) -> Iterator[ListedReference]:
    for line in lines:
        if _STANDARD.match(line):
            yield ListedReference("", _joined([line]), is_standard=True)
        elif _NUMBER.match(line):
            return


def _joined(pieces: list[str]) -> str:
    return " ".join(_BREAK_IN_HAN.sub("", "\n".join(pieces)).split())
