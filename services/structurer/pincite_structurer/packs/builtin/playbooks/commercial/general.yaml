# The commercial playbook: parties, form, forum and notices.
# No lawyer has approved these positions. Their numbers are defaults, for a firm to change.
playbooks:
  commercial:
    title: {zh: 商事合同通用, en: Every commercial contract}
    except_kinds: [employment]
    protects: each

    conditions:
      has_price:
        when: total_amount | payer | 付款 | 结算 | 价款 | 货款 | 服务费 | 租金
      site_terms:
        says: 您同意 | 您理解 | 您应 | 您须 | 您确认 | 您承诺 | 您可以 | 你同意 | 本网站 | 本站
      building_lease:
        kinds: [lease]
        when: seat.building
      secrets_handed_over:
        says:
          - 技术资料 | 客户信息 | 客户资料 | 客户数据 | 个人信息 | 用户数据 | 业务数据 | 源代码 | 财务资料 | 经营数据 | 业务资料 | 图纸 | 配方 | know-how | customer data | source code | technical information | customer list*
          - action.provide | action.deliver | access
      information_shared:
        says: [commerce.confided, action.provide | action.deliver | 共享 | 开发 | 接触 | 开放]
        within: phrase
        without: 发票 | 账户信息 | 开票 | 所在地
      secrecy_promised:
        says: [保密 | 秘密 | 泄露 | 披露 | confidential* | disclos*, modal.must | modal.must_not]
        without: 违反
      licensed_trade:
        when: licensed_by_title | licensed_by_service | licensed_by_duty | licensed_by_kind
      licensed_by_title:
        within: title
        says: commerce.licensed_trade
        without: 装饰设计 | 装修设计 | commerce.unlicensed_supply
      licensed_by_kind:
        kinds: [construction]
      licensed_by_service:
        says:
          - 资金托管 | 平台托管 | 代收代付 | 分账 | 资金结算服务 | 担保交易 | 劳务派遣 | 派遣员工 | 餐饮服务 | 供餐 | 道路运输 | 危险废物 | 危险化学品 | 保安服务 | 代理记账 | 职业介绍 | 演出经纪 | 医疗服务 | 诊疗
        without: 条例 | 法》 | 不得 | 禁止 | 承运人 | 承运商 | 关系
      licensed_by_duty:
        says:
          - commerce.licensed_work
          - "{them}负责 | {them}…提供 | {them}为 | {them}承运 | {them}向"
        within: phrase
      licence_stated:
        says:
          - 资质 | 许可证 | -施工许可证 | -规划许可证 | 经营许可 | 行政许可 | 资格证 | 牌照 | 营运证 | 运输证 | 合法资格 | 经营资格 | 注册证 | 持牌 | 办学许可 | licen* | permit*
          - 具备 | 具有 | 持有 | 取得 | 拥有 | 获得 | 保证 | 承诺 | 等级 | 证书 | 编号 | 证号 | 办理 | 持牌 | hold* | obtain* | maintain*
        without: 供应商资质 | 人员 | 上岗
      address_label_spaced:
        says: "地…址 | 住…所:"
        without: commerce.party_detail
      partly_dated_before_civil_code:
        says: commerce.year_before_civil_code…月
        without: "{date}"
        unless: signing_date | effective_date

    positions:
      deemed_consent:
        title: {zh: 沉默视为同意, en: Silence counts as consent}
        priority: 4
        forbidden: true
        says:
          - 视为同意 | 视为接受 | 视为认可 | 视为确认 | 视为默认 | 视为无异议 | 视同认可 | 视同同意 | 视为已同意 | 视为已接受 | 视为甲方同意 | 视为乙方同意 | 视为甲方认可 | 视为乙方认可 | 视为甲方接受 | 视为乙方接受 | 视为甲方确认 | 视为乙方确认 | deemed to have agreed | deemed to have consented | deemed to have approved | deemed approved | deemed to have accepted | deemed accepted | deemed correct | constitutes acceptance | constitute acceptance
          - 变更 | 调整 | 修改 | 修订 | 调价 | 账单 | 结算 | 对账 | 规则 | 通知 | change* | amend* | modif* | invoice* | statement* | increase* | revis*
          - hint.silence | 逾期 | 继续使用 | 未 | continued use | unless | failure
        without: "验收 | 送达 | 续租 | 续期 | 续签 | inspect* | deliverable* | nonconform* | unless {them}"
        by: [us]
        yields_to: [unilateral_change]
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
      deemed_consent.named:
        forbidden: true
        says: ["视为{us}…commerce.consenting | 视同{us}…commerce.consenting | 视作{us}…commerce.consenting | 表示{us}…commerce.consenting", commerce.silence | 未…commerce.answering | 不…commerce.answering | 没有…commerce.answering]
        without: 优先 | 物品 | 续租 | 续期 | 续签 | 签署 | 签字 | 点击 | 视为{us}要求 | 视为{us}的 | 视为{us}提出 | 不视为 | 不应视为
        yields_to: [deemed_acceptance, rights_waived, self_help, unilateral_change]
        problem:
          zh: "{us}未及时答复或到场，即被视为同意或认可。"
          en: "If {us} does not answer or attend in time, it is taken to agree."
        edit: after
        wording:
          zh: 但{them}应先书面催告，{us}收到催告后5个工作日内仍未答复的，方适用前述约定。
          en: "That applies only if {us} is still silent 5 business days after a written reminder from {them}."
        examples:
          off:
            - {against: b, text: "服务合同\n逾期未回复的，视为乙方已完全认可该结果。"}
      deemed_consent.unnamed:
        forbidden: true
        says: ["commerce.deeming…commerce.consenting | 默认…同意 | 默认…接受 | 即生效 | 自动生效", "{us}…未 | {us}…逾期 | {us}…继续 | {us}…不予 | {us}…没有 | {us}…拒绝"]
        without: 优先 | 物品 | 续租 | 续期 | 续签 | 验收 | 送达 | 地址 | 不视为 | 不应视为 | 视为{us}要求 | 视为{them} | 视同{them} | 视为放弃 | 工程师 | 监理
        yields_to: [deemed_acceptance, rights_waived, self_help, unilateral_change]
        problem:
          zh: "{us}未及时答复或继续履行，即被视为同意或认可。"
          en: "If {us} does not answer in time, or carries on, it is taken to agree."
        edit: after
        wording:
          zh: 但{them}应先书面催告，{us}收到催告后5个工作日内仍未答复的，方适用前述约定。
          en: "That applies only if {us} is still silent 5 business days after a written reminder from {them}."
        examples:
          off:
            - {against: a, text: "服务合同\n甲方收到样稿后三日内未回复的，即视为已经确认。"}
      deemed_consent.anyone:
        protects: both
        priority: 5
        forbidden: true
        says: ["commerce.deeming…commerce.consenting | 默认…同意 | 默认…接受", 未…commerce.answering | 不…答复 | 不…异议 | 逾期 | 继续使用 | 否则]
        without: 优先 | 物品 | 续租 | 续期 | 续签 | 续约 | 验收 | 送达 | 不视为 | 不应视为 | 视为放弃
        yields_to: [deemed_acceptance, rights_waived, self_help, unilateral_change]
        by: [both, unknown]
        problem:
          zh: 一方未及时答复，即被视为同意或认可。
          en: A party that does not answer in time is taken to agree.
        edit: after
        wording:
          zh: 但对方应先书面催告，收到催告后5个工作日内仍未答复的，方适用前述约定。
          en: That applies only if the party is still silent 5 business days after a written reminder.
        examples:
          off: ["服务合同\n对账单发出后三日内未提异议的，视为确认。"]

      regulatory_licence:
        title: {zh: 未约定经营资质, en: No licence is stated for a licensed trade}
        priority: 5
        protects: customer
        law: chinese
        when: licensed_trade
        unless: licence_stated
        required: true
        says: 资质等级 | 资质证书 | 经营许可证
        except_kinds: [loan, guarantee, nda]
        topic:
          - 资质 | 执业资格 | 从业资格 | 经营许可
          - 符合 | 范围 | 认证 | 认定 | 相应 | 合法 | 有效 | 丧失 | 吊销
        problem:
          zh: 本合同的业务须经许可或具备资质，未见{them}持有相应资质的约定。
          en: This trade needs a licence, and nothing says that {them} holds one.
        reason: {zh: "无资质可能导致合同无效，{us}也可能承担选任责任。", en: "Without one the contract may be void, and {us} may answer for choosing it."}
        statute: {zh: 《建筑法》第二十六条、《劳动合同法》第五十七条等行业规定, en: "Construction Law art. 26, Labour Contract Law art. 57 and the like for other trades"}
        cure: {zh: 要求保证具备资质，并提供证书副本。, en: Take a warranty and a copy.}
        edit: clause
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
            - "松原县人民医院空调采购合同\n乙方向甲方供应空调十台。"
            - "医疗管理系统采购合同\n乙方向甲方供应软件一套。"
          not_understood:
            - "检测服务合同\n委托方（甲方）：松原商贸有限公司\n受托方（乙方）：启明科技有限公司\n超出乙方资质范围的项目，甲方可另行委托。"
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
        unless: blank_form | address_label_spaced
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
          not_applicable:
            - "采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n乙方向甲方供应钢材。\n地    址：杭州市文三路1号"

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
      option_not_chosen.boxes:
        forbidden: true
        negated: any
        says: [□ | ☐, commerce.key_term | 仲裁 | 法院]
        unless: ☑ | ☒ | √ | ✓ | ✔ | ■
        problem:
          zh: 合同列出了供勾选的选项，但一项也没有选。
          en: The contract has boxes to tick, and none is ticked.
        examples:
          off: ["采购合同\n□一次性付款，签约时付清。\n双方另有约定的除外。□分期付款，共分三期。"]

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
        unless: partly_dated_before_civil_code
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
          not_applicable:
            - "采购合同\n根据《中华人民共和国合同法》，双方订立本合同。\n签订日期：2018年  月  日"

      forum_unfavourable:
        title: {zh: 管辖地在一方所在地, en: The forum is at one side's home}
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
        reason:
          zh: 双方如不在同一城市，{us}须到异地主张权利，成本更高。
          en: Unless both are in one city, {us} must travel to sue or to defend itself.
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
        yields_to: [arbitration_body_unclear]
        examples:
          off:
            - {against: b, text: "采购合同\n因本合同发生争议的，提交甲方所在地的仲裁委员会仲裁。"}

      forum_unclear:
        title: {zh: 管辖约定不明确, en: The forum is not certain}
        severity: low
        priority: 3
        protects: both
        law: chinese
        forbidden: true
        says: [vague.forum | 机关裁决 | 部门裁决, 争议 | 纠纷 | 协商不成 | 起诉]
        without: 第三方 | 调解
        unless: 所在地人民法院 | 所在地法院 | 住所地 | 所在地的人民法院 | 所在地有管辖权 | 仲裁委员会 | 区人民法院 | 签订地
        yields_to: [court_unconnected, arbitration_or_court, arbitration_body_unclear]
        problem:
          zh: 争议条款只写了“{words}”，不能据此确定由哪个法院管辖。
          en: The dispute clause says only "{words}", which points to no one court.
        reason: {zh: 约定不明的，只能按法定管辖起诉，可能要到对方所在地。, en: "The general rules then apply, and may send the case to the other's home."}
        statute: {zh: 《民事诉讼法》第二十四条、第三十五条, en: Civil Procedure Law arts. 24 and 35}
        cure: {zh: 写明一个与合同有实际联系的地点。, en: Name one place that has a real link to the contract.}
        comment: {zh: 请写明管辖法院。, en: Please name the court.}
        examples:
          off: ["采购合同\n发生争议的，可向当地法院起诉。"]
          standard: ["采购合同\n发生争议的，可向杭州市中级人民法院起诉。"]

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
      confidentiality_missing.any:
        protects: both
        law: chinese
        kinds: [service, software, cooperation, licence, distribution, personal_service]
        when: information_shared
        unless: 保密 | 秘密 | 机密 | 泄露 | 泄漏 | 泄密 | 隐私
        term: confidentiality
        required: true
        examples:
          missing: ["合作协议\n双方应相互提供运营所需的数据。"]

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
