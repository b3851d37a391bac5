guide:
  also: "{{ rules.dice }}, a pencil and scissors."
book:
  design: A sample game for Boutbook
