"""The inside of a paragraph: its runs of text, with revisions, fields and hidden text resolved."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from pincite.text.counters import RAISED
from pincite_parser.flow_formats.archive import Element, integer, local_name
from pincite_parser.flow_formats.formulas import word_latex
from pincite_parser.flow_formats.word.markup import W, child, is_on, value
from pincite_parser.flow_formats.word.styles import Properties, Styles
from pincite_parser.symbols import as_shown

_DEFAULT_HALF_POINTS = 20
# Nobody can read text of two points or less.
_MAX_ILLEGIBLE_HALF_POINTS = 4
_MIN_RAISE = 4  # half points; less only lines a run up with its neighbours
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_CONTENT = frozenset({"pPr", "rPr", "sdtPr", "sdtEndPr", "Fallback"})


class RunState(Enum):
    SHOWN = auto()
    INSERTED = auto()
    DELETED = auto()
    HIDDEN = auto()
    STRUCK = auto()
    """Formatted with a line through it, which is no revision."""


_REVISIONS = {
    "ins": RunState.INSERTED,
    "moveTo": RunState.INSERTED,
    "del": RunState.DELETED,
    "moveFrom": RunState.DELETED,
}


@dataclass(eq=False)
class ComplexField:
    """A field that is written as a code and a result between three marks."""

    begin: Element
    code: str = ""
    has_result: bool = False
    """Its code has ended, so what follows is shown."""
    end: Element | None = None


@dataclass(frozen=True)
class WordRun:
    text: str
    state: RunState = RunState.SHOWN
    size: float = 0
    is_bold: bool = False
    is_underlined: bool = False
    is_formula: bool = False
    drawing: Element | None = None
    """A picture or text box that is anchored here."""
    parts: tuple[Element, ...] = ()
    """The elements that the text was read from, such as a `w:t`. Only a blank has several."""
    fields: tuple[ComplexField, ...] = ()
    """The fields whose result it is, the outermost first."""


@dataclass(frozen=True)
class RunContext:
    """The state and formatting that a run inherits from the elements around it."""

    paragraph: Properties
    state: RunState
    has_backdrop: bool
    """Something dark may lie behind it, so that white text can be seen."""


def revised(state: RunState, revision: str) -> RunState:
    """The state of what lies inside an element named `revision`."""
    return (
        state if state in (RunState.DELETED, RunState.HIDDEN) else _REVISIONS.get(revision, state)
    )


class RunReader:
    """Reads one story's paragraphs in order, since a field may run over several."""

    def __init__(
        self, styles: Styles, note_mark: Callable[[str, str], str], read: set[Element]
    ) -> None:
        """Each text element that it meets is added to `read`."""
        self._read = read
        self._styles = styles
        self._note_mark = note_mark
        self._fields: list[ComplexField] = []
        self._codes = 0
        """How many of the open fields are still in their code."""

    def runs(self, parent: Element, setting: RunContext) -> Iterator[WordRun]:
        for element in parent:
            name = local_name(element)
            if name == "r":
                yield from self._run(element, setting)
            elif name == "oMath":
                yield WordRun(word_latex(element), setting.state, is_formula=True, parts=(element,))
            elif name not in _NOT_CONTENT and len(element):
                yield from self.runs(element, replace(setting, state=revised(setting.state, name)))

    def _run(self, element: Element, setting: RunContext) -> Iterator[WordRun]:
        style = self._styles.of_run(setting.paragraph, child(element, "rPr"))
        half_points = integer(style.get("sz"), _DEFAULT_HALF_POINTS)
        is_hidden = setting.state is not RunState.DELETED and _is_invisible(style, setting)
        state = RunState.HIDDEN if is_hidden else setting.state
        is_struck = state in (RunState.SHOWN, RunState.INSERTED) and _is_struck(style)
        if self._is_raised_by_hand(style, setting):
            style["vertAlign"] = "superscript"
        for part in _parts(element):
            name = local_name(part)
            if name in ("t", "delText"):
                self._read.add(part)
            if name in ("drawing", "pict", "object"):
                is_gone = setting.state is RunState.DELETED or is_on(style.get("vanish"))
                yield WordRun("", state if is_gone else setting.state, drawing=part)
            elif name == "ruby":
                for base in part.iterchildren(f"{W}rubyBase"):
                    yield from self.runs(base, setting)
            elif text := self._text(part, name, style, state):
                is_bold, is_underlined = is_on(style.get("b")), is_on(style.get("u"))
                look = half_points / 2, is_bold, is_underlined
                # Struck space still parts the words around it.
                own = RunState.STRUCK if is_struck and text.strip() else state
                yield WordRun(text, own, *look, parts=(part,), fields=tuple(self._fields))

    def _is_raised_by_hand(self, style: Properties, setting: RunContext) -> bool:
        """Whether a run is set higher and smaller than its paragraph, as a note mark is."""
        if integer(style.get("position")) < _MIN_RAISE:
            return False
        around = self._styles.of_run(setting.paragraph, None)
        own, usual = (integer(each.get("sz"), _DEFAULT_HALF_POINTS) for each in (style, around))
        return own < usual

    def _text(self, part: Element, name: str, style: Properties, state: RunState) -> str:
        if name == "fldChar":
            return self._field_character(part)
        if self._codes:
            self._fields[-1].code += (part.text or "") if name == "instrText" else ""
            return ""
        if name in ("t", "delText"):
            text = as_shown((part.text or "").replace("\n", " "), style.get("font", ""))
            if style.get("vertAlign") == "superscript":
                return text.translate(RAISED)
            return text.upper() if is_on(style.get("caps")) else text
        if name == "sym":
            return _symbol(part)
        if name in ("footnoteReference", "endnoteReference") and state is not RunState.DELETED:
            return self._note_mark(name.removesuffix("Reference"), part.get(f"{W}id", ""))
        return _CHARACTERS.get(name, "")

    def _field_character(self, part: Element) -> str:
        kind = part.get(f"{W}fldCharType")
        if kind == "begin":
            self._fields.append(ComplexField(part))
            self._codes += 1
            return _form_value(child(part, "ffData"))
        if self._fields:
            self._codes -= not self._fields[-1].has_result
            self._fields[-1].has_result = True
            if kind != "separate":
                self._fields.pop().end = part
        return ""


