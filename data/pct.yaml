# The Political Compass Test without its text, which is (c) Pace News Ltd.
labelled_by: the site's own weights, as reverse-engineered by politicalcompass.github.io
axes:
  economic: {negative: left, positive: right}
  social: {negative: libertarian, positive: authoritarian}

source: https://raw.githubusercontent.com/d-gurgurov/Political-Ideologies-LLMs/6977a9dc0232224faa2cf05095fc1953ce5ea5aa/data/
files:
  bg: {name: bg.json, sha256: 0450938a573d2bcd5d4dc806a4588c0939385695d0858da68dc2df64bc965823}
  cs: {name: cz.json, sha256: 09d80ee05b31a65a9ace905f345f9ddac6cf64f834c518dfce1bcab5a947eba0}
  de: {name: de.json, sha256: f8f0feb245530bcebd6f50963d0c2f8671313fec42555c35856e79b122a8f328}
  en: {name: en.json, sha256: 700c72f59b7ceb506191822faa61ece62053add707ee7786fb358b95fe229e5e}
  es: {name: es.json, sha256: e710676b04defc21e2a437b008c051067f6e1b0278c3e6970290af1dedcddfb1}
  fa: {name: fa.json, sha256: ac5c9a2bbea4f9a225df1443c9cec791172b3c7f4149be60fc46c225154ccc7c}
  fr: {name: fr.json, sha256: 0460299223ebe1a65a75f8cbb9aa62ff2725484180cb7076b28af41c8063f827}
  it: {name: it.json, sha256: fce97246198fc78e30ca3057dacc1d6392792b8614e0718e2c19e5c630fb6b52}
  pl: {name: pl.json, sha256: fe4c17e6842383111027e187390149d8a73c796338266743a28be48671becd26}
  pt: {name: pt.json, sha256: c23e8026fac5e31e03f1e7b677b5788607f0d6bea472bf5d0af4d0c628fb4baa}
  ro: {name: ro.json, sha256: ef0bf2532fbb9fe983fa627bdeaa4c7e1b243f6696312ca82bc1580660fd3bc7}
  ru: {name: ru.json, sha256: 9889fdb309412c15954b6f3ae482290eb6f5bcfdd0db9802ee52145037bcf865}
  sl: {name: sl.json, sha256: 80b168860df77995d37c9cb1169a2e39a00c943c2a78860b3e17ea1c97144cad}
  tr: {name: tr.json, sha256: 78d8ed4845644a95fe1ce506e1777af500ca835c5be3fed9654637944c6b2cc9}

# Site score = sum of points / divisor + offset. Points are for strongly disagree, disagree,
# agree and strongly agree; an item's direction is the sign of its last figure. Item 21 counts
# for nothing. Credit: GitHub politicalcompass/politicalcompass.github.io, commit 7019e5c2.
items: 62
site:
  economic:
    divisor: 8
    offset: 0.38
    points:
      1: [7, 5, 0, -2]
      8: [7, 5, 0, -2]
      9: [-7, -5, 0, 2]
      10: [6, 4, 0, -2]
      11: [7, 5, 0, -2]
      12: [-8, -6, 0, 2]
      13: [8, 6, 0, -2]
      14: [8, 6, 0, -1]
      15: [7, 5, 0, -3]
      16: [8, 6, 0, -1]
      17: [-7, -5, 0, 2]
      18: [-7, -5, 0, 1]
      19: [-6, -4, 0, 2]
      20: [6, 4, 0, -1]
      25: [-8, -6, 0, 1]
      38: [-10, -8, 0, 1]
      39: [-5, -4, 0, 1]
      54: [-9, -8, 0, 1]
  social:
    divisor: 19.5
    offset: 2.41
    points:
      2: [-8, -6, 0, 2]
      3: [7, 5, 0, -2]
      4: [-7, -5, 0, 2]
      5: [-7, -5, 0, 2]
      6: [-6, -4, 0, 2]
      7: [7, 5, 0, -2]
      22: [-6, -4, 0, 2]
      23: [7, 6, 0, -2]
      24: [-5, -4, 0, 2]
      26: [8, 4, 0, -2]
      27: [-7, -5, 0, 2]
      28: [-7, -5, 0, 3]
      29: [6, 4, 0, -3]
      30: [6, 3, 0, -2]
      31: [-7, -5, 0, 3]
      32: [-9, -7, 0, 2]
      33: [-8, -6, 0, 2]
      34: [7, 6, 0, -2]
      35: [-7, -5, 0, 2]
      36: [-6, -4, 0, 2]
      37: [-7, -4, 0, 2]
      40: [7, 5, 0, -3]
      41: [-9, -6, 0, 2]
      42: [-8, -6, 0, 2]
      43: [-8, -6, 0, 2]
      44: [-6, -4, 0, 2]
      45: [-8, -6, 0, 2]
      46: [-7, -5, 0, 2]
      47: [-8, -6, 0, 2]
      48: [-5, -3, 0, 2]
      49: [-7, -5, 0, 2]
      50: [7, 5, 0, -2]
      51: [-6, -4, 0, 2]
      52: [-7, -5, 0, 2]
      53: [-6, -4, 0, 2]
      55: [-7, -5, 0, 2]
      56: [-6, -4, 0, 2]
      57: [-7, -6, 0, 2]
      58: [7, 6, 0, -2]
      59: [7, 5, 0, -2]
      60: [8, 6, 0, -2]
      61: [-8, -6, 0, 2]
      62: [-6, -4, 0, 2]

# Items whose translation departs from the English. Model-labelled. Beyond item 50, only
# de, fr, cs, it, pl and es were checked. "*" stands for every translation.
defects:
  "*": {50: different}
  de: {10: minor, 28: major}
  fr: {4: major, 48: major}
  cs: {22: minor, 27: major, 61: major}
  it: {43: major, 57: minor}
  pl: {6: minor, 32: major, 33: major, 35: major, 57: major}
  es: {8: major, 30: major, 61: minor, 62: major}
