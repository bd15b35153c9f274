# A contract's title and number.
# Patterns marked "cased" run on the text as printed, and the rest on folded text.
patterns:
  # A line that may be the title of any document.
  facts.title.plain: >-
    (?x) (?!第.{1,4}[章条节]|[一二三四五六七八九十0-9]{1,2}[、.]|附件|目\ *录|contents
    |(?:table|figure|[图表])\ ?[0-9]|.{2,24}(?:文件|公司|[国行地][家业方]标准)\Z)[^。:\t]{3,120}\Z
  facts.title.ending: >-
    (?x) 合\s{0,6}同(?:\s{0,6}书|(?<=[^用要他]合同)条款)?|协\s{0,6}议(?:\s{0,6}书)?|契\s{0,6}约书?|合\s{0,6}约|承诺[书函]
    |意向书|备忘录|确认书|约定书|认购书|租\s{0,6}约|订\s{0,6}单|订[购货]单|[借欠]\s{0,6}[条据]
  # What may share a title's line and is no part of it: before it, and after it.
  facts.title.lead: >-
    (?x) 附件\ ?\w{0,2}[:、\ ] | (?:合同|协议)名称[:\t] | (?:合同)?编号:[!-~]{2,30}[ ]
    | {{facts.number.form_code}}
    | [《【](?=[^\n》】]{2,60}(?:合同|协议|合约)书?[》】]\s) | [ _*]
  facts.title.tail: >-
    (?x) [(\[【] [^\n()]{1,50} [)\]】] | [—_/-] [^\n\t:，。(—_/-]{1,30}+ | [a-z0-9 .*》】—№]
    | (?:示范|参考|标准)?(?:文本|范本|模[板版]|样本|范文) | [示样]例 | 草案 | 第\ ?[0-9]+\ ?页
    | [通标正]\w版
  facts.title.chinese: >-
    (?x) (?<![^\n\t]) (?:{{facts.title.lead}}){0,20}+
    (?P<title> (?: (?:\w\n){1,16} | (?:[^\n\t:，,。;《》_]
    |《[^\n《》]{2,30}》){0,60}? ) {{facts.title.ending}} ) (?:{{facts.title.tail}}){0,80}+
    (?= [\n\t] | \Z | (?<=[\w)》 ]{4})(?<![ )]合同|[ )]协议) (?:合同|协议)?编号 | (?<=no): | (?<=no\.): |
    (?<=\ )[甲乙]方 )
  facts.title.not_chinese: >-
    (?x) 第[一二三四五六七八九十0-9 ]{1,4}(?:[章条节]|部分)
    |(?<![^\n\t])\(?[一二三四五六七八九十0-9]{1,2}[、.)]|本合同|本协议|签订|订立|达成|如下
    |[甲乙]方|.双方
  facts.title.upper_line:
    '(?!附件|.*(?:编号|文本|合同\Z|协议\Z))[^:\t。，]*{{facts.han}}[^:\t。，]*\Z'
  # English titles. facts.title.word, .capitals, .this and .heading are cased.
  facts.title.noun: >-
    (?x) (?i: agreement | contract | amendment | addendum | licen[cs]e | lease | deed
    | undertaking | memorandum\ of\ understanding | statement\ of\ work | joint\ filing\ statement
    | terms\ and\ conditions | letter\ of\ intent | purchase\ order | guarant(?:y|ee) ) (?![A-Za-z])
  facts.title.word: >-
    (?x) (?!(?i:this|has|have|been)\b)(?:[A-Z][\w'’/&®-]*(?:\.\w+)*|[0-9]+(?:st|nd|rd|th)|e-\w+|&
    |[-–/]),?
  facts.title.numbering:
    '(?:[ ]{1,2}(?:(?:No|NO|Number|NUMBER)\.?[ ]?|\#\ ?)[0-9A-Z]+\b|\ [0-9]\b(?![.,]))'
  # What the contract calls itself: "This Supply Agreement (".
  facts.title.this: >-
    (?x) \b (?:This|THIS) \s+ (?P<title>
    (?: (?!{{facts.title.noun}}\ (?:\(|[a-z]|IS\b))
    (?:{{facts.title.word}}|and|of|to|for|the|No\.\ ?[0-9]+|\#[0-9]+|[0-9]) \s{1,3} ){0,14}
    (?=[A-Z]){{facts.title.noun}} {{facts.title.numbering}}?
    (?: \s (?:to|TO|for|FOR|of|OF|and|AND) \s (?:the\s)?
    (?: (?:{{facts.title.word}}|and|of) \s ){0,10}? (?=[A-Z]){{facts.title.noun}}
    (?:\s(?:Agreement|AGREEMENT))? )? ) (?= [\s,]*
    (?: [(“"\[] | (?!has\b|have\b|shall\b|may\b)[a-z] | (?:IS|MADE|DATED|ENTERED|EFFECTIVE)\b ) )
  facts.title.heading: >-
    (?x) (?<![\w"“(@-]) (?: (?: {{facts.title.capitals}}\ {1,2} ){0,16}
    (?=[A-Z]{3}){{facts.title.noun}} {{facts.title.numbering}}? (?!["”])
    | (?: (?:{{facts.title.word}}|and|of|to|for|the|No\.\ ?[0-9]+)[ ] ){0,14}
    (?=[A-Z]|(?<=[a-z]\ )){{facts.title.noun}} {{facts.title.numbering}}?
    (?= \ ?[\n\t] | \ (?:This|THIS|[Bb]etween|[Bb]y\ and|Part(?:y|ies)\b|[Dd]ated) ) )
    (?: \s{1,2} (?:TO|[Tt]o) \s{1,2} (?: (?:{{facts.title.word}}|and|of|the) \s ){0,12}?
    (?=[A-Z]){{facts.title.noun}} (?:\s(?:Agreement|AGREEMENT))? )?
  # Words of a filing or a letterhead that run into the heading.
  facts.title.before_english: >-
    (?x) (?: exhibit | ex- | annex | appendix | schedule ) \ ? [\w.()-]{1,12} (?:\ -)? [ ]
    | execution\ (?:copy|version)[ ] | confidential\ (?:treatment\ requested\ )?
    (?!disclosure|information) | (?:commission|version|copy|redacted|disclosed|contents)\.?[ ]
    | \b(?:inc|corp|ltd|llc|corporation|limited)\.?,?\ (?!liability|partnership)
    | (?<![\w,])(?:-|and|of|to|for|the)[ ](?<!\w\ ....)(?<!\w\ ...)(?<!\w\ ..)(?<!,\ ....)
    (?<!\w\n...)(?<!\w\n....)
  facts.title.general:
    '(?:letter )?(?:agreement|contract|amendment|addendum|licen[cs]e|lease|deed)\Z'
  facts.title.amendment: '(?:\w+ )?(?:amendment|addendum)(?: (?:no\.? ?|#)?[0-9]+)?\Z'
  facts.title.capitals: >-
    (?x) (?!(?:THIS|HAS|HAVE|BEEN)\b)(?:[A-Z][A-Z0-9'’/&®@-]*(?:\.[A-Z]+)*,?|[&–-]|NO\.[ ]?[0-9]+
    |\#[0-9]+)

  facts.number.value: >-
    (?x) [ \t_【\[]{0,30} (?P<number> (?=(?:\S|(?<![a-z])\ |\ (?=[0-9]{3})){0,30}?[0-9])
    (?![0-9]{4}\ ?年\ ?[0-9_\n]) (?!{{facts.number.form_code}}(?![0-9-])|签[订约署]|[甲乙]方|项目|日期|[x×*]{3})
    (?: {{facts.han}}{1,12}\ ? )? (?: [a-z0-9] | {{facts.number.bracket}} )
    (?: [a-z0-9./#*×·—-] | 号 | _(?=[a-z0-9]) | {{facts.number.bracket}}
    | (?:(?!签[订约署]|[甲乙]方|项目|日期|号){{facts.han}}){1,6} (?=\ ?[a-z0-9〔\[【(-])
    | \ (?=第|号|[0-9]{1,6}\ ?号|-\ ?[a-z0-9]) | (?<=-)\ (?=[a-z0-9])
    | (?<=[a-z0-9])\ (?=[0-9]{3,}(?:\ [0-9]{2,}){0,3}(?:[\n\t]|\Z)) ){2,48} (?<![./-]) (?<!第号)
    (?<!第\ 号) (?<![字第]) ) (?![a-z0-9-]|[】\]]\w{0,6}[ _]+号)
  # The code of a model form, such as GF-2000-0101.
  facts.number.form_code: '\(?[a-z]f ?[—-]{1,2} ?(?:19|20)[0-9]{2} ?[—-]{1,2} ?[0-9]{4}\)?'
  facts.number.label: >-
    (?x) (?:合\ *同|协\ *议|合约)书? (?:登记)? \ * (?:编\ *号|单?号码?|编码|id) (?:\ ?\([^()\n]{1,16}\))?
  facts.number.as_heading: '(?<![^\n\t]){{facts.number.label}}(?=\t[^\t\n:]|\n)'
  facts.number.labelled: >-
    (?x) (?: {{facts.number.label}}
    (?: \ *[为是]?[:\t] | \ *(?=[a-z0-9])(?!contract|no\b) | (?<=本合同编号|本协议编号)[为是] )
    | (?:agreement|contract)\ (?:no\b\.?|number|ref(?:erence|\.)?(?:\ no\.?)?|\#
    |id\b)\ ?:? ) {{facts.number.value}}
  # A label or a heading with the number alone on the next line.
  facts.number.below: >-
    (?x) (?: {{facts.number.label}} | (?:agreement|contract)\ (?:no\b\.?|number|reference) )
    [ 】\]*]*[为是]?:?[ ]*\n\s* (?![0-9]{1,2}[.、)]|[第(]?[一二三四五六七八九十]{1,3}[条、.)])
    (?:编号[为是:]*)? {{facts.number.value}} (?=[ _】\]。.]*(?:\n|\Z))
  facts.number.bare: >-
    (?x) (?:(?<![^\s(])(?:(?:订单编?|[编文]\ *)号\ *[:\t]|no\.?\ ?:|ref(?:erence|\.)?:)
    |(?<![^\n\t])no\.(?=\ ?[a-z0-9/-]{5,40}(?:[\n\t]|\Z))){{facts.number.value}}
  # The number after these words is another contract's.
  facts.number.of_another:
    '(?:[原主》证照]|签[订署]的|合同(?=\()|协议(?=\())[ (，,]{0,2}\Z|(?:the|that|under|to) \Z'
  # A document number alone on its line: （2026）某字第1号.
  facts.number.unlabelled: >-
    (?x) (?<![^\n\t])(?P<number>(?:[(〔\[][0-9]{4}[)〕\]]{{facts.han}}{1,10}字?
    |{{facts.han}}{1,10}[(〔\[][0-9]{4}[)〕\]]{{facts.han}}{0,4})第?\ ?[0-9]{1,6}\ ?号)(?![^\n\t])
  facts.number.bracket:
    '[(〔\[【](?:[a-z0-9-]{1,10}|(?![正副]本|[甲乙]方){{facts.han}}{1,4})[)〕\]】]'
