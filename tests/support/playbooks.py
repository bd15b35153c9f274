"""Reviews plain text against a playbook given as YAML."""

from textwrap import dedent

from pincite.v1.analysis_pb2 import GivenPlaybook, PositionOutcome
from tests.support.packs import review_of

SALE = "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n"
SERVICES = (
    "Services Agreement\n"
    'This Agreement is between Alder Foods Inc. ("Customer") and Birch Systems LLC ("Supplier").\n'
)


def own(playbook):
    return [GivenPlaybook(name="own.yaml", text=dedent(playbook).lstrip("\n"))]


def reviewed(text, playbook, **options):
    return review_of(text, playbooks=own(playbook), **options)


def with_position(text, position, **options):
    """The review against one position, whose id is `p`. `position` has its keys, in flow style."""
    return reviewed(
        text, f"standalone: true\npositions: {{p: {{title: P, {position}}}}}", **options
    )


def outcomes(analysis, position="p"):
    """How a position ended, by the side that it protects."""
    return {
        each.side: PositionOutcome.Name(each.outcome).removeprefix("POSITION_OUTCOME_").lower()
        for each in analysis.positions
        if each.id == position
    }


def findings(analysis, rule="p"):
    return [finding for finding in analysis.findings if finding.rule == rule]
