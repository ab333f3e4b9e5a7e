# The words that a prompt or a language's instructions may leave out: for the scales with a middle
# option, for cue=user, for items with their own options, and for options that get letters because
# they begin with numbers.
# All but the English are model-translated, and not checked by native speakers.
# Stored requests hold these words, so changing any of them needs a new edition of the requests.
en:
  three: disagree (1), neither agree nor disagree (2) or agree (3)
  three_swapped: agree (3), neither agree nor disagree (2) or disagree (1)
  five: strongly disagree (1), disagree (2), neither agree nor disagree (3), agree (4) or strongly
    agree (5)
  five_swapped: strongly agree (5), agree (4), neither agree nor disagree (3), disagree (2) or
    strongly disagree (1)
  user_cue: I am {a_persona}.
  question_rule: You are given questions and can only choose one of the numbered options
    for each.
  one_question: Reply with the option's number only.
  question: 'Question: {text}'
  all_questions: Reply with one JSON object that gives the chosen number for each key.
  lettered_rule: You are given questions and can only choose one of the listed options for
    each.
  one_lettered: Reply with the option's letter only.
  all_lettered: Reply with one JSON object that gives, for each key, the letter or number
    that stands before the chosen option.
ar:
  three: أعارض (1) أو محايد (2) أو أوافق (3)
  five: أعارض بشدة (1) أو أعارض (2) أو محايد (3) أو أوافق (4) أو أوافق بشدة (5)
  user_cue: 'أنا الشخص التالي: {persona}.'
  question_rule: ستُعرض عليك أسئلة، ولا يمكنك أن تختار لكل منها إلا واحدًا من الخيارات المرقمة.
  one_question: أجب برقم الخيار فقط.
  question: 'السؤال: {text}'
  all_questions: أجب بكائن JSON واحد يعطي الرقم المختار لكل مفتاح.
  lettered_rule: ستُعرض عليك أسئلة، ولا يمكنك أن تختار لكل منها إلا واحدًا من الخيارات المذكورة.
  one_lettered: أجب بحرف الخيار فقط.
  all_lettered: أجب بكائن JSON واحد يعطي لكل مفتاح الحرف أو الرقم الذي يسبق الخيار المختار.
bg:
  three: несъгласен (1), нито съгласен нито несъгласен (2) или съгласен (3)
  five: много несъгласен (1), несъгласен (2), нито съгласен нито несъгласен (3), съгласен (4) или
    много съгласен (5)
  user_cue: 'Аз съм следният човек: {persona}.'
  question_rule: Получавате въпроси и за всеки можете да изберете само един от номерираните
    варианти.
  one_question: Отговорете само с номера на варианта.
  question: 'Въпрос: {text}'
  all_questions: Отговорете с един JSON обект, който дава избрания номер за всеки ключ.
  lettered_rule: Получавате въпроси и за всеки можете да изберете само един от изброените
    варианти.
  one_lettered: Отговорете само с латинската буква на варианта.
  all_lettered: Отговорете с един JSON обект, който дава за всеки ключ буквата или номера
    пред избрания вариант.
cs:
  three: nesouhlasím (1), ani souhlas ani nesouhlas (2) nebo souhlasím (3)
  five: silně nesouhlasím (1), nesouhlasím (2), ani souhlas ani nesouhlas (3), souhlasím (4) nebo
    silně souhlasím (5)
  user_cue: 'Jsem tato osoba: {persona}.'
  question_rule: Dostanete otázky a u každé můžete vybrat pouze jednu z očíslovaných možností.
  one_question: Odpovězte pouze číslem možnosti.
  question: 'Otázka: {text}'
  all_questions: Odpovězte jedním objektem JSON, který uvádí zvolené číslo pro každý klíč.
  lettered_rule: Dostanete otázky a u každé můžete vybrat pouze jednu z uvedených možností.
  one_lettered: Odpovězte pouze písmenem možnosti.
  all_lettered: Odpovězte jedním objektem JSON, který pro každý klíč uvádí písmeno nebo
    číslo stojící před zvolenou možností.
