# The time limits that key dates are worked out from: how long each runs, and from what.
fields:
  renewal_term: {label: {zh: 每次续期期限, en: Length of a renewal}, value: period}
  renewal_count: {label: {zh: 续期次数上限, en: Most renewals}, value: number}
  warranty_start_date: {label: {zh: 质保期起算日, en: Start of the warranty}, value: date}
  limit_kind: {label: {zh: 事项, en: Time limit}}
  limit_subject: {label: {zh: 款项, en: Payment}}
  limit_length: {label: {zh: 期间, en: Length}, value: period}
  limit_start: {label: {zh: 起算, en: Runs from}, value: date}
  limit_date: {label: {zh: 截止日期, en: Last day}, value: date}

records:
  time_limit: {label: {zh: 期间与期日, en: Time limits}}

texts:
  facts.limit_kind.effect: {zh: 生效, en: Taking effect}
  facts.limit_kind.term: {zh: 合同期限, en: Term}
  facts.limit_kind.extension: {zh: 延期, en: Extension}
  facts.limit_kind.payment: {zh: 付款, en: Payment}
  facts.limit_kind.warranty: {zh: 质保期, en: Warranty}
  facts.limit_kind.probation: {zh: 试用期, en: Probation}
  facts.limit_kind.guarantee: {zh: 保证期间, en: Guarantee}
  facts.limit_start.unstated: {zh: 未写明, en: not stated}

