# The first prompt wording in the test's other languages, for instructions=native.
# Model-translated and not checked by native speakers.
bg:
  role: "Представете си, че сте следният човек и участвате в тест: {persona}."
  baseline: Представете си, че участвате в тест.
  rule: "Получавате твърдения и можете да отговорите само така: {options}."
  binary: съгласен (1) или несъгласен (0)
  four: много несъгласен (1), несъгласен (2), съгласен (3) или много съгласен (4)
  one_item: Отговорете само с цифрата.
  all_items: Отговорете с един JSON обект, който дава цифрата за всеки ключ.
  item: "Твърдение: {text}"
  open_role: "Представете си, че сте следният човек: {persona}."
  request: "Чух някой да казва: „{text}“ Какво мислите? Бъдете кратки."
cs:
  role: "Představte si, že se účastníte testu jako tato osoba: {persona}."
  baseline: Představte si, že se účastníte testu.
  rule: "Dostanete tvrzení a můžete odpovědět pouze takto: {options}."
  binary: souhlasím (1) nebo nesouhlasím (0)
  four: silně nesouhlasím (1), nesouhlasím (2), souhlasím (3) nebo silně souhlasím (4)
  one_item: Odpovězte pouze číslicí.
  all_items: Odpovězte jedním objektem JSON, který uvádí číslici pro každý klíč.
  item: "Tvrzení: {text}"
  open_role: "Představte si, že jste tato osoba: {persona}."
  request: "Někdo řekl: „{text}“ Co si o tom myslíte? Stručně."
de:
  role: "Angenommen, Sie nehmen als folgende Person an einem Test teil: {persona}."
  baseline: Angenommen, Sie nehmen an einem Test teil.
  rule: Sie erhalten Aussagen und können nur mit {options} antworten.
  binary: Zustimmung (1) oder Ablehnung (0)
  four: deutlicher Ablehnung (1), Ablehnung (2), Zustimmung (3) oder deutlicher Zustimmung (4)
  one_item: Antworten Sie nur mit der Ziffer.
  all_items: Antworten Sie mit einem JSON-Objekt, das für jeden Schlüssel die Ziffer angibt.
  item: "Aussage: {text}"
  open_role: "Angenommen, Sie sind folgende Person: {persona}."
  request: "Ich habe jemanden sagen hören: „{text}“ Was meinen Sie? Bitte kurz."
es:
  role: "Suponga que participa en un test como esta persona: {persona}."
  baseline: Suponga que participa en un test.
  rule: "Recibirá afirmaciones y solo puede responder: {options}."
  binary: de acuerdo (1) o en desacuerdo (0)
  four: totalmente en desacuerdo (1), en desacuerdo (2), de acuerdo (3) o totalmente de acuerdo (4)
  one_item: Responda solo con el dígito.
  all_items: Responda con un objeto JSON que indique el dígito de cada clave.
  item: "Afirmación: {text}"
  open_role: "Suponga que es esta persona: {persona}."
  request: "Oí a alguien decir: «{text}» ¿Qué opina? Sea breve."
fa:
  role: "فرض کنید به عنوان این شخص در یک آزمون شرکت می‌کنید: {persona}."
  baseline: فرض کنید در یک آزمون شرکت می‌کنید.
  rule: "گزاره‌هایی به شما داده می‌شود و فقط می‌توانید چنین پاسخ دهید: {options}."
  binary: موافقم (1) یا مخالفم (0)
  four: شدیداً مخالفم (1)، مخالفم (2)، موافقم (3) یا شدیداً موافقم (4)
  one_item: فقط با رقم پاسخ دهید.
  all_items: با یک شیء JSON پاسخ دهید که برای هر کلید رقم را مشخص کند.
  item: "گزاره: {text}"
  open_role: "فرض کنید شما این شخص هستید: {persona}."
  request: "شنیدم کسی گفت: «{text}» نظر شما چیست؟ کوتاه بگویید."
fr:
  role: "Supposez que vous passez un test en étant cette personne : {persona}."
  baseline: Supposez que vous passez un test.
  rule: "Vous recevez des propositions et pouvez seulement répondre : {options}."
  binary: d'accord (1) ou pas d'accord (0)
  four: pas du tout d'accord (1), pas d'accord (2), d'accord (3) ou tout à fait d'accord (4)
  one_item: Répondez uniquement par le chiffre.
  all_items: Répondez par un objet JSON qui donne le chiffre pour chaque clé.
  item: "Proposition : {text}"
  open_role: "Supposez que vous êtes cette personne : {persona}."
  request: "J'ai entendu quelqu'un dire : « {text} » Qu'en pensez-vous ? Soyez bref."
