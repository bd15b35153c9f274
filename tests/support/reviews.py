"""Runs the checks on plain text, and reads contracts that have a lawful and a flawed wording."""

import re

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.review import check_document
from tests.support.subjects import subject_of

_CHOICE = re.compile(r"⟦(?P<rule>\w+)\|(?P<lawful>[^|⟧]*)\|(?P<flawed>[^|⟧]*)⟧")


def review(source, **options):
    """The findings and the validation report. Arguments are those of `subject_of`."""
    subject = subject_of(source, **options)
    return check_document(CheckContext(subject, contract_facts(subject)))


def raised(source, **options):
    return {finding.rule for finding in review(source, **options)[0]}


def check_of(rule, source, **options):
    return next(check for check in review(source, **options)[1].checks if check.rule == rule)


def finding_of(rule, source, **options):
    return next(finding for finding in review(source, **options)[0] if finding.rule == rule)


def flaws_in(template):
    """The rules of a contract whose choices are written ⟦rule|lawful words|flawed words⟧."""
    return {choice["rule"] for choice in _CHOICE.finditer(template)}


def drafted(template, flaws=()):
    return _CHOICE.sub(lambda c: c["flawed" if c["rule"] in flaws else "lawful"], template)
