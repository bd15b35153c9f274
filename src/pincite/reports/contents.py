"""What a report says, apart from how any format shows it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from pincite.digests import digest_of
from pincite.reports.masking import masker
from pincite.reports.model import Count, Grid, Item, Quote, Report, Section
from pincite.reports.places import place_of
from pincite.reports.remarks import remarks_of, rulings_of
from pincite.reports.wording import Wording
from pincite.v1 import analysis_pb2, document_pb2
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Provision, Record, Severity
from pincite.v1.document_pb2 import Evidence
from pincite.v1.signature_pb2 import SignatureStatus

RISK_QUOTE_LENGTH = 300
PROVISION_QUOTE_LENGTH = 120
"""Characters. The JSON holds every quote whole."""
TITLE_LENGTH = 120
QUOTES_AN_ITEM = 4
SURE_PROVISION = 0.8
"""Below this confidence, a provision's kind is shown as a guess."""
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
_TONES = {
    analysis_pb2.SEVERITY_HIGH: "high",
    analysis_pb2.SEVERITY_MEDIUM: "medium",
    analysis_pb2.SEVERITY_LOW: "low",
}
_SHOWN_ATTRIBUTES = ("role", "currency", "unit")


def report_of(analysis: Analysis) -> Report:
    """With its summary first and its sources last, as a document to send on."""
    writer = _Writer(analysis)
    return writer.report([writer.summary(), *writer.body(), writer.about()])


def brief_of(analysis: Analysis) -> Report:
    """For a terminal, where the end is seen first."""
    writer = _Writer(analysis)
    return writer.report([*writer.body(), writer.summary()])


def concerns_of(analysis: Analysis) -> list[str | Item]:
    """The risks, and then what needs a person's eye."""
    writer = _Writer(analysis)
    return [*writer.risks(), *writer.undecided()]


def counts_of(analysis: Analysis, say: Wording) -> tuple[Count, ...]:
    """None where no rule ran, since zeros would read as a clean bill."""
    validation = analysis.validation
    if not (validation.checks or analysis.findings):
        return ()
    digest = digest_of(analysis)
    untold = sum(check.verdict == analysis_pb2.VERDICT_CANNOT_TELL for check in validation.checks)
    return (
        Count(digest.high, say("SEVERITY_HIGH_count"), "high"),
        Count(digest.medium, say("SEVERITY_MEDIUM_count"), "medium"),
        Count(digest.low, say("SEVERITY_LOW_count"), "low"),
        Count(digest.doubtful + untold + len(validation.missing_fields), say("to_check"), "info"),
    )


def shown_fields(analysis: Analysis) -> list[Field]:
    """A party that is listed under its side is not listed again, unless a reviewer spoke of it."""
    fields = analysis.fields
    sided = {field.value for field in fields if field.name in ("party_a", "party_b")}
    return [
        field
        for field in fields
        if field.name != "parties" or field.value not in sided or field.decision.comments
    ]


def amount_of(field: Field) -> Decimal | None:
    is_amount = field.value_kind == "amount" and not field.sensitive
    return Decimal(field.value) if is_amount and _NUMBER.fullmatch(field.value) else None


def is_doubtful(field: Field, analysis: Analysis) -> bool:
    """A reviewer's ruling ends the doubt."""
    return field.name in analysis.validation.doubtful_fields and not field.decision.ruling


