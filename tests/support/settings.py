import importlib

from pincite.runtime.rpc.transport import DEFAULT_PORTS
from pincite.runtime.settings import Settings


def setting_names():
    """The environment variables that the program reads as settings."""
    for service in DEFAULT_PORTS:
        importlib.import_module(f"pincite_{service}.settings")
    for module in ("pincite.client", "pincite_gateway.service", "pincite_cli.embedded.supervisor"):
        importlib.import_module(module)
    kinds = [Settings]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {f"PINCITE_{name.upper()}" for kind in kinds for name in kind.model_fields}
