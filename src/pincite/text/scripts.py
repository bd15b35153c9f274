"""Defines which characters are Han (Chinese) characters."""

import re

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
"""For a character class: the unified ideographs, their extensions and the compatibility forms."""
HAN_CHARACTER = re.compile(f"[{HAN}]")
