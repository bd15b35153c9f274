playbooks:
  services:
    title: {zh: 服务与软件, en: Services and software}
    except_kinds: [lease, loan, guarantee, employment, nda]
    protects: customer
    conditions:
      work_by_title:
        kinds: [service, software, cooperation, personal_service, other]
        says: ipr.commissioned
        within: title
      work_made:
        kinds: [service, software, cooperation, personal_service, other]
        says: [ipr.creates, ipr.work]
        within: phrase
        by: them
        negated: "no"
      work_delivered:
        kinds: [service, software, personal_service]
        says: ipr.deliverable
      work_bespoke:
        when: work_made | work_delivered | work_by_title
      work_written:
        says: [报告 | 方案 | 文案 | 稿件 | 课件 | 视频 | 设计, 提交 | 交付 | 出具 | 撰写 | 编制 | 制作 | 提供]
        within: phrase
        by: them
        negated: "no"
        without: 监测报告 | 检测报告 | 检验报告 | 整改 | 事故 | 应急 | 验收报告 | 书面报告 | 解决方案 | 体检 | 征信
      technology_licensed:
        within: title
        says: 技术 | 专利
      work_on_site:
        within: title
        says: 勘察 | 测绘 | 装饰 | 装修 | 咨询
      ip_owner_named:
        says: [ipr.owning, ipr.made | ipr.rights]
        without: ipr.prior | ipr.infringed | ipr.other_property
      ip_owner_of_result_named:
        says: [ipr.owning, ipr.result, ipr.title]
        without: ipr.infringed
      ip_rights_move:
        says: [ipr.moves, ipr.rights]
        within: phrase
        without: ipr.prior | ipr.infringed | ipr.other_property
      ip_ownership_stated:
        when: ip_owner_named | ip_owner_of_result_named | ip_rights_move
      ip_goes_to_them:
        term: ip_owner
        one_of: them
      ip_goes_to_us:
        action: own
        by: us
        says: [ipr.title, ipr.result]
        within: phrase
      ip_assigned_to_us:
        says: [ipr.passes, ipr.title, "{us} | party.both | for hire"]
        within: phrase
        negated: "no"
      ip_kept_by_term:
        term: ip_owner
        says: ipr.result
        without: ipr.prior | whereas | if
        one_of: them
      ip_kept_in_words:
        action: own
        by: them
        says: [ipr.rights, ipr.result]
        within: phrase
        without: "{us} | ipr.prior | ipr.infringed | ipr.joint | 署名权 | 保证 | warrant* | whereas | if"
      ip_retained:
        says: [ipr.retains, ipr.deliverable | 源代码 | source code, 权利 | 所有权 | ipr.rights | title | rights]
        within: phrase
        by: them
        negated: "no"
        without: ipr.prior | 署名权 | party.other
      ip_holder_named:
        says: [版权持有人 | 著作权人 | 版权所有人 | copyright owner | copyright holder, 是 | 为 | is | be]
        within: phrase
        by: them
        without: ipr.prior | ipr.infringed | party.third | 保证 | warrant*
      work_shared:
        says: [ipr.creates | 研制 | produce, ipr.work | 技术 | technology, ipr.together]
        within: phrase
        negated: "no"
        without: 已 | 自主 | has developed | whereas | 施工
      ip_licensed:
        kinds: [software, licence]
        says: [许可 | 授权 | licen*, 使用 | use]
      personal_data_handled:
        says: [privacy.data, privacy.handled]
        without: privacy.contact | privacy.listed | 订单数据查询
        unless: site_terms
      material_destroyed_at_end:
        says: [删除 | 销毁, 数据 | 资料 | 信息, 终止 | 解除 | 期满 | 结束 | 完成]
        without: privacy.data | 是否
        negated: "no"
      work_hosted_by_title:
        says: uptime.hosted
        within: title
      work_hosted:
        says: uptime.hosts
        by: [them, unknown]
        without: seminar* | training | conference* | meeting* | refers to | means
      work_response_timed:
        says: [uptime.responds, "{period} | {rate} | uptime.promptly"]
        without: action.pay | 争议 | dispute* | terminat* | audit* | records

    positions:
      ip_ownership:
        title: {zh: 成果的知识产权归属, en: Ownership of what is made}
        priority: 2
        when: work_bespoke
        unless: ip_ownership_stated
        term: ip_owner
        required: true
        problem:
          zh: "{them}为{us}制作成果，但未见成果的知识产权归谁所有。"
          en: "{them} makes something for {us}, and nothing says who owns the rights in it."
        reason:
          zh: 没有约定时，权利通常归制作方，{us}付了费也未必能修改、转让或阻止他人使用。
          en: "The maker then usually keeps them, so {us} pays for work that it may be unable to change, sell or keep from others."
        statute:
          zh: 《民法典》第八百五十九条；《著作权法》第十九条；《计算机软件保护条例》第十一条
          en: Civil Code art. 859; Copyright Law art. 19; Regulation on the Protection of Computer Software art. 11
        cure: {zh: 新成果归委托方，原有知识产权许可使用。, en: "Assign what is new, and license what is old."}
        edit: clause
        heading: {zh: 知识产权归属, en: Ownership of work product}
        wording:
          zh: "{them}为履行本合同而完成的成果，其知识产权归{us}所有。{them}原有的知识产权仍归其所有；成果中含有该等内容的，{them}许可{us}为使用成果而永久、免费使用。"
          en: "{us} owns all intellectual property in the work product created for it under this agreement, and {them} hereby assigns it to {us}. {them} keeps its pre-existing materials, and grants {us} a perpetual, royalty-free licence to use them as part of the work product."
        fallbacks:
          - wording:
              zh: 成果的知识产权自{us}付清相应价款之日起归{us}所有；在此之前，{us}可为本合同目的使用成果。{them}原有的知识产权仍归其所有。
              en: "Intellectual property in the work product vests in {us} once it has paid for it, and until then {us} may use it for the purposes of this agreement. {them} keeps its pre-existing materials."
        comment:
          zh: 成果系为我方定制并由我方付费，建议明确归我方所有；贵方原有的知识产权不受影响。
          en: The work is made for us at our cost, so we should own it. Your existing rights are unaffected.
        examples:
          missing:
            - {against: a, text: "软件开发合同\n乙方为甲方开发订单管理系统，甲方向乙方支付开发费20万元。"}
            - "推广服务合同\n乙方负责拍摄宣传片三条。甲方向乙方支付服务费6万元。双方原有的知识产权归各自所有。"
            - "Services Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Supplier shall design a website for the Customer. The Customer shall pay the Supplier $20,000."
          not_applicable:
            - "软件开发合同\n甲方向乙方支付开发费20万元。本项目的源代码及文档均属于甲方。"
            - "保洁服务合同\n乙方每日清扫办公区，甲方向乙方支付服务费2万元。"
            - "Development Agreement\nThe Customer shall pay the Supplier $20,000. All deliverables are works made for hire."
      ip_ownership.maker_keeps:
        when: [ip_kept_by_term | ip_kept_in_words | ip_retained | ip_holder_named, work_bespoke]
        forbidden: true
        problem:
          zh: 为{us}制作的成果，其知识产权归{them}所有。
          en: "{them} keeps the rights in what it makes for {us}."
        reason: &licence_reason
          zh: "{us}付了费却不能自由修改或转让成果，{them}还可将其提供给{us}的竞争对手。"
          en: "{us} pays for the work but cannot freely change or sell it, and {them} may offer it to competitors."
        edit: sentence
        examples:
          off:
            - "软件开发合同\n甲方向乙方支付开发费20万元。本项目开发成果的知识产权归乙方所有。"
            - "Development Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Customer shall pay the Supplier $20,000. The Supplier shall own all intellectual property in the deliverables."
          not_applicable:
            - "软件开发合同\n甲方向乙方支付开发费20万元。本项目开发成果的知识产权归甲方所有。"
            - "软件许可合同\n甲方向乙方支付许可费2万元。该软件的著作权归乙方所有。"
      ip_ownership.use_only:
        when: work_by_title | work_made
        says: [ipr.use_only, ipr.result, "{us}"]
        without: ipr.prior | 所有权 | party.third
        unless: ip_goes_to_us | ip_assigned_to_us
        forbidden: true
        problem:
          zh: 对于为其制作的成果，{us}只取得使用权。
          en: "{us} gets only a right to use what is made for it."
        reason: *licence_reason
        edit: sentence
        examples:
          off:
            - "软件开发合同\n甲方向乙方支付开发费20万元。甲方对交付物享有非独占的使用许可。"
            - "Development Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Customer shall pay the Supplier $20,000. The Supplier grants the Customer a non-exclusive licence to use the deliverables."
      ip_ownership.shared_work:
        protects: both
        kinds: cooperation
        when: work_shared
        unless: ip_ownership_stated
        term: ip_owner
        required: true
        priority: 3
        problem:
          zh: 合作涉及开发或创作，但未见成果的知识产权归谁所有。
          en: Something is developed under the collaboration, and nothing says who owns it.
        reason:
          zh: 合作结束或成果产生收益时，双方都可能主张权利。
          en: Each side may claim it when it starts to earn, or when the collaboration ends.
        cure: {zh: 约定成果的归属和使用。, en: Say who owns the results and who may use them.}
        wording:
          zh: 一方独立完成的成果，其知识产权归该方所有；双方共同完成的成果由双方共有，转让或许可第三方使用须经对方书面同意。各方原有的知识产权仍归各自所有。
          en: Each party owns the results that it creates alone, and keeps its pre-existing rights. Results created together are owned jointly, and neither party may assign or license them without the other's written consent.
        fallbacks: []
        comment: {zh: 建议事先明确合作成果的归属。, en: Ownership of the results is best settled at the outset.}
        examples:
          missing:
            - "合作协议\n甲乙双方共同开发一款记账软件，收益各得一半。"
            - "Collaboration Agreement\nThe parties shall together develop software for clinics."
      ip_ownership.reports:
        kinds: [service, personal_service]
        law: chinese
        priority: 5
        when: work_written
        unless: ip_ownership_stated | ipr.rights
        term: ip_owner
        required: true
        examples:
          missing:
            - {against: a, text: "咨询服务合同\n乙方应向甲方提交调研报告。"}
      ip_ownership.copyright:
        law: chinese
        priority: 4
        when: [goods_software_built | goods_software_written, 专利]
        says: 著作权 | 版权 | 知识产权
        quotes: [专利, ipr.owning]
        required: true
        problem:
          zh: 合同只提到专利，未见所开发软件的著作权归谁所有。
          en: The contract speaks of patents, and not of who owns the copyright in the software.
        examples:
          missing:
            - {against: a, text: "软件开发合同\n乙方为甲方开发软件，专利申请权归甲方所有。"}
      ip_ownership.left_open:
        protects: both
        forbidden: true
        says: [ipr.rights | 成果…归属, vague.to_agree]
        within: phrase
        without: 争议 | 纠纷 | 侵权
        problem:
          zh: 成果的知识产权留待日后协商。
          en: Who owns the work is left to be agreed later.
        edit: comment
        fallbacks: []
        examples:
          off: ["软件开发合同\n知识产权的归属由双方另行协商。"]
      ip_ownership.unrelated:
        protects: supplier
        forbidden: true
        negated: any
        says: [不论是否与 | 无论是否与 | 无论是否利用 | 不论是否利用, ipr.rights | ipr.made, "归{them} | 属于{them}"]
        problem:
          zh: "{us}与本合同无关的成果也归{them}所有。"
          en: "Even work of {us} that has nothing to do with this contract passes to {them}."
        reason: {zh: "{us}的其他业务会受到牵连。", en: "That reaches the other business of {us}."}
        edit: after
        wording:
          zh: 前述约定仅适用于为履行本合同而完成的成果。
          en: That applies only to work that is made under this Agreement.
        fallbacks: []
        examples:
          off:
            - {against: b, text: "软件开发合同\n乙方的所有成果，不论是否与本项目有关，均归甲方所有。"}
      ip_ownership.improvements:
        protects: both
        kinds: [licence]
        law: chinese
        priority: 4
        when: technology_licensed
        says: 改进 | 改良 | 后续开发 | 二次开发 | 衍生
        required: true
        problem:
          zh: 未见对技术的后续改进归谁所有。
          en: Nothing says who owns later improvements to the technology.
        reason: {zh: 没有约定的，一方的改进成果他方无权分享。, en: "Without a term, neither party may use what the other improves."}
        statute: {zh: 《民法典》第八百七十五条, en: Civil Code art. 875}
        wording:
          zh: 一方对本合同技术作出的改进归该方所有，对方可在同等条件下优先取得使用许可。
          en: A party owns the improvements that it makes, and the other has first right to a licence on equal terms.
        fallbacks: []
        examples:
          missing: ["专利实施许可合同\n甲方许可乙方实施其专利。"]
      ip_ownership.source_code:
        kinds: software
        law: chinese
        priority: 5
        when: goods_software_built
        says: 源代码 | 源码 | 源程序 | 代码
        required: true
        problem:
          zh: "{them}为{us}开发软件，但未见交付源代码的约定。"
          en: "{them} builds software for {us}, and nothing requires it to hand over the source code."
        reason: {zh: "没有源代码，{us}就无法自行或另请他人维护。", en: "Without it, nobody else can maintain the software for {us}."}
        cure: {zh: 将源代码和文档列为交付物。, en: Make the source code and its documents deliverables.}
        heading: {zh: 源代码, en: Source Code}
        wording:
          zh: "{them}应在验收时向{us}交付完整的源代码及部署文档。"
          en: "On acceptance, {them} shall give {us} the complete source code and the documents needed to deploy it."
        fallbacks: []
        examples:
          missing:
            - {against: a, text: "软件开发合同\n乙方为甲方开发软件，著作权归甲方所有。"}
      ip_ownership.joint:
        protects: both
        says: [ipr.joint, ipr.rights | ipr.deliverable]
        without_nearby: ipr.exploited
        forbidden: true
        problem:
          zh: 成果由双方共有，但未见各自如何使用、许可和分配收益。
          en: The results are owned jointly, with nothing on who may use or license them, or who gets the income.
        reason:
          zh: 任何一方都可能自行使用或许可他人使用，而转让又须对方配合。
          en: Either owner may be able to use them against the other's interest, or to block a deal.
        cure: {zh: 约定共有成果的使用、许可和收益分配。, en: "Say who may use and license them, and share the income."}
        edit: after
        wording:
          zh: 各方均可在自身业务中使用共有成果；转让或许可第三方使用须经对方书面同意，所得收益由双方平均分配。
          en: Each party may use the jointly owned results in its own business. Neither may assign or license them without the other's written consent, and any income from doing so is shared equally.
        fallbacks: []
        comment: {zh: 建议明确共有成果的行使规则。, en: We have added rules for the use of what is jointly owned.}
        examples:
          off:
            - "合作开发协议\n本项目产生的知识产权由甲乙双方共有。"
          standard:
            - "Development Agreement\nThe parties shall jointly own all patents that result. Neither may license them without the other's consent."
      ip_ownership.prior_passes:
        protects: supplier
        action: [own, assign]
        says: [ipr.prior, ipr.rights | ipr.made, 一并 | 均归 | 全部归 | 包括 | 连同 | includ* | together with, "{them}"]
        without: ipr.kept
        forbidden: true
        problem:
          zh: "{us}原有的知识产权也随成果归{them}所有。"
          en: "What {us} owned before the contract passes to {them} with the work."
        reason: &prior_reason
          zh: "{us}可能因此不能在其他项目中继续使用自己的工具、组件和方法。"
          en: "{us} could lose the right to use its own tools, components and methods for other customers."
        cure: &prior_cure {zh: 保留原有知识产权，仅授予使用许可。, en: "Keep what is pre-existing, and license it."}
        edit: sentence
        wording:
          zh: 为{them}专门完成的成果，其知识产权归{them}所有。{us}原有的知识产权仍归{us}所有，{them}可为使用成果而免费使用。
          en: "{them} owns the work product created specifically for it. {us} retains its pre-existing materials, and licenses them to {them} for use as part of that work product."
        fallbacks: []
        comment: &prior_comment
          zh: 我方原有的工具和组件也用于其他项目，无法转让，但可许可贵方随成果使用。
          en: We use our existing tools for other customers and cannot transfer them, but you may use them with the work.
        examples:
          off:
            - {against: b, text: "软件开发合同\n甲方向乙方支付开发费20万元。开发成果连同乙方原有技术的知识产权一并归甲方所有。"}
            - "Development Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Customer shall pay the Supplier $20,000. The Customer shall own all deliverables, including any pre-existing software in them."
          standard:
            - "软件开发合同\n甲方向乙方支付开发费20万元。开发成果归甲方所有，但不包括乙方原有的知识产权。"
      ip_ownership.prior_not_kept:
        protects: supplier
        kinds: [software, service]
        severity: low
        when: [ip_goes_to_them, work_by_title | work_made]
        says: ipr.prior
        topic: ["{us}", 保留 | retain* | remain*, ipr.rights]
        required: true
        problem:
          zh: 成果的知识产权归{them}，但未见为{us}保留其原有的技术和素材。
          en: "The work passes to {them}, with nothing that keeps back what {us} already owned."
        reason: *prior_reason
        cure: *prior_cure
        edit: after
        wording:
          zh: "{us}原有的知识产权及通用工具、组件仍归{us}所有；成果中含有该等内容的，{them}可为使用成果而免费使用。"
          en: "{us} retains its pre-existing materials and general tools, and licenses them to {them} for use as part of the work product."
        fallbacks: []
        comment: *prior_comment
        examples:
          missing:
            - {against: b, text: "软件开发合同\n甲方向乙方支付开发费20万元。本项目开发成果的知识产权归甲方所有。"}

      ip_warranty_missing:
        title: {zh: 未约定不侵权保证, en: No cover for claims of infringement}
        priority: 6
        when: work_by_title | work_made | ip_licensed
        says: [ipr.infringed, ipr.rights | ipr.others, ipr.promise]
        within: paragraph
        without: cover.disclaimed | merchantab*
        topic: [indemni* | defend | 索赔 | 纠纷, ipr.rights]
        unless: covered claim* | work_on_site | site_terms
        required: true
        problem:
          zh: 未见{them}保证其提供的内容不侵犯第三方的知识产权。
          en: "{them} gives no promise that what it provides is free of others' intellectual property."
        reason:
          zh: 第三方主张权利时，被起诉和被要求停用的通常是使用者{us}。
          en: "It is {us}, as the user, that would be sued and told to stop."
        statute: {zh: 《民法典》第六百一十二条、第八百七十四条, en: "Civil Code arts. 612 and 874"}
        cure: {zh: 增加不侵权保证和抗辩、赔偿义务。, en: Add a warranty and a duty to defend.}
        edit: clause
        heading: {zh: 不侵权保证, en: Non-infringement}
        near: [ip_ownership_assignment, license_grant]
        wording:
          zh: "{them}保证其提供的成果和服务不侵犯第三方的知识产权。第三方就此向{us}主张权利的，{them}应负责处理并赔偿{us}因此受到的直接损失，但因{us}提供的材料引起的除外。"
          en: "{them} warrants that what it provides does not infringe any third party's intellectual property. If anyone alleges that it does, {them} shall at its own cost deal with the allegation and either obtain the right for {us} to go on using it or replace it. This does not apply to material supplied by {us}."
        comment:
          zh: 成果来源由贵方掌握，建议由贵方作出通常的不侵权保证。
          en: Only you can know where the material comes from, so we ask for the usual warranty.
        examples:
          missing:
            - "设计合同\n乙方为甲方设计品牌标识，甲方向乙方支付设计费3万元。"
            - "Software Licence\nLicensee: Alder Ltd\nLicensor: Birch Ltd\nThe Licensor grants the Licensee a licence to use the Software. The Licensee shall pay the Licensor $5,000."
          standard:
            - "设计合同\n甲方向乙方支付设计费3万元。乙方保证作品系其原创。"
            - "Software Licence\nThe Licensor grants the Licensee a licence to use the Software. The Licensee shall pay the Licensor $5,000. The Licensor shall defend any claim that the Software infringes a patent."

      scope_undefined:
        title: {zh: 工作范围不确定, en: The work is not defined}
        protects: both
        kinds: [service, software]
        says: [scope.open, scope.asked]
        within: phrase
        without: scope.priced
        unless: scope.by_time
        forbidden: true
        problem:
          zh: 工作范围包括委托方要求的其他任何工作，却未约定增加的工作如何计价。
          en: The work includes whatever else the customer asks for, with no price for the extra.
        reason:
          zh: 双方对合同价款包含哪些工作没有共同的界限，容易就加价和是否完工发生争议。
          en: Neither side can tell what the price covers, or when the work is finished.
        statute: {zh: 《民法典》第四百七十条、第七百七十七条, en: "Civil Code arts. 470 and 777"}
        cure: {zh: 列明工作内容，增加的工作另行计价。, en: "List the work, and price changes."}
        edit: after
        wording:
          zh: 本合同未列明的工作，须经双方书面确认内容、费用和期限后实施。
          en: Work that this agreement does not list is required only once the parties have agreed its scope, price and timing in writing.
        without_nearby: 未列明 | does not list | change order*
        comment:
          zh: 建议对范围之外的工作先确认再实施，以免日后争议。
          en: Extra work should be agreed before it is done, so that neither side is surprised.
        examples:
          off:
            - "服务合同\n服务费共10万元。乙方负责系统巡检，并完成甲方交办的其他工作。"
            - "Services Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nFor a fixed fee of $10,000 the Supplier shall perform such other services as the Customer may request."
          standard:
            - "服务合同\n甲方要求的其他服务，由双方另行协商费用。"
          not_applicable:
            - "Services Agreement\nThe Supplier shall perform any services that the Customer may request, at $90 per hour."
      scope_undefined.catch_all:
        law: chinese
        forbidden: true
        says: [委托的…其他 | 委托…有关的其他 | 交办的…其他 | 要求的…其他 | 安排的…其他, 完成 | 办理 | 处理 | 承担, 事务 | 工作 | 事项 | 任务]
        within: phrase
        without: scope.priced
        without_nearby: 未列明
        unless: scope.by_time
        examples:
          off:
            - "顾问服务合同\n乙方应办理甲方委托的与本项目有关的其他事务。"
      scope_undefined.not_described:
        kinds: service
        when: scope.unspecific
        says: scope.described
        quotes: scope.unspecific
        required: true
        problem:
          zh: 合同只笼统提到服务，未见具体的工作内容或交付成果。
          en: The services are named only in general terms, with no tasks or deliverables.
        edit: comment
        comment: {zh: 请列明具体的工作内容和交付成果。, en: Please list the tasks and deliverables.}
        examples:
          missing:
            - "咨询合同\n乙方向甲方提供咨询服务，甲方支付服务费10万元。"
            - "Consulting Agreement\nClient: Alder Ltd\nConsultant: Birch Ltd\nThe Consultant shall provide consulting services to the Client for $10,000."
          standard:
            - "咨询合同\n乙方向甲方提供咨询服务，具体见附件一。"
      scope_undefined.later:
        law: chinese
        forbidden: true
        says: [需求 | 功能 | 服务内容 | 工作内容 | 服务范围 | 项目范围, vague.to_agree]
        within: phrase
        without: 变更 | 新增 | 增加 | 超出 | 以外 | 之外 | 其他 | 额外 | 调整
        yields_to: agreement_to_agree
        problem:
          zh: 工作的具体内容留待日后确定。
          en: What is to be done is left to be settled later.
        edit: comment
        examples:
          off: ["软件开发合同\n具体功能由双方另行确定。"]

      personal_data:
        title: {zh: 个人信息处理缺少约定, en: Personal data with no processing terms}
        kinds: [service, software, personal_service]
        priority: 3
        when: personal_data_handled
        unless: privacy.regime | material_destroyed_at_end
        says: [privacy.data, privacy.safeguard]
        within: paragraph
        topic: [privacy.data, privacy.guarded | 境内…存储 | 不得…提供 | 不得…用于 | 不得…出境]
        required: true
        problem:
          zh: 履行合同涉及个人信息，但未见对其保护措施和到期删除的约定。
          en: Personal data is handled under the contract, with nothing on safeguards or deletion.
        reason:
          zh: 信息被泄露或滥用时，提供信息的一方仍须对个人和监管机关负责。
          en: If it leaks or is misused, the party that handed it over still answers to the individuals and the regulator.
        statute: {zh: 《个人信息保护法》第二十一条、第二十三条, en: "Personal Information Protection Law arts. 21 and 23"}
        cure: {zh: 约定处理目的、保护措施和删除义务。, en: "Add terms on purpose, safeguards and deletion."}
        edit: clause
        heading: {zh: 个人信息保护, en: Personal data}
        near: [confidentiality, payment]
        wording:
          zh: "{them}仅可为履行本合同并按照{us}的指示处理个人信息，应采取加密、访问控制等安全措施，未经{us}书面同意不得转委托或向他人提供。发生泄露的，{them}应立即通知{us}并采取补救措施。本合同终止后，{them}应返还或删除全部个人信息，不得保留。"
          en: "{them} shall process personal data only to perform this agreement and as {us} instructs, protect it by appropriate security measures, and not pass it to anyone else without written consent. {them} shall report any breach to {us} without undue delay, and return or delete the personal data when this agreement ends."
        comment:
          zh: 本合同涉及个人信息，双方均需要相应的处理条款以满足合规要求。
          en: Personal data is involved, and both sides need these terms in order to comply with the law.
        examples:
          missing:
            - {against: a, text: "营销服务合同\n甲方向乙方提供会员信息用于短信推广，并向乙方支付服务费5万元。"}
            - "Services Agreement\nCustomer: Alder Ltd\nSupplier: Birch Ltd\nThe Customer shall pay the Supplier $5,000. The Supplier will process the Customer's employee records."
          standard:
            - "营销服务合同\n甲方向乙方支付服务费5万元。乙方对获取的会员信息应加密存储，服务结束后删除。"
          not_applicable:
            - "服务合同\n甲方向乙方支付服务费5万元。双方可使用对方联系人的个人信息进行联络。"
            - "Services Agreement\nThe Customer shall pay the Supplier $5,000. The Supplier will process personal data under the parties' Data Processing Agreement."
            - "服务合同\n乙方为甲方处理会员信息。\n合同终止后，乙方应销毁从甲方取得的全部资料。"
          not_understood:
            - "服务合同\n乙方收集的个人信息不得向他人提供。"
      personal_data.shared:
        protects: both
        kinds: [cooperation, distribution, licence, other]
        except_kinds: [service, software, personal_service]
        when: personal_data_handled
        unless: privacy.regime | material_destroyed_at_end
        says: [privacy.data, privacy.safeguard]
        within: paragraph
        topic: [privacy.data, privacy.guarded | 境内…存储 | 不得…提供 | 不得…用于 | 不得…出境]
        required: true
        wording:
          zh: 一方向对方提供个人信息前，应依法告知个人并取得同意。接收方仅可为履行本合同处理该等个人信息，应采取加密、访问控制等安全措施，发生泄露时立即通知对方，并在本合同终止后删除。
          en: A party shall share personal data only where it has a lawful basis to do so. The recipient shall use the personal data only for this agreement, protect it by appropriate security measures, report any breach without undue delay, and delete it when this agreement ends.
        examples:
          missing:
            - "合作协议\n双方共享各自收集的用户信息。"
            - "Co-Branding Agreement\nEach party shall share with the other the user data that it collects."
      personal_data.deletion:
        law: chinese
        priority: 5
        when: personal_data_handled
        unless: privacy.regime
        says: [删除 | 销毁 | 返还 | 清除 | 匿名化, privacy.data | 数据 | 信息 | 资料]
        quotes: [privacy.data, privacy.handled]
        required: true
        problem:
          zh: 履行合同涉及个人信息，但未见保存期限和终止后的返还或删除。
          en: Personal data is handled, and nothing says how long it is kept or that it is returned or deleted at the end.
        examples:
          missing:
            - {against: a, text: "服务合同\n乙方处理甲方的用户数据时应予加密。"}
      personal_data.disclosed:
        protects: each
        kinds: []
        law: chinese
        forbidden: true
        says:
          - 披露 | 公布 | 公示 | 公开 | 共享 | 提供给 | 转让给 | 曝光 | 商业用途 | 营销
          - "{us}…个人信息 | {us}…个人资料 | {us}…身份信息 | {us}…违约信息 | {us}…逾期信息 | {us}…信用信息 | {us}…联系方式"
          - "{them}有权 | {them}可 | 授权{them} | 同意{them} | {them}均有权 | {them}将"
        without: 不得 | 不会 | 司法机关 | 保密
        problem:
          zh: "{them}可以向他人提供或公开{us}的个人信息，未限定接收方和用途。"
          en: "{them} may pass on or publish the personal data of {us}, with no limit on who gets it or why."
        reason: {zh: 对外提供或公开个人信息须告知接收方并取得单独同意。, en: That needs a separate consent that names the recipient.}
        statute: {zh: 《个人信息保护法》第二十三条、第二十五条, en: Personal Information Protection Law arts. 23 and 25}
        cure: {zh: 限定接收方和用途，并取得单独同意。, en: "Limit recipients and purposes, and get a separate consent."}
        edit: after
        wording:
          zh: 但除法律要求外，对外提供或公开前应告知接收方和用途，并取得{us}的单独同意。
          en: "However, unless the law requires it, {them} shall first name the recipient and the purpose and get the separate consent of {us}."
        examples:
          off:
            - {against: b, text: "服务合同\n甲方有权向任何第三方披露乙方的个人信息。"}

      service_level_missing:
        title: {zh: 未约定服务水平, en: No service levels}
        when: work_hosted | work_hosted_by_title
        unless: work_response_timed
        says: uptime.level
        required: true
        problem:
          zh: "{them}提供托管或运维服务，但未见可用率或故障响应时间。"
          en: "{them} hosts or runs a system, with no promise of uptime or response time."
        reason:
          zh: 服务中断时，{us}难以证明{them}违约，仍须照付费用。
          en: "When the service is down, {us} can hardly show a breach, and must go on paying."
        cure: {zh: 约定服务水平及未达标时的减费。, en: "Add service levels, with credits."}
        edit: clause
        heading: {zh: 服务水平, en: Service levels}
        near: [payment]
        wording:
          zh: "{them}应保证服务的月可用率不低于99.9%（事先通知的计划维护除外），并在接到故障通知后1小时内响应。未达标的，当月服务费减收10%，且不影响{us}的其他权利。"
          en: "{them} shall keep the service available for at least 99.9% of each month, apart from maintenance notified in advance, and respond to an outage within 1 hour. For a month in which it misses a service level, {us} is credited 10% of that month's fees, without prejudice to its other rights."
        fallbacks:
          - wording:
              zh: "{them}应保证服务的月可用率不低于99.5%，并在接到故障通知后4小时内响应；未达标的，按中断时长相应减收服务费。"
              en: "{them} shall meet a service level of 99.5% availability each month, respond to an outage within 4 hours, and credit the fees for any time lost."
        comment:
          zh: 我方业务依赖该服务，请确认可以承诺的服务水平。
          en: Our business depends on the service. Please confirm the levels that you can commit to.
        examples:
          missing:
            - "云服务合同\n乙方向甲方提供云主机，甲方每年向乙方支付服务费6万元。"
            - "Hosting Agreement\nCustomer: Alder Ltd\nProvider: Birch Ltd\nThe Provider shall host the Customer's website. The Customer shall pay the Provider $500 a month."
          standard:
            - "Hosting Agreement\nThe Customer shall pay the Provider $500 a month. The SLA in Schedule 2 applies."
          not_applicable:
            - "云服务合同\n甲方每年向乙方支付服务费6万元。发生故障的，乙方应在2小时内处理。"
