"""Builds the `Report` of an analysis, which every format then renders."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pincite.analysis.digests import digest_of
from pincite.analysis.remarks import fields_of, rulings_of
from pincite.messages.wording import Wording
from pincite.reports import clinical, facts
from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import Report, ReportItem, ReportSection, ReportTable, RiskCount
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
    """Builds the full report, with its summary first and its sources last."""
    formatter = ReportFormatter(analysis)
    sections = [_summary(formatter), *_body(formatter, LONG_QUOTE), _about(formatter)]
    return _report(formatter, sections)


def terminal_report_of(analysis: Analysis) -> Report:
    """Builds a shorter report with its summary last, since a terminal shows the end."""
    formatter = ReportFormatter(analysis)
    return _report(formatter, [*_body(formatter, SHORT_QUOTE), _summary(formatter)])


def open_items_of(analysis: Analysis) -> list[str | ReportItem]:
    """Lists the risks, and then what a person must check."""
    formatter = ReportFormatter(analysis)
    return [*_risks(formatter), *_to_check(formatter)]


def counts_of(analysis: Analysis, say: Wording) -> tuple[RiskCount, ...]:
    """Counts risks by severity. Empty if no rule ran, since zeros would suggest no risk."""
    validation = analysis.validation
    if not (validation.checks or analysis.findings):
        return ()
    digest = digest_of(analysis)
    undecided = sum(c.verdict == analysis_pb2.VERDICT_CANNOT_TELL for c in validation.checks)
    doubts = len(_doubted_labels(analysis)) + len(analysis.document.doubtful)
    return (
        RiskCount(digest.high, say("SEVERITY_HIGH_count"), "high"),
        RiskCount(digest.medium, say("SEVERITY_MEDIUM_count"), "medium"),
        RiskCount(digest.low, say("SEVERITY_LOW_count"), "low"),
        RiskCount(undecided + doubts + len(validation.missing_fields), say("to_check"), "info"),
    )


def _report(formatter: ReportFormatter, sections: Iterable[ReportSection]) -> Report:
    analysis, say = formatter.analysis, formatter.say
    name = formatter.clean(analysis.file_name)
    if analysis.HasField("error"):
        why = formatter.clean(f"{analysis.error.message} ({analysis.error.reason})")
        return Report(say.language, name, name, say("refused", message=why))
    title = next((field.value for field in analysis.fields if field.name == "title"), "")
    return Report(
        language=say.language,
        file_name=name,
        title=formatter.short(title, TITLE_WIDTH) or name,
        subtitle=_subtitle(formatter),
        counts=counts_of(analysis, say),
        sections=tuple(section for section in sections if section.parts),
        notice=say("notice"),
    )


def _subtitle(formatter: ReportFormatter) -> str:
    analysis, pages = formatter.analysis, formatter.analysis.document.pages
    sources = Counter(page.source for page in pages)
    counts = {
        "page_count_1" if len(pages) == 1 else "page_count": len(pages),
        "ocr_count": sources[document_pb2.PAGE_SOURCE_OCR],
        "degraded_count": sources[document_pb2.PAGE_SOURCE_DEGRADED_OCR],
        "unread_count": sources[document_pb2.PAGE_SOURCE_UNREAD],
        "unread_part_count": len(analysis.document.unread_parts),
    }
    parts = [formatter.say(name, count=count) for name, count in counts.items() if count]
    kind = formatter.clean(analysis.type_label or analysis.type)
    return " · ".join(filter(None, [kind, *parts]))


def _body(formatter: ReportFormatter, provision_width: int) -> list[ReportSection]:
    say = formatter.say
    return [
        facts.facts_section(formatter),
        ReportSection(say("risks"), tuple(_risks(formatter))),
        ReportSection(say("undecided"), tuple(_to_check(formatter))),
        *map(formatter.cleaned, clinical.sections(formatter.analysis, say, formatter.place)),
        *facts.record_sections(formatter),
        ReportSection(say("signatures"), tuple(_signatures(formatter))),
        ReportSection(say("provisions"), tuple(_provisions(formatter, provision_width))),
        ReportSection(say("claims"), tuple(_claims(formatter))),
        ReportSection(say("set_aside"), tuple(_set_aside(formatter))),
    ]


def _summary(formatter: ReportFormatter) -> ReportSection:
    summary = formatter.analysis.summary
    paragraphs = filter(None, [*summary.text.split("\n"), summary.fallback_reason])
    return ReportSection(formatter.say("summary"), tuple(map(formatter.clean, paragraphs)))


def _about(formatter: ReportFormatter) -> ReportSection:
    analysis, say = formatter.analysis, formatter.say
    sources = {
        "file": analysis.file_name,
        "review": rulings_of(analysis, say) or say("unreviewed"),
        "sha256": analysis.provenance.source_sha256,
        "engine": analysis.provenance.engine_version,
        "packs": analysis.provenance.packs_sha256,
        "model": analysis.summary.model,
    }
    rows = tuple((say(name), formatter.clean(text)) for name, text in sources.items() if text)
    return ReportSection(say("about"), (ReportTable((say("item"), say("value")), rows),))


def _risks(formatter: ReportFormatter) -> Iterator[str | ReportItem]:
    analysis = formatter.analysis
    findings, checks = analysis.findings, analysis.validation.checks
    for finding in sorted(findings, key=lambda finding: -finding.severity):
        yield _risk(finding, formatter)
    if checks and not findings:
        yield formatter.say("no_risks_left" if analysis.rejected.findings else "no_risks")
    if passed := sum(check.verdict == analysis_pb2.VERDICT_PASS for check in checks):
        yield formatter.say("passed", count=passed)


def _risk(finding: Finding, formatter: ReportFormatter) -> ReportItem:
    say, notes = formatter.say, {"cure": finding.cure, "basis": finding.basis}
    return ReportItem(
        title=formatter.clean(finding.title or finding.rule),
        text=formatter.clean(finding.message),
        quotes=formatter.quotes(finding.evidence, LONG_QUOTE),
        notes=tuple(
            say("labelled", label=say(name), text=formatter.clean(text))
            for name, text in notes.items()
            if text
        ),
        badge=say(Severity.Name(finding.severity)),
        tone=_TONES.get(finding.severity, "info"),
        remarks=formatter.remarks(finding),
        evidence=tuple(finding.evidence),
    )


def _to_check(formatter: ReportFormatter) -> Iterator[str | ReportItem]:
    say, validation = formatter.say, formatter.analysis.validation
    for check in validation.checks:
        if check.verdict == analysis_pb2.VERDICT_CANNOT_TELL:
            yield ReportItem(
                title=formatter.clean(check.title or check.rule),
                text=formatter.clean(check.message),
                quotes=formatter.quotes(check.evidence, SHORT_QUOTE),
                badge=say("cannot_tell"),
                tone="info",
                evidence=tuple(check.evidence),
            )
    if numbers := tuple(formatter.analysis.document.doubtful):
        quotes = formatter.quotes(numbers, SHORT_QUOTE, len(numbers))
        yield ReportItem(say("doubtful_number"), quotes=quotes, tone="info", evidence=numbers)
    if labels := _doubted_labels(formatter.analysis):
        yield say("doubted", names=formatter.clean(say.listed(labels)))
    if validation.missing_fields:
        names = validation.missing_labels or validation.missing_fields
        yield say("missing", names=formatter.clean(say.listed(names)))


def _doubted_labels(analysis: Analysis) -> list[str]:
    doubted = (field for field in fields_of(analysis) if facts.is_doubtful(field, analysis))
    return list(dict.fromkeys(field.label or field.name for field in doubted))


def _signatures(formatter: ReportFormatter) -> Iterator[ReportItem]:
    for signature in formatter.analysis.signatures:
        known = [formatter.say(SignatureStatus.Name(signature.status)), signature.signed_at]
        if signature.changed_since:
            known.append(formatter.say("changed_since"))
        signer = formatter.clean(signature.signer or formatter.say("signer"))
        yield ReportItem(signer, formatter.clean(" · ".join(filter(None, known))))


def _provisions(formatter: ReportFormatter, width: int) -> Iterator[ReportItem]:
    """Lists the best provision of each kind, and any other that has a reviewer's decision."""
    seen = set()
    for provision in formatter.analysis.provisions:
        if provision.kind not in seen or provision.HasField("decision"):
            yield _provision(provision, formatter, width)
        seen.add(provision.kind)


