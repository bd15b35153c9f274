"""Parses a reference into BibTeX fields, in the styles GB/T 7714, Vancouver and APA."""

import re
from typing import NamedTuple

from pincite.analysis.references import LONGEST_REFERENCE, ListedReference

_HALF_WIDTH = str.maketrans(
    {
        "．": ".",
        "。": ".",
        "，": ", ",
        "：": ": ",
        "；": "; ",
        "（": "(",
        "）": ")",
        "［": "[",
        "］": "]",
    }
)
# GB/T 7714's marks: each one's BibTeX type, and the field that takes the name after the place.
_MARKS = {
    "J": ("article", "journal"),
    "N": ("article", "journal"),
    "M": ("book", "publisher"),
    "G": ("book", "publisher"),
    "C": ("proceedings", "publisher"),
    "D": ("thesis", "school"),
    "R": ("techreport", "institution"),
}
_YEAR = r"(?P<year>(?:1[89]|20)\d\d)(?!\d)"
_PAGES = r"(?P<pages>[A-Za-z]{0,2}\d+(?: ?[-–~～] ?[A-Za-z]{0,2}\d+)?(?:, ?\d+)*)"
_ISSUE = r"(?P<volume>\d+(?: Suppl ?\d*)?)? ?(?:\((?P<number>[^()]{1,20})\))?"

_DOI = re.compile(r"(?i)(?:doi: *|https?://(?:dx\.)?doi\.org/)(10\.\d{4,9}/\S+?)\.?(?=\s|$)")
_URL = re.compile(r"(?i)(?:available (?:from|at): *)?(https?: ?//\S+?)\.?(?=\s|$)")
_MARK = re.compile(r" ?\[(?P<mark>[A-Z]{1,2})(?:/[A-Z]{2})?\]\.? ?")
# Authors end at a full stop, but not at one that another initial or a comma follows.
_AUTHORS_END = re.compile(r"\.(?! ?[A-Z]\.|,| ?&)(?<!\d\.)")
_LISTED_PEOPLE = re.compile(r"[^:?]{2,}")
_APA = re.compile(rf"(?P<author>.+?) \({_YEAR}[a-z]?\)\. (?P<title>.+?[.?!]) (?P<rest>.*)")
_APA_JOURNAL = re.compile(rf"(?P<journal>[^,]+), {_ISSUE}(?:, {_PAGES})?\W*")
_GB_JOURNAL = re.compile(
    rf"(?P<journal>.+?)[,.] ?{_YEAR}(?:-\d+-\d+)?[, ]*{_ISSUE} ?(?:: ?{_PAGES})?"
)
_VANCOUVER = re.compile(
    rf"(?P<title>.+[.?!]) ?(?P<journal>[^.?!]+?)\.?,? {_YEAR}(?: [A-Z][a-z]{{2}}[^;.]{{0,8}})?"
    rf" ?[;,] ?{_ISSUE} ?(?:: ?{_PAGES})?"
)
_IMPRINT = re.compile(
    rf"(?:^|(?<=\.)) ?(?P<address>[^.:]{{2,40}}): ?(?P<name>[^:;]+?)[,;] ?{_YEAR}(?: ?: ?{_PAGES})?"
)
_EDITION = re.compile(r"(?:^|(?<=\.)) ?第? ?(\d+)(?: ?版|(?:st|nd|rd|th) ed(?:ition)?)\.")
_STANDARD = re.compile(r"([A-Z/]{2,10} ?[\d.]*\d(?: ?[-—–:] ?(\d{4}))?)(?:\(所有部分\))? ?(.*)")


class Citation(NamedTuple):
    kind: str
    """A BibTeX entry type."""
    fields: dict[str, str]


def parse_citation(reference: ListedReference) -> Citation:
    """Parses one reference. If no style fits, it is kept whole as a note: no field is guessed."""
    text = " ".join(reference.text.translate(_HALF_WIDTH).split())
    links = {}
    for name, pattern in (("doi", _DOI), ("url", _URL)):
        if found := pattern.search(text):
            links[name] = found[1].replace(" ", "")
            text = (text[: found.start()] + text[found.end() :]).strip()
    styles = (_standard,) if reference.is_standard else (_gb, _apa, _vancouver)
    parsed = (style(text) for style in styles if len(text) <= LONGEST_REFERENCE)
    kind, fields = next(filter(None, parsed), Citation("misc", {"note": reference.text}))
    stripped = {name: value.strip(" ,") for name, value in (fields | links).items() if value}
    return Citation(kind, {name: value for name, value in stripped.items() if value})


def _standard(text: str) -> Citation | None:
    found = _STANDARD.fullmatch(text)
    return found and Citation("misc", {"title": found[3], "number": found[1], "year": found[2]})


def _gb(text: str) -> Citation | None:
    mark = _MARK.search(text)
    if not mark:
        return None
    author, title = _authors_and_rest(text[: mark.start()])
    fields, rest = {"author": author, "title": title.rstrip(".")}, text[mark.end() :]
    kind, holder = _MARKS.get(mark["mark"], ("misc", "publisher"))
    if kind == "article" and (journal := _GB_JOURNAL.match(rest)):
        return Citation(kind, fields | journal.groupdict(""))
    if kind != "article" and (imprint := _IMPRINT.search(rest)):
        fields |= _published(imprint, holder, rest)
        if rest.startswith("//"):
            editor, booktitle = _authors_and_rest(rest[2 : imprint.start()].rstrip("."))
            kind = "inproceedings" if kind == "proceedings" else "incollection"
            fields |= {"editor": editor, "booktitle": booktitle}
        # The mark does not tell a doctor's thesis from a master's.
        return (
            Citation("phdthesis", fields | {"type": "学位论文"})
            if kind == "thesis"
            else Citation(kind, fields)
        )
    published = re.search(rf"(?<![\[\d]){_YEAR}", rest)  # the day of reading stands in [ ]
    return Citation(
        "misc", fields | {"year": published[0] if published else "", "note": rest.strip(". ")}
    )


def _apa(text: str) -> Citation | None:
    found = _APA.fullmatch(text)
    if not found:
        return None
    fields = {"author": found["author"], "title": found["title"].rstrip("."), "year": found["year"]}
    if journal := _APA_JOURNAL.fullmatch(found["rest"]):
        return Citation("article", fields | journal.groupdict(""))
    return Citation("misc", fields | {"note": found["rest"].strip(". ")})


def _vancouver(text: str) -> Citation | None:
    author, rest = _authors_and_rest(text)
    found = _VANCOUVER.match(rest)
    if found and (found["volume"] or found["number"] or found["pages"]):
        fields = found.groupdict("") | {"title": found["title"].rstrip(".")}
        return Citation("article", {"author": author} | fields)
    if (imprint := _IMPRINT.search(rest)) and imprint.start():
        title = _EDITION.sub("", rest[: imprint.start()]).rstrip(". ")
        fields = _published(imprint, "publisher", rest)
        return Citation("book", {"author": author, "title": title} | fields)
    return None


def _published(imprint: re.Match[str], holder: str, text: str) -> dict[str, str]:
    fields = imprint.groupdict("")
    name, edition = fields.pop("name"), _EDITION.search(text)
    return {holder: name, "edition": edition[1] if edition else ""} | fields


def _authors_and_rest(text: str) -> tuple[str, str]:
    end = _AUTHORS_END.search(text)
    if end and text[end.end() :].strip(". ") and _LISTED_PEOPLE.fullmatch(text, 0, end.start()):
        return text[: end.start()], text[end.end() :].strip()
    return "", text
