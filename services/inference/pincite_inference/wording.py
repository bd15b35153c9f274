"""The reasons why a model gave no answer, with their messages."""

from enum import StrEnum

from pincite.messages.wording import Wording


class Trouble(StrEnum):
    """Why a model gave no answer."""

    DOWN = "down"
    LATE = "late"
    SWAMPED = "swamped"
    RESTING = "resting"
    GARBLED = "garbled"

    def message(self, language: str) -> str:
        return Wording(language)(f"model_failure.{self}")
