# A topic's words are the lexicon's `topic_NAME` concepts, of which `cues` lists those that find a
# value. `reach` is the most characters from a label to its value. Two values conflict unless a
# facet tells them apart, such as who acts or from which event the time runs.
tables:
  checks.topics:
    - {topic: payment, value: period, cues: [label, act], reach: 24, facets: [actor, from_event, stage, share, sum]}
    - {topic: due_day, value: day, cues: [act], facets: [actor, stage]}
    - {topic: warranty, value: period, cues: [label, noun], reach: 20, facets: [item, name]}
    - {topic: notice, value: period, cues: [label, act], reach: 3, facets: [actor, purpose], needs: purpose}
    - {topic: acceptance, value: period, cues: [label, act], reach: 20, facets: [from_event, round]}
    - {topic: delivery, value: period, cues: [label, act], reach: 20, facets: [from_event, round, goods]}
    - {topic: delivery_date, words: delivery, value: date, cues: [label, act], reach: 6, facets: [round, goods]}
    - {topic: term, value: period, cues: [label], reach: 3, facets: []}
    - {topic: rent, value: money, cues: [label], reach: 5, facets: [cycle], needs: cycle}

patterns:
  # The name of the thing that is warranted, in a label such as 水泵质保期.
  checks.conflicts.name: '(?<![一-鿿])(?!设备|产品|货物|整机|整车|系统|工程|项目|商品|免费|质量|原厂)(?:(?![的为自按提供对本该其方在起后以])[一-鿿]){2,6}(?=的?(?:质保|[保包]修))'
  # The name of a fee, and a word that may be part of a defined term.
  checks.conflicts.fee: '(?!支付|交纳|缴纳|全部|相应)[一-鿿]{2}费(?!用)'
  checks.conflicts.word: '[a-z]{3,}'

texts:
  checks.conflicts.price: {zh: 合同总价, en: price}
  checks.conflicts.payment: {zh: 付款期限, en: time to pay}
  checks.conflicts.due_day: {zh: 每期付款日, en: day of payment}
  checks.conflicts.warranty: {zh: 质保期, en: warranty period}
  checks.conflicts.notice: {zh: 通知期, en: notice period}
  checks.conflicts.acceptance: {zh: 验收期限, en: time for acceptance}
  checks.conflicts.delivery: {zh: 交付期限, en: time for delivery}
  checks.conflicts.delivery_date: {zh: 交付日期, en: date of delivery}
  checks.conflicts.term: {zh: 合同期限, en: term}
  checks.conflicts.rent: {zh: 租金, en: rent}
  checks.conflicts.late_fee: {zh: 逾期违约金, en: charge for delay}
  checks.conflicts.exit_fee: {zh: 提前解约的违约金, en: charge for ending early}

rules:
  terms_conflict:
    title: {zh: 条款之间相互矛盾, en: Clauses disagree}
    severity: high
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 统一两处约定，或写明以哪一处为准。
      en: Make the two agree, or say which prevails.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      differ:
        zh: "{topic}一处为“{one}”，另一处为“{other}”。"
        en: The {topic} is "{one}" in one clause and "{other}" in another.
      may_differ:
        zh: "{topic}一处为“{one}”，另一处为“{other}”，未能确定是否指同一事项。"
        en: The {topic} is "{one}" in one clause and "{other}" in another, perhaps of different things.
      early:
        zh: 付款以验收合格为条件，须在交付后{due}内完成，而验收期为{inspection}，付款可能先于验收到期。
        en: Payment depends on acceptance and is due {due} after delivery, but acceptance may take {inspection}.
    examples:
      raised:
        - "设备质保期为24个月。\n乙方提供一年免费保修。"
        - "甲方应在验收合格后30日内支付货款。\n货款于验收合格之日起60日内付清。"
        - "合同总价为100,000元。\n本合同总金额为人民币120,000元。"
        - "任何一方解除合同应提前30日通知对方。\n一方提前60日书面通知的，可以终止本合同。"
        - "甲方应在到货后30日内完成验收。\n甲方应在到货后10日内付款，付款以验收合格为前提。"
        - "The warranty period is 12 months.\nThe warranty period shall be two years."
      not_raised:
        - "设备质保期为24个月。\n乙方提供两年免费保修。"
        - "整机质保期为三年。\n电池质保期为一年。"
        - "甲方应在合同签订后5日内支付预付款。\n甲方应在验收合格后30日内支付余款。"
        - "甲方应在到货后10日内完成验收。\n甲方应在验收合格后5日内付款。"
        - "乙方发货应提前3日通知甲方。\n一方解除合同应提前30日通知对方。"
