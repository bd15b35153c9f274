"""The actions that audit entries record."""

from enum import StrEnum


class Action(StrEnum):
    SUBMITTED = "submitted"
    STAGE = "stage"
    ANALYSED = "analysed"
    FAILED = "failed"
    CANCELLED = "cancelled"
    RETRIED = "retried"
    DELETED = "deleted"

    VIEWED = "viewed"
    DOWNLOADED = "downloaded"
    ASKED = "asked"
    COMPARED = "compared"
    SEARCHED = "searched"
    REPLAYED = "replayed"

    ACCEPTED = "accepted"
    REJECTED = "rejected"
    CORRECTED = "corrected"
    COMMENTED = "commented"
    WITHDRAWN = "withdrawn"

    CRAWL_CREATED = "crawl_created"
    CRAWL_IMPORTED = "crawl_imported"
    CRAWL_DELETED = "crawl_deleted"
    KEY_CREATED = "key_created"
    KEY_REVOKED = "key_revoked"
    LOG_EXPORTED = "log_exported"
    RESTORED = "restored"
