"""The readers' English causes, in a Chinese report."""

import re

import pytest

from pincite.messages.causes import cause_in
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_parser import member, refusals
from pincite_parser.flow_formats import embedded, picture_pages, unread_parts
from pincite_parser.pdf import document, fallback_reader
from pincite_structurer.analysis import analyze
from pincite_structurer.document.layout.pages import NOT_READ
from pincite_structurer.examples import content_of
from tests.support.failures import refusal

CAUSES = [
    NOT_READ,
    member.ATTACHED,
    member.APART,
    document.LOST_PAGE,
    embedded.OPEN_IT,
    fallback_reader.UNREAD,
    picture_pages.LINKED,
    picture_pages.UNREADABLE,
    unread_parts.NOT_PLAYED,
    unread_parts.ONLY_LINKED,
    refusals.corrupt("its XML is malformed").message,
    refusals.too_deep().message,
    refusals.blank().message,
    refusals.out_of_memory().message,
    refusals.out_of_time(1.5).message,
    refusals.password_needed("").message,
    refusals.unreadable().message,
    refusals.unsupported().message,
    refusal(refusals.check_pages, 10**7, Limits()).message,
    refusal(refusals.check_pixels, 10**6, 10**6, Limits()).message,
    refusal(refusals.check_size, 10**13, Limits()).message,
]


@pytest.mark.parametrize("cause", CAUSES)
def test_cause_is_wholly_translated(cause):
    assert not re.search("[a-z] [a-z]", cause_in("zh", cause))
    assert not re.search("PINCITE_|--|`", cause_in("zh", cause) + cause_in("en", cause))


def test_sentence_without_a_translation_is_kept():
    assert cause_in("zh", "It is odd. Retry the job.") == "It is odd. 请重试该任务。"


def test_finding_on_an_unread_part_is_in_one_language():
    content = content_of("采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司")
    content.unread_parts.add(reason=member.ATTACHED)
    findings = analyze(content, options=ReviewOptions(language="zh")).findings
    (message,) = (each.message for each in findings if each.rule == "page_unread")
    assert message.endswith("未经审查。请将其从文件中另存出来，单独提交。")
