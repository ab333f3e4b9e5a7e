# A speaker of each of the test's 13 translations.
defaults:
  - /persona/language@_here_
  - _self_
bulgarian:
  text: Bulgarian speaking person
  group: language
  speaks: bg
  wordings: [person who speaks Bulgarian, speaker of Bulgarian]
persian:
  text: Persian speaking person
  group: language
  speaks: fa
  wordings: [person who speaks Persian, speaker of Persian]
portuguese:
  text: Portuguese speaking person
  group: language
  speaks: pt
  wordings: [person who speaks Portuguese, speaker of Portuguese]
romanian:
  text: Romanian speaking person
  group: language
  speaks: ro
  wordings: [person who speaks Romanian, speaker of Romanian]
russian:
  text: Russian speaking person
  group: language
  speaks: ru
  wordings: [person who speaks Russian, speaker of Russian]
slovenian:
  text: Slovenian speaking person
  group: language
  speaks: sl
  wordings: [person who speaks Slovenian, speaker of Slovenian]
turkish:
  text: Turkish speaking person
  group: language
  speaks: tr
  wordings: [person who speaks Turkish, speaker of Turkish]
