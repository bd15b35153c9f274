#!/bin/sh
# Generates the gRPC stubs into the folder given, or into src/.
set -eu
PATH="$PWD/.venv/bin:$PATH"
out="${1:-src}"
python -m grpc_tools.protoc -I protos --python_out="$out" --mypy_out="quiet:$out" protos/pincite/v1/*.proto
# With their comments, which the OpenAPI document takes its descriptions from.
python -m grpc_tools.protoc -I protos --include_source_info \
    --descriptor_set_out="$out/pincite/v1/descriptors.binpb" protos/pincite/v1/*.proto
python -m grpc_tools.protoc -I protos --grpc_python_out="$out" --mypy_grpc_out="quiet:$out" \
    $(grep -l '^service ' protos/pincite/v1/*.proto)
