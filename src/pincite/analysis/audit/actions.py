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
    LINKED = "linked"
    MARKED = "marked"
    UNMARKED = "unmarked"

    CRAWL_CREATED = "crawl_created"
    CRAWL_IMPORTED = "crawl_imported"
    CRAWL_DELETED = "crawl_deleted"
    PLAYBOOK_SAVED = "playbook_saved"
    PLAYBOOK_DELETED = "playbook_deleted"
    PLAYBOOK_EXPORTED = "playbook_exported"
    PLAYBOOK_SETTINGS_SAVED = "playbook_settings_saved"
    KEY_CREATED = "key_created"
    KEY_REVOKED = "key_revoked"
    LOG_EXPORTED = "log_exported"
    RESTORED = "restored"
