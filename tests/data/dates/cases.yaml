# Contracts of a few lines with their key dates. A model wrote them, and worked out the answers,
# before the reader was built. `dates` is complete: any other date is wrong. "?" is a date that
# waits on an event, and "~" marks an estimate. `event` is the day that a reviewer then gives for
# each event, and `then` what results. The day of asking is `today`, or else 2026-01-05.
openings:
  zh: "{title}\n甲方：杭州云岭科技有限公司\n乙方：苏州澄川设备有限公司\n"
  en: "{title}\nThis Agreement is between Harbor Analytics, Inc. (\"Customer\") and Northfield Systems LLC (\"Supplier\").\n"
cases:
  - name: stated range
    title: 服务合同
    text: 第一条 本合同有效期自2026年3月1日起至2027年2月28日止。
    dates: [expiry 2027-02-28]
  - name: a year that ends on a leap day
    title: 房屋租赁合同
    text: 第一条 租赁期限为一年，自2027年3月1日起算。
    dates: [expiry 2028-02-29]
  - name: a year from a leap day
    title: 服务合同
    text: 第一条 本合同有效期为1年，自2024年2月29日起计算。
    dates: [expiry 2025-02-28]
  - name: six months from a month's end
    title: 仓储服务合同
    text: 第一条 服务期限为6个月，自2026年8月31日起。
    dates: [expiry 2027-02-28]
  - name: a term from signing
    title: 合作协议
    text: |
      第一条 本协议自双方签字盖章之日起生效，有效期两年。
      签订日期：2026年3月17日
    dates: [expiry 2028-03-16]
  - name: a term from a signing that is blank
    title: 合作协议
    text: |
      第一条 本协议有效期为三年，自双方签订之日起计算。
      签订日期：____年__月__日
    dates: ["expiry ?"]
    event: 2026-05-20
    then: [expiry 2029-05-19]
  - name: a term from handover and not from signing
    title: 厂房租赁合同
    text: |
      第一条 租赁期限为五年，自厂房实际交付之日起计算。
      签订日期：2026年3月17日
    dates: ["expiry ?"]
    event: 2026-07-01
    then: [expiry 2031-06-30]
  - name: a blank form
    title: 房屋租赁合同
    text: |
      第一条 租赁期限自____年__月__日起至____年__月__日止，共计____个月。
      第二条 乙方应于____年__月__日前支付首期租金____元。
      第三条 保修期为____个月，自验收合格之日起算。
    dates: []
  - name: no fixed term
    title: 劳动合同
    text: 第一条 本合同为无固定期限劳动合同，自2026年4月1日起。试用期为六个月。
    dates: [probation_end 2026-09-30]
  - name: notice in the first term
    title: 保洁服务合同
    text: |
      第一条 本合同有效期自2026年1月1日至2026年12月31日。
      第二条 任何一方未在期满前30日书面通知对方不再续约的，本合同自动续期一年，以此类推。
    dates: [renewal_notice 2026-12-01, expiry 2026-12-31]
  - name: renewals roll forward
    title: 软件维护合同
    today: 2026-02-01
    text: |
      第一条 本合同有效期自2022年7月1日至2023年6月30日。
      第二条 合同期满前两个月，如双方均未提出书面异议，本合同自动顺延一年，顺延次数不限。
    dates: [renewal_notice 2026-04-30, expiry 2026-06-30]
  - name: this term's notice has passed
    title: 物业服务合同
    today: 2026-11-15
    text: |
      第一条 合同期限自2025年1月1日起至2025年12月31日止。
      第二条 一方不续约的，应在期满前三个月书面通知对方，否则本合同自动续约，每次续约期为一年。
    dates: [expiry 2026-12-31, renewal_notice 2027-09-30]
  - name: one renewal only
    title: 运输合同
    today: 2026-06-01
    text: |
      第一条 本合同有效期自2023年1月1日至2023年12月31日。
      第二条 期满前30日双方均无异议的，本合同自动续期一年，续期以一次为限。
    dates: [renewal_notice 2023-12-01, expiry 2024-12-31]
  - name: notice of termination is not notice of renewal
    title: 咨询服务合同
    today: 2027-03-01
    text: |
      第一条 本合同有效期自2026年1月1日至2026年12月31日，期满后不自动续期。
      第二条 任何一方提前30日书面通知对方，可以解除本合同。
    dates: [expiry 2026-12-31]
  - name: working days over the National Day
    title: 采购合同
    text: |
      第一条 合同总价为人民币100,000元。甲方应于本合同签订后5个工作日内支付合同总价的100%。
      签订日期：2026年9月29日
    dates: [payment 2026-10-12]
  - name: a Saturday that is worked
    title: 采购合同
    text: |
      第一条 自本合同签订之日起3个工作日内，甲方向乙方支付预付款30,000元。
      签订日期：2026年2月11日
    dates: [payment 2026-02-14]
  - name: working days over the Spring Festival
    title: 采购合同
    text: |
      第一条 合同签订后十个工作日内，甲方支付合同总价的30%；货物验收合格后15日内，甲方支付剩余70%。
      签订日期：2026年2月10日
    dates: [payment 2026-03-02, "payment ?"]
    event: 2026-06-20
    then: [payment 2026-03-02, payment 2026-07-05]
  - name: working days beyond the published calendar
    title: 采购合同
    text: |
      第一条 甲方应在合同签订后5个工作日内支付全部货款80,000元。
      签订日期：2040年7月9日
    dates: [payment ~2040-07-16]
  - name: fixed payments beside a delivery date
    title: 设备买卖合同
    text: |
      第一条 乙方应于2026年5月10日前交付全部设备。
      第二条 甲方应于2026年4月15日前支付首付款200,000元，于2026年6月30日前支付尾款300,000元。
    dates: [payment 2026-04-15, payment 2026-06-30]
  - name: a payment already made and a penalty
    title: 设备买卖合同
    text: |
      第一条 甲方已于2025年12月1日支付定金50,000元。
      第二条 乙方逾期交货的，应在收到通知后10日内支付违约金20,000元。
      第三条 乙方应于2026年3月1日前提供付款所需的发票。
    dates: []
  - name: a table of payments
    title: 软件开发合同
    text: "第一条 付款安排如下：\n期次\t金额（元）\t付款日期\n第一期\t100,000\t2026年4月1日\n第二期\t150,000\t2026年9月1日\n"
    dates: [payment 2026-04-01, payment 2026-09-01]
  - name: a warranty that waits on acceptance
    title: 设备采购合同
    text: |
      第一条 质保期为12个月，自设备验收合格之日起计算。质保期内乙方应在接到通知后2日内到场维修。
      签订日期：2026年3月17日
    dates: ["warranty_end ?"]
    event: 2026-08-31
    then: [warranty_end 2027-08-31]
  - name: a warranty of two limbs
    title: 设备采购合同
    text: 第一条 质保期为验收合格后12个月或到货后18个月，以先到者为准。
    dates: ["warranty_end ?", "warranty_end ?"]
  - name: probation by dates
    title: 劳动合同
    text: 第一条 合同期限自2026年3月1日起至2029年2月28日止，其中试用期自2026年3月1日起至2026年5月31日止。试用期内乙方提前三日通知甲方可以解除合同。
    dates: [probation_end 2026-05-31, expiry 2029-02-28]
  - name: a guarantee from the loan's last day
    title: 借款合同
    text: |
      第一条 借款期限自2026年3月1日起至2027年2月28日止。
      第二条 保证人承担连带责任保证，保证期间为借款期限届满之日起三年。
    dates: [expiry 2027-02-28, guarantee_end 2030-02-28]
  - name: a guarantee of another contract's debt
    title: 保证合同
    text: |
      第一条 乙方为主合同项下的债务提供连带责任保证。保证期间为主债务履行期限届满之日起两年。
      签订日期：2026年3月17日
    dates: ["guarantee_end ?"]
    event: 2028-02-29
    then: [guarantee_end 2030-02-28]
  - name: a day that does not exist
    title: 服务合同
    text: |
      第一条 本合同有效期自2026年3月1日起至2027年2月30日止。
      第二条 甲方应于2026年4月31日前支付服务费10,000元。
    dates: []
  - name: years from the effective date
    title: SERVICES AGREEMENT
    text: |
      1. Term. This Agreement is effective as of March 1, 2026 (the "Effective Date"). The term of this Agreement shall be three (3) years from the Effective Date.
    dates: [expiry 2029-02-28]
  - name: an anniversary
    title: LICENSE AGREEMENT
    text: |
      1. Term. This Agreement is effective as of June 15, 2026 (the "Effective Date"). This Agreement shall expire on the second anniversary of the Effective Date.
    dates: [expiry 2028-06-15]
  - name: successive terms
    title: SUBSCRIPTION AGREEMENT
    today: 2026-01-05
    text: |
      1. Term. The term of this Agreement shall commence on April 1, 2021 and end on March 31, 2023. Thereafter this Agreement shall automatically renew for successive two (2) year terms unless either party gives written notice of non-renewal at least ninety (90) days before the end of the then-current term.
    dates: [renewal_notice 2026-12-31, expiry 2027-03-31]
  - name: monthly renewals keep to the month's end
    title: HOSTING AGREEMENT
    today: 2028-02-10
    text: |
      1. Term. The term of this Agreement shall commence on February 1, 2026 and end on January 31, 2027. It shall then automatically renew for successive one-month periods unless either party gives notice at least ten (10) days prior to the end of the current period.
    dates: [renewal_notice 2028-02-19, expiry 2028-02-29]
  - name: renewal only by agreement
    title: SUPPLY AGREEMENT
    today: 2027-06-01
    text: |
      1. Term. This Agreement shall commence on January 1, 2026 and shall continue until December 31, 2026. The parties may extend it for further one-year periods by written agreement.
      2. Termination. Either party may terminate this Agreement on thirty (30) days' notice if the other commits a material breach.
    dates: [expiry 2026-12-31]
  - name: a term from go-live
    title: SOFTWARE SERVICES AGREEMENT
    text: |
      This Agreement is dated January 12, 2026.
      1. Term. The term of this Agreement shall be twenty-four (24) months from the Go-Live Date.
    dates: ["expiry ?"]
    event: 2026-03-31
    then: [expiry 2028-03-30]
  - name: an English form's blanks
    title: CONSULTING AGREEMENT
    text: |
      1. Term. The term of this Agreement shall commence on [DATE] and end on ____________, 20__.
      2. Fees. Customer shall pay $________ on or before [DUE DATE].
    dates: []
  - name: fixed and running payments
    title: DEVELOPMENT AGREEMENT
    text: |
      This Agreement is made as of January 31, 2026 (the "Effective Date").
      1. Fees. Customer shall pay $20,000 within one (1) month after the Effective Date. Customer shall pay the balance of $30,000 on or before 15 September 2026.
      2. Delivery. Supplier shall deliver the Software by August 1, 2026.
      3. Expenses. Customer shall pay each monthly invoice within thirty (30) days of receipt.
    dates: [payment 2026-02-28, payment 2026-09-15]
  - name: business days under foreign law
    title: SUPPLY AGREEMENT
    text: |
      This Agreement is made as of September 29, 2026 (the "Effective Date").
      1. Price. Customer shall pay a deposit of $5,000 within five (5) business days after the Effective Date.
      2. Governing Law. This Agreement is governed by the laws of the State of New York.
    dates: [payment ~2026-10-06]
  - name: business days in English under Chinese law
    title: SUPPLY AGREEMENT
    text: |
      This Agreement is made as of April 28, 2026 (the "Effective Date").
      1. Price. Customer shall pay an advance of $5,000 within six (6) working days after the Effective Date.
      2. Governing Law. This Agreement is governed by the laws of the People's Republic of China.
    dates: [payment 2026-05-09]
  - name: a warranty from delivery
    title: EQUIPMENT PURCHASE AGREEMENT
    text: |
      This Agreement is dated March 2, 2026.
      1. Warranty. Supplier warrants that the Equipment will be free from defects for a period of eighteen (18) months from the date of delivery. Customer must report a defect within ten (10) days after discovering it.
    dates: ["warranty_end ?"]
    event: 2026-08-31
    then: [warranty_end 2028-02-29]
  - name: probation in English
    title: EMPLOYMENT AGREEMENT
    text: |
      1. Term. The term of this Agreement shall commence on November 30, 2026 and end on November 29, 2028.
      2. Probation. The first three (3) months of employment are a probationary period, during which either party may terminate on one week's notice.
    dates: [probation_end 2027-02-28, expiry 2028-11-29]
  - name: a date that reads two ways
    title: SERVICES AGREEMENT
    text: |
      1. Fees. Customer shall pay £8,000 on or before 03/04/2026.
      2. Governing Law. This Agreement is governed by the laws of England and Wales.
    dates: []
