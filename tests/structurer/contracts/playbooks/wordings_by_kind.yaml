# Further wordings of the positions for each kind of contract, and near misses. Model-written.
# Each text is put after the opening that its position names.
openings:
  sale: "采购合同\n买方（甲方）：青禾食品有限公司\n卖方（乙方）：远川机械有限公司\n甲方向乙方支付货款12万元。"
  service: "服务合同\n委托方（甲方）：青禾食品有限公司\n受托方（乙方）：远川科技有限公司\n甲方向乙方支付服务费12万元。"
  lease: "房屋租赁合同\n出租方（甲方）：周明\n承租方（乙方）：何静\n月租金5000元。"
  loan: "借款合同\n出借人（甲方）：周明\n借款人（乙方）：何静\n乙方向甲方借款20万元。"
  job: "劳动合同\n用人单位（甲方）：青禾食品有限公司\n劳动者（乙方）：何静\n月工资7000元。"
  casual: "劳务合同\n甲方：青禾食品有限公司\n乙方：何静"
  works: "建设工程施工合同\n发包人（甲方）：青禾食品有限公司\n承包人（乙方）：远川建设有限公司\n工程款为300万元。"
  coop: "合作协议\n甲方：青禾食品有限公司\n乙方：远川科技有限公司"
  secret: "保密协议\n披露方（甲方）：青禾食品有限公司\n接收方（乙方）：远川科技有限公司\n乙方不得向他人披露保密信息。"
  en_sale: "Supply Agreement\nBuyer: Alder Foods Ltd\nSeller: Birch Tools Ltd\nThe Buyer shall pay the Seller $12,000."
  en_service: "Services Agreement\nCustomer: Alder Foods Ltd\nSupplier: Birch Systems Ltd\nThe Customer shall pay the Supplier $12,000."
  en_lease: "Lease\nLandlord: Alder Estates Ltd\nTenant: Birch Tools Ltd\nThe rent is $2,000 a month."
  en_loan: "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe loan is $50,000."
  en_secret: "Confidentiality Agreement\nDiscloser: Alder Foods Ltd\nRecipient: Birch Tools Ltd\nThe Recipient shall not disclose the Confidential Information."
