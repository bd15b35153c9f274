text: |
  Consent Form for Laparoscopic Cholecystectomy
  Form No: CF-12	Version 2
  Patient name: ____________
  Why the operation is proposed
  The operation removes the gallbladder, to prevent further pain and infection from gallstones.
  Serious or frequent risks
  - Bleeding or wound infection
  - Injury to the bile duct
  - Blood clots in the legs or lungs
  Alternatives
  You may choose a low-fat diet and pain relief, or no treatment.
  Statement of patient
  I agree to the operation described on this form.
  I understand that I can withdraw my consent at any time.
  I acknowledge that a particular surgeon cannot be guaranteed.
  Patient's signature: ______________	Date: ________
  Signature of surgeon: ______________	Date: ________
genre: consent_form
standard_number: [CF-12]
version: ["2"]
consent_item: [purpose removes the gallbladder, risks Bleeding, risks Injury to the bile, risks Blood clots, alternatives low-fat diet,
  agreement I agree, withdrawal I understand, I acknowledge, signature Patient's signature, signature Signature of surgeon]
