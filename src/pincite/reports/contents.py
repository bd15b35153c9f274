"""What a report says, apart from how any format shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pincite.analysis.digests import digest_of
from pincite.analysis.remarks import fields_of, rulings_of
from pincite.messages.wording import Wording
from pincite.reports import clinical, facts
from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import Count, Grid, Item, Report, Section
from pincite.v1 import analysis_pb2, document_pb2
from pincite.v1.analysis_pb2 import Analysis, Finding, Provision, Severity
from pincite.v1.signature_pb2 import SignatureStatus

LONG_QUOTE = 600
SHORT_QUOTE = 200
TITLE_WIDTH = 160
"""Letters, of which a Chinese character takes two. The JSON holds every quote whole."""
SURE_PROVISION = 0.8
"""Below this confidence, a provision's kind is shown as a guess."""
_TONES = {
    analysis_pb2.SEVERITY_HIGH: "high",
    analysis_pb2.SEVERITY_MEDIUM: "medium",
    analysis_pb2.SEVERITY_LOW: "low",
}


def report_of(analysis: Analysis) -> Report:
    """With its summary first and its sources last, as a document to send on."""
    voice = ReportFormatter(analysis)
    return _report(voice, [_summary(voice), *_body(voice, LONG_QUOTE), _about(voice)])


def brief_of(analysis: Analysis) -> Report:
    """For a terminal, where the end is seen first."""
    voice = ReportFormatter(analysis)
    return _report(voice, [*_body(voice, SHORT_QUOTE), _summary(voice)])


def concerns_of(analysis: Analysis) -> list[str | Item]:
    """The risks, and then what needs a person's eye."""
    voice = ReportFormatter(analysis)
    return [*_risks(voice), *_undecided(voice)]


def counts_of(analysis: Analysis, say: Wording) -> tuple[Count, ...]:
    """None where no rule ran, since zeros would read as a clean bill."""
    validation = analysis.validation
    if not (validation.checks or analysis.findings):
        return ()
    digest = digest_of(analysis)
    untold = sum(check.verdict == analysis_pb2.VERDICT_CANNOT_TELL for check in validation.checks)
    doubts = len(_doubted_labels(analysis)) + len(analysis.document.doubtful)
    return (
        Count(digest.high, say("SEVERITY_HIGH_count"), "high"),
        Count(digest.medium, say("SEVERITY_MEDIUM_count"), "medium"),
        Count(digest.low, say("SEVERITY_LOW_count"), "low"),
        Count(untold + doubts + len(validation.missing_fields), say("to_check"), "info"),
    )


def _report(voice: ReportFormatter, sections: Iterable[Section]) -> Report:
    analysis, say = voice.analysis, voice.say
    name = voice.clean(analysis.file_name)
    if analysis.HasField("error"):
        why = voice.clean(f"{analysis.error.message} ({analysis.error.reason})")
        return Report(say.language, name, name, say("refused", message=why))
    title = next((field.value for field in analysis.fields if field.name == "title"), "")
    return Report(
        language=say.language,
        file_name=name,
        title=voice.short(title, TITLE_WIDTH) or name,
        subtitle=_subtitle(voice),
        counts=counts_of(analysis, say),
        sections=tuple(section for section in sections if section.parts),
        notice=say("notice"),
    )


def _subtitle(voice: ReportFormatter) -> str:
    analysis, pages = voice.analysis, voice.analysis.document.pages
    sources = Counter(page.source for page in pages)
    counts = {
        "page_count_1" if len(pages) == 1 else "page_count": len(pages),
        "ocr_count": sources[document_pb2.PAGE_SOURCE_OCR],
        "degraded_count": sources[document_pb2.PAGE_SOURCE_DEGRADED_OCR],
        "unread_count": sources[document_pb2.PAGE_SOURCE_UNREAD],
    }
    parts = [voice.say(name, count=count) for name, count in counts.items() if count]
    kind = voice.clean(analysis.type_label or analysis.type)
    return " · ".join(filter(None, [kind, *parts]))


def _body(voice: ReportFormatter, provision_width: int) -> list[Section]:
    say = voice.say
    return [
        facts.facts_section(voice),
        Section(say("risks"), tuple(_risks(voice))),
        Section(say("undecided"), tuple(_undecided(voice))),
        *map(voice.cleaned, clinical.sections(voice.analysis, say, voice.place)),
        *facts.record_sections(voice),
        Section(say("signatures"), tuple(_signatures(voice))),
        Section(say("provisions"), tuple(_provisions(voice, provision_width))),
        Section(say("claims"), tuple(_claims(voice))),
        Section(say("set_aside"), tuple(_set_aside(voice))),
    ]


def _summary(voice: ReportFormatter) -> Section:
    summary = voice.analysis.summary
    paragraphs = filter(None, [*summary.text.split("\n"), summary.fallback_reason])
    return Section(voice.say("summary"), tuple(map(voice.clean, paragraphs)))


def _about(voice: ReportFormatter) -> Section:
    analysis, say = voice.analysis, voice.say
    sources = {
        "file": analysis.file_name,
        "review": rulings_of(analysis, say) or say("unreviewed"),
        "sha256": analysis.provenance.source_sha256,
        "engine": analysis.provenance.engine_version,
        "packs": analysis.provenance.packs_sha256,
        "model": analysis.summary.model,
    }
    rows = tuple((say(name), voice.clean(text)) for name, text in sources.items() if text)
    return Section(say("about"), (Grid((say("item"), say("value")), rows),))


