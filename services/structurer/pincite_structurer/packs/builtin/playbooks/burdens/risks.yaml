# The burdens playbook: risks, costs and losses that one side bears whoever is at fault.
# No lawyer has approved these positions.
playbooks:
  burdens:
    title: {zh: 单方负担与单方权力, en: Burdens and powers of one side}
    law: chinese
    protects: each

    positions:
      risk_one_sided:
        title: {zh: 风险全由一方承担, en: One side bears every risk}
        priority: 4
        except_kinds: [loan, guarantee, employment, nda]
        forbidden: true
        says: ["由{us}…burden.bearing | {us}自行…burden.bearing | {us}自负 | {us}应…承担…责任 | {us}承担 | 责任…在{us}", burden.mishap, burden.whole…burden.mishap | burden.mishap…均由 | burden.mishap…一律 | burden.mishap…全部责任 | burden.mishap…自行承担 | burden.mishap…自负 | 风险责任 | 不足…部分]
        without: burden.own_cause | burden.own_staff | cause.breach | 不可抗力 | 除外 | 知识产权 | 质量 | 交付前 | 交付后 | 验收前 | 之前 | 劳动纠纷 | 劳资 | 消防 | 投保 | 一切险 | {rate} | 向{us}承担 | 导致{us} | 如{us}承担 | 施工人员 | 此类 | 侵权 | 侵犯
        yields_to: [exclusion_void, liability_unlimited]
        problem:
          zh: 事故、风险或纠纷一概由{us}承担，不区分是谁造成的。
          en: "{us} bears every accident, risk or dispute, whoever causes it."
        reason: {zh: "即使是{them}的过错，损失也可能落在{us}身上。", en: "{us} may pay even for the fault of {them}."}
        statute: {zh: 《民法典》第四百九十七条、第五百零六条、第五百九十二条, en: "Civil Code arts. 497, 506 and 592"}
        cure: {zh: 按各自的过错分担。, en: Share it by fault.}
        edit: after
        wording:
          zh: 但因{them}原因造成的部分，由{them}承担。
          en: "However, {them} bears the part that it causes."
        comment: {zh: 建议按过错分担责任。, en: Each party should answer for what it causes.}
        examples:
          off:
            - {against: b, text: "服务合同\n作业期间发生的一切安全事故均由乙方承担。"}
          standard:
            - "服务合同\n因乙方操作不当发生的一切安全事故由乙方承担。"
      risk_one_sided.unconcerned:
        forbidden: true
        says: ["由{us}…承担 | 由{us}…负责 | {us}自行承担 | {us}自负", burden.mishap | 损失 | 损害, "与{them}无关 | {them}不承担 | {them}不负 | {them}概不 | 无论 | 不论"]
        without: burden.breach | burden.own_staff | 工伤 | 因{us} | {us}原因 | {us}的原因 | 不当 | 不可抗力 | 除外 | 未通知 | 非由 | 运输途中
        examples:
          off:
            - {against: b, text: "运输合同\n货物途中毁损的风险由乙方承担，与甲方无关。"}

      liability_disclaimed:
        title: {zh: 一方免除自身责任, en: One side disclaims liability}
        priority: 4
        except_kinds: [employment, nda]
        forbidden: true
        negated: any
        says:
          - burden.spared | burden.uncompensated | 不承担…责任 | 不负…责任 | 不对…承担 | 不对…负责 | 不就…承担 | 不会承担
          - "{them}…burden.spared | {them}…burden.uncompensated | {them}不承担 | {them}不负 | {them}不对 | {them}不就 | {them}均不 | {them}不会 | {them}有权 | {them}对"
        by: [them]
        without: burden.breach | 非{them}原因 | {us}未 | {us}不按 | {us}私 | 紧急 | 自身性质 | 自然属性 | 损耗 | 这些 | 磨损 | 误操作 | 验收不 | 发票 | 若{us} | 如{us} | 如果{us} | 社保 | 互不 | 不可抗力 | 否则 | 因{us} | {us}原因 | {us}的原因 | 非因 | 自身原因 | 不当 | 不善 | 除外 | 间接 | 人为 | 不真实 | 下列 | 以下 | 由此而 | 连带责任 | 代理行为 | 权利瑕疵 | 不得不 | 非由 | power.approval…不承担 | power.approval…不负
        yields_to: [exclusion_void, exclusion_one_sided, risk_one_sided, rights_one_sided, early_exit_free]
        problem:
          zh: 合同约定{them}在此情形下不承担责任，未保留其自身有过错时的责任。
          en: "{them} is not liable in this case, with no exception for its own fault."
        reason: {zh: "{us}因此受到的损失将无从求偿。", en: "{us} would have no claim for the loss."}
        statute: {zh: 《民法典》第四百九十七条、第五百零六条, en: Civil Code arts. 497 and 506}
        cure: {zh: 保留其对自身过错的责任。, en: Keep it liable for its own fault.}
        edit: after
        wording:
          zh: 但{them}对此有过错的，仍应赔偿{us}因此受到的损失。
          en: "However, {them} remains liable to {us} for loss that its own fault causes."
        comment: {zh: 免责不应涵盖自身过错。, en: The exclusion should not cover a party's own fault.}
        examples:
          off:
            - {against: a, text: "服务合同\n系统中断或数据丢失的，乙方概不负责。"}
          standard:
            - "服务合同\n因甲方原因造成数据丢失的，乙方概不负责。"
            - "服务合同\n甲方对施工图的审核不承担责任。"
      liability_disclaimed.unconcerned:
        forbidden: true
        negated: any
        says: ["与{them}无关 | 与{them}无涉 | 不视为{them}违约 | 不以{them}违约 | 不属于{them}违约 | 不构成{them}违约 | {them}免责 | {them}不负连带"]
        without: burden.breach | burden.own_staff | 不可抗力 | 因{us} | {us}原因 | {us}的原因 | 债权债务 | 劳动 | 工伤 | 由此 | {us}责任 | 自行约定 | 除外 | 运输途中
        examples:
          off:
            - {against: a, text: "服务合同\n因场地调整不能按期举办的，不视为乙方违约。"}
      liability_disclaimed.site:
        protects: both
        forbidden: true
        negated: any
        when: site_terms
        says: [burden.spared | 不承担…责任 | 不负…责任 | 不对…负责 | 不对…承担, 损失 | 损害, 中断 | 故障 | 间接 | 缺陷 | 任何直接 | 任何情况 | 任何原因]
        without: 因您 | 因不可抗力 | 不实 | 您的原因 | 自身原因 | 不当 | 违反
        problem:
          zh: 提供条款的一方对用户的损失不承担责任，未保留其自身有过错时的责任。
          en: The provider is not liable for a user's loss, with no exception for its own fault.
        reason: {zh: 不合理地免除自身责任的格式条款可能无效。, en: A standard term that unreasonably excludes liability may be void.}
        edit: comment
        examples:
          off:
            - {against: both, text: "网站服务协议\n您同意，因系统故障造成的损失，本网站不承担任何责任。"}

      claims_barred:
        title: {zh: 不得索赔或提出异议, en: Claims and objections are barred}
        priority: 4
        except_kinds: [employment, nda]
        forbidden: true
        negated: any
        says: [burden.barred, burden.claim]
        within: phrase
        by: [us]
        without: 不可抗力 | 向{us} | 第三方索 | 因{us} | {us}原因 | {us}违约 | {us}违反 | 擅自 | 不善 | 不当 | 未经 | 回扣 | 贿赂
        yields_to: [exclusion_void, rights_waived, liability_disclaimed, limitation_altered, fit_out_forfeited, unilateral_change]
        problem:
          zh: "{us}预先承诺不就此索赔或提出异议。"
          en: "{us} agrees in advance to make no claim or objection."
        reason: {zh: "即使损失由{them}造成，{us}也可能无法主张。", en: "That may hold even where {them} causes the loss."}
        statute: {zh: 《民法典》第四百九十七条、第五百八十四条, en: Civil Code arts. 497 and 584}
        cure: {zh: 将对方原因造成的损失除外。, en: Except what the other side causes.}
        edit: after
        wording:
          zh: 但因{them}原因造成{us}损失或费用增加的，不在此限。
          en: "That does not apply to loss or extra cost that {them} causes."
        comment: {zh: 不应预先排除正当的索赔。, en: A proper claim should not be barred in advance.}
        examples:
          off:
            - {against: b, text: "服务合同\n项目暂缓的，乙方不得要求任何补偿。"}
          standard:
            - "服务合同\n项目暂缓的，乙方可以要求补偿。"

      payments_forfeited:
        title: {zh: 已付或应得的款项被没收, en: Money paid or earned is forfeited}
        priority: 3
        except_kinds: [employment, nda]
        protects: payer
        forbidden: true
        negated: any
        says: [burden.forfeited, burden.paid, 退 | 返还 | 没收]
        within: phrase
        without: 定金 | 未履行部分 | 第三方收取 | 不可抗力 | 已发生 | 实际发生 | 不选
        yields_to: [prepayment_unsecured, deposit_refund, damages_high]
        without_nearby: 未履行部分对应的款项
        problem:
          zh: "{us}已付的款项不予退还，不论{them}实际履行了多少、损失了多少。"
          en: "What {us} has paid is kept, however little {them} has done or lost."
        reason: {zh: 被扣留的金额可能远超实际损失。, en: What is kept may far exceed the loss.}
        statute: {zh: 《民法典》第五百六十六条、第五百八十五条, en: Civil Code arts. 566 and 585}
        cure: {zh: 按实际履行的部分结算。, en: Settle by what was performed.}
        edit: after
        wording:
          zh: 但超出已履行部分的价款及{them}实际损失的款项，应在10日内退还{us}。
          en: "However, {them} shall within 10 days refund whatever exceeds the price of what it has performed and its actual loss."
        comment: {zh: 建议按实际履行情况结算。, en: The account should follow what was performed.}
        examples:
          off:
            - {against: a, text: "服务合同\n甲方违约的，已付费用不予退还。"}
          standard:
            - "服务合同\n甲方违约的，已付费用扣除损失后退还。"
      payments_forfeited.earned:
        protects: payee
        forbidden: true
        negated: any
        says:
          - 不予结算 | 不再结算 | 不予支付 | 不再支付 | 不支付任何 | 无需支付任何 | 无须支付任何 | 扣除全部 | 全部扣除 | 扣除所有 | 无权要求支付 | 拒付全部 | 拒付剩余
          - 剩余 | 余款 | 尾款 | 未付 | 未结 | 已完 | 任何费用 | 任何款项 | 任何报酬 | 全部 | 所有 | 当月
          - cause.breach | action.terminate | 退场 | 中途
        without: 不可抗力 | 发票 | 超出 | commerce.deposit
        problem:
          zh: "{us}违约或合同提前终止时，已完成部分的报酬也可能得不到支付。"
          en: "On a breach or an early end, {us} may go unpaid even for what it has done."
        wording:
          zh: 但{us}已完成且合格的部分，{them}仍应据实结算并支付。
          en: "However, {them} shall still pay for what {us} has properly performed."
        examples:
          off:
            - {against: b, text: "服务合同\n乙方中途退出的，剩余款项不予结算。"}
      payments_forfeited.all:
        protects: each
        forbidden: true
        says: ["扣除{us}…所有 | 扣除{us}…全部 | 没收{us} | 扣留{us}…全部 | 取消{us}…全部 | 取消{us}…所有", 费 | 款 | 报酬 | 收益 | 佣金 | 返利 | 分成]
        without: 定金
        problem:
          zh: "{us}违约时，其应得或已付的款项被全部扣除。"
          en: "On a breach, {us} loses all that it has earned or paid."
        wording:
          zh: 但扣除的金额以{them}的实际损失为限。
          en: "However, {them} may keep no more than its actual loss."
        examples:
          off:
            - {against: b, text: "运输合同\n乙方违约的，甲方有权扣除乙方所有运费。"}

      price_risk_one_sided:
        title: {zh: 价格在任何情况下均不调整, en: The price holds whatever happens}
        priority: 5
        protects: supplier
        kinds: [construction, sale, service, software]
        forbidden: true
        negated: any
        says: [burden.fixed_price, burden.price_risk, 价 | 费]
        without: 除 | 以内 | 范围内 | 更换
        yields_to: [risk_one_sided]
        problem:
          zh: 不论成本或工作量如何变化，价款均不调整。
          en: The price is not adjusted, however costs or the amount of work change.
        reason: {zh: "涨价和增加工作的风险全部由{us}承担。", en: "{us} bears all risk of rising costs and added work."}
        statute: {zh: 《民法典》第五百三十三条, en: Civil Code art. 533}
        cure: {zh: 约定风险幅度和调价办法。, en: "Set a band, and a way to adjust beyond it."}
        edit: after
        wording:
          zh: 但因{them}变更要求而增加的工作，以及主要材料价格涨跌超过5%的部分，应据实调整价款。
          en: "However, the price is adjusted for work that {them} adds, and for any change of more than 5% in the cost of the main materials."
        comment: {zh: 建议为超出正常幅度的变化保留调价机制。, en: Changes beyond the usual range should move the price.}
        examples:
          off:
            - {against: b, text: "施工合同\n无论材料价格如何波动，合同总价均不作调整。"}
          standard:
            - "施工合同\n材料价格波动在5%以内的，合同总价不作调整。"

      taxes_shifted:
        title: {zh: 税费转嫁给一方, en: Taxes are shifted to one side}
        severity: low
        priority: 3
        protects: payer
        except_kinds: [employment, nda]
        forbidden: true
        action: [bear, pay]
        modality: must
        by: [us]
        says: [burden.taxes, burden.whole | 房产税 | 租赁税 | 土地使用税 | 出租]
        without: 各自 | 代扣 | 含税 | 包含 | 已含 | 包括 | 经营 | 依法 | 对{us}征收 | {blank}
        problem:
          zh: 交易的税费由{us}承担，未区分法定的纳税人，也没有金额。
          en: "{us} bears the taxes of the deal, whoever owes them in law, and no amount is given."
        reason: {zh: 实际成本会高于约定的价款。, en: The real cost is higher than the price.}
        cure: {zh: 各自依法纳税，或写明含税总价。, en: "Let each pay its own, or state a price with tax."}
        edit: after
        wording:
          zh: 但依法以{them}为纳税人的税款，由{them}自行缴纳。
          en: "However, {them} pays the taxes that the law lays on it."
        comment: {zh: 建议税费依法各自承担。, en: Each party should bear its own taxes.}
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n出租方：周明\n承租方：何静\n出租房屋的一切税费由承租方承担。"}
          standard:
            - "房屋租赁合同\n出租方：周明\n承租方：何静\n一切税费由双方依法各自承担。"
      expenses_uncapped.at_cost:
        protects: customer
        kinds: [service, software]
        priority: 4
        forbidden: true
        says: [差旅 | 食宿费 | 住宿费 | 交通费, "由{us}…承担 | 由{us}…负担 | 由{us}负责 | 由{us}…报销 | {us}…实报实销 | 由{us}另"]
        without: "{amount} | 同意 | 批准 | 确认 | 标准 | 不超过 | 上限 | 律师费 | 诉讼 | 违约 | 培训 | {us}人员"
        without_nearby: 限额 | 上限 | 包干 | 预算 | 费…不超过 | 事先…同意 | 事先…批准 | 事先…确认 | 经济舱 | 二等座
        unless: 差旅…标准 | 住宿…标准 | 报销…标准 | 标准…报销 | 差旅…限额 | 差旅…上限 | 差旅…不超过
        examples:
          off:
            - {against: a, text: "咨询服务合同\n乙方为此发生的差旅费由甲方凭票报销。"}
          standard:
            - "咨询服务合同\n乙方为此发生的差旅费由甲方凭票报销。住宿和交通按甲方员工的限额执行。"
          not_applicable:
            - "咨询服务合同\n差旅费的标准见附表。\n乙方的差旅费由甲方凭票报销。"
