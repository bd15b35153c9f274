words:
  checks.loans.cues: [利率, 利息, 月息, 年息, 日息, 月利, 罚息, 计息, 违约金, 滞纳金, 费, 砍头息, lpr, interest]
  checks.loans.lending_cues: [借款, 借给, 出借, 拆借, 借支, 垫资, " lend", " loan"]

patterns:
  checks.loans.borrower: '借款|借方|借入|borrower'
  checks.loans.licensed: '银行|信用社|信用合作|消费金融|汽车金融|小额贷款|信托|财务(?:有限)?(?:责任)?公司|金融租赁|\bbank\b'
  checks.loans.deducted: '扣[除收留下减掉去回]|预扣|抵扣|砍头息|deduct|withh[eo]ld'
  checks.loans.up_front: '砍头息|(?=[^。;]*(?:利息|[月年]息|interest))[^。;]*?(?:预先|预扣|先行|提前扣|事先|直接|放款|发放|汇款时|转账时|出借时|交付|支付借款|本金中|借款中|实际(?:支付|到账|转账|出借|汇)|实付|实得|in advance|up ?front|from the principal)'
  checks.loans.benchmark: 'lpr|报价利率|基准利率'
  checks.loans.overdue: '逾期|未按[期时约]|到期未|到期不|迟延|延迟|拖欠|违约|罚息|overdue|default|late'
  checks.loans.in_term: '借期内|借款期[限间]?内'
  checks.loans.interest_runs_on: '(?:继续|照常|仍)[^，。;]{0,12}(?:利息|计息)|除[^，。;]{0,14}利息[^，。;]{0,2}外'
  checks.loans.charge: '违约金|滞纳金|(?:服务|管理|手续|咨询|居间|顾问|催收|综合)费|penalty|\bfee'
  checks.loans.capped: '(?:不超过|不得超过|不高于|以)[^。;]{0,36}(?:四|4) ?倍|(?:四|4) ?倍[^。;]{0,8}(?:为限|上限|超过部分|超出部分)'
  checks.loans.times_lpr: '(?:lpr|报价利率)\)?的? ?[0-9.一二三四五六七八九十两]{1,4} ?倍'
  checks.loans.monthly_sum: '(?:利息[为是]?每月|每月(?:支付)?利息[为是]?|月息)(?:人民币)?$'
  checks.loans.lends: '借给|出借|拆借|垫资|提供[^，。;]{0,8}借[款支]|向[^，。;]{1,6}借[款入支]|借款[^，。;]{0,8}(?:利率|[月年]息|计息|元)|\blends?\b|\bloan of\b'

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
    params: {times_lpr: 4}
    messages:
      interest:
        zh: 借款成本折合年利率 {rate}，超过合同成立时一年期 LPR（{lpr}）的四倍 {limit}，超出部分不受支持。
        en: The loan costs {rate} a year, above {limit}, four times the one-year LPR of {lpr}. The excess cannot be enforced.
      overdue:
        zh: 逾期利息、违约金和费用合计折合年利率 {rate}，超过一年期 LPR（{lpr}）的四倍 {limit}，超出部分不受支持。
        en: Overdue interest, penalties and fees come to {rate} a year, above {limit}, four times the one-year LPR of {lpr}.
      beyond_table:
        zh: 折合年利率 {rate}。合同成立时的 LPR 未知，但该利率超过利率表中最高值（{lpr}）的四倍 {limit}。
        en: The cost is {rate} a year. The LPR at formation is unknown, but this is above {limit}, four times the highest in the table ({lpr}).
      multiple:
        zh: 利率约定为 LPR 的{times}倍，超过四倍，超出部分不受支持。
        en: The rate is {times} times the LPR. What is above four times cannot be enforced.
      deducted:
        zh: 利息预先从本金中扣除，应按实际交付的数额还款和计息。
        en: Interest is deducted up front, so only the sum paid out is owed and bears interest.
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
