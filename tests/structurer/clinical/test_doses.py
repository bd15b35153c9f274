import pytest

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import BLOCK_KIND_PARAGRAPH, FORMAT_PDF
from pincite_structurer.analysis import analyze
from tests.support.bodies import content_of, line_at, page_of
from tests.support.clinical import graph_of, joined, labels, medical, nodes, packs_with


def doses(text, **options):
    pairs = joined(graph_of(text, **options), "HAS_DOSE")
    return [f"{drug.label} {dose.label}" for drug, dose in pairs]


def qualifiers(text, *names):
    found = nodes(graph_of(text), "DOSE")
    return [tuple(dose.attributes.get(name, "") for name in names) for dose in found]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("阿替普酶0. 9 mg/kg静滴。", "阿替普酶 0.9 mg/kg"),
        ("青霉素200～400万单位。", "青霉素 2,000,000–4,000,000 U"),
        ("肝素5000～1万U。", "肝素 5,000–10,000 U"),
        ("头孢唑林５００毫克。", "头孢唑林 500 mg"),
        ("头孢唑林500 mg～1 g。", "头孢唑林 500–1,000 mg"),
        ("多巴胺2～20 μg·kg-1·min-1泵入。", "多巴胺 2–20 μg/kg/min"),
        ("泼尼松1 mg/（kg·d）口服。", "泼尼松 1 mg/kg/day"),
        ("每公斤体重给予地西泮0.3 mg。", "地西泮 0.3 mg/kg"),
        ("甲氨蝶呤每周10 mg。", "甲氨蝶呤 10 mg/week"),
        ("硫酸镁24小时总量不超过25 g。", "硫酸镁 25 g/day"),
        ("维生素B12 500μg肌注。", "维生素B12 500 μg"),
        ("口服100毫克阿司匹林。", "阿司匹林 100 mg"),
        ("Give 300 mg of clopidogrel.", "clopidogrel 300 mg"),
        ("Penicillin G 4 million units IV.", "Penicillin G 4,000,000 U"),
        ("Heparin 5,000 units SC.", "Heparin 5,000 U"),
        ("Gentamicin 5 mg per kg once daily.", "Gentamicin 5 mg/kg"),
        ("Paracetamol, maximum 4 g in 24 hours.", "Paracetamol 4 g/day"),
        ("布洛芬每次5 mg/kg～10 mg/kg。", "布洛芬 5–10 mg/kg"),
        ("Prednisolone 1 mg/kg/day to 2 mg/kg/day.", "Prednisolone 1–2 mg/kg/day"),
        ("Atropine 20 micrograms for each kilogram.", "Atropine 20 μg/kg"),
        ("Oxytocin 10 units each hour.", "Oxytocin 10 U/h"),
        ("Noradrenaline 0.1 mcg/kg each minute.", "Noradrenaline 0.1 μg/kg/min"),
        ("Magnesium sulfate 1 g an hour.", "Magnesium sulfate 1 g/h"),
        ("对乙酰氨基酚24 h内不超过2 g。", "对乙酰氨基酚 2 g/day"),
        ("Propofol 2 mg kg−1 IV.", "Propofol 2 mg/kg"),
        ("每kg体重给予地西泮0.3 mg。", "地西泮 0.3 mg/kg"),
        ("Give alteplase 100 mg rather than tenecteplase 50 mg.", "alteplase 100 mg"),
        ("Switch from dabigatran 150 mg to edoxaban 60 mg.", "edoxaban 60 mg"),
        ("将氯吡格雷75 mg改为替格瑞洛90 mg。", "替格瑞洛 90 mg"),
    ],
)
def test_an_amount_is_read_as_it_is_meant(text, expected):
    assert doses(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "严禁将肾上腺素1 mg直接静脉推注。",
        "不推荐使用地塞米松10 mg。",
        "阿司匹林剂量超过325 mg时出血增多。",
        "研究显示，接受肾上腺素1 mg的患者预后较差。",
        "正在服用美托洛尔50 mg的患者应监测心率。",
        "硝酸甘油每片0.5 mg。",
        "万古霉素谷浓度10～20 mg/L。",
        "首选甲硝唑，过敏者改用某某净 500 mg。",
        "去甲肾上腺素无效时，可加用一种升压药0.03 U/min。",
        "可用左氧氟沙星、莫西沙星等，剂量为0.4 g。",
        "阿托伐他汀和瑞舒伐他汀的剂量分别为40 mg和20 mg。",
        "用于解救甲氨蝶呤，每次15 mg。",
        "胰岛素按每4 g葡萄糖1 U的比例加入。",
        "吗啡10 mg相当于芬太尼0.1 mg。",
        "将10倍稀释的破伤风抗毒素0.2 ml作皮下注射。",
        "美罗培南1,0 g。",
        "干扰素3×106 IU皮下注射。",
        "维生素B1100mg。",
        "利多卡因 18G 穿刺针。",
        "Ceftriaxone .5 g IM.",
        "Amoxicillin/clavulanate 875/125 mg twice daily.",
        "After aspirin, give 300 mg of the study tablet.",
        "If allergic to penicillin, 500 mg orally of a macrolide.",
        "Naloxone reverses morphine at a dose of 0.4 mg.",
        "Vancomycin 1 g should be avoided in renal failure.",
        "Do not give diazepam 20 mg.",
        "Protamine 1 mg per 100 units of heparin.",
        "Protamine 1 mg per 100 units of heparin, maximum 50 mg.",
        "Paracetamol 12 g is potentially fatal.",
        "Cisplatin 75 mg for each square metre.",
        "Add heparin 1000 units to each litre of saline.",
        "每升透析液加入万古霉素25 mg。",
        "Lidocaine with adrenaline 7 mg/kg.",
        "Simvastatin 80 mg increases the risk of myopathy.",
        "Citalopram 60 mg is associated with QT prolongation.",
        "Morphine 10 mg = oxycodone 5 mg.",
        "Don't give diazepam 20 mg.",
        "Ketorolac 60 mg has been withdrawn.",
        "Dopamine 2 mcg/kg/min is ineffective.",
        "Paracetamol 150 mg for every 10 kg.",
        "每10 kg体重给予地西泮3 mg。",
        "按每公斤体重计算，地西泮0.3 mg。",
        "布洛芬5 mg/kg～400 mg/d。",
        "不再使用甲泼尼龙500 mg。",
        "用物准备：无菌手套、2%利多卡因5 ml。",
        "参考文献\n[1] 王某. 阿司匹林100 mg的疗效[J].",
        "药物\t剂量\n阿司匹林+氯吡格雷\t100 mg+75 mg",
    ],
)
def test_what_is_no_dose_or_might_be_anothers_is_left_out(text):
    assert doses(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("地高辛0.125 mg。钠盐摄入每日不超过5 g。", ["地高辛 0.125 mg"]),
        ("二甲双胍500 mg，每周增加500 mg，最大2 g。", ["二甲双胍 500 mg", "二甲双胍 2 g"]),
        ("尿激酶100万IU，溶于生理盐水100 ml。", ["尿激酶 1,000,000 IU"]),
        ("肝素70 U/kg，与替罗非班合用时减为50 U/kg。", ["肝素 70 U/kg"]),
        ("阿司匹林\n成人：100 mg。\n某某宁\n成人：20 mg。", ["阿司匹林 100 mg"]),
        ("Aspirin 75 mg with ticagrelor 90 mg.", ["Aspirin 75 mg", "ticagrelor 90 mg"]),
        ("Morphine 5 mg IV. Naloxone must be at hand. Repeat 2 mg.", ["Morphine 5 mg"]),
    ],
)
def test_a_drug_keeps_later_amounts_only_while_the_text_stays_with_it(text, expected):
    assert doses(text) == expected


