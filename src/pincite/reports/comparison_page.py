"""A comparison as one HTML file, which loads nothing and runs nothing."""

from collections.abc import Sequence

from pincite.reports import palette
from pincite.reports.comparison import ComparisonFormatter
from pincite.reports.webpage import template
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.comparison_pb2 import REDLINE_MARK_SET_ASIDE, Comparison


def to_html(comparison: Comparison, analyses: Sequence[Analysis]) -> str:
    """Renders a comparison, masked by `analyses`, with the whole texts if it has its rows."""
    first_rows: dict[int, int] = {}
    for number, row in enumerate(comparison.rows):
        for run in (*row.before, *row.after):
            if run.HasField("change") and run.mark != REDLINE_MARK_SET_ASIDE:
                first_rows.setdefault(run.change, number)
    formatter = ComparisonFormatter(comparison, analyses)
    return template("comparison.html").render(
        formatter=formatter, first_rows=first_rows, palette=palette
    )
