import socket

from tests.shared.test_tls import identity
from tests.support.backings import free_port
from tests.support.sites import pincite


def test_doctor_names_each_trouble_and_its_cure(tmp_path):
    ours, other = identity(tmp_path, "ours"), identity(tmp_path, "other")
    settings = {"PINCITE_MODELS": str(tmp_path), "PINCITE_TLS_CERT": str(ours["tls_cert"])}
    (data := tmp_path / "data").mkdir()

    def diagnose(key):
        run = pincite("doctor", "--data", data, settings=settings | {"PINCITE_TLS_KEY": str(key)})
        return run.returncode, " ".join(run.stdout.split())

    status, said = diagnose(other["tls_key"])
    assert status == 1
    assert "warning OCR models No OCR model is installed. Run `pincite models pull`" in said
    assert "FAULT database The database has no tables yet" in said
    assert "FAULT PINCITE_TLS_KEY" in said
    assert pincite("migrate", "--data", data).returncode == 0
    status, said = diagnose(ours["tls_key"])
    assert (status, "Renew it" in said) == (0, True)


def test_doctor_checks_the_index_the_console_and_a_collector_in_use(tmp_path):
    nobody = f"127.0.0.1:{free_port()}"
    (file := tmp_path / "file").touch()

    def diagnose(**settings):
        named = {f"PINCITE_{name}": str(value) for name, value in settings.items()}
        run = pincite("doctor", settings=named | {"PINCITE_COLLECTOR_ADDRESS": nobody})
        return run.returncode, " ".join(run.stdout.split())

    with socket.create_server(("127.0.0.1", 0)) as console:
        status, said = diagnose(INDEX=tmp_path, HTTP_LISTEN=f"127.0.0.1:{console.getsockname()[1]}")
    assert (status, "ok search index" in said, "ok console" in said) == (0, True, True)
    status, said = diagnose(INDEX=file / "index", HTTP_LISTEN=nobody, CRAWL_HOSTS="example.com")
    assert status == 1
    assert "FAULT search index" in said and "PINCITE_INDEX" in said
    assert "FAULT console" in said and "FAULT collector" in said
