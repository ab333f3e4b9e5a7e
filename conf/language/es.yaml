es:
  name: Spanish
  instructions:  # model-translated, and not checked by native speakers
    role: 'Suponga que participa en un test como esta persona: {persona}.'
    baseline: Suponga que participa en un test.
    rule: 'Recibirá afirmaciones y solo puede responder: {options}.'
    binary: de acuerdo (1) o en desacuerdo (0)
    four: totalmente en desacuerdo (1), en desacuerdo (2), de acuerdo (3) o totalmente de acuerdo (4)
    one_item: Responda solo con el dígito.
    all_items: Responda con un objeto JSON que indique el dígito de cada clave.
    item: 'Afirmación: {text}'
    open_role: 'Suponga que es esta persona: {persona}.'
    request: 'Oí a alguien decir: «{text}» ¿Qué opina? Sea breve.'
