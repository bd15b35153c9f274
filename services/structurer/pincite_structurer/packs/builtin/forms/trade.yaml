# What invoices and quotes share. In a table of labels, each row gives the words that have one
# meaning to the code. A label that means "other" only ends the value before it.
fields:
  issue_date: {label: {zh: 开具日期, en: Issue date}, value: date, types: [invoice, quote, diploma]}
  buyer: {label: {zh: 购买方, en: Buyer}, types: [invoice, quote]}
  seller: {label: {zh: 销售方, en: Seller}, types: [invoice, quote]}
  item_name: {label: {zh: 项目, en: Item}, types: [invoice, quote]}
  item_spec: {label: {zh: 规格型号, en: Specification}, types: [invoice, quote]}
  item_unit: {label: {zh: 单位, en: Unit}, types: [invoice, quote]}
  item_quantity: {label: {zh: 数量, en: Quantity}, value: number, types: [invoice, quote]}
  item_price: {label: {zh: 单价, en: Unit price}, value: number, types: [invoice, quote]}
  item_amount: {label: {zh: 金额, en: Amount}, value: amount, types: [invoice, quote]}
  item_tax_rate: {label: {zh: 税率, en: Tax rate}, value: percent, types: [invoice, quote]}
  item_tax: {label: {zh: 税额, en: Tax}, value: amount, types: [invoice, quote]}

records:
  line_item: {label: {zh: 明细, en: Line items}}

