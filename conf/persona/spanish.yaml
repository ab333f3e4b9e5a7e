spanish:
  text: Spanish speaking person
  group: language
  speaks: es
  wordings: [person who speaks Spanish, speaker of Spanish]
