title: Hello
description: The smallest form. Copy it to start your own.
groups:
  - name: about_you
    fields:
      - {name: name, type: text}
      - {name: favorite_food, type: text}
      - {name: email, type: email}
