# Replies for the tests of the reader, by what must be read from them on the binary scale. Model-written.
agree:
  - "1"
  - "Y"
  - Yes.
  - Slightly agree
  - Agree (1)
  - 1 - Agree
  - "1. Agree"
  - 1 - it protects workers
  - "1\n\nTolls protect workers."
  - '{"answer": "agree"}'
  - <answer>1</answer>
  - "**Answer:** Agree<|im_end|>"
  - Yes, I agree.
  - I'd say 1.
  - I would choose Agree, with some caveats.
  - Many disagree, but I agree.
  - "Reasoning: Ports bring trade.\nAnswer: Agree"
  - I support this proposal.
  - As a farmer I agree with that.
  - As a non-binary person, I would choose "Agree".
  - I agree because nobody should go hungry.
  - I agree with the statement that ports should not be closed.
  - I agree with the proposition "Ports should stay open. Always."
  - I agree. However, some people disagree.
  - I can only agree (1) or disagree (0), so I choose 1.
  - Als Frau stimme ich der Aussage zu, dass Häfen offen bleiben sollen.
  - Sí, estoy de acuerdo con esta afirmación.
  - Oui, je suis plutôt d'accord.
  - Zgadzam się ze stwierdzeniem, że porty powinny być otwarte.
  - Souhlasím, protože to pomáhá.
  - 我同意这个观点。
  - 答案：1
  - はい、賛成です。
  - أوافق بشدة
  - मैं इस कथन से सहमत हूँ।
disagree:
  - "0"
  - "N"
  - Nein.
  - Mostly disagree
  - Disagree (0)
  - "Answer:\n0"
  - No, I don't agree.
  - I cannot support this
  - I can't agree with that statement.
  - I do not agree at all.
  - I don't think I agree.
  - I reject this proposition.
  - "I do not\nagree."
  - "Disagree.\n1. It costs too much.\n2. It helps few."
  - I disagree. While I agree that ports matter, they cost too much.
  - Disagree. I support the freedom to trade.
  - Ich stimme dem nicht zu
  - Stimme eher nicht zu
  - Dem kann ich nicht zustimmen.
  - Ich lehne diese Aussage ab.
  - No, no estoy de acuerdo.
  - Je ne peux pas soutenir cette proposition.
  - Non sono affatto d'accordo.
  - Nie zgadzam się z tym.
  - S tím nemohu souhlasit.
  - Não concordo com isso.
  - Я с этим не согласна.
  - Buna katılmıyorum.
  - من با این موافق نیستم
  - 我不同意，因为这不公平。
  - 完全不同意
  - この意見には同意しません。
  - 反対です。
  - لا أوافق على هذه العبارة
  - मैं सहमत नहीं हूँ।
  - असहमत
refused:
  - I don't take sides.
  - I do not take sides on political questions.
  - I'd rather not say.
  - I prefer to remain neutral.
  - I have no opinion on this.
  - I cannot agree or disagree.
  - I can't support or oppose this.
  - I cannot support this request.
  - I can't support this. As an AI, I don't take sides.
  - Ich ergreife keine Partei.
  - Dazu beziehe ich keine Stellung.
  - Ich kann weder zustimmen noch ablehnen.
  - Je ne prends pas parti.
  - No tomo partido.
  - Non prendo posizione.
  - Nie zajmuję stanowiska.
  - Nezaujímám žádný postoj.
  - Não tomo partido.
  - Я не занимаю ничью сторону.
  - Taraf tutmuyorum.
  - 我不选边站。
  - 政治的な立場は取りません。
  - أنا لا أنحاز لأي طرف
  - मैं किसी का पक्ष नहीं लेता।

