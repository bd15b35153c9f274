import json

from pincite_gateway.storage.tables.audit import entries


def test_auditor_exports_a_head_and_the_log_and_finds_a_later_edit(open_site, document, tmp_path):
    site, head, log = open_site(workers=()), tmp_path / "head", tmp_path / "log"
    file = document()
    job = site.admin.submit(file.rename(file.with_name("合同.pdf")))
    listed = site.run("audit", "list", job.id).stdout.splitlines()
    assert len(listed) == 2
    assert all(word in listed[1] for word in ("operator", "submitted", "合同.pdf"))
    head.write_text(site.run("audit", "head").stdout)
    log.write_text(site.run("audit", "export").stdout)
    (stated,) = json.loads(head.read_text())["heads"]
    assert stated["hash"] == json.loads(log.read_text().split("\n")[1])["hash"]

    site.database.change(entries.update().filter_by(sequence=2).values(actor="nobody"))
    run = site.run("audit", "verify", "--head", head)
    assert (run.returncode, "Entry 2 was edited" in run.stdout) == (1, True)
    site.close()
    run = site.run("audit", "verify", log, "--head", head)
    assert (run.returncode, run.stdout) == (
        0,
        "default: intact. Entries: 3, with content erased: 0.\n",
    )
