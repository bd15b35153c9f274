# Several documents in one file.
patterns:
  # The title of an invoice or a quote, as one whole piece of a row with no spaces in it.
  documents.form_title:
    - '[^:，。,]{0,24}(?:发票|行程单|票据|收据|报价(?:单|表|函|书|清单|一览表))(?:\([^()]{1,16}\))?(?:[a-z]{0,12}(?:invoice|quotation))?'
    - '(?:tax|vat|sales|commercial|pro-?forma|price|service)?(?:invoice|quotation|quote|estimate|receipt|(?:credit|debit)(?:note|memo|memorandum))'
  documents.title: '《?(?!本|附|this |the |entire |[0-9(]+[.、) ]|第.{1,4}[条章]|.*(?:签订|签署|详见|\b(?:of|to|under) (?:this|the)\b))(?P<name>[^:，。,;\t《"]{2,60}(?:合 ?同|协 ?议|agreement|contract))(?: ?书)?》?(?: ?\([^()]{1,16}\))?'
  documents.number: '(?:(?:合同|协议)编号|(?<![^\n\t])(?:contract|agreement) (?:no\.?|number|ref\.?)) ?:? ?(?P<number>(?=[a-z/_-]*[0-9])[a-z0-9][a-z0-9/_-]{2,40})'
  documents.role: '[甲乙买卖供需] ?方|出租[方人]|承租[方人]|委托[方人]|受托[方人]|发包[方人]|承包[方人]|出卖人|买受人|出借人|贷款人|借款人|用人单位|劳动者'
  # Two sides are introduced, whether or not their names are filled in.
  documents.parties:
    - '(?:{{documents.role}})[^\n，。]{0,16}[:\t][\s\S]*(?:{{documents.role}})[^\n，。]{0,16}[:\t]'
    - '\b(?:between|among)\b[\s\S]{3,900}\band\b|\n(?:party a|buyer|customer|client|landlord)\b[^\n]{0,24}:'
  documents.party.zh: '(?:{{documents.role}})(?: ?\([^()]{1,12}\))?\)? ?[:\t] ?(?P<name>[^\W\d_a-z][^\s:()_{\[]{1,40})(?![^\s:]*:)'
  documents.party.en: '(?:(?<![^\n])(?:party [ab]|buyer|seller|supplier|customer|client|landlord|tenant)(?: ?\([^()]{1,20}\))? ?: ?|\bbetween:?\s|\band\s|(?<![^\n])\([12]\) )(?P<name>[a-z][a-z0-9&. -]{1,50}?),? (?:ltd|limited|inc|llc|llp|plc|gmbh|corp|corporation)\b'
  documents.first_clause: '^\s*(?:第 ?[一1] ?[条章]|一[、.]|(?:(?:article|section|clause) )?1(?:\.1?\s|\s|\.(?![0-9])|、)|article (?:i|one)\b|i\. )'
  documents.signature: '^[^，。]{0,24}(?:盖章|签章|签字|签名|公章|\(章\))[^，。]{0,80}$|^\s*(?:signed (?:by|for)|signature|by ?:|/s/|for and on behalf|in witness whereof)'
  documents.annex: '^\W{0,2}(?:附\s?[件录表则]|附\s?:|第.{1,2}部分|(?:annex|appendix|schedule|exhibit|attachment|addendum|form of)\b)'
  # An opening that rests on another contract.
  documents.dependent:
    - '[主原]合同|原协议|补充(?:协议|合同)|[之的]附件|[专通]用(?:合同)?条款'
    - '\b(?:amendment|addendum|joinder|(?:main|principal|master|original) (?:agreement|contract)[ ,.)"])'
  # Titles of the agreements that are signed along with a contract.
  documents.side_agreement: '廉[洁政]|安全|保密|保修|质量|技术协议|担保|保证|[抵质]押|竞业|贿赂|环保|guarant|confidential|disclosure|escrow|dataprocessing|servicelevel|quality'

rules:
  further_documents:
    types: [invoice, quote, contract]
    title: {zh: 文件中还有其他文档, en: Further documents in the file}
    severity: high
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 将文件拆开，逐份提交。
      en: Split the file, and submit each document by itself.
    messages:
      invoices:
        zh: 文件中还有 {count} 张发票，它们只作了列示和核对，未单独审查。各字段和明细均取自第一张。
        en: >-
          The file holds further invoices ({count}), which were listed and checked but not reviewed by themselves.
          The fields and line items are the first one's.
      quotes:
        zh: 文件中还有 {count} 份报价，未经审查。各字段和明细均取自第一份。
        en: The file holds further quotes ({count}), which were not reviewed. The fields and line items are the first one's.
      contracts:
        zh: 文件中还有 {count} 份合同，未单独审查。全文按一份合同处理，字段和其他问题可能混有几份合同的内容。
        en: >-
          The file holds further contracts ({count}), which were not reviewed by themselves. It was read as one contract,
          so the fields and the other findings may mix them.
    examples:
      raised:
        - "INVOICE\nInvoice No: 1041\nTotal: $80.00\nINVOICE\nInvoice No: 1042\nTotal: $95.00"
      not_raised:
        - "INVOICE\nInvoice No: 1041\nTotal: $80.00\nINVOICE\nInvoice No: 1041\nTotal: $80.00"
