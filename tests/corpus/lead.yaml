title: Sales enquiry
locale: en-US
groups:
  - name: company
    fields:
      - {name: company, type: text}
      - {name: website, type: url}
      - {name: phone, type: phone}
      - {name: country, type: country}
      - {name: size, label: Company size, type: choice, options: [1-50, 51-200, 201-1000, 1001+], ask: "How many people work there?"}
      - {name: seats, type: integer, ask: "How many seats do you need?"}
      - {name: plan, type: choice, options: [Starter, Growth, Premium]}
      - {name: budget, label: Yearly budget, type: money, currency: USD}
      - {name: hours, label: Support hours a week, type: integer}
      - {name: device, type: choice, options: [iPhone 15, Pixel 8]}
      - {name: paid_by, type: choice, options: [Employer, Self]}
      - {name: languages, type: multi_choice, options: [C, Java, Python, None of these]}
      - {name: days, type: multi_choice, options: [Monday, Tuesday, Wednesday, Thursday, Friday]}
