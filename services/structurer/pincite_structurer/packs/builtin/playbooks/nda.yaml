playbooks:
  nda:
    title: {zh: 保密协议, en: Non-disclosure agreement}
    kinds: nda
    protects: discloser
    conditions:
      secrecy_without_marking:
        says: [secrecy.evident, secrecy.marked | 保密 | confidential | proprietary]
        without: care | efforts | measures | steps | precautions | fees | damage* | 措施 | 费用
      secrecy_marking_required:
        term: nda_marking_required
        says: secrecy.marked
        without: secrecy.copies
        one_of: "yes"
      secrecy_only_if_marked:
        says: [secrecy.marked, secrecy.covers, 保密 | 机密 | confidential | proprietary]
        without: secrecy.copies
      secrecy_of_staff:
        says: 在职期间 | 任职期间 | 离职 | 劳动合同 | my employment | employee's employment | executive's employment | your employment | his employment
      secrecy_outlasts:
        says: [secrecy.outlasts, secrecy.duty]

    positions:
      nda_scope_narrow:
        title: {zh: 保密范围过窄, en: The protection is too narrow}
        priority: 2
        when: secrecy_marking_required | secrecy_only_if_marked
        unless: secrecy_without_marking
        forbidden: true
        problem:
          zh: 只有标明保密的信息才受保护。
          en: Only information that is marked or identified as confidential is protected.
        reason:
          zh: 会谈中说出的、或漏加标记的信息，{them}可以自由使用和披露。
          en: "Whatever is said in a meeting, or sent without the mark, {them} is free to use and pass on."
        cure: {zh: 涵盖依其性质应属保密的信息。, en: Cover what is evidently confidential.}
        edit: after
        wording:
          zh: 依其性质或披露情形可合理认定为保密的信息，无论是否标明、以何种形式披露，均属保密信息。
          en: Information is also confidential, whether or not it is marked and in whatever form it is given, if a reasonable person would understand it to be so from its nature or the circumstances.
        comment:
          zh: 实际沟通中难以逐一标记，建议涵盖明显属于保密的信息。
          en: Not everything can be marked in practice, so we have covered what is plainly confidential.
        examples:
          off:
            - "保密协议\n保密信息是指甲方以书面形式提供并标明“保密”的资料。乙方应严格保密，不得用于其他目的。"
            - "Non-Disclosure Agreement\nConfidential Information means written information that is marked confidential. Each party shall keep it confidential and use it only for the project."
          not_applicable:
            - "保密协议\n保密信息是指甲方提供的资料，无论是否标明保密。"
            - "Non-Disclosure Agreement\nConfidential Information means information that is marked confidential or that would reasonably be understood to be so."
      nda_scope_narrow.use:
        says: [secrecy.uses, secrecy.limited]
        required: true
        topic: [用于 | 用作 | 用途 | used for | used to | may use, secrecy.information | 数据]
        problem:
          zh: 协议限制了披露，但未见对保密信息用途的限制。
          en: The agreement limits disclosure, but not what the information may be used for.
        reason:
          zh: "{them}只要不对外披露，就可能将信息用于自己的业务。"
          en: "So long as it tells nobody, {them} may be able to use the information in its own business."
        cure: {zh: 限定使用目的。, en: Limit its use to the purpose.}
        edit: clause
        heading: {zh: 使用限制, en: Permitted use}
        near: [confidentiality]
        wording:
          zh: 保密信息仅可用于约定的合作目的，不得用于其他任何目的。
          en: Confidential information may be used only for the purpose for which it was disclosed.
        comment: {zh: 补充保密协议通常具有的用途限制。, en: We have added the usual limit on use.}
        examples:
          missing:
            - "保密协议\n乙方不得向第三方披露甲方的保密信息。"
            - "Non-Disclosure Agreement\nThe Recipient shall not disclose the Confidential Information."
          standard:
            - "Non-Disclosure Agreement\nThe Recipient shall use the Confidential Information solely to evaluate the project."
          not_understood:
            - "保密协议\n乙方可将甲方的资料用于本次审计。"

      nda_exceptions_missing:
        title: {zh: 保密义务缺少通常的例外, en: A usual exception is missing}
        protects: recipient
        priority: 3
        says: secrecy.public
        required: true
        problem:
          zh: 未见将已公开的信息排除在保密义务之外。
          en: No exception was found for information that is already public.
        reason:
          zh: "{us}可能因使用或披露本不应受限制的信息而构成违约。"
          en: "{us} could be in breach for using or disclosing what it ought to be free to."
        cure: {zh: 补足五项通常的例外。, en: Add the five usual exceptions.}
        edit: clause
        heading: {zh: 保密义务的例外, en: Exceptions}
        near: [confidentiality]
        wording:
          zh: 保密义务不适用于下列信息：（一）非因接收方违约而为公众所知的；（二）接收方在披露前已合法知悉的；（三）接收方从第三方合法获得且不负保密义务的；（四）接收方独立开发的。法律或有权机关要求披露的，接收方可在必要范围内披露，并应在法律允许时事先通知对方。
          en: These obligations do not apply to information that (a) is or becomes publicly known without the recipient's breach, (b) the recipient already knew, (c) it lawfully receives from a third party free of any duty of confidence, or (d) it develops independently. The recipient may disclose what the law or a court requires, after giving notice where that is lawful.
        comment: {zh: 补充保密协议通常具有的例外。, en: We have completed the customary exceptions.}
        examples:
          missing:
            - "保密协议\n乙方不得向第三方披露甲方的任何未公开信息。"
            - "Non-Disclosure Agreement\nThe Recipient shall not disclose any information that it receives."
          standard:
            - "保密协议\n保密信息不包括已为公众所知的信息。"
            - "Non-Disclosure Agreement\nConfidential Information excludes what is in the public domain."
      nda_exceptions_missing.compelled:
        priority: 4
        says: [secrecy.disclosing, secrecy.law, secrecy.compels]
        topic: required by law | required by the law | complying with any | 法律另有规定 | 法律规定的除外 | 依法披露
        unless: nda_compelled_notice
        required: true
        problem:
          zh: 未见允许按法律、法院或监管机关的要求披露。
          en: No exception was found for a disclosure that the law, a court or a regulator compels.
        reason:
          zh: "{us}可能不得不在违法与违约之间作出选择。"
          en: "{us} could have to choose between breaking the law and breaking the agreement."
        examples:
          missing:
            - "保密协议\n乙方不得披露保密信息，已为公众所知的除外。"
          standard:
            - "Non-Disclosure Agreement\nThe Recipient may disclose information where a court orders it to."
      nda_exceptions_missing.own_work:
        severity: low
        unless: secrecy_of_staff
        says: secrecy.own_work
        required: true
        topic: [secrecy.made, secrecy.unaided]
        problem:
          zh: 未见将接收方独立开发的信息排除在保密义务之外。
          en: No exception was found for what the recipient develops by itself.
        examples:
          missing:
            - "Non-Disclosure Agreement\nConfidential Information excludes what is in the public domain."
          standard:
            - "保密协议\n保密信息不包括乙方自行研发的信息。"
          not_understood:
            - "保密协议\n保密义务不及于乙方未借助甲方资料而得出的结论。"
      nda_exceptions_missing.known:
        severity: low
        priority: 4
        unless: secrecy_of_staff
        says: [secrecy.known, secrecy.holds]
        topic: [possess* | known to | known by, information]
        required: true
        problem:
          zh: 未见将接收方此前已知悉的信息排除在保密义务之外。
          en: No exception was found for what the recipient already knew.
        examples:
          missing:
            - "保密协议\n保密信息不包括乙方自行研发的信息。"
          standard:
            - "Non-Disclosure Agreement\nThis does not cover information already in the Recipient's possession."
      nda_exceptions_missing.third_party:
        severity: low
        priority: 4
        unless: secrecy_of_staff
        says: secrecy.third_source
        topic: [party.third, lawful* | rightful* | 合法]
        required: true
        problem:
          zh: 未见将从第三方合法获得的信息排除在保密义务之外。
          en: No exception was found for what the recipient lawfully gets from someone else.
        examples:
          missing:
            - "保密协议\n保密信息不包括乙方自行研发的信息。"
          standard:
            - "Non-Disclosure Agreement\nThis does not cover information received from a third party."

      nda_duration:
        title: {zh: 保密期限不当, en: How long secrecy lasts}
        priority: 3
        says: [secrecy.with_agreement, 保密 | confiden*]
        unless: secrecy_outlasts
        forbidden: true
        problem:
          zh: 保密义务只在协议或合作期间有效，未见终止后继续保密的约定。
          en: Secrecy lasts only as long as the agreement, and nothing makes it continue afterwards.
        reason:
          zh: 协议一旦终止，{them}即可能自由使用仍有价值的信息。
          en: "Once the agreement ends, {them} may be free to use information that is still valuable."
        cure: {zh: 约定终止后三至五年的保密期。, en: Have it last three to five years after the end.}
        edit: after
        wording:
          zh: 保密义务在本协议终止后三年内继续有效；构成商业秘密的信息，保密至其依法公开之日。
          en: The duty of confidence continues for three years after this agreement ends, and for a trade secret as long as it remains one.
        fallbacks:
          - wording:
              zh: 保密义务在本协议终止后两年内继续有效。
              en: The duty of confidence continues for two years after this agreement ends.
        comment:
          zh: 信息的价值不随协议终止而消失，建议约定合理的延续期。
          en: The information keeps its value after the agreement ends, so the duty should run on for a time.
        examples:
          off:
            - "保密协议\n乙方在本协议有效期内对甲方的资料承担保密义务。"
            - "Non-Disclosure Agreement\nDuring the term of this Agreement the Recipient shall keep the information confidential."
          not_applicable:
            - "保密协议\n乙方在合作期间及合作结束后三年内承担保密义务。"
            - "Non-Disclosure Agreement\nDuring the term and for three years thereafter the Recipient shall keep the information confidential."
      nda_duration.endless:
        protects: recipient
        says: [secrecy.endless, secrecy.duty]
        without: secrecy.fairly_endless
        forbidden: true
        problem: {zh: 保密义务永久有效，且不限于商业秘密。, en: "Secrecy never ends, and not only for trade secrets."}
        reason: &endless_reason
          zh: 信息早已失去价值后，{us}仍须管理这些信息并承担违约风险。
          en: "{us} must guard the information, and risks a claim, long after it has lost its value."
        cure: &endless_cure {zh: 限定为三至五年，商业秘密除外。, en: "Limit it to three to five years, save for trade secrets."}
        edit: sentence
        wording: &endless_wording
          zh: 保密义务自信息披露之日起三年内有效；构成商业秘密的信息，保密至其依法公开之日。
          en: The duty of confidence continues for three years from each disclosure, and for a trade secret as long as it remains one.
        fallbacks: &endless_fallbacks
          - wording:
              zh: 保密义务自信息披露之日起五年内有效；构成商业秘密的信息，保密至其依法公开之日。
              en: The duty of confidence continues for five years from each disclosure, and for a trade secret as long as it remains one.
        comment: &endless_comment
          zh: 建议对一般信息约定期限，商业秘密仍持续受保护。
          en: We have put a period on ordinary information. Trade secrets stay protected.
        examples:
          off:
            - "保密协议\n乙方不得披露甲方的保密信息。\n保密义务永久有效。"
            - "Non-Disclosure Agreement\nThe Recipient's obligations continue in perpetuity."
          standard:
            - "Non-Disclosure Agreement\nThe obligations last three years, and indefinitely for trade secrets."
      nda_duration.no_end:
        protects: recipient
        severity: low
        unless: secrecy_of_staff | term | expiry_date | secrecy.endless | secrecy.with_agreement
        says: [secrecy.ends, secrecy.duty]
        topic: ["{period}", secrecy.duty]
        required: true
        problem: {zh: 未见保密义务何时结束。, en: Nothing says when the duty of confidence ends.}
        reason: *endless_reason
        cure: *endless_cure
        edit: clause
        heading: {zh: 保密期限, en: Duration}
        near: [confidentiality]
        wording: *endless_wording
        fallbacks: *endless_fallbacks
        comment: *endless_comment
        examples:
          missing:
            - "保密协议\n乙方不得向第三方披露甲方的保密信息。"

      nda_return_missing:
        title: {zh: 未约定返还或销毁, en: No duty to return or destroy}
        says: [secrecy.returned, secrecy.information]
        topic: [留存 | 保留 | 留下 | 留有 | 存留 | 带走 | 清除 | retain | keep any | keep no, 副本 | 复制件 | 复印件 | 载体 | 备份 | 拷贝 | 底稿 | copy | copies | backup*]
        required: true
        problem:
          zh: 未见返还或销毁保密资料的义务。
          en: Nothing requires confidential material to be returned or destroyed.
        reason:
          zh: 合作结束后，资料及其副本仍可留在{them}手中。
          en: "{them} can keep the material and its copies after the dealings end."
        cure: {zh: 约定应要求返还或销毁。, en: Require return or destruction on request.}
        edit: clause
        heading: {zh: 资料的返还与销毁, en: Return of information}
        near: [confidentiality]
        wording:
          zh: 接收方应在收到披露方书面要求后10日内，返还或销毁保密信息及其全部副本，并书面确认。依法须留存的资料和系统自动备份可以保留，但仍应保密。
          en: Within 10 days of a written request, the recipient shall return or destroy the confidential information and all copies, and confirm in writing that it has. It may keep routine backups and what the law requires it to keep, which stay confidential.
        comment: {zh: 补充通常的返还和销毁条款。, en: We have added the usual duty to return or destroy.}
        examples:
          missing:
            - "保密协议\n乙方不得向第三方披露甲方的保密信息。"
            - "Non-Disclosure Agreement\nThe Recipient shall not disclose the Confidential Information."
          standard:
            - "保密协议\n合作结束后，乙方应交还全部资料。"
            - "Non-Disclosure Agreement\nOn request the Recipient shall destroy all documents, but may keep backups."
          not_understood:
            - "保密协议\n工作结束后，乙方处不得留有任何备份。"
