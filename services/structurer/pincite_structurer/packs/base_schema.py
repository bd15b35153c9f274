"""What the schemas of packs and of playbooks share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*(\.[a-z0-9_]+)*$")]
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PackModel(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, coerce_numbers_to_str=True
    )


class Text(PackModel):
    """Words for a person, in each language. A plain string serves for both."""

    zh: str
    en: str

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, given: Any) -> Any:
        if isinstance(given, dict) and len(given) == 1 and given.keys() <= {"zh", "en"}:
            given = next(iter(given.values()))
        return {"zh": given, "en": given} if isinstance(given, str) else given

    def of(self, language: str) -> str:
        return self.zh if language == "zh" else self.en


NO_TEXT = Text(zh="", en="")
