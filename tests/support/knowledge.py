"""A running knowledge service, and small documents to fill it with."""

import os
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import numpy as np

from pincite.runtime.objects import FolderStore
from pincite.v1 import knowledge_pb2 as pb
from pincite.v1.knowledge_pb2_grpc import KnowledgeServiceStub
from pincite.v1.vectors_pb2 import Vectors
from pincite_knowledge.folders import table_name
from pincite_knowledge.service import mount
from tests.support.inference import analysis_of
from tests.support.servers import running


def vectors_of(*rows, model="model"):
    matrix = np.array(rows, "<f4")
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True)
    return Vectors(model=model, dimensions=matrix.shape[1], values=matrix.tobytes())


@dataclass
class IndexClient:
    """One tenant's calls."""

    stub: KnowledgeServiceStub
    store: FolderStore
    index: Path
    tenant: str = "tenant"

    @property
    def folder(self):
        """The tenant's, within the index."""
        return f"{table_name(self.tenant)}.lance"

    def add(self, job_id, document, vectors=None, collection="default", **more):
        analysis = analysis_of(document) if isinstance(document, str) else document
        key = f"jobs/{job_id}/analysis"
        self.store.put(key, analysis.SerializeToString())
        if vectors:
            more["vectors_key"] = f"jobs/{job_id}/vectors"
            self.store.put(more["vectors_key"], vectors.SerializeToString())
        request = pb.IndexJobRequest(
            tenant=self.tenant,
            collection=collection,
            job_id=job_id,
            file_name=f"{job_id}.txt",
            analysis_key=key,
            **more,
        )
        return self.stub.IndexJob(request)

    def remove(self, *job_ids):
        self.stub.RemoveJobs(pb.RemoveJobsRequest(tenant=self.tenant, job_ids=job_ids))

    def find(self, query="", **more):
        request = pb.FindPassagesRequest(tenant=self.tenant, query=query, **more)
        return self.stub.FindPassages(request)

    def jobs(self, query="", **more):
        return [hit.job_id for hit in self.find(query, **more).hits]

    def pages(self, query="", **more):
        yield (page := self.find(query, **more))
        while page.next_page_token:
            yield (page := self.find(query, page_token=page.next_page_token, **more))

    def index_id(self):
        return self.stub.GetIndex(pb.GetIndexRequest(tenant=self.tenant)).id

    def reset(self):
        return self.stub.ResetIndex(pb.ResetIndexRequest(tenant=self.tenant)).id


@contextmanager
def knowledge(folder, **settings):
    """Settings go by their names in lower case."""
    settings = {"objects": folder / "objects", "index": folder / "index"} | settings
    environment = {f"PINCITE_{name.upper()}": str(value) for name, value in settings.items()}
    with patch.dict(os.environ, environment), running("knowledge", mount) as channel:
        yield IndexClient(
            KnowledgeServiceStub(channel), FolderStore(folder / "objects"), folder / "index"
        )
