# No lawyer has approved these positions.
playbooks:
  ventures:
    title: {zh: 合伙与共同投资, en: Partnership and joint investment}
    kinds: cooperation
    law: chinese
    protects: both

    conditions:
      capital_contributed:
        says: [出资 | 投资额 | 入股 | 投资款, "{amount} | {rate} | {blank} | 元 | 比例"]
      run_jointly:
        within: title
        says: 联营 | 联合经营 | 合伙经营 | 合作经营 | 合资经营

    positions:
      contribution_unclear:
        title: {zh: 出资期限不明, en: No date for contributions}
        priority: 4
        when: capital_contributed | run_jointly
        says: [出资 | 投资款 | 缴足 | 缴付 | 实缴 | 到位 | 汇入 | 注资, "{date} | 日内 | 日前 | 天内 | 月内 | 之日 | 期限 | 时间 | 已 | 通知"]
        without: 转让 | 抽回
        required: true
        quotes: 出资 | 资金 | 投资款
        problem:
          zh: 合同约定了出资，但未见缴付的期限。
          en: The parties are to contribute capital, and nothing says by when.
        reason: {zh: 一方迟迟不出资时，难以追究其责任。, en: A party that holds back is then hard to call late.}
        statute: {zh: 《民法典》第九百六十八条, en: Civil Code art. 968}
        cure: {zh: 写明各方的金额、方式和期限。, en: "State each party's amount, form and date."}
        edit: after
        wording:
          zh: 各方应于本合同生效后30日内缴足出资。
          en: Each party shall pay its contribution in full within 30 days after this Agreement takes effect.
        comment: {zh: 请确认出资期限。, en: Please confirm the date for contributions.}
        examples:
          missing: ["投资合作协议\n甲方出资60万元，乙方出资40万元。"]
          standard: ["投资合作协议\n甲方出资60万元，于签约后10日内缴足。"]

      losses_unallocated:
        title: {zh: 未约定亏损分担, en: Nothing says who bears losses}
        priority: 4
        when: capital_contributed | run_jointly
        says: 亏损 | 盈亏 | 债务 | 风险共担 | 共担风险
        quotes: commerce.share | 利润 | 收益
        required: true
        problem:
          zh: 各方共同出资，但未见亏损和债务如何分担。
          en: The parties invest together, and nothing says how losses and debts are shared.
        reason: {zh: 构成合伙的，各方对外承担连带责任。, en: "If this is a partnership, each is liable to outsiders for the whole."}
        statute: {zh: 《民法典》第九百七十二条、第九百七十三条, en: Civil Code arts. 972 and 973}
        cure: {zh: 写明分担比例。, en: State the shares.}
        edit: clause
        near: [payment, liability]
        heading: {zh: 亏损分担, en: Losses}
        wording:
          zh: 合作产生的亏损和债务，由各方按实缴出资比例分担。
          en: The parties share the losses and debts of the venture in proportion to what each has paid in.
        comment: {zh: 补充亏损分担条款。, en: We have added a term on losses.}
        examples:
          missing: ["投资合作协议\n甲方出资60万元，乙方出资40万元，利润按出资比例分配。"]

      venture_exit_missing:
        title: {zh: 未约定退出和清算, en: No way out and no winding up}
        priority: 5
        when: capital_contributed | run_jointly
        says: 退伙 | 退出 | 退股 | 清算 | 解散 | 回购 | 撤资
        required: true
        problem:
          zh: 各方共同出资，但未见退出的条件和终止后的财产处理。
          en: The parties invest together, and nothing says how one leaves or how the assets are divided at the end.
        reason: {zh: 合作破裂时，出资难以收回。, en: "If they fall out, the capital is hard to get back."}
        statute: {zh: 《民法典》第九百七十六条、第九百七十八条, en: Civil Code arts. 976 and 978}
        cure: {zh: 约定退出条件、作价方法和清算程序。, en: "Agree the grounds, the valuation and the winding up."}
        edit: clause
        near: [termination, liability]
        heading: {zh: 退出与清算, en: Exit and Winding Up}
        wording:
          zh: 合作终止或一方退出的，各方应在30日内清算，清偿债务后的剩余财产按实缴出资比例分配。
          en: "When the venture ends or a party leaves, the parties shall settle its accounts within 30 days and divide what remains after its debts in proportion to what each has paid in."
        comment: {zh: 补充退出和清算条款。, en: We have added terms for leaving and winding up.}
        examples:
          missing: ["投资合作协议\n甲方出资60万元，乙方出资40万元。"]
