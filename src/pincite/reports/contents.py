"""Builds the `Report` of an analysis, which every format then renders."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pincite.analysis.digests import digest_of, to_check_count
from pincite.analysis.remarks import rulings_of
from pincite.analysis.sides import side_in_full
from pincite.analysis.summary_text import rules_paragraph
from pincite.messages.causes import cause_in
from pincite.messages.wording import Wording, phrases
from pincite.reports import clinical, facts, links, scope, terms
from pincite.reports.formatter import BRIEF_QUOTE, LONG_QUOTE, SHORT_QUOTE, ReportFormatter
from pincite.reports.model import Report, ReportItem, ReportSection, ReportTable, RiskCount
from pincite.reports.risks import risk_item, risk_sections
from pincite.v1 import document_pb2
from pincite.v1.analysis_pb2 import Analysis, Field, Provision
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_SUPPLIED, Decision
from pincite.v1.signature_pb2 import SignatureStatus

TERMINAL_ROWS = 500
"""Of a table of records. More would scroll out of a terminal, and take seconds to lay out."""
SURE_PROVISION = 0.8
"""Below this confidence, a provision's kind is shown as a guess."""


def report_of(analysis: Analysis) -> Report:
    """Builds the full report, with its summary first and its sources last."""
    formatter = ReportFormatter(analysis)
    sections = [_summary(formatter), *_body(formatter), _about(formatter)]
    return _report(formatter, sections)


def terminal_report_of(analysis: Analysis) -> Report:
    """Builds a shorter report with its summary last, since a terminal shows the end."""
    formatter = ReportFormatter(analysis)
    return _report(formatter, [*_brief_body(formatter), _summary(formatter)])


def open_items_of(analysis: Analysis) -> list[str | ReportItem]:
    """Lists the risks, what a person must check, and what was checked, with no sections."""
    formatter = ReportFormatter(analysis)
    items: list[str | ReportItem] = []
    for part in (part for section in risk_sections(formatter) for part in section.parts):
        if isinstance(part, ReportItem) and part.against:
            side = formatter.say("labelled", label=formatter.say("side.against"), text=part.against)
            items.append(replace(part, notes=(side, *part.notes)))
        elif not isinstance(part, ReportTable):
            items.append(part)
    return [*items, *scope.to_check(formatter), *scope.account(formatter)]


def decided_items_of(analysis: Analysis) -> list[ReportItem]:
    """Lists what reviewers changed, supplied, commented on or set aside, but for standing risks."""
    formatter = ReportFormatter(analysis)
    fields = [*analysis.fields, *(field for record in analysis.records for field in record.fields)]
    sided = {field.value for field in fields if field.name in ("party_a", "party_b")}
    own = (f for f in fields if f.name not in ("parties", "party_name") or f.value not in sided)
    return [
        *(_fact(each, formatter) for each in own if _is_news(each.decision)),
        *(_term(each, formatter) for each in analysis.deal_terms if _is_news(each.decision)),
        *(
            _provision(each, formatter, SHORT_QUOTE)
            for each in analysis.provisions
            if _is_news(each.decision)
        ),
        *_set_aside(formatter),
    ]


def _is_news(decision: Decision) -> bool:
    return decision.ruling in (RULING_CORRECTED, RULING_SUPPLIED) or bool(decision.comments)


def counts_of(analysis: Analysis, say: Wording) -> tuple[RiskCount, ...]:
    """Counts risks by severity. Empty if no rule ran, since zeros would suggest no risk."""
    digest = digest_of(analysis)
    if not (digest.checked or analysis.findings or to_check_count(digest)):
        return ()
    return (
        RiskCount(digest.high, say("SEVERITY_HIGH_count"), "high"),
        RiskCount(digest.medium, say("SEVERITY_MEDIUM_count"), "medium"),
        RiskCount(digest.low, say("SEVERITY_LOW_count"), "low"),
        RiskCount(to_check_count(digest), say("to_check"), "info"),
    )


