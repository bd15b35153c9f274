# Words for comparing two versions of a document, and several quotes.
words:
  # Characters that OCR takes for one another, in lower case. No group holds two that could stand
  # in one place with different meanings, such as two digits.
  compare.lookalikes:
    ["0o〇○", "1li|丨", "一-—―─ー", "二=", "口□☐囗", "√✓✔", "x×", 己已巳, 日曰, 未末, 人入, 土士, 千干, 于亍, 天夭, 戊戌戍,
     间问, 拨拔, 侯候, 竞竟, 免兔, 账帐, 析柝, 折拆, 概慨, 辨辩, 须顷, 圆園, 币巾, 含舍, 设没, 签笺, 载栽, 藉籍,
     壁璧, 茶荼, 治冶, 刺剌, 延廷, 暑署, 微徽, 毫亳, 竣峻, 卷券, 澄橙, 户戶, 内內, 税稅, 换換, 争爭, 没沒, 别別, 说説]
  # Letters that OCR takes for one another. Unlike those above, they excuse no weighty word.
  compare.like_letters: [mn, nr, nh, nu, hb, ce, ft, vy]
  # One letter that OCR makes of two, or two of one. They are replaced in order, after those above.
  compare.run_together: [™=tm, ﬁ=f1, ﬂ=f1, m=rn, w=vv]
  compare.negations: ["{{mark.negation}}", "{{negation.implied}}", "{{negation.sign}}"]
  # Words that turn a clause round, so that no doubt of OCR's excuses a difference in them.
  compare.pivots:
    [甲, 乙, 丙, 丁, 买, 卖, 供, 需, 定金, 订金, 应, 可, 须, 或, 且, 前, 后, 内, 上, 下, 含, 年, 月, 日, 元, 倍,
     shall, may, must, and, or, "{{party.a.en}}", "{{party.b.en}}", "{{party.role.en}}"]
  compare.numerals:
    [零, 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 亿, 半, 壹, 贰, 叁, 肆, 伍, 陆, 柒, 捌, 玖, 拾, 佰, 仟,
     one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty,
     fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion]
  # The heading of a column whose figures are money.
  compare.money_columns: [价, 金额, 费, 款, 税额, 租金, 元, 小计, 合计, price, amount, fee, fees, cost, total, rent]

