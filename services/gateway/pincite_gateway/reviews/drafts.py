"""Validates a reviewer's request, and builds the decision to store."""

from collections.abc import Sequence

from pincite.errors import PinciteError, Reason
from pincite.text.spans import Span
from pincite.v1 import review_pb2 as pb
from pincite.v1.acts_pb2 import Act, Target
from pincite.v1.analysis_pb2 import Field, Finding, Provision, Severity
from pincite.v1.decision_pb2 import (
    RULING_ACCEPTED,
    RULING_CORRECTED,
    RULING_REJECTED,
    RULING_SUPPLIED,
)
from pincite.v1.terms_pb2 import TermLink
from pincite.values.typed import TypedValue, read_typed
from pincite_gateway.jobs.validation import check_text, invalid
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_gateway.reviews.deal_terms import chosen_answer
from pincite_gateway.reviews.edits import edit_act
from pincite_gateway.reviews.field_aliases import aliases_of, is_sole
from pincite_gateway.reviews.histories import last_ruling
from pincite_gateway.reviews.items import ReviewItem, fingerprint
from pincite_gateway.reviews.misreadings import mark_as_misread

MAX_VALUE_LENGTH = 500
MAX_COMMENT_LENGTH = 2000
MAX_PASSAGE_LENGTH = 20_000

_GIVEN = (RULING_CORRECTED, RULING_SUPPLIED)
_SUMS = ("total_amount", "net_amount", "tax_amount", "sum", "cumulative_sum", "cap")
_NO_BREAKS = str.maketrans("\r\n\t", "   ")


def on_item(
    reviewer: str,
    request: pb.DecideItemRequest,
    reviewed: ReviewedAnalysis,
    choices: pb.ReviewChoices,
) -> Act:
    """Builds a decision on an item, with no targets if it changes nothing.

    `choices` are needed only for a correction.
    """
    comment, earlier = _comment(request.comment), reviewed.decisions.get(request.item_id, [])
    own = [each.comment for each in earlier if each.reviewer == reviewer and each.comment]
    is_repeated = own[-1:] == [comment]
    if is_repeated and request.action == pb.ITEM_ACTION_COMMENT:
        return Act()  # the answer to the first was lost, so its etag may be the old one
    item = _as_seen(request, reviewed)
    ruling = item.message.decision.ruling
    decision = Act(comment="" if is_repeated else comment)
    if request.action == pb.ITEM_ACTION_UNDO:
        return _undoing(earlier, request.step)
    _check_matched(item, reviewed)
    match request.action:
        case pb.ITEM_ACTION_ACCEPT if item.message.decision.ruled_on and ruling in _GIVEN:
            decision.ruling, decision.value = ruling, item.value
            decision.severity = item.to_target().finding.severity
        case pb.ITEM_ACTION_ACCEPT if item.message.decision.ruled_on:
            decision.ruling = RULING_ACCEPTED
        case pb.ITEM_ACTION_ACCEPT if ruling in (*_GIVEN, RULING_ACCEPTED):
            if not decision.comment:
                return decision
        case pb.ITEM_ACTION_ACCEPT if item.sort == "term" and not item.value:
            raise invalid("The term is ambiguous. Correct it to one of its candidates.")
        case pb.ITEM_ACTION_ACCEPT:
            decision.ruling = RULING_ACCEPTED
        case pb.ITEM_ACTION_REJECT if ruling == RULING_SUPPLIED:
            raise PinciteError(Reason.WRONG_STATE, "A reviewer supplied this. Undo it instead.")
        case pb.ITEM_ACTION_REJECT:
            decision.ruling = RULING_REJECTED
        case pb.ITEM_ACTION_CORRECT:
            decision.MergeFrom(_correction(request, item, reviewed, choices))
        case pb.ITEM_ACTION_COMMENT if decision.comment:
            pass
        case pb.ITEM_ACTION_COMMENT:
            raise invalid("The comment is empty.")
        case _:
            raise invalid("The action is one of accept, reject, correct, comment and undo.")
    aliases = aliases_of(item, decision, reviewed)
    decision.targets.extend(_target(each, reviewed) for each in (item, *aliases))
    return decision


def _undoing(steps: Sequence[Act], number: int) -> Act:
    if not steps:
        raise PinciteError(Reason.WRONG_STATE, "Nothing has been done to this item.")
    if number and all(step.number != number for step in steps):
        raise invalid("The item has no such step.")
    return Act(undoes=number or steps[-1].number)


