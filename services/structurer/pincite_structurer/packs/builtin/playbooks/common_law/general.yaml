# No lawyer has approved these positions. Their numbers are defaults, for a firm to change.
playbooks:
  common_law:
    title: {zh: 英美式商事合同, en: English-law-style commercial contracts}
    except_kinds: [employment, nda, loan, guarantee]
    law: other
    protects: each

    conditions:
      they_indemnify:
        says: commerce.indemnify | defend
        by: [them, both]
      they_may_not_assign:
        action: assign
        modality: must_not
        by: [them, both, unknown]
        says: hint.this_contract | rights | obligations
      lasting_supply:
        kinds: [service, software, distribution, sale]
        when: [fixed_term | auto_renewal, customer data | user data | client data | inventory | 数据 | 库存]

    positions:
      indemnity_missing:
        title: {zh: 缺少第三方索赔的补偿, en: No indemnity for third parties' claims}
        priority: 5
        protects: customer
        except_kinds: [lease, other]
        unless: indemnif* | indemnit* | harmless
        term: indemnity
        kinds: [sale, service, software, licence, distribution]
        when: [commercial_deal, payer | total_amount]
        required: true
        problem:
          zh: 未见由{them}承担因其引起的第三方索赔的约定。
          en: Nothing makes {them} cover third parties' claims that it causes.
        reason: {zh: "{us}须自行应诉并承担费用。", en: "{us} would defend them at its own cost."}
        cure: {zh: 增加相互的补偿条款。, en: Add a mutual indemnity.}
        edit: clause
        near: [liability, insurance, termination]
        heading: {zh: 第三方索赔, en: Indemnity}
        wording:
          zh: 因一方的过错、违约或侵犯知识产权导致第三方向对方索赔的，该方应负责应诉，并赔偿对方因此遭受的损失。
          en: Each party shall defend and indemnify the other against third parties' claims to the extent that they arise from its negligence, its breach of this Agreement or its infringement of intellectual property rights.
        comment: {zh: 各方应承担自己引起的第三方索赔。, en: Each party should answer for the claims that it causes.}
        examples:
          missing:
            - {against: a, text: "Supply Agreement\nThis Agreement is between Alder Foods Inc. (\"Buyer\") and Birch Mills LLC (\"Seller\").\nSeller shall supply flour to Buyer. Buyer shall pay Seller the price."}

      assignment_one_sided:
        title: {zh: 只有一方可以转让合同, en: Only one side may assign}
        severity: low
        priority: 3
        forbidden: true
        action: assign
        modality: must_not
        by: [us]
        says: hint.this_contract
        without: trade mark* | trademark* | personal
        unless: they_may_not_assign
        problem:
          zh: "{us}不得转让本合同，{them}不受同样的限制。"
          en: "{us} may not assign the contract, and {them} is under no such bar."
        reason: {zh: "{us}可能被迫与陌生的相对方履约。", en: "{us} may find itself bound to a stranger, and cannot sell its own business freely."}
        cure: {zh: 改为均须经对方同意。, en: Make consent mutual.}
        edit: after
        wording:
          zh: 前述限制同等适用于{them}；任何一方均可将本合同转让给承继其相关业务的主体。
          en: "The same restriction applies to {them}. Either party may, on notice, assign this Agreement to a successor to the business to which it relates."
        comment: {zh: 建议转让限制对双方同等适用。, en: We ask that the restriction be mutual.}
        examples:
          off:
            - {against: a, text: "Licence Agreement\nLicensee shall not assign this Agreement without Licensor's consent."}
          not_applicable:
            - "Licence Agreement\nNeither party may assign this Agreement without the other's consent."

      indemnity_one_sided:
        title: {zh: 只有一方承担补偿责任, en: Only one side indemnifies}
        priority: 3
        term: indemnity
        none_of: [us]
        unless: they_indemnify
        problem:
          zh: "{us}须就第三方索赔补偿{them}，{them}没有相应的义务。"
          en: "{us} indemnifies {them}, and gets no indemnity in return."
        reason: {zh: "{them}引起的索赔由{us}自行承担。", en: "Claims that {them} causes stay with {us}."}
        cure: {zh: 改为相互补偿。, en: Make it mutual.}
        edit: after
        wording:
          zh: 因{them}的过错或违约导致第三方向{us}索赔的，{them}应按同样的条件补偿{us}。
          en: "{them} shall likewise defend and indemnify {us} against third parties' claims that arise from the negligence, breach or infringement of {them}."
        comment: {zh: 建议补偿责任对双方同等适用。, en: Each party should answer for the claims that it causes.}
        examples:
          off:
            - {against: b, text: "Services Agreement\nSupplier shall indemnify and hold harmless Customer from third party claims arising from Supplier's negligence."}

      exit_terms_missing:
        title: {zh: 未约定终止后的交接, en: Nothing on the hand-over at the end}
        severity: low
        priority: 4
        protects: customer
        when: lasting_supply
        required: true
        quotes: [dealing.ending, cease | return | remove | licen* | rights granted]
        within: paragraph
        without: confidential* | surviv*
        says:
          - transition* | wind-down | wind down | sell-off | sell off | repurchase* | buy back | inventory | stock | data | records | work in progress | work product | deliverables | outstanding orders | purchase orders | hand over | 交接 | 移交 | 回购
          - termination | terminated | terminates | expiration | expiry | 终止 | 期满
        problem:
          zh: 未见合同终止时数据、库存或在办工作如何交接的约定。
          en: Nothing provides for a hand-over or wind-down when the contract ends.
        reason: {zh: "{us}的业务可能因此中断。", en: "The business of {us} may be interrupted."}
        cure: {zh: 约定过渡期。, en: Agree a wind-down period.}
        edit: clause
        near: [termination]
        heading: {zh: 终止后的交接, en: Transition}
        wording:
          zh: 本合同终止后90日内，{them}应按原条件继续提供必要的协助，并向{us}移交其数据、资料和在办工作。
          en: "For up to 90 days after this Agreement ends, {them} shall give reasonable help with the transition on the same terms and hand over the data, materials and work in progress of {us}."
        comment: {zh: 补充过渡安排。, en: This provides for an orderly end.}
        examples:
          missing:
            - {against: a, text: "Hosting Agreement\nThe term of this Agreement is three (3) years. Customer shall pay Supplier the fees for hosting the Customer Data."}
