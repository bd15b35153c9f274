import random

from pincite_structurer.compare.sequences import matches


def test_long_sequences_are_matched_whole_around_their_edits():
    chance = random.Random(3)
    before = [chance.randrange(500) for _ in range(40_000)]
    after = [*before[:100], *range(-3000, 0), *before[100:25_000], *before[26_000:]]
    found = matches(before, after)
    assert sum(match.length for match in found) == 39_000
    assert all(before[a : a + length] == after[b : b + length] for a, b, length in found)


def test_long_sequences_with_no_landmark_are_still_matched():
    before, after = [0, 1] * 10_000, [0, 1] * 5_000 + [2] + [0, 1] * 5_000
    assert sum(match.length for match in matches(before, after)) > 19_990
