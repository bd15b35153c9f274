"""Replaces, strikes or adds to the words of a sentence."""

import re

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.edits.model import Change, NoEditError

_STOPS = "。.；;"
_COMMAS = ("，", ",")
# Characters. A longer sentence says more than its fault, and replacing it would lose the rest.
_LONGEST_REPLACED = {"zh": 140, "en": 600}
_FULL_LINE = {"zh": 30, "en": 60}  # characters; a shorter line was not wrapped
_LABEL = re.compile(r"[^,，。;:\t]{2,10}: ?(?=\S)")
_CONDITION_ENDS = ("的", "时", "后", "前", "则", "下", "内")
_ADDED_CLAUSE = re.compile(r"(?:and|but|provided|which|failing|without|regardless|even|whether)\b")


def sentence_replaced(contract: CheckContext, sentence: Span, wording: str) -> list[Change]:
    """With no wording, the sentence is struck."""
    words, text = _own_words(contract, sentence), contract.context.text
    whole = contract.statements.sentences.at(words.start)
    is_continued = whole is not None and whole.lead_in is not None and not _stands_alone(words)
    if _opens_a_list(contract, words) or is_continued:
        raise NoEditError  # a list's lead-in and its items make one sentence between them
    _check_replaceable(contract, words, wording)
    if not wording:
        return [_struck(contract, words)]
    if text[words.end - 1] in "；;":
        wording = wording.rstrip(_STOPS) + text[words.end - 1]
    if not words.is_chinese and text[words.start].islower():
        raise NoEditError  # it goes on from the words before a semicolon
    return [Change.over(words, wording)]


def phrase_replaced(
    contract: CheckContext, sentence: Span, found: Span, wording: str
) -> list[Change]:
    """Replaces the phrases that hold `found`. With no wording, they are struck."""
    words = _own_words(contract, sentence, found)
    phrases = list(words.phrases())
    held = [each for each in phrases if each.start < found.end and found.start < each.end]
    if not held:
        raise NoEditError
    is_first, is_last = held[0] == phrases[0], held[-1] == phrases[-1]
    before = words.before(held[0]).text.rstrip("，,: ")
    is_left_hanging = is_last and not wording and before.endswith(_CONDITION_ENDS)
    if (is_first and is_last) or is_left_hanging:
        return sentence_replaced(contract, words, _closed(contract, wording))
    # English commas also stand inside a clause, so only a clause added at the end comes away whole.
    if not words.is_chinese and not (is_last and _ADDED_CLAUSE.match(held[0].text)):
        raise NoEditError
    span = Span(held[0].start, held[-1].end - held[-1].text.endswith("."))
    _check_replaceable(contract, span, wording)
    if wording:
        wording = wording.rstrip(_STOPS)
        joined = wording if words.is_chinese else f"and {_uncapitalized(wording)}"
        return [Change.over(span, joined)]
    if is_first:
        return [Change(span.start, phrases[len(held)].start, "")]
    return [Change(phrases[phrases.index(held[0]) - 1].end, span.end, "")]


def words_replaced(contract: CheckContext, found: Span, wording: str) -> list[Change]:
    _check_replaceable(contract, found, wording)
    return [Change.over(found, wording.rstrip(_STOPS))]


def sentence_extended(contract: CheckContext, sentence: Span, wording: str) -> list[Change]:
    """Adds a sentence after this one or, if the wording opens with a comma, a proviso inside it."""
    text, words = contract.context.text, _own_words(contract, sentence)
    is_figure = not any(map(str.isalpha, words.text))  # a table's cell
    if is_figure or _opens_a_list(contract, words):
        raise NoEditError
    end = words.end
    if wording.startswith(_COMMAS):
        end -= text[end - 1] in _STOPS
        return [Change(end, end, wording.rstrip(_STOPS))]
    # What follows a semicolon belongs to the same sentence.
    rest = contract.statements.sentences.at(end - 1)
    while rest and text[end - 1] in "；;" and (rest := rest.next):
        if re.search("[\n\t]", text[end : rest.end]):
            break
        end = rest.end
    stop = "。" if words.is_chinese else ". "
    if text[end - 1] in "；;":
        return [Change(end - 1, end - 1, stop + wording.rstrip(_STOPS))]
    is_closed = text[:end].rstrip("”’\"')）").endswith(tuple("。.！!？?"))
    return [Change(end, end, (stop[1:] if is_closed else stop) + wording)]


