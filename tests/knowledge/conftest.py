from dataclasses import replace

import pytest

from tests.support.knowledge import knowledge


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with knowledge(tmp_path_factory.mktemp("knowledge")) as running:
        yield running


@pytest.fixture
def client(service, request):
    """A tenant of the test's own."""
    return replace(service, tenant=request.node.name)
