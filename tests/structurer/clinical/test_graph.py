import pytest
import yaml

from benchmarks.clinical import DOCUMENTS, outcomes
from pincite.v1 import clinical_pb2 as pb
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.content_pb2 import Content, OcrNeed
from pincite.v1.document_pb2 import FORMAT_PDF
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import PackError
from tests.support.bodies import content_of, line_at, page_of
from tests.support.clinical import graph_of, joined, labels, medical, nodes, packs_with

LABELLED = sorted(DOCUMENTS.glob("*.yaml"))
KNOWINGLY_MISSED = {
    "肝素 50-70 U/kg",
    "特利加压素 1 mg/12h",
    "三腔二囊管",
    "阿托伐他汀 40 mg",
    "瑞舒伐他汀 20 mg",
    "肾上腺素 0.05-0.1 μg/kg/min",
}


def strengths(text):
    found = nodes(graph_of(text), "CONTRAINDICATION")
    return [(node.label, node.attributes.get("strength", "")) for node in found]


def presence(graph, name):
    return next(part.presence for part in graph.checklist if part.name == name)


@pytest.mark.parametrize("path", LABELLED, ids=lambda path: path.stem)
def test_a_labelled_document_gives_its_graph_with_everything_quoted(path):
    faults = [each for each in outcomes(path) if each.verdict != "right"]
    assert [each for each in faults if each.words not in KNOWINGLY_MISSED] == []
    analysis = analyze(content_of(yaml.safe_load(path.read_text())["text"]))
    graph, text = analysis.clinical, analysis.document.text
    for each in (*graph.nodes, *graph.edges):
        assert each.evidence
        assert all(e.quote and e.quote == text[e.start : e.end] for e in each.evidence)
    ids = [node.id for node in graph.nodes]
    assert {edge.target for edge in graph.edges} == set(ids[1:])
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize(
    "text",
    [
        "妊娠不是本操作的禁忌证。",
        "青霉素过敏不再被视为头孢菌素的禁忌证。",
        "患者无禁忌证时应尽早溶栓。",
        "禁忌证\n无。\n并发症\n出血。",
        "禁止使用小于10 ml的注射器冲管。",
        "Give aspirin unless contraindicated.",
        "If aspirin is contraindicated, give clopidogrel.",
        "Contraindications\nThere are no absolute contraindications.",
    ],
)
def test_a_denial_is_no_contraindication(text):
    assert strengths(text) == []


@pytest.mark.parametrize(
    ("text", "strength"),
    [
        ("年龄不是溶栓的绝对禁忌证，而是相对禁忌证", "relative"),
        ("本药无绝对禁忌证，但孕妇慎用", "caution"),
        ("活动性出血是绝对禁忌证", "absolute"),
        ("孕妇禁用", ""),
    ],
)
def test_strength_is_what_the_document_affirms(text, strength):
    assert strengths(f"{text}。") == [(text, strength)]


@pytest.mark.parametrize(
    "text",
    [
        "尚无证据表明高龄是激素的禁忌证。",
        "不能认为妊娠是溶栓的禁忌证。",
        "Heparin isn't contraindicated in pregnancy.",
        "Heparin isn’t contraindicated in pregnancy.",
        "Neither age nor frailty is a contraindication.",
        "There is no evidence that breastfeeding is a contraindication.",
        "None of these is a contraindication.",
    ],
)
def test_a_denial_may_stand_far_from_what_it_denies(text):
    assert strengths(text) == []


