"""`pincite doctor`: checks what an installation needs, and says what to do."""

import os
import socket
import ssl
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import grpc
import typer
from cryptography import x509
from grpc_health.v1 import health_pb2, health_pb2_grpc

from pincite.errors import PinciteError
from pincite.runtime.objects import open_unchecked
from pincite.runtime.rpc.transport import open_channel
from pincite.runtime.settings import ModelSettings, TlsSettings
from pincite.v1.ocr_pb2 import GetEngineRequest
from pincite.v1.ocr_pb2_grpc import OcrServiceStub
from pincite_cli.describe import print_columns
from pincite_cli.embedded.stack import INTERNAL_SERVICES
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.storage import Data, backends_of
from pincite_collector.settings import CollectorSettings
from pincite_gateway.integrity.objects import survey
from pincite_gateway.integrity.record import check_not_emptied, check_pages
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage.migrate import check_current
from pincite_knowledge.settings import KnowledgeSettings
from pincite_ocr.models import ModelFolder

RENEW_WITHIN = timedelta(days=30)
HEALTH_SECONDS = 3.0


class Health(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "FAULT"


Diagnosis = tuple[Health, str, str]


def doctor(
    data: Data = None,
    deep: Annotated[
        bool, typer.Option("--deep", help="Also read the whole database and every stored object.")
    ] = False,
) -> None:
    """Check models, programs, back ends, services and certificates. Exits 1 on a fault."""
    tls = TlsSettings()
    certificates = list(_certificates(tls))
    found = [*_readers(), *_backends(data), *_index(), *_console(), *certificates]
    if all(health != Health.FAULT for health, _, _ in certificates):
        found += _services(tls)
    if deep:
        found += _stored(data)
    print_columns(found)
    raise typer.Exit(EXIT_FAILED if any(health == Health.FAULT for health, _, _ in found) else 0)


def _readers() -> Iterator[Diagnosis]:
    """What the parser, OCR and the collector need, unless they run elsewhere."""
    provider = os.environ.get("PINCITE_OCR_PROVIDER") or "paddle"
    if provider == "paddle" and not os.environ.get("PINCITE_OCR_ADDRESS"):
        try:
            (folder := ModelFolder(ModelSettings().models)).require()
            yield Health.OK, "OCR models", str(folder.root)
        except PinciteError as error:
            yield Health.WARNING, "OCR models", error.message
    if not os.environ.get("PINCITE_PARSER_ADDRESS"):
        from pincite_parser.flow_formats.libreoffice import find_program

        program = find_program()
        advice = "DOC, WPS and RTF files are refused without it. Install libreoffice-writer."
        yield Health.OK if program else Health.WARNING, "LibreOffice", program or advice
        program = CollectorSettings().find_renderer()
        advice = "Without it and 'pincite[render]', `collect` skips pages that need JavaScript."
        yield Health.OK if program else Health.WARNING, "Chromium", program or advice


def _backends(data: Path | None) -> Iterator[Diagnosis]:
    if not data and not os.environ.get("PINCITE_DATABASE_URL"):
        return
    own_redis = data and not os.environ.get("PINCITE_REDIS_URL")
    for name, check in backends_of(data).checks().items():
        if name == "Redis" and own_redis:
            continue
        try:
            check()
            yield Health.OK, name, "It answers."
        except PinciteError as error:
            yield Health.FAULT, name, error.message


def _stored(data: Path | None) -> Iterator[Diagnosis]:
    site, name = backends_of(data), "record"
    try:
        check_current(site.database)
        check_pages(site.database)
        check_not_emptied(site.database, site.store)
        yield Health.OK, name, "All of it can be read."
        name = "objects"
        found = survey(site.database, site.store)
    except PinciteError as error:
        yield Health.FAULT, name, error.message
        return
    yield Health.OK, name, f"{found.whole:,} agree with their digests."
    cure = "Copy it back from a backup, or retry the job if its file is whole."
    for state, keys in (("damaged", found.damaged), ("missing", found.missing)):
        yield from ((Health.FAULT, name, f"{key} is {state}. {cure}") for key in keys)
    for key in found.replaced:
        yield Health.WARNING, name, f"{key} is damaged. What rests on it is made again if needed."
    if count := found.without_digest:
        yield Health.WARNING, name, f"{count:,} are by an earlier version, and have no digest."
    for job_id in sorted(found.ownerless):
        yield Health.WARNING, name, f"jobs/{job_id} belongs to no job. Save or delete its files."


def _index() -> Iterator[Diagnosis]:
    if not os.environ.get("PINCITE_INDEX") or not GatewaySettings().indexing:
        return
    try:
        open_unchecked(KnowledgeSettings().index_store).check()
        yield Health.OK, "search index", "It answers."
    except PinciteError as error:
        # It is opened as an object store, under a setting of its own.
        yield Health.FAULT, "search index", error.message.replace("_OBJECTS", "_INDEX")
    except OSError as error:
        yield Health.FAULT, "search index", f"{error.strerror}. Check PINCITE_INDEX."


def _console() -> Iterator[Diagnosis]:
    if not (address := os.environ.get("PINCITE_HTTP_LISTEN")):
        return
    host, _, port = address.rpartition(":")
    try:
        socket.create_connection((host.strip("[]"), int(port)), HEALTH_SECONDS).close()
        yield Health.OK, "console", f"{address}. Its host names must be in PINCITE_HTTP_HOSTS."
    except (OSError, ValueError):
        advice = "Check that the gateway runs, and PINCITE_HTTP_LISTEN."
        yield Health.FAULT, "console", f"Nothing answers at {address}. {advice}"


def _services(tls: TlsSettings) -> Iterator[Diagnosis]:
    settings = {name: f"PINCITE_{name.upper()}_ADDRESS" for name in INTERNAL_SERVICES}
    if not os.environ.get("PINCITE_CRAWL_HOSTS"):
        del settings["collector"]  # compose names it, and starts it only under its profile
    for name, setting in (settings | {"gateway": "PINCITE_SERVER"}).items():
        if not (address := os.environ.get(setting)):
            continue
        try:
            with open_channel(address, tls) as channel:
                check = health_pb2_grpc.HealthStub(channel).Check
                answer = check(health_pb2.HealthCheckRequest(), HEALTH_SECONDS)
                if name == "ocr":
                    OcrServiceStub(channel).GetEngine(GetEngineRequest(), HEALTH_SECONDS)
        except grpc.RpcError as error:
            if error.code() == grpc.StatusCode.FAILED_PRECONDITION:
                yield Health.WARNING, name, error.details() or ""
            else:
                yield Health.FAULT, name, f"{error.details()}. Check that it runs, and {setting}."
        else:
            ready = answer.status == health_pb2.HealthCheckResponse.SERVING
            advice = "It runs and is not ready. Its log says why."
            yield (Health.OK, name, address) if ready else (Health.FAULT, name, advice)


def _certificates(tls: TlsSettings) -> Iterator[Diagnosis]:
    for name, file in (("PINCITE_TLS_CERT", tls.tls_cert), ("PINCITE_TLS_CA", tls.tls_ca)):
        if file is None:
            continue
        try:
            chain = x509.load_pem_x509_certificates(file.read_bytes())
        except (OSError, ValueError):
            yield Health.FAULT, name, f"{file} is missing, unreadable or not a PEM certificate."
            continue
        ends = min(certificate.not_valid_after_utc for certificate in chain)
        left = ends - datetime.now(UTC)
        if left > RENEW_WITHIN:
            yield Health.OK, name, f"Valid until {ends:%Y-%m-%d}."
        else:
            health = Health.WARNING if left > timedelta() else Health.FAULT
            yield health, name, f"Valid until {ends:%Y-%m-%d}. Renew it, and restart the services."
    if tls.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(tls.tls_cert, tls.tls_key, "")
        except OSError:
            yield Health.FAULT, "PINCITE_TLS_KEY", "It must be the certificate's key, unencrypted."
