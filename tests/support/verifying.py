"""Checks one claim against a short text, as the inference service would."""

from pincite.text.lexicon import default_lexicon
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.document_pb2 import Document
from pincite.v1.prompts_pb2 import Topic
from pincite_inference.briefs.packing import Brief
from pincite_inference.briefs.passages import passages_of
from pincite_inference.replies import DraftClaim
from pincite_inference.verifier import Verifier

PARTIES = [
    Field(name="parties", value="青岛澜舟物产有限公司", attributes={"role": "甲方, 买方"}),
    Field(name="parties", value="苏州栎川机电有限公司", attributes={"role": "乙方, 卖方"}),
    Field(name="parties", value="Harrow Foods Ltd", attributes={"role": "Customer"}),
    Field(name="parties", value="Tessel Systems Inc", attributes={"role": "Supplier"}),
]


def checked(source, said, *quotes, kind=summary_pb2.CLAIM_KIND_RISK, findings=(), lexicon=None):
    """With no quotes, the whole source is quoted."""
    analysis = Analysis(
        document=Document(text=source), fields=PARTIES, findings=findings, language="en"
    )
    brief = Brief(Topic(name="payment"), tuple(passages_of(analysis.document)), "", 0)
    return Verifier(analysis, lexicon or default_lexicon()).check(
        DraftClaim(kind, said, quotes or (source,)), brief
    )