def _provision(provision: Provision, formatter: ReportFormatter, width: int) -> ReportItem:
    title = formatter.clean(provision.label or provision.kind)
    if provision.confidence < SURE_PROVISION and not provision.decision.ruling:
        title += f" ({formatter.say('doubtful')})"
    quotes = formatter.quotes(provision.evidence[:1], width)
    return ReportItem(title, quotes=quotes, remarks=formatter.remarks(provision))


def _claims(formatter: ReportFormatter) -> Iterator[str | ReportItem]:
    summary = formatter.analysis.summary
    for claim in summary.claims:
        text = f"{claim.field}: {claim.text}" if claim.field else claim.text
        yield ReportItem(formatter.clean(text), quotes=formatter.quotes(claim.evidence, LONG_QUOTE))
    if summary.unverified:
        yield formatter.say("unverified", count=len(summary.unverified))


def _set_aside(formatter: ReportFormatter) -> Iterator[ReportItem]:
    """Lists rejected and withdrawn items, without severity or advice, unlike standing risks."""
    rejected, say = formatter.analysis.rejected, formatter.say
    for field in rejected.fields:
        label, value = facts.label_of(field, formatter), facts.value_of(field, formatter)
        title = say("labelled", label=label, text=value)
        quotes = formatter.quotes(field.evidence[:1], SHORT_QUOTE)
        yield ReportItem(title, quotes=quotes, remarks=formatter.remarks(field))
    for risk in (_risk(finding, formatter) for finding in rejected.findings):
        yield ReportItem(risk.title, risk.text, remarks=risk.remarks)
    for risk in (_risk(finding, formatter) for finding in formatter.analysis.withdrawn):
        yield ReportItem(risk.title, risk.text, remarks=(say("withdrawn"), *risk.remarks))
    for provision in rejected.provisions:
        yield _provision(provision, formatter, SHORT_QUOTE)
