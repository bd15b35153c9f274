# What all checks share. Their patterns run on folded text: lower case, half width but for "，",
# and straight quotes. A list named `cues` is searched as plain substrings, to find the sentences
# that a check then reads.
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
    zh: 有 {count} 页未能读取，相关内容可能在其中。
    en: What this check needs may be on a page that was not read ({count} unread).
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
  checks.party.labels:
    [甲方, 乙方, 丙方, 丁方, 买方, 卖方, 供方, 需方, 买受人, 出卖人, 出租方, 承租方, 出租人, 承租人,
     发包人, 承包人, 发包方, 承包方, 委托方, 受托方, 委托人, 受托人, 借款人, 出借人, 贷款人, 保证人,
     用人单位, 劳动者, 员工, 供应商, 采购方, 采购人, 定作人, 承揽人, 服务方, 公司, 托运人, 承运人,
     双方, 各方, 任何一方, 任一方, 一方, 守约方, 违约方,
     party a, party b, buyer, seller, supplier, customer, purchaser, vendor, licensor, licensee,
     landlord, tenant, lender, employer, employee, operator, carrier, manufacturer, consultant, bank,
     borrower, contractor, client, company, distributor, provider,
     either party, each party, any party, neither party, both parties, a party, the parties]

  checks.kind.lease.cues: [出租, 承租, 租金, 租赁期, 租期, lessee, lessor, landlord, the rent]
  checks.kind.loan.cues: [借款人, 出借人, 借款期限, 借款本金, 还本付息, 借款金额, 借款用途, borrower, lender]
  checks.kind.employment.cues: [用人单位, 劳动者, 月工资, 劳动合同期限, 试用期, 劳动报酬, 工作岗位, 竞业限制, 社会保险, 离职]
  checks.kind.construction.cues: [发包, 承包人, 竣工, 开工, 工程款, 施工, 工程地点, 工期]
  checks.kind.sale.cues: [买方, 卖方, 供方, 需方, 出卖人, 买受人, 货款, 交货, 货物]

patterns:
  # It stands before a verb in the same phrase, and ends where the verb starts.
  checks.negation:
    - '(?:不得|不能|不可(?!抗|撤)|不应|无权|不再|不予|不会|不作|不视为|不构成|不适用|不属于|不存在|不包括|不承担|不享有|并非|禁止|严禁|无需|无须|未约定|不要求)(?:(?!的[应则须]|则)[^，]){0,18}$'
    - '(?:不|未|非|无|没有)(?!论|管|仅|但|限于|足|可|条件|息|偿|故|理由|正当|动产|按|能|履行|合格|影响|退)[^，的则即应并]{0,6}$'
    - '\b(?:not|no|never|neither|nor|nothing|without|cannot)\b[^,]{0,50}$'
  # It stands just before a party that something is done to.
  checks.party.object_mark:
    - '(?:向|给|对|与|同(?<!合同)|为|经|因|通知|告知|赔偿|赔付|补偿|要求|征得|取得|造成|导致|致使|支付|退还|返还|追究|收到|交)$'
    - '\b(?:to|from|by|of|against|with|for|notify|notifying|giving|give|pay|indemnify|not)\s+(?:the\s+)?$'
  checks.party.both: 双方|各方|一方|守约方|违约方|\bpart(?:y|ies)$
  checks.law.mainland: ^(?!.*(?:香港|澳门|台湾|hong kong|maca[ou]|taiwan))(?:.*(?:中国|中华人民共和国|china|\bprc\b|p\.r\.c))
