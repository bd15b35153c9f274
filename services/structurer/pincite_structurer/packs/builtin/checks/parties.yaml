texts:
  checks.credit_code: {zh: 统一社会信用代码, en: social credit code}
  checks.resident_id: {zh: 居民身份证号码, en: resident identity number}

patterns:
  checks.parties.defined_before: '(?:简称|下称|称为|合称|统称|称|即|作为|以下为|[甲乙丙丁]方[为是系]|[(/]|[甲乙丙]方、|")[: "]{0,2}(?:the )?$|\bas (?:the |a )?$'
  checks.parties.defined_after: 's?,?"|\)|/| ?:| ?\((?:以下|下称|简称|[甲乙丙丁]方|盖章|签|全称|公章|名称)|名称|即|系指|是指|指|[为是系][甲乙丙丁]方| (?:shall )?mean'
  checks.parties.generic: '(?:其他|其它|任何|次|新|原|第三|各|该|潜在|购|提|采|实际|转|共同|软件|服务|材料|设备|被|转委|招标|的|房屋|专业|劳务|分|总|其|[者人][或及]|[甲乙丙]方|一方|指定|授权|合法|[境海国]外|外国|最终|终端|[上下]游|第三方|[者人]、)$|\b(?!the |and |or )[a-z-]+ $'
  checks.parties.acts: '应|须|需|必须|有权|无权|负责|不得|承担|可以|可|保证|承诺|同意|于|在|未|逾期|收到|支付|提供|交付|违|将|按|对|向| (?:shall|will|must|may|agrees)\b'
  checks.parties.acted_on: '(?:向|由|通知|经|给|赔偿|归)$'
  checks.parties.legal_form: '\b(?:ltd|limited|inc|incorporated|corp|corporation|co|company|l\.?l\.?[cp]|l\.?p|plc|gmbh|ag|s\.?a|[bn]\.?v)\.?$'
  checks.parties.person: '^[一-鿿]{2,4}$'
  checks.parties.opens_phrase: '(?:[，。;、)]|[条款0-9.] ?)$'
  checks.parties.goes_on: '(?![员式法案面位向代名地账开签盖联电住])[一-鿿]{4}'

tables:
  checks.name_abbreviations:
    - {ltd: limited, inc: incorporated, corp: corporation, co: company}
  # The spellings of one role count as the same label. Under a title with a word of `outsider_in`,
  # the role is a third party's. The spellings in `also_nouns` are ordinary words for third persons
  # too, and count under a title with a word of `party_in`, or where they act throughout.
  checks.roles:
    - spellings: [甲方]
    - spellings: [乙方]
    - spellings: [丙方]
    - {spellings: [买方, 买受人, 买受方], also_nouns: [买受人], party_in: [买卖, 购, 销, 供], role: customer}
    - {spellings: [卖方, 出卖人, 出卖方], also_nouns: [出卖人], party_in: [买卖, 购, 销, 供], role: supplier}
    - spellings: [需方]
    - {spellings: [供方, 供货方, 供应方], also_nouns: [供货方, 供应方], party_in: [买卖, 购, 销, 供]}
    - {spellings: [采购方, 采购人], also_nouns: [采购人], party_in: [购, 供, 服务]}
    - {spellings: [出租方, 出租人], also_nouns: [出租人], party_in: [租], outsider_in: [转租], role: landlord}
    - {spellings: [承租方, 承租人], also_nouns: [承租人], party_in: [租], role: tenant}
    - {spellings: [发包人, 发包方], also_nouns: [发包人], party_in: [包, 工程, 施工, 装], outsider_in: [分包]}
    - {spellings: [承包人, 承包方], also_nouns: [承包人], party_in: [包, 工程, 施工, 装]}
    - {spellings: [委托方, 委托人], also_nouns: [委托人], party_in: [委托, 开发, 服务, 咨询, 代理, 监理]}
    - {spellings: [受托方, 受托人], also_nouns: [受托人], party_in: [委托, 开发, 服务, 咨询, 代理, 监理]}
    - spellings: [定作人, 定作方]
    - spellings: [承揽人, 承揽方]
    - spellings: [服务方]
    - {spellings: [出借人, 出借方, 贷款人, 贷款方], also_nouns: [出借人, 贷款人], party_in: [借, 贷]}
    - {spellings: [借款人, 借款方], also_nouns: [借款人], party_in: [借, 贷]}
    - {spellings: [许可方, 许可人], also_nouns: [许可人], party_in: [许可, 授权]}
    - {spellings: [转让方, 转让人], also_nouns: [转让方, 转让人], party_in: [转让]}
    - {spellings: [受让方, 受让人], also_nouns: [受让方, 受让人], party_in: [转让]}
    - spellings: [buyer]
    - spellings: [seller]
    - spellings: [purchaser]
    - spellings: [vendor]
    - spellings: [supplier]
    - spellings: [contractor]
    - spellings: [client]
    - spellings: [customer]
    - spellings: [consultant]
    - spellings: [provider]
    - spellings: [distributor]
    - spellings: [licensor]
    - spellings: [licensee]
    - spellings: [landlord]
    - spellings: [tenant]
    - spellings: [lessor]
    - spellings: [lessee]