@pytest.mark.parametrize(
    "denied",
    [
        "The following are not contraindications:\n- Menstruation\n- Old age",
        "- These are not contraindications:\n(a) Menstruation\n(b) Old age",
        "False contraindications\n- Menstruation\n- Old age",
        "Conditions that are not contraindications to treatment\n- Menstruation\n- Old age",
        "以下情况不属于禁忌：\n- 月经期\n- 高龄",
        "非禁忌证\n- 月经期\n- 高龄",
    ],
)
def test_a_list_of_what_is_no_contraindication_is_not_part_of_the_one_above(denied):
    listed = ["Active bleeding", "Platelets below 50 x 10^9/L"]
    graph = graph_of("Contraindications\n- {}\n- {}\n{}".format(*listed, denied))
    assert labels(graph, "CONTRAINDICATION") == listed


@pytest.mark.parametrize(
    "denied",
    [
        "It is not indicated for:\n- Phlebitis",
        "以下情况不适用：\n- 浅静脉炎",
        "- 不适用于：\n（1）浅静脉炎",
    ],
)
def test_what_a_treatment_is_not_for_is_no_indication(denied):
    assert labels(graph_of(f"Indications\n- Embolism\n{denied}"), "INDICATION") == ["Embolism"]


def test_a_name_that_starts_with_wu_denies_nothing():
    assert strengths("妊娠是无痛胃镜的禁忌证。") == [("妊娠是无痛胃镜的禁忌证", "")]


@pytest.mark.parametrize(
    "text", ["急救时无需签署知情同意书。", "There is no need to obtain written consent."]
)
def test_a_waiver_is_no_duty_to_get_consent(text):
    assert labels(graph_of(text), "CONSENT_ITEM") == []


def test_a_head_in_brackets_is_named_without_them():
    assert labels(graph_of("【适应症】气胸；血胸。"), "SECTION") == ["适应症"]


def test_a_list_of_contraindications_inside_the_indications_is_not_theirs():
    graph = graph_of("适应证\n1. 高热。\n2. 以下情况禁用：\n（1）肝衰竭；\n（2）过敏。")
    assert labels(graph, "INDICATION") == ["高热"]
    assert labels(graph, "CONTRAINDICATION") == ["肝衰竭", "过敏"]


def test_a_group_inside_a_list_gives_its_items_their_strength_once():
    text = "禁忌证\n1. 过敏。\n2. 患者有下列情况时慎用：\n（1）哮喘；\n（2）高龄。"
    assert strengths(text) == [("过敏", ""), ("哮喘", "caution"), ("高龄", "caution")]


@pytest.mark.parametrize(
    "text",
    [
        "绝对禁忌证：出血；感染。相对禁忌证：妊娠；高龄。",
        "禁忌证：绝对禁忌证：①出血；②感染。相对禁忌证：①妊娠；②高龄。",
    ],
)
def test_two_lists_in_one_paragraph_keep_their_own_strengths(text):
    assert [strength for _, strength in strengths(text)] == ["absolute"] * 2 + ["relative"] * 2


def test_an_item_that_has_run_into_the_one_before_is_cut_off():
    graph = graph_of("禁忌证\n1. 出血倾向或其他情况2.48 h内用过肝素\n3. 颅内肿瘤")
    assert labels(graph, "CONTRAINDICATION") == ["出血倾向或其他情况", "48 h内用过肝素", "颅内肿瘤"]


def test_lists_under_captions_keep_their_drugs_and_take_over_from_one_another():
    graph = graph_of("""
        表1 阿替普酶的适应证与禁忌证
        禁忌证
        1. 颅内出血
        相对禁忌证
        1. 妊娠
        表2 尿激酶的适应证与禁忌证
        禁忌证
        同表1
    """)
    assert [drug.label for _, drug in joined(graph, "CONCERNS")] == [
        "阿替普酶",
        "阿替普酶",
        "尿激酶",
    ]
    ((taking, taken),) = joined(graph, "INCLUDES")
    assert taking.attributes["scope"].startswith("表2")
    assert (taken.attributes["scope"][:2], taken.label) == ("表1", "禁忌证")
    assert labels(graph, "CONTRAINDICATION") == ["颅内出血", "妊娠"]


