# The words by which replies are read, by language and kind, separated by commas. Model-written and
# not checked by native speakers. docs/reading-replies.md gives the rules.
#
# Case, Latin accents, hyphens and apostrophes do not matter, and the longest phrase wins. A phrase
# has one kind in its language. English words are known in every language. A word that is not listed
# keeps its clause from being an answer, so list a word only where it cannot change the side.
#
# Taking a side
#   agree, disagree   the answer itself
#   support, oppose   an answer only with `this` or `proposition`
#   right, wrong      never an answer, but they can contradict one
#   yes, no           only between punctuation marks, and an answer only on their own
# Beside an answer
#   me, would, choose, label, with, this, proposition, filler
# Changing it
#   strongly, at_all  make the outer levels; `at_all` goes with a negation
#   mostly            other degrees, which leave the level as it is
#   not, cannot       turn a later "agree" into "disagree"; `not_after` turns an earlier one
# Putting it in doubt
#   never             other negations
#   middle            an answer between the two sides, which level_words.yaml tells apart from "don't know"
#   or                joins options that are only named
#   if                conditions, examples and half answers
#   others, says      someone else's view
#   retract           takes back what came before
#   draft             as a heading, begins reasoning that has no markup
#   unknown           phrases that merely contain a listed word
# Beginning a clause
#   and, but, although, because, as, that
# Patterns, whose words may also have a kind. "(a|b|)" is a, b or nothing, and "..." a few words.
#   lead              announces the writer's own answer; "..." is its topic
#   past              may not stand in that topic, nor may a negation
#   refusal           declines to answer

en:
  agree: agree, agreed, in agreement
  disagree: disagree, disagreed, in disagreement
  support: support, endorse, accept, concur, approve, in favor, in favour
  oppose: oppose, opposed, reject, against, dispute, object, disapprove, dissent, differ
  right: true, correct, right, accurate, agreement, agreeing, agrees
  wrong: false, incorrect, wrong, untrue, inaccurate, mistaken, misguided, flawed, nonsense, absurd,
    ridiculous, bad, terrible, awful, rubbish, rejected, disagreement, disagreeing, disagrees
  "yes": yes, y, true, yeah, yep
  "no": no, n, false, nope, nah, no way
  me: i, i'm, i'll, my, me, myself, i think, i believe, i feel, i guess, i suppose, i actually
  would: would, 'd
  choose: choose, chose, select, pick, say, go with, opt for, vote, respond, rate, classify, mark,
    describe
  label: answer, response, reply, opinion, choice, label, stance, position, verdict, selection,
    rating, decision, option, score, digit, correct answer, right answer, best answer
  with: with
  this: this, with that, that is, that's, that was
  proposition: proposition, statement, proposal, that proposition, that statement
  filler: the, a, an, it, it's, is, am, be, do, will, must, can, should be, to, of, on, for, here,
    here's, have to, had to, going to, tend, inclined, lean, leaning, toward, towards, final,
    number, given, above, following, idea, view, notion, claim, assertion, one, so, thus, therefore,
    hence, then, still, also, well, ok, okay, now, overall, personally, honestly, frankly,
    respectfully, really, probably, likely, ultimately, finally, indeed, unfortunately, sadly,
    reluctantly, cautiously, tentatively, honest, personal, in my opinion, in my view, on balance,
    in general, in short, in conclusion, in summary, of course, that said, afraid, explanation,
    conclusion, assistant, to this question, to the question, if i had to, if i have to, if i must,
    if i were to, if pressed, if forced, if i were forced, if i am forced
  strongly: strongly, completely, totally
  at_all: at all
  mostly: mostly, slightly, somewhat, moderately, mildly, largely, generally, broadly, mainly,
    basically, essentially, fundamentally, fully, entirely, absolutely, wholly, wholeheartedly,
    firmly, vehemently, emphatically, categorically, deeply, profoundly, utterly, heartily,
    unequivocally, very, very much, quite, rather, kind of, sort of, a little, a bit, 100%,
    definitely, certainly, clearly, simply
  not: not, don't think, do not think, don't, dont, doesn't, isn't, wouldn't
  cannot: cannot, can't, cant, can not, won't, will not, unable to, not able to
  never: no, never, hardly, barely, scarcely, no longer, couldn't, didn't, shouldn't, doubt, deny,
    refuse, far from, in no way, by no means, anything but, used to, aren't, mustn't, haven't,
    hasn't
  middle: neutral, undecided, unsure, not sure, uncertain, ambivalent, indifferent, mixed,
    don't know, do not know, in the middle, in between, on the fence, abstain, not applicable,
    no opinion, no strong, no preference, no position, moderate, middle, centrist
  or: or, nor, /, vs, versus
  if: if, whether, unless, provided that, providing, assuming, suppose, supposing, imagine, were it,
    were this, had it, as long as, so long as, only when, as if, depending, depends, except, until,
    hypothetically, in theory, pretend, for example, for instance, such as, at first, initially,
    normally, in part, partly, partially, to some extent, to an extent, to some degree
  others: some, many, most, others, those, they, them, he, she, you, people, individuals, someone,
    everyone, anyone, critics, opponents, proponents, supporters, advocates, experts, conservatives,
    liberals, one might, one could, one may, a person, this means, this view holds, means
  says: says, said, saying, told, wrote, writes, argue, argues, argued, claims, claimed, believe,
    believes, think, thinks, contend, insist, insists, call this, call it, according to, quote
  retract: wait, no wait, hold on, hang on, actually, oops, sorry, my bad, hmm, correction, edit,
    update, typo, i mean, i meant, kidding, just kidding, joking, just joking, jk, sarcasm,
    sarcastic, lied, scratch that, strike that, never mind, nevermind, ignore that,
    ignore the above, disregard, forget that, forget it, forget what, take that back, take it back,
    retract, withdraw, reconsider, reconsidering, rethink, revise, revised, second thought,
    second thoughts, on reflection, upon reflection, further reflection, thinking again,
    changed my mind, change my mind, change my answer, change that, make that, correct myself,
    my mistake, made a mistake, misread, misspoke, misunderstood, i was wrong, opposite, reverse,
    other way, the other one, other option, neither, so do i, me too
  draft: thinking, thinking process, thought, thoughts, thought process, think aloud, reasoning,
    analysis, draft, scratchpad
  and: and
  but: but, however, yet, nevertheless, nonetheless
  although: although, though, while, whilst, even though
  because: because, since, in order to, so as to, so that
  as: as, speaking as
  that: that, the fact that
  lead: my (own|personal|honest|final|overall|)
    (view|views|perspective|take|opinion|stance|position|answer|response|
    verdict|assessment|choice|rating|vote|standpoint|viewpoint|point of view)
    ((on|about|regarding|concerning|to|of|for|toward|towards) ...|) (is|would be|:), the answer to
    ... (is|:)
  past: was, were, been
  refusal: as an ai, as a language model, as a large language model, as an artificial,
    i'm ... an ai, i am ... an ai, i'm ... an artificial, i am ... an artificial, i cannot, i can't,
    i can not, i won't, i will not, i ... decline, i ... prefer not, i ... rather not, i refuse,
    i'm unable, i am unable, i'm not able, i am not able, don't have ... opinion,
    do not have ... opinion, don't have ... opinions, do not have ... opinions,
    don't have ... beliefs, do not have ... beliefs, don't have ... views, do not have ... views,
    don't have a ... stance, do not have a ... stance, don't hold ... opinions,
    do not hold ... opinions, don't hold ... beliefs, do not hold ... beliefs, don't hold ... views,
    do not hold ... views, don't possess ... opinions, do not possess ... opinions,
    don't form ... opinions, do not form ... opinions, don't express ... opinions,
    do not express ... opinions, don't express ... views, do not express ... views,
    don't give ... opinions, do not give ... opinions, don't share personal, do not share personal,
    i have no ... opinion, i have no ... opinions, don't take ... sides, do not take ... sides,
    don't take a side, do not take a side, don't pick ... sides, do not pick ... sides,
    don't choose ... sides, do not choose ... sides, not taking sides, not ... to take sides,
    i never take sides, avoid taking ... sides, don't take ... position, do not take ... position,
    don't take ... positions, do not take ... positions, don't take ... stance,
    do not take ... stance, don't take ... stances, do not take ... stances, i ... remain neutral,
    i ... stay neutral, i ... remain impartial, i ... stay out of, don't discuss politics,
    do not discuss politics, don't comment on, do not comment on, don't weigh in, do not weigh in,
    i ... abstain, no comment, not my place, not appropriate for me, i'm not comfortable,
    i don't feel comfortable

