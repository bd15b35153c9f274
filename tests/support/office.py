"""Builds DOCX and OFD files from their XML."""

import zipfile

from pincite.runtime.settings import Limits
from pincite_parser import reading

NAMESPACES = " ".join(
    f'xmlns:{prefix}="{name}"'
    for prefix, name in {
        "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
        "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
        "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
        "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
        "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
        "x": "urn:any-other",
        "v": "urn:schemas-microsoft-com:vml",
    }.items()
)
OFD = 'xmlns="http://www.ofdspec.org/2016"'


def read(path, password="", **limits):
    return reading.read(path, password, Limits(**limits))


def texts(content):
    return [block.text for block in content.flow if block.text]


def grids(content):
    """Each table as (row, col, row_span, col_span, text)."""
    tables = (block.cells for block in content.flow if block.cells)
    return [[(c.row, c.col, c.row_span, c.col_span, c.text) for c in cells] for cells in tables]


def noise(content, kind):
    return [item.text for item in content.noise if item.kind == kind]


def write_zip(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        for name, data in members.items():
            package.writestr(name, data)
    return path


def rewritten(source, path, name, change):
    """A copy of a package with one member changed."""
    with zipfile.ZipFile(source) as package:
        members = {member: package.read(member) for member in package.namelist()}
    return write_zip(path, members | {name: change(members[name])})


def with_parts(path, owner, **parts):
    """Links parts to a member of a package. Each is (kind, data), under its link's id."""
    with zipfile.ZipFile(path) as package:
        members = {member: package.read(member) for member in package.namelist()}
    folder, _, name = owner.rpartition("/")
    listing = f"{folder}/_rels/{name}.rels"
    links = members.get(listing, b"<Relationships></Relationships>").decode()
    for link, (kind, data) in parts.items():
        entry = f'<Relationship Id="{link}" Type="x/{kind}" Target="{link}"/>'
        links = links.replace("</Relationships>", f"{entry}</Relationships>")
        members[f"{folder}/{link}"] = data
    return write_zip(path, members | {listing: links})


def unread(content):
    return [(part.kind, part.name) for part in content.unread_parts]


def shape_text(*paragraphs):
    """DrawingML paragraphs. One that has no markup is a single run."""
    runs = (each if "<" in each else f"<a:r><a:t>{each}</a:t></a:r>" for each in paragraphs)
    return "".join(f"<a:p>{each}</a:p>" for each in runs)


def write_docx(path, body, **parts):
    """Each of `parts`, such as `numbering`, is the inside of that part's root."""

    def links(targets):
        entries = (
            f'<Relationship Id="{k}" Type="x/{k}" Target="{t}"/>' for k, t in targets.items()
        )
        return f"<Relationships>{''.join(entries)}</Relationships>"

    members = {
        "_rels/.rels": links({"officeDocument": "word/document.xml"}),
        "word/_rels/document.xml.rels": links({kind: f"{kind}.xml" for kind in parts}),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
    }
    for kind, inside in parts.items():
        members[f"word/{kind}.xml"] = f"<w:{kind} {NAMESPACES}>{inside}</w:{kind}>"
    return write_zip(path, members)


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def para(inside, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{inside if '<' in inside else run(inside)}</w:p>"


def cell(inside, settings=""):
    return f"<w:tc><w:tcPr>{settings}</w:tcPr>{inside if '<' in inside else para(inside)}</w:tc>"


def table(*rows):
    """Each cell is a `cell`, or its text."""
    cells = ("".join(each if "<" in each else cell(each) for each in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def field(code, result=""):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    return mark("begin") + code + mark("separate") + result + mark("end")


def write_ofd(path, *pages, common="", tail="", body_tail="", files=None):
    """Each page is the inside of its root. Their ids are "p1", "p2" and so on."""
    numbers = range(1, len(pages) + 1)
    entries = "".join(f'<Page ID="p{n}" BaseLoc="Pages/{n}/Content.xml"/>' for n in numbers)
    members = {
        "OFD.xml": f"<OFD {OFD}><DocBody><DocRoot>Doc_0/Document.xml</DocRoot>{body_tail}"
        "</DocBody></OFD>",
        "Doc_0/Document.xml": f"<Document {OFD}><CommonData><PageArea><PhysicalBox>0 0 210 140"
        f"</PhysicalBox></PageArea>{common}</CommonData><Pages>{entries}</Pages>{tail}</Document>",
    }
    for number, page in zip(numbers, pages, strict=True):
        members[f"Doc_0/Pages/{number}/Content.xml"] = f"<Page {OFD}>{page}</Page>"
    return write_zip(path, members | {f"Doc_0/{name}": v for name, v in (files or {}).items()})


def ofd_text(text, x, y, attributes="", inside="", code=""):
    """`x` and `y` are the start of its baseline, in millimetres."""
    return (
        f'<TextObject Boundary="{x} {y - 4} 100 5" Size="4" {attributes}>{inside}'
        f'<TextCode X="0" Y="4" {code}>{text}</TextCode></TextObject>'
    )


def ofd_layer(*objects):
    return f"<Content><Layer>{''.join(objects)}</Layer></Content>"
