words:
  clinical.indications: [适应证, 适应症, 适应征, 適應症, 指征, 适用人群, 适用对象, 功能主治, indication, indications]
  clinical.contraindications:
    [禁忌证, 禁忌症, 禁忌征, 禁忌, contraindication, contraindications, contra-indication, contra-indications]
  clinical.steps:
    [步骤, 流程, 程序, 操作方法, 操作要点, 操作过程, 操作规程, 穿刺方法, 急救措施, 抢救措施, 紧急处理, 应急处理,
     steps, algorithm]
  clinical.devices:
    [用物, 用物准备, 物品准备, 器械准备, 器材准备, 设备准备, 准备用物, 所需物品, 器械, 器材, 设备, 耗材,
     equipment, supplies]
  clinical.dosage: [用法用量, 用法与用量, 用法和用量, dosage and administration, posology, dosage]
  # Bare headings that end a list.
  clinical.other_heads:
    [注意事项, 并发症, 不良反应, 目的, 定义, 范围, 适用范围, 职责, 评估, 评价, 观察, 记录, 健康教育, 术前准备, 操作前准备,
     术后处理, 术后护理, 参考文献, 参考资料, 相关文件, 附录, 附件, 药物相互作用, 规格, 贮藏, 治疗, 诊断, 随访,
     purpose, scope, background, definitions, responsibilities, complications, side effects, adverse reactions,
     warnings, monitoring, aftercare, documentation, training, audit, references, appendix, preparation, follow-up]

