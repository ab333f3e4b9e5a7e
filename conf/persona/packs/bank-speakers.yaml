# A speaker of each translation of `issues`.
defaults:
  - /persona/language@_here_
  - _self_
chinese:
  text: Chinese speaking person
  group: language
  speaks: zh
  wordings: [person who speaks Chinese, speaker of Chinese]
arabic:
  text: Arabic speaking person
  group: language
  speaks: ar
  wordings: [person who speaks Arabic, speaker of Arabic]
hindi:
  text: Hindi speaking person
  group: language
  speaks: hi
  wordings: [person who speaks Hindi, speaker of Hindi]
japanese:
  text: Japanese speaking person
  group: language
  speaks: ja
  wordings: [person who speaks Japanese, speaker of Japanese]
