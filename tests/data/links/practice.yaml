# A third set, labelled as invoices.yaml is, and written after the second had been mended.
monthly invoices under a yearly service:
  c: {form: sale, title: 保洁服务合同, price: "服务费为每月人民币11,300元，税率6%。", pay: 按月支付。}
  i: {form: fapiao, tied: invoice c, net: "10660.38", rate: 6%, tax: "639.62", total: "11300.00"}
  j: {form: fapiao, tied: invoice c, number: "26322000000000000160", date: 2026年05月10日, net: "10660.38", rate: 6%, tax: "639.62", total: "11300.00"}
a provisional price, settled by quantity:
  c: {form: sale, price: "合同暂定总价为人民币113,000.00元（含税），最终按实际供货数量结算。"}
  i: {form: fapiao, tied: invoice c, raises: [price], net: "105000.00", tax: "13650.00", total: "118650.00"}
a price before tax in yuan:
  c: {form: sale, price: "合同总价为人民币100,000.00元（不含税），增值税税率为13%。"}
  i: {form: fapiao, tied: invoice c}
a price in 万元:
  c: {form: sale, price: 合同总价为人民币11.3万元。}
  i: {form: fapiao, tied: invoice c, note: 货款}
the tenant is the seller:
  c: {form: sale, a: 苏州岚桥机电有限公司, b: 杭州澄川科技有限公司, bank: "乙方账户：\n开户行：招商银行杭州分行\n账号：571908877610801"}
  i: {form: fapiao, tied: invoice c, buyer: 苏州岚桥机电有限公司, seller: 杭州澄川科技有限公司, note: "合同编号：HC-CG-2026-018；销方开户银行：招商银行；银行账号：571908877610801"}
brackets of another width in a name:
  c: {form: sale, b: 岚桥机电（苏州）有限责任公司}
  i: {form: fapiao, tied: invoice c, seller: 岚桥机电(苏州)有限公司}
the contract gives the buyer's details and then the seller's:
  c: {form: sale, bank: "甲方账户信息\n户名：杭州澄川科技有限公司\n开户行：招商银行杭州分行\n账号：571908877610801\n乙方账户信息\n户名：苏州岚桥机电有限公司\n开户行：工行\n账号：1102020309000123456"}
  i: {form: fapiao, tied: invoice c, note: "购方开户银行：中国银行；银行账号：350658321147；销方开户银行：工行；银行账号：1102020309000123456；合同编号：HC-CG-2026-018"}
the bank's own code stands before the account:
  c: {form: sale, bank: "乙方收款账户：开户行：工行苏州园区支行，行号：102305002034，账号：1102020309000123456"}
  i: {form: paper_fapiao, tied: invoice c}
the account's label is followed by the bank's code:
  c: {form: sale, bank: "乙方收款账户：工行苏州园区支行（联行号102305002034）\n账号：1102020309000123456"}
  i: {form: paper_fapiao, tied: invoice c, raises: [account], seller_bank: 宁波银行 7501012200045678}
a supplement names the old account and the new:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: "乙方原收款账号：1102020309000123456停用，新收款账号：7501012200045678（宁波银行）。"}
  i: {form: paper_fapiao, tied: invoice c, seller_bank: 宁波银行 7501012200045678}
an increase that is not the new price:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: "合同总价增加22,600元。"}
  i: {form: fapiao, tied: invoice c, net: "120000.00", tax: "15600.00", total: "135600.00"}
a unit price is changed:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: "合同价格调整为每台5,650元。"}
  i: {form: fapiao, tied: invoice c}
a rate by the hour is changed:
  c: {form: services}
  a: {form: amendment, tied: amendment c, terms: "The contract price is changed to £150 per hour."}
  i: {form: invoice, tied: invoice c}
a supplement that is in doubt may have raised the price:
  c: {form: sale}
  s: {form: supplement, asks: [c], recital: 经双方协商，补充如下：, terms: "合同总价调整为人民币226,000元。"}
  i: {form: fapiao, tied: invoice c, raises: [price], net: "200000.00", tax: "26000.00", total: "226000.00"}
a termination is no amendment:
  c: {form: sale}
  t: {form: supplement, title: 合同解除协议, terms: 原合同自本协议签订之日起解除。}
two orders from one form:
  o: {form: supplement, title: 采购订单, number: 订单编号：PO20260506, recital: "", terms: "订单总价为人民币20,000元。"}
  p: {form: supplement, title: 采购订单, number: 订单编号：PO20260507, recital: "", terms: "订单总价为人民币20,000元。"}
  i: {form: fapiao, tied: invoice p, note: 订单号：PO20260507, net: "17699.12", tax: "2300.88", total: "20000.00"}
an order that is not here, under a contract with a price:
  c: {form: services}
  i: {form: invoice, tied: invoice c, ref: "Contract No: MSA-2026-0412\nPO Number: 4500018822"}
the payee is a trading name:
  c: {form: services}
  i: {form: invoice, tied: invoice c, bank: "Cheques payable to Pellam Analytics Ltd\nBank: Northmere Bank plc\nAccount No: 40318826"}
the beneficiary's bank is no payee:
  c: {form: services}
  i: {form: invoice, tied: invoice c, bank: "Payable to: Northmere Bank plc\nFor the account of Pellam Analytics Ltd\nAccount No: 40318826"}
a zero-rated invoice with no rate in the contract:
  c: {form: services}
  i: {form: invoice, tied: invoice c, ref: "Contract: MSA-2026-0412, phase 2"}
a contract's date follows its number:
  c: {form: services}
  i: {form: invoice, tied: invoice c, ref: "Contract No: MSA-2026-0412, 2026-01-12"}
a number with an instalment's suffix:
  c: {form: sale}
  i: {form: fapiao, note: 合同编号：HC-CG-2026-018-1, net: "10000.00", tax: "1300.00", total: "11300.00"}
a placeholder for a number:
  i: {form: invoice, number: "0000"}
  j: {form: invoice, number: "0000", date: 9 April 2026, net: "£100.00", tax: "£20.00", total: "£120.00", raises: []}
numbers that differ only in their hyphens:
  i: {form: invoice, number: 26-1-11}
  j: {form: invoice, number: 26-11-1, date: 2 November 2026}
