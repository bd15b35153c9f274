"""The words that the verifier knows: the shared lexicon's, and those that only claims need."""

import re
from collections.abc import Mapping

from pincite.text.lexicon import Lexicon, pattern_for


def either(chinese: str, english: str) -> str:
    return f"{chinese}|{_latin(english)}"


def _latin(words: str) -> str:
    return f"(?<![a-z])(?:{words})(?![a-z])"


def named(patterns: Mapping[str, str]) -> re.Pattern[str]:
    """Compiles named alternatives. The first that matches wins, and `lastgroup` is its name."""
    return re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items()))


def _every(unit: str, nouns: str, adverbs: str) -> str:
    return either(
        rf"每(?:[逾延迟超拖推晚][\u4e00-\u9fff]{{0,4}}?)? ?[一1壹]? ?个?(?:自然|日历)?{unit}"
        rf"|按照?{unit}|/{unit}"
        rf"|(?<![0-9一二三四五六七八九十个]){unit}(?=利率|利息|息|租金|化|工资|薪|费率|[万千]分之)",
        rf"(?:per|each|every) (?:calendar |full )?(?:{nouns})|{adverbs}",
    )


_TAX = r"(?=[^，,。;]{0,10}税)"
_ENGLISH_TAX = r"(?= (?:of )?(?:[a-z0-9%-]+ ){0,3}(?:tax|vat|gst))"

# Words that qualify a value, named `family__member`. The members of a family exclude one another.
QUALIFIERS = {
    "tax__excluded": either(
        rf"[不未]包?[含括]{_TAX}|税前",
        rf"(?:exclu(?:sive|ding|des?)|net|plus|before|not inclu(?:de|ding|sive)){_ENGLISH_TAX}",
    ),
    "tax__included": either(
        rf"包?含{_TAX}|包括{_TAX}|价税合计", rf"(?:inclusive|including|includes?){_ENGLISH_TAX}"
    ),
    "tax__after": "税后",
    "deposit__earnest": "定金",
    "deposit__advance": "订金",
    "deposit__pledge": "押金",
    "every__working_day": _every("工作日", "business day|working day", "each workday"),
    "every__day": _every("[日天]", "day|diem", "daily"),
    "every__week": _every("周", "week", "weekly"),
    "every__month": _every("月", "month", "monthly"),
    "every__quarter": _every("季度?", "quarter", "quarterly"),
    "every__year": _every("年", "year|annum", "annual(?:ly)?|yearly"),
    "order__before": either("[之以提]前|前(?![款述条项提往])", "before|prior to|in advance"),
    "order__after": either("[之以]后|后(?![果续])", "after"),
    "condition__unless": either("除非", "unless"),
    "condition__if": either("如果|假如|倘?若(?!干)", "if"),
}
MUST_BE_QUOTED = frozenset({"tax", "deposit", "every"})
"""Families whose words a claim may use only if its quote does. The rest need only not clash."""

# One spelling for the words that a model most often says in its own way.
# The first have the words of some actions of the shared lexicon, and their nouns.
_ACTIONS = {
    "pay": (("action.pay",), either("付", "payments?")),
    "terminate": (("action.terminate",), _latin("terminat[a-z]+|cancel[a-z]*")),
    "bear": (
        ("action.bear", "action.compensate"),
        _latin("responsib[a-z]+|liab[a-z]+|compensat[a-z]+|indemni[a-z]+|reimburs[a-z]+"),
    ),
    "refund": (("action.refund",), "退"),
    "notify": (("action.notify",), _latin("notif[a-z]+|notice")),
    "deliver": (("action.deliver",), _latin("deliver[a-z]*")),
}
_SYNONYMS = {
    "contract": either("合同|协议", "agreement|contract"),
    "punctual": either("按期|按时|如期|及时", "on time|when due|timely"),
    "exceed": either("超过|超出|高于|多于", "exceed[a-z]*|more than|greater than|in excess of"),
    "under": either("少于|低于", "less than|fewer than"),
}

# Words that mean "not" and one of the synonyms.
_IMPLIED = {
    "punctual": either("逾期|迟延|延迟|延期|拖延", "late|overdue|delay[a-z]*"),
    "exceed": either(
        "最多|至多|最高(?!人民)|上限|为限|封顶", "at most|up to|maximum|cap|caps|capped|limited to"
    ),
    "under": either("至少|最少|最低", "at least|minimum"),
}

# A model's judgement, such as 不公平 or "unclear", needs no negation in the quote.
JUDGEMENT = either(
    "不(?=利|公平|合理|明|清|一致|同(?!意)|符(?!合)|对等|平等|平衡|确定|当|够)|无(?=效)",
    "not(?= (?:clear|fair|consistent|reasonable|equal|balanced|mutual))",
)

