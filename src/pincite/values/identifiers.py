"""Chinese social credit codes and resident identity numbers, well formed or not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from pincite.text.spans import Span, match_before


class IdentifierKind(StrEnum):
    CREDIT_CODE = "credit_code"
    RESIDENT_ID = "resident_id"


_LENGTH = 18
# Near enough to 18 characters to be a mistyped identifier, or one written in groups.
_CANDIDATE = re.compile(
    r"[0-9](?<![0-9a-z*][0-9])(?:[0-9a-z]{15,18}|[0-9]{5} [0-9]{8} [0-9]{3}[0-9x]"
    r"|[0-9a-z]{3}(?: [0-9a-z]{4}){3} [0-9a-z]{2})(?![0-9a-z*])"
)
_LABEL = re.compile(
    r"(?:(?P<credit>信用代码|识别号|税号|credit code|uscc)"
    r"|(?P<resident>身份证|身份号码|id (?:card|no|number))"
    r"|(?P<either>证件号)|(?P<other>[账帐卡单编证]号|账户|号码|account))[^0-9。\n]{0,16}\Z"
)
_LABEL_REACH = 28  # characters
_RESIDENT_SHAPE = re.compile(r"[1-8][0-9]{5}(?:19|20)[0-9]{2}[01][0-9][0-3][0-9]{4}[0-9X]")
_CREDIT_SHAPE = re.compile(r"9[123][0-9]{6}[0-9A-Z]{10}")
_PLACEHOLDER = re.compile(r"([A-Z])\1{3}")


@dataclass(frozen=True, slots=True)
class Identifier(Span):
    kind: IdentifierKind
    value: str  # upper case, without spaces

    @property
    def valid(self) -> bool:
        """Whether the length, alphabet, check character and any birth date are right."""
        from stdnum.cn import ric, uscc  # slow to import, and most documents need neither

        if self.kind is IdentifierKind.CREDIT_CODE:
            return bool(uscc.is_valid(self.value))
        # ric.is_valid also wants a birthplace from its own list, which lacks newer districts.
        if not _RESIDENT_SHAPE.fullmatch(self.value):
            return False
        try:
            ric.get_birth_date(self.value)
        except ValueError:
            return False
        return bool(ric.calc_check_digit(self.value) == self.value[-1])


def read_identifiers(folded: str) -> Iterator[Identifier]:
    for match in _CANDIDATE.finditer(folded):
        value = match[0].replace(" ", "").upper()
        label = match_before(_LABEL, folded, match.start(), _LABEL_REACH)
        if not _PLACEHOLDER.search(value) and (kind := _kind(value, label)):
            yield Identifier(*match.span(), kind, value)


def _kind(value: str, label: re.Match[str] | None) -> IdentifierKind | None:
    """Tells an identifier's kind, by its shape where it can, since a label may offer both kinds."""
    named = label.lastgroup if label else None
    if named == "other":
        return None
    if _CREDIT_SHAPE.fullmatch(value) and (named or not value.isdigit()):
        return IdentifierKind.CREDIT_CODE
    # A sole trader's tax number may be the owner's identity number.
    if _RESIDENT_SHAPE.fullmatch(value) or (named == "resident" and value[:-1].isdigit()):
        return IdentifierKind.RESIDENT_ID
    if named == "credit" or (named and len(value) == _LENGTH):
        return IdentifierKind.CREDIT_CODE
    return None
