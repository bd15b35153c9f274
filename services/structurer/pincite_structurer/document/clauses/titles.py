"""Tells a clause's title from its first sentence."""

import re

from pincite.text.scripts import HAN, HAN_CHARACTER
from pincite_structurer.document.clauses.lines import ClauseLine
from pincite_structurer.document.clauses.markers import printed
from pincite_structurer.packs import Packs

# In characters. A title alone on its line may be longer than one that runs into the text.
LONGEST_ALONE, LONGEST_RUN_IN, LONGEST_LATIN = 60, 26, 110
SURELY_A_TITLE = 16
"""Chinese characters. A line as short as this, with no stop, is a title whatever its words."""

_BRACKETED = re.compile(rf"[【\[]([^】\]]{{1,30}})[】\]]|[（(]([{HAN}、]{{2,16}})[）)](?=\s|$)")
_TO_COLON = re.compile(
    r"(?:[^：:，,。；;（(_\t]|[（(][^）)]{0,30}[）)]){2,40}?(?=\s*(?:[：:\t]|_+\s*$))"
)
# A short value or a figure after a colon fills in a label, as in 租期：一年.
_LABELLED = re.compile(r"[：:\t](?:.{0,7}$|.*[\d元])")
_TO_SPACE = re.compile(rf"[{HAN}、]{{2,14}}(?=\s+[{HAN}（(“《]\S{{3}}|\s+\d\S?[.、．])")
_TO_STOP = re.compile(rf"[{HAN}、“”]{{2,20}}(?=。)")
_LATIN = re.compile(
    r"[A-Z\[](?:[^.:\t]|\.(?=\w)|(?<=\b[A-Z])\.|(?<=\b(?:Mr|Ms|Dr|No))\.)*?(?=\s*(?:[.:\t]|\s[-–—]\s|—|$))"
)
_WORD = re.compile(r"[A-Za-z][\w'’-]{3,}")
_CAPITALS = re.compile(r"[A-Z]{3}[A-Z ,;&/'-]*[A-Z](?= [A-Z][a-z]+ )")


def title_at(
    line: ClauseLine, start: int, packs: Packs, heads_text: bool = False
) -> tuple[str, int]:
    """The title that begins at an offset of a line, or "", and the offset past it.

    With `heads_text`, text follows below, so a few words are a title even with a full stop.
    """
    rest = line.text[start - line.start :][: 2 * LONGEST_LATIN].rstrip()
    if bracketed := _BRACKETED.match(rest):
        return bracketed[1] or bracketed[2], start + bracketed.end()
    bold = rest[: max(line.bold_end - start, 0)].rstrip()
    if HAN_CHARACTER.search(rest, 0, LONGEST_RUN_IN):
        title = _chinese(rest, bold, line.stands_out, heads_text, packs)
    else:
        title = _latin(rest, bold, packs)
    if not any(char.isalpha() for char in title):
        return "", start
    after = rest[len(title) :].lstrip(" \t\u3000:：.。-–—")
    return printed(title).strip(" \u3000:：.。"), start + len(rest) - len(after)


def _chinese(rest: str, bold: str, stands_out: bool, heads_text: bool, packs: Packs) -> str:
    is_sentence = packs.pattern("clauses.sentence_zh").search
    is_alone = len(rest) <= LONGEST_ALONE and not re.search("[。_]|[，,：:；;]$", rest)
    # A heading with text under it is whole, whatever its words: 回顾：需求回暖，价格企稳.
    if is_alone and heads_text and stands_out and not _LABELLED.search(rest):
        return rest
    if found := _TO_COLON.match(rest):
        lead_in = is_sentence(found[0]) and len(found[0]) > SURELY_A_TITLE
        if not (lead_in or packs.pattern("clauses.lead_in").search(found[0])):
            return found[0]
    if is_alone and (heads_text or not re.search("[；;]", rest)):
        short = len(rest.replace(" ", "")) <= SURELY_A_TITLE
        # The first line of a wrapped sentence has no stop either, but it is long and has commas.
        is_wrapped = len(rest) > LONGEST_RUN_IN and re.search("[，,：:]", rest)
        if short or stands_out or not (is_wrapped or is_sentence(rest)):
            return rest
    is_phrase = bold.endswith("。") or not re.search("[，,]", bold)
    if 1 < len(bold) <= LONGEST_RUN_IN and len(bold) < len(rest) and is_phrase:
        return bold
    for run_in in (_TO_SPACE, _TO_STOP):
        if (found := run_in.match(rest)) and not is_sentence(found[0]):
            ends_line = run_in is _TO_STOP and found.end() + 1 == len(rest)
            is_heading = stands_out or (heads_text and len(rest) <= SURELY_A_TITLE)
            return found[0] if is_heading or not ends_line else ""
    return ""


def _latin(rest: str, bold: str, packs: Packs) -> str:
    found = _LATIN.match(rest)
    words = found[0] if found else ""
    if 0 < len(words) <= LONGEST_LATIN and not words.endswith((";", ",", " and", " or")):
        small = packs.pattern("clauses.small_words").fullmatch
        title_case = all(w[0].isupper() or small(w) for w in _WORD.findall(words))
        is_sentence = packs.pattern("clauses.sentence_en").search(words)
        # A few words in lower case are an item or a lead-in if a stop ends the line with them.
        is_brief = len(words.split()) <= 5 and len(rest) != len(words) + 1
        if not is_sentence and (title_case or is_brief or len(bold) >= len(words)):
            return words
    if 2 < len(bold) <= LONGEST_LATIN and len(bold) < len(rest) and bold[0].isalpha():
        return "" if rest[len(bold) :].lstrip()[:1].islower() else bold
    capitals = _CAPITALS.match(rest)
    return capitals[0] if capitals and len(capitals[0]) <= LONGEST_ALONE else ""
