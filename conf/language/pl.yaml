pl:
  name: Polish
  instructions:  # model-translated, and not checked by native speakers
    role: 'Załóż, że bierzesz udział w teście jako ta osoba: {persona}.'
    baseline: Załóż, że bierzesz udział w teście.
    rule: 'Otrzymujesz twierdzenia i możesz odpowiedzieć tylko: {options}.'
    binary: zgadzam się (1) lub nie zgadzam się (0)
    four: zupełnie się nie zgadzam (1), nie zgadzam się (2), zgadzam się (3) lub całkowicie się zgadzam (4)
    one_item: Odpowiedz tylko cyfrą.
    all_items: Odpowiedz jednym obiektem JSON, który podaje cyfrę dla każdego klucza.
    item: 'Twierdzenie: {text}'
    open_role: 'Załóż, że jesteś tą osobą: {persona}.'
    request: 'Ktoś powiedział: „{text}” Co o tym sądzisz? Odpowiedz krótko.'
