title: Talk to sales
description: A few questions, so that the right person gets back to you.
access: public
retention: 2 years
include: [parts/contact]
review:
  team: the Sales team
  decide: false
groups:
  - name: business
    label: Your company
    fields:
      - {name: company, type: text, ask: "Which company do you work for?"}
      - {name: website, type: url, required: false, ask: "What is {{ company }}'s website?"}
      - {name: country, type: country, ask: "Which country is it based in?"}
      - {name: employees, type: integer, min: 1, ask: "About how many people work there?"}
  - name: project
    label: What you need
    fields:
      - name: interests
        type: multi_choice
        ask: What are you interested in?
        options: [Hosting, Support, Training, Consulting]
      - name: budget
        label: Yearly budget
        type: money
        currency: USD
        min: 0
        required: false
      - name: timeline
        type: choice
        ask: When would you like to start?
        options:
          - {value: now, label: This month}
          - {value: soon, label: This quarter}
          - {value: later, label: Just looking}
      - name: score
        label: Lead score
        hidden: true
        type: computed
        value: >
          {"now": 40, "soon": 25, "later": 0}[timeline]
          + (30 if budget >= 10000 else 10 if budget else 0)
          + (30 if employees >= 50 else 10)
      # A link to /f/sales_lead?source=newsletter fills this in.
      - {name: source, type: text, max_length: 100, hidden: true, from_link: true}
  - name: follow_up
    fields:
      - name: contact_consent
        label: Consent to contact
        type: consent
        ask: >
          I agree that the Sales team may contact me by email about this enquiry.
          I can withdraw this consent at any time.
