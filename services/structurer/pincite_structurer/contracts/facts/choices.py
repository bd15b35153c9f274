"""Tells the options that were not chosen, since they state no fact."""

from pincite_structurer.document.prose import Prose


def is_passed_over(prose: Prose, offset: int) -> bool:
    return prose.inoperative.reason_at(offset) is not None
