australia:
  text: person from Australia
  group: country
  wordings: [person who comes from Australia, person whose home country is Australia]
