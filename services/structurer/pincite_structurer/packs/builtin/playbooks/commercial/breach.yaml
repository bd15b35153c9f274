# The commercial playbook: agreed sums for a breach.
playbooks:
  commercial:
    conditions:
      our_default_priced:
        when: our_own_penalty | we_owe_agreed_sum | we_are_fined
      our_own_penalty:
        term: our_penalty
        without: party.both | 向对方支付 | 向另一方支付
      we_are_fined:
        says: ["{us}每…default.late | {us}每延期 | {us}每逾期 | 对{us}…罚款 | 向{us}收取…罚款 | 向{us}收取…违约金 | 扣除{us}…违约金", 扣 | 罚 | 违约金]
      they_owe_a_blank_sum:
        action: [pay, bear]
        by: [them, both]
        says: [commerce.agreed_sum, "{blank}"]
      they_owe_in_a_lease:
        kinds: [lease]
        action: [pay, bear]
        by: [them, both]
        says: [commerce.agreed_sum, "{rate} | {amount} | {blank} | {period} | 倍"]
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
        without: "{us}逾期 | {us}迟延 | {us}延迟 | {us}未按 | {us}如逾期 | {us}未能按 | {us}每逾期"
      they_owe_in_words:
        says: ["{them}…default.late | {them}未按 | {them}不按 | {them}未能按", "违约金 | 滞纳金 | 利息", "向{us} | {them}应"]
        without: "{us}…default.late"
      they_are_charged_for_delay:
        says:
          - "{them}支付 | {them}偿付 | {them}应…付 | {them}向{us} | {them}按…付 | 付{us} | 付给{us} | 向{us}…付 | 向{us}…赔"
          - 违约金 | 滞纳金 | 罚金
          - default.late | 不能交货 | 不能交付
        without: "向{them}…付 | 付给{them} | 付{them}"
      late_payment_priced:
        says: [default.late…付款 | default.late…支付 | 未按…支付 | 未按…付款 | 没有付款 | 未付款, 违约金 | 滞纳金 | 利息 | 利率]
        without: 不承担 | 不支付
      any_agreed_sum:
        says:
          - commerce.agreed_sum | 赔偿金 | 扣除 | 扣减 | 定金 | 奖罚 | 处罚 | 利息
          - "{rate} | {amount} | {blank} | {period} | % | 倍 | 利率 | lpr"
      default_interest_stated:
        says: [罚息 | 逾期利息 | 逾期利率 | default interest, "{rate} | 倍 | lpr"]
      breach_clause:
        says: [违约责任 | 赔偿 | 法律责任 | 相应责任 | 相应的责任 | 违约…承担责任 | 违约…协商解决, 违约 | 违反 | 不履行 | 未履行 | 未按]
        without: 不可抗力 | 不承担 | 扩大 | 违反…法律

    positions:
      breach_remedy_missing:
        title: {zh: 违约责任不对等, en: Only one side's default has a price}
        priority: 3
        except_kinds: [nda, loan, guarantee]
        law: chinese
        when: [our_default_priced, has_price]
        unless: they_owe_for_delay | they_owe_in_words | they_are_charged_for_delay | they_owe_in_a_lease | they_owe_a_blank_sum
        term: their_delay_penalty
        required: true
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
        unless: they_owe_for_delay | they_owe_in_words | they_owe_a_blank_sum | they_are_charged_for_delay
        term: their_delay_penalty
        required: true
        quotes: 违约金 | 违约责任
        problem:
          zh: 未见{them}逾期交付或逾期完工的违约金。
          en: No agreed sum is due if {them} delivers or finishes late.
        examples:
          missing:
            - {against: a, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n合同总价为50000元。乙方泄露甲方资料的，应支付违约金5000元。"}
      breach_remedy_missing.late_payment:
        protects: payee
        priority: 5
        when: [payer, any_agreed_sum]
        unless: they_owe_for_delay | they_owe_in_words | they_are_charged_for_delay | they_owe_in_a_lease | they_owe_a_blank_sum | late_payment_rate | late_payment_priced
        term: their_delay_penalty
        required: true
        quotes: 违约金 | 违约责任
        problem:
          zh: 未见{them}逾期付款的违约金或利息。
          en: No agreed sum or interest is due if {them} pays late.
        examples:
          missing:
            - {against: b, text: "服务合同\n甲方向乙方支付服务费50000元。一方泄露资料的，应支付违约金5000元。"}

      penalty_amount_missing:
        title: {zh: 违约金未约定数额, en: Agreed damages with no sum}
        priority: 4
        forbidden: true
        action: [pay, bear]
        modality: must
        by: [them, both]
        says: 违约金 | 滞纳金 | liquidated damages
        without: "{rate} | {amount} | {period} | {blank} | % | 金额 | 租金 | 不影响 | 专用 | 倍 | 利率 | lpr | 上述 | 前述 | 第 | 约定的违约金 | 不足 | 标准 | 按照 | 包括但不限于 | section | clause | schedule | exhibit | amount | defined | set forth | 计算方法 | 结清 | 不得超过 | 金、违约金 | 费、违约金 | 费用、违约金 | 息、违约金"
        unless: their_penalty | default_interest_stated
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
          not_applicable:
            - "采购合同\n任何一方违约的，应向对方支付合同总价5%的违约金。"
            - "借款合同\n乙方逾期还款的，应向甲方支付违约金。逾期罚息按年利率12%计算。"
      penalty_amount_missing.none:
        protects: both
        priority: 5
        law: chinese
        except_kinds: [guarantee]
        when: breach_clause
        unless: any_agreed_sum | site_terms | 百分比
        field: penalty.penalty_kind
        required: true
        quotes: [违约责任 | 赔偿 | 责任, 违约 | 违反 | 不履行 | 未履行 | 未按]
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
        without: commerce.shortfall | 包括但不限于违约金 | 有权要求 | 可要求 | 可以要求 | 包括…罚款 | 包括…赔偿金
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
      penalty_stacking.in_words:
        forbidden: true
        says:
          - 除…违约金外 | 违约金…并…赔偿 | 并…赔偿…损失 | 还…赔偿…损失 | 同时…赔偿…损失 | 另…赔偿…损失 | 且…赔偿…损失 | 仍…赔偿…损失 | 并…承担…损失
          - "{us}…违约金 | 支付…违约金 | 承担…违约金 | 偿付…违约金"
          - commerce.loss
        by: [us]
        without: commerce.shortfall | 包括但不限于违约金 | 或赔偿 | 要求{them}
        without_nearby: 不重复 | 抵作损失
        examples:
          off:
            - {against: b, text: "服务合同\n乙方擅自转包的，应支付违约金2万元，并且还要就此赔偿甲方的损失。"}
      penalty_stacking.forfeit:
        forbidden: true
        term: our_penalty
        says: commerce.kept | 累加 | 累计计算 | 同时适用 | 分别计算 | 叠加
        without_nearby: 择一 | 选择适用
        without: 否则 | 不累加 | 不重复 | 不叠加 | 按天 | 按日
        yields_to: [deposit_and_damages, payments_forfeited]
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

      enforcement_costs_missing:
        title: {zh: 未约定律师费由违约方承担, en: No recovery of legal costs}
        severity: low
        priority: 7
        protects: payee
        law: chinese
        kinds: [loan, sale, lease]
        when: total_amount | payer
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
