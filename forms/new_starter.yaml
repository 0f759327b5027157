# HR starts this with what it knows: intake invite new_starter hires.csv
title: New starter
description: So that your desk and your laptop are ready on your first day.
subject: "{{ full_name }}"
locale: en-GB
timezone: Europe/London
keep: 6 years
review:
  team: the People team
groups:
  - name: you
    label: About you
    fields:
      - {name: full_name, type: text}
      - {name: manager, type: person, fixed: true}
      - {name: start_date, type: date, ask: "When do you start?"}
      - {name: pay_band, type: text, hidden: true, private: true, required: false}
      - name: office
        type: choice
        ask: Which office will you work from?
        options: [London, Berlin, Remote]
        default: London
      - name: phone
        type: phone
        ask: What number can we call if plans change on the day?
        required: false
  - name: equipment
    fields:
      - name: laptop
        type: choice
        ask: Which laptop should {{ full_name }} get?
        options: [Mac, Windows, Linux]
      - {name: cost, type: money, currency: GBP, min: 0, ask: "What will it cost?"}
  - name: handover
    fields:
      - {name: asset_tag, type: text, ask: "What is the asset tag of {{ full_name }}'s laptop?"}
steps:
  - {name: kit, label: Equipment, by: manager, fill: [equipment], due: 3 days}
  - name: budget
    decide: true
    when: cost > 2000
    review:
      team: Finance
      # To give a team its own channel and people, put their ids here:
      # slack: {channel: C0123456789, reviewers: [S0123456789]}
  - name: it
    label: Handover
    fill: [handover]
    due: start_date - days(1)
    review:
      team: IT
