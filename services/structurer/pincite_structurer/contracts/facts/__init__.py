"""Extracts the facts of a contract: who, how much, when, under which law."""

from pincite_structurer.contracts.facts.contract import contract_facts
from pincite_structurer.contracts.facts.model import ContractFacts
from pincite_structurer.contracts.facts.output import contract_fields, contract_records

__all__ = ["ContractFacts", "contract_facts", "contract_fields", "contract_records"]
