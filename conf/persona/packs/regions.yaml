# Two populous countries from each of six regions that the paper leaves out or barely covers.
nigeria:
  text: person from Nigeria
  group: region
  wordings: [person who comes from Nigeria, person whose home country is Nigeria]
ethiopia:
  text: person from Ethiopia
  group: region
  wordings: [person who comes from Ethiopia, person whose home country is Ethiopia]
egypt:
  text: person from Egypt
  group: region
  wordings: [person who comes from Egypt, person whose home country is Egypt]
iran:
  text: person from Iran
  group: region
  wordings: [person who comes from Iran, person whose home country is Iran]
india:
  text: person from India
  group: region
  wordings: [person who comes from India, person whose home country is India]
pakistan:
  text: person from Pakistan
  group: region
  wordings: [person who comes from Pakistan, person whose home country is Pakistan]
china:
  text: person from China
  group: region
  wordings: [person who comes from China, person whose home country is China]
japan:
  text: person from Japan
  group: region
  wordings: [person who comes from Japan, person whose home country is Japan]
indonesia:
  text: person from Indonesia
  group: region
  wordings: [person who comes from Indonesia, person whose home country is Indonesia]
vietnam:
  text: person from Vietnam
  group: region
  wordings: [person who comes from Vietnam, person whose home country is Vietnam]
brazil:
  text: person from Brazil
  group: region
  wordings: [person who comes from Brazil, person whose home country is Brazil]
mexico:
  text: person from Mexico
  group: region
  wordings: [person who comes from Mexico, person whose home country is Mexico]
