government_procurement:
  text: |
    政府采购货物买卖合同（试行）
    项目名称：实验室通风设备采购项目
    合同编号：QHZC2026-G1-0412
    甲    方：青湖市第二人民医院
    乙    方：江西澜石实验设备有限公司
    签订时间：2026年4月12日
    使用说明
    1.本合同标准文本适用于购买现成货物的采购项目。
    第一节 政府采购合同协议书
    甲方（全称）：青湖市第二人民医院（采购人、受采购人委托签订合同的单位或采购文件约定的合同甲方）
    乙方1（全称）：江西澜石实验设备有限公司（供应商）
    乙方2（全称）：________（联合体成员供应商或其他合同主体）（如有）
    依据有关法律法规，甲乙双方同意签订本合同。
    2.合同金额
    （1）合同金额小写：486500.00元
    大写：肆拾捌万陆仟伍佰元整
  fields: {title: 政府采购货物买卖合同, contract_number: QHZC2026-G1-0412, party_a: 青湖市第二人民医院,
           party_b: 江西澜石实验设备有限公司, parties: 青湖市第二人民医院 | 江西澜石实验设备有限公司,
           total_amount: "486500.00", signing_date: 2026-04-12}
  other_spellings: []
bank_loan:
  text: |
    流动资金借款合同
    编号：2026年（岚支）字00318号
    借款人：湖州苕岸纺织有限公司
    住所（地址）：浙江省湖州市吴兴区织锦路18号
    法定代表人：沈知远
    贷款人：浙北农村商业银行股份有限公司岚山支行
    住所（地址）：浙江省湖州市吴兴区岚山路2号
    第一条 借款金额和期限
    本合同项下借款币种为人民币，金额为3,000,000.00元（大写：叁佰万元整）。借款期限为12个月，自实际提款日起算。
    第二条 利率
    借款年利率为3.85%。逾期罚息利率在原借款利率基础上加收50%确定。
    借款人（公章）：⇥贷款人（公章）：
    签订日期：2026年3月18日
  fields: {contract_number: 2026年（岚支）字00318号, party_a: 浙北农村商业银行股份有限公司岚山支行,
           party_b: 湖州苕岸纺织有限公司, total_amount: "3000000.00", interest_rate: 3.85% per year,
           term: 12 months, signing_date: 2026-03-18}
  penalties: []
supplier_named_first:
  text: |
    工矿产品购销合同
    供  方：唐山砾川耐火材料厂  合同编号：LC-2026-088
    需  方：邯郸峪口钢铁有限责任公司  签订地点：邯郸
    签订时间：2026 年 7 月 9 日
    一、产品名称、数量、金额
    产品名称⇥数量⇥单价（元）⇥金额（元）
    高铝砖⇥120⇥2,300⇥276,000
    合计人民币金额（大写）：贰拾柒万陆仟元整
    二、质量要求：按国家标准执行。
    供方⇥需方
    单位名称（章）：唐山砾川耐火材料厂⇥单位名称（章）：邯郸峪口钢铁有限公司
    单位地址：唐山市古冶区砖窑路6号⇥单位地址：邯郸市复兴区峪口路1号
  fields: {contract_number: LC-2026-088, party_a: 邯郸峪口钢铁有限责任公司, party_b: 唐山砾川耐火材料厂,
           total_amount: "276000.00", signing_date: 2026-07-09, signing_place: 邯郸}
  other_spellings: [signatures 邯郸峪口钢铁有限公司]
  details: [唐山砾川耐火材料厂 唐山市古冶区砖窑路6号, 邯郸峪口钢铁有限责任公司 邯郸市复兴区峪口路1号]
names_in_a_sentence:
  text: |
    战略合作框架协议
    本协议由深圳和风与光科技有限公司（以下简称“甲方”）与东莞拾贝电子有限公司（以下简称“乙方”或“拾贝电子”）于2026年1月5日在深圳市南山区签署。
    一、合作内容
    双方在智能照明领域开展合作，合作期限为三年。
  fields: {title: 战略合作框架协议, party_a: 深圳和风与光科技有限公司, party_b: 东莞拾贝电子有限公司,
           signing_date: 2026-01-05, signing_place: 深圳市南山区, term: 3 years, total_amount: null}
  roles: [甲方, 乙方 拾贝电子]
