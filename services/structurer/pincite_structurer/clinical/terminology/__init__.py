"""Links mentions to the packs' dictionaries, and widens queries through them."""

from pincite_structurer.clinical.terminology.expansion import expand_query
from pincite_structurer.clinical.terminology.lexicon import Mention
from pincite_structurer.clinical.terminology.links import Link, link_terms, terminology_message

__all__ = ["Link", "Mention", "expand_query", "link_terms", "terminology_message"]
