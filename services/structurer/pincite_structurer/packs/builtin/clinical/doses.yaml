words:
  # By their symbols. The dictionary `units` has their spellings.
  clinical.dose_units: [g, mg, μg, ng, IU, U, ml, mmol, mEq]
  # The words that may stand between a drug and its amount.
  clinical.fillers:
    [剂量, 用量, 用法, 用法用量, 总量, 首剂, 首次, 单次, 单剂, 每次, 一次, 一次性, 推荐, 建议, 常用, 常规, 通常, 一般, 标准, 初始, 起始, 开始,
     负荷, 维持, 最大, 最高, 最多, 极量, 上限, 累计, 累积, 目标, 治疗, 预防, 总, 量, 日, 不超过, 不得超过, 不宜超过, 不应超过, 不能超过, 不可超过,
     不大于, 高达, 可达, 为, 是, 的, 约, 按, 按照, 以, 予, 予以, 给予, 给药, 给, 使用, 应用, 采用, 服用, 服, 用, 可, 可以, 可能, 需, 需要, 应, 应当, 宜,
     则, 再, 先, 即, 均, 其, 立即, 即刻, 尽快, 随后, 然后, 之后, 此后, 以后, 继以, 继之, 继而, 后, 改为, 增至, 减至, 加至, 增加至, 调整为, 减量至,
     减量为, 逐渐, 必要时, 重复, 追加, 持续, 缓慢, 快速, 体重, 每公斤, 每千克, 体表面积, 本品, 本药, 该药, 时, 注射, 输注, 滴注, 推注, 泵入, 方案,
     首选, 按需, 长期, 速度, 原液, 溶液,
     dose, doses, dosage, dosing, dosed, a, an, the, of, at, is, are, be, as, to, up to, with, by, for, in, on, it, its, and, then, thereafter,
     should, may, can, must, give, given, take, taken, administer, administered, use, used, start, started, starting, initial, initially,
     loading, load, maintenance, maximum, max, total, cumulative, single, usual, standard, recommended, target, bolus, infusion, injection,
     infuse, infused, rate, followed, repeat, repeated, further, second, first, continue, continued, continuous, slow, slowly, immediately,
     not exceed, not to exceed, not exceeding, do not exceed, no more than, not more than, increase to, increased to, reduce to, reduced to,
     titrate to, titrated to, if needed, if necessary, if required, about, approximately, tablets, tablet, solution, receive, therapy, treatment]

