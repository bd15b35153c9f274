"""Proposes a playbook from a firm's own standard contract."""

from collections.abc import Iterator, Sequence

from pincite.errors import PinciteError, Reason
from pincite.messages.wording import Wording
from pincite.text.sentences import overlap
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite.v1.playbooks_pb2 import CheckedPlaybook, PlaybookSource
from pincite_structurer.authoring.checking import check
from pincite_structurer.authoring.trees import Tree, yaml_of
from pincite_structurer.authoring.trial import Review, trial_of
from pincite_structurer.authoring.wordings import Wordings
from pincite_structurer.packs import Packs
from pincite_structurer.packs.base_schema import Text

_DRAFT = "@draft"


def draft_playbook(review: Review, options: pb.ReviewOptions, packs: Packs) -> CheckedPlaybook:
    """Keeps only the positions that load, and that the template itself meets."""
    analysis = review(options)
    _check_template(analysis)
    title = {"title": _both(packs.texts["playbooks.draft.title"])}
    kinds = [kind for kind in analysis.contract_kinds if kind != "other"]
    positions = dict(_positions(analysis, packs))
    tree = title | ({"kinds": kinds} if kinds else {}) | {"positions": positions}

    def checked() -> CheckedPlaybook:
        return check(PlaybookSource(yaml=yaml_of(tree)), packs)

    for fault in checked().faults:
        positions.pop(fault.position, None)
    on_trial = pb.ReviewOptions(playbooks=[pb.GivenPlaybook(name=_DRAFT, text=yaml_of(tree))])
    on_trial.MergeFrom(options)
    ends = trial_of(review, on_trial).positions
    met = {end.id for end in ends if end.outcome == pb.POSITION_OUTCOME_STANDARD}
    for key in positions.keys() - met:
        del positions[key]
    if not positions:
        message = "No deal term or clause of this contract could be made a position."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    return checked()


def _check_template(analysis: pb.Analysis) -> None:
    if not analysis.contract_kinds:
        message = f"The file was read as {analysis.type}, and a playbook needs a contract."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    if not analysis.side:
        sides = ", ".join(f"{s.side} ({s.name or s.label})" for s in analysis.sides) or "a, b"
        raise PinciteError(Reason.INVALID_REQUEST, f"Say which side is yours: {sides}.")


def _positions(analysis: pb.Analysis, packs: Packs) -> Iterator[tuple[str, Tree]]:
    wordings, basis = Wordings(analysis), _both(packs.texts["playbooks.draft.basis"])
    payer = next((term.value for term in analysis.deal_terms if term.name == "payer"), "")
    role = "" if payer not in ("a", "b") else "payer" if payer == analysis.side else "payee"
    surest_last = sorted(analysis.provisions, key=lambda provision: provision.confidence)
    clauses = {
        provision.kind: list(provision.evidence) for provision in surest_last if provision.evidence
    }
    used: list[Evidence] = []
    say = Wording(analysis.language)
    for term in (each for each in analysis.deal_terms if each.evidence):
        if not (test := _test_of(term, analysis.side, role, packs)):
            continue
        test |= {key: say.value(term.value) for key in test.keys() & {"min", "max"}}
        title, quotes, edit = _both(packs.pack.deal_terms[term.name].label), term.evidence[:1], ""
        has_lead_in = any(each.quote.endswith((":", "：")) for each in term.evidence[1:2])
        if "required" in test:
            quotes = clauses.get(term.name) or [wordings.paragraph(term.evidence[0])]
            edit = "comment" if has_lead_in or _overlaps(quotes, used) else "clause"
            used += quotes
        cure = wordings.cure(quotes, edit or ("comment" if has_lead_in else "sentence"), title)
        cure |= {"edit": "value"} if test.keys() & {"min", "max"} else {}
        yield (
            f"our_{term.name}",
            {"title": title, "term": term.name, **test, **cure, "basis": basis},
        )
    for kind, quotes in sorted(clauses.items(), key=lambda each: each[1][0].start):
        # A clause that a term already asks for would be one fault with two findings.
        if not _overlaps(quotes, used):
            used += quotes
            title = _both(packs.provisions[kind].label)
            edit = "comment" if kind in packs.words("playbooks.draft.of_one_deal") else "clause"
            keys = {"title": title, "provision": kind, "required": True, "severity": "low"}
            yield f"our_{kind}_clause", keys | wordings.cure(quotes, edit, title) | {"basis": basis}


def _overlaps(quotes: Sequence[Evidence], others: Sequence[Evidence]) -> bool:
    return any(overlap(one, other) for one in quotes for other in others)


def _test_of(term: pb.Field, us: str, role: str, packs: Packs) -> Tree:
    """The template's answer as a standard. One that is better for us meets it too."""

    def among(name: str) -> bool:
        return term.name in packs.words(f"playbooks.draft.{name}")

    if term.value_kind in ("period", "percent"):
        if not role or not (among("payer_wants_more") or among("payer_wants_less")):
            return {"min": term.value, "max": term.value}
        return {"min" if among("payer_wants_more") == (role == "payer") else "max": term.value}
    if term.value_kind == "side":
        good = "us" if among("rights") else "them" if among("duties") else ""
        answer = "both" if term.value == "both" else "us" if term.value == us else "them"
        if answer == good:
            return {"one_of": [good], "required": True, "fallbacks": ["both"]}
        return {"one_of": ["both", good], "required": True} if good and answer == "both" else {}
    if term.value in ("a", "b"):
        return {"one_of": ["us"]} if term.value == us else {}
    if term.value == "other" or among("for_payee" if role == "payer" else "for_payer"):
        return {}
    if among("for_payee") and not role:
        return {}
    is_wanted = term.value == "yes" and not among("optional")
    return {"one_of": [term.value]} | ({"required": True} if is_wanted else {})


def _both(text: Text) -> Tree:
    return {"zh": text.zh, "en": text.en}
