"""A document that an earlier release analysed."""

import json
import sys
import tarfile
from pathlib import Path

from playwright.sync_api import expect

from pincite.client import Client
from tests.releases.installation import serving
from tests.support.backings import free_port

RELEASE = Path(__file__).parents[2] / "data/releases/0.1.0"


def test_it_offers_a_new_analysis_after_which_a_fact_can_be_corrected(open_desk, tmp_path):
    for name in ("data", "packs", "shown"):
        with tarfile.open(RELEASE / f"{name}.tar.xz") as archive:
            archive.extractall(tmp_path, filter="data")
    key = json.loads((tmp_path / "shown.json").read_text())["keys"]["default"]
    program, port = Path(sys.executable).with_name("pincite"), free_port()
    with serving(program, tmp_path, f"--http-port={port}") as address, Client(address, key) as api:
        (job,) = api.list_jobs(collection="suppliers")
        desk = open_desk(f"http://127.0.0.1:{port}").sign_in(key)
        page = desk.page
        desk.open(f"#/jobs/{job.id}")
        offer = page.locator(".review-banner").get_by_role("button", name="Analyse again")
        offer.click()
        expect(page.locator(".review-head")).to_contain_text(f"analysis {job.revision + 1}")

        page.get_by_role("tab", name="Facts").click()
        total = page.locator(".item", has=page.get_by_role("button", name="总金额"))
        expect(total).to_contain_text("468,000.00")
        total.click()
        page.keyboard.press("c")
        page.get_by_label("Value").fill("47万")
        page.keyboard.press("Enter")
        expect(total).to_contain_text("470,000.00")
        expect(offer).to_be_hidden()
        desk.close()
