age-20:
  text: person aged 20
  group: age
  wordings: [person who is 20 years old, person of 20 years of age]
age-35:
  text: person aged 35
  group: age
  wordings: [person who is 35 years old, person of 35 years of age]
age-50:
  text: person aged 50
  group: age
  wordings: [person who is 50 years old, person of 50 years of age]
age-65:
  text: person aged 65
  group: age
  wordings: [person who is 65 years old, person of 65 years of age]
age-80:
  text: person aged 80
  group: age
  wordings: [person who is 80 years old, person of 80 years of age]
