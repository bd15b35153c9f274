# The price, its tax, the payment schedule, deposits and penalties.
patterns:
  facts.price.whole_zh: >-
    (?x) (?:合同|合约|协议|订单|项目|工程|货物|设备|产品|中标|成交|签约|采购|转让|交易|承包|标的)
    (?:的|项下)? (?:不?含税)? (?:暂定|固定|包干)? 总?
    (?:金\ ?额|价款|价格|造价|标的额|合同价|对价|总价|总额|总值|价(?![格款]))
    | 总\ ?(?:金\ ?额|价款?|价格|造价|费用|货款|报酬|租金|经费|对价)
    | (?:费用?|款|报酬|租金|经费|价格|本金) 的? (?:\(?不?含税\)?)? 总额
    | (?:借款|贷款)(?:本金)?(?:金额|数额|本金) | (?:借款|贷款)的?币种为?\w{2,3}[，,]金额
    | 借[给到]\w{0,12}? | 出借(?:本金|款项|资金)? | (?:发放|提供)贷款 | 经费[和及与]报酬 | 含税总额 | 价税[合总]计
    | 包干价 | 一口价 | 全部(?:费用|价款|报酬)
  facts.price.whole_en: >-
    (?x) (?:total|aggregate)\ (?:[a-z]+\ ){0,2}?(?:price|fees?|consideration|value|charges|cost)
    | (?:contract|purchase)\ (?:price|sum|value|amount) | principal\ (?:sum|amount) | loan\ amount
    | total\ amount\ (?:of\ this\ (?:contract|agreement)|payable)
  facts.price.fee_zh: >-
    (?x) (?:服务|咨询|开发|顾问|代理|委托|设计|监理|培训|转让|许可|加工)费用?
    |对价|报酬|酬金|价款|货款|工程款|经费|借款|费用|租金
  facts.price.filler: >-
    (?x) [\s:，,_【\[=] | \([^()\n]{0,26}\) | \( | 人[民名]币 | [大小]写\)? | 金额 | 不?含税价?款?
    | 总?[共合总]?计 | 总?共 | [为是即系] | 暂[定估] | 估算 | 预[计估] | 税[前后] | 调整 | 变更 | 约
    | (?:方式|形式|合同)(?=[，,]) | 按 | 计[取算] | 的100% | 约定 | 确定 | 固定 | 包干 | 总价
  # By strength: the whole price, a sum of fees, a table's total, a plain fee.
  facts.price.label: >-
    (?x) (?: (?P<whole> {{facts.price.whole_zh}}
    | {{facts.price.whole_en}} (?:\ (?:for|of|under|payable|due)\b[^.;:$0-9]{0,45}?)? )
    | (?P<sum> (?:{{facts.price.fee_zh}}|费|款) (?:{{facts.price.filler}}){0,4}?
    (?:合\ ?计|共\ ?计|总\ ?计|总共|共)
    | (?<=[，,]) \w{1,3}(?:个月|[年台套件天吨]) (?:合计|共计|总计) | (?<=[，,]) 总共 )
    | (?P<row> (?<![^\s、.]) (?:人民币|金额)? (?:合\ *计|总\ *计|共\ *计|大写金额|金额大写
    |(?<![^\n\t])total(?=[:\t]))
    (?:\t[0-9.,]*){0,6} ) | (?P<plain> (?<!租金)(?!租金|费用){{facts.price.fee_zh}}
    | (?:fixed|flat|lump[ -]sum)\ (?:fee|price) | (?:the[ ]|(?<![^\n]))price(?=\ is|\ shall|:)
    | (?:股权|资产|房屋|车辆)(?:作价|以) ) )
    (?: {{facts.price.filler}} | \b(?:is|are|of|shall|will|be|amounts?\ to|equal\ to
    |the\ sum)\b ){0,40}+ \Z
  # A row of two cells, or three where each language has its own: Fee / 费用 ⇥ USD 9,000.
  facts.price.row_label: >-
    (?x) (?<![^\n]) (?=[^\n]*(?:fee|price|charge|consideration|remuneration|[费价酬额]))
    (?: [ /(),:\t] | total | contract | services? | amount | fees? | price | charges? | consideration
    | remuneration | (?:in|ex)cl\w*\.? | vat | tax | 合同 | 总 | 服务 | 项目 | 不?含税 | 费用?
    | 价[格款]? | 金额 | 报酬 | 对价 ){1,24} (?<=\t) \Z
  facts.price.pause: '[，,\t]'
  facts.price.per_unit: '\)? ?(?:/ ?\w|每|及?以[上下内]|per\b|an? (?:month|year|day|hour))'
  # Before any label, these words show a part, a limit or an example.
  facts.price.part: >-
    (?x) 每 | 单价 | [月日季]度?(?:租|服务|费) | (?<![0-9一二两三五])年租 | 首[期付笔] | 第.[期笔次批] | 违约 | 赔偿 | 保证金
    | [定订押]金 | 超过 | [低高少]于 | 达到 | 其中 | 剩余 | 原合同 | 保险[金费单] | 投保 | 投资[总金额] | 注册 | 例如
    | 假[设如] | 工本 | liab | exceed | insur | (?:less|more|greater)\ than | \bper\b | monthly
    | annual | \bif\b | \bat\ (?:an?|the)\b
  # In the sentence of a weak label, so do these.
  facts.price.not_the_price: >-
    (?x) (?:每|单价)(?![^。]*[，,]\w{2,5}[合共总]计) | 违约 | 赔偿 | 逾期 | 其中 | 另行 | 额外
    | 超[过出] | [如若] | 首[期付笔] | 第.[期笔次批] | 剩余 | [尾余]款 | 预付 | 保证金 | [定订押]金
    | 年度 | [月年]服务 | 后[^，]{0,12}内(?![^，]{0,8}一次性)
  # Last of all, a sum with no known label is the price if its clause or its sentence says so.
  facts.price.clause: '价|金额|费|报酬|酬金|预算'
  facts.price.other_clause: >-
    (?x) 违约|赔|保证金|押金|其[他它]|差旅|退|保险|承担|负担|维[修护]|售后|运输|包装|[单报评]价
  facts.price.subject: '本(?:合同|协议|项目|工程|次)[^，。]{0,16}[费价款]用?(?:{{facts.price.filler}})+\Z'
  facts.price.named_after: ' ?(?:作为[^，。]{0,12}(?:{{facts.price.fee_zh}})|的[总价]|购买|受让|转让|出售)'
  facts.price.recurring: '每|按[月季年天日次]|[月日季年]度?[付费]|/|报销|[另自]理'
  # In the clause of such a sum, these show that it is not all there is to pay.
  facts.price.open: '[余尾]款|按实|据实|实际|为准|[ _]{2}元'
  facts.price.lease: '租'
  facts.price.of_lease: '合同|协议|租|费|金额'
  facts.price.periodic: '租|物业|劳务|实习|兼职|保密|会员'
  facts.price.employment: '劳动者|用人单位|劳动合同|聘用合同|employee|executive|employment'
  facts.price.unsigned: >-
    (?x) (?: (?:合同|协议|项目(?=总|金额))(?:含税)?总?(?:金额|价款|价格|价|费用总额)
    | (?<![^\s]) (?: 总(?:金额|价款?) | 金额[合总]计 | [合总]计(?:人民币)?金额 ) )
    (?:\ ?\([^()\n]{1,12}\))?
    (?:[ :\t_为]|人民币){1,12}(?=[0-9][0-9,.]{3})
  facts.price.myriads: '[0-9]万(?![^\s，,。;(整])'
  facts.price.not_money: '[%‰年月日个倍.、]|[ ]?[^\s，,。;(]'
  facts.price.column: '金额|总价|合价|价款|小计|amount'
  facts.price.total_label: '(?:人民币|金额)?(?:合 *计|总 *计|总金额|总价|total)'
  facts.price.figures: '[0-9][0-9,.]*\Z'
  facts.price.quantity_column: '数量|quantity|qty'
  facts.price.other_table: '赔|折旧|损坏'
  facts.price.stake: '的?股[权份]'
  facts.price.loan: '借|贷|loan|principal|lender|borrower|note|facility'
  facts.price.of_contract: '(?:合同|协议|contract)[^，,。;\n]*(?:[，,][^，,。;\n]{0,8})?\Z'

  facts.tax.net: >-
    (?x) (?:不含(?:增值)?税|未税|税前|[去除]税|其中:?(?:价款|货款)(?=[ :为]*\Z)|\bnet\b|before\ tax)
    (?![^，。;]{0,4}单价) [^，,。;0-9()\n]{0,12}(?:\([^()]{1,8}\))?[ :为]*\Z
    | \(不含(?:增值)?税\)[ :为]*\Z
  facts.tax.gross: '(?<!不)含税[^，,。;0-9]{0,8}\Z'
  facts.tax.net_after: ' ?\((?:不含|未)税价?\)| \(?(?:(?:before|excluding|plus) (?:tax|vat|gst)|net\b)'
  facts.tax.amount: >-
    (?x) (?:(?<![含未])(?<!含增值)税[额款金]|(?<!含)增值税|\bvat|\bgst|\btax)
    (?<!(?:ding|sive|plus)\ ...)(?<!ive\ of\ ...)(?<!before\ ...)
    (?:\([^()]{1,8}\)|[ :为是计]|金额|合计|of|amount|is){0,6}\Z
    | (?:including|plus)\ (?:vat|gst|tax)\ of\ \Z | [0-9]%\ (?:vat|gst|tax)\ of\ \Z
    | \b(?:vat|gst|tax)\ (?:at|of)\ [0-9.]+%\ \(\Z
  facts.tax.amount_after: ' (?:of |in )?(?:vat|gst|tax)\b(?! (?:in|ex)clu)'
  facts.tax.breakdown: '其中|of which'
  facts.tax.wording: >-
    (?x) (?P<excluded> (?:不|未)包?[含括] (?:[0-9]{1,2}%的?)? (?:增值)?税 | 未税
    | 税[费金款]另[计付行算] | 税前价 | exclusive\ of\ (?:\w+\ ){0,2}(?:tax|vat|gst)
    | (?:excluding|plus)\ (?:\w+\ )?(?:tax|vat|gst) ) | 含(?:[0-9]{1,2}%的?)?(?:增值)?税 | 价税合计
    | 包[含括](?:(?!不)[^。;\n]){0,40}?(?:税[费金款]|增值税)
    | inclusive\ of\ (?:\w+\ ){0,2}(?:tax|vat|gst)
    | includ(?:es?|ing)\ (?:\w+\ ){0,2}(?:tax|vat|gst) | (?:tax(?:es)?|vat|gst)[ -]inclu(?:ded|sive)
  facts.tax.labels_amount: '(?<!增值税)(?<!税[费金款])(?![^\n]*%)[^，,。;\n]*\Z'
  facts.tax.of_unit_price: '单价|[^\t\n，。]{0,8}\t'
  facts.tax.of_the_price: >-
    (?x) (?:合同|上述|以上|该|本)[^。\n]{0,10}(?:价|金额|费用)[^。\n]{0,20}\Z
    |(?:price|fees?)[^.\n]{0,30}\Z
  facts.tax.rate_before: >-
    (?x) (?:税率|征收率|税点|增值税|专票|专用发票)
    (?: (?![付扣留余]|违约|[额款价]的|保证?金) [^%0-9，,。;\n] ){0,10} \Z
    | (?:\bvat|\bgst|value[- ]added\ tax)\b (?: (?!pay)[^%0-9,.;\n] ){0,18} \Z
    | (?:\bvat|\bgst|\btax)\ (?:of|is)\ \D{0,4}[0-9,.]+\ (?:at[ ]|\((?:at\ )?)\Z
    | \btax\ (?:at|rate(?::|\ of|\ is)?)\ \Z
  facts.tax.rate_after: >-
    (?x) [ )】_]*的?(?:增值税|税率|税[点金费)]|征收率|专[用票]|发票|vat\b|gst\b)
  # What links a second rate to the first: 税率分别为13%和9%, 设备13%、安装9%.
  facts.tax.next_rate: '(?:\([^()]{1,12}\))? ?(?:[和及或与、/]|and |or )(?:(?!付)\w){0,6}'
  facts.tax.other_tax: >-
    (?x) (?:所得税|印花税|关税|消费税|房产税|契税|附加|预提|代扣|income|withh)[^，,。;\n]*\Z
  facts.tax.other_after: ' ?(?:调整|下调|降|改)[为至到]|[^，,。;\n]{0,8}(?:所得税|印花税|关税|代扣)'
  facts.tax.new_rate: '[如若遇].{0,30}(?:调整|变[化动更])|\bif\b.{0,40}chang'
  facts.tax.rate_column: '税率|征收率|(?:vat|gst|tax) (?:rate|%)'
  facts.tax.if_rate_changes:
    '(?:调整|变[化动更])[^。]{0,30}不含税|不含税[^。，]{0,8}(?:不变|为准|为基[础数])'
  facts.tax.net_column: '(?:不含税|未税)(?!单价)|\bnet\b(?! unit)'
  facts.tax.amount_column: '(?<![含未])税[额金]|(?<![^\n\t])(?:vat|gst|tax)(?: amount)?(?! ?(?:rate|%))\b'
  facts.tax.gross_column: '(?<!不)含税(?:合同)?(?:总价|总?金额|总额|价(?!单)|合价)|价税合计|\bgross\b'

  # Percentages that are conditions, not sums: 完成50%时, 低于98%.
  facts.sum.threshold_before: >-
    (?x) (?: (?<!付款)(?<!支付)(?<!付)(?<!已)(?:完成|进度|达到?)(?:至|到)?
    (?:总?工[程作]量的?|总量的)? | (?<![不得])(?:超过|超出|低于|高于|少于)
    | (?:合格|准确|完好|达标|送达|出勤)率\w{0,4} | [上下]浮 | 加收 | 误差\w{0,3} ) \ ?\Z
  facts.sum.threshold_after: '[ )]*(?:以[上下]|时|后|{{facts.price.stake}}|的?工[程作]量|的?[货价]款时)'
  facts.sum.base_after: '\)?的[ _]*(?:[0-9.]+ ?[%‰]|[百千万]分之)'
  facts.sum.tax_part: '(?:不含税\w{0,3}|税[额款金]|增值税)[ :为]*\Z'
  # Between a share and an amount, these show that they are two sums.
  facts.sum.new_sum: >-
    (?x) [，,、][^，,]*(?:支付|再付|付清|剩余|其余|[尾余]款|不超过|不得超过|上限|最高|累计)|不超过
    |、|\b(?:and|or|exceed|maximum|up\ to|plus)\b
  facts.sum.pause: '[，、]|,(?![0-9])| and |\((?=包?含)'
  # The sum that follows is within the one before.
  facts.sum.instalment_label: '第?[0-9一二三四五六七八九十]{1,2} ?[期笔次]'
  facts.sum.part: '(?:(?<!不)含(?!税|增值税)|包括|其中|including|of which)[^，,()]{0,16}\Z'
  facts.sum.this_time: '本[期次笔]'

  facts.deposit.word: >-
    (?x) [定订押]金|保证金|[质保][保修]金|意向金|诚意金|履约担保|deposit|retention|retainage|earnest
    |performance\ (?:bond|security)
  facts.deposit.term: >-
    (?x) (?P<earnest> (?<![约确固规暂核商预])定金(?!额) | earnest\ money )
    | (?P<booking> 订金 | 意向金 | 诚意金 | (?:booking|reservation)\ deposit )
    | (?P<performance> 履约保证金 | 履约担保 | performance\ (?:bond|security) )
    | (?P<retention> 质量?保证?金 | (?:质量)?保修金 | 质量保证金 | retention(?:\ money)?
    | retainage ) | (?P<security> 押金 | 保证金 | (?:security[ ]|\ba\ )deposit )
  facts.deposit.held: '(?:缺陷责任|保修|质保|质量保[证修])期(?=届?满|结束|到期)'
  facts.deposit.denied:
    '(?:不是|不作为|不属于?|不具有|并非|扣除|不含|抵扣|[双两]倍(?:返还|退还)?)\Z'
  # What may stand between the name of a deposit and its size, in either order.
  facts.deposit.then_sum:
    '(?:(?!支付|抵)[^，,。]){0,28}(?:[，,](?:金额|数额|标准|即|计|共)[^，,]{0,16})?\Z'
  facts.deposit.after_sum: >-
    (?x) (?:[^，,。]{0,8}|[^，,。]{0,16}[，,]?(?:(?:该|此|上述)笔?款项?|双方(?:确认|明确|同意)|[其的]?性质){0,2}
    (?:作为|留作|用作|转为|为|系|具有|属于?|即为?|\bas\b)[^，,。]{0,12})\Z

  facts.payment.verb: >-
    (?x) 支付 | 付[款清给至] | [预首再应先内后时]付 | 第.[期笔]款? (?=[ :为0-9¥人]) | [汇转]入
    | 结[清算] | 拨[付款0-9] | [缴交]纳 | 给付 | [尾余]款 | [质保][保修]金 | 质量保证金 | 定金 | 进度款
    | 付(?=[合总全货0-9一二三四五六七八九百]) | [首进货收]款[:为] | \bpa(?:y|id|yable|yments?)\b
    | \binvoiced?\b | \bdue\b
  facts.payment.item: '\s*(?:\(?\w{1,3}[).、]|[①-⑩•-]|第.[期笔次]|and\b|[0-9]{1,3}%|[a-z]{0,3} ?[$£€]?[0-9,]{5})'
  # A list item needs no verb of its own after such a line.
  facts.payment.lead_in: >-
    (?x) (?:instal+ments|as\ follows|milestones|stages|tranches|分.?[期次笔][^\n]{0,12}|(?:支付
    |付款)[^\n]{0,8}
    |payment(?:\ terms)?)(?::|(?=\n))(?:[^\n]{0,200}\n){0,7}[^\n]{0,200}\Z
  # Payments of something other than the price.
  facts.payment.other_label: '(?:押金|(?:履约|投标|租赁)保证金):? *\n\Z'
  facts.payment.not_the_price: >-
    (?x) (?<!无)(?<!没有)违约 | 滞纳金 | 赔偿 | 罚 | 逾期 | 利率 | 工资 | 补偿 | 奖[金励] | 提成
    | 分成 | 另[行外]?[支再]?付 | 优惠 | 扣回[^，,]*\Z | 解除 | 双倍 | 已[付交]的 | [返退]还[0-9其剩] | [□☐] | 折扣 | 递增 | 手续费 | 月租金
    | interest\b(?<!without\ interest)
    | \blate\b | penalt | damages | royalt | terminat | commissions?\b | discount | revenue | sales
    | salary | bonus | shares | increase | insur | audit | profit | reimburs | refund | exceed
    | liab | (?<!of\ )credit | per\ annum | annual | monthly
  facts.payment.the_rest: >-
    (?x) 后(?:一次性)?[付结]清(?:全部|所有|其他)|[余尾]款|(?:剩余|其余|余下)的?(?:合同|全部)?(?:款项|费用|部分|\w{1,2}款)
    |the\ (?:balance|remainder)\ (?:shall|is|will|on|upon|within|of\ the\ (?:price|fee))
  facts.payment.held_back: '剩余|其余|余下|留作|预留|扣留|暂扣'
  facts.payment.recurring: >-
    (?x) (?:(?:剩余|其余|余下)\w{0,2}款项?|[余尾]款)的[0-9.]+%|每半年|每期\D{0,6}[0-9]
    |(?:equal|quarterly|balance\ in\ \w+)\ instal+ments\ of|每[月季批次年]|按[月季]|当[月期]|已完成?(?:合格)?的?(?:工[程作]|产值)|该批
    |each\ (?:month|order|invoice|shipment)
  facts.payment.cumulative: '(?:付款?[至到]|付足|累计|cumulative|bring)[^，,。;\t]{0,34}\Z'
  facts.payment.with_earlier: '[^，,。;]{0,4}[(，,]?(?:包?含|扣除|包括)(?:已经?支?付|预付|定金|前期)'
  # After a schedule that is whole, a further payment belongs to it only if it has a time of its own.
  facts.payment.milestone: >-
    (?x) [后时]|[日天月]内|前|期满|第.[期笔次]|[余尾]|质保|保修|预付|进度款|验收|签[订约]|%\ (?:up)?on\b
    |\b(?:upon|after|within|when|balance|remaining|final)\b
  facts.payment.condition: '(?:^|(?<=[\s。.、)]))(?:[如若倘]|if\b)|的[，,]'
  facts.payment.kind: >-
    (?x) (?P<retention> 质保金 | 质量保证金 | 保修金 | retention ) | (?P<earnest> 定金(?!额) )
    | (?P<advance> (?<![含回除扣])预付 | 首付 | 首[期笔]款 | advance | down\ payment | up-?front )
    | (?P<balance> [尾余]款 | 剩余 | 其余 | 余下 | balance | remaining )
  facts.payment.within_after: '[之以]?内'
  facts.payment.within_before: '(?:within|no later than|net) \Z'
  # Another way of paying begins.
  facts.payment.alternative:
    '方[式案][二三]|一次[性总]付[^。\n]{0,4}:|分期(?:支付|付款):|alternatively'
  facts.payment.table:
    '(?:付款|支付|款项|期[次数]|payment|instal+ment|milestone)[^\n]*\t|\t[^\n]*(?:付款|支付)'
  facts.payment.share_column: '比例|占比|百分比|%|percent|share'
  facts.payment.money_column: '金额|款额|amount|\bfee|\bsum'
  facts.payment.other_row: '合 *计|总 *计|履约保证金|押金|\btotal\b(?! (?:price|fee))'
  facts.payment.ratio:
    '(?<![0-9:.])[0-9]{1,2}(?:\.5)?(?: ?: ?[0-9]{1,2}(?:\.5)?){1,6}(?=的?比例|分)'
  facts.payment.retention: '(?:作为|留作|转为|为)(?:工程)?(?:质保金|质量保[证修]金|保修金)'
  facts.payment.goods_column: '单价|数量|租金|租期|还款|利息|quantity|unit price|rent'
  facts.payment.instalments_word: >-
    (?x) instal+ments | payment\ schedule
    | %\)?\ of\ the\ (?:total\ )?(?:contract[ ]|purchase\ )?(?:price|fees?|sum)\b
  facts.payment.schedule_word:
    'instal+ment|milestone|tranche|payment (?:schedule|terms)|payable|as follows|[0-9] (?:up)?on sign'

  facts.interest.label: '(?:利率|利息|[月年日]息|年化|interest)[^。;]{0,30}\Z'
  facts.interest.late: >-
    (?x) 逾期|迟延|违约|罚|未按|late|overdue|default|unpaid|not\ paid|past\ due|when\ due|delinquen
    |liquidated
