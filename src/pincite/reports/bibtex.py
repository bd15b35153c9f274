"""A document's references as BibTeX."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from pincite.analysis.citations import Citation, parse_citation
from pincite.analysis.references import find_references
from pincite.v1.analysis_pb2 import Analysis

# BibTeX counts braces even behind a backslash, so a lone one needs a name.
_ESCAPES = str.maketrans(
    {char: f"\\{char}" for char in "&%$#_"}
    | {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "\\": r"\textbackslash{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}"}
)
_OTHERS = re.compile(r"[,、 ]*(?:et al\.?|等)$")
_EDITORS = re.compile(r",? (?:editors?|eds?\.?)$|[, ]*主编$")
_APA_PERSON = re.compile(r"([^\W\d][\w' -]*), ((?:[A-Z]\.[ -]?)+)")
_PERSON = re.compile(
    r"(?P<family>\S.*?) (?P<initials>(?:[A-Z][ .-]{0,2}){1,4})(?: (?P<suffix>Jr|Sr|\drd|\dnd))?"
)
_DASH = re.compile(r" ?[-–~～] ?")


def to_bibtex(analysis: Analysis) -> str:
    """Writes the references with keys from ref1, or "" if the document lists none."""
    records = []
    for index, reference in enumerate(find_references(analysis.document.text), 1):
        comment = f"% [{reference.number}]\n" if reference.number else ""
        records.append(comment + _record(f"ref{index}", parse_citation(reference)))
    return "\n".join(records)


def _record(key: str, citation: Citation) -> str:
    fields = (f"  {name} = {{{_value(name, text)}}},\n" for name, text in citation.fields.items())
    return f"@{citation.kind}{{{key},\n{''.join(fields)}}}\n"


def _value(name: str, text: str) -> str:
    match name:
        case "author" | "editor":
            return " and ".join(_people(text))
        case "title" | "booktitle":
            return f"{{{_escaped(text)}}}"  # or a style would lower the case of MRI
        case "pages":
            return _DASH.sub("--", text)
        case "url" | "doi":  # styles set these verbatim
            return quote(text, safe="%/:?#[]@!$&'()*+,;=<>")
    return _escaped(text)


def _people(text: str) -> Iterator[str]:
    named = _OTHERS.sub("", _EDITORS.sub("", text))
    if not _APA_PERSON.sub("", named).strip(" ,&"):
        for family, initials in _APA_PERSON.findall(named):
            yield f"{_escaped(family)}, {initials.strip()}"
    else:
        yield from (_person(name.strip()) for name in re.split("[,、;]", named) if name.strip())
    if _OTHERS.search(text):
        yield "others"


def _person(name: str) -> str:
    """Formats one name. A Chinese name or a body's gets braces, so that BibTeX keeps it whole."""
    person = _PERSON.fullmatch(name)
    if not person or " and " in name:
        return f"{{{_escaped(name)}}}"
    initials = " ".join(f"{letter}." for letter in person["initials"] if letter.isalpha())
    return ", ".join(filter(None, [_escaped(person["family"]), person["suffix"], initials]))


def _escaped(text: str) -> str:
    return text.translate(_ESCAPES)
