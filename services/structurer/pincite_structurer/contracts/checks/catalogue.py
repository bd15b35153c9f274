"""The built-in checks, by rule id, in the order of the validation report."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pincite_structurer.contracts.checks import (
    amounts,
    arbitration,
    blanks,
    conflicts,
    construction,
    core_terms,
    courts,
    damages,
    dates,
    deposits,
    earnest,
    employment,
    exclusions,
    guarantees,
    instalments,
    languages,
    leases,
    liability,
    loans,
    numbering,
    parties,
    payments,
    probation,
    rights,
    roles,
    tables,
    tax,
)
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.rules.results import BoundCheck, Result, unread

Check = Callable[[CheckContext], Iterable[Result]]

_ANYWHERE: tuple[Check, ...] = (
    amounts.amount_words_mismatch,
    instalments.instalments_sum,
    tables.price_table_sum,
    tax.tax_arithmetic,
    damages.damages_high,
    parties.party_name_varies,
    roles.role_undefined,
    parties.identifier_checksum,
    numbering.reference_dangling,
    numbering.numbering_broken,
    dates.dates_conflict,
    blanks.blank_unfilled,
    languages.languages_differ,
    core_terms.core_term_missing,
    arbitration.arbitration_or_court,
    arbitration.arbitration_body_unclear,
    exclusions.exclusion_void,
    liability.liability_unlimited,
    conflicts.terms_conflict,
    rights.rights_one_sided,
)
_CHINESE_LAW: tuple[Check, ...] = (
    tax.tax_basis_missing,
    tax.vat_rate_unusual,
    deposits.deposit_over_limit,
    earnest.deposit_terms_mixed,
    earnest.deposit_and_damages,
    deposits.security_over_limit,
    loans.loan_interest_high,
    payments.payment_back_to_back,
    courts.court_unconnected,
    liability.limitation_altered,
    leases.lease_over_20_years,
    guarantees.guarantee_period_defective,
    probation.probation_too_long,
    employment.non_compete_too_long,
    construction.warranty_too_short,
)


def contract_checks(contract: CheckContext) -> dict[str, BoundCheck]:
    return {c.__name__: partial(_run, c, contract) for c in (*_ANYWHERE, *_CHINESE_LAW)}


def _run(check: Check, contract: CheckContext) -> Iterator[Result]:
    """Runs a check under the law that it is for. With pages unread, silence is "cannot tell"."""
    if check in _CHINESE_LAW and not contract.under_chinese_law:
        return
    is_silent = True
    for result in contract.answers.results(check, partial(check, contract)):
        is_silent = False
        yield result
    if is_silent and contract.context.body.unread:
        yield unread(contract.context.body.unread)
