"""The steps of a review that link terms and build the clinical graph."""

from collections.abc import Iterator

from pincite.v1.analysis_pb2 import Analysis
from pincite_structurer.stalls import Stalls
from pincite_structurer.subject import Subject
from pincite_structurer.terminology import find_mentions, link_mentions, terminology_message


def clinical_steps(analysis: Analysis, subject: Subject, stalls: Stalls) -> Iterator[str]:
    mentions = find_mentions(subject)
    links = stalls.attempt("terms", lambda: link_mentions(mentions, subject), [])
    if links:
        analysis.terminology.CopyFrom(terminology_message(links, subject))
    yield "terms"
