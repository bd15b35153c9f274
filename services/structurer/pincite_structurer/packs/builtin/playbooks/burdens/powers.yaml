# The burdens playbook: what one side may decide, demand or enforce by itself.
playbooks:
  burdens:
    positions:
      sole_judgment:
        title: {zh: 由一方单独认定, en: One side is the judge}
        priority: 4
        except_kinds: [employment, nda]
        forbidden: true
        negated: any
        says: 以{them}…power.finding…为准 | 以{them}…power.finding…为主 | 以{them}…power.finding…为依据 | 以{them}…power.finding…作为…依据 | 按{them}…power.finding…为准 | 是否…由{them}…power.finding | 由{them}…power.prevailing | {them}…power.prevailing
        without: party.both | 共同 | 第三方 | 检测机构 | 鉴定机构 | 通知为准 | 地址 | 时间 | 日期 | 订单 | 账户 | 图纸 | 样品 | 解释权 | 需求
        without_nearby: "{us}有权…power.recheck | {us}可…power.recheck | {us}如有…power.recheck | {us}对…有异议 | {us}有异议 | 如有异议 | 若有异议 | 申请…power.recheck | 双方…power.recheck"
        yields_to: [payment_at_discretion, settlement_open_ended, final_say]
        problem:
          zh: 数量、质量、金额或是否违约以{them}的认定为准，未见{us}可以复核。
          en: "{them} alone settles the quantity, quality, amount or breach, and {us} has no way to check it."
        reason: {zh: "发生分歧时，{us}只能接受对方的结论。", en: "In a dispute, {us} is left with the other's word."}
        cure: {zh: 改为双方确认，有异议的交第三方复核。, en: "Have both confirm it, and let a third party settle a difference."}
        edit: after
        wording:
          zh: "{us}对此有异议的，可以查阅相关依据，并提请双方认可的第三方复核，以复核结果为准。"
          en: "If {us} disagrees, it may see the records and refer the question to an independent third party, whose finding prevails."
        comment: {zh: 建议保留核对和复核的途径。, en: There should be a way to check the result.}
        examples:
          off:
            - {against: b, text: "服务合同\n结算数量以甲方统计的数据为准。"}
          standard:
            - "服务合同\n结算数量以双方共同确认的数据为准。"
            - "服务合同\n结算数量以甲方统计的数据为准。乙方可以在五日内要求复核。"
      sole_judgment.opinion:
        forbidden: true
        says:
          - "{them}认为 | {them}认定 | {them}判断 | {them}不满意 | {them}有理由 | {them}单方认"
          - action.terminate | action.deduct | 提前收回 | 提前到期 | 拒付 | 拒收 | 违约 | 重做 | 返工 | 追加
          - modal.may
        yields_to: [rights_one_sided, early_exit_free, acceleration_vague]
        without: 异议 | 协商 | 不合理
        problem:
          zh: "{them}仅凭自己的判断即可解除合同或追究{us}的责任，没有客观标准。"
          en: "{them} may end the contract or act against {us} on its own opinion, with no objective test."
        wording:
          zh: "{them}作出前述判断应有合理依据，并应书面说明理由，给予{us}不少于10日的说明和补救期。"
          en: "{them} must have reasonable grounds, give them in writing, and allow {us} 10 days to answer or put things right."
        examples:
          off:
            - {against: b, text: "服务合同\n甲方认为乙方不能胜任的，可以解除合同。"}

      duty_unbounded:
        title: {zh: 一方须无条件服从, en: A duty to comply with whatever is asked}
        priority: 5
        except_kinds: [employment, guarantee, loan, nda]
        forbidden: true
        negated: any
        says: [burden.unconditional, burden.obeying]
        within: phrase
        by: [us]
        without: cause.breach | 质量问题 | 期满 | 届满 | 正当理由 | 法律 | 合理 | 视为 | 还款 | 督促 | 回购
        yields_to: [scope_undefined, unilateral_change, claims_barred, rights_one_sided, rights_waived, lease_ends_uncompensated]
        problem:
          zh: "{us}须无条件照办，范围、次数和费用都没有限制。"
          en: "{us} must comply without conditions, and with no limit of scope, number or cost."
        reason: {zh: 由此增加的成本和时间得不到补偿。, en: Nothing makes up for the added cost and time.}
        cure: {zh: 限于合理要求，增加的费用另计。, en: "Keep it to reasonable requests, and price the extra."}
        edit: after
        wording:
          zh: 前述义务以合理且不超出本合同约定的范围为限；因此增加的费用由{them}承担，期限相应顺延。
          en: "That duty covers only reasonable requests within this Agreement. {them} bears any added cost, and time is extended to match."
        comment: {zh: 建议为该项义务设定合理边界。, en: The duty needs a reasonable limit.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方应无条件按甲方的意见修改方案。"}
          standard:
            - "服务合同\n方案不合格的，乙方应无条件修改。"
      duty_unbounded.rules:
        forbidden: true
        says: ["burden.changing…burden.rules | burden.rules…power.changing", "{us}…遵守 | {us}…执行 | {us}…接受 | 对{us}…约束", "{them}"]
        without: 仲裁 | 协商 | 书面同意
        problem:
          zh: "{us}须遵守{them}日后自行制定或修改的规则。"
          en: "{us} is bound by rules that {them} makes or changes later."
        reason: {zh: "{them}可以借此单方加重{us}的义务。", en: "{them} can add to the duties of {us} at will."}
        cure: {zh: 将现行规则列为附件，修改须经同意。, en: "Attach today's rules, and require consent to a change."}
        wording:
          zh: 签约后新增或修改的内容加重{us}义务的，经{us}书面同意后方对其生效。
          en: "A later rule that adds to the duties of {us} binds it only once it agrees in writing."
        examples:
          off:
            - {against: b, text: "合作协议\n乙方应遵守甲方不时更新的平台规则。"}
      duty_unbounded.requests:
        forbidden: true
        says: [其他需求 | 其他要求 | 其它要求 | 临时要求 | 任何要求 | 一切要求 | 各项要求 | 其他工作 | 其他任务 | 临时任务, "{them}…提出 | {them}…安排 | {them}…交办 | {them}…要求 | {them}的", "{us}…配合 | {us}…完成 | {us}…满足 | {us}…执行 | {us}…服从"]
        without: 合理 | 另行 | 协商 | 书面确认
        problem:
          zh: "{us}须满足{them}另外提出的要求，范围和费用都没有限制。"
          en: "{us} must meet whatever else {them} asks, with no limit of scope and no extra pay."
        examples:
          off:
            - {against: b, text: "运输合同\n甲方提出临时要求的，乙方应当配合。"}
      duty_unbounded.endless:
        protects: supplier
        forbidden: true
        says: [终身免费 | 永久免费 | 长期免费 | 终生免费 | 终身维护 | 无限次 | 不限次数 | 次数不限, 维护 | 维修 | 升级 | 服务 | 修改 | 支持 | 安装 | 保修]
        problem:
          zh: "{us}须无限期或不限次数地提供服务。"
          en: "{us} must give service with no limit of time or number."
        reason: {zh: 这项成本没有终点，也没有对价。, en: The cost has no end and is not paid for.}
        cure: {zh: 限定期限和次数。, en: Limit the period and the number.}
        wording:
          zh: 前述义务以验收后三年为限，此后的服务由双方另行计价。
          en: That duty ends three years after acceptance. Later service is priced separately.
        examples:
          off:
            - {against: b, text: "服务合同\n乙方对系统提供终身免费维护。"}

      fines_at_discretion:
        title: {zh: 一方可自行罚款, en: One side sets its own fines}
        priority: 4
        except_kinds: [employment, nda]
        forbidden: true
        says: [power.fine, "power.unmeasured | 至{amount}", "{them}有权 | {them}可 | {them}将 | 接受{them}"]
        without: 减免 | 政府 | 行政 | 主管部门 | 机关 | 有关部门 | 相关部门
        without_nearby: power.fine…power.ceiling | power.ceiling…power.fine | power.fine…标准见 | power.fine…标准如下
        problem:
          zh: "{them}可以自行决定对{us}罚款或扣款，合同没有确定的标准。"
          en: "{them} may fine {us} as it sees fit, with no fixed scale in the contract."
        reason: {zh: 被扣金额无法预估，也没有申辩的机会。, en: "The amount cannot be foreseen, and there is no right to be heard."}
        statute: {zh: 《民法典》第五百八十五条, en: Civil Code art. 585}
        cure: {zh: 列明事由、金额和上限。, en: "List the grounds, the sums and a ceiling."}
        edit: after
        wording:
          zh: 前述扣罚的事由和标准须经双方事先书面确认，累计不超过合同价款的5%。
          en: The grounds and sums must be agreed in writing beforehand, and may not total more than 5% of the price.
        comment: {zh: 建议事先明确扣罚的标准。, en: Any charge should follow a scale agreed beforehand.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方服务不到位的，甲方有权视情节轻重予以罚款。"}
          standard:
            - "服务合同\n乙方每迟到一次，甲方有权扣款100元。"
            - "服务合同\n乙方服务不到位的，甲方有权予以处罚。罚款总额以当月服务费的3%为限。"

      self_help:
        title: {zh: 一方可自行采取强制措施, en: One side may enforce by itself}
        priority: 3
        except_kinds: [employment, nda]
        forbidden: true
        says: ["power.self_help | 冻结{us} | 禁止{us}…进 | 禁止{us}…离 | 不让{us} | 中断水 | 停止…水电", modal.may | 将 | 采取]
        by: [them]
        without: 法院 | 司法 | 机关 | 不可抗力 | 检修 | 通知{them} | 被 | 顺延 | 保证金 | 质保金 | 停工
        problem:
          zh: "{them}可以不经法院，自行采取“{words}”等措施。"
          en: '{them} may take steps such as "{words}" without going to court.'
        reason: {zh: "即使欠款或违约有争议，{us}的经营或生活也会立即中断。", en: "That stops the business or life of {us} at once, even while the claim is disputed."}
        cure: {zh: 先书面催告，并给予改正期。, en: Require notice and time to cure first.}
        edit: after
        wording:
          zh: "{them}采取前述措施前，应书面催告并给予{us}不少于15日的改正期；措施不当造成损失的，应予赔偿。"
          en: "Before it does so, {them} shall give {us} written notice and 15 days to cure, and it is liable for any step wrongly taken."
        comment: {zh: 建议在采取措施前先行催告。, en: Notice should come before any such step.}
        examples:
          off:
            - {against: b, text: "商铺租赁合同\n乙方拖欠租金的，甲方有权停水停电。"}
          standard:
            - "商铺租赁合同\n甲方不得停水停电。"
      self_help.belongings:
        protects: tenant
        kinds: [lease]
        forbidden: true
        negated: any
        says: [power.disposing, power.belongings, "{them} | 视为 | 视作 | 视同"]
        without: 不得 | 提存 | 装修 | 公证
        yields_to: rights_waived
        problem:
          zh: "{us}留在租赁场所的物品可由{them}自行处置。"
          en: "{them} may dispose of whatever {us} leaves on the premises."
        reason: {zh: "{us}可能未经通知就失去财物。", en: "{us} may lose its property with no warning."}
        examples:
          off:
            - {against: b, text: "商铺租赁合同\n出租方：周明\n承租方：何静\n逾期未搬走的物品，出租方可以任意处置。"}
      self_help.suspension:
        protects: customer
        forbidden: true
        says: ["{them}…有权…power.suspending | {them}可…power.suspending | {them}将…power.suspending | {them}保留…power.suspending", power.supplied, power.at_will]
        without: 不可抗力 | 要求{them}
        yields_to: [rights_one_sided, early_exit_free]
        problem:
          zh: "{them}可以自行决定暂停服务或供应。"
          en: "{them} may suspend its service or supply on its own decision."
        reason: {zh: "{us}的业务可能毫无准备地中断。", en: "The business of {us} may stop with no warning."}
        examples:
          off:
            - {against: a, text: "服务合同\n乙方有权随时暂停服务，无需通知甲方。"}

      subcontracting_free:
        title: {zh: 一方可自行转委托, en: One side may subcontract freely}
        priority: 5
        protects: customer
        kinds: [service, software, construction, sale]
        forbidden: true
        action: subcontract
        modality: may
        by: [them]
        without: 经…同意 | 书面同意 | 同意后 | 批准 | 认可 | 负责 | 连带
        yields_to: subcontracting_unlawful
        problem:
          zh: "{them}可以不经{us}同意把工作交给第三方。"
          en: "{them} may pass the work to others without the consent of {us}."
        reason: {zh: "{us}无法选择实际履行的人。", en: "{us} has no say in who does the work."}
        statute: {zh: 《民法典》第七百七十二条、第九百二十三条, en: Civil Code arts. 772 and 923}
        cure: {zh: 须经书面同意，并对第三方的行为负责。, en: "Require consent, and keep it liable."}
        edit: after
        wording:
          zh: 但主要工作的转委托须经{us}书面同意，{them}并应对第三方的行为负责。
          en: "However, the main work may be passed on only with the written consent of {us}, and {them} answers for the third party."
        comment: {zh: 转委托应事先征得同意。, en: Subcontracting should need consent.}
        examples:
          off:
            - {against: a, text: "服务合同\n乙方可以将工作转委托给第三方。"}
          standard:
            - "服务合同\n经甲方书面同意，乙方可以将工作转委托给第三方。"
