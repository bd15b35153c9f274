"""Reads the time limits that the gateway works out a contract's key dates from."""

from pincite_structurer.contracts.time_limits.output import add_time_limits

__all__ = ["add_time_limits"]