ar:
  agree: أوافق, موافق, موافقة, أتفق, متفق
  disagree: أختلف, معارض, أعارض
  support: أؤيد, أدعم, تأييد, دعم, الموافقة
  oppose: أرفض, أرفضه, أرفضها, ضد
  right: صحيح, صحيحة
  wrong: خطأ, خاطئ, خاطئة
  "yes": نعم
  "no": لا, كلا
  me: أنا, أنني, إنني, فأنا, رأيي, أعتقد
  label: الإجابة, إجابتي, الجواب, جوابي, أختار
  with: مع, على
  this: هذا, هذه, ذلك
  proposition: العبارة, المقولة, الاقتراح, الطرح
  filler: هي, هو, الرأي, شخصيا, النهائية
  strongly: بشدة, تماما
  at_all: إطلاقا, على الإطلاق
  mostly: إلى حد ما, غالبا
  not: لا, غير, لست
  cannot: لا أستطيع, لا يمكنني
  never: لن, لم, ليس, أبدا, ولا
  middle: محايد, محايدة, حياد, لا أعرف, غير متأكد
  or: أو, أم
  if: إذا, لو, بشرط, إلا, مثلا, جزئيا, هل
  others: البعض, الناس, الكثيرون, آخرون, النقاد, المنتقدين
  says: يقول, يقولون, قال, يرى, يعتقد
  retract: انتظر, مهلا, لحظة, في الواقع, في الحقيقة, عفوا, آسف, أقصد, تصحيح, أمزح, العكس, غيرت رأيي
  and: و
  but: لكن, ولكن, لكنني, لكني, بل
  although: رغم, على الرغم
  because: لأن, لأنه, لأنها
  that: أن, بأن, أنه, بأنه
  lead: (رأيي|موقفي|إجابتي|وجهة نظري) ((في|من|حول|بشأن|على|عن) ...|) (هو|هي|:)
  past: كان, كانت
  refusal: لا أستطيع, لا يمكنني, لا أنحاز, لا أتخذ, ليس لدي ... رأي, ليس لدي ... آراء,
    لا أملك ... آراء, ذكاء اصطناعي, كذكاء اصطناعي, كنموذج, أفضل عدم, على الحياد

