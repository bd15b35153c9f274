"""Reads a playbook in any of its forms, and lists its faults by position and key."""

import json
from collections.abc import Callable, Iterable
from itertools import islice

from pydantic import ValidationError

from pincite.analysis.playbook_faults import raise_faults
from pincite.errors import PinciteError, Reason
from pincite.text.encodings import text_of
from pincite.v1 import playbooks_pb2 as pb
from pincite_structurer.authoring.trees import Tree, tree_of, yaml_of
from pincite_structurer.packs import Packs
from pincite_structurer.packs.consistency import Problem, schema_problems
from pincite_structurer.packs.own_playbooks import MOST_BYTES, read_playbook
from pincite_structurer.packs.playbook_faults import playbook_faults
from pincite_structurer.packs.playbook_schema import Playbook
from pincite_structurer.packs.sources import KeyPath, PackError, PackSource

MAX_FAULTS = 100
MAX_TITLE_LENGTH = 200
"""Characters of a title that lists show."""
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CHECKED = "@checked"

Locator = Callable[[KeyPath], str]


def check(source: pb.PlaybookSource, packs: Packs, name: str = "") -> pb.CheckedPlaybook:
    """Raises `PinciteError` only for what cannot be read as a playbook at all."""
    if name in packs.playbooks.books:
        raise _invalid(f"The packs have a playbook {name!r}. Choose another name.")
    tree, text, locator = _read(source, packs)
    try:
        book = Playbook.model_validate(tree)
    except ValidationError as error:
        return pb.CheckedPlaybook(faults=_faults(schema_problems(error), locator))
    text = text or yaml_of(tree_of(book))
    _check_size(text)
    try:
        book = read_playbook(PackSource("playbook", text.encode()))  # as a job will read it
    except PackError as error:
        raise _invalid(error.message) from None
    problems = playbook_faults(packs, packs.playbooks.with_own({_CHECKED: book}), _CHECKED)
    playbook = summary_of(name, book, tree_of(book))
    playbook.yaml = text
    return pb.CheckedPlaybook(playbook=playbook, faults=_faults(problems, locator))


def workbook_as_yaml(data: bytes, packs: Packs) -> str:
    """Refuses only what breaks the schema: the packs that know its names may be a server's."""
    checked = check(pb.PlaybookSource(file=data), packs)
    if not checked.playbook.yaml:
        raise_faults(checked.faults)
    return checked.playbook.yaml


def summary_of(name: str, book: Playbook, tree: Tree) -> pb.Playbook:
    return pb.Playbook(
        name=name,
        title_zh=book.title.zh[:MAX_TITLE_LENGTH],
        title_en=book.title.en[:MAX_TITLE_LENGTH],
        positions=len(book.positions),
        json=json.dumps(tree, ensure_ascii=False),
    )


def _read(source: pb.PlaybookSource, packs: Packs) -> tuple[object, str, Locator]:
    """Returns the content, its own text if it is YAML, and what names a key's place in it."""
    if source.file.startswith(_ZIP):
        from pincite_structurer.authoring.workbook_reader import read_workbook  # slow to load

        tree, rows = read_workbook(source.file, packs)
        return tree, "", lambda place: rows.get(tuple(place[:2]), "")
    if source.file.startswith(_OLD_OFFICE):
        raise _invalid("Save the workbook as XLSX, with no password.")
    _check_size(source.json or source.yaml or source.file)
    if source.json:
        try:
            return json.loads(source.json), "", lambda _: ""
        except (ValueError, RecursionError):
            raise _invalid("The playbook is not JSON.") from None
    text = text_of(source.file) if source.file else source.yaml
    if not text or not text.strip():
        raise _invalid("The playbook is empty, or is neither YAML nor XLSX.")
    file = PackSource("playbook", text.encode())
    try:
        return file.parse_untrusted(), text, lambda place: f"line {file.find(place)[1]}"
    except PackError as error:
        raise _invalid(error.message) from None


def _faults(problems: Iterable[Problem], locator: Locator) -> list[pb.PlaybookFault]:
    faults = []
    for place, message in islice(problems, MAX_FAULTS):
        steps = [str(step) for step in place]
        is_position = len(steps) > 1 and steps[0] == "positions"
        position, keys = (steps[1], steps[2:]) if is_position else ("", steps)
        key = ".".join(keys).replace("[key]", "id")
        where = locator(place)
        faults.append(pb.PlaybookFault(position=position, key=key, message=message, place=where))
    return faults


def _check_size(content: str | bytes) -> None:
    if len(content.encode() if isinstance(content, str) else content) > MOST_BYTES:
        message = f"A playbook has at most {MOST_BYTES:,} bytes as text. Split it."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)


def _invalid(message: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, message)
