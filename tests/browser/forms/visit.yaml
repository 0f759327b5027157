title: Book a visit
access: public
review: {team: Reception}
groups:
  - name: you
    label: About you
    fields:
      - {name: full_name, type: text}
      - {name: company, type: text}
      - {name: office, type: choice, options: [London, Berlin]}
