import json
import logging
import sys

from pincite.runtime.logs import JsonFormatter


def test_exception_is_logged_without_its_message():
    clause = "".join(["甲方", "的秘密"])
    try:
        raise ValueError(clause)
    except ValueError:
        record = logging.LogRecord("pincite", logging.ERROR, "", 0, "failed", (), sys.exc_info())
    line = JsonFormatter("parser").format(record)
    assert json.loads(line)["exception"] == "ValueError"
    assert clause not in line
