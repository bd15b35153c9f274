text: |
  Eastmere Women's Hospital
  Postpartum Haemorrhage Protocol
  Reference	Version	Effective date	Next review
  OBS/014	4	12 June 2024	12 June 2027
  1 Scope
  This protocol applies to all women who lose more than 500 ml of blood after birth.
  2 Immediate management
  Carry out the following steps in order:
  a) Call for help and lay the woman flat.
  b) Insert two large-bore cannulae and take 20 ml of blood.
  c) Rub up the uterus and empty the bladder with a urinary catheter.
  d) Give tranexamic acid 1 g intravenously over 10 minutes; a second dose of 1 g may be given after 30 minutes.
  3 Uterotonics
  3.1 Oxytocin
  Give 5 units by slow IV injection, followed by an infusion of 40 units in 500 ml of normal saline over 4 hours.
  3.2 Ergometrine
  The dose is 500 micrograms IM. It should not be given to women with hypertension.
  3.3 Carboprost
  Carboprost 0.25 mg IM may be repeated every 15 minutes to a maximum of 2 mg. Asthma is a relative contraindication. If it is unavailable, use a prostaglandin tablet, 800 micrograms sublingually.
  4 Intrauterine balloon
  Balloon tamponade is indicated when bleeding from an atonic uterus continues despite drugs.
  Do not use the balloon in women with:
  - uterine rupture
  - purulent infection of the genital tract
  5 Afterwards
  Offer paracetamol 1 g four times a day and ibuprofen 400 mg three times a day. Women taking enoxaparin 40 mg before birth need a haematology review. Transfuse if haemoglobin is below 70 g/L.
genre: guideline
standard_number: [OBS/014]
version: ["4"]
date: [2024-06-12, 2027-06-12]
step: [Call for help, Insert two, Rub up, Give tranexamic acid]
indication: [Balloon tamponade is indicated]
contraindication: [should not be given to women, relative Asthma, uterine rupture, purulent infection]
dose: [tranexamic 1 g, tranexamic 1 g, oxytocin 5 U, oxytocin 40 U, ergometrine 500 μg, carboprost 0.25 mg, carboprost 2 mg, paracetamol 1 g, ibuprofen 400 mg]
device: [urinary catheter]
