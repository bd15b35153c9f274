"""Reviews a stored document again with other options, and stores nothing."""

from collections.abc import Callable

from pincite.runtime.objects import ObjectStore
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.playbooks_pb2 import PlaybookTrial
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import Packs
from pincite_structurer.stored import content_behind

Review = Callable[[ReviewOptions], Analysis]


def reviewer_of(analysis_key: str, store: ObjectStore, packs: Packs) -> Review:
    content, pages, unread = content_behind(analysis_key, store)
    return lambda options: analyze(content, pages, unread, options, packs)


def trial_of(review: Review, options: ReviewOptions) -> PlaybookTrial:
    """How the contract stands against the options' last playbook."""
    analysis, name = review(options), options.playbooks[-1].name
    return PlaybookTrial(
        positions=(each for each in analysis.positions if each.playbook == name),
        side=analysis.side,
        sides=analysis.sides,
        contract_kinds=analysis.contract_kinds,
    )
