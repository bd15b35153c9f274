"""The phrases of a Chinese sentence: which are conditions, and the subject and modal of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from pincite.statements.fragments import Fragment, PartyWord
from pincite.statements.model import Part
from pincite.text.lexicon import Word
from pincite.text.scripts import HAN_CHARACTER

_CONDITION_ENDS = ("的", "的话", "时", "后", "前", "内", "起", "情形", "情况下", "之一", "前提下")
_BEFORE_OBJECT = ("mark.toward", "mark.beside")
_OPENERS = ("mark.condition", "mark.and", "mark.but", "mark.then", "mark.otherwise", "mark.by")
_BEFORE_VERB = ("mark.and", "mark.negation")
_PREPOSITIONS = ("按", "按照", "根据", "依据", "就", "对", "对于", "以", "从")
_JOINS = ("或", "或者", "和", "及", "、", "与")
_OPENING = 4  # characters of a phrase in which a word such as 如 opens it: 乙方如需
_ADVERB = 2  # characters between a subject and its modal: 乙方亦应
_NUMBER = re.compile(r"(?:第.{1,5}?条|\(?[一二三四五六七八九十]{1,3}[)、])?[^\u4e00-\u9fff]*")
_EXCEPT_END = re.compile("(?<![意对额另海境国室户涉])外(?=[不均应还无须可一概甲乙双任])")
_TIME_END = re.compile(
    r"(?<![提此以目最先事])[后前](?![款述条果续往])|(?<![及按同随小准届临])时(?![间限效])"
    r"|[之当]日|内(?![容部])|情况下|前提下"
)
_TIME_AFTER_VERB = re.compile(
    r"(?:合格|通过|完成|完毕)?(?:之?[后前](?![果续款述])|之日|时(?![间限效]))"
)


@dataclass(frozen=True, slots=True)
class Phrase:
    words: Fragment
    part: Part
    subject: PartyWord | None
    """The party that it is about, which later phrases may leave unsaid."""
    modals: tuple[Word, ...]
    modal: Word | None
    asides: tuple[Fragment, ...]
    """The times and conditions that no comma sets off, as in 因违约而解除."""

    @property
    def is_ruling(self) -> bool:
        """Whether it gives a duty or a right, rather than saying that something cannot be done."""
        return any(modal.concept in ("modal.must", "modal.may") for modal in self.modals)

    def modal_before(self, action: Word) -> Word | None:
        return next((modal for modal in reversed(self.modals) if modal.end <= action.start), None)


def phrases_of(sentence: Fragment) -> list[Phrase]:
    known, place = sentence.source.phrasings, (sentence.start, sentence.end)
    if place not in known:
        known[place] = _read_phrases(sentence)
    phrases: list[Phrase] = known[place]
    return phrases


def _read_phrases(sentence: Fragment) -> list[Phrase]:
    pieces = [piece for phrase in sentence.phrases() for piece in _split_at_then(phrase)]
    modals = [tuple(_modals(piece)) for piece in pieces]
    topics = [_topic(piece, own) for piece, own in zip(pieces, modals, strict=True)]
    last_modal = max((index for index, each in enumerate(modals) if each), default=-1)
    phrases: list[Phrase] = []
    for index, (piece, own) in enumerate(zip(pieces, modals, strict=True)):
        modal = own[0] if own else None
        is_open = bool(phrases) and phrases[-1].part is Part.CONDITION
        part = _part(piece, modal, index + 1 == len(pieces), index < last_modal, is_open)
        subject, following = topics[index], topics[index + 1 : index + 2]
        # What one party does before the other's right is its ground: 乙方另寻买家，甲方有权解约.
        if part is Part.MAIN and subject and not modal and following and following[0]:
            is_right = any(each.concept == "modal.may" for each in modals[index + 1])
            part = Part.CONDITION if is_right and subject.side != following[0].side else part
        inline = _inline_condition(piece, modal) if part is Part.MAIN else ()
        phrases.append(Phrase(piece, part, subject, own, modal, (*_times_in(piece), *inline)))
    return phrases


def subjects(words: Fragment) -> Iterator[PartyWord]:
    """The parties that act: not those after a preposition or a verb, nor owners."""
    grammar, folded = words.grammar, words.source.folded
    taken = {action.end for action in words.actions}
    for index, word in enumerate(grammar):
        is_object = word.concept in _BEFORE_OBJECT or word.of(folded) == "未经"
        if is_object or isinstance(word, PartyWord):
            taken.add(word.end)
        is_owner = folded.startswith(("的", "所在", "住所"), word.end)
        if isinstance(word, PartyWord) and word.start not in taken and not is_owner:
            yield _joined(word, grammar[index + 1 : index + 3], folded)


def _times_in(phrase: Fragment) -> Iterator[Fragment]:
    """Clauses of time that hold a verb or a party: 应在乙方交货后付款."""
    source, covered = phrase.source, phrase.start
    openers, verbs = phrase.words("mark.time_start"), phrase.actions
    for opener, following in zip_longest(openers, openers[1:]):
        rest = phrase.after(opener)
        modal = rest.word("modal.must", "modal.may")
        limit = min((word.start for word in (following, modal) if word), default=phrase.end - 1)
        ends = [end.end() for end in _TIME_END.finditer(source.folded, opener.end, limit)]
        # It runs to the last such word before the verb: 在违约且十日内未补救时终止.
        ends = [end for end in ends if verbs and end <= verbs[-1].start] or ends[:1]
        time = source.fragment(opener.start, ends[-1]) if ends else None
        if time and (time.actions or time.parties or time.has("mark.negation")):
            covered = time.end
            yield time
    for verb in phrase.actions:  # with no opener: 验收后付款
        end = _TIME_AFTER_VERB.match(source.folded, verb.end, phrase.end)
        if end and verb.start >= covered and phrase.after(verb).actions:
            yield source.fragment(verb.start, end.end())


def is_mention(phrase: Fragment, action: Word) -> bool:
    """Whether an action's word is a noun (的付款, 交货期) or describes one (已支付的款项)."""
    source, folded = phrase.source, phrase.source.folded
    after = action.end
    if folded.startswith("给", after) and (party := source.grammar.at(after + 1)):
        after = party.end
    if folded.startswith("的", after) and after + 1 < phrase.end:
        return not folded.startswith(("的权", "的义务"), after)
    if folded.endswith(("的", "已", "已经"), 0, action.start):
        return not folded.startswith("权", action.end)
    if folded.startswith(("后的", "前的", "意见", "建议"), action.end):
        return True
    noun = source.tags.of("noun.of_action").at(action.end)
    if not noun or noun.start != action.end:
        return False
    lead = phrase.before(action)
    if any(w.end == action.start and w.concept in _BEFORE_VERB for w in lead.grammar[-1:]):
        return False
    return not any(word.concept.startswith("modal.") for word in lead.grammar) or bool(lead.actions)


