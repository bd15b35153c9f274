"""Has an analysis's edits checked before a redline or an opinion hands them over."""

import asyncio

from pincite.runtime.priority import current_lane
from pincite.v1.amendments_pb2 import VerifyEditsRequest
from pincite.v1.analysis_pb2 import Analysis
from pincite_gateway.jobs import revisions
from pincite_gateway.jobs.resources import lane_of
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.tables import JobRow


async def verify_edits(backends: Backends, job: JobRow, number: int, analysis: Analysis) -> None:
    """Takes the edits that fail out of `analysis`, which is revision `number` as reviewed."""
    edited = [finding for finding in analysis.findings if finding.edits]
    if not edited:
        return
    found = await asyncio.to_thread(revisions.find, backends.database, job, number or job.revision)
    request = VerifyEditsRequest(analysis_key=found.revision.key, findings=edited)
    peers, seconds = backends.peers, backends.settings.structure_seconds
    current_lane.set(lane_of(job))
    response = await peers.call(peers.structurer.VerifyEdits, request, seconds)
    for finding, verified in zip(edited, response.findings, strict=True):
        finding.CopyFrom(verified)
