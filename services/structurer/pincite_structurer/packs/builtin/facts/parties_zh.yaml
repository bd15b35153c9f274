# How a Chinese contract names its parties. Like all patterns under facts/, these run on folded
# text: lower case, straight quotes, and half-width punctuation apart from "，".
words:
  facts.party.letter_a: [甲方, party a]
  facts.party.letter_b: [乙方, party b]
  facts.party.third: [丙方, 丁方, 戊方, party c, party d, party e, guarantor]
  # Without 甲方 and 乙方: the side that orders or lets, and its counterpart, from the lexicon.
  # Earlier words win.
  facts.party.role_a: ["{{party.a}}", "{{role.a}}"]
  facts.party.role_b: ["{{role.subcontractor}}", "{{party.b}}", "{{role.b}}"]
  # How the name of a firm or a public body ends.
  facts.party.endings:
    [公司, 集团, 银行, 分行, 支行, 信用社, 合作社, 联社, 事务所, 研究所, 研究院, 设计院, 医院, 卫生院, 学院,
     大学, 学校, 中学, 小学, 幼儿园, 中心, 委员会, 管委会, 政府, 办事处, 办公室, 协会, 学会, 商会, 基金会,
     工作室, 实验室, 经营部, 营业部, 门市部, 项目部, 商行, 商店, 超市, 酒店, 合伙企业, 有限合伙, 株式会社, 小组, 团队,
     校区, 院区, 园区, 厂区, 分校, 基地, 车间,
     厂, 局, 厅, 院, 所, 站, 馆, 社, 店, 部, 队, 处, 台, 场]

