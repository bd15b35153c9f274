net_is_given_first:
  text: |
    第三条 合同价款
    本合同不含税金额为100,000.00元，增值税税率6%，税额6,000.00元，含税总价为106,000.00元。
  fields: {total_amount: "106000.00", net_amount: "100000.00", tax_amount: "6000.00", tax_rate: 6%, tax_basis: included}
price_without_tax:
  text: 合同总价为人民币20万元（不含税），税费由甲方另行承担。
  fields: {total_amount: "200000.00", tax_basis: excluded}
price_includes_a_list:
  text: 本项目服务费为人民币（大写）柒万贰仟元整（￥72000），该费用包含人工、差旅、税金等全部费用。
  fields: {total_amount: "72000.00", tax_basis: included}
thresholds_are_not_the_price:
  text: |
    一、单笔订单金额超过5万元的，须经甲方书面确认。
    二、乙方注册资本为500万元。乙方赔偿总额不超过10万元。
    三、服务费为每人每天800元。
  fields: {total_amount: null}
parts_and_their_sum:
  text: |
    1. 软件许可费共计12万元。
    2. 实施服务费共计8万元。
    3. 以上费用合计20万元。
  fields: {total_amount: "200000.00"}
parts_without_a_sum:
  text: |
    1. 设计费为3万元。
    2. 监理费为2万元。
  fields: {total_amount: null}
house_sale:
  text: |
    第四条 该房屋成交价格为人民币贰佰壹拾万元整（小写：2,100,000元）。
    第五条 付款方式
    乙方于签约当日支付定金10万元，该定金在过户时抵作房款；于网签后五日内支付首付款60万元；剩余140万元以银行贷款方式支付。
  fields: {total_amount: "2100000.00"}
  instalments: [earnest 100000.00, advance 600000.00, balance 1400000.00]
  deposits: [earnest 100000.00]
iou:
  text: |
    借款协议
    乙方向甲方借款人民币捌万元整，月息一分五，借期一年。逾期还款的，按日万分之六计收逾期利息。
  fields: {total_amount: "80000.00", interest_rate: 1.5% per month, term: 1 year}
  penalties: [late_interest 0.06% per day]
total_in_a_table_cell:
  text: |
    项目⇥内容
    合同金额（万元）⇥35.8
    交货期⇥30天
  fields: {total_amount: "358000.00"}
contents_page_number_is_no_price:
  text: |
    三、服务期限⇥2
    四、签约合同价⇥3
  fields: {total_amount: null}
yearly_rent_and_total:
  text: 年租金为人民币12万元，租赁期内租金总计为人民币36万元。
  fields: {total_amount: "360000.00"}
shares_in_one_sentence:
  text: |
    合同总价为50万元。
    付款方式：合同签订后预付30%，货到验收合格后付65%，余款5%作为质保金，一年后无息付清。
  instalments: [advance 30%, progress 65%, retention 5%]
  deposits: [retention 5%]
cumulative:
  text: |
    第六条 工程款支付
    6.1 合同签订后支付合同价的10%作为预付款。
    6.2 工程量完成50%时，支付至合同价的40%。
    6.3 竣工验收合格后，累计支付至合同价的85%。
    6.4 结算审计完成后付至结算价的97%，剩余3%作为质量保证金。
  instalments: [advance 10%, progress to 40%, progress to 85%, progress to 97%, retention 3%]
monthly_progress_is_no_share_of_the_price:
  text: |
    一、付款
    1. 预付款为合同价的20%。
    2. 进度款按每月已完工程量的80%支付。
    3. 竣工结算后支付至结算价的97%，其余3%留作质保金。
  instalments: [advance 20%, progress, progress to 97%, retention 3%]
the_rest:
  text: 甲方于合同签订后3日内支付合同总价的40%，余款于验收合格后10日内一次性付清。
  instalments: [progress 40%, balance]
words_and_figures_in_each_step:
  text: |
    第二条 合同总额为人民币贰拾万元整（¥200,000元），分三期支付：
    第一期：人民币陆万元整（¥60,000元），占合同总额的百分之三十（30%），于合同生效后支付；
    第二期：人民币壹拾万元整（¥100,000元），占合同总额的50%，乙方须先开具6%的增值税专用发票；
    第三期：人民币肆万元整（¥40,000元），占合同总额的20%。
  instalments: [progress 30% 60000.00, progress 50% 100000.00, progress 20% 40000.00]
performance_security_stands_apart:
  text: |
    一、合同总价为100万元。
    二、付款
    1. 乙方应于签约前向甲方支付合同总价5%的履约保证金，验收后退还。
    2. 到货后甲方支付合同总价的70%；验收合格后支付30%。
    3. 甲方逾期付款的，每日按应付款的0.5‰支付违约金，违约金总额不超过合同总价的5%。
  instalments: [progress 70%, progress 30%]
  deposits: [performance 5%]
  penalties: [damages 甲方 0.05% per day 5%]
earnest_outside_a_whole_schedule:
  text: |
    一、付款
    1. 买方支付合同价款20%的定金，合同履行完毕后返还。
    2. 发货前买方支付货款的50%，到货后支付货款的50%。
  instalments: [progress 50%, progress 50%]
  deposits: [earnest 20%]
two_schedules:
  text: |
    第四条 支付
    4.1 硬件款：到货后支付90%，质保期满后支付10%。
    4.2 服务费：进场后支付50%，验收后支付50%。
  schedules: ["2", "2"]
schedule_in_a_table:
  text: |
    合同总价为80万元，按下表支付：
    期次⇥付款条件⇥比例（%）⇥金额（万元）
    1⇥合同生效后10日内⇥30⇥24
    2⇥工程进度达到60%⇥60⇥48
    3⇥质保期满（质保金）⇥10⇥8
    合计⇥⇥100⇥80
  fields: {total_amount: "800000.00"}
  instalments: [progress 30% 240000.00, progress 60% 480000.00, retention 10% 80000.00]
