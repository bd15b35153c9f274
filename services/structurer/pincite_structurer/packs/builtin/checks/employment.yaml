patterns:
  # What stands between the two ends of a range of amounts.
  checks.probation.range: ' ?[千万k]?元? ?(?:[-—–~至到]{1,2}|to) ?'

tables:
  # The longest probation for a contract of at least `term_from`, both in months.
  checks.probation:
    - {term_from: 0, longest: 0}
    - {term_from: 3, longest: 1}
    - {term_from: 12, longest: 2}
    - {term_from: 36, longest: 6}

rules:
  probation_too_long:
    title: {zh: 试用期过长或工资过低, en: Probation too long or underpaid}
    severity: high
    basis: {zh: 《劳动合同法》第十九条、第二十条, en: Labour Contract Law arts. 19 and 20}
    cure:
      zh: 按合同期限缩短试用期；试用期工资不低于约定工资的 80% 和当地最低工资。
      en: Shorten the probation to fit the term, and pay at least 80% of the agreed wage and the local minimum.
    params: {pay_share: 0.8}
    comment:
      zh: 试用期的期限和工资应符合《劳动合同法》的规定，建议调整。
      en: The length of probation and its pay must meet the Labour Contract Law.
    edits:
      length: {edit: value, standard: "{longest} months"}
      pay: {edit: value, standard: "{least}"}
      none_allowed:
        edit: phrase
        wording: {zh: 不设试用期, en: There is no probation.}
    messages:
      length:
        zh: 试用期（{length}）超过此合同期限所允许的 {longest} 个月。
        en: The probation ({length}) is over the {longest}-month limit for this term.
      no_length:
        zh: 提到了试用期，但未能读出其长度。
        en: Probation is mentioned, but its length was not found.
      none_allowed:
        zh: 期限不满三个月或以完成任务为期限的合同不得约定试用期，本合同约定了{length}。
        en: A contract for under three months or for a task may have no probation, but this one has {length}.
      pay:
        zh: 试用期工资为约定工资的 {share}，低于 {least}。请同时核对同岗位最低档工资和当地最低工资。
        en: Pay on probation is {share} of the agreed wage, below {least}. Check the post's lowest grade and the local minimum too.
      no_term: {zh: 未找到合同期限。, en: The contract's term was not found.}
    examples:
      raised:
        - "劳动合同\n合同期限为两年，其中试用期为六个月。"
        - "劳动合同\n本合同期限自2026年3月1日起至2026年12月31日止。前两个月为试用期。"
        - "劳动合同\n本合同为无固定期限合同，试用期自2026年3月1日至2026年11月30日。"
        - "劳动合同\n乙方试用期月工资为6,000元，转正后月工资为10,000元。"
        - "劳动合同\n试用期工资按转正工资的70%发放。"
      not_raised:
        - "劳动合同\n合同期限自2026年3月1日起至2029年2月28日止，试用期六个月。"
        - "劳动合同\n合同期限一年，试用期两个月。"
        - "劳动合同\n乙方月工资为10,000元，试用期月工资为8,000元。"
        - "劳动合同\n合同期限一年。乙方在试用期内提前三日通知可解除合同。"

  non_compete_too_long:
    title: {zh: 对劳动者设定违法负担, en: Unlawful burden on an employee}
    severity: high
    basis:
      zh: 《劳动合同法》第九条、第二十二条至第二十五条
      en: Labour Contract Law arts. 9 and 22 to 25
    cure:
      zh: 竞业限制不超过两年并按月补偿；违约金只用于服务期和竞业限制；不收押金，不扣证件。
      en: Keep a non-compete within two years and pay for it monthly, confine penalties to training and competition, and hold no deposit or papers.
    params: {months: 24}
    comment:
      zh: 该约定不符合《劳动合同法》对竞业限制、违约金和担保的规定，建议修改。
      en: This term does not meet the Labour Contract Law's limits on non-competes, penalties and pledges.
    edits:
      length: {edit: value, standard: "{limit} months"}
      for_ever:
        edit: words
        wording: {zh: 两年内, en: for two years}
      unpaid:
        edit: phrase
        wording:
          zh: 竞业限制期限内，{them}按月向{us}支付经济补偿，标准为{us}离职前十二个月平均工资的30%。
          en: During the non-compete period, {them} shall pay {us} monthly compensation of 30% of the average wage over the last twelve months of employment.
      training: {edit: value, standard: "{cost}元"}
      penalty: {edit: sentence}
      pledge: {edit: phrase}
    messages:
      length:
        zh: 竞业限制期限（{length}）超过两年。
        en: The non-compete ({length}) is longer than two years.
      for_ever:
        zh: 竞业限制没有期限，法定最长为两年。
        en: The non-compete has no end, but the law allows two years.
      unpaid:
        zh: 约定了竞业限制，却没有在限制期内按月给予经济补偿。
        en: There is a non-compete, but no monthly compensation while it lasts.
      unsettled:
        zh: 提到了离职后的竞业限制，但未能读出其期限或补偿。
        en: A non-compete is mentioned, but its length or its compensation was not found.
      not_monthly:
        zh: 竞业限制补偿未约定按月支付。
        en: The compensation for the non-compete is not said to be monthly.
      training:
        zh: 服务期违约金 {owed} 超过培训费用 {cost}。
        en: The penalty of {owed} for leaving is above the training's cost of {cost}.
      training_multiple:
        zh: 服务期违约金按培训费用的倍数计算，超过培训费用。
        en: The penalty for leaving is a multiple of the training's cost.
      no_cost:
        zh: 未找到培训费用，无法与违约金比较。
        en: The training's cost was not found.
      penalty:
        zh: 除服务期和竞业限制外，不得约定由劳动者承担违约金。
        en: An employee may owe agreed damages only for a training period or a non-compete.
      pledge:
        zh: 用人单位不得向劳动者收取押金，也不得扣押其证件。
        en: An employer may take no deposit from an employee, and keep none of their papers.
    examples:
      raised:
        - "劳动合同\n乙方离职后三年内不得到与甲方有竞争关系的单位任职，甲方按月支付补偿3,000元。"
        - "劳动合同\n竞业限制期限为一年，甲方无需另行支付经济补偿。"
        - "劳动合同\n甲方为乙方支付培训费20,000元。乙方在服务期内辞职的，应支付违约金50,000元。"
        - "劳动合同\n乙方提前辞职的，应向甲方支付违约金一万元。"
        - "劳动合同\n乙方入职时缴纳服装押金500元。"
        - "劳动合同\n乙方的身份证原件由甲方统一保管。"
      not_raised:
        - "劳动合同\n竞业限制期限为两年，期间甲方每月支付经济补偿4,000元。乙方违反竞业限制的，应支付违约金十万元。"
        - "劳动合同\n甲方支付培训费20,000元。乙方违反服务期约定的，违约金不超过未履行部分应分摊的培训费用。"
        - "劳动合同\n甲方不得收取押金，不得扣押乙方的身份证。"
        - "经销合同\n乙方三年内不得经销同类产品，并缴纳保证金一万元。"
