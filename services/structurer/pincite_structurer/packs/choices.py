"""The facts, deal terms and kinds of provision that a reviewer may choose from."""

from pincite.v1.review_pb2 import (
    AnswerChoice,
    DealTermChoice,
    FactChoice,
    Labels,
    ProvisionChoice,
    ReviewChoices,
)
from pincite_structurer.packs import Packs

# Code finds these, so the packs give only their labels.
_REPEATED = ("parties", "forum")
_RECORD_PREFIXES = ("item_", "lab_", "penalty_", "cumulative_", "limit_")
_IN_RECORDS = (
    "party_name", "party_credit_code", "party_id_number", "party_address", "party_home",
    "payment_kind", "deposit_kind", "share", "sum", "due_within", "payer", "cap",
)  # fmt: skip


def choices_for(type_name: str, language: str, packs: Packs) -> ReviewChoices:
    if type_name not in packs.types:  # the job asked only for the text
        return ReviewChoices()
    return ReviewChoices(
        facts=[
            FactChoice(
                name=name,
                label=entry.label.of(language),
                value_kind=entry.value,
                repeated=entry.repeated or name in _REPEATED,
                in_records=not entry.after
                and (name in _IN_RECORDS or name.startswith(_RECORD_PREFIXES)),
                sensitive=entry.sensitive,
            )
            for name, entry in packs.fields.items()
            if packs.applies(entry, type_name)
        ],
        provisions=[
            ProvisionChoice(kind=kind, label=entry.label.of(language))
            for kind, entry in packs.provisions.items()
            if packs.applies(entry, type_name)
        ],
        deal_terms=deal_term_choices(language, packs, type_name),
    )


def deal_term_choices(language: str, packs: Packs, type_name: str = "") -> list[DealTermChoice]:
    """The deal terms that are asked of a type, or with none, of any."""
    return [
        DealTermChoice(
            name=name,
            label=entry.label.of(language),
            question=entry.question.of(language),
            value_kind=entry.value,
            answers=[
                AnswerChoice(value=value, label=words.of(language))
                for value, words in entry.choices.items()
            ],
        )
        for name, entry in packs.pack.deal_terms.items()
        if entry.enabled and (not type_name or packs.applies(entry, type_name))
    ]


def labels_of(language: str, packs: Packs) -> Labels:
    terms = deal_term_choices(language, packs)
    entries = packs.playbooks.entries(list(packs.playbooks.books))
    positions = {entry.id: entry.position.title.of(language) for entry in entries}
    return Labels(
        types={name: entry.label.of(language) for name, entry in packs.types.items()},
        fields={name: entry.label.of(language) for name, entry in packs.fields.items()},
        deal_terms={term.name: term.label for term in terms},
        answers={f"{t.name}={each.value}": each.label for t in terms for each in t.answers},
        rules={entry.rule: positions.get(entry.rule, positions[entry.id]) for entry in entries}
        | {name: rule.title.of(language) for name, rule in packs.rules.items()},
        positions=positions,
    )
