"""What enters a redline, what stays as it was, and the check before it is handed over."""

import shutil
import zipfile
from io import BytesIO
from pathlib import Path

import docx
import pytest
from msoffcrypto.format.ooxml import OOXMLFile

from benchmarks.random_edits import random_findings
from pincite.errors import Reason
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Edit, Finding
from pincite_parser.redline import redline, revisions
from tests.support.failures import refusal
from tests.support.office import para, read, run, texts, write_docx, write_zip
from tests.support.redlines import AUTHOR, W, analysed, comments, marked_up, part, shown

ROOT = Path(__file__).parents[3]
WORD = ROOT / "examples" / "services_agreement_en.docx"
HARD_CASES = sorted(ROOT.glob("tests/data/hard-cases/*.docx"))
TITLE = {"evidence": [{"quote": "Pay", "start": 0, "end": 3}]}


@pytest.fixture
def short(tmp_path):
    return write_docx(tmp_path / "a.docx", para("Pay within 30 days."))


def members(data):
    package = zipfile.ZipFile(BytesIO(data))
    return {name: package.read(name) for name in package.namelist()}


def test_nothing_internal_enters(short):
    secrets = dict.fromkeys(("rule", "title", "message", "basis", "cure"), "SECRET")
    decision = {"reviewer": "SECRET", "original": "SECRET", "comments": [{"text": "SECRET"}]}
    findings = [
        Finding(**secrets, **TITLE, decision=decision, comment=comment)
        for comment in ("", "Please allow more time.")
    ]
    data = marked_up(short, *findings)
    assert comments(data) == [
        ("Pay", "We would like to discuss this wording."),
        ("Pay", "Please allow more time."),
    ]
    assert not any(b"SECRET" in each for each in members(data).values())


def test_with_a_side_only_its_own_points_go_in(short):
    findings = [Finding(**TITLE, against=side, comment=f"on {side}") for side in ("a", "b", "both")]
    rejected = Finding(**TITLE, against="b", comment="no", decision={"ruling": "RULING_REJECTED"})
    said = [text for _, text in comments(marked_up(short, *findings, rejected, side="b"))]
    assert said == ["on b", "on both"]
    assert len(comments(marked_up(short, *findings, rejected))) == 3


def test_finding_about_the_reading_stays_out_and_one_about_silence_goes_first(short):
    data = marked_up(
        short, Finding(rule="page_unread"), Finding(absence=True, comment="Add a cap.")
    )
    assert comments(data) == [("Pay within 30 days.", "Add a cap.")]


def test_edit_outside_the_text_is_a_comment(short):
    data = marked_up(short, Finding(edits=[Edit(start=400, end=400, text="Insure.")]))
    assert comments(data)[0][1] == "We propose to add: “Insure.”"


def test_other_parts_stay_byte_for_byte():
    before, data = members(WORD.read_bytes()), marked_up(WORD, Finding(**TITLE))
    after = members(data)
    assert {name for name in after if after[name] != before.get(name)} == {
        "[Content_Types].xml",
        "word/_rels/document.xml.rels",
        "word/document.xml",
        "word/comments.xml",
    }
    assert [comment.author for comment in docx.Document(BytesIO(data)).comments] == [AUTHOR]
    assert members(marked_up(WORD)) == before


def test_their_comments_keep_their_ids_and_places(tmp_path):
    edge = '<w:commentRange{} w:id="1"/>'.format
    body = para(run("Pay within ") + edge("Start") + run("30 days") + edge("End"))
    theirs = f'<w:comment w:id="1" w:author="Them">{para("Firm.")}</w:comment>'
    path = write_docx(tmp_path / "a.docx", body, comments=theirs)
    data = marked_up(path, Finding(edits=[Edit(start=11, end=13, text="60")], comment="Usual."))
    assert comments(data) == [("3060 days", "Firm."), ("3060", "Usual.")]


def test_strict_file_stays_strict(short):
    usual = b"http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
    write_zip(short, {n: d.replace(usual, strict) for n, d in members(short.read_bytes()).items()})
    made = members(marked_up(short, "[30|60]", Finding(**TITLE)))
    assert all(strict in made[f"word/{name}.xml"] for name in ("document", "comments"))
    assert not any(usual in each for each in made.values())