def test_a_longer_name_is_not_the_entry_inside_it():
    analysis = medical("用药指南\n阿扑吗啡2 mg皮下注射，盐酸吗啡5 mg静注。")
    drugs = nodes(analysis.clinical, "DRUG")
    assert [(drug.label, drug.attributes.get("entry")) for drug in drugs] == [
        ("阿扑吗啡", None),
        ("盐酸吗啡", "starter:吗啡"),
    ]
    morphine = next(link for link in analysis.terminology.links if link.text == "吗啡")
    assert len(morphine.evidence) == 1


def test_an_abbreviation_that_the_document_defines_is_its_drug():
    assert doses("紫杉醇（PTX）175 mg/m2。PTX 80 mg/m2。") == [
        "紫杉醇 175 mg/m2",
        "紫杉醇 80 mg/m2",
    ]


def test_the_operators_drugs_and_unit_spellings_are_dosed():
    packs = packs_with(terms_csv="名称,别名,类别\n某某净,,药品\nmg,公丝,单位\n")
    assert doses("某某净 20公丝。", packs=packs) == ["某某净 20 mg"]


def test_a_cap_in_brackets_does_not_take_the_route():
    text = "rt-PA0. 9 mg/kg（最大剂量90 mg）静脉滴注。"
    assert qualifiers(text, "role", "route") == [("", "静脉滴注"), ("maximum", "")]


