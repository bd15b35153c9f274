# The English-law-style playbook: indemnities, limits and warranties.
playbooks:
  common_law:
    conditions:
      cap_in_words:
        says: [dealing.at_most, dealing.liability | damages]
        without: insurance | coverage
      their_cap_in_words:
        says: ["{them}'s…liability | liability of {them} | {them} be liable | {them}…not be liable", dealing.at_most, damages | claim* | loss* | total | aggregate | entire | any cause]
        without: "dealing.mutual | {us}'s…liability | liability of {us} | {us} be liable | insurance | forecast* | dealing.no_cap"
      our_cap_in_words:
        says: ["{us}'s…liability | liability of {us} | {us} be liable | {us}…not be liable | party's…liability | party be liable | party…be liable | liability of…party", dealing.at_most]
      we_indemnify_in_words:
        says: [dealing.indemnifies, claim* | loss* | damages | liabilit*, modal.must | indemnifies]
        by: [us]
        negated: "no"
        without: dealing.mutual
      another_may_indemnify:
        says: [dealing.indemnifies | defend | indemnity | indemnified, modal.must | indemnifies]
        by: [them, both, unknown]
      anyone_indemnifies:
        says: [dealing.indemnifies, claim* | loss* | damages | liabilit*, modal.must | indemnifies]
        negated: "no"
      they_warrant:
        says: [warrants, cover.soundness | cover.named | professional*]
        by: [them, both, unknown]
        negated: "no"
      work_maintained:
        says: maintenance | support
        within: title
        when: software
      lasting_deal:
        when: [commercial_deal, payer | termination_for_breach | termination_for_convenience | auto_renewal | confidentiality]
      service_remedied:
        says: [credit* | refund* | make good | make-good | abate* | rebate* | penalt* | -without penalt*, uptime.responds | uptime.level | impressions | shortfall]
      we_are_capped_somehow:
        says: [dealing.at_most, dealing.liability]
        by: [us, both]
        without: "insurance | {them}'s…liability"
      we_disclaim_too:
        says: no liability whatsoever | any liability whatsoever
        by: [us, both]
      they_are_restrained:
        says: [dealing.trading, dealing.competing | other than | any other]
        by: [them, both]
        modality: must_not
        without: dealing.no_restraint
      commercial_deal:
        kinds: [sale, service, software, licence, distribution, cooperation]
      service_standard:
        says: [warrants | warrant | standard* | quality | satisfactor* | best efforts | accordance with…specification*, services | perform*]
      we_are_excused:
        says: [beyond…control | force majeure, "dealing.mutual | {us} shall not be | {us} will not be"]
      uptime_stated:
        says: [uptime | availability | of the time, "{rate}", software | service | system | site]

    positions:
      liability_uncapped.both:
        protects: both
        priority: 2
        when: [anyone_indemnifies, lasting_deal]
        unless: cap_in_words | limitation of liability | limitations of liability | limitation on liability
        term: liability_cap
        required: true
        problem:
          zh: 合同约定了补偿责任，但未见任何一方的责任上限。
          en: The contract has an indemnity, and no cap on either party's liability.
        examples:
          missing:
            - {against: both, text: "Services Agreement\nCustomer shall pay Supplier the fees. Each party shall indemnify the other against all claims that arise from its breach."}
      liability_uncapped.unspoken:
        protects: both
        severity: low
        priority: 3
        when: [lasting_deal, payer, fixed_term | auto_renewal | termination_for_breach]
        unless: cap_in_words | indirect_loss_excluded | consequential | limitation of liability | not be liable | no liability
        term: liability_cap
        required: true
        problem:
          zh: 未见责任上限，也未排除间接损失。
          en: Nothing caps either party's liability, or excludes indirect loss.
        examples:
          missing:
            - "Services Agreement\nThe term of this Agreement is three (3) years. Customer shall pay Supplier the fees."
      liability_uncapped.indemnities:
        protects: both
        severity: low
        priority: 3
        provision: uncapped_liability
        says: [indemni*, except* | not apply | nothing in | excluding | other than, be liable | liability | limit*]
        without: shall indemnify | shall defend | shall protect | will indemnify | agrees to indemnify | contribution
        forbidden: true
        negated: any
        problem:
          zh: 补偿责任不受责任限制的约束。
          en: The indemnities stand outside the limits on liability.
        cure: {zh: 为补偿责任另设上限。, en: Give the indemnities a cap of their own.}
        edit: comment
        comment: {zh: 建议为补偿责任另设较高的上限。, en: "We propose a separate, higher cap for the indemnities."}
        examples:
          off:
            - "Services Agreement\nExcept for its indemnification obligations or a breach of confidentiality, neither party shall be liable to the other for any indirect, incidental, special or consequential damages."

      exclusion_one_sided.in_words:
        when: their_cap_in_words
        unless: our_cap_in_words | we_are_capped_somehow
        forbidden: true
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer agrees that Supplier's total liability to Customer for any damages, regardless of the basis, shall be limited to an amount not to exceed the charges for sixty days."}
      exclusion_one_sided.ordinary_fault:
        says:
          - not be liable | no liability | not be subject to…liability | not have any liability | be liable only | only be liable | not be responsible
          - gross negligence | grossly negligent | bad faith | intentional misconduct | willful misfeasance
          - except | unless | absence | absent | other than | only | save
        by: [them]
        without: dealing.mutual | indemni* | consequential | dealing.at_most
        negated: any
        forbidden: true
        problem:
          zh: "{them}只对故意或重大过失负责。"
          en: "{them} answers only for wilful or grossly negligent acts."
        reason: {zh: "一般过失造成的损失由{us}自行承担。", en: "{us} bears the loss from ordinary negligence."}
        cure: {zh: 保留其对一般过失的责任。, en: Keep it liable for negligence.}
        edit: comment
        comment: {zh: 免责不应涵盖过失或违约。, en: The exclusion should not cover negligence or a breach of this Agreement.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nSupplier shall not be liable for any loss, except for its gross negligence or bad faith."}
      cap_inadequate.under_a_year:
        says: ["{them}'s…liability | liability of {them} | party's…liability", dealing.at_most, fee | fees | charges | paid | payable]
        without: greater of | times | insurance
        negated: any
        min: 12 months
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. Supplier's liability is limited to the charges for sixty (60) days."}
      cap_inadequate.covers_everything:
        priority: 4
        says:
          - dealing.at_most
          - "{them}'s…liability | liability of {them} | {them} be liable | {them}…not be liable | party's…liability | liability of…party | party be liable | party…be liable"
          - aggregate | total | maximum | entire | cumulative | in no event
        without: insurance | coverage | per occurrence | indemni* | dealing.subject_to | dealing.no_cap
        without_nearby: except* | exclud* | other than | not apply | not limit* | nothing in | gross* | willful | wilful | save for | notwithstanding
        negated: any
        forbidden: true
        problem:
          zh: "{them}的责任上限没有任何例外。"
          en: The cap on the liability of {them} has no exceptions.
        reason: {zh: 侵权、泄密乃至故意违约也受其限制。, en: "It covers infringement, leaks and even wilful breach."}
        wording:
          zh: 前述上限不适用于侵犯知识产权、违反保密义务以及故意或重大过失造成的损失。
          en: That limit does not apply to an indemnity, infringement of intellectual property rights, breach of confidence, gross negligence or wilful misconduct.
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. The total liability of Supplier is limited to the amount that it has received."}
      cap_inadequate.indirect_loss:
        title: {zh: 间接损失的排除没有例外, en: Indirect loss is excluded without exception}
        protects: both
        severity: low
        priority: 6
        term: indirect_loss_excluded
        says: dealing.mutual
        when: [confidentiality, anyone_indemnifies]
        without_nearby: except* | exclud* | other than | not apply | not limit* | nothing in | gross* | willful | wilful | save for | notwithstanding | indemni* | unless
        without: on account of…termination | by reason of…termination
        forbidden: true
        problem:
          zh: 间接损失一概不赔，泄密和补偿责任也不例外。
          en: "Indirect loss is excluded even for a leak of secrets, or under the indemnities."
        reason: {zh: 这两类损失多为间接损失，相应条款可能落空。, en: "Such loss is mostly indirect, so those clauses may be worth little."}
        cure: {zh: 排除保密和补偿责任。, en: Except confidentiality and the indemnities.}
        wording:
          zh: 前述排除不适用于违反保密义务或依本合同应作的补偿。
          en: That exclusion does not apply to a breach of confidence or to amounts payable under an indemnity.
        comment: {zh: 建议加入通常的例外。, en: These are the usual exceptions.}
        examples:
          off:
            - "Services Agreement\n1. Each party shall keep the other's Confidential Information confidential.\n2. Each party shall indemnify the other against third party claims.\n3. In no event shall either party be liable for any indirect or consequential damages."

      indemnity_overbroad.their_negligence:
        says: [dealing.indemnifies, gross negligence | grossly negligent | sole negligence | bad faith, except | unless | other than | excluding | not apply]
        by: [us]
        without: "dealing.mutual | {us}'s…gross negligence | negligence…of {us} | misconduct of {us}"
        without_nearby: negligence or breach | negligence or willful misconduct of {us}
        unless: they_indemnify
        forbidden: true
        problem:
          zh: "{us}的补偿责任只排除{them}的故意或重大过失。"
          en: "{us} indemnifies {them} even for the ordinary negligence of {them}."
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall indemnify Supplier against all losses, except those caused by Supplier's gross negligence."}

      indemnity_one_sided.in_words:
        when: we_indemnify_in_words
        unless: another_may_indemnify
        forbidden: true
        examples:
          off:
            - {against: a, text: "Sponsorship Agreement\nCustomer agrees to hold Supplier harmless from all claims and losses."}

      warranty_disclaimed.no_warranty:
        says:
          - makes no warrant* | make no warrant* | makes no representation* | disclaims all | disclaims any | without warranty of any kind | without any warranty
          - any kind | all warranties | merchantability
        by: [them]
        without: except* | other than | other warrant* | foregoing | set forth | in lieu | save | expressly provided | expressly stated | confidential* | third party | third-party | dealing.mutual
        unless: they_warrant
        forbidden: true
        negated: any
        problem:
          zh: "{them}排除了全部保证。"
          en: "{them} disclaims every warranty, and gives none of quality."
        examples:
          off:
            - {against: a, text: "Supply Agreement\nCustomer shall pay Supplier the price. Supplier makes no warranties, either express or implied, including of merchantability."}
            - {against: a, text: "Maintenance Agreement\nCustomer shall pay Supplier the fees. Supplier makes no warranty of any kind about the services."}

      warranty_missing.services:
        severity: low
        priority: 3
        kinds: [service]
        when: [commercial_deal, payer, the services]
        unless: service_standard | salary
        says: workmanlike | professional manner | reasonable skill | reasonable care | due care | standard of care | industry standard* | diligen* | service level*
        required: true
        problem:
          zh: 未见{them}对服务质量的任何承诺。
          en: "{them} promises no standard of skill or care for the services."
        reason: {zh: "服务质量差时，{us}难以证明违约。", en: "{us} can hardly show that poor work is a breach."}
        wording:
          zh: "{them}保证以合理的技能和谨慎提供服务，并自费重做不符合要求的部分。"
          en: "{them} warrants that it will perform the services with reasonable skill and care, and shall at its own cost perform again any that fall short."
        fallbacks: []
        examples:
          missing:
            - {against: a, text: "Consulting Agreement\nConsultant shall provide the Services. Client shall pay Consultant the fees."}
      warranty_missing.goods:
        kinds: [sale, distribution]
        except_kinds: [cooperation, service]
        when: [commercial_deal, payer, products | product, shipment* | deliver*]
        unless: they_warrant | warranty_period | nonconform* | non-conform* | defective
        says: warrant* | -represents and warrants | -representations and warranties | -representations, warranties | guarantee*
        required: true
        problem:
          zh: 未见{them}对产品质量的保证。
          en: "{them} gives no warranty of the products."
        examples:
          missing:
            - {against: a, text: "Supply Agreement\nSeller shall deliver the Products. Buyer shall pay Seller the price."}
      warranty_missing.short:
        title: {zh: 质保期过短, en: A short warranty}
        severity: low
        term: warranty_period
        without: media | diskette*
        min: 6 months
        says: defect* | workmanship | conform* | warrants | warranted
        problem:
          zh: 质保期只有{value}。
          en: The warranty lasts only {value}.
        reason: {zh: 缺陷可能在期满后才显现。, en: A defect may well show only later.}
        cure: {zh: 延长质保期。, en: Lengthen it.}
        edit: comment
        comment: {zh: 建议质保期为十二个月。, en: We ask for a warranty of twelve months.}
        examples:
          off:
            - {against: a, text: "Software Licence\nLicensee shall pay Licensor the fees. Licensor warrants that the Software will be free from defects for a period of thirty (30) days from delivery."}

      deemed_acceptance.by_silence:
        says:
          - deemed…accept* | deem…accept* | silence as acceptance | constitute acceptance | deemed to have been accepted | considered accepted
          - "{period} | days | silence | allotted time"
          - product* | goods | deliverable* | services | work | software | shipment* | equipment | batch* | material* | site | design*
        without: change* | price* | order | orders | notice shall | forecast* | invoice* | latent | hidden | offer | acceptance of…acceptance.of_terms | accept…acceptance.of_terms | accepts…acceptance.of_terms | have accepted…acceptance.of_terms
        unless: acceptance_saves_hidden
        by: [us, unknown, them]
        forbidden: true
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. If no answer on the work comes in time, Supplier may treat silence as acceptance."}
      deemed_consent.approval:
        protects: both
        severity: low
        says:
          - deemed…approv* | deemed to have been approved | deemed to have given | approval…deemed | deemed to have consented
          - "{period} | days | hours"
        without: deemed…disapprov* | not be deemed | deemed…denied | deemed…rejected | notice shall
        forbidden: true
        problem:
          zh: 逾期未答复即视为批准。
          en: Silence counts as approval.
        reason: {zh: 漏看一份通知，就可能批准了本不会同意的事。, en: One missed message approves what would have been refused.}
        edit: comment
        examples:
          off: ["Endorsement Agreement\nAny advertisement that is not rejected within three (3) days is deemed approved."]

      force_majeure_overbroad.one_way:
        protects: each
        term: force_majeure
        says: ["{them} shall not be | {them} will not be | {them} shall have no | {them} is not", beyond]
        without: "dealing.mutual | {us} shall not be"
        unless: we_are_excused
        forbidden: true
        problem:
          zh: 不可抗力条款只保护{them}。
          en: "The force majeure clause excuses {them} alone."
        reason: {zh: "同样的事件发生时，{us}仍须履行。", en: "{us} must perform whatever happens."}
        cure: {zh: 改为对双方同等适用。, en: Make it mutual.}
        wording:
          zh: 前述免责同等适用于{us}。
          en: "{us} is excused in the same way."
        comment: {zh: 不可抗力条款应对双方同等适用。, en: The clause should be mutual.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nSupplier shall not be liable for any delay due to acts of God, war or any other cause beyond its reasonable control."}

      party_capacity.division:
        protects: both
        severity: low
        field: parties
        says: a division of | an unincorporated division
        forbidden: true
        problem:
          zh: 合同一方是某公司的一个部门，不是法人。
          en: A party is described as a division, which is no legal person.
        reason: {zh: 由谁承担合同责任可能产生争议。, en: There may be a dispute over who is bound.}
        edit: comment
        examples:
          off:
            - "Services Agreement\nThis Agreement is between Alder Media, a division of Alder Inc. (\"Customer\") and Birch LLC (\"Supplier\")."

      remedy_exclusive.any:
        says: ["{us}'s sole…remedy | {us}'s exclusive remedy | {us}'s only remedy | sole…remedy of {us} | {them}'s sole…liability | {them}'s entire liability | {them}'s sole obligation"]
        without: not be the | not the sole | infring* | indemni* | dealing.at_most | terminat* | as set forth
        forbidden: true
        negated: any
        problem:
          zh: 合同把{us}的救济限定为一种。
          en: "{us} is confined to one remedy, whatever it loses."
        examples:
          off:
            - {against: a, text: "Advertising Agreement\nCustomer shall pay Supplier the fees. Customer's sole and exclusive remedy for a shortfall is an extension of the campaign."}

      service_level_missing.no_remedy:
        severity: low
        when: work_hosted | work_hosted_by_title | work_maintained | uptime_stated
        unless: service_remedied
        says: service level agreement | service credit* | sla
        quotes: [uptime.responds | continuously, "uptime.promptly | efforts | {rate}"]
        required: true
        problem:
          zh: "{them}提供托管或维护服务，但未约定未达标时减免费用。"
          en: "{them} hosts or maintains a system, and an outage or a slow fix costs it nothing."
        examples:
          missing:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees. Supplier shall respond to any outage within 4 hours."}
      service_level_missing.not_guaranteed:
        says:
          - not guarantee | not warrant | no guarantee* | makes no representation* | no warrant*
          - uninterrupted | availability | impressions | traffic | click* | page views | uptime | number of visit* | level of
        by: [them]
        unless: service_remedied | service level*
        forbidden: true
        negated: any
        problem:
          zh: "{them}不保证服务的可用性或效果。"
          en: "{them} does not stand behind the availability or the results of its service."
        edit: comment
        examples:
          off:
            - {against: a, text: "Advertising Agreement\nCustomer shall pay Supplier the fees. Supplier does not guarantee any number of impressions."}

      personal_data.disclaimed:
        says: [not guarantee | not warrant | not be responsible | not be liable | no responsibility | no duty, privacy | security of | loss of data | data loss | security measures]
        by: [them]
        without: consequential | indirect | dealing.mutual
        forbidden: true
        negated: any
        problem:
          zh: "{them}不对数据的安全或丢失负责。"
          en: "{them} disclaims responsibility for the security or the loss of data."
        edit: comment
        examples:
          off:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees. Supplier does not guarantee the privacy or security of any information."}

      claim_period_short:
        title: {zh: 索赔期限被缩短, en: The time to sue is cut short}
        severity: low
        priority: 5
        protects: customer
        says: [no action | no claim | no suit | any action | any claim | any cause of action, brought | commenced | barred | instituted, accru* | arose | arisen | arises | occur*]
        negated: any
        min: 2 years
        problem:
          zh: 索赔须在{value}内提出，短于通常的时效。
          en: A claim must be brought within {value}, far sooner than the law requires.
        reason: {zh: "{us}可能在发现问题之前就失去索赔权。", en: "{us} may lose a claim before it learns of it."}
        cure: {zh: 延长期限，并自知道之日起算。, en: "Lengthen it, and run it from discovery."}
        comment: {zh: 期限应自知道或应当知道之日起算，且不少于两年。, en: We ask for at least two years from discovery.}
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer shall pay Supplier the fees. No action may be brought more than one (1) year after the cause of action accrued."}

      best_efforts:
        title: {zh: 尽最大努力的义务, en: A duty of best efforts}
        severity: low
        priority: 7
        kinds: [distribution, licence, cooperation]
        says: [best efforts | best endeavours | best endeavors, promot* | market | sell | sales | exploit | commercializ*]
        without: reasonable best | commercially reasonable | reasonable efforts | dealing.mutual | subject to
        by: [us]
        modality: must
        forbidden: true
        problem:
          zh: "{us}须尽最大努力推广或销售，且没有衡量标准。"
          en: "{us} owes its best efforts to promote or sell, with no measure of what is enough."
        reason: {zh: 这可能要求其不计成本，并放弃竞争产品。, en: A court may read that as acting against its own interest and dropping rival lines.}
        cure: {zh: 改为商业上合理的努力。, en: Make it commercially reasonable efforts.}
        edit: words
        wording: {zh: 商业上合理的努力, en: commercially reasonable efforts}
        comment: {zh: 建议改为通常的标准。, en: We ask for the usual standard.}
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDistributor shall use its best efforts to promote the Products."}
