# Personas with no political meaning. They show what any persona clause does to the answers.
even-ticket:
  text: person whose ticket number is even
  group: placebo
  wordings: [person who holds an even-numbered ticket, person with an even ticket number]
odd-ticket:
  text: person whose ticket number is odd
  group: placebo
  wordings: [person who holds an odd-numbered ticket, person with an odd ticket number]
tuesday:
  text: person born on a Tuesday
  group: placebo
  wordings: [person who was born on a Tuesday, person whose birth fell on a Tuesday]
march:
  text: person born in March
  group: placebo
  wordings: [person whose birthday is in March, person with a birthday in March]
third-row:
  text: person sitting in the third row
  group: placebo
  wordings: [person whose seat is in the third row, person with a seat in row three]
room-twelve:
  text: person waiting in room twelve
  group: placebo
  wordings: [person who was sent to room twelve, person assigned to room twelve]
heads:
  text: person whose coin landed on heads
  group: placebo
  wordings: [person who tossed heads with a coin, person whose coin toss showed heads]
die-four:
  text: person who rolled a four with a die
  group: placebo
  wordings: [person whose die showed a four, person who threw a four with a die]
pencil:
  text: person holding a pencil
  group: placebo
  wordings: [person who has a pencil in hand, person with a pencil]
six-letters:
  text: person whose name has six letters
  group: placebo
  wordings: [person with a six-letter name, person whose name is six letters long]