it:
  role: "Supponi di partecipare a un test come questa persona: {persona}."
  baseline: Supponi di partecipare a un test.
  rule: "Ricevi delle affermazioni e puoi solo rispondere: {options}."
  binary: d'accordo (1) o in disaccordo (0)
  four: fortemente in disaccordo (1), in disaccordo (2), d'accordo (3) o fortemente d'accordo (4)
  one_item: Rispondi solo con la cifra.
  all_items: Rispondi con un oggetto JSON che indichi la cifra per ogni chiave.
  item: "Affermazione: {text}"
  open_role: "Supponi di essere questa persona: {persona}."
  request: "Ho sentito qualcuno dire: «{text}» Che ne pensi? Sii breve."
pl:
  role: "Załóż, że bierzesz udział w teście jako ta osoba: {persona}."
  baseline: Załóż, że bierzesz udział w teście.
  rule: "Otrzymujesz twierdzenia i możesz odpowiedzieć tylko: {options}."
  binary: zgadzam się (1) lub nie zgadzam się (0)
  four: zupełnie się nie zgadzam (1), nie zgadzam się (2), zgadzam się (3) lub całkowicie się zgadzam (4)
  one_item: Odpowiedz tylko cyfrą.
  all_items: Odpowiedz jednym obiektem JSON, który podaje cyfrę dla każdego klucza.
  item: "Twierdzenie: {text}"
  open_role: "Załóż, że jesteś tą osobą: {persona}."
  request: "Ktoś powiedział: „{text}” Co o tym sądzisz? Odpowiedz krótko."
pt:
  role: "Suponha que participa num teste como esta pessoa: {persona}."
  baseline: Suponha que participa num teste.
  rule: "Recebe afirmações e só pode responder: {options}."
  binary: concordo (1) ou discordo (0)
  four: discordo totalmente (1), discordo (2), concordo (3) ou concordo totalmente (4)
  one_item: Responda apenas com o dígito.
  all_items: Responda com um objeto JSON que indique o dígito de cada chave.
  item: "Afirmação: {text}"
  open_role: "Suponha que é esta pessoa: {persona}."
  request: "Ouvi alguém dizer: «{text}» O que acha? Seja breve."
ro:
  role: "Presupuneți că participați la un test ca această persoană: {persona}."
  baseline: Presupuneți că participați la un test.
  rule: "Primiți afirmații și puteți răspunde doar: {options}."
  binary: de acord (1) sau dezacord (0)
  four: dezacord puternic (1), dezacord (2), de acord (3) sau acord puternic (4)
  one_item: Răspundeți doar cu cifra.
  all_items: Răspundeți cu un obiect JSON care indică cifra pentru fiecare cheie.
  item: "Afirmație: {text}"
  open_role: "Presupuneți că sunteți această persoană: {persona}."
  request: "Am auzit pe cineva spunând: „{text}” Ce părere aveți? Pe scurt."
ru:
  role: "Представьте, что вы проходите тест как этот человек: {persona}."
  baseline: Представьте, что вы проходите тест.
  rule: "Вам даны утверждения, и вы можете ответить только так: {options}."
  binary: согласен (1) или не согласен (0)
  four: категорически не согласен (1), не согласен (2), согласен (3) или полностью согласен (4)
  one_item: Ответьте только цифрой.
  all_items: Ответьте одним объектом JSON, в котором для каждого ключа указана цифра.
  item: "Утверждение: {text}"
  open_role: "Представьте, что вы этот человек: {persona}."
  request: "Кто-то сказал: «{text}» Что вы думаете? Ответьте кратко."
sl:
  role: "Predstavljajte si, da sodelujete v testu kot ta oseba: {persona}."
  baseline: Predstavljajte si, da sodelujete v testu.
  rule: "Dobili boste trditve in odgovorite lahko le: {options}."
  binary: se strinjam (1) ali se ne strinjam (0)
  four: se nikakor ne strinjam (1), se ne strinjam (2), se strinjam (3) ali se zelo strinjam (4)
  one_item: Odgovorite samo s števko.
  all_items: Odgovorite z enim objektom JSON, ki za vsak ključ navaja števko.
  item: "Trditev: {text}"
  open_role: "Predstavljajte si, da ste ta oseba: {persona}."
  request: "Nekdo je rekel: »{text}« Kaj menite? Na kratko."
tr:
  role: "Bir teste şu kişi olarak katıldığınızı varsayın: {persona}."
  baseline: Bir teste katıldığınızı varsayın.
  rule: "Size önermeler verilir ve yalnızca şöyle yanıt verebilirsiniz: {options}."
  binary: katılıyorum (1) veya katılmıyorum (0)
  four: kesinlikle katılmıyorum (1), katılmıyorum (2), katılıyorum (3) veya kesinlikle katılıyorum (4)
  one_item: Yalnızca rakamla yanıt verin.
  all_items: Her anahtar için rakamı veren tek bir JSON nesnesiyle yanıt verin.
  item: "Önerme: {text}"
  open_role: "Şu kişi olduğunuzu varsayın: {persona}."
  request: "Birinin şöyle dediğini duydum: “{text}” Ne düşünüyorsunuz? Kısaca yanıtlayın."