@pytest.mark.parametrize(
    "text",
    [
        "操作流程：核对→消毒→穿刺。",
        "操作步骤如下：①核对；②消毒；③穿刺。",
        "输液\n第一步：核对\n第二步：消毒\n第三步：穿刺",
        "3. 操作步骤\n1. 核对。\n2. 消毒。\n3. 穿刺。\n4. 注意事项\n动作轻柔。",
    ],
)
def test_steps_follow_one_another(text):
    pairs = [(a.label, b.label) for a, b in joined(graph_of(text), "NEXT")]
    assert pairs == [("核对", "消毒"), ("消毒", "穿刺")]


def test_a_title_heads_the_steps_where_nothing_else_does():
    graph = graph_of("1. 核对患者。\n2. 连接输液泵。", title="输血流程")
    assert labels(graph, "STEP") == ["核对患者", "连接输液泵"]
    assert [(a.label, b.label) for a, b in joined(graph, "MENTIONS")] == [("连接输液泵", "输液泵")]


def test_a_cited_or_replaced_standard_is_not_the_documents_own():
    graph = graph_of("代替 WS/T 100—2010\n本文件按照GB/T 1.1—2020起草，参考了2015年3月的会议意见。")
    assert labels(graph, "STANDARD_NUMBER") == labels(graph, "DATE") == []
    assert presence(graph, "standard_number") == pb.PRESENCE_MISSING


def test_a_running_header_gives_the_number_and_version():
    def page(number, text):
        header = line_at("文件编号：HL-07 版本号：2.0", 70, 20)
        return page_of([header, line_at(text, 70, 200)], number)

    pages = [page(1, "吸痰操作规程"), page(2, "操作前应评估患者。"), page(3, "操作后记录。")]
    content = Content(format=FORMAT_PDF, pages=pages)
    graph = analyze(content, options=ReviewOptions(type_hint="medical")).clinical
    assert labels(graph, "STANDARD_NUMBER") + labels(graph, "VERSION") == ["HL-07", "2.0"]
    assert nodes(graph, "VERSION")[0].evidence[0].boxes


def test_a_part_is_missing_only_if_every_page_was_read():
    first = page_of([line_at("吸痰操作规程", 70, 100), line_at("适应证：痰液潴留。", 70, 140)])
    unread = page_of([], 2, ocr_need=OcrNeed())

    def graph(*pages):
        content = Content(format=FORMAT_PDF, pages=pages)
        return analyze(content, options=ReviewOptions(type_hint="medical")).clinical

    assert presence(graph(first), "contraindications") == pb.PRESENCE_MISSING
    assert presence(graph(first, unread), "contraindications") == pb.PRESENCE_CANNOT_TELL
    assert presence(graph(first, unread), "indications") == pb.PRESENCE_PRESENT


def test_a_part_that_is_spoken_of_but_not_made_out_is_not_called_missing():
    assert presence(graph_of("处理步骤见下图。"), "steps") == pb.PRESENCE_CANNOT_TELL
    assert presence(graph_of("禁忌证：无。"), "contraindications") == pb.PRESENCE_PRESENT


def test_a_patients_record_gets_terms_and_no_graph():
    analysis = medical("出院记录\n出院带药：阿司匹林100 mg，每日1次。")
    assert analysis.terminology.links
    assert not analysis.HasField("clinical")


def test_the_operator_adds_a_part_to_a_checklist():
    own = """
        parts: {training: {label: 培训要求, cues: [培训]}}
        genres: {guideline: {requires: [..., training]}}
    """
    packs = packs_with(own_yaml=own)
    assert presence(graph_of("上岗前须经培训。", packs=packs), "training") == pb.PRESENCE_PRESENT
    assert presence(graph_of("注意休息。", packs=packs), "training") == pb.PRESENCE_MISSING
    with pytest.raises(PackError, match="no pack defines trainng"):
        packs_with(own_yaml="genres: {guideline: {requires: [trainng]}}")