def _own_words(contract: CheckContext, sentence: Span, found: Span | None = None) -> Fragment:
    """A sentence with its closing mark, and without its clause's number, title or other cells."""
    reader, text = contract.statements, contract.context.text
    start, end = sentence.start, sentence.end
    end += text[end : end + 1] in tuple(_STOPS) and text[end - 1] not in _STOPS
    if "\t" in text[start:end].strip():
        anchor = found.start if found else end - 1
        start = max(start, text.rfind("\t", start, anchor) + 1)
        end = cut if (cut := text.find("\t", anchor, end)) > 0 else end
    clause = contract.context.outline.clause_at(end - 1)
    if clause and clause.number and clause.text_start < end:
        start = max(start, clause.text_start)
    words = reader.fragment(start, end)
    label = _LABEL.match(words.text) if words.is_chinese else None
    if label and not (found and found.start < words.start + label.end()):
        words = reader.fragment(words.start + label.end(), end)
    if (
        not words
        or _is_cut(contract, words)
        or (clause and clause.title and clause.text_start >= end)
    ):
        raise NoEditError
    return words


def _opens_a_list(contract: CheckContext, words: Fragment) -> bool:
    """Whether items follow, after a colon or after a full stop that was typed in its place."""
    ends_line = contract.context.text.startswith("\n", words.end)
    points_on = contract.context.packs.pattern("checks.edits.list_follows").search(words.text)
    return words.text.endswith(":") or (ends_line and points_on is not None)


def _is_cut(contract: CheckContext, words: Fragment) -> bool:
    """Whether a line break parts a sentence, which then cannot be changed by halves."""
    if words.text.endswith(_COMMAS):
        return True
    text = contract.context.text
    is_open = words.text[-1].isalnum() and text.startswith("\n", words.end)
    if not is_open or len(words.text) < _FULL_LINE["zh" if words.is_chinese else "en"]:
        return False
    following = contract.context.outline.clause_at(words.end + 1)
    return words.end + 1 < len(text) and not (following and following.start == words.end + 1)


def _stands_alone(item: Fragment) -> bool:
    """Whether an item of a list is a sentence of its own, with a party and a modal."""
    modals = ("modal.must", "modal.may", "modal.must_not", "modal.need_not")
    return bool(item.parties) and item.has(*modals)


def _check_replaceable(contract: CheckContext, span: Span, wording: str) -> None:
    facts = contract.facts
    sizes = (size for s in facts.schedules for i in s.instalments for size in (i.share, i.money))
    is_of_the_price = any(each and span.covers(each) for each in (facts.price.total, *sizes))
    longest = _LONGEST_REPLACED.get(contract.context.body.language, _LONGEST_REPLACED["en"])
    if is_of_the_price or span.end - span.start > longest + len(wording):
        raise NoEditError


def _struck(contract: CheckContext, words: Fragment) -> Change:
    """Strikes a sentence. A numbered clause is not left empty, so that no other number moves."""
    context, text = contract.context, contract.context.text
    line_start = text.rfind("\n", 0, words.start) + 1
    line_end = cut if (cut := text.find("\n", words.end)) >= 0 else len(text)
    clause = context.outline.clause_at(words.start)
    is_numbered = clause is not None and bool(clause.number) and clause.start >= line_start
    opening = clause.text_start if clause and is_numbered else line_start
    before, after = text[opening : words.start].rstrip(), text[words.end : line_end]
    if after.strip():
        return Change(words.start, line_end - len(after.lstrip()), "")
    if before.endswith(("；", ";")):
        return Change(opening + len(before) - 1, words.end - (text[words.end - 1] in _STOPS), "")
    if before and not before.endswith(("：", ":")):
        return Change(opening + len(before), words.end, "")
    is_whole_clause = clause and not text[clause.text_start : words.start].strip()
    if before or is_numbered or is_whole_clause or line_end == len(text):
        return Change.over(words, context.packs.say("edits.omitted", context.body.language))
    return Change(line_start, line_end + 1, "")


def _closed(contract: CheckContext, wording: str) -> str:
    if not wording or wording[-1] in _STOPS:
        return wording
    is_chinese = contract.context.body.language == "zh"
    return wording + "。" if is_chinese else f"{wording[0].upper()}{wording[1:]}."


def _uncapitalized(wording: str) -> str:
    """Lowers a first word that is no label."""
    first = wording.partition(" ")[0]
    is_common = first in ("The", "A", "An", "Each", "Either", "Neither", "No", "Any", "This", "If")
    return wording[0].lower() + wording[1:] if is_common else wording
