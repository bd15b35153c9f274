rules:
  damages_high:
    title: {zh: 违约金可能被调减, en: Liquidated damages open to reduction}
    severity: medium
    basis:
      zh: 《民法典》第五百八十五条；《合同编通则司法解释》第六十四条、第六十五条（以实际损失而非价款衡量）
      en: Civil Code art. 585; Interpretation on the Contract Book's general rules, arts. 64 and 65 (the legal yardstick is the loss, not the price)
    applies_from: 2023-12-05
    cure:
      zh: 按可预见的损失确定违约金，为按日计算的违约金设定上限，并保留损失的证据。
      en: Set the sum by the loss to be expected, cap what accrues daily, and keep proof of loss.
    params: {share: 0.3, daily_rate: 0.001}
    comment:
      zh: 违约金应与可能造成的损失相当，过高的可依法调减，建议调整。
      en: Liquidated damages should be in proportion to the likely loss. We propose to adjust this.
    edits:
      lump: {edit: value, standard: "{limit}"}
      cap: {edit: value, standard: "{limit}"}
      daily:
        edit: after
        wording:
          zh: "，该违约金累计不超过合同总价的10%"
          en: ", up to a maximum of 10% of the total price"
      no_adjustment: {edit: phrase}
    messages:
      lump:
        zh: 违约金达 {share}，高于 {limit} 的审查标准。如过分高于实际损失，可能被调减。
        en: The damages are {share}, above the playbook's {limit}. They may be reduced if far above the actual loss.
      cap:
        zh: 违约金最高可达 {share}，高于 {limit} 的审查标准。如过分高于实际损失，可能被调减。
        en: The damages can reach {share}, above the playbook's {limit}. They may be reduced if far above the actual loss.
      daily:
        zh: 违约金为每日 {daily}，折合每年 {yearly}，且没有上限。如过分高于实际损失，可能被调减。
        en: The damages accrue at {daily} a day, or {yearly} a year, with no cap. They may be reduced if far above the actual loss.
      unsized:
        zh: 约定了违约金，但未能读出其数额或比例。
        en: Damages are agreed, but their size was not found.
      no_adjustment:
        zh: 合同约定不得请求调整违约金，但仅凭这一约定不能阻止法院调整。
        en: The contract bars any adjustment of the damages, but that alone does not stop a court.
    examples:
      raised:
        - 乙方违约的，应向甲方支付合同总价50%的违约金。
        - 甲方逾期付款的，每逾期一日按未付金额的千分之五支付违约金。
        - 合同总价为100,000元。任何一方擅自解除合同的，须赔付违约金六万元。
        - 双方确认违约金数额合理，均放弃请求法院予以调低的权利。
        - The Supplier shall pay liquidated damages of 1% of the Price for each day of delay.
      not_raised:
        - 乙方违约的，应向甲方支付合同总价30%的违约金。
        - 每逾期一日按未付金额的万分之五支付违约金。
        - 每逾期一日按合同总价的0.5%支付违约金，累计不超过合同总价的10%。
        - 乙方提前退租的，应按月租金的200%支付违约金。
        - 违约金过分高于损失的，当事人可以请求法院予以调整。
        - The Supplier shall pay liquidated damages of 0.5% of the Price per day, up to a maximum of 10%.