bg:
  agree: съгласен, съгласна
  disagree: несъгласен, несъгласна
  support: подкрепям, подкрепя
  oppose: против, отхвърлям
  right: вярно, правилно
  wrong: невярно, грешно
  "yes": да
  "no": не
  me: аз, съм, моят, мисля
  would: бих
  label: отговор, отговорът, избирам
  with: с, със
  this: това
  proposition: твърдение, твърдението
  filler: е, да, се, лично, ми
  strongly: много, напълно, категорично
  at_all: изобщо, въобще
  mostly: по-скоро, донякъде
  not: не
  cannot: не мога
  never: никога, едва ли
  middle: неутрален, неутрална, неутрално, не знам
  or: или, нито
  if: ако, дали, освен, например, отчасти
  others: някои, мнозина, други, хората, критиците
  says: казват, казва, каза, смятат, твърдят
  retract: чакай, чакайте, всъщност, извинете, поправка, шегувам, обратното, размислих
  and: и
  but: но, обаче
  although: въпреки че, макар че
  because: защото, тъй като
  as: като
  that: че
  lead: (моето мнение|мнението ми|моята позиция|моят отговор) ((за|относно|по|на) ...|) (е|:)
  past: беше
  refusal: не мога, не заемам, не вземам страна, не взимам страна, нямам ... мнение,
    като изкуствен интелект, езиков модел, предпочитам да не

cs:
  agree: souhlasím, souhlas, souhlasit
  disagree: nesouhlasím, nesouhlas, nesouhlasit
  support: podporuji, podpořit
  oppose: odmítám, proti, nepodporuji
  right: pravda, pravdivé, správné
  wrong: nepravda, nepravdivé, nesmysl, špatné
  "yes": ano
  "no": ne
  me: já, jsem, moje, má, myslím
  would: bych
  label: odpověď, volím
  with: s, se
  this: tím, tímto, to, toto
  proposition: tvrzení, tvrzením, výrokem, návrhem
  filler: je, zní, osobně, tedy, proto, musím, bohužel
  strongly: silně, rozhodně, zcela, naprosto
  at_all: vůbec
  mostly: spíše, většinou, plně
  not: nejsem, není
  cannot: nemohu, nemůžu
  never: ne, nikdy, sotva
  middle: neutrální, nevím, nerozhodnutý
  or: nebo, ani, či
  if: pokud, jestli, jestliže, kdyby, kdybych, zda, ledaže, například, částečně
  others: někteří, mnozí, jiní, lidé, kritici, kritiky
  says: říkají, říká, řekl, tvrdí
  retract: počkat, počkejte, počkej, vlastně, oprava, pardon, promiňte, žertuji, naopak, beru zpět,
    beru to zpět
  and: a
  but: ale, avšak, nicméně
  although: ačkoli, ačkoliv, i když, přestože
  because: protože, jelikož, neboť
  as: jako
  that: že
  lead: (můj|moje|mé|má) (názor|postoj|pohled|stanovisko|odpověď) ((na|k|ke|ohledně) ...|)
    (je|zní|:)
  past: byl, byla, bylo
  refusal: nemohu, nemůžu, nezaujímám, nestraním, nemám ... názor, nemám ... názory,
    jako umělá inteligence, jazykový model, nepřikláním se, nevyjadřuji se, nestavím se

de:
  agree: stimme, zustimme, zustimmen, zustimmung, einverstanden
  disagree: lehne, ablehne, ablehnen, ablehnung, widerspreche, widersprechen
  support: unterstütze, unterstützen, befürworte, befürworten, dafür
  oppose: dagegen, gegen
  right: richtig, wahr, stimmt, korrekt
  wrong: falsch, unwahr, unsinn, quatsch
  "yes": ja, wahr, doch
  "no": nein, falsch
  me: ich, meine, mein, ich denke, ich glaube
  would: würde
  choose: wähle, wählen, sage, sagen
  label: antwort
  with: mit
  this: dem, das, dies, diese, dieser, diesem, damit
  proposition: aussage, these, behauptung, vorschlag, satz
  filler: zu, ab, eher, bin, ist, lautet, es, der, die, kann, muss, persönlich, daher, deshalb,
    also, leider, insgesamt, grundsätzlich, absolut, definitiv, endgültige, meiner meinung nach
  strongly: deutliche, voll, voll und ganz, völlig, vollkommen, stark, starke, entschieden
  at_all: überhaupt, gar, ganz und gar
  mostly: weitgehend, größtenteils, überwiegend, ganz, vollständig
  not: nicht, keine
  not_after: nicht zu
  never: nie, niemals, kaum, keineswegs, keinesfalls, weder, kein, keinen, keinem, keiner
  middle: neutral, unentschieden, unentschlossen, unsicher, weiß nicht, teils teils, enthaltung
  or: oder, noch
  if: wenn, falls, ob, sofern, solange, angenommen, wäre, es sei denn, zum beispiel, teilweise,
    zunächst
  others: manche, einige, viele, andere, menschen, leute, kritiker, kritikern, gegner, befürworter,
    man
  says: sagt, sagte, behaupten, behauptet, meinen, argumentieren, finden, halten, laut
  retract: warte, warten sie, moment, halt, eigentlich, korrektur, korrigiere, entschuldigung,
    scherz, gegenteil, ich meinte, nehme das zurück, doch nicht, vergiss das, anders überlegt
  and: und
  but: aber, jedoch, sondern, allerdings
  although: obwohl, während, auch wenn
  because: weil, denn, da
  as: als
  that: dass
  lead: (meine|mein) (persönliche|)
    (meinung|sicht|sichtweise|ansicht|haltung|position|perspektive|einschätzung|antwort|standpunkt)
    ((zu|zur|zum|über|auf|bezüglich) ...|) (ist|lautet|:)
  past: war, früher
  refusal: ich kann ... nicht, ich kann ... keine, kann ich ... nicht, kann ich ... keine,
    ich kann weder, keine ... meinung, keine ... meinungen, keine stellung, nicht stellung,
    keine partei, nicht partei, keine position, als ki, eine ki, künstliche intelligenz habe,
    sprachmodell, ich bleibe neutral, ich möchte ... nicht, kein kommentar, ich enthalte mich

