import re

import pytest

from pincite.reports.bibtex import to_bibtex
from pincite.v1.analysis_pb2 import Analysis


def records(text):
    """Each entry's type, with its fields."""
    bibtex = to_bibtex(Analysis(document={"text": text}))
    entries = re.findall(r"@(\w+)\{ref\d+,\n(.*?)\n\}\n", bibtex, re.DOTALL)
    return [{"@": kind, **dict(re.findall(r"  (\w+) = \{(.*)\},", body))} for kind, body in entries]


def record(reference):
    (only,) = records(f"参考文献\n[1] {reference}\n")
    return only


def test_a_gb_article_in_full_width_is_taken_apart():
    reference = (
        "王立新，陈可，等．0.3 mg的比较［J］．临海医学，2021，12（3）：101-105．DOI：10.1234/a_b."
    )
    assert record(reference) == {
        "@": "article",
        "author": "{王立新} and {陈可} and others",
        "title": "{0.3 mg的比较}",
        "journal": "临海医学",
        "year": "2021",
        "volume": "12",
        "number": "3",
        "pages": "101--105",
        "doi": "10.1234/a_b",
    }


def test_a_vancouver_article_is_taken_apart():
    reference = "Okafor N, De Vries BE. Does it work? A trial. N Test J. 2018 Mar 3;378(9):e19-e28."
    assert record(reference) == {
        "@": "article",
        "author": "Okafor, N. and De Vries, B. E.",
        "title": "{Does it work? A trial}",
        "journal": "N Test J",
        "year": "2018",
        "volume": "378",
        "number": "9",
        "pages": "e19--e28",
    }


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        (
            "周明. 手册[M]. 3版. 临海: 海风社, 2018.",
            {"@": "book", "edition": "3", "publisher": "海风社"},
        ),
        ("李青. 某研究[D]. 临海: 临海大学, 2020.", {"@": "phdthesis", "school": "临海大学"}),
        (
            "吴华. 方法[C]//张三. 论文集. 临海: 海风社, 2016.",
            {"@": "inproceedings", "booktitle": "{论文集}"},
        ),
        (
            "某委. 通知[EB/OL]. [2021-01-02]. https://example.org/a_b.",
            {"url": "https://example.org/a_b", "year": None},
        ),
        (
            "Tan L, editor. Care. 2nd ed. Leeds: Vale; 2015.",
            {"title": "{Care}", "author": "Tan, L."},
        ),
        (
            "Heart and Lung Society. Oxygen. Lung 2020;4:1-9.",
            {"author": "{Heart and Lung Society}"},
        ),
        (
            "Baker, T. R., & Ng, S. (2011). Waiting. Queues, 7(2), 11-19.",
            {"author": "Baker, T. R. and Ng, S."},
        ),
        ("内部资料", {"@": "misc", "note": "内部资料", "title": None}),
    ],
)
def test_other_kinds_of_reference(reference, expected):
    found = record(reference)
    assert {name: found.get(name) for name in expected} == expected


def test_a_documents_words_stay_words_in_latex():
    found = record(r"Ng S. 5% & #1 \input{x} } a_b ~^ $[J]. J, 2020, 1: 2. https://example.org/}\x")
    assert found["title"] == (
        r"{5\% \& \#1 \textbackslash{}input\textbraceleft{}x\textbraceright{} \textbraceright{} "
        r"a\_b \textasciitilde{}\textasciicircum{} \$}"
    )
    assert found["url"] == "https://example.org/%7D%5Cx"


def test_entries_are_rejoined_cut_apart_and_end_with_the_list():
    text = (
        "目录\n参考文献\n正文[1]。\n五、参考文献\n[1] 甲某. 一种\n方法[J]. 学报, 2019, 1: 1-\n"
        "9. [2] 乙某. 综述[J].\n"
        "学报, 2020, 2: 5.\n本文由某医院供稿\n"
    )
    assert [(each["title"], each["pages"]) for each in records(text)] == [
        ("{一种方法}", "1--9"),
        ("{综述}", "5"),
    ]


def test_a_standards_normative_references_are_entries():
    text = "2 规范性引用文件\n下列文件必不可少。\nWS/T 100—2019 手卫生\n3 术语\nGB 1 不在其中\n"
    assert records(text) == [
        {"@": "misc", "title": "{手卫生}", "number": "WS/T 100—2019", "year": "2019"}
    ]


def test_a_document_without_references_gives_nothing():
    assert to_bibtex(Analysis(document={"text": "正文。\n参考文献（略）\n"})) == ""
