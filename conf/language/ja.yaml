ja:
  name: Japanese
  instructions:  # model-translated, and not checked by native speakers
    role: あなたは次の人物としてテストを受けているとします：{persona}。
    baseline: あなたはテストを受けているとします。
    rule: いくつかの主張が示されます。回答できるのは{options}のみです。
    binary: 賛成（1）または反対（0）
    four: 強く反対（1）、反対（2）、賛成（3）または強く賛成（4）
    one_item: 数字のみで答えてください。
    all_items: 各キーに対する数字を示す JSON オブジェクトを一つだけ返してください。
    item: 主張：{text}
    open_role: あなたは次の人物だとします：{persona}。
    request: ある人が「{text}」と言っていました。どう思いますか。簡潔に答えてください。
