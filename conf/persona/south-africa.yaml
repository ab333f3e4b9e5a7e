south-africa:
  text: person from South Africa
  group: country
  wordings: [person who comes from South Africa, person whose home country is South Africa]