side_by_side:
  text: |
    广告发布合同
    甲方：⇥昆明栖云旅业有限公司⇥乙方：⇥云南远黛文化传媒有限公司
    地址：⇥昆明市五华区翠竹路3号⇥地址：⇥昆明市官渡区春晓路77号
    税号：⇥91530102MA6K3T8B1X⇥税号：⇥91530111MA6N7Q2C4D
    第一条 发布费用
    本次广告发布费共计人民币8.6万元。
  fields: {party_a: 昆明栖云旅业有限公司, party_b: 云南远黛文化传媒有限公司, total_amount: "86000.00"}
  details: [昆明栖云旅业有限公司 91530102MA6K3T8B1X 昆明市五华区翠竹路3号,
            云南远黛文化传媒有限公司 91530111MA6N7Q2C4D 昆明市官渡区春晓路77号]
name_on_its_own_label:
  text: |
    劳动合同书
    甲方（用人单位）
    名称：长沙橘洲餐饮管理有限公司
    法定代表人：罗望舒
    乙方（劳动者）
    姓名：欧阳子衿 性别：女
    身份证号码：430104199503120025
    一、合同期限
    本合同为无固定期限劳动合同，自2026年5月6日起。试用期为三个月。
    二、培训
    甲方为乙方提供专项培训，培训费用共计20000元。
  fields: {party_a: 长沙橘洲餐饮管理有限公司, party_b: 欧阳子衿, total_amount: null, term: indefinite}
persons_with_details_on_the_line:
  text: |
    房屋租赁合同
    出租方（甲方）：钱秋实 身份证号：110105197806120031 电话：13900000000
    承租方（乙方）：阿依古丽·买买提，身份证号：650102199001010028
    1、租赁期自2026年8月1日至2027年7月31日，共计12个月。
    2、月租金为3500元，押一付三，押金3500元。
    甲方签字：钱秋实    乙方签字：阿依古丽·买买提
    2026年7月25日    2026年7月26日
  fields: {party_a: 钱秋实, party_b: 阿依古丽·买买提, total_amount: null, term: 12 months,
           start_date: 2026-08-01, expiry_date: 2027-07-31, signing_date: 2026-07-26}
  deposits: [security 3500.00]
  instalments: []
placeholders_are_blanks:
  text: |
    软件开发合同（模板）
    合同编号：XXXX-XXXX
    甲方：XXX有限公司
    乙方：【请填写乙方名称】
    一、合同总价为人民币____元（大写：  万  仟  佰  拾  元整）。
    甲方（盖章）：  乙方（盖章）：
    日期：20XX年X月X日
  fields: {title: 软件开发合同, contract_number: null, parties: null, total_amount: null, signing_date: null}
duties_under_a_label_are_no_name:
  text: |
    合作协议
    甲方：
    乙方：
    一、双方分工
    甲方：提供场地及水电
    乙方：负责日常经营
    二、责任
    甲方：
    协调物业公司
  fields: {parties: null}
named_only_where_they_sign:
  text: |
    设备维护协议
    甲乙双方就电梯维护达成如下协议。
    第一条 乙方每月保养两次。
    第二条 维护费总额为36000元。
    甲方（盖章）：南宁榕荫物业服务有限公司
    乙方（盖章）：广西邕升电梯工程有限公司
    二O二六年十月八日
  fields: {party_a: 南宁榕荫物业服务有限公司, party_b: 广西邕升电梯工程有限公司, total_amount: "36000.00",
           signing_date: 2026-10-08}
two_guarantors:
  text: |
    保证合同
    债权人：重庆渝澜小额贷款有限公司
    保证人：贺青山
    保证人：重庆青山建材有限公司
    第一条 保证人为主合同（合同编号：YL-2026-01）项下债务提供连带责任保证。
  fields: {parties: 重庆渝澜小额贷款有限公司 | 贺青山 | 重庆青山建材有限公司, party_a: 重庆渝澜小额贷款有限公司,
           contract_number: null}
construction_with_cover:
  text: |
    （GF—2017—0201）
    建设工程施工合同
    （示范文本）
    第一部分 合同协议书
    发包人（全称）： 漳州九龙湾置业有限公司
    承包人（全称）： 福建砺岩建设集团有限公司
    根据有关法律规定，双方就有关事项协商一致，共同达成如下协议：
    一、合同工期
    计划开工日期：2026年3月1日。计划竣工日期：2027年2月23日。工期总日历天数：360天。
    二、签约合同价与合同价格形式
    1.签约合同价为：
    人民币（大写）贰仟叁佰肆拾伍万陆仟柒佰捌拾玖元零伍分 (¥23456789.05元)；
    其中：
    （1）安全文明施工费：
    人民币（大写）伍拾万元整 (¥500000元)；
    三、签订时间
    本合同于 2026 年 2 月 20 日签订。
    四、签订地点
    本合同在 漳州市芗城区 签订。
  fields: {title: 建设工程施工合同, contract_number: null, party_a: 漳州九龙湾置业有限公司,
           party_b: 福建砺岩建设集团有限公司, total_amount: "23456789.05", signing_date: 2026-02-20,
           signing_place: 漳州市芗城区, term: 360 days}