class _Writer:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._say = Wording(analysis.language)
        self._clean = masker(analysis)

    def report(self, sections: Iterable[Section]) -> Report:
        analysis, say = self._analysis, self._say
        name = self._clean(analysis.file_name)
        if analysis.HasField("error"):
            why = self._clean(f"{analysis.error.message} ({analysis.error.reason})")
            return Report(say.language, name, name, say("refused", message=why))
        title = next((field.value for field in analysis.fields if field.name == "title"), "")
        return Report(
            language=say.language,
            file_name=name,
            title=self._short(title, TITLE_LENGTH) or name,
            subtitle=self._subtitle(),
            counts=counts_of(analysis, say),
            sections=tuple(section for section in sections if section.parts),
            notice=say("notice"),
        )

    def body(self) -> list[Section]:
        say = self._say
        return [
            Section(say("facts"), tuple(self._facts())),
            Section(say("risks"), tuple(self.risks())),
            Section(say("undecided"), tuple(self.undecided())),
            *self._records(),
            Section(say("signatures"), tuple(self._signatures())),
            Section(say("provisions"), tuple(self._provisions())),
            Section(say("claims"), tuple(self._claims())),
            Section(say("set_aside"), tuple(self._set_aside())),
        ]

    def summary(self) -> Section:
        summary = self._analysis.summary
        paragraphs = filter(None, [*summary.text.split("\n"), summary.fallback_reason])
        return Section(self._say("summary"), tuple(map(self._clean, paragraphs)))

    def about(self) -> Section:
        analysis, say = self._analysis, self._say
        facts = {
            "file": analysis.file_name,
            "review": rulings_of(analysis, say) or say("unreviewed"),
            "sha256": analysis.provenance.source_sha256,
            "engine": analysis.provenance.engine_version,
            "packs": analysis.provenance.packs_sha256,
            "model": analysis.summary.model,
        }
        rows = tuple((say(name), self._clean(text)) for name, text in facts.items() if text)
        return Section(say("about"), (Grid((say("item"), say("value")), rows),))

    def _subtitle(self) -> str:
        say, pages = self._say, self._analysis.document.pages
        sources = Counter(page.source for page in pages)
        counts = {
            "page_count_1" if len(pages) == 1 else "page_count": len(pages),
            "ocr_count": sources[document_pb2.PAGE_SOURCE_OCR],
            "degraded_count": sources[document_pb2.PAGE_SOURCE_DEGRADED_OCR],
            "unread_count": sources[document_pb2.PAGE_SOURCE_UNREAD],
        }
        parts = [say(name, count=count) for name, count in counts.items() if count]
        kind = self._clean(self._analysis.type_label or self._analysis.type)
        return " · ".join(filter(None, [kind, *parts]))

    def _facts(self) -> Iterator[Grid]:
        if fields := shown_fields(self._analysis):
            rows = [(self._label(field), self._value(field)) for field in fields]
            yield self._grid((self._say("item"), self._say("value")), rows, [[f] for f in fields])

    def _grid(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[str]],
        fields: Sequence[Sequence[Field]],
    ) -> Grid:
        """Adds to each row where its fields stand, and what reviewers said if any did."""
        more = {
            self._say("review"): ["\n".join(self._row_remarks(row)) for row in fields],
            self._say("place"): [
                self._place([e for f in row for e in f.evidence]) for row in fields
            ],
        }
        more = {title: column for title, column in more.items() if any(column)}
        joined = zip(rows, *more.values(), strict=True)
        return Grid((*header, *more), tuple((*row, *added) for row, *added in joined))

    def _row_remarks(self, fields: Sequence[Field]) -> Iterator[str]:
        for field in fields:
            remarks = self._remarks(field)
            if remarks and len(fields) > 1:
                yield self._say("labelled", label=self._label(field), text=remarks[0])
                remarks = remarks[1:]
            yield from remarks

    def _remarks(self, item: Field | Finding | Provision) -> tuple[str, ...]:
        return remarks_of(item.decision, self._say, self._clean)

    def _label(self, field: Field) -> str:
        return self._clean(field.label or field.name)

    def _value(self, field: Field) -> str:
        notes = [
            n for name in _SHOWN_ATTRIBUTES for n in field.attributes.get(name, "").split(", ")
        ]
        if is_doubtful(field, self._analysis):
            notes.append(self._say("doubtful"))
        notes = [note for note in notes if note and note != field.label]
        amount = amount_of(field)
        value = self._say.value(field.value) if amount is None else f"{amount:,}"
        return self._clean(f"{value} ({', '.join(notes)})" if notes else value)

    def _records(self) -> Iterator[Section]:
        kinds: dict[str, list[Record]] = {}
        for record in self._analysis.records:
            kinds.setdefault(record.label or record.kind, []).append(record)
        for label, records in kinds.items():
            columns = {f.name: self._label(f) for record in records for f in record.fields}
            rows = []
            for record in records:
                values = {field.name: self._value(field) for field in record.fields}
                rows.append([values.get(name, "") for name in columns])
            grid = self._grid([*columns.values()], rows, [record.fields for record in records])
            yield Section(self._clean(label), (grid,))

    def risks(self) -> Iterator[str | Item]:
        findings, checks = self._analysis.findings, self._analysis.validation.checks
        yield from map(self._risk, sorted(findings, key=lambda finding: -finding.severity))
        if checks and not findings:
            yield self._say("no_risks_left" if self._analysis.rejected.findings else "no_risks")
        if passed := sum(check.verdict == analysis_pb2.VERDICT_PASS for check in checks):
            yield self._say("passed", count=passed)

    def _risk(self, finding: Finding) -> Item:
        say, severity = self._say, Severity.Name(finding.severity)
        notes = {"cure": finding.cure, "basis": finding.basis}
        return Item(
            title=self._clean(finding.title or finding.rule),
            text=self._clean(finding.message),
            quotes=self._quotes(finding.evidence, RISK_QUOTE_LENGTH),
            notes=tuple(
                say("labelled", label=say(name), text=self._clean(text))
                for name, text in notes.items()
                if text
            ),
            badge=say(severity),
            tone=_TONES.get(finding.severity, "info"),
            remarks=self._remarks(finding),
            evidence=tuple(finding.evidence),
        )

    def undecided(self) -> Iterator[str | Item]:
        say, validation = self._say, self._analysis.validation
        for check in validation.checks:
            if check.verdict == analysis_pb2.VERDICT_CANNOT_TELL:
                quotes = self._quotes(check.evidence, PROVISION_QUOTE_LENGTH)
                title, text = self._clean(check.title or check.rule), self._clean(check.message)
                badge, evidence = say("cannot_tell"), tuple(check.evidence)
                yield Item(title, text, quotes, badge=badge, tone="info", evidence=evidence)
        if doubtful := self._analysis.document.doubtful:
            quotes = self._quotes(doubtful, PROVISION_QUOTE_LENGTH, len(doubtful))
            yield Item(say("doubtful_number"), quotes=quotes, tone="info", evidence=tuple(doubtful))
        if validation.missing_fields:
            names = validation.missing_labels or validation.missing_fields
            yield say("missing", names=self._clean(", ".join(names)))

    def _signatures(self) -> Iterator[Item]:
        for signature in self._analysis.signatures:
            facts = [self._say(SignatureStatus.Name(signature.status)), signature.signed_at]
            if signature.changed_since:
                facts.append(self._say("changed_since"))
            signer = self._clean(signature.signer or self._say("signer"))
            yield Item(signer, self._clean(" · ".join(filter(None, facts))))

    def _provisions(self) -> Iterator[Item]:
        """The best of each kind, and any other that a reviewer spoke of."""
        seen = set()
        for provision in self._analysis.provisions:
            if provision.kind not in seen or provision.HasField("decision"):
                yield self._provision(provision)
            seen.add(provision.kind)

    def _provision(self, provision: Provision) -> Item:
        quotes = self._quotes(provision.evidence[:1], PROVISION_QUOTE_LENGTH)
        title = self._clean(provision.label or provision.kind)
        if provision.confidence < SURE_PROVISION and not provision.decision.ruling:
            title += f" ({self._say('doubtful')})"
        return Item(title, quotes=quotes, remarks=self._remarks(provision))

    def _set_aside(self) -> Iterator[Item]:
        """Without severity or advice, so that none is taken for a standing risk."""
        rejected, withdrawn = self._analysis.rejected, self._say("withdrawn")
        for field in rejected.fields:
            title = self._say("labelled", label=self._label(field), text=self._value(field))
            quotes = self._quotes(field.evidence[:1], PROVISION_QUOTE_LENGTH)
            yield Item(title, quotes=quotes, remarks=self._remarks(field))
        for finding in rejected.findings:
            risk = self._risk(finding)
            yield Item(risk.title, risk.text, remarks=risk.remarks)
        for finding in self._analysis.withdrawn:
            risk = self._risk(finding)
            yield Item(risk.title, risk.text, remarks=(withdrawn, *risk.remarks))
        yield from map(self._provision, rejected.provisions)

    def _claims(self) -> Iterator[str | Item]:
        summary = self._analysis.summary
        for claim in summary.claims:
            text = f"{claim.field}: {claim.text}" if claim.field else claim.text
            yield Item(self._clean(text), quotes=self._quotes(claim.evidence, RISK_QUOTE_LENGTH))
        if summary.unverified:
            yield self._say("unverified", count=len(summary.unverified))

    def _short(self, text: str, length: int) -> str:
        # Masked before it is cut, or a cut identifier would slip through.
        line = " ".join(self._clean(text).split())
        return line[:length] + "…" * (len(line) > length)

    def _place(self, evidence: Sequence[Evidence]) -> str:
        if not evidence:
            return ""
        return self._clean(place_of(evidence[0], self._analysis.document, self._say))

    def _quotes(
        self, evidence: Iterable[Evidence], length: int, count: int = QUOTES_AN_ITEM
    ) -> tuple[Quote, ...]:
        quotes = (Quote(self._place([each]), self._short(each.quote, length)) for each in evidence)
        distinct = tuple(dict.fromkeys(quotes))
        if len(distinct) <= count + 1:
            return distinct
        return (*distinct[:count], Quote("", self._say("more", count=len(distinct) - count)))
