# What reading the file showed. These rules apply to every type of document.
texts:
  checks.unnamed_signer: {zh: 未具名的签署人, en: an unnamed signer}
  checks.part.unspecified: {zh: 未知类型的内容, en: parts of an unknown kind}
  checks.part.attachment: {zh: 附带文件, en: attached files}
  checks.part.embedded_object: {zh: 嵌入对象, en: embedded objects}
  checks.part.picture: {zh: 图片或图形, en: pictures or drawings}
  checks.part.media: {zh: 音频或视频, en: recordings}
  checks.part.linked: {zh: 外部链接的内容, en: linked parts}
  checks.part.formulas: {zh: 工作表的公式结果, en: sheets of formula results}

rules:
  hidden_text:
    title: {zh: 文件含隐藏文字, en: Hidden text}
    severity: high
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 请对方说明这些文字的来由，并提供不含隐藏内容的文本。
      en: Ask where these words came from, and for a copy without them.
    comment:
      zh: 请说明文件中隐藏文字的来由，并提供不含隐藏内容的文本。
      en: Please explain the hidden text in this file, and send a copy without it.
    messages:
      found:
        zh: 文件中有 {count} 处文字在阅读时不显示。它们未计入正文，也未参与审查。
        en: The file has passages that a viewer does not show ({count}). They were kept out of the review.

  struck_text:
    title: {zh: 文件含划去的文字, en: Struck-out text}
    severity: medium
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 确认各方均同意删去这些文字，再以清洁版签署，或在改动处签章。
      en: Confirm that every party agrees to drop these words, and sign a clean copy or initial each change.
    comment:
      zh: 请确认划去的文字不属于本合同。
      en: Please confirm that the struck words are no part of the contract.
    messages:
      found:
        zh: 文件中有 {count} 处文字被划去。审查按删去这些文字后的文本进行。
        en: The file has passages with a line through them ({count}). It was reviewed without those words.

  text_layer_mismatch:
    title: {zh: 文字层与页面图像不符, en: Text layer disagrees with the picture}
    severity: high
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 以页面图像为准，不要从此文件复制文字；必要时核对纸质原件。
      en: Go by the picture, copy no text from this file, and compare with the original.
    messages:
      found:
        zh: 文字层有 {count} 行与页面图像不一致。审查以图像上的文字为准。
        en: Lines of the text layer differ from the picture of the page ({count}). The review used the picture.

  tracked_changes:
    title: {zh: 存在未处理的修订, en: Tracked changes}
    severity: medium
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 逐一接受或拒绝修订，再以清洁版签署。
      en: Accept or reject each change, and sign a clean copy.
    messages:
      found:
        zh: 文件有 {inserted} 处插入和 {deleted} 处删除尚未处理。审查按全部接受后的文本进行。
        en: The file has insertions ({inserted}) and deletions ({deleted}) that nobody has accepted. It was reviewed as if all were.

  page_unread:
    title: {zh: 有页面或内容未能读取, en: Page or part not read}
    severity: high
    basis: {zh: 文件读取结果, en: From reading the file}
    cure:
      zh: 排除原因后重新提交，或人工阅读这些内容。
      en: Remove the cause and submit the file again, or read what was left out yourself.
    messages:
      found:
        zh: 第 {pages} 页未能读取，未经审查。{reason}
        en: Page {pages} was not read, and so not reviewed. {reason}
      parts:
        zh: 文件中有 {count} 项{what}未能读取，未经审查。{reason}
        en: "Not read, and so not reviewed: {what} ({count}). {reason}"
      apart:
        zh: 文件带有 {count} 个附件（{names}），可能改变本文档的内容。附件另行处理，本次审查未计入。
        en: "Attachments that may change this document, and are dealt with apart from it: {count} ({names})."
      named_parts:
        zh: 文件中有 {count} 项{what}（{names}）未能读取，未经审查。{reason}
        en: "Not read, and so not reviewed: {what} ({count}: {names}). {reason}"

  signature_invalid:
    title: {zh: 电子签名失效或签后被改动, en: Digital signature broken or outdated}
    severity: high
    basis:
      zh: 《电子签名法》第十三条（签署后的任何改动应能被发现）
      en: Electronic Signature Law art. 13 (any change after signing must be detectable)
    cure:
      zh: 向签署人索取签署时的原始文件并比对，或重新签署。
      en: Get the file as it was signed and compare the two, or have it signed again.
    messages:
      broken:
        zh: "{signer}的电子签名已失效：所签内容被改动过。"
        en: "The digital signature of {signer} is broken: the signed bytes were altered."
      changed:
        zh: 文件在{signer}签名之后被改动过，现在的内容不一定是其签署的内容。
        en: The file was changed after {signer} signed it, so it may not show what was signed.
      revoked:
        zh: "{signer}签名所用的证书已被吊销。"
        en: The certificate with which {signer} signed has been revoked.
      unsigned_pages:
        zh: 第 {pages} 页不在任何电子签名的保护范围内，可能是签署后加入或改动的。
        en: "No signature covers these pages, which may have been added or changed since: {pages}."
      revocation_unchecked:
        zh: "{signer}的签名完好，证书属于可信根，但未能核实证书是否已被吊销。"
        en: The signature of {signer} is intact and leads to a root, but its certificate may have been revoked.
      untrusted:
        zh: "{signer}的签名完好，但其证书不属于已配置的可信根，身份未获确认。"
        en: The signature of {signer} is intact, but its certificate leads to no configured root.
      unverified:
        zh: 文件带有{signer}的签名，但其算法无法在此验证。
        en: The file has a signature of {signer} in a scheme that cannot be verified here.
