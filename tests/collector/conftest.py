from contextlib import ExitStack

import pytest

from pincite_collector.fetching import transport
from tests.support.websites import Website


@pytest.fixture(scope="module", autouse=True)
def quick_retries():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transport, "FIRST_RETRY_SECONDS", 0.001)
        yield


@pytest.fixture
def website():
    with ExitStack() as sites:
        yield lambda *arguments, **named: sites.enter_context(Website(*arguments, **named))
