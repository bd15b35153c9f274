"""The words that the verifier knows, as patterns over folded text."""

import re
from collections.abc import Mapping


def either(chinese: str, english: str) -> str:
    return rf"{chinese}|(?<![a-z])(?:{english})(?![a-z])"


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
SYNONYMS = {
    "pay": either("支付|付款|给付|缴纳|交纳|付清|付", "pa(?:y|ys|ying|id|yable|yments?)"),
    "terminate": either("解除|终止|解约", "terminat[a-z]+|cancel[a-z]*"),
    "bear": either(
        "承担|负担|负责|赔偿",
        "bears?|borne|responsib[a-z]+|liab[a-z]+|compensat[a-z]+|indemni[a-z]+|reimburs[a-z]+",
    ),
    "refund": either("退还|返还|退回|退", "refund[a-z]*"),
    "notify": either("通知|告知", "notif[a-z]+|notice"),
    "deliver": either("交付|交货", "deliver[a-z]*"),
    "contract": either("合同|协议", "agreement|contract"),
    "punctual": either("按期|按时|如期|及时", "on time|when due|timely"),
    "exceed": either("超过|超出|高于|多于", "exceed[a-z]*|more than|greater than|in excess of"),
    "under": either("少于|低于", "less than|fewer than"),
}

# Words that mean "not" and one of the synonyms.
IMPLIED = {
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

GRAMMAR = {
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
    "negation": either(
        "禁止|严禁|拒绝|免[除于]?|排除|没有|[不未无没非勿]",
        "not|no|never|neither|nor|none|nothing|cannot|[a-z]+n't|fail(?:s|ed|ure)? to"
        "|prohibit[a-z]*|forbid[a-z]*|exclud[a-z]+|disclaim[a-z]*",
    ),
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

PARTY_WORDS = {
    "both": either(
        "甲、?乙双方|双方|各方|任何一方|任一方",
        "(?:either|each|any|a) party|(?<=neither )party|(?<=no )party|both parties|the parties",
    ),
    "other": either("对方|另一方", "other party"),
    "third": either("第三[方人]", "third[ -]part(?:y|ies)"),
    "role": either(
        "[甲乙丙丁买卖供需]方|(?:出租|承租|发包|承包|委托|受托|出借|借款|贷款|保证|担保|出卖"
        "|买受|托运|承运|转让|受让|被许可|许可|采购|供货|定作|承揽|违约|守约|披露|接收)[人方]"
        "|用人单位|劳动者|供应商",
        "party [a-d]|(?:non-)?(?:breaching|defaulting) party|(?:receiving|disclosing) party"
        "|buyer|seller|purchaser|supplier|vendor|customer|client|(?:sub)?contractor|consultant"
        "|provider|licensor|licensee|lessor|lessee|landlord|tenant|employer|employee|lender"
        "|borrower|guarantor|distributor|reseller|company|agent|franchisor|franchisee",
    ),
}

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
