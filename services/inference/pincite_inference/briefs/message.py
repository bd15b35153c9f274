"""Formats a brief's text, with the document escaped so that it cannot pass for instructions."""

import json
import re
from collections.abc import Iterable

from pincite.text.sentences import merged
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.prompts_pb2 import Topic
from pincite_inference.vocabulary import ModelVocabulary

MAX_FACT_TOKENS = 80  # the facts are repeated in each call of their topic
MAX_VALUE_LENGTH = 80

_PADDING = re.compile(r"([ \u00a0\u3000_＿…])[ \u00a0\u3000]*\1+")
# Control tokens, such as <|im_end|> and [INST], open with one of these. So do this message's tags.
_CONTROL_OPENING = re.compile(r"<|\[(?=/?[A-Za-z_]+\])")
_FULL_WIDTH = {"<": "＜", "[": "［"}


def as_data(words: str) -> str:
    """The words without padding, and with nothing that could be read as a control token."""
    return _CONTROL_OPENING.sub(lambda found: _FULL_WIDTH[found[0]], _PADDING.sub(r"\1", words))


def facts_of(analysis: Analysis, topic: Topic, vocabulary: ModelVocabulary) -> str:
    """The topic's fields as JSON. Those that it lists last give way when there are too many."""
    facts: dict[str, str] = {}
    for name in topic.fields:
        values = [
            field.value
            for field in analysis.fields
            # Evidence with no offsets is from a header or other noise.
            if field.name == name and any(evidence.end for evidence in field.evidence)
        ]
        more = facts | {name: "; ".join(values)}
        fits = 0 < len(more[name]) <= MAX_VALUE_LENGTH
        if fits and vocabulary.count(_compact(more)) <= MAX_FACT_TOKENS:
            facts = more
    return _compact(facts)


def message_of(text: str, facts: str, spans: Iterable[Span], question: str) -> str:
    clauses = [as_data(run.of(text)) for run in merged(text, spans)]
    return "\n".join(
        [f"<facts>{facts}</facts>", "<clauses>", *clauses, "</clauses>", as_data(question)]
    )


def _compact(facts: dict[str, str]) -> str:
    return as_data(json.dumps(facts, ensure_ascii=False, separators=(",", ":")))
