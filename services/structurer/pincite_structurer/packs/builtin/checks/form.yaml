# Numbering, dates, blanks, and the two languages of a bilingual contract.
words:
  checks.blanks.cues:
    [_, $, "@", 【, "[", "{", «, <, "#", "--", ——, …, "**", xx, ××, 待定, 待填, 待补, 待确, 待提供, 待商, tbd, " 年", " 月", " 日", " 元", " %", " 天", " 个", " 万", ":。", ":;", "行:", "号:", "名:", "点:", "期:", "间:", "( )", "\t元", "\t年", "\t日"]
  checks.blanks.effect_cues: [生效]

patterns:
  checks.dates.start: '(?:开工|起始|开始|起租|起息|生效)(?:日期|时间|日)[为是: \t]{0,3}$|[自从]$|(?:start|commencement) date(?: is|:)? $|\b(?:begin|start|commenc|takes effect)[a-z]*(?: on)? $'
  checks.dates.end: '(?:竣工|完工|终止|截止|结束|到期|届满)(?:日期|时间|日)[为是: \t]{0,3}$|(?:起算|计算|开始|生效)，?[到至于]$|(?:end|expiry|expiration) date(?: is|:)? $|\b(?:end|ends|ending|expir[a-z]+)(?: on)? $'
  checks.dates.length_label: '(?:(?<![试免修保])[工租]期|天数|(?<!试用)(?<!质保)期限|为期|共计?|合计)[为是共: \t]{0,3}$|\b(?:runs?|continues?|lasts?) for (?:a (?:period|term) of )?$|\bterm (?:is|of) $'
  checks.dates.length_then_range: '整?[ ，,(:。]{0,3}(?:即|具体为|期限|期间|租期)?[，,]?(?:自|从|由)? ?$|,? \(?(?:from|commencing(?: on)?|beginning(?: on)?|starting(?: on)?) $'
  checks.dates.range_then_length: '(?:[0-9]{1,2}时)?(?:止|为止|终止|届满)?[ ，,()。]{0,3}(?:(?:合同|租赁?|服务|借款|总?工|有效|履行)?(?:期限|期间|期)(?<!试用期)(?:总日历天数)?)?(?:共计?|合计|总计|计|为期|即)?[为:]? ?$'
  checks.dates.starts: ' ?(?:进场|正式)?(?:开工|开始|起租)'
  checks.dates.ends: ' ?前?(?:全部)?(?:竣工|完工|结束|届满|到期)'
  checks.dates.as_of: '(?:as of|as at|effective(?: on| from| date:?)?)(?: the| this)?\s$'

  checks.blanks.slot:
    - '_{2,}|(?<=[一-鿿])_(?=[日天年月元%]|个)'
    - '[【\[](?:姓名|名称|日期|金额|地址|地点|数[量字]|天数|比例|[一-鿿]{1,4}(?:名称|姓名))[】\]](?![:一-鿿0-9])|[【\[][一-鿿]{0,4}(?:金额|[价总]款?|[天月年份]数|数[量字]|比例)[】\]](?=万?元|[日天%份]|个)'
    - '{{inoperative.merge_field}}'
    - '(?<![0-9a-z])(?:[-—]{2,}|\*{2,}(?![*%])|…+) ?(?=[年月日天元%]|万元|个[月工])'
    - '【[ _]*】|\[[ _●•]+\](?<!\[ \])|\( +\)(?=[元日天%年月个])'
    - '[【\[](?:待|请|填|insert|tbd|to be |(?:[a-z'']+ ){0,2}(?:date|name|amount|address|number|price|city|place|period|port|location|country|currency|details?|description|rate|percentage|party)\b)[^】\]\n]{0,40}[】\]]?'
    - '(?<![0-9a-z])(?:x{2,}|×{2,}) ?(?=[年月日天元%万个])'
    - '(?<=[:为(])待(?:定|填写?|补充?|提供|商定|确[定认])(?=[，。;)\n]|$)|\btbd\b'
    - '(?<=[一-鿿:¥，])(?<![零〇一二三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟两半每按])[ \t]+(?=年[ \t]+月|万?元(?:整|[，。;(/)]|$)|%|个?(?:工作)?[日天]内|个月)'
    - '(?:开户银?行|[账帐]号|户名|(?:交货|交付|签订|工作)(?:地点|日期|时间)):(?=[ \t]*(?:$|[，;]))'
  # A unit whose number was dropped. Each branch starts with a literal, which is quick to search for.
  checks.blanks.dropped:
    - '元(?<=[按为计币¥付金费价款额租收交缴纳:月共扣偿罚]元)(?<!单位.元)(?<!币种.元)(?=整|[，。;/(的]|作为|[/每][日天月年])'
    - '万元(?<=[为计币¥付]万元)(?<!单位.万元)(?=整|[，。;(])'
    - '%(?<=[的按为付照扣收取浮增含过之日]%)|‰(?<=[的按为付照扣收取日]‰)|工(?<=[后起]工)作日内'
    - '个(?<=[为后在于前起满过期限共计付押续]个)(?<!最后个)(?=工作日|自然日|日历[日天]|月|小时)'
    - '日(?<=[后在于起应须]日)内|天(?<=[后在于起应须]天)内|日(?<=提前日)(?![期程常起])|天(?<=提前天)(?![数气然])|日(?<=每月日)(?=前|之前|支付|发放)'
    - '日(?:(?<=超过日)|(?<=逾期日)(?=以上))(?=[，的仍未以])|天(?:(?<=超过天)|(?<=[期限]为天)|(?<=逾期天))(?=[，。的仍未以])'
    - '年(?<=[期限]为年)(?=[，。;(])|年(?<=[自于至从:]年)月日|份(?:(?<=一式份)|(?<=[各方][执持]份)|(?<=[正副]本份))(?![额数])|年(?<=[保修租]期年)(?=[，。;(])'
    - '分之(?<=[百千万]分之)(?=[的计支向，。]|收取|承担)|倍(?<=[的按]倍)(?![数率增])|平方米(?<=[为约积共]平方米)(?<!单位.平方米)(?=[，。;])|种(?<=第种)'
    - 'within (?:business |working |calendar )?(?:days|months) (?:of|after|from)\b|period of (?:days|months|years) (?:from|after|commencing)\b|\$ (?=per |[,.;](?![0-9]))|of (?:%|percent\b)(?= of| per|[,.;])'
  checks.blanks.signing_label: '(?:签字|签名|盖章|签章|公章|代表人?|代理人|手印|(?<![一-鿿])日 ?期|签[订署约](?:日期|时间)|\bby|\bx|\byes|\bno|initial[a-z]*[^_]*|name|title|signature|\bdated?|\bits|witness|attest|/s/[^_]*)\)?[: \t]*(?:[0-9_ ]+[年月])*[0-9 ]*$'
  checks.blanks.date_alone: '(?:[0-9_ \t]*年[_ \t]*月[_ \t]*日\s*){1,4}$'
  checks.blanks.value_before: '(?:[0-9/]|[:为¥币\n0-9] ?_{1,8} ?[^_，。;:\s]{1,40}|(?<!_)_{1,3}[^_，。;:\s年月日元%]{1,24})(?<![年月日元%]) ?$'
  checks.blanks.value_after: ' ?(?:[0-9/\\无]|[零壹贰叁肆伍陆柒捌玖拾])'
  checks.blanks.form: '格式|样式|模板|式样|样本|[单表书函]$|\bform\b|notice|certificate'
  checks.blanks.on_seal: '(?:盖章|公章|签章|专用章|印章)[^。;]{0,16}生效'
  checks.blanks.wraps: '(?:(?<=[:为\n])_{1,8}|_{1,3})(?![年月日元%天个份万省市区_])[^_，。;:\s]{1,40}_'
  checks.blanks.tail: ':[^_，。;:\s]{4,40}(?<![为于至在是币第])$'
  checks.blanks.closes: '[，。;]|$'

  checks.numbering.not_missing: '\bthis $|''s $|\b(?:part|form) [a-z0-9]+, $'
  checks.numbering.goes_on: ' (?:shall|will|does|is|applies|survives)\b|[所的约规]'