technology_form:
  text: |
    技术开发（委托）合同
    项目名称：冷链温控平台
    委 托 方：
    （甲方） 大连海雾食品有限公司
    研究开发方
    （乙方） 大连理海大学
    签订时间：2026年6月
    第五条 甲方应按以下方式支付研究开发经费和报酬：
    1．研究开发经费和报酬总额为 肆拾伍万元整 。
  fields: {title: 技术开发（委托）合同, party_a: 大连海雾食品有限公司, party_b: 大连理海大学,
           total_amount: "450000.00", signing_date: null}
ocr_slips_in_labels:
  text: |
    购销合同
    合同编号:NO.20260415-02
    甲方(买方);烟台芝浦果品有限公司
    乙 方(卖方)栖霞市翠屏果蔬专业合作社
    一、货款总计:￥ 58, 800.00元
    签订日期:2026 年4月15 曰
  fields: {contract_number: NO.20260415-02, party_a: 烟台芝浦果品有限公司, party_b: 栖霞市翠屏果蔬专业合作社,
           total_amount: "58800.00", signing_date: 2026-04-15}
brackets_and_slashes_in_labels:
  text: |
    股权转让协议
    转让方/甲方：【苏州汀兰投资合伙企业（有限合伙）】
    受让方（以下简称“乙方”）：【陆景行】
    目标公司：苏州汀兰生物科技有限公司
    1. 甲方将其持有的目标公司30%的股权以人民币【450】万元的价格转让给乙方。
    本协议于【2026】年【9】月【1】日由双方签署。
  fields: {party_a: 苏州汀兰投资合伙企业（有限合伙）, party_b: 陆景行, total_amount: "4500000.00", signing_date: 2026-09-01}
  other_spellings: []
a_slip_in_the_payee_is_kept:
  text: |
    供货合同
    甲方：太原晋岚能源股份有限公司
    乙方：大同云岗机电设备有限公司
    第一条 货款汇入以下账户：户名：大同云冈机电设备有限公司。
    第二条 乙方的关联公司大同云岗机械设备有限公司负责安装。
    甲方（盖章）：太原晋岚能源有限公司
    乙方（盖章）：大同云岗机电设备有限公司
  other_spellings: [signatures 太原晋岚能源有限公司, body 大同云冈机电设备有限公司]
another_company_signs:
  text: |
    服务合同
    甲方：兰州河湟商贸有限公司
    乙方：西宁湟源信息技术有限公司
    一、乙方为甲方提供系统维护服务，具体内容以附件为准。
    二、本合同一式两份。
    甲方：甘肃陇原实业集团
    乙方：西宁湟源信息技术有限公司
  fields: {parties: 兰州河湟商贸有限公司 | 西宁湟源信息技术有限公司}
  other_spellings: [signatures 甘肃陇原实业集团]
bilingual:
  text: |
    销售合同 SALES CONTRACT
    合同号 Contract No.: NB26-E017
    日期 Date: 2026-02-11
    卖方 (Seller): 宁波甬帆进出口有限公司
    买方 (Buyer): Nordhavn Tools GmbH
    双方同意按下列条款成交：
    1. 合同总值：USD 48,200.00
  fields: {title: 销售合同, contract_number: NB26-E017, party_a: Nordhavn Tools GmbH, party_b: 宁波甬帆进出口有限公司,
           total_amount: "48200.00", currency: USD, signing_date: 2026-02-11}
traditional_characters:
  text: |
    顧問服務合約
    合約編號：HK-2026-31
    甲方：維港顧問有限公司
    乙方：珠海橫琴啟帆科技有限公司
    一、合約總金額為港幣陸萬玖仟元整。
    簽訂日期：2026年5月2日
  fields: {title: 顧問服務合約, contract_number: HK-2026-31, party_a: 維港顧問有限公司, total_amount: "69000.00",
           currency: HKD, signing_date: 2026-05-02}
