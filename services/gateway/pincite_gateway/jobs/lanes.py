"""Chooses a job's lane, and decides when a lane's breaker degrades OCR under load."""

from pincite.v1 import job_pb2
from pincite.v1.job_pb2 import Route
from pincite.v1.parser_pb2 import ProbeResponse
from pincite_gateway.settings import GatewaySettings, RoutingSettings
from pincite_gateway.storage.queues import JobQueue

LANES = {
    JobQueue.FAST: job_pb2.LANE_FAST,
    JobQueue.PRIORITY: job_pb2.LANE_PRIORITY,
    JobQueue.BULK: job_pb2.LANE_BULK,
}


def queue_of(route: Route) -> JobQueue:
    return next(queue for queue, lane in LANES.items() if lane == route.lane)


def choose_route(
    probe: ProbeResponse, type: str, urgent: bool, limits: RoutingSettings, *, bulk: bool = False
) -> Route:
    queue, reason = _by_size_and_type(probe.page_count, probe.ocr_page_count, type, limits)
    if bulk:
        queue, reason = JobQueue.BULK, "the caller asked for the bulk lane"
    elif urgent and queue == JobQueue.BULK:
        queue, reason = JobQueue.PRIORITY, f"urgent, though {reason}"
    elif urgent and queue == JobQueue.PRIORITY and probe.ocr_page_count <= limits.fast_max_pages:
        queue, reason = JobQueue.FAST, f"urgent, and {reason}"
    return Route(
        lane=LANES[queue],
        reason=reason,
        format=probe.format,
        page_count=probe.page_count,
        ocr_page_count=probe.ocr_page_count,
        type=type,
    )


def _by_size_and_type(
    pages: int, ocr_pages: int, type: str, limits: RoutingSettings
) -> tuple[JobQueue, str]:
    length = "1 page" if pages == 1 else f"{pages} pages"
    if ocr_pages > limits.bulk_over_ocr_pages:
        return JobQueue.BULK, f"a long scan: {ocr_pages} pages need OCR"
    if type in limits.fast_types and pages <= limits.fast_type_max_pages:
        return JobQueue.FAST, f"of type {type}: {length}"
    if pages <= limits.fast_max_pages:
        return JobQueue.FAST, f"very short: {length}"
    if type in limits.priority_types and pages <= limits.priority_type_max_pages:
        return JobQueue.PRIORITY, f"of type {type}: {length}"
    if pages > limits.bulk_over_pages:
        return JobQueue.BULK, f"a long file: {length}"
    return JobQueue.PRIORITY, f"of ordinary length: {length}"


def breaker_open(was_open: bool, waiting: int, settings: GatewaySettings) -> bool:
    """Returns the breaker's next state. It has two thresholds, so that it does not flap."""
    threshold = settings.breaker_closes_at if was_open else settings.breaker_opens_over
    return settings.degrade and waiting > threshold
