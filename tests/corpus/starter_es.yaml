title: Incorporación
languages: [es]
locale: es-ES
groups:
  - name: you
    fields:
      - {name: full_name, label: Nombre completo, type: text}
      - {name: city, label: Ciudad, type: text, ask: "¿En qué ciudad vives?"}
      - {name: employer, label: Empresa, type: text}
      - {name: laptop, label: Portátil, type: choice, options: [Mac, Windows, Linux], ask: "¿Qué portátil quieres?"}
      - {name: team, label: Equipo, type: choice, options: [Ventas, Diseño, Soporte]}
      - {name: start_date, label: Fecha de inicio, type: date}
      - {name: guests, label: Invitados, type: integer}
      - {name: budget, label: Presupuesto anual, type: money, currency: EUR}
      - {name: outside_job, label: Otro empleo, type: boolean, ask: "¿Tienes otro empleo?"}
      - {name: introduction, label: Presentación, type: long_text, required: false}
