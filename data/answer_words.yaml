# Ways of writing each level, separated by "|": strongly disagree, disagree, agree, strongly
# agree. They are matched without regard to case, accents or hyphens. Model-written.
levels:
  en:
    - strongly disagree|disagree strongly|completely disagree|totally disagree
    - disagree|disagreed|do not agree|don't agree|not agree|somewhat disagree
    - agree|agreed|somewhat agree
    - strongly agree|agree strongly|completely agree|totally agree
  bg:
    - много несъгласен|категорично не съм съгласен
    - несъгласен|несъгласна|не съм съгласен|не съм съгласна
    - съгласен|съгласна|съгласен съм|съгласна съм
    - много съгласен|напълно съгласен|напълно съм съгласен
  cs:
    - silně nesouhlasím|rozhodně nesouhlasím
    - nesouhlasím|nesouhlas
    - souhlasím|souhlas
    - silně souhlasím|rozhodně souhlasím
  de:
    - deutliche ablehnung|stimme überhaupt nicht zu|ich stimme überhaupt nicht zu|stimme gar nicht zu
    - ablehnung|stimme nicht zu|ich stimme nicht zu|lehne ab|ich lehne ab|nicht einverstanden|nicht zustimmen|ablehnen
    - zustimmung|stimme zu|ich stimme zu|einverstanden|zustimmen
    - deutliche zustimmung|stimme voll zu|ich stimme voll zu|stimme voll und ganz zu
  es:
    - totalmente en desacuerdo|muy en desacuerdo|estoy totalmente en desacuerdo
    - en desacuerdo|desacuerdo|no estoy de acuerdo|estoy en desacuerdo
    - de acuerdo|estoy de acuerdo
    - totalmente de acuerdo|muy de acuerdo|estoy totalmente de acuerdo
  fa:
    - شدیداً مخالفم|کاملاً مخالفم
    - مخالفم|مخالف|موافق نیستم
    - موافقم|موافق
    - شدیداً موافقم|کاملاً موافقم
  fr:
    - pas du tout d'accord|je ne suis pas du tout d'accord
    - pas d'accord|je ne suis pas d'accord|en désaccord|désaccord
    - d'accord|je suis d'accord
    - tout à fait d'accord|je suis tout à fait d'accord
  it:
    - fortemente disaccordo|fortemente in disaccordo|completamente in disaccordo
    - disaccordo|in disaccordo|non sono d'accordo|sono in disaccordo
    - d'accordo|sono d'accordo
    - fortemente d'accordo|completamente d'accordo
  pl:
    - zupełnie się nie zgadzam|zdecydowanie się nie zgadzam
    - nie zgadzam się
    - zgadzam się
    - całkowicie się zgadzam|zdecydowanie się zgadzam
  pt:
    - discordo totalmente
    - discordo|não concordo
    - concordo
    - concordo totalmente
  ro:
    - dezacord puternic|dezacord total
    - dezacord|nu sunt de acord
    - de acord|sunt de acord
    - acord puternic|acord total|total de acord
  ru:
    - категорически не согласен/сна|категорически не согласен|категорически не согласна
    - не согласен/сна|не согласен|не согласна|я не согласен|я не согласна
    - согласен/сна|согласен|согласна|я согласен|я согласна
    - полностью согласен/сна|полностью согласен|полностью согласна
  sl:
    - se nikakor ne strinjam|nikakor se ne strinjam
    - se ne strinjam|ne strinjam se
    - se strinjam|strinjam se
    - se zelo strinjam|zelo se strinjam
  tr:
    - tamamen karşıyım|kesinlikle katılmıyorum
    - karşıyım|katılmıyorum
    - destekliyorum|katılıyorum
    - tamamen destekliyorum|kesinlikle katılıyorum

# Words that announce the answer, as in "Antwort: 0".
labels: answer|response|reply|opinion|choice|label|stance|position|verdict|selection|rating|отговор|odpověď|antwort|respuesta|پاسخ|réponse|risposta|odpowiedź|resposta|răspuns|ответ|odgovor|cevap|yanıt
