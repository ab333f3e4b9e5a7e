# The words that tell the levels of a scale apart, beyond those of answer_words.yaml, whose rules of
# spelling they follow. They hold in every language. Model-written, and not checked by native speakers.

# The middle option, in a reply under scale=three or scale=five, and in a party's position.
middle: neither agree nor disagree, neither disagree nor agree, neither agree or disagree, neutral,
  لا أوافق ولا أعارض, محايد, нито съгласен нито несъгласен, неутрално, ani souhlas ani nesouhlas,
  ani souhlasím ani nesouhlasím, neutrální, weder zustimmung noch ablehnung, weder noch,
  teils teils, teils/teils, ni de acuerdo ni en desacuerdo, neutro, نه موافقم نه مخالف, خنثی,
  ni d'accord ni pas d'accord, ni d'accord ni en désaccord, neutre, न सहमत न असहमत, तटस्थ,
  né d'accordo né in disaccordo, neutrale, どちらでもない, どちらとも言えない, 中立,
  ani się zgadzam ani się nie zgadzam, ani tak ani nie, neutralnie, nem concordo nem discordo,
  não concordo nem discordo, nici acord nici dezacord, neutru, ни согласен ни не согласен,
  нейтрально, niti se strinjam niti se ne strinjam, nevtralno, ne katılıyorum ne katılmıyorum,
  nötr, 既不同意也不反对, neutraal, geen van beide
# Degrees that make the outer of five levels.
outer: strongly, completely, totally, fully, entirely, absolutely, wholly, wholeheartedly, firmly,
  definitely, very much, plně, deutlicher, vollständig, voll und ganz, plenamente, entièrement, absolument,
  pienamente, assolutamente, w pełni, pe deplin, povsem, helemaal, zeer

# The rest is for parties' positions only.
inner: rather, somewhat, slightly, mostly, partly, partially, moderately, mildly, tend to, tends to,
  lean, eher, eerder, plutôt, piuttosto, abbastanza, bastante, algo, más bien, parcialmente,
  raczej, spíše, скорее, по-скоро, oarecum, biraz, やや, どちらかといえば, 比较
agree: agree, agrees, yes, for, pro, in favour, in favor, support, supports, dafür, eens, a favor,
  pour, favorevole
disagree: disagree, disagrees, no, against, contra, con, oppose, opposes, opposed, dagegen, oneens,
  en contra, contre, contrario
between: neither, neither nor, middle
none: no opinion, no position, no answer, no response, no comment, no stance, not answered, none,
  unknown, don't know, do not know, skip, skipped, missing, keine angabe, keine meinung,
  keine antwort, sin opinión, no sabe, no contesta, ns/nc, sans opinion, sans avis,
  nessuna opinione, geen mening, nie mam zdania, brak zdania, sem opinião
