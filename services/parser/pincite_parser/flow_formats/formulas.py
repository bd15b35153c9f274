"""Formulas as LaTeX, from Word's OMML and from MathML."""

from pincite_parser.flow_formats.archive import Element, local_name

# Each template takes the element's children: by name for OMML, and by position for MathML.
_WORD = {
    "f": r"\frac{{{num}}}{{{den}}}",
    "sSup": "{{{e}}}^{{{sup}}}",
    "sSub": "{{{e}}}_{{{sub}}}",
    "sSubSup": "{{{e}}}_{{{sub}}}^{{{sup}}}",
    "sPre": "{{}}_{{{sub}}}^{{{sup}}}{e}",
    "rad": r"\sqrt[{deg}]{{{e}}}",
    "limLow": "{e}_{{{lim}}}",
    "limUpp": "{e}^{{{lim}}}",
    "bar": r"\overline{{{e}}}",
    "acc": r"\hat{{{e}}}",
    "func": "{fName} {e}",
    "nary": "{operator}_{{{sub}}}^{{{sup}}} {e}",
}
_MATHML = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munder": "{0}_{{{1}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": "{0}_{{{1}}}^{{{2}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "semantics": "{0}",
}
_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "%$#&_{}"}
    | {"\\": r"\backslash ", "∑": r"\sum ", "∏": r"\prod ", "∫": r"\int ", "×": r"\times "}
    | {"÷": r"\div ", "≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "±": r"\pm ", "\u2062": ""}
)


def word_latex(element: Element) -> str:
    name = local_name(element)
    if name == "t":
        return (element.text or "").translate(_ESCAPES)
    if name.endswith("Pr") or name == "del":
        return ""
    parts = [(local_name(part), word_latex(part)) for part in element]
    texts = [text for part, text in parts if not part.endswith("Pr")]
    if name in _WORD:
        slots = dict.fromkeys(("num", "den", "e", "sub", "sup", "deg", "lim", "fName"), "")
        operator = _setting(element, "chr", "∫").strip()
        latex = _WORD[name].format_map(slots | dict(parts) | {"operator": operator})
        return latex.replace(r"\sqrt[]", r"\sqrt")
    if name == "d":
        inner = _setting(element, "sepChr", "|").join(texts)
        return _setting(element, "begChr", "(") + inner + _setting(element, "endChr", ")")
    return _joined(texts, is_row=name == "mr", is_matrix=name in ("m", "eqArr"))


def mathml_latex(element: Element) -> str:
    """Converts MathML to LaTeX, preferring the author's own LaTeX where the page keeps it."""
    for annotation in element.iter("annotation"):
        if "tex" in annotation.get("encoding", "").lower() and annotation.text:
            return annotation.text.strip()
    return element.get("alttext") or _mathml(element)


def _mathml(element: Element) -> str:
    name, texts = local_name(element), [_mathml(part) for part in element]
    if not texts:
        return (element.text or "").strip().translate(_ESCAPES)
    if name in _MATHML:
        return _MATHML[name].format(*texts, "", "")
    if name == "msqrt":
        return rf"\sqrt{{{''.join(texts)}}}"
    if name == "mfenced":
        return element.get("open", "(") + ",".join(texts) + element.get("close", ")")
    return _joined(texts, is_row=name == "mtr", is_matrix=name == "mtable")


def _joined(texts: list[str], is_row: bool, is_matrix: bool) -> str:
    if is_matrix:
        return r"\begin{matrix}" + r" \\ ".join(texts) + r"\end{matrix}"
    return (" & " if is_row else "").join(texts)


def _setting(element: Element, name: str, default: str) -> str:
    found = element.find(f"{{*}}{local_name(element)}Pr/{{*}}{name}")
    return (default if found is None else "".join(found.values())).translate(_ESCAPES)
