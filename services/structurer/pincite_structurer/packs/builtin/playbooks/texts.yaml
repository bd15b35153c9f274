# What all playbooks share, and what orders findings.
words:
  # Faults of drafting, which a lawyer raises after the points of substance.
  checks.raised_last: [blank_unfilled, numbering_broken, reference_dangling, role_undefined, tax_basis_missing]
  # A basis with one of these cites Chinese law.
  checks.statutes: [法》, 法典》, 条例》, 解释, 规定》, 办法》]

texts:
  checks.practice: {zh: 实务惯例, en: Practice}
  playbooks.side.a: {zh: 甲方, en: Party A}
  playbooks.side.b: {zh: 乙方, en: Party B}
  playbooks.side.both: {zh: 一方, en: either party}
  playbooks.side.other: {zh: 对方, en: the other party}
  playbooks.problem.missing: {zh: "未见关于“{title}”的约定。", en: "Nothing was found on this: {title}."}
  playbooks.problem.found: {zh: "合同含有不可接受的约定：{title}。", en: "The contract has a term that the playbook rules out: {title}."}
  playbooks.problem.value: {zh: "合同约定为{value}，审查标准为{standard}。", en: "The contract gives {value}, and the standard is {standard}."}
  playbooks.doubt.unclear:
    zh: 合同有相关表述，但未能读出结论，请人工核对。
    en: The contract speaks of this, but gave no answer. Read the words.
  playbooks.doubt.not_comparable:
    zh: 合同的数值与审查标准的单位或币种不同，无法比较，请人工核对。
    en: The contract's value and the standard differ in unit or currency. Compare them by hand.
  playbooks.doubt.unsure_if_applies:
    zh: 未能确定本项是否适用于本合同，请人工核对。
    en: Whether this position applies to the contract could not be told. Check it by hand.
  playbooks.doubt.no_side:
    zh: 本项须指明代表哪一方。
    en: This position needs to know which side you act for.
  playbooks.doubt.no_role:
    zh: 未能确定本项保护的是哪一方，请人工核对。
    en: Which side this position protects could not be told. Check it by hand.
  playbooks.doubt.fault:
    zh: 此项检查因程序故障未能完成，请人工核对。
    en: A fault in the program stopped this check. Make it by hand.
  playbooks.yuan: {zh: "{amount}元", en: "RMB {amount}"}
  playbooks.period.hour: "{count}小时"
  playbooks.period.day: "{count}日"
  playbooks.period.working_day: "{count}个工作日"
  playbooks.period.week: "{count}周"
  playbooks.period.month: "{count}个月"
  playbooks.period.year: "{count}年"
  playbooks.per.day: "每日{share}"
  playbooks.per.week: "每周{share}"
  playbooks.per.month: "每月{share}"
  playbooks.per.year: "每年{share}"
  # The terms that playbooks work out. A name here is one that a position's `term` may have.
  playbooks.term.our_penalty: {zh: 我方应付的违约金, en: An agreed sum that we owe for a breach}
  playbooks.term.their_penalty: {zh: 对方应付的违约金, en: An agreed sum that they owe for a breach}
  playbooks.term.our_general_penalty: {zh: 我方任何违约均须支付的违约金, en: A lump sum that we owe for any breach}
  playbooks.term.our_running_penalty: {zh: 我方按期累计且无上限的违约金, en: A rate that we owe for delay with no ceiling}
  playbooks.term.their_delay_penalty: {zh: 对方迟延履行的违约金, en: An agreed sum that they owe for delay}
  playbooks.term.blank_form: {zh: 空白模板, en: A form that is yet to be filled in}
  playbooks.term.our_cap: {zh: 我方的责任上限, en: The size of the cap on our liability}
  playbooks.term.their_cap: {zh: 对方的责任上限, en: The size of the cap on their liability}
  playbooks.term.their_department: {zh: 对方以内设机构名义签约, en: "Their name, if it is a department's"}
  playbooks.term.unidentified_party: {zh: 只有名称的当事人, en: A party with no number or address}
  playbooks.term.forum_side: {zh: 管辖地在哪一方, en: Whose home the forum is}
  playbooks.term.repealed_statute: {zh: 引用的已废止法律, en: A repealed statute that is cited}
  playbooks.term.unchosen_option: {zh: 未选定的选项, en: A choice with no one option picked}

tables:
  # The dates of the 1999 and 2017 repeals, and of the interpretations', are from secondary sources.
  playbooks.repealed_statutes:
    - {repealed: 2021-01-01, successor: 民法典, cited: [合同法, 担保法, 物权法, 民法通则, 民法总则, 侵权责任法, 婚姻法, 继承法, 收养法]}
    - {repealed: 2021-01-01, successor: "Civil Code of the People's Republic of China", cited: ["contract law of the people's republic of china", prc contract law, contract law of the prc]}
    - {repealed: 1999-10-01, successor: 民法典, cited: [涉外经济合同法, 经济合同法, 技术合同法]}
    - {repealed: 2020-01-01, successor: 外商投资法, cited: [中外合资经营企业法, 中外合作经营企业法, 外资企业法]}
    - {repealed: 2017-11-19, successor: 增值税法, cited: [营业税暂行条例]}
    - {repealed: 2022-07-01, successor: 印花税法, cited: [印花税暂行条例]}
    - {repealed: 2026-01-01, successor: 增值税法, cited: [增值税暂行条例]}
    - repealed: 2021-01-01
      successor: 关于审理建设工程施工合同纠纷案件适用法律问题的解释（一）
      cited: [关于审理建设工程施工合同纠纷案件适用法律问题的解释]
    - repealed: 2021-01-01
      successor: 关于审理劳动争议案件适用法律问题的解释（一）
      cited: [关于审理劳动争议案件适用法律若干问题的解释]
