playbooks:
  loan:
    title: {zh: 借款与担保, en: Loan and guarantee}
    kinds: [loan, guarantee]
    protects: lender
    conditions:
      loan_rate_has_period:
        says: [borrowing.interest, borrowing.per_period, "{rate} | borrowing.sized"]
        without: 逾期 | 罚息 | 违约 | overdue | default | late
      loan_company_stands_surety:
        says: [borrowing.stands_surety, 保证 | 担保 | guarantees]
        without: borrowing.exempt
      loan_company_guarantees:
        says: [borrowing.guarantor_label, borrowing.company]
        without: borrowing.exempt
      loan_company_writes:
        says: [本公司 | 我公司 | 我司, 连带责任 | 保证人 | 担保责任]
        without: borrowing.exempt
      loan_assigned:
        within: title
        says: 债权转让
      loan_entity_guarantees:
        kinds: guarantee
        says: 保证人名称 | 担保人名称 | 保证单位 | 担保单位 | 担保企业 | 保证人…公章 | 担保人…公章 | 保证人…法定代表人 | 担保人…法定代表人
        without: borrowing.exempt

    positions:
      interest_unclear:
        title: {zh: 利息约定不明, en: Interest is unclear}
        kinds: loan
        except_kinds: guarantee
        priority: 2
        says: [borrowing.interest, "{rate} | {amount} | borrowing.sized"]
        topic: [borrowing.interest, borrowing.elsewhere]
        quotes: borrowing.interest
        required: true
        unless: loan_assigned
        problem:
          zh: 未见借款利率，也未写明是无息借款。
          en: No rate of interest is stated, and the loan is not said to be free of interest.
        reason:
          zh: 没有约定或约定不明的，{us}可能收不到借期内的利息。
          en: "{us} may be unable to claim any interest for the term of the loan."
        statute:
          zh: 《民法典》第六百八十条；《民间借贷规定》第二十四条
          en: Civil Code art. 680; Provisions on Private Lending art. 24
        cure: {zh: 写明年利率，或写明无息。, en: "State a yearly rate, or say that there is none."}
        # Only the client can choose the rate, so this is proposed in a comment and not inserted.
        wording:
          zh: 借款自实际提供之日起，按合同成立时一年期贷款市场报价利率（LPR）计息，利息随本金一并支付。
          en: The loan bears interest from the day on which it is advanced at the central bank's base rate per annum, payable with the principal.
        comment: {zh: 请确认借款是否计息及年利率。, en: "Please confirm whether the loan bears interest, and at what yearly rate."}
        examples:
          missing:
            - {against: a, text: "借款合同\n出借人：周明\n借款人：何静\n借款人向出借人借款10万元，2027年6月1日归还。"}
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe Lender lends the Borrower $10,000. The Borrower shall repay the Lender on 1 June 2027."
          standard:
            - "借款合同\n出借人：周明\n借款人：何静\n本借款为无息借款。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe Borrower shall repay the Lender with interest at 6% per annum."
      interest_unclear.no_period:
        protects: both
        says: [borrowing.interest, "{rate}"]
        within: phrase
        without: 逾期 | 罚息 | 违约 | 加收 | overdue | default | late
        unless: loan_rate_has_period
        forbidden: true
        problem:
          zh: 利率未写明是按年、按月还是按整个借期计算。
          en: The rate does not say whether it is for a year, a month or the whole term.
        reason:
          zh: 不同的理解会使利息相差数倍，还可能被认定为约定不明而不计利息。
          en: The readings differ many times over, and a court may find the term too uncertain to enforce.
        examples:
          off:
            - "借款合同\n出借人：周明\n借款人：何静\n借款10万元，利率为2%。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe Borrower shall repay the Lender with interest at 2%."
          not_applicable:
            - "借款合同\n出借人：周明\n借款人：何静\n借款10万元，月利率为0.5%。"
      interest_unclear.in_fen:
        protects: both
        says: [利息…分 | 利率…分 | 利息…厘, 一分 | 二分 | 两分 | 三分 | 1分 | 2分 | 3分 | 5分 | 厘]
        without: borrowing.per_period | 分之
        forbidden: true
        problem:
          zh: 利率写作“几分”或“几厘”，未写明是按月还是按年。
          en: The rate is given in the folk units 分 or 厘, with no period.
        examples:
          off: ["借款合同\n借款10万元，利息为2分。"]

      security_missing:
        title: {zh: 借款没有担保, en: The loan is unsecured}
        kinds: loan
        except_kinds: guarantee
        priority: 3
        says: borrowing.secured
        negated: "no"
        topic: 代为偿还 | 代偿 | 共同还款 | 共同偿还 | 债务加入 | 增信 | 丙方 | co-borrower | letter of credit
        required: true
        unless: loan_assigned
        problem:
          zh: 未见保证人、抵押或质押。
          en: No guarantor or collateral was found.
        reason:
          zh: "{them}无力还款时，{us}只能与其他普通债权人一同受偿。"
          en: "If {them} cannot pay, {us} ranks with all its other unsecured creditors."
        cure: {zh: 要求提供保证或抵押、质押。, en: Take a guarantee or collateral.}
        edit: clause
        heading: {zh: 担保, en: Security}
        near: [payment]
        wording:
          zh: "{them}应在借款发放前，就本合同项下的全部债务提供经{us}认可的抵押或质押，另行签订担保合同并办妥登记；办妥之前，{us}有权不发放借款。"
          en: "Before the loan is advanced, {them} shall give {us} a guarantee or collateral acceptable to {us} for all sums due under this agreement, and complete any registration that it needs."
        comment: {zh: 请告知可以提供的担保。, en: Please tell us what security you can offer.}
        examples:
          missing:
            - "借款合同\n出借人：周明\n借款人：何静\n借款人向出借人借款10万元。借款人保证按期归还。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe Lender lends the Borrower $10,000. The Borrower shall repay the Lender on 1 June 2027."
          standard:
            - "借款合同\n出借人：周明\n借款人：何静\n本借款的担保事项见另行签订的《抵押合同》。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nThe Borrower shall repay the Lender $10,000. The loan is secured by a charge over the Borrower's van."

      authority_consent:
        title: {zh: 公司担保未见决议, en: A company guarantees with no resolution}
        protects: creditor
        priority: 2
        when: loan_company_guarantees | loan_company_stands_surety
        says: borrowing.resolved
        required: true
        problem:
          zh: 担保由公司提供，但未见其股东会或董事会决议。
          en: A company gives the guarantee, and no resolution of its board or shareholders is mentioned.
        reason:
          zh: "{us}未审查决议的，担保可能对该公司不发生效力。"
          en: "Unless {us} has seen one, the guarantee may not bind the company."
        statute:
          zh: 《公司法》第十五条；《担保制度司法解释》第七条
          en: Company Law art. 15; Interpretation on Security art. 7
        cure: {zh: 签约前取得并审查决议。, en: Obtain the resolution before signing.}
        edit: clause
        heading: {zh: 担保决议, en: Corporate authority}
        near: [liability, payment]
        wording:
          zh: 提供担保的公司应在签署本合同时，向{us}提交其现行章程及依章程作出的同意本次担保的股东会或董事会决议，并保证其真实、有效。
          en: "On signing, the guarantor shall give {us} certified copies of its constitution and of the resolution of its board or shareholders that approves this guarantee."
        comment: {zh: 请提供公司章程及同意担保的决议。, en: Please send the constitution and the approving resolution.}
        examples:
          missing:
            - "保证合同\n债权人：周明\n保证人：远川机械有限公司\n保证人对何静的借款承担连带保证责任。"
            - "Guarantee\nLender: Alder Finance Ltd\nGuarantor: Birch Tools Ltd\nThe Guarantor guarantees the Borrower's debt to the Lender."
          standard:
            - "保证合同\n债权人：周明\n保证人：远川机械有限公司\n本次担保已经保证人股东会决议通过。"
          not_applicable:
            - "保证合同\n债权人：青禾食品有限公司\n保证人：何静\n保证人对远川机械有限公司的借款承担连带保证责任。"
            - "Guarantee\nLender: Alder Finance Ltd\nGuarantor: Northern Bank plc\nThe Guarantor guarantees the Borrower's debt."
      authority_consent.letter:
        protects: both
        priority: 3
        kinds: guarantee
        when: loan_company_writes | loan_entity_guarantees
        says: borrowing.resolved
        required: true
        reason: {zh: 未经决议的，担保可能对公司不生效力。, en: "Without one, the guarantee may not bind the company."}
        edit: comment
        examples:
          missing: ["担保保证书\n本公司愿意为上述借款提供连带责任保证。"]

      guarantee_independent:
        title: {zh: 担保独立于主合同的约定无效, en: The guarantee claims to outlive a void debt}
        protects: both
        law: chinese
        priority: 3
        forbidden: true
        negated: any
        says: [独立于主合同 | 不受…效力的影响 | 不受…效力影响 | 不因主合同…无效 | 主合同…无效…免除 | 主合同无效…仍 | 主合同无效…不影响 | 不受主合同…影响, 保证 | 担保 | 抵押 | 质押]
        unless: 独立保函
        problem:
          zh: 合同约定担保的效力不受主合同影响。
          en: The security is said to hold even if the main contract is void.
        reason: {zh: 除金融机构的独立保函外，这类约定无效。, en: "Outside a bank's independent guarantee, such a term is void."}
        statute: {zh: 《民法典》第三百八十八条、第六百八十二条；担保制度解释第二条, en: "Civil Code arts. 388 and 682; Interpretation on Security, art. 2"}
        cure: {zh: 删除，或改为按过错承担赔偿责任。, en: "Strike it, or provide for liability by fault."}
        comment: {zh: 担保具有从属性，建议删除该约定。, en: Security follows the main debt. We propose to strike this.}
        examples:
          off: ["保证合同\n本保证合同的效力独立于主合同。"]
          standard: ["保证合同\n保证范围为主合同项下的本金和利息。"]

      collateral_forfeited:
        title: {zh: 逾期即以担保物抵债, en: Collateral is forfeited on default}
        protects: both
        priority: 2
        says: [borrowing.taken, borrowing.collateral, borrowing.unpaid]
        without: borrowing.valued
        forbidden: true
        problem:
          zh: 合同约定债务到期未清偿时，担保物直接归债权人所有。
          en: The collateral is to become the lender's if the debt is not paid.
        reason:
          zh: 债权人不能依此取得所有权，只能就担保物优先受偿；担保人则面临失去超出债务部分价值的风险。
          en: A court is unlikely to give the lender ownership, and the owner risks losing value beyond the debt.
        statute: {zh: 《民法典》第四百零一条、第四百二十八条, en: "Civil Code arts. 401 and 428"}
        cure: {zh: 改为变价受偿，余额返还。, en: "Sell it, and return the surplus."}
        edit: sentence
        wording:
          zh: 债务到期未清偿的，债权人可依法将抵押或质押的财产协议折价，或以拍卖、变卖所得价款优先受偿；超过债权的部分返还财产所有人，不足部分由债务人清偿。
          en: If the debt is not paid when due, the lender may sell the collateral at its market value and apply the proceeds to the debt, and shall pay any surplus to its owner.
        comment:
          zh: 原约定难以按字面执行，建议改为通常的实现方式。
          en: The clause is unlikely to be enforced as written, so we have used the usual power of sale.
        examples:
          off:
            - "借款合同\n乙方到期不能还款的，抵押房屋归甲方所有。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nIf the Borrower fails to repay, the pledged shares become the property of the Lender."
          standard:
            - "借款合同\n乙方到期不能还款的，抵押房屋经评估折价后归甲方所有，多退少补。"
            - "Loan Agreement\nLender: Alder Finance Ltd\nBorrower: Birch Tools Ltd\nOn default the Lender may sell the collateral and shall return any surplus."

      acceleration_vague:
        title: {zh: 提前收回借款的条件过宽, en: The loan can be called on vague grounds}
        protects: borrower
        law: chinese
        priority: 3
        forbidden: true
        says:
          - 提前收回 | 加速到期 | 提前到期 | 立即到期 | 提前偿还全部 | 提前归还全部 | 限期收回 | 随时收回 | 要求…提前还 | 要求…提前偿还 | 要求…提前归还 | 要求…立即偿还
          - 认为 | 可能 | 随时 | 任何…条款 | 任何…约定 | 任何…义务 | 其他…情形 | 其他…事件 | 其它…情形 | 足以影响 | 判断
          - "{them}"
          - modal.may
        problem:
          zh: "{them}可以凭笼统的理由或任何违约宣布借款提前到期。"
          en: "{them} may call the loan in on a vague ground, or for any breach."
        reason: {zh: "{us}可能随时被要求还清全部借款。", en: "{us} may have to repay everything at any time."}
        statute: {zh: 《民法典》第五百六十三条、第六百七十三条, en: Civil Code arts. 563 and 673}
        cure: {zh: 限于重大违约，并给予补救期。, en: "Keep it to grave breaches, with time to cure."}
        edit: after
        wording:
          zh: 前述权利仅在{us}的偿债能力确已受到重大影响、且经书面催告后15日内仍未补救时方可行使。
          en: "That right arises only if the ability of {us} to repay is materially impaired and it has not cured that within 15 days after written notice."
        comment: {zh: 建议限定提前到期的情形。, en: Acceleration should need a serious ground.}
        examples:
          off:
            - {against: b, text: "借款合同\n出借人：王海\n借款人：李江\n出借人认为借款存在风险的，可以提前收回借款。"}
          standard:
            - "借款合同\n出借人：王海\n借款人：李江\n借款人逾期超过30日的，出借人可以提前收回借款。"

      account_debited:
        title: {zh: 一方可直接扣划账户, en: The creditor may debit any account}
        protects: borrower
        law: chinese
        severity: low
        priority: 3
        forbidden: true
        says: [扣收 | 扣划 | 划扣 | 划收, 任何 | 任一 | 所有 | 各项 | 直接 | 无需 | 无须 | 不可撤销, 账户 | 帐户 | 存款]
        without: 失败 | 司法 | 丙方
        problem:
          zh: "{them}可以不经{us}确认，直接从账户中扣款。"
          en: "{them} may take money from accounts without the confirmation of {us}."
        reason: {zh: 有争议的款项也可能先被扣走。, en: Even a disputed sum may be taken first.}
        cure: {zh: 限于指定账户和到期债务，并事先通知。, en: "Keep it to one account and to sums that are due, on notice."}
        edit: after
        wording:
          zh: 扣款以已到期且无争议的债务为限，并应提前3日通知{us}。
          en: "Only sums that are due and undisputed may be taken, on 3 days' notice to {us}."
        comment: {zh: 建议限定扣款的范围。, en: The right to debit needs a limit.}
        examples:
          off:
            - {against: b, text: "借款合同\n出借人：王海\n借款人：李江\n出借人可以从借款人的任何账户中扣收欠款。"}

      overdue_interest_missing:
        title: {zh: 未约定逾期还款的责任, en: Late repayment costs nothing more}
        kinds: loan
        except_kinds: guarantee
        law: chinese
        priority: 5
        says: [逾期 | 未按期 | 未按时 | 不按期 | 到期不 | 到期未 | 迟延 | 不能按期 | 未能按, 利息 | 利率 | 罚息 | 违约金 | 滞纳金 | 管理费]
        within: paragraph
        unless: 罚息 | 违约金 | 滞纳金
        quotes: action.repay
        required: true
        yields_to: core_term_missing
        problem:
          zh: 未见逾期利率或违约金。
          en: No default interest or charge is agreed.
        reason: {zh: "{us}只能按借期内利率或法定标准主张。", en: "{us} can claim only the ordinary or the statutory rate."}
        statute: {zh: 《民法典》第六百七十六条, en: Civil Code art. 676}
        cure: {zh: 写明逾期利率。, en: State a default rate.}
        edit: clause
        near: [liability, payment]
        heading: {zh: 逾期利息, en: Default Interest}
        wording:
          zh: "{them}逾期还款的，应就逾期金额按合同成立时一年期贷款市场报价利率的四倍支付逾期利息。"
          en: "{them} shall pay interest on any overdue amount at four times the one-year loan prime rate at the date of this Agreement."
        comment: {zh: 补充逾期利息。, en: We have added default interest.}
        examples:
          missing:
            - {against: a, text: "借款合同\n出借人：王海\n借款人：李江\n借款10万元，年利率5%，一年后归还。"}

      loan_in_cash:
        title: {zh: 借款以现金交付, en: The loan is paid out in cash}
        kinds: loan
        law: chinese
        priority: 4
        forbidden: true
        says: [现金…交付 | 现金…出借 | 现金…给付 | 以现金…支付给, 借款 | 出借]
        without: 收条 | 收据 | 转账 | 还款 | 利息
        problem:
          zh: 借款以现金交付，未要求出具收条。
          en: The loan is handed over in cash, and no receipt is required.
        reason: {zh: "{us}须证明款项已经实际交付。", en: "{us} must prove that the money changed hands."}
        statute: {zh: 《民法典》第六百七十九条, en: Civil Code art. 679}
        cure: {zh: 改为转账，或取得收条。, en: "Pay by transfer, or take a receipt."}
        edit: after
        wording:
          zh: "{them}应在收款当日出具收条。"
          en: "{them} shall give a receipt on the day that it gets the money."
        comment: {zh: 请在收款时出具收条。, en: Please give a receipt on payment.}
        examples:
          off:
            - {against: a, text: "借款合同\n出借人：王海\n借款人：李江\n借款10万元以现金方式交付。"}
