words:
  checks.tables.cues: [单价, 每台, 每套, 每件, 每吨, 每个, 每只, 每辆, 每箱]

patterns:
  # A caption that gives the unit of a table's sums.
  checks.tables.unit: >-
    (?x) (?: 单位[\ :]*(?:均?[为是])? | (?<![0-9])(?<![0-9]\ )\((?:金额|币种)?:? | 均?[以按] ) [ ]*
    (?:人民币[\ ，,/]*)? (?:[十百千]?万|[百千亿])? [美欧港日]?元 (?!/)
    | (?:\b(?:amounts?|figures|prices|sums)\ (?:are\ )?(?:stated\ |shown\ )?in[ ]|\((?:[a-z$]{1,3}\ )?in[ ]
    |units?:\ ?) (?:[a-z]{3}\ )?(?:thousands?|millions?|'000)(?:\ of\ [a-z .]{3,24})?
  checks.tables.column.discount: '折扣|优惠|折让|下浮|discount'
  checks.tables.column.unit_price: '单价|单位价格|运价|元 ?/ ?[^)\s]|月租金|标准\(元|unit (?:price|cost|rate)|price per|price each|\brate\b(?<!tax rate)(?<!vat rate)'
  checks.tables.column.tax: '(?<![含未除])税(?:额|金(?!额))|增值税(?!率)|^(?:tax|vat)\b|(?:tax|vat) amount'
  checks.tables.column.amount: '金额|总价|小计|合计|总计|合价|总额|价款|货款|费用?\s*(?:\(|$)|价格|报价|\bamount\b|total|extended|\bfees?\b|\bprice\b|\bcost\b'
  checks.tables.column.multiplier: '月数|天数|年数|次数|期限|时长|months|days'
  checks.tables.column.quantity: '数量|[程作运用货]量|面积|人天|人日|人月|工时|台数|件数|人数|重量|\bqty\b|quantity|\bunits\b|\bhours\b'
  checks.tables.total: '[合总共小] *计|总 *[价额]|总金额|合同金额|合同价|成交价|应付|优惠后|折后|\b(?:sub-?)?total\b'
  checks.tables.before_tax: '(?:不含|未|除)税单价|单价\((?:不含|未)税|(?:net|ex(?:cl)?\.? vat) (?:unit )?price'
  checks.tables.subtotal: '小 *计|sub-?total'
  checks.tables.deduction: '优惠|折扣|折让|让利|抹零|减免|扣减|减:|discount|rebate|\bless\b'
  checks.tables.part_of_total: '其中|不含税|备注|\bof which\b'
  checks.tables.summary: '{{checks.tables.total}}|{{checks.tables.deduction}}|{{checks.tables.part_of_total}}'
  checks.tables.minus: '[-(] ?[¥$]?$'
  checks.tables.reduced: '优惠|折扣|折后|[0-9一二三四五六七八九]折|让利|下浮|抹零|取整|赠送|免费|另加|另计|加上|discount|free of charge'
  checks.tables.counted: '(?:数量[为:]? ?)?[0-9][0-9,.]{0,10} ?(?:台|件|套|个(?!工作|月|自然)|吨|箱|辆|张|只|把|米|平方米|公斤|千克|册|瓶|组|份)'
  checks.tables.sum: '合计|共计|总计|总价|总金额|总额|小计|货款|金额'
  checks.tables.recurring: '每[月年季]|/ ?[月年天日]|个月|运费|安装费|税'
  checks.tables.not_prices: '比例|期次|付款|支付|节点|保证金|违约|备件|选配|payment|milestone|instal+ment'

rules:
  price_table_sum:
    types: [contract, invoice, quote]
    title: {zh: 价格表计算有误, en: Price table does not add up}
    severity: high
    basis:
      zh: 审查惯例；《民法典》第四百七十条（数量、价款）
      en: Practice; Civil Code art. 470 (quantity and price)
    cure:
      zh: 重新核算各行及合计，并使价格表与价款条款一致。
      en: Work out each line and the total again, and make the table agree with the price clause.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      line:
        zh: 数量 {quantity} 乘以单价 {unit_price} 应为 {due}，所写金额为 {stated}。
        en: A quantity of {quantity} at {unit_price} comes to {due}, but the line says {stated}.
      total:
        zh: 各行金额相加为 {total}，所写合计为 {stated}。
        en: The lines add up to {total}, but the total says {stated}.
      clause:
        zh: 价格表合计 {total}，价款条款为 {price}。
        en: The table's total is {total}, but the price clause says {price}.
      units:
        zh: 金额与数量乘单价相差整千或整万倍，可能是单位不同，请人工核对。
        en: The amount is thousands of times out, so the columns may count in different units.
      reduced:
        zh: 金额不符，但可能出于折扣或另计的费用，请人工核对。
        en: The sums differ, but a discount or another charge may explain it.
    examples:
      raised:
        - "品名\t数量\t单价（元）\t金额（元）\n水泵\t4\t2,500\t11,000\n阀门\t10\t300\t3,000"
        - "项目\t人天\t单价\t小计\n调研\t10\t2000\t20000\n开发\t30\t2000\t60000\n合计\t\t\t90000"
        - "合同总价为人民币50,000元。\n名称\t数量\t单价\t总价\n桌\t20\t1500\t30000\n椅\t60\t300\t18000\n合计\t80\t\t48000"
        - 乙方供应水泥200吨，单价450元，货款合计95,000元。
        - "Item\tQty\tUnit price\tAmount\nSensor\t12\t$40.00\t$520.00"
      not_raised:
        - "品名\t数量\t单价（元）\t金额（万元）\n水泵\t4\t25,000\t10\n阀门\t10\t3,000\t3\n合计\t\t\t13"
        - "品名\t数量\t单价\t折扣\t金额\n水泵\t4\t2,500\t9折\t9,000"
        - "品名\t数量\t单价\t金额\n水泵\t4\t2,500\t10,000\n优惠\t\t\t500\n合计\t\t\t9,500"
        - "岗位\t人数\t月数\t单价\t金额\n保安\t3\t12\t5000\t180000"
        - "Item\tQty\tUnit price\tAmount\nSensor\t3\t$33.33\t$100.00"
