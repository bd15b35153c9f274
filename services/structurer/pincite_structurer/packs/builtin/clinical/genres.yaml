# A genre that requires nothing gets no graph.
genres:
  guideline:
    label: {zh: 指南与规范, en: Guideline}
    titles:
      [指南, 规范, 共识, 方案, 指导原则, 指导意见, 标准, 指引, 导则, 临床路径, 手册, 建议, 要点,
       guideline, guidelines, guidance, consensus, recommendations, pathway, protocol, standard, policy]
    requires: [standard_number, version, date, indications, contraindications, steps, doses, consent]
  procedure:
    label: {zh: 操作规程, en: Procedure}
    titles:
      [规程, 操作规范, 技术规范, 操作流程, 操作常规, 护理常规, 操作程序, 操作标准, 操作指南, 作业指导书, 流程, 应急预案,
       procedure, sop, work instruction]
    requires: [standard_number, version, date, indications, contraindications, devices, steps, consent]
  consent_form:
    label: {zh: 知情同意书, en: Consent form}
    titles: [同意书, 告知书, 知情书, 志愿书, consent form, informed consent, consent to, consent for]
    requires: [purpose, risks, alternatives, agreement, signature, signing_date]
  drug_leaflet:
    label: {zh: 药品说明书, en: Drug leaflet}
    titles: [说明书, package leaflet, package insert, prescribing information, summary of product characteristics]
    requires: [standard_number, date, indications, contraindications, doses]
  record:
    label: {zh: 病历与报告, en: Patient's record}
    titles:
      [病历, 病案首页, 记录, 小结, 诊断证明, 处方笺, 报告, 报告单, 化验单, 检验单, discharge summary, medical record,
       progress note, report, prescription]

# A part that was not made out, though a cue of it stands in the text, is "cannot tell".
parts:
  standard_number:
    label: {zh: 标准号或文件编号, en: Standard or document number}
    cues: [标准号, 文件编号, 批准文号, document number, sop number]
  version:
    label: {zh: 版本, en: Version}
    cues: [版本号, 版次, version number]
  date:
    label: {zh: 发布或实施日期, en: Date of issue or effect}
    cues: [发布日期, 实施日期, 生效日期, effective date, date of issue]
  indications:
    label: {zh: 适应证, en: Indications}
    cues: [适应证, 适应症, indications]
  contraindications:
    label: {zh: 禁忌证, en: Contraindications}
    cues: [禁忌, contraindication, contraindications, contraindicated]
  steps:
    label: {zh: 步骤, en: Steps}
    cues: [步骤, 流程图, 操作方法, 操作流程, flowchart, flow chart, algorithm]
  doses:
    label: {zh: 药物与剂量, en: Drugs with doses}
    cues: [剂量, 用量, dosage, dosing, "{{clinical.mass}}"]
  devices:
    label: {zh: 器械与用物, en: Devices and supplies}
    cues: [用物, 器械, equipment]
  consent:
    label: {zh: 知情同意, en: Consent}
    cues: [知情同意, consent]
  purpose:
    label: {zh: 目的与获益, en: Purpose and benefits}
    cues: [目的, 获益, 为了, 为明确, purpose, benefit, benefits, in order to]
  risks:
    label: {zh: 风险与并发症, en: Risks}
    cues: [风险, 并发症, risk, risks, complications]
  alternatives:
    label: {zh: 替代方案, en: Alternatives}
    cues: ["{{clinical.topic.alternatives}}"]
  agreement:
    label: {zh: 患者的同意, en: Patient's agreement}
    cues: [我同意, 本人同意, 同意接受, 自愿接受, i agree, i consent]
  signature:
    label: {zh: 签名栏, en: Place to sign}
    cues: [签名, 签字, signature, signed]
  signing_date:
    label: {zh: 签署日期栏, en: Place for the date}
    cues: ["{{clinical.date_blank}}"]

texts:
  clinical.not_made_out: {zh: 文中提到了这一项，但未能读出内容，请对照原文。, en: "The text speaks of it, but it could not be made out. Read the page."}
  clinical.unread: {zh: "未找到，但第 {page} 页未能读取。", en: "It was not found, but page {page} is unread."}

# Every pattern of the clinical packs runs on text in lower case and half width.
patterns:
  clinical.mass: '\d ?(?:mg|μg|毫克)(?!/d?l)'
  clinical.date_blank: '(?:日期|时间|\bdate)\s*[:_]|年[ _]*月[ _]*日|\bdate$|\bdate[\t\n]'
  clinical.cell_end: '\t'
  clinical.no_title:
    - '^[·•]|[。;]|[，,].*[，,]|^(?:中华人民共和国|\w{0,8}(?:国家|行业|地方|团体)标准$)'
    - '^\W*(?:\d+[.、 ]|[一二三四五六七八九十]+、)'
    - '^(?:文件|标准|sop|document|procedure|guideline|policy) ?(?:编号|号|名称|no\b|number|id\b|title\W*$|ref)'

  clinical.number_label:
    - '(?:标准编?号|(?:文件|文档|规程|制度|sop) ?编[号码]|批准文号|(?<![\u4e00-\u9fff])(?:编 *号|文 *号))[:】\s]*'
    - '\b(?:document|doc\.?|sop|procedure|guideline|policy|protocol|form|standard) (?:number|no\b\.?|id\b|ref(?:erence)?\b\.?|code|#)[: \t]*'
    - '\bref(?:erence)?(?: number| no\b)?\.?[:\t][ \t]*'
  clinical.number_value:
    - '(?P<value>{{clinical.standard_code}}|{{clinical.official_number}}|国药准字 ?[a-z]{1,2}\d{8}|(?=[a-z./_ -]{0,24}\d)[a-z\d]+(?:[-—/._][a-z\d]+)*(?: \d+)?(?![a-z\d]))'
  clinical.standard_code: '(?:(?:gbz?|ws|yy|db ?\d{2,4})(?:/[tz])?|t/[a-z]{2,8}) ?\d{1,5}(?:\.\d{1,2})? ?(?:[-—―:] ?\d{4}|[-—] ?\d\d)'
  clinical.official_number: '[\u4e00-\u9fff]{2,10}[〔\[(]\d{4}[〕\])] ?\d{1,4} ?号'
  clinical.number_alone:
    - '(?m)(?:^|\t)(?P<value>{{clinical.standard_code}}|{{clinical.official_number}}|(?:sop|ng|cg)[-/ ]?(?:[a-z]{1,5}[-/])*\d[-/\d]*) *(?:$|\t|\|)'

  clinical.version_label:
    - '(?:版本?/修[订改]\w{0,2}|版 *本 *号?|版 *次)[:\s]*'
    - '\b(?:version|revision|edition|issue|rev)(?: number| no\b)?\.?[: \t]*'
  clinical.version_value:
    - '(?P<value>{{clinical.edition}}|v? ?\d{1,4}(?:\.\d{1,3}){0,2}(?![\d年/-])|[a-z][/.-]?\d{1,2}\b|[a-z](?=[\t\n]| {2}))'
  clinical.edition:
    - '(?:试行)?第 ?[一二三四五六七八九十\d]{1,3} ?版|\d{4} ?年?(?:修订)?版|\d{4} ?年修订'
    - '(?:\d{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|\d{4}) (?:edition|revision|update)'
  clinical.version_in_title:
    - '(?P<value>{{clinical.edition}}|(?<=\()(?:(?:19|20)\d\d(?=年?\))|试行)|(?<=[\u4e00-\u9fff ])(?:19|20)\d\d$|\bv\d+(?:\.\d+)*)'
  clinical.version_alone: '(?m)(?:^\(?|\t|(?<=\d) ) ?(?P<value>{{clinical.edition}}|v\d+(?:\.\d+)+)(?: ?\)| *$|[,\t])'

  clinical.month:
    - '(?:19|20)\d\d ?(?:年 ?\d{1,2} ?月|[-./]\d{1,2}(?![-./]?\d))|(?<![\d/.-])\d{1,2}/(?:19|20)\d\d'
    - '\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6} (?:19|20)\d\d'
  clinical.dated.review: '复审|review'
  clinical.dated.revised: '修订|修改|更新|revis|updated'
  clinical.dated.effective: '实施|施行|生效|执行|effective|implement|valid'
  clinical.dated.issued: '发布|印发|颁布|批准|核准|制[定订]|编制|issue|publi|approv|ratified'
  clinical.date_header:
    - '(?:复审|修订|修改|更新|实施|施行|生效|执行|发布|印发|颁布|批准|核准|制[定订]|编制)(?:日期|时间)'
    - '\b(?:(?:next )?review|revision|effective|implementation|issue|publication|approval) (?:date|due)\b'
    - '\bdate (?:of )?(?:issued?|publication|published|approval|approved|ratified|revision|(?:next )?review)\b'
    - '\b(?:issued|published|approved|ratified|(?:last )?(?:revised|updated)|next review|effective(?: from)?|valid from)\b'
  clinical.date_label: '{{clinical.date_header}}(?: on)?[:】 \t]*\Z'
  clinical.date_verb: ' *起?(?:发布|印发|颁布|实施|施行|生效|修订)(?!日期|时间|的)'
