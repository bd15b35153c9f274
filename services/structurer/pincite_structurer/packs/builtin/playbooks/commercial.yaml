# No lawyer has approved these positions. Their numbers are defaults, for a firm to change.
playbooks:
  commercial:
    title: {zh: 商事合同通用, en: Every commercial contract}
    except_kinds: [employment]
    protects: each

    conditions:
      has_price:
        when: total_amount | payer
      fixed_term:
        when: term | expiry_date
      our_liability_capped:
        term: liability_cap
        without: cap.none
        one_of: [us, both]
      we_indemnify:
        says: [commerce.indemnify, claim* | loss* | damages | liabilit* | 索赔 | 损失]
        by: [us, both]
        negated: "no"
        when: indemnity_is_ours
      indemnity_is_ours:
        term: indemnity
        one_of: [us, both]
      we_alone_indemnify:
        term: indemnity
        one_of: [us]
      long_notice_to_leave:
        action: terminate
        modality: may
        says: 通知 | notice
        without: cause.breach
        min: 60 days
      building_lease:
        kinds: [lease]
        when: seat.building
      our_default_priced:
        when: our_own_penalty | we_owe_agreed_sum
      our_own_penalty:
        term: our_penalty
        without: party.both | 向对方支付 | 向另一方支付
      they_owe_a_blank_sum:
        action: [pay, bear]
        by: [them, both]
        says: [commerce.agreed_sum, "{blank}"]
      we_may_leave_at_will:
        term: termination_for_convenience
        one_of: [us, both]
      they_owe_in_a_lease:
        kinds: [lease]
        action: [pay, bear]
        by: [them, both]
        says: [commerce.agreed_sum, "{rate} | {amount} | {blank} | {period} | 倍"]
      we_are_spared_indirect_loss:
        action: bear
        modality: [need_not, must_not]
        by: [us, both]
        says: commerce.indirect_loss | 间接 | indirect
      we_owe_agreed_sum:
        action: [pay, bear]
        by: [us]
        says: [commerce.agreed_sum, "{rate} | {amount} | {blank} | %"]
        without: 向对方支付 | 向另一方支付
      they_owe_for_delay:
        action: [pay, bear, compensate, refund]
        by: [them, both, unknown]
        says:
          - commerce.agreed_sum | interest
          - default.late | default.any | 未按 | 不按 | 同等 | 同样 | 反之
          - "{rate} | {amount} | {blank} | % | 倍 | 利率 | lpr | 同等 | 同样 | 个月"
      any_agreed_sum:
        says:
          - commerce.agreed_sum | 赔偿金 | 扣除 | 扣减 | 定金 | 奖罚 | 处罚 | 利息
          - "{rate} | {amount} | {blank} | {period} | % | 倍 | 利率 | lpr"
      breach_clause:
        says: [违约责任 | 赔偿, 违约 | 违反 | 不履行 | 未履行 | 未按]
        without: 不可抗力 | 不承担 | 扩大
      they_may_end_for_breach:
        term: termination_for_breach
        one_of: [them]
      we_may_end:
        action: terminate
        modality: may
        by: [us, both, unknown]
        without: 不可抗力 | 协商一致 | force majeure | mutual*
      ended_by_us:
        says: [terminated | 解除 | 终止 | 解约, "{us}", by | 享有 | modal.may]
        within: phrase
        without: 不可抗力 | 协商一致
        by: [us, unknown]
      advance_secured:
        says:
          - 预付款保函 | 预付款担保 | 银行保函 | 履约保函 | 履约保证金 | 履约担保 | bank guarantee | advance payment guarantee | performance bond | letter of credit | escrow
        negated: "no"
      advance_refunded:
        says:
          - 退还 | 返还 | 退回 | 退款 | refund*
          - 预付 | 已付 | 已收 | 已支付 | 已经支付 | 所收 | 收取的 | 货款 | 全额 | 全部款项 | advance* | prepaid | amounts paid
        negated: "no"
        without: commerce.kept
      unit_prices_fixed:
        says: 单价 | 费率 | 收费标准 | 价目 | 报价单 | 元/ | 定额 | 计价规范 | unit price* | per hour | hourly | price list | rate card
      we_give_deposit:
        action: pay
        modality: must
        by: [us]
        says: [commerce.deposit, "{amount} | {rate} | {period} | {blank}"]
        without: 质保金 | 质量保证金 | 保修金 | 抵作 | 冲抵 | 转为 | commerce.kept | 违约金 | 保函
      secrets_handed_over:
        says:
          - 技术资料 | 客户信息 | 客户资料 | 客户数据 | 个人信息 | 用户数据 | 业务数据 | 源代码 | 财务资料 | 经营数据 | 业务资料 | 图纸 | 配方 | know-how | customer data | source code | technical information | customer list*
          - action.provide | action.deliver | access
      secrecy_promised:
        says: [保密 | 秘密 | 泄露 | 披露 | confidential* | disclos*, modal.must | modal.must_not]
        without: 违反
      licensed_trade:
        when: licensed_by_title | licensed_by_service
      licensed_by_title:
        within: title
        says: commerce.licensed_trade
      licensed_by_service:
        says:
          - 资金托管 | 平台托管 | 代收代付 | 分账 | 资金结算服务 | 担保交易 | 劳务派遣 | 派遣员工 | 餐饮服务 | 供餐 | 道路运输 | 危险废物 | 危险化学品 | 发放贷款 | 保安服务 | 代理记账 | 职业介绍 | 演出经纪 | 医疗服务 | 诊疗
      licence_stated:
        says:
          - 资质 | 许可证 | 经营许可 | 行政许可 | 资格证 | 牌照 | 营运证 | 运输证 | 合法资格 | 经营资格 | 注册证 | 持牌 | 办学许可 | licen* | permit*
          - 具备 | 具有 | 持有 | 取得 | 拥有 | 获得 | 保证 | 承诺 | 等级 | 证书 | 编号 | 证号 | 办理 | 持牌 | hold* | obtain* | maintain*
        without: 供应商资质 | 人员 | 上岗

    positions:
      breach_remedy_missing:
        title: {zh: 违约责任不对等, en: Only one side's default has a price}
        priority: 3
        except_kinds: [nda, loan, guarantee]
        law: chinese
        when: [our_default_priced, has_price]
        unless: they_owe_for_delay | they_owe_in_a_lease | they_owe_a_blank_sum
        term: their_delay_penalty
        required: true
        yields_to: core_term_missing
        problem:
          zh: 合同为{us}的违约规定了违约金，未见{them}迟延付款或迟延履行时的相应约定。
          en: The contract puts a price on default by {us}, and none on late payment or performance by {them}.
        reason:
          zh: "{them}违约时，{us}只能自行举证实际损失。"
          en: "{us} would have to prove its actual loss."
        statute: {zh: 《民法典》第五百七十七条、第五百八十五条, en: "Civil Code arts. 577 and 585"}
        cure: {zh: 增加对等的违约金。, en: Mirror the charge.}
        edit: after
        wording:
          zh: "{them}逾期履行付款、交付等主要义务的，每逾期一日，应按逾期部分价款的万分之五向{us}支付违约金。"
          en: "If {them} is late in paying, delivering or performing, it shall pay {us} 0.05% of the price of the overdue part for each day of delay."
        comment: {zh: 建议双方的违约责任对等。, en: We ask that late performance have the same consequence for both parties.}
        near: [liability]
        heading: {zh: 违约责任, en: Late Performance}
        examples:
          missing:
            - {against: b, text: "采购合同\n合同总价为50000元。乙方逾期交货的，每日按合同总价的0.1%向甲方支付违约金。"}
          not_applicable:
            - "采购合同\n任何一方违约的，应向对方支付合同总价5%的违约金。"
      breach_remedy_missing.late_delivery:
        protects: customer
        priority: 4
        kinds: [sale, software, construction]
        when: [has_price, any_agreed_sum]
        unless: they_owe_for_delay
        term: their_delay_penalty
        required: true
        problem:
          zh: 未见{them}逾期交付或逾期完工的违约金。
          en: No agreed sum is due if {them} delivers or finishes late.
        examples:
          missing:
            - {against: a, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n合同总价为50000元。乙方泄露甲方资料的，应支付违约金5000元。"}

      penalty_amount_missing:
        title: {zh: 违约金未约定数额, en: Agreed damages with no sum}
        priority: 4
        forbidden: true
        action: [pay, bear]
        modality: must
        by: [them, both]
        says: 违约金 | liquidated damages
        without: "{rate} | {amount} | {period} | {blank} | % | 金额 | 租金 | 不影响 | 专用 | 倍 | 利率 | lpr | 上述 | 前述 | 第 | 约定的违约金 | 不足 | 标准 | 按照 | 包括但不限于 | section | clause | schedule | exhibit | amount | defined | set forth"
        unless: their_penalty
        problem:
          zh: 合同约定应支付违约金，但未写明数额或计算方法。
          en: Agreed damages are due, but the contract gives no sum or formula.
        reason: {zh: 这样的约定无法执行，守约方仍须证明损失。, en: "The clause cannot be enforced as it is, so loss must still be proved."}
        statute: {zh: 《民法典》第五百八十五条, en: Civil Code art. 585}
        cure: {zh: 写明违约金的数额或比例。, en: State a sum or a rate.}
        edit: after
        wording:
          zh: 违约金按违约所涉价款的10%计算。
          en: Those damages are 10% of the price of the part that the breach affects.
        comment: {zh: 建议明确违约金的计算方法。, en: The clause needs a figure to have effect.}
        examples:
          off: ["采购合同\n任何一方违约的，应向对方支付违约金。"]
          not_applicable: ["采购合同\n任何一方违约的，应向对方支付合同总价5%的违约金。"]
      penalty_amount_missing.none:
        protects: both
        priority: 5
        law: chinese
        except_kinds: [guarantee]
        when: breach_clause
        unless: any_agreed_sum
        field: penalty.penalty_kind
        required: true
        yields_to: core_term_missing
        problem:
          zh: 违约责任只有原则性约定，未见任何违约金的数额或计算方法。
          en: Liability for breach is stated only in general terms, with no agreed sum for any default.
        reason: {zh: 守约方须自行证明实际损失。, en: The injured party must prove its actual loss.}
        wording:
          zh: 一方逾期履行主要义务的，每逾期一日，应按逾期部分价款的万分之五向对方支付违约金。
          en: A party that is late in paying or performing shall pay the other 0.05% of the price of the overdue part for each day of delay.
        near: [liability]
        heading: {zh: 违约责任, en: Late Performance}
        examples:
          missing: ["服务合同\n一方违反本合同的，应赔偿对方的损失。"]

      penalty_stacking:
        title: {zh: 违约金与赔偿叠加, en: A charge and full loss for one breach}
        priority: 4
        forbidden: true
        action: [compensate, bear]
        by: [us, both]
        says:
          - commerce.agreed_sum
          - 并赔偿 | 及赔偿 | 和赔偿 | 并应当赔偿 | 还要赔偿 | 仍应赔偿 | 仍需赔偿 | 且应赔偿 | 并要求赔偿 | 并有权要求 | 并承担 | 且承担 | 同时承担 | 另应 | 另需 | 还需承担 | 还须承担 | 还应赔偿 | 还须赔偿 | 还需赔偿 | 且赔偿 | 同时赔偿 | 并应赔偿 | 另行赔偿 | 另须赔偿 | 并承担由此 | 并承担因此 | 还应承担 | 还应当赔偿 | 同时还应 | 并应承担 | 并全额赔偿 | 违约金外 | 并负责赔偿 | in addition to
          - commerce.loss
        without: commerce.shortfall | 包括但不限于违约金 | 有权要求 | 可要求 | 可以要求
        without_nearby: 不重复 | 抵作损失
        problem:
          zh: 对同一违约行为，{us}既要支付违约金，又要另行赔偿损失。
          en: For one breach, {us} pays both the agreed sum and the loss on top of it.
        reason: {zh: 违约金本就用于填补损失，叠加构成重复赔偿。, en: "The agreed sum is meant to cover the loss, so it is paid twice."}
        statute: {zh: 《民法典》第五百八十五条；合同编通则解释第六十五条, en: "Civil Code art. 585; Interpretation on the Contract Book's general rules, art. 65"}
        cure: {zh: 只就超过违约金的损失另行赔偿。, en: Allow only loss above the agreed sum.}
        edit: after
        wording:
          zh: 已支付的违约金应抵作损失赔偿，同一违约行为不重复计算。
          en: Any agreed sum that is paid counts toward damages, and nothing is recovered twice for one breach.
        comment: {zh: 建议避免就同一违约重复赔偿。, en: This avoids double recovery for one breach.}
        examples:
          off:
            - {against: b, text: "采购合同\n乙方逾期交货的，应支付合同总价10%的违约金，并赔偿甲方的全部损失。"}
          standard:
            - "采购合同\n乙方逾期交货的，应支付合同总价10%的违约金，违约金不足以弥补损失的，还应赔偿差额。"
      penalty_stacking.demanded:
        forbidden: true
        term: our_penalty
        says: [有权要求 | 可要求 | 可以要求, 并赔偿 | 及赔偿 | 且赔偿 | 同时赔偿 | 并要求赔偿 | 还应赔偿, commerce.loss]
        without: commerce.shortfall
        examples:
          off:
            - {against: b, text: "服务合同\n乙方逾期完成的，甲方有权要求乙方支付合同总价10%的违约金，并赔偿甲方的损失。"}
          standard:
            - {against: a, text: "服务合同\n乙方逾期完成的，甲方有权要求乙方支付合同总价10%的违约金，并赔偿甲方的损失。"}
      penalty_stacking.forfeit:
        forbidden: true
        term: our_penalty
        says: commerce.kept | 累加 | 累计计算 | 同时适用 | 分别计算 | 叠加
        without_nearby: 择一 | 选择适用
        without: 否则 | 不累加 | 不重复 | 不叠加
        yields_to: deposit_and_damages
        problem:
          zh: 对同一违约行为，{us}在支付违约金之外还要承受其他扣罚。
          en: For one breach, {us} pays the agreed sum and bears another charge besides.
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n乙方提前退租的，押金不予退还，并应支付违约金5000元。"}

      penalty_indiscriminate:
        title: {zh: 任何违约均付高额违约金, en: One large sum for any breach}
        priority: 4
        term: our_general_penalty
        says: 任何 | 任一 | 本合同 | 本协议 | 违约的 | 违约时 | 违约方 | any breach | any provision | any term | any of | breaches this agreement
        without: 导致合同解除 | 导致本合同解除 | 致使合同 | 严重 | 根本 | 催告 | material*
        max: 10%
        yields_to: damages_high
        problem:
          zh: 不论违约轻重，{us}均须支付{value}的违约金。
          en: However slight the breach, {us} pays {value}.
        reason: {zh: 轻微违约与根本违约的后果相同，也没有改正的机会。, en: "A slip costs as much as a repudiation, with no chance to put it right."}
        statute: {zh: 合同编通则解释第六十五条, en: "Interpretation on the Contract Book's general rules, art. 65"}
        cure: {zh: 按违约程度分级，并给予改正期。, en: "Grade the sum, and give time to cure."}
        edit: after
        wording:
          zh: 前述违约金仅适用于致使合同目的不能实现、且经书面催告后15日内仍未改正的违约行为；其他违约按实际损失赔偿。
          en: That sum is due only for a material breach that is not cured within 15 days after written notice. Any other breach is compensated by its actual loss.
        comment: {zh: 建议违约金与违约程度相当。, en: The sum should be in proportion to the breach.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方违反本合同任何条款的，应向甲方支付合同总价25%的违约金。"}
          standard:
            - "服务合同\n乙方违反本合同任何条款的，应向甲方支付合同总价3%的违约金。"

      liability_uncapped:
        title: {zh: 赔偿责任没有上限, en: Liability has no cap}
        priority: 3
        protects: supplier
        except_kinds: [loan, guarantee, lease, nda]
        forbidden: true
        action: [compensate, bear]
        by: [us, both]
        says: commerce.indirect_loss
        without: 不包括 | 不含 | 故意 | 欺诈 | 人身 | fraud* | in no event | not be liable | exclud*
        unless: our_liability_capped
        yields_to: liability_unlimited
        problem:
          zh: "{us}须赔偿包括间接损失在内的损失，未见赔偿上限。"
          en: "{us} answers for indirect loss too, and nothing caps its liability."
        reason: {zh: 赔偿额可能远超合同价款。, en: A claim could far exceed what the contract earns.}
        statute: {zh: 《民法典》第五百八十四条, en: Civil Code art. 584}
        cure: {zh: 以合同价款为赔偿上限。, en: Cap liability at the price.}
        comment: {zh: 建议赔偿责任与合同价款相当。, en: Liability should bear a relation to the value of the contract.}
        edit: clause
        near: [liability, uncapped_liability, insurance, termination]
        heading: {zh: 责任限制, en: Limitation of Liability}
        wording:
          zh: 除故意、重大过失或造成人身损害外，任何一方在本合同项下的赔偿总额以合同总价款为限；其他条款与本条不一致的，以本条为准。
          en: "Despite anything else in this Agreement, neither party's total liability under it shall exceed the amounts paid and payable under it. This does not apply to fraud, wilful misconduct, death or personal injury."
        examples:
          off:
            - {against: b, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n乙方违约的，应赔偿甲方的直接损失、间接损失及可得利益。"}
          not_applicable:
            - "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n乙方违约的，应赔偿甲方的间接损失。乙方的赔偿责任总额以合同总价为限。"
      liability_uncapped.all_loss:
        priority: 6
        forbidden: true
        law: chinese
        action: [compensate, bear]
        by: [us]
        says: commerce.all_loss
        within: phrase
        without: 自行 | 自负 | 故意 | 欺诈 | 人身 | 伤亡
        unless: our_liability_capped
        problem:
          zh: "{us}须赔偿全部损失，未见赔偿上限。"
          en: "{us} answers for all loss, and nothing caps its liability."
        examples:
          off:
            - {against: b, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n乙方违约的，应赔偿甲方的全部损失。"}
      liability_uncapped.silent:
        law: other
        when: we_indemnify
        term: liability_cap
        topic: [liability | liabilities, exceed | exceeds | maximum | be limited to | is limited to, damages | aggregate | total]
        required: true
        problem:
          zh: "{us}承担第三方索赔的赔偿责任，未见任何责任上限。"
          en: "{us} gives an indemnity, and nothing caps its liability under the contract."
        examples:
          missing:
            - {against: b, text: "Services Agreement\nCustomer shall pay Supplier the fees. Supplier shall indemnify and hold harmless Customer from all third party claims arising from Supplier's negligence."}
      liability_uncapped.sole_indemnitor:
        protects: customer
        law: other
        when: we_alone_indemnify
        term: liability_cap
        topic: [liability | liabilities, exceed | exceeds | maximum | be limited to | is limited to, damages | aggregate | total]
        required: true
        problem:
          zh: "{us}单方承担第三方索赔的赔偿责任，未见任何责任上限。"
          en: "{us} alone gives an indemnity, and nothing caps its liability under the contract."
        examples:
          missing:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. Customer shall indemnify and hold harmless Supplier from all third party claims arising from Customer's negligence."}

      exclusion_one_sided:
        title: {zh: 责任限制只保护一方, en: A limit of liability serves one side}
        priority: 3
        term: liability_cap
        without: cap.none
        none_of: [them]
        yields_to: exclusion_void
        problem:
          zh: 只有{them}的赔偿责任设有上限，{us}的没有。
          en: The liability of {them} is capped, and that of {us} is not.
        reason: {zh: 风险分配明显失衡。, en: The risk of a large claim falls on one side alone.}
        statute: {zh: 《民法典》第四百九十六条、第四百九十七条（格式条款）, en: "Civil Code arts. 496 and 497, for standard terms"}
        cure: {zh: 改为对双方同等适用。, en: Make it mutual.}
        edit: after
        wording:
          zh: 前述责任限制同等适用于{us}。
          en: The same limitation applies for the benefit of {us}.
        comment: {zh: 建议责任限制对双方同等适用。, en: We ask that the limitation be mutual.}
        examples:
          not_applicable:
            - "服务合同\n乙方对一切损失承担无限赔偿责任，赔偿金额不设上限。"
          off:
            - {against: a, text: "Services Agreement\nSupplier's total liability under this Agreement shall not exceed the fees paid by Customer."}
          standard:
            - "Services Agreement\nEach party's total liability under this Agreement shall not exceed the fees paid."
      exclusion_one_sided.indirect:
        term: indirect_loss_excluded
        none_of: [them]
        says: commerce.indirect_loss | 间接 | 仅 | 限于 | indirect
        unless: we_are_spared_indirect_loss
        problem:
          zh: 只有{them}不赔偿间接损失，{us}没有同样的保护。
          en: "{them} is spared indirect loss, and {us} is not."
        examples:
          off:
            - {against: a, text: "Services Agreement\nIn no event shall Supplier be liable to Customer for any indirect or consequential damages."}
      exclusion_one_sided.blanket:
        priority: 4
        forbidden: true
        action: bear
        modality: [need_not, must_not]
        by: [them]
        says: 任何责任 | 任何争议 | 任何损失 | 任何赔偿 | 任何法律责任 | 一切责任 | 概不负责 | 任何形式 | no liability whatsoever | any liability whatsoever
        without: 不可抗力 | 解除 | 终止 | 原因 | 由此 | 因此 | 因甲方 | 因乙方 | 下列 | 以下 | 过错 | forecast* | cause.breach | force majeure | terminat*
        problem:
          zh: "{them}概括地免除了自己的责任，不区分其有无过错。"
          en: "{them} excludes its liability altogether, whether or not it is at fault."
        cure: {zh: 保留其对自身过错的责任。, en: Keep it liable for its own fault.}
        comment: {zh: 免责不应涵盖自身过错。, en: The exclusion should not cover a party's own fault.}
        edit: phrase
        wording:
          zh: "{them}仅对因其过错或违约造成的损失承担责任"
          en: "{them} is liable only for loss that its negligence or breach causes"
        examples:
          off:
            - {against: a, text: "服务合同\n乙方对服务过程中产生的损失不承担任何责任。"}

      termination_right_missing:
        title: {zh: 缺少违约解除权, en: No exit for the other's breach}
        priority: 4
        except_kinds: [nda, loan, guarantee]
        when: they_may_end_for_breach
        unless: we_may_end | ended_by_us | we_may_leave_at_will
        term: termination_for_breach
        one_of: [us, both]
        required: true
        problem:
          zh: "{them}可因{us}违约解除合同，未见{us}有相应的解除权。"
          en: "{them} may end the contract for breach, and {us} is given no such right."
        reason: {zh: 法定解除的门槛较高，且须举证。, en: "The general law allows an exit only for a grave breach, which must be proved."}
        statute: {zh: 《民法典》第五百六十二条、第五百六十三条, en: Civil Code arts. 562 and 563}
        cure: {zh: 增加经催告后解除的权利。, en: Add a right to end it after notice to cure.}
        edit: after
        wording:
          zh: "{them}违反本合同的主要义务，经{us}书面催告后30日内仍未改正的，{us}有权书面通知解除本合同。"
          en: "{us} may terminate this Agreement by written notice if {them} commits a material breach and does not cure it within 30 days after written notice."
        comment: {zh: 建议双方均有违约解除权。, en: Each party should be able to leave for the other's uncured breach.}
        near: [termination, liability]
        heading: {zh: 违约解除, en: Termination for Breach}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方违反本合同约定的，甲方有权解除本合同。"}
          not_applicable:
            - "服务合同\n一方违约的，守约方有权解除本合同。"
      termination_right_missing.silent:
        protects: both
        priority: 7
        kinds: [service, software, lease, licence, distribution, cooperation, construction]
        when: has_price | fixed_term
        unless: termination_for_breach | termination_for_convenience
        action: terminate
        modality: may
        required: true
        topic: [action.terminate, cause.breach]
        yields_to: core_term_missing
        problem:
          zh: 未见一方违约时对方可以解除的约定。
          en: The contract gives neither party an exit for the other's breach.
        edit: clause
        wording:
          zh: 一方违反本合同的主要义务，经对方书面催告后30日内仍未改正的，对方有权书面通知解除本合同。
          en: Either party may terminate this Agreement by written notice if the other commits a material breach and does not cure it within 30 days after written notice.
        examples:
          missing: ["服务合同\n本合同期限为三年。乙方为甲方提供保洁服务。"]

      early_exit_free:
        title: {zh: 对方可无偿提前退出, en: The term can be left at no cost}
        priority: 4
        except_kinds: [nda, loan, guarantee]
        term: termination_for_convenience
        none_of: [them]
        says: [action.terminate | termination, commerce.at_will, modal.may | 提前 | 单方]
        without: "commerce.exit_charge | cause.breach | hint.insolvency | if: | 下列 | 以下"
        unless: 无固定期限 | 不定期
        yields_to: rights_one_sided
        problem:
          zh: "{them}可以不说明理由提前解除合同，且无须补偿{us}。"
          en: "{them} may end the contract early without cause, and pays {us} nothing for it."
        reason: {zh: "{us}的前期投入可能无法收回。", en: "What {us} has laid out may never be earned back."}
        cure: {zh: 约定提前通知期和补偿。, en: Require notice and a payment.}
        edit: after
        comment: {zh: 提前解除时，已发生的投入应得到补偿。, en: An early exit should not leave committed costs stranded.}
        wording:
          zh: "{them}依此提前解除的，应结清已履行部分的价款，并补偿{us}为履行本合同已经支出且无法收回的合理费用。"
          en: "If {them} so terminates, it shall pay all amounts accrued and reimburse the reasonable costs that {us} has committed to this Agreement and cannot recover."
        examples:
          off:
            - {against: b, text: "Services Agreement\nCustomer may terminate this Agreement for convenience on thirty days' written notice to Supplier."}
      early_exit_free.mutual:
        protects: payee
        severity: low
        when: fixed_term
        unless: long_notice_to_leave
        term: termination_for_convenience
        none_of: [both]
        says: [action.terminate | termination, commerce.at_will, modal.may | 提前 | 单方]
        without: commerce.exit_charge | cause.breach | hint.insolvency | 续 | 法定 | renew* | expiration | after the initial | following the initial
        examples:
          off:
            - {against: b, text: "Services Agreement\nThe term of this Agreement is three (3) years. Customer shall pay Supplier the fees. Either party may terminate this Agreement for any reason on thirty days' notice."}

      payment_time_unclear:
        title: {zh: 付款期限不明, en: No time for payment}
        priority: 3
        protects: payee
        except_kinds: [nda, guarantee, loan]
        law: chinese
        forbidden: true
        action: pay
        modality: must
        by: [them, unknown]
        says:
          - commerce.money
          - 及时 | 尽快 | 适时 | 择期 | 验收合格后 | 验收后 | 合格后 | 完成后 | 完工后 | 交付后 | 到货后 | 货到后 | 发票后 | 结算后 | 通过后 | promptly | timely | in due course
        without: "{period} | {date} | commerce.due | 约定 | 规定 | {blank} | 押金 | 退还 | 按时 | 催收 | 税 | tax* | expenses | 变更 | 时限 | 违约 | 逾期 | 如下 | 以下 | 下列 | set forth | in accordance with | when due"
        problem:
          zh: 合同未写明{them}应在多少日内付款。
          en: The contract does not say within what time {them} must pay.
        reason: {zh: 没有到期日，就难以主张逾期责任。, en: "With no due date, payment is never plainly late."}
        statute: {zh: 《民法典》第五百一十一条、第六百二十八条, en: Civil Code arts. 511 and 628}
        cure: {zh: 写明自某一事件起的付款天数。, en: Give a number of days from an event.}
        edit: after
        wording:
          zh: "{them}应于付款条件成就之日起15日内付清该笔款项。"
          en: "{them} shall pay each amount within 30 days after it receives the invoice for it."
        comment: {zh: 建议明确付款期限。, en: We ask for a definite due date.}
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n验收合格后，甲方及时支付货款。"}
          standard:
            - "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n甲方应在验收合格后30日内支付货款。"
      payment_time_unclear.silent:
        law: any
        when: total_amount
        unless: payment_period | advance_share
        required: true
        says:
          - action.pay | 付 | payment* | due | invoice*
          - "{period} | {date} | commerce.due | {blank} | 附件 | 附表 | schedule | exhibit"
        within: paragraph
        quotes: [action.pay, commerce.money]
        edit: clause
        near: [payment]
        heading: {zh: 付款期限, en: Time for Payment}
        wording:
          zh: "{them}应于{us}履行完毕并开具发票之日起15日内付清价款。"
          en: "{them} shall pay each amount within 30 days after it receives the invoice for it."
        examples:
          missing:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n合同总价为50000元，以银行转账方式支付。"}

      payment_at_discretion:
        title: {zh: 付款取决于付款方的意愿, en: Payment is at the payer's discretion}
        priority: 2
        protects: payee
        term: payment_condition
        none_of: [discretion]
        yields_to: payment_back_to_back
        problem:
          zh: 付款以{them}自行审批或满意为前提，没有标准和期限。
          en: Payment waits on the approval or satisfaction of {them}, with no test or deadline.
        reason: {zh: "{them}可以借此无限期拖延付款。", en: "{them} can put payment off for as long as it likes."}
        cure: {zh: 写明标准和期限。, en: Set a test and a deadline.}
        comment: {zh: 建议为付款审核设定标准和期限。, en: Approval needs an objective test and a time limit.}
        edit: after
        wording:
          zh: 前述审批或确认应以本合同约定的标准为准，并在收到付款申请后10个工作日内完成；逾期未书面说明理由的，付款条件视为成就。
          en: "That decision shall be made by the requirements of this Agreement within 10 business days after a request for payment. If {them} gives no written reasons for refusing in that time, the amount is due."
        examples:
          off:
            - {against: b, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n服务费待甲方内部审批通过且甲方满意后支付。"}
      payment_at_discretion.withheld:
        priority: 5
        forbidden: true
        says:
          - 暂停支付 | 中止支付 | 停止支付 | 暂缓支付 | 暂停付款 | 中止付款 | 停止付款 | 暂缓付款 | 拒绝支付 | 拒付 | 延期支付 | 延迟支付 | 中止向 | 暂停向 | withhold payment* | suspend payment* | withhold any
          - 有权 | may | right to
          - 任何 | 全部 | 所有 | 单方 | 认为 | 视情况 | 剩余 | any | all | discretion
        by: [them]
        without: 发票 | 税 | 相应 | tax | taxes | disputed | good faith | fails to | breach* | default
        problem:
          zh: "{them}可以自行停止付款，金额和期限都没有限制。"
          en: "{them} may stop paying on its own judgment, with no limit of amount or time."
        wording:
          zh: 暂停支付的款项以与争议直接相关的金额为限，且不得超过30日；其余款项应按期支付。
          en: "{them} may withhold only the amount that it disputes in good faith, for no more than 30 days, and shall pay the rest when due."
        comment: {zh: 暂停付款应限于有争议的部分。, en: Only the disputed amount should be withheld.}
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n双方发生争议的，甲方有权暂停支付全部货款。"}

      prepayment_unsecured:
        title: {zh: 预付款过高且无担保, en: Large advance with no security}
        priority: 3
        protects: payer
        except_kinds: [lease, loan]
        term: advance_share
        max: 30%
        fallbacks: [40%]
        unless: advance_secured | advance_refunded
        yields_to: deposit_over_limit
        problem:
          zh: "{us}须在对方履行前支付{value}的价款，未见担保或退款安排。"
          en: "{us} pays {value} of the price before anything is delivered, with no security or refund."
        reason: {zh: "{them}不履行时，预付款难以追回。", en: "If {them} does not perform, the money is hard to get back."}
        cure: {zh: 分期付款，或要求预付款保函。, en: "Pay in stages, or take a bond."}
        edit: value
        wording:
          zh: "{them}应在收取预付款前提供等额的银行保函；{them}未按约履行的，应在{us}通知后5日内退还预付款。"
          en: "Before it receives the advance, {them} shall give a bank guarantee for it. If it does not perform, it shall refund the advance within 5 days after notice."
        comment: {zh: "建议预付比例不超过{standard}，或提供等额的预付款保函。", en: "We ask that the advance be no more than {standard}, or be secured."}
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同签订后5日内，买方向卖方支付合同总价的60%作为预付款，验收合格后支付40%。"}
          fallback:
            - "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同签订后5日内，买方向卖方支付合同总价的40%作为预付款，验收合格后支付60%。"
          standard:
            - "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同签订后5日内，买方向卖方支付合同总价的30%作为预付款，验收合格后支付70%。"
      prepayment_unsecured.non_refundable:
        forbidden: true
        negated: any
        says:
          - non-refundable | nonrefundable | not refundable | not be refund* | no refund* | 不予退还 | 概不退还 | 不退还 | 不予退款 | 概不退款 | 不予返还
          - fee | fees | payment* | amounts paid | consideration | 已付 | 已支付 | 已收 | 预付 | 服务费 | 加盟费 | 费用
        without: commerce.deposit | cause.breach | 否则 | 不选 | 已开始 | 已完成 | applied to | credit* | 定金 | 因甲方 | 因乙方 | except | unless | 除外
        problem:
          zh: 已付款项不予退还，即使{them}没有履行。
          en: "What {us} has paid is not refunded, even if {them} does not perform."
        cure: {zh: 就未履行的部分退款。, en: Provide a refund for what is not performed.}
        comment: {zh: 未履行部分的款项应予退还。, en: Amounts for what is never provided should come back.}
        edit: after
        wording:
          zh: 但合同非因{us}违约而提前终止的，{them}应在10日内退还未履行部分对应的款项。
          en: "However, if this Agreement ends early other than for a breach by {us}, {them} shall within 30 days refund the part of those amounts that relates to what has not been provided."
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier an annual fee of $50,000, which is non-refundable."}

      price_mechanism_unclear:
        title: {zh: 价格未确定, en: The price is left open}
        priority: 4
        protects: both
        forbidden: true
        within: phrase
        says:
          - 另议 | 另行协商 | 另行商定 | 另行约定 | 另行确定 | 协商确定 | 按实结算 | 据实结算 | 按实际结算 | 随行就市 | 面议 | 待定
          - 价格 | 价款 | 费用 | 报酬 | 租金 | 服务费 | 总价 | 金额 | 工程款
        without: 续 | 变更 | 增加 | 超出 | 以外 | 额外 | 解除 | 终止 | 不可抗力 | 调整 | 期满 | 保修 | 质保 | 超过 | 协商不成 | 维护期
        unless: unit_prices_fixed
        problem:
          zh: 价款留待“{words}”，没有单价或计算标准。
          en: The price is left to "{words}", with no rates to work it out from.
        reason: {zh: 结算时容易发生争议，总支出也没有上限。, en: "That invites a dispute, and sets no ceiling."}
        statute: {zh: 《民法典》第五百一十条、第五百一十一条, en: Civil Code arts. 510 and 511}
        cure: {zh: 写明单价和最高限额。, en: State the rates and a ceiling.}
        comment: {zh: 请在签约前确定单价和最高限额。, en: Please fix the rates and a ceiling before signing.}
        examples:
          off: ["服务合同\n乙方提供维修服务，服务费按实结算。"]
          not_applicable: ["服务合同\n维修单价为每次200元，服务费按实结算。"]
      price_mechanism_unclear.their_list:
        protects: payer
        forbidden: true
        says:
          - then-current | then current | then-prevailing | then prevailing | then in effect | then-applicable | subject to change | standard rates | 届时公布 | 届时的 | 最新价格 | 最新报价 | 届时有效
          - price* | pricing | rate | rates | fees | charges | 价
          - action.pay | charge | charged | purchase | sold | shall be | will be | 按 | 执行
        without: additional | discount | interest | prime | exchange | tax* | not exceed | no more than | then-current term | then current term | 利率 | 不超过
        problem:
          zh: 价格随{them}届时的报价而定，没有涨幅限制。
          en: The price follows what {them} charges at the time, with no limit on rises.
        reason: {zh: "{us}无法预估成本。", en: "{us} cannot tell what it will pay."}
        edit: after
        wording:
          zh: 价格每12个月至多上调一次，每次不超过5%。
          en: No price may rise more than once in any 12 months, or by more than 5%.
        comment: {zh: 建议限定涨幅。, en: We ask for a limit on price rises.}
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall pay Seller for the Products at Seller's then-current list price."}
      price_mechanism_unclear.deadlock:
        forbidden: true
        negated: any
        says:
          - cannot agree | unable to agree | fail to agree | do not agree | fail to reach | unable to reach | 协商不成 | 未能达成一致
          - price* | pricing | fees | royalt* | 价格 | 单价
          - refuse | suspend* | terminate | cease | 停止 | 暂停 | 解除
        without: 退货 | 续
        problem:
          zh: 双方谈不拢价格时，合同即停止履行，没有默认价格。
          en: "If the parties cannot agree on a price, performance may stop: no default price applies."
        reason: {zh: 任何一方都可以借议价退出合同。, en: Either party can use the talks to force a price or to leave.}
        edit: after
        wording:
          zh: 新价格商定之前，继续按原价格履行。
          en: "Until a new price is agreed, the parties shall go on performing at the last agreed price."
        examples:
          off: ["Supply Agreement\nIf the parties fail to agree on the price for a year, Seller may suspend deliveries."]

      invoice_terms:
        title: {zh: 未约定发票, en: No terms for the invoice}
        severity: low
        priority: 6
        protects: payer
        law: chinese
        kinds: [sale, service, software, construction, licence, lease]
        when: [has_price, 公司 | 办公 | 商铺]
        unless: 居住 | 住宅
        required: true
        says: 专用发票 | 普通发票 | 专票 | 普票 | vat invoice*
        quotes: 发票
        problem:
          zh: 未见应开具何种发票（专用或普通）的约定。
          en: Nothing says what kind of invoice is due.
        reason: {zh: "{us}可能无法抵扣进项税或在税前列支。", en: "{us} may lose its input tax credit."}
        cure: {zh: 写明发票种类和开具时间。, en: State both.}
        edit: clause
        near: [payment]
        heading: {zh: 发票, en: Invoices}
        wording:
          zh: "{them}应就本合同价款向{us}开具等额、合法有效的增值税专用发票，并随每期付款提供。"
          en: "For each payment, {them} shall issue {us} a valid special VAT invoice for its amount."
        comment: {zh: 补充发票条款。, en: We have added the usual invoice terms.}
        examples:
          missing:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同总价为50000元。"}
          standard:
            - "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同总价为50000元，卖方应在付款前开具增值税专用发票。"

      deposit_refund:
        title: {zh: 押金或保证金的退还没有保障, en: The deposit may not come back}
        priority: 4
        when: we_give_deposit
        required: true
        says:
          - commerce.giving_back
          - commerce.deposit
          - "{period} | {date} | {blank} | 当日 | 当天 | 同时 | 即时 | 立即 | 时退 | 之日 | 终止时 | 届满时 | 期满时 | 退租时 | 退房时 | 解除时"
        negated: "no"
        within: paragraph
        problem:
          zh: "{us}须交纳押金或保证金，未见退还的期限。"
          en: "{us} pays a deposit, and nothing says by when it comes back."
        reason: {zh: "{them}可以长期占用这笔款项。", en: "{them} can hold the money indefinitely."}
        cure: {zh: 写明退还期限和可以扣除的项目。, en: "Set a date, and list the deductions."}
        edit: after
        wording:
          zh: 本合同终止后10日内，{them}应在扣除{us}到期未付的款项并书面列明后，将余额全部退还{us}。
          en: "Within 10 days after this Agreement ends, {them} shall return the deposit, less only sums that {us} then owes and that are itemised in writing."
        comment: {zh: 建议明确退还期限和扣除范围。, en: The deposit needs a date for its return.}
        examples:
          missing:
            - {against: b, text: "房屋租赁合同\n乙方应向甲方支付押金6000元。"}
          standard:
            - "房屋租赁合同\n乙方应向甲方支付押金6000元。甲方应于租期届满后7日内退还押金。"
      deposit_refund.forfeit:
        when: we_give_deposit
        forbidden: true
        negated: any
        says:
          - commerce.kept
          - commerce.deposit
          - default.any | 任何 | 提前 | 违反 | 违约 | 中途 | 逾期
        problem:
          zh: "{us}一旦违约，不论损失多少，押金或保证金即不予退还。"
          en: "On a breach by {us}, the whole deposit is kept, whatever the loss."
        reason: {zh: 扣留的金额可能远超实际损失。, en: What is kept may far exceed the loss.}
        edit: phrase
        wording:
          zh: "{them}可从押金或保证金中扣除其实际损失，余额应退还{us}"
          en: "{them} may deduct its actual loss from the deposit and shall return the rest"
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n乙方应向甲方支付押金6000元，期满后7日内退还押金。乙方违反本合同任何约定的，押金不予退还。"}

      force_majeure_overbroad:
        title: {zh: 不可抗力范围过宽, en: Force majeure is too wide}
        priority: 4
        protects: customer
        forbidden: true
        says:
          - 价格上涨 | 涨价 | 市场变化 | 行业环境 | 经营环境 | 商业风险 | 技术故障 | 平台故障 | 网络中断 | 通讯故障 | 通信故障 | 系统维护 | 第三方原因 | 第三方服务 | 生产事故 | 停水 | 市场波动 | 市场行情 | 原材料 | 供应商 | 上游 | 设备故障 | 系统故障 | 网络故障 | 服务器故障 | 停电 | 电力 | 黑客 | 病毒 | 资金 | 经营困难 | 人员短缺 | 交通堵塞 | 政策调整 | 政策变化 | 电信部门 | suppliers | subcontractors | vendors | shortage* | inability to obtain | inability to procure | equipment failure* | breakdown* | power failure* | market conditions | failure of equipment
          - 不可抗力 | force majeure | acts of god | act of god
          - 包括 | 是指 | 系指 | 属于 | 视为 | 等不可抗力 | 等 | 如 | includ* | means | such as | due to | caused by | by reason of
        within: paragraph
        without: 不属于 | 不包括 | 不构成 | 不视为不可抗力 | not include | not constitute | exclud*
        problem:
          zh: 不可抗力条款把“{words}”这类经营风险也列为免责事由。
          en: The force majeure clause excuses a risk of the business itself ("{words}").
        reason: {zh: "{them}可借此免除本应由其承担的违约责任。", en: "{them} is excused for what it is paid to manage."}
        statute: {zh: 《民法典》第一百八十条、第五百九十条, en: Civil Code arts. 180 and 590}
        cure: {zh: 限于不能预见、不能避免且不能克服的事件。, en: "Keep it to what cannot be foreseen, avoided or overcome."}
        edit: after
        wording:
          zh: 前述事件仅在不能预见、不能避免且不能克服时构成不可抗力；价格波动、供应商违约及一方自身的设备或系统故障不属于不可抗力。
          en: An event excuses a party only if it could not reasonably have been foreseen, avoided or overcome. Price changes, a default of the party's suppliers and a failure of its own equipment do not.
        comment: {zh: 经营风险不应作为不可抗力。, en: Ordinary business risks should stay with the party that manages them.}
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n不可抗力包括地震、战争、原材料涨价及设备故障。"}
          standard:
            - "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n不可抗力包括地震、洪水、战争及政府禁令。"
      force_majeure_overbroad.mutual:
        priority: 3
        protects: both
        kinds: [cooperation, lease, other]
        forbidden: true
        says:
          - 价格上涨 | 市场变化 | 经营环境 | 技术故障 | 平台故障 | 系统故障 | 网络故障 | 设备故障 | 黑客 | 第三方原因 | suppliers | shortage* | equipment failure* | market conditions
          - 不可抗力 | force majeure | acts of god | act of god
        without: 不属于 | 不包括 | 不构成 | 不视为不可抗力 | not include | not constitute | exclud*
        reason: {zh: 一方可借此免除本应由其承担的违约责任。, en: A party is excused for what it should manage.}
        examples:
          off: ["合作协议\n因不可抗力（包括地震、平台技术故障）不能履行的，互不承担责任。"]

      auto_renewal:
        title: {zh: 合同自动续期, en: The term renews on silence}
        severity: low
        priority: 2
        protects: payer
        except_kinds: [nda]
        term: auto_renewal
        without: 自然终止 | 自动终止 | 自行终止 | month-to-month | month to month | 不定期
        forbidden: true
        problem:
          zh: 期满时如无人提出异议，合同自动续期。
          en: The contract renews by itself unless notice is given in time.
        reason: {zh: "{us}错过通知期，就要再受一个期限的约束。", en: "If {us} misses the date, it is bound for another term."}
        cure: {zh: 要求续期前书面提醒。, en: Ask for a reminder.}
        edit: after
        wording:
          zh: "{them}应于异议期限届满30日前书面提醒{us}；未提醒的，本合同期满终止。"
          en: "{them} shall remind {us} in writing at least 30 days before the last day for that notice. Without that reminder, this Agreement does not renew."
        comment: {zh: 建议增加续期提醒。, en: A renewal should not happen by oversight.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. This Agreement shall automatically renew for successive one-year terms unless either party gives 60 days' notice."}

      deemed_consent:
        title: {zh: 沉默视为同意, en: Silence counts as consent}
        priority: 4
        forbidden: true
        says:
          - 视为同意 | 视为接受 | 视为认可 | 视为确认 | 视为默认 | 视为无异议 | 视同认可 | 视同同意 | 视为已同意 | 视为已接受 | 视为甲方同意 | 视为乙方同意 | 视为甲方认可 | 视为乙方认可 | 视为甲方接受 | 视为乙方接受 | 视为甲方确认 | 视为乙方确认 | deemed to have agreed | deemed to have consented | deemed to have approved | deemed approved | deemed to have accepted | deemed accepted | deemed correct | constitutes acceptance | constitute acceptance
          - 变更 | 调整 | 修改 | 修订 | 调价 | 账单 | 结算 | 对账 | 规则 | 通知 | change* | amend* | modif* | invoice* | statement* | increase* | revis*
          - hint.silence | 逾期 | 继续使用 | 未 | continued use | unless | failure
        without: 验收 | 送达 | 续租 | 续期 | 续签 | inspect* | deliverable* | nonconform*
        by: [us]
        problem:
          zh: "{us}未及时答复，即被视为同意变更或认可账单。"
          en: "If {us} does not answer in time, it is taken to accept the change or the bill."
        reason: {zh: 一次疏忽就会改变合同内容或确认金额。, en: An oversight then changes the deal.}
        statute: {zh: 《民法典》第一百四十条、第五百四十四条, en: Civil Code arts. 140 and 544}
        cure: {zh: 改为须经书面确认。, en: Require consent in writing.}
        edit: sentence
        wording:
          zh: 上述事项须经{us}书面确认后方对其生效，{us}未答复的，不视为同意。
          en: "No such matter binds {us} until it has agreed in writing, and its silence is not agreement."
        comment: {zh: 此类事项应以书面确认为准。, en: Such matters should need express agreement.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方收到价格调整通知后3日内未答复的，视为同意。"}
          standard:
            - "服务合同\n乙方收到价格调整通知后未答复的，不视为同意。"

      term_unclear:
        title: {zh: 合同期限不明, en: No start or end}
        priority: 6
        protects: both
        kinds: [lease, licence, distribution, cooperation, personal_service]
        law: chinese
        unless: fixed_term | auto_renewal
        required: true
        says:
          - 期限 | 有效期 | 租期 | 租赁期 | 合同期 | 合作期 | 服务期 | 期间 | 为期 | 起至 | term | expire* | remain in | continue* | until
          - "{period} | {date} | {blank} | 长期 | 永久 | 之日止 | 为止 | perpetu* | terminated | anniversary | expiration"
        within: paragraph
        yields_to: [core_term_missing, blank_unfilled]
        problem:
          zh: 合同须持续履行，未见起止时间。
          en: The contract has lasting duties, but no start or end was found.
        reason: {zh: 不定期合同可以被任何一方随时解除。, en: Either party may then be free to leave on reasonable notice.}
        statute: {zh: 《民法典》第五百一十一条、第五百六十三条, en: Civil Code arts. 511 and 563}
        cure: {zh: 写明起止日期。, en: Give the dates.}
        comment: {zh: 请确认合同的起止日期。, en: Please confirm when the contract starts and ends.}
        examples:
          missing: ["经销合同\n甲方授权乙方在本市销售其产品。"]
          not_applicable: ["经销合同\n甲方授权乙方在本市销售其产品。本合同期限为两年。"]

      restraint_overbroad:
        title: {zh: 排他或竞业限制过宽, en: A restraint with no limit}
        priority: 4
        except_kinds: [nda]
        term: exclusivity
        none_of: [us, both]
        says: 竞争 | 同类 | 类似 | 同行 | 独家 | 排他 | 第三方 | 以外 | compet* | exclusiv* | similar | any other
        without_nearby: commerce.limited_time | {period} | {date} | territory | 区域 | 地区
        yields_to: non_compete_too_long
        problem:
          zh: "{us}负有排他或不竞争义务，该约定未限定期限和地域。"
          en: "{us} is bound to exclusivity or not to compete, with no limit of time or place in the clause."
        reason: {zh: "{us}的其他业务会长期受限。", en: "It ties the rest of the business of {us}."}
        cure: {zh: 限定期限和范围。, en: Limit it in time and field.}
        edit: after
        wording:
          zh: 前述限制仅在本合同有效期内、就与本合同标的直接竞争的业务适用，不影响签约前已有的业务。
          en: "That restriction applies only while this Agreement is in force, only to business that competes directly with its subject matter, and not to any business that predates it."
        comment: {zh: 建议限定该项限制的期限和范围。, en: The restriction should go no further than the deal needs.}
        examples:
          off:
            - {against: b, text: "合作协议\n乙方不得与任何与甲方有竞争关系的第三方合作，不得经营同类业务。"}
      restraint_overbroad.after_the_end:
        term: exclusivity
        none_of: [us, both]
        says: 终止后 | 解除后 | 期满后 | 结束后 | 届满后 | 永久 | thereafter | after termination | after the termination | following termination | following the termination | after the expiration | following the expiration | after expiration | perpetu*
        problem:
          zh: 合同终止后，{us}仍受排他或不竞争义务的约束。
          en: "{us} stays bound to exclusivity or not to compete after the contract has ended."
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDuring the term and for three years thereafter, Distributor shall not sell any products that compete with the Products."}
      restraint_overbroad.dealing:
        forbidden: true
        negated: "yes"
        says:
          - 合作 | 经营 | 从事 | 代理 | 销售 | 承接
          - 不得 | 禁止
          - 以外的 | 任何第三方 | 其他任何 | 任何其他 | 同类 | 同行 | 竞争
        within: phrase
        by: [us, both, unknown]
        without: commerce.limited_time | {period} | 区域 | 地区 | 名义 | 保密 | 违法 | 转让 | 披露
        examples:
          off: ["合作协议\n双方不得与任何第三方合作。"]

      regulatory_licence:
        title: {zh: 未约定经营资质, en: No licence is stated for a licensed trade}
        priority: 5
        protects: customer
        law: chinese
        when: licensed_trade
        unless: licence_stated
        required: true
        says: 资质等级 | 资质证书 | 经营许可证
        problem:
          zh: 本合同的业务须经许可或具备资质，未见{them}持有相应资质的约定。
          en: This trade needs a licence, and nothing says that {them} holds one.
        reason: {zh: "无资质可能导致合同无效，{us}也可能承担选任责任。", en: "Without one the contract may be void, and {us} may answer for choosing it."}
        statute: {zh: 《建筑法》第二十六条、《劳动合同法》第五十七条等行业规定, en: "Construction Law art. 26, Labour Contract Law art. 57 and the like for other trades"}
        cure: {zh: 要求保证具备资质，并提供证书副本。, en: Take a warranty and a copy.}
        edit: clause
        near: [liability]
        heading: {zh: 资质保证, en: Licences}
        wording:
          zh: "{them}保证在本合同履行期间持续具备所需的全部资质和许可，并于签约时提供加盖公章的证书复印件。"
          en: "{them} warrants that it holds, and will keep, every licence that its performance needs, and shall supply copies on signing."
        comment: {zh: 请提供资质证书。, en: Please supply copies of the licences.}
        examples:
          missing:
            - {against: a, text: "装修施工合同\n发包方：松原商贸有限公司\n承包方：启明装饰有限公司\n承包方负责办公室装修。"}
          not_applicable:
            - "装修施工合同\n发包方：松原商贸有限公司\n承包方：启明装饰有限公司\n承包方具备建筑装修装饰二级资质。"
      regulatory_licence.platform:
        priority: 4
        protects: both
        kinds: [cooperation, distribution, other]
        when: licensed_trade
        unless: licence_stated
        required: true
        says: 资质等级 | 资质证书 | 经营许可证 | 支付业务许可
        problem:
          zh: 本合同的业务须经许可或具备资质，未见由哪一方持有的约定。
          en: This business needs a licence, and nothing says which party holds one.
        reason: {zh: 无证经营可能导致合同无效并受到处罚。, en: "Without one the contract may be void, and the parties may be fined."}
        wording:
          zh: 从事须经许可业务的一方保证持续具备所需的全部资质和许可，并于签约时提供证书复印件。
          en: The party that carries on a licensed activity warrants that it holds, and will keep, every licence needed, and shall supply copies on signing.
        examples:
          missing: ["合作协议\n交易款项由平台托管，按月分账。"]

      party_capacity:
        title: {zh: 签约主体不是法人, en: The signer is no legal person}
        priority: 2
        term: their_department
        forbidden: true
        problem:
          zh: 对方以“{value}”的名义签约，从名称看不是法人，可能只是内设机构或临时组织。
          en: The other side signs as "{value}", which by its name is no legal person.
        reason: {zh: 未经授权的，法人可能否认合同对其有效。, en: The company may deny that it is bound.}
        statute: {zh: 《民法典》第一百七十条、第一百七十一条；合同编通则解释第二十一条, en: "Civil Code arts. 170 and 171; Interpretation on the Contract Book's general rules, art. 21"}
        cure: {zh: 由法人签约盖章，或取得其书面授权。, en: "Have the legal person sign, or get its written authority."}
        comment: {zh: 请以法人名义签约，或提供授权文件。, en: "Please sign in the company's own name, or supply its authority."}
        examples:
          off:
            - {against: b, text: "采购合同\n甲方：松原建设有限公司第三项目部\n乙方：启明机电有限公司\n乙方向甲方供应水泵。"}
          standard:
            - "采购合同\n甲方：松原建设有限公司杭州分公司\n乙方：启明机电有限公司\n乙方向甲方供应水泵。"

      party_details_missing:
        title: {zh: 当事人信息不全, en: A party is not identified}
        severity: low
        priority: 7
        protects: both
        law: chinese
        unless: blank_form
        term: unidentified_party
        forbidden: true
        problem:
          zh: 合同只写了当事人的名称，未见其住所和统一社会信用代码或身份证号码。
          en: The contract gives a party's name, with neither a number nor an address.
        reason: {zh: 起诉和送达都需要这些信息。, en: Both are needed to sue it and to serve it.}
        statute: {zh: 《民法典》第四百七十条, en: Civil Code art. 470}
        cure: {zh: 补充住所和证件号码。, en: Add them.}
        comment: {zh: 请补充住所及统一社会信用代码或身份证号码。, en: Please add the address and the registration number.}
        examples:
          off: ["借款合同\n甲方：王海\n乙方：李江\n乙方向甲方借款10万元。"]
          standard: ["采购合同\n甲方：松原商贸有限公司\n地址：杭州市文三路1号\n乙方：启明机电有限公司\n地址：苏州市干将路2号"]

      option_not_chosen:
        title: {zh: 选项未选定, en: No one option is picked}
        priority: 5
        protects: both
        term: unchosen_option
        forbidden: true
        yields_to: [arbitration_or_court, arbitration_body_unclear]
        problem:
          zh: 合同要求从几个选项中择一，但没有选，或选了不止一项。
          en: The contract offers a choice of one option, and none or several are picked.
        reason: {zh: 该事项等于没有约定。, en: The point is then not agreed at all.}
        cure: {zh: 选定一项，删去其余。, en: "Pick one, and strike the rest."}
        comment: {zh: 请确认选用哪一项。, en: Please confirm which option applies.}
        examples:
          off: ["采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n第一条 运输按下列第____种方式办理：\n（1）乙方送货；\n（2）甲方自提。"]
          standard: ["采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n第一条 运输按下列第1种方式办理：\n（1）乙方送货；\n（2）甲方自提。"]

      legal_nature_mismatch:
        title: {zh: 名实不符, en: The terms belie the title}
        priority: 2
        protects: both
        kinds: [cooperation]
        forbidden: true
        negated: any
        says:
          - 固定收益 | 固定回报 | 固定分红 | 保底收益 | 保底分红 | 保本 | 不承担亏损 | 不承担任何亏损 | 不承担经营风险 | 不承担任何经营风险 | 无论盈亏 | 不论盈亏 | fixed return | guaranteed return
        without: 不承诺 | 不保证 | 不得 | 不作 | 不设 | no guarantee | not guarantee
        when: 投资 | 出资 | 入股 | invest*
        problem:
          zh: 合同名为投资或合作，却约定一方取得固定回报或不担风险（“{words}”）。
          en: The contract is called an investment, yet one party has a fixed return or bears no risk ("{words}").
        reason: {zh: 法院可能按借贷处理，利率上限随之适用。, en: "A court may treat it as a loan, with the limits on interest."}
        statute: {zh: 《民法典》第一百四十六条；合同编通则解释第十五条, en: "Civil Code art. 146; Interpretation on the Contract Book's general rules, art. 15"}
        cure: {zh: 按真实的交易重新起草。, en: Redraft it as what it is.}
        comment: {zh: 请确认本交易是投资还是借款。, en: Please confirm whether this is an investment or a loan.}
        examples:
          off: ["投资合作协议\n甲方出资100万元，不参与经营，无论盈亏每年取得固定收益12万元。"]
          standard: ["投资合作协议\n甲方出资100万元，双方按出资比例分享利润、分担亏损。"]

      repealed_law_cited:
        title: {zh: 引用已废止的法律, en: A repealed statute is cited}
        severity: low
        priority: 3
        protects: both
        law: chinese
        term: repealed_statute
        forbidden: true
        problem:
          zh: 合同引用的《{words}》已经废止，现行依据是《{value}》。
          en: The contract cites {words}, which has been repealed. Its successor is {value}.
        reason: {zh: 这通常说明文本沿用了旧模板，其他条款也应核对。, en: "The form is probably an old one, so its other terms need a look too."}
        statute: {zh: 《民法典》第一千二百六十条等废止条款, en: "Civil Code art. 1260, and the other successors' repeals"}
        cure: {zh: 改为引用现行法律。, en: Cite its successor.}
        comment: {zh: "《{words}》已废止，请改为《{value}》。", en: That statute has been repealed. Please cite its successor.}
        edit: words
        wording: "{value}"
        examples:
          off: ["采购合同\n根据《中华人民共和国合同法》，双方订立本合同。\n签订日期：2026年3月1日"]
          standard:
            - "采购合同\n根据《中华人民共和国合同法》，双方订立本合同。\n签订日期：2019年3月1日"
            - "服务合同\n乙方应遵守《中华人民共和国劳动合同法》。"

      forum_unfavourable:
        title: {zh: 管辖地在对方所在地, en: The forum is at the other's home}
        severity: low
        priority: 2
        except_kinds: [construction]
        unless: building_lease
        term: forum_side
        says: 法院 | court | courts | venue
        without: 甲方或乙方 | 任何一方所在地 | 任一方所在地 | 各自 | injunct*
        none_of: [them]
        yields_to: [court_unconnected, arbitration_or_court, arbitration_body_unclear]
        problem:
          zh: 争议由{them}所在地的法院或仲裁机构处理。
          en: Disputes are heard where {them} is at home.
        reason: {zh: "{us}须到异地主张权利，成本更高。", en: "{us} must travel to sue or to defend itself."}
        statute: {zh: 《民事诉讼法》第二十四条、第三十五条, en: Civil Procedure Law arts. 24 and 35}
        cure: {zh: 改为己方或被告所在地。, en: "Ask for your own courts, or the defendant's."}
        comment: {zh: 建议采用对双方中立的管辖约定。, en: We propose a forum that is neutral between the parties.}
        edit: phrase
        wording:
          zh: 由被告住所地有管辖权的人民法院管辖
          en: any proceedings shall be brought in the courts of the place where the defendant has its principal office
        examples:
          off:
            - {against: b, text: "采购合同\n因本合同发生争议的，由甲方所在地人民法院管辖。"}
            - {against: a, text: "采购合同\n甲方：松原商贸有限公司\n地址：杭州市文三路1号\n乙方：启明机电有限公司\n地址：苏州市干将路2号\n因本合同发生争议的，向苏州市姑苏区人民法院起诉。"}
          standard:
            - "采购合同\n因本合同发生争议的，由被告所在地人民法院管辖。"
            - "采购合同\n甲方：松原商贸有限公司\n地址：杭州市文三路1号\n乙方：启明机电有限公司\n地址：杭州市延安路2号\n因本合同发生争议的，由甲方所在地人民法院管辖。"
      forum_unfavourable.arbitration:
        term: forum_side
        says: 仲裁 | arbitra*
        without: 甲方或乙方 | 各自
        none_of: [them]
        cure: {zh: 改为己方所在地或第三地的仲裁机构。, en: "Ask for a seat at home, or a neutral one."}
        edit: comment
        examples:
          off:
            - {against: b, text: "采购合同\n因本合同发生争议的，提交甲方所在地的仲裁委员会仲裁。"}

      enforcement_costs_missing:
        title: {zh: 未约定律师费由违约方承担, en: No recovery of legal costs}
        severity: low
        priority: 7
        protects: payee
        law: chinese
        kinds: [loan, sale, lease]
        when: has_price
        unless: 律师费 | 实现债权的费用 | 律师代理费 | legal fees | attorney*
        term: enforcement_costs
        required: true
        problem:
          zh: 未见由违约方承担律师费等维权费用的约定。
          en: Nothing makes a party in default pay the other's legal costs.
        reason: {zh: 没有约定的，律师费通常不能获赔。, en: "Without such a term, lawyers' fees are seldom recovered."}
        cure: {zh: 约定由违约方承担。, en: Make the defaulter pay.}
        edit: clause
        near: [liability]
        heading: {zh: 实现债权的费用, en: Costs of Enforcement}
        wording:
          zh: 一方违约的，应承担对方为实现债权而支出的诉讼费、保全费和合理的律师费。
          en: A party in breach shall pay the other's reasonable costs of enforcing this Agreement, including legal fees.
        comment: {zh: 补充维权费用条款，对双方同等适用。, en: This applies to both parties alike.}
        examples:
          missing:
            - "借款合同\n出借人：王海\n借款人：李江\n借款金额为10万元，借款人应于2027年6月1日归还借款。"

      confidentiality_missing:
        title: {zh: 缺少保密条款, en: No duty of confidence}
        severity: low
        priority: 5
        protects: customer
        except_kinds: [nda, lease, loan, guarantee, construction]
        when: secrets_handed_over
        unless: secrecy_promised | 保密协议 | non-disclosure agreement | nondisclosure agreement | confidentiality agreement
        term: confidentiality
        required: true
        problem:
          zh: 合同涉及提供资料或数据，未见保密义务。
          en: Information or data is handed over, and nobody is bound to keep it secret.
        reason: {zh: 法定保密义务的范围和后果都不明确。, en: The general law protects it only in part.}
        statute: {zh: 《民法典》第五百零一条、第五百零九条, en: Civil Code arts. 501 and 509}
        cure: {zh: 增加保密条款。, en: Add one.}
        edit: clause
        near: [liability, termination]
        heading: {zh: 保密, en: Confidentiality}
        wording:
          zh: 一方对因本合同知悉的对方未公开的资料和数据负有保密义务，仅可为履行本合同而使用，未经对方书面同意不得向第三方披露，法律要求披露的除外。本条在合同终止后三年内继续有效。
          en: Each party shall keep the other's non-public information confidential, use it only to perform this Agreement, and not disclose it without written consent unless the law requires. This duty lasts for three years after this Agreement ends.
        comment: {zh: 补充双方的保密义务。, en: We have added a mutual duty of confidence.}
        examples:
          missing:
            - {against: a, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n甲方向乙方提供客户资料和经营数据。"}

      notice_address_missing:
        title: {zh: 未约定送达地址, en: No address for service}
        severity: low
        priority: 8
        protects: both
        law: chinese
        kinds: [loan, guarantee, lease]
        unless: 送达地址 | 视为送达 | 通讯地址 | 通信地址 | address for service
        term: notice_address
        required: true
        problem:
          zh: 未见通知和法律文书送达地址的约定。
          en: No address is agreed for notices and legal papers.
        reason: {zh: 对方失联时，催告和诉讼都会拖延。, en: "If the other party cannot be found, notices and proceedings stall."}
        cure: {zh: 增加送达条款。, en: Add one.}
        edit: clause
        near: [dispute_resolution]
        heading: {zh: 通知与送达, en: Notices}
        wording:
          zh: 各方在本合同中载明的地址为其接收通知及诉讼、仲裁文书的送达地址。地址变更的，应在3日内书面通知对方；未通知的，按原地址寄出的文件视为送达。
          en: Notices and legal papers may be served on a party at its address in this Agreement, until it gives another in writing.
        comment: {zh: 补充送达条款。, en: We have added an address for service.}
        examples:
          missing: ["借款合同\n出借人：王海\n借款人：李江\n借款金额为10万元。"]