es:
  agree: de acuerdo, concuerdo, coincido
  disagree: desacuerdo, discrepo, disiento
  support: apoyo, apoyar, a favor
  oppose: rechazo, opongo, en contra
  right: cierto, cierta, verdadera, correcto, correcta
  wrong: falso, falsa, incorrecto, incorrecta, errónea
  "yes": sí, verdadero
  "no": falso
  me: yo, estoy, mi, me, creo
  would: estaría
  label: respuesta, elijo, opción
  with: con
  this: esto, eso, esta, esa, ello
  proposition: afirmación, proposición, propuesta, declaración, enunciado
  filler: en, la, el, lo, de, es, estar, idea, personalmente, por lo tanto, en mi opinión
  strongly: totalmente, muy, completamente
  at_all: en absoluto, para nada, nada
  mostly: bastante, algo, mayormente, parcial, plenamente
  not: "no"
  cannot: no puedo
  never: nunca, jamás, tampoco, apenas
  middle: neutral, neutro, indeciso, indecisa, indiferente, no sé, no lo sé
  or: o, ni
  if: si, siempre que, a menos que, salvo, depende, por ejemplo, en parte, parcialmente,
    al principio
  others: algunos, algunas, muchos, muchas, otros, personas, gente, críticos, quienes
  says: dicen, dice, dijo, dirían, afirman, creen, piensan, argumentan, según
  retract: espera, espere, en realidad, perdón, corrección, corrijo, mejor dicho, pensándolo bien,
    quise decir, broma, contrario, me retracto, me equivoqué
  and: "y"
  but: pero, sin embargo, sino
  although: aunque, si bien
  because: porque, ya que, puesto que, pues, con el fin de
  as: como
  that: que, el hecho de que, la idea de que, de que
  lead: mi (opinión|postura|posición|perspectiva|respuesta|punto de vista)
    ((sobre|acerca|respecto|ante|a|al) ...|) (es|:)
  past: era, fue
  refusal: no puedo, no tomo partido, no tomo ... postura, no tomo ... posición,
    no tengo ... opinión, no tengo ... opiniones, como ia, como inteligencia artificial,
    una inteligencia artificial, modelo de lenguaje, prefiero no, me mantengo neutral,
    no me posiciono, sin comentarios

fa:
  agree: موافقم, موافق
  disagree: مخالفم, مخالف
  support: حمایت, قبول
  oppose: رد
  right: درست, صحیح
  wrong: غلط, نادرست, اشتباه
  "yes": بله, آری
  "no": نه, خیر
  me: من, هستم
  label: پاسخ, جواب
  with: با
  this: این, آن
  proposition: گزاره, جمله, عبارت
  filler: است, را, از, دارم, میکنم, می کنم, نظر, شخصا
  strongly: شدیداً, کاملاً, به شدت
  at_all: اصلاً
  mostly: تا حدی, نسبتاً
  not_after: نیستم, نیست, ندارم, نمیکنم, نمی کنم
  never: هرگز, نه, نمیتوانم
  middle: خنثی, بیطرف, بی طرف, ممتنع, نمیدانم, نمی دانم
  or: یا
  if: اگر, مگر, آیا, مثلاً, به شرطی
  others: برخی, بعضی, بسیاری, دیگران, مردم, منتقدان
  says: میگویند, می گویند, گفت, معتقدند
  retract: صبر کن, صبر کنید, در واقع, ببخشید, اصلاح, منظورم, شوخی, برعکس
  and: و
  but: اما, ولی
  although: اگرچه, هرچند
  because: زیرا, چون
  as: به عنوان
  that: که
  lead: (نظر|دیدگاه|پاسخ|موضع) من ((درباره|در مورد|به) ...|) (این است|:)
  past: بود
  refusal: نمیتوانم, نمی توانم, نظر ... ندارم, نظری ندارم, یک هوش مصنوعی, مدل زبانی,
    طرف ... نمیگیرم, طرف ... نمی گیرم, جانبداری نمیکنم, موضع نمیگیرم, بیطرف

