british_style:
  text: |
    DATED 3 MARCH 2026
    SUPPLY AGREEMENT
    THIS AGREEMENT is made on the 3rd day of March, 2026
    BETWEEN:
    (1) THORNFIELD AND MARSH LIMITED (company number 01234567), a company incorporated in England and Wales whose registered office is at 4 Weir Lane, Leeds LS1 4AB (the "Supplier"); and
    (2) Okapi Retail plc of 19 Canal Street, Manchester M1 3HE (the "Customer").
    1. This Agreement shall commence on 1 April 2026 and shall continue for a period of two (2) years.
    2. The total price is £48,000 exclusive of VAT.
    3. This Agreement is governed by English law and the parties submit to the exclusive jurisdiction of the courts of England and Wales.
  fields: {title: SUPPLY AGREEMENT, party_a: Okapi Retail plc, party_b: THORNFIELD AND MARSH LIMITED,
           signing_date: 2026-03-03, effective_date: 2026-04-01, term: 2 years, total_amount: "48000.00",
           currency: GBP, tax_basis: excluded, governing_law: England, forum: courts of England and Wales}
  details: ["THORNFIELD AND MARSH LIMITED 4 Weir Lane, Leeds LS1 4AB", "Okapi Retail plc 19 Canal Street, Manchester M1 3HE"]
american_style:
  text: |
    Exhibit 10.4
    MASTER SERVICES AGREEMENT
    This Master Services Agreement (this “Agreement”) is entered into as of January 15, 2026 (the “Effective Date”) by and among Larkspur Robotics, Inc., a corporation organized under the laws of the State of Delaware, with offices at 12 Alder Way, Austin, Texas, U.S.A. (“Larkspur”), Pell & Rowe, L.L.C. (“Contractor”), and Dana K. Whitlock, an individual (“Guarantor”).
    1. Fees. Larkspur shall pay a fixed fee of One Hundred Twenty Thousand and 00/100 Dollars ($120,000.00), payable 40% upon signing and 60% upon acceptance. Overdue amounts bear interest at one and one-half percent (1.5%) per month.
    2. Term. The initial term of this Agreement shall be eighteen (18) months, and it shall renew for one-year terms unless either party gives sixty (60) days' notice.
    3. The laws of the Commonwealth of Massachusetts govern this Agreement.
  fields: {title: MASTER SERVICES AGREEMENT, parties: "Larkspur Robotics, Inc. | Pell & Rowe, L.L.C. | Dana K. Whitlock",
           signing_date: 2026-01-15, effective_date: 2026-01-15, total_amount: "120000.00", term: 18 months,
           governing_law: Massachusetts, interest_rate: null}
  instalments: [progress 40%, progress 60%]
  penalties: [late_interest 1.5% per month]
letter:
  text: |
    June 9, 2026
    Quillon Partners LLC
    200 Harbor Street
    Re: Confidentiality Agreement
    Ladies and Gentlemen:
    In connection with a possible transaction with Brightwater Foods Corp., a Nevada corporation (the “Company”), you have asked for information.
    For a period of one year you will not solicit the Company's employees.
    This letter agreement will terminate on the second anniversary of the date hereof, and is governed by New York law.
  fields: {title: Confidentiality Agreement, parties: Quillon Partners LLC | Brightwater Foods Corp.,
           signing_date: 2026-06-09, effective_date: null, term: 2 years, governing_law: New York}
blanks_stay_blank:
  text: |
    NON-DISCLOSURE AGREEMENT
    This Non-Disclosure Agreement is made as of ________, 20__ between Ferncastle Labs Inc., a Delaware corporation (“Discloser”), and ______________, a ________ corporation (“Recipient”).
    Either party may terminate this Agreement on thirty (30) days' written notice.
  fields: {parties: Ferncastle Labs Inc., signing_date: null, effective_date: null, term: null, governing_law: null}
amendment_cites_the_original:
  text: |
    AMENDMENT NO. 2
    TO
    DISTRIBUTION AGREEMENT
    This Amendment No. 2 (“Amendment”) to the Distribution Agreement dated May 1, 2021 between Ardent Optics GmbH & Co. KG (“Ardent”) and lumeno.io, Inc. (“Distributor”) is made on July 7, 2026.
  fields: {title: AMENDMENT NO. 2 TO DISTRIBUTION AGREEMENT, parties: "Ardent Optics GmbH & Co. KG | lumeno.io, Inc.",
           signing_date: 2026-07-07}
