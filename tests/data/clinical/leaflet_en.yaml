text: |
  Veltrazole Tablets: Prescribing Information
  Revised: 09/2024
  1 INDICATIONS AND USAGE
  Veltrazole is indicated for the treatment of erosive oesophagitis in adults.
  2 DOSAGE AND ADMINISTRATION
  The recommended dose is 40 mg once daily for 8 weeks. In patients with severe hepatic impairment, do not exceed 20 mg per day.
  3 DOSAGE FORMS AND STRENGTHS
  Tablets: 20 mg and 40 mg.
  4 CONTRAINDICATIONS
  • Known hypersensitivity to veltrazole.
  • Patients receiving rilpivirine.
  5 WARNINGS AND PRECAUTIONS
  Long-term therapy may lower magnesium.
  10 OVERDOSAGE
  Single doses of 240 mg caused no symptoms.
genre: drug_leaflet
date: [2024-09]
indication: [erosive oesophagitis]
contraindication: [Known hypersensitivity, Patients receiving rilpivirine]
dose: [Veltrazole 40 mg, Veltrazole 20 mg/day]
