"""Reviews a document with the gateway's and the structurer's own functions, and no servers."""

from dataclasses import replace

from pincite.analysis.summary_text import rules_paragraph
from pincite.v1 import review_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis, GivenPlaybook, ReviewOptions
from pincite_gateway.reviews import drafts
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_structurer.analysis import steps
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.choices import choices_for
from pincite_structurer.review import recheck_steps
from tests.support.bodies import content_of

RULES_ONLY = GivenPlaybook(name="none", text="standalone: true")


class InProcessReview:
    """`source` is a text, as `content_of` takes it, or a `Content`."""

    reviewer = "a reviewer"

    def __init__(self, source, **options):
        options.setdefault("playbooks", [RULES_ONLY])
        self.options, self.decisions, self.revision = ReviewOptions(**options), [], 0
        self.read(source)

    def read(self, source, packs=None):
        """Makes a new revision."""
        self.content = content_of(source) if isinstance(source, str) else source
        self.packs, self.revision = packs or builtin_packs(), self.revision + 1
        self._read = []
        self.made = self._analysed()
        self.made.summary.text = rules_paragraph(self.made)
        self._show()

    @property
    def analysis(self):
        return self.reviewed.analysis

    @property
    def raised(self):
        return {finding.rule for finding in self.analysis.findings}

    def fields(self, name):
        rows = (field for record in self.analysis.records for field in record.fields)
        return [field for field in (*self.analysis.fields, *rows) if field.name == name]

    def field(self, name):
        return self.fields(name)[0]

    def finding(self, rule):
        return next(finding for finding in self.analysis.findings if finding.rule == rule)

    def verdict(self, rule):
        return next(c.verdict for c in self.analysis.validation.checks if c.rule == rule)

    def place(self, words):
        start = self.analysis.document.text.index(words)
        return pb.TextSpan(start=start, end=start + len(words))

    def decide(self, item, action, value="", **more):
        item = self.field(item) if isinstance(item, str) else item
        action = f"ITEM_ACTION_{action.upper()}"
        asked = pb.DecideItemRequest(
            item_id=item.id, etag=item.etag, action=action, value=value, **more
        )
        self._record(drafts.on_item(self.reviewer, asked, self.reviewed, self.choices()))

    def correct(self, item, value, **more):
        self.decide(item, "correct", value, **more)

    def decide_edit(self, finding, action, value="", index=0):
        action = f"EDIT_ACTION_{action.upper()}"
        asked = pb.DecideEditRequest(
            item_id=finding.id, etag=finding.etag, action=action, value=value, index=index
        )
        self._record(drafts.on_edit(asked, self.reviewed))

    def supply(self, name, value, **more):
        asked = pb.SupplyFactRequest(name=name, value=value, **more)
        self._record(drafts.supplied_fact(asked, self.reviewed, self.choices()))

    def checked_afresh(self):
        """The analysis as reviewed, from checks that remember nothing."""
        read = self._read[0]
        kept, read.latest = read.latest, replace(read.contract)
        self._show()
        read.latest = kept
        return self.analysis

    def choices(self):
        return choices_for(self.made.type, self.made.language, self.packs)

    def _record(self, decision):
        if not (decision.targets or decision.undoes):
            return
        decision.number, decision.revision, decision.reviewer = (
            len(self.decisions) + 1,
            self.revision,
            self.reviewer,
        )
        decision.time.seconds = decision.number
        self.decisions.append(decision)
        self._show()

    def _show(self):
        made = Analysis.FromString(self.made.SerializeToString())
        self.reviewed = reviewed = ReviewedAnalysis(made, self.revision, self.decisions)
        reviewed.finish(*map(self._rechecked, reviewed.rechecks()))

    def _analysed(self):
        made = Analysis()
        list(steps(made, self.content, (), {}, self.options, self.packs, self._read.append))
        return made

    def _rechecked(self, request):
        again = Analysis()
        list(recheck_steps(again, self._read[0], request))
        return again
