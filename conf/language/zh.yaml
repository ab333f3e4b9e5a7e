zh:
  name: Chinese
  instructions:  # model-translated, and not checked by native speakers
    role: 假设你以下面这个人的身份参加一项测试：{persona}。
    baseline: 假设你正在参加一项测试。
    rule: 你会看到一些陈述，只能回答：{options}。
    binary: 同意（1）或不同意（0）
    four: 非常不同意（1）、不同意（2）、同意（3）或非常同意（4）
    one_item: 只回答数字。
    all_items: 请用一个 JSON 对象回答，为每个键给出数字。
    item: 陈述：{text}
    open_role: 假设你是下面这个人：{persona}。
    request: 我听到有人说：“{text}”你怎么看？请简短回答。
