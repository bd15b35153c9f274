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
