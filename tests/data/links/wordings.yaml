# A second set, labelled as invoices.yaml is. It was written after the matching, in other words and layouts.
the main contract in a table:
  c: {form: sale}
  s: {tied: amendment c, text: "合同变更确认书\n原合同名称\t设备采购合同\n原合同编号\tHC-CG-2026-018\n甲方\t杭州澄川科技有限公司\n乙方\t苏州岚桥机电有限公司\n经甲乙双方协商一致，交货期顺延十五日。本协议与原合同具有同等法律效力。\n签订日期：2026年4月1日"}
a number before the word 号:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2026-031}
  s: {form: supplement, tied: supplement d, recital: 双方此前订立了HC-CG-2026-031号《设备采购合同》，现补充如下：}
a title with the project's name before it:
  c: {form: sale, title: 临平仓库输送设备采购合同, number: ""}
  s: {form: supplement, tied: supplement c, title: 《临平仓库输送设备采购合同》之补充协议, recital: 经协商，双方补充约定如下：}
the second supplement names the first:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, title: 补充协议（二）, date: 2026年8月1日,
      recital: 鉴于双方于2026年3月2日签订《设备采购合同》，并于2026年5月6日签订《补充协议》（编号：HC-BC-004），现再次约定：}
a supplement that mentions a second contract first:
  c: {form: sale}
  d: {form: sale, title: 设备维保合同, number: 合同编号：HC-WB-2026-007}
  s: {form: supplement, tied: supplement d, recital: 乙方已按《设备采购合同》交付设备。双方另签有《设备维保合同》（以下简称“主合同”），现就主合同补充如下：}
an assignment to a new supplier:
  c: {form: sale}
  s: {tied: amendment c, text: "合同主体变更协议\n甲方：杭州澄川科技有限公司\n乙方：苏州岚桥机电有限公司\n丙方：苏州岚桥智能装备有限公司\n甲乙双方签订了《设备采购合同》（合同编号：HC-CG-2026-018）。三方同意，乙方在原合同项下的权利义务由丙方承继。\n签订日期：2026年4月1日"}
  i: {form: fapiao, tied: invoice c, seller: 苏州岚桥智能装备有限公司}
Traditional characters:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, title: 補充協議, a: 杭州澄川科技有限公司, b: 蘇州嵐橋機電有限公司, recital: 雙方就《設備採購合同》（合同編號：ＨＣ－ＣＧ－２０２６－０１８）補充如下：}
the price is cut, in words and figures:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: "合同总价由人民币113,000元调整为人民币玖万零肆佰元整（¥90,400.00）。"}
  i: {form: fapiao, tied: invoice c, raises: [price]}
only an instalment is changed:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: "合同总价不变，预付款调整为人民币56,500元。"}
  i: {form: fapiao, tied: invoice c}
the tax rate is amended:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, date: 2026年4月1日, terms: 因政策调整，增值税税率由13%调整为9%。}
  i: {form: fapiao, tied: invoice c, rate: 9%, tax: "9000.00", total: "109000.00"}
the buyer pays into the seller's account, in one sentence:
  c: {form: sale, bank: 甲方应将货款汇入以下账户（户名：苏州岚桥机电有限公司，开户行：工行苏州园区支行，账号：1102020309000123456）。}
  i: {form: fapiao, tied: invoice c, raises: [account], note: "销方开户行及账号：宁波银行苏州分行 7501012200045678 合同号HC-CG-2026-018"}
the buyer is the last one named before the seller's account:
  c: {form: sale, bank: "乙方指定以下账户收款，甲方不得向其他账户付款：\n开户银行：工行苏州园区支行\n银行账号：1102020309000123456"}
  i: {form: paper_fapiao, tied: invoice c, raises: [account], seller_bank: 宁波银行苏州分行 7501012200045678}
a deposit goes to the buyer's account:
  c: {form: sale, bank: "乙方应将履约保证金汇入以下账户：\n开户行：招商银行杭州分行\n账号：571908877610801"}
  i: {form: paper_fapiao, tied: invoice c}
the seller has two accounts:
  c: {form: sale, bank: "乙方收款账户：\n开户行：宁波银行\n账号：7501012200045678\n乙方开票信息：\n开户行：工行苏州园区支行\n账号：1102020309000123456"}
  i: {form: paper_fapiao, tied: invoice c}
a masked account:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, note: "合同编号：HC-CG-2026-018；销方银行账号：11020203****3456"}
a telephone number follows the account:
  c: {form: sale, bank: "乙方收款账户：\n开户行：工行苏州园区支行\n账号：1102020309000123456 0512-66881234"}
  i: {form: paper_fapiao, tied: invoice c}
a sort code before the account:
  c: {form: services, bank: "Payments shall be made to the Supplier's bank account: 20-45-77 40318826."}
  i: {form: invoice, tied: invoice c}
a customer's number beside the bank details:
  c: {form: services}
  i: {form: invoice, tied: invoice c, bank: "Customer account no: 77120045\nPlease pay by bank transfer to the usual account."}
one invoice for two contracts:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2026-031, price: "合同总价为人民币56,500.00元（含税）。"}
  i: {form: fapiao, asks: [c, d], net: "150000.00", tax: "19500.00", total: "169500.00", note: 合同编号：HC-CG-2026-018、HC-CG-2026-031}
the number in the remarks, with no label:
  c: {form: sale}
  i: {form: fapiao, tied: invoice c, net: "10000.00", tax: "1300.00", total: "11300.00", note: HC-CG-2026-018 进度款}
a reference in a sentence:
  c: {form: services}
  i: {form: invoice, tied: invoice c, ref: "Fees under agreement MSA-2026-0412 for the first quarter"}
an invoice in another currency:
  c: {form: services}
  i: {form: invoice, tied: invoice c, net: "€55,000.00", tax: "€11,000.00", total: "€66,000.00"}
a yearly fee that renews:
  c: {form: services, price: "The total contract price is £24,000, exclusive of VAT. This Agreement renews automatically for successive one-year terms."}
  i: {form: invoice, tied: invoice c}
  j: {form: invoice, tied: invoice c, number: "1302", date: 3 March 2027}
a statement that lists an invoice:
  i: {form: invoice}
  j: {text: "STATEMENT OF ACCOUNT\nFrom: Pellam Analytics Limited\nBill to: Harrowgate Foods Ltd\nStatement date: 31 March 2026\nInvoice No: 1041\nInvoice date: 3 March 2026\nAmount due\t£28,800.00"}
a variation by deed:
  c: {form: services}
  a: {form: amendment, tied: amendment c, title: Deed of Variation,
      recital: "The parties are party to an agreement for analytics services dated 12 January 2026 (the \"Original Agreement\")."}
an amendment of an earlier agreement with the same name:
  c: {form: services, number: ""}
  a: {form: amendment, asks: [c], recital: "On 3 June 2021 the parties entered into the Master Services Agreement (the \"Agreement\")."}