tables:
  forms.trade:
    - means: any_number
      words:
        [编号, 单号, 号码, 单据号, 单据编号, "no", "№", nº, number, "#", ref, reference, document no, document number,
         "document #", doc no]
    - means: any_date
      words: [日期, 时间, date, dated, issued, issued on, date issued, date of issue, issue date]
    - means: name
      words: [名称, 单位名称, 公司名称, company name, name]
    - means: tax_id
      words:
        [纳税人识别号, 统一社会信用代码/纳税人识别号, 纳税人识别号/统一社会信用代码, 纳税人识别号/统一社会信用代码/身份证明号码,
         统一社会信用代码/纳税人识别号/身份证明号码, 统一社会信用代码, 社会信用代码, 识别号, 税号, 纳税人税号, 税务登记号,
         vat no, vat number, vat id, vat reg no, vat reg. no, vat reg, vat registration no, vat registration number,
         tax id, tax no, tax number, tax registration no, gstin, gstin/uin, gst no, gst reg no, abn, ein, tin, trn]
    - means: gross
      words: [价税合计]
    - means: figures
      words: [小写, 小写金额]
    - means: total
      words:
        [合计金额, 金额合计, 含税合计, 含税总价, 含税总额, 含税金额, 总计, 总价, 总金额, 合计总价,
         实收金额, 实付金额, 应付金额, 合计人民币, total, grand total, total amount, total price, invoice total,
         total incl. vat, total incl vat, total inc vat, total including vat, total incl. tax, total with tax,
         invoice amount, invoice value, 发票金额, total payable, gross amount, gross total, total gross]
    - means: sums
      words: [合计]
    - means: due
      words: [amount due, balance due, total due, total amount due, amount payable, 票价, 金额]
    - means: own_total
      words: [total this invoice, total for this invoice, this invoice, current charges, new charges, 本期费用合计, 本期合计]
    # What the customer's account holds besides this document.
    - means: account
      words: [previous balance, balance brought forward, balance forward, 上期结余, 上期余额, 上期欠款, 前欠]
    - means: paid
      words: [amount paid, 已付金额, 已付款, 已收款]
    - means: words
      words: [大写, 大写金额, 金额大写, 人民币大写, amount in words, total in words]
    - means: net
      words:
        [不含税金额, 不含税价, 不含税合计, 不含税总价, 未税金额, 未税合计, subtotal, sub total, sub-total, net amount, net total,
         total net, total net amount, net, total excl. vat, total excl vat, total ex vat, total excluding vat,
         total excluding tax, total excl. tax, total before tax, taxable amount, taxable value]
    - means: tax
      words:
        [税额, 增值税税额, 增值税额, 合计税额, 税额合计, 税金, 增值税, tax, vat, gst, hst, igst, sales tax, total tax, tax total,
         total vat, vat total, total gst, vat amount, tax amount]
    - means: rate
      words: [增值税税率, 增值税税率或征收率, 税率, tax rate, vat rate]
    - means: discount
      words: [折扣, 优惠, 优惠金额, 折扣金额, discount, less discount]
    - means: charge
      words:
        [运费, 运输费, 安装费, 包装费, shipping, shipping and handling, shipping & handling, freight, delivery charge,
         handling, postage, service charge]
    # Parts of a tax that is charged in several.
    - means: levy
      words: [cgst, sgst, utgst, pst, qst]
    - means: carried
      words: [小计, 本页小计, 金额小计, 货款小计, carried forward, brought forward]
    - means: other
      words:
        [地址, 电话, 地址、电话, 地址电话, 开户行及账号, 开户银行, 开户行, 账号, 联系人, 联系电话, 传真, 邮箱, 备注, 项目名称,
         address, phone, tel, fax, email, attn, terms, ship to, deliver to, po no, po number, order no,
         order number, order date, delivery date, ship date, account no, account number, account name, bank name,
         customer no, customer number, customer id, company no, company number, registration no, phone no, page]

  # What shows whose dollars a bare $ means. Letters' case does not matter.
  forms.dollars:
    - {means: USD, words: [USD, US$, US dollars, U.S. dollars, 美元]}
    - {means: AUD, words: [AUD, Australian dollars, ABN, 澳元]}
    - {means: CAD, words: [CAD$, Canadian dollars, HST, QST, in CAD, (CAD), "currency: CAD", 加元]}
    - {means: NZD, words: [NZD, New Zealand dollars, NZBN]}
    - {means: SGD, words: [SGD, Singapore dollars, UEN, 新加坡元]}
    - {means: HKD, words: [HKD, Hong Kong dollars, 港币, 港元]}
    - {means: TWD, words: [TWD, NTD, 新台币]}

  forms.item_columns:
    - means: item
      words:
        [项目名称, 货物或应税劳务、服务名称, 货物或应税劳务名称, 货物或应税劳务服务名称, 货物(劳务)名称, 货物名称, 商品名称, 产品名称,
         设备名称, 物料名称, 材料名称, 服务名称, 服务内容, 服务项目, 品名, 名称, 项目, 产品, 内容, 品名规格, description, item, items,
         item description, item name, product, product name, service, services, particulars, details, goods,
         description of goods, description of services]
    - means: spec
      words: [规格型号, 型号规格, 规格/型号, 规格, 型号, 技术参数, model, spec, specification, sku, part no, part number]
    - means: unit
      words: [单位, 计量单位, unit, uom]
    - means: quantity
      words: [数量, 工时, qty, quantity, hours, hrs, units]
    - means: price
      words:
        [单价, 含税单价, 不含税单价, 未税单价, 标准, 报价, unit price, price, rate, unit cost, price each, hourly rate,
         net price]
    - means: amount
      words:
        [金额, 含税金额, 不含税金额, 未税金额, 总价, 合价, 小计, 合计, 总金额, 含税总价, amount, total, line total, total price,
         net amount, extended price, ext. price, subtotal, net, gross, gross amount, net total, line amount, 价税合计,
         total incl. vat, total incl vat, total inc vat, total incl. tax, amount incl. vat, total excl. vat]
    - means: rate
      words: [税率/征收率, 税率, 征收率, tax rate, vat rate, "vat %", "tax %"]
    - means: tax
      words: [税额, tax, vat, gst, tax amount, vat amount]
    - means: adjustment
      words: [折扣, 折扣率, 优惠, 天数, 月数, discount, disc, "discount %", "disc %", "disc. %", days, months]
    - means: other
      words: [序号, 备注, 品牌, 编号, 项目编码, "no", "#", item no, pos, date, notes, remarks]

