"""The difference between two texts, character by character."""

from pincite.v1.audit_pb2 import TextDifference

MAX_ALIGNED_CHARACTERS = 20_000
"""Aligning takes quadratic time, so a longer changed stretch is replaced as a whole."""


def difference(name: str, before: str, after: str) -> TextDifference:
    from rapidfuzz.distance import Levenshtein, Postfix, Prefix  # most processes never need it

    start = Prefix.similarity(before, after)
    same_end = Postfix.similarity(before[start:], after[start:])
    old, new = before[start : len(before) - same_end], after[start : len(after) - same_end]
    # Each run is (start in before, start in after, length).
    runs = [(0, 0, start)]
    if max(len(old), len(new)) <= MAX_ALIGNED_CHARACTERS:
        blocks = Levenshtein.opcodes(old, new).as_matching_blocks()
        runs += [(start + run.a, start + run.b, run.size) for run in blocks if run.size]
    runs.append((len(before) - same_end, len(after) - same_end, same_end))

    result = TextDifference(name=name)
    following = [*runs[1:], (len(before), len(after), 0)]
    for (a, b, size), (next_a, next_b, _) in zip(runs, following, strict=True):
        kept = before[a : a + size]
        removed, added = before[a + size : next_a], after[b + size : next_b]
        if kept or removed or added:
            result.edits.add(kept=kept, removed=removed, added=added)
    return result
