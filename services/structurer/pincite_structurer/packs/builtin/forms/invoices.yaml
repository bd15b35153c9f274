fields:
  invoice_number: {label: {zh: 发票号码, en: Invoice number}, types: [invoice]}
  invoice_code: {label: {zh: 发票代码, en: Invoice code}, types: [invoice]}
  due_date: {label: {zh: 付款截止日, en: Due date}, value: date, types: [invoice]}
  buyer_tax_id: {label: {zh: 购买方纳税人识别号, en: Buyer's tax number}, types: [invoice]}
  seller_tax_id: {label: {zh: 销售方纳税人识别号, en: Seller's tax number}, types: [invoice]}

records:
  invoice: {label: {zh: 文件中的各张发票, en: Invoices in the file}}

words:
  # Labels that are printed downwards.
  forms.upright.buyer: [购买方信息, 购货单位, 购貨单位, 受票方]
  forms.upright.seller: [销售方信息, 销货单位, 销貨单位]
  forms.upright: ["{{forms.upright.buyer}}", "{{forms.upright.seller}}", 密码区, 备注]

tables:
  forms.invoice:
    - means: number
      words:
        [发票号码, 发票号, 发票编号, 票据号码, 票据号, 收据号码, 收据编号, 印刷序号, invoice no, invoice number, invoice nr,
         invoice num, invoice id, "invoice #", invoice ref, inv no, "inv #", tax invoice no, bill no, receipt no,
         receipt number, "receipt #", credit note no, credit note number, "credit note #", credit memo no,
         credit memo number, "credit memo #", credit memorandum no, memo no, memo number, "memo #", credit no,
         credit number, "credit #", debit note no, debit note number, "debit note #", debit memo no, adjustment note no,
         credit advice no, 通知单号, 通知单编号, 账单号, 账单编号]
    - means: code
      words: [发票代码, 票据代码]
    - means: date
      words: [开票日期, 开具日期, 填开日期, 开票时间, invoice date, date of invoice, billing date, bill date, tax point,
         credit date, credit note date, credit memo date, memo date]
    - means: due_date
      words: [付款截止日, 到期日, due date, payment due, date due, due on, due by, pay by, payment due date]
    - means: buyer
      words:
        [购买方名称, 购买方信息, 购买方, 购方名称, 购方, 购货单位名称, 购货单位, 购货方, 购货方名称, 购货单位(人), 买方名称,
         付款方名称, 付款方, 付款单位, 付款人, 交款人, 交款单位, 客户名称, 发票抬头, 受票方,
         bill to, billed to, invoice to, invoiced to, sold to, issued to, credit to, credited to, customer, customer name, client, buyer, to]
    - means: seller
      words:
        [销售方名称, 销售方信息, 销售方, 销方名称, 销方, 销货单位名称, 销货单位, 销货方, 销货方名称, 卖方名称, 收款方名称, 收款方,
         收款单位, 填开单位, 开票单位, 开票方, from, bill from, invoice from, issued by, sold by, seller, supplier, vendor]
    - means: buyer_tax_id
      words:
        [购买方纳税人识别号, 购买方税号, 购方税号, 购方纳税人识别号, 购买方统一社会信用代码, 付款方识别号, 交款人统一社会信用代码,
         customer vat no, customer vat number, customer tax id, your vat no, buyer tax id]
    - means: seller_tax_id
      words:
        [销售方纳税人识别号, 销售方税号, 销方税号, 销方纳税人识别号, 销售方统一社会信用代码, 收款方识别号, our vat no,
         seller tax id]
    - means: any_number
      words: [invoice, credit note, credit memo, credit memorandum]
    - means: other
      words:
        [校验码, 机器编号, 机打号码, 机打代码, 密码区, 收款人, 复核, 复核人, 开票人, 燃油附加费, 民航发展基金, 其他税费, 保险费,
         电子客票号码, 电子客票号, 验证码, 旅客姓名, 有效身份证件号码, 车辆类型, 厂牌型号, 主管税务机关及代码, 完税凭证号码,
         original invoice, original invoice no, original invoice number, "original invoice #", original invoice date,
         related invoice no, against invoice no, applies to invoice no]

  # What the XML of an OFD invoice calls each field.
  forms.embedded_names:
    - {means: invoice_number, words: [InvoiceNo, InvoiceNumber, ElectronicInvoiceAirTransportReceiptNumber, ElectronicInvoiceRailwayETicketNumber, 发票号码]}
    - {means: invoice_code, words: [InvoiceCode, 发票代码]}
    - {means: issue_date, words: [IssueDate, IssueTime, DateOfIssue, 开票日期]}
    - {means: buyer, words: [BuyerName, NameOfPurchaser, 购买方名称]}
    - {means: seller, words: [SellerName, NameOfSeller, 销售方名称]}
    - {means: buyer_tax_id, words: [BuyerTaxID, BuyerIdNum, UnifiedSocialCreditCodeOfPurchaser, 购买方纳税人识别号]}
    - {means: seller_tax_id, words: [SellerTaxID, SellerIdNum, 销售方纳税人识别号]}
    - {means: net_amount, words: [TaxExclusiveTotalAmount, TotalAmWithoutTax, 合计金额]}
    - {means: tax_amount, words: [TaxTotalAmount, TotalTaxAm, 合计税额]}
    - {means: total_amount, words: [TaxInclusiveTotalAmount, TotalTax-includedAmount, 价税合计]}

patterns:
  forms.title.digital: 电子发票\(
  forms.title.vat: 增值税.{0,4}(?:专用|普通)发票
  forms.title.special: 专用发票
  forms.on_margin: 差额征税|扣除额
  forms.bare_invoice_number: '(?<![0-9a-z])(?:n[o0e9º°]?\.? ?)?(?P<number>2[0-9]{19}|(?!20[0-3][0-9][01][0-9][0-3])[0-9]{8})(?![0-9a-z.])'

texts:
  forms.qr_code: {zh: 二维码, en: QR code}
  forms.attached_xml: {zh: 文件内嵌数据, en: attached data}

rules:
  invoice_malformed:
    types: [invoice]
    title: {zh: 发票不规范或与合同不符, en: Invoice malformed or at odds with its contract}
    severity: high
    basis:
      zh: 《发票管理办法》（2023）第二十条、第二十一条。号码格式据二手资料；离线检查不能证明发票为真。
      en: >-
        Invoice Management Measures (2023) arts. 20 and 21. The layout of the number is known at second hand,
        and an offline check cannot prove that an invoice is genuine.
    cure:
      zh: 在税务机关的发票查验平台核验，必要时要求重新开具。
      en: Verify it with the tax authority, and ask for a new invoice if need be.
    messages:
      no_number: {zh: 未找到发票号码。, en: No invoice number was found.}
      not_found: {zh: "未找到{field}，无法与合同核对。", en: "{field}: not found, so it was not compared with the contract."}
      digital_length:
        zh: 数电发票号码应为 20 位数字，此号码为 {length} 位。
        en: A fully digital invoice has a number of 20 digits, but this one has {length} characters.
      digital_year:
        zh: 数电发票号码应以开票年份的后两位开头，此号码以 {prefix} 开头，开票年份为 {year}。
        en: The number should start with the year's last two digits. It starts with {prefix}, and the year is {year}.
      coded_length:
        zh: 增值税发票的号码应为 8 位数字，代码应为 10 位或 12 位数字。
        en: A VAT invoice has a number of 8 digits and a code of 10 or 12.
      impossible_date: {zh: "开票日期 {date} 不存在。", en: "The issue date, {date}, does not exist."}
      same_party: {zh: "购买方与销售方同为“{name}”。", en: "{name} is both the buyer and the seller."}
      no_buyer_tax_id:
        zh: 专用发票上未见购买方纳税人识别号。
        en: This special VAT invoice shows no tax number for the buyer.
      witness:
        zh: 票面{field}为 {printed}，{source}中为 {recorded}。
        en: "{field}: the page shows {printed}, but the {source} says {recorded}."
      contract:
        zh: 发票的{field}为 {printed}，合同约定为 {agreed}。
        en: "{field}: the invoice has {printed}, but the contract has {agreed}."
      repeated: {zh: "发票号码 {number} 此前已出现。", en: "The number {number} has been seen before."}
    examples:
      raised:
        - "电子发票（普通发票）\n发票号码：2611000000000000001\n开票日期：2026年03月17日"
        - "电子发票（普通发票）\n发票号码：25110000000000000001\n开票日期：2026年03月17日"
        - text: "电子发票（普通发票）\n发票号码：26110000000000000001\n销售方名称：松溪贸易有限公司"
          context: {contract_seller: 松溪实业有限公司}
      not_raised:
        - "电子发票（普通发票）\n发票号码：26110000000000000001\n开票日期：2026年03月17日"
        - "增值税电子普通发票\n发票代码：011002000111\n发票号码：00000001"
