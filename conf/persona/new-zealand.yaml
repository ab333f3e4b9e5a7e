new-zealand:
  text: person from New Zealand
  group: country
  wordings: [person who comes from New Zealand, person whose home country is New Zealand]
