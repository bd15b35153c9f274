words:
  checks.tax.cues: [税, vat, value-added, value added, tax]

patterns:
  checks.tax.basis: '[含未免包除去]税|税[前后]|价税|[含括][^。;]{0,60}税|税[费金款额][^。;]{0,16}(?:承担|负担|另计|另付|在内)|承担[^。;]{0,12}税|增值税[^。;]{0,8}(?:另|承担)|(?:in|ex)clu[^.;]{0,40}(?:vat|tax)|(?:vat|tax)[^.;]{0,20}(?:in|ex)clu|plus (?:vat|tax)'
  checks.tax.as_a_base: '不含税[^，。;]{0,6}的 ?(?:[0-9.]+ ?[%‰]|[百千万]分之)|违约金|基数'

tables:
  # The rates of 13, 9 and 6% date from April 2019, and the VAT Law kept them.
  checks.vat_rates:
    - from: 2019-04-01
      usual: [13%, 9%, 6%, 3%, 0%]
      concessionary: [5%, 2%, 1.5%, 1%, 0.5%]

rules:
  tax_arithmetic:
    types: [contract, invoice, quote]
    title: {zh: 价税关系矛盾或计算有误, en: Tax is contradictory or miscalculated}
    severity: medium
    basis:
      zh: 《增值税法》第七条（价外税，单独列明）；《印花税法》第五条
      en: VAT Law art. 7 (tax stands outside the sales amount); Stamp Tax Law art. 5
    applies_from: 2026-01-01
    cure:
      zh: 分别写明不含税价、税率、税额和含税总价，并使其相互吻合。
      en: State the net price, rate, tax and gross price, and make them agree.
    params: {tolerance: 1} # contracts often round the net price and the tax to whole yuan
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      sum:
        zh: 不含税金额 {net} 加税额 {tax} 为 {due}，所写含税金额为 {gross}。
        en: Net {net} plus tax {tax} is {due}, but the gross amount says {gross}.
      rate:
        zh: 不含税金额 {net} 按 {rate} 计税应为 {due}，按所写金额则为 {tax}。
        en: Tax at {rate} on {net} is {due}, but the amounts given make it {tax}.
      untaxed:
        zh: 税额低于按税率算出的金额，可能有部分货物或费用不计税，请人工核对。
        en: The tax is less than its rate gives, but some goods or charges may be untaxed.
      both:
        zh: 同一价款一处写含税，另一处写不含税。
        en: One place says that the price includes tax, and another that it does not.
    examples:
      raised:
        - 合同总价为113,000元（含税），其中不含税金额100,000元，税额12,000元。
        - 含税总价为106,000元，不含税价97,000元，增值税9,000元，税率6%。
        - "合同总价为人民币80,000元（含税）。\n上述价款不含增值税，税费由甲方另行承担。"
        - "合同总价为219,000元，其中：\n设备费113,000元，税率13%，税额13,000元；\n服务费106,000元，税率6%，税额6,600元。"
        - The total price is $12,000 including VAT, being a net price of $10,000 and VAT of $1,500.
      not_raised:
        - 合同总价为113,000元（含税），其中不含税金额100,000元，税率13%，税额13,000元。
        - 含税总价为100,000元，不含税价94,339.62元，增值税5,660.38元，税率6%。
        - 合同总价为80,000元（含税）。如遇税率调整，不含税价格不变。

  tax_basis_missing:
    title: {zh: 未写明是否含税, en: Price does not say whether tax is included}
    severity: low
    basis:
      zh: 《增值税法》第七条；《印花税法》第五条（只有列明的增值税不计入计税依据）
      en: VAT Law art. 7; Stamp Tax Law art. 5 (only VAT that is stated is left out of the base)
    applies_from: 2026-01-01
    cure:
      zh: 写明价款是否含增值税，并列明税率和税额。
      en: Say whether the price includes VAT, and state the rate and the tax.
    comment: {zh: 请写明价款是否含增值税。, en: Please state whether the price includes VAT.}
    edits:
      silent:
        edit: after
        protects: payer
        heading: {zh: 税费, en: Tax}
        near: [payment]
        wording: {zh: 合同总价为含税价，已包含增值税。, en: The price includes VAT.}
    messages:
      silent:
        zh: 合同总价 {price} 未写明是否含税。
        en: The price of {price} does not say whether it includes tax.
    examples:
      raised:
        - 合同总价为人民币80,000元。
        - 服务费总额为五万元。乙方收款后开具发票。
      not_raised:
        - 合同总价为人民币80,000元（含税）。
        - 合同总价为80,000元，已包含运输费、安装费及税金。
        - "借款合同\n借款金额为人民币80,000元。"

  vat_rate_unusual:
    types: [contract, invoice]
    title: {zh: 增值税税率异常, en: Unexpected VAT rate}
    severity: low
    basis:
      zh: 《增值税法》第十条、第十一条
      en: VAT Law arts. 10 and 11
    applies_from: 2026-01-01
    cure:
      zh: 向财务人员确认适用的税率或征收率，相应调整价税金额。
      en: Confirm the rate with the accountants, and adjust the sums to it.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      unusual:
        zh: "{rate} 不是现行的增值税税率或征收率（{usual}）。"
        en: "{rate} is not one of the current VAT rates ({usual})."
      concessionary:
        zh: "{rate} 可能是简易计税或优惠征收率，其适用条件未核对。"
        en: "{rate} may be a simplified or concessionary rate, whose conditions were not checked."
      earlier:
        zh: 文件日期早于税率表，{rate} 未核对。
        en: The document is older than the table of rates, so {rate} was not checked.
    examples:
      raised:
        - 乙方应开具税率为17%的增值税专用发票。
        - 上述价格含16%增值税。
        - 乙方提供增值税专用发票（税点11%）。
      not_raised:
        - 乙方应开具税率为13%的增值税专用发票。
        - 甲方收到增值税发票后支付30%的货款。
        - 乙方为小规模纳税人，征收率为1%。
        - 甲方按20%的税率代扣个人所得税。
        - "增值税税率为17%。\n签订日期：2016年5月9日"
