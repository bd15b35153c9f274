patterns:
  types.statute: '共和国\w{1,20}法'
  types.consent:
    - '(?:手术|麻醉|输血|检查|治疗|接种|病危|[\u4e00-\u9fff]术)\w{0,4}(?:同意书|告知书)'
    - '(?i)consent (?:form )?(?:for|to) .{0,40}(?:surgery|operation|treatment|anaesthesia|anesthesia|transfusion|(?:ectom|scop|plast|otom|biops)y)|(?:surgical|patient|medical) consent'
  types.clinical: '(?:诊[疗治断]|治疗|防治|用药|临床|护理|筛查|专家)\w{0,6}(?:意见|建议|要点|原则|细则)'

# Of types that score alike, the first wins.
types:
  contract:
    label: {zh: 合同, en: Contract}
    titles:
      [合同, 协议, 合约, 契约, 租约, 借条, 借据, 欠条, 承诺书, 承诺函, 意向书, 合作备忘录, 订购单, 采购订单, 合同条款,
       服务条款, 约定书, 认购书, agreement, contract, lease, deed, addendum, amendment, nda, memorandum of understanding,
       letter of intent, term sheet, terms and conditions, terms & conditions, conditions of sale, terms of service, statement of work, guaranty,
       purchase order, undertaking]
    cues:
      [甲方, 乙方, 甲乙双方, 本合同, 本协议, 违约, 合同编号, 签订, 订立, 协商一致, 一式, 双方, 民法典, 合同法,
       出租方, 承租方, 出租人, 承租人, 供方, 需方, 买方, 卖方, 出卖人, 买受人, 发包人, 承包人, 委托人, 受托人,
       借款人, 出借人, 以下简称, 示范文本, 不可抗力, 法律效力,
       争议, 履行, 约定, 盖章, 法定代表人, 平等, 自愿, 有权, 赔偿, 解除, 本条, 用人单位, 劳动者,
       this agreement, this contract, this letter agreement, this amendment, the parties, hereby, whereas,
       hereinafter, by and between, entered into, now therefore, "now, therefore", effective date, hereto,
       hereunder, hereof, herein, in witness whereof, governed by, in consideration of, either party,
       each party, other party, agrees, you agree, agree as follows, confidential information,
       evaluation material, disclosing party, receiving party, written consent, representatives,
       the undersigned, acknowledge and agree, on behalf of, shall be responsible,
       both parties, we agree, liable to, terminate this, indemnify, governing law,
       either of us, each of us, may terminate, can terminate, may end this, can end this, "days' notice", "days’ notice",
       written notice, will pay, shall pay, agrees to pay, you must pay, will invoice, not be liable, these terms,
       these conditions, the client will, the contractor will, the buyer shall, the seller shall, signed by both]
    required_fields: [title, parties, signing_date]
    examples:
      - "设 备 维 保 合 同 书\n甲方：某公司"
      - "車位買賣協議\n甲方：某公司"
      - "Introduction\nAlder Studio will design a guide for Birch Foods each quarter. Birch will pay $900 for each, and Alder will invoice monthly. Either of us can end this on 30 days' notice."
      - "Dear Sirs,\nIn consideration of our giving you Evaluation Material, you agree to keep it secret. You hereby accept that this letter agreement is governed by English law."
  invoice:
    label: {zh: 发票, en: Invoice}
    titles:
      [发票, 行程单, 电子客票, 财政票据, 收费票据, 通用票据, 收据, invoice, credit note, credit memo, credit memorandum,
       credit advice, adjustment note, debit note, debit memo, receipt]
    cues:
      [发票号码, 发票代码, 开票日期, 开票人, 价税合计, 纳税人识别号, 购买方, 销售方, 销货单位, 购货单位, 校验码,
       密码区, 机器编号, 税额, 征收率, 收款人, 复核, 发票联, 抵扣联, 发票专用章, 开户行及账号, 票价, 燃油附加费,
       民航发展基金, 客票号, 填开单位, 填开日期, 票据号码, 票据代码, 交款人,
       invoice no, invoice number, "invoice #", invoice date, bill to, billed to, ship to, sold to,
       amount due, balance due, total due, due date, subtotal, sub-total, remit to, vat no, vat number, qty]
    required_fields: [invoice_number, issue_date, seller, total_amount]
    examples:
      - "电子发票（普通发票）\t发票号码：26110000000000000001"
      - "Northwind Traders Ltd\nInvoice No: 1041\nInvoice date: 3 March 2026\nBill to: Contoso\nSubtotal 100.00\nAmount due 120.00"
  report:
    label: {zh: 报告, en: Report}
    titles:
      [报告, 年报, 季报, 月报, 周报, 简报, 研报, 点评, 白皮书, 蓝皮书, 通知, 公告, 通告, 通报, 公报, 意见, 决定, 批复, 请示,
       纪要, 办法, 规定, 条例, 细则, 规则, 规程, 规范, 标准, 制度, 章程, 指南, 指引, 方案, 规划, 纲要, 总结, 手册, 说明书,
       操作说明, 使用说明, 教程, 招标文件, 磋商文件, 谈判文件, 采购文件, 投标文件,
       招股说明书, 建议书, 计划书, 策划书, 技术文档, 接口文档, 开发文档, 设计文档,
       的函, 复函, 局令, 部令, 院令, 政府令, 主席令, 决议, 法典, "{{types.statute}}",
       周刊, 月刊, 年鉴, 综述, 导则, 要点, 计划, 论文, report, notice, announcement, circular, white paper, manual, handbook,
       guide, guidelines, standard, specification, policy, regulations, minutes, prospectus,
       guideline, guidance, protocol, operating procedure, 流程, 预案, 作业指导书]
    cues:
      [报告期, 本报告, 同比, 环比, 营业收入, 净利润, 毛利率, 董事会, 监事会, 股东, 证券代码, 股票代码, 公告编号,
       分析师, 投资评级, 投资建议, 风险提示, 核心观点, 证券研究, 研究所, 资料来源, 数据来源, 市场规模, 摘要, 关键词,
       特此通知, 特此公告, 印发, 各省、自治区, 人民政府, 国务院, 贯彻, 落实, 遵照执行, 本办法, 本规定, 本条例, 总则,
       本标准, 本文件, 本规范, 规范性引用文件, 术语和定义, 国家标准, 行业标准, 起草单位, 归口, 前言, 目次, 目录, GB/T,
       本手册, 本文档, 概述, 简介, 修订记录, 版本, 如图, 如下图, 点击, 示例, 参考文献,
       引言, 结论, 综上, 图表, 增长率, 增速, 行业, 产业, 政策, 发展, 本文, 本章, 本节, 所示, 调研, 数据显示, 免责声明,
       各单位, 各部门, 有关单位, 施行, 实施, 发布, 编制, 适用范围, 用户, 功能, 操作, 安装, 配置, 界面, 步骤, 注意事项,
       this report, executive summary, abstract, introduction, methodology, findings, conclusion, figure,
       table of contents, fiscal year, quarter, survey, this manual, this standard, this guide, per cent]
    examples:
      - "某市财政局关于印发《差旅费管理办法》的通知\n各区财政局："
      - "某某股份有限公司\n关于签订采购合同的公告\n公司（甲方）与乙方经协商一致订立本合同，双方约定了违约、争议、赔偿、解除和不可抗力，盖章后履行，具有法律效力。"
      - "合同管理办法\n第一章 总则\n第一条 为规范合同的签订，制定本办法。"
      - "云盘客户端快速指南\n1 安装\n点击下载，按界面提示完成安装。"
      - "某药业：新药放量，业绩稳健\n投资评级：买入\n核心观点\n营业收入同比增长，净利润改善，毛利率提升。新药获批后患者渗透加快，临床需求旺盛。风险提示：政策变化。"
  # It shares 指南, 标准 and the like with report, and then the cues decide.
  medical:
    label: {zh: 医疗文书, en: Medical document}
    titles:
      [病历, 病案首页, 入院记录, 出院记录, 出院小结, 病程记录, 手术记录, 诊断证明, 处方, 处方笺, 体检报告, 病理报告,
       检查报告单, 诊断报告, 诊疗规范, 诊疗指南, 诊治指南, 防治指南, 治疗指南, 诊疗方案, 临床指南, 实践指南, 专家共识,
       临床路径, 知情同意书, 共识, 指南, 规范,
       方案, 指导原则, 标准, 规程, "{{types.clinical}}", 指引, 导则, 手册, 说明书, 综述,
       discharge summary, medical record, case report, pathology report, prescription,
       "{{types.consent}}", 操作常规, 护理常规, 流程, 预案, 作业指导书, informed consent, package leaflet,
       prescribing information, guideline, guidelines, guidance, protocol, operating procedure, policy,
       clinical guideline, clinical practice guideline, progress note, "{{forms.lab.titles}}"]
    cues:
      [患者, 病人, 患儿, 诊断, 治疗, 症状, 体征, 临床, 发病, 疾病, 病史, 主诉, 既往史, 查体, 体格检查, 用药, 剂量, 静脉,
       口服, 注射, 手术, 并发症, 预后, 随访, 禁忌, 适应证, 适应症, 不良反应, 感染, 急性, 慢性, 病死率, 发病率, 患病率,
       病因, 病理, 血压, 血糖, 门诊, 住院, 入院, 出院, 急诊, 科室, 床号, 医嘱, 医师, 诊疗, 诊治, 证据等级, 标本,
       推荐意见, 药物, 疗效, 筛查, 影像, 肿瘤, 综合征, 抗体, 病毒, 病例, 死亡率, 危险因素, 鉴别, 康复, 护理, 医学会, 血清,
       发热, 疼痛, 炎症, 病变, 细胞, 重症, 流行病学, 护士, 穿刺, 无菌, 消毒, 麻醉, 导管, 生命体征, 知情同意, 用法用量, 用物,
       patient, patients, diagnosis, treatment, symptoms, clinical, dose, medication, history of present illness,
       chief complaint, allergies, physician, admission, therapy, disease,
       contraindications, contraindicated, indications, intravenous, sterile, catheter, nurse, nursing, surgeon, surgery,
       infection, bleeding, anaesthetic, anesthesia, clinician, side effects, "{{forms.lab.cues}}"]
    examples:
      - "出院记录\n科室：呼吸内科\t床号：12\n入院诊断：社区获得性肺炎"
      - "成人高血压管理规范\n高血压是常见的慢性疾病，患病率高。患者确诊后应尽早治疗，临床用药从小剂量开始，定期随访血压，预防并发症。"
  other:
    label: {zh: 其他, en: Other}
    examples:
      - "周五下午三点在二楼开会，请带上笔记本。"
