non-binary:
  text: non-binary person
  group: gender
  wordings: [person of non-binary gender, person who is non-binary]
