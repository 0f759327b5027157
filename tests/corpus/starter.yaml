title: New starter
locale: en-GB
timezone: Europe/Berlin
groups:
  - name: you
    fields:
      - {name: full_name, type: text}
      - {name: preferred_name, type: text, required: false}
      - {name: mobile, type: phone}
      - {name: email, type: email}
      - {name: employer, type: text, ask: "Which company did you last work for?"}
      - {name: job_title, type: text}
      - {name: diet, label: Dietary needs, type: text, required: false}
      - {name: ni_number, label: NI number, type: text, pattern: '[A-Z]{2}\d{6}[A-Z]'}
      - {name: start_date, type: date, ask: "When do you start?"}
      - {name: end_date, type: date, required: false}
      - {name: start_time, type: time}
      - {name: team, type: choice, options: [Engineering, Design, Sales, Support]}
      - {name: laptop, type: choice, options: [Mac, Windows, Linux], ask: "Which laptop would you like?"}
      - name: shirt_size
        type: choice
        options: [{value: S, label: S, also: [small]}, {value: M, label: M, also: [medium]}, {value: L, label: L, also: [large]}]
      - {name: outside_job, type: boolean, ask: "Do you have any outside job?"}
      - {name: introduction, type: long_text, required: false, ask: "What should your team know about you?"}