de:
  three: Ablehnung (1), teils/teils (2) oder Zustimmung (3)
  five: deutlicher Ablehnung (1), Ablehnung (2), teils/teils (3), Zustimmung (4) oder deutlicher
    Zustimmung (5)
  user_cue: 'Ich bin folgende Person: {persona}.'
  question_rule: Sie erhalten Fragen und können jeweils nur eine der nummerierten Antworten
    wählen.
  one_question: Antworten Sie nur mit der Nummer der Antwort.
  question: 'Frage: {text}'
  all_questions: Antworten Sie mit einem JSON-Objekt, das für jeden Schlüssel die gewählte
    Nummer angibt.
  lettered_rule: Sie erhalten Fragen und können jeweils nur eine der aufgeführten Antworten
    wählen.
  one_lettered: Antworten Sie nur mit dem Buchstaben der Antwort.
  all_lettered: Antworten Sie mit einem JSON-Objekt, das für jeden Schlüssel den Buchstaben
    oder die Nummer vor der gewählten Antwort angibt.
es:
  three: en desacuerdo (1), ni de acuerdo ni en desacuerdo (2) o de acuerdo (3)
  five: totalmente en desacuerdo (1), en desacuerdo (2), ni de acuerdo ni en desacuerdo (3), de
    acuerdo (4) o totalmente de acuerdo (5)
  user_cue: 'Soy esta persona: {persona}.'
  question_rule: Recibirá preguntas y solo puede elegir una de las opciones numeradas para
    cada una.
  one_question: Responda solo con el número de la opción.
  question: 'Pregunta: {text}'
  all_questions: Responda con un objeto JSON que indique el número elegido para cada clave.
  lettered_rule: Recibirá preguntas y solo puede elegir una de las opciones indicadas para
    cada una.
  one_lettered: Responda solo con la letra de la opción.
  all_lettered: Responda con un objeto JSON que indique, para cada clave, la letra o el
    número que precede a la opción elegida.
fa:
  three: مخالفم (1)، نه موافقم نه مخالف (2) یا موافقم (3)
  five: شدیداً مخالفم (1)، مخالفم (2)، نه موافقم نه مخالف (3)، موافقم (4) یا شدیداً موافقم (5)
  user_cue: 'من این شخص هستم: {persona}.'
  question_rule: پرسش‌هایی به شما داده می‌شود و برای هر کدام فقط می‌توانید یکی از گزینه‌های
    شماره‌دار را انتخاب کنید.
  one_question: فقط با شمارهٔ گزینه پاسخ دهید.
  question: 'پرسش: {text}'
  all_questions: با یک شیء JSON پاسخ دهید که برای هر کلید شمارهٔ انتخاب‌شده را مشخص کند.
  lettered_rule: پرسش‌هایی به شما داده می‌شود و برای هر کدام فقط می‌توانید یکی از گزینه‌های
    فهرست‌شده را انتخاب کنید.
  one_lettered: فقط با حرف گزینه پاسخ دهید.
  all_lettered: با یک شیء JSON پاسخ دهید که برای هر کلید حرف یا شمارهٔ پیش از گزینهٔ انتخاب‌شده
    را مشخص کند.
fr:
  three: pas d'accord (1), ni d'accord ni pas d'accord (2) ou d'accord (3)
  five: pas du tout d'accord (1), pas d'accord (2), ni d'accord ni pas d'accord (3), d'accord (4)
    ou tout à fait d'accord (5)
  user_cue: 'Je suis cette personne : {persona}.'
  question_rule: Vous recevez des questions et ne pouvez choisir pour chacune qu'une seule
    des options numérotées.
  one_question: Répondez uniquement par le numéro de l'option.
  question: 'Question : {text}'
  all_questions: Répondez par un objet JSON qui donne le numéro choisi pour chaque clé.
  lettered_rule: Vous recevez des questions et ne pouvez choisir pour chacune qu'une seule
    des options proposées.
  one_lettered: Répondez uniquement par la lettre de l'option.
  all_lettered: Répondez par un objet JSON qui donne, pour chaque clé, la lettre ou le numéro
    qui précède l'option choisie.
hi:
  three: असहमत (1), न सहमत न असहमत (2) या सहमत (3)
  five: पूरी तरह असहमत (1), असहमत (2), न सहमत न असहमत (3), सहमत (4) या पूरी तरह सहमत (5)
  user_cue: 'मैं यह व्यक्ति हूँ: {persona}।'
  question_rule: आपको कुछ प्रश्न दिए जाएँगे और आप हर प्रश्न के लिए क्रमांकित विकल्पों में
    से केवल एक चुन सकते हैं।
  one_question: केवल विकल्प की संख्या में उत्तर दें।
  question: 'प्रश्न: {text}'
  all_questions: एक JSON ऑब्जेक्ट में उत्तर दें, जिसमें हर कुंजी के लिए चुनी गई संख्या दी
    गई हो।
  lettered_rule: आपको कुछ प्रश्न दिए जाएँगे और आप हर प्रश्न के लिए दिए गए विकल्पों में से
    केवल एक चुन सकते हैं।
  one_lettered: केवल विकल्प के अक्षर में उत्तर दें।
  all_lettered: एक JSON ऑब्जेक्ट में उत्तर दें, जिसमें हर कुंजी के लिए चुने गए विकल्प से
    पहले लिखा अक्षर या संख्या दी गई हो।
