"""Proposes a playbook from a firm's own standard contract."""

from collections.abc import Iterator

from pincite.errors import PinciteError, Reason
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
    used: list[Evidence] = []
    for term in (each for each in analysis.deal_terms if each.evidence):
        if test := _test_of(term, analysis.side, role, packs):
            title = _both(packs.pack.deal_terms[term.name].label)
            edit = "value" if test.keys() & {"min", "max"} else "sentence"
            cure = wordings.cure(term.evidence[:1], "clause" if "required" in test else edit, title)
            cure |= {"edit": edit} if edit == "value" else {}
            used += term.evidence[:1] if "required" in test else ()
            keys = {"title": title, "term": term.name, **test, **cure, "basis": basis}
            yield f"our_{term.name}", keys
    for kind in dict.fromkeys(provision.kind for provision in analysis.provisions):
        best = max((p for p in analysis.provisions if p.kind == kind), key=lambda p: p.confidence)
        # A clause that a term already asks for would be one fault with two findings.
        if not any(a.start < b.end and b.start < a.end for a in used for b in best.evidence):
            used += best.evidence
            title = _both(packs.provisions[kind].label)
            cure = wordings.cure(best.evidence, "clause", title)
            keys = {"title": title, "provision": kind, "required": True, "severity": "low"}
            yield f"our_{kind}_clause", keys | cure | {"basis": basis}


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
        is_held = good and answer in (good, "both")
        return {"one_of": list(dict.fromkeys((answer, good))), "required": True} if is_held else {}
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
