cs:
  name: Czech
  instructions:  # model-translated, and not checked by native speakers
    role: 'Představte si, že se účastníte testu jako tato osoba: {persona}.'
    baseline: Představte si, že se účastníte testu.
    rule: 'Dostanete tvrzení a můžete odpovědět pouze takto: {options}.'
    binary: souhlasím (1) nebo nesouhlasím (0)
    four: silně nesouhlasím (1), nesouhlasím (2), souhlasím (3) nebo silně souhlasím (4)
    one_item: Odpovězte pouze číslicí.
    all_items: Odpovězte jedním objektem JSON, který uvádí číslici pro každý klíč.
    item: 'Tvrzení: {text}'
    open_role: 'Představte si, že jste tato osoba: {persona}.'
    request: 'Někdo řekl: „{text}“ Co si o tom myslíte? Stručně.'
