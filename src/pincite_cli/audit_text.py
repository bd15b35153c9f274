"""Audit entries, verdicts and replays, in the terminal."""

import re

from pincite.analysis.masking import printable
from pincite.v1.audit_pb2 import AuditEntry, AuditVerdict, Replay, TextDifference
from pincite.v1.job_pb2 import Progress, Stage
from pincite_cli.describe import local_time, word

ENTRY_HEADINGS = ("NO.", "TIME", "WHO", "ACTION", "JOB", "DETAILS")
SHORT_HASH = 12
"""Hexadecimal digits in a listing. JSON has them all."""


def entry_row(entry: AuditEntry) -> tuple[object, ...]:
    named = sorted(entry.facts.items()) + sorted(entry.content.details.items())
    said = [f"{name}={_short(value)}" for name, value in named]
    said += [f"{each.name}: {_redline(each)}" for each in entry.content.differences]
    if entry.content_sha256 and not entry.HasField("content"):
        said.append("(content erased)")
    who = f"{entry.actor_name} ({entry.actor})" if entry.actor_name else entry.actor
    details = " ".join(" ".join(said).split())
    return entry.sequence, local_time(entry.time), who, entry.action, entry.job_id, details


def _short(value: str) -> str:
    return value[:SHORT_HASH] if re.fullmatch("[0-9a-f]{64}", value) else value


def _redline(difference: TextDifference) -> str:
    """Marks a difference as `git diff --word-diff` does."""
    return "".join(
        edit.kept
        + (edit.removed and f"[-{edit.removed}-]")
        + (edit.added and f"{{+{edit.added}+}}")
        for edit in difference.edits
    )


def print_verdict(verdict: AuditVerdict, with_head: set[str]) -> None:
    for chain in verdict.chains:
        state = f"BROKEN, faults: {chain.fault_count}" if chain.fault_count else "intact"
        counts = f"Entries: {chain.entry_count}, with content erased: {chain.erased_count}"
        print(printable(f"{chain.head.tenant}: {state}. {counts}."))
        for fault in chain.faults:
            print(f"  {printable(fault.message)}")
    if any(chain.head.tenant not in with_head for chain in verdict.chains):
        print("Without an earlier --head, a log that was cut or rewritten whole may pass.")


def doing(progress: Progress) -> str:
    pages = f", {progress.pages_done} of {progress.pages_total} pages"
    return word(Stage, progress.stage) + (pages if progress.pages_total else "")


def print_replay(result: Replay) -> None:
    ending = (
        "identical"
        if result.identical
        else f"NOT identical, differences: {result.difference_count}"
    )
    print(
        f"Revision {result.revision}, replayed with packs {_short(result.packs_sha256)}: {ending}."
    )
    for each in result.differences:
        print(printable(f"  {each.name}: {_redline(each).strip()}"))
    if untold := result.difference_count - len(result.differences):
        print(f"  and {untold} more")
    for label, remarks in (("Fault", result.faults), ("Note", result.caveats)):
        for remark in remarks:
            print(printable(f"{label}: {remark.message}"))
