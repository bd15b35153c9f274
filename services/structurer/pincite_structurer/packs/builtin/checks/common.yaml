# What all checks share. Their patterns run on folded text: lower case, half width but for "，",
# and straight quotes. A list named `cues` is searched as plain substrings.
texts:
  checks.comma: {zh: 、, en: ", "}
  checks.fault:
    zh: 此项检查因程序故障未能完成，请人工核对。
    en: A fault in the program stopped this check. Make it by hand.
  checks.slow_pattern:
    zh: 规则包中的表达式 {pattern} 运行超时，此项检查未能完成。
    en: The pack's pattern {pattern} ran out of time, so this check was not made.
  checks.doubtful:
    zh: 文字识别对“{values}”没有把握，请对照原件核对。
    en: OCR is unsure of "{values}". Compare it with the original.
  checks.unread:
    zh: 有 {count} 处页面或内容未能读取，相关内容可能在其中。
    en: What this check needs may be in a page or part that was not read ({count} unread).
  checks.outline:
    zh: 部分条款编号未能可靠识别，请人工核对。
    en: Some clause numbers could not be read reliably. Check them by hand.
  checks.no_price:
    zh: 未找到合同总价，无法计算比例。
    en: The contract price was not found, so the share cannot be worked out.
  checks.later_basis:
    zh: "{basis}（自 {since} 起施行，晚于本文件的日期，请核对当时的规定）"
    en: "{basis} (In force from {since}, after this document's date. Check the earlier law.)"

words:
  checks.kind.lease.cues: [出租, 承租, 租金, 租赁期, 租期, lessee, lessor, landlord, the rent]
  checks.kind.loan.cues: [借款人, 出借人, 借款期限, 借款本金, 还本付息, 借款金额, 借款用途, borrower, lender]
  checks.kind.employment.cues: [用人单位, 劳动者, 月工资, 劳动合同期限, 试用期, 劳动报酬, 工作岗位, 竞业限制, 社会保险, 离职]
  checks.kind.construction.cues: [发包, 承包人, 竣工, 开工, 工程款, 施工, 工程地点, 工期]
  checks.kind.sale.cues: [买方, 卖方, 供方, 需方, 出卖人, 买受人, 货款, 交货, 货物]

patterns:
  checks.law.mainland: ^(?!.*(?:香港|澳门|台湾|hong kong|maca[ou]|taiwan))(?:.*(?:中国|中华人民共和国|china|\bprc\b|p\.r\.c))
