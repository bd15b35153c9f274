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
  secret: "保密协议\n披露方（甲方）：青禾食品有限公司\n接收方（乙方）：远川科技有限公司\n乙方不得向他人披露保密信息。"
  en_sale: "Supply Agreement\nBuyer: Alder Foods Ltd\nSeller: Birch Tools Ltd\nThe Buyer shall pay the Seller $12,000."
  en_service: "Services Agreement\nCustomer: Alder Foods Ltd\nSupplier: Birch Systems Ltd\nThe Customer shall pay the Supplier $12,000."
  en_lease: "Lease\nLandlord: Alder Estates Ltd\nTenant: Birch Tools Ltd\nThe rent is $2,000 a month."
  en_loan: "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe loan is $50,000."
  en_secret: "Confidentiality Agreement\nDiscloser: Alder Foods Ltd\nRecipient: Birch Tools Ltd\nThe Recipient shall not disclose the Confidential Information."
# By position: opening, whether it is raised, and the words.
cases:
  acceptance_criteria_vague:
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
    - [sale, true, 乙方向甲方供应数控机床一台并负责安装。]
    - [service, true, 乙方为甲方开发一套仓储管理软件。]
    - [en_sale, true, The Seller shall deliver three pumps. They are sold as is and without warranty.]
    - [sale, false, 乙方向甲方供应空调十台，一年内出现故障由乙方上门处理。]
    - [sale, false, 乙方向甲方供应面粉二十吨。]
    - [en_sale, false, The Seller shall deliver the equipment and guarantees it against faulty materials for two years.]
    - [sale, true, 甲方向乙方订购激光切割机两台。]
    - [sale, false, 甲方向乙方订购服务器两台，享受原厂三年上门服务。]
  warranty_start:
    - [sale, true, 设备由乙方安装。整机保修一年，从出厂之日开始计算。]
    - [en_sale, true, The Seller shall install the line and warrants it for twelve months after shipment.]
    - [sale, false, 设备由乙方安装。调试完毕后保修两年。]
  inspection_period_short:
    - [sale, true, 质量问题须在到货后48小时内书面提出异议，逾期乙方不予处理。]
    - [sale, false, 外观问题应在到货后2日内提出异议。]
    - [sale, false, 甲方应在到货后3日内提出异议，隐蔽瑕疵不受此限。]
  delivery_date_missing:
    - [sale, true, 乙方负责将货物运至甲方工厂，运费由乙方承担。]
    - [en_sale, true, The Seller shall ship the goods promptly.]
    - [sale, false, 乙方收到货款后一周内发货。]
    - [sale, false, 乙方按甲方要求的时间送货。]
    - [en_sale, false, The Seller shall deliver the goods by the end of March 2027.]
    - [sale, true, 交货方式：乙方送货到甲方仓库。]
    - [sale, false, 合同签订后十五个工作日，乙方将货送到甲方仓库。]
    - [sale, false, "交货地点：甲方仓库。\n时间：2027年4月8日。"]
  risk_passes_early:
    - [sale, true, 乙方负责送货。货物出库后的一切风险由甲方承担。]
    - [en_sale, true, The Seller shall deliver to the Buyer's plant. The Buyer bears the risk of loss in transit.]
    - [sale, false, 货物由甲方自提，出库后风险由甲方承担。]
    - [sale, false, 货物交付承运人后风险不转移，仍由乙方承担。]
    - [en_sale, false, Risk passes to the Buyer when the carrier hands the goods over at the Buyer's plant.]
    - [sale, true, 乙方将货物交给物流公司后，货物灭失的风险即转移至甲方。]
    - [sale, false, 货物交付甲方之前的运输风险由乙方承担。]
  ip_ownership:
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
    - [service, true, 乙方还应完成甲方临时安排的其他任务。]
    - [en_service, true, The Supplier shall do whatever work the Customer asks for.]
    - [service, false, 服务内容为设备巡检。甲方要求的其他服务按每人天1500元计费。]
  personal_data:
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
    - [service, true, 乙方以SaaS方式向甲方提供考勤系统。]
    - [en_service, true, The Supplier will host the platform on its servers.]
    - [service, false, 乙方以SaaS方式提供系统，全年可用性不低于99.5%。]
    - [en_service, false, The Supplier will host the platform and restore it within four hours or credit the fee.]
    - [en_service, true, The Supplier will host the platform and restore it within four hours of any failure.]
    - [service, false, 乙方提供云服务，每月中断时间累计不超过4小时。]
  repair_shifted:
    - [lease, true, 租期内房屋及附属设施的维修费用概由乙方自理。]
    - [lease, true, 甲方不承担任何维修义务。]
    - [en_lease, true, The Tenant is responsible for all maintenance and repair of the building.]
    - [lease, false, 房屋主体结构的维修由甲方负责，其余维修均由乙方承担。]
    - [lease, false, 乙方应爱护房屋及设施，如有损坏应负责维修或赔偿。]
    - [lease, true, 租赁期间，厂房出现任何问题均由乙方自行修缮。]
    - [lease, false, 房屋的维修责任除双方另有约定外，均由甲方负责。]
    - [lease, false, 乙方发现房屋及设施需要维修的，应及时通知甲方。]
  entry_without_notice:
    - [lease, true, 甲方可不经通知带人看房。]
    - [en_lease, true, The Landlord and its agents may enter without prior notice.]
    - [lease, false, 甲方提前一天告知后可随时进入房屋检修。]
    - [lease, false, 甲方保证乙方可随时进出房屋。]
    - [lease, true, 甲方保留一把钥匙，可随时入室检查。]
  fit_out_forfeited:
    - [lease, true, 合同期满或提前解除时，乙方添置的装修不得拆除，甲方不作任何补偿。]
    - [en_lease, true, "However the lease ends, alterations become the property of the Landlord."]
    - [lease, false, 因乙方违约导致合同解除的，装修不予补偿。]
    - [lease, true, 如遇拆迁，合同自动终止，装修补偿归甲方所有。]
    - [lease, false, 甲方提前解除合同的，应赔偿乙方装修费用，装修归甲方所有。]
  interest_unclear:
    - [loan, true, 乙方应按期归还本金并支付利息。]
    - [loan, true, 利息按3%计算。]
    - [loan, true, 乙方逾期还款的，按每日万分之三支付逾期利息。]
    - [loan, false, 月息一分。]
    - [loan, false, 双方确认本借款不计利息。]
    - [en_loan, false, The loan carries no interest.]
    - [loan, false, 利息为每月2000元。]
    - [loan, false, 到期连本带息共还21万元。]
  security_missing:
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
    - [casual, true, 乙方实行早九晚六坐班制，须服从甲方管理，底薪4000元。]
    - [casual, false, 乙方为在校学生，须按时上下班，服从甲方管理，每月补贴2000元。]
    - [casual, false, 乙方自行安排时间完成翻译，报酬按字数结算。]
  statutory_benefit_waived:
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
    - [job, true, 首月工资作为押金，离职时返还。]
    - [job, true, 甲方经营困难时可以产品抵发工资。]
    - [job, false, 甲方不得以实物代替货币支付工资。]
    - [job, false, 工资不得低于当地最低工资标准。]
    - [job, true, 每月发放工资的80%，其余20%年终结算。]
    - [job, false, 工资按月发放，住房公积金按季核对。]
  dismissal_ground_unlawful:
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
