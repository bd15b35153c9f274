"""Files that hold other files."""

import io
import struct
import zipfile
import zlib
from email.message import EmailMessage

_END, _FREE, _FAT = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD


def zipped(members, encoding=""):
    """With an `encoding`, the names are in it and unmarked, as Windows writes them."""

    class Unmarked(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):
            return self.filename.encode(encoding), self.flag_bits

    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            entry = Unmarked(name) if encoding else zipfile.ZipInfo(name)
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def locked_zip(name, data, password):
    """One member under the traditional cipher, which `zipfile` reads but does not write."""
    keys = [0x12345678, 0x23456789, 0x34567890]

    def mix(byte):
        keys[0] = zlib.crc32(bytes([byte]), keys[0] ^ _FREE) ^ _FREE
        keys[1] = ((keys[1] + (keys[0] & 255)) * 134775813 + 1) & _FREE
        keys[2] = zlib.crc32(bytes([keys[1] >> 24]), keys[2] ^ _FREE) ^ _FREE

    for byte in password.encode():
        mix(byte)
    sealed = bytearray()
    for byte in bytes(11) + bytes([zlib.crc32(data) >> 24]) + data:
        sealed.append(byte ^ ((keys[2] | 2) * ((keys[2] | 2) ^ 1) >> 8) & 255)
        mix(byte)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, bytes(sealed))
        entry = archive.infolist()[0]
        entry.flag_bits, entry.CRC, entry.file_size = 1, zlib.crc32(data), len(data)
    return file.getvalue()


def mailed(body, attachments, subject="Contract"):
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = "lin@example.com", "legal@example.com", subject
    mail.set_content(body)
    for name, data in attachments.items():
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    return mail.as_bytes()


def outlook_message(subject, body, attachments):
    """A small .msg. Every stream is under 4,096 bytes, and so lies in the mini stream."""
    tree = {
        "__properties_version1.0": bytes(32),
        "__substg1.0_0037001F": subject.encode("utf-16-le"),
        "__substg1.0_1000001F": body.encode("utf-16-le"),
    }
    for index, (name, data) in enumerate(attachments.items()):
        streams = {"__substg1.0_3707001F": name.encode("utf-16-le"), "__substg1.0_37010102": data}
        if name.startswith("image"):  # flagged as shown in the body
            streams["__substg1.0_3712001F"] = name.encode("utf-16-le")
            streams["__properties_version1.0"] = struct.pack("<8xI4xI4x", 0x37140003, 4)
        tree[f"__attach_version1.0_#{index:08X}"] = streams
    entries, mini, mini_fat = [["Root Entry", 5, _FREE, _FREE, 0, 0]], bytearray(), []

    def add(parent, children):
        for name, value in children.items():
            entry = [name, 1, parent[3], _FREE, 0, 0]
            parent[3] = len(entries)
            entries.append(entry)
            if isinstance(value, dict):
                add(entry, value)
                continue
            count, start = -(-len(value) // 64), len(mini_fat)
            entry[1], entry[4], entry[5] = 2, start, len(value)
            mini_fat.extend([*range(start + 1, start + count), _END])
            mini.extend(value.ljust(64 * count, b"\0"))

    add(entries[0], tree)
    fat, sectors = [_FAT], bytearray()

    def chain(data):
        count, start = -(-len(data) // 512), len(fat)
        fat.extend([*range(start + 1, start + count), _END])
        sectors.extend(data.ljust(512 * count, b"\0"))
        return start

    def table(numbers):
        return struct.pack(f"<{len(numbers)}I", *numbers).ljust(512, b"\xff")

    entries[0][4:] = chain(mini), len(mini)
    mini_table = chain(table(mini_fat))
    directory = chain(
        b"".join(
            struct.pack("<64sHBB", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1)
            + struct.pack("<III36xIQ", _FREE, sibling, child, start, size)
            for name, kind, sibling, child, start, size in entries
        )
    )
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x", 62, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10I", 0, 1, directory, 0, 4096, mini_table, 1, _END, 0, 0)
    return header.ljust(512, b"\xff") + table(fat) + sectors
