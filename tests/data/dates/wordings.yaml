# More cases in the form of cases.yaml. A model wrote them after the reader, to find its faults.
cases:
  - name: a rent-free period before the lease
    title: 商铺租赁合同
    text: |
      第一条 免租期自2026年3月1日至2026年4月30日。租赁期限为3年，自免租期届满次日起算。
      签订日期：2026年2月1日
    dates: ["expiry ?"]
  - name: signing and then an invoice
    title: 采购合同
    text: |
      第一条 合同签订后，乙方开具发票，甲方在10日内支付货款50,000元。
      签订日期：2026年2月1日
    dates: ["payment ?"]
  - name: another contract's signing
    title: 居间合同
    text: |
      第一条 甲方应于与第三方的买卖合同签订后3日内支付佣金20,000元。
      签订日期：2026年2月1日
    dates: ["payment ?"]
  - name: payment before shipping
    title: 采购合同
    text: |
      第一条 合同生效后乙方安排生产，发货前5日内甲方支付货款的60%。
      签订日期：2026年2月1日
    dates: []
  - name: delivery after signing and payment after it
    title: 采购合同
    text: |
      第一条 乙方在合同签订后15日内发货，甲方收货时支付全部货款。
      签订日期：2026年2月1日
    dates: []
  - name: two payments in one sentence
    title: 装修合同
    text: |
      第一条 甲方于合同签订之日起3日内支付30%，完工之日起7日内支付70%。
      签订日期：2026年2月2日
    dates: [payment 2026-02-05, "payment ?"]
  - name: a loan's repayment
    title: 借款合同
    text: 第一条 乙方应于2027年1月15日一次性归还借款本金100万元。乙方应于2026年12月1日前归还所借车辆。
    dates: [payment 2027-01-15]
  - name: rent for a dated stretch
    title: 房屋租赁合同
    text: 第一条 乙方应在2026年3月25日前支付2026年4月1日至2026年6月30日的租金30,000元。
    dates: [payment 2026-03-25]
  - name: a discount for early payment
    title: 销售合同
    text: 第一条 甲方在2026年3月25日前付清全部货款的，享受2%的折扣。
    dates: []
  - name: a warranty for a month after the term
    title: 采购合同
    text: 第一条 保修期自2026年5月1日起两年。质保金于质保期满后30日内无息支付，金额为合同总价的5%。
    dates: [warranty_end 2028-04-30, "payment ?"]
  - name: a trial of software is no probation
    title: 软件许可合同
    text: |
      第一条 许可期限自2026年5月1日至2027年4月30日。
      第二条 软件试用期为30天，自安装完成之日起计算。
    dates: [expiry 2027-04-30]
  - name: no probation
    title: 劳动合同
    text: 第一条 合同期限自2026年3月1日起至2029年2月28日止，无试用期，每年享有5天年假。
    dates: [expiry 2029-02-28]
  - name: a start that the next clause gives
    title: 服务合同
    text: |
      第一条 本合同有效期一年。
      第二条 本合同自双方签字盖章并经甲方董事会批准后生效。
      签订日期：2026年2月1日
    dates: ["expiry ?"]
  - name: from the day after signing
    title: 服务合同
    text: |
      第一条 本合同有效期一年，自合同签订次日起计算。
      签订日期：2026年2月1日
    dates: [expiry 2027-02-01]
  - name: notice in working days over a holiday
    title: 服务合同
    text: |
      第一条 本合同有效期自2025年10月13日至2026年10月12日。
      第二条 任何一方不续约的，应在合同期满前10个工作日书面通知对方，否则本合同自动续期一年，以此类推。
    dates: [expiry 2026-10-12, renewal_notice 2026-09-21]
  - name: two renewals at most
    title: SERVICES AGREEMENT
    today: 2030-01-01
    text: |
      1. Term. The term of this Agreement shall commence on January 1, 2024 and end on December 31, 2024. This Agreement shall automatically renew for up to two (2) additional one-year terms unless either party gives sixty (60) days' written notice before the end of the then-current term.
    dates: [expiry 2026-12-31, renewal_notice 2025-11-01]
  - name: the later of two events
    title: SUPPLY AGREEMENT
    text: |
      This Agreement is made as of March 2, 2026 (the "Effective Date").
      1. Price. Customer shall pay $9,000 within ten (10) days after the later of the Effective Date and delivery.
    dates: ["payment ?"]
  - name: a defined commencement date
    title: LEASE AGREEMENT
    text: |
      This Agreement is dated March 2, 2026.
      1. Dates. "Rent Start Date" means June 1, 2026.
      2. Term. The term of this Lease shall be five (5) years commencing on the Rent Start Date.
    dates: [expiry 2031-05-31]
  - name: payment for work done by a day
    title: CONSULTING AGREEMENT
    text: |
      1. Fees. Customer shall pay a bonus of $5,000 for a launch achieved on or before July 1, 2026. The fee of $12,000 is due on August 3, 2026.
    dates: [payment 2026-08-03]
  - name: an English guarantee
    title: GUARANTEE AGREEMENT
    text: |
      1. Guarantee. Supplier guarantees the debts of the Borrower. This Guarantee shall remain in force until 30 June 2029.
    dates: [guarantee_end 2029-06-30]