def on_edit(request: pb.DecideEditRequest, reviewed: ReviewedAnalysis) -> Act:
    item = _as_seen(request, reviewed)
    _check_matched(item, reviewed)
    if not isinstance(item.message, Finding):
        raise invalid("Only a risk has edits.")
    return Act(edit=edit_act(request, item.message), targets=[_target(item, reviewed)])


def supplied_fact(
    request: pb.SupplyFactRequest, reviewed: ReviewedAnalysis, choices: pb.ReviewChoices
) -> Act:
    if term := next((each for each in choices.deal_terms if each.name == request.name), None):
        return _supplied_deal_term(request, term, reviewed)
    known = {fact.name: fact for fact in choices.facts if not fact.in_records}
    if request.name not in known:
        names = ", ".join([*known, *(term.name for term in choices.deal_terms)]) or "none"
        raise invalid(f"This type of document has no such fact. It may have: {names}.")
    choice = known[request.name]
    typed = _typed(request.name, choice.value_kind, request.value)
    _check_sign(request.name, typed.text, choices)
    same_name = [field for field in reviewed.analysis.fields if field.name == choice.name]
    if any(not choice.repeated or field.value == typed.text for field in same_name):
        message = "The document has this fact already. Read the review again, and correct it."
        raise PinciteError(Reason.CONFLICT, message)
    decision = Act(ruling=RULING_SUPPLIED, value=typed.text, currency=typed.currency)
    decision.comment = _comment(request.comment)
    _point(decision, request.passage, reviewed)
    if request.misread:
        mark_as_misread(decision, None, reviewed.analysis.document)
    facts = [choice]
    parties = [field.value for field in reviewed.analysis.fields if field.name == "parties"]
    if choice.name in ("party_a", "party_b") and typed.text not in parties:
        facts.append(known["parties"])
    for fact in facts:
        field = Field(name=fact.name, label=fact.label, value=typed.text)
        field.sensitive, field.value_kind = fact.sensitive, fact.value_kind
        field.id = fingerprint("supplied", fact.name, reviewed.decision_count)
        decision.targets.add(field=field, sole=not fact.repeated)
    return decision


def _supplied_deal_term(
    request: pb.SupplyFactRequest, choice: pb.DealTermChoice, reviewed: ReviewedAnalysis
) -> Act:
    if any(term.name == choice.name for term in reviewed.analysis.deal_terms):
        message = "The document has this deal term already. Read the review again, and correct it."
        raise PinciteError(Reason.CONFLICT, message)
    decision = Act(ruling=RULING_SUPPLIED, comment=_comment(request.comment))
    if request.misread:
        raise invalid("Only a fact can be marked as misread.")
    decision.value, decision.label = _answer(request.value, choice, reviewed)
    _point(decision, request.passage, reviewed)
    term = Field(name=choice.name, label=choice.label, value=decision.value)
    term.value_kind, term.attributes["question"] = choice.value_kind, choice.question
    term.id = fingerprint("supplied", choice.name, reviewed.decision_count)
    decision.targets.add(deal_term=term)
    return decision


def _answer(
    text: str, choice: pb.DealTermChoice, reviewed: ReviewedAnalysis, current: str = ""
) -> tuple[str, str]:
    """Reads a deal term's value, and returns it with its words if it is a side or a choice."""
    if choice.answers:
        answer = chosen_answer(text, choice, reviewed.standing_fields)
        return answer.value, answer.label
    value = _typed(choice.name, choice.value_kind, text, current).text
    if not value[0].isdigit():
        raise invalid("This deal term needs a figure. If the contract has none, reject the term.")
    return value, ""


def _check_matched(item: ReviewItem, reviewed: ReviewedAnalysis) -> None:
    if item.message.id in reviewed.unmatched_ids:
        message = "The analysis no longer has this item, so its decisions can only be undone."
        raise PinciteError(Reason.WRONG_STATE, message)


def _as_seen(
    request: pb.DecideItemRequest | pb.DecideEditRequest, reviewed: ReviewedAnalysis
) -> ReviewItem:
    if not (request.item_id and request.etag):
        raise invalid("Send the item's id and etag, as the review has them.")
    item = reviewed.items.get(request.item_id)
    if item is None:
        message = "The analysis has changed, and has no such item. Read the review again."
        raise PinciteError(Reason.CONFLICT, message)
    if item.message.etag != request.etag:
        history = reviewed.decisions.get(request.item_id)
        who = history[-1].reviewer if history else ""
        message = f"{who or 'Somebody'} has changed this item meanwhile. Read the review again."
        raise PinciteError(Reason.CONFLICT, message)
    return item


