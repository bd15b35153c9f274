"""One spelling for characters that have several, with every offset kept."""

import re

# The full-width comma is left alone: unlike ",", it nearly always ends a phrase.
_PLAIN = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F) if chr(code) != "，"}
_PLAIN |= dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
_PLAIN |= dict.fromkeys("‐‑‒–−", "-")
_PLAIN |= dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'")
_PLAIN |= {"￥": "¥", "￡": "£", "﹪": "%", "︰": ":", "﹕": ":", "∶": ":"}
_PLAIN["İ"] = "I"  # the one letter whose lower case is longer
# The traditional characters of numbers and of the words that label them.
_TRADITIONAL = (
    "約協議書編號簽訂額總價幣寫萬億貳參陸兩圓點時間個為於與買賣託務費計稅違證質預餘過滯償賠適"
    "華國區別員會轄訴訟發貸賃單稱簡統碼業廠銀團學醫蓋歐鎊臺當週滿內結給擔債權讓許營勞動僱設購"
    "貨報經後項驗並據"
)
_SIMPLIFIED = (
    "约协议书编号签订额总价币写万亿贰叁陆两圆点时间个为于与买卖托务费计税违证质预余过滞偿赔适"
    "华国区别员会辖诉讼发贷赁单称简统码业厂银团学医盖欧镑台当周满内结给担债权让许营劳动雇设购"
    "货报经后项验并据"
)
_PLAIN |= dict(zip(_TRADITIONAL, _SIMPLIFIED, strict=True))
_TO_SIMPLIFIED = str.maketrans(_TRADITIONAL, _SIMPLIFIED)
_VARIANT = re.compile(f"[{''.join(_PLAIN)}]")


def simplified(text: str) -> str:
    """The text with the common traditional characters of contracts simplified, and no more."""
    return text.translate(_TO_SIMPLIFIED)


def fold(text: str) -> str:
    """Lower case, half width, straight quotes and simplified Chinese, at the same length."""
    return _VARIANT.sub(lambda match: _PLAIN[match[0]], text).lower()
