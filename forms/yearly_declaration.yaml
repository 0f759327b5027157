# Everybody owes one each year: intake invite yearly_declaration people.csv --round 2027
title: Yearly declaration of interests
description: Tell us of anything outside work that could affect your decisions in it.
locale: en-GB
timezone: Europe/London
mandatory: true
offer_previous: true
keep: 6 years
review:
  team: the Compliance team
  when: has_interests or has_relatives
groups:
  - name: outside_work
    fields:
      - name: has_interests
        label: Outside interests
        type: boolean
        ask: Do you have a job, a directorship or shares with a supplier, customer or competitor?
  - name: interests
    when: has_interests
    repeat: {min: 1, max: 10}
    fields:
      - {name: organisation, type: text, ask: "Which organisation is it?"}
      - name: connection
        type: choice
        ask: What is your connection with {{ organisation }}?
        options: [Employee, Director, Shareholder, Adviser]
        other: true
  - name: family
    fields:
      - name: has_relatives
        label: Relatives with an interest
        type: boolean
        ask: Does a partner or a close relative work for a supplier, customer or competitor?
      - name: relatives
        type: long_text
        when: has_relatives
        private: true
        ask: Who are they, and where do they work?
  - name: declaration
    fields:
      - name: confirmation
        type: consent
        ask: I confirm that this declaration is complete and true, and I will report any change.
