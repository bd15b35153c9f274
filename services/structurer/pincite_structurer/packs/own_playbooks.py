"""Reads the playbooks that travel with a request."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from pydantic import ValidationError

from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_structurer.packs.consistency import Problem, missing_names, schema_problems
from pincite_structurer.packs.playbook_faults import playbook_faults
from pincite_structurer.packs.playbook_schema import Playbook
from pincite_structurer.packs.playbooks import Playbooks
from pincite_structurer.packs.ruleset import Packs
from pincite_structurer.packs.sources import PackError, PackSource, locate

MOST_BYTES = 500_000
"""Of a request's playbooks together: some 300 positions, each with wording and examples."""


def requested_playbooks(options: ReviewOptions, packs: Packs) -> Playbooks:
    """The packs' playbooks with the caller's own. Raises `PinciteError` if they are unusable."""
    own = tuple((each.name, each.text) for each in options.playbooks if each.text)
    try:
        playbooks = _with_own(packs, own) if own else packs.playbooks
    except PackError as error:
        raise PinciteError(Reason.INVALID_REQUEST, error.message) from None
    for each in options.playbooks:
        if not each.text and list(missing_names((), [each.name], playbooks.books)):
            known = ", ".join(playbooks.books)
            message = f"There is no playbook {each.name!r}. Give a file, or choose from: {known}."
            raise PinciteError(Reason.INVALID_REQUEST, message)
    return playbooks


def read_playbook(source: PackSource) -> Playbook:
    """Reads a playbook's YAML. Raises `PackError` if it does not fit the schema."""
    try:
        return Playbook.model_validate(source.parse_untrusted())
    except ValidationError as error:
        raise _refusal(source, schema_problems(error)) from None


@lru_cache(maxsize=16)  # a batch sends the same playbooks with every file
def _with_own(packs: Packs, own: Sequence[tuple[str, str]]) -> Playbooks:
    sources = [PackSource(name, text.encode()) for name, text in own]
    if sum(len(source.data) for source in sources) > MOST_BYTES:
        raise PackError([f"The playbooks of a request may have {MOST_BYTES:,} bytes together."])
    playbooks = packs.playbooks
    for source in sources:
        if not source.name or source.name in playbooks.books:
            raise PackError([f"Give the playbook {source.name!r} a name that no other has."])
        playbooks = playbooks.with_own({source.name: read_playbook(source)})
        if problems := list(playbook_faults(packs, playbooks, source.name)):
            raise _refusal(source, problems)
    return playbooks


def _refusal(source: PackSource, problems: Iterable[Problem]) -> PackError:
    return PackError([locate([source], *problem) for problem in problems])
