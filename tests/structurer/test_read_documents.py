"""Long documents are kept as read, within a size and a time."""

from types import SimpleNamespace as Stub

from pincite_structurer import read_documents
from pincite_structurer.read_documents import MOST_CHARACTERS, SHORTEST, ReadDocuments


def document(length):
    return Stub(contract=Stub(context=Stub(body=Stub(text="x" * length))))


def test_the_oldest_goes_first_and_a_short_one_is_not_kept():
    kept, half = ReadDocuments(), document(MOST_CHARACTERS // 2)
    for key in ("first", "second", "third"):
        kept.put(key, half)
    kept.put("short", document(SHORTEST - 1))
    taken = [kept.take(key) for key in ("first", "second", "third", "short", "third")]
    assert taken == [None, half, half, None, None]


def test_an_idle_document_is_forgotten(monkeypatch):
    kept, huge = ReadDocuments(), document(2 * MOST_CHARACTERS)
    kept.put("key", huge)
    kept.forget_idle()
    assert kept.take("key") is huge
    kept.put("key", huge)
    monkeypatch.setattr(read_documents, "IDLE_SECONDS", -1)
    kept.forget_idle()
    assert kept.take("key") is None
