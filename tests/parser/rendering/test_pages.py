from contextlib import closing
from io import BytesIO

import pymupdf
import pytest
from asn1crypto.core import OctetString
from PIL import ExifTags, Image, ImageOps

from pincite.errors import Reason
from pincite.runtime.settings import Limits
from pincite.v1 import downloads_pb2
from pincite_parser import reading
from pincite_parser.rendering.pages import open_pages, picture_file
from tests.support.failures import refusal
from tests.support.office import OFD, ofd_layer, ofd_text, write_ofd
from tests.support.pdfs import Pdf, paragraph


def picture(path, page=1, width=400, password="", encoding=downloads_pb2.PICTURE_FORMAT_PNG):
    with closing(open_pages(path, password, Limits())) as pages:
        return Image.open(BytesIO(picture_file(pages, page, width, encoding)))


def ink(image):
    """Its bounds, in fractions of the picture."""
    dark = ImageOps.invert(image.convert("L")).point(lambda level: level > 100)
    return [edge / side for edge, side in zip(dark.getbbox(), image.size * 2, strict=True)]


def scan(corner=(0, 0, 100, 50)):
    image = Image.new("L", (400, 200), 255)
    image.paste(0, corner)
    return image


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_turned_and_cropped_page_is_in_the_frame_that_ocr_sees(tmp_path, turn):
    pdf = Pdf()
    page = pdf.page(paragraph(), Rotate=turn, CropBox="[30 400 560 800]")
    word = page.search_for("Supplier")[0] | page.search_for("its seat.")[0]
    shown, size = word * page.rotation_matrix, (page.rect.width, page.rect.height)
    path = pdf.save(tmp_path)
    image = picture(path)
    assert image.size == (400, round(400 * size[1] / size[0]))
    assert ink(image) == pytest.approx(
        ink(Image.open(BytesIO(reading.render(path, 1)[1]))), abs=0.01
    )
    x0, y0, x1, y1 = ink(image)
    assert pymupdf.Rect(x0 * size[0], y0 * size[1], x1 * size[0], y1 * size[1]).intersects(shown)


def test_photo_stands_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    scan().save(tmp_path / "photo", "JPEG", exif=exif)
    image = picture(tmp_path / "photo", width=600)
    assert image.size == (600, 1200)
    assert ink(image) == pytest.approx([0.75, 0, 1, 0.25], abs=0.01)


def test_each_frame_of_a_tiff_is_a_page(tmp_path):
    second = scan((300, 100, 400, 200))
    scan().save(tmp_path / "fax", "TIFF", save_all=True, append_images=[second])
    assert ink(picture(tmp_path / "fax", page=2)) == pytest.approx([0.75, 0.5, 1, 1], abs=0.01)


def test_ofd_page_has_its_text_where_the_reader_found_it(tmp_path):
    path = write_ofd(
        tmp_path / "a", ofd_layer(ofd_text("甲", 20, 20)), ofd_layer(ofd_text("国", 90, 100))
    )
    page = reading.read(path).pages[1]
    rect = page.lines[0].rect
    found = [
        rect.x0 / page.width,
        rect.y0 / page.height,
        rect.x1 / page.width,
        rect.y1 / page.height,
    ]
    assert ink(picture(path, page=2, width=1000)) == pytest.approx(found, abs=0.01)


@pytest.mark.parametrize("name", ["JPEG", "PNG", "WEBP"])
def test_very_long_page_comes_narrower_in_any_encoding(tmp_path, name):
    pdf = Pdf()
    pdf.page(MediaBox="[0 0 20 14000]")
    encoding = downloads_pb2.PictureFormat.Value(f"PICTURE_FORMAT_{name}")
    image = picture(pdf.save(tmp_path), width=4000, encoding=encoding)
    assert (image.format, image.size) == (name, (23, 16_000))


def test_locked_file_is_drawn_only_with_its_password(tmp_path):
    path = Pdf(paragraph()).save(tmp_path, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="梅")
    assert picture(path, password="梅").width == 400
    for wrong in ("", "兰"):
        assert refusal(picture, path, password=wrong).reason == Reason.PASSWORD_REQUIRED


def test_missing_page_and_flow_format_are_named(tmp_path):
    path = Pdf(paragraph()).save(tmp_path)
    assert {refusal(picture, path, page).reason for page in (-1, 0, 2)} == {Reason.NOT_FOUND}
    path.write_text("A contract in plain text.")
    assert refusal(picture, path).reason == Reason.FORMAT_UNSUPPORTED


@pytest.mark.parametrize("is_whole", [True, False])
def test_ofd_page_shows_the_seal_that_its_signature_holds(tmp_path, is_whole):
    Image.new("RGB", (30, 20), "red").save(seal := BytesIO(), "PNG")
    stamp = '<StampAnnot PageRef="p1" Boundary="105 70 42 28"/><SignedValue>v.dat</SignedValue>'
    files = {
        "Signs.xml": f'<Signatures {OFD}><Signature BaseLoc="S.xml"/></Signatures>',
        "S.xml": f"<Signature {OFD}>{stamp}</Signature>",
        "v.dat": OctetString(seal.getvalue()[: None if is_whole else 20]).dump(),
    }
    tail = "<Signatures>Doc_0/Signs.xml</Signatures>"
    image = picture(write_ofd(tmp_path / "a", "", body_tail=tail, files=files))
    if is_whole:
        assert ink(image) == pytest.approx([0.5, 0.5, 0.7, 0.7], abs=0.01)
    else:
        assert image.convert("L").getextrema() == (255, 255)
