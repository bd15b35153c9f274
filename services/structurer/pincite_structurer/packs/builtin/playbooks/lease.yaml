playbooks:
  lease:
    title: {zh: 租赁, en: Lease}
    kinds: lease
    protects: tenant
    conditions:
      lease_landlord_repairs:
        says: [premises.repair, 负责 | 承担 | 应 | shall | must | will | responsible]
        within: phrase
        by: them
        negated: "no"
        without: 不负责 | 不承担 | 不负 | not

    positions:
      repair_shifted:
        title: {zh: 维修责任全部由承租人承担, en: The tenant bears all repairs}
        priority: 3
        except_kinds: loan
        says: [premises.repair, premises.whole, 负责 | 承担 | 自理 | 自行 | shall | must | responsible]
        by: us
        without: premises.tenants_own | 由{them}
        unless: lease_landlord_repairs | 融资租赁 | finance lease
        forbidden: true
        problem:
          zh: 维修由{us}承担，未将主体结构和自然损耗留给{them}。
          en: "{us} bears the repairs, and neither the structure nor wear and tear is left to {them}."
        reason:
          zh: "{us}可能要为并非自己造成、也不归自己所有的部分支付大额费用。"
          en: "{us} could face a large bill for damage that it did not cause, to property that it does not own."
        statute: {zh: 《民法典》第七百一十二条、第七百一十三条, en: "Civil Code arts. 712 and 713"}
        cure: {zh: 主体结构和自然损耗由出租人维修。, en: Leave structure and wear with the landlord.}
        edit: after
        wording:
          zh: 但主体结构、屋面、原有管线及自然损耗，由{them}负责维修并承担费用，因{us}使用不当造成的损坏除外。
          en: "However, {them} shall repair the structure, roof and main services and make good fair wear and tear at its own cost, unless {us} caused the damage."
        comment:
          zh: 我方愿承担日常维护及自身造成的损坏，结构和自然损耗宜由产权方负责。
          en: We accept day-to-day upkeep and damage that we cause. The structure and wear are the owner's.
        examples:
          off:
            - {against: b, text: "房屋租赁合同\n出租方：周明\n承租方：何静\n租赁期间房屋的一切维修均由承租方负责。"}
            - "Lease\nLandlord: Alder Ltd\nTenant: Birch Ltd\nThe Tenant shall pay the Landlord rent of $900 a month. The Tenant shall carry out all repairs, including to the roof and structure."
          standard:
            - "房屋租赁合同\n乙方每月向甲方支付租金3000元。因乙方使用不当造成的一切损坏，由乙方负责维修。"
          not_applicable:
            - "Lease\nThe Tenant shall pay the Landlord rent of $900 a month. The Landlord shall repair the structure. The Tenant shall do all other repairs."
      repair_shifted.disclaimed:
        says: [不承担 | 不负责 | 不负 | no obligation | not be responsible | not be obliged, premises.repair]
        within: phrase
        by: them
        negated: any
        without: premises.tenants_own
        unless: lease_landlord_repairs | 融资租赁 | finance lease
        forbidden: true
        examples:
          off:
            - "房屋租赁合同\n乙方每月向甲方支付租金3000元。租赁期间甲方不负责维修。"
            - "Lease\nLandlord: Alder Ltd\nTenant: Birch Ltd\nThe Tenant shall pay the Landlord rent of $900 a month. The Landlord has no obligation to repair."

      entry_without_notice:
        title: {zh: 出租人可随时进入, en: The landlord may enter at will}
        says: [premises.enters, premises.unannounced]
        by: them
        without: premises.justified
        forbidden: true
        problem:
          zh: "{them}无须事先通知即可进入租赁场所。"
          en: "{them} may enter without notice."
        reason:
          zh: "{us}的生活或经营、隐私和财物安全因此没有保障。"
          en: "That leaves {us} with no assurance of privacy, security or undisturbed use."
        statute:
          zh: 《民法典》第一千零三十三条；《住房租赁条例》第九条
          en: Civil Code art. 1033; Housing Rental Regulation art. 9
        cure: {zh: 除紧急情况外，须事先通知并经同意。, en: "Require notice and consent, save in an emergency."}
        edit: sentence
        wording:
          zh: 除紧急情况外，{them}进入租赁场所应提前24小时通知{us}并征得同意，{us}不得无故拒绝。
          en: "Except in an emergency, {them} may enter only at a reasonable time, on 24 hours' notice and with the consent of {us}, which shall not be unreasonably withheld."
        comment:
          zh: 我方会配合合理的检查，只需事先通知。
          en: We will allow reasonable inspections, and ask only for notice.
        examples:
          off:
            - "房屋租赁合同\n乙方每月向甲方支付租金3000元。甲方有权随时进入房屋检查。"
            - "Lease\nLandlord: Alder Ltd\nTenant: Birch Ltd\nThe Tenant shall pay the Landlord rent of $900 a month. The Landlord may enter the premises at any time."
          standard:
            - "房屋租赁合同\n乙方每月向甲方支付租金3000元。遇紧急情况，甲方可随时进入房屋。"
            - "Lease\nThe Tenant shall pay the Landlord rent of $900 a month. The Landlord shall not enter without notice."

      fit_out_forfeited:
        title: {zh: 提前终止时装修不获补偿, en: Fit-out is lost however the lease ends}
        says: [premises.fit_out, premises.forfeited, premises.early_end]
        negated: any
        without: premises.tenants_fault
        unless: 装修残值 | 装修的残值 | 装修损失 | unamortised cost | unamortized cost
        forbidden: true
        problem:
          zh: 合同提前终止时，即使并非{us}的原因，其装修也不获补偿。
          en: "If the lease ends early, {us} gets nothing for its fit-out, even where it is not at fault."
        reason:
          zh: "{us}尚未摊销的装修投入将全部损失，{them}反而因提前收回而获益。"
          en: "{us} loses the outlay that it has not yet recovered, and {them} gains by ending the lease."
        statute:
          zh: 《城镇房屋租赁合同司法解释》第九条、第十条
          en: Interpretation on Urban Housing Leases, arts. 9 and 10
        cure: {zh: 非因承租人原因提前终止的，补偿装修残值。, en: Pay the residual value unless the tenant is at fault.}
        edit: after
        wording:
          zh: 但本合同非因{us}违约而提前终止的，{them}应按剩余租期占全部租期的比例补偿{us}的装修残值。
          en: "However, if the lease ends early other than through a breach by {us}, {them} shall pay {us} the unamortised cost of its fit-out, written down evenly over the term."
        comment:
          zh: 装修投入按整个租期测算，非我方原因提前终止的，应获得相应补偿。
          en: The fit-out is priced over the whole term, so we need its value back if the term is cut short through no fault of ours.
        examples:
          off:
            - "商铺租赁合同\n乙方每月向甲方支付租金9000元。无论合同因何原因解除，乙方的装修均无偿归甲方所有。"
            - "Lease\nLandlord: Alder Ltd\nTenant: Birch Ltd\nThe Tenant shall pay the Landlord rent of $900 a month. On termination for any reason, all improvements pass to the Landlord without compensation."
          standard:
            - "商铺租赁合同\n乙方每月向甲方支付租金9000元。租赁期满，装修无偿归甲方所有。"
            - "Lease\nThe Tenant shall pay the Landlord rent of $900 a month. On termination for the Tenant's default, improvements pass to the Landlord without compensation."
      fit_out_forfeited.passes:
        severity: low
        says: [premises.fit_out, premises.forfeited]
        negated: any
        without: premises.tenants_fault | 协商 | 期满 | 届满 | 到期
        unless: 装修残值 | 装修的残值 | 装修损失
        law: chinese
        forbidden: true
        problem:
          zh: "{us}的装修无偿归{them}，未区分租约为何结束。"
          en: "The fit-out of {us} passes to {them} for nothing, however the lease ends."
        examples:
          off:
            - {against: b, text: "商铺租赁合同\n出租方：周明\n承租方：何静\n承租方的装修无偿归出租方所有。"}
          standard:
            - "商铺租赁合同\n出租方：周明\n承租方：何静\n租期届满，承租方的装修无偿归出租方所有。"

      title_unverified:
        title: {zh: 未核实出租权, en: Nothing shows the landlord's right to let}
        priority: 6
        law: chinese
        when: seat.building
        says: 产权 | 房产证 | 所有权证 | 权属 | 不动产权 | 有权出租 | 出租权 | 合法拥有 | 所有权人 | 房地产证 | 房地产权 | 处分权 | 转租权 | 合法证明
        required: true
        quotes: 坐落 | 座落 | 位于
        problem:
          zh: 未见{them}的产权证明或有权出租的保证，也未说明有无抵押、查封。
          en: "{them} gives no proof or warranty of its right to let, and nothing is said of mortgages or seizures."
        reason: {zh: "权利人主张权利时，{us}可能被迫搬离。", en: "If the owner or a mortgagee steps in, {us} may have to leave."}
        statute: {zh: 《民法典》第七百二十三条、第七百二十四条, en: Civil Code arts. 723 and 724}
        cure: {zh: 查验产权证明，并要求书面保证。, en: "See the title, and take a warranty."}
        edit: clause
        near: [liability]
        heading: {zh: 权属保证, en: Title}
        wording:
          zh: "{them}保证有权出租，租赁物不存在未披露的抵押、查封或权属争议，并于签约时提供权属证明的复印件。"
          en: "{them} warrants its right to let, free of any undisclosed mortgage, seizure or dispute, and shall supply proof of title on signing."
        comment: {zh: 请提供权属证明。, en: Please supply proof of title.}
        examples:
          missing:
            - {against: b, text: "房屋租赁合同\n出租方：周明\n承租方：何静\n房屋坐落于文三路1号。"}
          standard:
            - "房屋租赁合同\n出租方：周明\n承租方：何静\n出租方已出示房屋的不动产权证。"

      lease_ends_uncompensated:
        title: {zh: 拆迁或出售时承租人无补偿, en: Demolition or a sale ends the lease for nothing}
        priority: 4
        law: chinese
        forbidden: true
        negated: any
        says:
          - 拆迁 | 征收 | 征用 | 动迁 | 拆除…政 | 政…拆除 | 市政建设 | 城市规划 | 出售 | 出卖
          - 互不承担 | 互不赔偿 | 互不追究 | 均不承担 | 互不补偿 | burden.spared | burden.uncompensated | 无条件 | 归{them} | 与{us}无关 | 不得要求 | 无权要求
        without: 归{us} | 继续有效 | 不影响 | 临时
        without_nearby: "{us}享有…补偿 | {us}有权…补偿 | {us}可…补偿 | 补偿…归{us} | 补偿…由{us} | 补偿…属于{us} | {them}应…补偿"
        yields_to: [force_majeure_overbroad]
        problem:
          zh: 租赁物被征收、拆迁或出售时，{us}须迁出且得不到补偿。
          en: "If the property is taken, demolished or sold, {us} must leave with no compensation."
        reason: {zh: 装修、搬迁和停业的损失都由承租人自己承担。, en: "The tenant bears its fit-out, its move and its lost trade."}
        statute: {zh: 《民法典》第七百二十五条；审查惯例, en: Civil Code art. 725; practice}
        cure: {zh: 约定搬迁、装修和停业补偿归承租人。, en: "Give the tenant what is paid for its move, fit-out and lost trade."}
        edit: after
        wording:
          zh: 但征收补偿中的搬迁、装修和停产停业补偿归{us}；租赁物转让的，本合同继续有效。
          en: "However, {us} gets any compensation paid for its move, fit-out and lost trade, and this Agreement survives a sale."
        comment: {zh: 属于承租人的补偿应归承租人。, en: Compensation for the tenant's losses should go to the tenant.}
        examples:
          off:
            - {against: b, text: "商铺租赁合同\n出租方：周明\n承租方：何静\n遇政府拆迁，本合同终止，双方互不承担责任。"}
          standard:
            - "商铺租赁合同\n出租方：周明\n承租方：何静\n遇政府拆迁，装修补偿归承租方。"
            - "商铺租赁合同\n出租方：周明\n承租方：何静\n遇政府拆迁，本合同终止，双方互不承担责任。承租方有权取得停业和搬迁的补偿。"

      rent_not_abated:
        title: {zh: 不能使用仍须付租, en: Rent runs while the property is unusable}
        priority: 4
        law: chinese
        forbidden: true
        negated: any
        says: [仍应…租金 | 仍须…租金 | 仍需…租金 | 租金照 | 不减免…租金 | 租金不予减 | 不得…减免 | 不得要求减, 无法使用 | 不能使用 | 无法正常 | 维修 | 停业 | 停水 | 停电 | 疫情 | 改造]
        without: 因{us} | {us}原因 | 不当
        problem:
          zh: 租赁物不能使用期间，{us}仍须全额支付租金。
          en: "{us} pays full rent even while it cannot use the property."
        reason: {zh: 不可归责于承租人的，依法本可请求减免租金。, en: The law would reduce the rent where the tenant is not at fault.}
        statute: {zh: 《民法典》第七百一十三条、第七百二十九条, en: Civil Code arts. 713 and 729}
        cure: {zh: 按不能使用的时间减免租金。, en: Abate the rent for that time.}
        edit: after
        wording:
          zh: 但非因{us}原因不能使用的，该期间的租金相应免除。
          en: "However, no rent is due for a time when {us} cannot use it through no fault of its own."
        comment: {zh: 建议不能使用期间减免租金。, en: Rent should abate while the property is unusable.}
        examples:
          off:
            - {against: b, text: "厂房租赁合同\n厂房维修期间，乙方仍应照常支付租金。"}
