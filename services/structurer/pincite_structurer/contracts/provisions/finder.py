"""Gathers the provisions of every kind that the packs know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from pincite.v1.analysis_pb2 import Provision
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.provisions.binding import Binder
from pincite_structurer.contracts.provisions.cues import passages_by_cues
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.packs.timeouts import PatternTimeouts


def find_provisions(
    context: ReviewContext, facts: ContractFacts, timeouts: PatternTimeouts
) -> list[Passage]:
    """Finds the provisions, by kind in the packs' order and best first within each."""
    packs = context.packs
    kinds = {
        k: entry for k, entry in packs.provisions.items() if packs.applies(entry, context.type)
    }
    found: dict[str, list[Passage]] = {}
    for kind, entry in kinds.items():
        search = partial(passages_by_cues, context, kind, entry)
        found[kind] = timeouts.attempt(f"provisions.{kind}", search, [])
    if context.body.language == "en" and context.is_a("contract"):
        from pincite_structurer.contracts.provisions.classifier import (
            trained,  # spares the rest NumPy
        )

        cued = {kind: tuple(passages) for kind, passages in found.items()}
        for passage in trained().passages(context.text):
            if passage.kind in cued and not any(map(passage.overlaps, cued[passage.kind])):
                found[passage.kind].append(passage)
    passages = [passage for group in found.values() for passage in group]
    binder = Binder(context, facts)
    return timeouts.attempt(
        "binding", lambda: [replace(p, binds=binder.bound_by(p)) for p in passages], passages
    )


def provision_messages(passages: Iterable[Passage], context: ReviewContext) -> Iterator[Provision]:
    for passage in passages:
        yield Provision(
            kind=passage.kind,
            label=context.packs.provisions[passage.kind].label.of(context.language),
            evidence=[context.body.evidence(passage.start, passage.end)],
            binds=passage.binds,
            confidence=passage.confidence,
        )
