# Governing law and forum.
words:
  facts.law.us_states: ["{{place.us_state}}"]
  facts.law.places:
    ["{{facts.law.us_states}}", puerto rico, united states,
     ontario, quebec, british columbia, alberta, manitoba, nova scotia, canada,
     new south wales, victoria, queensland, australia, new zealand,
     england and wales, england & wales, england, scotland, ireland, united kingdom, germany, france,
     switzerland, netherlands, belgium, luxembourg, italy, spain, sweden, norway, denmark, finland, austria,
     china, prc, p.r.c, hong kong, macau, taiwan, singapore, japan, korea, india, malaysia, israel,
     south africa, brazil, mexico, cayman islands, british virgin islands, bermuda,
     english, scots, irish, german, french, swiss, dutch, belgian, italian, spanish, swedish, danish,
     chinese, japanese, korean, indian, israeli]

tables:
  # Spellings that are not the place's bare name.
  facts.law.names:
    - {place: England and Wales, written: [england & wales]}
    - {place: England, written: [english]}
    - {place: Scotland, written: [scots]}
    - {place: Ireland, written: [irish]}
    - {place: Germany, written: [german]}
    - {place: France, written: [french]}
    - {place: Switzerland, written: [swiss]}
    - {place: Netherlands, written: [dutch]}
    - {place: Belgium, written: [belgian]}
    - {place: Italy, written: [italian]}
    - {place: Spain, written: [spanish]}
    - {place: Sweden, written: [swedish]}
    - {place: Denmark, written: [danish]}
    - {place: China, written: [prc, p.r.c, chinese]}
    - {place: Japan, written: [japanese]}
    - {place: Korea, written: [korean]}
    - {place: India, written: [indian]}
    - {place: Israel, written: [israeli]}

patterns:
  facts.law.chinese: >-
    (?x) (?:适用|受|依照|依据|按照) (?P<place>中华人民共和国香港特别行政区|香港|澳门|中华人民共和国
    |中国|新加坡|英国|英格兰|美国{{facts.han}}{2,5}州|日本|德国)
    (?:特别行政区|大陆|内地|地区|\([^()]{1,60}\)|的|现行|有效|相关|有关|之){0,4} 法律?(?![》律规])
    (?:法规)? (?=[^。\n]{0,30}(?:管辖|解释|约束|调整)|[。，,;(\n]|并)
  facts.law.word: 'laws?(?<![a-z]law)(?<![a-z]laws)\b'
  facts.law.polity: >-
    (?x) (?:the\s+)?(?:(?:state|commonwealth|province|(?:people's\s|federal\s)?republic
    |kingdom)\s+of\s+(?:the\s+)?)?
  facts.law.place_after: >-
    (?x) (?:\ \([^()]{1,160}\)|\ and\ (?:regulations|(?:judicial\ )?decisions)|,\ [^,.]{1,90},|[:.])? \s+
    (?: (?: of | (?:in\ (?:force|effect)|applicable)\ in | in ) \s+ | (?=state) | (?<=:\s) )
    (?: (?:the\ )?united\ states(?:\ of\ america)?,?\ and[ ]
    (?:(?:the\ laws\ )?of\ )? )? {{facts.law.polity}} (?P<place>{{facts.law.places}})
  facts.law.place_before:
    '(?P<place>{{facts.law.places}})(?: state| substantive| internal| domestic)? \Z'
  # Cased.
  facts.law.unlisted_place: >-
    (?x) \ of\ (?i:{{facts.law.polity}})(?!State|Common|Prov|Rep|Any|Such)
    (?P<place>[A-Z][a-z]+(?:\ [A-Z][a-z]+){0,2})
  facts.law.of_incorporation: >-
    (?x) (?:organi[sz]ed|incorporated|existing|formed|established|registered|standing|constituted
    |chartered)\b[^.;]{0,55}\Z
  facts.law.governs: >-
    (?x) (?:govern|constru(?:ed|ction)|interpret|enforced|subject\ to|controlled\ by|determined
    |made\ under|applicable\ law|choice\ of\ law)(?:[^.]|\.(?!\ [a-z]{3})|(?<=law)\.)*\Z
  facts.law.governs_after: >-
    (?x) (?:shall|will|to)\ (?:\w+\ )?(?:govern|apply|control|be\ applicable)|governs|applies
    |govern\ (?:this|all|the)
  # The law is chosen for the contract, and not for one matter in it.
  facts.law.plain: >-
    (?x) (?:agreement|contract|amendment|letter|hereof|hereunder|lease)[^.]{0,240}
    (?:governed|construed|interpreted)|govern(?:s|ing\ law|\ this|\ all|\ the)
  facts.law.federal: 'united states'
  facts.law.of_that_place:
    ' (?:of (?:that|said|such) (?:state|commonwealth|province|country|jurisdiction)|thereof)'

  facts.forum.word_zh: '法院|仲裁[委院中]'
  facts.forum.not_chosen: '[□☐]|保全|强制执行|裁决不服'
  facts.forum.chinese: >-
    (?x) (?:向|提交|提请|交由?|由|归|诉至|诉请) [给至]? [ _]{0,20}
    (?P<name> (?: (?![向由]|提交|申请|或) [\w \t()] ){0,40}?
    (?: 法院 | 仲裁委(?:员会(?:\w{2,4}分会)?)? | 仲裁院 | 仲裁中心 ) )
  facts.forum.unnamed: '(?:[具享]?有管辖权|当地|相关|有关|[约选指]定|的|[ _])*(?:人民)?(?:法院|仲裁委员会)\Z'
  facts.forum.arbitration_word_en: 'arbitrat'
  facts.forum.court_word_en: 'courts? '
  facts.forum.chosen_en:
    'dispute|jurisdiction|venue|controvers|brought|submit|administered|settled|resolved'
  facts.forum.arbitration_en: >-
    (?x) american\ arbitration\ association | international\ chamber\ of\ commerce
    | london\ court\ of\ international\ arbitration
    | china\ international\ economic\ and\ trade\ arbitration\ commission
    | \b(?:jams|cietac|hkiac|siac|lcia)\b
    | \b(?:hong\ kong|[a-z]+)\ (?:international\ )?arbitration\ (?:cent(?:re|er)|commission)
  facts.forum.court_en: >-
    (?x) (?:(?:state|federal)\ (?:and|or)\ (?:state|federal)[ ]|district[ ]|superior\ )? courts?[ ]
    (?:of\ competent\ jurisdiction\ )?(?:located[ ]|sitting[ ]|situated\ )?(?:of|in|within|for)[ ]
    (?: (?:[a-z.]+,?\ ){0,7}? {{facts.law.places}} (?:,\ {{facts.law.places}})?
    | (?:[a-z]+\ ){1,2}county )
