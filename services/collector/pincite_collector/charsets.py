"""Text in headers, URLs and robots.txt, where nothing names the encoding."""

import re
from contextlib import suppress

# Short Chinese in GBK is often valid UTF-8 too, and reads as a jumble of these: phonetic signs,
# lone accents, and the letters of a few rare scripts. 通知 is a pair of accents.
_JUMBLE = re.compile("[\u0250-\u036f\u0500-\u052f\u0590-\u05cf\u0700-\u07ff]")


def unlabelled_text(raw: bytes) -> str:
    """Decodes as UTF-8 if it can, else as the GBK of older Chinese servers, else as Latin-1."""
    with suppress(UnicodeDecodeError):
        text = raw.decode()
        with suppress(UnicodeDecodeError):
            return raw.decode("gb2312") if _JUMBLE.search(text) else text
        return text
    # A lone accented letter before an ASCII one would pass for a rare GBK character.
    if re.search(rb"[\x81-\xfe]{2}", raw):
        with suppress(UnicodeDecodeError):
            return raw.decode("gb18030")
    return raw.decode("latin-1")