def _risks(voice: ReportFormatter) -> Iterator[str | Item]:
    analysis = voice.analysis
    findings, checks = analysis.findings, analysis.validation.checks
    for finding in sorted(findings, key=lambda finding: -finding.severity):
        yield _risk(finding, voice)
    if checks and not findings:
        yield voice.say("no_risks_left" if analysis.rejected.findings else "no_risks")
    if passed := sum(check.verdict == analysis_pb2.VERDICT_PASS for check in checks):
        yield voice.say("passed", count=passed)


def _risk(finding: Finding, voice: ReportFormatter) -> Item:
    say, notes = voice.say, {"cure": finding.cure, "basis": finding.basis}
    return Item(
        title=voice.clean(finding.title or finding.rule),
        text=voice.clean(finding.message),
        quotes=voice.quotes(finding.evidence, LONG_QUOTE),
        notes=tuple(
            say("labelled", label=say(name), text=voice.clean(text))
            for name, text in notes.items()
            if text
        ),
        badge=say(Severity.Name(finding.severity)),
        tone=_TONES.get(finding.severity, "info"),
        remarks=voice.remarks(finding),
        evidence=tuple(finding.evidence),
    )


def _undecided(voice: ReportFormatter) -> Iterator[str | Item]:
    say, validation = voice.say, voice.analysis.validation
    for check in validation.checks:
        if check.verdict == analysis_pb2.VERDICT_CANNOT_TELL:
            yield Item(
                title=voice.clean(check.title or check.rule),
                text=voice.clean(check.message),
                quotes=voice.quotes(check.evidence, SHORT_QUOTE),
                badge=say("cannot_tell"),
                tone="info",
                evidence=tuple(check.evidence),
            )
    if numbers := tuple(voice.analysis.document.doubtful):
        quotes = voice.quotes(numbers, SHORT_QUOTE, len(numbers))
        yield Item(say("doubtful_number"), quotes=quotes, tone="info", evidence=numbers)
    if labels := _doubted_labels(voice.analysis):
        yield say("doubted", names=voice.clean(say.listed(labels)))
    if validation.missing_fields:
        names = validation.missing_labels or validation.missing_fields
        yield say("missing", names=voice.clean(say.listed(names)))


def _doubted_labels(analysis: Analysis) -> list[str]:
    doubted = (field for field in fields_of(analysis) if facts.is_doubtful(field, analysis))
    return list(dict.fromkeys(field.label or field.name for field in doubted))


def _signatures(voice: ReportFormatter) -> Iterator[Item]:
    for signature in voice.analysis.signatures:
        known = [voice.say(SignatureStatus.Name(signature.status)), signature.signed_at]
        if signature.changed_since:
            known.append(voice.say("changed_since"))
        signer = voice.clean(signature.signer or voice.say("signer"))
        yield Item(signer, voice.clean(" · ".join(filter(None, known))))


def _provisions(voice: ReportFormatter, width: int) -> Iterator[Item]:
    """The best of each kind, and any other that a reviewer spoke of."""
    seen = set()
    for provision in voice.analysis.provisions:
        if provision.kind not in seen or provision.HasField("decision"):
            yield _provision(provision, voice, width)
        seen.add(provision.kind)


def _provision(provision: Provision, voice: ReportFormatter, width: int) -> Item:
    title = voice.clean(provision.label or provision.kind)
    if provision.confidence < SURE_PROVISION and not provision.decision.ruling:
        title += f" ({voice.say('doubtful')})"
    quotes = voice.quotes(provision.evidence[:1], width)
    return Item(title, quotes=quotes, remarks=voice.remarks(provision))


def _claims(voice: ReportFormatter) -> Iterator[str | Item]:
    summary = voice.analysis.summary
    for claim in summary.claims:
        text = f"{claim.field}: {claim.text}" if claim.field else claim.text
        yield Item(voice.clean(text), quotes=voice.quotes(claim.evidence, LONG_QUOTE))
    if summary.unverified:
        yield voice.say("unverified", count=len(summary.unverified))


def _set_aside(voice: ReportFormatter) -> Iterator[Item]:
    """Without severity or advice, so that none is taken for a standing risk."""
    rejected, say = voice.analysis.rejected, voice.say
    for field in rejected.fields:
        label, value = facts.label_of(field, voice), facts.value_of(field, voice)
        title = say("labelled", label=label, text=value)
        quotes = voice.quotes(field.evidence[:1], SHORT_QUOTE)
        yield Item(title, quotes=quotes, remarks=voice.remarks(field))
    for risk in (_risk(finding, voice) for finding in rejected.findings):
        yield Item(risk.title, risk.text, remarks=risk.remarks)
    for risk in (_risk(finding, voice) for finding in voice.analysis.withdrawn):
        yield Item(risk.title, risk.text, remarks=(say("withdrawn"), *risk.remarks))
    for provision in rejected.provisions:
        yield _provision(provision, voice, SHORT_QUOTE)
