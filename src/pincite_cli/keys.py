"""`pincite keys`: manages API keys."""

from enum import StrEnum
from typing import Annotated

import typer

from pincite.client import Client
from pincite.v1 import gateway_pb2
from pincite_cli import options
from pincite_cli.describe import local_time, print_columns, word

app = typer.Typer(help="Manage API keys. It needs an admin key.", no_args_is_help=True)


class RoleChoice(StrEnum):
    SUBMIT = "submit"
    REVIEW = "review"
    ADMIN = "admin"


@app.command()
def create(
    role: Annotated[RoleChoice, typer.Option(help="What the key may do.")] = RoleChoice.SUBMIT,
    tenant: Annotated[str, typer.Option(help="Whose jobs it reaches. By default, yours.")] = "",
    name: Annotated[str, typer.Option(help="A note on whom it is for.")] = "",
    server: options.Server = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    with Client(server) as client:
        print(client.create_key(gateway_pb2.Role.Value(f"ROLE_{role.name}"), tenant, name).secret)


@app.command("list")
def list_keys(server: options.Server = None) -> None:
    """List the keys that you manage."""
    with Client(server) as client:
        rows = [
            (k.id, k.tenant, word(gateway_pb2.Role, k.role), local_time(k.create_time), k.name)
            for k in client.list_keys()
        ]
    print_columns([("ID", "TENANT", "ROLE", "CREATED", "NAME"), *rows])


@app.command()
def revoke(
    key_id: Annotated[str, typer.Argument(help="As `pincite keys list` shows it.")],
    server: options.Server = None,
) -> None:
    """Revoke a key. Its jobs stay."""
    with Client(server) as client:
        client.delete_key(key_id)
