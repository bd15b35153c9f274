# The English-law-style playbook: exclusivity, minimums, and holds over a party's business.
playbooks:
  common_law:
    conditions:
      they_must_reach_a_minimum:
        says: [dealing.minimum, purchas* | sales | royalt* | order* | revenue* | units | quantit* | payment* | fee | fees]
        without: insurance | notice | no minimum | minimum order of | minimum order size

    positions:
      exclusivity_one_sided.non_compete:
        title: &tied {zh: 排他或不竞争义务, en: A tie to exclusivity or not to compete}
        provision: non_compete
        says:
          - dealing.trading
          - dealing.competing
        by: [us, both]
        modality: must_not
        without: dealing.no_restraint | english.own_use
        forbidden: true
        problem: &barred
          zh: "{us}不得从事竞争业务，或不得与他人交易。"
          en: "{us} is barred from competing, or from dealing with others."
        examples:
          off:
            - {against: b, text: "Services Agreement\nDuring the Term, Consultant shall not, directly or indirectly, engage in any business that competes with the business of Client in the Territory."}
      exclusivity_one_sided.no_others:
        title: *tied
        provision: exclusivity
        says:
          - dealing.trading
          - dealing.competing | any other | other than | on behalf of any
        by: [us, both]
        modality: must_not
        without: dealing.no_restraint | english.own_use
        forbidden: true
        problem: *barred
        examples:
          off:
            - {against: b, text: "Distribution Agreement\nSupplier appoints Distributor as its exclusive distributor, and Supplier shall not sell the Products to any third party in the Territory during the Term."}
      exclusivity_one_sided.in_words:
        title: *tied
        says:
          - dealing.trading
          - compete | competes | competing | competitive with | competitive product* | competitor | competitors
        by: [us, both]
        modality: must_not
        without: dealing.no_restraint | english.own_use
        forbidden: true
        problem: *barred
        examples:
          off:
            - {against: a, text: "Marketing Agreement\nDistributor shall not market similar products from competing companies."}
      exclusivity_one_sided.customers:
        title: *tied
        priority: 5
        provision: no_solicit_of_customers
        says: solicit* | interfere | divert | contact | induce
        by: [us, both]
        modality: must_not
        without: employee* | leave the employ*
        forbidden: true
        problem:
          zh: "{us}不得招揽某些客户。"
          en: "{us} is barred from approaching some customers."
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDuring the Term, Distributor shall not directly or indirectly solicit, divert or take away any customers of Supplier."}
      exclusivity_one_sided.sole_source:
        title: *tied
        severity: medium
        says:
          - exclusively from | only from {them} | solely from {them} | all of its requirements | entire requirement* | exclusively through | all its requirements | 100% of its | of {us}'s requirements
          - action.buy | order | obtain | procure | source
        by: [us]
        without: authorized | approved
        unless: alternative source* | alternate source* | alternate supplier* | alternative supplier* | second source
        without_nearby: other source* | failure to supply | unable to supply
        forbidden: true
        problem:
          zh: "{us}只能向{them}采购，该条款未约定供应不足时可另行采购。"
          en: "{us} must buy only from {them}, and the clause does not release it if supply fails."
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall purchase all of its requirements for resin from Seller."}
      exclusivity_one_sided.named:
        title: *tied
        protects: both
        priority: 5
        provision: exclusivity
        says: be the exclusive | be the sole | be the only | as the exclusive | its exclusive | exclusive sponsor* | exclusive provider | exclusive supplier | an exclusive basis
        without: "non-exclusive | nonexclusive | appoints | grants | property | owner | whereas | wishes | desires | non- exclusive | entitled to | dealing.mutual"
        forbidden: true
        problem:
          zh: 一方只能与对方合作，不得另找他人。
          en: One party is tied to the other alone.
        reason: {zh: 即使对方表现不佳，该方也不能另找他人。, en: "It cannot turn elsewhere, however little the other delivers."}
        edit: comment
        examples:
          off:
            - "Sponsorship Agreement\nDuring the Term, Sponsor shall be the exclusive sponsor and advertiser of automobiles throughout the Network."
      exclusivity_one_sided.provider:
        title: *tied
        protects: both
        says:
          - exclusive provider | exclusive supplier | exclusive source | exclusive manufacturer | exclusive carrier | exclusive sponsor | exclusively endorse
          - be the…exclusive | be…its exclusive | as the…exclusive | as its…exclusive | will exclusively | shall exclusively
        within: phrase
        without: non-exclusive | nonexclusive | non- exclusive | whereas | wishes | desires | is not | not be | cease* | no longer | advertise itself | refer to
        yields_to: restraint_overbroad
        forbidden: true
        problem:
          zh: 一方只能与另一方交易。
          en: One party is tied to the other alone.
        examples:
          off:
            - "Services Agreement\nCustomer appoints Supplier as the sole and exclusive provider of haulage."

      restraint_overbroad.non_compete:
        says:
          - dealing.trading
          - dealing.after_the_end
          - "{period} | year* | months"
          - dealing.competing
        by: [us, both]
        modality: must_not
        without: dealing.no_restraint
        forbidden: true
        problem:
          zh: 合同结束后，{us}仍不得从事竞争业务。
          en: "{us} is still barred from competing after the contract has ended."
        examples:
          off:
            - {against: b, text: "Services Agreement\nDuring the Term and for two (2) years thereafter, Consultant shall not, directly or indirectly, engage in any business that competes with the business of Client."}
      restraint_overbroad.customers:
        says: [solicit | approach | induce | entice | divert | circumvent, customer* | client* | merchant*, dealing.after_the_end]
        by: [us]
        modality: must_not
        without: employee* | leave the employ*
        forbidden: true
        problem:
          zh: 合同结束后，{us}仍不得招揽客户。
          en: "{us} may not approach customers, even after the contract has ended."
        edit: comment
        examples:
          off:
            - {against: b, text: "Services Agreement\nFor three years after termination, Consultant shall not solicit any customers of Client."}

      exclusivity_unearned:
        title: {zh: 独家授权没有业绩要求, en: An exclusive grant with no minimum}
        priority: 4
        protects: supplier
        kinds: [distribution, licence]
        says: [exclusive | -non-exclusive | -non- exclusive | -non exclusive, grants | appoints, distribut* | licen* | resell* | right to]
        without: non-exclusive | nonexclusive | non- exclusive | jurisdiction | remedy | property of
        by: [us]
        unless: they_must_reach_a_minimum
        forbidden: true
        problem:
          zh: "{us}给予{them}独家权利，未见最低采购量或最低许可费。"
          en: "{us} gives {them} exclusive rights, with no minimum of purchases or royalties."
        reason: {zh: "{them}可以占着市场而不作为。", en: "{them} can hold the market and do nothing with it."}
        cure: {zh: 约定最低业绩，未达到则转为非独家。, en: "Set a minimum, and end exclusivity if it is missed."}
        comment: {zh: 独家权利应以每年的最低业绩为条件，请提出数额。, en: Exclusivity should depend on a yearly minimum. Please propose the figures.}
        examples:
          off:
            - {against: b, text: "Distribution Agreement\nDistributor shall pay Supplier the price. Supplier appoints Distributor as its exclusive distributor in Canada."}
          not_applicable:
            - "Distribution Agreement\nSupplier appoints Distributor as its exclusive distributor in Canada. Distributor shall purchase at least 900 units a year."

      minimum_commitment.provision:
        provision: minimum_commitment
        says:
          - dealing.taking…minimum* | dealing.taking…a minimum | dealing.taking…at least | dealing.taking…not less than | dealing.taking…target* | dealing.taking…quota*
          - year* | annual* | months | each month | monthly | per month | quarter* | term
        by: [us]
        without: minimum charge* | no minimum | insurance | impressions | notice | minimum order quantit* | accept | days prior | in the event | if | until
        forbidden: true
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDistributor shall pay Supplier the price. Distributor agrees to order from Supplier a minimum of 5,000 units of the Products during each contract year."}
      minimum_commitment.forecast:
        says: [forecast*, binding | firm | -non-binding | -non- binding, "{period} | months | quarter*"]
        without: not be binding | not binding | non-binding estimate* | not constitute | not a binding | nonbinding
        kinds: [sale, distribution]
        forbidden: true
        problem:
          zh: "{us}的部分预测具有约束力，须照此采购。"
          en: "Part of each forecast binds {us} to buy."
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall pay Seller the price. The first six (6) months of each forecast are binding on Buyer."}

      volume_not_committed:
        title: {zh: 买方不承诺采购量, en: The buyer commits to no volume}
        severity: low
        priority: 4
        protects: supplier
        kinds: [sale, distribution]
        says: [no minimum | any minimum | no obligation to purchase | not be obligated to purchase | not obligated to purchase | no obligation to order, purchas* | order*, minimum | volume* | quantit* | any product*]
        without: curtail* | force majeure | shares | securities | fail* | meet | termination | in excess | such minimum
        negated: any
        forbidden: true
        problem:
          zh: "{them}没有任何采购义务。"
          en: "{them} need not buy anything."
        reason: {zh: "{us}预留产能和备料，却可能没有收入。", en: "{us} holds capacity and materials for orders that may never come."}
        cure: {zh: 约定最低采购量，或使近期预测具有约束力。, en: "Agree a minimum, or make the near forecast binding."}
        comment: {zh: 请承诺最低采购量，或确认近期预测具有约束力。, en: "We ask for a minimum, or for the near forecast to bind."}
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay Seller the price. Buyer has no obligation to purchase any quantity."}
      volume_not_committed.effort:
        kinds: [licence, distribution, cooperation, service]
        says: [no obligation to | not be obligated to | not obligated to | nothing…obligate | shall obligate | no duty to, market | promote | exploit | commercializ* | sell any | exercise any of its rights]
        within: phrase
        when: royalt* | commission* | revenue share
        without: dealing.mutual | shares | securities | terminat*
        negated: any
        forbidden: true
        problem:
          zh: "{us}的报酬取决于销售，而{them}没有销售的义务。"
          en: "{us} is paid by sales, and {them} need not try to make any."
        reason: {zh: "{us}可能一无所获。", en: "{us} may earn nothing."}
        cure: {zh: 约定推广义务或保底金额。, en: "Add a duty to promote, or a minimum."}
        comment: {zh: 请承诺推广义务或保底金额。, en: We ask for a duty to promote or a guaranteed minimum.}
        examples:
          off:
            - {against: b, text: "Licence Agreement\nLicensee shall pay Licensor a royalty. Licensee has no obligation to market the Products."}
      volume_not_committed.forecasts:
        kinds: [sale]
        says: [non-binding | nonbinding | not binding | not be binding, forecast*]
        without: means | first | remaining | except | other than | firm
        unless: they_must_reach_a_minimum | binding forecast* | firm order* | requirements for
        negated: any
        forbidden: true
        problem:
          zh: "{them}的预测没有约束力，也未见最低采购量。"
          en: "The forecasts of {them} do not bind it, and it has no minimum to buy."
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay Seller the price. Buyer's forecasts are non-binding."}

      supply_not_committed:
        title: {zh: 供方可拒绝订单, en: The supplier need not fill an order}
        priority: 4
        protects: customer
        kinds: [sale, distribution]
        says:
          - subject to acceptance | subject to…acceptance | reject any…order* | refuse any…order* | accept or reject | confirm or reject | no obligation to accept | not be binding…until | allocate…among | allocate its
          - order* | supply | production | inventory
        without: reasonabl* | unreasonabl* | deemed accepted | deemed to have accepted | shall accept all | shall accept each | shall accept any | nonconform* | non-conform* | inspect* | may not reject | shall not reject | will not reject | not consistent | inconsistent | in excess | accept all | if | shall be provided
        by: [them, unknown]
        negated: any
        forbidden: true
        problem:
          zh: "{them}可以拒绝订单或自行分配货源。"
          en: "{them} may turn an order down, or share out its supply as it likes."
        reason: {zh: "{us}的供货没有保障。", en: "{us} cannot count on getting the goods."}
        cure: {zh: 要求接受符合合同的订单。, en: Have it accept orders that follow the contract.}
        edit: after
        wording:
          zh: "{them}不得拒绝符合本合同且在最近一次预测范围内的订单。"
          en: "{them} shall nevertheless fill each order that complies with this Agreement and is within the latest forecast."
        comment: {zh: 我方需要稳定的供货。, en: We need to be able to rely on supply.}
        examples:
          off:
            - {against: a, text: "Distribution Agreement\nDistributor shall pay Supplier the price. All orders are subject to acceptance by Supplier."}
      supply_not_committed.dates:
        says: [delivery date* | shipping date* | shipment date* | dates for delivery | delivery times | delay in deliver* | delays in deliver* | late delivery, are…estimate* | is…estimate* | estimates only | approximate* | not be liable | no liability | not of the essence]
        without: force majeure | beyond | estimated…date* | forecast*
        negated: any
        forbidden: true
        problem:
          zh: 交货日期对{them}没有约束力。
          en: "Dates for delivery do not bind {them}."
        wording:
          zh: 交货迟延超过30日的，{us}可以取消订单并另行采购。
          en: "If a delivery is more than 30 days late, {us} may cancel the order without charge and buy elsewhere."
        cure: {zh: 约定迟延过久时可以取消订单。, en: Allow cancellation after a long delay.}
        examples:
          off:
            - {against: a, text: "Supply Agreement\nBuyer shall pay Seller the price. Delivery dates are estimates only."}

      first_refusal:
        title: {zh: 一方享有优先权, en: One side has first call on a future deal}
        severity: low
        priority: 3
        protects: both
        provision: rofr_rofo_rofn
        says:
          - first refusal | first offer | first negotiation | first right to negotiate | first right to purchase | first right of | right to match | first option | exclusive option | first offered
          - modal.must | modal.may | grants
        without: prosecut* | enforce* | defend | means | breach* | no right | waive* | inventory | buy back | fails to | not to exercise
        negated: any
        forbidden: true
        problem:
          zh: 一方须先向对方提供日后的交易机会。
          en: A party must offer a future deal to the other before anyone else.
        reason: {zh: 这会使第三方不愿出价，并拖延交易。, en: That deters other bidders and delays a deal.}
        cure: {zh: 限定范围和行使期限。, en: Limit what it covers and how long it lasts.}
        comment: {zh: 请确认该优先权的范围、行使期限和终止时间。, en: "Please confirm what the right covers, the time to use it, and when it ends."}
        examples:
          off:
            - "Distribution Agreement\nDistributor shall have a right of first refusal to distribute any new products that Supplier offers in the Territory on the same terms as any third party offer."

      change_of_control.provision:
        protects: both
        severity: low
        priority: 6
        provision: change_of_control
        says:
          - merger | merges | change of control | change in control | change in the control | ownership change | change in…ownership | is acquired | sale of…assets
          - may terminate | right to terminate | be terminated | shall terminate | will terminate | terminate this agreement | written consent | prior consent | prior…approval | approved in advance
        without: means | without…consent | may assign | may be assigned | not require* | no consent | no such consent | other than | except | competitor*
        negated: any
        forbidden: true
        problem:
          zh: 一方合并或易主须经对方同意，或会导致合同解除。
          en: A merger or sale of a party needs the other's consent, or can end the contract.
        reason: {zh: 这会妨碍该方融资或出售业务。, en: That gives the other a hold over any sale or investment.}
        edit: comment
        examples:
          off:
            - "Distribution Agreement\nSupplier may terminate this Agreement immediately in the event of a merger, consolidation or sale of substantially all of the assets of Distributor, or a change in the majority ownership of its voting stock."

      most_favoured_terms.provision:
        provision: most_favored_nation
        says: [favorable | favourable | lowest | lower | favored | best price*, price* | pricing | terms | fee | fees | rate | rates | discount*, third part* | any other | others | another | other customer* | any customer]
        by: [us, unknown]
        without: opportunity | first refusal
        negated: any
        forbidden: true
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay Seller the price. At no time shall any Product price exceed the lowest price for which Seller sells such Product in similar quantities to any third party, and Seller shall offer Buyer any more favorable terms."}
      most_favoured_terms.lowest:
        says: [lowest pric* | lower pric* | best pric* | lowest rate* | lower rate*, any customer | any other customer* | other customers | any third party]
        by: [us]
        without: resale | opportunity
        negated: any
        forbidden: true
        examples:
          off:
            - {against: b, text: "Supply Agreement\nBuyer shall pay Seller the price. Seller represents that this is the lowest pricing offered to any customer."}

      licence_irrevocable.outlasting:
        provision: irrevocable_or_perpetual_license
        says: [perpetual | in perpetuity | irrevocable, grants | grant, licen* | right to]
        by: [us]
        without: incorporat* | feedback | suggestion* | during the term | paid in full | for the duration of | anonym* | aggregated | during the duration
        negated: any
        forbidden: true
        problem:
          zh: "{us}授予的许可是永久的或不可撤销的。"
          en: The licence that {us} grants is perpetual, or cannot be revoked.
        examples:
          off:
            - {against: a, text: "Services Agreement\nCustomer hereby grants to Supplier a perpetual, worldwide, royalty-free, non-exclusive license to use the Materials."}

      ip_ownership.grant_back:
        protects: customer
        kinds: [licence, distribution, sale, cooperation]
        says:
          - improvement* | enhancement* | modification* | derivative work*
          - by {us}
          - property of {them} | owned by {them} | owned…by {them} | assign…to {them} | assigns…to {them} | belong to {them} | vest in {them} | {them} shall own
        forbidden: true
        negated: any
        problem:
          zh: "{us}自己作出的改进归{them}所有。"
          en: "Improvements that {us} makes belong to {them}."
        reason: {zh: "{us}投入研发，却不能保留成果。", en: "{us} pays for the work and cannot keep it."}
        cure: {zh: 保留改进的所有权，仅授予许可。, en: "Keep them, and grant a licence."}
        edit: comment
        fallbacks: []
        comment: {zh: 我方作出的改进应归我方所有，可授予贵方使用许可。, en: "We should own our improvements, and can license them to you."}
        examples:
          off:
            - {against: a, text: "Licence Agreement\nLicensee shall pay Licensor the fees. Any improvements made by Licensee shall be the property of Licensor."}
      ip_ownership.customer_assigns:
        protects: customer
        provision: ip_ownership_assignment
        says: [assigns | assign | transfers, "to {them}", right…title | rights…title | all rights | intellectual property]
        by: [us]
        without: deemed to have acquired | deemed to be the owner | goodwill | trademark* | marks | dealing.mutual
        forbidden: true
        problem:
          zh: "{us}是付款的一方，却须把知识产权转让给{them}。"
          en: "{us} pays, and yet assigns intellectual property to {them}."
        reason: {zh: "{us}可能失去自己的资料或成果。", en: "{us} may lose its own material or results."}
        cure: {zh: 保留所有权，仅授予许可。, en: "Keep it, and grant a licence."}
        edit: comment
        fallbacks: []
        comment: {zh: 我方提供或完成的部分应归我方所有。, en: We should keep what we provide or make.}
        examples:
          off:
            - {against: a, text: "Hosting Agreement\nCustomer shall pay Supplier the fees. Customer hereby assigns to Supplier all right, title and interest in and to any inventions and work product, including all intellectual property rights."}
