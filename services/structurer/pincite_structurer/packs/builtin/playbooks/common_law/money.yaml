# The English-law-style playbook: prices, shares of income and payments.
playbooks:
  common_law:
    conditions:
      income_shared:
        provision: revenue_profit_sharing
        says: ["{rate} | percent* | % | royalt*", dealing.income | royalt* | revenue*]
      income_defined:
        says: [dealing.income, dealing.defined]
      fees_come_back:
        says: [refund* | repay* | reimburse* | prorat* | pro-rat* | pro rata | be returned, terminat* | cancel*]
        negated: "no"
        without: commerce.kept | expenses | confidential* | materials

    positions:
      price_mechanism_unclear.income_undefined:
        says: [dealing.income, "{rate} | percent | %", action.pay | receive | share* | split | royalt* | entitled | commission*]
        unless: income_defined
        without: revenue share percentage
        forbidden: true
        problem:
          zh: 分成以“{words}”为基数，但未见其定义或可扣除的项目。
          en: A share is worked out on "{words}", with no definition of it or of what may be deducted.
        reason: {zh: 记账的一方可以左右应付的金额。, en: The side that keeps the books then decides what is owed.}
        cure: {zh: 定义分成基数，列明扣除项目。, en: "Define it, and list the deductions."}
        edit: comment
        comment: {zh: 请定义分成基数，并列明可扣除的项目。, en: Please define the base and list what may be deducted.}
        examples:
          off: ["Marketing Agreement\nCustomer shall pay Supplier 15% of net profits."]
          not_applicable: ["Marketing Agreement\nCustomer shall pay Supplier 15% of net profits. Net profits means sales less returns and taxes."]

      audit_right_missing:
        title: {zh: 分成没有查账权, en: A share of income with no right to audit}
        priority: 5
        protects: both
        when: income_shared
        says: [dealing.checking, books | records | accounts | royalt* | report* | audit*]
        within: paragraph
        required: true
        problem:
          zh: 报酬取决于一方的收入，未见对方查阅账簿的权利。
          en: Pay depends on one party's income, and the other has no right to see the books.
        reason: {zh: 少报的收入无从发现。, en: An understatement could not be found out.}
        cure: {zh: 增加查账权。, en: Add a right to audit.}
        edit: clause
        near: [revenue_profit_sharing, payment]
        heading: {zh: 查账, en: Audit}
        wording:
          zh: 应付分成的一方应保存相关账簿两年；对方可每年一次经合理通知后查账，查出的差额应在30日内补足。
          en: A party that pays a share of its income shall keep the books and records of it for two years. The other party may audit them once a year on reasonable notice, and any shortfall shall be paid within 30 days.
        comment: {zh: 分成应可核对。, en: A share of income should be open to checking.}
        examples:
          missing:
            - "Licence Agreement\nLicensee shall pay Licensor a royalty of five percent (5%) of the net sales revenue of the Products."

      agreement_to_agree.mutually:
        says: [dealing.left_open, dealing.key_term]
        within: phrase
        without: it is…agreed | if | in the event | whereas | as agreed | invalid* | unenforceable | dispute* | renew* | additional | unless | otherwise | other than | such other | amend* | arbitrat* | court | in writing | change* | auditor | accountant* | except | means | may | adjustment* | outside the scope | any other
        without_nearby: fail to agree | unable to agree | cannot agree | do not agree | failing agreement | cannot reach | fail to reach | unable to reach | expert
        forbidden: true
        examples:
          off: ["Supply Agreement\nBuyer shall pay Seller a mutually agreed price."]
      agreement_to_agree.later_contract:
        says:
          - definitive agreement* | separate agreement* | separate written agreement* | formal agreement* | further agreement | subsequent agreement*
          - shall enter | will enter | agree to enter | shall negotiate | will negotiate | to be negotiated | will execute | shall execute | to be entered | will be set forth | shall be set forth | will be defined | will be governed
        without: if | in the event | unless | third party | additional | other services
        forbidden: true
        problem:
          zh: 交易的一部分留待日后另签合同。
          en: Part of the deal is left to a contract that has yet to be agreed.
        edit: comment
        examples:
          off: ["Alliance Agreement\nThe parties will enter into a separate agreement on the ownership of the results."]
      agreement_to_agree.good_faith:
        says:
          - negotiate
          - good faith
          - dealing.key_term | definitive | terms and conditions | the terms of
        modality: must
        without: invalid* | unenforceable | dispute* | renew* | additional | exten* | force majeure | first refusal | first negotiation | amend* | if | in the event | adjustment*
        without_nearby: fail to agree | unable to agree | cannot agree | do not agree | failing agreement | cannot reach | fail to reach | unable to reach | expert
        forbidden: true
        examples:
          off: ["Supply Agreement\nThe parties shall, in good faith, negotiate the terms and conditions of commercial supply."]

      unilateral_change.named_right:
        says: dealing.altering…dealing.charge | dealing.altering…territory | dealing.altering…product* | dealing.altering…specification* | dealing.charge…changed by | dealing.charge…revised by
        by: [them]
        without: means | consent | approval | agreed | mutual* | consumer price index | cpi | not exceed | no more than | address | infring* | request* | propose* | its own | resale | governmental | if | change in | changes in | shall mean | increase in its cost* | actual increase*
        modality: may
        forbidden: true
        examples:
          off:
            - {against: b, text: "Agency Agreement\nCustomer shall pay Supplier a commission. Customer may revise the commission on notice."}
      unilateral_change.stated:
        action: change
        modality: may
        by: [them]
        says: [right.of_terms | territory | price list | product line | discount* | specification*, dealing.leaves_alone | notice]
        without: means | right.consent | consumer price index | cpi | not exceed | no more than | address | infring* | request* | propose* | its own | resale | terminat* | forecast* | dealing.mutual | procedures | contact* | shall mean
        forbidden: true
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nSupplier may, on sixty days' notice and in its sole discretion, reduce the Territory."}

      set_off_one_sided.any_amount:
        says: [set off | set-off | offset | off-set | hold back | withhold, any…amount* | any…sum* | any…monies | any…payment* | any…indebted*]
        modality: may
        by: [them]
        without: tax | taxes | dealing.mutual | undisput* | disputed | consent | approval | not be
        forbidden: true
        examples:
          off:
            - {against: b, text: "Agency Agreement\nCustomer shall pay Supplier a commission. Customer may offset against it any amounts that it claims from Supplier."}

      pay_when_paid.subject_to_receipt:
        says:
          - "{them}…receipt of | {them} receives | {them} has received | received by {them} | collected by {them} | {them} collects | paid to {them}"
          - subject to | unless and until | only if | only after | only when | only upon | contingent | conditioned
          - payment* | commission* | fee | fees
          - customer* | client* | merchant* | third party | member | user* | subscriber* | purchaser* | advertiser*
        without: invoice | notice | order* | regardless
        forbidden: true
        negated: any
        examples:
          off:
            - {against: b, text: "Agency Agreement\nClient shall pay Consultant a commission. No commission is due unless and until Client receives the payment from the purchaser of the goods."}

      late_charge_uncapped.fixed_sum:
        severity: medium
        says: [per day | per calendar day | for each day | per week | for each week, liquidated damages | penalty, "{amount}"]
        by: [us]
        without_nearby: not exceed | maximum | up to | capped
        negated: any
        forbidden: true
        problem:
          zh: "{us}逾期须按日或按周支付固定金额，且没有上限。"
          en: "For delay, {us} pays a fixed sum for each day or week, with no ceiling."
        examples:
          off:
            - {against: b, text: "Supply Agreement\nSeller shall pay liquidated damages of $2,000 per day of delay."}

      prepayment_unsecured.on_signing:
        priority: 5
        says:
          - upon execution | upon signing | upon the execution | on signing | upon the signing | up-front | upfront | in advance | concurrent with the execution
          - "{amount} | $"
          - action.pay | due | payment
        without: month* | quarter* | expenses | approv* | notice | deposit | credit*
        by: [us]
        unless: fees_come_back | advance_secured | advance_refunded
        forbidden: true
        problem:
          zh: "{us}须先行付款，未见{them}不履行时退款的约定。"
          en: "{us} pays ahead, and nothing has the money refunded if {them} does not perform."
        edit: after
        wording:
          zh: 本合同非因{us}违约而提前终止的，{them}应退还尚未履行部分的款项。
          en: "If this Agreement ends early other than for a breach by {us}, {them} shall refund the part of that payment that it has not earned."
        examples:
          off:
            - {against: a, text: "Sponsorship Agreement\nCustomer shall pay Supplier $50,000 upon execution of this Agreement."}
      prepayment_unsecured.before_shipment:
        kinds: [sale, distribution]
        says: [prior to…shipment | before…shipment | prior to…delivery | before…delivery | prior to shipping | in advance of…shipment | cash in advance | with the order | with each order, action.pay | payment | prepay*]
        modality: must
        by: [us, unknown]
        without: credit | if | may | cancel* | notify | notice | inspect*
        unless: advance_secured | advance_refunded
        forbidden: true
        problem:
          zh: "{us}须在发货前付款，没有担保。"
          en: "{us} pays before the goods are shipped, with no security."
        edit: comment
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall pay Seller the price ten days prior to the shipment date."}

      expenses_uncapped:
        title: {zh: 费用报销没有上限, en: Expenses with no ceiling}
        severity: low
        priority: 6
        protects: payer
        says: [reimburse | reimbursed, all…expenses | any…expenses | all…costs | out-of-pocket | out of pocket | travel]
        by: [us]
        without: "indemni* | harmless | audit* | attorney* | counsel | legal | breach* | terminat* | recall* | defen* | infring* | cancel* | tax* | collect* | litigation | suit | transportation | freight | reimburse {us}"
        without_nearby: approv* | pre-approv* | not exceed | not to exceed | budget* | maximum | up to | consent | authoriz* | agreed | policy | policies
        forbidden: true
        problem:
          zh: "{us}须报销{them}的费用，没有上限，也无须事先批准。"
          en: "{us} reimburses the expenses of {them}, with no ceiling and no approval."
        reason: {zh: 实际成本无法预算。, en: The real cost cannot be budgeted.}
        cure: {zh: 要求事先批准。, en: Require approval in advance.}
        edit: after
        wording:
          zh: 前述费用须经{us}事先书面批准，并凭票据报销。
          en: "An expense is reimbursed only if {us} has approved it in writing in advance, and against a receipt."
        comment: {zh: 费用应事先批准。, en: Expenses should be approved before they are incurred.}
        examples:
          off:
            - {against: a, text: "Consulting Agreement\nClient shall pay Consultant the fees. Client shall reimburse Consultant for all travel expenses."}
