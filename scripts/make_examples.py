"""Typesets examples/sources into the example documents. Lines with "|" are rows of a table."""

import html
import io
import itertools
import re
from pathlib import Path

import docx
import pymupdf
from PIL import Image, ImageFilter

EXAMPLES = Path(__file__).parent.parent / "examples"
HEADING = re.compile(r"第.{1,3}条 |\d+\. ")
STYLE = """
body { font-size: 12pt; line-height: 1.75; }
h1 { font-size: 20pt; text-align: center; margin-bottom: 14pt; }
h2 { font-size: 13.5pt; margin: 9pt 0 3pt; }
p { margin: 3pt 0; }
table { border-collapse: collapse; }
td { border: 0.6pt solid black; padding: 2pt 6pt; font-size: 10.5pt; }
"""
MARGIN_STYLE = "* { font-size: 9pt; }"


def typeset(text: str, header: str = "") -> pymupdf.Document:
    title, *lines = html.escape(text, quote=False).splitlines()
    parts = [f"<h1>{title}</h1>"]
    for is_table, group in itertools.groupby(lines, key=lambda line: "|" in line):
        if is_table:
            rows = "".join(f"<tr><td>{row.replace('|', '</td><td>')}</td></tr>" for row in group)
            parts.append(f"<table>{rows}</table>")
        else:
            parts += [f"<h2>{x}</h2>" if HEADING.match(x) else f"<p>{x}</p>" for x in group]
    sheet, file = pymupdf.paper_rect("a4"), io.BytesIO()
    writer = pymupdf.DocumentWriter(file)
    frame = pymupdf.Rect(72, 72, sheet.width - 72, sheet.height - 72)
    pymupdf.Story("".join(parts), STYLE).write(writer, lambda *_: (sheet, frame, None))
    writer.close()
    document = pymupdf.open("pdf", file)
    for number, page in enumerate(document.pages() if header else (), 1):
        page.insert_htmlbox((72, 36, 400, 60), header, css=MARGIN_STYLE)
        folio = f"第{number}页 共{len(document)}页"
        page.insert_htmlbox((268, 792, 400, 816), folio, css=MARGIN_STYLE)
    document.subset_fonts()
    return document


def scan(page: pymupdf.Page) -> Image.Image:
    picture = page.get_pixmap(dpi=150, colorspace=pymupdf.csGRAY).pil_image()
    askew: Image.Image = picture.rotate(0.8, Image.Resampling.BICUBIC, fillcolor=255)
    return askew.filter(ImageFilter.GaussianBlur(0.5)).point(lambda level: 30 + level * 0.82)


def source(name: str) -> str:
    return (EXAMPLES / "sources" / f"{name}.txt").read_text(encoding="utf-8")


def main() -> None:
    contract = typeset(source("purchase_contract_zh"), "禾熙生鲜采购部 · 内部资料")
    contract.ez_save(EXAMPLES / "purchase_contract_zh.pdf", garbage=4)
    scan(typeset(source("lease_scan_zh"))[0]).save(EXAMPLES / "lease_scan_zh.jpg", quality=60)
    title, *lines = source("services_agreement_en").splitlines()
    agreement = docx.Document()
    agreement.add_heading(title, 0)
    for line in lines:
        agreement.add_paragraph(line, "Heading 1" if HEADING.match(line) else None)
    agreement.save(str(EXAMPLES / "services_agreement_en.docx"))


if __name__ == "__main__":
    main()
