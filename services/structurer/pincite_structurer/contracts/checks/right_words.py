"""Finds the words of a right that one party has alone, for the edit that evens it out."""

from collections.abc import Mapping

from pincite.statements import Modality, Sentence, Statement
from pincite.statements.english_verbs import is_passive_form
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext

_MANNER = ("manner.any_time", "manner.no_cause", "right.alone", "right.own_view", "right.unasked")
_ASIDES = (*_MANNER, "right.consent", "right.notice")
_LEAD_INS = (
    " at",
    " in",
    " its",
    " sole",
    " by",
    " on",
    " upon",
    " with",
    " without",
    " written",
    " prior",
)


def words_for_edit(
    contract: CheckContext, kind: str, sentence: Sentence, said: Statement
) -> Mapping[str, object]:
    """The values that the rule's edits need. `cures` names the edits, if not the message's own."""
    verbs = sentence.main("action.change", "action.terminate")
    rights = [each for each in verbs if each.modality is Modality.MAY]
    if kind != "end" or any(each.action.concept == "action.change" for each in rights):
        # One right with two verbs gets one cure: 有权调整租金或解除合同.
        first = next((each for each in rights if each.phrase.covers(said.action)), said)
        return {**_right_to_change(sentence, first), "cures": ("change",)}
    if contract.is_kind("employment"):
        return {"cures": ("dismissal",)}
    struck = _words_to_strike(contract, sentence)
    is_paid_for = sentence.has("action.compensate", "action.pay", "penalty.damages")
    has_outlay = not (contract.is_kind("loan") or contract.title_has("secrecy"))
    needs_costs = has_outlay and ("at_no_cost" in struck or not is_paid_for)
    return {**struck, "cures": (*struck, "end_with_costs" if needs_costs else "end")}


def _words_to_strike(contract: CheckContext, sentence: Sentence) -> dict[str, Span]:
    """What would contradict a mutual right, by the name of the edit that strikes it."""
    after = sentence.next
    end = after.end if after and after.previous_in_paragraph else sentence.end
    found = {}
    for name, reach in (("at_no_cost", sentence.end), ("others_denied", end)):
        pattern = contract.context.packs.pattern(f"checks.rights.{name}")
        if words := pattern.search(sentence.source.folded, sentence.start, reach):
            found[name] = Span(*words.span())
    return found


def _right_to_change(sentence: Sentence, said: Statement) -> dict[str, Span]:
    """`value` runs from the holder through the words on how freely it acts. `deed` is what it does.

    It is empty unless the sentence has the plain form "holder may verb object".
    """
    holder, verb, folded = said.actor, said.action, sentence.source.folded
    is_plain = said.modality is Modality.MAY and said.object and verb.start < verb.end
    if not (holder and is_plain) or holder.start > verb.start or is_passive_form(verb.of(folded)):
        return {}
    between = sentence.after(holder).before(verb)
    is_listed = between.actions and (between.has("mark.and") or "、" in between.text)
    if is_listed or len(between.words("modal.may", "modal.must_not")) > 1:
        return {}  # it holds another right or duty, which must stay
    deed, end = sentence.source.fragment(verb.start, said.object.end), said.object.end
    if aside := deed.word(*_ASIDES, "mark.condition"):
        if sentence.is_chinese:
            return {}
        deed = deed.before(aside)
        while deed.text.endswith(_LEAD_INS):
            deed = sentence.source.fragment(deed.start, folded.rindex(" ", deed.start, deed.end))
        end = sentence.phrase_at(aside).end
    names_party = False
    for phrase in sentence.after(Span(end, end)).phrases():
        # A denial with no subject is the last-named party's, and would pass to the holder.
        is_hanging = names_party and not phrase.parties and phrase.has("modal.must_not")
        if not (is_hanging or phrase.has(*_ASIDES)):
            break
        end, names_party = phrase.end, names_party or bool(phrase.parties)
    rest = sentence.after(Span(end, end))
    if not sentence.is_chinese and len(rest.text) > 1:
        return {}
    start = holder.start - 4 * folded.endswith("the ", 0, holder.start)
    return {
        "value": Span(start, end - (folded[end - 1] in ".;")),
        "deed": Span(deed.start, deed.end - deed.text.endswith((".", ";", ","))),
    }
