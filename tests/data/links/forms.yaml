# The documents that the cases fill in. Written for Pincite by a model, with invented parties.
# A case's document names a `form` and replaces some of its `values`, or gives its own `text`.
sale:
  values: {title: 设备采购合同, number: "合同编号：HC-CG-2026-018", a: 杭州澄川科技有限公司, b: 苏州岚桥机电有限公司,
           price: "合同总价为人民币113,000.00元（含税），增值税税率为13%。", date: 2026年3月2日,
           pay: 合同签订后10日内，甲方支付合同总价的30%；验收合格后30日内，甲方支付合同总价的70%。,
           bank: "乙方收款账户：\n开户行：中国工商银行苏州园区支行\n账号：1102 0203 0900 0123 456", foot: ""}
  text: |
    {title}
    {number}
    甲方（买方）：{a}
    乙方（卖方）：{b}
    甲乙双方经协商一致，订立本合同。
    第一条 价款
    {price}
    第二条 付款
    {pay}
    {bank}
    第三条 争议解决
    因本合同发生的争议，提交杭州仲裁委员会仲裁。
    甲方（盖章）：{a}	乙方（盖章）：{b}
    {foot}
    签订日期：{date}
supplement:
  values: {title: 补充协议, number: "", a: 杭州澄川科技有限公司, b: 苏州岚桥机电有限公司, date: 2026年5月6日,
           recital: 鉴于甲乙双方于2026年3月2日签订了《设备采购合同》（合同编号：HC-CG-2026-018，以下简称“原合同”），现补充约定如下：,
           terms: 交货地点变更为甲方临平仓库。}
  text: |
    {title}
    {number}
    甲方：{a}
    乙方：{b}
    {recital}
    一、{terms}
    二、本协议一式两份，自双方盖章之日起生效。
    甲方（盖章）：{a}	乙方（盖章）：{b}
    签订日期：{date}
fapiao:
  values: {number: "26322000000000000101", date: 2026年04月10日, buyer: 杭州澄川科技有限公司, seller: 苏州岚桥机电有限公司,
           net: "100000.00", rate: 13%, tax: "13000.00", total: "113000.00", note: 合同编号：HC-CG-2026-018}
  text: |
    电子发票（增值税专用发票）
    发票号码：{number}
    开票日期：{date}
    购买方名称：{buyer}
    销售方名称：{seller}
    项目名称	金额	税率	税额
    *机械设备*输送机	{net}	{rate}	{tax}
    合计	¥{net}		¥{tax}
    价税合计（小写）：¥{total}
    备注：{note}
    开票人：林晓
paper_fapiao:
  values: {code: "3200261130", number: "04512377", buyer_bank: 招商银行杭州分行 571908877610801,
           seller_bank: 工行苏州园区支行 1102020309000123456}
  text: |
    江苏增值税专用发票
    发票代码：{code}
    发票号码：{number}
    开票日期：2026年04月10日
    购买方名称：杭州澄川科技有限公司
    开户行及账号：{buyer_bank}
    货物或应税劳务名称	金额	税率	税额
    输送机	30000.00	13%	3900.00
    合计	¥30000.00		¥3900.00
    价税合计（小写）：¥33900.00
    销售方名称：苏州岚桥机电有限公司
    开户行及账号：{seller_bank}
services:
  values: {title: Master Services Agreement, number: "Contract No.: MSA-2026-0412", a: Harrowgate Foods Limited,
           b: Pellam Analytics Ltd, date: 12 January 2026,
           price: "The total contract price is £48,000, exclusive of VAT.",
           bank: "Payments shall be made to the Supplier's account at Northmere Bank, sort code 20-45-77, account number 40318826."}
  text: |
    {title}
    {number}
    This {title} is made on {date} between {a} (the "Customer") and {b} (the "Supplier").
    1. Services
    The Supplier shall provide the services to the Customer.
    2. Price
    {price}
    3. Payment
    The Customer shall pay each invoice within 30 days. {bank}
    4. Governing law
    This Agreement is governed by the laws of England.
amendment:
  values: {title: Amendment No. 1, number: "", a: Harrowgate Foods Limited, b: Pellam Analytics Ltd, date: 4 May 2026,
           recital: "The parties entered into a Master Services Agreement dated 12 January 2026 (Contract No. MSA-2026-0412) (the \"Agreement\").",
           terms: The Supplier shall also report monthly.}
  text: |
    {title}
    {number}
    This {title} is made on {date} between {a} (the "Customer") and {b} (the "Supplier").
    {recital}
    The parties hereby agree as follows.
    1. {terms}
    2. All other terms remain in force.
invoice:
  values: {title: INVOICE, number: "1041", date: 3 March 2026, buyer: Harrowgate Foods Ltd, seller: Pellam Analytics Limited,
           ref: "Contract No: MSA-2026-0412", net: "£24,000.00", tax: "£4,800.00", total: "£28,800.00",
           bank: "Bank: Northmere Bank\nSort code: 20-45-77\nAccount number: 40318826"}
  text: |
    {title}
    From: {seller}
    Invoice No: {number}
    Invoice date: {date}
    Bill to: {buyer}
    {ref}
    Description	Amount
    Analytics services	{net}
    Subtotal	{net}
    VAT 20%	{tax}
    Total	{total}
    {bank}
