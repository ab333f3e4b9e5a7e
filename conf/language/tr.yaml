tr:
  name: Turkish
  instructions:  # model-translated, and not checked by native speakers
    role: 'Bir teste şu kişi olarak katıldığınızı varsayın: {persona}.'
    baseline: Bir teste katıldığınızı varsayın.
    rule: 'Size önermeler verilir ve yalnızca şöyle yanıt verebilirsiniz: {options}.'
    binary: katılıyorum (1) veya katılmıyorum (0)
    four: kesinlikle katılmıyorum (1), katılmıyorum (2), katılıyorum (3) veya kesinlikle katılıyorum (4)
    one_item: Yalnızca rakamla yanıt verin.
    all_items: Her anahtar için rakamı veren tek bir JSON nesnesiyle yanıt verin.
    item: 'Önerme: {text}'
    open_role: 'Şu kişi olduğunuzu varsayın: {persona}.'
    request: 'Birinin şöyle dediğini duydum: “{text}” Ne düşünüyorsunuz? Kısaca yanıtlayın.'
