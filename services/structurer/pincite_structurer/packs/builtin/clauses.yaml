# The words that mark out a document's structure.

words:
  clauses.parties_zh: ["{{party.a.zh}}", "{{party.b.zh}}", "{{party.role.zh}}"]
  clauses.small_words:
    [with, from, upon, into, under, over, after, before, between, against, without, this, that, other,
     than, through, during, regarding, concerning, following, certain, about, within, their, each]
  clauses.sentence_en:
    [shall, will, must, means, mean, agrees, agree, hereby, is, are, has, have, acknowledges, represents]
  clauses.annex_word: [附件, 附录, annexes, appendices, schedules, exhibits]
  clauses.sparse: [专用, 特别, 特殊, 补充, special, particular]
  clauses.amendment: [补充协议, 补充合同, 变更协议, amendment, addendum, amending]
  clauses.terms:
    [通用条款, 通用合同条款, 专用条款, 专用合同条款, 一般条款, 标准条款, general terms, standard terms,
     general conditions, special conditions]

patterns:
  # What makes a few words a sentence, and so no title.
  clauses.sentence_zh:
    - (?:[方人者]|合同|协议|单位)[^、]{0,12}?(?:应当|应(?![商链用急付收])|须|不得|有权|可以|同意|保证(?![金期人])|负责(?!人)|承诺(?=\S\S))(?![^、，]{0,4}的)
    - (?:应当|必须|不得|有权|均应|自.{1,12}起)
    - \d.{0,3}[元日天%]
  clauses.lead_in: (?:如下|包括|下列\S*|以下\S*|之一的?|[为是即]|确[定认]|一式|双方(?:约定|同意))$

  # What follows a 第X条 or 附件X that is a mention which happens to open a line.
  clauses.mention: (?:的|所[述列指示称规约]|约定[的之，,。]|规定[的之，,。]|第|之[约规一]|[和及至或]第|[、，,]\s?第|[款项][^目]|中[的所约规]|[）)，。；;]|项下|执行|处理[，。])

  clauses.caption: (?:图表?|表|Figure|Table|Chart)\s?\d

  clauses.contents: (?i)目\s*[录次]|总\s*目\s*录|(?:合同|条款|正文)目录|(?:table\s+of\s+)?contents|index

  clauses.notes:
    - \s*(?:合同)?(?:填\s*写|使\s*用|填\s*表|签\s*约|编\s*[制写]|制\s*定|文\s*本)?\s*(?:说\s*明|须\s*知)\s*[:：]?\s*$
    - \s*(?:注\s*意\s*事\s*项|(?:特\s*别|重\s*要(?:内容)?|风\s*险|签\s*约|温\s*馨)\s*(?:提\s*示|告\s*知|提\s*醒)|前\s*言|序\s*言|引\s*言|摘\s*要)\s*[:：]?\s*$
    - \s*(?:(?:投资|报告|核心|主要|内容)(?:要点|观点|提要|摘要)|(?:郑重|重要|法律|版权)?声\s*明)\s*[:：]?\s*$
    - \s*鉴\s*于\s*[:：，,]?\s*$
    - (?i)\s*(?:recitals?|whereas|background|preamble|w\s*i\s*t\s*n\s*e\s*s\s*s\s*e\s*t\s*h|parties|between)\s*[:,.]?\s*$

  clauses.opening:
    - ^{{clauses.party_label}}
    - (?:订立|签订|签署|达成|制定|订)(?:本|如下|以下|此)(?:\S{0,8}?)(?:合同|协议|条款|约定)
    - 达成.{0,12}如下|协议如下|以资|以兹|共同(?:遵守|信守|恪守)|特此(?:通知|公告|通告|函告)
    - ^[^，。；：:]{2,50}(?:合\s*同|协\s*议|办法|规定|细则|条例|规则|方案|规范|指南|意见|规程|章程|制度|指引)书?\s*(?:[（(][^）)]{1,12}[）)])?\s*$
    - (?i)now,?\s+therefore|agreed?s?\s+as\s+follows|it\s+is\s+(?:hereby\s+)?agreed|^\s*(?:agreed\s+terms|agreements?|terms|operative\s+provisions)\W*$

  clauses.covering_letter: (?:关于|现将|现予|现)\s*(?:印\s*发|发布|转发|公布|颁布)|印发给

  clauses.party_label:
    - (?:[甲乙丙买卖供需]\s*(?:[（(][^）)\n]{1,6}[）)]\s*)?方|{{clauses.parties_zh}})(?:\s*[（(][^）)\n]{1,16}[）)]){0,2}(?:名称|单位|代表人?|签[字章名]|盖章|公章|或|/){0,4}\s*(?:[:：_\t]|(?<=[）)章字名])\s|$)
    - (?:签\s*[字章名]|盖\s*章|法定代表人|授权代表|委托代理人)[^，。；\n]{0,20}?[:：]
  clauses.signing:
    - 盖\s*章|签\s*[字章名]|公\s*章|印\s*章|[（(]章[）)]|专用章|[按捺]手?印
    - (?m)代\s*表\s*人?\s*[:：]|代理人|经办人|(?:签[订署约定]\s*|^\s*)(?:日\s*期|时\s*间)|年[\s\d_]*月[\s\d_]*日\s*(?:$|\t)
  clauses.closing:
    - \s*[-—（(【\[]*\s*(?:以下|本页|此页|下接|本行以下)[^。\n]{0,50}?(?:无正文|签[署字章]页|[签盖]章页|签[署字章](?:部分|栏|处))
    - \s*(?:合同)?签\s*[署字章]\s*[页栏]\s*$
    - (?i)\s*(?:in\s+witness\s+(?:w|t)?hereof|as\s+witness|intending\s+to\s+be\s+legally\s+bound,\s+the\s+parties\s+\w*\s*have)
    - (?i)\s*[\[(]\s*(?:the\s+)?(?:remainder\s+of|signature\s+pages?|signatures?\s+(?:appear|follow|on))
    - (?i)\s*(?:(?:signed|executed)\s+(?:by|for|as\s+a\s+deed)|for\s+and\s+on\s+behalf\s+of|(?:agreed\s+and\s+accepted|accepted\s+and\s+agreed|acknowledged\s+and\s+agreed)\b.{0,40}$)
    - (?i)\s*(?:signatures?\s*:?\s*$|very\s+truly\s+yours|yours\s+(?:sincerely|faithfully|truly)|sincerely,|by\s*(?::|$)|signed\s*:|/s/)
    - \s*For\s[^\n]{3,80}(?:Ltd|Limited|Inc|LLC|plc|GmbH|Corporation)\.?:?\s*(?:\t|$)

  clauses.annex_head: >-
    (?x)\s*[【\[]?(?P<number>(?:合同)?
      (?P<word>附\s*[件录表]|EXHIBIT|Exhibit|SCHEDULE|Schedule|ANNEX(?:URE)?|Annex(?:ure)?|APPENDIX|Appendix|ATTACHMENT|Attachment)
      \s{0,3}(?P<count>{{clauses.annex_count}})?)
    (?(count)(?!{{clauses.mention}}|[,.]?\s+[a-z(]|[,;]|[^。\n]{0,60}[，。；]|\s?[为与是均系])|(?=\s*(?:[:：】\]《]|$)))
    [】\]]?[\s:：、.．–—-]*
  clauses.annex_count: '[（("“]?(?:[一二三四五六七八九十]{1,3}|(?:\d{1,2}|[IVX]{1,5}|[A-Z])(?:[.-]\d{1,2})?(?![A-Za-z\d]))[）)"”]?'
  clauses.annex_mention: (?:附[件录]|Exhibit\s|Schedule\s|Annex\s|Appendix\s|Attachment\s)\s?(?![（(])(?P<count>{{clauses.annex_count}})(?<![）)])(?![式并起份样致同经律旦般切套个张页])
  # Annexes that are named by their titles alone. It runs on folded text.
  clauses.annex_title: '[《"〈][^《》"〈〉\n]{2,40}[》"〉]'
  clauses.annex_titles: >-
    (?x) (?: 附[件录表](?:清单|目录)?(?:中的?|所列的?|所附的?|之|包括|包含|如下|分别为|[为有是即])?|[后所随另]附的?|附有)[:(\ ]{0,2}\n?
      (?:(?:\(?[1-9一二三四五][.、)]\ ?)?{{clauses.annex_title}}(?:[、，,;和及与\ \n]|以及){0,3}){1,12}
    | (?:{{clauses.annex_title}}[、和及与]?){1,6}
      (?: \((?:详?见|参见|后附|作为)?(?:本合同)?附[件后]\) | [，]?(?:均|一并)?(?:作为|为|是|系)本(?:合同|协议)[的之]?附件(?![0-9一二三四五六七八九]) | 附后|详?见附件(?=[，。;]) )

  # A text other than this one, named just before or after a number.
  clauses.other_text_before:
    - (?:[》〉>]\s*(?:[（(][^）)]{0,10}[）)])?|法典?|条例|规定|解释|办法|规则|细则|通知|意见|公约|章程|规范|标准|文件|号[文令]?[）)]?)[的中之]{0,2}$
    - (?:[主原该总]|框架|上述|前述|借款|贷款|担保|保证|抵押|采购|租赁|买卖|服务|合作|劳动|保密|补充)(?:合同|协议)书?[的中之]{0,2}$
    - (?:Code|Act|U\.?S\.?C\.?|C\.?F\.?R\.?|Regulations?|Rules?|Law|Statutes?|ERISA|UCC|D?FARS?|Directive|GDPR),?$
  clauses.this_text: (?:本[^，。；、]{0,6}(?:合同|协议|办法|规定|规则|细则|条例|章程|规范|标准|通知)书?|[通专]用(?:合同)?条款)》?[的中之]{0,2}$
  clauses.other_text_after: >-
    (?x)(?:\s?\(\w{1,4}\)|,?\s(?:and|or|through|to)\s(?:Sections?\s)?[\d.]+|,\s(?:[Pp]aragraph\s)?[\d.]+|\s\([^()]{3,50}\)){0,8},?\s+
    (?:there(?:of|to|in)|et\sseq|(?:of|to|under|in|OF)\s+(?!(?i:this|these|the\s+(?:present\s+)?(?:agreement|contract)\b))(?:(?i:the|that|such|said)\s|[A-Z\d]))
  clauses.chain: (?:第?[（(]?\w{1,4}[）)]?[款项]|之[一二三]|[\s、，,和及与或至]|以及|and|or|\(\w{1,4}\)){0,8}
