# How the names of drugs are formed, for those that no dictionary has.
words:
  clinical.stems_zh:
    [西林, 霉素, 菌素, 环素, 沙星, 培南, 硝唑, 康唑, 拉唑, 达唑, 巯咪唑, 唑仑, 西泮, 巴比妥, 他汀, 洛尔, 地洛, 普利, 沙坦, 地平, 单抗,
     替尼, 卡因, 沙班, 加群, 格雷, 非班, 普酶, 激酶, 肝素, 胰岛素, 米松, 尼松, 尼龙, 奈德, 卡松, 特罗, 司特, 溴铵, 库铵, 芬太尼, 吗啡,
     考酮, 洛芬, 昔布, 昔康, 司琼, 替丁, 洛韦, 他韦, 那韦, 卡韦, 福韦, 夫定, 列汀, 列净, 鲁肽, 噻嗪, 塞米, 西汀, 氮平, 西平, 西坦, 哌酮,
     曲坦, 比星, 他滨, 杉醇, 他赛, 顺铂, 卡铂, 利铂, 替康, 曲塞, 嘧啶, 嘌呤, 莫司, 孢素, 膦酸, 巴坦, 维酸, 卡星, 唑胺, 拉宁, 芬净, 咪定,
     咪酯, 氟烷, 他定, 利嗪, 那敏, 斯的明, 茶碱, 菪碱, 仙碱, 前列醇, 加压素, 孕酮, 雌醇, 干扰素, 球蛋白, 抗毒素, 地尔, 帕酮, 帕米, 硫卓,
     曲马多, 可待因, 氨溴索, 达拉奉, 丁苯酞, 喷丁, 巴林, 舍曲林, 他林, 米力农, 西地兰, 黄体酮, 吡嗪酰胺, 乙胺丁醇, 乳果糖, 甲状腺素,
     氯化钙, 氯化钠, 林格液, 平衡液, 晶体液, 活性炭, 解磷定, 半胱氨酸, 麦角新碱, 山梨酯, 司他, 肝癸钠, 肾上腺素]
  clinical.names_en:
    [acetazolamide, acetylcysteine, activated charcoal, allopurinol, amikacin, aminocaproic acid, amitriptyline, amphotericin,
     baclofen, bivalirudin, buprenorphine, calcium chloride, carbamazepine, carboprost, cetirizine, chlorphenamine,
     chlorpheniramine, clavulanate, clavulanic acid, clonidine, co-amoxiclav, co-trimoxazole, codeine, colchicine, cyclizine,
     dabigatran, dantrolene, dexmedetomidine, diclofenac, diltiazem, ephedrine, ergometrine, ethambutol, etomidate,
     fondaparinux, gabapentin, hydralazine, hydromorphone, hydroxychloroquine, ketorolac, lactulose, lamotrigine,
     levothyroxine, linezolid, lithium, loperamide, loratadine, methadone, methyldopa, milrinone, misoprostol, naproxen,
     neostigmine, nitrofurantoin, olanzapine, oxycodone, phenylephrine, pregabalin, pyrazinamide, quetiapine, sertraline,
     sodium chloride, sugammadex, sulfamethoxazole, tacrolimus, teicoplanin, terbutaline, terlipressin, theophylline,
     thiamine, tramadol, trimethoprim, vasopressin, verapamil, crystalloid, saline, "hartmann's", "ringer's lactate"]
  clinical.salts_zh: [盐酸, 硫酸, 磷酸, 枸橼酸, 酒石酸, 重酒石酸, 马来酸, 甲磺酸, 苯磺酸, 琥珀酸, 富马酸, 醋酸, 氢溴酸, 注射用]

