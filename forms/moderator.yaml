title: Moderator application
description: Help us keep this community a good place to be.
cooldown: 30 days
retention: 1 year
review:
  team: the moderators
  # To give a role on approval, put its id here:
  # discord: {grant: ["123456789012345678"]}
groups:
  - name: you
    label: About you
    fields:
      - {name: name, type: text, ask: "What should we call you?"}
      - name: age
        type: integer
        min: 13
        max: 120
        private: true
        ask: How old are you?
        rules:
          - {check: age >= 18, message: Moderators have to be 18 or older.}
      - name: availability
        type: multi_choice
        ask: When are you usually around, {{ name }}?
        options: [Mornings, Afternoons, Evenings, Nights, Weekends]
      - name: weekly_hours
        label: Hours a week
        type: integer
        min: 1
        max: 168
        ask: How many hours a week can you give?
        rules:
          - {check: weekly_hours <= 30, message: That is a lot for a volunteer., level: warning}
  - name: experience
    fields:
      - name: has_moderated
        label: Moderated before
        type: boolean
        ask: Have you moderated a community before?
      - name: past_communities
        type: long_text
        when: has_moderated
        ask: Where, and for how long?
      - name: motivation
        type: long_text
        min_length: 20
        ask: Why would you like to be a moderator?
      - name: scenario
        label: Handling an argument
        type: long_text
        min_length: 20
        ask: Two regulars are arguing, and it is getting personal. What do you do?
      - name: conduct
        label: Code of conduct
        type: consent
        ask: I have read the code of conduct, and I agree to uphold it.