advance_mentioned_twice:
  text: |
    第五条 付款
    5.1 预付款为合同总价的30%，即9万元。
    5.2 乙方收到上述30%的预付款后开始备货。
    5.3 验收后支付70%，即21万元。
  instalments: [advance 30% 90000.00, progress 70% 210000.00]
unticked_choice:
  text: |
    第三条 支付方式
    □ 一次性支付：验收后支付100%。
    ☑ 分期支付：签约后支付60%，验收后支付40%。
  instalments: [progress 60%, progress 40%]
amounts_with_no_sign:
  text: |
    2.1 本合同总金额为人民币叁拾万元整（300,000.00）。
    2.2 签约后甲方支付合同总额的40%，即120,000.00；验收后支付60%，即180,000.00。
  instalments: [progress 40% 120000.00, progress 60% 180000.00]
base_named_with_its_amount:
  text: |
    合同总价为10万元。
    签约后甲方支付合同总价100,000元的30%，即30,000元；交付后支付其余70%，即70,000元。
  instalments: [progress 30% 30000.00, balance 70% 70000.00]
tenths:
  text: 签约时付三成，交货时付七成。
  instalments: [progress 30%, progress 70%]
step_with_a_condition_on_delay:
  text: |
    第七条 付款
    （1）首付款：合同额的30%；
    （2）到货款：合同额的60%，甲方逾期未组织验收的视为合格；
    （3）质保金：合同额的10%，质保期满且乙方无违约行为的，无息支付。
  instalments: [advance 30%, progress 60%, retention 10%]
penalties_of_each_kind:
  text: |
    甲方：银川贺兰酒业有限公司
    乙方：宁夏塞上包装有限公司
    1. 乙方每延迟交货一天，甲方有权按合同总价的3‰收取违约金；延迟超过15天的，甲方有权解除合同，乙方应支付合同总价20%的违约金。
    2. 不合格率超过5%的，乙方应支付违约金5万元。
    3. 甲方迟延付款的，应按日0.03%向乙方支付滞纳金。滞纳金累计不超过欠款的10%。
  penalties: [damages 乙方 0.3% per day, damages 乙方 20%, damages 乙方 50000.00, damages 甲方 0.03% per day 10%]
  instalments: []
deposit_size_follows:
  text: |
    一、乙方应交纳租赁保证金，金额为人民币18,000元。
    二、乙方另付订金5000元。
    三、约定金额为2万元的保险由乙方购买。
  deposits: [security 18000.00, booking 5000.00]
cumulative_share_with_its_own_amount:
  text: 合同总价为100万元。开工后支付20%；主体完工后付至70%，本次付50万元；竣工后付至95%，余款作为质量保证金。
  instalments: [progress 20%, progress to 70% 500000.00, progress to 95%, retention]
  deposits: [retention 5%]
earnest_within_a_payment:
  text: |
    合同总价为10万元。
    首期款40,000元，其中20,000元为定金。到货后支付50%（含运费2,000元），验收后支付10%。
  instalments: [advance 40000.00, progress 50%, progress 10%]
  deposits: [earnest 20000.00]
earnest_named_afterwards:
  text: 买方签约当日交付5万元，该款为定金。卖方违约的，应双倍返还定金即10万元。
  deposits: [earnest 50000.00]
ratio:
  text: 合同价款按3:3:4的比例分三期支付。
  instalments: [progress 30%, progress 30%, progress 40%]
multiples_of_the_price:
  text: |
    乙方泄密的，应向甲方支付合同总额2倍的违约金。
    甲方擅自解约的，违约金为合同总价款的一半。
    乙方每迟一天应按货款总额的1%赔付甲方。
  penalties: [damages 乙方 200%, damages 甲方 50%, damages 乙方 1% per day]
net_price_stands_if_the_rate_changes:
  text: 合同总价为53,000元（价税合计），其中价款50,000元，增值税额3,000元。如遇税率调整，不含税价格不变。
  fields: {tax_basis: included, net_amount: "50000.00", tax_amount: "3000.00"}
tax_basis_contradicted_later:
  text: |
    第一条 合同总价为5万元，该价格为含税价。
    第二条 交货地点为甲方仓库。
    第三条 本合同价款不含税，增值税由甲方另行支付。
  fields: {total_amount: "50000.00", tax_basis: null}
tax_in_a_table:
  text: |
    双方确认的价格如下。
    不含税总价（元）⇥税率⇥税额（元）⇥含税总价（元）
    10,000.00⇥13%⇥1,300.00⇥11,300.00
  fields: {total_amount: "11300.00", net_amount: "10000.00", tax_amount: "1300.00", tax_rate: 13%, tax_basis: included}
subtotals_come_before_the_total:
  text: |
    第二条 设备总价为10万元，安装总价为2万元，优惠后合同总价为11.5万元。
  fields: {total_amount: "115000.00"}
the_way_of_paying_is_chosen_by_number:
  text: |
    第一条 付款
    合同总价为10万元，按下列第 2 种方式支付：
    1. 签约后支付50%，验收后支付50%。
    2. 分三期：
    （1）签约后支付20%；
    （2）到货后支付30%；
    （3）验收后支付50%。
  schedules: [3]
the_first_way_of_paying_is_chosen:
  text: |
    第一条 付款
    合同总价为10万元，按下列第 1 种方式支付：
    1. 签约后支付50%，验收后支付50%。
    2. 分三期：
    （1）签约后支付20%；
    （2）到货后支付30%；
    （3）验收后支付50%。
  schedules: [2]
