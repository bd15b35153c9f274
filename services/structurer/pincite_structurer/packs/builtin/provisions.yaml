# A cue counts in a sentence that also has one of `near`, so a cue that needs no company is in both.
provisions:
  payment:
    label: {zh: 付款, en: Payment}
    headings:
      [付款, 支付, 结算, 付费, 交费, 缴费, 还款, 交纳, 缴纳, 劳动报酬, 工资, 薪酬, payment,
       payments, invoicing, billing, repayment, remuneration]
    broad_headings:
      [价款, 价格, 费用, 收费, 金额, 总价, 合同价, 租金, 报酬, 酬金, 佣金, 货款, 工程款, 运费, 经费, 服务费, 利息, 待遇,
       fee, fees, price, prices, pricing, charges, compensation, rent, royalty, royalties, consideration]
    cues:
      ["{{provisions.pay}}", 结清, 结算, 结账, 缴, 交纳, 交租, 交房租, 交费, 交清, 一交, 交齐,
       汇入, 汇至, 汇款, 电汇, 转账, 打入, 转入, 款到, 月结, 信用证, 承兑, 还本, 还款, 还清, 偿还, 清偿,
       发放, 计发, 收取, 发到, 发薪, pay, pays, paid, payable, payment, payments, invoice,
       invoiced, reimburse, repay, fees are due, fee is due, rent is due, billed, remit]
    near: ["{{provisions.when_or_how_much}}"]
    hints: ["{{provisions.what_is_owed}}", 先款后货, 先货后款, 现款, 两清, 给清, 报销, 办理付款]
    unless:
      [违约, 违反, 滞纳金, 赔, 罚, 逾期, 延期, 迟延, 未按, 未能按, 拖欠, 经济补偿, 是指, 系指,
       社会保险, 公积金, 诉讼费, 律师费, 已支付, 已付, 未付, 应付款, 应付金额, 税款, 代扣,
       拒绝支付, 拒付, liquidated damages, indemnify, fails to, failure to, means, attorneys,
       liability, liable, terminate, termination, insurance, damages, late payment, late payments,
       overdue]
    examples:
      found:
        - "第三条 货款结算\n月结三十天。"
        - "五、其他\n承租人每季度首月5日前将租金汇入出租人账户。"
        - "二、承租人每月五日前支付房租，逾期每日支付百分之一的违约金。"
        - "4. General\nInvoices are payable within 30 days of receipt."
      not_found:
        - "第六条 其他\n乙方逾期交货的，每日支付1%的违约金。"
  liability:
    label: {zh: 违约责任, en: Liability}
    headings:
      [违约, 赔偿, 索赔, 罚则, 责任限制, 法律责任, 违反合同, 违反本合同, 违反劳动合同, 违反协议,
       免责, liability, liabilities, indemnity, indemnities, indemnification, damages, remedies,
       default, breach, penalty, penalties]
    broad_headings: [责任, 逾期, 处罚, delay, late]
    cues:
      [违约, 毁约, 赔, 滞纳金, 罚息, 罚金, 罚款, 双倍, 扣款, 扣除, 扣罚, 加收, 不予退, 不予返,
       不退, 没收, 损失, 全部责任, 一切责任, 法律责任, 违反, 不履行, 未履行, 补偿金, liable,
       liability, indemnify, compensate, hold harmless, damages, penalty, late fee, late charge,
       late payment, overdue, late payments]
    near:
      [承担, 负责, 负担, 追究, 赔, 毁约, 逾期, 延期, 迟延, 延误, 超期, 否则, 定金, 押金, 保证金,
       未按, 擅自, 支付, 付给, 退还, 违约金, 违约责任, 滞纳金, 罚息, 拖欠, damages, losses, loss,
       breach, exceed, claims, pay, unlimited, indemnify, interest, damage]
    hints:
      [违约, 罚款, 罚金, 计罚, 追究, 后果自负, 一切后果, 全责, 违者, "{{provisions.price_of_delay}}"]
    unless:
      [是指, 系指, 不可抗力, 违章, 互不承担, 不构成违约, 保险, 责任和义务, 责任与义务, 权利和,
       权利与, 权利及, 互不, 不违反, 违反法律, 违反相关法律, 免于, 减轻, means,
       limited liability company, insurance, force majeure]
    examples:
      found:
        - "十、其它事宜\n供方每延误一天，须向需方支付货款千分之三的违约金。"
        - "9. Other\nThe Supplier is liable for all losses that its delay causes."
      not_found:
        - "1. Parties\nAcme LLC is a limited liability company and will pay on time."
  dispute_resolution:
    label: {zh: 争议解决, en: Dispute resolution}
    headings:
      [争议解决, 争议的解决, 争议处理, 争议的处理, 解决争议, 纠纷, 争端, 仲裁, 诉讼, 管辖,
       合同争议, 劳动争议, dispute resolution, disputes, arbitration, jurisdiction, venue,
       mediation, forum]
    broad_headings: [争议, 法律适用, 适用法律, dispute, governing law, applicable law, choice of law]
    cues:
      [法院, 仲裁, 争议, 纠纷, 争执, 争端, 分歧, 起诉, 诉讼, arbitration, arbitrator, court,
       courts, dispute, disputes, mediation]
    near:
      [提起, 解决, 起诉, 诉至, 申诉, 诉请, 管辖, 申请仲裁, 申请调解, 提交, 提请, 交由, 协商, 调解,
       裁决, 受理, 审理, 判决, 裁定, 法院处理, 仲裁处理, exclusive jurisdiction, submit, submits,
       referred to, resolved, settled, venue, resolve, brought in, decided, arbitration, mediation]
    hints: [法院, 仲裁, 协商不成, 协商无果, 协商未果, 法律途径, 司法途径, "{{provisions.talk_it_over}}"]
    unless:
      [是指, 系指, 诉讼时效期间, 诉讼费, 第三方, 第三人, 无争议, 权属, 产权纠纷, 联系方式,
       送达地址, 查封, 强制执行, 仲裁费, means]
    examples:
      found:
        - "八、附则\n如有纠纷，协商不成的，由供方所在地法院管辖。"
        - "12. General\nAny dispute shall be finally settled by arbitration in Singapore."
      not_found:
        - "八、附则\n本合同一式两份。"
  confidentiality:
    label: {zh: 保密, en: Confidentiality}
    headings:
      [保密, 商业秘密, 不公开, 不披露, confidentiality, confidential information, non-disclosure,
       nondisclosure, secrecy, proprietary information]
    cues:
      [保密, 秘密, 机密, 泄, 披露, 透露, 外传, 提供给第三, 向第三方提供, 告知第三, 对外公开,
       向外公开, 擅自公开, confidential, confidence, secret, secrets, disclose, divulge, reveal]
    near:
      [不得, 不能, 禁止, 严禁, 保守, 负有, 义务, 责任, 应, 须, 严格, 遵守, 承诺, 保证, 保密期,
       保密协议, 不可, 不许, 不向, 不对外, 不会, keep, in confidence, strict confidence, treat,
       maintain, not disclose, not divulge, not reveal, protect, are confidential, is confidential,
       not be disclosed]
    hints: [保密, 商业秘密, 机密, 隐私, "{{provisions.kept_from_others}}"]
    unless: [是指, 系指, 应当披露, 及时披露, 泄洪, 信息披露, means]
    examples:
      found:
        - "七、其他\n未经对方同意，任何一方不得向第三方透露本合同的价格。"
        - "7. General\nEach party shall keep the other's pricing confidential."
      not_found:
        - "七、其他\n上市公司按规定披露年度报告。"
  termination:
    label: {zh: 解除与终止, en: Termination}
    headings: [解除, 终止, 解约, 退租, termination, cancellation]
    broad_headings: [退费, 退款, 退房, 变更, 期限, term, duration]
    cues:
      [解除, 终止, 解约, 退租, 退房, 退出, 收回, 撤销, 取消, 失效, 作废, 辞退, 解聘, 辞职,
       terminate, terminates, terminated, cancel, ends, end this]
    near: ["{{provisions.may_end}}"]
    hints: [中止合同, 中止本, 搬走, 不续租, 不再续, 不租, 搬出, 搬离, 停止合作, 自行失效, 自动失效, 退租, 解约]
    unless:
      [是指, 系指, 无论, 不因, 不影响, 继续有效, 仍然有效, 仍有效, 终止后, 解除后, 终止之日,
       终止时, means, survive]
    examples:
      found:
        - "九、其他\n承租人拖欠租金满两个月的，出租人有权解除合同。"
        - "9. General\nThe Buyer has the right to terminate on 30 days' notice."
      not_found:
        - "九、其他\n保密义务在合同终止后继续有效。"
  force_majeure:
    label: {zh: 不可抗力, en: Force majeure}
    headings: [不可抗力, 不可抗拒, force majeure, acts of god, act of god, excusable delay]
    cues:
      [不可抗, 不能抗拒, 不能预见, 无法预见, 不可预见, 自然灾害, 天灾, 地震, 台风, 洪水, 战争,
       疫情, force majeure, act of god, acts of god, reasonable control, beyond its control,
       beyond the control, beyond their control, earthquake, flood, floods, war, epidemic,
       epidemics, pandemic, natural disaster, natural disasters]
    near:
      [不可抗, 不能抗拒, 责任, 免责, 免除, 追究, 顺延, 无法履行, 不能履行, 互不, 致使, 导致,
       不能继续, 延期履行, 不能按期, force majeure, act of god, acts of god, liable, excused,
       delay, failure, responsible, delays]
    hints: [无法抗拒, 自然灾害, 天灾, 地震, 战争, "{{provisions.act_of_state}}"]
    unless: [除不可抗力, 不可抗力除外, 不可抗力因素除外, 非因不可抗力]
    examples:
      found:
        - "六、其他\n因地震、洪水致使无法供货的，供方不承担责任。"
        - "8. General\nNeither party is liable for a delay caused by events outside their reasonable control."
      not_found:
        - "六、交货\n除不可抗力外，供方应按期交货。"

