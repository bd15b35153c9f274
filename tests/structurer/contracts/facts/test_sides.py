"""Which party is `a`, and what each is called."""

import pytest

from pincite_structurer.analysis import analyze
from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.examples import content_of
from tests.support.subjects import subject_of

NORTH, SOUTH = "Northgate Systems Ltd", "Southmere Foods Inc."


def parties_of(text):
    return contract_facts(subject_of(text)).parties


def sides(terms, north='("Northgate")', south='(the "Company")'):
    text = f"This Agreement is made between {NORTH} {north} and {SOUTH} {south}.\n1. {terms}"
    return "".join(party.side or "-" for party in parties_of(text))


@pytest.mark.parametrize(
    ("north", "south", "expected"),
    [
        ("Licensor", "Licensee", "ba"),
        ("Company", "Executive", "ab"),
        ("Company", "Distributor", "ba"),
        ("Distributor", "Customer", "ba"),
        ("Northgate", "Consultant", "ab"),
        ("Contractor", "Subcontractor", "ab"),
        ("Owner", "Charterer", "ba"),
        ("Party B", "Southmere", "ba"),
    ],
)
def test_one_known_role_settles_both_sides(north, south, expected):
    assert sides("Notices are in writing.", f'("{north}")', f'("{south}")') == expected


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("The Company shall pay Northgate a fee of $4,000.", "ba"),
        ("Northgate hereby grants the Company a licence to use the software.", "ba"),
        ("Northgate will provide the services in the schedule.", "ba"),
        ("Northgate engages the Company to clean its offices.", "ab"),
        ("Northgate appoints the Company as its exclusive distributor.", "ba"),
        ("Northgate agrees to purchase the goods from the Company.", "ab"),
        ("The fees shall be paid by Northgate.", "ab"),
        ("Each party shall keep the other's information confidential.", "--"),
        ("Northgate shall not pay any fee.", "--"),
        ("Northgate shall pay a hosting fee. The Company shall pay a listing fee.", "--"),
    ],
)
def test_without_roles_the_terms_show_who_buys(terms, expected):
    assert sides(terms) == expected


def test_a_third_party_does_not_take_the_free_side():
    parties = parties_of("甲方：青湖澄川有限公司\n丙方：青湖望岳有限公司\n第一条 略。")
    assert [party.side for party in parties] == ["a", ""]


@pytest.mark.parametrize(
    ("definition", "label"),
    [
        ('("NGS" or the "Supplier")', "NGS"),
        ("('Northgate')", "Northgate"),
        ("(NSL)", "NSL"),
        ("(hereinafter NGS)", "NGS"),
        ('d/b/a Gate Cloud ("Supplier")', "Gate Cloud"),
        ("", "Northgate"),
    ],
)
def test_short_names_are_labels(definition, label):
    text = (
        f'AGREEMENT\nThis Agreement is made between {NORTH} {definition} and {SOUTH} ("Buyer").\n'
        "1. Each month Northgate shall send a report."
    )
    assert label in parties_of(text)[0].labels


def test_a_place_in_brackets_is_no_short_name():
    text = f"AGREEMENT\nThis Agreement is made between {NORTH} (Leeds) and {SOUTH}\n1. Terms."
    assert parties_of(text)[0].short_names == ()


def test_a_party_that_is_named_only_where_it_signs_has_the_role_of_the_opening():
    text = (
        f'This Agreement is between {NORTH} ("Northgate") and the Distributor named below.\n'
        f"1. Orders are in writing.\n{SOUTH}\nBy: /s/ Ann Lee"
    )
    assert [(party.name, party.side) for party in parties_of(text)] == [(NORTH, "b"), (SOUTH, "a")]


def test_form_that_names_nobody_still_gives_its_roles_their_sides():
    text = (
        'SUPPLY AGREEMENT\nThis Agreement is made between [Name], of [Address] ("Vendor"), and '
        '[Name], a Texas corporation ("Company").\n1. Company shall pay Vendor.'
    )
    parties = contract_facts(subject_of(text)).parties
    assert [(p.name, p.roles, p.side) for p in parties] == [
        ("", ("Vendor",), "b"),
        ("", ("Company",), "a"),
    ]


HOSTING = (
    "Northgate will maintain the site. Northgate warrants that the site conforms to its "
    "specifications. Northgate shall not be liable for delay. Northgate reserves the right to "
    "change the site. Southmere acknowledges that Northgate owns the site. Southmere shall not "
    "reverse engineer it. Southmere's sole remedy is repair. Southmere's use is personal. "
) * 2
LIAISON = "Northgate and Southmere meet monthly. Southmere and Northgate share the minutes. " * 5


def test_where_nobody_is_said_to_pay_the_words_around_each_name_show_who_buys():
    assert sides(HOSTING, south='("Southmere")') == "ba"


def test_parties_that_neither_buy_nor_supply_are_told_apart_and_neither_is_called_the_buyer():
    text = f'This Agreement is between {NORTH} ("Northgate") and {SOUTH} ("Southmere").\n{LIAISON}'
    analysis = analyze(content_of(text))
    assert {side.name for side in analysis.sides} == {NORTH, SOUTH}
    assert not {"party_a", "party_b"} & {field.name for field in analysis.fields}


def test_a_party_that_faces_an_undeclared_role_takes_the_other_side():
    terms = "Distributor shall report to Northgate each month. " * 8
    assert sides(terms, south="") == "ba"


def test_a_third_party_that_the_terms_hardly_name_leaves_the_sides_to_the_other_two():
    opening = (
        f'This Agreement is among {NORTH} ("Northgate"), {SOUTH} ("Southmere") and '
        'Eastwick Holdings Inc. ("Eastwick").\n'
    )
    assert [party.side for party in parties_of(opening + HOSTING)] == ["b", "a", ""]


@pytest.mark.parametrize(
    "opening",
    [
        f'This Agreement is between {NORTH} (the "Company") and ________ (the "Contractor").',
        "Company\t[name and address]\nContractor\t[name and address]",
    ],
)
def test_a_form_with_a_party_left_blank_still_has_both_sides(opening):
    text = f"Services Agreement\n{opening}\n1. Contractor will report. Company will review."
    sides = {party.roles[0]: party.side for party in parties_of(text)}
    assert sides == {"Company": "a", "Contractor": "b"}
