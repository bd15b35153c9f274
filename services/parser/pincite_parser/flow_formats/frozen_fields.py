"""Stops LibreOffice from refreshing the fields of a DOC file that it converts.

Word shows a field's last result until someone updates it. LibreOffice works out cross-references
and dates anew, and often differently. So those are relabelled as a kind that it leaves alone.
"""

import struct
from contextlib import suppress
from pathlib import Path

import olefile

# From [MS-DOC]: the flags of the FIB, and its place for the main text's table of fields (PlcFld).
_FLAGS_OFFSET, _USES_TABLE_1, _FIELDS_OFFSET = 0x0A, 0x0200, 0x11A
_WORD_97, _POSITION_BYTES, _FIELD_BYTES, _BEGIN = 0xC1, 4, 2, 0x13
_IGNORED = 0x05  # FTNREF, which Word no longer writes
# A bookmark's name alone, REF, DATE, TIME, PAGEREF, INCLUDEPICTURE, INCLUDETEXT and NOTEREF.
_REFRESHED = frozenset({0x02, 0x03, 0x1F, 0x20, 0x25, 0x43, 0x44, 0x48})


def freeze_fields(path: Path) -> None:
    """Disables field refresh in the file, in place."""
    if olefile.isOleFile(str(path)):
        # A file too damaged for this may still be one that LibreOffice can mend.
        with suppress(OSError, ValueError, struct.error):
            _freeze_doc(path)


def _freeze_doc(path: Path) -> None:
    with olefile.OleFileIO(str(path), write_mode=True) as compound:
        header = compound.openstream("WordDocument").read(_FIELDS_OFFSET + 8)
        (version,) = struct.unpack_from("<H", header, 2)
        if version < _WORD_97:
            return
        (flags,) = struct.unpack_from("<H", header, _FLAGS_OFFSET)
        start, length = struct.unpack_from("<II", header, _FIELDS_OFFSET)
        name = "1Table" if flags & _USES_TABLE_1 else "0Table"
        table = bytearray(compound.openstream(name).read())
        count = (length - _POSITION_BYTES) // (_POSITION_BYTES + _FIELD_BYTES)
        first = start + (count + 1) * _POSITION_BYTES
        for field in range(first, min(start + length, len(table) - 1), _FIELD_BYTES):
            if table[field] & 0x1F == _BEGIN and table[field + 1] in _REFRESHED:
                table[field + 1] = _IGNORED
        compound.write_stream(name, bytes(table))