def _split_at_then(phrase: Fragment) -> list[Fragment]:
    """Cuts 违约则应赔偿, 违约的应赔偿 and 除工资外不再支付, as commas would."""
    folded = phrase.source.folded
    if (opener := phrase.word("mark.exception")) and (
        end := _EXCEPT_END.search(folded, opener.end, phrase.end)
    ):
        pieces = phrase.before(opener), phrase.source.fragment(opener.start, end.end())
        return [piece for piece in (*pieces, phrase.after(pieces[1])) if piece]
    for word in phrase.grammar:
        is_ruling = word.concept == "modal.must" or isinstance(word, PartyWord)
        if word.concept in ("mark.then", "mark.otherwise") or (
            is_ruling and folded.endswith("的", 0, word.start) and _follows_case(phrase, word)
        ):
            head = phrase.before(word)
            if head and not (head.parties and head.parties[0].covers(head)):
                return [head, phrase.after(head)]
    return [phrase]


def _follows_case(phrase: Fragment, word: Word) -> bool:
    modal = phrase.source.grammar.at(word.end) if isinstance(word, PartyWord) else word
    is_ruled = modal is not None and modal.concept in ("modal.must", "modal.may")
    return is_ruled and phrase.before(word).has("cause.breach", "mark.condition")


def _modals(phrase: Fragment) -> Iterator[Word]:
    """Its modals, less nouns that look like them: 可根据经营需要, 经甲方同意, 应付的."""
    folded, is_governed = phrase.source.folded, False
    for word in phrase.grammar:
        if word.concept.startswith("modal.") and not _describes_a_noun(phrase, word):
            is_weak = phrase.source.tags.of("noun.modal").at(word.start) is not None
            is_noun = word.end == phrase.end or folded.startswith(("的", "后", "时"), word.end)
            if not is_weak or not (is_governed or is_noun or _is_after_preposition(phrase, word)):
                is_governed = not is_weak
                yield word


