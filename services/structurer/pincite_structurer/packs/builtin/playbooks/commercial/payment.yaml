# The commercial playbook: price, payment and deposits.
playbooks:
  commercial:
    conditions:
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
        action: [pay, provide, deliver]
        modality: must
        by: [us]
        says: [commerce.deposit, "{amount} | {rate} | {period} | {blank} | 元"]
        without: 质保金 | 质量保证金 | 保修金 | 抵作 | 冲抵 | 转为 | commerce.kept | 违约金 | 保函
      retention_held:
        says: [质保金 | 质量保证金 | 保修金, "{rate} | {amount} | {blank}"]
      tenant_gives_deposit:
        kinds: [lease]
        says: [commerce.deposit, "{amount} | {period} | {blank} | 元 | 租金 | 退 | 押一"]
        without: 无需 | 免押 | 不收

    positions:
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
          - 适时 | 择期 | 验收合格后 | 验收后 | 合格后 | 完成后 | 完工后 | 交付后 | 到货后 | 货到后 | 发票后 | 结算后 | 通过后 | 具体协商 | 另行协商 | 另行约定 | in due course
        without: &dated "{period} | {date} | commerce.due | 约定 | 规定 | 按…第…条 | 依…第…条 | 据…第…条 | {blank} | 押金 | 退还 | 按时 | 催收 | 税 | tax* | expenses | 变更 | 时限 | 违约 | 逾期 | 如下 | 以下 | 下列 | set forth | in accordance with | when due | 不能及时 | 未及时 | 未能及时"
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
      payment_time_unclear.promptly:
        forbidden: true
        action: pay
        modality: must
        by: [them, unknown]
        says: [commerce.money, 及时 | 尽快 | promptly | timely]
        without: *dated
        unless: payment_period
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n甲方应及时支付货款。"}
          not_applicable:
            - "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n甲方应在验收合格后30日内支付货款。\n甲方应及时足额支付货款。"
      payment_time_unclear.by_note:
        severity: low
        forbidden: true
        says: [商业承兑 | 商业汇票 | 商票 | 供应链票据, 支付 | 付款方式 | 结算方式]
        without: 应收账款 | 贴息 | 贴现 | 不接受 | {period}
        problem:
          zh: "{them}可以用承兑汇票付款，未约定票期和贴现费用。"
          en: "{them} may pay by a bill of exchange, with no limit on its term and no word of the discount."
        reason: {zh: "{us}实际收款的时间会因此推迟数月。", en: "That can put off the cash for months."}
        cure: {zh: 限定票期，贴现费用由付款方承担。, en: "Limit the term, and have the payer bear the discount."}
        wording:
          zh: 以汇票付款的，票期不得超过3个月，贴现费用由{them}承担。
          en: "A bill may run for no more than 3 months, and {them} bears the cost of discounting it."
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n付款方式为电汇或商业承兑汇票。"}
      payment_time_unclear.stages:
        priority: 4
        forbidden: true
        says: [尾款 | 余款 | 中期款 | 进度款 | 分三期 | 分两期 | 分期, "{rate}"]
        without_nearby: "{period} | {date} | {blank} | commerce.due | 附件"
        examples:
          off:
            - {against: b, text: "服务合同\n甲方分三期付款：首付30%，中期40%，尾款30%。"}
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
        without: 贷款人 | 出借人 | 放款 | lender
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
          not_applicable:
            - "借款合同\n贷款人：松原银行\n借款人：何静\n借款经贷款人内部审批通过且贷款人满意后支付。"
      payment_at_discretion.approval:
        priority: 4
        law: chinese
        forbidden: true
        says:
          - "{them}…审批…后 | {them}…审核…后 | {them}…考核…后 | {them}…满意…后 | {them}…认可后 | {them}…批准后 | 资金到位 | 资金情况 | 资金状况 | 资金计划 | 根据考核 | 视考核 | 视{us}…表现 | 视{us}…情况 | 考核款 | 酌情"
          - action.pay
          - commerce.money
        without: "{period} | 日内 | 违约 | 变更 | 报销 | 开支 | 以外"
        examples:
          off:
            - {against: b, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n服务费由甲方根据资金情况支付。"}
      payment_at_discretion.withheld:
        priority: 3
        forbidden: true
        says:
          - 暂停支付 | 中止支付 | 停止支付 | 暂缓支付 | 暂停付款 | 中止付款 | 停止付款 | 暂缓付款 | 拒绝支付 | 拒付 | 延期支付 | 延迟支付 | 中止向 | 暂停向 | withhold payment* | suspend payment* | withhold any
          - 有权 | may | right to
          - 任何 | 全部 | 所有 | 单方 | 认为 | 视情况 | 剩余 | any | all | discretion
        by: [them]
        without: 发票 | 税 | 相应 | tax | taxes | disputed | good faith | fails to | breach* | default | in addition to | may be entitled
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
      prepayment_unsecured.in_full:
        law: chinese
        forbidden: true
        says:
          - 一次性…支付 | 一次性…付清 | 一次性…缴 | 一次性…交 | 一次付清 | 全额支付 | 支付全部 | 付清全部 | 支付全款 | 付全款 | 款到发货 | 先款后货 | 先付款后 | 全额预付
          - 签订…日 | 签订后 | 签订时 | 签署后 | 签署…日 | 生效后 | 生效…日 | 签约 | 发货前 | 开通前 | 款到发货 | 先款后货 | 先付款后 | 预付
        by: [us, unknown]
        without: 验收 | 完成 | 交付后 | 到货 | 违约 | 定金 | commerce.deposit | {rate} | 剩余 | 补偿 | 代购 | 配件
        unless: advance_secured
        problem:
          zh: "{us}须在对方履行前付清全部价款，未见担保。"
          en: "{us} pays the whole price before anything is delivered, with no security."
        edit: after
        fallbacks: []
        comment: {zh: 建议分期付款，或提供等额的预付款保函。, en: We ask to pay in stages or to have the advance secured.}
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n结算方式：款到发货。"}
      prepayment_unsecured.non_refundable:
        forbidden: true
        negated: any
        says:
          - non-refundable | nonrefundable | not refundable | not be refund* | no refund* | 不予退还 | 概不退还 | 不退还 | 不予退款 | 概不退款 | 不予返还
          - fee | fees | payment* | amounts paid | consideration | 已付 | 已支付 | 已收 | 预付 | 服务费 | 加盟费 | 费用
        without: commerce.deposit | cause.breach | 否则 | 不选 | 已开始 | 已完成 | applied to | credit* | 定金 | 因甲方 | 因乙方 | except | unless | 除外 | dealing.subject_to | other circumstances | other than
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
          - vague.to_agree | 另行…约定 | 另行…确定 | 按实结算 | 据实结算 | 按实际结算 | 按实际…结算 | 按实际…计算 | 以实际…为准 | 随行就市 | 按市场价 | 按市场行情
          - 价格 | 价款 | 费用 | 报酬 | 租金 | 服务费 | 总价 | 金额 | 工程款 | 单价 | 分成 | 佣金 | 收费 | 运费 | 具体比例
        without: 续 | 变更 | 增加 | 超出 | 以外 | 额外 | 解除 | 终止 | 不可抗力 | 期满 | 保修 | 质保 | 超过 | 协商不成 | 维护期 | 争议 | 纠纷 | 赔偿 | 水电 | 实际…时间 | 实际…天数 | 实际…期 | {amount}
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
      price_mechanism_unclear.later:
        law: chinese
        severity: low
        forbidden: true
        says:
          - 费用另计 | 另行计费 | 收取一定 | 适当收取 | 实报实销 | 租金…市场 | 价格…浮动 | 价格…随行就市 | 随…市场…浮动 | 价格…市场行情…调整 | 价差…协商 | 价格…vague.to_agree | 租金…vague.to_agree | 单价…vague.to_agree
        without: "{amount} | {rate} | {blank} | 元 | 争议 | 税率 | 不可抗力 | 不再 | 不得 | 不另 | 不因 | 不随 | 续租 | 续签 | 质保 | 保修 | 维护期 | 书面确认 | 折价 | 定额 | 承担 | 不以 | 不予 | 注: | 价格标准"
        problem:
          zh: 这项费用或调价留待以后确定，没有标准和上限。
          en: This charge or price change is left for later, with no rate or ceiling.
        examples:
          off: ["服务合同\n单价为每次200元。夜间上门的，费用另计。"]
      price_mechanism_unclear.estimate:
        law: chinese
        protects: payer
        forbidden: true
        says: [暂定 | 暂估 | 预估 | 估算, 实际…为准 | 按实 | 据实 | 按实际 | 多退少补, 价 | 费 | 金额]
        without: 不超过 | 上限 | 封顶 | 最高
        unless: unit_prices_fixed
        problem:
          zh: 价款只是暂定数，最终按实际结算，没有单价和上限。
          en: The price is an estimate, to be settled by actuals, with no rates or ceiling.
        examples:
          off:
            - {against: a, text: "服务合同\n服务费暂定10万元，最终以实际发生为准。"}
      price_mechanism_unclear.share:
        law: chinese
        except_kinds: [nda, loan, guarantee]
        forbidden: true
        says: ["commerce.share | 利润的{rate} | 收益的{rate} | 收入的{rate} | 营业额的{rate} | 销售额的{rate} | 按…分配 | 获得…% | 各得 | 各占", commerce.earnings, "{rate} | {blank} | 比例 | 五五 | 三七 | 四六 | 二八 | 平分 | 各半"]
        unless: commerce.accounts
        problem:
          zh: 报酬按收益分成，但未见对账或查账的权利。
          en: The pay is a share of earnings, and nobody is given a right to check the accounts.
        reason: {zh: 不掌握账目的一方无法核实应得的金额。, en: The party that does not keep the books cannot tell what it is owed.}
        cure: {zh: 写明计算口径、结算周期和查账权。, en: "Define the base, the settlement dates and a right of audit."}
        edit: after
        wording:
          zh: 掌握账目的一方应按月提供收支明细供对方核对，对方有权查阅相关账簿和凭证。
          en: The party that keeps the books shall give the other a statement each month, and the other may inspect the records.
        comment: {zh: 建议补充对账和查账的安排。, en: A share needs a way to check it.}
        examples:
          off: ["合作协议\n项目利润按甲方60%、乙方40%分成。"]
          not_applicable: ["合作协议\n项目利润按甲方60%、乙方40%分成，双方均可查阅账簿。"]
      price_mechanism_unclear.published:
        law: chinese
        protects: each
        forbidden: true
        negated: any
        says:
          - 以{them}…为准 | 按{them}规定 | 按{them}有关规定 | 按{them}相关规定 | 按照{them}规定 | 按{them}…政策 | 由{them}…确定 | 由{them}…制定 | 由{them}…决定
          - 价格 | 收费 | 费率 | 服务费 | 单价 | 分成 | 佣金 | 返利 | 手续费 | 费用标准 | 提成 | 物业费 | 管理费 | 费用
        within: phrase
        without: 政府 | 国家 | 人民银行 | 物价 | 双方 | 零售 | 售价 | 销售价
        yields_to: [unilateral_change, rights_one_sided, sole_judgment]
        problem:
          zh: 价格或费率不写在合同里，而以{them}公布或确定的为准。
          en: The price is not in the contract, and follows what {them} publishes or decides.
        reason: {zh: "{us}无法预估成本或收入。", en: "{us} cannot tell what it will pay or earn."}
        examples:
          off:
            - {against: b, text: "合作协议\n服务费率以甲方公布的为准。"}
      price_mechanism_unclear.their_list:
        protects: payer
        forbidden: true
        says:
          - dealing.current…dealing.charge | dealing.charge…dealing.current | subject to change | standard rates | 届时公布 | 届时的 | 最新价格 | 最新报价 | 届时有效
          - price* | pricing | rate | rates | fees | charges | 价
          - action.pay | charge | charged | purchase | sold | shall be | will be | 按 | 执行
        without: additional | discount | interest | prime | exchange | tax* | not exceed | no more than | then-current term | then current term | 利率 | 不超过 | not covered | separately | default | agreed upon | fail to agree | termination assistance
        problem:
          zh: 价格随{them}届时的报价而定，没有涨幅限制。
          en: The price follows what {them} charges at the time, with no limit on rises.
        reason: {zh: "{us}无法预估成本。", en: "{us} cannot tell what it will pay."}
        edit: clause
        near: [payment]
        heading: {zh: 价格调整, en: Price Increases}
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
        when: [total_amount | payer, 公司 | 办公 | 商铺]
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
          zh: "{them}应就本合同价款向{us}开具等额、合法有效的增值税专用发票。"
          en: "{them} shall issue {us} valid special VAT invoices for the price."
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
          - "{period}内 | within | no later than | {date} | 月内 | 日内 | 天内 | 工作日 | 当日 | 当天 | 同时 | 即时 | 立即 | 时退 | 之日退 | 之日返 | 之日…无息 | 终止时 | 届满时 | 期满时 | 退租时 | 退房时 | 解除时"
        negated: "no"
        within: sentence
        quotes: [commerce.giving_back, commerce.deposit]
        without: commerce.kept | 提前
        topic: [commerce.giving_back, commerce.deposit, commerce.moment]
        problem:
          zh: "{us}须交纳押金或保证金，未见退还的期限。"
          en: "{us} pays a deposit, and nothing says by when it comes back."
        reason: {zh: "{them}可以长期占用这笔款项。", en: "{them} can hold the money indefinitely."}
        cure: {zh: 写明退还期限和可以扣除的项目。, en: "Set a date, and list the deductions."}
        edit: after
        heading: {zh: 押金或保证金的退还, en: Return of the Deposit}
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
      deposit_refund.lease:
        protects: tenant
        when: tenant_gives_deposit
        required: true
        says:
          - commerce.giving_back
          - commerce.deposit
          - "{period}内 | within | no later than | {date} | 月内 | 日内 | 天内 | 工作日 | 当日 | 当天 | 同时 | 即时 | 立即 | 时退 | 之日退 | 之日返 | 之日…无息 | 终止时 | 届满时 | 期满时 | 退租时 | 退房时 | 解除时"
        negated: "no"
        without: commerce.kept | 提前
        quotes: [commerce.giving_back, commerce.deposit]
        topic: [commerce.giving_back, commerce.deposit, commerce.moment]
        examples:
          missing:
            - {against: b, text: "房屋租赁合同\n出租方：周明\n承租方：何静\n押金为6000元，结清费用后退还。"}
          not_understood:
            - "房屋租赁合同\n出租方：周明\n承租方：何静\n押金为6000元，于交回钥匙之际退还。"
      deposit_refund.kept:
        forbidden: true
        negated: any
        says:
          - commerce.kept | 金作为违约金 | 金…充作违约金 | 归{them}所有 | 扣除{us}…保证金 | 扣除{us}…押金
          - commerce.deposit
          - "{us}…cause.breach | {us}…提前 | {us}…中途 | {us}…退租 | {us}…退房 | {us}…退出 | {us}单方 | {us}有下列"
        without: 质保金 | 实际损失 | {them}违约 | 否则 | {us}有权 | {us}可
        problem:
          zh: "{us}一旦违约或提前退出，不论损失多少，押金或保证金即不予退还。"
          en: "On a breach or an early exit by {us}, the whole deposit is kept, whatever the loss."
        reason: {zh: 扣留的金额可能远超实际损失。, en: What is kept may far exceed the loss.}
        wording:
          zh: 但扣留的金额以{them}的实际损失为限，余额应在10日内退还{us}。
          en: "However, {them} may keep only its actual loss, and shall return the rest within 10 days."
        examples:
          off:
            - {against: b, text: "加盟合同\n乙方中途退出的，保证金归甲方所有。"}
      deposit_refund.retention:
        protects: supplier
        severity: low
        when: retention_held
        required: true
        says: [质保金 | 质量保证金 | 保修金, 日内 | 天内 | 月内 | 工作日 | 当日]
        within: paragraph
        problem:
          zh: "{them}扣留质保金，但未见期满后多少日内返还。"
          en: "{them} holds a retention, and nothing says how soon it is released."
        wording:
          zh: "{them}应在质保期届满后14日内付清质保金。"
          en: "{them} shall release the retention within 14 days after the warranty period ends."
        examples:
          missing:
            - {against: b, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n余款5%作为质保金，质保期满后支付。"}
