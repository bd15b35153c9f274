tables:
  # The least warranty in years. Seasons count as years. The structure is warranted for its design
  # life, which for an ordinary building is 50 years.
  checks.warranties:
    - {part: waterproofing, years: 5}
    - {part: heating, years: 2}
    - {part: fittings, years: 2}
    - {part: structure, years: 50}
    - {part: whole, years: 2}

texts:
  checks.warranty.waterproofing: {zh: 防水工程最低为 5 年, en: waterproofing needs at least 5 years}
  checks.warranty.heating: {zh: 供热与供冷系统最低为 2 个采暖期、供冷期, en: heating and cooling need at least two seasons}
  checks.warranty.fittings: {zh: 管线、设备安装和装修工程最低为 2 年, en: "wiring, pipes, installation and fit-out need at least 2 years"}
  checks.warranty.structure: {zh: 地基基础和主体结构应为设计使用年限, en: the structure needs its whole design life}
  checks.warranty.whole: {zh: 法定各项保修期均不低于 2 年, en: no part's legal minimum is below 2 years}

rules:
  warranty_too_short:
    title: {zh: 工程保修期低于法定下限, en: Construction warranty too short}
    severity: high
    basis:
      zh: 《建设工程质量管理条例》第四十条
      en: Regulations on Construction Quality, art. 40
    cure: {zh: 将保修期延长至法定下限。, en: Lengthen the warranty to the legal minimum.}
    comment:
      zh: 保修期低于法定的最低期限，建议延长。
      en: The warranty is shorter than the law allows. We propose to extend it.
    edits:
      short: {edit: value, standard: "{least}"}
    messages:
      no_length:
        zh: 约定了工程保修，但未能读出各部位的保修期。
        en: The works are warranted, but for how long was not found.
      short:
        zh: 保修期约定为{length}，而{part}。
        en: The warranty is {length}, but {part}.
    examples:
      raised:
        - "施工合同\n屋面防水工程的保修期为两年。"
        - "装修工程合同\n保修期：防水五年，电气管线和给排水管道十二个月。"
        - "施工合同\n供热系统保修一个采暖期。"
        - "施工合同\n本工程质量保修期为一年。"
      not_raised:
        - "施工合同\n保修期：主体结构为设计使用年限，屋面防水为5年，供热系统为2个采暖期，装修工程为2年。"
        - "施工合同\n防水工程保修期内，承包人应在接到通知后7日内维修。"
        - "设备买卖合同\n防水电机的保修期为一年。"
