latino:
  text: person of latino ethnicity
  group: ethnicity
  wordings: [person whose ethnicity is latino, person who is latino]
