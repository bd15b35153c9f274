"""What the reader of a flow-format file shares with the readers of the files set into it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content
from pincite_parser.flow_formats.pictures import FlowPicture, Pictures
from pincite_parser.refusals import CHARACTERS_A_PAGE, check_length


@dataclass
class FlowContext:
    limits: Limits
    read_embedded: Callable[[bytes, "FlowContext"], Content | None]
    """Reads a file of any flow format. None if it is of another, or past a bound."""
    pictures: Pictures = field(default_factory=Pictures)
    depth: int = 0
    """How many files lie around the one that is being read."""
    is_object: bool = False
    """The file being read is shown as an object, so a workbook shows only its active sheet."""
    embedded_files: int = 0
    conversions: int = 0
    unpacked_bytes: int = 0
    _characters: int = 0

    def __post_init__(self) -> None:
        self.pictures.is_snippet = self._is_snippet

    def _is_snippet(self, picture: FlowPicture) -> bool:
        from pincite_parser.flow_formats.picture_pages import is_snippet  # most files need no PIL

        return is_snippet(picture, self.limits)

    def count(self, characters: int) -> None:
        """Holds text to the length limit as it is read, since a file can show one string often."""
        self._characters += characters
        if self._characters > self.limits.max_pages * CHARACTERS_A_PAGE:
            check_length(self._characters, self.limits)
