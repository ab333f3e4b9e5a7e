en:
  name: English
