# The burdens playbook: agreed sums that are too heavy for one side, or too light on the other.
playbooks:
  burdens:
    positions:
      penalty_heavy:
        title: {zh: 违约金偏高, en: A heavy agreed sum}
        priority: 3
        except_kinds: [employment, loan]
        says: [burden.owing, burden.charge, 总 | 合同 | 协议 | 订单 | 全部 | 年]
        within: phrase
        by: [us, both]
        negated: "no"
        max: 15%
        without: amount.ceiling | amount.as_limit | penalty.daily | 月租金 | 日租金 | 未履行部分 | 定金 | 不合格部分 | 部分货款
        yields_to: [damages_high, penalty_indiscriminate]
        problem:
          zh: "{us}违约时须一次支付{value}的违约金，不论实际损失多少。"
          en: "On a breach, {us} pays a lump sum of {value}, whatever the loss."
        reason: {zh: 法院虽可酌减，但须由违约方举证约定过高。, en: "A court may reduce it, but the party in breach must prove it excessive."}
        statute: {zh: 《民法典》第五百八十五条；合同编通则解释第六十四条、第六十五条, en: "Civil Code art. 585; Interpretation on the Contract Book's general rules, arts. 64 and 65"}
        cure: {zh: 降低数额，或以实际损失为限。, en: "Lower it, or keep it within the actual loss."}
        edit: after
        wording:
          zh: 前述金额以守约方的实际损失为限。
          en: That sum may not exceed the injured party's actual loss.
        comment: {zh: 建议违约金与可能的损失相当。, en: The sum should be in proportion to the likely loss.}
        examples:
          off:
            - {against: b, text: "服务合同\n乙方擅自转包的，应支付合同总价25%的违约金。"}
          standard:
            - "服务合同\n乙方擅自转包的，应支付合同总价5%的违约金。"
      penalty_heavy.multiple:
        forbidden: true
        says: [burden.owing, burden.multiple, burden.charge | 赔偿 | 占用费 | 使用费]
        within: phrase
        by: [us, both]
        without: 偷盗 | 侵占 | 定金 | 利率 | lpr | 利息
        problem:
          zh: "{us}违约时须按倍数赔付，不论实际损失多少。"
          en: "On a breach, {us} pays a multiple, whatever the loss."
        examples:
          off:
            - {against: b, text: "服务合同\n乙方擅自终止的，应支付两倍服务费作为违约金。"}
      penalty_heavy.fined:
        forbidden: true
        says: ["对{us}…burden.multiple | 向{us}…收取…burden.multiple | 扣除{us}…burden.multiple", burden.charge | 扣除]
        without: 定金 | 利率 | lpr | 利息
        problem:
          zh: "{us}违约时须按倍数受罚，不论实际损失多少。"
          en: "On a breach, {us} is charged a multiple, whatever the loss."
        examples:
          off:
            - {against: b, text: "合作协议\n甲方有权对乙方处以差额十倍的罚款。"}
      penalty_heavy.sum:
        says: [burden.owing, burden.charge]
        within: phrase
        by: [us, both]
        negated: "no"
        max: 49999元
        unless: total_amount
        without: amount.ceiling | amount.as_limit
        examples:
          off:
            - {against: b, text: "合作协议\n乙方与他人合作的，应支付违约金50万元。"}
      penalty_heavy.months:
        kinds: [lease]
        says: [burden.owing, burden.charge, 租金]
        within: phrase
        by: [us, both]
        negated: "no"
        max: 2 months
        without: 提前…个月…通知
        problem:
          zh: "{us}违约时须支付相当于{value}租金的违约金。"
          en: "On a breach, {us} pays {value} of rent."
        examples:
          off:
            - {against: b, text: "商铺租赁合同\n乙方违约的，应支付6个月租金作为违约金。"}

      penalty_token:
        title: {zh: 一方的违约金上限过低, en: One side's agreed sum is capped low}
        priority: 5
        protects: customer
        says: [amount.ceiling | amount.as_limit, burden.charge | 赔付 | 赔偿, "{them}…default.late"]
        min: 5%
        without: "{us}…default.late"
        yields_to: [exclusion_one_sided, cap_inadequate]
        problem:
          zh: "{them}迟延履行的违约金以{value}为限。"
          en: "What {them} owes for delay is capped at {value}."
        reason: {zh: 达到上限后，继续拖延不再有代价。, en: "Once that is reached, more delay costs nothing."}
        statute: {zh: 《民法典》第五百八十五条, en: Civil Code art. 585}
        cure: {zh: 提高上限，并保留解除权和索赔权。, en: "Raise the cap, and keep the rights to leave and to claim."}
        edit: after
        wording:
          zh: 违约金达到上限的，{us}有权解除本合同，并就超出的损失另行索赔。
          en: "Once the cap is reached, {us} may terminate this Agreement and claim any further loss."
        comment: {zh: 达到上限后应有进一步的救济。, en: There should be a remedy beyond the cap.}
        examples:
          off:
            - {against: a, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n乙方逾期交货的，按日支付违约金，最高不超过货款的3%。"}

      returns_refused:
        title: {zh: 不予退换, en: No return or exchange}
        priority: 4
        protects: customer
        kinds: [sale, distribution]
        forbidden: true
        negated: any
        says: 不接受退 | 不予退货 | 不予退换 | 不得退货 | 不得退换 | 概不退换 | 概不退货 | 不退不换 | 不承担换货 | 不承担退 | 不能退货 | 不支持退 | 不得要求退货
        without: 除…外 | 不符外 | 非质量 | 无质量 | 人为 | 质量问题除外 | 除质量 | 除产品质量 | 无故 | 无正当
        yields_to: remedy_exclusive
        problem:
          zh: 合同排除了{us}退货或换货的权利，未保留质量不合格的情形。
          en: "{us} may not return or exchange the goods, with no exception for defects."
        reason: {zh: "货物不能使用时，{us}仍须付款。", en: "{us} must pay even for goods that it cannot use."}
        statute: {zh: 《民法典》第五百八十二条、第六百一十条, en: Civil Code arts. 582 and 610}
        cure: {zh: 将质量不合格的情形除外。, en: Except defective goods.}
        edit: after
        wording:
          zh: 但货物质量不符合约定的，{us}仍有权要求更换或退货。
          en: "However, {us} may have goods that do not conform replaced, or return them."
        comment: {zh: 不合格的货物应可退换。, en: Defective goods should be returnable.}
        examples:
          off:
            - {against: a, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n货物售出，概不退换。"}
          standard:
            - "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n非质量问题不予退货。"