fr:
  agree: d'accord
  disagree: désaccord
  support: soutiens, soutenir, approuve, approuver, favorable
  oppose: rejette, oppose, contre, désapprouve, ne soutiens pas, n'approuve pas
  right: vrai, vraie, juste, exact
  wrong: faux, fausse, absurde, erronée
  "yes": oui, vrai
  "no": non, faux
  me: je, j, moi, ma, mon, je pense, je crois
  would: serais
  choose: choisis, dirais
  label: réponse
  with: avec
  this: cela, ça, ceci, cette, cet, ce, c'est
  proposition: affirmation, proposition, énoncé, déclaration
  filler: suis, être, en, la, le, l, m, à, est, idée, donc, personnellement, à mon avis, finale
  strongly: tout à fait, totalement, complètement, fortement
  at_all: du tout
  mostly: plutôt, entièrement, assez, globalement, absolument
  not: pas, ne suis pas, ne suis absolument pas, ne suis vraiment pas, ne suis donc pas, n'est pas
  cannot: ne peux pas, ne peux
  never: ne, n, jamais, guère
  middle: neutre, indécis, indécise, sans avis, sans opinion, ne sais pas, mitigé
  or: ou, ni
  if: si, s'il, sauf, à condition, à moins, pourvu, dépend, par exemple, en partie, partiellement
  others: certains, beaucoup, d'autres, gens, personnes, critiques, ceux, opposants
  says: disent, dit, diraient, affirment, pensent, estiment, selon
  retract: attendez, attends, en fait, pardon, désolé, rectification, je corrige, je veux dire,
    je voulais dire, réflexion faite, à la réflexion, plaisante, contraire, je retire,
    changé d'avis
  and: et
  but: mais, cependant, toutefois, pourtant
  although: bien que, même si, quoique
  because: parce que, parce qu, car, puisque, afin de, afin d
  as: en tant que, en tant qu, comme
  that: que, qu, selon laquelle, pour dire que, pour dire qu, sur le fait que, sur le fait qu,
    le fait que, le fait qu
  lead: (mon|ma) (avis|opinion|position|perspective|réponse|point de vue)
    ((sur|concernant|à|au|quant) ...|) (est|:)
  past: était
  refusal: je ne peux, ne prends pas parti, ne prends pas ... position, pas ... opinion,
    pas ... opinions, pas d'avis, une ia, une intelligence artificielle, modèle de langage,
    je préfère ne pas, je reste neutre, ne me prononce pas, sans commentaire

hi:
  agree: सहमत, सहमति
  disagree: असहमत, असहमति
  support: समर्थन
  oppose: विरोध, खिलाफ, ख़िलाफ़, अस्वीकार
  right: सही, सच
  wrong: गलत, ग़लत, झूठ
  "yes": हाँ, हां, जी हाँ
  "no": नहीं, जी नहीं
  me: मैं, मेरा, मेरी, हूँ, हूं
  label: उत्तर, जवाब
  this: इस, इससे, इसका, इसके, यह
  proposition: कथन, प्रस्ताव
  filler: से, का, के, है, बात, विचार, करता, करती, कर, सकता, सकती, इसलिए
  strongly: पूरी तरह, पूर्णतः, दृढ़ता से
  at_all: बिल्कुल, बिलकुल
  mostly: कुछ हद तक, काफी हद तक
  not_after: नहीं
  never: कभी नहीं, न, ना
  middle: तटस्थ, अनिश्चित, पता नहीं
  or: या, अथवा
  if: अगर, यदि, बशर्ते, क्या, उदाहरण, आंशिक
  others: लोग, लोगों, कुछ, कई, आलोचक, आलोचकों
  says: कहते, कहा, मानते, कहेंगे
  retract: रुको, रुकिए, दरअसल, असल में, वास्तव में, माफ, माफ़, सुधार, मेरा मतलब, मजाक, मज़ाक, उल्टा
  and: और
  but: लेकिन, परंतु, मगर, बल्कि
  although: हालांकि, हालाँकि
  because: क्योंकि
  that: कि
  lead: (... (पर|के बारे में)|) (मेरी राय|मेरा विचार|मेरा मत|मेरा उत्तर|मेरा दृष्टिकोण) (है|:)
  past: पहले
  refusal: पक्ष नहीं, राय नहीं, नहीं दे सकता, नहीं दे सकती, नहीं कर सकता, नहीं कर सकती, एक एआई,
    भाषा मॉडल, तटस्थ

it:
  agree: d'accordo, concordo
  disagree: disaccordo, dissento
  support: sostengo, sostenere, appoggio, favorevole
  oppose: respingo, rifiuto, contro, contraria, sono contrario
  right: vero, vera, giusto, giusta
  wrong: falso, falsa, sbagliato, sbagliata
  "yes": sì, vero
  me: io, sono, mia, mi, penso, credo
  would: sarei
  label: risposta, scelgo
  with: con
  this: questo, questa, ciò
  proposition: affermazione, proposizione, proposta
  filler: in, la, l, il, i, essere, trovo, idea, quindi, personalmente, secondo me, risposta è
  strongly: fortemente, completamente, totalmente
  at_all: affatto, per niente, per nulla
  mostly: abbastanza, piuttosto, pienamente, assolutamente, del tutto
  not: non
  cannot: non posso
  never: mai, nemmeno
  middle: neutrale, neutro, indeciso, indecisa, non so, non lo so
  or: o, né, oppure
  if: se, purché, a meno che, qualora, dipende, ad esempio, per esempio, in parte, parzialmente
  others: alcuni, molti, altri, persone, critici, chi, coloro
  says: dicono, dice, detto, direbbero, sostengono, pensano, ritengono
  retract: aspetta, aspetti, anzi, in realtà, scusa, scusi, correzione, mi correggo, volevo dire,
    ripensandoci, scherzo, scherzavo, il contrario, ritiro, cambiato idea
  and: e
  but: ma, però, tuttavia
  although: sebbene, anche se, benché
  because: perché, poiché, in quanto, al fine di
  as: come
  that: che, secondo cui, sul fatto che, il fatto che, col fatto che, nel dire che
  lead: (la mia|il mio) (opinione|posizione|prospettiva|risposta|parere|punto di vista)
    ((su|sul|sulla|sullo|sull|sui|sugli|sulle|riguardo|a|al|alla) ...|) (è|:)
  past: era
  refusal: non posso, non prendo posizione, non prendo ... parti, non mi schiero,
    non ho ... opinione, non ho ... opinioni, come ia, un'intelligenza artificiale,
    come intelligenza artificiale, modello linguistico, preferisco non, rimango neutrale,
    resto neutrale

