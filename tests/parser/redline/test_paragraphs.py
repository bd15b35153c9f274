"""Whole paragraphs that come and go, and the numbers around them."""

import pytest

from tests.support.office import para, read, run, table, texts, write_docx
from tests.support.redlines import W, comments, marked_up, part, shown

LEVEL = (
    '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'
)
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    + LEVEL.format(0, "chineseCounting", "第%1条")
    + LEVEL.format(1, "decimal", "（%2）")
    + '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
)


def item(text, level=0):
    numbered = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return para(text, f'<w:pStyle w:val="Level{level}"/>{numbered}')


CLAUSES = [
    item("价款"),
    item("甲方应付款。", 1),
    item("违约责任"),
    item("乙方应赔偿。", 1),
    item("争议解决"),
    item("提交法院。", 1),
]
END = para("甲方（盖章）：")


@pytest.fixture
def docx(tmp_path):
    return lambda *body: write_docx(tmp_path / "a.docx", "".join(body), numbering=NUMBERING)


@pytest.fixture
def accepted(tmp_path):
    def lines(data):
        (path := tmp_path / "accepted.docx").write_bytes(data)
        return texts(read(path))

    return lines


def styles(data):
    inserted = (p for p in part(data).iter(f"{W}p") if p.find(f"{W}ins") is not None)
    return [p.find(f"{W}pPr/{W}pStyle").get(f"{W}val") for p in inserted]


@pytest.mark.parametrize(
    "edit",
    [
        "法院。[|\n第四条 保密\n（1） 双方应保密。]",
        "[|第四条 保密\n（1） 双方应保密。\n]甲方（盖章）",
    ],
)
def test_new_clause_takes_the_style_and_numbering_of_its_siblings(docx, accepted, edit):
    data = marked_up(docx(*CLAUSES, END), edit)
    assert shown(data)[6:8] == ["[+保密+][+¶+]", "[+双方应保密。+][+¶+]"]
    assert styles(data) == ["Level0", "Level1"]
    assert accepted(data)[6:8] == ["第四条 保密", "（1） 双方应保密。"]


def test_reference_follows_the_clause_that_a_new_one_moves_down(docx, accepted):
    path = docx(*CLAUSES, item("本合同第三条和第一条始终有效。", 1), END)
    data = marked_up(path, "付款。[|\n第二条 保密]")
    assert "本合同第[-三-][+四+]条和第一条始终有效。" in shown(data)
    assert "第四条 争议解决" in accepted(data)


def test_clause_that_would_leave_a_reference_wrong_is_a_comment(docx):
    path = docx(*CLAUSES, item("本合同第3条始终有效。", 1), END)
    data = marked_up(path, "付款。[|\n第二条 保密]")
    assert part(data).find(f".//{W}ins") is None
    assert comments(data) == [("。", "建议增加：“第二条 保密”")]


def test_number_that_may_be_a_mention_keeps_its_clause_from_shifting(tmp_path):
    numbering = NUMBERING.replace("chineseCounting", "decimal").replace("（%2）", "%1.%2")
    body = [
        item("价款"),
        item("甲方应付款。", 1),
        item("乙方应开票。", 1),
        item("另见1.2的约定。"),
        END,
    ]
    path = write_docx(tmp_path / "a.docx", "".join(body), numbering=numbering)
    assert len(comments(marked_up(path, "付款。[|\n1.2 甲方应验收。]"))) == 1
    assert comments(marked_up(path, "开票。[|\n1.3 甲方应验收。]")) == []


def test_clause_that_is_referred_to_is_not_struck(docx):
    path = docx(item("甲方应付款。"), item("乙方应送货。"), item("本合同第二条始终有效。"), END)
    data = marked_up(path, "[第二条 乙方应送货。\n|]")
    assert part(data).find(f".//{W}del") is None


