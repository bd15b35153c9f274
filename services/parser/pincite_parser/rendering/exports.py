"""The steps that make a file to download. Each starts afresh, and keeps nothing open."""

from pathlib import Path

import pymupdf

from pincite.reports.opinion.pdf import to_opinion_pdf
from pincite.reports.pdf import to_pdf
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite_parser.flow_formats import libreoffice
from pincite_parser.rendering.annotated import annotated_pdf
from pincite_parser.wire import ChildStep, Reply, Request


def carry_out(request: Request, limits: Limits) -> Reply:
    if request.step == ChildStep.PRINT:
        return Reply({}, libreoffice.to_pdf(request.data, pymupdf.Font("cjk").buffer))
    path, analysis = Path(request.path), Analysis.FromString(request.data)
    if request.step == ChildStep.TYPESET:
        return Reply({}, to_pdf(analysis))
    if request.step == ChildStep.OPINION:
        return Reply({}, to_opinion_pdf(analysis, request.author))
    if request.step == ChildStep.ANNOTATE:
        return Reply({}, annotated_pdf(path, request.password, analysis, limits))
    from pincite_parser.rendering.figures import figures_zip

    return Reply({}, figures_zip(path, request.password, limits))
