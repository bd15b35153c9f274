"""Changes within a paragraph, in files built from their XML."""

import pytest

from pincite.v1.analysis_pb2 import Edit, Finding
from tests.support.office import field, para, run, table, write_docx
from tests.support.redlines import AUTHOR, W, comments, marked_up, part, shown

THEIRS = 'w:id="1" w:author="Them"'
BOLD = "<w:b/>"
CONTROL = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
CODE = "<w:r><w:instrText> {} </w:instrText></w:r>".format


@pytest.fixture
def docx(tmp_path):
    return lambda *body, **parts: write_docx(tmp_path / "a.docx", "".join(body), **parts)


@pytest.mark.parametrize(
    ("text", "edit", "result"),
    [
        ("Pay within 30 days.", "[Pay within 30 days.|Pay within 60 days.]", "[-30-][+60+] days"),
        ("Pay 1,300.00 now.", "1,[3|5]00", "Pay [-1,300.00-][+1,500.00+] now."),
        ("应于三十日内付清。", "[三十日内|六十日内]", "应于[-三十-][+六十+]日内"),
        ("The fee is due.", "[|The tax. ]The fee", "[+The tax. +]The fee"),
        ("It is not due.", "is [not |]due", "It is [-not -]due."),
        (
            "30 days after delivery, pay 5%.",
            "[30 days after delivery, pay 5%|9 days after delivery, pay 7%]",
            "[-30-][+9+] days after delivery, pay [-5-][+7+]%.",
        ),
    ],
)
def test_only_the_words_that_differ_are_marked(docx, text, edit, result):
    (paragraph,) = shown(marked_up(docx(para(text)), edit))
    assert result in paragraph


def test_number_split_over_runs_is_replaced_in_its_own_formatting(docx):
    path = docx(para(run("Pay in ") + run("3", BOLD) + "<w:proofErr/>" + run("0 days", BOLD)))
    data = marked_up(path, "[30|60]")
    assert shown(data) == ["Pay in [-3-][-0-][+60+] days"]
    insertion = part(data).find(f".//{W}ins")
    assert insertion.get(f"{W}author") == AUTHOR
    assert insertion.find(f"{W}r/{W}rPr/{W}b") is not None


def test_words_after_a_raised_figure_are_not_raised(docx):
    raised = run("2", '<w:vertAlign w:val="superscript"/>')
    data = marked_up(docx(para(run("Area 80 m") + raised)), "m²[|, or 90]")
    assert shown(data) == ["Area 80 m2[+, or 90+]"]
    assert part(data).find(f".//{W}ins//{W}vertAlign") is None


def test_the_same_words_elsewhere_are_left_alone(docx):
    path = docx(para("Pay in 30 days."), table(["30 days", "30 days"], ["Term", "30 days"]))
    data = marked_up(path, "days\t[30|45] days\nTerm")
    assert shown(data) == ["Pay in 30 days.", "30 days", "[-30-][+45+] days", "Term", "30 days"]


def test_underlined_blank_is_filled_in(docx):
    blank = run("  ", '<w:u w:val="single"/>')
    data = marked_up(docx(para(run("期限") + blank + blank + run("日"))), "[____|30]")
    assert shown(data) == ["期限[-    -][+30+]日"]


def test_their_insertion_is_cut_around_ours_and_their_deletion_stays(docx):
    struck = '<w:del w:id="2" w:author="Them"><w:r><w:delText>at once</w:delText></w:r></w:del>'
    path = docx(para(f"{run('Pay ')}{struck}<w:ins {THEIRS}>{run('in 90 days')}</w:ins>"))
    data = marked_up(path, "[90|30]")
    assert shown(data) == ["Pay [-at once-][+in [-90-]+][+30+][+ days+]"]
    revisions = list(part(data).iter(f"{W}ins", f"{W}del"))
    assert [each.get(f"{W}author") == AUTHOR for each in revisions] == [0, 0, 1, 1, 0]
    assert len({each.get(f"{W}id") for each in revisions}) == 5


