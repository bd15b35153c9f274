"""Terms that a contract of its kind usually has, or for employment must have."""

from collections.abc import Iterator

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.packs.rows import listed
from pincite_structurer.rules.results import Label, Result, failed, passed

_PARTIES_NEEDED = 2


def core_term_missing(contract: CheckContext) -> Iterator[Result]:
    if contract.title.says("core.ancillary"):
        return  # a supplement takes its other terms from the main contract
    rows = contract.context.packs.tables["checks.core_terms"]
    row = next(row for row in rows if _fits(contract, str(row["kind"])))
    terms = listed(row, "terms")
    missing = [Label(f"checks.core.{term}") for term in terms if not _has(contract, term)]
    if not missing:
        yield passed()
    elif row.get("mandatory"):
        yield failed("mandatory", terms=missing).by_absence()
    else:
        yield failed("usual", terms=missing).milder().by_absence()


def _fits(contract: CheckContext, kind: str) -> bool:
    if kind == "foreign":
        return contract.context.body.language != "zh"
    return kind == "other" or contract.title.says(f"kind.{kind}.title")


def _has(contract: CheckContext, term: str) -> bool:
    facts = contract.facts
    found = {
        "parties": len(facts.parties) >= _PARTIES_NEEDED,
        "price": facts.price.total,
        "breach": facts.penalties,
        "disputes": facts.forums,
        "law": any(passage.kind == "dispute_resolution" for passage in contract.provisions),
    }
    return bool(found.get(term)) or contract.prose.mentions(f"core.{term}")
