"""The report as one HTML file, which loads nothing and runs nothing."""

from functools import cache

import jinja2

from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.contents import report_of
from pincite.v1.analysis_pb2 import Analysis


@cache
def template(name: str) -> jinja2.Template:
    loader = jinja2.PackageLoader("pincite", "reports")
    pages = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return pages.get_template(name)


def to_html(analysis: Analysis) -> str:
    report = report_of(analysis)
    say = Wording(report.language)
    return template("webpage.html").render(report=report, say=say, palette=palette)
