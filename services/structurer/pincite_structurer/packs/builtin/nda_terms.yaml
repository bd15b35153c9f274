# The questions that are asked of a non-disclosure agreement. They follow ContractNLI's hypotheses
# (Koreeda and Manning, CC BY 4.0).
deal_terms:
  nda_marking_required:
    label: {zh: 须标明保密, en: Marking required}
    question:
      zh: 是否只保护披露方标明为保密的信息？
      en: Is only what the discloser identifies as confidential covered?
    value: choice
    choices: &yes_no
      "yes": {zh: 是, en: "Yes"}
      "no": {zh: 否, en: "No"}
  nda_technical_only:
    label: {zh: 仅限技术信息, en: Technical information only}
    question:
      zh: 是否只保护技术信息？
      en: Is only technical information covered?
    value: choice
    choices: *yes_no
  nda_oral_covered:
    label: {zh: 涵盖口头信息, en: Oral disclosure covered}
    question:
      zh: 口头告知的信息是否也可受保护？
      en: Can what is conveyed by word of mouth be covered?
    value: choice
    choices: *yes_no
  nda_limited_use:
    label: {zh: 限定用途, en: Limited use}
    question:
      zh: 接收方是否只能为约定目的使用？
      en: May the recipient use it only for the stated purpose?
    value: choice
    choices: *yes_no
  nda_share_employees:
    label: {zh: 可告知员工, en: Sharing with employees}
    question:
      zh: 接收方可否告知部分员工？
      en: May the recipient share it with some of its employees?
    value: choice
    choices: *yes_no
  nda_share_advisers:
    label: {zh: 可告知顾问等第三方, en: Sharing with advisers}
    question:
      zh: 接收方可否告知顾问等第三方？
      en: May the recipient share it with some third parties, such as advisers?
    value: choice
    choices: *yes_no
  nda_compelled_notice:
    label: {zh: 依法披露须通知, en: Notice of compelled disclosure}
    question:
      zh: 依法必须披露时，接收方是否须通知披露方？
      en: Must the recipient tell the discloser when the law compels disclosure?
    value: choice
    choices: *yes_no
  nda_agreement_secret:
    label: {zh: 协议本身保密, en: The agreement is secret}
    question:
      zh: 是否不得透露协议的订立或磋商？
      en: Is the recipient barred from revealing that it was made or negotiated?
    value: choice
    choices: *yes_no
  nda_no_reverse_engineering:
    label: {zh: 禁止反向工程, en: No reverse engineering}
    question:
      zh: 是否禁止反向工程？
      en: Is reverse engineering barred?
    value: choice
    choices: *yes_no
  nda_independent_development:
    label: {zh: 可独立开发, en: Independent development}
    question:
      zh: 接收方可否自行开发类似信息？
      en: May the recipient develop similar information by itself?
    value: choice
    choices: *yes_no
  nda_third_party_source:
    label: {zh: 可从第三方取得, en: Third-party sources}
    question:
      zh: 接收方可否从第三方取得类似信息？
      en: May the recipient obtain similar information from a third party?
    value: choice
    choices: *yes_no
  nda_no_licence:
    label: {zh: 不授予权利, en: No licence}
    question:
      zh: 是否约定接收方对信息不取得任何权利？
      en: Does the recipient get no right in the information?
    value: choice
    choices: *yes_no
  nda_return:
    label: {zh: 终止时返还或销毁, en: Return or destruction}
    question:
      zh: 协议终止时是否须返还或销毁？
      en: Must some of it be returned or destroyed when the agreement ends?
    value: choice
    choices: *yes_no
  nda_may_copy:
    label: {zh: 可复制, en: Copies allowed}
    question:
      zh: 接收方可否在某些情形下复制？
      en: May the recipient make copies in some circumstances?
    value: choice
    choices: *yes_no
  nda_no_solicitation:
    label: {zh: 禁止招揽, en: No solicitation}
    question:
      zh: 是否禁止招揽披露方的人员？
      en: Is the recipient barred from soliciting some of the discloser's people?
    value: choice
    choices: *yes_no
  nda_survival:
    label: {zh: 终止后义务存续, en: Survival}
    question:
      zh: 是否有义务在协议终止后继续有效？
      en: Do some duties outlast the agreement?
    value: choice
    choices: *yes_no
  nda_may_retain:
    label: {zh: 可留存, en: Retention allowed}
    question:
      zh: 返还或销毁之后可否留存部分信息？
      en: May the recipient keep some of it after return or destruction?
    value: choice
    choices: *yes_no
