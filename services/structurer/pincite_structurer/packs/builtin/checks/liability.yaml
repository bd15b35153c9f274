texts:
  checks.exclusions.injury: {zh: 人身损害, en: personal injury}
  checks.exclusions.fault: {zh: 故意或重大过失造成的损失, en: loss caused by intent or gross negligence}

rules:
  exclusion_void:
    title: {zh: 免责条款无效, en: Void exclusion of liability}
    severity: high
    basis:
      zh: 《民法典》第五百零六条；格式条款另见第四百九十六条、第四百九十七条
      en: Civil Code art. 506; for standard terms, arts. 496 and 497
    applies_from: 2021-01-01
    cure:
      zh: 写明免责不适用于人身损害，也不适用于故意或重大过失造成的财产损失。
      en: Say that the exclusion covers neither personal injury nor loss caused by intent or gross negligence.
    comment:
      zh: 人身损害以及故意或重大过失造成的财产损失不应免责，建议修改。
      en: Liability for personal injury, wilful misconduct or gross negligence should not be excluded.
    edits:
      void: &void
        edit: sentence
        wording:
          zh: 一方造成对方人身损害，或因故意、重大过失造成对方财产损失的，应依法承担赔偿责任，本条优先于其他约定。
          en: Despite any other term, each party remains liable for death or personal injury that it causes, and for its own wilful misconduct or gross negligence.
      foreign: *void
    messages:
      void:
        zh: 该条款免除了对{harm}的责任，这样的免责无效。
        en: The clause excludes liability for {harm}. Such an exclusion is void.
      foreign:
        zh: 该条款免除了对{harm}的责任。这在中国法下无效，请按所适用的法律确认。
        en: The clause excludes liability for {harm}. Chinese law voids that; check the governing law.
      unclear:
        zh: 该条款涉及人身损害的责任，但看不出是否予以免除。
        en: The clause speaks of liability for personal injury, but whether it excludes it cannot be told.
    examples:
      raised:
        - 设备使用中造成甲方人员人身伤害的，乙方概不负责。
        - 即使损失系因乙方重大过失所致，乙方亦不承担赔偿责任。
        - 乙方在工作中发生伤亡，无论何种原因，均与甲方无关。
        - "乙方对下列损失不承担责任：\n（一）学员在培训期间的人身损害；"
        - The Supplier shall not be liable for death or personal injury, however caused.
      not_raised:
        - 除人身损害及故意或重大过失造成的损失外，乙方不承担间接损失的赔偿责任。
        - 乙方对间接损失不承担责任，但因其故意或重大过失造成的除外。
        - 因甲方故意或重大过失造成的损失，乙方不承担责任。
        - 本合同任何条款均不免除一方造成对方人身损害的责任。
        - 因乙方原因造成人身伤害的，由乙方承担赔偿责任。
        - Except for death or personal injury, the Supplier shall not be liable for indirect loss.

  limitation_altered:
    title: {zh: 约定变更或预先放弃诉讼时效, en: Limitation period altered or waived}
    severity: medium
    basis:
      zh: 《民法典》第一百九十七条；普通诉讼时效为三年（第一百八十八条）
      en: Civil Code art. 197; the general period is three years (art. 188)
    applies_from: 2021-01-01
    cure:
      zh: 删去该约定。需要尽早了结的，可约定检验期或异议期。
      en: Delete it. To settle claims early, agree a period for inspection or notice instead.
    params: {months: 36}
    comment:
      zh: 诉讼时效由法律规定，不能另行约定或预先放弃。
      en: The limitation period is set by law. It cannot be changed or waived in advance.
    edits:
      altered: &altered
        edit: sentence
        wording: {zh: 诉讼时效依照法律规定执行。, en: The statutory limitation period applies.}
      waived: *altered
    messages:
      altered:
        zh: 合同把起诉的期限定为{period}。诉讼时效由法律规定，当事人的约定无效。
        en: The contract sets the time to sue at {period}. The law fixes that period, and an agreement on it is void.
      waived:
        zh: 预先放弃诉讼时效利益的约定无效。
        en: A waiver of the limitation period in advance is void.
      unclear:
        zh: 合同提到延长诉讼时效，但看不出期限。
        en: The contract speaks of extending the limitation period, but no length can be read.
    examples:
      raised:
        - 双方同意本合同的诉讼时效为一年。
        - 乙方自愿放弃诉讼时效抗辩权。
        - 甲方应在知道权利受损之日起六个月内提起诉讼，逾期丧失诉权。
        - 甲方的债权不受诉讼时效的限制。
      not_raised:
        - 诉讼时效为三年，依照法律规定计算。
        - 甲方应在收货后十日内提出质量异议，逾期视为合格。
        - 争议发生后30日内协商不成的，任何一方可提起诉讼。
        - 对仲裁裁决不服的，应在十五日内向法院起诉。

  liability_unlimited:
    title: {zh: 责任没有上限, en: Unlimited liability}
    severity: medium
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 约定赔偿上限，如合同总价，并排除间接损失。
      en: Agree a cap, such as the contract price, and exclude indirect loss.
    comment:
      zh: 赔偿责任应与合同价值相称，建议约定上限。
      en: Liability should be in proportion to the value of the contract. We propose a cap.
    edits:
      beside_a_cap:
        edit: phrase
        wording:
          zh: "{us}在本合同项下的赔偿责任以{price}为限"
          en: "The total liability of {us} under this Agreement shall not exceed {price}."
      unlimited:
        edit: phrase
        wording:
          zh: 任何一方在本合同项下的赔偿责任以{price}为限
          en: Each party's total liability under this Agreement shall not exceed {price}.
    messages:
      unlimited:
        zh: 合同明确约定一方的赔偿责任不设上限。
        en: A party's liability is expressly unlimited.
    examples:
      raised:
        - 乙方应赔偿甲方的全部损失，赔偿金额不设上限。
        - 乙方对此承担无限赔偿责任。
        - 乙方的赔偿责任不以合同总价为限。
        - The Supplier's liability under this Agreement shall be unlimited.
        - There shall be no cap on the Contractor's liability.
      not_raised:
        - 乙方的赔偿责任以合同总价为限。
        - 任何一方均不承担无限责任。
        - 赔偿范围包括但不限于律师费。
        - Neither party's liability shall be unlimited.
        - Liability for death or fraud is unlimited.

  rights_one_sided:
    title: {zh: 一方可任意解除或变更, en: One party may end or change the contract at will}
    severity: medium
    basis: {zh: 审查惯例, en: Practice}
    cure:
      zh: 使该权利对等，或为其设定事由、通知期和补偿。
      en: Make the right mutual, or tie it to a cause, notice and compensation.
    comment:
      zh: 解除权应当对等，变更应经双方同意，建议修改。
      en: A right to terminate should be mutual, and a change should need both parties' agreement.
    edits:
      end:
        edit: after
        wording: {zh: "{us}享有同等的解除权。", en: "{us} has the same right to terminate."}
      end_with_costs:
        edit: after
        wording:
          zh: "，但应补偿{us}已发生的合理费用；{us}按相同条件享有同等的解除权"
          en: ", provided that it reimburses the reasonable costs that {us} has already incurred. {us} has the same right on the same terms"
      at_no_cost: {edit: words}
      others_denied: {edit: words}
      dismissal:
        edit: sentence
        wording:
          zh: "{them}解除本合同，应符合法律规定的情形和程序。"
          en: "{them} may end this Agreement only on the grounds and by the procedure that the law provides."
      change: &change
        edit: words
        wording:
          zh: 经{us}书面同意，{them}可以{deed}
          en: "{them} may {deed} only with the prior written consent of {us}"
      post: *change
    messages:
      end:
        zh: 只有{party}可以不问事由解除合同。
        en: Only {party} may end the contract at will.
      change:
        zh: "{party}可以单方变更价格或条款。"
        en: "{party} alone may change the price or the terms."
      post:
        zh: "{party}可以单方变更劳动者的岗位、职级或工作地点。"
        en: "{party} alone may change the employee's post, grade or place of work."
      unclear:
        zh: 合同给予了解除或变更的权利，但看不出由谁行使或是否需要事由。
        en: A right to end or change the contract is given, but who holds it or on what ground cannot be told.
    examples:
      raised:
        - 甲方有权随时解除本合同，且不承担任何责任。
        - 乙方可根据经营需要自行调整服务价格，甲方不得提出异议。
        - 甲方提前三日通知乙方即可终止本协议，无需说明理由。
        - The Supplier may change the prices at any time.
        - The Customer may terminate this Agreement for convenience.
      not_raised:
        - 任何一方提前三十日书面通知对方，均可解除本合同。
        - 乙方逾期交货超过十五日的，甲方有权单方解除合同。
        - 任何一方不得单方变更本合同条款。
        - "甲方可提前30日通知乙方解除本合同。\n乙方可提前30日通知甲方解除本合同。"
        - Either party may terminate this Agreement at any time on 30 days' notice.
        - The Customer may terminate this Agreement at any time if the Supplier is in breach.
