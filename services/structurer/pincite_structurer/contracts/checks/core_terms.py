"""Terms that a contract of its kind usually has, or for employment must have."""

from collections.abc import Iterator

from pincite.statements import Sentence
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.nearby import affirmed
from pincite_structurer.document.prose import Prose
from pincite_structurer.packs.rows import listed
from pincite_structurer.rules.results import Label, Result, failed, passed

_PARTIES_NEEDED = 2


def core_term_missing(contract: CheckContext) -> Iterator[Result]:
    if contract.title_has("ancillary") or contract.is_attachment:
        return  # a supplement takes its other terms from the main contract
    rows = contract.context.packs.tables["checks.core_terms"]
    row = next(row for row in rows if _fits(contract, str(row["kind"])))
    terms = listed(row, "terms")
    absent = tuple(term for term in terms if not _has(contract, term))
    missing = [Label(f"checks.core.{term}") for term in absent]
    # Where there is a price, a remedy with no figure would be a fault of its own.
    is_priced = contract.facts.price.total is not None and not contract.is_kind("loan")
    cures = tuple("breach_priced" if each == "breach" and is_priced else each for each in absent)
    if not missing:
        yield passed()
    elif row.get("mandatory"):
        yield failed("mandatory", terms=missing, cures=cures).by_absence()
    else:
        yield failed("usual", terms=missing, cures=cures).milder().by_absence()


def _fits(contract: CheckContext, kind: str) -> bool:
    if kind == "foreign":
        return contract.context.body.language != "zh"
    return kind == "other" or contract.title_has(kind)


def _has(contract: CheckContext, term: str) -> bool:
    facts, reader = contract.facts, contract.statements
    if term == "breach":
        sentences = reader.sentences_with("core.breach", "core.remedy", "core.self_help")
        is_named = facts.penalties or _offers(contract, "core.breach")
        return bool(is_named) or any(_is_for_breach(contract, sentence) for sentence in sentences)
    if term == "disputes":
        forums = reader.sentences_with("core.forum")
        has_forum = facts.forums or _offers(contract, "core.forum")
        return bool(has_forum) or any(_settles_disputes(contract, s) for s in forums)
    found = {
        "parties": len(facts.parties) >= _PARTIES_NEEDED,
        "price": facts.price.total or contract.prose.values.money,
        "law": any(passage.kind == "dispute_resolution" for passage in contract.provisions),
    }
    return bool(found.get(term)) or Prose(contract.context.whole, "checks").mentions(f"core.{term}")


def _offers(contract: CheckContext, concept: str) -> bool:
    """Whether it stands in words not in force, such as open options, and so is no plain absence."""
    context = contract.context
    texts = (span.of(context.whole.values.folded) for span in context.inoperative.spans)
    return any(context.packs.lexicon.tag(text).of(concept) for text in texts)


def _is_for_breach(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether a remedy is for breaking the contract, and not for a third party's claim or so."""
    if affirmed(sentence, "core.breach"):
        return True
    words = (sentence, sentence.lead_in, *contract.statements.headings(sentence))
    is_default = any(each and each.has("core.default", "default.late") for each in words)
    is_mutual = any(party.side in ("both", "other") for party in sentence.parties)
    is_mutual |= sentence.has("core.loss") and bool(sentence.parties)
    if is_default:
        return affirmed(sentence, "core.remedy", "core.self_help") is not None
    is_general = is_mutual and not sentence.has("core.third_party")
    return is_general and affirmed(sentence, "core.remedy") is not None


def _settles_disputes(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether it sends a dispute to a court or a tribunal."""
    if affirmed(sentence, "core.goes_to"):
        return True
    words = (sentence, sentence.previous, *contract.statements.headings(sentence))
    is_on_topic = any(each and each.has("core.dispute") for each in words)
    return is_on_topic and affirmed(sentence, "core.forum") is not None
