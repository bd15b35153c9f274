"""Finds a PDF's signed fields with MuPDF alone, so that an unsigned file needs no pyHanko."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import pymupdf
from pymupdf import mupdf


@dataclass(frozen=True, slots=True)
class SignatureField:
    name: str
    scheme: str
    claimed_signer: str
    claimed_time: str
    contents: bytes


def signature_fields(document: pymupdf.Document) -> list[SignatureField]:
    trailer = mupdf.pdf_trailer(mupdf.pdf_specifics(document.this))
    return list(_signed_fields(mupdf.pdf_dict_getp(trailer, "Root/AcroForm/Fields")))


def _signed_fields(roots: Any) -> Iterator[SignatureField]:
    waiting, seen = [roots], set()
    while waiting:
        fields = waiting.pop()
        for index in range(mupdf.pdf_array_len(fields)):
            field = mupdf.pdf_array_get(fields, index)
            if (number := mupdf.pdf_to_num(field)) and number in seen:
                continue
            seen.add(number)
            value = mupdf.pdf_dict_gets(field, "V")
            if mupdf.pdf_is_array(mupdf.pdf_dict_gets(value, "ByteRange")):
                yield _signature_field(field, value)
            else:
                waiting.append(mupdf.pdf_dict_gets(field, "Kids"))


def _signature_field(field: Any, value: Any) -> SignatureField:
    seconds = mupdf.pdf_to_date(mupdf.pdf_dict_gets(value, "M"))
    contents = mupdf.pdf_dict_gets(value, "Contents")
    return SignatureField(
        name=mupdf.pdf_load_field_name2(field),
        scheme=_text(mupdf.pdf_to_name(mupdf.pdf_dict_gets(value, "SubFilter"))),
        claimed_signer=_text(mupdf.pdf_to_text_string(mupdf.pdf_dict_gets(value, "Name"))),
        claimed_time=datetime.fromtimestamp(seconds, UTC).isoformat() if seconds > 0 else "",
        contents=_bytes(contents),
    )


def _bytes(string: Any) -> bytes:
    # The binding would end the string at its first zero byte.
    buffer = mupdf.FzBuffer(0)
    output = mupdf.FzOutput(buffer)
    mupdf.pdf_print_obj(output, mupdf.pdf_resolve_indirect(string), 1, 1)
    output.fz_close_output()
    printed = bytes(buffer.fz_buffer_extract())
    return (
        bytes.fromhex(printed[1:-1].decode())
        if printed.startswith(b"<") and not printed.startswith(b"<<")
        else b""
    )


def _text(text: str) -> str:
    return text.encode(errors="replace").decode()
