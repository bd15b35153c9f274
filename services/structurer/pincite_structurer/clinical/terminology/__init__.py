"""Links mentions to the packs' dictionaries, and widens queries through them."""

from pincite_structurer.clinical.terminology.expansion import expand_query
from pincite_structurer.clinical.terminology.lexicon import TermMention
from pincite_structurer.clinical.terminology.links import TermLink, link_terms, terminology_message

__all__ = ["TermLink", "TermMention", "expand_query", "link_terms", "terminology_message"]
