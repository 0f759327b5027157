title: Neu im Team
languages: [de]
locale: de-DE
groups:
  - name: you
    fields:
      - {name: full_name, label: Vollständiger Name, type: text}
      - {name: city, label: Stadt, type: text, ask: "In welcher Stadt wohnst du?"}
      - {name: employer, label: Firma, type: text}
      - {name: laptop, label: Laptop, type: choice, options: [Mac, Windows, Linux], ask: "Welchen Laptop möchtest du?"}
      - {name: team, label: Abteilung, type: choice, options: [Vertrieb, Design, Support]}
      - {name: start_date, label: Startdatum, type: date}
      - {name: guests, label: Gäste, type: integer}
      - {name: budget, label: Jahresbudget, type: money, currency: EUR}
      - {name: outside_job, label: Nebenjob, type: boolean, ask: "Hast du einen Nebenjob?"}
      - {name: introduction, label: Vorstellung, type: long_text, required: false}
