rules:
  lease_over_20_years:
    title: {zh: 租赁期限超过二十年, en: Lease above 20 years}
    severity: high
    basis: {zh: 《民法典》第七百零五条, en: Civil Code art. 705}
    applies_from: 2021-01-01
    cure:
      zh: 将租期定在二十年以内，期满时再行续订。
      en: Keep the term within 20 years, and renew it when it ends.
    params: {years: 20}
    comment:
      zh: 租赁期限超过二十年的部分无效，建议期满时再行续订。
      en: A lease is void beyond 20 years. We propose to renew it when it ends.
    edits:
      term: {edit: value, standard: "{limit} years"}
      renewal: {edit: value, standard: "{limit} years"}
      automatic:
        edit: phrase
        wording: {zh: 期满后双方可另行协商续租, en: The parties may agree to renew the lease when it ends.}
    messages:
      term:
        zh: 租赁期限（{term}）超过二十年，超过的部分无效。
        en: The term ({term}) is above 20 years. The excess is void.
      renewal:
        zh: 续租期限（{term}）超过二十年，超过的部分无效。
        en: The renewal ({term}) is above 20 years. The excess is void.
      automatic:
        zh: 租期（{term}）加上预先约定的自动续期（{renewal}）超过二十年，超过的部分可能无效。
        en: The term ({term}) and its automatic renewal ({renewal}) exceed 20 years together. The excess may be void.
      perpetual:
        zh: 永久租赁超过二十年的部分无效。
        en: A perpetual lease is void beyond 20 years.
      no_term: {zh: 未找到租赁期限。, en: The term of the lease was not found.}
    examples:
      raised:
        - "厂房租赁合同\n租赁期限为二十五年。"
        - "土地租赁协议\n租期自2026年1月1日起至2055年12月31日止。"
        - "租赁合同\n租期十年。期满后续租三十年。"
        - "租赁合同\n租期二十年，期满自动续期二十年。"
      not_raised:
        - "厂房租赁合同\n租赁期限为二十年，自2026年1月1日起至2045年12月31日止。"
        - "租赁合同\n租期十五年。期满后双方可协商续租，续租期限不超过二十年。"
        - "租赁合同\n该房屋已建成三十年。租期三年。"
