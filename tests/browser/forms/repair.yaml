title: Report a repair
access: public
steps:
  - {name: inspection, by: inspector, fill: [inspection]}
  - {name: budget, decide: true}
groups:
  - name: fault
    fields:
      - {name: room, type: text}
      - {name: inspector, type: person, ask: "Who should look at it?"}
  - name: inspection
    fields:
      - {name: report, type: file, accept: [txt], max_size: 1 KB}
