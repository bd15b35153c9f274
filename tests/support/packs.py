"""Rule packs and reviews for tests, from plain text."""

from textwrap import dedent

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of
from pincite_structurer.packs.loader import packs_from
from pincite_structurer.packs.sources import PackSource


def packs_of(*texts):
    """The built-in packs under the files own1.yaml, own2.yaml and so on."""
    files = enumerate((dedent(text).lstrip("\n").encode() for text in texts), 1)
    return packs_from([PackSource(f"own{number}.yaml", data) for number, data in files])


def review_of(text, pack=None, **options):
    """The analysis of a text, by default as a contract. Options are those of ReviewOptions."""
    chosen = ReviewOptions(**{"type_hint": "contract", **options})
    return analyze(content_of(dedent(text)), options=chosen, packs=pack and packs_of(pack))


def check_named(analysis, rule):
    return next(check for check in analysis.validation.checks if check.rule == rule)
