playbooks:
  construction:
    title: {zh: 建设工程, en: Construction}
    kinds: construction
    protects: supplier
    conditions:
      works_passed_on:
        action: subcontract
        modality: may
        says: building.whole
        without: building.allowed_part | 解除 | 不得
      works_passed_on_here:
        says: [转包给 | 整体转包 | 全部转包, 现将 | 甲方将 | 同意将]
        without: building.banned
      works_licence_borrowed:
        says: building.borrowed
        without: building.banned
      works_audit_timed:
        says: [building.audit_done, "{period}", building.audit | 结算 | final account]
        without: 支付 | 付清 | pay | paid

    positions:
      subcontracting_unlawful:
        title: {zh: 转包或借用资质, en: "The works are passed on, or a licence is borrowed"}
        protects: both
        law: chinese
        priority: 1
        when: works_passed_on | works_passed_on_here | works_licence_borrowed
        forbidden: true
        problem:
          zh: 合同允许将全部工程或主体结构交由他人施工，或借用他人的资质。
          en: The contract lets the whole works or the structure be passed on, or lets a licence be borrowed.
        reason:
          zh: 此类合同无效，双方还可能受到处罚，并对工程质量承担连带责任。
          en: Such a contract is void, and both sides risk penalties and joint liability for defects.
        statute:
          zh: 《民法典》第七百九十一条；《建设工程施工合同解释（一）》第一条
          en: Civil Code art. 791; Interpretation (I) on Construction Contracts art. 1
        cure: {zh: 删除该约定，由有资质的承包人自行施工。, en: Delete it. The licensed contractor must do the work.}
        edit: sentence
        wording:
          zh: 承包人应以自己的资质自行完成主体结构的施工，不得转包；专业工程经发包人书面同意，方可分包给具备相应资质的单位。
          en: The contractor shall build the main structure itself under its own licence, and shall not pass on the whole of the works. Specialist work may go to a qualified subcontractor with the employer's written consent.
        comment: {zh: 该约定可能导致合同无效，建议依法调整。, en: "This term could make the contract void, so we have followed the statute."}
        examples:
          off:
            - "施工合同\n乙方可以将全部工程转包给第三方。"
            - "工程施工协议\n乙方挂靠甲方承接本工程，按结算价的2%缴纳管理费。"
            - "Construction Contract\nThe Contractor may subcontract the whole of the works. This contract is governed by the laws of the People's Republic of China."
          not_applicable:
            - "施工合同\n乙方不得转包或挂靠。经甲方同意，乙方可以将幕墙专业工程分包。"
            - "Construction Contract\nThe Contractor shall not subcontract the whole of the works. This contract is governed by the laws of the People's Republic of China."

      settlement_open_ended:
        title: {zh: 结算取决于没有期限的审计, en: The final account waits on an undated audit}
        priority: 2
        says: [building.audit, building.account, building.waits]
        without: building.mandated
        unless: works_audit_timed
        forbidden: true
        problem:
          zh: 工程款的结算须等待审计，但未见审计的完成期限。
          en: The final account waits on an audit, and the audit has no deadline.
        reason:
          zh: 审计的进度和结果都不由{us}控制，尾款可能被长期拖延或核减。
          en: "{us} controls neither its timing nor its result, so the balance can be put off for years or cut."
        statute:
          zh: 《建设工程施工合同解释（一）》第二十一条；《保障中小企业款项支付条例》第十二条
          en: Interpretation (I) on Construction Contracts art. 21; Regulation on Payments to Small and Medium Enterprises art. 12
        cure: {zh: 约定审核期限，逾期视为认可。, en: "Set a deadline, after which the account is deemed agreed."}
        edit: after
        wording:
          zh: "{them}应在收到竣工结算文件后60日内完成审核（含审计）；逾期未答复的，按{us}的结算文件结算。"
          en: "{them} shall complete its review of the final account, including any audit, within 60 days of receiving it. If it does not, the account stands as submitted."
        fallbacks:
          - wording:
              zh: "{them}应在收到竣工结算文件后180日内完成审计；逾期的，应先行支付无争议部分的工程款。"
              en: "{them} shall complete the audit within 180 days of receiving the final account. If it does not, it shall pay the undisputed part at once."
        comment: {zh: 我方配合审计，但需要明确的完成期限。, en: "We will cooperate with the audit, but it needs an end date."}
        examples:
          off:
            - {against: b, text: "施工合同\n甲方向乙方支付工程款。最终结算价以政府审计结果为准。"}
            - "Construction Contract\nClient: Alder Ltd\nContractor: Birch Ltd\nThe Client shall pay the Contractor $90,000. The final account is subject to a government audit."
          not_applicable:
            - "施工合同\n甲方向乙方支付工程款。结算价以审计结果为准。甲方应在60日内完成审计。"
            - "Construction Contract\nThe Client shall pay the Contractor $90,000. The final account is subject to an audit. The audit shall be completed within 60 days."

      priority_waived:
        title: {zh: 放弃工程价款优先受偿权, en: The contractor gives up its priority}
        priority: 2
        says: [building.given_up, building.priority]
        without: building.not_given_up
        forbidden: true
        problem:
          zh: "{us}放弃了就工程折价或拍卖价款优先受偿的权利。"
          en: "{us} gives up its right to be paid first out of the works."
        reason:
          zh: "{them}无力付款时，{us}将排在抵押权人之后，可能收不回工程款。"
          en: "If {them} cannot pay, {us} ranks behind the mortgagees and may recover nothing."
        statute:
          zh: 《民法典》第八百零七条；《建设工程施工合同解释（一）》第四十二条
          en: Civil Code art. 807; Interpretation (I) on Construction Contracts art. 42
        cure: {zh: 删除该约定。, en: Delete it.}
        edit: sentence
        wording:
          zh: "{us}依法享有建设工程价款优先受偿权。"
          en: "{us} keeps every lien and right of priority that the law gives it for the price of the works."
        comment:
          zh: 该权利关系到工程款及工人工资的保障，我方无法放弃。
          en: This right secures the price and the workers' wages, and we cannot give it up.
        examples:
          off:
            - "施工合同\n甲方向乙方支付工程款。乙方自愿放弃本工程价款的优先受偿权。"
            - "Construction Contract\nClient: Alder Ltd\nContractor: Birch Ltd\nThe Client shall pay the Contractor $90,000. The Contractor waives any lien over the works."
          standard:
            - "施工合同\n甲方向乙方支付工程款。乙方依法享有工程价款优先受偿权。"
            - "Construction Contract\nThe Client shall pay the Contractor $90,000. Nothing in this contract waives the Contractor's lien."

      safety_unallocated:
        title: {zh: 未约定施工安全责任, en: Nothing says who answers for accidents}
        protects: customer
        law: chinese
        priority: 4
        says: 事故 | 伤亡 | 工伤 | 人身 | 安全责任 | 意外 | 安全协议 | 安全生产 | 保险
        quotes: 安全
        required: true
        problem:
          zh: 未见施工事故由谁负责，也未要求{them}投保。
          en: Nothing says who answers for an accident on site, and {them} need not insure.
        reason: {zh: "工人受伤时，{us}可能因选任或指示过错承担赔偿责任。", en: "If a worker is hurt, {us} may be liable for its choice of contractor or its instructions."}
        statute: {zh: 《民法典》第一千一百九十三条；《建筑法》第四十五条, en: Civil Code art. 1193; Construction Law art. 45}
        cure: {zh: 写明安全责任，并要求投保。, en: "Allocate it, and require insurance."}
        edit: clause
        near: [liability]
        heading: {zh: 施工安全, en: Safety}
        wording:
          zh: "{them}负责施工现场的安全管理，应为施工人员投保，并承担因其原因发生的事故责任。"
          en: "{them} is in charge of safety on site, shall insure its workers, and answers for accidents that it causes."
        comment: {zh: 补充施工安全条款。, en: We have added the usual terms on safety.}
        examples:
          missing:
            - {against: a, text: "施工合同\n乙方为甲方修建仓库，应注意安全。"}
          standard:
            - "施工合同\n乙方为甲方修建仓库，并为工人办理保险。"
