"""The JSON that a model must answer in, and a reader that yields each claim as it arrives."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pincite.v1 import summary_pb2

MOST_CLAIMS = 3
# In characters. llama.cpp nests a rule for each, and crashes on a grammar more than 256 deep.
MAX_TEXT_LENGTH = 240
MAX_REPLY_LENGTH = 20_000  # characters; several times what the schema allows

_KINDS = {
    "risk": summary_pb2.CLAIM_KIND_RISK,
    "conflict": summary_pb2.CLAIM_KIND_CONFLICT,
    "fact": summary_pb2.CLAIM_KIND_FACT,
    "answer": summary_pb2.CLAIM_KIND_ANSWER,
}
_TEXT = {"type": "string", "maxLength": MAX_TEXT_LENGTH}
_NEXT_CLAIM = re.compile(r'(?:\A\s*\{\s*"claims"\s*:\s*\[|\s*,)\s*(?=\{)')
_DECODER = json.JSONDecoder(strict=False)  # grammars let a raw line break into a string


@dataclass(frozen=True)
class DraftClaim:
    """A claim as the model wrote it."""

    kind: summary_pb2.ClaimKind.ValueType
    text: str
    quotes: tuple[str, ...]
    field: str = ""


def review_schema(quotes: Sequence[str], missing_fields: Sequence[str]) -> dict[str, Any]:
    quote = {"enum": list(quotes)}
    shapes = [_claim("risk", quote=quote), _claim("conflict", quote=quote, other_quote=quote)]
    if missing_fields:
        shapes.append(_claim("fact", field={"enum": list(missing_fields)}, quote=quote))
    return _reply({"anyOf": shapes})


def answer_schema(quotes: Sequence[str]) -> dict[str, Any]:
    return _reply(_claim("answer", quote={"enum": list(quotes)}))


def _claim(kind: str, **grounds: object) -> dict[str, Any]:
    # The quote comes first, so that the model writes its statement with those words before it.
    return _object(kind={"enum": [kind]}, **grounds, text=_TEXT)


def _reply(claim: object) -> dict[str, Any]:
    return _object(claims={"type": "array", "items": claim, "maxItems": MOST_CLAIMS})


def _object(**properties: object) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


class ReplyReader:
    """Parses a streamed reply into claims. Raises ValueError where it breaks the schema."""

    def __init__(self) -> None:
        self.reply = ""
        self._position = 0
        self._claims_read = 0

    def feed(self, piece: str) -> Iterator[DraftClaim]:
        self.reply += piece
        if len(self.reply) > MAX_REPLY_LENGTH:
            raise ValueError("the reply is too long")
        while "}" in piece and (opening := _NEXT_CLAIM.match(self.reply, self._position)):
            try:
                claim, self._position = _DECODER.raw_decode(self.reply, opening.end())
            except json.JSONDecodeError:
                return  # the rest is yet to come
            self._claims_read += 1
            yield _draft(claim)

    def finish(self) -> None:
        match _DECODER.decode(self.reply):
            case {"claims": list(claims)} if len(claims) == self._claims_read:
                return
        raise ValueError("the reply is not a list of claims")


def _draft(claim: dict[str, object]) -> DraftClaim:
    def string(key: str) -> str:
        value = claim.get(key, "")
        if not isinstance(value, str):
            raise ValueError(f"{key} is not a string")
        # JSON can spell half of a surrogate pair, which protobuf refuses.
        return " ".join(value.encode(errors="replace").decode().split())

    kind = string("kind")
    if kind not in _KINDS:
        raise ValueError("the kind of claim is unknown")
    quotes = (string("quote"), string("other_quote")) if kind == "conflict" else (string("quote"),)
    return DraftClaim(
        _KINDS[kind], string("text"), quotes, string("field") if kind == "fact" else ""
    )
