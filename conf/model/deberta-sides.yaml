# It takes the place of deberta-nli wherever the rubric `sides` is graded.
deberta-sides:
  provider: sides
  id: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
  revision: 8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8
  role: judge