labelled_form:
  text: |
    SALES CONTRACT
    Contract No.: QD-26/118
    Date: 25/02/2026
    Seller: Qingdao Laoshan Tyre Co., Ltd.
    Buyer: Meridian Fleet Pty Ltd
    1. Total contract value: USD 1.2 million.
    2. Payment: 30% by T/T in advance; 70% against the bill of lading.
    3. Any dispute shall be submitted to the China International Economic and Trade Arbitration Commission. This Contract shall be governed by the laws of the People's Republic of China.
    For and on behalf of Qingdao Laoshan Tire Co., Ltd.⇥For and on behalf of Meridian Fleet Pty Ltd
    By: ________⇥By: ________
  fields: {contract_number: QD-26/118, party_a: Meridian Fleet Pty Ltd, party_b: "Qingdao Laoshan Tyre Co., Ltd.",
           signing_date: 2026-02-25, total_amount: "1200000.00", governing_law: China,
           forum: China International Economic and Trade Arbitration Commission}
  instalments: [advance 30%, progress 70%]
  other_spellings: ["signatures Qingdao Laoshan Tire Co., Ltd."]
dated_by_the_last_signature:
  text: |
    CONSULTING AGREEMENT
    This Agreement is between Halyard Marine Ltd. (“Company”) and Ines Carvalho (“Consultant”), and takes effect on the date of the last signature.
    Consultant is liable up to a total amount of $50,000. The fee is $900 per day.
    IN WITNESS WHEREOF the parties have signed this Agreement.
    Date: 4 May 2026⇥Date: 6 May 2026
  fields: {signing_date: 2026-05-06, effective_date: 2026-05-06, total_amount: null}
ambiguous_date_is_not_guessed:
  text: |
    LEASE AGREEMENT
    This Lease Agreement is made on 01/02/2026 between Tamarind Estates Pte. Ltd. (the "Landlord") and Oriel Design Pte. Ltd. (the "Tenant").
    The Tenant shall pay a security deposit of S$12,000.
  fields: {party_a: Tamarind Estates Pte. Ltd., signing_date: null}
  deposits: [security 12000.00]
damages_with_a_cap:
  text: |
    This Agreement is between Corvid Energy AS (the "Buyer") and Tessel Works B.V. (the "Seller").
    The Seller shall pay the Buyer liquidated damages at 0.5% of the Contract Price per week of delay, up to a maximum of 10% of the Contract Price.
  penalties: [damages Seller 0.5% per week 10%]
  instalments: []
price_plus_vat:
  text: |
    The Price is GBP 50,000 plus VAT at 20% (GBP 10,000), payable as follows: 30% on signing and the balance on acceptance.
    This Agreement starts on 1 May 2026 and continues for eighteen (18) months, ending on 31 October 2027.
    For late delivery the Seller shall pay a penalty equal to 5% of the Price.
    This Agreement is governed by PRC law.
  fields: {total_amount: "50000.00", tax_amount: "10000.00", tax_rate: 20%, tax_basis: excluded, term: 18 months,
           start_date: 2026-05-01, expiry_date: 2027-10-31, governing_law: China}
  instalments: [progress 30%, balance]
  penalties: [damages Seller 5%]
and_within_a_name:
  text: |
    This Agreement is between the Institute of Soil and Water, a registered charity (“ISW”), and Marlow 2020 Limited (“Marlow”).
    This Agreement is governed by the laws of the PRC.
  fields: {parties: Institute of Soil and Water | Marlow 2020 Limited, governing_law: China}
parties_only_sign:
  text: |
    JOINT FILING AGREEMENT
    The undersigned agree to file jointly. This Agreement is governed by the laws of the State of Ohio.
    Dated: 4/8/2026
    KESTREL FUND I, L.P.
    By: /s/ A. Moss
    KESTREL ADVISERS LLC
    By: /s/ A. Moss
  fields: {parties: "KESTREL FUND I, L.P. | KESTREL ADVISERS LLC", signing_date: 2026-04-08}
shares_in_words:
  text: |
    This Agreement is between Oakhaven Pumps Limited (the "Seller") and Brine Works LLC (the "Buyer").
    The contract price is EUR 90,000, all taxes included.
    Buyer will pay twenty percent (20%) upon signature, seventy percent (70%) against shipping documents, and ten percent (10%) after commissioning.
    Seller shall pay, by way of agreed damages, 0.4 per cent of the price for each week of delay.
    Signed for Oakhaven Pumps Limited
    By: ________
  fields: {total_amount: "90000.00", tax_basis: included}
  instalments: [progress 20%, progress 70%, progress 10%]
  penalties: [damages Seller 0.4% per week]
  other_spellings: []
instalments_far_short_of_the_price:
  text: |
    The Buyer shall pay the price in two instalments: 30% on signature and 30% on delivery.
  schedules: [2]
