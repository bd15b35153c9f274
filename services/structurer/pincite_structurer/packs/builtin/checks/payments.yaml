patterns:
  checks.payments.public_name: '(?:局|厅|委员会|人民政府|办事处|人民医院|法院|检察院|事业单位\)?)$'

rules:
  payment_back_to_back:
    title: {zh: 对中小企业付款过慢或“背靠背”, en: Slow or back-to-back payment to an SME}
    severity: high
    basis:
      zh: 《保障中小企业款项支付条例》（2025）第九条
      en: Regulations on Payments to Small and Medium Enterprises (2025), art. 9
    applies_from: 2025-06-01
    cure:
      zh: 约定自交付之日起不超过 60 日的付款期限，删去以第三方付款为条件的内容。
      en: Set a term of at most 60 days from delivery, and drop any condition of payment by a third party.
    params: {days: 60}
    comment:
      zh: 付款不应以收到第三方款项为条件，付款期限建议不超过60日。
      en: Payment should not wait for a third party's, and we propose that it falls due within 60 days.
    edits:
      tied: &tied
        edit: sentence
        wording:
          zh: "{them}应于{us}交付之日起60日内支付相应款项，不以收到第三方款项为条件。"
          en: "{them} shall pay within 60 days of delivery, whether or not it has been paid by a third party."
      tied_if: *tied
      slow_public: {edit: value, standard: "{limit} days"}
      slow_large: {edit: value, standard: "{limit} days"}
    messages:
      tied:
        zh: 向中小企业付款以收到第三方款项为条件，为条例所禁止。
        en: Payment to an SME depends on a third party's payment, which the regulations forbid.
      tied_if:
        zh: 付款以收到第三方款项为条件。双方规模未知；如为大型企业向中小企业付款，该约定为条例所禁止。
        en: Payment depends on a third party's. The parties' sizes are unknown; from a large firm to an SME, this is forbidden.
      slow_public:
        zh: 机关、事业单位向中小企业付款的期限为{period}，超过 60 日。
        en: A public body has {period} to pay an SME, which is more than 60 days.
      slow_large:
        zh: 大型企业向中小企业付款的期限为{period}，超过 60 日，须符合行业规范和交易习惯。
        en: A large firm has {period} to pay an SME. A term above 60 days must be reasonable in the trade.
      sizes:
        zh: 付款期限为{period}，但双方规模未知。可通过 payer_size 和 payee_size 参数提供。
        en: The term is {period}, but the parties' sizes are unknown. Give them as `payer_size` and `payee_size`.
    examples:
      raised:
        - 甲方为大型企业，乙方为小微企业。甲方收到业主支付的相应款项后十日内向乙方付款。
        - 甲方付款以最终用户回款为前提。
        - 建设单位未向甲方付款的，甲方有权相应顺延支付。
        - 甲方系事业单位，乙方属于中小企业。甲方于验收合格后90日内付清货款。
        - {text: 甲方于收货后120日内支付货款。, context: {payer_size: large, payee_size: sme}}
      not_raised:
        - 甲方为大型企业，乙方为小微企业。甲方于交货后45日内付款，且不以收到第三方款项为付款条件。
        - 甲方于验收合格后90日内付清货款。
        - 甲方收到乙方发票后十日内付款。
        - {text: 甲方付款以业主回款为前提。, context: {payer_size: sme}}