def test_each_regimen_has_its_own_frequency():
    text = "氯吡格雷负荷剂量300 mg，随后每日1次75 mg。"
    assert qualifiers(text, "role", "frequency") == [("loading", ""), ("", "每日1次")]


def test_a_frequency_is_quoted_whole():
    assert qualifiers("Methotrexate 15 mg once weekly.", "frequency") == [("once weekly",)]


def test_a_second_cap_is_a_cap_too():
    text = "吗啡成人极量每次20 mg，每日60 mg。"
    assert qualifiers(text, "role", "condition") == [("maximum", "成人")] * 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("肾上腺素肌注，成人0.5 mg，儿童0.01 mg/kg。", ["成人", "儿童"]),
        ("1. 成人\n头孢呋辛1.5 g静滴。\n2. 儿童\n头孢呋辛30 mg/kg静滴。", ["成人", "儿童"]),
        ("药物\t成人（mg）\t儿童（mg/kg）\n阿托品\t2\t0.05", ["成人", "儿童"]),
        ("（二）住院患者：头孢曲松2 g。", ["住院患者"]),
        ("哺乳期患者改用头孢曲松1 g。", ["哺乳期患者"]),
        ("青霉素过敏者改用多西环素100 mg。", ["青霉素过敏者"]),
        ("非新生儿可用甲硝唑500 mg。", [""]),
        ("Adrenaline 500 mcg in adults and 150 mcg in children.", ["adults", "children"]),
    ],
)
def test_a_dose_says_whom_it_is_for(text, expected):
    assert [condition for (condition,) in qualifiers(text, "condition")] == expected


def test_a_volume_keeps_its_concentration():
    assert qualifiers("20%甘露醇250 ml静滴。", "concentration") == [("20%",)]


def test_a_column_of_strengths_gives_no_dose_even_in_plain_text():
    content = content_of("用药指南")
    for row in ("药物\t剂量\t规格", "苯妥英\t20 mg/kg\t250 mg"):
        content.flow.add(kind=BLOCK_KIND_PARAGRAPH, text=row)
    analysis = analyze(content, options=ReviewOptions(type_hint="medical"))
    assert not analysis.document.tables
    assert labels(analysis.clinical, "DOSE") == ["20 mg/kg"]


def test_an_amount_that_ocr_doubts_is_left_out():
    text = "患者用药指南：阿司匹林100 mg口服，氯吡格雷75 mg口服。"
    page = page_of([line_at(text, 70, 100, confidence=0.9, doubtful=[text.index("75")])])
    content = Content(format=FORMAT_PDF, pages=[page])
    graph = analyze(content, options=ReviewOptions(type_hint="medical")).clinical
    assert labels(graph, "DOSE") == ["100 mg"]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("Dose (/kg/day)", ["Morphine 2 mg/kg/day"]),
        ("剂量（mg/kg）", ["Morphine 2 mg/kg"]),
        ("Rate (per hour)", ["Morphine 2 mg/h"]),
        ("Dose/day", ["Morphine 2 mg/day"]),
        ("Dose (CrCl 30 ml/min)", ["Morphine 2 mg"]),
        ("Do not use", []),
    ],
)
def test_the_head_of_a_column_qualifies_an_amount_that_has_its_unit(header, expected):
    assert doses(f"Drug\t{header}\nMorphine\t2 mg") == expected
