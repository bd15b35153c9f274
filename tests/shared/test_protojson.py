import math
import random

import pytest
from google.protobuf.json_format import MessageToDict

from pincite.runtime.protojson import to_dict
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.gateway_pb2 import ReadAnalysisResponse
from pincite.v1.job_pb2 import Job, JobTrace
from pincite.v1.review_pb2 import Review
from pincite.v1.structurer_pb2 import AnalyzeRequest

FLOATS = (0.0, 0.1, 1 / 3, 1e-20, 595.2756, 16777216.0, 3e38, math.inf, -math.inf, math.nan)


def filled(message, chance, depth=0):
    """With about half of its fields set, and an unknown value in some enums."""
    for field in message.DESCRIPTOR.fields:
        if chance.random() < 0.4 or depth > 4:
            continue
        held = getattr(message, field.name)
        if field.message_type and field.message_type.GetOptions().map_entry:
            key, value = (scalar(part, chance) for part in field.message_type.fields)
            held[key] = value
        elif field.message_type:
            filled(held.add() if field.is_repeated else held, chance, depth + 1)
        elif field.is_repeated:
            held.append(scalar(field, chance))
        else:
            setattr(message, field.name, scalar(field, chance))
    return message


def scalar(field, chance):
    if field.cpp_type in (field.CPPTYPE_FLOAT, field.CPPTYPE_DOUBLE):
        return chance.choice([chance.random(), chance.choice(FLOATS)])
    by_type = {field.TYPE_STRING: '甲"方', field.TYPE_BYTES: b"\xff\xfe?", field.TYPE_BOOL: True}
    return by_type.get(field.type, chance.randrange(12))


@pytest.mark.parametrize(
    "kind", [Analysis, Review, Job, JobTrace, AnalyzeRequest, ReadAnalysisResponse]
)
def test_it_prints_what_protobufs_own_printer_does(kind):
    for seed in range(25):
        message = filled(kind(), random.Random(seed))
        assert to_dict(message) == MessageToDict(
            message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True
        )