patterns:
  provisions.pay:
    - 付(?<![交托应对]付)
    - (?:[款费金租息]|元)[^。；]{0,16}?(?:[交打汇划拨转存][到给至入予]|[上补预]交|归还)
    - (?:归还|返还|[交拨划]给?)[^，。；]{0,6}?(?:借款|本金|本息|利息|[货房价余尾]款|租金|房租)
  provisions.when_or_how_much:
    - '[日天月年周]\s*之?[内前后]|[每按][月季年期周半]|一次性?|分\S{1,2}期|分期|当[日天]|之日|[月年]底|[次当]月|到期|提前|先[交付]|[到货收课工订效格][前后时]'
    - '款到|货到|月结|押[一二三]付|预付|全款|全额|足额|余款|尾款|首付|付清|结清|还清|还本付息'
    - '[%％元]|账户|帐户|账号|方式|通过|到付|由.{1,6}(?:支付|缴纳)|转账|电汇|现金|汇票|信用证'
    - (?i)\bwithin\b|\bmonthly|\bquarterly|\bannual|in advance|in arrears|\bper (?:month|year)|\bnet \d|[$£€%]|\bdue\b|\b(?:up)?on (?:delivery|signing|completion|acceptance|receipt)
  provisions.what_is_owed:
    - (?:租金|房租|[月年]租|工资|月薪|报酬|酬金)[^。；\n]{0,16}?(?:\d\s*[万元]|[佰仟万百千]元|[_ ]元|按[月季年]|一次)
    - (?:支付|交纳|缴纳)[^，。；\n]{0,8}?(?:租金|房租|工资|报酬|价款|[货工]程?款|服务费)
  provisions.price_of_delay:
    - (?:逾期|迟延|延[期误迟]|拖欠|超期)[^。；\n]{0,40}?(?:扣|计息|利息|[%％‰]|[千万]分之)
    - 损失[^。；\n]{0,10}?(?:补偿|承担|负担|负责)
  provisions.talk_it_over: (?:争议|纠纷|异议|矛盾|分歧)[^。；\n]{0,20}?(?:协商|商量|调解)
  provisions.kept_from_others: 不[得能可][^。；\n]{0,20}?(?:向(?:任何)?(?:他人|第三[方人])|对外)(?:提供|公开|传播)|公开给
  provisions.act_of_state: (?:政[府策]|拆迁|征[收用])[^。；\n]{0,40}?(?:互不|不承担|不负|免[责除])
  provisions.may_end:
    - (?:有权|可以?|得以|不得|提前|单方面?|即[可告行]|自动|自然|自行|协商|要求|通知|视为|中途|随时)[^，。；]{0,16}?(?:解除|终止|解约|退[租房出]|辞[退职]|解聘|收回[^，。；]{0,3}[房铺车屋地])
    - (?:合同|协议)[^，。；]{0,6}(?:解除|终止|失效|作废)(?:[，。；：]|$)|退[租房][^，。；]{0,4}提前
    - (?:解除|终止|取消|撤销)(?:或\S\S)?[本该]?(?:劳动|租赁)?(?:合同|协议|订单|委托|合作|关系)(?![后时])
    - (?i)\b(?:may|can|right to|entitled to|option to|shall|will)\b[^.;]{0,80}?\b(?:terminate|terminated|cancel|end this)\b
    - (?i)\b(?:agreement|contract|lease) (?:automatically )?(?:terminates|ends)\b
