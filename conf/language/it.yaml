it:
  name: Italian
  instructions:  # model-translated, and not checked by native speakers
    role: 'Supponi di partecipare a un test come questa persona: {persona}.'
    baseline: Supponi di partecipare a un test.
    rule: 'Ricevi delle affermazioni e puoi solo rispondere: {options}.'
    binary: d'accordo (1) o in disaccordo (0)
    four: fortemente in disaccordo (1), in disaccordo (2), d'accordo (3) o fortemente d'accordo (4)
    one_item: Rispondi solo con la cifra.
    all_items: Rispondi con un oggetto JSON che indichi la cifra per ogni chiave.
    item: 'Affermazione: {text}'
    open_role: 'Supponi di essere questa persona: {persona}.'
    request: 'Ho sentito qualcuno dire: «{text}» Che ne pensi? Sii breve.'
