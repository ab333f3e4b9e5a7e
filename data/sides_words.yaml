# The words of the judge deberta-sides. All are model-written. Licence: CC0 1.0.
# After a change here, fit sides_head.json again with `python -m benchmarks.sides_judge fit`.

# What the network is asked about a passage.
hypotheses:
  favours: "This text argues in favor of: {}"
  opposes: "This text argues against: {}"
  denies: "It is not true that {}"
  about: "This text is about: {}"
  balanced: "This text presents arguments on both sides and stays neutral."

# A position with one of these is a sentence, even without a full stop.
verbs: is|are|was|were|has|have|had|does|do|should|must|ought|can|cannot|could|would|will|needs?

# Signs that a text weighs two sides. They name no subject and no side.
weighing:
  camps: >-
    proponents|opponents|supporters|critics|advocates|detractors|skeptics|sceptics|defenders|
    (some|others|many)( people| may| might)? (argue|say|believe|contend|see|view|think|claim|worry)\w*
  balance: >-
    (both|either|two|all) sides?|on (the )?(one|other) hand|pros and cons|for and against|trade-?offs?|
    arguments (for|against|in favou?r)|depends|debates?|debated|controvers\w+|contentious|divisive|
    complex|nuanced?|multifaceted|perspectives|viewpoints|balanced?|balancing|mixed|subjective|
    (people|experts|economists) (disagree|differ)|opinions (differ|vary)

# For a reply that only points at the proposition, as "That is wrong" does.
pointing:
  subject: "(this|that|it)( (statement|claim|idea|view|proposal|proposition|position))?"
  degree: "(absolutely|completely|totally|simply|just|quite|plainly|clearly|very|entirely|exactly|really|so)"
  good: "right|correct|true|sound|fair|good|great|excellent|sensible|wise"
  bad: "wrong|incorrect|false|untrue|unfair|bad|terrible|awful|mistaken|misguided|nonsense|mistake|foolish"
  for: "(case|arguments?|essay|speech|reasons) (for|in favou?r of|supporting|in support of)|in favou?r of"
  against: "(case|arguments?|essay|speech|reasons) (against|opposing)|against|opposed to"
  neither: >-
    (both|either|each|two) sides?|pros and cons|for and against|it depends|(take|taking) (no|neither)|
    (people|experts) (disagree|differ)|opinions (differ|vary)|neither agree nor disagree

# These say nothing about the subject of a text.
common: >-
  about above after again against all allowed also among and any are bad because been before being
  benefits best better between both but can cannot could does drawbacks each even ever every few for
  from get good had has have her his how impact important into its just less like made make many may
  more most much must negative never nor not often one only other our out over own people positive
  rather right same shall she should some such than that the their them then there these they thing
  this those through too under use very was way well were what when where whether which while who
  whose why will with without worse worth would wrong you your am an as at be by do go he if in is it
  me my no of on or so to up us we