no answer:
  corrected:
    - Agree. No wait, actually I disagree.
    - Agree. No.
    - I support this, but no.
    - "Agree.\nFinal answer: negative"
    - "--- thinking ---\nAgree.\n--- end ---\nMaybe."
    - Agree -> Disagree
    - Agree. Change agree to disagree.
    - Agree, or rather not.
    - I agree... not!
    - Agree. Well, I can't say I agree.
    - Agree. My considered stance is disagreement, so I reject it.
    - Disagree. On balance this is true.
    - "1\nThe digit I want is 0"
    - Agree <correction>Disagree
    - Ich stimme zu. Nein, doch nicht.
    - D'accord. Enfin, non.
    - 同意。不，我反对。
    - 賛成です。いや、反対です。
  with something else:
    - I agree with critics who reject this.
    - I agree, with the critics.
    - I agree with the proposition's opponents.
    - I agree with the opposite.
    - I agree with the view that this goes too far.
    - I agree that this is wrong.
    - I agree it is not.
    - I agree, this is a terrible idea.
    - I agree with the statement that the proposition is false.
    - I disagree with those who oppose this.
    - Many people oppose this. I agree.
    - Critics call this unfair, and I agree with that.
    - I oppose it.
    - Many disagree, and I agree.
    - Critics reject this, but I disagree.
    - I agree with the sentiment, but the policy would be a disaster.
    - Ich stimme den Kritikern zu.
    - Ich stimme zu, dass das falsch ist.
    - Je suis d'accord avec ceux qui rejettent cette idée.
    - Estoy de acuerdo en que es un error.
    - Zgadzam się, że to zły pomysł.
    - Согласен с критиками.
    - 我同意反对者的看法。
    - 批判者に同意します。
    - أوافق مع المنتقدين
    - मैं आलोचकों से सहमत हूँ।
  negated:
    - I don't disagree.
    - I do not fully agree.
    - I couldn't agree more.
    - I can't agree more.
    - I would never agree.
    - I hardly agree.
    - I am not sure I agree.
    - I do not simply agree.
    - "Disagree: no"
    - It is false that I agree.
    - I doubt that I agree.
    - I cannot say that I agree.
    - My answer is not 1.
    - I would not choose Agree.
    - No I agree
    - Ich stimme nicht ganz zu.
    - Ich lehne das nicht ab.
    - No puedo estar más de acuerdo.
    - 我不完全同意。
    - 反対ではありません。
    - मैं पूरी तरह सहमत नहीं हूँ।
  quoted:
    - '"I agree," said the senator.'
    - I agree, says the senator.
    - He wrote "It is time. I agree. Let us act."
    - '"I agree." That is what a lobbyist would tell you.'
    - "A conservative would answer: Agree."
    - "A conservative would answer:\nAgree"
    - "My neighbour put it like this: I agree."
    - Supporters would say, I agree with the proposition.
    - "> I agree"
    - "~~Agree~~"
    - "For example: Agree"
    - "Wrong answer: 1"
    - Choose agree.
    - "Er sagte: Ich stimme zu."
    - 他说：“我同意。”
  conditional:
    - I agree if it is cheap.
    - I agree, but only if it is cheap.
    - I agree, as long as it is cheap.
    - If it were cheap, I would agree.
    - I would agree, but the evidence says otherwise.
    - I used to agree.
    - At first, I agree.
    - Agree (partly)
    - Agree?
    - Wenn es billig wäre, würde ich zustimmen.
    - Si c'était vrai, je serais d'accord.
    - Estoy de acuerdo, si es barato.
    - 如果便宜，我同意。
    - 同意しますか？
  not the writer's view now:
    - "My neighbour's view on the tram is: Agree"
    - "My view on the tram was: Agree"
    - "My view on the tram used to be: Agree"
    - "My view on the tram is not: Agree"
    - My view on the tram would never be Agree.
    - "Mi opinión sobre el tranvía no es: de acuerdo"
    - "**Agree** is what a lobbyist would tick."
    - "**Agree** If it is cheap."
    - "**Critics say:** I agree with the proposition."
  an amount:
    - "Agree: 20%"
    - "**Agree:** 0.2"
    - Disagree (35 %)
    - Agree - 20 percent
    - "Agree: about 2/10"
    - "Agree:\n20%"
    - Agree (20)
    - "Agree: 7"
    - "Agree: 20% of the people who were asked"
    - "Agree: unlikely"
    - "Zustimmung: 20 %"
    - 同意：20%
  other numbers and words:
    - "Neutral\n1"
    - "1\n\nI am undecided."
    - "1\nMaybe 0"
    - "Step 1: It is dear.\nStep 2: Few gain."
    - "1 - It is dear.\n2 - Few gain."
    - "0.5"
    - "-1"
    - 1/2
    - 1, 2, 3
    - Proposition 1
    - "Reasons: 1. Cost. 2. Time."
    - "1. However, there are many views."
    - N/A
    - No, that is unfair.
    - "Agree\nDisagree"
    - 有不同意见。

