"""Tells what kind of contract it is, by its title or else by its words."""

from typing import get_args

from pincite.statements import Fragment
from pincite.text.folding import fold
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.packs.playbook_schema import Kind

_KINDS: tuple[str, ...] = tuple(kind for kind in get_args(Kind) if kind != "other")
_CUES_FOR_A_KIND = 4  # different words that show a kind when the title does not
_CUES_AGAINST_A_TITLE = 6  # and that show one when only the title speaks of another
_ALWAYS_CUED = ("lease", "loan")  # kinds that cannot be agreed without their own words
# A title with words of several kinds is of the one on the left: 借款担保合同 is a loan too, while
# 软件销售代理协议 is no sale.
_DISPLACES = {
    "nda": ("service", "sale", "software", "cooperation", "employment", "construction", "licence"),
    "employment": ("service", "personal_service", "cooperation"),
    "personal_service": ("service", "cooperation"),
    "distribution": ("sale", "service", "cooperation"),
    "loan": ("software",),
    "lease": ("service", "construction"),
    "sale": ("construction",),
    "service": ("construction",),
}


@memoized
def kinds_of(contract: CheckContext) -> tuple[str, ...]:
    """Its kinds. It may have several, as a contract for software services has."""
    title = contract.facts.title
    tags = contract.context.packs.lexicon.tag(fold(title.value) if title else contract.title.text)
    named = [kind for kind in _KINDS if tags.of(f"kind_title.{kind}")]
    if {"loan", "service"} <= set(named):
        # The last word is the head: 借款咨询服务协议 is no loan, and 技术改造借款合同 no service.
        named.remove(min("loan", "service", key=lambda k: tags.of(f"kind_title.{k}")[-1].start))
    displaced = {other for kind in named for other in _DISPLACES.get(kind, ())}
    kinds = [kind for kind in named if kind not in displaced]
    if not set(kinds) - {"cooperation"}:
        kinds += _by_cues(contract)
    elif len(kinds) == 1 and _is_misnamed(contract, kinds[0]):
        kinds = _by_cues(contract)
    # Software that is neither sold nor licensed is built or run for the customer.
    if "software" in kinds and not {"sale", "licence", "distribution"} & set(kinds):
        kinds.append("service")
    if contract.is_attachment:
        kinds.append("ancillary")
    return tuple(dict.fromkeys(kinds)) or ("other",)


def title_of(contract: CheckContext) -> Fragment:
    return contract.statements.fragment(contract.title.start, contract.title.end)


def _is_misnamed(contract: CheckContext, kind: str) -> bool:
    """Whether the text has no word of the title's kind, and many of another."""
    counts = _cue_counts(contract)
    others = (count for other, count in counts.items() if other != "software")
    is_unsaid = kind in _ALWAYS_CUED and kind not in counts
    return is_unsaid and max(others, default=0) >= _CUES_AGAINST_A_TITLE


def _by_cues(contract: CheckContext) -> list[str]:
    counts = _cue_counts(contract)
    likeliest = max(counts, key=lambda kind: counts[kind], default="")
    # Software is a subject, and goes with any kind of deal.
    return [kind for kind in (likeliest, "software") if counts.get(kind, 0) >= _CUES_FOR_A_KIND]


def _cue_counts(contract: CheckContext) -> dict[str, int]:
    text = contract.statements
    return {
        kind: len({word.of(text.folded) for word in text.tags.of(f"kind_cue.{kind}")})
        for kind in _KINDS
        if f"kind_cue.{kind}" in text.tags.concepts
    }
