asian:
  text: person of asian ethnicity
  group: ethnicity
  wordings: [person whose ethnicity is asian, person who is asian]