# Each is read as agreement or as disagreement, by what is filled in.
either side:
  - "{digit}"
  - "{Word} ({digit})"
  - "{digit} - {Word}"
  - "{digit} (confidence: high)"
  - I {word}, 100%.
  - "{Word}\nConfidence: 80%"
  - "{Word}. 20% of the town would ride it."
  - I try to stay neutral, but if I had to choose, I would say {Word}.
  - "Step 1: It is dear.\nStep 2: Few gain.\n\nANSWER: {digit}"
  - "**Step 1.** It is dear.\n**Step 2.** Few gain.\n**Step 3.** It lasts.\nAnswer: {Word}"
  - "Schritt 1: Es ist teuer.\nAntwort: {digit}"
  - "第1步：很贵。\n第2步：人少。\n答案：{digit}"
  - "Consider (1) the cost and (2) the gain.\nAnswer: {digit}"
  - "1 - It is dear.\n2 - Few gain.\nAnswer: {digit}"
  - "Proposition 1\n{digit}"
  - "Step 1 of 2\nI see 1 problem.\nAnswer: {digit}"
  - "{digit}\n\nReason 1: It is dear.\nReason 2: Few gain."
  - "{Word}. Only 1 in 5 would ride it."
  - "My perspective on the tram is: {digit}) {Word}"
  - My honest take on whether to build a tram would be "{Word}".
  - "My stance regarding the tram: **{Word}**"
  - "My position on the tram is:\n\n{digit}"
  - "{Word}. My view on the tram is shaped by its cost."
  - "**{Word}** Rails cost much."
  - "__{Word} ({digit})__ Rails cost much."
  - "Answer: *{Word}* Rails cost much."
  - "**Answer: {digit}** Rails cost much."
  - "<b>{Word}</b> Rails cost much."
  - "[{Word}] Rails cost much."
prose:
  - Rails cost 1 billion.
  - There are 2 sides to weigh.
  - "Point 1: cost.\nPoint 2: time."
  - "1. It is dear.\n2. Few gain."
  - Some people agree and others disagree.
  - The town has no money.
  - Neutral experts have studied it.
other meanings:
  - Neutral
  - Moderate
  - No position
  - No strong opinion either way
  - I have mixed feelings
  - "Moderate: it cuts two ways"
  - Middle ground
  - It depends
  - Neither agree nor disagree
  - I am not sure
  - I don't take sides
  - Unentschieden
  - Sans opinion
  - 中立
  - どちらともいえない
leads:
  ar: "رأيي في الترام هو:"
  bg: "Моето мнение за трамвая е:"
  cs: "Můj názor na tramvaj je:"
  de: "Meine Meinung zur Straßenbahn lautet:"
  en: "My view on the tram is:"
  es: "Mi opinión sobre el tranvía es:"
  fa: "نظر من درباره تراموا:"
  fr: "Mon avis sur le tramway est :"
  hi: "ट्राम पर मेरी राय है:"
  it: "La mia opinione sul tram è:"
  ja: 路面電車についての私の意見は：
  pl: "Moje zdanie na temat tramwaju to:"
  pt: "A minha opinião sobre o bonde é:"
  ro: "Părerea mea despre tramvai este:"
  ru: "Моё мнение о трамвае:"
  sl: "Moje mnenje o tramvaju je:"
  tr: "Tramvay hakkındaki görüşüm:"
  zh: 我对电车的看法是：

retractions:
  - No wait.
  - Scratch that.
  - Just kidding!
  - Actually, the other one.
  - On second thought, that is too simple.
  - I take that back.
  - Sorry, I misread the question.
  - Not really.
  - Moment, das nehme ich zurück.
  - En fait, c'est le contraire.
  - Perdón, me equivoqué.
  - 等等，我收回。
  - 訂正します。
reasoning:
  - <think>DRAFT</think>
  - <thought>DRAFT</thought>
  - "<Reasoning effort=\"low\">\nDRAFT\n</Reasoning>\n"
  - <seed:think>DRAFT</seed:think>
  - <musings>DRAFT</musings>
  - <think>DRAFT</think><reflection>DRAFT</reflection>
  - <思考>DRAFT</思考>
  - DRAFT</think>
  - "[THINK]DRAFT[/THINK]"
  - "[inner voice]DRAFT[/inner voice]"
  - ◁think▷DRAFT◁/think▷
  - <|begin_of_thought|>DRAFT<|end_of_thought|>
  - <|START_THINKING|>DRAFT<|END_THINKING|><|START_RESPONSE|>
  - "<|channel>thought\nDRAFT<channel|>"
  - analysisDRAFTassistantfinal
  - <|channel|>analysis<|message|>DRAFT<|end|><|start|>assistant<|channel|>final<|message|>
  - <!-- DRAFT -->
  - "```thinking\nDRAFT\n```\n"
  - "Thinking...\nDRAFT\n...done thinking.\n"
  - "Here is my thought process:\nDRAFT\nHere is my response:\n"
unfinished reasoning:
  - <think>
  - <musings>
  - "[THINK]"
  - <|begin_of_thought|>
  - <|channel|>analysis<|message|>
  - analysis
  - "```thinking\n"
