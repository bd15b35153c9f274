"""Queries, over gRPC and on the real engine."""

from dataclasses import replace

import pytest

from pincite.errors import Reason
from pincite.v1.knowledge_pb2 import Synonyms
from pincite.v1.search_pb2 import Bounds, Filter
from pincite_knowledge import candidates
from tests.support.inference import CONTRACT, analysis_of
from tests.support.knowledge import vectors_of
from tests.support.servers import failure_of

CLAUSE = (
    "The Supplier shall deliver the goods to the warehouse of the Buyer within thirty days of each "
    "order, shall pack them for carriage by road, and is liable for any loss or damage that occurs "
    "before the Buyer has signed for them. The Buyer may not sell the goods on until it has paid "
    "the invoice, and shall pay interest of 5% on any sum that is late. Every crate is to bear the "
    "order number, the weight and the name of the carrier in letters that can be read from afar."
)
ZH_CLAUSE = (
    "乙方应当在收到订单后三十日内将货物送至甲方仓库，并按公路运输的要求包装。甲方签收之前发生的毁损和灭失，"
    "由乙方承担。甲方付清货款之前不得转售货物，逾期付款的按5%支付利息。每件包装应当标明订单号、重量和承运人。"
)


def matched(hit):
    start, quote = hit.evidence.start, hit.evidence.quote
    return [quote[match.start - start : match.end - start] for match in hit.matches]


def test_hit_quotes_its_document_and_marks_the_words(client):
    client.add("a", CONTRACT, revision=2, title="冷却塔", reference="PO-7", collection="采购")
    client.add("b", CLAUSE)
    [hit] = client.find("哪个仲裁委员会？").hits
    text = analysis_of(CONTRACT).document.text
    assert hit.evidence.quote == text[hit.evidence.start : hit.evidence.end]
    assert (hit.file_name, hit.job_id, hit.revision, hit.type) == ("a.txt", "a", 2, "contract")
    assert (hit.title, hit.reference, hit.collection) == ("冷却塔", "PO-7", "采购")
    assert matched(hit) == ["仲裁委员会仲裁"]


@pytest.mark.parametrize(
    ("query", "written"),
    [
        ("terminating", "Termination"),
        ("160000", "160,000.00"),
        ("ＡＢＣ", "abc"),
        ("違約", "违约"),
        ("泵", "泵"),
        ("总则", "总 则"),
        ("通道", "通 道"),
        ("吗啡呢？", "吗啡"),
        ("ALL", "ALL"),
        ("cafe", "Café"),
        ("buyer", "Buyer’s"),
    ],
)
def test_word_is_found_however_it_is_spelt(client, query, written):
    client.add("a", f"见附件：{written}，完。")
    client.add("b", "别无其他。Nothing else.")
    assert [matched(hit) for hit in client.find(query).hits] == [[written]]


def test_query_as_it_was_typed_comes_before_its_scattered_words(client):
    client.add("scattered", "HT 017 of 2026, HT 017 of 2026.")
    client.add("whole", f"{CLAUSE} See HT-2026-017.")
    assert client.jobs("ht-2026-017") == ["whole", "scattered"]


def test_synonyms_find_what_the_words_do_not(client):
    client.add("long", "患者既往有心肌梗死。")
    client.add("part", "患者既往有脑梗死。")
    assert client.jobs("心梗") == []
    found = client.find("心梗", expansions=[Synonyms(terms=["心梗", "心肌梗死", "MI", "***"])])
    assert [(hit.job_id, matched(hit)) for hit in found.hits] == [("long", ["心肌梗死"])]


def test_embeddings_find_a_passage_that_shares_no_word(client):
    client.add("plain", "Pumps are grey.")
    client.add("near", "乙方供应冷却塔。", vectors_of([1, 0, 0]))
    client.add("far", "甲方支付货款。", vectors_of([0, 1, 0]))
    found = client.find("chiller", query_vector=vectors_of([9, 1, 0]))
    assert found.by_meaning and found.hits[0].job_id == "near"
    assert "plain" in client.jobs("pumps", query_vector=vectors_of([9, 1, 0]))[:2]


def test_stray_word_does_not_outrank_meaning_and_all_the_words_do(client):
    client.add("stray", "The yard is cold.", vectors_of([1, 2, 0]))
    client.add("meant", "乙方供应冷却塔。", vectors_of([1, 1, 0]))
    client.add("other", "甲方支付货款。", vectors_of([0, 0, 1]))
    vector = vectors_of([1, 0, 0])
    assert client.jobs("who supplies cold water plant", query_vector=vector)[0] == "meant"
    assert client.jobs("cold yard", query_vector=vector)[0] == "stray"


def test_document_is_found_by_its_file_name_and_reference(client):
    client.add("northwind", CLAUSE, reference="PO-4471")
    client.add("other", ZH_CLAUSE)
    assert client.jobs("Northwind") == client.jobs("po-4471") == ["northwind"]


def test_vectors_of_another_model_are_never_compared(client):
    client.add("old", "乙方供应冷却塔。", vectors_of([1, 0, 0], model="old"))
    found = client.find("chiller", query_vector=vectors_of([1, 0], model="new"))
    assert not found.by_meaning and not found.hits
    client.add("new", "甲方支付货款。", vectors_of([1, 0], model="new"))
    assert client.jobs("chiller", query_vector=vectors_of([1, 0], model="new")) == ["new"]


