import random
from pathlib import Path

import pytest

from pincite.v1.document_pb2 import BLOCK_KIND_TABLE, Document
from pincite_knowledge.chunks import SHORTEST, chunks_of
from pincite_knowledge.units import FULL_BYTES, LONGEST_UNIT
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from tests.support.inference import analysis_of

DATA = Path(__file__).parents[1] / "data"
ZH = "乙方应按约定的时间交付货物；交付前应通知甲方（须为书面。电话无效），并附检验报告。"
EN = "Acme Inc. shall deliver No. 5 pumps within 2.5 days; the U.S. buyer shall then inspect them. "


def chunks(text):
    return chunks_of(analysis_of(text).document)


def quotes(text):
    return [chunk.evidence.quote for chunk in chunks(text)]


def test_each_clause_is_a_chunk_under_its_headings():
    first = f"第一章 总则\n第一条 交付\n{ZH * 3}\n第二条 验收\n{ZH * 3}"
    found = chunks(f"{first}\n第二章 附则\n第三条 生效\n{ZH * 3}")
    assert [list(chunk.heading_path) for chunk in found] == [
        ["第一章 总则", "第一条 交付"],
        ["第一章 总则", "第二条 验收"],
        ["第二章 附则", "第三条 生效"],
    ]
    assert [chunk.text[:3] for chunk in found] == ["第一章", "第二条", "第二章"]


@pytest.mark.parametrize("sentence", [ZH, EN])
def test_long_paragraph_is_cut_only_between_sentences(sentence):
    parts = quotes(sentence * 60)
    assert len(parts) > 3
    for part in parts:
        assert not part.replace(sentence.strip(), "").strip()
        assert len(part.encode()) <= FULL_BYTES + SHORTEST * 3


def test_sentence_broken_over_lines_stays_whole():
    line = "The supplier shall deliver the goods to the yard, and\nthe buyer shall unload them.\n"
    parts = quotes(line * 40)
    assert len(parts) > 1
    assert all(part.endswith("unload them.") for part in parts)
    assert " ".join(parts).split() == (line * 40).split()


def test_long_list_item_stays_whole():
    item = "(b) " + (EN * 20).strip()
    assert any(item in part for part in quotes(f"The duties are:\n(a) {EN * 3}\n{item}"))


def test_list_of_short_items_stays_with_its_heading():
    items = "\n".join(f"{n}. 近三个月内有第{n}种重大疾病或者手术史" for n in range(1, 11))
    text = f"一、适应证\n{ZH * 3}\n二、禁忌证\n{items}\n三、用法\n{ZH * 3}"
    assert f"二、禁忌证\n{items}" in quotes(text)


def test_short_piece_joins_its_own_clause_and_not_the_next():
    text = (
        f"第一条 交付\n1.1 {ZH * 3}\n1.2 运费由乙方承担。\n第二条 验收\n2.1 {ZH * 3}\n2.2 {ZH * 3}"
    )
    assert quotes(text)[0].endswith("运费由乙方承担。")
    assert quotes(text)[1].startswith("第二条 验收\n2.1")


def test_short_clauses_that_join_are_all_named():
    [chunk] = chunks(f"第一条 交付\n{ZH}\n第二条 验收\n{ZH}")
    assert chunk.heading_path == ["第一条 交付 / 第二条 验收"]


def test_short_document_is_one_chunk_and_an_empty_one_has_none():
    assert quotes("收据\n今收到现金五元。") == ["收据\n今收到现金五元。"]
    assert chunks_of(Document()) == []


def test_long_table_repeats_its_header_and_keeps_rows_whole():
    header = "序号\t名称\t单价"
    rows = [f"{n}\t第{n}型离心泵。附底座。\t{n}00.00" for n in range(1, 121)]
    found = chunks("\n".join([header, *rows]))
    assert len(found) > 3 and not found[0].HasField("table_header")
    assert all(chunk.table_header.quote == header for chunk in found[1:])
    assert [chunk.text.splitlines()[0] for chunk in found] == [header] * len(found)
    assert [row for chunk in found for row in chunk.text.splitlines()[1:]] == rows


def test_chunks_of_a_table_have_only_their_own_pages_and_boxes():
    document = analyze(read(DATA / "hard-cases" / "table_over_three_pages.pdf")).document
    found = chunks_of(document)
    assert found[0].pages[0] == 1 and found[-1].pages[-1] == 3 and 1 not in found[-1].pages
    for chunk in found:
        assert {box.page for box in chunk.evidence.boxes} == set(chunk.pages)
    assert {box.page for box in found[-2].table_header.boxes} == {1}


def test_text_with_no_punctuation_is_still_cut():
    assert max(map(len, quotes("字" * 5 * LONGEST_UNIT))) <= LONGEST_UNIT


@pytest.mark.parametrize("seed", range(25))
def test_chunks_cover_any_document_once_and_none_is_short(seed):
    draw = random.Random(seed)
    lines = [
        draw.choice(
            [
                f"第{n}条 标题",
                f"{n}.1 {ZH * draw.randrange(12)}",
                f"（{draw.randint(1, 3)}）短项；",
                "包括下列情形：",
                "# 标题",
                EN * draw.randrange(30),
                "\n".join(f"{row}\t\t{ZH}" for row in range(draw.randrange(15))),
            ]
        )
        for n in range(1, 30)
    ]
    document = analysis_of("\n".join(lines)).document
    found = chunks_of(document)
    assert "".join("".join(c.evidence.quote for c in found).split()) == "".join(
        document.text.split()
    )
    row_ends = {
        max(cell.end for cell in table.cells if cell.row == row)
        for table in document.tables
        for row in {cell.row for cell in table.cells}
    }
    tables = [block for block in document.blocks if block.kind == BLOCK_KIND_TABLE]
    for chunk in found:
        evidence = chunk.evidence
        assert evidence.quote == document.text[evidence.start : evidence.end]
        assert len(evidence.quote) >= SHORTEST
        if any(table.start < evidence.end < table.end for table in tables):
            assert evidence.end in row_ends
