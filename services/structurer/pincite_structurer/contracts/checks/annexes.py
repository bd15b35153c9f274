"""Annexes that a contract names only by their titles, as in 详见附件《价目表》."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.clauses import ClauseRole
from pincite_structurer.document.prose import Prose

_TITLE = re.compile(r'[《"〈]([^《》"〈〉\n]{2,40})[》"〉]')
_LIKENESS = 75  # percent; an annex's own heading often adds or drops a word
_HEADING_EXTRA = 16  # characters beside the title in a heading: a label, a number or a project
_MOST_TITLES = 50  # each is compared with every heading
_OPENING = 120  # characters of an annex within which its heading stands


def titled_annexes(contract: CheckContext) -> Iterator[tuple[Span, bool]]:
    """The first mention of each title, and whether the file holds such an annex."""
    prose = Prose(contract.context, "clauses")
    mentions: dict[str, Span] = {}
    for found in prose.find_all("annex_titles") if "附" in prose.folded else ():
        for quoted in _TITLE.finditer(prose.folded, *found.span()):
            if len(mentions) < _MOST_TITLES and not prose.is_aside(quoted.start()):
                mentions.setdefault(quoted[1], Span(*quoted.span()))
    if not mentions:
        return
    whole = contract.context.whole.values.folded
    annexes = (c for c in prose.outline.clauses if c.role is ClauseRole.ANNEX)
    openings = [whole[c.start : min(c.start + _OPENING, c.end)] for c in annexes]
    lines = list(_headings(prose, whole))
    for title, mention in mentions.items():
        headings = [*openings, *(h for h in lines if len(h) <= len(title) + _HEADING_EXTRA)]
        is_held = any(_likeness(title, heading) >= _LIKENESS for heading in headings)
        yield mention, is_held or _stands_over_table(prose, mention)


def _likeness(title: str, heading: str) -> float:
    """A heading may hold more than the title, but a word of the title alone is no heading of it."""
    return (fuzz.partial_ratio if len(heading) >= len(title) else fuzz.ratio)(title, heading)


def _headings(prose: Prose, folded: str) -> Iterator[str]:
    """The short lines that are no sentence and no clause's own heading, and have text below."""
    numbered = {c.start for c in prose.outline.walk() if c.role is ClauseRole.CLAUSE}
    for line in re.finditer(r"(?m)^[^\n。;，\t]{2,60}(?=\n[^\n])", folded):
        is_listed = prose.search("annex_titles", line.start(), line.end())
        if not is_listed and line.start() not in numbered:
            yield line[0].replace(" ", "")


def _stands_over_table(prose: Prose, mention: Span) -> bool:
    below = prose.line_at(mention.end).end + 1
    return any(table.start == below for table in prose.body.tables)
