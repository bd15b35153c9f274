import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.errors import PinciteError
from pincite.v1.document_pb2 import BlockKind
from pincite_parser.flow_formats.text import read_text
from tests.support.office import grids, read, texts

LINES = ["货物买卖合同", "收货人：林㛃", "第一条 价款为1,200.00元。"]
CLAUSE = (
    "The Supplier shall deliver the Goods to the warehouse of the Buyer within thirty days of each "
    "order, and shall bear the cost of carriage, insurance and unloading until the Buyer signs."
)


@pytest.fixture
def text_file(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "a").write_bytes(text.encode(encoding))
        return read(tmp_path / "a")

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n"])
def test_text_reads_alike_however_it_was_saved(text_file, encoding, line_end):
    assert texts(text_file(line_end.join(LINES), encoding)) == LINES


def test_lines_wrapped_at_a_margin_are_joined(text_file):
    paragraphs = ["SUPPLY AGREEMENT", f"1. {CLAUSE}", f"2. {CLAUSE}"]
    wrapped = "\n".join(textwrap.fill(paragraph, 72) for paragraph in paragraphs)
    assert texts(text_file(wrapped)) == paragraphs


def test_wrapped_chinese_is_joined_without_spaces(text_file):
    paragraph = "乙方应当按照约定的时间和地点交付货物并承担运输途中的全部风险" * 4 + "。"
    assert texts(text_file(textwrap.fill(paragraph, 35))) == [paragraph]


def test_markdown_keeps_structure_numbers_blanks_and_placeholders(text_file):
    content = text_file(
        "# 合同\n**甲方：**<Buyer Name>\n日期：____年____月，电话138****0000，尺寸3*4*5\n\n"
        "3. 交货\n5. 付款\n\n|品名|单价|\n|---|---|\n|横梁|120|\n\n$$a_1 * b_1 * c$$\n"
    )
    assert texts(content) == [
        *["合同", "甲方：<Buyer Name>", "日期：____年____月，电话138****0000，尺寸3*4*5"],
        *["3. 交货", "5. 付款", "a_1 * b_1 * c"],
    ]
    assert (content.flow[0].kind, content.flow[1].bold_length) == (BlockKind.BLOCK_KIND_HEADING, 3)
    assert grids(content)[0][-1] == (1, 1, 1, 1, "120")


@settings(derandomize=True, max_examples=100, database=None)
@given(st.lists(st.text("甲方a1.。（） ", min_size=20, max_size=45), max_size=12))
def test_joining_lines_changes_only_white_space(lines):
    shown = "".join(texts(read_text("\n".join(lines))))
    assert "".join(shown.split()) == "".join("".join(lines).split())


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("Contact: 张三", "gb18030"),
        ("the “Goods” of the Seller（卖方）", "gb18030"),
        ("Price ￥500", "gb18030"),
        ("the “Goods” of Müller GmbH", "cp1252"),
        ("Buyer’s fee", "cp1252"),
    ],
)
def test_english_with_a_few_other_characters_keeps_them(text_file, line, encoding):
    assert texts(text_file(f"{CLAUSE}\n\n" * 30 + line, encoding))[-1] == line


def test_markdown_with_old_line_ends_is_still_markdown(text_file):
    content = text_file("序言\r\r## 价款\r\r| 品名 | 数量 |\r| --- | --- |\r| 货架 | 2 |")
    assert (texts(content), len(grids(content)[0])) == (["序言", "价款"], 4)


def test_terminal_colours_leave_nothing_behind(text_file):
    assert texts(text_file(f"\x1b[1;32m{CLAUSE}\x1b[0m\n\n{CLAUSE}")) == [CLAUSE] * 2


def test_ligatures_copied_from_a_pdf_become_their_letters(text_file):
    assert texts(text_file("It takes e\ufb00ect on \ufb01ling.")) == ["It takes effect on filing."]


def test_deep_markdown_list_is_read_to_its_end_or_refused(tmp_path):
    def nested(depth):
        items = "".join(f"{'  ' * level}- 第{level}层\n" for level in range(depth))
        (tmp_path / "a").write_bytes(f"# 合同\n\n{items}".encode())
        return tmp_path / "a"

    assert texts(read(nested(40)))[-1] == "• 第39层"
    with pytest.raises(PinciteError, match="nested"):
        read(nested(140))


def test_struck_markdown_leaves_the_body_and_a_range_stays(tmp_path):
    (tmp_path / "a").write_bytes("收货后~~30~~60日内付款，3~~5日或7~~9日发货。".encode())
    assert texts(read(tmp_path / "a")) == ["收货后60日内付款，3~~5日或7~~9日发货。"]


def test_line_numbers_leave_wrapped_text_and_a_numbered_list_keeps_its_own(tmp_path):
    sentence = ("The Buyer shall pay the price of the goods within thirty days and " * 12).strip()
    lines = textwrap.wrap(sentence, 70)
    (tmp_path / "a").write_text("".join(f"{n:2}  {line}\n" for n, line in enumerate(lines, 1)))
    assert texts(read(tmp_path / "a")) == [sentence]
    items = [f"{number} Bolt M{number}" for number in range(1, 13)]
    (tmp_path / "a").write_text("\n".join(items))
    assert texts(read(tmp_path / "a")) == items
