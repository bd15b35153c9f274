# Contracts and what amends them, with near misses, labelled as invoices.yaml is.
by number, among contracts with one title:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2026-031}
  s: {form: supplement, tied: supplement c, number: 协议编号：HC-BC-2026-004}
by title and date:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2025-102, date: 2025年9月15日}
  s: {form: supplement, tied: amendment d, title: 合同变更协议, recital: 双方就2025年9月15日签署的《设备采购合同》达成如下变更：}
a title that two contracts have:
  c: {form: sale}
  d: {form: sale, number: 合同编号：HC-CG-2025-102, date: 2025年9月15日}
  s: {form: supplement, asks: [c, d], recital: 根据《中华人民共和国民法典》，双方就《设备采购合同》未尽事宜补充如下：}
the same number between other parties:
  c: {form: sale, a: 成都锦屏食品有限公司, b: 重庆南岸冷链有限公司}
  s: {form: supplement}
the same title with another supplier:
  c: {form: sale, b: 无锡望亭包装有限公司}
  s: {form: supplement, recital: 双方就《设备采购合同》补充如下：}
the title and parties fit but the date does not:
  c: {form: sale, number: ""}
  s: {form: supplement, asks: [c], recital: 鉴于双方于2024年7月1日签订《设备采购合同》，现补充如下：}
it bears the main contract's number as its own:
  c: {form: sale}
  s: {form: supplement, tied: supplement c, title: 设备采购合同补充协议（二）, number: 合同编号：HC-CG-2026-018, recital: 经双方协商，补充如下：}
a renewal:
  c: {form: sale, title: 仓储服务合同, number: 合同编号：澄仓字〔2025〕第12号, date: 2025年6月1日}
  r: {form: supplement, tied: renewal c, title: 续签协议, recital: "双方签订的编号为澄仓字[2025]第12号的《仓储服务合同》即将到期，现同意续签。",
      terms: 合同期限延长至2027年5月31日。}
an order under a framework:
  c: {form: sale, title: 年度采购框架协议, price: 价格以订单为准。}
  o: {form: supplement, tied: order c, title: 采购订单, number: 订单编号：PO20260506, recital: 本订单依据双方《年度采购框架协议》（编号：HC-CG-2026-018）下达。,
      terms: "订单总价为人民币20,000元。"}
a contract that only mentions another:
  c: {form: sale}
  d: {form: supplement, title: 设备维保合同, number: 合同编号：HC-WB-2026-007, terms: 未尽事宜由双方另行签订补充协议。,
      recital: 乙方为《设备采购合同》（合同编号：HC-CG-2026-018）项下的设备提供维保服务。}
a second copy, and an amendment of the first:
  c: {form: sale}
  d: {form: sale, tied: copy c}
  s: {form: supplement, tied: supplement c}
two drafts under one number:
  c: {form: sale}
  d: {form: sale, asks: [c], pay: 验收合格后90日内，甲方一次付清。}
  s: {form: supplement, asks: [c, d]}
two English amendments, by title and date:
  c: {form: services, number: ""}
  n: {form: services, number: "", title: Non-Disclosure Agreement, price: No fee is due., bank: ""}
  a: {form: amendment, tied: amendment c, title: First Amendment to Master Services Agreement,
      recital: "WHEREAS the parties are party to that certain Master Services Agreement dated as of January 12, 2026;"}
  b: {form: amendment, tied: amendment c, title: Second Amendment, date: 1 September 2026,
      recital: "The Master Services Agreement dated 12 January 2026, as amended by the First Amendment dated 4 May 2026, is further amended."}
a statement of work:
  c: {form: services}
  o: {form: amendment, tied: order c, title: Statement of Work, terms: "The total price is £9,000.",
      recital: This Statement of Work is governed by the Master Services Agreement between the parties dated 12 January 2026.}
an addendum that names nothing:
  c: {form: services}
  a: {form: amendment, asks: [c], title: Addendum, recital: The parties wish to add to their existing arrangements.}
