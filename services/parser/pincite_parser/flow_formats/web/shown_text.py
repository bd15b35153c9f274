"""Parts the text of a page into what a person reads and what is set aside."""

from pincite.text.counters import RAISED
from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import Noise
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.web.visibility import Ink


class ShownText:
    def __init__(self, inks: dict[Element | None, Ink], content: Content) -> None:
        """What is hidden or struck out goes to the noise of `content`."""
        self._inks, self._content = inks, content
        self._open: Noise | None = None

    def of(self, text: str | None, holder: Element) -> str:
        """What shows of text that stands directly inside `holder`."""
        if not text:
            return ""
        ink = self._inks[holder]
        if text.isspace():
            if self._open and not self._open.text.endswith(" "):
                self._open.text += " "
            return text
        if (kind := ink.noise_kind) is None:
            self.end_stretch()
            return text.translate(RAISED) if ink.is_raised else text
        if self._open is None or self._open.kind != kind:
            self.end_stretch()
            self._open = self._content.noise.add(kind=kind)
        self._open.text += text
        return ""

    def end_stretch(self) -> None:
        if self._open is not None:
            self._open.text = " ".join(self._open.text.split())
            self._open = None