patterns:
  # Characters that names are spelt with, and that hardly ever end the word before a name.
  clinical.syllable: '[阿埃艾安氨胺昂奥巴贝倍苯比吡苄表丙泊铂博布醇雌达氮德地狄碘丁啶度多厄恶噁恩尔二伐凡泛非芬酚酮夫呋氟福伏钆甘格孤胍桂环磺吉己甲肼卡坎康克奎喹拉莱兰劳雷利林磷膦硫柳卤鲁氯罗螺洛铝麻马吗麦美门咪米莫姆那纳奈萘尼诺帕哌培喷匹泼扑普齐羟嗪氢庆巯曲去炔柔瑞塞噻赛沙莎舒司斯羧索他坦特替酞托妥瓦韦维文沃戊西昔烯酰硝辛新溴亚氧伊依乙异吲茚左佐唑紫红四头孢链万古]'
  clinical.first_syllable: '(?!(?<=[毫微千休\d ])克|(?<=[浓程速轻中重])度|(?<=[相对])比|(?<=规)格|(?<=[最许较])多|(?<=重)新|(?<=[除减])去|(?<=[高可])达){{clinical.syllable}}'
  clinical.inner: '(?:{{clinical.syllable}}|[可加大平定酸素化古来立法美米基的单双青])'
  clinical.drug_stem:
    - '{{clinical.stems_zh}}|头孢{{clinical.inner}}{1,3}[肟松坦定]?|格列[\u4e00-\u9fff]{2}|维生素 ?[a-ek](?:12|[1236])?|{{clinical.names_en}}'
    - '\b[a-z]{2,}(?:cillin|[my]ycin|micin|cycline|oxacin|penem|bactam|[nr]idazole|conazole|prazole|azepam|azolam|barbital|statin|olol|ilol|pril|sartan|dipine|mab|tinib|caine|xaban|grel|fiban|teplase|parin|methasone|sonide|terol|lukast|onium|curium|fentanil|profen|coxib|oxicam|setron|tidine|vir|vudine|gliptin|gliflozin|glutide|thiazide|semide|oxetine|triptan|rubicin|taxel|platin|dronate|fungin|flurane|pressin)\b'
    - '\bce(?:f|ph)[a-z]{4,}\b|\bvitamin [a-ek](?:12|[1236])?\b'
  # A name of no known form counts only where an amount follows it directly.
  clinical.drug_before_dose:
    - '{{clinical.first_syllable}}{{clinical.inner}}{2,7}(?= ?\d[\d.~ -]{0,12}(?:mg|μg|g|毫克|万?i?u)(?![a-z]))'
    - '(?:(?<=[，,、:。;\n\t)予用])|(?<=口服)|(?<=滴注))(?:(?![予用服注每次或和及加给入])[\u4e00-\u9fff]){2,7}(?:注射液|口服液|胶囊|颗粒|滴丸)'
    - '\b(?!(?:routine|baseline|maintain|contain|moderate|titrate|provide|approximate|protocol|combine|determine|initiate|separate|alternate|escalate|adequate|appropriate|immediate|median|children|between|remain|outside|alongside)\b)[a-z]{5,}(?:ine|ide|ole|one|ate|ol|in|am|il|ium)(?= \d[\d.,-]* ?(?:mg|micrograms?|mcg|g|units)\b)'
  clinical.drug_head:
    - '{{clinical.salts_zh}}?(?:(?:复方|重组人?|赖脯|门冬|德谷|甘精|精蛋白|[短中长速]效|预混|低分子量?|高渗|胶体)|{{clinical.first_syllable}}{{clinical.inner}}{0,7}){1,2}\Z|{{clinical.salts_zh}}+\Z'
    - '\b(?:liposomal|pegylated|regular|soluble|isophane|basal|(?:rapid|short|long)-acting|hypertonic|procaine|benzathine|depot|sodium|potassium) \Z'
  clinical.drug_salt: '{{clinical.salts_zh}}+|sodium |potassium '
  clinical.drug_tail: '(?:[酮胺酯龙啶酸]|定(?![期时量]))[钠钾钙镁锌]?|脂质体| ?[vb](?:钾|(?![a-z\d]))| (?:glargine|detemir|degludec|aspart|lispro|decanoate|acetonide|palmitate)\b'
  clinical.drug_form:
    - '(?:[钠钾钙镁]|磷酸钠|琥珀酸钠)?(?:肠溶|缓释|控释|分散|咀嚼)?(?:注射液|注射剂|片|胶囊|颗粒|溶液|混悬液|气雾剂|口服液|凝胶|乳膏|栓)?(?<=[钠钾钙镁液剂片囊粒胶膏栓])'
    - ' (?:sodium|potassium|hydrochloride|sulfate|sulphate|bromide|acetate|tartrate|succinate)\b(?! chloride)'
  clinical.drug_short_name: ' ?\((?:[a-z -]{1,60}[,，] ?)?(?:简称)?(?P<name>(?:\d-)?[a-z]{2,6})\)'
  # Two forms of one drug are dosed differently, and so are two nodes.
  clinical.form: '注射[液剂]|[片栓膏]$|胶囊|颗粒|混悬液|气雾剂|口服液|凝胶'
  clinical.drug_joint: '[/+-]?'
  clinical.no_drug_after:
    - '类|抵抗|受体|水平|浓度|依赖|耐量|分泌|释放|能|酶|同工酶|诱导|相关|缺乏'
    - '[ -](?:levels?|concentrations?|resistance|resistant|receptors?|induced|tolerance|deficiency)\b'
  clinical.fluid: '生理盐水|氯化钠|葡萄糖(?!酸)|\bns\b|saline|sodium chloride|glucose|dextrose'
  clinical.solvent_before:
    - '(?:(?:溶于|溶入|加入|加|稀释于|\+|\b(?:in|with|to)) ?|[以用] ?(?=\d+ ?(?:ml|毫升)))(?:[\d.~ -]+ ?(?:ml|毫升|l) ?(?:的|of )?)? ?(?:[\d.]+ ?% ?)?\Z'
  clinical.solvent_after: ' ?(?:[\d.%~ -]+ ?(?:ml|毫升))? ?中?内?(?:稀释|溶解|配[制成]|冲[洗管]|封管|flush)'
  # Around a drug's name, in a heading or a cell that is only that name.
  clinical.drug_cell: '(?!同上|其他|合计|other|total)[a-z\u4e00-\u9fff][a-z\u4e00-\u9fff /-]{1,30}'
  clinical.leaflet_drug: '(?P<name>[\u4e00-\u9fff]{2,20}?)(?:使用)?说明书|(?!package|prescribing|summary)(?P<word>[a-z][a-z-]{3,})'
  clinical.drug_lead: '[\d.%、 ]*'
  clinical.drug_title: '\s*(?:\([^()]{0,40}\))?(?:的?(?:使用方法|用法用量|用法|剂量|治疗)| (?:dosing|dosage|regimen))?[:*\s]*'