_GRAMMAR = {
    # These only look like negations, or like several words.
    "plain": either(
        "包括但不限于|不可抗力|不动产|不时|[无不]论|无锡|无线|未来|非常|是否|否则|供应|相应|许可|行为|对象|已经"
        "|对等|平等|权利|能力|未支?付(?=金额|款项|部分)",
        "(?:but )?not limited to|without limitation|without limiting|whether or not"
        "|no\\.(?= ?[0-9])",
    ),
    "judgement": JUDGEMENT,
    # These deny only the word after them.
    "prefix": r"无(?![权需须法任效]|义务)|非(?!因|经)|不(?=合格|可撤销|定期)"
    r"|(?<![a-z])(?:non-?(?=[a-z]{4})|ir(?=revoc)|in(?=valid|direct)"
    r"|un(?=limit|cap|cond|paid|author|able|lawful|enforc|reason|restr)|without(?![a-z]))",
    "negation": _latin("[a-z]+n't"),  # and the lexicon's
    "modal": either(
        "应当|应该|必须|需要|可以|有权|能够|[应须需可能得权会]",
        "shall|must|may|will|can|should|would|entitled|right|required|allowed|obliged",
    ),
    "toward": either("[向给对]", "to|against|from"),
    "approved": "经(?![营济理销办费常])",
    "by": either("由", "by"),
    "filler": either(
        "按照|根据|以及|或者|任何|约定|规定|条款"
        "|[的了在与和或及之其本该此将为是按以于内有并且则即但如均就所从自予设再也都等中被把]",
        "the|an?|of|and|or|in|on|at|for|with|within|as|is|are|be|been|was|has|have|does|do"
        "|it|its|this|that|these|such|any|all|which|their|there|event|case|hereunder|clause|s",
    ),
    "pause": r"[，。;!?\n]|[,.](?![0-9])",
}


def word_pattern(lexicon: Lexicon) -> re.Pattern[str]:
    """Reads any word that is no party, value or qualifier. The group's name tells its kind."""
    denying = lexicon.words("mark.negation", "negation.implied")
    # 不予 and 无法 are read as a negation and then another word.
    simple = [
        word for word in denying if word.isascii() or len(word) == 1 or word[0] not in denying
    ]
    negation = pattern_for([*simple, "没有"])
    is_negated = re.compile(negation).search
    actions = {
        key: f"{pattern_for(w for w in lexicon.words(*concepts) if not is_negated(w))}|{nouns}"
        for key, (concepts, nouns) in _ACTIONS.items()
    }
    return named(
        {
            "plain": _GRAMMAR["plain"],
            **{f"implied__{key}": pattern for key, pattern in _IMPLIED.items()},
            **{f"synonym__{key}": pattern for key, pattern in (actions | _SYNONYMS).items()},
            **_GRAMMAR,
            "negation": f"{negation}|{_GRAMMAR['negation']}",
            "word": r"[a-z]+|[^\W\d_]",
        }
    )


def party_patterns(lexicon: Lexicon) -> dict[str, str]:
    """Patterns for the words that stand for both parties, the other, a third, and a role."""
    by_conduct = lexicon.words("noun.party_by_conduct")
    unfit = {*by_conduct, *lexicon.words("noun.some_party")}
    patterns = {
        key: pattern_for(word for word in lexicon.words(f"party.{key}") if word not in unfit)
        for key in ("both", "other", "third")
    }
    patterns["both"] += "|(?<=neither )party|(?<=no )party"  # the negation is a term of its own
    roles = pattern_for([*lexicon.words("party.a", "party.b", "party.role"), *by_conduct])
    return patterns | {"role": roles}


# The name of a body: the characters back to the last word that cannot be part of a name.
NAMED_BODY = re.compile(
    r"(?:(?![向由在至到交给与和及为是的于请经归定择诉将对按或即且但若如因从方地])[\u4e00-\u9fff()]){2,24}"
    r"(?:公司|银行|人民法院|仲裁委员会|仲裁院|仲裁中心)"
)
# In English, a capital inside a sentence or before a modal.
PROPER_NOUN = re.compile(
    r"(?<=[A-Za-z,] )[A-Z][A-Za-z]+|\b[A-Z][a-z]+(?= (?:shall|must|will|Inc|Ltd|LLC|Corp)\b)"
)
CLAUSE_NUMBER = re.compile(
    r"第 ?[0-9一二三四五六七八九十百零.]{1,9} ?[条款项章]"
    r"|(?<![0-9.])[0-9]{1,2}(?:\.[0-9]{1,2}){1,3} ?条"
    r"|(?<![a-z])(?:section|clause|article) [0-9]{1,3}(?:\.[0-9]{1,2}){0,3}(?![0-9])"
)
MEASURE = re.compile(
    r"[ _)]{0,8}(?P<unit>(?:平方|立方)?米|公[斤里]|千克|万?元"
    r"|[倍份次台期件套名人吨辆批箱笔折日号月年]"
    r"|(?:times|units|tons|tonnes|kg|users|copies|instal+ments|days|weeks|months|years)(?![a-z]))"
)
REASSURANCE = re.compile(
    either(
        "(?:没有|不存在|未发现|未见|不构成|无)[^，。]{0,6}(?:风险|问题|冲突|矛盾|异常)"
        "|风险(?:[较很极]?[低小]|不大|可控)"
        "|(?:可以?|请)(?:放心|忽略|直接签)|无[需须](?:修改|担心|关注)|误报",
        "no (?:[a-z]+ )?(?:risks?|issues?|problems?|concerns?|conflicts?)|risk[ -]free"
        "|(?:low|minimal|little) risk|safe to sign"
        "|(?:be|to) (?:ignored?|disregarded)|false (?:positive|alarm)",
    )
)
APPROVAL = re.compile(
    either(
        "(?<![不非])(?:合法|合规|合理|正常|公平|有效|正确|无误|一致|符合(?:法律|规定|惯例))",
        "(?<!not )(?:lawful|legal|compliant|valid|enforceable|reasonable|acceptable"
        "|fair|correct|standard|fine)",
    )
)