def test_struck_clause_takes_its_mark_and_number_along(docx, accepted):
    data = marked_up(docx(*CLAUSES, END), "[第二条 违约责任\n（1） 乙方应赔偿。\n|]")
    assert shown(data)[2:4] == ["[-违约责任-][-¶-]", "[-乙方应赔偿。-][-¶-]"]
    assert accepted(data)[2] == "第二条 争议解决"


def test_number_that_the_list_would_not_give_is_typed(docx, accepted):
    data = marked_up(docx(*CLAUSES, END), "法院。[|\n第九条 保密]")
    assert accepted(data)[6] == "第九条 保密"


def test_automatic_number_cannot_be_edited_alone(docx):
    data = marked_up(docx(*CLAUSES, END), "第[二|五]条")
    assert comments(data) == [("违约责任", "建议将“二”改为“五”。")]


def test_typed_number_and_heading_look_like_those_of_the_sibling(docx):
    clause = run("4.1 Fees. ", "<w:b/>") + run("The customer shall pay each invoice on time.")
    data = marked_up(docx(para(clause), para("Signed")), "time.[|\n4.2 Taxes. Fees include tax.]")
    runs = part(data).findall(f".//{W}ins/{W}r")
    bold = "".join(r.findtext(f"{W}t") for r in runs if r.find(f"{W}rPr/{W}b") is not None)
    assert bold == "4.2 Taxes. "


def test_one_typed_number_is_not_given_twice(docx):
    path = docx(para("4.1 Pay on time."), para("Signed"))
    data = marked_up(path, "time.[|\n4.2 Keep secrets.]", "time.[|\n4.2 Insure the goods.]")
    assert shown(data) == ["4.1 Pay on time.", "[+4.2 Keep secrets.+][+¶+]", "Signed"]
    assert len(comments(data)) == 1


def test_last_paragraph_hands_its_mark_on_so_that_rejecting_leaves_no_empty_clause(docx):
    data = marked_up(docx(*CLAUSES), "法院。[|\n第四条 保密]")
    assert shown(data)[-2:] == ["提交法院。[+¶+]", "[+保密+]"]
    assert part(data).find(f".//{W}pPrChange/{W}pPr/{W}pStyle").get(f"{W}val") == "Level1"


def test_clause_after_a_table_is_not_put_in_its_last_cell(docx):
    path = docx(para("Prices."), table(["Item", "Price"], ["Pump", "900"]), para("Signed"))
    data = marked_up(path, "900[|\nPrices include tax.]")
    assert part(data).find(f".//{W}tbl//{W}ins") is None
    assert shown(data)[-2] == "[+Prices include tax.+][+¶+]"


def test_new_row_is_a_comment(docx):
    path = docx(table(["Item", "Price"], ["Pump", "900"]), para("Signed"))
    assert part(marked_up(path, "900[|\nHose\t40]")).find(f".//{W}ins") is None


def test_line_among_broken_lines_is_broken_too(docx):
    path = docx(para(run("1. Pay.") + "<w:r><w:br/></w:r>" + run("Signed")))
    assert shown(marked_up(path, "Pay.[|\n2. Insure.]")) == ["1. Pay.[+\n2. Insure.+]\nSigned"]


def test_new_paragraph_counts_on_from_a_number_that_a_hidden_paragraph_skipped(docx, accepted):
    numbered = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
    skip = f"<w:p><w:pPr>{numbered}<w:rPr><w:vanish/></w:rPr></w:pPr></w:p>"
    data = marked_up(docx(item("价款"), skip, item("违约责任"), END), "违约责任[|\n第四条 保密]")
    assert accepted(data)[1:3] == ["第三条 违约责任", "第四条 保密"]


def test_paragraph_between_another_and_its_text_box_is_a_comment(docx):
    box = f"<w:r><w:pict><w:txbxContent>{para('Draft')}</w:txbxContent></w:pict></w:r>"
    data = marked_up(docx(para(run("Pay on time.") + box), END), "time.[|\nKeep secrets.]")
    assert not [*part(data).iter(f"{W}ins")]
    assert "Keep secrets." in str(comments(data))
