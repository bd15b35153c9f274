from pincite.v1.parser_pb2 import Source
from pincite_parser import probed
from pincite_parser.probed import ProbedPages

LEASE, LOAN = Source(key="lease", password="pw"), Source(key="loan")


def test_pages_go_once_to_a_caller_with_the_same_password():
    kept = ProbedPages()
    kept.keep(LEASE, b"pages")
    assert kept.take(Source(key="lease")) == b""
    assert [kept.take(LEASE), kept.take(LEASE)] == [b"pages", b""]


def test_flood_keeps_the_first_files_and_makes_room_as_they_are_parsed(monkeypatch):
    monkeypatch.setattr(probed, "MAX_BYTES", 8)
    kept = ProbedPages()
    kept.keep(LEASE, b"first")
    kept.keep(LOAN, b"second")
    assert [kept.take(LOAN), kept.take(LEASE)] == [b"", b"first"]
    kept.keep(LOAN, b"second")
    assert kept.take(LOAN) == b"second"


def test_pages_of_a_file_that_is_never_parsed_are_forgotten(monkeypatch):
    kept = ProbedPages()
    kept.keep(LEASE, b"pages")
    monkeypatch.setattr(probed, "KEEP_SECONDS", -1)
    kept.remove_stale()
    assert kept.take(LEASE) == b""
