"""The state of the queues, back ends and services."""

import pincite
from pincite.v1.gateway_pb2 import QueueStatus, Status
from pincite_gateway.api.gate import Gate
from pincite_gateway.lanes import Queue
from pincite_gateway.record import upkeep


async def status_of(gate: Gate) -> Status:
    def look() -> Status:
        waiting, running = upkeep.waiting(gate.database), upkeep.running(gate.database)
        degraded = upkeep.degraded_queues(gate.database)
        queues = [
            QueueStatus(name=q, waiting=waiting[q], running=running[q], degraded=q in degraded)
            for q in Queue
        ]
        return Status(queues=queues, problems=gate.backends.problems(), version=pincite.__version__)

    return await gate.backends.using_store(look)
