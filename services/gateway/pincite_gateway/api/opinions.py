"""Finds the template for an opinion: the request's, or else its tenant's."""

from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.reports.opinion.template import SUFFIXES, Template, template_bytes


def template_for(given: bytes, folder: Path | None, tenant: str) -> Template | None:
    return Template.read(given) if given else _tenants_template(folder, tenant)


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
