"""Contracts as they read once their edits are accepted."""

import yaml

from pincite.v1.analysis_pb2 import Finding, GivenPlaybook, ReviewOptions
from pincite_structurer.analysis import analyze, body_of, verifying_edits
from pincite_structurer.contracts.edits.accepting import AmendedText
from pincite_structurer.contracts.edits.model import Change
from pincite_structurer.examples import content_of
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.timeouts import PatternTimeouts

PARTIES = "采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n"


def options_with(side="", language="", **positions):
    """The rules, and no positions but these."""
    book = {"standalone": True, "protects": "both", "positions": positions}
    given = GivenPlaybook(name="own", text=yaml.dump(book, allow_unicode=True, sort_keys=False))
    return ReviewOptions(type_hint="contract", side=side, language=language, playbooks=[given])


def reviewed(text, **options):
    return analyze(content_of(text), options=options_with(**options))


def found(analysis, *rules):
    return [each for each in analysis.findings if each.rule in rules]


def accepted(analysis, findings):
    changes = (Change.from_proto(edit) for each in findings for edit in each.edits)
    return AmendedText(analysis.document.text, changes).text.strip()


def cured(text, rule, **options):
    """The text with one rule's edits accepted."""
    analysis = reviewed(text, **options)
    assert found(analysis, rule), f"{rule} is not raised"
    return accepted(analysis, found(analysis, rule))


def verified(text, analysis, findings, options):
    """Copies of `findings`, after the check."""
    packs, copies = builtin_packs(), [Finding.FromString(f.SerializeToString()) for f in findings]
    body = body_of(content_of(text), (), {}, packs, PatternTimeouts())
    list(verifying_edits(copies, analysis, body, options, packs))
    return copies


def missing(word, wording, **more):
    """A position that wants a word, and inserts a clause that has it."""
    return {
        "title": word,
        "says": word,
        "required": True,
        "edit": "clause",
        "wording": wording,
        **more,
    }
