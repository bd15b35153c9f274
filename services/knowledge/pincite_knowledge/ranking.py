"""Orders candidates: fuses words with meaning, groups near-duplicates, demotes boilerplate."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from pincite_knowledge.candidates import SearchCandidate
from pincite_knowledge.likeness import are_near, shingles_of
from pincite_knowledge.queries import Query
from pincite_knowledge.words import squeezed

MEANING_SHARE = 0.5  # of the fused score; the rest is for the words
# Some passage always has a stray word of a question. Against meaning, words count only as far as
# they cover the query, to this power.
COVERAGE_POWER = 2
CONTENTS_WEIGHT = 0.5  # a table of contents names every subject and answers nothing
BOILERPLATE_WEIGHT = 0.5  # for a passage that every document has
LEAST_COPIES = 3  # two documents that agree may be two drafts of one
ENOUGH_COPIES = 50  # so many make boilerplate in a collection of any size


@dataclass
class DuplicateGroup:
    """A passage and its near-duplicates."""

    first: SearchCandidate
    score: float
    others: list[SearchCandidate] = field(default_factory=list)

    @cached_property
    def shingles(self) -> frozenset[tuple[str, str]]:
        return shingles_of(self.first.text)


def ranked(
    candidates: Sequence[SearchCandidate], query: Query, count_documents: Callable[[], int]
) -> list[DuplicateGroup]:
    """Ranks candidates. `count_documents` counts in the collection, up to `ENOUGH_COPIES`."""
    scored = zip(candidates, _scores(candidates, query), strict=True)
    groups = folded(sorted((DuplicateGroup(*pair) for pair in scored), key=_best_first))
    jobs_by_wording = defaultdict(set)
    for candidate in candidates:
        jobs_by_wording[candidate.wording].add(candidate.hit.job_id)
    for group in groups:
        wordings = {each.wording for each in (group.first, *group.others)}
        copies = len(set().union(*(jobs_by_wording[wording] for wording in wordings)))
        if copies >= LEAST_COPIES:
            share = copies / max(count_documents(), copies)
            group.score *= 1 - (1 - BOILERPLATE_WEIGHT) * share**2
    return sorted(groups, key=_best_first)


def folded(singles: Sequence[DuplicateGroup]) -> list[DuplicateGroup]:
    """Groups near-duplicates: each joins the first before it that says the same."""
    groups: list[DuplicateGroup] = []
    by_stance: defaultdict[int, list[DuplicateGroup]] = defaultdict(list)
    for single in singles:
        alike = by_stance[single.first.stance]
        if same := next((group for group in alike if _says_the_same(group, single)), None):
            same.others.append(single.first)
        else:
            alike.append(single)
            groups.append(single)
    return groups


def _says_the_same(one: DuplicateGroup, other: DuplicateGroup) -> bool:
    return one.first.text == other.first.text or are_near(one.shingles, other.shingles)


def _best_first(group: DuplicateGroup) -> tuple[float, str]:
    return -group.score, group.first.id


def _scores(candidates: Sequence[SearchCandidate], query: Query) -> list[float]:
    most_words = max((each.words for each in candidates), default=0) or 1
    scores = [each.words / most_words for each in candidates]
    if cosines := [each.cosine for each in candidates if each.cosine is not None]:
        # Each model has its own range of cosines, so only the place within that range counts.
        least, spread = min(cosines), max(cosines) - min(cosines) or 1
        meanings = (0 if c.cosine is None else (c.cosine - least) / spread for c in candidates)
        scores = [
            (1 - MEANING_SHARE) * words * each.coverage**COVERAGE_POWER + MEANING_SHARE * meaning
            for each, words, meaning in zip(candidates, scores, meanings, strict=True)
        ]
    if any(verbatim := [_is_verbatim(each, query) for each in candidates]):
        scores = [(score + held) / 2 for score, held in zip(scores, verbatim, strict=True)]
    return [
        score * (CONTENTS_WEIGHT if each.is_contents else 1)
        for each, score in zip(candidates, scores, strict=True)
    ]


def _is_verbatim(candidate: SearchCandidate, query: Query) -> bool:
    """Whether it holds the whole query as typed, such as a name or a contract's number."""
    return candidate.words > 0 and query.letters in squeezed(candidate.text)
