# The commercial playbook: caps, exclusions and force majeure.
playbooks:
  commercial:
    conditions:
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
      we_are_spared_indirect_loss:
        action: bear
        modality: [need_not, must_not]
        by: [us, both]
        says: commerce.indirect_loss | 间接 | indirect

    positions:
      liability_uncapped:
        title: {zh: 赔偿责任没有上限, en: Liability has no cap}
        priority: 3
        protects: supplier
        except_kinds: [loan, guarantee, lease, nda]
        forbidden: true
        action: [compensate, bear]
        by: [us, both]
        says: commerce.indirect_loss
        without: 不包括 | 不含 | 自行承担 | 故意 | 欺诈 | 人身 | fraud* | in no event | not be liable | exclud* | 有责任的一方 | 过错方
        unless: our_liability_capped
        yields_to: [liability_unlimited, penalty_stacking]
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
        without: 自行 | 自负 | 故意 | 欺诈 | 人身 | 伤亡 | 发票 | 保密 | 安全操作 | 消防 | 合法途径
        unless: our_liability_capped
        problem:
          zh: "{us}须赔偿全部损失，未见赔偿上限。"
          en: "{us} answers for all loss, and nothing caps its liability."
        examples:
          off:
            - {against: b, text: "服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n乙方违约的，应赔偿甲方的全部损失。"}
      liability_uncapped.defined:
        forbidden: true
        law: chinese
        says: [损失…包括 | 损失…定义 | 损失…是指 | 赔偿范围 | 赔偿…包括, commerce.indirect_loss | 第三方…索赔]
        without: 不包括 | 不含 | 不承担 | 不负 | 不对 | 免责 | 自身承担 | 自行承担 | {us}损失 | {us}的损失
        unless: our_liability_capped
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n本合同所称损失包括停工损失和可得利益。"}
      liability_uncapped.listed:
        priority: 6
        forbidden: true
        law: chinese
        says: [赔偿, 包括…律师费 | 包括…罚款 | 连带赔偿, commerce.loss]
        by: [us]
        without: 实现债权 | 故意 | 人身
        unless: our_liability_capped
        problem:
          zh: "{us}的赔偿范围扩及律师费、罚款或第三方的损失，未见赔偿上限。"
          en: "{us} answers for legal fees, fines or third parties' loss too, and nothing caps its liability."
        examples:
          off:
            - {against: b, text: "服务合同\n乙方应赔偿甲方的损失，包括律师费和行政罚款。"}
      liability_uncapped.partner:
        protects: each
        priority: 6
        kinds: [cooperation, distribution, licence, other]
        forbidden: true
        law: chinese
        action: [compensate, bear]
        by: [us]
        says: commerce.all_loss | commerce.indirect_loss
        without: 自行 | 自负 | 故意 | 欺诈 | 人身 | 伤亡 | 不包括
        unless: our_liability_capped
        within: phrase
        problem:
          zh: "{us}须赔偿全部损失，未见赔偿上限。"
          en: "{us} answers for all loss, and nothing caps its liability."
        examples:
          off:
            - {against: b, text: "合作协议\n乙方违约的，应赔偿甲方的全部损失。"}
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
        without: cap.none | dealing.no_cap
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
        without: none of | 间接导致 | 间接造成 | 不得不
        problem:
          zh: 只有{them}不赔偿间接损失，{us}没有同样的保护。
          en: "{them} is spared indirect loss, and {us} is not."
        examples:
          off:
            - {against: a, text: "Services Agreement\nIn no event shall Supplier be liable to Customer for any indirect or consequential damages."}
      exclusion_one_sided.blanket:
        priority: 4
        unless: we_disclaim_too
        forbidden: true
        action: bear
        modality: [need_not, must_not]
        by: [them]
        says: 任何责任 | 任何争议 | 任何损失 | 任何赔偿 | 任何法律责任 | 一切责任 | 概不负责 | 任何形式 | no liability whatsoever | any liability whatsoever
        without: 不可抗力 | 解除 | 终止 | 原因 | 由此 | 因此 | 因甲方 | 因乙方 | 下列 | 以下 | 过错 | forecast* | cause.breach | force majeure | terminat* | 本平台…不承担 | 本网站…不承担
        within: phrase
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
          standard:
            - "服务合同\n乙方对甲方自备的图纸不承担责任，图纸有误的一切责任由甲方承担。"
      exclusion_one_sided.to_the_fee:
        protects: customer
        law: chinese
        forbidden: true
        says: [费相等…赔偿 | 费等额…赔偿 | 赔偿…费为限 | 赔偿…不超过…费 | 赔偿…不高于…费 | 仅退还…费 | 只退还…费, 损失 | 错误 | 过错 | 责任]
        without: party.both | 违约方
        problem:
          zh: "{them}的赔偿以相应的费用为限，可能远低于{us}的实际损失。"
          en: "{them} pays no more than the fee concerned, which may be far below the loss to {us}."
        wording:
          zh: 因{them}故意或重大过失造成损失的，赔偿不受前述限制。
          en: "That limit does not apply to loss that {them} causes wilfully or by gross negligence."
        cure: {zh: 排除故意和重大过失。, en: Except wilful acts and gross negligence.}
        comment: {zh: 责任限制不应涵盖故意和重大过失。, en: The limit should not cover wilful acts or gross negligence.}
        examples:
          off:
            - {against: a, text: "检测服务合同\n检测结果错误造成损失的，乙方仅退还该项检测费。"}

      force_majeure_overbroad:
        title: {zh: 不可抗力范围过宽, en: Force majeure is too wide}
        priority: 4
        protects: customer
        forbidden: true
        says:
          - 故障 | 停产 | 缺货 | 拥堵 | 物流延误 | 平台规则 | 价格上涨 | 涨价 | 市场变化 | 行业环境 | 经营环境 | 商业风险 | 技术故障 | 平台故障 | 网络中断 | 通讯故障 | 通信故障 | 系统维护 | 第三方原因 | 第三方服务 | 生产事故 | 停水 | 市场波动 | 市场行情 | 原材料…短缺 | 原材料…涨 | 原材料供应 | 原料…短缺 | 供应商 | 上游 | 设备故障 | 系统故障 | 网络故障 | 服务器故障 | 停电 | 电力 | 黑客 | 病毒 | 资金 | 经营困难 | 人员短缺 | 交通堵塞 | 政策调整 | 政策变化 | 电信部门 | suppliers | subcontractors | its vendors | of vendors | by vendors | or vendors | -fuel shortage* | shortage* | inability to obtain | inability to procure | equipment failure* | breakdown* | power failure* | market conditions | failure of equipment
          - 不可抗力 | force majeure | acts of god | act of god
          - 包括 | 是指 | 系指 | 属于 | 视为 | 等不可抗力 | 等 | 如 | includ* | means | such as | due to | caused by | by reason of
        within: paragraph
        without: 不属于 | 不包括 | 不构成 | 不视为不可抗力 | not include | not constitute | exclud* | 施工造成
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
          - 故障 | 停电 | 政策调整 | 政策变化 | 价格上涨 | 市场变化 | 经营环境 | 技术故障 | 平台故障 | 系统故障 | 网络故障 | 设备故障 | 黑客 | 第三方原因 | suppliers | shortage* | equipment failure* | market conditions
          - 不可抗力 | force majeure | acts of god | act of god
        without: 不属于 | 不包括 | 不构成 | 不视为不可抗力 | not include | not constitute | exclud*
        reason: {zh: 一方可借此免除本应由其承担的违约责任。, en: A party is excused for what it should manage.}
        examples:
          off: ["合作协议\n因不可抗力（包括地震、平台技术故障）不能履行的，互不承担责任。"]