def test_link_and_content_control_are_edited_inside_and_added_to_outside(docx):
    link = f"<w:hyperlink>{run('the old terms')}</w:hyperlink>"
    control = CONTROL("", run("30 days"))
    data = marked_up(docx(para(link), para(control)), "[old|new]", "terms[| apply]", "[30|60]")
    assert shown(data) == ["the [-old-][+new+] terms[+ apply+]", "[-30-][+60+] days"]
    holders = [each.getparent().tag for each in part(data).iter(f"{W}ins")]
    assert holders == [f"{W}hyperlink", f"{W}p", f"{W}sdtContent"]


@pytest.mark.parametrize(
    "computed",
    [
        field(CODE("DOCPROPERTY Term"), run("30 days")),
        f'<w:fldSimple w:instr="REF term">{run("30 days")}</w:fldSimple>',
        CONTROL("<w:dataBinding/>", run("30 days")),
        CONTROL('<w:lock w:val="contentLocked"/>', run("30 days")),
    ],
)
def test_edit_of_what_word_would_work_out_again_is_a_comment(docx, computed):
    data = marked_up(docx(para(run("Pay in ") + computed)), "[30|60]")
    assert shown(data) == ["Pay in 30 days"]
    assert comments(data)[0][1] == "We propose “60” in place of “30”."


def test_field_goes_whole_with_the_words_around_it(docx):
    path = docx(para(run("Pay, subject to clause ") + field(CODE("REF a"), run("4")) + run(".")))
    data = marked_up(path, "Pay[, subject to clause 4|].")
    assert shown(data) == ["Pay[-, subject to clause 4-]."]
    assert len(part(data).findall(f".//{W}del//{W}fldChar")) == 3
    assert part(data).find(f".//{W}del//{W}delInstrText") is not None


def test_words_after_a_field_stay_outside_it(docx):
    path = docx(para(run("See clause ") + field(CODE("REF a"), run("4"))))
    assert part(marked_up(path, "4[| below]")).find(f".//{W}p")[-1].tag == f"{W}ins"


def test_footnote_is_edited_and_its_mark_is_never_struck(docx):
    mark = '<w:r><w:footnoteReference w:id="1"/></w:r>'
    note = f'<w:footnote w:id="1">{para("Interest is 24% a year.")}</w:footnote>'
    path = docx(para(run("Pay on time") + mark + run(" always.")), footnotes=note)
    data = marked_up(path, "[24|12]%", Finding(edits=[Edit(start=3, end=21)]))
    assert shown(data, "footnotes") == ["Interest is [-24-][+12+]% a year."]
    assert shown(data) == ["Pay on time always."]
    assert len(comments(data)) == 1


def test_text_box_is_edited_in_both_of_its_forms(docx):
    box = f"<w:pict><w:txbxContent>{para('Deposit 40%')}</w:txbxContent></w:pict>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    path = docx(
        para(run("Price") + f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>")
    )
    data = marked_up(path, "[40|20]")
    assert shown(data)[1:] == ["Deposit [-40-][+20+]%"] * 2
    ids = [each.get(f"{W}id") for each in part(data).iter(f"{W}ins", f"{W}del")]
    assert len(set(ids)) == 4


def test_overlapping_edit_is_a_comment_and_the_same_edit_is_made_once(docx):
    path = docx(para("Pay within 30 days."))
    data = marked_up(path, "[30|60]", "[30|60]", "[30 days|one month]")
    assert shown(data) == ["Pay within [-30-][+60+] days."]
    assert comments(data) == [("3060 days", "We propose “one month” in place of “30 days”.")]


def test_findings_edits_go_in_together_or_not_at_all(docx):
    path = docx(para(run("Ten (") + field(CODE("REF n"), run("10 days")) + run(")")))
    data = marked_up(path, ["[Ten|Two]", "[10|2]"])
    assert shown(data) == ["Ten (10 days)"]
    assert len(comments(data)[0][1].splitlines()) == 2


def test_two_sentences_are_added_at_one_place_in_the_findings_order(docx):
    data = marked_up(docx(para("应付款。")), "。[|应开票。]", "。[|应送货。]")
    assert shown(data) == ["应付款。[+应开票。+][+应送货。+]"]
