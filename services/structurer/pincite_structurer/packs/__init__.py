"""Rule packs: the words, thresholds and messages of a review, as validated YAML."""

from pincite_structurer.packs.loader import builtin_packs, load_packs
from pincite_structurer.packs.patterns import Pattern, PatternTimeout
from pincite_structurer.packs.ruleset import Packs
from pincite_structurer.packs.sources import PackError

__all__ = [
    "PackError",
    "Packs",
    "Pattern",
    "PatternTimeout",
    "builtin_packs",
    "load_packs",
]
