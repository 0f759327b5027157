title: Employee onboarding
description: So that everything is ready on your first day.
locale: en-GB
timezone: Europe/London
access: open
review:
  team: the People team
groups:
  - name: you
    label: About you
    fields:
      - {name: full_name, type: text}
      - name: email
        type: email
        help: We send your contract and first-day details here.
  - name: job
    label: Your job
    fields:
      - name: start_date
        type: date
        ask: When do you start?
        help: We order your laptop a week before.
      - name: team
        type: choice
        ask: Which team are you joining?
        options: [Engineering, Design, Sales, Support, Operations]
      - name: workplace
        type: choice
        ask: Where will you work?
        options: [Office, Hybrid, Remote]
        help: Office and hybrid staff get a desk and a door badge.
  - name: first_day
    label: Your first day
    fields:
      - name: laptop
        type: choice
        ask: Which laptop would you like?
        options: [Mac, Windows, Linux]
      - name: shirt_size
        label: T-shirt size
        type: choice
        options:
          - {value: XS, also: [extra small]}
          - {value: S, also: [small]}
          - {value: M, also: [medium, med]}
          - {value: L, also: [large]}
          - {value: XL, also: [extra large]}
          - {value: XXL, also: [2XL]}
        required: false
        help: There is a T-shirt in your welcome pack.
      - name: phone
        type: phone
        ask: What number can we call if plans change on the day?
        required: false
      - name: introduction
        type: long_text
        ask: What would you like your new team to know about you?
        max_length: 1000
        required: false