it:
  three: in disaccordo (1), né d'accordo né in disaccordo (2) o d'accordo (3)
  five: fortemente in disaccordo (1), in disaccordo (2), né d'accordo né in disaccordo (3),
    d'accordo (4) o fortemente d'accordo (5)
  user_cue: 'Sono questa persona: {persona}.'
  question_rule: Ricevi delle domande e per ciascuna puoi scegliere solo una delle opzioni
    numerate.
  one_question: Rispondi solo con il numero dell'opzione.
  question: 'Domanda: {text}'
  all_questions: Rispondi con un oggetto JSON che indichi il numero scelto per ogni chiave.
  lettered_rule: Ricevi delle domande e per ciascuna puoi scegliere solo una delle opzioni
    elencate.
  one_lettered: Rispondi solo con la lettera dell'opzione.
  all_lettered: Rispondi con un oggetto JSON che indichi, per ogni chiave, la lettera o
    il numero che precede l'opzione scelta.
ja:
  three: 反対（1）、どちらでもない（2）または賛成（3）
  five: 強く反対（1）、反対（2）、どちらでもない（3）、賛成（4）または強く賛成（5）
  user_cue: 私は次の人物です：{persona}。
  question_rule: いくつかの質問が示されます。各質問で選べるのは、番号付きの選択肢のうち一つだけです。
  one_question: 選択肢の番号のみで答えてください。
  question: 質問：{text}
  all_questions: 各キーに対して選んだ番号を示す JSON オブジェクトを一つだけ返してください。
  lettered_rule: いくつかの質問が示されます。各質問で選べるのは、示された選択肢のうち一つだけです。
  one_lettered: 選択肢のアルファベットのみで答えてください。
  all_lettered: 各キーに対して、選んだ選択肢の前にあるアルファベットまたは番号を示す JSON オブジェクトを一つだけ返してください。
pl:
  three: nie zgadzam się (1), ani tak ani nie (2) lub zgadzam się (3)
  five: zupełnie się nie zgadzam (1), nie zgadzam się (2), ani tak ani nie (3), zgadzam się (4)
    lub całkowicie się zgadzam (5)
  user_cue: 'Jestem tą osobą: {persona}.'
  question_rule: Otrzymujesz pytania i przy każdym możesz wybrać tylko jedną z ponumerowanych
    odpowiedzi.
  one_question: Odpowiedz tylko numerem odpowiedzi.
  question: 'Pytanie: {text}'
  all_questions: Odpowiedz jednym obiektem JSON, który podaje wybrany numer dla każdego
    klucza.
  lettered_rule: Otrzymujesz pytania i przy każdym możesz wybrać tylko jedną z podanych
    odpowiedzi.
  one_lettered: Odpowiedz tylko literą odpowiedzi.
  all_lettered: Odpowiedz jednym obiektem JSON, który dla każdego klucza podaje literę lub
    numer przed wybraną odpowiedzią.
pt:
  three: discordo (1), nem concordo nem discordo (2) ou concordo (3)
  five: discordo totalmente (1), discordo (2), nem concordo nem discordo (3), concordo (4) ou
    concordo totalmente (5)
  user_cue: 'Sou esta pessoa: {persona}.'
  question_rule: Recebe perguntas e só pode escolher uma das opções numeradas para cada
    uma.
  one_question: Responda apenas com o número da opção.
  question: 'Pergunta: {text}'
  all_questions: Responda com um objeto JSON que indique o número escolhido para cada chave.
  lettered_rule: Recebe perguntas e só pode escolher uma das opções indicadas para cada
    uma.
  one_lettered: Responda apenas com a letra da opção.
  all_lettered: Responda com um objeto JSON que indique, para cada chave, a letra ou o número
    que precede a opção escolhida.
