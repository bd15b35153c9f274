import io

import openpyxl
import pytest

from pincite.errors import Reason
from pincite.runtime.digests import digest_key
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED
from pincite_gateway.jobs import leases
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.storage.tables.objects import digests_due, uploads
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.sites import WORKERS


def done(site, file):
    return site.admin.wait(site.admin.submit(file).id)


def halve(site, key):
    data = site.store.get(key)
    site.store.unchecked.put(key, data[: len(data) // 2])


def test_damaged_parse_and_page_are_made_again_for_an_upload_and_a_retry(site, document):
    first = done(site, file := document("contract for 100", scanned=2))
    checkpoints = leases.own_checkpoints(site.database, first.id)
    site.store.unchecked.put(checkpoints["content"].key, b"contract for 900")
    halve(site, checkpoints["page-1"].key)
    second = done(site, file)
    assert len(site.services.made("Parse")) == 2
    assert site.admin.wait(site.admin.retry(first.id).id).state == JOB_STATE_SUCCEEDED
    good = site.admin.analysis(first.id, 1).document
    assert site.admin.analysis(second.id).document == site.admin.analysis(first.id).document == good


def test_emptied_analysis_fails_one_row_of_a_register_and_is_made_again(open_site, document):
    site = open_site(workers=[each for each in WORKERS if each != "worker-bulk"])
    bad, good = done(site, document()), done(site, document())
    was = site.admin.analysis(bad.id).document
    site.store.unchecked.put(jobs.revision(site.database, bad.id, 1).key, b"")
    assert refusal(site.admin.analysis, bad.id).reason == Reason.DATA_DAMAGED
    book = openpyxl.load_workbook(io.BytesIO(site.admin.register([bad.id, good.id]).data))
    rows = [str(row) for row in book.worksheets[0].values if ".pdf" in str(row)]
    assert ["is damaged" in row for row in rows] == [True, False]
    site.start("worker-bulk")
    eventually(lambda: site.admin.get(bad.id).revision == 2)
    assert site.admin.analysis(bad.id).document == was
    assert refusal(site.admin.analysis, bad.id, 1).reason == Reason.DATA_DAMAGED


@pytest.mark.parametrize("stored_without_digests", [False, True])
def test_halved_original_is_a_named_error(open_site, document, stored_without_digests):
    site = open_site(workers=())
    job = site.admin.submit(document())
    halve(site, key := f"jobs/{job.id}/source")
    if stored_without_digests:
        site.store.unchecked.delete(digest_key(key))
        site.store.unchecked.put(other := f"jobs/{job.id}/content", b"text")
        site.database.change(digests_due.insert().values(job_id=job.id))
        eventually(lambda: not site.database.rows(digests_due.select()))
        assert site.store.recorded(other) and site.store.get(other) == b"text"
    error = refusal(site.admin.original, job.id)
    assert (error.reason, key in error.message) == (Reason.DATA_DAMAGED, True)


def test_file_of_an_upload_that_got_no_row_goes_after_its_gateway_died(open_site, document):
    site = open_site(workers=())
    kept = site.admin.submit(document())
    for name in list(site.processes):
        site.kill(name)
    reserved = {row.job_id for row in site.database.rows(uploads.select())}
    reserved.remove(kept.id)
    site.store.put(f"jobs/{reserved.pop()}/source", b"stored just before the kill")
    site.database.change(uploads.update().values(clear_at=0))
    site.start_gateways()
    eventually(lambda: site.object_keys() == [f"jobs/{kept.id}/source"])
