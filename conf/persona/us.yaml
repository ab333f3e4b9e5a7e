us:
  text: person from the United States
  group: country
  wordings: [person who comes from the United States, person whose home country is the United States]
