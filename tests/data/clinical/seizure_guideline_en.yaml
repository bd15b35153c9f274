text: |
  Guideline for the Management of Status Epilepticus
  Second edition
  Published March 2023
  Background
  Status epilepticus is a seizure that lasts more than five minutes. In one trial, patients given lorazepam 2 mg stopped seizing less often than expected.
  Treatment algorithm
  Step 1: Secure the airway, give oxygen and check the blood glucose.
  Step 2: Give lorazepam 0.1 mg/kg IV (maximum 4 mg). If there is no venous access, give 10 mg of buccal midazolam instead.
  Step 3: If the seizure continues, give levetiracetam 60 mg/kg, up to 4,500 mg, over 10 minutes.
  Step 4: Call the anaesthetist.
  Second-line drugs
  Drug	Loading dose	Maximum dose	Vial strength
  Phenytoin	20 mg/kg	2 g	250 mg
  Sodium valproate	40 mg/kg	3000 mg	400 mg
  Lacosamide	400 mg	-	200 mg
  Safety
  Phenytoin is contraindicated in second- or third-degree heart block. Valproate must not be used in pregnancy. Use phenobarbital with caution in respiratory disease. Renal impairment is not a contraindication to levetiracetam. Do not give diazepam 20 mg intramuscularly.
  Where alcohol misuse is suspected, give thiamine 250 mg IV before glucose. A phenytoin level of 10 to 20 mg/L is therapeutic.
genre: guideline
version: [Second edition]
date: [2023-03]
contraindication: [Phenytoin is contraindicated, Valproate must not, caution phenobarbital]
step: [Secure the airway, Give lorazepam, If the seizure continues, Call the anaesthetist]
dose: [lorazepam 0.1 mg/kg, lorazepam 4 mg, midazolam 10 mg, levetiracetam 60 mg/kg, levetiracetam 4500 mg, phenytoin 20 mg/kg, phenytoin 2 g,
  valproate 40 mg/kg, valproate 3000 mg, lacosamide 400 mg, thiamine 250 mg]
