"""Looks up phrases in en.json and zh.json, the one source of the wording of reports."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

# Periods and rates are normalised in English, whatever the document's language.
_PERIOD = re.compile(r"([\d.]+) (working day|day|week|month|year|hour)s?")
_RATE = re.compile(r"([\d.]+%) per (day|week|month|year)")
_CHINESE_UNITS = {
    "working day": "个工作日",
    "day": "日",
    "week": "周",
    "month": "个月",
    "year": "年",
    "hour": "小时",
}
_CHINESE_VALUES = {
    "indefinite": "无固定期限",
    "CNY": "人民币",
    "USD": "美元",
    "EUR": "欧元",
    "GBP": "英镑",
    "HKD": "港元",
    "JPY": "日元",
}


@cache
def phrases(language: str) -> Mapping[str, str]:
    """Loads one language's `str.format` templates, by key."""
    loaded: dict[str, str] = json.loads((files(__package__) / f"{language}.json").read_bytes())
    return loaded


class Wording:
    """Formats phrases in Chinese for "zh", and otherwise in English: `say("page", page=3)`."""

    def __init__(self, language: str) -> None:
        self.language = "zh" if language == "zh" else "en"

    def __call__(self, key: str, /, **values: object) -> str:
        return phrases(self.language)[key].format(**values)

    def listed(self, parts: Iterable[str]) -> str:
        return self("comma").join(parts)

    def value(self, normalised: str) -> str:
        """Translates a normalised period, rate or currency, and leaves any other value as it is."""
        if self.language != "zh":
            return normalised
        if period := _PERIOD.fullmatch(normalised):
            return period[1] + _CHINESE_UNITS[period[2]]
        if rate := _RATE.fullmatch(normalised):
            return f"每{_CHINESE_UNITS[rate[2]].removeprefix('个')}{rate[1]}"
        return _CHINESE_VALUES.get(normalised, normalised)
