from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.text.counters import spell
from tests.support.office import para, read, texts, write_docx

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
FIRST_LEVEL = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'


def level(depth, number_format, pattern, extra=""):
    return (
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{number_format}"/>'
        f'<w:lvlText w:val="{pattern}"/>{extra}</w:lvl>'
    )


def lists(*levels, overrides=""):
    """Lists 1 and 2 share one definition, and `overrides` are those of list 2."""
    link = '<w:abstractNumId w:val="0"/>'
    return (
        f'<w:abstractNum w:abstractNumId="0">{"".join(levels)}</w:abstractNum>'
        f'<w:num w:numId="1">{link}</w:num><w:num w:numId="2">{link}{overrides}</w:num>'
    )


def item(depth=0, number=1, extra=""):
    return para(
        "x", f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{number}"/></w:numPr>{extra}'
    )


def labels(folder, *items, **parts):
    content = read(write_docx(folder / "a.docx", "".join(items), **parts))
    return [text.removesuffix("x").strip() for text in texts(content)]


def test_empty_paragraph_that_ends_a_section_takes_no_number(tmp_path):
    ending = item(extra="<w:sectPr/>").replace(">x<", "><")
    assert labels(tmp_path, ending, item(), numbering=lists(level(0, "decimal", "%1."))) == ["1."]


def test_empty_hidden_paragraph_uses_up_a_number(tmp_path):
    skip = f"<w:p><w:pPr>{FIRST_LEVEL}<w:rPr><w:vanish/></w:rPr></w:pPr></w:p>"
    numbering = lists(level(0, "decimal", "%1"), level(1, "decimal", "%1.%2"))
    assert labels(tmp_path, item(1), skip, item(1), numbering=numbering) == ["1.1", "2.1"]


def test_start_values_legal_levels_and_restarts_show_as_in_word():
    lines = texts(read(HARD_CASES / "automatic_numbering.docx"))
    numbers = " ".join(line.split()[0] for line in lines[5:-2])
    assert (
        numbers
        == "第三条 3.1 第四条 4.1 （一） （二） 第五条 5.1 5.2 第六条 6.1 （一） （二） 第七条 7.1"
    )


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (10, "chineseCounting", "十"),
        (21, "japaneseCounting", "二十一"),
        (105, "chineseCountingThousand", "一百零五"),
        (110, "chineseCountingThousand", "一百一十"),
        (12, "chineseLegalSimplified", "壹拾贰"),
        (3, "ideographTraditional", "丙"),
        (12, "decimalEnclosedCircleChinese", "⑫"),
        (21, "decimalEnclosedCircle", "21"),
        (14, "upperRoman", "XIV"),
        (28, "lowerLetter", "bb"),
        (7, "decimalZero", "07"),
        (12, "ordinal", "12th"),
        (30, "ordinalText", "Thirtieth"),
        (21, "cardinalText", "Twenty-One"),
        (10**12, "upperLetter", "1000000000000"),
    ],
)
def test_number_formats(number, number_format, shown):
    assert spell(number, number_format) == shown


def test_lists_of_one_definition_count_on_unless_one_restarts(tmp_path):
    items, plain = (item(), item(), item(number=2), item(number=2)), level(0, "decimal", "%1.")
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    assert labels(tmp_path, *items, numbering=lists(plain)) == ["1.", "2.", "3.", "4."]
    restarting = lists(plain, overrides=restart)
    assert labels(tmp_path, *items, numbering=restarting) == ["1.", "2.", "1.", "2."]


def test_articles_run_on_across_chapters_when_told_not_to_restart(tmp_path):
    articles = level(1, "chineseCounting", "第%2条", '<w:lvlRestart w:val="0"/>')
    numbering = lists(level(0, "chineseCounting", "第%1章"), articles)
    found = labels(tmp_path, item(0), item(1), item(0), item(1), numbering=numbering)
    assert found == ["第一章", "第一条", "第二章", "第二条"]


def test_style_numbers_its_paragraphs_unless_one_opts_out(tmp_path):
    linked = level(1, "lowerLetter", "(%2)", '<w:pStyle w:val="sub"/>')
    styles = (
        '<w:style w:styleId="sub"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    )
    style = '<w:pStyle w:val="sub"/>'
    items = (para("x", style), item(number=0, extra=style), para("x", style))
    numbering = lists(level(0, "decimal", "%1."), linked)
    assert labels(tmp_path, *items, numbering=numbering, styles=styles) == ["(a)", "", "(b)"]


def test_deleted_paragraph_gives_up_its_number(tmp_path):
    gone = item(extra="<w:rPr><w:del/></w:rPr>").replace("<w:r>", "<w:del><w:r>")
    gone = gone.replace("</w:r>", "</w:r></w:del>")
    numbering = lists(level(0, "decimal", "%1."))
    assert labels(tmp_path, item(), gone, item(), numbering=numbering) == ["1.", "2."]


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=20))
def test_outline_numbers_always_rise_and_match_their_depth(tmp_path_factory, depths):
    numbering = lists(*(level(n, "decimal", "%1.%2.%3"[: 3 * n + 2]) for n in range(3)))
    found = labels(tmp_path_factory.getbasetemp(), *map(item, depths), numbering=numbering)
    paths = [tuple(map(int, label.split("."))) for label in found]
    assert [len(path) - 1 for path in paths] == depths
    assert paths == sorted(set(paths))