patterns:
  facts.han: '[^\W\da-z_]'

  facts.party.letter: '[甲乙丙丁戊]方|party [a-e]$'
  facts.party.role: '[甲乙丙丁戊]方|{{facts.party.role_a}}|{{facts.party.role_b}}'
  facts.party.numbered_role: '{{facts.party.role}}(?:[1-9一二三四](?![0-9]))?'
  facts.party.bracket: '[ ]{0,3}[(\[【][^()\[\]【】\n]{0,24}[)\]】]'
  # A role with its brackets and colon: 甲方（买方）：, 甲（供）方：, 寄售方（甲方）：.
  facts.party.label: >-
    (?x) (?: (?<![^\W_a-z0-9])(?<![("/]) | (?<=公司) | (?<=[0-9][号室层]) )
    (?: (?:合同|协议|项目|工程)?
    (?: [甲乙丙丁戊] \ {0,8} (?:\(\w{1,3}\))? 方 | [买卖供需] \ {1,8} 方 | \w\ \w\ [方人]
    | {{facts.party.role}} ) [1-9一二三四]?
    (?: [ /]{1,3} (?:party\ [a-e]|(?:the\ )?[a-z]{4,12}) (?=\ ?:) | \ ?/\ ? \w{2,6} )?
    (?:单位|公司|企业)? (?:名称|全称|姓名|信息|盖章|签章|签字|签名|公章)?
    | (?: (?: (?<![^\n\t]) | (?=[\w ]{2,11}\([^()]{2,16}\)\ ?:) ) \w{2,8} \ {0,3} )?
    \( \ ? (?:以?下)?(?:简称|称)? "? [甲乙丙丁戊] \ {0,4} 方 "? \ ? \) )
    (?: :?\s{1,8} (?=\([甲乙丙丁戊]\ {0,4}方\)) )? {{facts.party.bracket}}{0,3} (?:名称|全称|姓名)?
    [ *]{0,8} (?: : | 】:? | ;(?=\w) | (?=[\t\n_])
    | (?<=[甲乙丙]方) [为是—-]{1,2} (?=[\w()]{2,30}(?:有限|责任)公司[，,。;\n])
    | (?<=[ )]) (?=[\w()]{2,30}(?:{{facts.party.endings}})(?:\s|\Z)) )
    (?: \ {0,3} \( (?:盖章|签章|公章|签字|签名|全称|章|签字盖章|签字/盖章
    |(?:(?:以下)?简?称)?"?{{facts.party.role}}"?) \) :? )?
  # 经甲方某公司与乙方某公司协商.
  facts.party.run_in: >-
    (?x) (?P<role>[甲乙丙]方) (?P<name> (?: (?![甲乙丙]方|[的向与应将在由]) [\w()] ){4,30}? (?:有限|责任)公司 )
    (?= [与和及、，,][甲乙丙]方 | [，,]?(?:友好|经|就|本着|协商|双方) )
  facts.party.late_letter: '[甲乙丙丁戊] *方"? ?\) *\Z'
  facts.party.described: '[^\n，,。:]{4,60}?(?=[，,](?:[系是为]?一[家间]|依[据照法]|住所|注册|地址))'
  facts.party.name_label:
    '(?:单位|公司|企业)?(?:名 *称|姓 *名|全称)(?:[(/]或?姓名\)?)?{{facts.party.bracket}}?'
  # What follows a label that has no name beside it. 名称 may come after other details.
  facts.party.next_line: >-
    (?x) (?: (?P<ruled>[ \t]*_[ \t_]*) | [ \t]* ) :? \n? [ \t]*
    (?: (?: \w{2,10}[:\t][^\n。]{0,60}\n ){1,3}? (?=(?:单位|公司|企业)?名\ *称) )?
    (?P<labelled> {{facts.party.name_label}} [ ]* [:\t] )? (?: \( [盖签公]章 \) )?
  facts.party.left_blank: '[ \t_/]*(?:[\n(【\[x×*某]|\Z|{{inoperative.merge_field}}|\w{2,12}[:(]|\w{0,8}{{facts.party.placeholder}})'
  facts.party.other_label: >-
    (?x) 法定代表|法人代表|负责人|统一社会|身份证|证件|性\ *别|住\ *所|住\ *址|地\ *址|电\ *话
    |联系[人电方地] |签[订约署定][地日时]|合同编?号|日\ *期|开户|委托代理|授权代表|代表人?:|经办人
    |以下简称|下称
  # Up to a separator, another label, or a bracket that is no part of the name.
  facts.party.value: >-
    (?x) [ \t_【\["《]{0,60} (?:\*\*\ ?(?!\*))?
    (?P<name> (?: (?!{{facts.party.other_label}}(?!\w{0,8}有限)|\ {2}|\ [^\s:]{2,8}:)
    (?: [^\t\n_，,;。:()【】《》\[\]、"] | \n(?=(?:有?限?(?:责任)?公)?司(?!\S)) | ,(?=\ ?(?:ltd|inc|llc))
    | \( (?: (?![^()]{0,10}(?:章|签|印|称|方|人|填|先生|女士|原名|用名|原为|前身)) | (?=\w{2,4}\)\w{0,10}有限) )
    [^()\n:，]{1,12} \) ) ){2,70} )
  # A bracket that is part of the name: a legal form, a branch, or the city of a campus.
  facts.party.name_bracket: >-
    (?x) \ ? \( (?: 有限合伙 | 普通合伙 | 特殊普通合伙 | 个体工商户 | 个人独资
    | \w{1,10}(?:[校院园厂]区|分[公校院厂行部所]司?|支行|店|[本总]部)
    | (?<!公司\() (?!\w{0,3}(?:{{facts.party.role}}|单位|[供需买卖甲乙丙章]|业主|法|名|以下|[待略空]|联系))
    {{facts.han}}{2,4} ) \)
  facts.party.ending_in_line: >-
    (?x) (?<=..) (?:{{facts.party.endings}})
    {{facts.party.name_bracket}}?
    (?=[ ]|\(|\Z|合同专用章|公章|盖章) | (?<=..) 有\s?限\s?(?:责\s?任\s?)?公\s?司
    {{facts.party.name_bracket}}?
  facts.party.surname: >-
    (?x) 欧阳|司马|上官|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍涂成苗谷盛曲翁冉骆蓝路游辛靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师和仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝萧]
  facts.party.person_in_line: >-
    (?x) (?: {{facts.party.surname}} \ ? (?:{{facts.han}}|[x×*]){1,2}
    | {{facts.han}}{1,6}(?:·{{facts.han}}{1,8}){1,3} ) (?<![章名称字期方址]) (?=[ ]|\(|先生|女士|\Z)
  # What stands in for the distinctive part of a company's name: XX贸易有限公司, 某某科技公司.
  facts.party.placeholder: >-
    (?x) (?: (?<![a-z]) (?: x{2,} | y{2,} | z{2,} | a{2,3} | b{2,3} | c{2,3} | xyz ) (?![a-z])
    | [×✕○△▲] | 某某 | 〇〇 | (?<=\w)\*{2,} | \*{3,} ) (?=[\w()]{0,20}?(?:{{facts.party.endings}}))
  # Placeholders, the printed tail of a blank (____有限公司), instructions and sentences.
  facts.party.not_a_name: >-
    (?x) \A (?: [x×*某○\ ]* (?: 有限|责任|股份|单位|本|该|贵|我|[省市县区]|旅行|律师|会计师|物业
    |管理|装饰|工程|房地产|经纪|开户|支|分 ) * (?:{{facts.party.endings}})?
    | {{facts.party.role}}(?:单位|公司)? | 经营场所 | 工作单位 ) \Z | \A一[家间] | [成设]立[并且的] | 存续 | 金额\Z | 盖章|签字|签名|签章|填写
    |{{facts.party.placeholder}}
    |名称|全称|姓名|应当|有权|不得|按照|以下|如下|双方|本合同|[年月]\ *[月日]\Z|[□☐{}<>]|\A是?指
    | (?:协调|提供|办理|负责|(?<=.{3})的) (?!.*有限(?:责任)?公司\Z)
  # What rules out a name that has no ending such as 公司.
  facts.party.prose: >-
    (?x) (?:有限|股份|有|责任|公)\Z|[0-9]{4}|(?<!\w)[0-9]+\Z|[应须将向按在把对为由是]|提供|支付|承担|保证
    |同意|根据|[甲乙丙]方|代表|地址|电话|执照|邮[编政箱]|国籍|民族|类型|[号码]\Z|先生|[/:]
    |\A[\W未已待无]
  facts.party.alias_intro:
    '(?:以?下|下文|本合同中?|本协议中?)?(?:简称|统称|合称|称)(?:为|作)?[ :]*|即|作为'
  # （以下简称“甲方”）, after a labelled name and in running text.
  facts.party.alias: >-
    (?x) [ _，,】\]]{0,40} \(? \ ? (?: {{facts.party.alias_intro}}
    | (?<=\() (?="|{{facts.party.role}}[)/、或]) ) (?P<aliases>[^()\n，;。\t]{2,40}) \)?
  facts.party.alias_in_prose: >-
    (?x) \( \ ? (?: {{facts.party.alias_intro}} | (?="?{{facts.party.role}}"?[)/、或]) )
    (?P<aliases>[^()\n;。\t]{2,40}) \)
  facts.party.alias_word: '(?:(?!或者?)[^\s"''「」《》/、，,:]){2,20}'
  # What stands before a name in running text.
  facts.party.lead_in: >-
    (?x) [\t\n:;。，,、"]|[0-9一二三四][.、]|\([0-9一二三四]\)|本(?:合同|协议)书?系?是?由|兹[由有]
    |鉴于|委托(?![人方])|接受|聘请|作为(?:\w{2,8}的)?|(?<!\w)(?:由|经(?![纬济典世开]))
    |(?<=公司)[与和及]|[与由](?=\w{2,3}[省市])
  facts.party.link: '[ ]*(?:以及|[与和及同])'
  facts.party.details_end: >-
    (?x) \n(?:鉴于|根据|依[据照]|第[一1][条章]|一、|为了?[明保规]|经|[甲双]\S{0,3}方[本经就在根]
    |whereas|recitals|1\.\s[a-z]|(?:article|section|clause)\ [1i]\b)
  facts.party.address: >-
    (?x) (?: (?<!电子)(?<!邮箱)(?<!邮件)
    (?:住\ *所\ *地?|地\ *址|住\ *址|注册地|经营场所) {{facts.party.bracket}}? | (?<=[，,])住 )
    [ :\t_为]{0,40} (?P<address> (?!{{facts.party.other_label}})
    (?=[^\t\n:]{0,20}[省市区县镇路街道])
    (?: (?!{{facts.party.other_label}}|\ \S{2,12}:) [^\t\n_，,;。:] ){3,80} )
  # A name that is nearly a party's, but is said to be another company's.
  facts.party.someone_else: '第三[方人]|关联|[子母分]公司|股东|物业|原名|更名|曾用|委托|指定的?\Z'
  facts.party.own_alias: ' ?\((?:以下|下称|简称)'
  facts.party.payee: '(?:户 *名|账户名称?|收款(?:单位|人|方)|单位名称|抬头)[ :\t_为]*\Z'
  facts.party.seal_words: '(?:合同|业务|财务|发票)?专用章|公章|[\s0-9★☆()（）]+$|[\s★☆]|[0-9]{6,}'
  # The offices named on the cover of a model form.
  facts.party.issuer:
    '[制编]定|[监印]制|市场监督管理|工商行政管理|社会保障[局厅部]|建设[部厅]|建设委员会|科学技术部'
  # A clause, which parts the opening from the signatures.
  facts.party.terms: >-
    (?x) (?:\n(?:第.{1,3}条|[一二三四五六七八九十]{1,3}、|[0-9]{1,2}[.、])|协商|达成|根据
    |依据)[^。]{0,300}。
  facts.party.terms_or_annex:
    '(?P<annex>\n附[件录表])|鉴于|[根依][据照]|协商|达成|\n(?:第[一1][条章]|一、|1[.、 ])'
  facts.party.signs: '[盖签公]章|签[字名]'
  facts.party.name_label_first: '{{facts.party.name_label}}[ ]*:'
  facts.party.is_label: '(?<!公司) ?:'
