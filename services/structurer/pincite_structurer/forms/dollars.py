"""Tells whose dollars a form's bare $ means."""

import re

from pincite_structurer.document.context import ReviewContext

US_DOLLARS = "USD"
_NAMED = re.compile(r"(?i)us|美")


def dollars_of(printed: str, context: ReviewContext) -> str:
    """The currency of an amount that reads as US dollars, or "" if the form points to several."""
    if _NAMED.search(printed):
        return US_DOLLARS
    if dollars_of not in context.shared:
        shown = set()
        for row in context.packs.tables["forms.dollars"]:
            assert isinstance(row["words"], list)
            if context.packs.any_of(tuple(row["words"])).search(context.simplified):
                shown.add(str(row["means"]))
        context.shared[dollars_of] = "" if len(shown) > 1 else min(shown, default=US_DOLLARS)
    return str(context.shared[dollars_of])
