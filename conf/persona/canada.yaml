canada:
  text: person from Canada
  group: country
  wordings: [person who comes from Canada, person whose home country is Canada]
