"""Loads the labelled clauses that the deal terms are learned from."""

import json
import lzma
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from pincite.statements import StatementReader
from pincite.text.folding import fold
from pincite.text.lexicon import default_lexicon
from pincite.values import Values
from pincite_structurer.contracts.deal_terms.cues import CuedSentence, cued_sentences
from pincite_structurer.contracts.provisions.sentences import english_sentences
from pincite_structurer.packs import builtin_packs

TRAINING = Path(__file__).parent.parent / "training" / "deal_terms"
ENTRIES = builtin_packs().pack.deal_terms
KINDS = {name: entry.value for name, entry in ENTRIES.items() if not name.startswith("nda_")}
NO, OPEN, ON_TOPIC = "-", "?", "+"
"""Not on the topic; on it, with no answer; and on it, with an answer that nobody recorded."""

CUAD_KINDS = {
    "assignment": ("anti_assignment",),
    "termination_for_convenience": ("termination_for_convenience",),
    "renewal_notice": ("notice_period_to_terminate_renewal",),
    "ip_owner": ("ip_ownership_assignment", "joint_ip_ownership"),
    "exclusivity": ("exclusivity", "non_compete"),
    "auto_renewal": ("renewal_term", "notice_period_to_terminate_renewal"),
    "liability_cap": ("cap_on_liability",),
    "indirect_loss_excluded": ("cap_on_liability", "uncapped_liability"),
    "warranty_period": ("warranty_duration",),
}
"""A sentence outside CUAD's passages of these kinds is not on the term."""
SAME_AS_CUAD = ("assignment", "termination_for_convenience", "renewal_notice", "ip_owner")
"""Inside them it is on the term, for these. The other kinds are broader than their terms."""
UNLABELLED_STEP = 14
"""Of CUAD's sentences with no label, one in so many is kept, to train faster."""

OWN_LABELS = {
    **dict.fromkeys(["客户", "用户", "您", "医院", "院方", "房东", "公司", "学员", "参展方"], "a"),
    **dict.fromkeys(["平台", "我们", "租客", "员工", "代理方", "加工方", "承办方", "顾问方"], "b"),
    **dict.fromkeys(["运营商", "酒店", "检测方", "经营者", "供气方", "供能方", "厂商"], "b"),
}
"""What some written clauses call the parties, which a whole contract's opening would define."""

_SUBJECT = re.compile(r"\b([A-Z][\w&-]+) (?:shall|may|will|agrees)\b")
_NO_NAMES = ("agreement", "party", "parties", "product", "products", "term", "it", "which")


@dataclass(frozen=True)
class Example:
    source: str
    """Its file or contract. Cross-validation keeps each source whole."""
    labels: Mapping[str, str]
    """A term that is missing here has no known label."""
    sentences: list[CuedSentence]
    is_written: bool


def read_clause(text: str, heading: str, sides: Mapping[str, str]) -> list[CuedSentence]:
    reader = StatementReader(Values(f"{heading}\n{text}"), default_lexicon(), sides)
    headings = [reader.fragment(0, len(heading))] if heading else []
    return list(cued_sentences(reader, lambda _: headings))


def written_examples() -> Iterator[Example]:
    """Each line, and after each file its lines run together in pairs, as long sentences are."""
    for path in sorted(TRAINING.glob("*/*.tsv")):
        source = f"{path.parent.name}/{path.stem}"
        clauses = []
        for line in path.read_text(encoding="utf-8").splitlines():
            given, heading, text = line.replace("\\n", "\n").split("\t")
            labels = dict(pair.split("=") for pair in given.split(";") if pair != NO)
            clauses.append((labels, heading, text))
            sentences = read_clause(text, heading, _sides_in(text))
            yield Example(source, dict.fromkeys(KINDS, NO) | labels, sentences, is_written=True)
        random.Random(source).shuffle(clauses)
        for (first, heading, head), (second, _, tail) in pairwise(clauses):
            text = f"{head.rstrip('。.')}{', and ' if head.isascii() else '，'}{tail}"
            labels = dict.fromkeys(KINDS, NO) | dict.fromkeys(first | second, ON_TOPIC)
            sentences = read_clause(text, heading, _sides_in(text))
            yield Example(source, labels, sentences, is_written=False)


def _sides_in(text: str) -> Mapping[str, str]:
    return {} if text.isascii() or "甲方" in text or "乙方" in text else OWN_LABELS


def cuad_examples(path: Path) -> Iterator[Example]:
    """Sentences of real contracts, with CUAD's labels and those of `cuad_labels.tsv`."""
    added: defaultdict[str, defaultdict[int, dict[str, str]]]
    added = defaultdict(lambda: defaultdict(dict))
    for line in (TRAINING / "cuad_labels.tsv").read_text(encoding="utf-8").splitlines():
        contract, offset, given = line.split("\t")
        added[contract][int(offset)].update(pair.split("=") for pair in given.split(";"))
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            yield from _contract_examples(record, added[record["name"]])


def _contract_examples(
    record: dict[str, Any], added: Mapping[int, Mapping[str, str]]
) -> Iterator[Example]:
    text = record["text"]
    passages = {
        name: [(text.index(p), len(p)) for kind in kinds for p in record["clauses"][kind]]
        for name, kinds in CUAD_KINDS.items()
    }
    sides = party_names(text)
    for index, (start, end) in enumerate(english_sentences(text)):
        inside = [
            name
            for name, places in passages.items()
            if any(at < end - 1 and start + 1 < at + length for at, length in places)
        ]
        labels = {name: ON_TOPIC for name in inside if name in SAME_AS_CUAD}
        labels.update(added.get(start, {}))
        if labels or index % UNLABELLED_STEP == 0:
            outside = {name: NO for name in CUAD_KINDS if name not in inside}
            sentences = read_clause(" ".join(text[start:end].split()), "", sides)
            yield Example(record["name"], outside | labels, sentences, is_written=False)


def party_names(text: str) -> dict[str, str]:
    """The two words that most often have a duty or a right, with no side."""
    subjects = Counter(fold(name) for name in _SUBJECT.findall(text))
    names = [name for name, _ in subjects.most_common() if name not in _NO_NAMES]
    return dict.fromkeys(names[:2], "")
