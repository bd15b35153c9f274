# Words that tell noise from the body, and a table from what stands around it.
# A match alone moves nothing: the text must also stand apart by its place or its style.
words:
  layout.secrecy:
    [机密, 绝密, 秘密, 保密, 商密, 内部, 内部资料, 内部文件, 内部使用, 内部公开, 保密资料, 保密文件, 机密文件,
     商业秘密, 商业机密, 注意保密, 严格保密, 请勿外传, 严禁外传, 禁止外传, 不得外传, 严禁复制, 禁止复制, 翻印必究,
     复印无效, 妥善保管, 仅供内部使用, 仅限内部使用, 仅供参考, 仅供预览, 受控文件, confidential,
     strictly confidential, highly confidential, privileged, proprietary, private, restricted,
     internal, internal use only, for internal use only, do not copy, do not distribute,
     not for distribution, confidential treatment requested]
  layout.status:
    [草稿, 草案, 样本, 样张, 样例, 副本, 作废, 试用水印, 水印, draft, sample, specimen, copy, void, watermark]
  layout.party_cues:
    ["{{clauses.parties_zh}}", "{{party.a.en}}", "{{party.b.en}}", 出租, 承租, 发包, 承包, 委托, 受托,
     盖章, 签章, 签字, 签名, 公章, 代表, 代理人, signature, signed, witness, by, name, title, from, to]

patterns:
  # A whole line that numbers the page. A bare number needs more evidence, and is told in code.
  layout.page_number:
    - '(?:共\s*\d{1,4}\s*页[\s,，/]*)?第\s*(?:\d{1,4}(?:\s*/\s*\d{1,4})?|[一二三四五六七八九十百]{1,5})\s*页(?:[\s,，/（(]*共\s*(?:\d{1,4}|[一二三四五六七八九十百]{1,5})\s*页[）)]?)?'
    - '(?i)[-–—]?\s*(?:page|页码|页次)[\s:：]*\d{1,4}(?:\s*(?:of|/)\s*\d{1,4})?\s*[-–—]?'
    - '(?i)[-–—－―─一·•~]{1,2}\s*(?:\d{1,4}|[ivx]{1,6})\s*[-–—－―─一·•~]{1,2}'
    - '\d{1,3}\s*(?:/|of)\s*\d{1,3}'
  # A whole line that is stamped on a page and is no part of what it says.
  layout.stamp: '(?:[\s\W]{0,4}(?:and\s)?(?:{{layout.secrecy}}|{{layout.status}})){1,5}[\s\W]{0,4}'
  # What a watermark holds that traces a copy to its reader: a date, a time or an address.
  layout.trace: '\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d:\d\d|\d{1,3}(?:\.\d{1,3}){3}|@'
  # A whole line that a database of journals or standards stamps on its copies.
  layout.site_stamp: '(?:万方数据|中国知网|维普资讯|道客巴巴|豆丁网|百度文库|标准分享网|数码防伪)[ -~]{0,40}'
  # The start of a line that belongs to the margin even on a single page.
  layout.imprint:
    - '(?i)(?:https?://)?(?:[a-z0-9-]{1,40}\.){1,4}(?:com|cn|net|org|gov|edu|io)(?:/\S*)?$'
    # The stamp of a site that hosts copies. OCR may put a space after a dot.
    - '(?i)[^:：。，,]{0,20}(?:https?://|www\. ?)(?:[a-z0-9-]{1,40}\. ?){1,4}(?:com|cn|net|org|cc)\b[^:：。]{0,20}$'
    - '(?i)(?:this (?:content|document|file) (?:was )?)?(?:downloaded|digiti[sz]ed|retrieved) (?:from|by) '
    - '[^。]{0,30}(?:免费下载|下载自|整理发布|仅供(?:个人)?学习|版本?试用|试用版本?创建)[^。]{0,30}$'
    - '(?i)(?:powered|generated|created|scanned) (?:by|with) '
    - '(?i)(?:copyright\s*)?©|.{0,60}(?:all rights reserved|版权所有)'
    - '(?:GBZ?|WS|YY|HJ|NY|DL|JGJ|CJJ|JJ[FG]|JTG|GA|AQ|[A-Z]{2,3}\d{0,2}/[TZ])\s?\d[\d.]{0,9}\s?[—–-]\s?\d{4}$' # the number of a standard
    - '(?i)docusign envelope id'
    - '.{0,40}(?:©|\([Cc]\))\s?(?:19|20)\d\d'
    - '{{layout.site_stamp}}$'
    - '[·•・]\s?[^\W\d]{2,12}\s?[·•・.]$' # a journal's name for its section
    - '.{0,12}(?:扫描全能王|扫描创建)'
    - '(?:请务必|敬请|请仔细)(?:阅读|参阅).{0,24}(?:声明|条款|说明)'
  # A heading that may open page after page with a rising number.
  layout.division: '(?i)(?:附\s*[件录表图]|[表图]|第.{1,6}[章节条]|(?:exhibit|schedule|annex|appendix|attachment|article|section|table|figure)\b)'
  layout.caption: '(?i)(?:附?表|图)\s*[A-Z]?[\d一二三四五六七八九十.]|(?:table|exhibit|figure|chart)\s+[A-Z]{0,3}[-.]?[\dIVX]'
  # The start of a caption that announces no table.
  layout.figure_caption: '(?i)图|figure|chart'
  layout.table_note: '(?i)(?:注释?|说明|资料来源|数据来源|来源)\s*\d?\s*[:：]|(?:notes?|sources?|abbreviations?)\s*[:.]'
  # The line that says a table goes on.
  layout.continued: '(?i)[（(]?(?:续上?表|接上[页表]|续上页).{0,8}$|.{0,80}[（(](?:续|continued|cont[.\x27’]{1,2}d?)[）)]$'
