"""Makes redlines in this process, and shows what is in them."""

import re
import zipfile
from io import BytesIO

from lxml import etree

from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import OUTCOME_STRUCTURE, Edit, Finding, ReviewOptions
from pincite_parser.reading import read
from pincite_parser.redline import redline
from pincite_structurer.analysis import analyze
from tests.support.office import para, run

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
AUTHOR = "衡平律所 <Lin & Co>"


def analysed(path, password=""):
    return analyze(read(path, password), options=ReviewOptions(outcome=OUTCOME_STRUCTURE))


def edit(text, marked):
    """The edit that "within [30|60] days" shows, at the one place where the text reads so."""
    before, old, new, after = re.fullmatch(r"(.*)\[(.*)\|(.*)\](.*)", marked, re.DOTALL).groups()
    assert text.count(before + old + after) == 1
    start = text.index(before + old + after) + len(before)
    return Edit(start=start, end=start + len(old), text=new)


def marked_up(path, *findings, password="", side=""):
    """Each finding is a `Finding`, or one or several edits as `edit` takes them."""
    analysis = analysed(path, password)
    analysis.side = side
    for each in findings:
        if not isinstance(each, Finding):
            edits = [each] if isinstance(each, str) else each
            each = Finding(edits=[edit(analysis.document.text, one) for one in edits])
        analysis.findings.append(each)
    return redline(path, password, analysis, AUTHOR, Limits())


def part(data, name="document"):
    return etree.fromstring(zipfile.ZipFile(BytesIO(data)).read(f"word/{name}.xml"))


def shown(data, name="document"):
    """Each paragraph, as "[-struck-][+put in+]", with ¶ for a tracked mark."""
    return [_shown(each) + _mark(each) for each in part(data, name).iter(f"{W}p")]


def comments(data):
    """Each comment, as the words that it is on and what it says."""
    if "word/comments.xml" not in zipfile.ZipFile(BytesIO(data)).namelist():
        return []
    words, open_ids = {}, set()
    for element in part(data).iter():
        if element.tag in (f"{W}commentRangeStart", f"{W}commentRangeEnd"):
            open_ids ^= {element.get(f"{W}id")}
        for name in open_ids if element.tag in (f"{W}t", f"{W}delText") else ():
            words[name] = words.get(name, "") + element.text
    return [
        (words.get(each.get(f"{W}id"), ""), "\n".join(map(_shown, each)))
        for each in part(data, "comments")
    ]


def _shown(element):
    if element.tag in (f"{W}t", f"{W}delText", f"{W}br"):
        return element.text or "\n"
    inside = "".join(_shown(each) for each in element if each.tag not in (f"{W}pPr", f"{W}pict"))
    return {f"{W}ins": "[+{}+]", f"{W}del": "[-{}-]"}.get(element.tag, "{}").format(inside)


def _mark(paragraph):
    signs = {"ins": "[+¶+]", "del": "[-¶-]"}
    return "".join(
        sign for name, sign in signs.items() if paragraph.findall(f"{W}pPr/{W}rPr/{W}{name}")
    )


def tracked(line):
    """A paragraph in which "[who:old|new]" is a tracked change, and a final ¶ a deleted mark."""

    def change(found):
        struck = f"<w:r><w:delText>{found[2]}</w:delText></w:r>"
        revisions = (("del", found[2] and struck), ("ins", found[3] and run(found[3])))
        return "".join(f'<w:{k} w:author="{found[1]}">{xml}</w:{k}>' for k, xml in revisions if xml)

    parts = re.finditer(r"\[(\w+):(.*?)\|(.*?)\]|[^[¶]+", line)
    inside = "".join(change(found) if found[1] else run(found[0]) for found in parts)
    return para(inside, "<w:rPr><w:del/></w:rPr>" * line.endswith("¶"))
