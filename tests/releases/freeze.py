"""Makes a release's test data: what a user would have stored with it, and what its API showed.

    python -m tests.releases.freeze RELEASE/.venv/bin/pincite tests/data/releases/VERSION

PINCITE_MODELS must name that release's OCR models. Run it once for each release, and never again:
the point of the archives is that they do not change.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from pincite.client import Client
from pincite.v1.analysis_pb2 import SEVERITY_LOW, ReviewOptions
from pincite.v1.crawls_pb2 import CrawlOptions
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.job_pb2 import Filing
from tests.releases.installation import OPERATOR_KEY, contents, serving
from tests.releases.website import HOST, URL, website

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/data/hard-cases"
OTHER_FILES = [
    ROOT / "examples/services_agreement_en.docx",
    ROOT / "examples/lease_scan_zh.jpg",
    CASES / "invoice_head_above_grid.pdf",
    CASES / "quote_with_merged_cells.xlsx",
    CASES / "user_password.pdf",  # refused
]
PACK = """\
fields:
  response_hours:
    label: {zh: 到场时限（小时）, en: Hours to attend}
    after: [接到通知后]
    pattern: '(\\d+)小时'
    examples:
      - {text: 乙方应在接到通知后8小时内到场。, value: "8"}
provisions:
  insurance_cover:
    label: {zh: 投保, en: Insurance cover}
    cues: [投保]
rules:
  cover_missing:
    title: {zh: 未约定投保, en: Nothing on insurance}
    severity: medium
    check: {requires: insurance_cover}
    examples:
      raised: [乙方应按期交货。]
      not_raised: [乙方应为设备投保。]
  damages_high: {params: {share: 0.2}}
"""


def freeze(pincite, out):
    out.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary, website():
        folder = Path(temporary)
        (folder / "packs").mkdir()
        (folder / "packs/purchasing.yaml").write_text(PACK)
        settings = {"PINCITE_API_KEY": OPERATOR_KEY, "PINCITE_CRAWL_HOSTS": HOST}
        with serving(pincite, folder, **settings) as server:
            keys = fill(server)
            tenants = {name: contents(server, keys[name]) for name in ("default", "litigation")}
        shown = json.dumps({"keys": keys, "tenants": tenants}, ensure_ascii=False, indent=1)
        (folder / "shown.json").write_text(shown)
        subprocess.run([pincite, "backup", "backup", "--data", "data"], cwd=folder, check=True)
        # It stops at its budget, so that a later version has something to resume.
        collect = [pincite, "collect", URL, "--out", "crawl", "--delay", "0", "--max-pages", "1"]
        subprocess.run(collect, cwd=folder, check=True)
        archive(out / "data.tar.xz", folder, "data")
        archive(out / "backup.tar.xz", folder, "backup")
        archive(out / "crawl.tar.xz", folder, "crawl")
        archive(out / "packs.tar.xz", folder, "packs")
        archive(out / "shown.tar.xz", folder, "shown.json")


def fill(server):
    """Uses the server as a small office would. Returns its keys' secrets."""
    with Client(server, OPERATOR_KEY) as client:
        reviewer = client.create_key(ROLE_REVIEW, name="review desk")
        other = client.create_key(ROLE_ADMIN, "litigation", "litigation admin")
        revoked = client.create_key(ROLE_SUBMIT, name="old scanner")
        client.delete_key(revoked.id)

        filing = Filing(collection="suppliers", title="冷链设备", reference="M-2026-041")
        contract = ROOT / "examples/purchase_contract_zh.pdf"
        contract_id = client.submit(contract, ReviewOptions(side="a"), filing=filing).id
        client.wait(contract_id)
        client.wait(client.retry(contract_id).id)  # a second revision
        for path in OTHER_FILES:
            client.wait(client.submit(path, filing=Filing(collection="inbox")).id)
        client.delete(client.wait(client.submit(CASES / "text_utf16.txt").id).id)

        crawl = client.create_crawl(URL, "website", CrawlOptions(delay_seconds=0))
        list(client.watch_crawl(crawl.id))
        for job in client.list_jobs():
            client.wait(job.id)
    with Client(server, reviewer.secret) as client:
        decide(client, contract_id)
    with Client(server, other.secret) as client:
        client.analyze(CASES / "text_gb18030.txt")
    secrets = {"litigation": other, "reviewer": reviewer, "revoked": revoked}
    return {"default": OPERATOR_KEY} | {name: key.secret for name, key in secrets.items()}


def decide(client, job_id):
    def field(name):
        return next(f for f in client.review(job_id).analysis.fields if f.name == name)

    def finding(rule):
        return next(f for f in client.review(job_id).analysis.findings if f.rule == rule)

    client.decide(job_id, field("total_amount"), "correct", "46.8万", comment="以大写为准。")
    client.decide(job_id, field("response_hours"), "accept")
    client.supply(job_id, "effective_date", "1 May 2026")
    client.decide(job_id, finding("arbitration_or_court"), "accept")
    client.decide(job_id, finding("instalments_sum"), "reject", comment="See the side letter.")
    client.decide(job_id, finding("cover_missing"), "correct", severity=SEVERITY_LOW)
    provision = client.review(job_id).analysis.provisions[0]
    client.decide(job_id, provision, "comment", comment="Ask purchasing.")


def archive(path, folder, name):
    def anonymous(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    with tarfile.open(path, "w:xz") as tar:
        tar.add(folder / name, name, filter=anonymous)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).absolute(), Path(sys.argv[2]))
