playbooks:
  supply:
    title: {zh: 买卖、交付与验收, en: "Sale, delivery and acceptance"}
    except_kinds: [lease, loan, guarantee, employment, nda]
    protects: customer
    conditions:
      acceptance_by_verdict:
        says: [acceptance.named, acceptance.verdict]
        without: cover.named
      acceptance_described:
        says: [acceptance.named, acceptance.verdict]
        without: action.pay | cover.named
      goods_standard_named:
        says: [acceptance.yardstick, acceptance.quality]
      acceptance_measurable:
        says: [acceptance.criteria, acceptance.measurable]
        within: paragraph
      acceptance_saves_hidden:
        says: acceptance.hidden
      acceptance_before_payment:
        says: [acceptance.passed, action.pay | 付 | payment | due]
        without: 质保金 | 保修金 | 保证金 | retention | 作废 | 失效
      acceptance_timed:
        says: [acceptance.doing, "{period} | {date} | {blank} | 日内 | 天内 | acceptance.at_once"]
        within: phrase
        by: [them, both, unknown]
      acceptance_long_stop:
        says: [acceptance.long_stop, acceptance.passed]
      goods_durable_by_title:
        kinds: [sale, licence]
        says: cover.durable
        within: title
      goods_durable:
        kinds: sale
        except_kinds: cooperation
        says: [cover.durable, cover.acquired]
        within: phrase
      goods_consumable:
        says: cover.consumable
        within: title
      goods_sold:
        kinds: sale
        except_kinds: [service, cooperation]
        says: carriage.handover
        unless: 股权 | 房屋 | 房产
      goods_software_built:
        kinds: software
        says: [ipr.commissioned, 软件 | 系统 | 平台 | 网站 | 小程序 | app | software | website]
        within: title
      goods_software_written:
        kinds: [service, software, cooperation, other]
        says: [开发 | 搭建 | develop | develops, 软件 | 小程序 | 系统 | 平台 | 网站 | software]
        within: phrase
        by: them
        negated: "no"
      warranty_in_other_words:
        says: [cover.soundness, cover.promises]
        without: cover.disclaimed
      warranty_from_acceptance:
        says: [cover.period, 验收合格之日起 | 验收之日起 | from acceptance]
        within: phrase
      warranty_start_stated:
        says: [cover.period, cover.start]
        without: 质保金 | 保修金
      goods_date_nearby:
        says: [carriage.handover, "{date} | {blank}"]
        within: clause
      goods_at_risk_in_transit:
        action: bear
        by: us
        says: [carriage.risk, carriage.in_transit]
        without: carriage.received
      goods_risk_passes_on_dispatch:
        says: [carriage.passes, carriage.risk, carriage.early]
        negated: "no"
        without: carriage.received

    positions:
      acceptance_criteria_vague:
        title: {zh: 验收标准不明确, en: No standard for acceptance}
        protects: both
        kinds: [sale, service, software, construction]
        priority: 4
        yields_to: payment_at_discretion
        when: acceptance_described | acceptance_by_verdict
        unless: goods_standard_named | acceptance_measurable
        says: [acceptance.named, acceptance.yardstick]
        within: paragraph
        topic: [acceptance.named, acceptance.basis]
        required: true
        problem:
          zh: 合同要求验收，但未见据以判断是否合格的标准、样品或附件。
          en: The contract calls for acceptance, but names no standard, sample or annex to judge by.
        reason:
          zh: 是否合格只能各执一词，付款、退换和违约责任都会随之发生争议。
          en: Whether the work passes is then a matter of opinion, and so are payment and rejection.
        statute: {zh: 《民法典》第五百一十一条、第六百一十六条, en: "Civil Code arts. 511 and 616"}
        cure: {zh: 写明验收所依据的标准、样品或附件。, en: "Name a standard, a sample or an annex."}
        edit: clause
        heading: {zh: 验收标准, en: Acceptance criteria}
        near: [warranty_duration, payment]
        wording:
          zh: 验收以双方书面确认的技术要求或样品为依据；未作确认的事项，依次适用国家标准、行业标准。验收不合格的，验收方应书面列明不符之处。
          en: The acceptance criteria are the specification or sample that the parties have approved in writing and, where that is silent, the applicable industry standard. A notice of rejection shall state each non-conformity.
        comment:
          zh: 建议写明验收依据，便于双方对是否合格作出一致判断。
          en: We have added an objective test, so that both sides know when the work passes.
        examples:
          missing:
            - "采购合同\n乙方向甲方供应货架100组。货到后由甲方验收，质量须合格。"
            - "技术服务合同\n乙方完成的工作应符合甲方要求，经甲方验收通过。"
            - "Supply Agreement\nThe Buyer shall inspect the goods, which must be of good quality."
          standard:
            - "采购合同\n货到后甲方按双方封样的样品验收，合格后入库。"
            - "Supply Agreement\nThe Buyer shall inspect the goods, which are acceptable if they match the drawings in Annex 1."
          not_applicable:
            - "采购合同\n产品质量应符合GB/T 3325的规定。\n货到后由甲方验收，合格后入库。"
      acceptance_criteria_vague.their_liking:
        protects: supplier
        kinds: [sale, service, software, construction, personal_service, cooperation, other]
        forbidden: true
        says:
          - "{them}…满意 | 符合{them}…要求 | 达到{them}…要求 | 达到{them}…标准 | 满足{them}…要求 | {them}的验收标准 | {them}认可为准 | {them}…验收程序 | 直至{them}…认可 | 直到{them}…认可 | 达不到{them}…要求 | 满足{them}…需求 | 达到{them}认可"
          - 验收 | 质量 | 合格 | 直至 | 直到 | 返工 | 修改 | 效果 | 成果
        negated: any
        without: 附件 | 技术协议 | 样品 | 需求说明 | 招标文件 | 发票 | 满意度 | 为保证 | 瑕疵 | 尽量 | 已做确认 | 已确认 | 已对 | 不保证 | 不承诺
        problem:
          zh: 是否合格取决于{them}的要求或满意，没有客观标准。
          en: The work passes only if it meets the wishes of {them}, with no objective test.
        reason: {zh: "{them}可以反复要求返工，并拖延付款。", en: "{them} can demand rework without end, and put off payment."}
        edit: after
        wording:
          zh: 前述要求以本合同载明或双方事先书面确认的内容为限。
          en: Those requirements are only the ones that this Agreement states or that the parties have agreed in writing beforehand.
        examples:
          off:
            - {against: b, text: "设计合同\n乙方应按国家标准设计并负责修改，直至甲方完全满意。"}
      acceptance_criteria_vague.adjectives:
        forbidden: true
        negated: any
        says: [acceptance.impression, 验收标准 | 验收条件 | 验收要求 | 质量要求 | 质量标准 | 服务标准 | 技术指标]
        without: "{rate} | {period} | 附件 | gb | 不低于 | 不超过 | 没有上述 | 技术协议 | 需求说明 | {blank} | 日内"
        problem:
          zh: 标准只有“{words}”这类无法衡量的说法。
          en: The standard is put in words that cannot be measured ("{words}").
        edit: comment
        examples:
          off: ["软件开发合同\n验收标准：系统运行稳定，界面美观。"]
      acceptance_criteria_vague.unnamed:
        severity: low
        law: chinese
        forbidden: true
        negated: any
        says: [国家相关标准 | 国家有关标准 | 相关国家标准 | 国家标准或行业 | 国家或行业 | 国家及行业 | 国家和行业 | 相关行业标准 | 相关标准, 质量 | 验收 | 符合]
        unless: gb | jg | 附件 | 样品 | 技术协议 | 图纸 | 招标 | 需求说明 | 技术参数 | 技术规范 | 技术指标
        problem:
          zh: 合同只笼统提到国家或行业标准，没有写明是哪一项。
          en: The contract points to national or trade standards without naming one.
        edit: comment
        examples:
          off: ["采购合同\n产品质量应符合国家相关标准。"]

      deemed_acceptance:
        title: {zh: 未提异议或使用即视为验收, en: Silence or use counts as acceptance}
        priority: 3
        term: deemed_acceptance
        kinds: [sale, service, software, construction, distribution, licence, cooperation]
        says: [acceptance.outcome, acceptance.subject]
        without: acceptance.apparent | acceptance.not_deemed | 视为{them}默认 | 视为{them}认可 | 视为{them}同意 | {them}当场未 | {them}未提出 | {them}逾期未 | acceptance of…acceptance.of_terms | accept…acceptance.of_terms | accepts…acceptance.of_terms | have accepted…acceptance.of_terms | 接受…acceptance.of_terms
        unless: acceptance_saves_hidden
        forbidden: true
        problem:
          zh: "{us}未及时提出异议、签收或使用，即可能被视为验收合格，且未保留对隐蔽瑕疵的权利。"
          en: "{us} can be taken to have accepted by silence, receipt or use, with no saving for hidden defects."
        reason:
          zh: 一旦视为合格，付款条件即告成就，此后发现问题也难以拒收或索赔。
          en: Payment then falls due, and it is hard to reject or claim for a fault found later.
        statute: {zh: 《民法典》第六百二十一条, en: Civil Code art. 621}
        cure: {zh: 以书面验收为准，并保留对隐蔽瑕疵的权利。, en: "Accept in writing, and save hidden defects."}
        edit: after
        wording:
          zh: 但前述约定不免除{them}对隐蔽瑕疵的责任。
          en: "However, {them} remains liable for latent defects."
        fallbacks:
          - wording:
              zh: 视为验收前，{them}应书面催告并给予{us}不少于5个工作日的答复期；视为验收不免除{them}对隐蔽瑕疵的责任。
              en: "Acceptance is deemed only if {us} has not answered within 5 working days of a written reminder, and {them} remains liable for latent defects."
        comment:
          zh: 部分质量问题在验收期内无法发现，建议保留相应责任。
          en: Some defects cannot be found on inspection, so we have preserved the remedies for them.
        examples:
          off:
            - {against: a, text: "设备采购合同\n买方：青禾食品有限公司\n卖方：远川机械有限公司\n买方收货后10日内未提出异议的，视为验收合格。"}
            - "Supply Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $9,000. The goods are deemed accepted unless the Buyer rejects them within 10 days."
          standard:
            - "采购合同\n甲方向乙方支付货款9万元。甲方收货后3日内未提出异议的，视为数量和外观验收合格。"
            - "Supply Agreement\nThe Buyer shall pay the Seller $9,000. Use of the goods shall not be deemed acceptance."
            - "Services Agreement\nCustomer shall pay Supplier the fees. Use of the Services after an amendment is posted will constitute Customer's acceptance of that amendment."
      deemed_acceptance.of_quality_too:
        term: deemed_acceptance
        says: [acceptance.apparent, acceptance.inner]
        without: acceptance.not_deemed
        unless: acceptance_saves_hidden
        forbidden: true
        examples:
          off:
            - "采购合同\n甲方向乙方支付货款9万元。甲方签收后10日内未提出异议的，视为数量和质量均验收合格。"
      deemed_acceptance.in_words:
        forbidden: true
        says:
          - commerce.deeming…验收通过 | commerce.deeming…通过验收 | 视同…验收 | commerce.deeming…合格 | commerce.deeming…符合 | 视为已验收 | 视为验收 | 默认…验收 | 自动…验收 | 自动通过 | 则验收合格 | 即验收合格 | 即为验收 | commerce.deeming…货…无异议 | 视为…交付完
          - commerce.silence | 未…commerce.answering | 不…commerce.answering | 使用 | 签收 | 上线
        without: acceptance.apparent | acceptance.not_deemed | 不合格 | 不符合 | 视为{them} | {them}当场未 | {them}未提出 | {them}逾期未
        unless: acceptance_saves_hidden
        examples:
          off:
            - {against: a, text: "施工合同\n甲方提前入住使用的，视同工程已经验收。"}

      acceptance_open_ended:
        title: {zh: 付款以验收为前提，验收却无期限, en: Payment waits on an acceptance with no deadline}
        protects: supplier
        kinds: [sale, service, software, construction, other]
        priority: 3
        when: acceptance_before_payment
        unless: acceptance_timed | acceptance_long_stop | deemed_acceptance
        term: acceptance_period
        topic: [验收申请 | 申请验收 | 验收通知 | 提请验收 | request for acceptance, "{period}"]
        required: true
        problem:
          zh: 价款在验收后支付，但未见{them}须在多长时间内完成验收。
          en: "Payment follows acceptance, and nothing says by when {them} must accept or reject."
        reason:
          zh: "{them}只要不组织验收，{us}就难以主张付款到期。"
          en: "By putting acceptance off, {them} can put payment off too."
        statute:
          zh: 《民法典》第六百二十条；《保障中小企业款项支付条例》第十条
          en: Civil Code art. 620; Regulation on Payments to Small and Medium Enterprises art. 10
        cure: {zh: 约定验收期限，逾期视为通过。, en: "Set a period, after which acceptance is deemed."}
        edit: clause
        heading: {zh: 验收期限, en: Time for acceptance}
        near: [payment]
        wording:
          zh: "{them}应在收到{us}的交付或验收申请后10个工作日内完成验收，并书面告知结果；逾期未提出书面异议的，视为验收通过，但不免除{us}对隐蔽瑕疵的责任。"
          en: "{them} shall accept or reject each delivery in writing within 10 working days, giving reasons for a rejection. If it does neither, the delivery is deemed accepted, without affecting its rights over latent defects."
        fallbacks:
          - wording:
              zh: "{them}应在交付后20个工作日内完成验收；非因{us}原因未能验收的，相应价款最迟不晚于交付后60日支付。"
              en: "{them} shall accept or reject each delivery within 20 working days. Unless {us} caused the delay, payment is due 60 days after delivery in any event."
        comment:
          zh: 付款与验收挂钩，建议相应明确验收期限。
          en: As payment depends on acceptance, acceptance needs a time limit.
        examples:
          missing:
            - {against: b, text: "软件开发合同\n项目验收合格后10日内，甲方向乙方支付尾款8万元。"}
            - "Services Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Customer shall pay the Supplier $8,000 within 30 days after acceptance."
          not_applicable:
            - "软件开发合同\n甲方应在交付后15日内组织验收。验收合格后10日内，甲方向乙方支付尾款8万元。"
            - "采购合同\n甲方于验收合格后30日或到货后90日向乙方支付货款，以先到为准。"
            - "Services Agreement\nThe Customer shall test each release within 10 days. The Customer shall pay the Supplier $8,000 on acceptance."
      acceptance_open_ended.event:
        forbidden: true
        says:
          - 投入使用后 | 投入使用时 | 整体完工 | 整体验收 | 整体竣工 | 项目竣工 | 项目完工 | 业主验收 | 业主…验收 | 最终用户…验收 | 建设单位…验收 | 客户验收 | 另行通知…验收 | 适时…验收 | 择期…验收
          - "{them}"
          - 进行验收 | 组织验收 | 验收…为准 | 再验收 | 统一验收
        without: "{period} | 日内 | 视为 | 未经 | 质保期 | 整改"
        problem:
          zh: 验收要等到{us}无法控制的事件发生之后，且没有最迟期限。
          en: Acceptance waits on an event that {us} does not control, with no last date.
        examples:
          off:
            - {against: b, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n项目整体完工后，由甲方对设备进行验收。"}

      acceptance_missing:
        title: {zh: 未约定验收, en: Nothing provides for acceptance}
        kinds: [sale, software, construction, service]
        law: chinese
        priority: 5
        when: work_made | work_delivered | work_by_title | goods_sold | licensed_by_kind
        says: acceptance.named | 异议 | 评审 | 测试 | 查验 | 审核 | 确认后 | 签字确认 | 书面确认 | 定稿
        required: true
        quotes: [action.pay | 付, 完成 | 交付 | 完工 | 余款 | 尾款]
        topic:
          - 认同 | 认可 | 满意 | 审定 | 审查 | 审阅 | 核验 | 清点 | 批准
          - 成果 | 报告 | 作品 | 方案 | 稿 | 货物 | 产品 | 交付
        problem:
          zh: "{them}须交付货物或成果，但未见验收的标准和程序。"
          en: "{them} is to deliver goods or work, and nothing says how it is checked and accepted."
        reason: {zh: "成果不合格时，{us}缺少拒收和拒付的依据。", en: "If the work is poor, {us} has no agreed ground to reject it."}
        statute: {zh: 《民法典》第六百二十条、第七百八十条, en: Civil Code arts. 620 and 780}
        cure: {zh: 增加验收条款。, en: Add a clause on acceptance.}
        edit: clause
        near: [payment]
        heading: {zh: 验收, en: Acceptance}
        wording:
          zh: "{us}应在交付后10个工作日内按本合同约定的内容和适用的国家标准验收；不合格的，{them}应在10日内免费改正并重新提交。"
          en: "{us} shall check the work against this Agreement within 10 business days after delivery. {them} shall correct any failure free of charge within 10 days."
        comment: {zh: 补充验收条款。, en: We have added a procedure for acceptance.}
        examples:
          missing:
            - {against: a, text: "网站开发合同\n乙方为甲方开发网站，完成后甲方支付余款。"}
          standard:
            - "网站开发合同\n乙方为甲方开发网站，经验收后甲方支付余款。"
          not_understood:
            - "网站开发合同\n乙方为甲方开发网站，甲方认可开发成果后支付余款。"

      warranty_missing:
        title: {zh: 未约定质保, en: No warranty}
        priority: 4
        when: goods_durable_by_title | goods_software_built | goods_durable | goods_software_written
        unless: goods_consumable | warranty_period | warranty_in_other_words
        yields_to: warranty_disclaimed
        says: cover.named
        without: cover.disclaimed
        topic: [cover.aftercare, "{period} | {blank} | 终身 | 永久 | lifetime"]
        required: true
        problem:
          zh: 合同交付的是设备或软件，但未见质保期及期内的修理、更换责任。
          en: Equipment or software is supplied with no warranty period and no duty to repair or replace.
        reason:
          zh: 交付后出现故障，{us}可能须自行承担维修费用。
          en: "If it fails after delivery, {us} may have to pay to put it right."
        statute: {zh: 《民法典》第六百一十七条、第六百二十一条, en: "Civil Code arts. 617 and 621"}
        cure: {zh: 约定质保期和补救措施。, en: State a period and the remedies.}
        edit: clause
        heading: {zh: 质量保证, en: Warranty}
        wording:
          zh: 质保期为12个月，自验收合格之日起算。质保期内出现非因{us}原因造成的故障或缺陷，{them}应在接到通知后7日内免费修复或更换；逾期未处理的，{us}可委托他人处理，合理费用由{them}承担。
          en: "{them} warrants that what it supplies will be free from defects and conform to its specification for 12 months from acceptance. {them} shall repair or replace anything that does not, at its own cost, within 7 days of notice."
        fallbacks:
          - wording:
              zh: 质保期为6个月，自验收合格之日起算，期内的故障或缺陷由{them}免费修复或更换。
              en: "{them} shall repair or replace, at its own cost, anything found defective during a warranty period of 6 months from acceptance."
        comment:
          zh: 补充此类标的通常具有的质保条款。
          en: We have added the warranty that is usual for a supply of this kind.
        examples:
          missing:
            - "设备采购合同\n甲方向乙方购买包装机两台，向乙方支付价款20万元。"
            - "Equipment Purchase Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $20,000 for two packing machines."
          standard:
            - "设备采购合同\n甲方向乙方支付价款20万元。产品按国家规定实行三包。"
          not_applicable:
            - "打印设备耗材采购合同\n甲方向乙方支付价款2万元。"
            - "Equipment Purchase Agreement\nThe Buyer shall pay the Seller $20,000. The Seller shall repair any malfunction in the first year free of charge."
      warranty_missing.works:
        kinds: construction
        law: chinese
        says: cover.named
        required: true
        problem:
          zh: 未见工程的保修期和保修责任。
          en: No defects period is agreed for the works, and no duty to repair.
        examples:
          missing:
            - {against: a, text: "施工合同\n乙方为甲方修建仓库。"}

      warranty_start:
        title: {zh: 质保期起算点不利或不明, en: Warranty starts early or from no event}
        kinds: [sale, software]
        except_kinds: licence
        when: cover.installed
        says: [cover.early_start, cover.period]
        without: acceptance.passed | 验收证书 | 验收合格 | from acceptance | 质保金
        unless: warranty_from_acceptance
        forbidden: true
        problem:
          zh: 质保期在安装、验收之前即开始计算。
          en: The warranty starts to run before installation and acceptance.
        reason:
          zh: 运输、安装和调试的时间都会占用质保期，{us}实际得到的保障随之缩短。
          en: "Time spent on carriage and installation comes out of the cover that {us} pays for."
        cure: {zh: 改为自验收合格之日起算。, en: Run it from acceptance.}
        edit: after
        wording:
          zh: 但需要安装调试的，质保期自验收合格之日起算。
          en: However, for anything that must be installed, the warranty period runs from acceptance.
        comment:
          zh: 标的须安装后方能使用，建议质保期自验收合格之日起算。
          en: The goods cannot be used until they are installed, so the warranty should run from acceptance.
        examples:
          off:
            - "设备采购合同\n甲方向乙方支付价款20万元。乙方负责安装。质保期12个月，自发货之日起算。"
            - "Equipment Purchase Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $20,000. The Seller shall install the press. The warranty period is 12 months from the date of shipment."
          standard:
            - "设备采购合同\n甲方向乙方支付价款20万元。乙方负责安装。质保期12个月，自验收合格之日起算。"
          not_applicable:
            - "Supply Agreement\nThe Buyer shall pay the Seller $2,000. The warranty period is 12 months from shipment."
      warranty_start.no_event:
        severity: low
        when: cover.installed
        term: warranty_period
        says: cover.period
        without: cover.start
        unless: warranty_start_stated
        forbidden: true
        problem:
          zh: 合同约定了质保期，但未见从何时起算。
          en: The warranty has a length, but no event that starts it.
        reason:
          zh: "{them}可主张自发货或签约时起算，从而缩短实际的保障期间。"
          en: "{them} can argue that it runs from dispatch or signing, which shortens the cover."
        edit: after
        wording:
          zh: 质保期自验收合格之日起算。
          en: The warranty period runs from acceptance.
        examples:
          off:
            - "设备采购合同\n甲方向乙方支付价款20万元。\n乙方负责安装。\n设备质保期为两年。"
      warranty_start.on_dispatch:
        law: chinese
        says: [发货…起 | 出厂…起 | 签订…起 | 生产日期, cover.period]
        without: acceptance.passed | 验收 | 质保金
        unless: warranty_from_acceptance
        forbidden: true
        problem:
          zh: 质保期在{us}收到货物之前即开始计算。
          en: The warranty starts to run before {us} has the goods.
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n保修期为12个月，自发货之日起计算。"}
      warranty_start.whichever_first:
        law: chinese
        says: [发货…起 | 发运…起 | 出厂…起 | 到货…起, cover.period, 先到 | 较早 | 早者]
        forbidden: true
        problem:
          zh: 质保期同时从发货或到货起算，以先到期者为准，验收推迟多久，质保期就可能缩短多久。
          en: The warranty also runs from dispatch or arrival and ends at the earlier date, so a late acceptance shortens it.
        edit: comment
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n质保期为验收后12个月或自发运之日起18个月，以先到者为准。"}

      inspection_period_short:
        title: {zh: 检验期限过短, en: Too little time to inspect}
        kinds: [sale, distribution]
        term: acceptance_period
        says: acceptance.cut_off
        without: acceptance.apparent
        unless: acceptance_saves_hidden | warranty_period | carriage.perishable
        min: 7 days
        yields_to: deemed_acceptance
        problem:
          zh: "{us}只有{value}检验并提出异议，且未区分外观瑕疵与隐蔽瑕疵。"
          en: "{us} has only {value} to inspect and object, for hidden defects as well as visible ones."
        reason:
          zh: 内在质量问题通常在使用后才显现，届时异议期已过。
          en: Many faults show only in use, by which time it is too late to claim.
        statute: {zh: 《民法典》第六百二十二条, en: Civil Code art. 622}
        cure: {zh: 为隐蔽瑕疵另定较长的期限。, en: Allow longer for hidden defects.}
        edit: after
        wording:
          zh: 前述期限仅适用于数量和外观瑕疵；对隐蔽瑕疵，{us}可在发现后30日内提出。
          en: "That period applies only to quantity and visible defects. {us} may give notice of a latent defect within 30 days of discovering it."
        comment:
          zh: 现有期限只够检查数量和外观，建议为隐蔽瑕疵另定期限。
          en: The period is enough only for a visual check, so we have dealt with latent defects separately.
        examples:
          off:
            - "买卖合同\n甲方向乙方支付货款9万元。甲方对质量有异议的，应在收货后3日内提出。"
            - "Supply Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $9,000. The Buyer must inspect the goods and notify any claim within 2 days of delivery."
          standard:
            - "买卖合同\n甲方向乙方支付货款9万元。甲方对质量有异议的，应在收货后30日内提出。"
          not_applicable:
            - "Supply Agreement\nThe Buyer shall pay the Seller $900 for fresh fish. The Buyer must inspect the goods and notify any claim within 1 day of delivery."
      inspection_period_short.on_the_spot:
        law: chinese
        forbidden: true
        negated: any
        says: [当日…验 | 当场…验 | 当天…验 | 当面…验 | 当场提出, 过后 | 事后 | 逾期 | 否则 | 概不 | 不再]
        without: acceptance.apparent
        unless: acceptance_saves_hidden | carriage.perishable
        problem:
          zh: "{us}须当场检验，过后不能再提异议，且未区分外观瑕疵与隐蔽瑕疵。"
          en: "{us} must inspect on the spot and cannot object later, even to a hidden defect."
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n买方应当场验货，过后不再受理。"}

      delivery_date_missing:
        title: {zh: 未约定交货时间, en: No time for delivery}
        kinds: sale
        priority: 3
        when: carriage.handover
        unless: carriage.timing | goods_date_nearby
        says: [carriage.handover, "{period} | {date}"]
        topic: [carriage.delivery, 日前 | 月底 | 月前 | 日内 | 天内 | 之日 | __ | no later than | on or before | end of | week*]
        quotes: carriage.handover
        required: true
        problem:
          zh: 未见{them}应在何时交货。
          en: "Nothing says when {them} must deliver."
        reason:
          zh: 没有交货期限，{us}就难以追究迟延交货的责任，也难以据此解除合同。
          en: "With no date, {us} can hardly claim for delay or cancel because of it."
        statute: {zh: 《民法典》第五百一十一条, en: Civil Code art. 511}
        cure: {zh: 写明交货日期或期限。, en: State a date or a period.}
        edit: clause
        heading: {zh: 交货时间, en: Time for delivery}
        near: [payment]
        wording:
          zh: "{them}应于本合同生效后30日内将全部货物交付至{us}指定的地点。"
          en: "{them} shall deliver all the goods within 30 days after the date of this agreement."
        comment: {zh: 请确认可以承诺的交货期限。, en: Please confirm the delivery time that you can commit to.}
        note: {zh: 30日为建议值，请按实际需要确定。, en: Thirty days is a suggestion. Put in the time that you need.}
        examples:
          missing:
            - "买卖合同\n甲方向乙方支付货款9万元。乙方应尽快送货至甲方仓库。"
            - "Sale Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $9,000. The Seller shall deliver the goods to the Buyer's warehouse."
          standard:
            - "买卖合同\n甲方向乙方支付货款9万元。乙方应于签约后10日内送货至甲方仓库。"
          not_applicable:
            - "Supply Agreement\nThe Buyer shall pay the Seller $9 a unit. The Seller shall deliver as each purchase order states."
      delivery_date_missing.works:
        kinds: [construction, software, service]
        law: chinese
        priority: 4
        when: licensed_by_kind | work_made | work_by_title
        unless: fixed_term | 竣工日期 | 完工日期 | 交付时间 | 交付日期 | 完成时间 | 进度计划 | 进度表 | 工作计划 | 开发周期 | 时间安排 | 服务期 | 履行期限 | 设计周期 | 制作周期
        says: [carriage.delivery | 竣工 | 上线 | 提交 | 周期 | 期限, "{period} | {date} | {blank} | 日内 | 天内 | 日前 | 工作日"]
        without: action.pay | cause.breach
        quotes: 工期 | 进度 | 按时 | 按期
        required: true
        topic: [carriage.work_time, "{period} | {date} | {blank}"]
        problem:
          zh: 未见{them}应在何时完成工作。
          en: Nothing says by when {them} must finish.
        wording:
          zh: "{them}应于本合同生效后30日内完成全部工作并交付{us}。"
          en: "{them} shall finish and deliver the work within 30 days after this Agreement takes effect."
        heading: {zh: 完成期限, en: Time for Completion}
        examples:
          missing:
            - {against: a, text: "施工合同\n乙方为甲方修建仓库，应按时完工。"}
          not_understood:
            - "施工合同\n乙方为甲方修建仓库，作业时间共40天。"
      delivery_date_missing.later:
        kinds: [sale, service, software, construction]
        protects: both
        law: chinese
        forbidden: true
        says: [交货时间 | 交货期 | 交付时间 | 交付日期 | 完成时间 | 供货时间 | 工期 | 开发周期, vague.to_agree | 另行通知]
        within: phrase
        without: 变更 | 调整 | 修改 | 不可抗力 | 延
        yields_to: agreement_to_agree
        problem:
          zh: 交付的时间留待日后确定。
          en: The time for delivery is left to be fixed later.
        edit: comment
        examples:
          off: ["采购合同\n交货时间另行通知。"]

      risk_passes_early:
        title: {zh: 货物风险在收货前转移, en: Risk passes before delivery}
        kinds: [sale, distribution]
        when: goods_at_risk_in_transit | goods_risk_passes_on_dispatch
        unless: carriage.collected
        forbidden: true
        problem:
          zh: 货物尚未送到，毁损、灭失的风险已由{us}承担。
          en: "{us} bears the risk of loss or damage before the goods reach it."
        reason:
          zh: 货物在途中受损或丢失，{us}仍须付款，却无法控制运输。
          en: "{us} must pay for goods that are lost on the way, though it does not control the carriage."
        statute: {zh: 《民法典》第六百零四条, en: Civil Code art. 604}
        cure: {zh: 改为收货时转移。, en: Have risk pass on receipt.}
        edit: sentence
        wording:
          zh: 货物毁损、灭失的风险，在{us}于交货地点签收之前由{them}承担，签收之后由{us}承担。
          en: "Risk of loss or damage passes to {us} on its receipt of the goods at the place of delivery."
        comment:
          zh: 运输由贵方安排，建议风险在签收时转移。
          en: You arrange the carriage, so risk should pass on receipt.
        examples:
          off:
            - "买卖合同\n甲方向乙方支付货款9万元。乙方送货上门，运输途中的毁损风险由甲方承担。"
            - "买卖合同\n甲方向乙方支付货款9万元。货物风险自乙方发货时转移给甲方。"
            - "Sale Agreement\nBuyer: Alder Ltd\nSeller: Birch Ltd\nThe Buyer shall pay the Seller $9,000. Risk passes to the Buyer when the goods leave the Seller's factory."
          not_applicable:
            - "买卖合同\n甲方向乙方支付货款9万元。运输途中的毁损风险由乙方承担，与甲方无关。"
            - "Sale Agreement\nThe Buyer shall pay the Seller $9,000. Delivery is FCA Leeds, and risk passes on handover to the carrier."
      risk_passes_early.on_dispatch:
        law: chinese
        forbidden: true
        says: [交…承运人 | 交…物流 | 交…快递 | 发货 | 出库, 即视为…交付 | 视为…交货 | 即完成交 | 交付时间以 | 交货时间以 | 即为交]
        unless: carriage.collected
        edit: after
        wording:
          zh: 但货物毁损、灭失的风险自{us}签收时起转移。
          en: "However, the risk of loss passes only when {us} signs for the goods."
        examples:
          off:
            - {against: a, text: "采购合同\n买方（甲方）：松原商贸有限公司\n卖方（乙方）：启明机电有限公司\n货物交给物流公司即视为完成交付。"}
      risk_passes_early.claim_on_carrier:
        law: chinese
        forbidden: true
        says: ["由{us}…向承运 | 由{us}…向运输 | 由{us}…向物流 | {us}自行…承运 | {us}自行…物流", 索赔 | 交涉 | 追偿, carriage.in_transit]
        without: carriage.collected
        edit: after
        wording:
          zh: 但货物毁损、灭失的风险自{us}签收时起转移。
          en: "However, the risk of loss passes only when {us} signs for the goods."
        examples:
          off:
            - {against: a, text: "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n运输途中的破损由买方向承运人索赔。"}
