# What all edits share. The patterns run on folded text.
texts:
  edits.omitted: {zh: （删除）, en: "[Intentionally omitted]"}
  edits.price: {zh: 合同总价, en: the amounts paid and payable under it}
  edits.fallback: {zh: "备选方案{number}", en: "Fallback {number}"}
  edits.add_clause: {zh: "建议补充“{heading}”条款。", en: "We propose to add a clause: {heading}."}
  edits.suggested: {zh: "建议措辞：{wording}", en: "Proposed wording: {wording}"}

patterns:
  # A contract without these has no price for a cap to refer to.
  checks.edits.has_price: 总价|价款|价格|货款|报酬|租金|服务费|合同金额|\b(?:fees?|prices?|royalt)
  # The title of a closing clause that gathers terms on any subject.
  checks.edits.general: 其[他它]|附则|一般条款|通用条款|杂项|miscellaneous|general
  # Words of a heading that do not tell its subject.
  checks.edits.plain_words: 合同|协议|责任|义务|条款|约定|服务|保证|个人|实现|工作|[与和及的]|\b(?:limitation|general|service|agreement|contract|personal)s?\b
  # A paragraph after the last clause that closes the contract: its copies, annexes and signatures.
  checks.edits.closing:
    - 一式.{1,4}份|无正文|^\W*附件|^\W*附[:表录]|盖章\W*$|签[字章名]\W*$
    - ^[^。;.]{0,14}:[^。;]{0,60}$
    - ^[\d\s_年月日./-]+$
    - ^\W*(?:in witness|signed|executed|agreed and accepted|by:|/s/|signatures?\b)
  # Wording that speaks only of the sentence before it.
  checks.edits.points_back: ^[，,]|前述|上述|该|此|同等|同样|\b(?:that|those|such|same|so|likewise)\b
  # The words by which a sentence points to a list below it.
  checks.edits.list_follows: (?:下列|以下|如下)(?:情[形况]|行为|条件|事[由项]|方式)|\b(?:any|one) of the following\b
  # The words that let a party leave a contract for nothing.
  checks.rights.at_no_cost:
    - '[，,]?(?:并且|[且并而])?(?:无[需须]|不[需必]?)(?:[向对].{2,3})?(?:承担|支付|给予|作出|负)[^，,。;]{0,8}(?:责任|补偿|赔偿|违约金)(?=[，,。;])'
    - ',? (?:and )?without (?:any |further )*(?:liability|penalty|compensation)(?: or \w+)?(?: to (?:the )?\w+)?(?=[.,;])'
  # The words that deny the other party the same way out.
  checks.rights.others_denied:
    - '[，,](?:但|而)?[^，,。;]{0,4}(?:无权|不得)(?:提前|单方面?)?(?:解除|终止|解约|退租)(?:本?合同|本?协议)?(?=[。;])'
    - '(?<=\.) (?:the )?\w+(?: \w+)? (?:has no (?:such|corresponding|equivalent) right|(?:has no right to|may not|shall not) terminate(?: this agreement)?(?: for convenience)?)\.'
  # A court that is named by a party's seat.
  checks.courts.seat_of_party: (?:[甲乙丙买卖供需]方|[原被]告|(?:出租|承租|发包|承包|起诉|守约)[方人])[方的 ]*(?:所在|住所|注册)地
  # What joins the two ends of a range, such as 千分之三到百分之一.
  checks.edits.range: \s*(?:[至到~—-]|to)\s*
  # The words that offer a second forum, after a first that is complete in itself.
  checks.forums.second_offered: (?<=仲裁|起诉|诉讼)或者?|(?<=仲裁|起诉|诉讼|解决|裁决)[，,]\s*(?:或者?|也可以?|亦可)
