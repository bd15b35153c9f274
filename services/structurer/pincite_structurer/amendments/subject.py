"""The subject and the facts that the checks get after a review."""

from dataclasses import replace

from pincite.values import Found, Span
from pincite_structurer.amendments.parties import amended_parties
from pincite_structurer.amendments.places import span_of
from pincite_structurer.amendments.reader import Rereader
from pincite_structurer.amendments.rows import amended_rows
from pincite_structurer.amendments.slots import amended_slots
from pincite_structurer.body import Body, Fragment
from pincite_structurer.facts import ContractFacts
from pincite_structurer.subject import Subject


def amended(subject: Subject, facts: ContractFacts) -> tuple[Subject, ContractFacts]:
    reader = Rereader(subject)
    changes = [each for each in subject.amendments if each.value != each.original]
    if subject.is_a("contract"):
        for amend in (amended_slots, amended_rows, amended_parties):
            facts = amend(facts, changes, reader)
    ruled = [(each, span_of(each.place)) for each in subject.amendments if each.value]
    reworded = {(s.start, s.end): each.value for each, s in ruled if s and each in changes}
    if subject.is_a("contract"):
        # There, a reviewer may have pointed away from words that were read rightly.
        reworded = {(span.start, span.end): said for span, said in reader.wordings.items()}
    body = _without_doubt(subject.body, Found(span for _, span in ruled if span))
    return replace(subject, body=body, rereadings=reader.rereadings, reworded=reworded), facts


def _without_doubt(body: Body, settled: Found[Span]) -> Body:
    """What a person has read, OCR's doubt no longer holds up."""

    def cleared(fragment: Fragment) -> Fragment:
        left = [at for at in fragment.doubtful if not settled.at(fragment.start + at)]
        return fragment._replace(doubtful=left)

    return replace(body, placed=[cleared(f) if f.doubtful else f for f in body.placed])
