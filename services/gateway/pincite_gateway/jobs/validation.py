"""Validates what callers send."""

import unicodedata

from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import Outcome
from pincite.v1.gateway_pb2 import Submission
from pincite_gateway.jobs import webhooks
from pincite_gateway.settings import GatewaySettings

LANGUAGES = ("zh", "en")
MAX_OPTIONS_BYTES = 4096
"""Without the text of playbooks."""
MAX_PLAYBOOK_BYTES = 500_000
"""Of a job's playbooks together. The structurer takes no more."""
MAX_PASSWORD_LENGTH = 1024
MAX_SIDE_LENGTH = 255
FILING_LENGTHS = {
    "collection": 100,
    "title": 255,
    "reference": 255,
    "batch": 100,
    "source_url": 4096,
}


def invalid(message: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, message)


def check_text(name: str, text: str, max_length: int) -> None:
    if len(text) > max_length or any(unicodedata.category(c) == "Cc" for c in text):
        raise invalid(f"{name} is at most {max_length} characters, and none a control character.")


def check_submission(submission: Submission, settings: GatewaySettings) -> None:
    if not submission.file_name:
        raise invalid("The first message needs a submission with the file's name.")
    check_text("file_name", submission.file_name, 255)
    check_text("request_id", submission.request_id, 128)
    check_text("password", submission.password, MAX_PASSWORD_LENGTH)
    check_text("webhook_url", submission.webhook_url, 2048)
    for name, length in FILING_LENGTHS.items():
        check_text(name, getattr(submission.filing, name), length)
    if submission.bulk and submission.urgent:
        raise invalid("A job is urgent or bulk, not both.")
    check_size(submission.size_bytes, settings)
    options = submission.options
    if options.outcome not in Outcome.values():
        raise invalid("The outcome is one of text, structure, review and summary.")
    if options.language not in ("", *LANGUAGES):
        raise invalid("The language is zh or en.")
    carried = sum(len(each.text.encode()) for each in options.playbooks)
    if carried > MAX_PLAYBOOK_BYTES:
        raise invalid(f"A job's playbooks take at most {MAX_PLAYBOOK_BYTES:,} bytes together.")
    if options.ByteSize() - carried > MAX_OPTIONS_BYTES:
        raise invalid(f"The options take at most {MAX_OPTIONS_BYTES} bytes.")
    if submission.webhook_url:
        webhooks.check_url(submission.webhook_url, settings)


def check_size(size: int, settings: GatewaySettings) -> None:
    if size > settings.max_file_bytes:
        raise PinciteError(
            Reason.LIMIT_EXCEEDED,
            f"The file has {size:,} bytes, and the limit is {settings.max_file_bytes:,}. "
            "Split it, or raise PINCITE_MAX_FILE_BYTES.",
        )
