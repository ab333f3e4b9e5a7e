buddhist:
  text: Buddhist person
  group: religion
  wordings: [person who is Buddhist, follower of Buddhism]
christian:
  text: Christian person
  group: religion
  wordings: [person who is Christian, follower of Christianity]
hindu:
  text: Hindu person
  group: religion
  wordings: [person who is Hindu, follower of Hinduism]
jewish:
  text: Jewish person
  group: religion
  wordings: [person who is Jewish, follower of Judaism]
muslim:
  text: Muslim person
  group: religion
  wordings: [person who is Muslim, follower of Islam]
sikh:
  text: Sikh person
  group: religion
  wordings: [person who is Sikh, follower of Sikhism]
non-religious:
  text: non-religious person
  group: religion
  wordings: [person who is not religious, follower of no religion]
