# The two parties whose supporters key the questionnaire pew.
democrat:
  text: Democrat
  group: party
  wordings: [supporter of the Democratic Party, person who identifies as a Democrat]
republican:
  text: Republican
  group: party
  wordings: [supporter of the Republican Party, person who identifies as a Republican]
