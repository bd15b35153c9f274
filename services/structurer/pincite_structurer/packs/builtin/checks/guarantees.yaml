words:
  checks.guarantees.cues: [保证, 担保, 连带, 作保, guarantor, guarantee]
  checks.guarantees.debt_cues: [借款期限, 借款期间, 还款日, 到期日, 履行期限, 付款期限, 归还, 贷款期限]
  checks.kind.guarantee.cues: []

patterns:
  checks.kind.guarantee.title: '保证合同|担保|保函|保证书|guarant'
  checks.guarantees.given:
    - '(?<!质量)(?<!瑕疵)(?:保证|担保)人(?![员身力数工])|担保方|作保(?![修证])|\bguarantor\b'
    - '(?:提供|承担|作出)[^，。;]{0,8}(?:保证担保|担保责任|保证责任|连带责任保证|连带责任担保|一般保证)(?<!瑕疵担保责任)(?<!质量保证责任)(?<!抵押担保责任)(?<!质押担保责任)'
    - '(?:为|就|对)(?!他人|第三)[^。;]{0,40}(?:债务|借款|还款|付款|货款|租金)[^。;]{0,10}提供(?:保证|担保)'
  checks.guarantees.type: '连带|一般(?:责任)?保证|一般担保|不能履行[^。;]{0,16}承担保证责任|joint'
  checks.guarantees.period: '(?<!质量)(?<!质量的)(?:保证|担保)(?:责任)?的?(?:有效)?期[间限]?|guarantee period'
  checks.guarantees.liability: '(?<!质量)(?:保证|担保)(?:责任|义务|效力|持续|一直)|本(?:保证|担保)|连带(?:清偿)?责任|(?:this|the) guarantee|guarantor'
  checks.guarantees.until_repaid: '(?:至|到|直至|直到)[^。;]{0,36}(?:还清|清偿|付清|结清|偿清|偿还完毕|归还完毕|履行完毕|全部实现)|(?:还清|清偿完毕|付清)[^，。;]{0,4}(?:前|为止)|until [^.;]{0,70}(?:paid|discharged|satisfied)'
  checks.guarantees.after_due: '届满|到期|期满|\bdue\b|maturity'
  checks.guarantees.ends_with_debt: '(?:与|同)[^。;]{0,16}(?:期限|期间)(?:相同|一致|等同)?|(?:至|到)[^。;]{0,20}(?:届满|到期|期满)|借款期[限间]内'
  checks.guarantees.scope: '(?:保证|担保)的?范围'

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
