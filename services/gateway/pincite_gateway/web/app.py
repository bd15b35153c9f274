"""The FastAPI application: REST over the gateway's own methods, and the console's files."""

from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from google.protobuf.empty_pb2 import Empty
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

import pincite
from pincite.errors import PinciteError, Reason
from pincite.messages.causes import table
from pincite.v1.session_pb2 import Session, SignInRequest
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.web import answers, calls
from pincite_gateway.web.guard import OriginGuard
from pincite_gateway.web.openapi import SECURITY_SCHEMES, Operations
from pincite_gateway.web.schemas import Schema
from pincite_gateway.web.sessions import Sessions

CONSOLE = Path(__file__).with_name("console")
SESSION = "/v1/session"


def application(api: ApiContext, methods: Mapping[RestRoute, Any]) -> ASGIApp:
    app = FastAPI(
        docs_url=None,  # both pages load from a CDN
        redoc_url=None,
        redirect_slashes=False,
        # Its spans and logs would hold what people search for.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={PinciteError: _refuse, HTTPException: _refuse_path},
    )
    sessions = Sessions(api)
    app.add_api_route(SESSION, sessions.sign_in, methods=["POST"], operation_id="SignIn")
    app.add_api_route(SESSION, sessions.show, methods=["GET"], operation_id="GetSession")
    app.add_api_route(SESSION, sessions.sign_out, methods=["DELETE"], operation_id="SignOut")
    for route, call in methods.items():
        uploads = calls.METHODS[route.method].client_streaming
        endpoint = (calls.upload_endpoint if uploads else calls.endpoint)(route, call, api)
        app.add_route(route.path, endpoint, [route.verb])
    app.add_route("/", lambda _: FileResponse(CONSOLE / "index.html"))
    causes = {name: table(name) for name in ("plain", "zh")}
    app.add_route("/console/causes.json", lambda _: JSONResponse(causes))
    app.mount("/console", StaticFiles(directory=CONSOLE))
    app.openapi = cache(lambda: _described(app, list(methods)))  # type: ignore[method-assign]
    return OriginGuard(app, api.backends.settings.http_hosts)


def _described(app: FastAPI, routes: list[RestRoute]) -> Schema:
    """Builds the OpenAPI document from the protos, since FastAPI describes only pydantic models."""
    document = get_openapi(title="Pincite", version=pincite.__version__, routes=app.routes)
    operations, session = Operations(routes), document["paths"][SESSION]
    for verb, answer in (("post", Session), ("get", Session), ("delete", Empty)):
        session[verb]["responses"] = operations.responses(operations.json(answer.DESCRIPTOR))
    session["post"]["requestBody"] = {"content": operations.json(SignInRequest.DESCRIPTOR)}
    session["post"]["security"] = []
    for route in routes:
        document["paths"].setdefault(route.path, {})[route.verb.lower()] = operations.of_route(
            route
        )
    document["security"] = [{name: []} for name in SECURITY_SCHEMES]
    schemas = operations.schemas.named
    return document | {"components": {"schemas": schemas, "securitySchemes": SECURITY_SCHEMES}}


async def _refuse(_: Request, error: PinciteError) -> Response:
    return answers.failure(error)


async def _refuse_path(_: Request, error: HTTPException) -> Response:
    missing = error.status_code == HTTPStatus.NOT_FOUND
    reason = Reason.NOT_FOUND if missing else Reason.INVALID_REQUEST
    refusal = PinciteError(reason, f"{error.detail}. /openapi.json lists the paths and methods.")
    return JSONResponse(answers.error_body(refusal), error.status_code, error.headers)
