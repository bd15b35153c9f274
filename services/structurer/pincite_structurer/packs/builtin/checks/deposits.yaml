rules:
  deposit_over_limit:
    title: {zh: 定金超过合同标的额的 20%, en: Earnest money above 20% of the price}
    severity: medium
    basis: {zh: 《民法典》第五百八十六条, en: Civil Code art. 586}
    applies_from: 2021-01-01
    cure:
      zh: 将定金降至上限以内，其余部分写为预付款。
      en: Lower the earnest money to the limit, and call the rest an advance.
    params: {share: 0.2}
    comment:
      zh: 定金超过法定比例的部分不产生定金的效力，建议降至上限以内。
      en: Earnest money above the statutory share has no effect as such. We propose to keep within it.
    edits:
      over: {edit: value, standard: "{limit}"}
    messages:
      unsized:
        zh: 约定了定金，但未能读出其数额或比例。
        en: Earnest money is agreed, but its size was not found.
      over:
        zh: 定金为合同总价的 {share}。超过 {limit} 的部分不产生定金的效力。
        en: The earnest money is {share} of the price. The part above {limit} has no effect as such.
    examples:
      raised:
        - 合同总价为100,000元。甲方于签约当日支付定金30,000元。
        - 合同签订后三日内，买方支付合同总价的百分之二十五作为定金。
        - "价款总额：贰拾万元。\n定金：伍万元，于签约时交付。"
      not_raised:
        - 合同总价为100,000元。甲方于签约当日支付定金20,000元。
        - 合同总价为100,000元。甲方支付30%作为预付款，其中定金10,000元。
        - 合同总价为100,000元。甲方按约定金额的50%支付首期款。

  deposit_terms_mixed:
    title: {zh: 订金、押金等与定金混用, en: A deposit is treated as earnest money}
    severity: medium
    basis:
      zh: 《合同编通则司法解释》第六十七条（未约定定金性质的，不适用定金罚则）；审查惯例
      en: Interpretation on the Contract Book's general rules, art. 67 (no earnest penalty unless that nature is agreed); practice
    applies_from: 2023-12-05
    cure:
      zh: 统一用语。要适用定金罚则的，写为“定金”；否则写明其为预付款及退还办法。
      en: Use one term. Write 定金 if the earnest penalty is meant, or else say that it is an advance and how it is returned.
    comment:
      zh: 请明确该笔款项是否具有定金性质，并统一用语。
      en: Please say whether this sum is earnest money, and use one term for it.
    edits:
      unstated:
        edit: after
        wording:
          zh: 该{term}不具有定金性质，应抵作价款或予以退还。
          en: This sum is not earnest money, and shall be credited to the price or refunded.
    messages:
      mixed:
        zh: 同一笔款项一处称“{term}”，另一处称“定金”，性质不明。
        en: One payment is called "{term}" in one place and 定金 in another.
      doubled:
        zh: 合同对“{term}”约定了没收或加倍返还，却未写明其具有定金性质。
        en: The "{term}" is forfeited or repaid double, but is not said to be earnest money.
      unstated:
        zh: 合同未写明“{term}”的性质，它不能当作定金。
        en: The nature of the "{term}" is not stated, so it does not count as earnest money.
    examples:
      raised:
        - "甲方于签约时支付订金20,000元。\n乙方不能交货的，应双倍返还定金。"
        - 买方支付诚意金一万元；卖方反悔的，按诚意金的两倍退还。
        - 甲方交付保证金5万元。乙方违约的，应双倍返还保证金。
        - 甲方支付订金3,000元，甲方取消订单的，订金不予退还。
      not_raised:
        - 甲方于签约时支付定金20,000元。乙方不能交货的，应双倍返还定金。
        - 乙方支付押金6,000元，租赁期满后无息退还。乙方提前退租的，押金不予退还。
        - 甲方支付订金3,000元，该款不具有定金性质，未成交的全额退还。
        - 甲方支付定金10,000元，适用定金罚则。乙方另交履约保证金5,000元。

  deposit_and_damages:
    title: {zh: 定金罚则与违约金并用, en: Earnest penalty and damages claimed together}
    severity: medium
    basis: {zh: 《民法典》第五百八十八条, en: Civil Code art. 588}
    applies_from: 2021-01-01
    cure:
      zh: 改为由守约方在定金与违约金中选择其一。
      en: Let the injured party choose one of the two.
    comment:
      zh: 同一违约行为的定金与违约金依法只能择一主张，建议写明。
      en: The law gives a choice between the deposit penalty and liquidated damages. We propose to say so.
    edits:
      both:
        edit: after
        wording:
          zh: 但就同一违约行为，守约方只能在定金与违约金中择一主张。
          en: For any one breach, however, the injured party may claim either the deposit penalty or liquidated damages, and not both.
      together:
        edit: phrase
        wording:
          zh: 定金与违约金由守约方择一主张
          en: The injured party may claim either the deposit penalty or liquidated damages, and not both.
    messages:
      both:
        zh: 同一违约行为既适用定金罚则又须支付违约金，而守约方依法只能择一主张。
        en: One breach brings both the earnest penalty and liquidated damages, but the law gives a choice of one.
    examples:
      raised:
        - 乙方不能交货的，应双倍返还定金，并支付合同总价10%的违约金。
        - 甲方中途退货的，除定金不予退还外，还须承担两万元违约金。
        - 买方违约的，卖方没收定金。此外，买方应按总价的5%支付违约金。
        - 本合同约定的定金与违约金可以同时主张。
      not_raised:
        - 乙方不能交货的，甲方可以要求双倍返还定金，或者要求支付10%的违约金。
        - 定金罚则与违约金不得同时适用，由守约方择一主张。
        - 甲方违约的，定金不予退还，抵作违约金。

  security_over_limit:
    title: {zh: 保证金比例过高, en: Security or retention too high}
    severity: medium
    basis:
      zh: 《招标投标法实施条例》第五十八条；《建设工程质量保证金管理办法》（据二手资料，条号未核实）
      en: Regulations under the Tendering and Bidding Law, art. 58; Measures on Construction Quality Retention (second-hand, article not verified)
    cure: {zh: 将保证金降至上限以内。, en: Lower it to the limit.}
    params: {performance: 0.1, retention: 0.03}
    comment:
      zh: 保证金超过规定的比例，建议降至上限以内。
      en: The security is above the permitted share. We propose to keep within it.
    edits:
      performance: {edit: value, standard: "{limit}"}
      retention: {edit: value, standard: "{limit}"}
    messages:
      performance:
        zh: 招标项目的履约保证金为合同金额的 {share}，上限为 {limit}。
        en: The performance security of this tendered contract is {share} of the price. The limit is {limit}.
      retention:
        zh: 工程质量保证金为 {share}，上限为结算总额的 {limit}。
        en: The retention is {share}. For construction, the limit is {limit} of the settlement sum.
    examples:
      raised:
        - "施工合同\n发包人预留工程结算总额的5%作为质量保证金。"
        - 经公开招标，乙方为中标人。合同总价为200万元。乙方应缴纳履约保证金30万元。
        - {text: 乙方按合同总价的15%提交履约保证金。, context: {tendered: "yes"}}
      not_raised:
        - "施工合同\n发包人预留工程结算总额的3%作为质量保证金。"
        - "设备买卖合同\n合同总价的10%作为质保金，质保期满后支付。"
        - 乙方按合同总价的15%提交履约保证金。