def _target(item: ReviewItem, reviewed: ReviewedAnalysis) -> Target:
    was = ReviewItem.of(reviewed.as_read.get(item.message.id) or item.to_target())
    target = was.to_target(sole=is_sole(item, reviewed))
    ReviewItem.of(target).message.ClearField("etag")
    return target


def _correction(
    request: pb.DecideItemRequest,
    item: ReviewItem,
    reviewed: ReviewedAnalysis,
    choices: pb.ReviewChoices,
) -> Act:
    """Builds a correction. What the request leaves out stays as an earlier correction has it."""
    decision, message = Act(ruling=RULING_CORRECTED), item.message
    earlier = last_ruling(reviewed.decisions.get(message.id, ()))
    if earlier and earlier.ruling in _GIVEN:
        decision = Act(ruling=decision.ruling, severity=earlier.severity, currency=earlier.currency)
        if earlier.HasField("passage"):
            decision.passage.CopyFrom(earlier.passage)
    if isinstance(message, Field | Provision):
        _point(decision, request.passage, reviewed)
    match message:
        case Field() if item.is_deal_term:
            choice = next((each for each in choices.deal_terms if each.name == item.name), None)
            if choice is None:
                raise PinciteError(Reason.WRONG_STATE, "The packs no longer ask this question.")
            decision.value, decision.label = _answer(request.value, choice, reviewed, item.value)
        case Field():
            typed = _typed(message.name, message.value_kind, request.value, message.value)
            _check_sign(message.name, typed.text, choices)
            decision.value = typed.text
            if typed.currency and typed.currency != message.attributes.get("currency"):
                decision.currency = typed.currency
        case Provision():
            decision.value, decision.label = _kind(request.value, message, choices)
        case Finding():
            if request.severity not in Severity.values():
                raise invalid("The severity is one of info, low, medium and high.")
            decision.value = _comment(request.value) or message.message
            decision.severity = request.severity or decision.severity
        case TermLink():
            if request.value not in message.candidates:
                raise invalid(f"Choose one of: {', '.join(message.candidates)}.")
            decision.value = request.value
    if request.misread:
        mark_as_misread(decision, item, reviewed.analysis.document)
    if not (request.value.strip() or request.severity or request.HasField("passage")):
        raise invalid("A correction needs a value, a severity or a passage.")
    return decision


def _kind(named: str, provision: Provision, choices: pb.ReviewChoices) -> tuple[str, str]:
    if not (wanted := named.strip().casefold()):
        return provision.kind, provision.label
    for choice in choices.provisions:
        if wanted in (choice.kind, choice.label.casefold()):
            return choice.kind, choice.label
    kinds = ", ".join(choice.kind for choice in choices.provisions)
    raise invalid(f"There is no such kind of provision. Choose from: {kinds}.")


def _typed(name: str, kind: str, text: str, current: str = "") -> TypedValue:
    check_text("The value", text.translate(_NO_BREAKS), MAX_VALUE_LENGTH)
    try:
        return read_typed(text, kind, name=name, current=current)
    except ValueError as error:
        raise invalid(str(error)) from None


def _check_sign(name: str, value: str, choices: pb.ReviewChoices) -> None:
    """Refuses a negative sum, except on an invoice, which may be a credit note."""
    is_invoice = any(fact.name == "invoice_number" for fact in choices.facts)
    if name in _SUMS and value.startswith("-") and not is_invoice:
        raise invalid("This amount cannot be negative.")


def _comment(text: str) -> str:
    check_text("A comment or message", text.translate(_NO_BREAKS), MAX_COMMENT_LENGTH)
    return text.strip()


def _point(decision: Act, passage: pb.TextSpan, reviewed: ReviewedAnalysis) -> None:
    if not (passage.start or passage.end):
        return
    document, span = reviewed.analysis.document, Span(passage.start, passage.end)
    is_inside = 0 <= span.start < span.end <= len(document.text)
    if not is_inside or span.end - span.start > MAX_PASSAGE_LENGTH:
        raise invalid(
            f"A passage lies in the text, and has at most {MAX_PASSAGE_LENGTH:,} characters."
        )
    decision.passage.CopyFrom(reviewed.quoter.evidence(span))
