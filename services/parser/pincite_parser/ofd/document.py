"""How an OFD package is put together: its documents, their pages, and what the pages share."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pincite_parser.flow_formats.archive import Archive, Element, resolve
from pincite_parser.refusals import corrupt

_ENTRY = "OFD.xml"
STAMPED = ("Watermark", "Stamp")
"""The kinds of annotation whose words are no part of what the page says."""


@dataclass(frozen=True)
class OfdPart:
    name: str
    root: Element


class Resources:
    """Definitions by id, and the files that they name."""

    def __init__(self) -> None:
        self.definitions: dict[str, Element] = {}
        self.files: dict[str, str] = {}

    def add(self, part: OfdPart, archive: Archive) -> None:
        folder = part.root.get("BaseLoc", "").strip() or "."
        for definition in part.root.iterfind("*/*[@ID]"):
            name = definition.get("ID", "")
            self.definitions[name] = definition
            for file in definition.iterchildren("{*}FontFile", "{*}MediaFile"):
                location = file.text or ""
                places = (resolve(part.name, f"{folder}/{location}"), resolve(part.name, location))
                if found := next((place for place in places if place in archive), None):
                    self.files[name] = found


class OfdDocument:
    """One of the package's documents. There is seldom more than one."""

    def __init__(self, archive: Archive, body: Element) -> None:
        self.archive = archive
        self.body = OfdPart(_ENTRY, body)
        main = self.part(self.body, body.findtext("{*}DocRoot"))
        if main is None:
            raise corrupt("its main part is missing")
        self.main = main
        self.pages = main.root.findall("{*}Pages/{*}Page")
        self._templates: dict[str, OfdPart | None] = {}

    def part(self, base: OfdPart, location: str | None) -> OfdPart | None:
        """Loads a part. Some programs give a location from the root without the leading slash."""
        names = (resolve(base.name, location), resolve("", location)) if location else ()
        name = next((name for name in names if name in self.archive), None)
        return None if name is None else OfdPart(name, self.archive.xml(name))

    def listed(self, base: OfdPart, path: str) -> Iterator[OfdPart]:
        """The parts that the elements at `path` name."""
        for element in base.root.iterfind(path):
            if part := self.part(base, element.get("BaseLoc") or element.text):
                yield part

    @cached_property
    def resources(self) -> Resources:
        resources = Resources()
        for kind in ("PublicRes", "DocumentRes"):
            for part in self.listed(self.main, f"{{*}}CommonData/{{*}}{kind}"):
                resources.add(part, self.archive)
        return resources

    def page(self, entry: Element) -> OfdPart | None:
        """Loads a page or template, and the resources of its own."""
        page = self.part(self.main, entry.get("BaseLoc"))
        for part in self.listed(page, "{*}PageRes") if page else ():
            self.resources.add(part, self.archive)
        return page

    def template(self, name: str) -> OfdPart | None:
        if name not in self._templates:
            entry = self._template_entries.get(name)
            self._templates[name] = None if entry is None else self.page(entry)
        return self._templates[name]

    def annotations(self, page_id: str) -> Iterator[Element]:
        for part in self.annotation_parts(page_id):
            yield from part.root.iterchildren("{*}Annot")

    def annotation_parts(self, page_id: str) -> Iterator[OfdPart]:
        for index, location in self._annotation_files.get(page_id, ()):
            if part := self.part(index, location):
                yield part

    @cached_property
    def _template_entries(self) -> dict[str, Element]:
        return {entry.get("ID", ""): entry for entry in self.main.root.iter("{*}TemplatePage")}

    @cached_property
    def _annotation_files(self) -> dict[str, list[tuple[OfdPart, str | None]]]:
        files: dict[str, list[tuple[OfdPart, str | None]]] = {}
        for index in self.listed(self.main, "{*}Annotations"):
            for page in index.root.iterchildren("{*}Page"):
                location = page.findtext("{*}FileLoc")
                files.setdefault(page.get("PageID", ""), []).append((index, location))
        return files


def annotation_kind(annotation: Element) -> str:
    is_watermark = "watermark" in annotation.get("Subtype", "").lower()
    return "Watermark" if is_watermark else annotation.get("Type", "Path")


def documents(archive: Archive) -> list[OfdDocument]:
    return [OfdDocument(archive, body) for body in archive.xml(_ENTRY).iterchildren("{*}DocBody")]
