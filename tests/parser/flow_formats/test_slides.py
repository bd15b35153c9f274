from pincite.v1 import document_pb2 as pb
from tests.support.office import (
    NAMESPACES,
    grids,
    noise,
    read,
    shape_text,
    texts,
    unread,
    with_parts,
    write_zip,
)


def shape(*paragraphs, top=0, role=""):
    placeholder = f'<x:nvSpPr><x:nvPr><x:ph type="{role}"/></x:nvPr></x:nvSpPr>' if role else ""
    body = f"<x:txBody>{shape_text(*paragraphs)}</x:txBody>"
    return f'<x:sp>{placeholder}<x:spPr><a:off x="0" y="{top}"/></x:spPr>{body}</x:sp>'


def slide(*shapes, settings=""):
    tree = f"<x:cSld><x:spTree>{''.join(shapes)}</x:spTree></x:cSld>"
    return f"<x:sld {NAMESPACES} {settings}>{tree}</x:sld>"


def deck(folder, **slides):
    listed = "".join(f'<x:sldId id="256" r:id="{name}"/>' for name in slides)
    main = '<Relationship Id="1" Type="x/officeDocument" Target="ppt/presentation.xml"/>'
    members = {
        "_rels/.rels": f"<Relationships>{main}</Relationships>",
        "ppt/presentation.xml": f"<x:p {NAMESPACES}><x:sldIdLst>{listed}</x:sldIdLst></x:p>",
    }
    parts = {name: ("slide", xml) for name, xml in slides.items()}
    return with_parts(write_zip(folder / "a", members), "ppt/presentation.xml", **parts)


def test_slides_read_in_their_order_with_the_title_first_and_then_from_the_top(tmp_path):
    first = slide(
        shape("下方", top=4_000_000),
        shape("上方", top=2_000_000),
        shape("方案", top=6_000_000, role="title"),
        shape("1", role="sldNum"),
    )
    content = read(deck(tmp_path, z=first, a=slide(shape("第二页"))))
    assert (content.format, texts(content)) == (pb.FORMAT_PPTX, ["方案", "上方", "下方", "第二页"])
    assert content.flow[0].kind == pb.BLOCK_KIND_HEADING
    assert noise(content, pb.NOISE_KIND_PAGE_NUMBER) == ["1"]


def test_lists_are_numbered_and_struck_words_set_aside(tmp_path):
    number = '<a:pPr><a:buAutoNum type="arabicPeriod" startAt="3"/></a:pPr>'
    struck = '<a:r><a:rPr strike="sngStrike"/><a:t>30</a:t></a:r>'
    items = (f"{number}{struck}<a:r><a:t>60日</a:t></a:r>", f"{number}<a:r><a:t>验收</a:t></a:r>")
    content = read(deck(tmp_path, a=slide(shape(*items))))
    assert (texts(content), noise(content, pb.NOISE_KIND_STRUCK)) == (
        ["3. 60日", "4. 验收"],
        ["30"],
    )


def test_table_keeps_its_merged_cells(tmp_path):
    def cell(text, settings=""):
        return f"<a:tc {settings}><a:txBody>{shape_text(text)}</a:txBody></a:tc>"

    rows = (cell("品名") + cell("金额"), cell("合计", 'gridSpan="2"') + cell("旧", 'hMerge="1"'))
    table = f"<x:frame><a:tbl>{''.join(f'<a:tr>{row}</a:tr>' for row in rows)}</a:tbl></x:frame>"
    assert grids(read(deck(tmp_path, a=slide(table)))) == [
        [(0, 0, 1, 1, "品名"), (0, 1, 1, 1, "金额"), (1, 0, 1, 2, "合计")]
    ]


def test_notes_and_hidden_slides_are_set_aside_and_a_video_is_unread(tmp_path):
    path = deck(tmp_path, a=slide(shape("报价")), b=slide(shape("底价"), settings='show="0"'))
    with_parts(path, "ppt/a", notes=("notesSlide", slide(shape("可让5%"))), film=("video", b"\0"))
    content = read(path)
    assert (texts(content), unread(content)) == (["报价"], [(pb.PART_KIND_MEDIA, "film")])
    assert [(item.kind, item.text) for item in content.noise] == [
        (pb.NOISE_KIND_COMMENT, "可让5%"),
        (pb.NOISE_KIND_HIDDEN, "底价"),
    ]
