"""Builds the OpenAPI description of each route."""

from typing import Any

from google.protobuf.descriptor import Descriptor

from pincite.v1.analysis_pb2 import Error
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.web import calls, fields
from pincite_gateway.web.answers import JSON_LINES
from pincite_gateway.web.schemas import Schema, Schemas, comment_on

SECURITY_SCHEMES = {
    "key": {"type": "http", "scheme": "bearer", "description": "An API key."},
    "cookie": {
        "type": "apiKey",
        "in": "cookie",
        "name": calls.COOKIE,
        "description": f"From POST /v1/session. A change also needs {calls.CSRF_HEADER}.",
    },
}
_FILE = {"type": "string", "format": "binary"}


class Operations:
    def __init__(self, routes: list[RestRoute]) -> None:
        by_get = {route.method for route in routes if route.verb == "GET"}
        self._also_by_get = {
            route for route in routes if route.verb == "POST" and route.method in by_get
        }
        self.schemas = Schemas()

    def of_route(self, route: RestRoute) -> Schema:
        method = calls.METHODS[route.method]
        operation: Schema = {
            "operationId": f"{method.name}ByPost" if route in self._also_by_get else method.name,
            "summary": method.name,
            "description": comment_on(method.full_name),
            "tags": [method.containing_service.name],
        }
        if method.client_streaming:
            answers = self.responses(self.json(method.output_type), "202")
            return operation | {"requestBody": self._form(), "responses": answers}
        if not method.server_streaming or route.joins:
            content = self.json(route.joins.DESCRIPTOR if route.joins else method.output_type)
        elif method.output_type is Piece.DESCRIPTOR:
            # A report or a comparison may be asked for as JSON.
            content = {"*/*": {"schema": _FILE}, "application/json": {"schema": {"type": "object"}}}
        else:
            line = self.schemas.of_message(method.output_type)
            content = {JSON_LINES: {"schema": {"type": "array", "items": line}}}
        if route.verb == "POST":
            operation |= {"requestBody": {"content": self.json(method.input_type)}}
        parameters = self._parameters(route, method.input_type)
        return operation | {"parameters": parameters, "responses": self.responses(content)}

    def json(self, message: Any) -> Schema:
        return {"application/json": {"schema": self.schemas.of_message(message)}}

    def responses(self, content: Schema, status: str = "200") -> Schema:
        error = {"error": self.schemas.of_message(Error.DESCRIPTOR)}
        failure = {"type": "object", "required": ["error"], "properties": error}
        return {
            status: {"description": "Success.", "content": content},
            "default": {
                "description": "An error, with the reason that gRPC would give.",
                "content": {"application/json": {"schema": failure}},
            },
        }

    def _parameters(self, route: RestRoute, request: Descriptor) -> list[Schema]:
        parameters = []
        for name, (*_, field) in fields.leaves_of(request).items():
            in_path = f"{{{name}}}" in route.path
            if in_path or route.verb != "POST":
                place = {"in": "path", "required": True} if in_path else {"in": "query"}
                parameters.append({"name": name, **place, "schema": self.schemas.of_field(field)})
        return parameters

    def _form(self) -> Schema:
        parts = {name: self.schemas.of_field(way[-1]) for name, way in fields.UPLOAD_LEAVES.items()}
        form = {"type": "object", "required": ["file"], "properties": {"file": _FILE, **parts}}
        return {"required": True, "content": {"multipart/form-data": {"schema": form}}}
