"""A contract, a tokenizer and a running inference service, for the tests of its models."""

import json
import os
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from unittest.mock import patch

from tokenizers import Tokenizer, models, pre_tokenizers

from pincite.runtime.objects import FolderStore
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.inference_pb2 import AnswerRequest, SummarizeRequest
from pincite.v1.inference_pb2_grpc import InferenceServiceStub
from pincite.v1.prompts_pb2 import Prompts
from pincite_inference.service import mount
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.prompts import prompts_for
from tests.support.bodies import content_of
from tests.support.servers import running

CONTRACT = """
    # 设备采购合同
    甲方：青岛澜舟物产有限公司
    乙方：苏州栎川机电有限公司
    第一条 标的
    乙方供应冷却塔两台，颜色为浅灰。
    第二条 付款
    合同总价为人民币壹拾伍万元整（¥160,000.00），不含税。甲方应于验收后三十日内支付全部货款。
    第三条 违约责任
    乙方逾期交货的，每日按合同总价的1%支付违约金。
    第四条 合同解除
    甲方可随时解除本合同，无需赔偿。
    第五条 争议解决
    因本合同发生的争议，提交北京仲裁委员会仲裁。
"""
TRUE_CLAIM = {
    "kind": "risk",
    "quote": "每日按合同总价的1%支付违约金",
    "text": "乙方逾期交货每天须付1%的违约金，比例过高。",
}
FALSE_CLAIM = TRUE_CLAIM | {"text": "乙方逾期交货每天须付5%的违约金。"}
TEMPLATE = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


@cache
def analysis_of(text=CONTRACT):
    return analyze(content_of(text))


def prompts_of(analysis):
    return prompts_for(analysis.type, analysis.document.language, builtin_packs())


def reply_of(*claims):
    return json.dumps({"claims": claims}, ensure_ascii=False)


def write_tokenizer(folder):
    """A tokenizer as the hub keeps one, with a token for each run of letters or of signs."""
    folder.mkdir(exist_ok=True)
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps({"chat_template": TEMPLATE}))
    return folder


@dataclass
class Inference:
    stub: InferenceServiceStub
    analysis: Analysis
    prompts: Prompts

    def summarize(self, timeout=60):
        return self.summarize_later(timeout).result()

    def summarize_later(self, timeout=60):
        request = SummarizeRequest(analysis_key="job/analysis", prompts=self.prompts)
        return self.stub.Summarize.future(request, timeout=timeout)

    def ask(self, question="违约金是多少？", timeout=60):
        request = AnswerRequest(
            analysis_key="job/analysis", prompts=self.prompts, question=question
        )
        return self.stub.Answer(request, timeout=timeout)


@contextmanager
def inference(folder, analysis=None, only_topic=None, **settings):
    """The service, with an analysis in its store. Settings go by their names in lower case."""
    analysis = analysis or analysis_of()
    FolderStore(folder / "objects").put("job/analysis", analysis.SerializeToString())
    prompts = prompts_of(analysis)
    topics = [topic for topic in prompts.topics if only_topic in (None, topic.name)]
    settings = {"objects": folder / "objects", "models": folder / "models"} | settings
    environment = {f"PINCITE_{name.upper()}": str(value) for name, value in settings.items()}
    with patch.dict(os.environ, environment), running("inference", mount) as channel:
        chosen = Prompts(instructions=prompts.instructions, topics=topics)
        yield Inference(InferenceServiceStub(channel), analysis, chosen)
