"""Which fields are missing, and which a person should look at."""

import datetime
import re
from collections.abc import Sequence

from pincite.v1.analysis_pb2 import Field
from pincite.values import Values
from pincite_structurer.document.context import ReviewContext

# Extractors give less than this to a value that is a guess.
_SURE_ENOUGH = 0.6
_AMOUNT = re.compile(r"-?[0-9]+\.[0-9]{2}")


def missing_fields(context: ReviewContext, fields: Sequence[Field]) -> list[str]:
    packs = context.packs
    required = (n for t in packs.lineage(context.type) for n in packs.types[t].required_fields)
    found = {field.name for field in fields if field.value}
    return [name for name in dict.fromkeys(required) if name not in found]


def doubtful_fields(context: ReviewContext, fields: Sequence[Field]) -> list[str]:
    given = (field for field in fields if field.value)
    doubtful = (f for f in given if _is_malformed(f) or _is_unsure(context, f))
    return list(dict.fromkeys(field.name for field in doubtful))


def _is_unsure(context: ReviewContext, field: Field) -> bool:
    if field.decision.ruling:
        return False
    misread = any(context.body.is_doubtful(quote.start, quote.end) for quote in field.evidence)
    return misread or 0 < field.confidence < _SURE_ENOUGH


def _is_malformed(field: Field) -> bool:
    if field.name.endswith("_amount"):
        return not _AMOUNT.fullmatch(field.value)
    if field.name.endswith("_date"):
        return not _is_date(field.value)
    if field.name.endswith(("_id", "_code", "id_number")):
        return any(not identifier.valid for identifier in Values(field.value).identifiers)
    return False


def _is_date(value: str) -> bool:
    try:
        datetime.date.fromisoformat(value)
    except ValueError:
        return False
    return True
