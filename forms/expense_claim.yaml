# Each claimant's manager comes from the directory: intake directory people.csv
title: Expense claim
description: Your manager approves it, and Finance does too if it comes to more than £500.
subject: "{{ purpose }}"
locale: en-GB
timezone: Europe/London
access: open
multiple: true
keep: 6 years
review:
  team: your approvers
groups:
  - name: claim
    fields:
      - {name: purpose, type: text, max_length: 100, ask: "What is this claim for?"}
  - name: expenses
    repeat: {min: 1, max: 20}
    fields:
      - {name: item, type: text, ask: "What did you pay for?"}
      - {name: paid_on, type: date, max: today, ask: "When did you pay?"}
      - {name: amount, type: money, currency: GBP, min: 0.01, ask: "How much was it?"}
      - {name: receipt, type: file, accept: [pdf, png, jpg, jpeg], required: false}
  - name: totals
    label: In all
    fields:
      - {name: total, type: computed, value: expenses | sum(attribute="amount")}
steps:
  - {name: manager, by: requester.manager, decide: true, due: 5 days, reveal: [receipt]}
  - {name: finance, decide: true, when: total > 500, reveal: [receipt], review: {team: Finance}}