def test_vectors_of_other_texts_are_refused(client):
    failure = failure_of(lambda: client.add("a", "One chunk.", vectors_of([1, 0], [0, 1])))
    assert failure.reason == Reason.INVALID_REQUEST


@pytest.mark.parametrize(
    ("text", "old", "new"), [(CLAUSE, "warehouse", "depot"), (ZH_CLAUSE, "仓库", "库房")]
)
def test_near_duplicates_fold_into_one_hit(client, text, old, new):
    client.add("a", text)
    client.add("b", text.replace(old, new))
    [hit] = client.find("goods 货物").hits
    assert {hit.job_id, *(each.job_id for each in hit.duplicates)} == {"a", "b"}


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (CLAUSE, "5%", "6%"),
        (CLAUSE, "thirty", "sixty"),
        (CLAUSE, "days", "months"),
        (CLAUSE, "may not", "may"),
        (CLAUSE, "is liable", "isn't liable"),
        (CLAUSE, "signed", "unsigned"),
        (ZH_CLAUSE, "三十日", "二十日"),
        (ZH_CLAUSE, "5%", "5‰"),
        (ZH_CLAUSE, "不得转售", "可以转售"),
        (ZH_CLAUSE, "由乙方", "由甲方"),
    ],
    ids=lambda value: value[:12],
)
def test_another_number_or_negation_is_never_folded(client, text, old, new):
    client.add("a", text)
    client.add("b", text.replace(old, new))
    assert sorted(client.jobs("goods 货物")) == ["a", "b"]


def test_boilerplate_ranks_below_a_passage_of_one_document(client):
    common = "Notices. Each notice is in writing. A notice takes effect on receipt of the notice."
    client.add("own", "The tenant gives notice before keeping a dog in the flat.", collection="all")
    client.add("copy0", common, collection="all")
    assert client.jobs("notice") == ["copy0", "own"]
    for number in range(1, 8):
        client.add(f"copy{number}", common, collection="all")
    assert client.jobs("notice", collection="all") == ["own", "copy0"]


def test_copies_that_fill_the_pool_hide_no_other_passage(client, monkeypatch):
    monkeypatch.setattr(candidates, "POOL", 6)
    for number in range(8):
        client.add(f"copy{number}", "Notice, notice and notice.")
    client.add("own", f"{CLAUSE} Notice is given.")
    assert "own" in client.jobs("notice")


def test_pages_reach_every_passage_with_the_words_once(client, monkeypatch):
    monkeypatch.setattr(candidates, "POOL", 5)
    for number in range(17):
        client.add(f"job{number}", f"Pump {number} is grey.")
    pages = list(client.pages("pump", page_size=3))
    assert sorted(hit.job_id for page in pages for hit in page.hits) == sorted(
        f"job{number}" for number in range(17)
    )


def test_page_token_is_good_only_for_its_own_search(client):
    client.add("a", "Pump 1 is grey.")
    client.add("b", "Pump 2 is grey.")
    token = client.find("pump", page_size=1).next_page_token
    for query, sent in (("grey", token), ("pump", "nonsense"), ("pump", "泵")):
        failure = failure_of(lambda query=query, sent=sent: client.find(query, page_token=sent))
        assert failure.reason == Reason.INVALID_REQUEST


@pytest.mark.parametrize("query", ["", "  \n", '"*" (~^:) \\', "泵" * 501], ids=range(4))
def test_query_with_no_words_or_too_many_is_a_clear_error(client, query):
    failure = failure_of(lambda: client.find(query, filter=Filter(amount=Bounds())))
    assert failure.reason == Reason.INVALID_REQUEST
    assert "words to search for" in failure.message or "500 characters" in failure.message


def test_operators_are_plain_text(client):
    client.add("a", "The pump is grey.")
    for query in (
        "NOT pump",
        '-pump AND ("',
        "title:pump^9 OR pump~2*",
        "pump'; DROP TABLE x; --",
        "pump\x00\\ %_ {}[]",
    ):
        assert client.jobs(query) == ["a"]
    assert client.jobs("AND OR NOT") == []


def test_tenants_and_collections_are_apart(client):
    other = replace(client, tenant=f"../{client.tenant}' OR 1=1")
    client.add("ours", "The pump is grey.", collection="it's")
    client.add("also", "A pump was sold.", collection="a\\")
    other.add("theirs", "The pump is grey.", collection="it's")
    assert client.jobs("pump", collection="it's") == ["ours"]
    assert client.jobs("pump", collection="a\\") == ["also"]
    assert client.jobs("pump", collection="x' OR '1'='1") == []
    [hit] = other.find("pump").hits
    assert hit.job_id == "theirs" and not hit.duplicates
    other.remove("ours")
    assert sorted(client.jobs("pump")) == ["also", "ours"]


def test_hit_names_the_personal_values_that_it_holds(client):
    client.add(
        "a",
        "房屋租赁合同\n出租方：张三\n身份证号：11010519491231002X\n承租方：李四\n租金另议。",
    )
    assert "11010519491231002X" in client.find("租金").hits[0].sensitive
