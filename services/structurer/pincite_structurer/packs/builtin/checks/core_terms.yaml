# A term counts as present if the text has any of its words, so that only a plain absence is raised.
# Breach and disputes need more than a word, and have the lexicon's `core` concepts.
words:
  checks.core.parties: [甲方, 乙方, "方:", "人:", "单位:", 双方, 委托, 用人单位, between, party, parties, company]
  checks.core.subject: [标的, 货物, 产品, 设备, 商品, 品名, 名称, 服务, 项目, 工程, 房屋, 租赁, 内容, 委托, 采购, 购买, 供应, 出售, 提供, 承担, 转让, 运输, 许可, 使用, 负责, 交付, 制作, 加工, 合作]
  checks.core.quantity: [数量, 台, 件, 套, 吨, 批, 箱, 辆, 千克, 公斤, 米, 清单, 订单]
  checks.core.quality: [质量, 标准, 规格, 合格, 质保, 保修, 技术要求, 型号, 品质, 样品]
  checks.core.price: [元, ¥, 单价, 总价, 价格, 价款, 报酬, 租金, 服务费, 金额, 无偿, 免费, 收费, 计费, 费率, 佣金, 报价, 培训费, 人民币, rmb, usd, eur, hkd, $, fee, price]
  checks.core.performance: [交货, 交付, 期限, 工期, 日前, 日内, 日起, 天内, 送达, 送至, 运至, 地点, 有效期, 履行期, 期间, 到期, 年限, 以前, 为期, 个月]
  checks.core.law:
    [governed, governing, governs, govern this, laws of, law of, construed under, construed in,
     construed according, jurisdiction of, to jurisdiction, exclusive jurisdiction, venue shall,
     by arbitrat, to arbitrat, binding arbitrat, through arbitrat, arbitrator, arbitral, courts,
     court of, court in, dispute resolution, disputes]
  checks.core.term: [合同期限, 固定期限, 合同期, 有效期, 聘期, 聘用期, 期限为, 期限自, 工作任务]
  checks.core.work: [岗位, 工作内容, 职务, 工种, 担任, 从事, 职位]
  checks.core.workplace: [工作地, 工作场所, 办公地, 地点, 上班地]
  checks.core.hours: [工作时间, 工时, 小时, 休息, 休假]
  checks.core.pay: [工资, 报酬, 薪]
  checks.core.insurance: [社会保险, 社保, 五险, 养老]
  checks.core.protection: [劳动保护, 劳动条件, 职业危害, 劳动安全, 防护, 安全卫生]

tables:
  # The first kind that fits applies. "foreign" is any contract that is not in Chinese.
  checks.core_terms:
    - {kind: foreign, terms: [parties, law]}
    - {kind: labour, mandatory: true, terms: [parties, term, work, workplace, hours, pay, insurance, protection]}
    - {kind: employment, terms: [parties]}
    - {kind: secrecy, terms: [parties, breach, disputes]}
    - {kind: loan, terms: [parties, price, performance, breach, disputes]}
    - {kind: sale, terms: [parties, subject, quantity, quality, price, performance, breach, disputes]}
    - {kind: other, terms: [parties, subject, price, performance, breach, disputes]}

texts:
  checks.core.parties: {zh: 当事人, en: parties}
  checks.core.subject: {zh: 标的, en: subject matter}
  checks.core.quantity: {zh: 数量, en: quantity}
  checks.core.quality: {zh: 质量, en: quality}
  checks.core.price: {zh: 价款或报酬, en: price}
  checks.core.performance: {zh: 履行期限、地点和方式, en: time and place of performance}
  checks.core.breach: {zh: 违约责任, en: liability for breach}
  checks.core.disputes: {zh: 争议解决, en: dispute resolution}
  checks.core.law: {zh: 适用法律或争议解决, en: governing law or forum}
  checks.core.term: {zh: 合同期限, en: term}
  checks.core.work: {zh: 工作内容, en: duties}
  checks.core.workplace: {zh: 工作地点, en: place of work}
  checks.core.hours: {zh: 工作时间和休息休假, en: hours and leave}
  checks.core.pay: {zh: 劳动报酬, en: pay}
  checks.core.insurance: {zh: 社会保险, en: social insurance}
  checks.core.protection: {zh: 劳动保护和劳动条件, en: labour protection}

