text: |
  CLINICAL GUIDELINE
  Diabetic Ketoacidosis in Adults
  Guideline ID: MED-114
  Version No: 5.0
  Ratified on: 18/11/2024
  Who this is for
  Patients aged 18 and over with ketoacidosis.
  Management
  First hour
  1. Start 0.9% sodium chloride, 1000 ml over one hour.
  2. Start a fixed-rate insulin infusion at 0.1 units/kg/hour.
  3. Continue the patient's usual long-acting insulin.
  4. Check potassium, and add 40 mmol/L to later bags if it is under 5.5.
  Bicarbonate
  Sodium bicarbonate is not indicated. When glucose falls below 14 mmol/L add 10% glucose at 125 ml/hour.
  Thromboprophylaxis
  Prescribe dalteparin 5000 units subcutaneously once daily (2500 units if weight is under 50 kg).
  Contraindications to dalteparin include active bleeding, a platelet count below 50 and previous heparin-induced thrombocytopenia.
  Cautions: eGFR below 30; recent surgery.
genre: guideline
standard_number: [MED-114]
version: ["5.0"]
date: [2024-11-18]
indication: [Patients aged 18]
step: [Start 0.9%, Start a fixed-rate, Continue the patient, Check potassium]
contraindication: [active bleeding, caution eGFR below 30, caution recent surgery]
dose: [chloride 1000 ml, insulin 0.1 U/kg/h, glucose 125 ml/h, dalteparin 5000 U, dalteparin 2500 U]