patterns:
  clinical.scale: '万|million'
  clinical.times.10000: '万'
  clinical.times.1000000: 'million'
  clinical.to: '[-~〜—]{1,2}|至|到|to'
  clinical.per.kg: 'kg|kilo|公斤|千克'
  clinical.per.m2: 'm ?[2²]|㎡|平方米'
  clinical.per.min: 'min|分'
  clinical.per.day: '(?<!\d)24|(?<![a-z])d(?![a-z])|day|天|日'
  clinical.per.h: '(?<![a-z])h|小时'
  clinical.per.week: 'week|wk|周'
  clinical.per.dose: '次|剂|dose'
  clinical.per_part:
    - '(?: in| a|的)(?: 24 ?h(?:ours)?| day|日)(?:总?剂量|(?![a-z\u4e00-\u9fff]))'
    - ' (?:kg|min|h|day|d) ?(?:[-−–]1|⁻¹)(?!\d)| m(?:[-−–]2|⁻²)(?!\d)'
    - '(?:-1|⁻¹)?\)? ?(?:[/·•.*]|per|(?:for |per )?(?:each|every)(?= k)|(?:each|an?)(?= hour| minute)|每(?=公斤|千克| ?kg)) ?\(? ?(?:(?:kg|kilograms?|m ?[2²]|minutes?|min|\d{1,2} ?h(?:ours)?|days?|d|hours?|hr|h|weeks?|wk|dose)(?![a-z])|㎡|公斤|千克|平方米|分钟|分|小时|天|日|周|次|剂)(?: ?体重|(?: of)? body ?weight)?(?:[-−]1|⁻¹)?(?:(?<![a-z]\))\)(?<=[·•.]\w\))|\)(?<=[·•.]min\)))?'
  clinical.per_before.kg: '每 ?(?:公斤|千克|kg)|\b(?:per|each|every) (?:kg|kilogram)'
  clinical.per_before.m2: '每平方米'
  clinical.per_before.day: '(?:[每一][日天](?! ?[\d一二两三四]+(?:[~-]\d)? ?次)|日总?剂?量|24 ?(?:小时|h) ?内?的?(?:总|最[大多]|累计|不[得宜应能可]?超过))(?!.*次)|\bdaily (?:dose|dosage|maximum)|\btotal daily'
  clinical.per_before.week: '每周(?!.*次)|\bweekly dose'
  clinical.per_before.h: '每小时(?! ?[\d一]次)'
  clinical.per_before.min: '每分钟'
  clinical.header_per: '(?:\( ?(?:[mμn]?c?g|i?u|ml|mmol)?|\b(?:dose|rate)|剂量|用量)(?= ?(?:/|per ))'
  # An amount beside these is a piece of something longer, or a concentration.
  clinical.no_dose_before: '(?:[×*^/+每]|\d ?x|\b(?:per|every|each)) ?\Z|\d[, ]\Z|\d\. \Z|\d ?[-~〜—] ?\Z|\d ?(?:、|或|or) ?\Z|{{clinical.per_before.kg}}[^\d，,。;]{0,16}[，,][^\d。;]*\Z'
  clinical.no_dose_after: ' ?(?:[/·•%×]|\+ ?\d|per (?!os|rectum)|[-~〜] ?\d| ?(?:以上|以下)|\(-| or (?:more|less|above|over)|(?:(?:each|every) [\d.]+ ?)?(?:kg|kilo|lb|pound)|(?:for|to|in) (?:each|every)\b)'

  clinical.route:
    - '(?:持续|缓慢|快速)?(?:静脉|肌内|肌肉|皮下|鞘内|皮内|骨髓腔内?)(?:内|持续|缓慢)?(?:注射|滴注|推注|输注|泵入|泵注|给药|泵)|口服|静[滴注推]|肌注|嚼服|顿服|舌下含[服化]|含服|雾化吸入|雾化|吸入|鼻饲|灌肠|纳肛|直肠给药|外用|局部浸润(?:麻醉)?|静脉'
    - '(?<![a-z])(?:intra(?:venous|muscular|thecal|osseous|nasal|dermal)(?:ly)?|subcutaneous(?:ly)?|oral(?:ly)?|by mouth|sublingual(?:ly)?|rectal(?:ly)?|nebuli[sz]ed|inhaled|buccal(?:ly)?|topical(?:ly)?|iv(?:gtt)?|im|sc|po|pr|io|i\.[vm]\.?|s\.c\.?|p\.o\.?)(?![a-z])'
  clinical.routes: '{{clinical.route}}(?: ?(?:或者?|/|、|or) ?{{clinical.route}})*'
  clinical.count: '(?:\d+(?:\.\d+)?(?: ?{{clinical.to}} ?\d+(?:\.\d+)?)?|[一二两三四五六半])'
  clinical.time_unit: '(?:个?小时|分钟|天|日|周|个?月|(?:hours?|hrs?|h|minutes?|mins?|days?|d|weeks?|months?)(?![a-z]))'
  clinical.frequency:
    - '(?:[每一隔][日天周晚月]|每隔? ?{{clinical.count}}? ?{{clinical.time_unit}})[ ，]?分? ?(?:给药|重复)?{{clinical.count}} ?次|每隔? ?{{clinical.count}} ?{{clinical.time_unit}}|{{clinical.count}} ?次 ?/ ?{{clinical.count}}? ?{{clinical.time_unit}}|分 ?{{clinical.count}} ?次|单次|一次性'
    - '(?<![a-z])(?:q ?{{clinical.count}} ?h|qd|bid|tid|qid|qn|qod|qw|od|bd|tds|qds|prn|stat)(?![a-z])'
    - '\b(?:(?:once|twice|(?:three|four|\d) times) (?:a |per )?(?:day|daily|weekly|week)|every (?:{{clinical.count}}|two|three|four|six|eight|twelve|other)? ?{{clinical.time_unit}}|\d+[- ]hourly|(?:daily )?in \w+(?: to \w+|-\d)? divided doses|daily(?! dose)|weekly|at night|as a single dose)'
  clinical.frequencies: '(?<!可){{clinical.frequency}}(?: ?(?:或者?|or) ?{{clinical.frequency}})*'
  clinical.concentration: '(?P<strength>\d+(?:\.\d+)? ?%?(?: ?[~-] ?\d+(?:\.\d+)?)? ?%|1 ?(?::|in) ?\d[\d, ]*000)'
  clinical.concentration_before: '{{clinical.concentration}} ?的?\Z'
  clinical.concentration_after: ' ?\(?{{clinical.concentration}}'

  clinical.group_of_patients:
    - '(?<![非未])(?:成年?人|儿童|小儿|患儿|婴幼?儿|新生儿|青少年|老年人?|孕妇|(?:[轻中重][至、]?)?[轻中重][度症型]|[肝肾]+功能(?:不全|损害|受损|减退|正常|障碍))'
    - '\b(?:adults?|child(?:ren)?|p(?:a)?ediatric|infants?|neonates?|adolescents?|elderly|older (?:people|adults|patients)|(?:(?:mild|moderate|severe) )?(?:renal|hepatic) impairment)\b'
  clinical.bound:
    - '(?:体重|年龄|肌酐清除率|egfr|crcl)? ?(?:[<>≤≥]=?|小于|大于|低于|超过|不足)? ?{{clinical.count}} ?(?:岁|月龄|kg|公斤|ml/min)(?:及?以[上下])?'
    - '\b(?:(?:aged?|weigh(?:t|ing)|crcl|egfr) )?(?:[<>≤≥]=? ?|(?:over|under|below|above|(?:less|more|older|younger) than) )?{{clinical.count}} ?(?:years?|months?(?= old)|kg|ml/min)(?: old| of age)?(?: (?:and|or) (?:over|older|more|above|under|less))?'
  clinical.condition:
    - '(?:{{clinical.group_of_patients}}|{{clinical.bound}})(?:[的 (]*(?:{{clinical.group_of_patients}}|{{clinical.bound}}|患者|病人|者)\)?)*'
  clinical.conditions: '(?:(?<=[，,;。:\n])|^|(?<=\(\w\))|(?<=\(\w\w\)))(?!\(\w{1,2}\))(?:对于?|如果?|若)?[^，,;。:\n]{1,24}?(?:患者|病例|者)(?=[，,:可应则需予给改换选])|{{clinical.condition}}'
  clinical.condition_after: '(?:\b(?:in|for|if) (?:an? |patients |those |people )?(?:with )?|\()(?P<who>{{clinical.condition}})(?! ?:? ?\d)'
  clinical.filler:
    - '^(?:(?![用服予]).){2,16}(?:者|病例)|{{clinical.frequencies}}|{{clinical.routes}}|{{clinical.condition}}|{{clinical.concentration_plain}}|[每第]? ?{{clinical.count}} ?{{clinical.time_unit}}[内后]?|每[日天周晚]|每小时|每分钟|\b(?:over|within|after|day|patients?)\b|对于|患者|{{clinical.fillers}}'
  clinical.concentration_plain: '\d+(?:\.\d+)? ?%|1 ?(?::|in) ?\d[\d, ]*000'

  clinical.phrase_end: '[，、:;。(\t\n]|,(?!\d{3})|\.(?= [a-z])|\)'
  clinical.comma: '[，:;。\t\n]|,(?!\d{3})'
  clinical.aside: '\([^()]{1,120}\)'
  clinical.touching: ' ?(?:\([^()]{0,40}\))? ?(?:{{clinical.concentration_plain}})?[ :]*'
  clinical.of_drug: ' ?(?:的|of )? ?(?:{{clinical.route}} ?)?(?:{{clinical.concentration_plain}} ?)?'
  clinical.alias_gap: ' ?[(或] ?| or '
  clinical.after_dose:
    - ' ?(?:$|[，,、:;。.()\t\n]|{{clinical.filler}}|[分连加溶或至起]|一日|\b(?:or|if|until|before|when|per|once|via|into|diluted|every)\b)(?<!of)'
  # A phrase with one of these and an unknown word may have turned to another drug.
  clinical.switch:
    - '[改换加选联合]用|联合|改为|换为|给予|予以?|使用|应用|采用|服用|口服|首选|次选|可选|加入|或|替代|[^使应作]用[^于药量法]'
    - '\b(?:give|use|add|plus|switch|change|instead|alternative\w*|followed|then|or|and|with|start|administer|consider|offer|is|are)\b'
  clinical.negation:
    - '不推荐|不建议|不主张|禁用|禁止|严禁|避免|切勿|(?:不[得应宜可能要再]|无需|不需)(?!超过|大于|耐受|口服者)'
    - '(?:\b(?:not|cannot|never|avoid\w*|no longer)|n''t)\b(?! (?:to )?exceed| more than| tolerat| respond)'
  clinical.negation_before: '(?:{{clinical.negation}}|不)(?:[a-z ]{0,12}|\w{0,2})\Z'
  clinical.not_given:
    - '{{clinical.negation}}|停用|皮试(?!阴性)|皮内试验(?!阴性)|过敏试验|脱敏|比例|相当于|过[大高]|每 ?\d+ ?(?:[mk]?g|ml|千?克|公斤)|稀释的|稀释[至成]|配[制成]|规格|每[片支粒瓶袋升]|每毫升|(?<![<>])=|含(?![服化])|分别|废弃|淘汰|致死|致命|中毒|过量|误服|正在|已[服用]|既往|曾|可[致引]|导致|增加(?!至|到)|递[增减]|减少(?!至|到)'
    - '\b(?:stop|withhold|contain\w*|each (?:tablet|vial|ampoule)|respectively|equivalent|too (?:high|much|low)|overdose|toxic\w*|fatal|lethal|poison\w*|harmful|ineffective|associated with|(?:increases|raises) the risk|withdrawn|discontinue|ingest\w*|taking|already|increments?|(?:increase|reduce|decrease)d? (?:\w+ ){0,3}by|made up to|diluted? to)\b'
  # A drug named after these is not the one that the sentence goes on to dose.
  clinical.object_before:
    - '(?:[与对同非]|解救|拮抗|中和|逆转|替代|代替|取代|优于|停用?|\b(?:to|than|of|after|before|with|without|revers\w+|replac\w+|unlike) )\Z(?<!dose of )(?<!infusion of )(?<!switch to )(?<!treat with )(?<!treated with )(?<!start with )'
  # The amount of a mixture, as of lidocaine with adrenaline, may be that of either part.
  clinical.mixed_with: ' (?:with|containing|in) (?:{{clinical.concentration_plain}} )?'
  # These stand around the regimen that another takes the place of.
  clinical.replaced_before: '(?:而非|而不是|代替|替代|取代|\b(?:rather than|instead of|in place of|(?:switch|chang|convert)\w* from) )\Z'
  clinical.replaced_after: ' ?(?:改|换|更换|替换|转换)[为成]'
  clinical.patients_after: '(?:过敏|不耐受|无效)的?(?:患者|者)'
  clinical.not_given_after: ' ?(?:过敏|无效|禁忌|不耐受|耐药|[ -]allerg|intoleran|(?:is )?contraindicated)'
  clinical.threshold: '(?:[>≥<]=?|(?<![不得宜应能可])(?:超过|大于)|小于|低于|(?<!no )(?<!not )more than|above|less than|below|(?<!not )(?<!to )exceed(?:s|ing)?) ?\Z'
  clinical.reported:
    - '(?:研究|试验|分析|报道)(?:结果)?(?:显示|表明|提示|发现|证实|中)|对照组|安慰剂|[小大]鼠|动物'
    - '\b(?:trials?|stud(?:y|ies)|placebo|randomi[sz]ed|rats|mice)\b'
  clinical.next_regimen: '随后|然后|之后|此后|继[以之而]|\b(?:then|followed by|thereafter)\b'
  clinical.between_regimens: '或|联合|\b(?:or|and|plus)\b'
  # The first that fits is the role.
  clinical.role.maximum: '最[大高多]|极量|上限|不[得宜应能可]?(?:超过|大于)|高达|可达|≤|\bmax|\bup to\b|\bexceed|\bno[t]? more than'
  clinical.role.loading: '负荷|\bload'
  clinical.role.maintenance: '维持|\bmaintenance'
  clinical.role.initial: '初始|起始|首剂|首次|\binitial|\bstart'
  clinical.dose_label: '{{clinical.dosage}}|用法|用量|剂量|{{clinical.condition}}|{{clinical.route}}|\bdos(?:e|ing)\b'
  clinical.drug_column: '^(?:\w{0,4}药[物品]?(?:名称?)?|通用名称?|(?:\w+ )?(?:drug|medicine|medication|agent|antibiotic)s?(?: name)?)$'
  clinical.no_dose_column: '禁用|规格|含量|浓度|溶媒|稀释|配[制置]|中毒|\b(?:do not use|avoid|strength|presentation|concentration|diluent|dilution|toxic)'
