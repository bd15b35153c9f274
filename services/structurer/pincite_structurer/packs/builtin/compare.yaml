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
  compare.page_count: '(?i)[第共]\s*\d+\s*页|page\s*\d+(?:\s*(?:of|/)\s*\d+)?|(?:^|\s)[-–—]?\s*\d{1,3}(?:\s*/\s*\d+)?\s*[-–—]?(?=\s|$)'
  compare.currency_heading: '[(/] ?(?:[万千]|in )?(?P<name>[^()/,，]{1,8}?)(?:[,，/][^()]*)?(?:\)|$)'
  compare.currency_note: '(?:币种|币别|货币|单位|currency|prices (?:are )?in)[ :\t]{1,3}(?P<name>\w{1,4}\b)'
  # What a quote says of its unit prices. A total "with tax" says nothing of them.
  compare.tax_basis: >-
    (?x) (?P<excluded> (?:不|未)包?[含括] (?:[0-9]{1,2}%的?)? (?:增值)?税(?!金额|总|合计) | 未税(?!金额|总|合计)
    | 税[费金款]?另[计付加算] | 税前 | net\ price
    | (?:exclusive\ of|excl(?:\.|uding|udes?)?|ex\.?|plus|before|(?:do|does)\ not\ include)\ (?:\S+\ )?(?:tax|vat|gst) )
    | (?<![不未])(?<![不未]包)含 (?:[0-9]{1,2}%的?)? (?:增值)?税(?!金额|总|合计) | 包[含括](?:(?!不)[^。;\n]){0,30}?税
    | (?<!total\ )(?<!total\ \()(?:inclusive\ of|incl(?:\.|uding|udes?)?)\ (?:\S+\ )?(?:tax|vat|gst)
    | (?:tax(?:es)?|vat|gst)[ -]inclu(?:ded|sive)

tables:
  # Units of one base compare by their sizes. Any other unit compares only with itself.
  compare.units:
    - {base: piece, size: 1, words: [个, 只, 件, 台, 套, 张, 把, 支, 根, 块, 条, 部, 辆, 组, pc, piece, ea, each, unit, set, "no"]}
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
