# The dates of a contract, and its term.
patterns:
  facts.signing.word: '签\ *[订约署定字章]|订\ *[立约]|立\ *约|落款|成交'
  facts.signing.label: >-
    (?x) (?: (?:{{facts.signing.word}}) \ * (?:地点[及和与、/])? (?:日\ *期|时\ *间|之?日)
    (?:[及和与、/]地点)? (?:\([^()\n]{1,12}\)|\ ?/?\ ?date)?
    (?: :\ *\n | :\ *{{facts.han}}{2,12}[，,] )?
    | 本(?:合同|协议)书?(?:签[订署]|订立)于 ) [ :\t_为是【\[]* \Z
  facts.signing.sentence:
    '(?:本(?:合同|协议)|双方|各方)(?:(?!原|签订的|《|[应须将拟])[^。\n]){0,70}于[ _【\[]*\Z'
  facts.signing.verb: >-
    (?x) [ _】\]]* (?:\([^()\n]{1,16}\))? (?:[，,]?[在于由经就][^，,。;\n]{1,120}?)?
    (?:共同|正式|协商一致)? (?:签[订署定字]|订立|达成)
    (?= [^\w《] | \Z | [本此于在并后之] | [如以]下 | 盖章 | 生效 | 完[成毕] | 确认 | 一致 | 成立
    | \w{2,14}如下 )
  facts.signing.then_made: '[，,][^。\n《]{0,90}(?<![应须将拟])(?:签[订署]|订立)了?本(?:合同|协议)'
  facts.signing.closing: >-
    (?x) 以下无正文|以下为签[署字章]|签[署字章]页\)|in\ witness\ whereof|as\ witness
    |signature\ page\ follows|accepted\ and\ agreed|agreed\ (?:to\ )?and\ accepted|/s/
    |for\ and\ on\ behalf\ of|(?<=\n)(?:for\ [^\n]{3,120}\n)?(?:by|signed|signature)\ ?:
  facts.signing.block_end: >-
    (?x) \n(?:附件|附录|附表|第.{1,3}[条部章]|schedule|exhibit|annex|appendix|[0-9]{1,2}\.[0-9]
    |[一二三四五六七八九十]{1,3}、)
  facts.signing.beside_seal: '\((?:[盖签公]章|签[字名]|签字盖章)\)[^\n\t。，]{0,20}\Z'
  facts.signing.cell_start: '(?:(?<![^\n\t])|日期:|dated?:?) *\Z'
  facts.signing.line_start: '(?<![:期日间])\n *\Z'
  facts.signing.cell_end: '[ .]*(?:[\n\t]|\Z)'
  facts.signing.other_label: >-
    (?x) (?: 有效期|出生|生效|登记|备案|鉴证|公证|审[核批]|打印|交[货付]|到期|成立|截止|[至自]
    | 生成|创建|更新|修[订改]|发布|版本|导出
    | (?<!signed\ and\ )effective | expir | birth | until | commission | revis | updated | version )
    [^\n\t]{0,14} (?::\n)? \Z | (?:source|filed|printed): [^\n]* \Z
    | (?:agreement|contract),?\ dated(?:\ as\ of)?\ \Z
  facts.signing.place:
    - >-
      (?x) {{facts.signing.word}}\ *地\ *点?[ ]*[:\t为][ \t_]*(?![省市]|签|合同|[甲乙]方|有效)
      ({{facts.han}}(?:(?!签[订约署])[^\s_，,;。:(]){1,30})(?![^\s:]{0,8}:)
    - '[日号] ?[在于]({{facts.han}}{2,24}?)(?:共同)?(?:签[订署]|订立)(?!的)'
    - '本(?:合同|协议)在[ _]*({{facts.han}}{2,24}?)[ _]*(?:签[订署]|订立)[。，]'
    - '(?:签[订署]|订立)于({{facts.han}}{2,24})(?=[\s。，]|\Z)'
  facts.signing.deadline: '[之以]?[前起后]|[至到]'
  facts.signing.bare_label: '(?<!\S)(?:(?:合同|订单)?日 *期|时间)(?: ?[(/]?date\)?)?[ :\t_]+\Z'

  facts.effective.label: '(?:生效之?(?:日期?|时间)|(?:合同|协议)生效于)[ :\t_为是【\[]*\Z'
  facts.effective.sentence: >-
    (?x) (?:(?:合同|协议)书?|(?:合同|协议)[^。\n]{0,70}[，,后并]|双方[^。\n]{0,20}[，,后])[应将]?
    (?:自|于|从)(?:[^。，(]{2,16}之?日\(即?)?[ _【\[]*\Z
  facts.effective.verb:
    '[ _】)\]]*(?:[0-9零]{1,2}时)?(?:之日)?(?:起|开始)?(?:正式|开始)?(?:生效|发生(?:法律)?效力|[施执]行)'

  facts.en.date_lead: '(?:\s|,|:|_|\b(?:as|of|on|at|this|the|from|upon|and|is|day)\b){0,16}\Z'
  facts.en.made: >-
    (?x) \b(?: made | entered\ (?:in|into) | (?<!effective\ )(?<!ment\ )date | dated | executed
    | signed | concluded | agreed )\b (?: \ (?:and\ )?(?:to\ be[ ]|is[ ]|shall\ be[ ]|as\ )?effect
    (?:ive)? | \ for\ reference(?:\ purposes)?
    | \ (?:in|at)\ [a-z, ]{3,30}?(?=\ on) )? {{facts.en.date_lead}}
    | (?<!effective\ )(?<!effective\ as\ of\ )\bthis\ \Z
  # Wherever these stand, the date is that of this contract.
  facts.en.made_here: >-
    (?x) (?: this\ (?:agreement|contract|amendment|addendum)(?:\ \([^()]{1,60}\))?,?[ ]
    (?:is|was|has\ been)\ (?:dated|signed|executed|made|entered\ into)
    | (?:witness\ whereof|evidence\ whereof)[^.]{0,170}?
    (?:executed?|signed|hands|delivered)(?:(?!effective|\bdated)[^.]){0,90}? ) {{facts.en.date_lead}}
  facts.en.made_when_effective: >-
    (?x) (?:made|entered\ into|executed?|dated|signed)[^.]{0,120}?\ (?:as\ of|on)\ the[ ]
    "?effective\ date
  # A date after these words is that of an earlier agreement.
  facts.en.another_contract: >-
    (?x) (?: that\ certain | entered\ into\ (?:an?|the) | part(?:y|ies)\ to\ (?:an?|the)
    | pursuant\ to | under\ (?:an?|the) | amends? | whereas | amendment\ to | \)\ to\ the
    | replaces | original | prior | supersedes ) \b
    (?: (?!this\ (?:agreement|amendment)|\bis\ (?:made|entered|effective|dated)|\.\ )
    [^\n] ){0,170} \Z
  facts.en.salutation: 'ladies and gentlemen|dear [a-z]|gentlemen:'
  facts.en.effective_after: >-
    (?x) [ ,]{0,3} (?: the\ )? \(? (?:hereinafter[ ]|herein[ ]|referred\ to\ as[ ]|called[ ]|the[ ]
    |this[ ]|,\ ){0,5} \ ?"?\ ? (?:the\ )? (?:[a-z]+\ ){0,2} effective\ date\b
  facts.en.effective_label: >-
    (?x) (?<!having\ an\ )(?:effective|"commencement|the\ commencement)\ date"?\)?
    (?:\ (?:of|for)\ this\ [a-z]+|\ hereof)?(?::|\t|\ means:?|\ shall\ mean|\ shall\ be|\ is
    |\ will\ be|\s)(?:\ [0-9:]{4,5}\ ?[ap]\.?m\.?[a-z ]{0,30})?{{facts.en.date_lead}}
  facts.en.effective_before: '\beffective\b{{facts.en.date_lead}}'
  facts.en.takes_effect: >-
    (?x) (?: this\ (?:[a-z]+\ )?(?:agreement|contract|amendment) | the\ (?:initial\ )?term
    | (?:the|this)\ (?:appointment|engagement|employment|joint\ venture|lease|licen[cs]e)(?=\ shall|\ will) )
    [^.;\n]{0,80}? (?: effective | (?:takes?|comes?\ into|enters?\ into)\ (?:effect|force)
    | commenc(?:es?|ing) | begins? | starts? ) {{facts.en.date_lead}}
  # The effective date is defined by an event.
  facts.en.effective_later: >-
    (?x) effective\ date"\ (?:means|shall\ mean|is|shall\ be)[ ]
    (?![^.]{0,60}(?:first|above|preamble|hereof|this\ agreement|sign|execut))
  facts.en.signed_on: >-
    (?x) (?:\b(?:dated?|this|as\ of|on|signed|executed)\b[\s:_,]*(?:(?:the|this)\ )?
    |(?:(?<![^\n\t])[a-z /]{3,20},|/s/[a-z. ]{3,30}|[0-9]{4}|\((?:seal|signature)\))\ |[\n\t]\ ?)\Z
  facts.en.as_of: '\b(?:effective|as of)\b{{facts.en.date_lead}}'

  # The contract's own term outranks the "main" one, of the lease, loan or work.
  facts.term.own_zh: >-
    (?x) (?:合同|协议)(?:的)?(?:有效期限?|期限|履行期限?|期间?(?=[为:自]))|有效期限(?=:)
    |[无固]{1,2}定期限(?:劳动合同)?
  facts.term.main_zh: >-
    (?x) 租赁期[限间]?|租期|借期|使用[年期]限|用款期[限间]|管理期限|运输期限|保管期限|借款期[限间]?
    |贷款期限|服务期[限间]?|合作期[限间]?|委托期[限间]|履行期[限间]|代理期[限间]|许可期[限间]
    |承包期[限间]?|聘用期[限间]?|聘期|开发周期|工期
    |本(?:合同|协议)(?=[自从][^。]{0,40}(?:有效|[至到]))
  facts.term.another: >-
    (?x) (?:试用|保密|质保|保修|保证|续[签租约]|延长|顺延|免|法定|最[长短]|剩余|不受|超[过出]|竞业|报价|保函
    |保险|发票|[证照卡]|[延耽]误|订立无固)\w{0,3}\Z | [在于]本?\Z
  # The term is spoken of, and not stated: 租赁期满后…, 有效期内….
  facts.term.only_cited: '[限间]?之?(?:届?满|内(?!容)|结束|终止|到期|[未不]满|[以之]?[外后前]|限?制|不足)'
  facts.term.other_period: >-
    (?x) 保密 | 质保 | 保修 | 竞业 | [押定]金 | 保证金 | [退返][还回] | (?:终止|解除|结束)之?[后日]
    | (?<=[，,(])(?:其中)?(?:首|第[一1])个?\w{0,2}(?:年度?|[期轮]|阶段) | (?<=[，,(])(?:其中)?(?:免租|装修|试运[行营]|筹备)期
    | 不[得能可应]?(?:超过|长于|多于) | 最[长多] | 上限 | 超过 | 法[律定]
    | surviv | deposit | refund | warranty | (?:and|but|while|except\ that)\ [^,.]{0,40}confidential
    | exceed | maximum | no[t]?\ (?:more|longer)\ than
  facts.term.pause: '[，;]|,(?=[^\x00-\x7f])'
  facts.term.goes_on: >-
    (?x) [ _]*\Z | [^，;]{0,6}?(?:[共计即暂自从至]|为期|期[限间]|有效|[租工借聘]期|时[长间]) | [ a-z]
  facts.term.deal: >-
    (?x) suppl|services?\b|purchase|sales?\b|licen[cs]|lease|distribut|resell|manufactur|consult
    |develop|host|sponsor|market|maintenance|loan|agency|outsourc|subscription
  facts.term.secrecy: 'confiden|disclos|secre|compet|solicit|proprietary'
  facts.term.next_line: '[ :]*\n|(?<=term)[.:] '
  # Lengths after these words are of probation, renewal or notice.
  facts.term.stop: >-
    (?x) 试用期 | 免租 | 届满 | 期满 | 续[签租约] | 提前 | 逾期 | 延[误长期] | (?<![^期限间])内
    | and\ for\ a\ period | unremedied | uncured | longer\ than | be\ extended | renew
    | thereafter,?\ (?:this|the|it) | provided
    | extend(?:ed)?\ (?:for|by)\ (?:an?\ )?(?:additional|successive)
  facts.term.until:
    '(?:至|到|截止|until|through|to|end(?:s|ing)?|expir\w+|terminat\w+)(?: on| at)?[ _]*\Z'
  facts.term.from: '(?:自|从|from|commenc\w+|begin\w*|start\w*|effect)(?: on| as of)?[ _]*\Z'
  facts.term.open_ended: '无固定期限|长期有效|indefinite|perpetu'
  facts.term.choice: '[□☐]|[_ ]年|第.{0,6}种|[0-9][.、]'
  facts.term.anniversary: >-
    (?x) (?P<ordinal>first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth
    |[1-9][0-9]?(?:st|nd|rd|th))(?:\ \(\w{1,5}\))?(?:\ year)?\ anniversary
  facts.term.not_before:
    '每|[前后]\Z|[不未]满|不足|notice|within|at least|less than|prior to|\b(?:upon|giving|with) \Z'
  facts.term.not_after:
    '[之以]?[内前]|后[开进交启]|届满后|以[上下]|为限|''?s?''? (?:(?:prior|advance|written) )*notice| (?:prior|before|in advance)'
  facts.term.own_en: >-
    (?x) term(?<![a-z]term)"?\)?\ (?: of\ (?:this|the)\ (?:[a-z-]+\ ){0,2}
    (?:agreement|contract|lease)(?:\ \([^()]{1,30}\)|\ set\ forth[^.,]{1,30}?)? | hereof )?\ ?
    (?: (?:shall|will)\ (?:be|commence|begin|start|continue|run|expire|end|extend) | is\b | means
    | commences | begins ) | this\ (?:[a-z-]+\ ){0,2}(?:agreement|contract|lease)
    (?:,?\ (?:and|including|unless)\ [^.;]{0,90}?|\ \([^()]{1,60}\))? ,?[ ]
    (?: (?:shall|will)\ (?:automatically\ )? )?
    (?: terminates? | expires? | continues? | remains? | commences? | begins? | starts? | lasts?
    | runs? | ends? | ha(?:ve|s)\ an?\ (?:initial\ )?term | takes?\ effect
    | (?:be|is|becomes?)\ (?:effective|valid|in\ (?:full\ )?(?:force|effect)|for\ a)
    | comes?\ into )\b
  # Only a contract that is about keeping secrets lasts as long as its duties do.
  facts.term.duty_en: >-
    (?x) (?: obligations? | restrictions? | provisions | undertakings | dut(?:y|ies) ) \b
    [^.;\n]{0,140}? \ (?:shall|will)[ ] (?: terminate | expire | continue | remain | survive
    | cease | extend | last | end | be\ (?:binding|in\ effect|effective) )\b
  facts.term.main_en: >-
    (?x) term (?: (?<=[0-9.)]\ term) | (?<=\nterm) ) (?:\ of\ employment)? (?=[.:][ ]|\n)
  facts.term.of_a_breach: 'failure|default|breach'
