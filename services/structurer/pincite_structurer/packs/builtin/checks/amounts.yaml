patterns:
  # All that stands between the two forms of one sum.
  checks.amounts.restated:
    - '[整)]{0,2}[ ，,。;\n\t(]{0,4}(?:合同|本合同)?(?:总价款?|总金额|总额|金额|价款|人民币|即|其){0,2}\(?[大小][写寫][^。;，\n]{0,8}$'
    - ' ?\((?:不?含税价?|以下同|下同|即|计|折合)[，,: ]{0,2}$'
  checks.amounts.total_row: 合计|总计|总价|总金额|大写
  checks.amounts.unit_then_total: '单价.*[合总共]计'
  checks.amounts.bracket: '(?: (?:pounds|sterling|only|rupees|francs|kroner|rand|pesos))* ?\((?:in words:? |say )?$'

rules:
  amount_words_mismatch:
    types: [contract, invoice, quote]
    title: {zh: 大小写金额不一致, en: Amount in words differs from figures}
    severity: high
    basis:
      zh: 审查惯例。《票据法》第八条规定票据大小写不一致即无效，但该条不适用于合同，合同由法院结合上下文认定。
      en: Practice. The Negotiable Instruments Law art. 8 voids an instrument for this, but does not govern contracts, where courts weigh the context.
    cure:
      zh: 与对方确认真实金额，改正其中一处。
      en: Confirm the sum with the other side, and correct one of the two.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      differ:
        zh: 大写“{words}”为 {words_value}，小写“{figures}”为 {figures_value}，两者不一致。
        en: The words "{words}" come to {words_value}, but the figures "{figures}" to {figures_value}.
    examples:
      raised:
        - 合同总价为人民币壹拾贰万元整（¥102,000.00）。
        - 服务费共计58,000元，大写：伍万捌仟伍佰元整。
        - 价款小写：￥36,500.00；大写金额为人民币叁万陆仟元整。
        - 乙方报酬为人民币捌万元整（含税，¥88,000元）。
        - The fee is Forty Thousand Dollars ($45,000).
      not_raised:
        - 合同总价为人民币壹拾贰万元整（¥120,000.00）。
        - 总价12.5万元（大写：壹拾贰万伍仟元整）。
        - 合同总价为壹拾万元整，其中预付款30,000元。
        - The fee is Forty-Five Thousand Dollars ($45,000.00).

  instalments_sum:
    title: {zh: 分期付款与总价不符, en: Instalments do not add up}
    severity: high
    basis: {zh: 审查惯例：各期付款应与总价相符, en: "Practice: instalments must make up the price."}
    cure:
      zh: 重新核算各期比例和金额，使其合计等于合同总价。
      en: Work out each share and amount again, so that together they equal the price.
    params:
      tolerance: 1 # in the price's currency, since instalments are rounded to whole units
      share_tolerance: 0.0002 # three times 33.33%
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      shares:
        zh: 各期付款比例合计为 {total}，不等于 100%。
        en: The instalments' shares come to {total}, not 100%.
      amounts:
        zh: 各期付款合计 {total}，合同总价为 {price}。
        en: The instalments come to {total}, but the price is {price}.
      share:
        zh: 总价 {price} 的 {share} 应为 {due}，合同写为 {stated}。
        en: "{share} of the price of {price} is {due}, but the contract says {stated}."
      mixed:
        zh: 找到的付款远多于合同总价，可能是几种备选方式或几项价款，未能分清。
        en: The payments found come to far more than the price. They may be alternatives, or of several prices.
      alone:
        zh: 只找到部分付款，其余款项如何支付未能确定。
        en: Only some of the instalments were found, and not how the rest is paid.
    examples:
      raised:
        - 合同总价为80,000元。签约后支付30%，交货后支付50%，验收后支付10%。
        - 合同总价为80,000元。签约后支付50%，计45,000元；验收后支付50%，计40,000元。
        - The total price is $9,000. The Buyer shall pay 40% on signing and 70% on delivery.
      not_raised:
        - 合同总价为80,000元。签约后支付30%，交货后累计支付至90%，验收后支付10%。
        - 合同总价为80,000元。签约后支付30%，余款于验收后付清。
