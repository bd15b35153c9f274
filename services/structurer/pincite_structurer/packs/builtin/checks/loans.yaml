tables:
  # The one-year rate from each day on which it changed. Values from 2026 are second-hand.
  # Add rows as rates are published, and move `until`, the day before the next fixing.
  checks.lpr:
    - {from: 2020-08-20, rate: 3.85%}
    - {from: 2021-12-20, rate: 3.80%}
    - {from: 2022-01-20, rate: 3.70%}
    - {from: 2022-08-22, rate: 3.65%}
    - {from: 2023-06-20, rate: 3.55%}
    - {from: 2023-08-21, rate: 3.45%}
    - {from: 2024-07-22, rate: 3.35%}
    - {from: 2024-10-21, rate: 3.10%}
    - {from: 2025-05-20, rate: 3.00%, until: 2026-10-19}

rules:
  loan_interest_high:
    title: {zh: 民间借贷成本过高, en: Private loan too costly}
    severity: high
    basis:
      zh: 《民间借贷规定》第二十五条、第二十九条；《民法典》第六百七十条
      en: Provisions on Private Lending, arts. 25 and 29; Civil Code art. 670
    applies_from: 2020-08-20
    cure:
      zh: 使利息、违约金和费用合计不超过合同成立时一年期 LPR 的四倍，并足额交付本金。
      en: Keep interest, penalties and fees together within four times the one-year LPR, and pay out the whole principal.
    # Past the table's end, the rate is taken to be within `lpr_margin` of its last row. That is
    # more than it has moved in any one year of the table.
    params: {times_lpr: 4, lpr_margin: 0.005}
    comment:
      zh: 借款成本应以合同成立时一年期贷款市场报价利率的四倍为限，本金应足额交付。
      en: The cost of the loan may not exceed four times the one-year LPR, and the principal must be paid out in full.
    edits:
      interest: {edit: value, standard: "年利率{limit}"}
      multiple: {edit: value, standard: "{limit}"}
      overdue:
        edit: after
        wording:
          zh: 逾期利息、违约金及其他费用合计不超过本合同成立时一年期贷款市场报价利率的4倍。
          en: Default interest, damages and fees together shall not exceed 4 times the one-year LPR at the date of this Agreement.
      deducted:
        edit: phrase
        wording:
          zh: 利息不得预先从本金中扣除
          en: No interest shall be deducted from the principal in advance.
    messages:
      interest:
        zh: 借款成本折合年利率 {rate}，超过合同成立时一年期 LPR（{lpr}）的四倍 {limit}，超出部分不受支持。
        en: The loan costs {rate} a year, above {limit}, four times the one-year LPR of {lpr}. The excess cannot be enforced.
      overdue:
        zh: 逾期利息、违约金和费用合计折合年利率 {rate}，超过一年期 LPR（{lpr}）的四倍 {limit}，超出部分不受支持。
        en: Overdue interest, penalties and fees come to {rate} a year, above {limit}, four times the one-year LPR of {lpr}.
      beyond_table:
        zh: 折合年利率 {rate}。合同成立时的 LPR 未知，但即使在利率表最后一期（{lpr}）之上再加 {margin}，其四倍也只有 {limit}。
        en: The cost is {rate} a year. The LPR at formation is unknown, but this is above {limit}, four times the table's last rate ({lpr}) with {margin} added.
      multiple:
        zh: 利率约定为 LPR 的 {times} 倍，超过四倍，超出部分不受支持。
        en: The rate is {times} times the LPR. What is above four times cannot be enforced.
      deducted:
        zh: 利息预先从本金中扣除，应按实际交付的数额还款和计息。
        en: Interest is deducted up front, so only the sum paid out is owed and bears interest.
      no_rate:
        zh: 提到了利息，但未能读出利率。
        en: Interest is mentioned, but its rate was not found.
      no_period:
        zh: 利息未写明按年、月还是日计算，也无法按借款期限折算。
        en: The interest has no unit of time, and could not be spread over the loan's term.
      no_lpr:
        zh: 折合年利率 {rate}，但合同未注明日期或日期超出 LPR 表的范围。可通过 lpr 参数提供。
        en: The cost is {rate} a year, but the contract is undated or later than the LPR table. Give the rate as `lpr`.
      bad_lpr:
        zh: lpr 参数“{given}”不是百分数，请写成 3.0% 的形式。
        en: The `lpr` given, "{given}", is not a percentage such as 3.0%.
      earlier:
        zh: 合同早于 {since}，当时的利率上限不同，年利率 {rate} 未核对。
        en: The contract is older than {since}, when the limits differed, so {rate} a year was not checked.
    examples:
      raised:
        - "借款合同\n借款年利率为18%。\n签订日期：2025年6月3日"
        - "借款协议\n月息二分，按月付息。"
        - "借款合同\n年利率10%。\n逾期还款的，按年利率10%支付逾期利息，并按每日万分之三支付违约金。\n签订日期：2025年6月3日"
        - "借款合同\n出借人放款时先行扣除三个月利息。"
        - {text: "借款合同\n年利率为13%。", context: {lpr: 3.0%}}
      not_raised:
        - "借款合同\n借款年利率为12%。\n签订日期：2025年6月3日"
        - "借款合同\n借款年利率为15%。\n签订日期：2021年3月3日"
        - "借款合同\n出借人不得预先在本金中扣除利息。"
        - "借款合同\n逾期的，按每日万分之五支付违约金，但与利息合计不超过一年期LPR的四倍。"
        - {text: "借款合同\n借款年利率为18%。", context: {lender: licensed}}
