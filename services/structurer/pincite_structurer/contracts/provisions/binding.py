"""Which parties a passage binds: those whom it gives a duty, or else those who suffer a right."""

import re
from bisect import bisect_left
from functools import cached_property

from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.packs.patterns import words_for_one_use

SUBJECT_REACH = 110
"""Characters searched back from a verb for its subject."""
MOST_PARTIES = 20
LONGEST_READ = 1500
"""Characters of a passage that are read. Its opening says whom it is about."""

_LAST_COMMA = re.compile(r"(?s).*[，,：:]")


class Binder:
    def __init__(self, context: ReviewContext, facts: ContractFacts) -> None:
        self._text = context.body.text
        self._packs = context.packs
        self._sentences = context.sentences
        self._language = context.body.language
        self._usual: dict[str, str] = {}
        for party in facts.parties[:MOST_PARTIES]:
            labels = [label for label in (*party.roles, *party.short_names, party.name) if label]
            commonest = max(labels, key=self._text.count, default="")
            self._usual |= {label.lower(): commonest for label in labels}
        self._everyone = tuple(dict.fromkeys(self._usual.values()))

    def bound_by(self, passage: Passage) -> tuple[str, ...]:
        bound: dict[str, None] = {}
        entitled: dict[str, None] = {}
        end = min(passage.end, passage.start + LONGEST_READ)
        verbs = self._packs.pattern(f"binding.verbs_{self._language}")
        for verb in verbs.finditer(self._text, passage.start, end):
            is_right = self._packs.pattern("binding.rights").fullmatch(verb[0]) is not None
            subjects = self._subjects(passage.start, verb.start(), is_right)
            (entitled if is_right else bound).update(dict.fromkeys(subjects))
        if bound or len(entitled) > 1:
            return tuple(bound or entitled)
        others = tuple(party for party in self._everyone if party not in entitled)
        return others if len(entitled) == len(others) == 1 else ()

    def _subjects(self, floor: int, verb: int, is_right: bool) -> tuple[str, ...]:
        """The first party of the verb's own phrase or, if that has none, of its sentence.

        In "乙方违约的，应赔偿" the party named before has the duty. A right would not be its own.
        """
        text = self._text
        sentence = max(floor, verb - SUBJECT_REACH, self._sentences.around(verb, verb).start)
        phrase = found.end() if (found := _LAST_COMMA.match(text, sentence, verb)) else sentence
        is_object = self._packs.pattern("binding.before_object").search
        named = [
            mention
            for mention in self._labels.finditer(text, sentence, verb)
            if not is_object(text[max(mention.start() - 12, sentence) : mention.start()])
            and not text.startswith(("'s", "’s", "的"), mention.end())
        ]
        in_phrase = named[bisect_left(named, phrase, key=re.Match.start) :]
        if self._language == "en":  # the subject stands right before its verb
            in_phrase = in_phrase[-1:]
        elif is_right:
            named = []
        return next((self._parties(mention[0]) for mention in in_phrase or named), ())

    def _parties(self, label: str) -> tuple[str, ...]:
        label = " ".join(label.split())
        if label.lower() in self._usual:
            return (self._usual[label.lower()],)
        if self._packs.pattern("binding.everyone").fullmatch(label):
            are_two = self._packs.pattern("binding.both").fullmatch(label)
            return self._everyone[: 2 if are_two else None] if self._everyone[1:] else (label,)
        return () if label.islower() else (label,)

    @cached_property
    def _labels(self) -> re.Pattern[str]:
        """A pattern for the parties' labels. The packs would expand `{{name}}`."""
        general = (*self._packs.words("binding.everyone"), *self._packs.words("binding.roles"))
        labels = [word for word in general if word.isascii() == (self._language == "en")]
        return words_for_one_use([*labels, *(label[:60] for label in self._usual)])
