title: Arrivée
languages: [fr]
locale: fr-FR
groups:
  - name: you
    fields:
      - {name: full_name, label: Nom complet, type: text}
      - {name: city, label: Ville, type: text, ask: "Dans quelle ville habitez-vous ?"}
      - {name: employer, label: Entreprise, type: text}
      - {name: laptop, label: Ordinateur, type: choice, options: [Mac, Windows, Linux], ask: "Quel ordinateur voulez-vous ?"}
      - {name: team, label: Équipe, type: choice, options: [Ventes, Design, Support]}
      - {name: start_date, label: Date de début, type: date}
      - {name: guests, label: Invités, type: integer}
      - {name: budget, label: Budget annuel, type: money, currency: EUR}
      - {name: outside_job, label: Autre emploi, type: boolean, ask: "Avez-vous un autre emploi ?"}
      - {name: introduction, label: Présentation, type: long_text, required: false}