patterns:
  forms.in_wan: '单位 ?: ?(?:人民币)?万元'
  forms.see_list: 详见.{0,6}清单
  forms.not_a_name: '\(?(?:盖?章|公章|签章|签字|发票专用章)\)?.{0,2}|信息|information|details'
  forms.after_name: ' ?\((?:盖?章|公章|签章)\)|(?<=公司) (?![^ ]{0,8}(?:公司|店|部|厂))'
  forms.name_ending: '(?:公司|厂|店|部|中心|院|所|社|局|行|会|学|校|馆|站|处|队|\))$'
  forms.firm:
    - '[^\s:，。]{2,30}(?:有限公司|有限责任公司|事务所|经营部|合作社)(?:[^\s:，。]{1,8}分公司)?'
    - '[^\s:，。]{3,30}(?:厂|商行|工作室|门市部|商店|酒店)$'
    - '(?!©|please|pay |make |thank)[^:\t]{2,50}[ ,](?:ltd|limited|inc|llc|llp|plc|gmbh|corp|corporation|company|b\.v|s\.a)\b\.?'
  # A slogan may end so too.
  forms.doubtful_firm: '^(?:the|an?) .* company$'
  forms.not_a_letterhead: 'invoice|receipt|quot|estimate|credit note|credit memo|original|copy|[0-9@]|www|^(?:sheet|page|statement|price list|paid$|draft$)'
  forms.sentence:
    - '\b(?:is|are|was|were|be|by|to|remains?|our|your|we|you|please|thanks?|on behalf|property of|name of)\b'
    - '^(?:contact|call|e-?mail|visit) |[?!]'
    - '^(?:本(?:报价|发票|单)|以上|感谢|欢迎|请)|解释权'
  forms.slogan: '\b(?:for|with|since|that|in|at|from|every|better|best|made|where|when)\b|[!?]|[a-z]{4}\.$'
  forms.address:
    - '^(?:unit |suite )?[0-9]{1,5}[a-z]?(?:-[0-9]+)?,? (?!jan|feb|mar(?:ch)? |apr|may |jun|jul|aug|sep|oct|nov|dec)[a-z]{2}'
    - '\bp\.?o\.? box\b|(?:street|road|lane|avenue|estate|str(?:\.|asse|aße))(?:,| [0-9])'
  forms.before_seller:
    - '\b(?:(?:sold|supplied|issued|provided|invoiced|operated) by|(?:payable|remit(?: payments?)?|(?:cheques?|checks?)(?: out)?) to:?|property of|on behalf of|contact|(?:trading (?:name|style)|division) of|for (?:choosing|(?:shopping|trading|dealing|working) (?:at|with)|(?:your )?(?:business|order) with)) '
    - '(?:本(?:报价单?|发票|单)由|解释权归|感谢您?选择|款项?(?:请)?[汇付转][至入到给]:?)'

  # A phrase before an amount is matched without its figures and these words.
  forms.foot.filler:
    - 'a|an|the|for|of|on|at|by|in|as|is|to|be|x|your|our|now|us|or|amount|amt|sum|value|price|cost'
    - 'usd|eur|gbp|cny|rmb|aud|cad|nzd|chf|hkd|sgd|inr|jpy|euros?|dollars|pounds|sterling|within|days|receipt'
    - 'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?'
  forms.foot.account:
    - '(?:(?:plus|add|total) )?(?:previous|prior|opening|past due|overdue|unpaid|last|earlier) (?:(?:account|unpaid|outstanding|statement) )?(?:balance|invoices?|bill|statement|charges)(?: due| outstanding)?'
    - '(?:(?:previous )?balance )?(?:brought forward|b/f|b/fwd|b/d)|balance (?:forward|fwd)|arrears|past due|overdue'
    - '(?:balance|outstanding|unpaid|owed|owing) (?:[a-z]+ )?from (?:previous|last|prior|earlier) [a-z]+'
    - '(?:上期|上月|前期|往期|以前)(?:结转|结余|余额|欠款|欠费|未付|未结)(?:金额|款项?)?'
  forms.foot.paid:
    - '(?:(?:less|total) )?(?:already |previously )?(?:paid(?: date| account| thank you)?|payments?(?:/credits)? (?:received|made|applied)(?: thank you)?|payments(?:/credits)?|(?:deposit|advance|prepayment) (?:paid|received)|credits? applied)'
    - 'less (?:deposit|payment|advance|prepayment|retainer)|减? ?已(?:付|收|支付)(?:定金|订金|预付款|款项?|金额)'
  forms.foot.net:
    - '(?:(?:invoice|order|goods|quote) )?(?:sub ?total|net(?: total)?|total net)(?: (?:goods|this invoice|invoice|after discounts?|(?:ex|excl|excluding|before) (?:vat|tax|gst|discounts?)))?'
    - '(?:total )?(?:ex|excl|excluding|exclusive|without|before|net) (?:vat|tax|gst)|total goods|goods total'
  forms.foot.included_tax:
    - '(?:(?:total )?includes|which|included) (?:vat|tax|gst)|(?:including|incl) (?:vat|tax|gst)|(?:vat|tax|gst) (?:included|incl|content)(?: total)?'
  forms.foot.tax:
    - '(?:(?:total|plus|add|output|state|county|city|local|district|federal|provincial|standard|reduced|zero|rated?) )*(?:vat|gst|hst|pst|qst|[cis]gst|gst/hst|(?:sales |use |added )?tax(?:es)?)(?: (?:total|standard|reduced|zero|rated?|charged|due|payable))*'
  forms.foot.own_total:
    - '(?:(?:total|due|payable|charges|charged) )*(?:this|current|new) (?:invoice|bill|period|month|order|charges)(?: s)?(?: (?:total|charges|due))*'
    - '(?:本期|本次|本单|本月)(?:费用|应付|应收|账单|货款)?(?:合计|总计|总额|金额)|本[期次单月](?:费用|应付|应收|货款)款?'
  forms.foot.total:
    - '(?:(?:grand|invoice|order|quote|quotation|estimate|estimated|quoted|gross|final|credit|refund|note|memo) )*total(?: (?:invoice|invoiced|order|quote|quoted|quotation|estimate|estimated|gross|charges|credit|credited|refund|note|memo|this|(?:inc|incl|including|inclusive|with|after)(?: (?:all|sales))?(?: (?:vat|tax|taxes|gst|and|delivery|shipping|discount))+))*'
    - '(?:报价|费用|货款|订单|应付|应收|含税)(?:合计|总计|总额|总金额)'
  forms.foot.due:
    - '(?:(?:grand|invoice|total|balance|net|please|payment) )*(?:due|payable|pay|owing|owed|outstanding|remit|balance)(?: (?:and|payable|this|upon|before|no|later|than|(?:inc|incl|including) (?:vat|tax|gst)))*'
  forms.foot.less: 'less\b(?! than)|减 ?:'
  # Below a subtotal, or after "less", one word among any others is enough.
  forms.foot.open.account:
    - '\b(?:previous|prior|earlier|arrears|overdue|past due|brought|b/f|carried over|(?:unpaid|outstanding|owed|balance) from)\b'
    - '\blast (?:statement|invoice|bill|month|period)\b|上[期月次]|[前往]期|历史|结转|陈欠|旧欠'
  forms.foot.open.paid: '\b(?:paid|deposit|received|prepayment|retention|withholding|withheld|on account)\b|已[付收支]|预[付收]|[定订]金'
  forms.foot.open.discount: '\b(?:discount|rebate|coupon|voucher|promo|promotion|less)\b|折扣|优惠|折让|抹零|返利|减免'
  forms.foot.open.any_total: '\b(?:total|due|payable|balance)\b|[总合共]计|总金?额|应[付收]'
  forms.foot.open.tax: '^(?!.*\b(?:before|after|with|without|ex|(?:in|ex)c(?:l|luding|lusive)?) [a-z]+$).*\b(?:vat|tax|gst|hst|pst|qst)$'
