# The questions that are asked of every contract. Trained models and code answer them.
deal_terms:
  payer:
    label: {zh: 付款方, en: Payer}
    question:
      zh: 由哪一方支付价款、租金或工资，或偿还借款？
      en: Who pays the price, rent or wage, or repays the loan?
    value: side
    choices: &side
      a: {zh: 甲方, en: Party A}
      b: {zh: 乙方, en: Party B}
      both: {zh: 双方, en: Both}
  payment_period:
    label: {zh: 付款期限, en: Payment period}
    question:
      zh: 付款条件成就后，最长可在多久之内支付一期价款？
      en: What is the longest time allowed for paying a part of the price after its trigger?
    value: period
  advance_share:
    label: {zh: 预付比例, en: Advance share}
    question:
      zh: 交付或履行之前须支付多大比例的价款（含定金）？
      en: What share of the price is due before anything is delivered or done?
    value: percent
  payment_condition:
    label: {zh: 付款前提, en: Payment condition}
    question:
      zh: 付款是否以第三方付款，或付款方自行审批、满意为前提？
      en: Does payment wait on a third party's money, or on the payer's own approval?
    value: choice
    choices:
      third_party: {zh: 以第三方付款为前提, en: Paid when a third party pays}
      discretion: {zh: 取决于付款方的审批或满意, en: At the payer's discretion}
  invoice_first:
    label: {zh: 先票后款, en: Invoice first}
    question:
      zh: 是否须先开具发票再付款？
      en: Must an invoice come before payment?
    value: choice
    choices: &yes
      "yes": {zh: 是, en: "Yes"}
  late_payment_rate:
    label: {zh: 逾期付款违约金比率, en: Late payment rate}
    question:
      zh: 逾期付款按什么比率计收违约金或利息？
      en: What does paying late cost?
    value: percent
  late_delivery_rate:
    label: {zh: 逾期交付违约金比率, en: Late delivery rate}
    question:
      zh: 逾期交付或履行按什么比率计收违约金？
      en: What does delivering or performing late cost?
    value: percent
  set_off:
    label: {zh: 抵扣权, en: Set-off}
    question:
      zh: 哪一方可从应付款或保证金中扣除其主张的款项？
      en: Who may deduct its claims from what it owes, or from a deposit?
    value: side
    choices: *side
  unilateral_change:
    label: {zh: 单方变更权, en: Unilateral change}
    question:
      zh: 哪一方可不经对方同意变更价格、范围或条款？
      en: Who may change price, scope or terms without the other's consent?
    value: side
    choices: *side
  acceptance_period:
    label: {zh: 验收期限, en: Acceptance period}
    question:
      zh: 须在多久之内检验、验收或提出异议？
      en: How long is there to inspect, accept or object?
    value: period
  deemed_acceptance:
    label: {zh: 视为验收, en: Deemed acceptance}
    question:
      zh: 沉默、拖延或使用是否视为验收合格？
      en: Does silence, delay or use count as acceptance?
    value: choice
    choices: *yes
  warranty_period:
    label: {zh: 质保期, en: Warranty period}
    question:
      zh: 质量保证或免费维护的期限有多长？
      en: How long is the warranty or free maintenance?
    value: period
  subcontracting:
    label: {zh: 分包与转租, en: Subcontracting}
    question:
      zh: 是否允许分包或转租？
      en: Is subcontracting or subletting allowed?
    value: choice
    choices: &limits
      free: {zh: 允许, en: Allowed}
      restricted: {zh: 禁止或须经同意, en: Barred or needs consent}
  assignment:
    label: {zh: 合同转让, en: Assignment}
    question:
      zh: 是否允许转让合同或其权利义务？
      en: May the contract, its rights or its duties be transferred?
    value: choice
    choices: *limits
  liability_cap:
    label: {zh: 责任上限, en: Liability cap}
    question:
      zh: 哪一方的总体责任设有上限？
      en: Whose liability in general is capped?
    value: side
    choices: *side
  indirect_loss_excluded:
    label: {zh: 间接损失免责, en: Indirect loss excluded}
    question:
      zh: 哪一方不承担间接损失或利润损失？
      en: Who is spared indirect loss or lost profit?
    value: side
    choices: *side
  indemnity:
    label: {zh: 第三方索赔的承担, en: Indemnity}
    question:
      zh: 第三方向对方索赔时，由哪一方承担？
      en: Who must make good third parties' claims against the other?
    value: side
    choices: *side
  enforcement_costs:
    label: {zh: 维权费用, en: Enforcement costs}
    question:
      zh: 哪一方可要求对方承担律师费或诉讼费用？
      en: Who can recover lawyers' fees or legal costs?
    value: side
    choices: *side
  force_majeure:
    label: {zh: 不可抗力, en: Force majeure}
    question:
      zh: 不可抗力是否可以免责、顺延期限或解除合同？
      en: Does force majeure excuse, extend time or end the contract?
    value: choice
    choices: *yes
  auto_renewal:
    label: {zh: 自动续期, en: Automatic renewal}
    question:
      zh: 无人提出异议时，合同是否自动续期？
      en: Does the term renew unless somebody objects?
    value: choice
    choices: *yes
  renewal_notice:
    label: {zh: 续约通知期, en: Renewal notice}
    question:
      zh: 须在期满前多久通知续约或不续约？
      en: How long before the end must notice to renew, or not to, be given?
    value: period
  termination_for_convenience:
    label: {zh: 任意解除权, en: Termination for convenience}
    question:
      zh: 哪一方可以无理由解除合同？
      en: Who may end the contract without cause?
    value: side
    choices: *side
  termination_for_breach:
    label: {zh: 违约解除权, en: Termination for breach}
    question:
      zh: 哪一方可因对方违约而解除合同？
      en: Who may end the contract for a breach by the other?
    value: side
    choices: *side
  exclusivity:
    label: {zh: 排他与竞业限制, en: Exclusivity}
    question:
      zh: 哪一方只能与对方交易，或不得从事竞争业务？
      en: Who must deal only with the other, or may not compete?
    value: side
    choices: *side
  ip_owner:
    label: {zh: 成果归属, en: Owner of the work}
    question:
      zh: 履行合同产生的成果（含数据）归哪一方所有？
      en: Who owns what is made under the contract, data included?
    value: side
    choices: *side
  confidentiality:
    label: {zh: 保密义务, en: Confidentiality}
    question:
      zh: 哪一方负有保密义务？
      en: Who must keep secrets?
    value: side
    choices: *side
  dispute_method:
    label: {zh: 争议解决方式, en: Dispute method}
    question:
      zh: 争议最终以什么方式解决？
      en: Where does a dispute end?
    value: choice
    choices:
      court: {zh: 诉讼, en: Court}
      arbitration: {zh: 仲裁, en: Arbitration}
      either: {zh: 仲裁或诉讼, en: Arbitration or court}
      negotiation_only: {zh: 仅约定协商, en: Negotiation only}
  forum_home:
    label: {zh: 管辖地, en: Home of the forum}
    question:
      zh: 由哪一方所在地的法院或仲裁机构管辖？
      en: Whose place is the court or tribunal said to be in?
    value: choice
    choices:
      a: {zh: 甲方所在地, en: Party A's place}
      b: {zh: 乙方所在地, en: Party B's place}
      claimant: {zh: 原告所在地, en: The claimant's place}
      defendant: {zh: 被告所在地, en: The defendant's place}
      other: {zh: 指定的地点或机构, en: A named place}
  notice_address:
    label: {zh: 送达地址, en: Address for notices}
    question:
      zh: 是否约定通知或法律文书发至指定地址即为送达？
      en: Are notices or legal papers effective at stated addresses?
    value: choice
    choices: *yes
