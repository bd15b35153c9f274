"""The tenants' indexes. Importing this loads the engine, which takes over a second and 190 MB."""

from functools import partial

from pincite.runtime.objects import ObjectStore
from pincite.v1 import knowledge_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Hits
from pincite.v1.vectors_pb2 import Vectors
from pincite_knowledge import compaction, search, writing
from pincite_knowledge.documents import find_jobs
from pincite_knowledge.durability import Durability
from pincite_knowledge.engine import IndexEngine
from pincite_knowledge.entries import entries_of
from pincite_knowledge.folders import ERASURES, index_id, leave_note, table_name
from pincite_knowledge.settings import KnowledgeSettings


class SearchIndex:
    """Writes, searches and compacts the tenants' tables. Every method blocks."""

    def __init__(
        self, settings: KnowledgeSettings, folder: ObjectStore, durability: Durability
    ) -> None:
        self._engine = IndexEngine(settings, durability)
        self._durability = durability
        self._folder = folder

    def index(
        self, job: pb.IndexJobRequest, analysis: Analysis, vectors: Vectors | None
    ) -> pb.IndexJobResponse:
        entries = entries_of(job, analysis, vectors)
        name = table_name(job.tenant)
        self._durability.inspect_once(name)
        # Read first: if the index is reset meanwhile, the job is seen to be under an old id.
        current = index_id(self._folder, name)
        self._engine.change(name, partial(writing.replace_job, job_id=job.job_id, entries=entries))
        return pb.IndexJobResponse(index_id=current, chunks=entries.num_rows)

    def remove(self, request: pb.RemoveJobsRequest) -> None:
        name = table_name(request.tenant)
        self._engine.change(name, partial(writing.remove_jobs, job_ids=request.job_ids))
        leave_note(self._folder, ERASURES, name)

    def find(self, request: pb.FindPassagesRequest) -> Hits:
        return self._engine.use(table_name(request.tenant), partial(search.find, request=request))

    def find_jobs(self, request: pb.FindPassagesRequest) -> pb.FindJobsResponse:
        return self._engine.use(table_name(request.tenant), partial(find_jobs, request=request))

    def tidy(self, name: str) -> None:
        self._engine.change(name, compaction.tidy)

    def erase(self, name: str) -> None:
        self._engine.change(name, compaction.erase)

    def sweep(self, name: str, before: float) -> None:
        self._engine.use(name, partial(compaction.sweep, store=self._folder, before=before))