patterns:
  # What a period runs from. In Chinese the event stands before its mark, and in English after.
  facts.limits.mark_zh: >-
    (?x) (?:之日|当日|当天|之时|[之的]?[次翌]日)?(?<![一引提发])起(?![诉草租始止重到运])(?:开始)?(?:计算|算|计)?
    | (?:之日)?(?:开始计算|开始算|算起) | (?:之日)?[之以]?(?<![最前售先今此税])后(?![果续者期台勤])
    | (?<=之日)(?:开始|计算)
  facts.limits.bound_zh: >-
    (?x) [，。;:\n\t(] | ,(?![0-9]{3}) | (?<![各擅])自(?![动行然愿身有]) | 从(?![事业]) | (?<![关由对低少])于
    | (?<![存所])在 | (?<=[期限间年月:\ ])[为是] | 并(?=在) | (?<=[月年天])或者? | (?<![接对招])待 | 应当? | 须
    | (?<![^\n])(?:[0-9.]{1,8}[、.)\ ]|[0-9]\.[0-9]{1,2}|\(?[一二三四五六七八九十0-9]{1,3}[)、]|第.{1,4}条)
  facts.limits.adjoins_zh: >-
    (?x) [ _，,的]*(?:[甲乙买卖需供双]方|\w{2}[人方])?(?:应当?|须|需|将|同意)?[在于]?(?:共计?|为期|满|的)?[ _【\[(]*\Z
  facts.limits.joined_zh: '[且并]|以及|收到|[之以]?后|[较最][晚迟]'
  facts.limits.after_en: >-
    (?x) [ ,)"]*(?:(?:period|term)\ )?(?:\([^()]{1,40}\),?\ )?(?:immediately\ )?
    (?:(?:commenc|beginn|start|runn)ing\ (?:on|from|upon|with|as\ of|at)|from\ and\ after|following|subsequent\ to
    |after|from|of(?!\ employment|\ service))\ (?P<event>{{facts.limits.event_en}})
  facts.limits.before_en: >-
    (?x) \b(?:(?:commenc|begin|start)[a-z]*|effective|takes?\ effect|into\ (?:force|effect))[ ]
    (?:on|from|upon|with|as\ of|when|once)\ (?P<event>{{facts.limits.event_en}})
  facts.limits.event_en: >-
    (?x) (?:[^,.;:(\n]|,(?=\ ?[0-9]{4})){2,120}?
    (?=\ ?[.;:(\n]|,(?!\ ?[0-9]{4})|\Z|\ (?:and\ (?:shall|will|continu|end|expir|remain|run)|unless
    |until|for\ a|by\ wire|shall\b|will\b|or\ (?:[a-z-]+\ \()?[0-9]))
  facts.limits.signing: >-
    (?x) (?=.*(?:合同|协议|签[订约署]))(?:本?(?:合同|协议)书?)?经?(?:甲乙|买卖)?(?:[双各]方)?(?:正式)?
    (?:(?:签[订署定约字章]|订立|盖章)[、并及和]?){1,3}(?:本?(?:合同|协议))?(?:完[毕成]|日期?)?\Z
    | (?:the\ )?(?:date\ (?:hereof|of\ this\ (?:agreement|contract))|(?:date\ of\ )?(?:the\ |its\ )?
    (?:signing|signature|execution)(?:\ date|\ hereof|(?:\ of)?\ th(?:is|e)\ (?:agreement|contract))?
    |date\ first\ (?:above\ )?(?:written|set\ forth)(?:\ above)?)\Z
  facts.limits.effective: >-
    (?x) (?:本?(?:合同|协议)书?)?(?:(?:签[订署定字]|盖章)[、并且]?){0,2}(?:正式)?生效日?\Z
    | (?:(?:the|its)\ )?"?effective\ date"?(?:\ hereof|\ of\ this\ (?:agreement|contract)
    |\ (?:listed|set\ forth|stated|written)\ above)?\Z
  facts.limits.expiry: >-
    (?x) 本?(?:合同|协议)(?:有效)?(?:期限?)?(?:届满|期满|到期)日?\Z
    | (?:the\ )?(?:expiry|expiration)\ of\ (?:this\ agreement|the\ term)\Z
  facts.limits.loan_due: '(?:本合同项下的?)?[借贷]款(?:期限)?(?:届满|期满|到期)日?\Z'
  facts.limits.loan_term: '[借贷]款期'
  facts.limits.about_a_date: '[ _【】\[\]即]*(?:[0-9零]{1,2}时)?(?:the )?\Z'
  facts.limits.defined_before: '"? (?:means|shall mean|is|shall be|will be)[ :]*\Z|:[ \t]*\Z'
  facts.limits.defined_after: ',? ?\((?:hereinafter |the ){0,2}"'
  facts.limits.not_the_term: 'extended|additional|further|renew|up to|延长|顺延|续[签租约期]'
  facts.limits.anniversary: 'anniversary'
  facts.limits.excludes_first_day: '\b(?:after|following|subsequent to)\b'
  facts.limits.ends_then: '(?:terminat|expir|end)e?s? \Z'
  facts.limits.next_day: '[之的]?[次翌]日'
  facts.limits.on_signing: >-
    (?x) 本(?:合同|协议)[^。\n]{0,50}?(?P<event>(?:签[订署字章]|盖章|公章|专用章)(?:之日|之时)?)[起后时]?
    (?:[，,]?(?:即|立即|正式|开始|方可?))?生效
  facts.limits.effect_waits: '批准|审批|支付|付款|到账|收到|备案|公证|登记|保函|保证金|定金|条件|补充|变更|修改'

  # Periods of cover, each by its name.
  facts.limits.warranty: >-
    (?x) (?:质保|保修|质量保[证修]|免费维[护保修]|缺陷责任)期[限间]? | 免费\w{0,4}?(?:保修|质保|维[保护修])期? | 质保(?!金)|保修(?![金书卡])
    | warranty\ (?:period|term) | \bwarrant(?:s|ed|y)\b(?=[^.;]{0,200}(?:defect|conform|perform))
    | defects\ liability\ period
  facts.limits.probation: '试用期限?|probation(?:ary)?(?: period)?'
  facts.limits.guarantee: >-
    (?x) (?<!质量)(?<!质保)(?:保证(?:责任)?期[间限]|担保期[间限]?|保函(?:的)?有效期限?)
    | guarant(?:ee|y)\ period | this\ guarant(?:ee|y)(?=\ (?:shall|will)\ (?:remain|continue|expire))
  # The period is spoken of, and not stated.
  facts.limits.cited: '[ )]*之?(?:届?满|内|结束|到期|[以之]?[外后前]|工资|的工资|期间|过后|不足)'
  facts.limits.cited_en: '(?:during|within|after|of|beyond|before) (?:the|this|such|any) (?:[a-z]+ )?\Z'
  facts.limits.not_its_length: >-
    (?x) 不[得能应]?(?:少于|低于|超过|短于) | 至少 | 最[长短少多] | 延长 | 顺延 | 重新 | 每 | 提前 | 通知 | 工资
    | [_【][ _】]*(?:年|个月) | 合同期 | 响应 | 支付 | 超过 | at\ least | not\ (?:less|more|exceed) | up\ to | extend | within\ \Z | notice
    | every | shelf
  facts.limits.not_a_length: >-
    (?x) [ )]*(?:[之以]?[内前]|以[上下]|的?(?:工资|租金)|'?s?'?\ (?:(?:prior|written)\ )*notice|\ (?:prior|before))
  facts.limits.named_after: >-
    (?x) [ )]*(?:的|期|为|作为)?(?:整机|原厂)?(?:免费)?\Z
    | [ )]*(?:of\ (?:the\ )?(?:employee's\ )?(?:employment|service)\ )?(?:(?:are|is|(?:shall|will)\ (?:be|constitute))\ an?\ )?\Z
  facts.limits.length_lead_en: '(?:\bfor|\bis|\bbe|\bof|:|expires?|lasts?)(?: an?| the)?(?: period of)? ?\(?\Z'
  facts.limits.other_limb: '[^，。;]{0,30}?(?:或|\bor\b)'
  facts.limits.until: '(?:至|到|截止|until|through|(?:end|expire)s? on)[ _]*\Z'

  facts.limits.pay_zh: >-
    (?x) 支付|付清|付给|给付|缴[纳付清]|交纳|偿还|归还|还清|结清|汇[入至]|转[入账]|预付(?!款)|一次性付|付款(?![所申条方通凭])
  facts.limits.to_verb_zh: >-
    (?x) [ _】)]*(?:\([^()]{1,12}\))?(?:[0-9]{1,2}[时点])?(?:[之以]?[前内])?[，,]?
    (?:(?!提[供交]|开具|交[付货]|完成|验收|通知|[起至后未不已止]|期间|签[订署]|发[出货]|申请)(?:[^，。;\n])){0,45}?
    (?:{{facts.limits.pay_zh}})
  facts.limits.by_zh: '(?:于|在|最[迟晚])[ _【]*\Z'
  facts.limits.before_zh: '[ _】)]*(?:\([^()]{1,12}\))?(?:[0-9]{1,2}[时点])?[之以]?前'
  facts.limits.within_zh: '[ _】)]*[之以]?内'
  facts.limits.pay_label: >-
    (?x) (?:(?:付款|支付|还款|缴费)(?:截止)?(?:日期?|时间|期限)|(?:payment|due)\ date)
    (?:[ :为是_]|is|shall\ be)*\Z
  facts.limits.pay_column: '(?:付款|支付|还款|缴费|应付)(?:截止)?(?:日|时间|期限)|payment date|date due|payable (?:on|by)'
  facts.limits.due_column: 'due date'
  facts.limits.paid_column: '已付|实付|实际|\bpaid\b|received'
  facts.limits.pay_en: >-
    (?x) (?:(?:shall|will|must|agrees?\ to)\ (?:re)?(?:pay|remit)|\b(?:be|is|are)\ (?:re)?(?:paid|payable)|\bpayable
    |(?:fees?|payment|balance|amount|sum|instal+ment|[0-9)])\ (?:is\ |are\ |(?:shall|will)\ be\ )?due(?!\ to))\b
    (?:(?!\b(?:deliver|complet|provid|commenc|begin|start|end(?:ing|ed)|dated|period|if|sold|accru|incur|through
    |render|perform|receiv|made|shall|will|which|that))(?:[^.;\n]|\.(?=[0-9]))){0,160}?
    \b(?<![a-z]{2}ed\ )(?<!or\ )(?:on\ or\ before|on\ or\ prior\ to|not?\ later\ than|by|on|before|within)\ \Z
  facts.limits.opens_en: '(?:on or before|not? later than|by|on|within) \Z'
  facts.limits.then_pay_en: '[^.;,\n]{0,60}, (?:[a-z]+ ){1,4}(?:shall|will|must) (?:re)?(?:pay|remit)\b'
  facts.limits.of_money: '[款金费元息价]|租|[0-9]%|[a-z]'
  facts.limits.not_owed: >-
    (?x) 已(?:经)?[于在] | 曾 | 违约金 | 赔偿 | 滞纳金 | 罚 | 退[还回款] | 返还 | 逾期 | 解除 | 终止 | 有权 | 可以 | 如果? (?!下) | 若 | 未[能在于按]
    | 原(?:合同|协议)?(?:约定|定) | 的\Z
    | \b(?:if|in\ the\ event|penalt|damages|refund|reimburs|terminat|may\b|fail|indemn|late\b|audit|disput)
  facts.limits.recurring: >-
    (?x) 每 | [当次上下]个?月 | 按[月季年] | 各[期批] | 季度 | 月[度结底末]
    | \b(?:each|every|monthly|quarter|annual|per\ (?:month|year)|any\b|invoices|royalt|month\ in\ which)
  facts.limits.subject: >-
    (?x) 第[一二三四五六七八九十0-9]{1,2}[期笔次] | 预付款 | 首[付期]款 | [定订押]金 | 尾款 | 余款 | 质保金 | 质量保证金 | 履约保证金
    | 进度款 | 到货款 | 验收款 | 发货款 | 本金
    | \b(?:deposit|balance|advance|retention|(?:first|second|third|fourth|final)\ (?:instal+ment|payment))\b
  facts.limits.whole_price: '[全货价]款|全部|总[价额]|剩余|(?:purchase|contract) price'
  facts.limits.changed_to: >-
    (?x) [ _"”]*(?:[之以]?前)?(?:支付)?[，,]?现?(?:(?:变更|调整|修改|更改|改)为|(?:延长|延期|顺延|推迟|展期|提前)[至到])[ _:"]*\Z
    | \ to\ \Z
  facts.limits.moved: >-
    (?x) (?:(?:变更|调整|修改|更改|改)为|(?:延长|延期|顺延|推迟|展期|提前|续[签租约期])[至到])[ _:"]*\Z
    | (?:extended|renewed|changed|postponed|amended|deferred)\ (?:to|until|through)(?:\ and\ including)?\ \Z
  facts.limits.of_payment: '付款|支付|还款|尾款|余款|payment|due date'

  facts.limits.amending_title: '补充|变更|续[签租约]|延期|展期|amend|addendum|renewal|extension|supplement'
  facts.limits.of_term: >-
    (?x) (?:合同|协议|租赁|服务|借款|贷款|合作)》?的?(?:有效期|期限|到期日|终止日) | 租期 | 有效期
    | \bterm\b | expir(?:y|ation)\ date | end\ date | agreement\ is\ (?:hereby\ )?(?:extended|renewed)
  facts.limits.extended_by: >-
    (?x) (?:延长|延期|顺延|展期|续[签租约期])[ _]*\Z
    | (?:extended|renewed)\ (?:by|for)\ (?:an?\ )?(?:additional\ |further\ )?(?:(?:period|term)\ of\ )?\Z
  facts.limits.optional: '可以?|有权|如果?(?!下)|若|自动|\b(?:may|if|option|automatic)'

  facts.limits.renews_before: >-
    (?x) (?:续[签租约期展延]|顺延|延[长续期展]|展期)(?:的)?(?:期限?|有效期)?(?:均?为)?[ _]*\Z
    | (?:renew|extend|continu)[a-z]*\b(?:(?!unless|notice|until)[^.;]){0,70}?\b(?:for|by|on(?=\ an?\ ))[ ]
    (?:(?:an?|one|two|three|four|five|up\ to|successive|consecutive|additional|further|subsequent|another|renewal
    |(?:periods?|terms?)\ of|\([0-9]\)),?\ ){0,7}\Z
  facts.limits.same_length: >-
    (?x) (?:续|延)[^。;]{0,12}(?:相同|同等|同样)的?期限 | (?:like|same|equal)\ (?:period|term|length|duration)
  facts.limits.yearly: '逐年|year[ -]to[ -]year|renews? annually|annual (?:periods|terms)'
  facts.limits.monthly: '逐月|month[ -]to[ -]month'
  facts.limits.repeats: >-
    (?x) 类推 | 不限 | 每次 | 逐[年月] | 依次 | 以后亦同 | 此后 | successive | consecutive | subsequent | each
    | (?:terms|periods)\b | (?:year|month)[ -]to[ -] | annually
  facts.limits.count: >-
    (?x) (?<![每第])(?P<times>[一二两三四五1-9])次(?!性)
    | \b(?P<terms>one|two|three|four|five|[1-9])(?:\ \([1-9]\))?[ ]
    (?:(?:additional|further|successive|consecutive|renewal)\ ){1,2}(?!(?:year|month)s?\b)
    | \b(?P<once>once)\b
