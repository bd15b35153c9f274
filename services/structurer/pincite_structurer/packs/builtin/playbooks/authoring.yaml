# The words of the console's form for playbooks, of their workbooks, and of drafts.
words:
  playbooks.yes: ["yes", y, "true", "1", 是, √, ✓]
  playbooks.no: ["no", n, "false", "0", 否, ×]
  # Which way each deal term is better, for a draft. A figure that is in no list must be matched.
  playbooks.draft.payer_wants_more: [payment_period, late_delivery_rate, acceptance_period, warranty_period]
  playbooks.draft.payer_wants_less: [advance_share, late_payment_rate]
  playbooks.draft.rights: [set_off, unilateral_change, liability_cap, indirect_loss_excluded, enforcement_costs,
                           termination_for_convenience, termination_for_breach, ip_owner]
  playbooks.draft.duties: [indemnity, exclusivity, confidentiality]
  playbooks.draft.for_payer: [invoice_first, payment_condition]
  playbooks.draft.for_payee: [deemed_acceptance]
  playbooks.draft.optional: [auto_renewal]
  # Kinds of provision whose words belong to one deal, so they are offered and never inserted.
  playbooks.draft.of_one_deal: [payment, expiration_date, revenue_profit_sharing, minimum_commitment, volume_restriction,
                                license_grant]

texts:
  playbooks.draft.title: {zh: 我方标准合同, en: Our standard contract}
  playbooks.draft.basis: {zh: 我方标准合同文本, en: Our standard contract}
  playbooks.sheet.yes: {zh: 是, en: "yes"}
  playbooks.sheet.no: {zh: 否, en: "no"}
  # A workbook's columns stand in this order.
  playbooks.key.id: {zh: 编号, en: Id}
  playbooks.key.title: {zh: 名称, en: Title}
  playbooks.key.term: {zh: 交易条件, en: Deal term}
  playbooks.key.field: {zh: 合同信息, en: Fact}
  playbooks.key.provision: {zh: 条款类型, en: Kind of clause}
  playbooks.key.action: {zh: 行为, en: Action}
  playbooks.key.says: {zh: 含有的词语, en: Words to find}
  playbooks.key.required: {zh: 必须约定, en: Must be there}
  playbooks.key.forbidden: {zh: 不得约定, en: Must not be there}
  playbooks.key.min: {zh: 不低于, en: At least}
  playbooks.key.max: {zh: 不高于, en: At most}
  playbooks.key.one_of: {zh: 可接受的答案, en: Acceptable answers}
  playbooks.key.none_of: {zh: 不可接受的答案, en: Unacceptable answers}
  playbooks.key.fallbacks: {zh: 让步方案, en: Fallbacks}
  playbooks.key.limit: {zh: 底线, en: Walk-away limit}
  playbooks.key.severity: {zh: 风险等级, en: Severity}
  playbooks.key.problem: {zh: 问题描述, en: What is wrong}
  playbooks.key.reason: {zh: 理由, en: Why it matters}
  playbooks.key.cure: {zh: 处理建议, en: What to do}
  playbooks.key.edit: {zh: 修改方式, en: How to edit}
  playbooks.key.wording: {zh: 建议条文, en: Proposed words}
  playbooks.key.heading: {zh: 新增条款的标题, en: Heading of a new clause}
  playbooks.key.near: {zh: 插入在哪类条款之后, en: Insert after}
  playbooks.key.comment: {zh: 给对方的批注, en: Comment for the other side}
  playbooks.key.note: {zh: 内部备注, en: Internal note}
  playbooks.key.statute: {zh: 中国法依据, en: Basis in Chinese law}
  playbooks.key.basis: {zh: 其他依据, en: Other basis}
  playbooks.key.enabled: {zh: 启用, en: In use}
  playbooks.key.protects: {zh: 保护哪一方, en: Whom it protects}
  playbooks.key.kinds: {zh: 适用的合同类型, en: Kinds of contract}
  playbooks.key.except_kinds: {zh: 不适用的合同类型, en: Kinds left out}
  playbooks.key.law: {zh: 适用法律, en: Governing law}
  playbooks.key.price_over: {zh: 仅当合同金额超过, en: Only if the price is over}
  playbooks.key.when: {zh: 仅当合同含有, en: Only if the contract has}
  playbooks.key.unless: {zh: 合同含有以下内容时不适用, en: Not if the contract has}
  playbooks.key.by: {zh: 行为方, en: Who acts}
  playbooks.key.modality: {zh: 义务或权利, en: Duty or right}
  playbooks.key.on_condition: {zh: 条件中含有的词语, en: Words in its condition}
  playbooks.key.within: {zh: 各行词语的距离, en: How near the words are}
  playbooks.key.without: {zh: 排除含有这些词语的句子, en: Skip sentences with}
  playbooks.key.without_nearby: {zh: 排除含有这些词语的条款, en: Skip clauses with}
  playbooks.key.negated: {zh: 是否为否定句, en: Negated}
  playbooks.key.topic: {zh: 话题词语, en: Words of the topic}
  playbooks.key.quotes: {zh: 缺失时引用的词语, en: Words to quote if missing}
  playbooks.key.priority: {zh: 优先级, en: Priority}
  playbooks.key.yields_to: {zh: 让位于, en: Yields to}
  playbooks.key.examples: {zh: 示例, en: Examples}
  playbooks.key.automatic: {zh: 自动使用, en: Automatic}
  playbooks.key.standalone: {zh: 只用本清单，不用内置要点, en: Use only this playbook}
  playbooks.key.value: {zh: 数值或答案, en: Value}
  playbooks.key.fallback: {zh: 让步, en: Fallback}
  playbooks.key.positions: {zh: 审查要点, en: Positions}
  playbooks.key.playbook: {zh: 审查清单, en: Playbook}
  playbooks.key.conditions: {zh: 条件, en: Conditions}
  playbooks.action.pay: {zh: 付款, en: Pay}
  playbooks.action.repay: {zh: 还款, en: Repay}
  playbooks.action.refund: {zh: 退款, en: Refund}
  playbooks.action.deliver: {zh: 交付, en: Deliver}
  playbooks.action.provide: {zh: 提供, en: Provide}
  playbooks.action.invoice: {zh: 开票, en: Invoice}
  playbooks.action.accept: {zh: 验收, en: Accept}
  playbooks.action.object: {zh: 提出异议, en: Object}
  playbooks.action.notify: {zh: 通知, en: Notify}
  playbooks.action.terminate: {zh: 解除或终止, en: Terminate}
  playbooks.action.suspend: {zh: 中止, en: Suspend}
  playbooks.action.renew: {zh: 续约, en: Renew}
  playbooks.action.change: {zh: 变更, en: Change}
  playbooks.action.assign: {zh: 转让, en: Assign}
  playbooks.action.subcontract: {zh: 分包或转租, en: Subcontract}
  playbooks.action.deduct: {zh: 扣款, en: Deduct}
  playbooks.action.compensate: {zh: 赔偿, en: Compensate}
  playbooks.action.bear: {zh: 承担, en: Bear}
  playbooks.action.waive: {zh: 放弃, en: Waive}
  playbooks.action.own: {zh: 享有所有权, en: Own}
  playbooks.action.disclose: {zh: 披露, en: Disclose}
  playbooks.action.keep_secret: {zh: 保密, en: Keep secret}
  playbooks.action.use: {zh: 使用, en: Use}
  playbooks.action.sue: {zh: 起诉, en: Sue}
  playbooks.action.arbitrate: {zh: 仲裁, en: Arbitrate}
  playbooks.action.guarantee: {zh: 担保, en: Guarantee}
