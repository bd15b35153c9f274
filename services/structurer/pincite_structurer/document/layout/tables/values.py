"""Classifies the text of a cell as a figure, a value or a measurement."""

import re

_FIGURES = re.compile(
    r"""
    [-–−+±~<>≤≥=(\[（\s]{0,3}(?:[$€£¥￥]|[A-Z]{3}\s)?[-–−(\s]{0,2}
    [.,]?\d[\d\s.,，:/%‰*†‡§¶±()\[\]（）–−~-]{0,30}+
    (?:(?<!/)[A-Za-z]{1,2}|万元|亿元|[元万亿个台套件天次年月日])?[)*]{0,3}
    """,
    re.VERBOSE,
)
_NO_VALUE = re.compile(r"(?i)[-–—−*†‡#/.…x]{1,3}|n[./]?a\.?|\(x\)")
_DATE = re.compile(
    r"(?:19|20)\d\d(?:\s?[-–/.]\s?\d{1,4}){0,2}[AEF年]?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}"
)


def is_figure(text: str) -> bool:
    """Whether it is a number, with whatever sign, unit or footnote mark."""
    return _FIGURES.fullmatch(text) is not None


def is_value(text: str) -> bool:
    """Whether it is a number, or a mark that stands for one."""
    return is_figure(text) or _NO_VALUE.fullmatch(text) is not None


def is_measurement(text: str) -> bool:
    """Whether it is a value of the kind that headers do not hold: any but a year or a date."""
    return is_value(text) and not _DATE.fullmatch(text)
