#!/bin/sh
# freeze_api.sh PROTOS IMAGE: writes the image of a release's public protos, for `buf breaking`.
# Public are the files of the services in docs/api.md, the console's sign-in, and all they import.
set -eu
.venv/bin/python -m grpc_tools.protoc -I "$1" --include_imports --descriptor_set_out="$2" \
    $(printf 'pincite/v1/%s.proto ' audit comparison crawls downloads gateway library review session)
