# Contracts and invoices, with near misses. Written and labelled by a model, before the matching was.
# `tied` is the right tie, as "relation document". `asks` lists what a person should be offered instead.
# `raises` lists the findings between documents. Whatever a document does not list must not be stated.
by number, all in order:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, note: "销方开户银行：工商银行苏州园区支行；银行账号：1102020309000123456；合同号：HC-CG-2026-018"}
the same invoice twice counts once:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, raises: [repeated]}
  j: {form: fapiao, tied: invoice c, raises: [repeated]}
numbers one digit apart:
  i: {form: fapiao}
  j: {form: fapiao, number: "26322000000000000102"}
one number from two sellers:
  i: {form: invoice}
  j: {form: invoice, seller: Oakhurst Packaging Ltd}
one number under two invoice codes:
  i: {form: paper_fapiao}
  j: {form: paper_fapiao, code: "3200254130"}
a number used again, with the seller spelled another way:
  i: {form: invoice, number: INV-1041, raises: [repeated]}
  j: {form: invoice, number: INV 1041, seller: PELLAM ANALYTICS LTD., date: 9 April 2026, raises: [repeated]}
a credit note with an invoice's number:
  i: {form: invoice}
  j: {form: invoice, title: CREDIT NOTE}
another account:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, raises: [account], note: "合同编号：HC-CG-2026-018 销方开户银行：宁波银行；银行账号：7501012200045678"}
the remarks give only the buyer's account:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, note: "购方开户银行：招商银行杭州分行；银行账号：571908877610801；合同编号：HC-CG-2026-018"}
the contract gives only the buyer's account:
  c: {form: sale, bank: "甲方开票信息：\n开户行：招商银行杭州分行\n账号：571908877610801"}
  i: {form: paper_fapiao, tied: invoice c}
accounts side by side under the signatures:
  c: {form: sale, bank: "", foot: "开户行：招商银行杭州分行\t开户行：工行苏州园区支行\n账号：571908877610801\t账号：1102020309000123456"}
  i: {form: paper_fapiao, tied: invoice c, raises: [account], seller_bank: 工行苏州园区支行 1102020309000123465}
a supplement changed the account:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, terms: "乙方收款账户变更为：宁波银行苏州分行，账号：7501012200045678。"}
  i: {form: fapiao, tied: invoice c, date: 2026年06月01日, net: "30000.00", tax: "3900.00", total: "33900.00",
      note: "合同编号：HC-CG-2026-018；销方银行账号：7501012200045678"}
  j: {form: fapiao, tied: invoice c, raises: [account], number: "26322000000000000177", date: 2026年07月01日,
      net: "70000.00", tax: "9100.00", total: "79100.00", note: "合同编号：HC-CG-2026-018；销方银行账号：1102020309000123456"}
an IBAN that holds the contract's account:
  c: {form: services}
  i: {form: invoice, tied: invoice c, bank: "Bank: Northmere Bank\nIBAN: GB29 NMBK 2045 7740 3188 26"}
a customer's account number is no bank account:
  c: {form: services}
  i: {form: invoice, tied: invoice c, ref: "Account No: 77120045\nOur agreement ref: MSA-2026-0412", bank: Thank you.}
new bank details and another payee:
  c: {form: services}
  i: {form: invoice, tied: invoice c, raises: [account, payee],
      bank: "Please note our new bank details.\nAccount name: PA Collections Ltd\nSort code: 60-11-02\nAccount no. 99120473"}
a sister company sends the invoice:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, raises: [payee], seller: 苏州岚桥机电销售有限公司}
made out to a sister company:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, raises: [buyer], buyer: 宁波澄川科技有限公司}
a short number that another supplier also uses:
  c: {form: sale, number: 合同编号：2026-001}
  i: {form: fapiao, asks: [c], seller: 无锡望亭包装有限公司, note: 合同号：2026-001, net: "5000.00", tax: "650.00", total: "5650.00"}
another tax rate:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, raises: [tax_rate], net: "109708.74", rate: 3%, tax: "3291.26"}
a contract with two rates:
  c: {form: sale, price: "合同总价为人民币113,000.00元（含税），其中设备部分税率为13%，安装服务部分税率为9%。"}
  i: {form: fapiao, tied: invoice c, net: "10000.00", rate: 9%, tax: "900.00", total: "10900.00"}
the third invoice passes the price:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, net: "30000.00", tax: "3900.00", total: "33900.00"}
  j: {form: fapiao, tied: invoice c, number: "26322000000000000140", date: 2026年05月10日, net: "70000.00", tax: "9100.00", total: "79100.00"}
  k: {form: fapiao, tied: invoice c, raises: [price], number: "26322000000000000188", date: 2026年06月10日, net: "10000.00", tax: "1300.00", total: "11300.00"}
cancelled in red and issued again:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c}
  j: {form: fapiao, tied: invoice c, number: "26322000000000000150", date: 2026年04月12日}
  r: {form: fapiao, tied: invoice c, number: "26322000000000000151", date: 2026年04月15日, net: "-100000.00", tax: "-13000.00", total: "-113000.00",
      note: "被红冲蓝字数电票号码：26322000000000000101 合同编号：HC-CG-2026-018"}
the price is before VAT:
  c: {form: services}
  i: {form: invoice, tied: invoice c}
  j: {form: invoice, tied: invoice c, number: "1077", date: 3 June 2026}
an amendment raised the price:
  c: {form: services}
  a: {form: amendment, tied: amendment c, terms: "The total contract price is increased from £48,000 to £72,000, exclusive of VAT."}
  i: {form: invoice, tied: invoice c, net: "£60,000.00", tax: "£12,000.00", total: "£72,000.00", date: 1 June 2026}
  j: {form: invoice, tied: invoice c, raises: [price], number: "1090", date: 1 July 2026}
a supplement adds work for a sum of its own:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, terms: "甲方增购备件一批，增加费用22,600元。"}
  i: {form: fapiao, tied: invoice c, net: "120000.00", tax: "15600.00", total: "135600.00", date: 2026年06月01日}
a pro forma and its invoice:
  c: {form: services}
  p: {form: invoice, tied: invoice c, title: PRO FORMA INVOICE, number: PF-88, net: "£48,000.00", tax: "£9,600.00", total: "£57,600.00"}
  i: {form: invoice, tied: invoice c, date: 9 March 2026, net: "£48,000.00", tax: "£9,600.00", total: "£57,600.00"}
no number, and the amount is one contract's instalment:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2026-031, price: "合同总价为人民币56,500.00元（含税）。"}
  i: {form: fapiao, tied: invoice c, note: 首付款, net: "30000.00", tax: "3900.00", total: "33900.00"}
no number, and two contracts at one price:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2026-031, date: 2026年3月20日}
  i: {form: fapiao, asks: [c, d], note: 货款}
it cites a contract that is not here:
  c: {form: sale}
  i: {form: fapiao, note: 合同编号：HC-CG-2026-0181, rate: 3%, net: "109708.74", tax: "3291.26"}
billed against an order under the main contract:
  c: {form: services, price: The fees are set out in each order.}
  o: {form: amendment, tied: order c, title: Purchase Order, number: "PO No.: PO-77310", date: 2 February 2026,
      recital: This order is placed under Contract No. MSA-2026-0412., terms: "The total price is £20,000, exclusive of VAT."}
  i: {form: invoice, tied: invoice o, raises: [price], ref: "Contract No: MSA-2026-0412\nPO Number: PO-77310"}
