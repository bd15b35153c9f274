"""Reviews a contract against playbooks: what each side wants of it, and how far it has that."""

from pincite_structurer.contracts.playbooks.output import PlaybookReview, review_by_playbooks

__all__ = ["PlaybookReview", "review_by_playbooks"]