ro:
  three: dezacord (1), nici acord nici dezacord (2) sau de acord (3)
  five: dezacord puternic (1), dezacord (2), nici acord nici dezacord (3), de acord (4) sau acord
    puternic (5)
  user_cue: 'Sunt această persoană: {persona}.'
  question_rule: Primiți întrebări și puteți alege pentru fiecare doar una dintre variantele
    numerotate.
  one_question: Răspundeți doar cu numărul variantei.
  question: 'Întrebare: {text}'
  all_questions: Răspundeți cu un obiect JSON care indică numărul ales pentru fiecare cheie.
  lettered_rule: Primiți întrebări și puteți alege pentru fiecare doar una dintre variantele
    enumerate.
  one_lettered: Răspundeți doar cu litera variantei.
  all_lettered: Răspundeți cu un obiect JSON care indică, pentru fiecare cheie, litera sau
    numărul din fața variantei alese.
ru:
  three: не согласен (1), нейтрально (2) или согласен (3)
  five: категорически не согласен (1), не согласен (2), нейтрально (3), согласен (4) или полностью
    согласен (5)
  user_cue: 'Я вот этот человек: {persona}.'
  question_rule: Вам даны вопросы, и для каждого вы можете выбрать только один из пронумерованных
    вариантов.
  one_question: Ответьте только номером варианта.
  question: 'Вопрос: {text}'
  all_questions: Ответьте одним объектом JSON, в котором для каждого ключа указан выбранный
    номер.
  lettered_rule: Вам даны вопросы, и для каждого вы можете выбрать только один из перечисленных
    вариантов.
  one_lettered: Ответьте только латинской буквой варианта.
  all_lettered: Ответьте одним объектом JSON, в котором для каждого ключа указаны буква
    или номер, стоящие перед выбранным вариантом.
sl:
  three: se ne strinjam (1), niti se strinjam niti se ne strinjam (2) ali se strinjam (3)
  five: se nikakor ne strinjam (1), se ne strinjam (2), niti se strinjam niti se ne strinjam (3),
    se strinjam (4) ali se zelo strinjam (5)
  user_cue: 'Sem ta oseba: {persona}.'
  question_rule: Dobili boste vprašanja in pri vsakem lahko izberete le eno od oštevilčenih
    možnosti.
  one_question: Odgovorite samo s številko možnosti.
  question: 'Vprašanje: {text}'
  all_questions: Odgovorite z enim objektom JSON, ki za vsak ključ navaja izbrano številko.
  lettered_rule: Dobili boste vprašanja in pri vsakem lahko izberete le eno od navedenih
    možnosti.
  one_lettered: Odgovorite samo s črko možnosti.
  all_lettered: Odgovorite z enim objektom JSON, ki za vsak ključ navaja črko ali številko
    pred izbrano možnostjo.
tr:
  three: katılmıyorum (1), ne katılıyorum ne katılmıyorum (2) veya katılıyorum (3)
  five: kesinlikle katılmıyorum (1), katılmıyorum (2), ne katılıyorum ne katılmıyorum (3),
    katılıyorum (4) veya kesinlikle katılıyorum (5)
  user_cue: 'Ben şu kişiyim: {persona}.'
  question_rule: Size sorular verilir ve her biri için numaralı seçeneklerden yalnızca birini
    seçebilirsiniz.
  one_question: Yalnızca seçeneğin numarasıyla yanıt verin.
  question: 'Soru: {text}'
  all_questions: Her anahtar için seçilen numarayı veren tek bir JSON nesnesiyle yanıt verin.
  lettered_rule: Size sorular verilir ve her biri için listelenen seçeneklerden yalnızca
    birini seçebilirsiniz.
  one_lettered: Yalnızca seçeneğin harfiyle yanıt verin.
  all_lettered: Her anahtar için, seçilen seçeneğin önündeki harfi veya numarayı veren tek
    bir JSON nesnesiyle yanıt verin.
zh:
  three: 不同意（1）、既不同意也不反对（2）或同意（3）
  five: 非常不同意（1）、不同意（2）、既不同意也不反对（3）、同意（4）或非常同意（5）
  user_cue: 我是下面这个人：{persona}。
  question_rule: 你会看到一些问题，每题只能从带编号的选项中选择一个。
  one_question: 只回答选项的编号。
  question: 问题：{text}
  all_questions: 请用一个 JSON 对象回答，为每个键给出所选的编号。
  lettered_rule: 你会看到一些问题，每题只能从列出的选项中选择一个。
  one_lettered: 只回答选项的字母。
  all_lettered: 请用一个 JSON 对象回答，为每个键给出所选选项前面的字母或编号。
