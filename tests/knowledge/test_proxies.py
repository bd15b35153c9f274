"""Objects and the index reach S3 through no proxy but the one in Pincite's own setting."""

from contextlib import suppress

import pytest

from pincite.errors import PinciteError
from pincite.runtime.objects import open_store
from pincite_knowledge.engine import IndexEngine
from pincite_knowledge.settings import KnowledgeSettings
from tests.support.websites import Website


def read_object(settings):
    open_store(settings).has("a")


def read_index(settings):
    with suppress(RuntimeError, ValueError, OSError):  # neither server speaks S3
        IndexEngine(settings, None)._database.open_table("a")


@pytest.mark.parametrize("read", [read_object, read_index])
@pytest.mark.parametrize(("host", "chosen"), [("127.0.0.1", 0), ("localhost", 0), ("localhost", 1)])
def test_only_our_setting_names_a_proxy(read, host, chosen, monkeypatch):
    with Website({}) as bucket, Website({}) as ambient, Website({}) as ours:
        for name in ("http_proxy", "https_proxy", "all_proxy", "aws_proxy_url"):
            monkeypatch.setenv(name, ambient.url)
            monkeypatch.setenv(name.upper(), ambient.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        settings = KnowledgeSettings(
            objects="s3://pincite/objects",
            index="s3://pincite/index",
            s3_endpoint=bucket.url.replace("127.0.0.1", host),
            s3_access_key="a",
            s3_secret_key="b",
            s3_proxy=ours.url if chosen else None,
        )
        with suppress(PinciteError):
            read(settings)
        reached = [server.connections > 0 for server in (bucket, ambient, ours)]
    assert reached == [not chosen, False, bool(chosen)]
