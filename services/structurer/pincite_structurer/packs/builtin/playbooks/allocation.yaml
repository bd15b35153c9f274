# No lawyer has approved these positions. Their numbers are defaults, for a firm to change.
playbooks:
  allocation:
    title: {zh: 风险分配与退出, en: Allocation of risk and exit}
    except_kinds: [employment, nda, loan, guarantee]
    protects: each

    conditions:
      their_liability_capped:
        term: liability_cap
        without: cap.none
        one_of: [them, both]
      they_delete_data:
        says: [删除 | 清除 | delete* | erase*, 数据 | data, 终止 | 到期 | 期满 | terminat* | expir*]
        by: [them, unknown]
        without: 是否 | whether | 保留…年 | retain*…year*
        negated: "no"

    positions:
      indemnity_overbroad:
        title: {zh: 补偿责任不问过错, en: An indemnity regardless of fault}
        priority: 3
        forbidden: true
        says:
          - commerce.indemnify
          - arising | arise | relating | related | in connection | resulting | result of
          - any and all | any claim* | all claims | any loss* | all loss* | all liabilit* | any liabilit* | any third
          - the services | the products | the goods | performance of | operation of | this agreement | howsoever
        by: [us]
        without: "commerce.own_fault | the following | as follows | to the extent | : | a) | i) | patent* | copyright* | tax* | such claim | other than | activities"
        without_nearby: to the extent caused | except to the extent
        yields_to: liability_unlimited
        problem:
          zh: 不论是否有过错，{us}都须补偿{them}的损失。
          en: "{us} indemnifies {them} whether or not it is at fault."
        reason: {zh: "{them}自己造成的损失也可能包括在内。", en: "That may reach loss that {them} itself causes."}
        cure: {zh: 限于己方过错，并取得抗辩的控制权。, en: "Keep it to your own fault, and take control of the defence."}
        edit: after
        wording:
          zh: 前述责任以{us}的过错所致部分为限；{them}应及时通知{us}，并由{us}主导抗辩与和解。
          en: "That indemnity applies only to the extent that a claim is caused by the negligence or breach of {us}, and only if {them} gives prompt notice and lets {us} control the defence and settlement."
        comment: {zh: 补偿责任应以过错为限。, en: The indemnity should follow fault.}
        examples:
          off:
            - {against: b, text: "Services Agreement\nSupplier shall indemnify Customer against any and all losses arising out of or relating to the Services."}
          standard:
            - "Services Agreement\nSupplier shall indemnify Customer against any and all losses arising out of Supplier's negligence."
      indemnity_overbroad.whoever_at_fault:
        forbidden: true
        says:
          - 无论是否 | 不论是否 | 无论何种原因 | 不论何种原因 | 无论任何原因 | 不论任何原因 | 无论何方 | 任何原因 | regardless of fault | regardless of the negligence | regardless of cause | even if caused | whether or not caused | whether caused
          - commerce.indemnify | 赔偿 | 承担全部 | 承担一切
        negated: any
        by: [us]
        without: 不承担 | 不负 | not be liable | in no event
        yields_to: [liability_unlimited, exclusion_void]
        examples:
          off:
            - {against: b, text: "服务合同\n无论何种原因造成第三方损失的，乙方均应承担全部赔偿责任。"}

      cap_inadequate:
        title: {zh: 责任上限过低, en: A cap on liability is too low}
        priority: 3
        protects: customer
        term: their_cap
        min: 12 months
        yields_to: [exclusion_void]
        problem:
          zh: "{them}的责任上限为{value}，低于{standard}的费用。"
          en: The liability of {them} is capped at a figure ({value}) that comes to less than the fees for {standard}.
        reason: {zh: 严重违约造成的损失大部分无法获赔。, en: Most of the loss from a serious failure could not be recovered.}
        cure: {zh: 提高上限，并排除知识产权、保密和故意行为。, en: "Raise it, and except IP, secrets and wilful acts."}
        edit: after
        wording:
          zh: 前述上限不低于{standard}的应付费用，且不适用于侵犯知识产权、违反保密义务以及故意或重大过失造成的损失。
          en: That limit shall be no less than the fees payable for {standard}, and does not apply to infringement of intellectual property rights, breach of confidence, gross negligence or wilful misconduct.
        comment: {zh: 责任上限应与可能的损失相当。, en: The cap should be a real remedy for a serious failure.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. Supplier's total liability under this Agreement shall not exceed the fees paid in the preceding three (3) months."}
          standard:
            - "Services Agreement\nCustomer shall pay Supplier the fees. Supplier's total liability under this Agreement shall not exceed the fees paid in the preceding twelve (12) months."
      cap_inadequate.no_exceptions:
        priority: 4
        when: their_liability_capped
        term: liability_cap
        says: hint.this_contract | aggregate | total | maximum | entire | in no event | 全部 | 总额 | 累计
        forbidden: true
        without: except* | exclud* | other than | save for | dealing.subject_to | dealing.no_cap
        without_nearby: not apply | not limit* | nothing in | except for | except with respect | excluded from | gross* | willful | wilful | 除 | 不适用 | 故意 | 重大过失 | except as | except to | except in | except (
        problem:
          zh: "{them}的责任上限没有任何例外。"
          en: The cap on the liability of {them} has no exceptions.
        reason: {zh: 侵权、泄密乃至故意违约也受其限制。, en: "It covers infringement, leaks and even wilful breach."}
        wording:
          zh: 前述上限不适用于侵犯知识产权、违反保密义务以及故意或重大过失造成的损失。
          en: That limit does not apply to an indemnity, infringement of intellectual property rights, breach of confidence, gross negligence or wilful misconduct.
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. Supplier's total liability under this Agreement shall not exceed the fees paid in the preceding twelve (12) months."}
          standard:
            - "Services Agreement\nCustomer shall pay Supplier the fees. Except for wilful misconduct, Supplier's total liability under this Agreement shall not exceed the fees paid."

      remedy_exclusive:
        title: {zh: 唯一救济, en: A sole remedy}
        priority: 4
        protects: customer
        forbidden: true
        negated: any
        says:
          - sole remedy | exclusive remedy | exclusive remedies | only remedy | sole obligation | sole liability | entire liability | sole and exclusive | 唯一救济 | 唯一的救济 | 唯一补救 | 唯一责任 | 全部且唯一
          - repair* | replac* | credit* | re-perform* | reperform* | correct* | refund* | 修理 | 维修 | 更换 | 抵扣 | 补偿 | 退款
          - remed* | liability | obligation | 救济 | 补救 | 责任
          - "{us}"
        without: not be the | not the sole | not exclusive | not an exclusive | may terminate | right to terminate | 有权解除
        problem:
          zh: 修理、更换或抵扣是{us}唯一的救济。
          en: "Repair, replacement or a credit is the only remedy that {us} has."
        reason: {zh: "即使问题反复出现，{us}也不能解约或索赔。", en: "Even if the fault recurs, {us} can neither leave nor claim its loss."}
        cure: {zh: 保留解除权和索赔权。, en: Keep the exit and damages.}
        edit: after
        wording:
          zh: 问题在30日内未能解决或反复出现的，{us}的其他救济不受影响。
          en: "If the failure is not put right within 30 days, or recurs, {us} keeps all of its other remedies."
        comment: {zh: 补救无效时，应保留其他救济。, en: Other remedies should remain where this one fails.}
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall pay Seller the price. Buyer's sole remedy for a defect is repair or replacement."}

      change_of_control:
        title: {zh: 控制权变更受限, en: A change of control is restricted}
        priority: 5
        forbidden: true
        negated: any
        says:
          - change of control | change in control | change in the control | change in ownership | change of ownership | change in the ownership | controlling interest | 控制权变更 | 控制权发生 | 股权变更 | 股权发生 | 实际控制人变更 | 实际控制人发生
          - consent | approval | deemed an assignment | deemed to be an assignment | constitute an assignment | 同意
        without: "means | without the consent | without consent | not require* | competitor | may be assigned | may assign | notice to | 是指 | death | {us} shall consent | its consent"
        by: [us]
        problem:
          zh: "{us}的控制权变更须经{them}同意，或会导致合同解除。"
          en: "A sale of the business of {us} needs consent, or lets {them} end the contract."
        reason: {zh: "这会妨碍{us}融资或出售业务。", en: "That gives {them} a hold over any sale or investment."}
        cure: {zh: 排除向非竞争者的出售。, en: Except a sale to a non-competitor.}
        edit: after
        wording:
          zh: 取得控制权的一方不是{them}的直接竞争者的，前述约定不适用，{us}只须在变更后30日内书面通知。
          en: "That does not apply where the acquirer is not a direct competitor of {them}, in which case {us} need only give notice within 30 days."
        comment: {zh: 该限制宜限于竞争者取得控制权的情形。, en: The concern is met by limiting this to competitors.}
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDistributor shall not undergo a change of control without Supplier's consent."}
      change_of_control.exit:
        forbidden: true
        action: terminate
        modality: may
        by: [them]
        says: change of control | change in control | change in the control | change in ownership | change of ownership | change in the ownership | controlling interest | 控制权变更 | 控制权发生 | 实际控制人变更 | 实际控制人发生
        without: competitor | 竞争 | notice of any
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nSupplier may terminate this Agreement upon a change of control of Distributor."}
      change_of_control.mutual:
        protects: both
        severity: low
        forbidden: true
        says:
          - change of control | change in control | change in ownership | change of ownership | 控制权变更 | 控制权发生
          - may terminate | right to terminate | may be terminated | shall terminate | deemed an assignment | deemed to be an assignment | 解除
        without: means | may assign | may be assigned | nor | not be deemed | not constitute
        without_nearby: competitor | 竞争者
        problem:
          zh: 一方的控制权变更可能导致合同解除。
          en: A change in a party's control can end the contract.
        reason: {zh: 这会妨碍该方融资或出售业务。, en: That gives the other a hold over any sale or investment.}
        wording:
          zh: 取得控制权的一方不是对方的直接竞争者的，前述约定不适用。
          en: That does not apply where the acquirer is not a direct competitor of the other party.
        examples:
          off: ["Distribution Agreement\nEither party may terminate this Agreement upon a change of control of the other."]

      termination_fee:
        title: {zh: 提前退出须付清剩余费用, en: Leaving costs all remaining fees}
        priority: 3
        protects: payer
        forbidden: true
        negated: any
        says:
          - remainder of the term | remaining term | remainder of the initial term | remainder of the then | balance of the term | remaining fees | remaining months | unexpired | remaining payments | remaining number | months remaining | remaining in the | remaining under | 剩余租期 | 剩余各期 | 剩余期限 | 剩余期间 | 剩余服务期 | 剩余合同期 | 剩余租金 | 剩余的租金 | 未履行期间 | 未履行部分的全部
          - action.terminate | termination | cancellation | 提前
          - action.pay | due | commerce.kept
          - fee | fees | charges | payments | amounts | rent | 租金 | 费用 | 服务费
        without: refund* | pro rata | pro-rata | prorated | less | 应退还 | 退还剩余 | 返还剩余 | {rate}
        by: [us, both, unknown]
        yields_to: damages_high
        problem:
          zh: 合同提前终止时，{us}仍须承担剩余期间的全部费用。
          en: "If the contract ends early, {us} still pays for the rest of the term."
        reason: {zh: "{them}不再履行，却取得全部对价。", en: "{them} is paid in full for what it no longer provides."}
        cure: {zh: 只补偿未收回的成本。, en: Pay only unrecovered cost.}
        edit: after
        wording:
          zh: 前述款项应扣除{them}因不再履行而节省的费用，且不超过三个月的费用。
          en: "That amount shall be reduced by the costs that {them} saves, and shall not exceed three months' fees."
        comment: {zh: 提前终止的补偿应以实际损失为限。, en: The charge should reflect only what is really lost.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. If Customer terminates early, Customer shall pay all fees for the remainder of the term."}

      agreement_to_agree:
        title: {zh: 重要条款留待日后商定, en: A key term is left to be agreed}
        priority: 5
        protects: both
        forbidden: true
        says:
          - to be agreed | to be mutually agreed | to be negotiated | to be determined by mutual | to be mutually determined | negotiate in good faith | shall be mutually agreed | will be mutually agreed | shall mutually agree | will mutually agree  | shall be negotiated | will be negotiated | to be determined by the parties | 另行商定 | 另行协商 | 另行签订
          - price* | pricing | fee | fees | royalt* | minimum* | quantit* | specification* | milestone* | number of | volume* | commission* | quota* | service level* | 分成比例 | 分配比例 | 利润分配 | 交付时间 | 交货时间 | 验收标准 | 技术指标 | 服务内容
        without: invalid* | unenforceable | dispute* | renew* | additional | force majeure | form of | commercially reasonable | 未尽 | 续 | 变更 | modification* | adjustment* | or to be | reduction* | if | in the event | unless | changes | timetable | documents | solicit*
        without_nearby: fail to agree | unable to agree | cannot agree | do not agree | failing agreement | cannot reach | fail to reach | no agreement | not agreed | not reach | unable to reach | expert | 协商不成
        yields_to: price_mechanism_unclear
        problem:
          zh: 一项重要条款留待双方日后商定，未约定谈不成时怎么办。
          en: A key term is left for the parties to agree later, with nothing to apply if they do not.
        reason: {zh: 这样的约定通常无法强制执行。, en: An agreement to agree can seldom be enforced.}
        cure: {zh: 现在确定，或约定默认规则。, en: "Fix it now, or give a default."}
        edit: after
        wording:
          zh: 双方在一方提出后30日内未能商定的，由双方共同委托的独立专家确定。
          en: If the parties have not agreed within 30 days after either asks, an independent expert whom they appoint jointly shall decide the matter.
        comment: {zh: 建议约定协商不成时的处理办法。, en: This supplies a default if the parties cannot agree.}
        examples:
          off: ["Supply Agreement\nThe price of the Products is to be agreed by the parties."]
          standard: ["Supply Agreement\nThe price is to be agreed by the parties. If they fail to agree, an expert shall fix it."]

      data_use_overbroad:
        title: {zh: 一方可任意使用数据, en: Data may be used for any purpose}
        priority: 3
        protects: customer
        forbidden: true
        says:
          - any purpose | any lawful purpose | any business purpose* | its own purposes | its own business | marketing purposes | commercial purposes | 任何目的 | 任何用途 | 商业目的 | 商业用途 | 自行使用 | 无偿使用 | 商业化 | 营销
          - data | 数据 | 用户信息 | 客户信息
          - modal.may | grants | 授权 | 同意
        by: [them]
        without: anonym* | aggregate* | de-identified | other than | except | 匿名 | 脱敏 | 不得 | not
        problem:
          zh: "{them}可以把{us}的数据用于服务以外的目的。"
          en: "{them} may use the data of {us} for purposes beyond the service."
        reason: {zh: "{us}会失去对数据的控制，还可能违反数据保护规定。", en: "{us} loses control of it, and may breach its own duties on personal data."}
        cure: {zh: 限于为提供服务而使用。, en: Limit use to the service.}
        edit: sentence
        wording:
          zh: "{them}仅可为履行本合同而使用{us}的数据，不得用于其他目的或向第三方提供。"
          en: "{them} may use the data of {us} only to perform this Agreement, and shall not disclose it to any third party."
        comment: {zh: 数据的使用应限于本合同的目的。, en: Use of the data should be limited to the service.}
        examples:
          off:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees. Supplier may use Customer's data for any purpose."}
          standard:
            - "Hosting Agreement\nCustomer shall pay Supplier the fees. Supplier may use anonymous, aggregated data for any purpose."

      # These two cases hold under any law, unlike the rest of their positions.
      assignment_one_sided.free:
        law: any
        forbidden: true
        action: assign
        modality: may
        by: [them]
        says:
          - hint.this_contract
          - freely | without | 无须 | 无需 | 不经 | 自行 | 随时
          - assign…this agreement | assign…its rights | assign…the agreement | be assigned | transfer…this agreement | transfer…its rights | 转 | 让
        without: permitted | successor | affiliate* | merger | substantially all | subsidiar* | 关联
        problem:
          zh: "{them}可以不经{us}同意转让本合同。"
          en: "{them} may assign the contract to anyone, without the consent of {us}."
        edit: sentence
        wording:
          zh: 未经对方书面同意，任何一方不得转让本合同项下的权利和义务。
          en: Neither party may assign this Agreement without the other's written consent, except to a successor to the business to which it relates.
        examples:
          off:
            - {against: a, text: "Licence Agreement\nLicensor may freely assign this Agreement."}
      exit_terms_missing.data:
        severity: medium
        law: any
        kinds: [software, service]
        when: they_delete_data
        required: true
        says:
          - 导出 | 迁移 | 返还 | 移交 | 交还 | 备份 | export* | return* | migrat* | copy | copies | retriev*
          - 数据 | data
        unless: site_terms
        problem:
          zh: 合同终止后{them}将删除数据，未见先向{us}导出或返还的约定。
          en: "{them} deletes the data when the contract ends, and nothing has it returned to {us} first."
        reason: {zh: "{us}可能永久失去自己的业务数据。", en: "{us} may lose its records for good."}
        edit: after
        wording:
          zh: 本合同终止后，{them}应先以通用格式向{us}完整导出其数据，经{us}书面确认后方可删除。
          en: "When this Agreement ends, {them} shall return all of the data of {us} in a commonly used format before it deletes any."
        examples:
          missing:
            - {against: a, text: "云服务合同\n合同终止后，乙方应在10日内删除甲方的全部数据。"}
          not_applicable:
            - "云服务合同\n合同终止后，乙方继续保存甲方的数据，并自行决定是否删除。"
