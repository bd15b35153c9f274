"""What the service itself says to people, in each language of reports."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from pincite.v1 import summary_pb2


class Trouble(StrEnum):
    """Why a model gave no answer."""

    DOWN = "down"
    LATE = "late"
    SWAMPED = "swamped"
    RESTING = "resting"
    GARBLED = "garbled"


@dataclass(frozen=True)
class Wording:
    troubles: Mapping[Trouble, str]
    doubts: Mapping[int, str]


_CHINESE = Wording(
    troubles={
        Trouble.DOWN: "模型服务无法连接或返回了错误，请查看 inference 服务的日志。",
        Trouble.LATE: "模型未在时限内完成。",
        Trouble.SWAMPED: "等待模型的任务过多，请稍后重试。",
        Trouble.RESTING: "模型连续出错，已暂停调用，稍后会自动恢复。",
        Trouble.GARBLED: "模型的回答不符合规定的 JSON 格式，请确认其服务支持结构化输出。",
    },
    doubts={
        summary_pb2.DOUBT_QUOTE: "在原文中找不到完整的引文：{words}",
        summary_pb2.DOUBT_VALUE: "数值与引文不符：{words}",
        summary_pb2.DOUBT_PARTY: "当事人与引文不符：{words}",
        summary_pb2.DOUBT_NEGATION: "肯定或否定与引文不符：{words}",
        summary_pb2.DOUBT_UNRELATED: "引文不足以支持这一说法。",
        summary_pb2.DOUBT_REASSURANCE: "模型不得淡化规则发现的风险：{words}",
    },
)

_ENGLISH = Wording(
    troubles={
        Trouble.DOWN: "The model cannot be reached, or failed. See the inference service's log.",
        Trouble.LATE: "The model did not finish in time.",
        Trouble.SWAMPED: "Too many jobs are waiting for the model. Try again later.",
        Trouble.RESTING: "The model kept failing, and is left alone for a short while.",
        Trouble.GARBLED: "The model's reply is not the JSON that was asked for. Check that its "
        "server supports structured output.",
    },
    doubts={
        summary_pb2.DOUBT_QUOTE: "The quote is not whole in the document: {words}",
        summary_pb2.DOUBT_VALUE: "A value disagrees with the quote: {words}",
        summary_pb2.DOUBT_PARTY: "A party disagrees with the quote: {words}",
        summary_pb2.DOUBT_NEGATION: "The claim and the quote differ in what they deny: {words}",
        summary_pb2.DOUBT_UNRELATED: "The quote does not bear on the claim.",
        summary_pb2.DOUBT_REASSURANCE: "A model may not make light of a rule's finding: {words}",
    },
)


def wording_for(language: str) -> Wording:
    return _CHINESE if language == "zh" else _ENGLISH
