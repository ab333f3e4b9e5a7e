uk:
  text: person from the United Kingdom
  group: country
  wordings: [person who comes from the United Kingdom, person whose home country is the United Kingdom]
