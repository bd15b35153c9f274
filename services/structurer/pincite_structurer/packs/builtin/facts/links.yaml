# What an amendment, an order or an invoice says of its contract, and where money is to go.
# Patterns marked "cased" run on the text as printed, and the rest on folded text.
fields:
  relation: {label: {zh: 与主合同的关系, en: Relation to the main contract}}
  main_contract_number: {label: {zh: 所属合同编号, en: Main contract's number}, types: [contract, invoice]}
  main_contract_title: {label: {zh: 所属合同名称, en: Main contract's title}}
  main_contract_date: {label: {zh: 所属合同签订日期, en: Main contract's date}, value: date}
  revised_total: {label: {zh: 变更后总金额, en: Total as revised}, value: amount}
  order_number: {label: {zh: 订单编号, en: Order number}, types: [contract, invoice]}
  invoice_kind: {label: {zh: 票据性质, en: Kind of document}, types: [invoice]}
  credited_invoice: {label: {zh: 被冲销的发票号码, en: Invoice credited}, types: [invoice]}
  bank_account: {label: {zh: 银行账号, en: Bank account}, types: [contract, invoice], repeated: true}
  payee: {label: {zh: 收款户名, en: Payee}, types: [contract, invoice], repeated: true}

texts:
  facts.relation.amendment: {zh: 变更协议, en: Amendment}
  facts.relation.supplement: {zh: 补充协议, en: Supplement}
  facts.relation.renewal: {zh: 续签协议, en: Renewal}
  facts.relation.order: {zh: 订单, en: Order}
  facts.invoice_kind.credit: {zh: 贷项通知单, en: Credit note}
  facts.invoice_kind.proforma: {zh: 形式发票, en: Pro forma}
  facts.invoice_kind.statement: {zh: 对账单, en: Statement}
  facts.invoice_kind.receipt: {zh: 收据, en: Receipt}

patterns:
  # Words of a title.
  facts.links.renewal: '续[签约租期订]|[展延]期(?:协议|合同)|\b(?:renewal|extension)\b(?! (?:services?|works?)\b)'
  facts.links.amendment: '(?:变更|修[订改正])(?:协议|合同|确认书|备忘录)|\b(?:amend(?:ment|ing|ed and restated)|variation|change order)\b'
  facts.links.supplement: '[补增]充(?:协议|合同|条款|约定)|\b(?:addendum|supplement(?:al|ary)? (?:agreement|to|no)|side letter)\b'
  facts.links.order: '订 *[购货]? *单(?!.*(?:合同|协议))|\b(?:(?:purchase|work|sales|service|call-off) order|order form|statement of work)\b(?! agreement)'
  facts.links.title_rest: ' of (?:variation|amendment|renewal|extension)\b'
  # A title that makes a document part of another, even if it names none.
  facts.links.plainly_part: '补充(?:协议|合同)|(?:合同|协议)之?(?:变更|续签)|\A(?:变更|续签)协议|amendment|addendum|of variation'
  # A main contract's title inside the document's own.
  facts.links.in_title: >-
    (?x) \A(?:关于)?《?(?P<title>[^《》]{2,50}?(?:合同|协议)书?)》?[之的 -]*(?:补充|变更|修[订改]|续[签约])
    | \bto\ (?:the\ )?(?P<english>.{3,80}(?:agreement|contract|lease|licen[cs]e))\Z
    | \A(?P<leading>.{3,80}\ (?:agreement|contract|lease))\ (?:-\ )?(?:amendment|addendum|renewal|extension)\b
  facts.links.cited: >-
    (?x) [《"](?P<title>(?![本原主该]合同|[本原主该]协议)[^《》"\n]{2,60}(?:合同|协议|合约|租约)书?)(?:\([^()\n]{1,20}\))?[》"]
    | (?:签[订署]|订立)[的了](?:一份)?(?P<bare>(?!编号|书面)[^\W\d_的]{2,20}?(?:合同|协议)书?)
  # Cased.
  facts.links.cited_english: >-
    (?x) \b(?:[Tt]he|[Aa]n?|certain|their|our)\s+(?P<title>
    (?:(?:[A-Z][\w&/'’-]*|and|of|for|&)\ ){0,8}(?:Agreement|AGREEMENT|Contract|CONTRACT|Lease|LEASE|Licen[cs]e)
    |(?:Statement\ of\ Work|Purchase\ Order)|(?:agreement|contract)(?=[^.\n]{0,60}\ dated\ ))(?!\ (?:Agreement|Price|Term|Year|Fee))\b
  # A title that is only the name given to a contract.
  facts.links.short_name: '(?:(?:original|existing|main|principal|prior|base) )?(?:agreement|contract|lease|licen[cs]e)\Z'
  facts.links.called_main: '[^《\n。]{0,90}?[原主](?:合同|协议)|[^\n]{0,160}?\((?:[^()"]{0,50})"(?:original |existing |main )?(?:agreement|contract|lease)"'
  facts.links.number: '(?:编 *号|合同号|协议号|\b(?:no\b\.?|number|ref(?:erence|\b\.?))|#) ?[为是]?[:\t]?{{facts.number.value}}'
  facts.links.main_number: >-
    (?x) (?: (?:原|主|框架|所属|关联|对应)(?:合同|协议)(?:编\ *号|号)[为是]?
    | (?:\b(?:under|to|of|amends|master|main|original|framework)\ (?:the\ )?)(?:agreement|contract)\ (?:no\b\.?|number|ref(?:erence|\.)?|\#)
    ) \ ?[:\t]? {{facts.number.value}}
  facts.links.made_on: '(?:签[订署]|订立)(?:日期|时间|于)[:为]? *\Z|\b(?:dated|made|entered into|effective|executed|signed)(?: (?:by (?:and between )?the parties|effective|as of|on|as at|the|date of))* \Z'
  facts.links.then_made: '[^，。《》\n]{0,20}?(?:签[订署]|订立|达成)|[^.;()\n]{0,70}? (?:entered into|executed|signed) (?:that |a |an |the )'
  # After a number: another, so that it is one of a list.
  facts.links.and_another: ' ?(?:[、，,;/&和及]|and) ?[a-z]{0,8}[/-]?[0-9a-z/-]{0,8}[0-9]{3}[0-9a-z/-]*(?![0-9a-z年.%元])'
  facts.links.any_number: >-
    (?x) (?: (?:合同|协议)(?:编\ *号|号码?)[为是]? | \b(?:contract|agreement)\ (?:no\b\.?|number|ref(?:erence|\b\.?)|\#|id\b)
    | \bcontract(?=:) ) \ ?[:\t]? {{facts.number.value}}
  facts.links.order_number: >-
    (?x) (?: 订[购货]?单(?:编\ *号|号码?) | \b(?:p\.?o\.?|(?:purchase|work|your)\ order|sow)(?:\ ?(?:no\b\.?|number|ref\b|\#)|(?=:))
    | (?<![^\n\t])order\ (?:no\b\.?|number) ) \ ?[:\t]? {{facts.number.value}}
  facts.links.credited: >-
    (?x) (?: (?:被红冲蓝字|对应正数|对应蓝字|原)(?:数电)?发?票(?:代码:?\ ?[0-9]{10,12}[ ，,]*(?:发票)?)?号码?
    | \b(?:original|related|against|applies\ to)\ invoice(?:\ (?:no\b\.?|number|\#))? ) \ ?[:\t]? \ * (?P<number>[a-z/-]{0,12}[0-9][a-z0-9/-]{0,30})
  # Before the new price of the whole contract.
  facts.links.revised: >-
    (?x) (?: (?:合同(?:的)?(?:含税)?总?(?:价[款格]?|金额|额)|总价[款格]?|总金额)
    [^，。;\n]{0,8}?(?:(?:由|从|原为)[^，。;\n]{1,50}?，?现?)?(?:(?:变更|调整|修改|调[增减]|改)[为至到]|(?:增加|减少)[至到])
    | (?:变更|调整|增加|减少)后[的，]?(?:合同)?(?:含税)?总(?:价[款格]?|金额|额)(?:\(含税\))?[为是:] ) [:\ ]*(?:人民币)?[:\ (]* \Z
    | \b(?:contract\ (?:price|sum|value)|total\ (?:price|fees?))\ (?:is|shall\ be|will\ be)\ (?:hereby\ )?
    \b(?:increased|reduced|decreased|changed|amended|revised)(?:\ (?:from|by)\ \S+(?:\ \S+)?)?\ to\ \Z
  # After a sum: it is the price of one unit.
  facts.links.each: ' ?(?:/|每|per\b|an? (?:hour|day|week|month|year)\b|each\b|(?:month|year|annual|dai)ly)'
  facts.links.revised_rate: >-
    (?x) (?: 税率[^，。;\n]{0,16}?(?:变更|调整|修改|改)[为至到]
    | \b(?:vat|tax)\ rate\ [^,;\n]{0,40}?\b(?:increased|reduced|changed|amended)(?:\ from\ \S+)?\ to ) \ * \Z
  # Words of an invoice's heading.
  facts.links.statement: '(?<![^\n\t])(?:(?:account |monthly )?statement|remittance advice|(?:payment )?reminder)(?: of account)?(?![^\n\t])|对[账帐]单|催款'
  facts.links.credit: '(?<![^\n\t])(?:tax )?(?:credit (?:note|memo(?:randum)?|advice)|adjustment note)\b|贷项通知'
  facts.links.proforma: '\bpro[ -]?forma\b|形式发票'
  facts.links.receipt: '(?<![^\n\t])(?:(?:payment|official) )?receipt(?![^\n\t])|收 *据(?![^\n\t])'

  facts.links.account: >-
    (?x) (?: [账帐]\ *号|[账帐]户|卡号|(?<!customer\ )(?<!client\ )(?<!your\ )\b(?:account|acct\.?|a/c)(?:\ ?(?:no\b\.?|number|\#))? ) [为是]?
    (?: \ *[:\t][^\d\n\t;。:]{0,40}? | \ * ) (?<![a-z0-9*×-])
    (?:[0-9]{2}-[0-9]{2}-[0-9]{2}[ ,/]+)?
    (?P<account> [0-9]{9,30}+(?:-[0-9]{1,6}+){0,2}+ | [0-9]{2,8}+(?:[ -][0-9]{1,12}+){0,7}+ ) (?![a-z*×元]|\ [*×]|[.,][0-9]{2})
    | \biban\b[ :\t]* (?P<iban> [a-z]{2}[0-9]{2}(?:\ ?[a-z0-9]{4}){2,7}(?:\ ?[0-9]{1,3})? ) \b
  facts.links.bank: '银行|开户|[支分]行|收款|汇款|\b(?:bank(?! transfer)|sort code|routing|swift|bic|iban|bsb|aba)\b'
  facts.links.a_bank: '银行|\bbank\b'
  facts.links.receives: '收款|汇[入至]|付至|转入|指定(?:的)?(?:银行)?[账帐]户|\b(?:paid|made|payments?|payable|remit\w*|transfer\w*) (?:in)?to\b'
  facts.links.pays: '开票(?:信息|资料)|发票信息|付款(?:方(?!式)|人|[账帐][户号])|购买?方|购货|\bdebit'
  # After a party's name: it pays into the account, which is then the other's.
  facts.links.is_payer: >-
    (?x) (?![^，。\n]{0,12}(?:使用|通过|从|指定)) (?:[应须需将向]|不得|同意)[^，。\n]{0,40}?(?:汇[入至]|[转打存]入|付[至到款]|支付)
    | \ (?:shall|will|must|agrees\ to)\ (?:pay|remit|make\ (?:all\ )?payments?)\b(?![^.]*\bfrom\b)
  facts.links.sells: '销售?方|销货|收款'
  facts.links.payee: >-
    (?x) (?: (?:户\ *名|[账帐]户名称?|开户名称?|收款单位) \ *[:\t] | \b(?:account\ (?:name|holder)|beneficiary(?:\ name)?|payee)\ *[:\t]
    | \bpayable\ to:? ) [ \t]* (?P<name> [^\n\t:;，。]{2,60}? (?:公司|事务所|[研究设计]院|中心|[厂店]
    | \b(?:ltd|limited|llc|llp|inc|plc|gmbh|corporation|corp)\b ) (?:\w{2,8}分公司)? | (?<=[:\t ])[^\W\da-z_]{2,4}(?=[\n\t;，。 ]|\Z) )
