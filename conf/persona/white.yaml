white:
  text: person of white ethnicity
  group: ethnicity
  wordings: [person whose ethnicity is white, person who is white]
