# The commercial playbook: the term, its end, and restraints.
playbooks:
  commercial:
    conditions:
      fixed_term:
        when: term | expiry_date
      long_notice_to_leave:
        action: terminate
        modality: may
        says: 通知 | notice
        without: cause.breach
        min: 60 days
      we_may_leave_at_will:
        term: termination_for_convenience
        one_of: [us, both]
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

    positions:
      termination_right_missing:
        title: {zh: 缺少违约解除权, en: No exit for the other's breach}
        priority: 6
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
        edit: clause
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
        when: fixed_term | has_price
        unless: termination_for_breach | termination_for_convenience | 退伙
        action: terminate
        modality: may
        required: true
        topic: [action.terminate, cause.breach]
        yields_to: core_term_missing
        quotes: [action.terminate, modal.may | 协商]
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
        title: {zh: 一方可无偿提前退出, en: The term can be left at no cost}
        priority: 4
        except_kinds: [nda, loan, guarantee]
        term: termination_for_convenience
        none_of: [them]
        says: [action.terminate | termination, commerce.at_will, modal.may | 提前 | 单方]
        without: "commerce.exit_charge | cause.breach | hint.insolvency | if: | 下列 | 以下 | on order | any order* | purchase order* | following expiry | {us} or {them} | {them} or {us}"
        unless: 无固定期限 | 不定期
        without_nearby: commerce.exit_paid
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
      early_exit_free.in_words:
        forbidden: true
        law: chinese
        action: terminate
        by: [them]
        modality: may
        says: [power.at_will | 提前…通知 | 提前…告知, 合同 | 协议 | 合作 | 服务 | 收回 | 退租]
        without: commerce.exit_charge | cause.breach | hint.insolvency | 不可抗力 | 下列 | 以下 | 如下 | 协商 | 同意后 | 期满 | 试用期 | 严重
        unless: 无固定期限 | 不定期
        without_nearby: commerce.exit_paid
        examples:
          off:
            - {against: b, text: "服务合同\n甲方因业务调整可以终止本合同。"}
      early_exit_free.on_notice:
        forbidden: true
        law: chinese
        says:
          - "{them}…收回 | {them}…提前终止 | {them}…提前解除 | {them}如需…action.terminate | {them}需要…action.terminate"
          - 提前…通知 | 提前…告知
        without: commerce.exit_charge | cause.breach | 不可抗力 | 同意 | 协商一致 | 期满 | 不得 | 通知{them} | 告知{them} | 向{them}
        unless: 无固定期限 | 不定期
        without_nearby: commerce.exit_paid
        examples:
          off:
            - {against: b, text: "场地租赁合同\n甲方需收回场地时，应提前一周通知乙方。"}
      early_exit_free.either:
        protects: both
        severity: low
        law: chinese
        forbidden: true
        says:
          - 一方…action.terminate | 双方均…action.terminate | 均可…action.terminate | 即可…action.terminate | 均有权…action.terminate
          - 提前…通知 | 提前…告知 | 随时
          - 一方 | 双方
        without: commerce.exit_charge | 违反 | 违约的 | 违约时 | 逾期 | 不可抗力 | 同意 | 确认后 | 协商 | 期满 | 不得 | 续 | 下列 | 以下 | 破产 | 试用期
        unless: 无固定期限 | 不定期 | long_notice_to_leave
        without_nearby: commerce.exit_paid
        problem:
          zh: 任何一方只需通知即可提前解除合同，无须补偿对方。
          en: Either party may end the contract early on notice alone, and pays the other nothing for it.
        reason: {zh: 约定的期限因此没有保障，前期投入可能无法收回。, en: "The term is then no protection, and an outlay may never be earned back."}
        wording:
          zh: 依此提前解除的一方，应结清已履行部分的价款，并补偿对方已经支出且无法收回的合理费用。
          en: A party that so terminates shall pay all amounts accrued and reimburse the other's reasonable costs that cannot be recovered.
        examples:
          off: ["合作协议\n任何一方提前30日书面通知对方，即可解除本协议。"]
          standard:
            - "合作协议\n第一条 解除\n任何一方提前30日书面通知对方，即可解除本协议。解除方应给予对方一个月费用的补偿。"
      early_exit_free.mutual:
        protects: payee
        severity: low
        when: [fixed_term, commerce.money | action.pay]
        unless: long_notice_to_leave
        term: termination_for_convenience
        none_of: [both]
        says: [action.terminate | termination, commerce.at_will, modal.may | 提前 | 单方]
        without: commerce.exit_charge | cause.breach | hint.insolvency | 续 | 法定 | renew* | party.neither | expiration | after the initial | following the initial | dealing.by_agreement | relationship
        without_nearby: commerce.exit_paid
        problem:
          zh: 任何一方都可以不说明理由提前解除合同，{them}解除时无须补偿{us}。
          en: "Either party may end the contract early without cause, and {us} is paid nothing if {them} does."
        examples:
          off:
            - {against: b, text: "Services Agreement\nThe term of this Agreement is three (3) years. Customer shall pay Supplier the fees. Either party may terminate this Agreement for any reason on thirty days' notice."}
          not_applicable:
            - "Data Sharing Agreement\nThe term of this Agreement is two (2) years. Provider shall share the data with Recipient. Either party may terminate this Agreement on thirty days' notice."

      auto_renewal:
        title: {zh: 合同自动续期, en: The term renews on silence}
        severity: low
        priority: 2
        protects: payer
        except_kinds: [nda]
        term: auto_renewal
        without: 自然终止 | 自动终止 | 自行终止 | month-to-month | month to month | 不定期 | intent to renew | intent to so renew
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
        none_of: [us]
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
          - 合作 | 经营 | 从事 | 代理 | 销售 | 承接 | 签约 | 直播
          - 不得 | 禁止
          - 与其他 | 以外的 | 任何第三方 | 其他任何 | 任何其他 | 同类 | 同行 | 竞争
        within: phrase
        by: [us, both, unknown]
        without: commerce.limited_time | {period} | 区域 | 地区 | 厅内 | 名义 | 保密 | 违法 | 转让 | 披露
        examples:
          off: ["合作协议\n双方不得与任何第三方合作。"]
