"""Printed forms offer options. What stands in an option that was not chosen binds nobody."""

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext


def is_unchosen(contract: CheckContext, span: Span) -> bool:
    return contract.context.inoperative.reason_at(span.start) is not None
