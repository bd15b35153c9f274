words:
  checks.forums.provinces:
    [河北, 山西, 辽宁, 吉林, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南, 广东, 海南, 四川, 贵州,
     云南, 陕西, 甘肃, 青海, 内蒙古, 广西, 西藏, 宁夏, 新疆]
  # Cities that are often named without 市. Any other is told by that character.
  checks.forums.cities:
    [北京, 上海, 天津, 重庆, 香港, 广州, 深圳, 杭州, 南京, 苏州, 武汉, 成都, 西安, 长沙, 郑州, 济南, 青岛, 合肥, 福州,
     厦门, 南昌, 沈阳, 大连, 长春, 哈尔滨, 石家庄, 太原, 昆明, 贵阳, 南宁, 海口, 三亚, 兰州, 西宁, 银川, 拉萨,
     乌鲁木齐, 呼和浩特, 宁波, 无锡, 常州, 南通, 徐州, 扬州, 温州, 绍兴, 嘉兴, 金华, 台州, 湖州, 佛山, 东莞, 珠海,
     中山, 惠州, 湛江, 泉州, 烟台, 潍坊, 洛阳, 唐山, 保定, 宜昌, 襄阳, 绵阳, 芜湖, 桂林, 柳州]

patterns:
  checks.forums.named_after_place: '[ _】\])]*(?:国际|市)?(?:商事)?仲裁'
  checks.forums.own_name: '(?:提交|提请|交由|申请|[交向由至到经])(?!仲裁|[国境]内|中国仲裁|.{0,6}(?:的|任一|一家|选定|认可|指定|约定|商定))[一-鿿]{2,10}仲裁(?:委员会|委|院|中心)$|[a-z]{4,} arbitration (?:commission|committee|centre|center|association)$'
  checks.forums.place:
    - '{{checks.forums.provinces}}(?:省|[一-鿿]{0,3}自治区)?'
    - '{{checks.forums.cities}}市?(?![路街道])'
    - '(?:(?![向由在于至到交请的或和与及为是址方地省市区县州:])[一-鿿])(?:(?![向由在于至到请的或与及为省市区县])[一-鿿]){1,3}(?:市(?![场政])|区(?!域)|县)'
  checks.forums.several_bodies: '北京|上海|深圳|香港|{{checks.forums.province}}'
  checks.forums.province: '省$|自治区$'

  checks.courts.abroad: '香港|澳门|台湾|美国|英国|德国|法国|日本|韩国|新加坡|开曼|维尔京|\b(?:ltd|inc|llc|gmbh|limited)\b'
  checks.courts.district: '[区县]$'
  checks.courts.city: '市$|{{checks.forums.cities}}$'
  checks.courts.street: '[东西南北中]?(?:路|街|大道|道)'

tables:
  # Institutions with more than one name.
  checks.institutions:
    - {key: cietac, names: [中国国际经济贸易, china international trade, 中国国际贸易, 贸仲, cietac, china international economic]}
    - {key: cmac, names: [海事仲裁]}
    - {key: shiac, names: [上海国际, shiac, shanghai international]}
    - {key: 深圳, names: [深圳国际, 华南国际, scia]}
    - {key: 北京, names: [北仲, beijing arbitration, beijing international]}
    - {key: 香港, names: [hkiac, hong kong international, 香港国际]}
    - {key: siac, names: [新加坡, siac, singapore international]}
    - {key: scc, names: [斯德哥尔摩, stockholm]}
    - {key: icc, names: [国际商会, icc, chamber of commerce]}
    - {key: aaa, names: [美国仲裁, aaa, american arbitration]}
    - {key: lcia, names: [lcia, london court, 伦敦国际]}
    - {key: jams, names: [jams]}
    - {key: uncitral, names: [uncitral]}

