# These rest on Chinese labour law. Other laws allow much of what it forbids.
playbooks:
  employment:
    title: {zh: 劳动用工, en: Employment}
    kinds: [employment, personal_service, cooperation, service]
    law: chinese
    protects: worker
    conditions:
      worker_by_title:
        kinds: personal_service
        says: staffing.hours
      worker_denied:
        says: staffing.denied
        when: staffing.individual

    positions:
      employment_misclassification:
        title: {zh: 名为劳务或合作，实为劳动关系, en: Employment under another name}
        protects: both
        except_kinds: employment
        priority: 1
        when: [worker_denied | worker_by_title, staffing.discipline, staffing.wage]
        unless: staffing.outside | staffing.firm
        says: staffing.hours
        forbidden: true
        problem:
          zh: 合同不称劳动合同，却约定了工作时间或岗位、纪律管理和定期报酬。
          en: The contract is not called employment, yet it sets hours or a post, discipline and regular pay.
        reason:
          zh: 此类安排可能被认定为劳动关系：用工方面临补缴社保、二倍工资和经济补偿，个人则暂时得不到这些保障。
          en: It may be held to be employment. The business then owes back contributions, double wages and severance, and meanwhile the worker has none of these protections.
        statute:
          zh: 《劳动合同法》第七条；《合同编通则司法解释》第十五条
          en: Labour Contract Law art. 7; Interpretation on Contracts art. 15
        cure: {zh: 改签劳动合同，或取消考勤和纪律管理。, en: "Sign an employment contract, or drop the control."}
        wording:
          zh: 提供服务的一方自行安排工作的时间、地点和方式，不适用对方的内部人事制度，报酬按完成的成果结算。
          en: The individual decides when, where and how to work, is not subject to the other party's staff rules, and is paid for results.
        comment:
          zh: 现有的管理安排接近劳动关系，请确认双方拟建立何种关系。
          en: These terms read as employment. Please confirm which relationship is intended.
        examples:
          off:
            - "劳务协议\n乙方每天工作8小时，按甲方规定打卡，遵守甲方规章制度。甲方每月支付报酬5000元。"
            - "Independent Contractor Agreement\nThe Contractor shall work 40 hours a week and obey the staff handbook, for RMB 9,000 a month. This agreement is governed by the laws of the People's Republic of China."
          not_applicable:
            - "劳务协议\n乙方系退休人员，每天工作8小时，遵守甲方规章制度。甲方每月支付报酬5000元。"
            - "Independent Contractor Agreement\nThe Contractor shall translate a manual for RMB 9,000. This agreement is governed by the laws of the People's Republic of China."

      statutory_benefit_waived:
        title: {zh: 放弃法定劳动待遇, en: A statutory benefit is given up}
        protects: both
        kinds: employment
        priority: 1
        says: [staffing.insurance, staffing.uninsured]
        within: phrase
        negated: any
        without: staffing.own_share | staffing.forbidden
        unless: staffing.outside
        forbidden: true
        problem:
          zh: 合同免除或推迟了用人单位缴纳社会保险的义务。
          en: The contract drops or puts off the employer's duty to pay social insurance.
        reason:
          zh: 法定待遇不能以约定放弃：劳动者会因此少得保障，用人单位仍可能被要求补足并承担额外责任。
          en: The law does not let it be signed away. The worker goes without, and the employer can still be made to pay, with more on top.
        statute:
          zh: 《劳动合同法》第二十六条、第三十一条、第四十六条；《劳动法》第七十二条
          en: Labour Contract Law arts. 26, 31 and 46; Labour Law art. 72
        cure: {zh: 删除该约定，依法执行。, en: "Delete it, and follow the statute."}
        edit: sentence
        wording:
          zh: 用人单位自用工之日起依法为劳动者缴纳社会保险费，个人应缴部分由用人单位从工资中代扣代缴。
          en: The employer shall pay social insurance from the first day of work as the law requires, and withhold the employee's share from wages.
        comment:
          zh: 该约定不能免除法定义务，对双方均有风险，建议依法调整。
          en: The term cannot displace the statute and puts both sides at risk, so we have followed the law.
        examples:
          off:
            - "劳动合同\n乙方自愿放弃缴纳社会保险，甲方每月补贴500元。"
            - "劳动合同\n甲方在乙方转正后为其缴纳社保。"
            - "Employment Contract\nThe Employee waives social insurance. This contract is governed by the laws of the People's Republic of China."
          standard:
            - "劳动合同\n社会保险费中个人应缴部分由乙方自行承担，甲方代扣代缴。"
            - "Employment Contract\nThe Employer shall pay social insurance. This contract is governed by the laws of the People's Republic of China."
      statutory_benefit_waived.overtime:
        says: [staffing.overtime, staffing.unpaid]
        within: phrase
        negated: any
        without: staffing.unapproved | staffing.forbidden
        forbidden: true
        problem: {zh: 合同约定不支付加班费。, en: The contract gives no pay for overtime.}
        wording:
          zh: 用人单位安排加班的，应依法支付加班费；休息日加班的，可依法安排补休。
          en: The employer shall pay for overtime that it requires at the statutory rates, or give time off for work on a rest day.
        examples:
          off:
            - "劳动合同\n乙方应服从加班安排，甲方不另行支付加班费。"
          standard:
            - "劳动合同\n未经批准的加班，甲方不支付加班费。"
      statutory_benefit_waived.severance:
        says: [staffing.severance, staffing.unpaid]
        within: phrase
        negated: any
        without: staffing.no_severance_due | staffing.forbidden
        unless: staffing.part_time
        without_nearby: 竞业 | non-compet*
        forbidden: true
        problem:
          zh: 合同排除了解除或终止时的经济补偿，且不限于法律允许的情形。
          en: The contract rules out severance pay, beyond the cases in which the law allows that.
        wording:
          zh: 本合同解除或终止时，用人单位应依法向劳动者支付经济补偿。
          en: When this contract ends, the employer shall pay the severance that the law requires.
        examples:
          off:
            - "劳动合同\n合同无论因何解除，乙方均不得要求经济补偿。"
          standard:
            - "劳动合同\n乙方严重违反规章制度的，甲方可解除合同且不支付经济补偿。"

      wage_unlawful:
        title: {zh: 工资支付方式违法, en: Wages are not paid as the law requires}
        kinds: employment
        priority: 2
        says: [staffing.held, staffing.pay]
        without: staffing.lawful_pay
        forbidden: true
        problem:
          zh: 合同允许不按月、不足额或不以货币支付工资。
          en: The contract lets wages be paid late, short or other than in money.
        reason:
          zh: 工资须以货币按月足额支付，且不低于最低工资；被留下的部分在离职时往往难以追回。
          en: Wages are due monthly, in full, in money and at no less than the minimum. What is held back is often hard to recover on leaving.
        statute: {zh: 《劳动法》第四十八条、第五十条, en: "Labour Law arts. 48 and 50"}
        cure: {zh: 改为按月以货币足额支付。, en: "Pay monthly, in full and in money."}
        edit: phrase
        wording:
          zh: 工资应以货币形式按月足额支付，且不低于当地最低工资标准。
          en: Wages shall be paid in money, in full and at least monthly, at no less than the local minimum.
        comment: {zh: 工资的支付方式有强制性规定，建议依法调整。, en: "The rules on paying wages are mandatory, so we have followed them."}
        examples:
          off:
            - "劳动合同\n甲方每月向乙方支付工资6000元，其中20%暂扣至年底发放。"
            - "Employment Contract\nEmployer: Alder Ltd\nEmployee: Jane Birch\nThe Employer shall pay the Employee a salary, payable quarterly. This contract is governed by the laws of the People's Republic of China."
          standard:
            - "劳动合同\n甲方每月向乙方支付工资6000元，绩效奖金年底发放。"
            - "Employment Contract\nThe Employer shall pay the Employee a salary each month. This contract is governed by the laws of the People's Republic of China."
      wage_unlawful.under_minimum:
        says: [staffing.under_minimum, "{rate}"]
        within: phrase
        min: 100%
        without: staffing.off_work
        problem:
          zh: 合同允许工资降至最低工资标准的{value}。
          en: "The contract lets wages fall to {value} of the minimum wage."
        examples:
          off:
            - "劳动合同\n甲方每月向乙方支付工资。未完成任务的，当月按最低工资标准的80%发放。"
          not_applicable:
            - "劳动合同\n甲方每月向乙方支付工资。病假期间按最低工资标准的80%发放。"

      dismissal_ground_unlawful:
        title: {zh: 约定了法定之外的解除事由, en: A ground for dismissal that the law does not allow}
        kinds: employment
        priority: 2
        says: [staffing.added_ground, staffing.dismissal]
        negated: any
        without: staffing.protected
        forbidden: true
        problem:
          zh: 合同把“{words}”列为解除劳动合同的事由。
          en: "The contract makes this a ground for dismissal: “{words}”."
        reason:
          zh: 用人单位只能依法定事由解除合同；据此解除属于违法解除，{us}却须通过仲裁才能获得救济。
          en: "An employer may dismiss only on the statutory grounds. Such a dismissal is unlawful, but {us} would have to go to arbitration to undo it."
        statute:
          zh: 《劳动合同法》第三十九条至第四十四条；《劳动合同法实施条例》第十三条
          en: Labour Contract Law arts. 39 to 44; its Implementing Regulation art. 13
        cure: {zh: 仅保留法定事由。, en: Keep only the statutory grounds.}
        edit: sentence
        wording:
          zh: "{them}解除本合同，应符合《劳动合同法》规定的情形和程序。"
          en: "{them} may dismiss {us} only on the grounds, and by the procedure, that the Labour Contract Law provides."
        comment: {zh: 该事由不属于法定解除情形，建议删除。, en: "This is not a statutory ground, so we have taken it out."}
        examples:
          off:
            - "劳动合同\n甲方每月向乙方支付工资6000元。乙方考核排名末位的，甲方有权解除本合同。"
            - "Employment Contract\nEmployer: Alder Ltd\nEmployee: Jane Birch\nThe Employer shall pay the Employee a salary. The Employer may dismiss the Employee if she becomes pregnant. This contract is governed by the laws of the People's Republic of China."
          standard:
            - "劳动合同\n甲方每月向乙方支付工资6000元。甲方不得因乙方怀孕而解除本合同。"
            - "Employment Contract\nThe Employer shall pay the Employee a salary. The Employer may dismiss the Employee for a grave breach of its rules. This contract is governed by the laws of the People's Republic of China."