rules:
  party_name_varies:
    title: {zh: 当事人名称前后不一, en: Party name varies}
    severity: high
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 按营业执照或身份证件核对名称，使首部、正文、落款和印章一致。
      en: Check the name against the register, and use it in the opening, body, signature block and seal.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      varies:
        zh: 同一当事人一处为“{name}”，另一处为“{other}”。
        en: One party is "{name}" in one place and "{other}" in another.
      partly:
        zh: “{other}”与“{name}”不完全相同，可能只是排版所致。
        en: '"{other}" is not quite "{name}", perhaps only through the layout.'
      seal:
        zh: 印章识别为“{other}”，与“{name}”略有出入，可能是识别误差。
        en: The seal reads "{other}", which is not quite "{name}". It may have been misread.
    examples:
      raised:
        - "甲方：临江远帆贸易有限公司\n乙方：松原启明机电有限公司\n第一条 乙方向甲方供货。\n甲方（盖章）：临江远帆商贸有限公司\n乙方（盖章）：松原启明机电有限公司"
        - "甲方：临江远帆贸易有限公司\n乙方：松原启明机电有限公司\n第一条 乙方收款账户户名：松原启明机电设备有限公司。"
      not_raised:
        - "甲方：远帆贸易（临江）有限公司\n乙方：松原启明机电有限公司\n第一条 乙方向甲方供货。\n甲方（盖章）：远帆贸易(临江)有限公司\n乙方（盖章）：松原启明机电有限公司"

  role_undefined:
    title: {zh: 称谓未经定义, en: Undefined role label}
    severity: medium
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 全文使用同一套称谓，或在首部写明其对应关系。
      en: Use one set of labels throughout, or say in the opening which party each means.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    edits:
      landlord: {edit: words, protects: both, role: landlord, wording: "{landlord}（{holder}）"}
      tenant: {edit: words, protects: both, role: tenant, wording: "{tenant}（{holder}）"}
      customer: {edit: words, protects: both, role: customer, wording: "{customer}（{holder}）"}
      supplier: {edit: words, protects: both, role: supplier, wording: "{supplier}（{holder}）"}
    messages:
      undefined:
        zh: 正文使用了“{roles}”，但未说明指哪一方。
        en: The text uses "{roles}" without saying which party is meant.
    examples:
      raised:
        - "甲方：临江远帆贸易有限公司\n乙方：松原启明机电有限公司\n第一条 卖方应于十日内交货。"
        - "出租方：临江远帆贸易有限公司\n承租方：松原启明机电有限公司\n第一条 租金由乙方按季支付。"
        - "This Agreement is between Alder Tools Ltd (the \"Supplier\") and Birch Retail LLC (the \"Customer\").\n1. The Buyer shall pay within 30 days."
      not_raised:
        - "甲方（买方）：临江远帆贸易有限公司\n乙方（卖方）：松原启明机电有限公司\n第一条 卖方应于十日内交货。"
        - "出租方：临江远帆贸易有限公司\n承租方：松原启明机电有限公司\n第一条 承租人应按季付租，次承租人不得转租。"

  identifier_checksum:
    types: [contract, invoice, quote, id_card]
    title: {zh: 证照号码校验不通过, en: Identifier fails its check}
    severity: medium
    basis:
      zh: 审查惯例。校验通过并不证明主体已登记。
      en: Practice. A number that passes is not thereby shown to be registered.
    cure:
      zh: 按营业执照或身份证原件核对号码。
      en: Compare the number with the licence or the identity card.
    comment: {zh: "{message}请核实并更正。", en: "{message} Please confirm and correct."}
    messages:
      # The number is left to the quote, since it may identify a person.
      old_form:
        zh: 纳税人识别号可能是旧式编码，无法校验。
        en: The tax number may be of the older kind, which cannot be checked.
      invalid:
        zh: "{kind}的位数、字符或校验位有误。"
        en: A {kind} has a wrong length, character or check digit.
    examples:
      raised:
        - 统一社会信用代码：91110000600037341K
        - 身份证号码：110105194912310021
        - 身份证号：110105194902300020
      not_raised:
        - 统一社会信用代码：91110000600037341L
        - 身份证号码：11010519491231002X
        - 账号：622202100112345678

  side_unknown:
    title: {zh: 我方身份, en: The party that you act for}
    severity: info
    messages:
      unknown:
        zh: 没有哪一方是“{side}”，因此风险等级未按立场调整。合同当事人为：{parties}。
        en: 'No party is "{side}", so no severity was shifted for it. The parties are: {parties}.'
