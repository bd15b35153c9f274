"""Contracts written for these tests, with invented parties, and the facts that each must give.

In a case, "⇥" divides cells. `fields` gives the values of some fields, null for none. The other
keys give all the records of one kind, or each party's details.
"""

from pathlib import Path

import pytest
import yaml

from pincite_structurer.contracts.facts import contract_facts, contract_fields, contract_records
from tests.support.subjects import subject_of

CASES = {
    f"{path.stem}:{name}": case
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items()
}


def found_in(subject, case):
    facts = contract_facts(subject)
    fields, records = contract_fields(facts, subject), contract_records(facts, subject)
    for field in (*fields, *(field for record in records for field in record.fields)):
        assert all(
            e.quote and e.quote == subject.body.text[e.start : e.end] for e in field.evidence
        )

    def values(name):
        if name in ("currency", "tax_basis"):
            return [f.attributes.get(name) for f in fields if f.name == "total_amount"]
        return [field.value for field in fields if field.name == name]

    def rows(kind):
        return [summary(record) for record in records if record.kind == kind]

    named = [party for party in facts.parties if party.name]
    found = {
        "fields": {
            name: " | ".join(filter(None, values(name))) or "null"
            for name in case.get("fields", ())
        },
        "instalments": rows("instalment"),
        "schedules": [str(len(schedule.instalments)) for schedule in facts.schedules],
        "deposits": rows("deposit"),
        "penalties": rows("penalty"),
        "details": rows("party"),
        "roles": [" ".join((*party.roles, *party.short_names)) for party in named],
        "other_spellings": [
            f"{mention.place} {mention.name}"
            for party in named
            for mention in party.mentions
            if mention.name != party.name
        ],
    }
    return {key: found[key] for key in case if key != "text"}


def summary(record):
    return " ".join(
        field.attributes.get("kind") or ("to " * field.name.startswith("cumulative") + field.value)
        for field in record.fields
        if field.name != "due_within"
    )


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_contract_gives_its_facts(case):
    subject = subject_of(case["text"].replace("⇥", "\t"))
    assert found_in(subject, case) == {key: case[key] for key in case if key != "text"}
