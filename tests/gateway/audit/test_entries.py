"""What a running site records, and who may read it."""

from pincite import __version__
from pincite.errors import Reason
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite_gateway.storage.tables import jobs, metadata
from tests.support.audits import faults_in, history
from tests.support.backings import eventually
from tests.support.failures import refusal


def test_life_of_a_job_is_recorded_and_its_deletion_leaves_none_of_its_words(site, document):
    key = site.admin.create_key(ROLE_REVIEW, name="王律师")
    lawyer, file = site.client(key.secret), document(scanned=1)
    job = lawyer.wait(lawyer.submit(file.rename(file.with_name("Takeover.pdf"))).id)
    lawyer.analysis(job.id)
    list(lawyer.ask(job.id, "Who buys Acme?"))
    entries = history(lawyer, job.id)
    stages = [entry.facts for entry in entries if entry.action == "stage"]
    assert {"triage", "parse", "ocr", "structure", "summary"} <= {s["stage"] for s in stages}
    assert {s["engine"] for s in stages if s["stage"] == "parse"} == {__version__}
    assert [s["ocr"] for s in stages if "page" in s] == ["first weights"]
    assert [(e.action, e.actor, e.actor_name) for e in entries if e.action != "stage"] == [
        ("submitted", key.id, "王律师"),
        ("analysed", "system:worker", ""),
        ("viewed", key.id, "王律师"),
        ("asked", key.id, "王律师"),
    ]
    assert {entry.source_sha256 for entry in entries} == {job.sha256}
    assert entries[0].content.details["file_name"] == "Takeover.pdf"

    def words_kept():
        rows = repr([site.database.rows(table.select()) for table in metadata.sorted_tables])
        return [word for word in ("Takeover", "Acme") if word in rows]

    assert words_kept() == ["Takeover", "Acme"]
    site.admin.delete(job.id)
    assert words_kept() == []
    assert history(site.admin, job.id)[-1].action == "deleted"
    assert refusal(history, lawyer, job.id).reason == Reason.NOT_FOUND
    assert faults_in(site.admin.verify_audit_log()) == []


def test_cancel_retry_refusal_and_retention_are_recorded_once_each(open_site, document):
    site = open_site(workers=(), retention_days=1)
    job = site.admin.submit(document(password="secret"))
    site.admin.cancel(job.id), site.admin.cancel(job.id), site.admin.retry(job.id)
    site.start("worker-triage")
    site.admin.wait(job.id)
    site.database.change(jobs.update().values(ended_at=0))
    eventually(lambda: history(site.admin, job.id)[-1].action == "deleted")
    entries = history(site.admin, job.id)
    assert " ".join(e.action for e in entries) == "submitted cancelled retried stage failed deleted"
    assert entries[-2].facts["reason"] == "PASSWORD_REQUIRED"
    assert entries[-1].actor == "system:retention"


def test_tenant_reads_its_own_chain_and_the_operator_only_checks_it(open_site, document):
    site = open_site(workers=())
    admin, reviewer, clerk = (
        site.client(site.admin.create_key(role, "firm").secret)
        for role in (ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT)
    )
    job, foreign = clerk.submit(document()), site.admin.submit(document())
    admin.delete_key(next(key.id for key in admin.list_keys() if key.role == ROLE_REVIEW))
    reviewer = site.client(admin.create_key(ROLE_REVIEW).secret)
    exported = list(admin.export_audit_log())
    assert [entry.action for entry in exported] == [
        *["key_created"] * 3,
        *["submitted", "key_revoked", "key_created", "log_exported"],
    ]
    assert {entry.actor_name for entry in history(admin)[:3]} == {""}, "the operator's key is named"
    assert history(admin, foreign.id) == history(site.admin, job.id) == []
    assert [head.tenant for head in admin.audit_heads()] == ["firm"]
    heads = site.admin.audit_heads()
    assert [chain.head for chain in site.admin.verify_audit_log(heads).chains] == heads
    assert [chain.head for chain in admin.verify_audit_log(heads).chains] == heads[1:]
    assert refusal(history, reviewer, foreign.id).reason == Reason.NOT_FOUND
    for denied in (
        lambda: history(clerk, job.id),
        lambda: clerk.replay(job.id),
        lambda: history(reviewer),
        lambda: list(reviewer.export_audit_log()),
        reviewer.audit_heads,
        reviewer.verify_audit_log,
        admin.packs,
    ):
        assert refusal(denied).reason == Reason.ROLE_INSUFFICIENT
    assert refusal(admin.replay, job.id).reason == Reason.WRONG_STATE
