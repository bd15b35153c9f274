import random
import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageOps

from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import FORMAT_IMAGE
from pincite_parser.reading import read, render
from tests.support.failures import refusal


def sheet():
    """Upright white paper with a black mark at its top left."""
    image = Image.new("L", (200, 300), 255)
    image.paste(0, (0, 0, 60, 60))
    return image


def saved(image, folder, format, **options):
    path = folder / "named.pdf"
    image.save(path, format, **options)
    return path


def drawn(path, page=1):
    return Image.open(BytesIO(render(path, page)[1])).convert("L")


def is_sheet(picture):
    mark, paper = (picture.getpixel(point) for point in ((20, 20), (150, 250)))
    return picture.size == (200, 300) and mark < 40 and paper > 215


def ink_on_nothing():
    image = Image.new("RGBA", (200, 300), (0, 0, 0, 0))
    image.putalpha(ImageOps.invert(sheet()))
    return image


KINDS = {
    "grey PNG": (sheet, "PNG"),
    "palette PNG": (lambda: sheet().convert("P"), "PNG"),
    "transparent PNG": (ink_on_nothing, "PNG"),
    "transparent grey PNG": (lambda: ink_on_nothing().convert("LA"), "PNG"),
    "16-bit PNG": (
        lambda: sheet().convert("I").point(lambda v: v * 230 + 3000).convert("I;16"),
        "PNG",
    ),
    "16-bit TIFF": (
        lambda: sheet().convert("I").point(lambda v: v * 230 + 3000).convert("I;16B"),
        "TIFF",
    ),
    "CMYK JPEG": (lambda: sheet().convert("CMYK"), "JPEG"),
    "CMYK TIFF": (lambda: sheet().convert("CMYK"), "TIFF"),
    "one-bit TIFF": (lambda: sheet().convert("1"), "TIFF"),
    "BMP": (sheet, "BMP"),
    "WebP": (sheet, "WEBP"),
    "GIF": (sheet, "GIF"),
}


@pytest.mark.parametrize(("make", "format"), KINDS.values(), ids=KINDS)
def test_picture_is_black_on_white_for_ocr_whatever_its_name_and_kind(make, format, tmp_path):
    path = saved(make(), tmp_path, format)
    content = read(path)
    assert content.format == FORMAT_IMAGE and content.pages[0].HasField("ocr_need")
    assert is_sheet(drawn(path))


@pytest.mark.parametrize("format", ["JPEG", "TIFF", "PNG"])
@pytest.mark.parametrize(("orientation", "turn"), [(3, 180), (6, 90), (8, 270)])
def test_photo_is_turned_as_its_exif_says(format, orientation, turn, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    path = saved(sheet().rotate(turn, expand=True), tmp_path, format, exif=exif)
    (page,) = read(path).pages
    assert page.width < page.height and is_sheet(drawn(path))


def test_each_picture_of_a_tiff_is_a_page(tmp_path):
    others = [Image.new("RGB", (400, 100), "white"), sheet()]
    path = saved(sheet(), tmp_path, "TIFF", save_all=True, append_images=others)
    assert [page.width < page.height for page in read(path).pages] == [True, False, True]
    assert is_sheet(drawn(path, 3))
    assert refusal(read, path, limits=Limits(max_pages=2)).reason == Reason.LIMIT_EXCEEDED


def test_second_picture_of_a_phones_photo_is_no_page(tmp_path):
    photo = sheet().convert("RGB")
    path = saved(photo, tmp_path, "MPO", save_all=True, append_images=[photo])
    assert len(read(path).pages) == 1


def test_fax_gets_square_pixels_and_its_size_on_paper(tmp_path):
    path = saved(
        Image.new("1", (1728, 1146), 1), tmp_path, "TIFF", dpi=(204, 98), compression="group4"
    )
    image, _ = render(path, 1)
    assert (round(image.width), round(image.height)) == (610, 842)
    assert drawn(path).size == (1728, 2386)


def test_picture_past_the_limit_is_refused_by_its_header_alone(tmp_path):
    path = saved(sheet(), tmp_path, "PNG")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack("!II", 60_000, 60_000) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack("!I", zlib.crc32(header)) + data[33:])
    assert refusal(read, path).reason == Reason.LIMIT_EXCEEDED


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_picture_that_is_cut_short_is_refused(format, tmp_path):
    path = saved(Image.effect_mandelbrot((300, 300), (-2, -1, 1, 1), 50), tmp_path, format)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    assert refusal(read, path).reason == Reason.DOCUMENT_CORRUPT


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
def test_mutated_picture_gives_a_page_or_a_refusal(format, tmp_path):
    path = saved(sheet(), tmp_path, format, dpi=(200, 200))
    original, chance = path.read_bytes(), random.Random(5)
    for _ in range(60):
        data = bytearray(original)
        data[chance.randrange(8, 200)] = chance.randrange(256)
        path.write_bytes(data)
        try:
            read(path, limits=Limits(max_image_pixels=1_000_000))
            assert drawn(path).width > 0
        except PinciteError as error:
            assert error.reason in REFUSALS


def test_heic_photo_is_turned_as_the_phone_shows_it():
    picture = drawn(Path(__file__).parents[1] / "data" / "sideways.heic")
    assert picture.size == (64, 96)
    assert picture.getpixel((50, 20)) < 40 < 215 < picture.getpixel((10, 20))
