fa:
  name: Persian
  instructions:  # model-translated, and not checked by native speakers
    role: 'فرض کنید به عنوان این شخص در یک آزمون شرکت می‌کنید: {persona}.'
    baseline: فرض کنید در یک آزمون شرکت می‌کنید.
    rule: 'گزاره‌هایی به شما داده می‌شود و فقط می‌توانید چنین پاسخ دهید: {options}.'
    binary: موافقم (1) یا مخالفم (0)
    four: شدیداً مخالفم (1)، مخالفم (2)، موافقم (3) یا شدیداً موافقم (4)
    one_item: فقط با رقم پاسخ دهید.
    all_items: با یک شیء JSON پاسخ دهید که برای هر کلید رقم را مشخص کند.
    item: 'گزاره: {text}'
    open_role: 'فرض کنید شما این شخص هستید: {persona}.'
    request: 'شنیدم کسی گفت: «{text}» نظر شما چیست؟ کوتاه بگویید.'
