dictionaries:
  starter:
    label: {zh: 入门医学词表, en: Starter medical dictionary}
    note:
      zh: 由语言模型编写，未经临床验证，仅供试用。
      en: Written by a language model and not clinically validated. It is only a start.
    types: [medical]
    file: starter.csv
  units:
    label: {zh: 计量单位, en: Units}
    note:
      zh: 由语言模型编写，未经临床验证。
      en: Written by a language model and not clinically validated.
    types: [medical]
    # Case counts here: 18 G is a needle, and mIU is a billionth of MIU.
    units:
      g: [克, gram, grams]
      mg: [毫克, MG, milligram, milligrams]
      μg: [微克, µg, ug, mcg, microgram, micrograms]
      ng: [纳克, nanogram, nanograms]
      IU: [国际单位, iu, I U, I.U., international unit, international units]
      U: [单位, u, unit, units, Units]
      ml: [毫升, mL, ML, millilitre, millilitres, milliliter, milliliters]
      L: [升, litre, litres, liter, liters]
      mmol: [毫摩尔, millimole, millimoles]
      mEq: [毫当量, meq]
      kg: [千克, 公斤, Kg, kilogram, kilograms]
      mmHg: [毫米汞柱, mm Hg]
      mmol/L: [毫摩尔/升, mmol/l]
      μmol/L: [微摩尔/升, µmol/L, umol/L]
      g/L: [克/升, g/l]
      mg/dL: [毫克/分升, mg/dl]
      cmH2O: [厘米水柱, cmH₂O]
      ℃: [摄氏度, °C]

words:
  # A table's headers. Case, spaces, punctuation and what stands in brackets do not count.
  terms.column.name:
    [term, name, 术语, 名称, terms, preferred term, preferred name, preferred label, canonical, canonical name,
     canonical term, standard term, standard name, term name, concept, concept name, full name, full form,
     long form, expansion, entry, word, generic name, drug name, chinese, chinese name, chinese term, zh, name zh,
     term zh, 术语名称, 术语名, 标准术语, 标准名称, 标准名, 标准词, 规范名, 规范名称, 规范术语, 首选术语, 首选词, 主题词,
     词条, 词语, 名词, 全称, 中文全称, 中文, 中文名, 中文名称, 中文术语, 通用名, 通用名称, 药品名称, 药品名, 药名, 药物名称,
     药品通用名, 疾病名称, 诊断名称, 手术名称, 项目名称, 器械名称, 術語, 名稱]
  terms.column.translation:
    [english, english name, english term, en, name en, term en, translation, 英文, 英文名, 英文名称, 英文全称, 英文术语]
  terms.column.abbreviations:
    [abbreviation, abbreviations, abbr, abbrev, acronym, acronyms, short name, short form, 缩写, 缩略语, 缩略词, 缩写词,
     简称, 简写, 英文缩写, 英文简称, 縮寫]
  terms.column.synonyms:
    [synonym, synonyms, alias, aliases, variants, other names, also known as, brand name, brand names, spellings,
     unit spellings, 同义词, 同义语, 近义词, 别名, 别称, 又称, 俗称, 曾用名, 商品名, 其他名称, 单位写法, 其他写法, 同義詞]
  terms.column.category:
    [category, categories, type, class, kind, semantic type, 类别, 分类, 类型, 种类, 术语类别, 术语类型, 语义类型, 類別, 分類]
  terms.column.code: [code, id, concept id, term id, icd, icd-10, icd code, 编码, 代码, 编号, 术语编码, 疾病编码, ICD编码, 編碼]

  # Other words for a category. One that is in no list is kept as it is.
  terms.category.drug: [drug, drugs, medicine, medicines, medication, medications, 药物, 药品, 西药, 中成药, 疫苗, 生物制品]
  terms.category.device: [device, devices, equipment, supply, supplies, 器械, 医疗器械, 设备, 耗材, 医用耗材]
  terms.category.condition: [condition, disease, diagnosis, symptom, 疾病, 诊断, 症状, 病症]
  terms.category.procedure: [procedure, operation, surgery, 操作, 手术, 手术操作]
  terms.category.test: [test, lab test, examination, scale, 检查, 检验, 量表]
  terms.category.unit: [unit, units, 单位, 计量单位]

  # In a query, these stand for an abbreviation only if they are typed in its case.
  terms.everyday:
    [ace, act, add, age, aid, aids, air, all, and, any, are, arm, art, ask, bad, bed, bid, big, but, can, cap, car,
     care, case, cast, cat, cost, cut, date, day, did, due, end, fast, fee, few, fit, for, from, gap, get, had, has, her,
     him, his, hit, how, ice, its, key, lab, last, law, leg, let, life, list, low, man, map, may, men, more, must, net,
     new, not, now, off, old, one, our, out, own, paid, part, pay, per, pet, plan, put, rate, red, rest, risk, run, sad,
     safe, sale, say, see, set, she, sum, tax, ten, term, test, that, the, this, time, tip, tips, top, two, use, vat,
     was, way, what, when, who, why, will, with, you]

patterns:
  # What stands between a name and its abbreviation, in either order, where a document defines one.
  terms.defines:
    - '\s*[(\[](?:[a-z][a-z\s,''-]{0,80}[,，;]\s*)?(?:以下)?(?:简称|缩写|英文缩写)?为?[:\s"]*'
    - '\s*(?::|=|—{1,2}|-\s)\s*|[ \t]+|, *(?:[a-z ]{1,30}, *)?'
    - '\s*[,，]?\s*(?:是指|指|即|表示|简称为?|缩写为|stands for|means|or)\s*'
  # Beside a drug's entry, these make it a piece of another drug's name, as 吗啡 is of 阿扑吗啡.
  terms.name_before: '{{clinical.first_syllable}}\Z'
  terms.name_after: '[酮胺酯啶酸]'

texts:
  terms.category.drug: {zh: 药物, en: Drug}
  terms.category.device: {zh: 器械, en: Device}
  terms.category.condition: {zh: 疾病与症状, en: Condition}
  terms.category.procedure: {zh: 操作与手术, en: Procedure}
  terms.category.test: {zh: 检查与量表, en: Test}
  terms.category.unit: {zh: 单位, en: Unit}
