# The English-law-style playbook: renewal, termination and what follows it.
playbooks:
  common_law:
    conditions:
      anyone_may_terminate:
        says: [terminat* | terminable | cancel*, may | right | entitled | can | option | cause.breach | notice | notif* | default]
      we_may_leave_in_words:
        action: terminate
        modality: may
        by: [us, both, unknown]
        says: manner.no_cause | at any time | convenience
        without: cause.breach | hint.insolvency
      law_chosen:
        when: governing_law | governing law
      dispute_forum_named:
        when: dispute_method | arbitrat* | jurisdiction of | to jurisdiction | venue | courts | court of | court in | place of jurisdiction | exclusive jurisdiction
      long_term:
        field: term
        min: 5 years
      joint_venture:
        says: joint venture
        within: title
      decided_together:
        says: [unanimous* | jointly | both parties | equal | mutual*, decision* | manage* | approv* | vot*]

    positions:
      auto_renewal.either:
        protects: both
        priority: 3
        term: auto_renewal
        without: month-to-month | month to month | rolling basis
        says: unless | notice | notif* | until
        forbidden: true
        reason: {zh: 错过通知期的一方要再受一个期限的约束。, en: A party that misses the date is bound for another term.}
        edit: comment
        examples:
          off: ["Alliance Agreement\nThis Agreement shall automatically renew for successive one-year terms unless either party gives 60 days' notice."]

      termination_right_missing.none:
        protects: both
        priority: 4
        when: lasting_deal
        unless: anyone_may_terminate | auto_renewal | statement of work | terms and conditions attached
        term: termination_for_breach
        required: true
        problem:
          zh: 未见任何一方可以提前解除合同的约定。
          en: Nothing lets either party end the contract early, even for a breach.
        edit: clause
        wording:
          zh: 一方严重违约，经书面催告后30日内仍未改正的，对方有权书面通知解除本合同。
          en: Either party may terminate this Agreement by written notice if the other commits a material breach and does not cure it within 30 days after written notice.
        examples:
          missing: ["Sponsorship Agreement\nCustomer shall pay Supplier the fee for each of three seasons."]
      termination_right_missing.locked_in:
        title: {zh: 期限很长且不能提前退出, en: A long term with no way out}
        protects: payer
        severity: low
        priority: 5
        except_kinds: [nda, loan, guarantee, lease]
        when: [long_term, commercial_deal]
        unless: termination_for_convenience | we_may_leave_in_words | without cause | for convenience
        forbidden: true
        problem:
          zh: 合同期限不短于五年，未见{us}可以无因退出的约定。
          en: "The term is five years or more, and {us} is given no exit without cause."
        reason: {zh: "需求或价格变化后，{us}仍受约束。", en: "{us} stays bound however its needs or the market change."}
        cure: {zh: 增加中途退出的权利。, en: Add a break right.}
        edit: comment
        comment: {zh: 建议允许提前通知后中途退出。, en: We ask for a right to leave on notice part-way through the term.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nThe term of this Agreement is ten (10) years. Customer shall pay Supplier the fees."}

      early_exit_free.at_any_time:
        priority: 5
        action: terminate
        modality: may
        by: [them]
        says: [manner.no_cause | at any time | convenience, right.this_contract]
        without: "commerce.exit_charge | cause.breach | hint.insolvency | if | in the event | : | following | upon the occurrence | dealing.mutual"
        unless: we_may_leave_in_words | we_may_leave_at_will
        forbidden: true
        without_nearby: commerce.exit_paid
        examples:
          off:
            - {against: a, text: "Services Agreement\nSupplier shall have the right to terminate this Agreement at any time."}
      early_exit_free.short_notice:
        protects: both
        severity: low
        priority: 6
        term: termination_for_convenience
        says: dealing.mutual
        forbidden: true
        when: fixed_term | initial term | term of…year*
        unless: long_notice_to_leave
        without: commerce.exit_charge | cause.breach | hint.insolvency | party.neither | renew* | expiration | after the initial | following the initial | end of the | anniversary | thereafter | dealing.by_agreement | at the end of | in effect until | in force until
        without_nearby: commerce.exit_paid
        problem:
          zh: 合同虽有期限，任何一方都可以在短期通知后无因退出。
          en: "Although there is a term, either party may leave on short notice and without cause."
        reason: {zh: 先行投入的一方可能无法收回成本。, en: Whoever invests first may never earn it back.}
        edit: comment
        examples:
          off:
            - "Alliance Agreement\nThe initial term is three (3) years. Either party may terminate this Agreement for any reason on thirty days' notice."

      termination_without_cure.immediately:
        action: terminate
        modality: may
        by: [them]
        says: [immediately | forthwith | without notice | with immediate effect, cause.breach, right.this_contract]
        without: "hint.cure | {period} | days | hint.insolvency | fraud* | dealing.mutual | willful* | felony | material* | for cause | foregoing provisions | this section"
        without_nearby: hint.cure | correct* | rectif*
        forbidden: true
        problem:
          zh: "{us}违约时，{them}可立即解除合同，不给改正的机会。"
          en: "{them} may terminate at once for a breach by {us}, with no time to cure."
        examples:
          off:
            - {against: a, text: "Licence Agreement\nLicensor may terminate this Agreement immediately if Licensee fails to send a report."}

      self_help.suspends:
        title: {zh: 一方可不经通知暂停服务, en: One side may suspend without warning}
        protects: customer
        priority: 4
        says: [suspend | disable | discontinue | interrupt, service | services | access | deliveries | shipments | performance | account]
        modality: may
        by: [them]
        when: [commercial_deal]
        without: "hint.cure | any material | force majeure | maintenance | days | {period} | prior notice | prior written notice | after notice | required by law | dealing.mutual"
        forbidden: true
        problem:
          zh: "{them}可以暂停服务或供货，无须事先通知。"
          en: "{them} may suspend the service or supply, with no warning or time to put things right."
        reason: {zh: "一次争议就可能使{us}的业务中断。", en: "One dispute could stop the business of {us}."}
        cure: {zh: 要求事先通知并给予改正期。, en: Require notice and time to cure.}
        edit: after
        wording:
          zh: 除紧急情况外，{them}应提前10日书面通知，且在原因消除后立即恢复。
          en: "Except in an emergency, {them} shall first give 10 days' written notice, and shall resume as soon as the cause is removed."
        comment: {zh: 暂停前应给予通知和改正的机会。, en: We ask for notice and a chance to cure first.}
        examples:
          off:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees. Supplier may suspend the Services at any time."}

      payments_forfeited.on_termination:
        protects: payee
        says:
          - forfeit* | shall cease | will cease | immediately terminate | not be entitled to | no further
          - commission* | royalt* | compensation | residual* | future payments | unpaid
          - dealing.ending | terminated for cause
        without: "except | other than | accrued | earned prior | prorat* | pro rata | pro-rata | use of | using | dealing.mutual"
        negated: any
        forbidden: true
        problem:
          zh: 合同终止后，{us}即不再取得已促成业务的报酬。
          en: "When the contract ends, {us} loses its pay on business that it has already brought in."
        reason: {zh: "{them}可以借终止合同而少付报酬。", en: "{them} gains by ending the contract."}
        cure: {zh: 保留已促成业务的报酬。, en: Keep what has been earned.}
        edit: comment
        comment: {zh: 已促成业务的报酬不应因合同终止而丧失。, en: Pay on business already won should survive termination.}
        examples:
          off:
            - {against: b, text: "Agency Agreement\nCustomer shall pay Supplier a commission. Upon termination, all commissions shall cease."}

      termination_subjective:
        title: {zh: 一方可凭主观判断解约, en: One side may terminate on its own view}
        priority: 4
        protects: supplier
        says: disrepute | moral turpitude | scandal | public morals
        when: anyone_may_terminate
        without: convict* | dealing.mutual | trademark* | marks
        negated: any
        forbidden: true
        problem:
          zh: 合同以名誉或道德等模糊的标准约束{us}。
          en: "A morals clause holds {us} to a vague standard of reputation."
        reason: {zh: 一项未经证实的指控就可能使合同终止。, en: An allegation that is never proved could cost the contract.}
        cure: {zh: 限于经认定的行为。, en: Limit it to proven conduct.}
        comment: {zh: 该条款宜限于已被定罪或承认、且造成实质损害的行为。, en: The clause should be limited to conduct that is admitted or proved and does real harm.}
        examples:
          off:
            - {against: b, text: "Endorsement Agreement\nClient shall pay Consultant the fee. Client may terminate this Agreement if Consultant does anything that brings him into public disrepute."}

      termination_fee.charge:
        says:
          - termination fee* | termination charge* | cancellation fee* | cancellation charge* | early termination penalt* | exit fee | termination payment | break-up fee
          - action.pay | due | equal to | owe*
        by: [us, unknown]
        without: without | no termination | no cancellation | not be | if any | means
        forbidden: true
        problem:
          zh: 提前终止合同，{us}须支付一笔费用。
          en: "{us} pays a charge if the contract ends early."
        reason: {zh: "该费用可能高于{them}的实际损失。", en: "The charge may be more than {them} loses."}
        edit: comment
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. If it leaves early, Customer shall pay a termination fee of $30,000."}
      termination_fee.accelerated:
        says:
          - later due | balance of the | remainder of the | remaining | all future | entire term | entire balance | entire amount | entire fee* | unexpired | accelerat*
          - action.terminate | termination
          - become due | immediately due | due and payable | obligated to pay | liable for | shall pay | will pay | continue to pay
          - fee | fees | payments | royalt* | compensation | charges
        within: sentence
        by: [us, unknown]
        without: refund…to | pro rata | pro-rata | prorated | accrued | inventory | entire agreement | entire liability | remaining provisions
        negated: any
        forbidden: true
        examples:
          off:
            - {against: a, text: "Sponsorship Agreement\nCustomer shall pay Supplier the fees. Upon termination, all payments then or later due shall become due and payable at once."}
      termination_fee.agreed_sum:
        protects: each
        provision: liquidated_damages
        says: [liquidated damages | penalty, action.terminate | termination]
        modality: must
        by: [us]
        without: refund* | interest
        forbidden: true
        problem:
          zh: 合同提前终止时，{us}须支付约定的金额。
          en: "{us} owes an agreed sum if the contract ends early."
        reason: {zh: "该金额可能高于{them}的实际损失。", en: "The sum may be more than {them} loses."}
        edit: comment
        examples:
          off:
            - {against: a, text: "Franchise Agreement\nIf this Agreement is terminated early, Franchisee shall pay Franchisor, as liquidated damages and not as a penalty, an amount equal to two years' royalties."}

      exit_terms_missing.cut_off:
        severity: medium
        priority: 5
        kinds: [service, software, distribution, licence, cooperation, sale]
        says:
          - cease | discontinue | stop | prohibited from
          - dealing.ending
          - selling | sell | sale | distribut* | providing | provision of | access | services | products | endorsement | in any way | content
        within: sentence
        without: "{period} | days | months | confidential* | hold itself | holding itself | trademark* | marks | logo* | each party | promotional material* | the parties shall"
        unless: dealing.wind_down
        negated: any
        forbidden: true
        problem:
          zh: 合同一经终止即须停止使用、销售或服务，未见过渡期。
          en: "Use, sales or service stop as soon as the contract ends, with no time to wind down."
        edit: clause
        examples:
          off:
            - {against: a, text: "Licence Agreement\nLicensee shall pay Licensor the fees. Upon termination, Licensee shall immediately cease selling the Products."}
      exit_terms_missing.stock:
        kinds: [distribution]
        except_kinds: [software, service]
        when: [commercial_deal, anyone_may_terminate, inventory | stock of | shipment* | f.o.b* | fob]
        unless: dealing.wind_down
        says: [inventory | stock | unsold, dealing.ending | terminat*]
        within: paragraph
        quotes: &effect [dealing.ending, cease | return | remove | licen* | rights granted]
        required: true
        problem:
          zh: 未见合同终止时{us}的库存如何处理。
          en: "Nothing lets {us} sell off its stock, or has it bought back, when the contract ends."
        reason: {zh: "{us}可能留下无法销售的货物。", en: "{us} may be left with goods that it cannot sell."}
        examples:
          missing:
            - {against: a, text: "Distribution Agreement\nDistributor shall pay Supplier the price. Distributor shall pay Supplier for each shipment. Either party may terminate this Agreement on notice."}
      exit_terms_missing.hosted:
        kinds: [service, software]
        when: [commercial_deal, work_hosted | work_hosted_by_title, data | content]
        unless: dealing.wind_down
        says: [return* | deliver* | export* | transfer* | copy | copies, data | content | files | records | source code, dealing.ending]
        without: confidential information
        quotes: *effect
        required: true
        examples:
          missing:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees for storing its data."}

      deadlock_unresolved:
        title: {zh: 合营僵局没有解决办法, en: No way to break a deadlock}
        priority: 4
        protects: both
        when: [joint_venture, decided_together]
        says: deadlock* | impasse | casting vote | tie-break* | tie vote | buy-sell | stalemate | failure to agree | fail to agree | unable to agree | cannot agree
        quotes: [unanimous* | jointly | both parties | equal, decision* | manage* | approv* | vot*]
        required: true
        problem:
          zh: 合营事项须双方一致决定，未见意见不一时的解决办法。
          en: "The venturers must decide together, and nothing says what happens if they cannot."
        reason: {zh: 一次分歧就可能使合营停摆。, en: One disagreement can stop the venture.}
        cure: {zh: 约定僵局的解决和退出办法。, en: "Add escalation, and a buy-out."}
        comment: {zh: 建议约定僵局时的处理程序。, en: We propose a procedure for a deadlock.}
        examples:
          missing: ["Joint Venture Agreement\nAll decisions need the unanimous approval of the parties."]

      term_unclear.endless:
        law: other
        kinds: [sale, service, software, licence, distribution, cooperation]
        says: [in perpetuity | perpetual | indefinitely | indefinite period | indefinite term, term of this agreement | agreement shall continue | agreement shall remain | agreement will continue | agreement will remain | term shall be]
        without: licen* | confidential* | surviv* | unless terminated by either | until terminated by either
        unless: termination_for_convenience
        forbidden: true
        problem:
          zh: 合同没有终期，也未见可以无因退出的约定。
          en: The contract has no end, and no way out without cause was found.
        reason: {zh: 情况变化后，双方仍受原条件约束。, en: The parties stay on these terms however things change.}
        cure: {zh: 约定期限，或允许提前通知退出。, en: "Set a term, or allow an exit on notice."}
        examples:
          off: ["Licence Agreement\nThis Agreement shall continue in perpetuity."]

      forum_missing:
        title: {zh: 未约定争议解决地点, en: No court or tribunal is chosen}
        severity: low
        priority: 6
        protects: both
        when: [law_chosen, lasting_deal]
        unless: dispute_forum_named
        term: dispute_method
        quotes: governed by | governing law | construed in accordance
        required: true
        yields_to: core_term_missing
        problem:
          zh: 合同选择了适用法律，但未约定由哪个法院或仲裁机构处理争议。
          en: The contract chooses a law, but no court or tribunal.
        reason: {zh: 双方可能先为在哪里起诉而争执。, en: The parties may have to fight first over where to sue.}
        cure: {zh: 约定法院或仲裁。, en: Name a court or a seat of arbitration.}
        comment: {zh: 请确认争议解决的地点。, en: Please confirm where disputes are to be decided.}
        examples:
          missing: ["Services Agreement\nCustomer shall pay Supplier the fees. This Agreement is governed by the laws of Ohio."]
