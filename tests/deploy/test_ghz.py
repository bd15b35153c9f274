import pytest

from benchmarks.rates import ROOT, configuration, requests_of
from pincite_gateway.jobs.validation import check_submission
from pincite_gateway.settings import GatewaySettings


@pytest.mark.parametrize(
    ("name", "expected"), [("submit", "SubmitJob"), ("get", "GetJob"), ("watch", "WatchJob")]
)
def test_configuration_names_a_real_call_with_data_that_parses(name, expected):
    config = configuration(name, JOB="a-job", PINCITE_API_KEY="a-key")
    method, (request,) = requests_of(config)
    assert method.name == expected
    assert (ROOT / config["proto"]).samefile(ROOT / "protos" / method.containing_service.file.name)
    if name == "submit":
        check_submission(request.submission, GatewaySettings())
        assert request.submission.size_bytes == len(request.data)
    else:
        assert request.id == "a-job"
