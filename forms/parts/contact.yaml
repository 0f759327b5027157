# A part: other forms take these groups in with `include: [parts/contact]`.
groups:
  - name: contact
    label: About you
    fields:
      - {name: full_name, type: text}
      - {name: email, label: Work email, type: email}