def test_text_read_in_a_picture_gets_a_comment_and_the_rest_its_edits(short):
    analysis, seen = analysed(short), "Interest is 36%.\n"
    analysis.document.text = seen + analysis.document.text
    del analysis.document.blocks[:]
    analysis.document.blocks.add(start=0, end=16)
    analysis.document.blocks.add(start=17, end=36)
    analysis.findings.add(edits=[Edit(start=12, end=14, text="12")])
    analysis.findings.add(edits=[Edit(start=28, end=30, text="60")])
    data = redline(short, "", analysis, AUTHOR, Limits())
    assert shown(data) == ["Pay within [-30-][+60+] days."]
    assert comments(data)[0][1] == "We propose “12” in place of “36”."


def test_edit_in_an_inserted_file_is_a_comment(tmp_path):
    path = write_docx(tmp_path / "a.docx", '<w:altChunk r:id="aFChunk"/>', aFChunk="")
    page = b"<html><body><p>Pay within 30 days.</p></body></html>"
    write_zip(path, members(path.read_bytes()) | {"word/aFChunk.xml": page})
    assert comments(marked_up(path, "[30|60]")) == [("", "We propose “60” in place of “30”.")]


def test_comment_on_a_diagram_stands_on_the_words_before_it(tmp_path):
    drawing = '<w:r><w:drawing><relIds r:dm="diagramData"/></w:drawing></w:r>'
    point = '<pt modelId="1"><t><p><r><t>Deposit 40%</t></r></p></t></pt>'
    body = para("Sale") + para("Pay as shown:") + para(drawing)
    path = write_docx(tmp_path / "a.docx", body, diagramData=point)
    assert comments(marked_up(path, "[40|20]")) == [
        ("Pay as shown:", "We propose “20” in place of “40”.")
    ]


def test_wrong_words_fail_the_check(short, monkeypatch):
    fill = revisions.fill
    monkeypatch.setattr(revisions, "fill", lambda holder, text, look: fill(holder, "66", look))
    error = refusal(marked_up, short, "[30|60]")
    assert error.reason == Reason.REDLINE_FAILED
    assert "accepting" in error.message


def test_change_made_without_tracking_fails_the_check(short, monkeypatch):
    def strike_for_good(self, run):
        run.find(f"{W}t").text = ""
        return run

    monkeypatch.setattr(revisions.Tracker, "_strike", strike_for_good)
    assert "rejecting" in refusal(marked_up, short, "[30|60]").message


def test_locked_file_needs_its_password_and_stays_locked(tmp_path):
    with (path := tmp_path / "locked.docx").open("wb") as locked:
        OOXMLFile(BytesIO(WORD.read_bytes())).encrypt("梅", locked)
    error = refusal(redline, path, "", analysed(WORD), AUTHOR, Limits())
    assert error.reason == Reason.PASSWORD_REQUIRED
    path.write_bytes(marked_up(path, Finding(edits=[Edit(text="DRAFT ")]), password="梅"))
    assert refusal(read, path).reason == Reason.PASSWORD_REQUIRED
    assert texts(read(path, "梅"))[0].startswith("DRAFT ")


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_rtf_comes_back_as_docx(tmp_path):
    (path := tmp_path / "a.rtf").write_text(r"{\rtf1\ansi Pay within 30 days.\par}")
    assert shown(marked_up(path, "[30|60]")) == ["Pay within [-30-][+60+] days."]


def test_template_is_refused_since_word_would_not_open_it_as_docx(tmp_path):
    parts = members(WORD.read_bytes())
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        b"document.main", b"template.main"
    )
    error = refusal(marked_up, write_zip(tmp_path / "a.dotx", parts))
    assert error.reason == Reason.FORMAT_UNSUPPORTED


def test_plain_text_is_refused_with_a_cure(tmp_path):
    (path := tmp_path / "a.txt").write_text("Pay within 30 days.")
    error = refusal(marked_up, path, "[30|60]")
    assert error.reason == Reason.FORMAT_UNSUPPORTED
    assert "as DOCX" in error.message


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("path", [WORD, *filter(zipfile.is_zipfile, HARD_CASES)])
def test_random_edits_pass_the_check_and_keep_ids_unique(path, seed):
    data = marked_up(path, *random_findings(analysed(path).document, 12, seed))
    ours = [each for each in part(data).iter() if each.get(f"{W}author") == AUTHOR]
    ids = [each.get(f"{W}id") for each in (*ours, *part(data, "comments"))]
    assert ours
    assert len(set(ids)) == len(ids)
