from pincite.errors import Reason
from pincite.v1 import job_pb2
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite_gateway.storage import tables
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.sites import ADMIN_KEY


def member(site, role, tenant="firm"):
    return site.client(site.admin.create_key(role, tenant).secret)


def test_another_tenants_job_looks_like_no_job(site, document):
    ours, theirs = member(site, ROLE_ADMIN), member(site, ROLE_ADMIN, "rival")
    file = document(scanned=1)
    job = ours.wait(ours.submit(file, request_id="1").id)
    for client in (theirs, site.admin):
        calls = [client.get, client.wait, client.analysis, client.trace, client.cancel]
        calls += [client.retry, client.delete, lambda id: list(client.ask(id, "?"))]  # noqa: B023
        errors = {refusal(call, id).args for call in calls for id in (job.id, "0" * 32, "\0")}
        assert [error[0] for error in errors] == [Reason.NOT_FOUND]
        assert not list(client.list_jobs())
    # Neither the request id nor reuse tells them that we sent the same file.
    twin = theirs.wait(theirs.submit(file, request_id="1").id)
    assert twin.id != job.id
    assert {step.result for step in theirs.trace(twin.id).steps} == {"DONE"}


def test_each_role_reaches_only_so_far(open_site, document):
    site = open_site(workers=())
    clerk, other_clerk = member(site, ROLE_SUBMIT), member(site, ROLE_SUBMIT)
    reviewer, admin = member(site, ROLE_REVIEW), member(site, ROLE_ADMIN)
    file = document()
    job = clerk.submit(file, request_id="1")
    assert refusal(other_clerk.get, job.id).reason == Reason.NOT_FOUND
    assert refusal(other_clerk.submit, file, request_id="1").reason == Reason.REQUEST_ID_REUSED
    assert [len(list(c.list_jobs())) for c in (clerk, other_clerk, reviewer)] == [1, 0, 1]
    beyond = [
        refusal(lambda: list(clerk.ask(job.id, "?"))),
        refusal(reviewer.delete, job.id),
        refusal(reviewer.create_key, ROLE_SUBMIT),
        refusal(admin.create_key, ROLE_SUBMIT, "default"),
        refusal(admin.status),
    ]
    assert {error.reason for error in beyond} == {Reason.ROLE_INSUFFICIENT}
    assert {key.tenant for key in admin.list_keys()} == {"firm"}
    operator = next(key for key in site.admin.list_keys() if key.tenant == "default")
    assert refusal(admin.delete_key, operator.id).reason == Reason.NOT_FOUND
    assert refusal(site.admin.delete_key, operator.id).reason == Reason.WRONG_STATE


def test_revoked_key_stays_revoked_even_if_the_gateway_starts_with_it(open_site):
    site = open_site(workers=())
    assert refusal(site.client("a guess").status).reason == Reason.KEY_INVALID
    successor = member(site, ROLE_ADMIN, "default")
    successor.delete_key(next(k.id for k in successor.list_keys() if k.name == "operator"))
    for name in list(site.processes):
        site.kill(name)
    site.start_gateways()
    assert refusal(site.client(ADMIN_KEY).status).reason == Reason.KEY_INVALID


def test_password_is_sealed_then_erased_and_no_secret_reaches_record_or_log(open_site, document):
    site = open_site(log_level="DEBUG")

    def everything():
        rows = [site.database.rows(table.select()) for table in tables.metadata.sorted_tables]
        return repr([[tuple(row) for row in each] for each in rows]) + site.log.read_text()

    parse = site.services.hold("Parse")
    job = site.admin.submit(
        document("contract with-a-secret", password="open-sesame"), None, "open-sesame"
    )
    eventually(lambda: site.services.made("Parse"))
    assert site.database.row(tables.jobs.select()).password
    while_running = everything()
    parse.set()
    assert site.admin.wait(job.id).state == job_pb2.JOB_STATE_SUCCEEDED
    assert site.database.row(tables.jobs.select()).password is None
    for secret in ("open-sesame", ADMIN_KEY, "with-a-secret"):
        assert secret not in while_running + everything()


def test_refused_file_is_not_tried_again_until_the_caller_brings_the_password(site, document):
    file = document(password="open-sesame")
    job = site.admin.wait(site.admin.submit(file).id)
    assert (job.state, job.error.reason) == (job_pb2.JOB_STATE_FAILED, "PASSWORD_REQUIRED")
    assert site.admin.analysis(job.id).error == job.error
    assert len(site.services.made("Probe")) == 1
    job = site.admin.wait(site.admin.retry(job.id, "open-sesame").id)
    assert (job.state, job.HasField("error")) == (job_pb2.JOB_STATE_SUCCEEDED, False)
    again = site.admin.wait(site.admin.submit(file, None, "open-sesame").id)
    assert site.services.made("Parse", again), "the text of an encrypted file was reused"