patterns:
  compare.weighty: '\d|{{compare.negations}}|{{compare.pivots}}|{{compare.numerals}}'
  # The part of a header or footer that counts the pages.
  compare.page_count: '(?i)[第共]\s*\d+\s*页|page\s*\d+(?:\s*(?:of|/)\s*\d+)?|(?<!\S)[-–—]\s*\d{1,3}\s*[-–—](?!\S)'
  compare.currency_heading: '[(/] ?(?:[万千]|in )?(?P<name>[^()/,，]{1,8}?)(?:[,，/][^()]*)?(?:\)|$)'
  compare.currency_note: '(?:币种|币别|货币|单位|currency|prices (?:are )?in)[ :\t]{1,3}(?P<name>\w{1,4}\b)'
  compare.tax.word: '税(?!号|务|率|额|点)|发票|[开含带]票|专票|\b(?:tax(?:es)?|vat|gst)\b(?! (?:no|number|id|reg\w*|rate)\b)'
  # In a clause, the last of these before a word for tax tells whether prices have it.
  compare.tax.before: >-
    (?x) (?P<excluded> [不未非]包?[含括计带] | 除(?=税) | [未不](?=税) | 另[计付加算收] | 加收 | \+
    | \b(?:exclusive|excl|excluding|excludes?|ex|plus|before|without|net\ of|subject\ to|pre)\b
    | \bnot\ (?:includ\w+|inclusive|(?=tax|vat|gst)) | n['’]t\ include )
    | 含 | 包括 | \b(?:inclusive|incl?|including|includes?)\b
  # What follows a word for tax, and overrides what stands before it.
  compare.tax.after: >-
    (?x) (?P<excluded> 前 | \)?\s?[:\t]\s?(?:否|no\b|n\b|不含|未含)
    | [费金款点]?(?:[0-9.]+%)?(?:另|[不未]包?[含括计](?:在\w{0,3}[内中])?$|由\w{0,3}(?:买方|需方|甲方|客户|贵司))
    | [\s:]*(?:\(?(?:at\s|@\s?)?[0-9.]+\s?%\)?\s)?(?:(?:is|are|will|shall|to|be|charged)\s)*
      (?:not\sincluded|included\s?[:?]\s?no?\b|excluded|exclusive|extra|added|additional|in\saddition|on\stop) )
    | \)?\s?[:\t]\s?(?:是(?!否)|yes\b|y\b|已?含) | [费金款]?已包?含
    | [\s:-]*(?:\(?(?:at\s|@\s?)?[0-9.]+\s?%\)?\s)?(?:(?:is|are)\s)?inclu(?:ded|sive)(?!\s?[:?]\s?no?\b)
  # A clause on something other than the unit prices, such as the total or the freight.
  compare.tax.other_subject: >-
    (?x) ^\W*(?:运费|安装费|服务费|(?:freight|delivery|shipping|carriage|installation)\b)(?!\W*(?:及|和|、|and\b))
    | [总合]计|总[价额]|税金额|\b(?:sub)?total\b
  # A clause that only gives the rate, a sum of tax or the kind of invoice.
  compare.tax.neutral: >-
    (?x) ^\W*(?:(?:增值)?税[金费]?|vat|gst|(?:sales\ )?tax)(?:税?率|\ at|[\W\d])*$ | 税率 | 发票|专票
  compare.tax.on_top: '[税票]\w{0,3}(?:加|加收) ?(?:[0-9]|税)'
  # Where one of these is no part of a known phrase, the clause may not mean "included".
  compare.tax.negation: '[不未非无没否]|\b(?:not?|never|nor|neither|cannot)\b|n.t\b'
  # After a word for tax, it starts a statement of its own, which no earlier verb governs.
  compare.tax.predicate: '[费金款点]?(?:待|由|按|需|须|自理|面议)| (?:is|are|will|shall|may|to be|as|where|applies)\b'
  # A clause that holds for some items, or on a condition.
  compare.tax.in_part: '部分|其[余他它]|除[^税]{1,20}外|\b(?:except|some|others?|unless|only|if)\b'
  compare.tax.rate: '(?<![0-9.])([0-9]{1,2}(?:\.[0-9]+)?) ?(?:%|个税?点)'
  compare.tax.rate_cue: '税|票|\b(?:tax|vat|gst)\b'
  compare.column.price: '单价|[后惠交]价|^报价|^价格|price|^rate\b|unit cost'
  compare.column.quantity: '数量|\bqty|quantity'
  compare.column.discounted: '折后|折扣价|折扣单价|优惠[后单价]|成交|discounted|after discount|special|your price'
  compare.column.discount: '折扣|优惠|下浮|\bdisc'
  # Columns that say what an item is, beside its name and specification.
  compare.column.spec: '品牌|厂家|材质|等级|配置|成色|包装|brand|\bmake\b|manufacturer|material|grade|condition|\bpack|\bsize'
  compare.column.remark: '备注|说明|库存|是否|remark|note|comment|stock|availab'
  # The unit in a price, as in 4.30元/公斤, or in a heading.
  compare.per_unit: '(?:/|每|\bper )\s*(?P<unit>(?:[0-9]+ ?)?[^\s()/,，0-9][^\s()/,，]{0,11})'
  compare.unavailable: '[无缺没]货|停产|不报价|无法供|out of stock|no stock|unavailable|not available|discontinued|no bid'
  # A reduction of the whole quote, which the prices of its lines do not show.
  compare.reduction: >-
    (?x) [0-9一二三四五六七八九]\ ?折(?![叠页]) | (?:下浮|优惠|让利|折扣)[:\t\ ]{0,9}-?[0-9]
    | [0-9]\ ?%\ (?:\w+\ )?(?:discount|off)\b | discount\ (?:of\ )?\(?[0-9]

tables:
  # Units of one base compare by their sizes. Any other unit compares only with itself.
  compare.units:
    - {base: piece, size: 1, words: [个, 只, 件, 台, 张, 把, 支, 根, 块, 条, 部, 辆, pc, piece, ea, each, unit, "no"]}
    - {base: set, size: 1, words: [套, 组, set]}
    - {base: piece, size: 12, words: [打, dozen, doz]}
    - {base: kg, size: 1, words: [千克, 公斤, kg, kilogram]}
    - {base: kg, size: 0.001, words: [克, g, gram]}
    - {base: kg, size: 0.5, words: [斤]}
    - {base: kg, size: 1000, words: [吨, t, tonne]}
    - {base: m, size: 1, words: [米, m, metre, meter]}
    - {base: m, size: 100, words: [百米]}
    - {base: m, size: 1000, words: [千米, 公里, km]}
    - {base: m2, size: 1, words: [平方米, 平米, ㎡, m², m2, sqm]}
    - {base: m3, size: 1, words: [立方米, 方, m³, m3, cbm]}
    - {base: l, size: 1, words: [升, l, litre, liter]}
    - {base: l, size: 0.001, words: [毫升, ml]}
    - {base: hour, size: 1, words: [小时, 工时, h, hr, hour]}
    - {base: day, size: 1, words: [天, 日, 人天, 人日, day]}
    - {base: month, size: 1, words: [月, 个月, month]}
    - {base: month, size: 12, words: [年, year]}
    - {base: lot, size: 1, words: [项, 批, 次, 式, lot, job]}
