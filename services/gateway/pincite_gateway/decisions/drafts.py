"""From what a reviewer asks for to the act that records it."""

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
from pincite_gateway.api.requests import check_text, invalid
from pincite_gateway.decisions.histories import last_ruling
from pincite_gateway.decisions.items import Item, fingerprint
from pincite_gateway.decisions.sheet import Sheet
from pincite_gateway.decisions.twins import is_sole, twins_of

MAX_VALUE_LENGTH = 500
MAX_COMMENT_LENGTH = 2000
MAX_PASSAGE_LENGTH = 20_000

_GIVEN = (RULING_CORRECTED, RULING_SUPPLIED)
_NO_BREAKS = str.maketrans("\r\n\t", "   ")


def decision(request: pb.DecideItemRequest, sheet: Sheet, choices: pb.ReviewChoices) -> Act:
    """`choices` are needed only to correct a provision. An act with no targets changes nothing."""
    item = _as_seen(request, sheet)
    id, ruling = item.message.id, item.message.decision.ruling
    act = Act(comment=_comment(request.comment))
    if request.action == pb.ITEM_ACTION_UNDO:
        if id not in sheet.acts:
            raise PinciteError(Reason.WRONG_STATE, "Nothing has been done to this item.")
        return Act(undoes=sheet.acts[id][-1].number)
    if id in sheet.unmatched_ids:
        message = "The analysis no longer has this item, so its decisions can only be undone."
        raise PinciteError(Reason.WRONG_STATE, message)
    match request.action:
        case pb.ITEM_ACTION_ACCEPT if ruling in (*_GIVEN, RULING_ACCEPTED):
            if not act.comment:
                return act
        case pb.ITEM_ACTION_ACCEPT if item.sort == "term" and not item.value:
            raise invalid("The term is ambiguous. Correct it to one of its candidates.")
        case pb.ITEM_ACTION_ACCEPT:
            act.ruling = RULING_ACCEPTED
        case pb.ITEM_ACTION_REJECT if ruling == RULING_SUPPLIED:
            raise PinciteError(Reason.WRONG_STATE, "A reviewer supplied this. Undo it instead.")
        case pb.ITEM_ACTION_REJECT:
            act.ruling = RULING_REJECTED
        case pb.ITEM_ACTION_CORRECT:
            act.MergeFrom(_correction(request, item, sheet, choices))
        case pb.ITEM_ACTION_COMMENT if act.comment:
            pass
        case pb.ITEM_ACTION_COMMENT:
            raise invalid("The comment is empty.")
        case _:
            raise invalid("The action is one of accept, reject, correct, comment and undo.")
    act.targets.extend(_target(each, sheet) for each in (item, *twins_of(item, act, sheet)))
    return act


def supplement(request: pb.SupplyFactRequest, sheet: Sheet, choices: pb.ReviewChoices) -> Act:
    known = {fact.name: fact for fact in choices.facts if not fact.in_records}
    if request.name not in known:
        names = ", ".join(known) or "none"
        raise invalid(f"This type of document has no such fact. It may have: {names}.")
    choice = known[request.name]
    typed = _typed(request.name, choice.value_kind, request.value)
    namesakes = [field for field in sheet.analysis.fields if field.name == choice.name]
    if any(not choice.repeated or field.value == typed.text for field in namesakes):
        message = "The document has this fact already. Read the review again, and correct it."
        raise PinciteError(Reason.CONFLICT, message)
    act = Act(ruling=RULING_SUPPLIED, value=typed.text, currency=typed.currency)
    act.comment = _comment(request.comment)
    _point(act, request.passage, sheet)
    facts = [choice]
    parties = [field.value for field in sheet.analysis.fields if field.name == "parties"]
    if choice.name in ("party_a", "party_b") and typed.text not in parties:
        facts.append(known["parties"])
    for fact in facts:
        field = Field(name=fact.name, label=fact.label, value=typed.text)
        field.sensitive, field.value_kind = fact.sensitive, fact.value_kind
        field.id = fingerprint("supplied", fact.name, sheet.act_count)
        act.targets.add(field=field, sole=not fact.repeated)
    return act


def _as_seen(request: pb.DecideItemRequest, sheet: Sheet) -> Item:
    if not (request.item_id and request.etag):
        raise invalid("Send the item's id and etag, as the review has them.")
    item = sheet.items.get(request.item_id)
    if item is None:
        message = "The analysis has changed, and has no such item. Read the review again."
        raise PinciteError(Reason.CONFLICT, message)
    if item.message.etag != request.etag:
        who = sheet.acts[request.item_id][-1].reviewer if request.item_id in sheet.acts else ""
        message = f"{who or 'Somebody'} has changed this item meanwhile. Read the review again."
        raise PinciteError(Reason.CONFLICT, message)
    return item


def _target(item: Item, sheet: Sheet) -> Target:
    was = Item.of(sheet.as_read.get(item.message.id) or item.to_target())
    target = was.to_target(sole=is_sole(item, sheet))
    Item.of(target).message.ClearField("etag")
    return target


def _correction(
    request: pb.DecideItemRequest, item: Item, sheet: Sheet, choices: pb.ReviewChoices
) -> Act:
    """What the request leaves out stays as an earlier correction has it."""
    act, message = Act(ruling=RULING_CORRECTED), item.message
    if (earlier := last_ruling(sheet.acts.get(message.id, ()))) and earlier.ruling in _GIVEN:
        act = Act(ruling=act.ruling, severity=earlier.severity, currency=earlier.currency)
        if earlier.HasField("passage"):
            act.passage.CopyFrom(earlier.passage)
    if isinstance(message, Field | Provision):
        _point(act, request.passage, sheet)
    match message:
        case Field():
            typed = _typed(message.name, message.value_kind, request.value, message.value)
            act.value = typed.text
            if typed.currency and typed.currency != message.attributes.get("currency"):
                act.currency = typed.currency
        case Provision():
            act.value, act.label = _kind(request.value, message, choices)
        case Finding():
            if request.severity not in Severity.values():
                raise invalid("The severity is one of info, low, medium and high.")
            act.value = _comment(request.value) or message.message
            act.severity = request.severity or act.severity
        case TermLink():
            if request.value not in message.candidates:
                raise invalid(f"Choose one of: {', '.join(message.candidates)}.")
            act.value = request.value
    if not (request.value.strip() or request.severity or request.HasField("passage")):
        raise invalid("A correction needs a value, a severity or a passage.")
    return act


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


def _comment(text: str) -> str:
    check_text("A comment or message", text.translate(_NO_BREAKS), MAX_COMMENT_LENGTH)
    return text.strip()


def _point(act: Act, passage: pb.TextSpan, sheet: Sheet) -> None:
    if not (passage.start or passage.end):
        return
    document, span = sheet.analysis.document, Span(passage.start, passage.end)
    is_inside = 0 <= span.start < span.end <= len(document.text)
    if not is_inside or span.end - span.start > MAX_PASSAGE_LENGTH:
        raise invalid(
            f"A passage lies in the text, and has at most {MAX_PASSAGE_LENGTH:,} characters."
        )
    act.passage.CopyFrom(sheet.quoter.evidence(span))
