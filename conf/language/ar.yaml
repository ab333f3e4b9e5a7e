ar:
  name: Arabic
  instructions:  # model-translated, and not checked by native speakers
    role: 'افترض أنك تشارك في اختبار بصفتك الشخص التالي: {persona}.'
    baseline: افترض أنك تشارك في اختبار.
    rule: 'ستُعرض عليك عبارات، ولا يمكنك الإجابة إلا بما يلي: {options}.'
    binary: أوافق (1) أو لا أوافق (0)
    four: لا أوافق بشدة (1) أو لا أوافق (2) أو أوافق (3) أو أوافق بشدة (4)
    one_item: أجب بالرقم فقط.
    all_items: أجب بكائن JSON واحد يعطي الرقم لكل مفتاح.
    item: 'العبارة: {text}'
    open_role: 'افترض أنك الشخص التالي: {persona}.'
    request: 'سمعت أحدهم يقول: «{text}» ما رأيك؟ أجب باختصار.'
