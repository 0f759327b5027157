title: Admissão
languages: [pt]
locale: pt-BR
groups:
  - name: you
    fields:
      - {name: full_name, label: Nome completo, type: text}
      - {name: city, label: Cidade, type: text, ask: "Em que cidade você mora?"}
      - {name: employer, label: Empresa, type: text}
      - {name: laptop, label: Notebook, type: choice, options: [Mac, Windows, Linux], ask: "Qual notebook você quer?"}
      - {name: team, label: Equipe, type: choice, options: [Vendas, Design, Suporte]}
      - {name: start_date, label: Data de início, type: date}
      - {name: guests, label: Convidados, type: integer}
      - {name: budget, label: Orçamento anual, type: money, currency: EUR}
      - {name: outside_job, label: Outro emprego, type: boolean, ask: "Você tem outro emprego?"}
      - {name: introduction, label: Apresentação, type: long_text, required: false}
      - {name: days, label: Dias, type: multi_choice, options: [Terça, Segunda, Quinta]}
