"""Lists what a form for playbooks offers."""

from collections.abc import Iterator
from functools import lru_cache

from pincite.v1.playbooks_pb2 import PlaybookChoices, PlaybookSubject
from pincite_structurer.authoring.checking import summary_of
from pincite_structurer.authoring.columns import KEY_LABEL
from pincite_structurer.authoring.trees import tree_of
from pincite_structurer.packs import Packs
from pincite_structurer.packs.choices import choices_for, deal_term_choices
from pincite_structurer.packs.playbook_faults import MEASURE_LABEL

_ACTION_LABEL = "playbooks.action."


@lru_cache(maxsize=2)
def playbook_choices(language: str, packs: Packs) -> PlaybookChoices:
    choices = PlaybookChoices(
        subjects=_subjects(language, packs), labels=_labels(KEY_LABEL, language, packs)
    )
    for name, book in packs.playbooks.books.items():
        tree = tree_of(book)
        for position in tree.get("positions", {}).values():
            position.pop("examples", None)
        choices.playbooks.append(summary_of(name, book, tree))
    return choices


def _subjects(language: str, packs: Packs) -> Iterator[PlaybookSubject]:
    for term in deal_term_choices(language, packs):
        yield PlaybookSubject(
            key="term",
            name=term.name,
            label=term.label,
            question=term.question,
            value_kind=term.value_kind,
            answers={answer.value: answer.label for answer in term.answers},
        )
    for key, prefix in (("term", MEASURE_LABEL), ("action", _ACTION_LABEL)):
        for name, label in _labels(prefix, language, packs).items():
            yield PlaybookSubject(key=key, name=name, label=label)
    of_contracts = choices_for("contract", language, packs)
    for fact in (each for each in of_contracts.facts if not each.in_records):
        yield PlaybookSubject(
            key="field", name=fact.name, label=fact.label, value_kind=fact.value_kind
        )
    for name in _tested_record_fields(packs):
        field = packs.fields[name.rpartition(".")[2]]
        label = f"{packs.records[name.partition('.')[0]].label.of(language)} · "
        yield PlaybookSubject(
            key="field", name=name, label=label + field.label.of(language), value_kind=field.value
        )
    for provision in of_contracts.provisions:
        yield PlaybookSubject(key="provision", name=provision.kind, label=provision.label)


def _tested_record_fields(packs: Packs) -> list[str]:
    """Those that the packs' playbooks use, since no pack says which fields a record has."""
    positions = (
        each for book in packs.playbooks.books.values() for each in book.positions.values()
    )
    return sorted({each.field for each in positions if each.field and "." in each.field})


def _labels(prefix: str, language: str, packs: Packs) -> dict[str, str]:
    named = ((key, text) for key, text in packs.texts.items() if key.startswith(prefix))
    return {key.removeprefix(prefix): text.of(language) for key, text in named}