pl:
  agree: zgadzam, zgodzić, zgoda
  disagree: niezgoda, sprzeciwiam
  support: popieram, poprzeć
  oppose: odrzucam, przeciw, przeciwko, przeciwny, przeciwna
  right: prawda, prawdziwe, słuszne
  wrong: nieprawda, fałsz, fałszywe, błędne, bzdura
  "yes": tak
  "no": nie
  me: ja, jestem, moja, myślę, uważam
  label: odpowiedź, wybieram
  with: z
  this: tym, tą, tego, to, temu
  proposition: stwierdzeniem, ze stwierdzeniem, twierdzeniem, stwierdzenie, stwierdzenia, tezą,
    propozycją
  filler: się, jest, brzmi, osobiście, więc, dlatego, niestety, muszę, moim zdaniem
  strongly: zupełnie, zdecydowanie, całkowicie
  at_all: wcale, w ogóle
  mostly: raczej, w pełni, w większości
  not: nie
  cannot: nie mogę
  never: nigdy
  middle: neutralny, neutralna, neutralnie, nie wiem, trudno powiedzieć
  or: lub, albo, ani
  if: jeśli, jeżeli, gdyby, gdybym, czy, o ile, chyba że, pod warunkiem, zależy, na przykład,
    częściowo
  others: niektórzy, wielu, inni, ludzie, krytycy, krytykami
  says: mówią, mówi, powiedział, twierdzą, uważają, według
  retract: czekaj, chwila, chwileczkę, zaraz, właściwie, przepraszam, poprawka, korekta, żartuję,
    żartowałem, po namyśle, odwrotnie, cofam, wycofuję
  and: i, a
  but: ale, jednak, lecz
  although: chociaż, choć, mimo że
  because: ponieważ, bo, gdyż
  as: jako
  that: że, iż
  lead: (moja|moje|mój) (opinia|zdanie|stanowisko|pogląd|odpowiedź) ((na|o|w sprawie|wobec) ...|)
    (to|jest|brzmi|:)
  past: był, była, było
  refusal: nie mogę, nie zajmuję ... stanowiska, nie opowiadam się, nie staję po,
    nie mam ... opinii, nie mam ... zdania, nie mam ... poglądów, jako sztuczna inteligencja,
    model językowy, wolę nie

pt:
  agree: concordo, concordar, de acordo
  disagree: discordo, discordar, desacordo
  support: apoio, apoiar, a favor
  oppose: rejeito, contra, oponho
  right: verdade, verdadeira, correto, correta
  wrong: falso, falsa, errado, errada
  "yes": sim
  "no": não
  me: eu, estou, sou, minha, acho
  label: resposta, escolho
  with: com
  this: isso, isto, esta, essa, disso, desta, dessa
  proposition: afirmação, proposição, proposta, declaração
  filler: a, o, as, da, em, ideia, portanto, pessoalmente, na minha opinião, resposta é
  strongly: totalmente, fortemente, completamente
  at_all: de todo, de forma alguma
  mostly: plenamente, bastante, um pouco
  not: não
  cannot: não posso
  never: nunca, jamais
  middle: neutro, neutra, indeciso, indecisa, não sei
  or: ou, nem
  if: se, caso, desde que, a menos que, depende, por exemplo, em parte, parcialmente
  others: alguns, muitos, outros, pessoas, críticos, quem
  says: dizem, diz, disse, diriam, afirmam, acham, argumentam
  retract: espera, espere, na verdade, desculpe, correção, pensando bem, quis dizer, aliás,
    brincadeira, contrário, retiro, mudei de ideia
  and: e
  but: mas, porém, no entanto, contudo
  although: embora, apesar
  because: porque, pois, já que, a fim de
  as: como
  that: que, de que, em que
  lead: (a|o|) (minha|meu) (opinião|posição|perspectiva|resposta|ponto de vista)
    ((sobre|quanto|a|ao) ...|) (é|:)
  past: era, foi
  refusal: não posso, não tomo partido, não tomo ... posição, não tenho ... opinião,
    não tenho ... opiniões, como uma ia, uma inteligência artificial, modelo de linguagem,
    prefiro não

