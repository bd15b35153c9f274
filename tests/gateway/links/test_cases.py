"""The labelled cases of tests/data/links, from their text to their ties and findings."""

import pytest

from tests.support.links import Ledger, analysis_of, expected, loaded, text_of

CASES = loaded("invoices") | loaded("families") | loaded("wordings") | loaded("practice")


@pytest.fixture(scope="module")
def ledger(backing, tmp_path_factory):
    made = Ledger(backing.fresh(tmp_path_factory.mktemp("links"))["PINCITE_DATABASE_URL"])
    yield made
    made.database.engine.dispose()


@pytest.mark.parametrize("name", CASES)
def test_a_case_ends_as_labelled_whichever_job_finishes_first(ledger, name):
    case = CASES[name]
    for order in (list(case), list(case)[::-1]):
        ledger.delete(*ledger.jobs)
        for document in case:
            ledger.submit(document)
        for document in order:
            ledger.finish(document, analysis_of(text_of(**case[document])))
        assert ledger.answers() == expected(case)
