"""Reads a finished redline again, with our changes rejected and with them accepted."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pincite.errors import PinciteError, Reason
from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import NOISE_KIND_COMMENT
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.redline.runs import parent

_RESTORED_TAGS = {f"{W}delText": f"{W}t", f"{W}delInstrText": f"{W}instrText"}
_MARK_SETTINGS = (f"{W}rPr", f"{W}sectPr")
# A blank is underlined space, and a space counts only where it parts two words of an alphabet.
_GAP = re.compile(r"[\s_]+")
_IDLE_SPACE = re.compile(r" (?![0-9a-zà-ž])|(?<![0-9a-zà-ž]) ")


@dataclass(frozen=True)
class Expected:
    """What a redline must read as with our changes accepted."""

    text: str
    """The source text with the edits applied."""
    labels: Sequence[tuple[str, str]]
    """Each automatic number in order: as Word is to count it, and as `text` has it."""


def check_accepted(file: WordFile, expected: Expected) -> None:
    file.content()
    numbered = [each for each in file.paragraphs if each.label and each.is_counted]
    if [each.label for each in numbered] != [counted for counted, _ in expected.labels]:
        raise _failure("accepting its changes would number the clauses wrongly")
    labels = {each: label for each, (_, label) in zip(numbered, expected.labels, strict=True)}
    lines = (
        labels.get(each, each.label) + "".join(run.text for run in each.shown)
        for each in file.paragraphs
    )
    if _words("\n".join(lines)) != _words(expected.text):
        raise _failure("accepting its changes would not give the proposed text")


def check_rejected(file: WordFile, ours: Collection[str], original: Content) -> None:
    """`ours` are the ids of our revisions. Other people's must all be left as they were."""
    for root in (file.root, file.part("footnotes"), file.part("endnotes")):
        if root is not None:
            _reject(root, ours)
    content = file.content()
    if content.flow != original.flow or content.tracked_changes != original.tracked_changes:
        raise _failure("rejecting its changes would not give the original text")
    lost, gained = _noise(original) - _noise(content), _noise(content) - _noise(original)
    if lost or any(kind != NOISE_KIND_COMMENT for kind, _ in gained):
        raise _failure("it would alter a comment, a header or hidden text")


def _reject(root: Element, ours: Collection[str]) -> None:
    revisions = root.iter(f"{W}ins", f"{W}del", f"{W}pPrChange")
    for revision in [each for each in revisions if each.get(f"{W}id") in ours]:
        holder, place = parent(revision), parent(revision).index(revision)
        holder.remove(revision)
        if revision.tag == f"{W}pPrChange":
            holder[:] = [*revision[0], *(each for each in holder if each.tag in _MARK_SETTINGS)]
        elif revision.tag == f"{W}del":
            for part in revision.iter(*_RESTORED_TAGS):
                part.tag = _RESTORED_TAGS[str(part.tag)]
            holder[place:place] = list(revision)
        elif holder.tag == f"{W}rPr":
            _run_on(parent(parent(holder)))


def _run_on(paragraph: Element) -> None:
    """Joins a paragraph to the next, as Word does when its mark goes."""
    following = next(paragraph.itersiblings(f"{W}p", f"{W}tbl", f"{W}sdt"), None)
    if following is not None and following.tag == f"{W}p":
        place = int(child(following, "pPr") is not None)
        following[place:place] = [each for each in paragraph if each.tag != f"{W}pPr"]
        parent(paragraph).remove(paragraph)


def _noise(content: Content) -> Counter[tuple[int, str]]:
    return Counter((item.kind, item.text) for item in content.noise)


def _words(text: str) -> str:
    """Capitals do not count, since a run may be formatted to show them."""
    return _IDLE_SPACE.sub("", _GAP.sub(" ", text.casefold()))


def _failure(why: str) -> PinciteError:
    message = (
        f"The redline failed its check and is withheld: {why}. The file is unharmed. "
        "The report lists the findings, to be marked up by hand."
    )
    return PinciteError(Reason.REDLINE_FAILED, message)
