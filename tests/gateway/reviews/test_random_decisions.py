"""Whatever reviewers decide on facts, the faults in a document's own words stay."""

import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from pincite.errors import PinciteError
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.review_pb2 import TextSpan
from pincite_gateway.reviews.findings import OWN_WORDS
from pincite_parser.reading import read
from pincite_structurer.packs import builtin_packs
from tests.support.decisions import InProcessReview

RISKS = Path(__file__).parents[2] / "data" / "risks"
FILES = ("goods_flawed.docx", "equipment_flawed.pdf", "loan_flawed.docx", "services_en_flawed.docx")
VALUES = {
    "amount": ["0", "393,000", "100万"],
    "number": ["1", "12"],
    "percent": ["0.01%", "13%", "30%"],
    "date": ["2026-02-28", "2031-01-01"],
    "period": ["30 days", "3 years"],
    "text": ["Singapore", "房屋租赁合同"],
}
STEPS = 25
content_of = cache(read)


def decide_at_random(session, rng):
    """Favours the facts that findings quote, and the values that the text has."""
    analysis, choices = session.analysis, session.choices()
    facts = [*analysis.fields, *(field for record in analysis.records for field in record.fields)]
    quotes = [quote for finding in analysis.findings for quote in finding.evidence]
    quoted = [
        f for f in facts for e in f.evidence[:1] for q in quotes if q.start <= e.start < q.end
    ]
    fact, quote = rng.choice(rng.choice([facts, quoted])), rng.choice(quotes)
    more = rng.choice([{}, {}, {"passage": TextSpan(start=quote.start, end=quote.end)}])

    def value(kind):
        written = [f.value for f in facts if f.value_kind == kind]
        written += [f.attributes.get("in_words") for f in facts if kind == "amount"]
        return rng.choice([*VALUES[kind], *filter(None, written)])

    match rng.choice(["correct"] * 4 + ["supply"] * 2 + ["reject", "accept", "undo", "term"]):
        case "correct":
            session.correct(fact, value(fact.value_kind), misread=rng.random() < 0.1, **more)
        case "supply":
            choice = rng.choice([each for each in choices.facts if not each.in_records])
            session.supply(choice.name, value(choice.value_kind), **more)
        case "term":
            session.decide(rng.choice(analysis.deal_terms), "reject")
        case action:
            session.decide(fact, action)


def test_the_rules_of_own_words_exist():
    assert builtin_packs().rules.keys() >= OWN_WORDS


@pytest.mark.parametrize("seed", range(8))
def test_no_defect_in_the_documents_own_words_is_withdrawn(seed, caplog):
    rng, content = random.Random(seed), content_of(RISKS / FILES[seed % len(FILES)])
    session = InProcessReview(content, playbooks=[], side=rng.choice(["", "a", "b"]))
    defects = {f.id: f for f in session.analysis.findings if f.rule in OWN_WORDS}
    rejected = rng.choice(list(defects.values()))
    session.decide(rejected, "reject", comment="Known.")
    while len(session.decisions) < STEPS:
        with suppress(PinciteError):
            decide_at_random(session, rng)
        analysis = session.analysis
        now = {finding.id: finding for finding in analysis.findings}
        assert len(now) == len(analysis.findings)
        assert now.keys().isdisjoint(finding.id for finding in analysis.withdrawn)
        for id, defect in defects.items():
            assert now[id].message.startswith(defect.message)
            assert (now[id].decision.ruling == RULING_REJECTED) == (id == rejected.id)
        assert analysis.document.text == session.made.document.text
        if len(session.decisions) % 5 == 0:
            # What was remembered from earlier corrections gives what a first check would.
            assert session.checked_afresh() == analysis
    assert not caplog.records  # no check broke
