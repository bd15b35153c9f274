# The names and labels of a contract's facts. Code finds them, by the other files of this folder.
fields:
  title: {label: {zh: 标题, en: Title}, types: [contract, report]}
  contract_number: {label: {zh: 合同编号, en: Contract number}}
  parties: {label: {zh: 当事人, en: Party}}
  party_a: {label: {zh: 甲方, en: Party A}}
  party_b: {label: {zh: 乙方, en: Party B}}
  total_amount: {label: {zh: 总金额, en: Total}, value: amount, types: [contract, invoice, quote]}
  net_amount: {label: {zh: 不含税金额, en: Net amount}, value: amount, types: [contract, invoice, quote]}
  tax_amount: {label: {zh: 税额, en: Tax}, value: amount, types: [contract, invoice, quote]}
  tax_rate: {label: {zh: 税率, en: Tax rate}, value: percent, types: [contract, invoice, quote]}
  interest_rate: {label: {zh: 利率, en: Interest rate}, value: percent}
  signing_date: {label: {zh: 签订日期, en: Signing date}, value: date}
  signing_place: {label: {zh: 签订地点, en: Place of signing}}
  effective_date: {label: {zh: 生效日期, en: Effective date}, value: date}
  term: {label: {zh: 期限, en: Term}, value: period}
  start_date: {label: {zh: 起始日期, en: Start date}, value: date}
  expiry_date: {label: {zh: 到期日期, en: Expiry date}, value: date}
  governing_law: {label: {zh: 适用法律, en: Governing law}}
  forum: {label: {zh: 争议解决机构, en: Forum}}

  party_name: {label: {zh: 名称, en: Name}}
  party_credit_code: {label: {zh: 统一社会信用代码, en: Social credit code}}
  party_id_number: {label: {zh: 身份证号码, en: Identity number}, sensitive: true}
  party_address: {label: {zh: 住所, en: Address}}
  party_home: {label: {zh: 住址, en: Home address}, sensitive: true}
  payment_kind: {label: {zh: 款项, en: Payment}}
  deposit_kind: {label: {zh: 性质, en: Kind}}
  penalty_kind: {label: {zh: 性质, en: Kind}}
  share: {label: {zh: 比例, en: Share}, value: percent}
  sum: {label: {zh: 金额, en: Amount}, value: amount}
  cumulative_share: {label: {zh: 累计比例, en: Cumulative share}, value: percent}
  cumulative_sum: {label: {zh: 累计金额, en: Cumulative amount}, value: amount}
  due_within: {label: {zh: 付款期限, en: Due within}, value: period}
  payer: {label: {zh: 支付方, en: Payer}}
  penalty_rate: {label: {zh: 比率, en: Rate}, value: percent}
  cap: {label: {zh: 上限, en: Cap}}

records:
  party: {label: {zh: 当事人信息, en: Party details}}
  price_row: {label: {zh: 价格表, en: Price table}}
  instalment: {label: {zh: 付款安排, en: Payment schedule}}
  deposit: {label: {zh: 定金与保证金, en: Deposits}}
  penalty: {label: {zh: 违约金, en: Penalties}}

texts:
  facts.payment_kind.advance: {zh: 预付款, en: Advance}
  facts.payment_kind.earnest: {zh: 定金, en: Earnest money}
  facts.payment_kind.progress: {zh: 分期款, en: Instalment}
  facts.payment_kind.balance: {zh: 尾款, en: Balance}
  facts.payment_kind.retention: {zh: 质保金, en: Retention}
  facts.deposit_kind.earnest: {zh: 定金, en: Earnest money}
  facts.deposit_kind.booking: {zh: 订金, en: Booking deposit}
  facts.deposit_kind.security: {zh: 押金或保证金, en: Security deposit}
  facts.deposit_kind.performance: {zh: 履约保证金, en: Performance security}
  facts.deposit_kind.retention: {zh: 质量保证金, en: Retention}
  facts.penalty_kind.damages: {zh: 违约金, en: Liquidated damages}
  facts.penalty_kind.late_interest: {zh: 逾期利息, en: Late interest}