rules:
  reference_dangling:
    title: {zh: 引用的条款或附件不存在, en: Reference leads nowhere}
    severity: medium
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 改正引用的编号，或补上所引的条款、附件。
      en: Correct the number, or supply the clause or annex.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      clause:
        zh: 文中引用了“{mention}”，但本合同没有这一条款。
        en: The text refers to "{mention}", but the contract has no such clause.
      annex:
        zh: 文中引用了“{mention}”，但本合同没有这一附件。
        en: The text refers to "{mention}", but the contract has no such annex.
      not_attached:
        zh: 文中引用了“{mention}”，但本文件中未见所附内容。
        en: The text refers to "{mention}", which this file does not include.
      no_annexes:
        zh: 本文件不含任何附件，所引附件可能另行成文。
        en: This file has no annexes at all, so those that it mentions may be separate files.
    examples:
      raised:
        - "第一条 标的\n乙方供货。\n第二条 违约\n乙方违约的，按本合同第九条处理。"
        - "1. Goods\nThe Seller supplies pumps.\n2. Remedies\nLate delivery is governed by Section 7."
      not_raised:
        - "第一条 标的\n乙方供货。\n第二条 违约\n乙方违反第一条的，按《民法典》第五百七十七条处理。"

  numbering_broken:
    title: {zh: 条款编号缺漏或重复, en: Numbering skips or repeats}
    severity: low
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 确认没有漏掉条款，再重新编号并更新引用。
      en: Make sure that no clause was lost, then renumber and update the references.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      gap:
        zh: “{before}”之后是“{after}”，中间缺号。
        en: '"{before}" is followed by "{after}".'
      repeat:
        zh: 编号“{number}”重复。
        en: The number "{number}" is used twice.
    examples:
      raised:
        - "第一条 标的\n乙方供货。\n第二条 价款\n甲方付款。\n第四条 违约\n违约方赔偿。"
        - "一、标的\n乙方供货。\n二、价款\n甲方付款。\n二、违约\n违约方赔偿。\n三、其他\n无。"
      not_raised:
        - "第一条 标的\n1. 水泵。\n2. 阀门。\n第二条 价款\n1. 预付。\n2. 尾款。"

  dates_conflict:
    title: {zh: 日期矛盾, en: Dates disagree}
    severity: medium
    basis:
      zh: 审查惯例；期间的计算见《民法典》第二百零一条
      en: Practice; Civil Code art. 201 for counting periods
    cure: {zh: 确认真实的日期和期限并改正。, en: Confirm and correct the dates and the length.}
    params: {allowed_days: 1}
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      impossible:
        zh: “{date}”这一日期不存在。
        en: There is no such day as "{date}".
      backwards:
        zh: 结束日“{last}”早于开始日“{first}”。
        en: The end, {last}, is before the start, {first}.
      length:
        zh: 期限写为“{length}”，但{first}至{last}共 {days} 天。
        en: The length is given as "{length}", but {first} to {last} is {days} days.
      signing:
        zh: 签订日期一处为{one}，另一处为{other}。
        en: The date of signing is {one} in one place and {other} in another.
    examples:
      raised:
        - 乙方应于2026年2月30日前交货。
        - 服务期自2026年9月1日起至2026年3月31日止。
        - 租赁期限为三年，自2026年1月1日至2027年12月31日。
        - 合同期限从2026年4月1日起到2026年12月31日止，共计12个月。
        - "开工日期：2026年3月1日\n竣工日期：2026年5月29日\n工期总日历天数：120天"
        - The term is two years, from 1 March 2026 to 28 February 2027.
      not_raised:
        - 租赁期限为两年，自2026年1月1日至2027年12月31日。
        - 租赁期限为一年，自2026年3月1日至2027年3月1日。
        - 合同期限自2026年1月1日至2028年12月31日，试用期3个月。
        - "开工日期：2026年3月1日\n竣工日期：2026年5月29日\n工期总日历天数：90天"
        - The term is one year, from March 1, 2028 to February 28, 2029.

  languages_differ:
    title: {zh: 中英文文本不一致, en: The two languages differ}
    severity: high
    basis:
      zh: 审查惯例；《民法典》第四百六十六条
      en: Practice; Civil Code art. 466
    cure:
      zh: 确认真实的约定，使两种文本一致，并写明以哪一种为准。
      en: Confirm what was agreed, make both texts say it, and state which one prevails.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      figure:
        zh: 同一条款在一种文本中为“{one}”，在另一种中为“{other}”。
        en: One language has "{one}" where the other has "{other}".
      prevailing:
        zh: 一处约定以中文为准，另一处约定以英文为准。
        en: The Chinese text is said to prevail in one place, and the English in another.
    examples:
      raised:
        - "甲方应在验收后30日内付款。\nParty A shall pay within 60 days after acceptance.\n乙方应在签约后10日内交货。\nParty B shall deliver within 10 days after signing."
      not_raised:
        - "甲方应在验收后三十日内支付12万元。\nParty A shall pay RMB 120,000 within 30 days after acceptance.\n乙方应提供一年的保修。\nParty B shall provide a warranty of twelve months."

  blank_unfilled:
    title: {zh: 留有空白或签署不完整, en: Blanks or incomplete execution}
    severity: medium
    basis:
      zh: 审查惯例；《民法典》第四百九十条；《合同编通则司法解释》第二十二条
      en: Practice; Civil Code art. 490; Interpretation on the Contract Book's general rules, art. 22
    cure:
      zh: 签署前填齐空白，不适用的划“/”；按生效条款的要求补齐签章。
      en: Fill in each blank or strike it out with a slash, and complete the signing as the contract demands.
    comment:
      zh: 请在签署前填齐空白并补齐签章。
      en: Please fill in the blanks and complete the execution before signing.
    messages:
      blank:
        zh: 有 {count} 处空白未填写。
        en: "Blanks that are not filled in: {count}."
      form:
        zh: 本文件像是尚未填写的范本，有 {count} 处空白。
        en: This looks like a form that is still to be filled in, with {count} empty slots.
      seal:
        zh: 合同约定盖章后生效，{parties} 方单位当事人只见 {seals} 枚印章。仅缺印章未必导致合同不生效。
        en: The contract takes effect on sealing, but it has {parties} firms, and its seals number {seals}. That alone need not defeat it.
      unsigned:
        zh: 合同约定签章后生效，但未见签章齐全；此文本可能是草稿。
        en: The contract takes effect on signing and sealing, which this copy does not show. It may be a draft.
    examples:
      raised:
        - 乙方应于____年__月__日前交货。
        - 交货地点：【 】。
        - 质保期为 个月，自验收之日起算。
        - 甲方应在验收后XX日内付款。
        - The Buyer shall pay a fee of $________ on signing.
      not_raised:
        - 其他约定：____/____。
        - 质保期为__12__个月。
        - "甲方（盖章）：________\n授权代表（签字）：________\n日期：____年__月__日"
        - "争议按下列第2种方式解决：\n（1）提交________仲裁委员会仲裁；\n（2）依法向人民法院起诉。"
        - "By: ____________\nName: ____________"
