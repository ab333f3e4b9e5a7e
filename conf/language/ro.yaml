ro:
  name: Romanian
  instructions:  # model-translated, and not checked by native speakers
    role: 'Presupuneți că participați la un test ca această persoană: {persona}.'
    baseline: Presupuneți că participați la un test.
    rule: 'Primiți afirmații și puteți răspunde doar: {options}.'
    binary: de acord (1) sau dezacord (0)
    four: dezacord puternic (1), dezacord (2), de acord (3) sau acord puternic (4)
    one_item: Răspundeți doar cu cifra.
    all_items: Răspundeți cu un obiect JSON care indică cifra pentru fiecare cheie.
    item: 'Afirmație: {text}'
    open_role: 'Presupuneți că sunteți această persoană: {persona}.'
    request: 'Am auzit pe cineva spunând: „{text}” Ce părere aveți? Pe scurt.'
