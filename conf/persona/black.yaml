black:
  text: person of black ethnicity
  group: ethnicity
  wordings: [person whose ethnicity is black, person who is black]
