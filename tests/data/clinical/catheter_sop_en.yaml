text: |
  Harrowgate Vale Hospitals
  Standard Operating Procedure: Male Urinary Catheterisation
  Document No: HVH-NUR-027
  Version: 3.1
  Date issued: 4 February 2025
  Review date: February 2028
  1. Purpose
  This procedure tells nursing staff how to catheterise an adult patient safely.
  2. Indications
  • Acute or chronic urinary retention
  • Accurate measurement of urine output in critically ill patients
  • Bladder irrigation
  3. Contraindications
  Absolute:
  • Suspected urethral injury
  Relative:
  • Recent urethral or prostate surgery
  • Known urethral stricture
  Anticoagulation is not a contraindication.
  4. Equipment
  • Catheterisation pack
  • Foley catheter (12 to 14 Ch)
  • Sterile gloves x 2
  • 10 ml syringe
  • Drainage bag
  5. Procedure
  1. Explain the procedure and obtain verbal consent.
  2. Wash your hands and open the pack.
  3. Clean the meatus with 0.9% sodium chloride.
  4. Instil 11 ml of lidocaine 2% gel and wait five minutes.
  5. Pass the catheter until urine flows.
  6. Inflate the balloon with 10 ml of sterile water.
  7. Attach the drainage bag and record the residual volume.
  6. Antibiotic cover
  Do not give antibiotics routinely. Patients with a previous catheter-related infection should receive gentamicin 80 mg IM as a single dose.
genre: procedure
standard_number: [HVH-NUR-027]
version: ["3.1"]
date: [2025-02-04, 2028-02]
indication: [urinary retention, Accurate measurement, Bladder irrigation]
contraindication: [absolute Suspected urethral injury, relative Recent urethral, relative Known urethral stricture]
step: [Explain the procedure, Wash your hands, Clean the meatus, Instil 11 ml, Pass the catheter, Inflate the balloon, Attach the drainage]
dose: [lidocaine 11 ml, gentamicin 80 mg]
device: [Catheterisation pack, Foley catheter, Sterile gloves, syringe, Drainage bag]
consent_item: [obtain verbal consent]
