import json

import pytest
from google.protobuf.json_format import ParseDict

from pincite.errors import PinciteError
from pincite.v1.analysis_pb2 import Analysis
from pincite_cli.evaluate import labelled, score_folder


@pytest.fixture
def score(tmp_path):
    def score(truth, text="正文", document=None, **analysis):
        (tmp_path / "a.pdf").touch()
        (tmp_path / "a.truth.json").write_text(json.dumps(truth), "utf-8-sig")
        result = ParseDict({"document": {"text": text, **(document or {})}, **analysis}, Analysis())
        return score_folder(tmp_path, {tmp_path / "a.pdf": result})

    return score


def quoted(text, words):
    start = text.index(words)
    return [{"quote": words, "start": start, "end": start + len(words)}]


def grid(*rows):
    cells = ((r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row))
    return [{"cells": [{"row": r, "col": c, "text": text} for r, c, text in cells]}]


def test_fields_compare_loosely_but_amounts_keep_their_point(score):
    truth = {"parties": ["ACME (UK) Ltd.", "Birch"], "total_amount": "10.00", "term": None}
    answers = [("parties", "Acme（UK）Ltd"), ("total_amount", "1000"), ("term", "3 years")]
    figures, misses = score({"fields": truth}, fields=[{"name": n, "value": v} for n, v in answers])
    assert (figures["fields_precision"], figures["fields_recall"]) == (0.333, 0.333)
    assert (figures["cited"], figures["flawless"]) == (0, 0)
    assert "a.pdf: fields: total_amount is '10.00', got ['1000']" in misses


def test_a_name_must_stand_in_its_quote_and_a_quote_at_its_offsets(score):
    text = "甲方：某公司"
    fields = [
        {"name": "party_a", "value": "某公司", "evidence": quoted(text, "某公司")},
        {"name": "party_b", "value": "某厂", "evidence": quoted(text, "某公司")},
        {"name": "term", "value": "1 year", "evidence": [{"quote": "某公司", "end": 3}]},
        {"name": "contract_number", "value": "A1", "evidence": [{"quote": "A1"}]},
    ]
    figures, _ = score({}, text, {"noise": [{"text": "编号 A1"}]}, fields=fields)
    assert figures["cited"] == 0.5


def test_headings_are_the_outermost_clauses_in_order(score):
    inner = [{"number": "一、", "title": "甲"}, {"number": "三、", "title": "丙"}]
    clauses = [
        {"role": "CLAUSE_ROLE_PART", "number": "第一部分", "children": inner},
        {"role": "CLAUSE_ROLE_CLAUSE", "number": "二、", "title": "乙"},
        {"role": "CLAUSE_ROLE_ANNEX", "number": "附件一"},
    ]
    truth = {"headings": ["一、", "二、乙", "三、丙"], "numbers": ["三", "四"]}
    figures, _ = score(truth, document={"clauses": clauses})
    assert (figures["headings_f1"], figures["numbers"]) == (0.667, 0.5)


def test_quoting_everything_does_not_find_a_provision(score):
    passage = "甲方应于十日内支付全部货款"
    text = "无关的话。" * 300 + passage
    truth = {"clauses": {"payment": [passage], "liability": []}}
    padded = score(truth, text, provisions=[{"kind": "payment", "evidence": quoted(text, text)}])
    exact = score(truth, text, provisions=[{"kind": "payment", "evidence": quoted(text, passage)}])
    assert (padded[0]["provisions_f1"], exact[0]["provisions_f1"], exact[0]["kept"]) == (0, 1, 1)


def test_text_noise_and_numbers(score):
    truth = {"text": "价款 120 元 30 日", "text_has": ["元", "价款"], "noise": ["机密", "价款"]}
    figures, _ = score(truth, "价款120元80日")
    names = ("characters", "numerals_recall", "text_has", "noise")
    assert [figures[name] for name in names] == [0.889, 0.5, 0.5, 0.5]