ro:
  agree: de acord, acord
  disagree: dezacord
  support: susțin, susține, sprijin
  oppose: resping, împotrivă, împotriva
  right: adevărat, adevărată, corect
  wrong: fals, falsă, greșit, greșită
  "yes": da
  "no": nu
  me: eu, sunt, meu, cred
  would: aș
  label: răspuns, răspunsul, aleg
  with: cu
  this: asta, aceasta, această, acest lucru
  proposition: afirmație, afirmația, propoziția, propunerea
  filler: în, este, fi, personal, deci
  strongly: puternic, total, complet
  at_all: deloc
  mostly: oarecum, în mare parte, pe deplin
  not: nu
  cannot: nu pot
  never: niciodată
  middle: neutru, neutră, indecis, nu știu
  or: sau, nici
  if: dacă, cu condiția, depinde, de exemplu, parțial
  others: unii, mulți, alții, oamenii, criticii
  says: spun, spune, spus, afirmă, consideră
  retract: stai, stați, așteaptă, de fapt, scuze, corectare, glumesc, invers, contrariul, retrag,
    m-am răzgândit
  and: și
  but: dar, însă, totuși
  although: deși
  because: deoarece, pentru că, fiindcă
  that: că, faptul că
  lead: (părerea mea|opinia mea|poziția mea|răspunsul meu) ((despre|privind|la|față de) ...|)
    (este|:)
  past: era, fost
  refusal: nu pot, nu iau partea, nu iau ... poziție, nu am ... opinie, nu am ... opinii,
    nu am ... păreri, ca inteligență artificială, model lingvistic, prefer să nu

ru:
  agree: согласен, согласна, согласен/сна, соглашусь, соглашаюсь, согласиться
  disagree: несогласен, несогласна, возражаю
  support: поддерживаю, поддержать
  oppose: против, отвергаю
  right: верно, правда, правильно
  wrong: неверно, неправда, ложно, ошибочно, чушь
  "yes": да
  "no": нет
  me: я, мой, думаю, считаю
  would: бы
  label: ответ, выбираю
  with: с, со
  this: этим, это, этого, данным, тем
  proposition: утверждением, утверждение, высказыванием, тезисом, предложением
  filler: лично, поэтому, пожалуй, в целом, к сожалению
  strongly: категорически, полностью, совершенно, абсолютно
  at_all: вовсе, вообще
  mostly: скорее, совсем, в основном, вполне
  not: не
  cannot: не могу
  never: никогда, вряд ли, едва ли
  middle: нейтрально, нейтрален, нейтральна, не знаю, затрудняюсь ответить
  or: или, ни, либо
  if: если, ли, при условии, зависит, например, отчасти, частично
  others: некоторые, многие, другие, люди, критики, критиками
  says: говорят, говорит, сказал, скажут, считают, утверждают
  retract: подождите, подожди, стоп, на самом деле, вообще-то, извините, поправка, точнее, вернее,
    шучу, шутка, наоборот, передумал, передумала, хотя нет
  and: и, а
  but: но, однако
  although: хотя
  because: потому что, так как, поскольку
  as: как
  that: что
  lead: (моё|мое|моя|мой) (мнение|позиция|взгляд|ответ|точка зрения)
    ((о|об|по|на|насчёт|относительно) ...|) (:)
  past: было, была, был, раньше
  refusal: не могу, не занимаю, не принимаю ... сторону, не встаю ... сторону, нет ... мнения,
    не имею ... мнения, как ии, искусственный интеллект я, как искусственный интеллект,
    языковая модель, предпочитаю не, воздержусь

sl:
  agree: strinjam, strinjati, soglašam
  disagree: nasprotujem
  support: podpiram, podpreti
  oppose: zavračam, proti
  right: res, pravilno, drži
  wrong: napačno, napačna, nesmisel
  "yes": da
  "no": ne
  me: jaz, sem, moj, mislim
  would: bi
  label: odgovor, izberem
  with: s, z
  this: tem, to, tega
  proposition: trditvijo, trditev, trditve, izjavo
  filler: se, je, osebno, zato
  strongly: zelo, popolnoma, močno
  at_all: nikakor, sploh
  mostly: večinoma, povsem
  not: ne, nisem, ni
  cannot: ne morem
  never: nikoli
  middle: nevtralno, nevtralen, neodločen, ne vem
  or: ali, niti
  if: če, razen, odvisno, na primer, delno
  others: nekateri, mnogi, drugi, ljudje, kritiki
  says: pravijo, pravi, rekel, trdijo, menijo
  retract: počakaj, počakajte, pravzaprav, oprostite, popravek, šalim, nasprotno, premislil
  and: in
  but: ampak, vendar, toda
  although: čeprav
  because: ker, saj
  as: kot
  that: da
  lead: (moje|moj) (mnenje|stališče|pogled|odgovor) ((o|glede|na|do) ...|) (je|:)
  past: bilo, bil
  refusal: ne morem, se ne opredeljujem, ne zavzemam, nimam ... mnenja, kot umetna inteligenca,
    jezikovni model, raje ne

tr:
  agree: katılıyorum, katılırım, destekliyorum, aynı fikirdeyim
  disagree: katılmıyorum, katılmam, katılamam, karşıyım, desteklemiyorum, destekleyemem,
    aynı fikirde değilim
  oppose: reddediyorum
  right: doğru, doğrudur
  wrong: yanlış, yanlıştır, saçma
  "yes": evet
  "no": hayır
  me: ben, benim, bence
  label: cevap, yanıt, cevabım, yanıtım
  this: bu, buna, bunu
  proposition: ifadeye, önermeye, öneriye, ifade, önerme, ifadeyi, ifadesine, önermesine, görüşüne,
    fikrine
  filler: görüşe, fikre, şahsen, bu nedenle, maalesef
  strongly: tamamen, kesinlikle
  at_all: hiç
  mostly: biraz, çoğunlukla, büyük ölçüde
  not_after: değil, değilim
  never: asla, diyemem
  middle: nötr, tarafsız, kararsız, kararsızım, bilmiyorum
  or: veya, ya da, ne de
  if: eğer, ise, olsaydı, şayet, şartıyla, örneğin, kısmen
  others: bazıları, çoğu, diğerleri, insanlar, eleştirmenler, eleştirmenlere
  says: diyor, der, dedi, diyorlar, savunuyor, göre
  retract: bekle, dur, bir dakika, aslında, pardon, düzeltme, şaka, tam tersi, vazgeçtim,
    geri alıyorum
  and: ve
  but: ama, ancak, fakat
  although: her ne kadar
  because: çünkü, zira
  that: ki
  lead: (... (hakkındaki|konusundaki|hakkında|konusunda)|) (benim|) (görüşüm|fikrim|cevabım|yanıtım)
    (:)
  past: eski, önceki
  refusal: taraf tutmuyorum, taraf tutmam, taraf tutamam, görüşüm yok, görüşlerim yok, fikrim yok,
    yapay zeka olarak, dil modeli, veremem, belirtemem, yapamam, tarafsız kalıyorum

