"""The labels that lie beside a document."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from pincite.errors import PinciteError, Reason

SUFFIX = ".truth.json"


class LabelledCell(BaseModel):
    row: int = 0
    col: int = 0
    row_span: int = 1
    col_span: int = 1
    text: str = ""


class LabelledTable(BaseModel):
    cells: list[LabelledCell] = []


class LabelledTerm(BaseModel):
    value: str
    passages: list[str] = []


class LabelledIssue(BaseModel):
    """A point that a lawyer would raise, and the side that it hurts."""

    side: Literal["a", "b", "both"]
    topic: str
    quote: str = ""
    why: str = ""


class Truth(BaseModel):
    # A misspelt key would otherwise go unscored, and flatter the figures.
    model_config = ConfigDict(extra="forbid")

    error: str | None = None
    type: str | None = None
    fields: dict[str, str | list[str] | None] = {}
    points: dict[str, tuple[int, float, float]] = {}
    headings: list[str] = []
    numbers: list[str] = []
    clauses: dict[str, list[str]] = {}
    noise: list[str] = []
    text_has: list[str] = []
    text_lacks: list[str] = []
    text: str | None = None
    tables: list[LabelledTable] | None = None
    tables_alternative: list[LabelledTable] = []
    raised: list[str] | None = None
    not_raised: list[str] | None = None
    currency: str | None = None
    sides: dict[str, str] = {}
    deal_terms: dict[str, LabelledTerm | None] = {}
    issues: list[LabelledIssue] | None = None


def labelled(folder: Path) -> list[Path]:
    """The documents that have labels, by name. Labels that cannot be read fail here, and early."""
    files = (path for path in sorted(folder.iterdir()) if path.suffix != ".json")
    documents = [path for path in files if path.with_suffix(SUFFIX).exists()]
    for path in documents:
        truth_for(path)
    return documents


def truth_for(document: Path) -> Truth:
    path = document.with_suffix(SUFFIX)
    try:
        return Truth.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        problem = "it is not UTF-8 text"
    except ValidationError as error:
        first = error.errors()[0]
        problem = ": ".join([*map(str, first["loc"][:2]), first["msg"]])
    raise PinciteError(Reason.INVALID_REQUEST, f"{path} is not a truth file: {problem}.")