def test_a_table_scores_by_its_neighbouring_cells(score):
    figures, _ = score({"tables": grid("ab", "cd")}, document={"tables": grid("ab", "cx")})
    assert figures["tables"] == 0.5


def test_only_labelled_findings_count(score):
    findings = [{"rule": rule} for rule in ("wanted", "barred", "unlabelled")]
    figures, _ = score({"raised": ["wanted"], "not_raised": ["barred"]}, findings=findings)
    assert (figures["findings_precision"], figures["findings_recall"]) == (0.5, 1)


def test_a_box_must_be_small_and_on_the_page(score):
    def covers(**box):
        field = {"name": "title", "evidence": [{"boxes": [{"x1": 0.6, **box}]}]}
        return score({"points": {"title": [2, 0.5, 0.01]}}, fields=[field])[0]["boxes"]

    assert [covers(page=2, y1=0.02), covers(page=1, y1=0.02), covers(page=2, y1=1)] == [1, 0, 0]


def test_a_refusal_is_scored_by_its_reason_and_a_missing_result_is_a_miss(score, tmp_path):
    figures, _ = score({"error": "DOCUMENT_EMPTY"}, "", error={"reason": "DOCUMENT_EMPTY"})
    assert figures == {"flawless": 1, "outcome": 1}
    assert score_folder(tmp_path, {})[0]["outcome"] == 0


def test_a_misspelt_label_is_refused_before_any_review(tmp_path):
    (tmp_path / "a.pdf").touch()
    (tmp_path / "a.truth.json").write_text('{"feilds": {}}')
    with pytest.raises(PinciteError, match=r"a\.truth\.json is not a truth file: feilds"):
        labelled(tmp_path)


def test_deal_terms_count_silence_and_need_their_passage(score):
    text = "质保期为十二个月，自验收之日起算。甲方付款。"
    labels = {
        "warranty_period": {"value": "1 year", "passages": ["质保期为十二个月"]},
        "payer": {"value": "a", "passages": ["甲方付款"]},
        "set_off": None,
        "indemnity": None,
    }
    terms = [
        {"name": name, "value": value, "evidence": quoted(text, "质保期为十二个月")}
        for name, value in [("warranty_period", "12 months"), ("payer", "a"), ("set_off", "b")]
    ]
    figures, misses = score({"deal_terms": labels}, text, deal_terms=terms)
    assert [figures[f"terms_{n}"] for n in ("f1", "accuracy", "quoted")] == [0.8, 0.75, 0.5]
    assert misses == ["a.pdf: terms: set_off is None, got 'b'"]


def test_an_issue_is_raised_only_by_an_early_finding_against_its_side(score):
    issues = [{"side": "a", "topic": topic} for topic in ("first", "theirs", "eleventh")]
    rules = [("first", "a"), ("theirs", "b"), *[("filler", "both")] * 9, ("eleventh", "a")]
    findings = [{"rule": rule, "against": side, "absence": True} for rule, side in rules]
    figures, _ = score({"issues": issues}, findings=findings)
    assert (figures["issues_raised"], figures["findings_a_document"]) == (0.333, 12)
    assert "cited" not in figures


def test_high_precision_leaves_out_milder_findings(score):
    findings = [
        {"rule": "x", "severity": "SEVERITY_HIGH"},
        {"rule": "y", "severity": "SEVERITY_LOW"},
    ]
    figures, _ = score({"raised": ["x"], "not_raised": ["y"]}, findings=findings)
    assert (figures["high_precision"], figures["findings_precision"]) == (1, 0.5)


def test_a_currency_labelled_as_none_must_not_be_given(score):
    total = {"name": "total_amount", "value": "5.00", "attributes": {"currency": "USD"}}
    assert score({"currency": None}, fields=[total])[0]["currency"] == 0
    assert "currency" not in score({}, fields=[total])[0]
