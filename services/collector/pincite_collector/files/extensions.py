"""File extensions by what they suggest. The content decides in the end."""


def _listed(extensions: str) -> frozenset[str]:
    return frozenset(extensions.split())


OFFICE_EXTENSIONS = _listed(
    "pdf ofd doc docx docm rtf wps odt xls xlsx xlsm et ods ppt pptx dps odp"
)
DOCUMENT_EXTENSIONS = OFFICE_EXTENSIONS | _listed("epub csv tsv txt zip rar 7z")
PAGE_EXTENSIONS = _listed("htm html shtml xhtml")
SCRIPT_EXTENSIONS = PAGE_EXTENSIONS | _listed("php asp aspx ashx jsp do action bin")
ASSET_EXTENSIONS = _listed(
    "css js mjs map json ico png jpg jpeg gif webp avif svg bmp woff woff2 ttf otf eot mp3 mp4 m4a "
    "m4v mov avi wmv flv webm ogg wav swf exe msi dmg apk iso tar tgz gz ics vcf webmanifest"
)