# By position: opening, whether it is raised, and the words.
cases:
  acceptance_criteria_vague:
    - [sale, true, 产品质量应符合国家相关标准，由甲方验收。]
    - [service, true, 开发完成后由甲方进行验收，验收通过后签署验收单。]
    - [sale, true, 质量要求：按行业惯例。]
    - [service, true, 乙方交付的成果应达到甲方认可的水平。]
    - [service, true, 验收标准：系统运行稳定，界面美观，功能满足甲方需求。]
    - [service, true, 乙方提交成果后由甲方验收，以甲方认可为准。]
    - [sale, true, 验收标准：符合甲方使用要求。]
    - [works, true, 工程质量应达到合格，完工后由甲方验收。]
    - [en_service, true, The work is subject to acceptance and must be satisfactory to the Customer.]
    - [sale, false, "货物须经甲方验收合格。\n规格型号及性能详见本合同附件一。"]
    - [service, false, 验收合格的条件为页面加载时间不超过2秒且无严重缺陷。]
    - [en_sale, false, The Buyer shall inspect the goods. They are acceptable if they conform to ISO 4032.]
    - [service, true, 乙方应按甲方要求完成布展，经甲方验收合格后撤场。]
    - [sale, true, 货到工地后由甲方检验，不合格的予以退货。]
    - [sale, false, 甲方按照双方签字确认的效果图进行验收，合格后入库。]
    - [works, false, 竣工验收合格，应达到《建筑工程施工质量验收统一标准》的要求。]
  deemed_acceptance:
    - [works, true, 工程未经验收甲方擅自使用的，视为竣工验收合格，由此发生的质量问题由甲方承担。]
    - [sale, true, 逾期未提出，即为甲方对所交货物无异议。]
    - [service, true, 试运行期满甲方未提出问题，则验收合格。]
    - [service, true, 甲方收到成果后五个工作日内未书面反馈修改意见的，该阶段成果自动通过。]
    - [service, true, 甲方逾期不组织验收或擅自投入使用的，视作项目已通过验收。]
    - [sale, true, 货到三日内未提异议，则认定产品合格。]
    - [sale, true, 甲方签收即表明货物质量符合要求。]
    - [service, true, 系统上线运行满七日甲方未提出书面意见，即认为验收通过。]
    - [sale, true, 甲方一经签收，即视为产品质量符合约定。]
    - [service, true, 甲方将系统投入使用的，视同验收通过。]
    - [en_service, true, Deliverables not rejected within five days are considered accepted.]
    - [sale, false, 甲方的签收不视为对质量的认可。]
    - [service, false, 经甲方书面确认后方视为验收合格。]
    - [en_sale, false, Payment does not constitute acceptance of the goods.]
    - [sale, true, 甲方逾期不组织验收的，视为所供设备合格。]
    - [en_sale, true, Any use of the products by the Buyer constitutes acceptance.]
    - [service, false, 通知寄出后三日视为送达。]
  acceptance_open_ended:
    - [sale, true, 货到验收无误后付款。]
    - [works, true, 工程竣工验收后付至95%。]
    - [service, true, 第三期：系统通过甲方最终验收，支付30%。]
    - [service, true, 尾款在系统终验后10日内支付。乙方应在30日内完成测试。]
    - [sale, true, 设备安装调试完毕，经甲方确认合格后付清余款。]
    - [service, true, 项目完成后由甲方组织验收，验收合格支付尾款。]
    - [service, true, 余款待项目验收通过后一次性付清。]
    - [sale, true, 设备经甲方验收合格，甲方支付60%的货款。]
    - [works, true, 工程竣工并经甲方验收合格后30日内付至结算价的97%。]
    - [en_service, true, The last instalment is payable upon acceptance of the system.]
    - [sale, false, 甲方于到货当日验收，验收合格后付款。]
    - [service, false, "尾款于验收后支付。甲方收到成果之日起7个工作日内，应完成审核并签署验收单。"]
    - [en_sale, false, The price is due on acceptance. The Buyer has ten days from delivery in which to inspect.]
    - [sale, true, 安装调试完毕并通过甲方验收，支付合同价的30%。]
    - [service, true, 乙方交付全部成果并经甲方确认验收后，甲方结清余款。]
    - [service, false, 验收合格后付款。乙方提交验收申请后，甲方须于一周内给出结论。]
  warranty_missing:
    - [service, true, 乙方为甲方开发库存管理软件。]
    - [sale, true, 乙方向甲方提供数控机床两台。]
    - [sale, true, 乙方向甲方供应数控机床一台并负责安装。]
    - [service, true, 乙方为甲方开发一套仓储管理软件。]
    - [en_sale, true, The Seller shall deliver three pumps. They are sold as is and without warranty.]
    - [sale, false, 乙方向甲方供应空调十台，一年内出现故障由乙方上门处理。]
    - [sale, false, 乙方向甲方供应面粉二十吨。]
    - [en_sale, false, The Seller shall deliver the equipment and guarantees it against faulty materials for two years.]
    - [sale, true, 甲方向乙方订购激光切割机两台。]
    - [sale, false, 甲方向乙方订购服务器两台，享受原厂三年上门服务。]
  warranty_start:
    - [sale, true, 设备保修期为12个月，自发货之日起计算。]
    - [sale, true, 设备由乙方安装调试。整机保修一年。]
    - [sale, true, 设备由乙方安装。整机保修一年，从出厂之日开始计算。]
    - [en_sale, true, The Seller shall install the line and warrants it for twelve months after shipment.]
    - [sale, false, 设备由乙方安装。调试完毕后保修两年。]
  inspection_period_short:
    - [sale, true, 甲方应于收货当日验收，过后乙方概不负责。]
    - [sale, true, 质量问题须在到货后48小时内书面提出异议，逾期乙方不予处理。]
    - [sale, false, 外观问题应在到货后2日内提出异议。]
    - [sale, false, 甲方应在到货后3日内提出异议，隐蔽瑕疵不受此限。]
  delivery_date_missing:
    - [sale, true, 乙方送货上门，交货时间另行通知。]
    - [sale, true, 乙方负责将货物运至甲方工厂，运费由乙方承担。]
    - [en_sale, true, The Seller shall ship the goods promptly.]
    - [sale, false, 乙方收到货款后一周内发货。]
    - [sale, false, 乙方按甲方要求的时间送货。]
    - [en_sale, false, The Seller shall deliver the goods by the end of March 2027.]
    - [sale, true, 交货方式：乙方送货到甲方仓库。]
    - [sale, false, 合同签订后十五个工作日，乙方将货送到甲方仓库。]
    - [sale, false, "交货地点：甲方仓库。\n时间：2027年4月8日。"]
  risk_passes_early:
    - [sale, true, 货物由乙方代办托运，运输风险由甲方承担。]
    - [sale, true, 乙方负责送货。货物出库后的一切风险由甲方承担。]
    - [en_sale, true, The Seller shall deliver to the Buyer's plant. The Buyer bears the risk of loss in transit.]
    - [sale, false, 货物由甲方自提，出库后风险由甲方承担。]
    - [sale, false, 货物交付承运人后风险不转移，仍由乙方承担。]
    - [en_sale, false, Risk passes to the Buyer when the carrier hands the goods over at the Buyer's plant.]
    - [sale, true, 乙方将货物交给物流公司后，货物灭失的风险即转移至甲方。]
    - [sale, false, 货物交付甲方之前的运输风险由乙方承担。]
  ip_ownership:
    - [service, true, 乙方提供数据标注服务，形成标注数据集交付甲方。]
    - [service, true, 乙方为甲方开发APP。乙方在服务期间完成的所有成果，不论是否与本项目有关，知识产权均归甲方。]
    - [service, true, 乙方为甲方定制ERP系统。乙方有权将本系统销售给其他客户。]
    - [service, true, 乙方为甲方搭建电商网站。在甲方付清全款前，网站的一切权利归乙方。]
    - [casual, true, 乙方为甲方撰写公众号文章，每篇300元。]
    - [coop, true, 双方合作开发一款教育类APP，甲方负责技术，乙方负责推广。]
    - [service, true, 乙方为甲方开发管理系统。知识产权归属由双方另行协商。]
    - [service, true, 乙方为甲方开发管理系统。甲方对系统享有使用权，乙方享有软件著作权。]
    - [service, true, 乙方为甲方开发管理系统。本项目产生的知识产权由双方共同所有。]
    - [service, true, 乙方为甲方开发小程序。程序的源代码及著作权由乙方保留。]
    - [service, true, 乙方为甲方运营抖音账号，负责短视频的策划、拍摄和剪辑。]
    - [service, true, 乙方负责为甲方设计品牌标识及包装，并交付源文件。]
    - [service, true, 乙方为甲方撰写品牌文案二十篇。]
    - [service, true, 乙方应提交咨询报告等工作成果。甲方提供的资料归甲方所有。]
    - [en_service, true, The Supplier will build a mobile application for the Customer.]
    - [en_service, true, The Supplier shall create the artwork. Title to all work product remains with the Supplier.]
    - [service, false, 乙方每月为甲方办理纳税申报。]
    - [service, false, 乙方为甲方制作视频，成片版权由甲方独家享有。乙方原有素材仍属乙方。]
    - [en_service, false, The Supplier shall write the software and hereby assigns all rights in it to the Customer. The Supplier keeps its background technology.]
    - [service, true, 乙方受托为甲方编制可行性研究报告。]
    - [service, true, 乙方负责甲方官网的设计与制作。]
    - [service, true, 乙方为甲方开发系统，该软件的著作权由乙方享有。]
    - [en_service, true, The Supplier will develop custom software. All intellectual property in the deliverables belongs to the Supplier.]
    - [service, false, 乙方为甲方设计海报，甲方付清费用后即取得全部著作权。]
    - [service, false, 乙方为甲方开发系统。未经甲方许可，乙方不得使用甲方拥有著作权的开发成果。]
    - [service, false, 乙方为甲方现有系统提供日常巡检。]
    - [en_service, false, The Supplier shall develop the software. Copyright in it passes to the Customer on payment.]
    - [service, false, 乙方为甲方开发软件。成果中除乙方自有技术外，其余知识产权均归甲方。甲方对成果享有永久使用权。]
    - [service, false, 乙方为甲方开发软件。乙方在本合同项下开发的软件及成果的知识产权归甲方独占所有。]
  ip_warranty_missing:
    - [service, true, 乙方为甲方制作宣传视频，版权归甲方。]
    - [en_service, true, The Supplier shall design a logo for the Customer.]
    - [service, false, 乙方为甲方制作宣传视频。因素材引起的版权纠纷由乙方负责解决。]
    - [en_service, false, The Supplier shall design a logo and warrants that it is an original work.]
  scope_undefined:
    - [service, true, 具体功能需求由双方另行确定。]
    - [service, true, 乙方为甲方提供技术支持及甲方要求的其他服务。]
    - [service, true, 乙方还应完成甲方临时安排的其他任务。]
    - [en_service, true, The Supplier shall do whatever work the Customer asks for.]
    - [service, false, 服务内容为设备巡检。甲方要求的其他服务按每人天1500元计费。]
  personal_data:
    - [coop, true, 甲方将注册用户的手机号同步给乙方用于推广。]
    - [service, true, 乙方为甲方提供呼叫中心外包，使用甲方提供的客户名单进行外呼。]
    - [service, true, 乙方可以访问甲方会员的姓名、手机号和消费记录。]
    - [service, true, 甲方将员工的姓名、身份证号和银行卡号交给乙方，用于办理社保。]
    - [service, true, 乙方客服人员可登录系统查看用户信息。]
    - [en_service, true, The Supplier will have access to patient records.]
    - [service, false, 乙方处理个人信息仅限于本合同目的，并应于合同终止时予以销毁。]
    - [service, false, 双方应遵守《个人信息保护法》，乙方提供绿植养护。]
    - [en_service, false, The Supplier shall process personal data only on instructions and keep it encrypted.]
    - [service, true, 系统将采集学生的人脸图像用于考勤。]
    - [service, false, 乙方对获取的用户信息应采取必要措施保障安全，不得超出约定范围使用，并在服务结束后删除。]
    - [en_service, false, The Supplier shall keep personal information secure and use it only to provide the services.]
  service_level_missing:
    - [service, true, 乙方向甲方提供SaaS平台服务。]
    - [service, true, 乙方以SaaS方式向甲方提供考勤系统。]
    - [en_service, true, The Supplier will host the platform on its servers.]
    - [service, false, 乙方以SaaS方式提供系统，全年可用性不低于99.5%。]
    - [en_service, false, The Supplier will host the platform and restore it within four hours or credit the fee.]
    - [en_service, true, The Supplier will host the platform and restore it within four hours of any failure.]
    - [service, false, 乙方提供云服务，每月中断时间累计不超过4小时。]
  repair_shifted:
    - [lease, true, 租期内的水管、电器等维修均由乙方自理。]
    - [lease, true, 租赁期间房屋及设施的维修费用由乙方承担。]
    - [lease, true, 租期内房屋及附属设施的维修费用概由乙方自理。]
    - [lease, true, 甲方不承担任何维修义务。]
    - [en_lease, true, The Tenant is responsible for all maintenance and repair of the building.]
    - [lease, false, 房屋主体结构的维修由甲方负责，其余维修均由乙方承担。]
    - [lease, false, 乙方应爱护房屋及设施，如有损坏应负责维修或赔偿。]
    - [lease, true, 租赁期间，厂房出现任何问题均由乙方自行修缮。]
    - [lease, false, 房屋的维修责任除双方另有约定外，均由甲方负责。]
    - [lease, false, 乙方发现房屋及设施需要维修的，应及时通知甲方。]
  entry_without_notice:
    - [lease, true, 甲方有权随时检查房屋使用情况。]
    - [lease, true, 甲方可不经通知带人看房。]
    - [en_lease, true, The Landlord and its agents may enter without prior notice.]
    - [lease, false, 甲方提前一天告知后可随时进入房屋检修。]
    - [lease, false, 甲方保证乙方可随时进出房屋。]
    - [lease, true, 甲方保留一把钥匙，可随时入室检查。]
  fit_out_forfeited:
    - [lease, true, 租赁期满或解除时，不可移动的装修归甲方，甲方不作补偿。]
    - [lease, true, 合同期满或提前解除时，乙方添置的装修不得拆除，甲方不作任何补偿。]
    - [en_lease, true, "However the lease ends, alterations become the property of the Landlord."]
    - [lease, false, 因乙方违约导致合同解除的，装修不予补偿。]
    - [lease, true, 如遇拆迁，合同自动终止，装修补偿归甲方所有。]
    - [lease, false, 甲方提前解除合同的，应赔偿乙方装修费用，装修归甲方所有。]
  interest_unclear:
    - [loan, true, 借款利息为2分。]
    - [loan, true, 乙方应按期归还本金并支付利息。]
    - [loan, true, 利息按3%计算。]
    - [loan, true, 乙方逾期还款的，按每日万分之三支付逾期利息。]
    - [loan, false, 月息一分。]
    - [loan, false, 双方确认本借款不计利息。]
    - [en_loan, false, The loan carries no interest.]
    - [loan, false, 利息为每月2000元。]
    - [loan, false, 到期连本带息共还21万元。]
  security_missing:
    - [loan, true, 乙方以个人信用作担保。]
    - [loan, true, 借款期限一年，年利率6%。]
    - [loan, true, 本借款为信用借款，乙方无需提供担保。]
    - [en_loan, true, The loan is unsecured.]
    - [loan, false, 乙方以其名下车辆作抵押。]
    - [en_loan, false, Mr Birch guarantees repayment.]
    - [loan, false, 乙方将房产证交甲方保管，并以该房产抵押。]
    - [loan, false, 乙方不能还款时，由李江代为偿还。]
  authority_consent:
    - [loan, true, "担保人（丙方）：远川机械有限公司\n丙方承担连带责任。"]
    - [loan, true, 远川机械有限公司自愿为本借款提供连带责任保证。]
    - [loan, false, "担保人（丙方）：李江\n丙方承担连带责任。"]
  collateral_forfeited:
    - [loan, true, 乙方逾期不还的，质押的股权直接过户给甲方抵债。]
    - [en_loan, true, On default the collateral is forfeited to the Lender.]
    - [loan, false, 乙方逾期不还的，甲方有权拍卖抵押物并优先受偿。]
  employment_misclassification:
    - [casual, true, 乙方应服从甲方的工作安排，按时上下班，劳务费每月15日发放。]
    - [casual, true, 乙方每天9点至18点在甲方门店工作，月薪4000元。]
    - [casual, true, 乙方实行早九晚六坐班制，须服从甲方管理，底薪4000元。]
    - [casual, false, 乙方为在校学生，须按时上下班，服从甲方管理，每月补贴2000元。]
    - [casual, false, 乙方自行安排时间完成翻译，报酬按字数结算。]
  statutory_benefit_waived:
    - [job, true, 合同期满不续签的，甲方无需支付经济补偿。]
    - [job, true, 乙方应服从甲方的加班安排，甲方不再另行支付报酬。]
    - [job, true, 试用期内不缴纳社保。]
    - [job, true, 月工资已包含加班费。]
    - [job, true, 乙方自愿不参加社会保险，甲方每月补贴500元。]
    - [job, true, 社会保险由乙方自行缴纳，与甲方无关。]
    - [job, true, 试用期内甲方不为乙方缴纳社保。]
    - [job, true, 乙方承诺离职时不向甲方主张任何经济补偿。]
    - [job, false, 甲方未依法缴纳社会保险费的，乙方可以解除合同。]
    - [job, false, 甲方安排加班又不能安排补休的，应支付加班费。]
    - [job, false, 甲方不得以任何理由不支付加班费。]
    - [job, true, 乙方工资中已包含社保费用。]
    - [job, false, 乙方因个人原因不能提供资料，导致甲方无法办理社会保险的，应及时补交。]
    - [job, false, 甲方不按规定支付加班费的，乙方可向劳动部门投诉。]
  wage_unlawful:
    - [job, true, 甲方可根据经营状况延迟支付工资。]
    - [job, true, 工资于次月底前发放，首月工资作为押金。]
    - [job, true, 乙方未提前通知离职的，当月工资不予发放。]
    - [job, true, 首月工资作为押金，离职时返还。]
    - [job, true, 甲方经营困难时可以产品抵发工资。]
    - [job, false, 甲方不得以实物代替货币支付工资。]
    - [job, false, 工资不得低于当地最低工资标准。]
    - [job, true, 每月发放工资的80%，其余20%年终结算。]
    - [job, false, 工资按月发放，住房公积金按季核对。]
  dismissal_ground_unlawful:
    - [job, true, 乙方连续两个月未完成销售任务的，甲方可解除合同。]
    - [job, true, 甲方实行末位淘汰制。]
    - [job, true, 乙方入职两年内怀孕的，视为自动离职。]
    - [job, false, 乙方在怀孕期间合同期满的，合同续延至哺乳期结束时终止。]
    - [job, true, 连续两个月业绩不达标的，甲方可立即辞退且无需补偿。]
    - [job, false, 甲方依法保障乙方结婚、生育期间的假期，合同解除时结清。]
  subcontracting_unlawful:
    - [works, true, 乙方有权将主体结构施工分包给其他单位。]
    - [works, true, 乙方借用甲方资质对外投标。]
    - [works, false, 乙方如有挂靠行为，应支付20万元。]
    - [works, false, 乙方可将非主体工程分包。]
    - [works, false, 未经甲方同意，乙方不可将工程整体分包。]
  settlement_open_ended:
    - [works, true, 余款待财政评审结束后支付。]
    - [works, false, 甲方收到结算资料后45日内审核完毕，结算以审计结果为准。]
  priority_waived:
    - [works, true, 乙方承诺不就本工程主张优先受偿权。]
    - [works, false, 本条不视为乙方放弃优先受偿权。]
  nda_scope_narrow:
    - [secret, true, 只有注明保密字样的文件才属于保密信息。乙方仅可为本项目使用保密信息。]
    - [en_secret, true, "To be protected, information must be labelled proprietary. It may be used only for the Purpose."]
    - [secret, false, 保密信息包括甲方提供的一切资料。乙方不得将其用于本项目以外的用途。]
  nda_exceptions_missing:
    - [secret, true, 保密信息不得公开发表。]
    - [en_secret, true, This does not apply to information that is publicly available.]
    - [en_secret, false, "This does not cover what is public knowledge, was previously known to the Recipient, comes to it from another source or is independently developed. The Recipient may make a disclosure required by law."]
    - [secret, false, 下列信息除外：已进入公有领域的；乙方事先已知晓的；乙方自主形成的；他人有权提供给乙方的；按司法机关要求提供的。]
  nda_duration:
    - [secret, true, 保密期限为长期。]
    - [secret, true, 本协议永久有效。]
    - [secret, true, 保密义务随本协议终止而终止。]
    - [secret, true, 保密期限为长期。]
    - [en_secret, true, These duties of confidence last forever.]
    - [secret, false, 保密期限为本协议签订之日起五年。]
    - [en_secret, false, The duty ends on the third anniversary of this agreement.]
  nda_return_missing:
    - [secret, true, 乙方违约的，应退还已收取的费用。]
    - [secret, false, 项目结束后，乙方应将所持载体交回甲方。]
    - [en_secret, false, The Recipient shall hand back all papers when asked.]
    - [secret, false, 协议终止后乙方不得留存任何副本。]
  early_exit_free:
    - [service, false, 一方严重违约的，另一方可提前十日通知解除合同。]
    - [coop, true, 任何一方提前30日书面通知对方，均可解除本协议且不承担违约责任。]
    - [lease, true, 租期内任何一方需要解除合同的，提前一个月通知对方即可。]
    - [service, true, 甲方如不再需要本项服务，提前七天告知乙方即可终止本合同。]
  deemed_consent:
    - [service, false, 甲方未答复的，不得视为同意。]
    - [service, true, 乙方发出的报价单，甲方两日内未予回复即生效。]
    - [service, true, 乙方调价的，应书面通知甲方，甲方未在5日内书面反对即视作接受。]
    - [service, true, 甲方应在收到对账单后3日内核对，逾期视为无异议。]
  deposit_refund:
    - [lease, true, 合同签订时乙方支付两个月租金作为押金，租赁期满经甲方验收合格后退还。]
    - [service, true, 乙方应缴纳履约保证金5万元。]
    - [lease, true, 乙方交纳押金三千元，如有违约，甲方有权扣除押金。]
    - [sale, true, 余款5%作为质保金，质保期满后支付。]
    - [coop, true, 乙方向甲方缴纳保证金2万元，合作结束且无遗留问题后予以返还。]
    - [lease, true, 押金5000元。未住满一年的，押金不退。]
  confidentiality_missing:
    - [coop, true, 甲方向乙方开放后台数据和供应商资源。]
    - [service, true, 乙方为甲方开发客户管理系统。]
    - [service, true, 甲方应向乙方提供账簿、凭证及业务资料，乙方据此出具报告。]
  repealed_law_cited:
    - [service, true, 未尽事宜按合同法执行。]
    - [loan, true, 根据《民法通则》《担保法》订立本合同。]
    - [service, true, 双方根据中华人民共和国 合同法之规定订立本合同。]
    - [service, true, 依据《合同法》及相关规定订立本合同。]
  price_mechanism_unclear:
    - [service, false, 因本合同产生的费用争议由双方协商解决。]
    - [service, true, 差旅费由甲方实报实销。]
    - [lease, true, 水电费、物业费等按甲方规定的标准收取。]
    - [coop, true, 甲方按净利润的20%向乙方支付报酬。]
    - [works, true, 工程量按实结算，材料价差由双方协商。]
    - [service, true, 需求变更产生的费用另计。]
    - [lease, true, 第二年起租金根据市场行情调整。]
    - [service, true, 服务费暂定10万元，最终以实际发生为准。]
    - [coop, true, 收益扣除成本后按五五分成。]
    - [sale, true, 具体价格以每次订单为准，随市场行情浮动。]
  payment_time_unclear:
    - [sale, true, 甲方收到发票后安排付款。]
    - [works, true, 工程款按进度支付。]
    - [service, true, 甲方分三期付款：首付30%，中期40%，尾款30%。]
    - [service, true, 验收合格后一次性付清。]
    - [service, true, 项目完成后支付剩余50%。]
  payment_at_discretion:
    - [service, true, 每月服务费的20%作为考核款，由甲方视乙方表现发放。]
    - [service, true, 尾款待甲方满意后支付。]
    - [service, true, 甲方根据考核结果决定是否支付当月服务费。]
  prepayment_unsecured:
    - [service, true, 合同生效后5日内甲方支付60%作为首付款，验收后支付40%。]
    - [sale, true, 签约当日甲方预付70%货款，余款发货前付清。]
    - [service, true, 合同签订后三日内甲方支付全部服务费。]
  penalty_stacking:
    - [service, true, 乙方应退还全部款项，支付20%的违约金，并承担由此造成的损失。]
    - [secret, true, 乙方违约的，应支付违约金50万元，并赔偿甲方的全部损失。]
    - [lease, true, 乙方提前退租的，押金不退，另付一个月租金作为违约金。]
    - [service, true, 乙方违约的，除支付合同金额10%的违约金外，还须承担甲方的全部损失。]
  liability_uncapped:
    - [service, true, 乙方应对其服务给甲方及第三方造成的损失承担连带赔偿责任，包括律师费、诉讼费及行政罚款。]
    - [service, true, 乙方应赔偿因此给甲方造成的一切直接和间接损失。]
  exclusion_one_sided:
    - [service, true, 无论何种情形，乙方的累计责任不超过前三个月的服务费。]
    - [service, true, 乙方的赔偿责任以已收取的服务费为限。]
  termination_right_missing:
    - [service, true, 甲方逾期付款超过30天，乙方有权解除合同。]
    - [service, true, 乙方逾期超过15日，甲方可解除合同。]
  restraint_overbroad:
    - [coop, true, 未经甲方同意，乙方不得与任何其他机构签约。]
    - [service, true, 乙方不得再为甲方的同行业企业提供类似服务。]
    - [coop, true, 合作期间及结束后，乙方不得在其他任何平台从事同类直播。]
  regulatory_licence:
    - [service, true, 乙方向甲方派遣保安人员六名。]
    - [service, true, 乙方承运甲方货物，从上海运至成都。]
    - [service, true, 乙方负责甲方员工的午餐配送。]
  force_majeure_overbroad:
    - [sale, true, 不可抗力包括自然灾害、交通拥堵、厂家缺货等。]
    - [service, true, 因网络故障、第三方平台规则变化等不可抗力造成的损失，双方互不负责。]
  auto_renewal:
    - [service, true, 合同到期双方无异议则自动顺延一年。]
  invoice_terms:
    - [service, true, 乙方收款后开具发票。]
  penalty_heavy:
    - [service, false, 违约金总额不超过合同总价的20%。]
    - [secret, true, 乙方违反本协议的，应支付违约金100万元。]
  liability_disclaimed:
    - [service, false, 双方协商一致解除合同的，互不承担违约责任。]
    - [service, false, 因甲方未及时提供资料导致延期的，乙方不承担违约责任。]
    - [lease, true, 租赁期间乙方财物丢失，甲方不负赔偿责任。]
    - [coop, true, 因平台故障造成乙方损失的，甲方不承担赔偿责任。]
  payments_forfeited:
    - [service, false, 乙方违约的，应退还已收取的全部费用。]
    - [service, true, 甲方中途终止项目的，已付款项不予退回。]
  licence_irrevocable:
    - [coop, true, 乙方同意甲方永久免费使用其肖像及作品。]
  penalty_amount_missing:
    - [lease, true, 乙方逾期交租的，应支付滞纳金。]
  risk_one_sided:
    - [sale, false, 货物交付前的一切风险由乙方承担，交付后由甲方承担。]
    - [lease, true, 租期内房屋内发生的任何意外，责任全部在乙方。]
    - [works, true, 施工期间发生的一切安全事故及费用均由乙方自理。]
  wage_deductions:
    - [job, true, 乙方旷工一天扣三天工资。]
  hours_excessive:
    - [job, true, 乙方每天工作10小时，每周工作6天。]
  sole_judgment:
    - [service, false, 付款以甲方实际收到发票的时间为准。]
    - [sale, true, 重量以甲方地磅称重为准。]
    - [service, true, 服务是否达标由甲方评定。]
  fines_at_discretion:
    - [works, true, 乙方违反现场规定的，甲方可处以500至5000元罚款。]
  duty_unbounded:
    - [sale, false, 产品有质量问题的，乙方应无条件更换。]
    - [service, true, 乙方须免费修改，次数不限。]
  subcontracting_free:
    - [service, true, 乙方可以将部分工作转委托给第三方，无需甲方同意。]
  exit_terms_missing:
    - [service, true, 乙方为甲方托管网站及数据。服务到期后乙方有权删除全部数据。]
  self_help:
    - [lease, false, 因市政原因停水停电的，甲方应提前通知乙方。]
  claims_barred:
    - [service, false, 乙方不得向甲方员工提供任何费用或回扣。]
  taxes_shifted:
    - [sale, false, 合同价款已包含一切税费。]
