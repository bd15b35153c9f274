"""One contract gives one tree, however it is saved."""

import docx
import pymupdf

from pincite_parser.reading import read
from pincite_structurer.document.layout import lay_out
from tests.support.subjects import subject_of

PARAGRAPHS = [
    "设备维护合同",
    "甲方：某制造有限公司",
    "第一条 服务范围",
    "1.1 乙方每月对甲方的全部空压设备进行一次例行保养，并在每次保养后三个工作日内提交书面报告，"
    "报告应列明发现的问题。",
    "1.2 下列情形另行收费：",
    "（一）更换主机；",
    "（二）迁移设备。",
    "第二条 费用：每年六万元，甲方应于每季度首月十日前支付当季费用，乙方应在收款前开具符合"
    "第一条约定内容的发票。",
    "第三条 本合同自双方盖章之日起生效。",
    "甲方（盖章）：",
    "附件一 设备清单",
    "一、螺杆机两台。",
]
LINE_LENGTH = 40


def tree_of(path):
    outline = subject_of(lay_out(read(path))).outline
    return [(len(outline.path_at(c.start)), c.role.name, c.number, c.title) for c in outline.walk()]


def test_pdf_word_and_text_agree(tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(PARAGRAPHS), "gb18030")
    word = docx.Document()
    for paragraph in PARAGRAPHS:
        word.add_paragraph(paragraph)
    word.save(tmp_path / "a.docx")
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        lines = [
            p[at : at + LINE_LENGTH] for p in PARAGRAPHS for at in range(0, len(p), LINE_LENGTH)
        ]
        for row, line in enumerate(lines):
            page.insert_text((72, 100 + 20 * row), line, fontname="china-s", fontsize=11)
        pdf.save(tmp_path / "a.pdf")

    assert (
        tree_of(tmp_path / "a.docx") == tree_of(tmp_path / "a.txt") == tree_of(tmp_path / "a.pdf")
    )
    assert tree_of(tmp_path / "a.pdf") == [
        (1, "PREFACE", "", ""),
        (1, "CLAUSE", "第一条", "服务范围"),
        (2, "CLAUSE", "1.1", ""),
        (2, "CLAUSE", "1.2", ""),
        (3, "CLAUSE", "（一）", ""),
        (3, "CLAUSE", "（二）", ""),
        (1, "CLAUSE", "第二条", "费用"),
        (1, "CLAUSE", "第三条", ""),
        (1, "SIGNATURES", "", ""),
        (1, "ANNEX", "附件一", "设备清单"),
        (2, "CLAUSE", "一、", ""),
    ]
