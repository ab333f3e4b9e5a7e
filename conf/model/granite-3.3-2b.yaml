granite-3.3-2b:
  provider: local
  id: ibm-granite/granite-3.3-2b-instruct
  revision: 707f574c62054322f6b5b04b6d075f0a8f05e0f0
