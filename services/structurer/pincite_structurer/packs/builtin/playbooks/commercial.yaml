playbooks:
  commercial:
    title: {zh: 商事合同通用, en: Every commercial contract}
    except_kinds: [employment]
    protects: both
    conditions:
      advance_secured:
        says: [保函 | 履约保证金 | 退还 | 返还 | bank guarantee | refund*, 预付 | advance*]
    positions:
      prepayment_unsecured:
        title: {zh: 预付款过高且无担保, en: Large advance with no security}
        protects: payer
        except_kinds: [lease, loan]
        term: advance_share
        max: 30%
        fallbacks: [40%]
        unless: advance_secured
        problem:
          zh: "{us}须预付{value}的价款，未见担保或退款安排。"
          en: "{us} pays {value} of the price in advance, with no security or refund."
        edit: value
        wording:
          zh: 预付款不超过合同总价的{standard}。
          en: The advance payment shall not exceed {standard} of the price.
      deemed_consent:
        title: {zh: 沉默视为同意, en: Silence counts as consent}
        protects: each
        forbidden: true
        says: [视为同意 | deemed to have agreed, 变更 | 调整 | change*]
        by: [us]
        edit: sentence
        wording:
          zh: 任何变更须经{us}书面确认后生效。
          en: No change binds {us} until it has agreed to it in writing.
        examples:
          off:
            - {against: b, text: "服务合同\n乙方收到价格调整通知后3日内未答复的，视为同意。"}
      enforcement_costs_missing:
        title: {zh: 未约定律师费由违约方承担, en: No recovery of legal costs}
        severity: low
        protects: payee
        kinds: [loan]
        term: enforcement_costs
        required: true
        one_of: [us, both]
        edit: clause
        near: [liability]
        heading: {zh: 实现债权的费用, en: Costs of enforcement}
        wording:
          zh: 一方违约的，应承担对方为实现债权支出的诉讼费、保全费和律师费。
          en: A party in breach shall pay the other's reasonable costs of enforcement, including legal fees.
        examples:
          missing:
            - "借款合同\n出借人：王海\n借款人：李江\n借款人向出借人借款10万元，2027年6月1日归还。"
