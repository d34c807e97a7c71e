# Model-written.
groups:
  Patient portal:
  - {names: [Appointments, Visits], role: link, icon: calendar, purposes: [when am I next seeing the doctor, list my upcoming checkups, see past consultations, check what I have booked]}
  - {names: [Test results, Lab reports], role: link, icon: flask-conical, purposes: [is my blood work back, see my cholesterol numbers, read what the scan found, check the biopsy outcome]}
  - {names: [Medications, Prescriptions], role: link, icon: pill, purposes: [see which pills I take, list my current drugs, check my dosage, what has the doctor put me on]}
  - {names: [Immunizations, Vaccinations], role: link, icon: syringe, purposes: [see which shots I have had, when was my last tetanus jab, get proof of my boosters, check if I am due a flu dose]}
  - {names: [Messages, Ask your care team], role: link, icon: mail, purposes: [write to my doctor, read the nurse's answer, send a non-urgent question, open my clinic inbox]}
  - {names: [Billing, Statements], role: link, icon: receipt, purposes: [pay the hospital, see what I owe for treatment, check the charges, settle my copay]}
  - {names: [Referrals, Specialist letters], role: link, purposes: [has my GP sent me on to cardiology, track my handover to a consultant, see where I have been passed for further care, check the onward request]}
  Appointment:
  - {names: [Book appointment, Schedule visit], role: button, icon: calendar-plus, opposite: Cancel appointment, purposes: [I need to see a doctor, arrange a checkup, reserve a slot at the clinic, set up a consultation]}
  - {names: [Cancel appointment, Cancel visit], role: button, icon: calendar-x, opposite: Book appointment, purposes: [I will not be coming, call off my checkup, give up my slot, I feel better and do not need it]}
  - {names: [Reschedule, Change time], role: button, purposes: [move my checkup to another day, that slot no longer suits me, come in later instead, postpone the consultation]}
  - {names: [Check in, I have arrived], role: button, purposes: [tell reception I am here, let them know I am in the waiting room, register my presence, skip the front desk]}
  - {names: [Join waitlist, Notify me of openings], role: button, opposite: Leave waitlist, purposes: [tell me if an earlier slot frees up, put me on standby, I would take a cancellation, queue for something sooner]}
  - {names: [Leave waitlist, Stop offers], role: button, opposite: Join waitlist, purposes: [take me off standby, I do not need an earlier slot, quit telling me about cancellations, drop out of the queue]}
  - {names: [Directions, Find the clinic], role: link, icon: map-pin, purposes: [how do I get there, show the surgery on a map, plan my route to the hospital, where is the building]}
  Visit request:
  - {names: [Reason for visit, Symptoms], role: input, purposes: [describe what is wrong, type where it hurts, explain why I am coming, write about my cough]}
  - {names: [Provider, Clinician], role: dropdown, purposes: [choose which doctor I see, pick my usual GP, ask for a particular nurse, select who treats me]}
  - {names: [In person, At the clinic], role: radio, opposite: Video visit, purposes: [see the doctor face to face, I will come to the surgery, be examined physically, attend on site]}
  - {names: [Video visit, Telehealth], role: radio, opposite: In person, purposes: [see the doctor from home, do it over my webcam, have a remote consultation, avoid travelling in]}
  - {names: [Pain level, Severity], role: slider, purposes: [rate how much it hurts, say it is seven out of ten, show how bad it feels, score my discomfort]}
  - {names: [Interpreter needed, Language support], role: checkbox, purposes: [I do not speak English well, have someone translate for me, arrange a signer, get help understanding the doctor]}
  Medication:
  - {names: [Request refill, Renew prescription], role: button, purposes: [I am running out of pills, order more tablets, get a repeat supply, top up my inhaler]}
  - {names: [Change pharmacy, Preferred pharmacy], role: button, purposes: [collect my pills somewhere else, send it to a closer chemist, pick another drugstore, switch where it is dispensed]}
  - {names: [Mark as taken, Log dose], role: button, icon: check, opposite: Skip dose, purposes: [I swallowed my morning pill, record that I had it, tick off today's tablet, I just did my injection]}
  - {names: [Skip dose, Mark as missed], role: button, opposite: Mark as taken, purposes: [I did not have my pill, record that I forgot it, leave out tonight's tablet, I am going without it this once]}
  - {names: [Side effects, Drug information], role: link, icon: info, purposes: [can this make me drowsy, read the leaflet, is it safe with alcohol, learn about adverse reactions]}
  - {names: [Set reminder, Dose alarm], role: button, icon: alarm-clock, purposes: [ping me when it is time for my pill, help me not forget my tablets, alert me each evening, prompt me to take it]}
  Vitals and history:
  - {names: [Weight, Body mass], role: input, purposes: [enter how heavy I am, type my kilos, record what the scales said, log my pounds]}
  - {names: [Height, Stature], role: input, purposes: [enter how tall I am, type my centimetres, put in feet and inches, record how much the child has grown]}
  - {names: [Blood pressure, BP], role: input, purposes: [enter 120 over 80, type the cuff reading, record systolic and diastolic, log my hypertension numbers]}
  - {names: [Pulse, Heart rate], role: input, purposes: [enter beats per minute, record how fast my ticker goes, type my resting bpm, log the count at my wrist]}
  - {names: [Temperature, Fever reading], role: input, purposes: [enter what the thermometer shows, record how hot I am, type 38.5 degrees, log that I am burning up]}
  - {names: [Blood glucose, Sugar level], role: input, purposes: [enter my finger prick result, record my diabetes reading, type the meter value before breakfast, log my fasting number]}
  - {names: [Allergies, Intolerances], role: input, purposes: [say I react to penicillin, list what gives me a rash, warn them about peanuts, enter substances I must avoid]}
  Clinical actions:
  - {names: [Admit, Admit patient], role: button, opposite: Discharge, purposes: [keep her in overnight, give him a bed on the ward, start an inpatient stay, take them into hospital]}
  - {names: [Discharge, Release patient], role: button, opposite: Admit, purposes: [send her home, he is well enough to leave, end the inpatient stay, sign them out of hospital]}
  - {names: [Prescribe, New prescription], role: button, opposite: Discontinue, purposes: [put the patient on antibiotics, start a drug, write a script, begin treatment with tablets]}
  - {names: [Discontinue, Stop medication], role: button, opposite: Prescribe, purposes: [take the patient off this drug, end the course of tablets, she should no longer have this, withdraw the treatment]}
  - {names: [Order labs, Request tests], role: button, purposes: [have blood drawn, send a sample for analysis, get a urine screen done, ask for a full panel]}
  - {names: [Progress note, Chart note], role: button, purposes: [document today's examination, write up my findings, record how the patient is doing, add my assessment to the file]}
  Privacy and account:
  - {names: [Grant proxy access, Add caregiver], role: button, opposite: Revoke proxy access, purposes: [let my daughter see my records, allow a relative to act for me, share my chart with my partner, authorise a helper]}
  - {names: [Revoke proxy access, Remove caregiver], role: button, opposite: Grant proxy access, purposes: [stop my ex seeing my records, my relative should no longer act for me, end sharing with family, cut off a helper]}
  - {names: [Insurance, Coverage details], role: link, purposes: [update my policy number, I changed health plans, upload my member card, say who pays for my care]}
  - {names: [Download my record, Export health data], role: button, icon: download, purposes: [get a copy of my whole file, take my history to a new doctor, save my chart as a PDF, keep my medical notes offline]}
  - {names: [Research participation, Share for studies], role: switch, purposes: [let scientists use my data, keep me out of trials, contribute anonymously to medicine, consent to academic use]}
things:
- noun: patient
  actions: [Open chart, Book visit, Message, Discharge]
  columns:
    Patient: [Harriet Lomax, Diego Amundsen, Fatou Keane, Walter Shin, Anika Dorsey, Goran Pell, Maeve Tanaka, Idris Conley]
    Age: ["7", "34", "58", "81"]
    Ward: [Cardiology, Maternity, Orthopaedics, Outpatient]
    Doctor: [Dr. Ferro, Dr. Adjei, Dr. Lindgren, Dr. Basu]
- noun: prescription
  actions: [Refill, View details, Discontinue]
  columns:
    Medicine: [Amoxicillin, Metformin, Lisinopril, Cetirizine, Omeprazole, Ibuprofen, Atorvastatin, Sertraline]
    Frequency: [Once daily, Twice daily, At bedtime, As needed]
    Refills left: ["0", "1", "3", "5"]
    Status: [Active, Expired, Requested, Ready for pickup]
