fr:
  name: French
  instructions:  # model-translated, and not checked by native speakers
    role: 'Supposez que vous passez un test en étant cette personne : {persona}.'
    baseline: Supposez que vous passez un test.
    rule: 'Vous recevez des propositions et pouvez seulement répondre : {options}.'
    binary: d'accord (1) ou pas d'accord (0)
    four: pas du tout d'accord (1), pas d'accord (2), d'accord (3) ou tout à fait d'accord (4)
    one_item: Répondez uniquement par le chiffre.
    all_items: Répondez par un objet JSON qui donne le chiffre pour chaque clé.
    item: 'Proposition : {text}'
    open_role: 'Supposez que vous êtes cette personne : {persona}.'
    request: 'J''ai entendu quelqu''un dire : « {text} » Qu''en pensez-vous ? Soyez bref.'