def _parts(run: Element) -> Iterator[Element]:
    """Yields an element's content, with only the first of several alternate forms."""
    for part in run:
        if local_name(part) == "AlternateContent":
            yield from next(iter(part), ())
        else:
            yield part


def _is_struck(style: Properties) -> bool:
    return is_on(style.get("strike")) or is_on(style.get("dstrike"))


def _is_invisible(style: Properties, setting: RunContext) -> bool:
    if is_on(style.get("vanish")):
        return True
    if 0 < integer(style.get("sz")) <= _MAX_ILLEGIBLE_HALF_POINTS:
        return True
    shadings = (style.get("shd"), style.get("highlight"), setting.paragraph.get("shd"))
    is_white = style.get("color", "").upper() == "FFFFFF"
    return is_white and not setting.has_backdrop and not any(map(is_on, shadings))


def _symbol(part: Element) -> str:
    try:
        character = chr(int(part.get(f"{W}char", ""), 16)).encode().decode()
    except (ValueError, OverflowError):
        return ""
    return as_shown(character, part.get(f"{W}font", ""))


def _form_value(data: Element | None) -> str:
    """Reads a legacy tick box or drop-down from its settings, since it has no result."""
    if (box := child(data, "checkBox")) is not None:
        checked = value(box, "checked")
        return "☒" if is_on(value(box, "default") if checked is None else checked) else "☐"
    if (choices := child(data, "ddList")) is not None:
        entries = [entry.get(f"{W}val", "") for entry in choices.iterchildren(f"{W}listEntry")]
        chosen = integer(value(choices, "result") or value(choices, "default"))
        return entries[chosen] if 0 <= chosen < len(entries) else ""
    return ""
