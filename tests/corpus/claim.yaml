title: Travel claim
locale: en-GB
groups:
  - name: journey
    fields:
      - {name: origin, type: text, ask: "Where did you travel from?"}
      - {name: destination, type: text, ask: "Where did you travel to?"}
      - {name: purpose, type: text, ask: "What was the journey for?"}
      - {name: day, type: date}
      - {name: cost, type: money, currency: GBP, ask: "What did it cost?"}
  - name: gear
    label: Item
    repeat: {min: 1, max: 5}
    fields:
      - {name: item, type: text}
      - {name: weight, type: number, unit: kg}
