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
      employment_misclassification.by_control:
        kinds: personal_service
        unless: staffing.outside | staffing.firm
        when: [staffing.wage]
        says: staffing.discipline | staffing.hours
        forbidden: true
        problem:
          zh: 合同不称劳动合同，却约定了定期报酬，以及纪律管理或工作时间。
          en: The contract is not called employment, yet it sets a regular wage, with discipline or working hours.
        examples:
          off: ["劳务合同\n乙方应遵守甲方的规章制度，报酬按月支付。"]
      employment_misclassification.denied:
        priority: 4
        unless: staffing.outside | staffing.firm | 不受…考勤 | 无需坐班 | 不坐班 | 自行安排…时间
        when: [staffing.individual, staffing.hours | staffing.discipline]
        says: staffing.denied
        negated: any
        forbidden: true
        problem:
          zh: 合同声明不构成劳动关系，却对个人约定了工作时间或纪律管理。
          en: The contract denies employment, yet it sets an individual's hours or discipline.
        examples:
          off: ["合作协议\n乙方本人应遵守甲方的管理制度。双方不构成劳动关系。"]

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
      statutory_benefit_waived.extra_hours:
        says: [加班, 不再另行支付 | 不另行支付 | 不另计 | 不另付 | 不再支付 | 无偿 | 义务加班]
        negated: any
        without: staffing.unapproved | staffing.forbidden
        forbidden: true
        problem: {zh: 合同约定加班不另付报酬。, en: The contract gives no pay for extra hours.}
        edit: comment
        examples:
          off: ["劳动合同\n乙方应服从加班安排，甲方不再另行支付报酬。"]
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

      wage_deductions:
        title: {zh: 可对劳动者罚款或扣薪, en: The worker can be fined}
        kinds: [employment, personal_service]
        priority: 4
        forbidden: true
        says: 罚款 | 扣罚 | 扣发 | 扣除…工资 | 扣除…报酬 | 工资…扣除 | 扣…倍 | 扣…天工资 | 扣…日工资 | 经济处罚 | 不予结算 | 不发…工资 | 不支付…工资 | 不支付…报酬
        without: 代扣 | 个人所得税 | 社会保险 | 社保 | 公积金 | 20% | 克扣 | 个税
        yields_to: [wage_unlawful, non_compete_too_long]
        problem:
          zh: "{them}可以罚款或扣发报酬，未受法定限额的约束。"
          en: "{them} may fine {us} or dock its pay, with no regard to the statutory limits."
        reason: {zh: 扣薪限于赔偿实际损失，且每月不得超过工资的20%。, en: "Pay may be docked only for actual loss, and by no more than 20% a month."}
        statute: {zh: 《劳动法》第五十条；《工资支付暂行规定》第十六条, en: "Labour Law art. 50; Interim Provisions on Wage Payment, art. 16"}
        cure: {zh: 删除罚款，扣款以实际损失和法定比例为限。, en: "Drop fines, and keep deductions within actual loss and the statutory share."}
        edit: after
        wording:
          zh: 扣款以{us}造成的实际损失为限，每月不超过当月报酬的20%。
          en: "A deduction is limited to the actual loss that {us} causes, and to 20% of the month's pay."
        comment: {zh: 扣款应符合工资支付的规定。, en: Deductions must keep to the rules on wages.}
        examples:
          off:
            - {against: b, text: "劳动合同\n乙方迟到一次罚款200元。"}
          standard:
            - "劳动合同\n个人所得税由甲方从工资中扣除。"

      resignation_restricted:
        title: {zh: 辞职受到额外限制, en: Resignation is restricted}
        kinds: employment
        priority: 3
        forbidden: true
        negated: any
        says: 不得辞职 | 不得离职 | 不得提出辞职 | 不得提前解除 | 辞职…批准 | 辞职…同意 | 离职…批准 | 离职…同意 | 同意后方可离职 | 批准后方可离职 | 同意后方可辞职 | 批准后方可解除
        without: 服务期 | 甲方不得
        problem:
          zh: "{us}辞职须经{them}同意，或被禁止辞职。"
          en: "{us} may not resign, or only with the consent of {them}."
        reason: {zh: 劳动者提前三十日书面通知即可解除合同，无须批准。, en: A worker may leave on thirty days' written notice and needs no approval.}
        statute: {zh: 《劳动合同法》第三十七条, en: Labour Contract Law art. 37}
        cure: {zh: 改为提前三十日书面通知。, en: Require only thirty days' written notice.}
        edit: after
        wording:
          zh: 前述约定不影响{us}提前三十日书面通知解除本合同的权利。
          en: "That does not limit the right of {us} to leave on thirty days' written notice."
        comment: {zh: 辞职权不能以约定排除。, en: The right to resign cannot be contracted away.}
        examples:
          off:
            - {against: b, text: "劳动合同\n乙方辞职须经甲方批准。"}

      work_injury_shifted:
        title: {zh: 工伤由本人承担, en: The worker bears injuries at work}
        kinds: [employment, personal_service]
        priority: 2
        forbidden: true
        negated: any
        says: [工伤 | 伤亡 | 人身 | 意外 | 事故 | 受伤, "自行承担 | 自负 | 自理 | 与{them}无关 | {them}…burden.spared | 由{us}…承担"]
        without: 非因工 | 非工作 | 第三 | 他人 | 保险费 | 工作时间以外 | 故意
        yields_to: exclusion_void
        problem:
          zh: 工作中的伤害或事故由{us}自己承担。
          en: "{us} bears injuries and accidents at work."
        reason: {zh: 免除人身损害责任的约定无效。, en: An exclusion of liability for personal injury is void.}
        statute: {zh: 《民法典》第五百零六条、第一千一百九十二条, en: Civil Code arts. 506 and 1192}
        cure: {zh: 依法承担，并办理保险。, en: "Leave it to the law, and insure."}
        edit: after
        wording:
          zh: 但因工作受到的伤害，{them}应依法承担责任。
          en: "However, {them} is liable under the law for injuries that arise from the work."
        comment: {zh: 工作伤害的责任不能预先免除。, en: Liability for injury at work cannot be excluded.}
        examples:
          off:
            - {against: b, text: "劳务合同\n劳务期间发生意外的，费用自理。"}

      hours_excessive:
        title: {zh: 工作时间超过法定标准, en: Hours are above the legal standard}
        kinds: employment
        priority: 3
        says: 每天工作 | 每日工作
        within: phrase
        max: 8 hours
        without: 加班 | 延长 | 综合计算 | 不定时
        problem:
          zh: 合同约定每天工作{value}。
          en: The contract sets a working day of {value}.
        reason: {zh: 标准工时为每日八小时，超出部分须按加班支付。, en: "The standard day is eight hours, and the rest is overtime."}
        statute: {zh: 《劳动法》第三十六条、第四十一条、第四十四条, en: "Labour Law arts. 36, 41 and 44"}
        cure: {zh: 改为八小时，超出部分按加班处理。, en: "Make it eight hours, and treat the rest as overtime."}
        edit: value
        comment: {zh: 每日工作时间不应超过八小时。, en: The working day should not exceed eight hours.}
        examples:
          off:
            - {against: b, text: "劳动合同\n乙方每天工作10小时。"}
          standard:
            - "劳动合同\n乙方每天工作8小时。"
