# No lawyer has approved these positions. Their numbers are defaults, for a firm to change.
playbooks:
  balance:
    title: {zh: 偏向一方的条款, en: Terms that favour one side}
    except_kinds: [employment, nda]
    protects: each

    positions:
      unilateral_change:
        title: {zh: 一方可单方变更, en: One side may change the deal alone}
        priority: 3
        term: unilateral_change
        none_of: [them]
        says:
          - action.change | 调整 | 变更
          - modal.may | 保留 | 随时 | 单方 | subject to change
          - "{them}"
          - 价 | 费 | 比例 | 租金 | 数量 | 范围 | 需求 | 条款 | 规则 | 标准 | 订单 | 采购 | price* | fee | fees | rate | rates | charges | terms | specification* | territory | products
        without: "批准 | 协商 | 同意后 | 书面同意 | 确认后 | consent | agreed | mutual* | consumer price index | cpi | {them} acknowledges | {them} agrees that | {us}'s…discretion | beta | actual increase* | pass through"
        yields_to: rights_one_sided
        problem:
          zh: "{them}可以不经{us}同意变更价格、范围或条款。"
          en: "{them} may change the price, the scope or the terms without the consent of {us}."
        reason: {zh: "{us}签下的条件随时可能改变。", en: "{us} cannot rely on the deal that it signed."}
        statute: {zh: 《民法典》第五百四十三条, en: Civil Code art. 543}
        cure: {zh: 改为须经同意，或允许退出。, en: "Require consent, or allow an exit."}
        edit: after
        wording:
          zh: 前述变更应至少提前30日书面通知{us}；变更增加{us}的成本或减少其收益的，须经{us}书面同意，否则{us}有权解除本合同且不承担违约责任。
          en: "{them} shall give at least 30 days' written notice of any such change. If it would increase the costs or reduce the benefits of {us}, {us} may terminate this Agreement without charge before it takes effect."
        comment: {zh: 影响对方利益的变更应经其同意。, en: A change that affects the bargain should not be imposed.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nSupplier may increase the fees on thirty days' notice to Customer."}
      unilateral_change.may_adjust:
        law: chinese
        forbidden: true
        says:
          - "{them}有权…power.changing | {them}可…power.changing | {them}保留…power.changing | 同意{them}…power.changing | {them}将…不时…power.changing"
          - power.terms
        without: cause.breach | 协商 | 同意后 | 书面同意 | 确认后 | 经{us} | 要求{us} | 建议 | 意见 | 提出 | 申请 | 人员 | 不可抗力
        examples:
          off:
            - {against: b, text: "合作协议\n甲方有权视运营情况对返利政策作出调整。"}
      unilateral_change.right_kept:
        law: chinese
        forbidden: true
        says: ["{them}保留", power.changing…权利 | power.changing…权]
        without: cause.breach | 协商
        examples:
          off:
            - {against: a, text: "服务合同\n乙方保留对产品的功能、参数、接口地址、使用方式等进行调整的权利。"}
      unilateral_change.anyone:
        protects: both
        priority: 4
        law: chinese
        forbidden: true
        says: [power.changing, 有权 | 保留 | 随时, 本协议 | 本合同 | 条款 | 收费标准 | 规则]
        within: phrase
        without: cause.breach | 协商 | 同意后 | 书面同意 | 确认后 | 要求 | 不可抗力 | 建议 | 提出 | party.both | 申请 | 拒绝 | 不实质
        problem:
          zh: 一方可以不经对方同意修改条款或收费。
          en: One party may change the terms or charges without the other's consent.
        reason: {zh: 对方签约时接受的条件因此没有保障。, en: The other cannot rely on the terms that it signed.}
        edit: comment
        comment: {zh: 条款的修改应经双方同意。, en: A change should need the consent of both parties.}
        examples:
          off: ["服务协议\n星河网有权随时修改本协议。"]
      unilateral_change.orders:
        forbidden: true
        action: [change, terminate]
        modality: may
        by: [them]
        kinds: [sale, distribution]
        says: [订单 | 采购 | order | orders, 随时 | 实际情况 | 实际需要 | 单方 | at any time | for any reason | discretion]
        without: cause.breach | 补偿 | 赔偿 | reimburse* | pay
        problem:
          zh: "{them}可以变更或取消订单，且无须补偿{us}。"
          en: "{them} may change or cancel an order, and pays {us} nothing for it."
        wording:
          zh: 因此给{us}造成的备料、生产等合理费用，由{them}承担。
          en: "{them} shall reimburse the reasonable costs that {us} has incurred for the order."
        examples:
          off:
            - {against: b, text: "采购合同\n甲方有权根据实际需要取消订单。"}

      final_say:
        title: {zh: 一方保留最终解释权, en: One side decides what the contract means}
        priority: 4
        forbidden: true
        says: 最终解释权 | 解释权归 | 协议…负责解释 | 合同…负责解释 | sole right to interpret | interpretation shall be final
        without: 产权
        by: [them]
        problem:
          zh: "{them}保留对合同的解释权。"
          en: "{them} reserves the right to say what the contract means."
        reason: {zh: 对方可借此改变已经谈定的内容。, en: It could rewrite the deal by that means.}
        statute: {zh: 《民法典》第四百六十六条、第四百九十八条, en: Civil Code arts. 466 and 498}
        cure: {zh: 删除。, en: Delete it.}
        comment: {zh: 合同不宜由一方单方解释。, en: Neither party should be the judge of its own contract.}
        edit: phrase
        wording:
          zh: 对本合同的理解有争议的，依法解释
          en: any dispute over the meaning of this Agreement is decided under its dispute clause
        examples:
          off:
            - {against: b, text: "服务合同\n本合同的最终解释权归甲方所有。"}
      final_say.anyone:
        protects: both
        priority: 5
        forbidden: true
        says: 最终解释权 | 解释权归 | 拥有解释权 | 享有解释权
        without: 产权 | 双方
        problem:
          zh: 合同的解释权归一方所有。
          en: One party keeps the right to say what the contract means.
        reason: {zh: 条款有歧义时，该方可以自行定夺。, en: That party would settle any doubt in its own favour.}
        edit: comment
        examples:
          off: ["服务协议\n本协议的最终解释权归星河网所有。"]

      payment_period_long:
        title: {zh: 付款期过长, en: A long time to pay}
        priority: 4
        protects: payee
        except_kinds: [loan, guarantee]
        term: payment_period
        max: 60 days
        yields_to: payment_back_to_back
        problem:
          zh: "{them}的付款期为{value}，超过通常的{standard}。"
          en: "{them} has {value} to pay, where {standard} is usual."
        reason: {zh: "{us}须长期垫资。", en: "{us} finances the deal meanwhile."}
        cure: {zh: 缩短付款期。, en: Shorten it.}
        edit: value
        comment: {zh: "建议付款期不超过{standard}。", en: "We ask for payment within {standard}."}
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay each invoice within 120 days after it receives the invoice from Seller."}
          standard:
            - "Supply Agreement\nBuyer shall pay each invoice within 30 days after it receives the invoice from Seller."

      pay_when_paid:
        title: {zh: 付款取决于第三方, en: Payment waits on a third party}
        priority: 3
        protects: payee
        term: payment_condition
        none_of: [third_party]
        says:
          - 业主 | 建设单位 | 建设方 | 最终用户 | 客户 | 财政 | 回款 | 上游 | 第三方 | 总包 | paid by | receives payment | received payment | receipt of payment | collected from | receives from
          - "{us} | {them} | commerce.money | 支付 | 付清 | 付至 | 背靠背 | pay*"
        without: tax | taxes | 不以 | 不影响 | 不得以 | 无论 | 不论 | 无关 | regardless | whether or not | not conditional | not contingent
        yields_to: payment_back_to_back
        problem:
          zh: "{them}何时付款取决于第三方的付款或拨款。"
          en: "{them} pays only when a third party has paid."
        reason: {zh: "第三方拖欠的风险转给了{us}。", en: "{us} bears the risk of a debtor that it did not choose."}
        cure: {zh: 约定最迟付款日。, en: Add a last date for payment.}
        edit: after
        wording:
          zh: 但无论第三方是否付款，{them}最迟应于{us}履行相应义务后60日内付清。
          en: "In any event, {them} shall pay no later than 60 days after {us} has performed."
        comment: {zh: 建议约定最迟付款日。, en: We ask for a long-stop date.}
        examples:
          off:
            - {against: b, text: "Services Agreement\nCustomer shall pay Supplier only if and when Customer receives payment from its end client."}
          not_applicable:
            - "采购合同\n甲方付款不以收到最终用户的款项为前提。"
            - "软件开发合同\n本系统用于跟踪财政资金拨付进度。"
      pay_when_paid.in_words:
        forbidden: true
        says:
          - is paid by | has been paid by | receives payment from | received payment from | receipt of payment from | actually collected | actually received from
          - when | if | after | only | until | following
          - pay | pays | payment* | remit*
        by: [them]
        without: regardless | whether or not | tax | taxes | refund* | insur* | means
        examples:
          off:
            - {against: b, text: "Licence Agreement\nLicensee shall pay Licensor the royalty after Licensee is paid by its subscribers."}

      late_charge_uncapped:
        title: {zh: 逾期违约金没有上限, en: A charge for delay with no ceiling}
        severity: low
        priority: 3
        except_kinds: [loan]
        term: our_running_penalty
        without: 收取 | 追偿
        max: 0.08% per day
        yields_to: damages_high
        problem:
          zh: "{us}逾期须按{value}支付违约金，且没有上限。"
          en: "For delay, {us} pays {value}, with no ceiling."
        reason: {zh: 拖延较久时，违约金会远超实际损失。, en: A long delay would cost far more than the loss.}
        statute: {zh: 《民法典》第五百八十五条, en: Civil Code art. 585}
        cure: {zh: 约定累计上限。, en: Set a ceiling.}
        edit: after
        wording:
          zh: 该项违约金累计不超过逾期部分价款的10%。
          en: That charge shall not exceed 10% of the price of the overdue part in total.
        comment: {zh: 建议为逾期违约金设置上限。, en: We ask for a ceiling on this charge.}
        examples:
          off:
            - {against: b, text: "采购合同\n乙方逾期交货的，每日按合同总价的0.1%向甲方支付违约金。"}
          standard:
            - "采购合同\n乙方逾期交货的，每日按合同总价的0.03%向甲方支付违约金。"

      termination_without_cure:
        title: {zh: 任何违约即可解除, en: "Any breach ends it, with no time to cure"}
        priority: 5
        except_kinds: [loan, guarantee]
        forbidden: true
        action: terminate
        modality: may
        by: [them]
        says: 任何条款 | 任何约定 | 任何义务 | 任一条款 | 任一义务 | 任何一条 | 任何一项 | 任何违约 | 违反合同约定 | 违反本协议时 | 违反本合同时 | 违反本协议的 | 违反本合同的 | 违反本合同约定 | 违反本协议约定 | any breach | breaches any | breach of any | any default | fails to perform any | fails to comply with any | violates any
        without: "hint.cure | material* | 严重 | 根本 | {period} | 下列 | 以下 | foregoing provisions | this section | this paragraph | this article | this clause"
        without_nearby: hint.cure
        yields_to: [rights_one_sided, termination_right_missing]
        problem:
          zh: "{us}有任何违约，{them}即可解除合同，不给改正的机会。"
          en: "{them} may terminate for any breach by {us}, however slight, with no time to cure."
        reason: {zh: 一次小的疏忽就可能失去整个合同。, en: One slip can cost the whole contract.}
        statute: {zh: 《民法典》第五百六十二条、第五百六十三条, en: Civil Code arts. 562 and 563}
        cure: {zh: 限于重大违约，并给予改正期。, en: "Limit it to material breach, after time to cure."}
        edit: after
        wording:
          zh: 前述解除权仅在{us}严重违约、且经书面催告后15日内仍未改正时方可行使。
          en: "That right arises only if the breach is material and {us} has not cured it within 30 days after written notice."
        comment: {zh: 建议给予合理的改正期。, en: We ask for the usual time to cure.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方违反本合同任何条款的，甲方有权立即解除本合同。"}
          standard:
            - "服务合同\n乙方违反本合同任何条款，经催告后仍未改正的，甲方有权解除本合同。"
      termination_without_cure.immediate:
        law: chinese
        forbidden: true
        says:
          - "{them}有权…action.terminate | {them}可…action.terminate | {them}将…action.terminate"
          - 立即 | 随时 | 即时 | 直接 | 无条件 | 无需通知 | 不经通知 | 任何…条款 | 任何…约定 | 任一…义务 | 任何…义务 | 一经发现
          - 违反本合同 | 违反本协议 | 违反合同 | 违反上述 | 违反本条 | 违反其 | 违约的 | 违约行为 | 未按 | 逾期 | 未能
        without: power.cure | 严重 | 根本 | 重大 | {period} | 不可抗力 | 违法 | 犯罪 | 贿赂 | 事故 | 损害 | 虚假 | 泄露 | 擅自 | 无法继续 | 无法实现
        problem:
          zh: "{us}违约时，{them}即可解除合同，不论轻重，也不给改正的机会。"
          en: "{them} may end the contract at once for a breach by {us}, however slight, with no time to cure."
        examples:
          off:
            - {against: b, text: "合作协议\n乙方未按时提交周报的，甲方有权立即终止合作。"}
      termination_without_cure.short_delay:
        law: chinese
        says:
          - "{us}…default.late | 拖欠 | 欠缴 | 欠交"
          - "{them}有权…action.terminate | {them}可…action.terminate"
        min: 8 days
        without: power.cure | 每逾期 | 每日 | 每天 | 累计 | 提前 | 日内 | 小时 | 罚款
        problem:
          zh: "{us}仅迟延{value}，{them}即可解除合同，且无须催告。"
          en: "{them} may end the contract, with no reminder, once {us} is only {value} late."
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n乙方拖欠租金达3天的，甲方有权收回房屋。"}

      rights_waived:
        title: {zh: 预先放弃权利, en: A right is given up in advance}
        priority: 4
        forbidden: true
        says:
          - 放弃 | waives | waive
          - 优先购买权 | 优先承租权 | 抗辩 | 索赔 | 追索 | 追偿 | 主张任何 | 留置权 | 解除权 | 诉讼权 | 起诉 | 有权处置 | 自行处置 | 任意处置 | all claims | any claim* | all defenses | right to sue
        by: [us]
        without: 不因 | 享有 | 未行使 | 不行使 | 通知后 | 日内未 | moral | jury | subrogation | forum | venue | jurisdiction | waiver of | failure or delay
        yields_to: [exclusion_void, liability_unlimited, damages_high, limitation_altered, unilateral_change, deemed_acceptance]
        problem:
          zh: "{us}在合同中预先放弃了自己的权利。"
          en: "{us} gives up rights or claims before it knows what they are worth."
        reason: {zh: 发生争议时将无法再主张。, en: They cannot be raised once a dispute arises.}
        statute: {zh: 《民法典》第四百九十六条、第四百九十七条（格式条款）, en: "Civil Code arts. 496 and 497, for standard terms"}
        cure: {zh: 删除，或限定放弃的范围。, en: "Delete it, or narrow it."}
        comment: {zh: 我方不能接受预先放弃该项权利，请删除。, en: We cannot give this waiver in advance. Please delete it.}
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n乙方确认放弃对该房屋的优先购买权。"}
          standard:
            - "房屋租赁合同\n乙方不放弃对该房屋的优先购买权。"
      rights_waived.barred:
        law: chinese
        forbidden: true
        negated: any
        says: [power.remedy | 暂停, 不得…power.remedy | 禁止…power.remedy | 无权…power.remedy | 不享有…power.remedy | 无权暂停]
        by: [us]
        without: 擅自 | 无故 | 设定 | 设置 | 抵押
        within: phrase
        examples:
          off:
            - {against: b, text: "运输合同\n乙方在任何情况下不得留置货物。"}
      rights_waived.anyone:
        protects: both
        priority: 5
        law: chinese
        forbidden: true
        says: 放弃…抗辩 | 放弃…索赔 | 放弃…追偿 | 放弃…诉权
        without: 不因 | 不视为 | 不构成 | 豁免
        problem:
          zh: 一方在合同中预先放弃了抗辩或索赔的权利。
          en: A party gives up its defences or claims in advance.
        reason: {zh: 即使对方有过错，该方也可能无法主张。, en: That may hold even where the other is at fault.}
        edit: comment
        examples:
          off: ["保证合同\n保证人自愿放弃一切抗辩权。"]

      set_off_one_sided:
        title: {zh: 一方可自行扣款, en: One side may deduct what it claims}
        severity: low
        priority: 5
        protects: payee
        except_kinds: [lease, loan, guarantee]
        term: set_off
        none_of: [them]
        says: [modal.may | 直接, 违约金 | 赔偿 | 损失 | 任何 | any | damages]
        without: 确认 | 协商 | 退还 | not | no | undisputed | agreed
        problem:
          zh: "{them}可以从应付款中直接扣除其主张的款项，无须{us}确认。"
          en: "{them} may deduct what it claims from what it owes, without the agreement of {us}."
        reason: {zh: "有争议时，须由{us}起诉追回。", en: "{us} must then sue for its own money."}
        statute: {zh: 《民法典》第五百六十八条、第五百六十九条, en: Civil Code arts. 568 and 569}
        cure: {zh: 限于已确认的款项。, en: Limit it to sums that are agreed or adjudged.}
        edit: after
        wording:
          zh: 扣除的款项以{us}书面确认或生效法律文书确定的金额为限。
          en: "Only an amount that {us} has agreed in writing, or that a court or tribunal has awarded, may be deducted."
        comment: {zh: 扣款应以双方确认的金额为限。, en: Set-off should be limited to undisputed sums.}
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n乙方应付的违约金，甲方有权从货款中直接扣除。"}
      set_off_one_sided.direct:
        law: chinese
        protects: each
        except_kinds: [loan, guarantee]
        forbidden: true
        says:
          - power.deducting
          - "{them}有权 | {them}可 | {them}将"
          - 直接 | 任何 | 任一 | 所有 | 不通知 | 无需 | 无须 | 自行 | 先行
          - 货款 | 保证金 | 应付 | 款项 | 结算 | 费 | 账户 | 押金
        by: [them]
        without: 确认 | 协商 | 税 | 维修 | 未…结清 | 侵权
        examples:
          off:
            - {against: b, text: "合作协议\n甲方有权在不通知乙方的情况下，从保证金中扣除有关费用。"}

      exclusivity_one_sided:
        title: {zh: 单方排他义务, en: Only one side is bound to exclusivity}
        severity: low
        priority: 3
        term: exclusivity
        none_of: [us]
        without_nearby: 直接竞争 | competes directly
        says: 竞争 | 同类 | 类似 | 同行 | 独家 | 排他 | compet* | exclusiv* | similar
        without: non-exclusive | nonexclusive
        yields_to: [restraint_overbroad, non_compete_too_long]
        unless: they_are_restrained
        problem:
          zh: "{us}负有排他或不竞争义务，{them}没有。"
          en: "{us} is bound to exclusivity or not to compete, and {them} is not."
        reason: {zh: "即使{them}的表现不佳，{us}也不能另找他人。", en: "{us} cannot turn elsewhere, however little {them} delivers."}
        cure: {zh: 以对方达到约定业绩为条件。, en: Tie it to their performance.}
        edit: after
        wording:
          zh: "{them}未按本合同履行，经书面催告后30日内仍未改正的，{us}不再受前述限制。"
          en: "That restriction ends if {them} fails to perform this Agreement and does not cure the failure within 30 days after written notice."
        comment: {zh: 排他义务宜以对方正常履约为前提。, en: Exclusivity should last only while the other party performs.}
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDuring the term, Distributor shall not sell any products that compete with the Products."}
      exclusivity_one_sided.other_dealings:
        law: chinese
        forbidden: true
        negated: any
        says: 不得与其他…合作 | 不得与任何…合作 | 不得与第三方…合作 | 不得同其他…合作 | 不得经营其他 | 不得代理其他 | 不得在其他平台
        by: [us]
        unless: they_are_restrained
        examples:
          off:
            - {against: b, text: "入驻协议\n本合同生效期间，乙方不得与其他平台合作。"}

      minimum_commitment:
        title: {zh: 最低采购或付款承诺, en: A minimum must be bought or paid}
        severity: low
        priority: 4
        protects: payer
        forbidden: true
        says:
          - minimum purchase* | purchase the minimum | purchase the following minimum | minimum annual quantit* | minimum annual | annual minimum | minimum royalt* | minimum guarantee* | guaranteed minimum | minimum monthly | minimum commitment* | take or pay | take-or-pay | purchase a minimum | purchase at least | 最低采购 | 最低进货 | 最低销售 | 保底采购 | 保底销量 | 最低消费 | 照付不议
          - modal.must
        by: [us]
        without: no minimum | not be subject | other than | insurance | 不设
        problem:
          zh: 不论实际需要多少，{us}都须达到最低采购量或付款额。
          en: "{us} must buy or pay a minimum, whatever it turns out to need."
        reason: {zh: "市场下滑的风险全由{us}承担。", en: "The risk of low demand is all on {us}."}
        cure: {zh: 限定未达标的后果。, en: Limit what a shortfall costs.}
        edit: after
        wording:
          zh: 因{them}的原因或不可抗力未能达到的，最低数额相应扣减。
          en: "The minimum is reduced to the extent that a shortfall is caused by {them} or by events beyond the reasonable control of {us}."
        comment: {zh: 非我方原因造成的差额不应计入。, en: A shortfall that we do not cause should not count.}
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall purchase at least 5,000 units from Seller each year. Buyer shall pay Seller the price."}

      most_favoured_terms:
        title: {zh: 最惠待遇承诺, en: A promise of best terms}
        priority: 5
        protects: supplier
        forbidden: true
        negated: any
        says:
          - most favored | most favoured | no less favorable | no less favourable | more favorable | more favourable | lowest price* | best price* | lower price* | 最优惠 | 最低价 | 最惠 | 更低的价格 | 更优惠
          - other customer* | any other customer* | any customer | other purchaser* | other distributor* | other licensee* | other reseller* | other buyer* | similarly situated | 其他客户 | 任何第三方 | 其他第三方 | 同类客户 | 市场
        without: opportunity | first refusal | first offer | confidential* | 优先
        problem:
          zh: "{us}承诺给{them}的条件不差于给其他任何人的条件。"
          en: "{us} promises {them} terms as good as it gives anyone else."
        reason: {zh: 给任何客户的折扣都会牵动本合同的价格。, en: A discount to any customer then reprices this contract.}
        cure: {zh: 限于可比交易，且不溯及既往。, en: "Limit it to like deals, and to the future."}
        edit: after
        wording:
          zh: 前述承诺仅适用于数量、期限和付款条件相当的交易，且不溯及已经履行的部分。
          en: That commitment applies only to deals of like volume, duration and payment terms, and only to future orders.
        comment: {zh: 比较应限于条件相当的交易。, en: The comparison should be with like deals only.}
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay Seller the price. Seller's prices shall be no less favorable than those it gives any other customer."}
      most_favoured_terms.compared:
        law: chinese
        protects: each
        forbidden: true
        negated: any
        says: [不高于…其他 | 不低于…其他 | 不得高于…其他 | 不得低于…其他 | 不高于…第三方 | 不得高于…第三方 | 全网最低 | 市场最低, 价 | 比例 | 折扣 | 条件]
        by: [us]
        examples:
          off:
            - {against: b, text: "合作协议\n乙方承诺供货价不高于给其他渠道的价格。"}

      licence_irrevocable:
        title: {zh: 授予永久且不可撤销的许可, en: A licence that can never be taken back}
        severity: low
        priority: 4
        forbidden: true
        negated: any
        says:
          - grants | 授予
          - irrevocable | 不可撤销
          - perpetual | in perpetuity | 永久
        by: [us]
        without: incorporat* | feedback | suggestion* | 反馈
        problem:
          zh: "{us}授予的许可永久且不可撤销。"
          en: The licence that {us} grants is perpetual and irrevocable.
        reason: {zh: "即使{them}违约或合同终止，也无法收回。", en: "It outlasts the contract, even if {them} is in breach."}
        cure: {zh: 约定违约时可以终止许可。, en: Let it end on breach.}
        edit: after
        wording:
          zh: 本合同因{them}违约而解除的，该许可同时终止。
          en: "That licence nevertheless ends if this Agreement is terminated for a breach by {them}."
        comment: {zh: 许可不应在被许可方违约后继续有效。, en: The licence should not survive the licensee's breach.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer grants Supplier a perpetual, irrevocable licence to use the Materials."}
      licence_irrevocable.free:
        law: chinese
        forbidden: true
        says: ["{them}…永久 | {them}…无限期", 使用 | 许可 | 授权, 肖像 | 作品 | 内容 | 形象 | 姓名 | 视频 | 照片, 免费 | 无偿 | 无需…支付 | 不可撤销]
        problem:
          zh: "{them}可以永久、无偿地使用{us}的作品或形象。"
          en: "{them} may use the work or likeness of {us} for ever, and for nothing."
        examples:
          off:
            - {against: b, text: "合作协议\n乙方同意甲方永久免费使用其肖像及作品。"}

      warranty_disclaimed:
        title: {zh: 一方不作任何保证, en: One side warrants nothing}
        priority: 5
        protects: customer
        kinds: [sale, service, software, licence, distribution]
        forbidden: true
        negated: any
        says:
          - '"as is" | "as-is" | as is basis | as-is basis | "as is," | 按现状提供 | 按“现状” | 不作任何保证 | 不提供任何保证 | 不作任何明示'
        by: [them, unknown]
        without: except | other than | confidential | beta | trial | third party | third-party | 除
        problem:
          zh: "{them}按现状提供，不对质量作任何保证。"
          en: "{them} supplies as is, and promises nothing about quality."
        reason: {zh: "即使不能使用，{us}也难以主张违约。", en: "{us} has no claim if it does not work."}
        statute: {zh: 《民法典》第六百一十七条、第六百一十八条, en: Civil Code arts. 617 and 618}
        cure: {zh: 要求保证符合约定的规格。, en: Take a warranty that it meets its description.}
        edit: after
        wording:
          zh: 尽管有前述约定，{them}保证其提供的产品和服务符合本合同及其说明文件的要求。
          en: "Despite the foregoing, {them} warrants that what it supplies will conform in all material respects to this Agreement and to its documentation."
        comment: {zh: 请提供基本的质量保证。, en: We ask for a basic warranty of conformity.}
        examples:
          off:
            - {against: a, text: "Software Licence\nLicensee shall pay Licensor the fees. The Software is provided \"as is\"."}
      warranty_disclaimed.in_words:
        law: chinese
        protects: each
        kinds: []
        forbidden: true
        negated: any
        says: [不作…保证 | 不做…保证 | 不作…担保 | 不提供…担保 | 不保证 | 不担保 | 不对…作…保证 | 不承诺, 服务 | 质量 | 效果 | 准确 | 中断 | 适用 | 结果 | 安全]
        by: [them]
        without: 第三方
        problem:
          zh: "{them}不对质量或效果作任何保证。"
          en: "{them} gives no warranty of quality or result."
        examples:
          off:
            - {against: a, text: "服务合同\n乙方对服务的效果不作任何形式的保证。"}
