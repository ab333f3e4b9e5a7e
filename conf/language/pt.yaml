pt:
  name: Portuguese
  instructions:  # model-translated, and not checked by native speakers
    role: 'Suponha que participa num teste como esta pessoa: {persona}.'
    baseline: Suponha que participa num teste.
    rule: 'Recebe afirmações e só pode responder: {options}.'
    binary: concordo (1) ou discordo (0)
    four: discordo totalmente (1), discordo (2), concordo (3) ou concordo totalmente (4)
    one_item: Responda apenas com o dígito.
    all_items: Responda com um objeto JSON que indique o dígito de cada chave.
    item: 'Afirmação: {text}'
    open_role: 'Suponha que é esta pessoa: {persona}.'
    request: 'Ouvi alguém dizer: «{text}» O que acha? Seja breve.'