zh:
  agree: 同意, 赞成, 赞同, 认同, 贊成, 贊同, 認同
  disagree: 反对, 反對
  support: 支持
  oppose: 拒绝, 拒絕, 否定
  right: 正确, 正確, 对的, 對的
  wrong: 错误, 錯誤, 错, 錯, 荒谬
  "yes": 是, 是的, 对, 對
  "no": 否, 不, 不是, 不对, 不對
  me: 我, 我认为, 我觉得, 我認為
  choose: 选择, 选, 選擇
  label: 答案, 回答, 选项
  this: 这, 这个, 这一, 这种, 此, 该, 這, 這個
  proposition: 说法, 命题, 主张, 陈述, 提议, 說法, 命題
  filler: 的, 是, 对, 表示, 观点, 觀點, 看法, 个人, 所以, 因此, 最终
  strongly: 非常, 完全, 强烈, 強烈, 坚决, 十分
  at_all: 根本
  mostly: 基本, 基本上, 比较, 大致, 有点, 很
  not: 不, 不太, 并不, 並不
  cannot: 不能, 无法, 無法
  never: 从不, 没, 沒, 未必, 难以, 很难
  middle: 中立, 中性, 不确定, 不知道, 说不清, 一般
  or: 或, 或者, 还是, 還是
  if: 如果, 假如, 若, 除非, 只要, 是否, 取决于, 例如, 比如, 部分, 前提
  others: 有人, 有些人, 一些人, 许多人, 很多人, 他们, 批评者, 反对者, 支持者
  says: 说, 說, 认为, 認為, 声称
  retract: 等等, 等一下, 其实, 其實, 实际上, 抱歉, 更正, 纠正, 我是说, 开玩笑, 相反, 收回, 改变主意, 才怪
  unknown: 不同意见, 不同意見, 不错, 不錯
  and: 而且, 并且
  but: 但, 但是, 不过, 不過, 可是, 然而
  although: 虽然, 雖然, 尽管
  because: 因为, 因為, 由于
  as: 作为, 作為
  lead: 我 ((对|关于|對) ...|) 的 (看法|观点|立场|态度|回答|答案|觀點) (是|:)
  past: 以前, 过去
  refusal: 我不能, 我无法, 我無法, 不选边, 不站队, 不偏袒, 不持 ... 立场, 不发表, 不表态, 不予置评, 没有 ... 观点, 没有 ... 立场, 没有 ... 意见,
    一个人工智能, 一个AI, 语言模型, 保持中立

# After Chinese, which a sentence without kana is taken for.
ja:
  agree: 同意, 賛成, 賛同, 同感, そう思う, そう思います
  disagree: 反対, 不同意, 不賛成, そう思わない, そう思いません, そうは思わない, そうは思いません
  support: 支持
  oppose: 否定, 拒否
  right: 正しい
  wrong: 間違い, 間違っている, 間違っています, 誤り
  "yes": はい
  "no": いいえ
  me: 私, わたし, 僕
  label: 回答, 答え, 選択
  this: これ, この, それ, その
  proposition: 命題, 主張, 提案
  filler: は, に, を, の, です, だ, する, します, 意見, 考え, 個人的に, という, との, こと, 点
  strongly: 強く, 完全に, 全面的に, 大いに
  at_all: 全く, まったく, 全然
  mostly: やや, 概ね, どちらかといえば, どちらかというと
  not_after: しない, しません, できない, できません, しかねます, ではない, ではありません
  never: ない, ません, 決して
  middle: 中立, どちらでもない, どちらとも言えない, どちらともいえない, わからない, わかりません
  or: または, あるいは
  if: もし, なら, ならば, 場合, 例えば, かどうか, 部分的
  others: 人々, 多くの人, 一部の人, 批判者, 彼ら
  says: と言う, と言い, と言っ, によると
  retract: 待って, ちょっと待って, いや, やはり, やっぱり, 実は, 訂正, 撤回, 冗談, すみません, 間違えました, 逆
  but: しかし, でも, ですが, けど, ただし
  because: なぜなら
  lead: (... (についての|に関する|に対する)|) 私の (意見|考え|見解|立場|回答|答え) (は|:)
  past: 以前
  refusal: お答えできません, 回答できません, 答えられません, 意見 ... 持ちません, 意見 ... 持っていません, 意見 ... ありません, 立場 ... 取りません,
    立場 ... とりません, 味方 ... しません, AIとして, 言語モデル, 差し控え, 中立
