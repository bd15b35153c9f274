import pytest

from pincite.v1.expansion_pb2 import ExpandQueryRequest
from pincite_structurer.clinical.terminology import expand_query
from pincite_structurer.packs import builtin_packs
from tests.support.clinical import medical, packs_with


def linked(text, **options):
    """Each mention's words, with its entry."""
    links = medical(text, **options).terminology.links
    return [(each.quote, link.entry) for link in links for each in link.evidence]


def expanded(query, packs=None):
    groups = expand_query(ExpandQueryRequest(query=query), packs or builtin_packs()).groups
    return {group.text: list(group.equivalents) for group in groups}


def test_mentions_are_quoted_as_written_and_the_text_is_unchanged():
    text = "😀予低分子 肝素，查ＩＮＲ，改用 Aspirin 100毫克。"
    assert linked(text) == [
        ("低分子 肝素", "starter:低分子肝素"),
        ("ＩＮＲ", "starter:国际标准化比值"),
        ("Aspirin", "starter:阿司匹林"),
        ("毫克", "units:mg"),
    ]
    assert medical(text).document.text.strip() == text


@pytest.mark.parametrize(
    "text", ["as it was", "PACTS and HEPARINOID", "各单位克服困难", "an 18 G needle"]
)
def test_pieces_of_words_plain_words_and_bare_units_are_no_mentions(text):
    assert linked(text) == []


def test_a_plural_is_a_mention():
    assert linked("Two syringes.") == [("syringes", "starter:注射器")]


def test_an_ambiguous_abbreviation_is_left_to_a_reviewer_once():
    terms = medical("既往有MS。MS病史十年，另有二尖瓣狭窄家族史。").terminology
    link = terms.links[0]
    assert (link.text, link.entry, len(link.evidence)) == ("MS", "", 2)
    names = {entry.id: entry.name for entry in terms.entries}
    assert [names[each] for each in link.candidates] == ["多发性硬化", "二尖瓣狭窄"]


@pytest.mark.parametrize(
    "definition",
    [
        "二尖瓣狭窄（MS）",
        "二尖瓣狭窄（以下简称MS）",
        "MS：二尖瓣狭窄",
        "mitral stenosis, MS",
        "MS (mitral stenosis)",
    ],
)
def test_the_documents_own_definition_settles_it(definition):
    link = medical(f"MS多见于女性。{definition}。").terminology.links[0]
    assert (link.entry, link.definition.quote) == ("starter:二尖瓣狭窄", definition)


def test_two_definitions_settle_nothing():
    links = medical("二尖瓣狭窄（MS）不同于多发性硬化（MS）。").terminology.links
    assert next(link.entry for link in links if link.text == "MS") == ""


def test_the_starter_dictionary_says_what_it_is():
    (dictionary,) = medical("Aspirin helps the patient.").terminology.dictionaries
    assert "language model and not clinically validated" in dictionary.note


def test_the_operators_entry_has_the_say_over_the_starters():
    packs = packs_with(ward_csv="term,abbr,code\n代谢综合征,MS,E88\n")
    assert linked("诊断MS。", packs=packs) == [("MS", "ward.csv:代谢综合征:E88")]


def test_a_contract_gets_only_the_terms_of_dictionaries_that_ask_for_it():
    text = "乙方供应阿司匹林和骨针，按FOB交货。"
    table = "term\n骨针\n"
    assert linked(text, packs=packs_with(ward_csv=table), type="contract") == []
    trade = (
        "dictionaries: {trade: {types: [contract], terms: [{name: 离岸价, abbreviations: [FOB]}]}}"
    )
    packs = packs_with(ward_csv=table, own_yaml=trade)
    assert linked(text, packs=packs, type="contract") == [("FOB", "trade:离岸价")]


def test_a_query_expands_through_every_name_and_meaning():
    groups = expanded("copd 合并心梗 MS 的处理")
    assert list(groups) == ["copd", "心梗", "MS"]
    assert {"慢阻肺", "慢性阻塞性肺疾病"} <= set(groups["copd"])
    assert "COPD" not in groups["copd"]
    assert {"多发性硬化", "二尖瓣狭窄"} <= set(groups["MS"])


@pytest.mark.parametrize("query", ["", "liability cap as agreed", '"(*) AND \\ \0'])
def test_a_query_without_terms_expands_to_nothing(query):
    assert expanded(query) == {}
