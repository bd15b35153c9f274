"""Tells numbers that merely count on, after a clause came or went, from those that were altered."""

from pincite_structurer.compare.version import Version


def drifts(version: Version) -> dict[int, int]:
    """By the start of each numbered line, how far its number is from its place in its list."""
    counted: dict[tuple[object, ...], int] = {}
    found: dict[int, int] = {}
    for line in version.lines:
        if not line.number:
            continue
        depth = len(version.subject.outline.path_at(line.number.start))
        level = (depth, line.table.start if line.table else None)
        choices = []
        for series, ordinals in line.number.readings:  # "(i)" has two
            listing = (*level, series, *ordinals[:-1])
            place = 1 if ordinals[-1] == 1 else counted.get(listing, 0) + 1
            choices.append((ordinals[-1] - place, place, listing))
        drift, place, listing = min(choices, key=lambda choice: (abs(choice[0]), -choice[1]))
        found[line.start], counted[listing] = drift, place
    return found