rules:
  arbitration_or_court:
    title: {zh: 或裁或审, en: Arbitration or litigation}
    severity: high
    basis:
      zh: 《仲裁法》第二十七条、第二十九条（2026 年 3 月 1 日前为第十六条、第十八条）；《仲裁法司法解释》（2006）第七条
      en: Arbitration Law arts. 27 and 29 (before 1 March 2026, arts. 16 and 18); its Interpretation (2006), art. 7
    cure: {zh: 在仲裁和诉讼中只保留一种。, en: Keep either arbitration or the courts.}
    comment:
      zh: 仲裁与诉讼只能选择其一，建议保留先约定的一种。
      en: Only one of arbitration and the courts can be chosen. We propose to keep the one named first.
    edits:
      either: {edit: words, protects: both}
      appeal:
        edit: phrase
        protects: both
        wording: {zh: 仲裁裁决是终局的，对双方均有约束力。, en: The award is final and binds both parties.}
    messages:
      either:
        zh: 合同既约定仲裁又约定诉讼。仲裁协议因此无效，除非一方申请仲裁而另一方未及时提出异议。
        en: The contract offers both arbitration and the courts. That voids the arbitration agreement, unless one side starts arbitration and the other fails to object in time.
      undecided:
        zh: 合同列出了仲裁和诉讼供选择，但看不出选了哪一种。
        en: The form offers arbitration and the courts, and no choice can be seen.
      unclear_forum:
        zh: 合同提到以仲裁解决争议，但看不出是否选定了仲裁。
        en: The contract speaks of arbitrating disputes, but whether it chooses arbitration cannot be told.
      appeal:
        zh: 合同约定仲裁之后还可起诉，与一裁终局相抵触。
        en: The contract allows a lawsuit after arbitration, although an award is final.
      unclear:
        zh: 合同将仲裁和诉讼并列供选择。请按所适用的法律确认其效力。
        en: The contract offers arbitration or the courts as alternatives. Check what the governing law makes of that.
    examples:
      raised:
        - 因本合同发生争议，任何一方可向苏州仲裁委员会申请仲裁，也可向人民法院起诉。
        - 纠纷协商不成的，通过仲裁或诉讼解决。
        - "第八条 争议提交武汉仲裁委员会仲裁。\n第九条 与本合同有关的纠纷由甲方所在地人民法院管辖。"
        - 争议提交西安仲裁委员会仲裁；对裁决不服的，可诉至人民法院。
        - Any dispute shall be resolved by arbitration in London or by litigation in the English courts.
      not_raised:
        - 争议提交苏州仲裁委员会仲裁。任何一方可向人民法院申请财产保全或强制执行。
        - 争议提交苏州仲裁委员会仲裁，任何一方不得向法院起诉。
        - 发生争议的，可向劳动争议仲裁委员会申请仲裁；对裁决不服的，可向人民法院起诉。
        - "争议按下列第（2）种方式解决：\n（1）提交苏州仲裁委员会仲裁；\n（2）依法向人民法院起诉。"
        - "争议解决方式：\n□提交苏州仲裁委员会仲裁\n☑向甲方所在地人民法院起诉"
        - Any dispute shall be settled by arbitration. Judgment on the award may be entered in any court.

  arbitration_body_unclear:
    title: {zh: 仲裁机构不明确, en: Arbitral body not identifiable}
    severity: high
    basis:
      zh: 《仲裁法》第二十七条、第二十九条（2026 年 3 月 1 日前为第十六条、第十八条），第八十二条允许部分纠纷临时仲裁；《仲裁法司法解释》第三条至第六条
      en: Arbitration Law arts. 27 and 29 (before 1 March 2026, arts. 16 and 18), while art. 82 allows some ad hoc arbitration; its Interpretation, arts. 3 to 6
    cure: {zh: 写明一家仲裁机构的全称。, en: Name one institution in full.}
    comment: {zh: 请写明一家仲裁机构的全称。, en: Please name one arbitral institution in full.}
    messages:
      none:
        zh: 约定了仲裁，但无法确定是哪一家仲裁机构。达不成补充协议的，仲裁协议无效。
        en: Arbitration is agreed, but no institution can be identified. Without a further agreement, the clause is void.
      foreign:
        zh: 约定了仲裁，但未写明机构、规则或仲裁员的产生办法。请按所适用的法律确认。
        en: Arbitration is agreed with no institution, rules or way to appoint a tribunal. Check what the governing law makes of that.
      several:
        zh: 约定了不止一家仲裁机构。不能就选择达成一致的，仲裁协议无效。
        en: More than one institution is named. Unless the parties agree on one, the clause is void.
      place:
        zh: 只约定了仲裁地点，而该地有不止一家仲裁机构。
        en: Only a place is given, and it has more than one institution.
      blank:
        zh: 仲裁机构的名称尚未填写。
        en: The institution's name has not been filled in.
      one_place:
        zh: 只约定了仲裁地点。该地只有一家仲裁机构时约定才有效，请核实。
        en: Only a place is given. That works only if it has exactly one institution.
    examples:
      raised:
        - 争议协商不成的，提交仲裁解决。
        - 发生纠纷的，由当地仲裁委员会仲裁。
        - 争议提交北京仲裁委员会或上海仲裁委员会仲裁。
        - 争议应提交北京的仲裁机构仲裁。
        - 争议由守约方所在地的仲裁机构裁决。
      not_raised:
        - 争议提交中国国际经济贸易仲裁委员会上海分会仲裁。
        - 争议提交北京市仲裁委员会仲裁。
        - 争议提交北京仲裁委员会（北京国际仲裁中心）按其规则仲裁。
        - 争议提交衡阳仲裁委员会仲裁。
        - 劳动争议可向劳动争议仲裁委员会申请仲裁。

  court_unconnected:
    title: {zh: 约定的法院与争议无联系或违反专属管辖, en: Chosen court unconnected or barred}
    severity: medium
    basis:
      zh: 《民事诉讼法》（2023）第三十四条、第三十五条；其司法解释第二十八条
      en: Civil Procedure Law (2023) arts. 34 and 35; its Interpretation, art. 28
    applies_from: 2024-01-01
    cure:
      zh: 改选当事人住所地、合同签订地、履行地或标的物所在地的法院；房屋租赁和建设工程应选不动产所在地法院。
      en: Choose the court of a party's domicile, or of the place of signing, performance or the subject matter. For a building or works, choose the court of the site.
    comment:
      zh: 约定的法院可能没有管辖权，建议修改。
      en: The chosen court may have no jurisdiction. We propose to change it.
    edits:
      unconnected:
        edit: words
        protects: both
        wording: {zh: 被告住所地人民法院, en: the people's court at the defendant's domicile}
      exclusive: &exclusive
        edit: words
        protects: both
        wording: {zh: 不动产所在地人民法院, en: the people's court where the property is}
      exclusive_by_role: *exclusive
    messages:
      unconnected:
        zh: 约定由{place}的法院管辖，但合同中的住所地、签订地、履行地都不在该处。
        en: The court of {place} is chosen, but no domicile, place of signing or place of performance is there.
      exclusive:
        zh: 此类纠纷由不动产所在地（{site}）的法院专属管辖，约定的法院不在该处。
        en: Such disputes belong to the court of the site ({site}), and the chosen court is elsewhere.
      exclusive_by_role:
        zh: 此类纠纷由不动产所在地的法院专属管辖，合同却按当事人所在地确定法院。
        en: Such disputes belong to the court of the site, but the contract chooses that of a party's seat.
      no_places:
        zh: 合同未写明足以比对的地址。
        en: The contract gives too few addresses to compare.
    examples:
      raised:
        - "甲方：远帆贸易有限公司\n住所：杭州市西湖区文一路1号\n乙方：启明机电有限公司\n住所：苏州市吴中区东吴路2号\n第一条 争议由拉萨市城关区人民法院管辖。"
        - "房屋租赁合同\n第一条 房屋坐落于成都市武侯区科华路8号。\n第二条 发生纠纷的，向北京市朝阳区人民法院起诉。"
      not_raised:
        - "甲方：远帆贸易有限公司\n住所：杭州市西湖区文一路1号\n乙方：启明机电有限公司\n住所：苏州市吴中区东吴路2号\n第一条 争议由杭州市西湖区人民法院管辖。"
        - "甲方：远帆贸易有限公司\n住所：杭州市西湖区文一路1号\n签订地点：南京市鼓楼区\n第一条 争议由南京市鼓楼区人民法院管辖。"
        - "房屋租赁合同\n第一条 房屋坐落于成都市武侯区科华路8号。\n第二条 发生纠纷的，向房屋所在地人民法院起诉。"
        - 争议由被告住所地人民法院管辖。
