"""The side that an English sentence's grammar names for a term, for when the model is unsure.

The model weighs every party of a sentence, so a long one that names both leaves it in doubt.
"""

from pincite.statements import Fragment, Modality, Part, Sentence
from pincite_structurer.contracts.deal_terms.cues import CuedSentence

# The verb whose actor answers each term, and the modalities that it may have.
_VERBS = {
    "indemnity": ("action.compensate", (Modality.MUST, Modality.DOES)),
    "confidentiality": ("action.disclose", (Modality.MUST_NOT,)),
    "termination_for_breach": ("action.terminate", (Modality.MAY,)),
}
_PAID_BY = ("paid by ", "paid by the ", "payable by ", "payable by the ")
_OWNER_REACH = 42  # characters after a party, enough for "'s total cumulative liability"


def named_side(name: str, cued: CuedSentence) -> str:
    """The side, or "" if the grammar names none or several."""
    if cued.sentence.is_chinese:
        return ""
    if name == "liability_cap":
        sides = _liable(cued.sentence)
    else:
        sentences = cued.sentence.source.sentences
        opening = sentences.at(cued.lead_in.start) if cued.lead_in else None
        sides = _actors(name, cued.sentence) or (_actors(name, opening) if opening else set())
    return sides.pop() if len(sides) == 1 and sides <= {"a", "b", "both"} else ""


def names_only_a_payer(sentence: Fragment) -> bool:
    """Whether its parties stand only in the measure of a cap: "the fees paid by Acme"."""
    folded, parties = sentence.source.folded, sentence.parties
    return bool(parties) and all(folded.endswith(_PAID_BY, 0, party.start) for party in parties)


def _actors(name: str, sentence: Sentence) -> set[str]:
    action, modalities = _VERBS.get(name, ("", ()))
    said = (s for s in sentence.statements if s.part is Part.MAIN and s.action.concept == action)
    return {each.side for each in said if each.modality in modalities}


def _liable(sentence: Fragment) -> set[str]:
    """The sides in "Acme's total liability" and in "the liability of each party"."""
    folded = sentence.source.folded
    owners = (party for party in sentence.parties if folded.startswith(("'s ", "s' "), party.end))
    sides = {p.side for p in owners if "liability" in folded[p.end : p.end + _OWNER_REACH]}
    return sides | {
        p.side for p in sentence.parties if folded.endswith("liability of ", 0, p.start)
    }
