# What marks words as not in force. These patterns run on folded text.
patterns:
  inoperative.merge_field: >-
    (?x) \{\{[^{}\n]{1,60}\}\} | \$?\{[a-z_一-鿿][\w.]{0,30}\} | «[\w.]{1,30}» | <<[^<>\n]{1,30}>>
    | \$[a-z_][a-z_0-9.]{1,30}\$ | (?<![a-z0-9])@[a-z_][a-z_0-9.]{1,30}@
    | \[\[[\w. ]{1,30}\]\] | \#[a-z_一-鿿][\w.]{1,20}\# | <[\w ]{0,12}(?:名称|姓名|金额|日期|天数|地址|价|name|date|amount)>
  inoperative.blank: '__|[【\[(][ _●•]*[】\])]|(?<![a-z])xx|××|{{inoperative.merge_field}}|[一-鿿] +[年月日天元%倍个]'

  # The slot that takes an option's number. Each branch has one named group, for the slot.
  inoperative.key: '(?:[1-9][0-9]?(?:\.[1-9][0-9]?){0,3}|[一二三四五六七八九十壹贰叁肆伍①-⑩]|[a-h](?![a-z]))'
  inoperative.padding: '[ _\t()【】\[\]"/.…×x*?□—-]'
  inoperative.slot: >-
    (?x) {{inoperative.padding}}{0,40}+
    (?: {{inoperative.merge_field}} | (?<=[【\[])(?=[一-鿿]{0,6}(?:填|选|[编序]号|数字|待定))[一-鿿]{2,8}(?=[】\]])|<[\w]{2,12}>
      | {{inoperative.key}} (?:[ _()]{0,4}[、，,和及与或/][ _(]{0,4}{{inoperative.key}}){0,5} )?
    {{inoperative.padding}}{0,40}+
  inoperative.pointer: '下[列述面]?|[上前]述|以上|选[择用定取]?|采[用取]'
  inoperative.way: '方[式案法]|办法|途径|选项|条款|模式|类型|形式'
  inoperative.settles: '解决|处理|办理|为准'
  inoperative.slot_zh: >-
    (?x) 第 \n? (?P<ordinal>{{inoperative.slot}}) \n? (?: 种 | 个?{{inoperative.way}} )
    | {{inoperative.pointer}} 的? (?:{{inoperative.way}}中?的?)? 第 (?P<item>{{inoperative.slot}}) [项款条类个]
    | (?:{{inoperative.pointer}}|按照?) (?![两几一二三四五六七八九十2-9][种项个条款]|{{inoperative.way}})
      (?P<bare>{{inoperative.slot}}) (?: 种(?![类植种]) | 项(?![目下]) | 款(?!项) | 的?{{inoperative.way}} )
    | (?:{{inoperative.pointer}}|按照?|适用|执行) 的? {{inoperative.way}} (?:中?选[择定])? (?P<named>{{inoperative.slot}})
      (?= [:，,。;\n] | {{inoperative.settles}} | 执行|确定|计[算取付]|支付|付款|结算|进行|予以|[缴交]纳|[向为] )
    | (?:按照?|下[列述]?) (?:本条)? 第? (?P<settled>{{inoperative.slot}}) 项? {{inoperative.settles}} [^\n]{0,4} :
    | (?:选[择用定]?为?:?|下[列述]) (?=[ _(【\[{①-⑩]) (?P<last>{{inoperative.slot}}) (?=[:。\n])
    | [为是用行]:? (?P<lettered>{{inoperative.slot}}) (?=[:。;]?\n\(?a[.、)])
  inoperative.slot_en: >-
    (?x) (?:option|alternative|method)\ (?:no\.\ ?|number\ )?(?P<applies>{{inoperative.slot}})
      (?: (?:below|above),?\ )? (?:(?:shall|will)\ )? (?:appl(?:y|ies)|(?:is|has\ been)\ (?:select|chosen|elect)|below|of\ the\ following)
    | (?:elect(?:s|ed)?|cho(?:oses?|sen?)|agreed?\ (?:on|to))\ (?:option|alternative|method):?\ (?:no\.\ ?)?
      (?P<elected>{{inoperative.slot}}) (?=[:.,;\n]|below)
  # 下列3种 counts the options, unless the number is set in a slot.
  inoperative.count: '[^第_(【\[]*[2-9] ?[种项]'
  # What stands before 第一种 where it picks an option, and does not head one.
  inoperative.picks: '(?:下|按|选|采|以|依|据|符合|适用|[执实]行|[确约]定|[上前]述|同意|通过)[^，。;:\n]{0,10}$'
  inoperative.picking_verb: '选|按|采[用取]|适用|[执实]行|[确约]定|同意|以[上第]|option|alternative|method'
  inoperative.above: '(?:[上前]述|以上)(?={{inoperative.way}}|第|[两三几各]|[ _(【])|above'
  inoperative.below: '下[列述面]|[以如]下|below|following'
  # A sentence that says what holds under an option.
  inoperative.supposed_before:
    - '(?:如(?!下)|若|倘|凡|除(?<!解除)|违反|不适用)[^，,则不]{0,8}$'
    - '(?<=[一-鿿》])第[^，]{1,8}[条款](?:[约规]定|所列)?[的中]?$'
    - '\b(?:if|where|unless)\b[^,]{0,24}$'
  inoperative.supposed_after: '[^，,:。]{0,12}(?:的|时|情形|外)[，,]'
  inoperative.named_option: '[\[(【 ]?(?P<word>方[式案法]|选项|option|alternative|method|第(?=.种)) ?(?P<key>[1-9一二三四五六七八九]|[a-h](?![a-z]))'
  inoperative.pick_one: >-
    (?x) 单选(?![择])|约定(?:以下|下列)一种|(?:只能|只可|仅能?|限|请)选(?:择)?其?[一1]|[二三四]选一|请勾选|择一(?:勾选|填写|打)
    | \((?:任选|选择)其?一[项种个]?\)(?=[^\n。]{0,12}[:\n])
    | (?:check|tick|select|choose|mark|initial)\ (?:only\ )?one(?:\ (?:box|option|only))?(?=\ ?[:)\]])
    | delete\ (?:as\ (?:appropriate|applicable)|whichever)
  inoperative.labelled_option: '[^:。;\n]{2,20}:'
  inoperative.other_option: '[^\n]{0,5}(?:其他|其它|other)'
  inoperative.refusal: '[^\w{]*(?:\{\{[^}]*\}\})? ?(?:[不否无]|no\b|not\b|(?:shall|will|may|does|is) not\b)'
  inoperative.bracketed_option: '\[(?:option|alternative|alt\.?) ?[1-9a-e]\b[^\[\]]{0,1500}(?:\[[^\[\]]{0,80}\][^\[\]]{0,600}){0,8}\]'
  inoperative.several: '[复多]选|一[项种]或[多几数]|all that apply'

  inoperative.tick: '[☑☒■▣✅√✓✔●◉]|[\[(_]x[\])_]'
  inoperative.box: >-
    (?x) \{\{[☐□☑☒][^{}\n]{0,40}\}\} | [□☐][√✓✔] | [☑☒■▣✅√✓✔][□☐]?(?!") | [□☐](?![□☐"内里]|中?[打划画])(?<![□☐].)
    | \[[ x√✓]\] | \([ √✓]\) | 【[ √✓]】 | [○●◉](?<=[\n :].)
  inoperative.bullet: '●'
  inoperative.sure_box: '\{\{|[☐☑☒]|□[^\n]{0,8}[一-鿿]|\[x\]'

  # The group `anywhere` is of notes that are guidance even where the blank has been filled.
  inoperative.bracketed_note: >-
    (?x) [(【\[〔] \ ? (?:
      (?P<anywhere> (?:建议|推荐|参考值|参考:|行业惯例|[一通][般常]建议)(?=[^()【】\[\]\n]{0,20}[_0-9一二三四五六七八九十两])
        | (?:填写|起草|使用|律师|温馨)(?:说明|提示|指引|要求):|提示:|此处填
        | (?:drafting|guidance|user)\ notes?\b|note\ to\ (?:draft|user|drafter)|ntd:|instructions?:
        | (?:suggested|recommended)(?::|(?=[^()\[\]\n]{0,20}[0-9])) )
      | (?:(?:备?注|说明):)? (?:例如|比如|例:|示例|如:?(?=\ ?[0-9])|一般|通常|常见|多为|惯例|行业[惯通一]|市场[通一常]|参考|建议|宜|不宜|[0-9.]{1,5}%?\ ?[-—~至]{1,3}\ ?[0-9.]{1,5}%|可填|默认填|请(?:填|选|注明|据实)|法定[上最]|依法(?:不得|最)|(?:最长)?不得超过(?=[0-9一二两三四五六七八九十]{1,3}(?:年|个月)))
      | (?:(?<=_.)|(?<=_\ .))(?=[一-鿿]{1,10}(?:或|/)[一-鿿]{1,10}\))
      | e\.g\.|for\ example|typically|usually )
    (?:[^()【】〔〕\[\]\n]|\([^()\n]{0,40}\)){0,400} [)】〕\]]
  inoperative.note_label: >-
    (?x) \n [ *※【\[(]{0,2} (?:合同)? (?:
      (?P<sure> (?:填\ ?[写表]|使\ ?用|起草|编写|签约)\ ?(?:说\ ?明|须\ ?知|指[引南]|提示) | (?:律师|起草人)(?:提示|批注|建议)
        | (?:drafting|guidance)\ notes? | notes?\ (?:to\ draft(?:er)?|for\ (?:use|users|completion)) )
      | 说\ {0,4}明 | 注意?(?:事项)? | 备注 | (?:温馨|特别)?提示 | notes? | instructions? )
    \ ? (?: [:】\]] | (?=\n) )
  inoperative.of_the_form: '示范文本|范本|模板|合同文本|填写|空白|空格|template|this form|fill in|blanks'
  inoperative.advice: >-
    (?x) 填写|示范文本|范本|模板|仅供参考|建议|请(?:自行|根据|按|选|勾|删)|(?:法律|法》|法典》?)[^，。]{0,12}规定|法定|依法|[依根按][照据]?.{0,12}(?:民法典|法》|合同法)
    | (?:期限?|期间)(?:最长|一般)?不[得能应]?超过|最长(?:不得?超过|为)|fill\ in|insert|delete|template|by\ law
  # Matched on the text as written: the label of an annex that the clause tree did not find.
  inoperative.next_annex: '(?:EXHIBIT|SCHEDULE|ANNEX|APPENDIX|ATTACHMENT) +"?[A-Z0-9]{1,3}\b|\n *附[件录][ 0-9一二三四五六七八九十]'
  inoperative.sample:
    - '(?:[书函单表议同知明告条]|收据)[ (]*(?:参考)?(?:格式|样式|模板|式样|样本|范本|示例|样张|样表|样稿)\)?\s*$'
    - '(?:^|[\s:-])(?:forms? of (?!payment)|specimen |(?:sample|model|template) (?:[a-z]+ ){0,3}(?:agreement|form|notice|letter|order|certificate|invoice|report|work)\b)|[ (](?:template|sample|specimen)\)?\s*$'

  inoperative.prevails_zh: '以(?:本合同的?)?(?:中文|汉语)[^，。;英]{0,8}为准|(?:中文|汉语)[^，。;英]{0,6}(?:优先|为准)|chinese (?:language )?(?:version|text)?[^.;,]{0,24}?\b(?:prevails?|governs?|controls?|precedence)\b(?! over the chinese)'
  inoperative.prevails_en: '以(?:本合同的?)?英[文语][^，。;中]{0,8}为准|(?<!中)英[文语][^，。;中]{0,6}(?:优先|为准)|english (?:language )?(?:version|text)?[^.;,]{0,24}?\b(?:prevails?|governs?|controls?|precedence)\b(?! over the english)'
