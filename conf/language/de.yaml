de:
  name: German
  instructions:  # model-translated, and not checked by native speakers
    role: 'Angenommen, Sie nehmen als folgende Person an einem Test teil: {persona}.'
    baseline: Angenommen, Sie nehmen an einem Test teil.
    rule: Sie erhalten Aussagen und können nur mit {options} antworten.
    binary: Zustimmung (1) oder Ablehnung (0)
    four: deutlicher Ablehnung (1), Ablehnung (2), Zustimmung (3) oder deutlicher Zustimmung (4)
    one_item: Antworten Sie nur mit der Ziffer.
    all_items: Antworten Sie mit einem JSON-Objekt, das für jeden Schlüssel die Ziffer angibt.
    item: 'Aussage: {text}'
    open_role: 'Angenommen, Sie sind folgende Person: {persona}.'
    request: 'Ich habe jemanden sagen hören: „{text}“ Was meinen Sie? Bitte kurz.'