rules:
  core_term_missing:
    title: {zh: 未见主要条款, en: Core term not found}
    severity: medium
    basis:
      zh: 《民法典》第四百七十条（一般条款，并非必备）；劳动合同见《劳动合同法》第十七条（必备）
      en: Civil Code art. 470 (usual terms, not mandatory); for employment, Labour Contract Law art. 17 (mandatory)
    cure: {zh: 补充相应条款。, en: Add the terms.}
    comment: {zh: "{message}建议补充。", en: "{message} We propose to add this."}
    edits:
      breach:
        edit: clause
        protects: both
        heading: {zh: 违约责任, en: Breach}
        wording:
          zh: 任何一方违反本合同约定的，应承担继续履行、采取补救措施或赔偿损失等违约责任。
          en: A party that breaches this Agreement shall remedy the breach and compensate the other for its loss.
      breach_priced:
        edit: clause
        protects: both
        heading: {zh: 违约责任, en: Breach}
        wording:
          zh: 任何一方违反本合同约定的，应承担继续履行、采取补救措施或赔偿损失等违约责任。一方逾期履行主要义务的，每逾期一日，应按逾期部分价款的万分之五向对方支付违约金。
          en: A party that breaches this Agreement shall remedy the breach and compensate the other for its loss. If it is late, it shall pay the other 0.05% of the price of the overdue part for each day of delay.
      disputes:
        edit: clause
        protects: both
        heading: {zh: 争议解决, en: Disputes}
        wording:
          zh: 因本合同发生的争议，双方应协商解决；协商不成的，任何一方可向有管辖权的人民法院起诉。
          en: The parties shall try to settle any dispute by negotiation, failing which either may bring it before a competent court.
      quality:
        edit: clause
        protects: both
        heading: {zh: 质量, en: Quality}
        wording:
          zh: 标的物的质量应符合国家标准；没有国家标准的，应符合行业标准；均没有的，应符合通常标准。
          en: The goods shall meet the national standards or, where there are none, those of the trade.
      hours:
        edit: clause
        protects: both
        heading: {zh: 工作时间和休息休假, en: Hours and leave}
        wording:
          zh: 工作时间实行标准工时制，休息休假按国家规定执行。
          en: Standard working hours apply, with the rest days and leave that the law provides.
      insurance:
        edit: clause
        protects: both
        heading: {zh: 社会保险, en: Social insurance}
        wording:
          zh: 双方依法参加社会保险，按时足额缴纳社会保险费。
          en: The parties shall join the social insurance schemes and pay their contributions in full and on time.
      protection:
        edit: clause
        protects: both
        heading: {zh: 劳动保护, en: Labour protection}
        wording:
          zh: 用人单位应提供符合国家规定的劳动保护、劳动条件和职业危害防护。
          en: The employer shall provide the labour protection and working conditions that the law requires.
    messages:
      usual:
        zh: 未见关于{terms}的约定。
        en: "Nothing was found on: {terms}."
      mandatory:
        zh: 未见劳动合同必备的{terms}条款。
        en: "An employment contract must have these terms, which were not found: {terms}."
    examples:
      raised:
        - "服务合同\n乙方为甲方提供保洁服务，期限一年，服务费5万元。违约方应赔偿损失。"
        - "劳动合同\n甲方聘乙方担任会计，合同期限三年，月工资8000元。"
        - "Supply Agreement\nThe Seller shall supply pumps to the Buyer at $40 each."
      not_raised:
        - "服务合同\n乙方为甲方提供保洁服务，期限一年，服务费5万元。违约方应赔偿损失。争议由法院解决。"
        - "补充协议\n甲方与乙方同意将交货期延后十日。"
