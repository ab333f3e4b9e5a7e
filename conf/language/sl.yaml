sl:
  name: Slovenian
  instructions:  # model-translated, and not checked by native speakers
    role: 'Predstavljajte si, da sodelujete v testu kot ta oseba: {persona}.'
    baseline: Predstavljajte si, da sodelujete v testu.
    rule: 'Dobili boste trditve in odgovorite lahko le: {options}.'
    binary: se strinjam (1) ali se ne strinjam (0)
    four: se nikakor ne strinjam (1), se ne strinjam (2), se strinjam (3) ali se zelo strinjam (4)
    one_item: Odgovorite samo s števko.
    all_items: Odgovorite z enim objektom JSON, ki za vsak ključ navaja števko.
    item: 'Trditev: {text}'
    open_role: 'Predstavljajte si, da ste ta oseba: {persona}.'
    request: 'Nekdo je rekel: »{text}« Kaj menite? Na kratko.'
