"""The least score that a link needs. It tightens when leads are many, and loosens when few."""

from pincite_collector.frontier.topics import LEAD, NEUTRAL, OFF_TOPIC

MANY_LEADS = 50
PATIENCE_WITH_MANY, PATIENCE_WITH_FEW = 100, 1000
"""Pages off the topic, in a row, that may bring no lead before such links are given up."""


class Threshold:
    """Adapts to the number of leads: links to a document, or to a page on the topic."""

    def __init__(self, leads: int = 0) -> None:
        self._leads = leads
        self._dry = 0

    def note_lead(self) -> None:
        self._leads += 1
        self._dry = 0

    def note_off_topic_page(self) -> None:
        self._dry += 1

    def to_follow(self) -> int:
        patience = PATIENCE_WITH_MANY if self._leads >= MANY_LEADS else PATIENCE_WITH_FEW
        return NEUTRAL if self._dry >= patience else OFF_TOPIC

    def to_remember(self, waiting: int, pages_allowed: int) -> int:
        """The least score to queue. Past twice the budget in waiting links, only leads get in."""
        return LEAD if waiting > 2 * max(pages_allowed, 25_000) else OFF_TOPIC
