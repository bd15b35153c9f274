"""A folder that a release's `pincite collect` left unfinished."""

import json
import subprocess

from tests.releases.website import FILES, URL, website


def test_crawl_resumes_and_fetches_only_what_it_lacks(pincite, unpack):
    folder = unpack("crawl") / "crawl"
    log = (folder / "requests.jsonl").read_text()
    with website() as requested:
        subprocess.run([pincite, "collect", URL, "--out", folder, "--delay", "0"], check=True)
    assert {"/more", "/storage.txt"} <= set(requested)
    assert not {"/", "/hire.txt", "/private/draft.txt"} & set(requested)
    saved = {f"/{path.name}": path.read_text() for path in (folder / "documents").iterdir()}
    assert saved == {path: FILES[path] for path in ("/hire.txt", "/storage.txt")}
    assert json.loads((folder / "summary.json").read_text())["ended_by"] == "complete"
    assert log and (folder / "requests.jsonl").read_text().startswith(log)
