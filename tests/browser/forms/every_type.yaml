title: Speak at our conference
description: Tell us about you and your talk. It takes about five minutes.
access: public
review: {team: the programme committee}
groups:
  - name: you
    label: About you
    fields:
      - {name: full_name, type: text}
      - {name: email, type: email}
      - {name: phone, type: phone}
      - {name: website, type: url}
      - {name: country, type: country}
      - {name: first_talk, type: boolean, ask: "Is this your first talk?"}
      - {name: host, type: person, ask: "Who invited you?"}
  - name: talk
    label: Your talk
    fields:
      - {name: summary, type: long_text, ask: "What is your talk about?"}
      - {name: level, type: choice, options: [Beginner, Intermediate, Expert], ask: "Who is it for?"}
      - {name: room, type: choice, options: [A, B, C, D, E, F, G, H, I, J, K, L, M, Main hall]}
      - {name: topics, type: multi_choice, options: [Design, Security, Storage, Testing], ask: "Which topics does it cover?"}
      - {name: formats, type: ranking, options: [Keynote, Workshop, Panel]}
      - {name: confidence, type: rating, min_label: Nervous, max_label: Ready}
      - {name: minutes, type: integer, min: 5}
      - {name: slides, type: file, accept: [pdf, txt], max_size: 1 MB}
  - name: travel
    fields:
      - {name: arrival, type: date, ask: "On which day do you arrive?"}
      - {name: earliest, type: time}
      - {name: departure, type: datetime}
      - {name: distance, type: number, unit: km}
      - {name: fare, type: money, currency: EUR}
      - {name: iban, label: IBAN, type: iban, private: true}
      - {name: recording, type: consent, ask: I agree that my talk may be recorded and published.}