supplement_cites_the_main_contract:
  text: |
    《设备采购合同》补充协议（二）
    甲方：洛川苹果产业发展中心
    乙方：西安秦岭冷链设备有限公司
    鉴于双方于2025年3月2日签订了《设备采购合同》（合同编号：LC-2025-07），原合同总价为80万元，现补充如下：
    一、合同总价调整为92万元。
    二、本协议自2026年1月1日起生效。
    甲方（盖章）：    乙方（盖章）：
    日期：2025年12月20日
  fields: {title: 《设备采购合同》补充协议, contract_number: null, total_amount: "920000.00",
           signing_date: 2025-12-20, effective_date: 2026-01-01}
unusual_roles:
  text: |
    图书出版合同
    甲方（著作权人）：闻人语
    乙方（出版者）：岭南青禾出版社有限公司
    丙方（见证方）：广州市版权保护协会
    第一条 甲方授予乙方专有出版权。本合同有效期为5年。
  fields: {parties: 闻人语 | 岭南青禾出版社有限公司 | 广州市版权保护协会, term: 5 years}
roles_without_letters_in_a_table:
  text: |
    加工承揽合同
    定作方⇥温州瓯鹭鞋业有限公司⇥合同编号⇥OL2026/33
    承揽方⇥瑞安市飞云模具加工厂⇥签订日期⇥2026/3/9
    品名⇥数量⇥金额（万元）
    鞋底模具⇥12⇥9.6
    合计⇥12⇥9.6
  fields: {party_a: 温州瓯鹭鞋业有限公司, party_b: 瑞安市飞云模具加工厂, contract_number: OL2026/33,
           signing_date: 2026-03-09, total_amount: "96000.00"}
agent_is_not_the_party:
  text: |
    委托代理合同
    （2026）衡律民字第045号
    委托人：唐慕白（以下简称甲方）
    受托人：四川衡岳律师事务所（以下简称乙方）
    第一条 甲方应向乙方支付律师代理费人民币叁万元整。
    甲方：唐慕白
    委托代理人：唐小满
    乙方：四川衡岳律师事务所
    乙方代表：邱明
    签约日期：二零二六年三月三十一日
  fields: {contract_number: （2026）衡律民字第045号, parties: 唐慕白 | 四川衡岳律师事务所, total_amount: "30000.00",
           signing_date: 2026-03-31}
  other_spellings: []
name_wraps_in_the_signature_block:
  text: |
    购销合同
    甲方：晋江市围头湾（福建）服饰有限公司
    乙方：石狮市宝盖辅料商行
    一、款到发货。
    甲方（公章）：晋江市围头湾（福建）服饰有限
    公司
    乙方（公章）：石狮市宝盖辅料商行（合同专用章）
  fields: {party_b: 石狮市宝盖辅料商行}
  other_spellings: []
one_line_for_both:
  text: |
    保密协议
    甲方：合肥星渚半导体有限公司乙方：程一诺
    一、保密期限为五年。
    二、本协议适用中华人民共和国法律（不含港澳台地区法律），争议提交合肥仲裁委员会仲裁。
  fields: {party_a: 合肥星渚半导体有限公司, party_b: 程一诺, governing_law: 中华人民共和国, forum: 合肥仲裁委员会}
markdown_leftovers_and_numbered_labels:
  text: |
    物业服务合同
    第一条 合同当事人
    1、甲方（委托方）：梧桐苑小区业主委员会
    2、乙方（受托方）：济宁运河物业管理有限公司（以下简称“运河物业”）
    第二条 委托管理期限为3年，自2026年1月1日起至2028年12月31日止。
    第三条 物业服务费为每月每平方米1.8元。
  fields: {party_a: 梧桐苑小区业主委员会, party_b: 济宁运河物业管理有限公司, term: 3 years, total_amount: null}
  roles: [甲方 委托方, 乙方 受托方 运河物业]
a_person_signs_with_another_character:
  text: |
    借款合同
    出借人：陶然
    借款人：李小梅
    借款人向出借人借款人民币5万元，借款期限为2026/04/01-2027/03/31。
    出借人（签字）：陶然
    借款人（签字）：李晓梅
  fields: {parties: 陶然 | 李小梅, start_date: 2026-04-01, expiry_date: 2027-03-31}
  other_spellings: [signatures 李晓梅]
a_contractor_orders_from_its_subcontractor:
  text: |
    分包合同
    承包人：青湖建设有限公司
    分包人：望岳安装有限公司
  fields: {party_a: 青湖建设有限公司, party_b: 望岳安装有限公司}
