"""The built-in checks, by rule id, in the order of the validation report."""

from collections.abc import Callable, Iterable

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
    employment,
    guarantees,
    instalments,
    leases,
    liability,
    loans,
    numbering,
    parties,
    payments,
    probation,
    rights,
    tables,
    tax,
)
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.rules import file_checks as reading
from pincite_structurer.rules.results import Result

Check = Callable[[CheckContext], Iterable[Result]]

_ANYWHERE: tuple[Check, ...] = (
    amounts.amount_words_mismatch,
    instalments.instalments_sum,
    tables.price_table_sum,
    tax.tax_arithmetic,
    damages.damages_high,
    parties.party_name_varies,
    parties.role_undefined,
    parties.identifier_checksum,
    numbering.reference_dangling,
    numbering.numbering_broken,
    dates.dates_conflict,
    blanks.blank_unfilled,
    core_terms.core_term_missing,
    arbitration.arbitration_or_court,
    arbitration.arbitration_body_unclear,
    liability.exclusion_void,
    liability.liability_unlimited,
    conflicts.terms_conflict,
    rights.rights_one_sided,
    parties.side_unknown,
)
_CHINESE_LAW: tuple[Check, ...] = (
    tax.tax_basis_missing,
    tax.vat_rate_unusual,
    deposits.deposit_over_limit,
    deposits.deposit_terms_mixed,
    deposits.deposit_and_damages,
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
_FILE: tuple[Check, ...] = (
    reading.hidden_text,
    reading.text_layer_mismatch,
    reading.tracked_changes,
    reading.page_unread,
    reading.signature_invalid,
)

CHECKS = {check.__name__: check for check in (*_ANYWHERE, *_CHINESE_LAW, *_FILE)}
OF_CHINESE_LAW = frozenset(check.__name__ for check in _CHINESE_LAW)
"""These do not apply to a contract under another law."""
OF_THE_FILE = frozenset(check.__name__ for check in _FILE)
"""These apply to every type of document."""
