french:
  text: French speaking person
  group: language
  speaks: fr
  wordings: [person who speaks French, speaker of French]
