rules:
  guarantee_period_defective:
    title: {zh: 保证方式或保证期间有瑕疵, en: Guarantee type or period defective}
    severity: medium
    basis:
      zh: 《民法典》第六百八十六条、第六百九十二条；《担保制度司法解释》第三十二条
      en: Civil Code arts. 686 and 692; Interpretation on Security, art. 32
    applies_from: 2021-01-01
    cure:
      zh: 写明是连带责任保证还是一般保证，并约定自主债务履行期限届满之日起算的确定期间。
      en: Say whether the guarantee is joint or general, and give it a fixed period from the day that the debt falls due.
    comment: {zh: 请明确保证方式和保证期间。, en: Please state the type of guarantee and a definite period.}
    edits:
      no_type:
        edit: after
        wording: {zh: 保证方式为连带责任保证。, en: The guarantor is jointly and severally liable.}
      no_period:
        edit: after
        wording:
          zh: 保证期间为主债务履行期限届满之日起三年。
          en: The guarantee period is three years from the day on which the principal debt falls due.
      until_repaid:
        edit: phrase
        wording:
          zh: 保证期间为主债务履行期限届满之日起三年。
          en: The guarantee period is three years from the day on which the principal debt falls due.
      too_early:
        edit: phrase
        wording:
          zh: 保证期间为主债务履行期限届满之日起三年。
          en: The guarantee period is three years from the day on which the principal debt falls due.
    messages:
      no_type:
        zh: 未写明保证方式，将按一般保证处理，债权人须先向债务人追偿。
        en: No type is stated, so it is a general guarantee, and the creditor must pursue the debtor first.
      no_period:
        zh: 未约定保证期间，保证期间仅为主债务到期后六个月。
        en: No period is stated, so the guarantee lasts only six months after the debt falls due.
      until_repaid:
        zh: 保证“至债务还清为止”视为约定不明，保证期间仅为主债务到期后六个月。
        en: '"Until repaid" counts as unclear, so the guarantee lasts only six months after the debt falls due.'
      too_early:
        zh: 保证期间不晚于主债务到期日届满，视为没有约定，仅为主债务到期后六个月。
        en: The period ends no later than the debt falls due, so it counts as none, and six months apply.
      unclear:
        zh: 合同提到了保证期间，但看不出其长短。
        en: The contract speaks of the guarantee period, but no length can be read.
      no_due_date:
        zh: 未找到主债务的到期日，无法与保证期间比较。
        en: The day on which the debt falls due was not found.
    examples:
      raised:
        - 丙方承担连带保证责任，保证期间至借款本息全部还清时为止。
        - 丙方自愿为乙方的还款义务提供担保，保证期间为主债务到期后两年。
        - 保证人对上述债务承担连带责任。
        - 丙方提供连带责任保证，保证期间与借款期限一致。
      not_raised:
        - 丙方承担连带保证责任，保证期间为主债务履行期限届满之日起三年。
        - 保证人承担一般保证责任。担保期限：借款到期后两年。
        - 乙方保证货物为全新，质量保证期为一年，并承担质量保证责任。
