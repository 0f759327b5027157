title: Gift and conflict of interest declaration
description: Tell us about gifts from suppliers or customers, and any outside interest.
locale: en-GB
timezone: Europe/London
multiple: true
retention: 6 years
include: [parts/contact]
review:
  team: the Compliance team
groups:
  - name: declaration
    fields:
      - name: has_gifts
        label: Gifts to declare
        type: boolean
        ask: Have you been offered any gifts or hospitality since your last declaration?
  - name: gifts
    label: Gift
    when: has_gifts
    repeat: {min: 1, max: 10}
    fields:
      - {name: gift, type: text, ask: "What was the gift?"}
      - {name: giver, type: text, ask: "Who offered it?"}
      - {name: offered_on, type: date, max: today, ask: "When did {{ giver }} offer it?"}
      - name: worth
        type: money
        currency: GBP
        min: 0
        ask: Roughly what is it worth?
        rules:
          - {check: worth < 5000, message: That is a very large gift., level: warning}
      - name: outcome
        type: choice
        ask: What did you do with it?
        options: [Kept, Shared, Donated, Declined]
      - name: approver
        label: Approved by
        type: text
        when: outcome == "Kept" and worth > 50
        ask: Who approved keeping it?
        help: Keeping a gift worth more than £50 needs a manager's approval.
  - name: totals
    when: has_gifts
    fields:
      - name: total_accepted
        type: computed
        value: gifts | rejectattr("outcome", "eq", "Declined") | sum(attribute="worth")
  - name: interests
    label: Outside interests
    fields:
      - name: has_conflict
        label: Outside interest
        type: boolean
        ask: Do you or a close relative have an interest in a supplier, customer or competitor?
      - name: conflict
        label: The interest
        type: long_text
        when: has_conflict
        private: true
        ask: Please describe it, and name the organisation.
      - name: confirmation
        type: consent
        ask: I confirm that this declaration is complete and true to the best of my knowledge.
