"""Writes a job's opinion in Word, on the request's template or else on its tenant's."""

from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.reports.opinion.template import SUFFIXES, Template, template_bytes
from pincite.reports.opinion.word import to_opinion_docx
from pincite.v1.analysis_pb2 import Analysis


def word_opinion(
    analysis: Analysis, author: str, template: bytes, folder: Path | None, tenant: str
) -> bytes:
    own = Template.read(template) if template else _tenants_template(folder, tenant)
    return to_opinion_docx(analysis, author, own)


def _tenants_template(folder: Path | None, tenant: str) -> Template | None:
    """Reads it afresh, so that a new letterhead needs no restart. Tenants never share one."""
    if not folder:
        return None
    try:
        names = {tenant + suffix for suffix in SUFFIXES}
        path = min((each for each in folder.iterdir() if each.name in names), default=None)
        return Template.read(template_bytes(path)) if path else None
    except (OSError, PinciteError) as error:
        fault = error.message if isinstance(error, PinciteError) else f"{error.strerror}."
        message = f"PINCITE_OPINION_TEMPLATES, for the tenant {tenant}: {fault}"
        raise PinciteError(Reason.MISCONFIGURED, message) from None