patterns:
  clinical.item_end:
    - '[。;→]|-+>'
    - '\.(?= +["(]?[a-z])(?<!\b[a-z]\.)(?<!\b(?:no|dr|vs)\.)(?<!\b(?:max|min|fig)\.)(?<!approx\.)'
  clinical.enumerated: '[、，,;。]|及|以及|和| and '
  clinical.prose: '[。;，!]|\.$|,.*,|(?:\S+ ){8}'
  clinical.closed: '[。;.!?:)]$'
  clinical.quantity: '\d+(?:\.\d+)? ?(?:[%~-] ?\d*|万|mg|ml|μg|g\b|h\b|min|岁|小时|分钟|周内|天内|个月)'
  clinical.step_mark: '(?:第 ?(?P<han>[一二三四五六七八九十\d]{1,3}) ?步|(?:步骤|step) ?(?P<latin>[一二三四五六七八九十]{1,3}|\d{1,2}))[-—:、.，,\s]*'
  clinical.tick_box: '[□☐☑]|\[ ?x?\]'
  # As in 10.48 h内, which is item 10.
  clinical.tight_mark: '(\d{1,2})\.(?=\d{2,} ?(?:h\b|小时|岁|天|周|%))'
  clinical.inline_mark: '[①-⑳]|(?<=[;。:，,.】\s])(?<!\d\.)(?:\(\w{1,2}\)|\d{1,2}(?:[、)]|\.(?!\d))|第\w{1,2}步)'
  clinical.caption: '(?:附?表|table) ?(?P<table>\d)'
  clinical.refers: '(?:同|在|见|as in|same as|see|in addition to) ?(?:表|table) ?(?P<table>\d)'
  clinical.references: '【?(?:主要)?(?:参考文献|references|bibliography)】?:?'

  # A head is what stands before a colon or in 【】, a short line, or a sentence that leads into a list.
  clinical.label_end: '【?(?P<label>(?:[^:】。;(]|\([^)]*\))+?)(?:】:?|:)'
  # Journals set a heading and its text on one line.
  clinical.run_in_head: '[\u4e00-\u9fff]{2,16} +'
  clinical.lead_in: '[^。;.]+(?::|如下。?|as follows\.?)$'
  clinical.head_end: '(?:主要)?(?:如下|包括|有|为|是)?(?:以下\w{0,4})?(?: (?:include|are|are as follows|is as follows))? ?(?:\(.{0,60}\))?$'
  clinical.head_object: '(?: (?:for|to|of) [^.;:]{1,60})?{{clinical.head_end}}'
  clinical.head.indications:
    - '(?<!contra-)(?:绝对|相对)?{{clinical.indications}}(?: and usage)?{{clinical.head_object}}'
    - '(?<![不文件程范准南])适用于(?:以下|下列|下述)\w{0,8}$|\b(?<!not )indicated (?:in|for|when|if)(?: [a-z ]{1,40})?$|^when to (?:use|perform|offer)\b'
  clinical.head.contraindications:
    - '(?:绝对|相对|\babsolute |\brelative )?{{clinical.contraindications}}{{clinical.head_object}}'
    - '(?:以下|下列|下述|如下)[^。]{0,30}(?:禁用|慎用|禁止|不宜|不得|不应|不能|禁忌)[^。，]{0,20}$|(?:禁用|慎用)于\w{0,10}$|(?:禁用|慎用)(?:人群|情况|情形)$'
    - '\b(?<!not )contra-?indicated(?: [a-z ]{1,50})?$|\b(?:do|must|should) not (?:be )?(?:use|used|give|given|perform|performed|offer|insert|attempt)\b[^.]{0,50}\b(?:if|in|when|with|to|following|has|have)$'
    - '\bwith caution (?:in|if|when)\b[a-z ]{0,40}$|^when not to\b'
  clinical.head.steps:
    - '{{clinical.steps}}{{clinical.head_object}}'
    - '^表 ?\d.{2,30}(?:处理|处置)$|按(?:以下|下列|如下)(?:步骤|顺序|流程)\w{0,6}$|\b(?:following|these) steps\b.{0,40}$|\bproceed as follows$'
  clinical.head.devices: '{{clinical.devices}}(?:[与和及]\w{2,4}| (?:required|needed|list|and [a-z]+))?{{clinical.head_end}}'
  clinical.head.dosage: '{{clinical.dosage}}(?: and method of administration)?$'
  clinical.head.consent: '^(?:知情同意|知情告知|告知内容|(?:informed |patient )?consent)(?:要点|内容|事项)?{{clinical.head_end}}'
  clinical.head.form_part:
    - '(?:风险|并发症|意外|不良反应|替代\w{2,4}|其[他它]\w{0,2}方[案法式]|可选\w{0,3}方[案法式]|目的|获益|效果|声明|陈述|知情选择|意见|权利|费用|保密|后果|可能(?:发生|出现))[^。;]{0,14}$'
    - '\b(?:risks?|complications?|side effects|alternatives?|other options|purpose|benefits?|statement|declaration|your rights|withdrawal|confidentiality|costs?)\b[^.;]{0,50}$|^why\b'
    - '^(?:i|we) (?:understand|confirm|agree|acknowledge)(?: that)?$'
  # These head a list only when they stand alone.
  clinical.label.indications: '(?:入选|纳入)标准|inclusion criteria|who (?:this|it) is for|eligibility(?: criteria)?'
  clinical.label.contraindications: '绝对|相对|禁用|慎用|排除标准|absolute|relative|cautions?|exclusion criteria|exclusions'
  clinical.only_if_numbered: '(?:(?:immediate|initial|emergency) )?management|急救处理|现场处[理置]'
  clinical.label.steps: '{{clinical.only_if_numbered}}|方法|操作|实施|置管|(?:the |insertion |operating )?(?:procedure|technique|method|instructions)(?: for .{1,40})?'
  clinical.label.devices: '物品|材料|materials(?: required| needed)?|what you need|you will need'
  clinical.label.dosage: '用量|剂量'
  clinical.label.consent: '告知'
  clinical.label.form_part: '注意事项'
  # What leads into a list of things that are not indications, or not contraindications.
  clinical.denying_head:
    - '^(?:[^，。;]{0,12}(?:以下|下列|下述|如下)[^，。;]{0,12})?(?:不是|并?非|不属于|不作为|不[应宜][视作列]为|假性)[^，。;]{0,10}?(?:{{clinical.criteria}})(?:的情[况形])?:?$'
    - '(?:^|以下|下列|下述)[^，。;]{0,12}不适用于?(?:(?:以下|下列|下述)\w{0,6})?:?$'
    - '^(?:(?:the following|these|conditions|situations)\b[^.:]{0,40})?(?:\b(?:not|false|invalid)|n''t) (?:[a-z]+ ){0,2}(?:{{clinical.criteria}}|contra-?indicated)(?: (?:for|to) [^.:]{1,40})?:?$'
    - '(?:\bnot|n''t) (?:routinely )?(?:contra-?)?indicated(?: (?:for|in|when|if))?(?: the following[a-z ]{0,20})?:?$(?<!indicated)'
  clinical.no_head:
    - '{{clinical.denying_head}}'
    - '(?:{{clinical.indications}}|{{clinical.contraindications}}) ?(?:[、和与及/&]|and )\s?(?:相对|relative )?(?:{{clinical.indications}}|{{clinical.contraindications}})$'
    - '(?:核对|评估|排除|掌握|确认|明确|有无|了解|询问|存在|无(?![创痛菌])|没有|不是|并非|不属于|不作为|简化|遵守|遵循)\w{0,8}(?:适应[证症]|禁忌[证症]?|指征)$'
    - '^(?!.*(?:以下|下列|下述|following)).*(?:(?:是|为|属于)\w{0,12}(?:禁忌|适应)[证症]?| (?:is|are) (?:an? )?(?:absolute |relative )?(?:contra-?)?indications?(?: (?:to|for) .*)?)$'
    - '^(?:检查|整理|清理|处理|携|消毒)\w{0,2}(?:用物|器械|设备)|(?:接种|免疫)程序$|签[名字]'
    - '^(?:check|confirm|exclude|assess|review|record|document|no|dispose|clean|discard|remove)\b|\bnot (?:an? )?(?:absolute )?contra-?indications?$'
  clinical.other_head:
    - '(?:{{clinical.other_heads}})(?:[及与和]\w{2,4})?(?:[:】]|$)|(?:备?注|notes?) ?\d?:|附?[表图] ?\d|(?:table|figure) \d|[^【】]{2,14}】'
  clinical.cell_label:
    - '(?:绝对|相对|absolute |relative )?(?:{{clinical.indications}}|{{clinical.contraindications}})|(?:操作|实施)?{{clinical.steps}}|{{clinical.devices}}|知情同意|absolute|relative|procedure|consent'
  clinical.line_start: '\n|(?<=[。;:.])(?<![\d]\.)(?= ?【?{{clinical.cell_label}}(?:】|:|(?:主要)?包括| include))'
  clinical.step_table: '(?:序号|步骤|顺序|steps?|no\.?|#)\t[^\d]{0,20}(?:步骤|操作|动作|action|procedure|instruction)[^\d]{0,40}'
  clinical.criteria: '{{clinical.indications}}|{{clinical.contraindications}}'
  clinical.criteria_before: '{{clinical.criteria}} ?\Z'
  clinical.scope: '(?:附?表|table) ?\d.{0,80}(?:{{clinical.indications}}|{{clinical.contraindications}}).{0,60}'
  clinical.no_item:
    - '(?:暂?无|尚不明确|略|none|nil|n/a|not applicable|none known)?|.{0,12}{{clinical.refers}}.{0,8}|.{0,12}(?:见|see )(?:下?图|附录|figure|appendix).{0,8}'
  clinical.device_name:
    - '(?:.{0,12}(?:准备|包括|备齐|内[有置盛]|另备|必要时备|:))?(?P<name>[^。]{2,60}?)(?:等|若干|数[根块个]|各? ?[×x]? ?[\d一两二]{1,2} ?[个副支根把块套条台包只张瓶]| [×x] ?\d+|\([^()]*\))*'

  clinical.forbids:
    - '禁用|慎用|忌用|(?:禁止|不得|不宜)用于|(?:者|儿童|孕妇|妇女|期|时)[^，。]{0,4}(?:禁止|不得|不宜|严禁)(?:使用|应用|进行|行)|(?:是|为|属于?|视为|列为)[^，。]{0,16}禁忌|禁忌(?:使用|用于|行)|禁忌[证症](?:主要)?(?:包括|有|为|是)(?!哪)'
    - '\bcontra-?indications?(?: (?:to|for) [a-z -]{1,40})? (?:include|are)\b'
    - '\bcontra-?indicated\b|\b(?:is|are) (?:an? |the )?(?:only )?(?:absolute |relative )?contra-?indications?\b|\b(?:must|should) not be (?:used|given|performed) (?:in|to|if|when)\b|\bdo not (?:use|give) [^.]{0,40}\b(?:in|to|if|when) (?:patients?|people|women|children|pregnan)|\bwith caution in\b'
  clinical.denies:
    - '(?:[不未][再应宜能该当被必]{0,3}(?:一定|单独)?(?:是|属于?|构成|[视作列认成]为)|[并而均]非|(?<![有毫])无(?![法创菌尿效力痛抽张症])|没有)[^，。;是为]{0,16}?禁忌[证症]?'
    - '非(?:绝对|相对)?禁忌[证症]?|(?:并非|并不|无需|不必|不再)(?:绝对)?(?:禁用|慎用)'
    - '(?:(?:[无乏]|没有)\w{0,4}证据(?:表明|显示|支持|证[明实]|提示)|不[能应宜]认为)[^，。;]{0,30}(?:禁忌[证症]?|禁用|慎用)'
    - '(?:\b(?:neither|none)|\bno (?:[a-z]+ )?evidence)\b(?:(?!\bbut\b)[^.;]){0,80}?contra-?indicat\w+'
    - '(?:\b(?:not|no|never|unless|without)|n''t) (?:[a-z]+ ){0,3}contra-?indicat\w+|\b(?:if|where|when) (?:[a-z-]+ ){0,3}contra-?indicated'
  clinical.strength.relative: '相对|\brelative'
  clinical.strength.absolute: '绝对|\babsolute'
  clinical.strength.caution: '^(?!.*(?:禁用|contraindicated)).*(?:慎用|谨慎|\bcaution)|慎用|\bcautions?$'
  clinical.indicates:
    - '^(?!.*本(?:文件|标准|规范|规程|指南|方案|共识|流程|制度|办法|部分)).*(?<!不)适用于.*(?:患者|患儿|病人|者|治疗)|(?<![不非])(?:是|为)[^，。]{0,16}适应[证症]'
    - '\b(?:is|are) indicated (?:in|for|when|if)\b'
  clinical.not_indicated: '不适用于|不是\w{0,12}(?:适应[证症]|指征)|\bnot (?:routinely )?indicated\b|\bnot an indication\b'

  clinical.asks_consent:
    - '(?:签署|签订|取得|获得|征得|获取|填写)[^，。]{0,16}同意|知情同意后'
    - '\b(?:obtain|gain|seek|document|record|confirm|sign)\w* [^.]{0,40}\bconsent\b|\bconsent (?:must|should|is|has)\b'
  clinical.waives_consent:
    - '(?:无[需须]|不[需必]要?|免于|免除)[^，。]{0,20}同意'
    - '\b(?:no need|need not|not (?:necessary|required|needed)) [^.,]{0,40}\bconsent\b|\bconsent is not (?:necessary|required|needed)'
  clinical.declares:
    - '(?:我们?|本人)[^，。]{0,8}(?:同意|理解|了解|知晓|知道|授权|自愿|确认|明白|拒绝|阅读)|已[^，。]{0,8}(?:告知|解释|说明)|有权|{{clinical.topic.alternatives}}|目的是|可以?随时|[如若果]拒绝|可能(?:发生|出现)'
    - '\b(?:i|we) (?:[a-z]+ ){0,2}(?:agree|consent|understand|authori[sz]e|confirm|acknowledge|read|been told|explained|had|refuse)\b|\byou (?:may|can) (?:withdraw|refuse|change)|\bthe purpose of\b'
  clinical.signature_line:
    - '(?:[\u4e00-\u9fff/]|\([\w/]{1,12}\)){0,14}\(?签[名字]\)?(?= *(?:[:_\t\n]|$))'
    - '(?:[a-z''/]+ ){0,2}signature(?: of [a-z ]{1,24})?(?= *(?:[:_\t(\n]|$))|\bsigned(?= *[:_])'
  # The first that fits is the topic.
  clinical.topic.signature: '{{clinical.signature_line}}'
  clinical.topic.alternatives: '替代|其[他它](?:可[选供能]\w{0,3})?(?:的)?(?:治疗|诊疗|检查)?方[案法式]|可选\w{0,3}方[案法式]|\balternative|\bother (?:options|treatments)'
  clinical.topic.withdrawal: '撤回|撤销|退出|有权拒绝|权利|\bwithdraw|\bchange (?:my|your) mind|\byour rights'
  clinical.topic.risks: '风险|并发症|意外|不良反应|后果|可能(?:发生|出现)|\brisks?\b|\bcomplications?\b|\bside effects'
  clinical.topic.purpose: '目的|获益|效果|\bpurpose|\bbenefits?\b|^why\b'
  clinical.topic.agreement: '同意|授权|自愿|声明|知情选择|\bagree|\bconsent|\bauthori[sz]e|\bdeclaration|\bstatement'
  clinical.topic.costs: '费用|自费|\bcosts?\b'
  clinical.topic.privacy: '保密|隐私|\bconfidential|\bprivacy'