def _describes_a_noun(phrase: Fragment, modal: Word) -> bool:
    return opens_an_object(phrase, modal) and "的" in phrase.after(modal).text[:-1]


def opens_an_object(phrase: Fragment, word: Word) -> bool:
    """Whether a word opens the object of a preposition, as 不能 does in 就不能修复的部分."""
    before = phrase.source.grammar.at(word.start - 1)
    return before is not None and before.of(phrase.source.folded) in _PREPOSITIONS


def _is_after_preposition(phrase: Fragment, word: Word) -> bool:
    return any(
        each.concept in ("mark.beside", "mark.condition") for each in phrase.before(word).grammar
    )


def _part(
    phrase: Fragment, modal: Word | None, is_last: bool, awaits_modal: bool, is_open: bool
) -> Part:
    number = _NUMBER.match(phrase.source.folded, phrase.start, phrase.end)
    opening = (number.end() if number else phrase.start) + _OPENING
    marks = {word.concept for word in phrase.grammar if word.start < opening}
    if "mark.exception" in marks or phrase.has("mark.exception_end"):
        return Part.EXCEPTION
    if is_last:
        return Part.MAIN
    is_inability = modal is not None and modal.of(phrase.source.folded) == "不能"
    if "mark.condition" in marks and not (modal and _is_settled(phrase, modal)):
        return Part.CONDITION
    if phrase.text.endswith(_CONDITION_ENDS) and (
        not modal or is_inability or phrase.text.endswith("的")
    ):
        return Part.CONDITION
    # With no mark, a default before a modal is its condition: 乙方逾期交货，甲方有权解除.
    is_default = is_open or is_inability or phrase.has("mark.negation", "cause.breach")
    is_plain = not modal or is_inability
    return Part.CONDITION if is_default and is_plain and awaits_modal else Part.MAIN


def _is_settled(phrase: Fragment, modal: Word) -> bool:
    """Whether a phrase that opens as a condition holds its main clause too: 如违约甲方有权解除."""
    words = modal.of(phrase.source.folded)
    is_plain = words in ("应", "应当", "有权", "不得", "可以", "须")
    return is_plain and not phrase.text.endswith(_CONDITION_ENDS)


def _inline_condition(phrase: Fragment, modal: Word | None) -> tuple[Fragment, ...]:
    start = phrase.word("mark.condition")
    if start is None or not phrase.actions:
        return ()
    end = modal if modal and modal.start > start.start else phrase.actions[-1]
    words = phrase.source.fragment(start.start, end.start)
    last = words.grammar[-1:]
    if last and last[0].concept == "mark.negation" and last[0].end == words.end:
        words = words.before(last[0])
    if (parties := words.parties) and parties[-1].end + _ADVERB >= words.end:
        words = words.before(parties[-1])
    return (words,) if words else ()


def _topic(phrase: Fragment, modals: Sequence[Word]) -> PartyWord | None:
    """The party that opens a phrase, or that stands before its modal."""
    if not phrase.parties:
        return None
    named = list(subjects(phrase))
    for party in named:
        if any(0 <= modal.start - party.end <= _ADVERB for modal in modals):
            return party
    if not named or named[0].side == "third":
        return None
    lead = phrase.before(named[0])
    number = _NUMBER.match(lead.text)
    unread = len(HAN_CHARACTER.findall(lead.text, number.end() if number else 0))
    opened = sum(word.end - word.start for word in lead.grammar if word.concept in _OPENERS)
    is_after_time = lead.text.endswith(_CONDITION_ENDS[2:]) or lead.text.endswith(("期间", "中"))
    return named[0] if unread <= opened or is_after_time else None


def _joined(party: PartyWord, following: Sequence[Word], folded: str) -> PartyWord:
    """甲方或乙方 as one word for both."""
    other = next((word for word in following if isinstance(word, PartyWord)), None)
    is_pair = other and {party.side, other.side} == {"a", "b"}
    if other and is_pair and folded[party.end : other.start] in _JOINS:
        return replace(party, end=other.end, side="both")
    return party
