import pytest

from pincite.v1.parser_pb2 import ProbeResponse
from pincite_gateway.jobs.lanes import breaker_open, choose_route, queue_of
from pincite_gateway.settings import GatewaySettings, RoutingSettings
from pincite_gateway.worker.pressure import CpuThrottle, cpu_seconds, memory_limit


def lane(type, pages, ocr_pages=0, urgent=False):
    probe = ProbeResponse(page_count=pages, ocr_page_count=ocr_pages)
    return queue_of(choose_route(probe, type, urgent, RoutingSettings()))


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        (("invoice", 4), "fast"),
        (("", 1, 1), "fast"),
        (("contract", 2), "fast"),
        (("contract", 3), "priority"),
        (("contract", 120), "priority"),
        (("", 12, 12), "priority"),
        (("report", 30), "priority"),
        (("report", 51), "bulk"),
        (("contract", 500), "bulk"),
        (("contract", 40, 40), "bulk"),
        (("invoice", 300), "bulk"),
        (("contract", 30, 0, True), "fast"),
        (("", 12, 12, True), "priority"),
        (("", 500, 500, True), "priority"),
    ],
)
def test_lane_follows_type_length_and_need_for_ocr(facts, expected):
    assert lane(*facts) == expected


def test_thresholds_are_settings(monkeypatch):
    monkeypatch.setenv("PINCITE_FAST_TYPES", "Invoice, quote")
    monkeypatch.setenv("PINCITE_BULK_OVER_PAGES", "5")
    assert (lane("quote", 4), lane("report", 6)) == ("fast", "bulk")


def test_breaker_opens_over_fifty_and_stays_open_until_ten():
    states, is_open = [], False
    for waiting in (50, 51, 30, 11, 10, 30):
        states.append(is_open := breaker_open(is_open, waiting, GatewaySettings()))
    assert states == [False, True, True, True, False, False]


def test_breaker_never_opens_where_degrading_is_off():
    assert not breaker_open(False, 10_000, GatewaySettings(degrade=False))


def test_bulk_is_held_after_ten_busy_seconds_and_freed_by_one_calm_one():
    throttle, clear = CpuThrottle(85), []
    for percent in [90] * 9 + [85] + [90] * 10 + [40]:
        throttle.observe(percent)
        clear.append(throttle.clear.is_set())
    assert clear == [True] * 19 + [False, True]


def test_container_limits_replace_the_machines(tmp_path):
    (tmp_path / "cpu.max").write_text("50000 100000\n")
    (tmp_path / "cpu.stat").write_text("usage_usec 2500000\nuser_usec 1\n")
    (tmp_path / "memory.max").write_text("200000000\n")
    assert cpu_seconds(tmp_path) == (2.5, 0.5)
    assert memory_limit(500_000_000, tmp_path) == 160_000_000
    (tmp_path / "memory.max").write_text("max\n")
    assert memory_limit(500_000_000, tmp_path) == 500_000_000