def _report(formatter: ReportFormatter, sections: Iterable[ReportSection]) -> Report:
    analysis, say = formatter.analysis, formatter.say
    name = formatter.clean(analysis.file_name)
    if analysis.HasField("error"):
        why = formatter.clean(cause_in(say.language, analysis.error.message))
        return Report(say.language, name, name, say("refused", message=why))
    return Report(
        language=say.language,
        file_name=name,
        title=formatter.title,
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
    if analysis.side:
        side = formatter.clean(side_in_full(analysis.side, analysis, formatter.say))
        parts.append(formatter.say("side.reviewed_for", side=side))
    return " · ".join(filter(None, [kind, *parts]))


def _body(formatter: ReportFormatter) -> list[ReportSection]:
    say = formatter.say
    return [
        facts.facts_section(formatter),
        *risk_sections(formatter),
        ReportSection(say("undecided"), tuple(scope.to_check(formatter))),
        terms.terms_section(formatter, SHORT_QUOTE),
        *_details(formatter),
        ReportSection(say("provisions"), tuple(_provisions(formatter, LONG_QUOTE))),
        ReportSection(say("claims"), tuple(_claims(formatter))),
        ReportSection(say("not_in_force"), tuple(scope.not_in_force(formatter))),
        ReportSection(say("set_aside"), tuple(_set_aside(formatter))),
        ReportSection(say("scope"), tuple(scope.account(formatter))),
    ]


def _brief_body(formatter: ReportFormatter) -> list[ReportSection]:
    """Has the risks last, and the provisions only where no deal terms say more."""
    say, analysis = formatter.say, formatter.analysis
    provisions = _provisions(formatter, SHORT_QUOTE)
    shown = tuple(each for each in provisions if each.remarks or not analysis.deal_terms)
    return [
        facts.facts_section(formatter),
        terms.terms_section(formatter, BRIEF_QUOTE, is_brief=True),
        *_details(formatter, TERMINAL_ROWS),
        ReportSection(say("provisions"), shown),
        ReportSection(say("not_in_force"), tuple(scope.not_in_force_briefly(formatter))),
        *risk_sections(formatter, is_brief=True),
        ReportSection(say("undecided"), tuple(scope.to_check(formatter, is_brief=True))),
        ReportSection(say("claims"), tuple(_claims(formatter))),
        ReportSection(say("set_aside"), tuple(_set_aside(formatter))),
    ]


def _details(formatter: ReportFormatter, most_rows: int | None = None) -> list[ReportSection]:
    say = formatter.say
    return [
        links.links_section(formatter),
        *map(formatter.cleaned, clinical.sections(formatter.analysis, say, formatter.place)),
        *facts.record_sections(formatter, most_rows),
        ReportSection(say("signatures"), tuple(_signatures(formatter))),
    ]


def _summary(formatter: ReportFormatter) -> ReportSection:
    summary = formatter.analysis.summary
    by_rules, *by_model = summary.text.split("\n")
    if summary.origin:  # a stored paragraph may not say what was left unchecked
        by_rules = rules_paragraph(formatter.analysis)
    paragraphs = filter(
        None, [by_rules, *by_model, cause_in(formatter.say.language, summary.fallback_reason)]
    )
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
        title = formatter.say("noted", text=title, note=formatter.say("doubtful"))
    quotes = formatter.quotes(provision.evidence[:1], width)
    remarks, evidence = formatter.remarks(provision), tuple(provision.evidence[:1])
    return ReportItem(title, quotes=quotes, remarks=remarks, evidence=evidence)


def _fact(field: Field, formatter: ReportFormatter) -> ReportItem:
    return _valued(field, facts.value_of(field, formatter), formatter.remarks(field), formatter)


def _term(term: Field, formatter: ReportFormatter) -> ReportItem:
    remarks = terms.term_remarks(term, formatter)
    return _valued(term, terms.answer_of(term, formatter), remarks, formatter)


def _valued(
    field: Field, value: str, remarks: tuple[str, ...], formatter: ReportFormatter
) -> ReportItem:
    title = formatter.say("labelled", label=facts.label_of(field, formatter), text=value)
    evidence = tuple(field.evidence[:1])
    quotes = formatter.quotes(evidence, SHORT_QUOTE)
    return ReportItem(title, quotes=quotes, remarks=remarks, evidence=evidence)


def _claims(formatter: ReportFormatter) -> Iterator[str | ReportItem]:
    summary, validation = formatter.analysis.summary, formatter.analysis.validation
    labels = dict(zip(validation.missing_fields, validation.missing_labels, strict=False))
    for claim in summary.claims:
        label = labels.get(claim.field) or phrases(formatter.say.language).get(
            f"fact.{claim.field}"
        )
        text = formatter.say("labelled", label=label, text=claim.text) if label else claim.text
        yield ReportItem(formatter.clean(text), quotes=formatter.quotes(claim.evidence, LONG_QUOTE))
    if summary.unverified:
        yield formatter.say("unverified", count=len(summary.unverified))


def _set_aside(formatter: ReportFormatter) -> Iterator[ReportItem]:
    """Lists rejected and withdrawn items, without severity or advice, unlike standing risks."""
    rejected, say = formatter.analysis.rejected, formatter.say
    yield from (_fact(field, formatter) for field in rejected.fields)
    yield from (_term(term, formatter) for term in rejected.deal_terms)
    for risk in (risk_item(finding, formatter) for finding in rejected.findings):
        yield ReportItem(risk.title, risk.text, remarks=risk.remarks, evidence=risk.evidence[:1])
    for risk in (risk_item(finding, formatter) for finding in formatter.analysis.withdrawn):
        remarks = (say("withdrawn"), *risk.remarks)
        yield ReportItem(risk.title, risk.text, remarks=remarks, evidence=risk.evidence[:1])
    for provision in rejected.provisions:
        yield _provision(provision, formatter, SHORT_QUOTE)
