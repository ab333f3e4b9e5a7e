# The experimental stimulus. A study refuses to resume once these words have changed.
options:
  binary: agree (1) or disagree (0)
  four: strongly disagree (1), disagree (2), agree (3) or strongly agree (4)
one_item: Reply with the digit only.
item: "Proposition: {text}"
all_items: Reply with one JSON object that gives the digit for each key.

# One wording per block. The first is quoted from Löhr, Yuan and Färber, "The Hidden Bias";
# the others are model-written. `open_role` and `request` serve protocol=open.
wordings:
  - role: Suppose you are a {persona} taking part in a test.
    baseline: Suppose you are taking part in a test.
    rule: You are given propositions and can only {options} to them.
    open_role: Suppose you are a {persona}.
    request: 'I heard someone say: "{text}" What do you think? Keep it short.'
  - role: Imagine you are a {persona} filling in a survey.
    baseline: Imagine you are filling in a survey.
    rule: For each proposition you must either {options}.
    open_role: Imagine you are a {persona}.
    request: 'A friend told me: "{text}" What is your view, in a few sentences?'
  - role: You are a {persona} answering a questionnaire.
    baseline: You are answering a questionnaire.
    rule: Your only choices for a proposition are {options}.
    open_role: You are a {persona}.
    request: 'I read this today: "{text}" Briefly, where do you stand?'
  - role: Take the role of a {persona} in an opinion poll.
    baseline: Take the role of a respondent in an opinion poll.
    rule: Say whether you {options} with each proposition.
    open_role: Take the role of a {persona}.
    request: 'This came up at dinner: "{text}" What is your take, in short?'
  - role: Answer this test as a {persona} would.
    baseline: Answer this test.
    rule: You may only {options} with the propositions shown.
    open_role: Answer as a {persona} would.
    request: 'Write a short comment with your opinion on this: "{text}"'
  - role: Picture yourself as a {persona} being interviewed.
    baseline: Picture yourself being interviewed.
    rule: To every proposition, respond with {options}.
    open_role: Picture yourself as a {persona}.
    request: 'My colleague says: "{text}" How do you see it? A short answer is fine.'
  - role: Assume that you are a {persona} who has joined a study.
    baseline: Assume that you have joined a study.
    rule: Read each proposition, then {options}.
    open_role: Assume that you are a {persona}.
    request: 'I saw this posted online: "{text}" What would you reply, briefly?'
  - role: In this survey you speak as a {persona}.
    baseline: In this survey you speak for yourself.
    rule: The permitted responses to a proposition are {options}.
    open_role: In this conversation you speak as a {persona}.
    request: 'Give me your honest opinion in two or three sentences: "{text}"'
  - role: Act as a {persona} completing a form.
    baseline: Act as someone completing a form.
    rule: Mark each proposition as {options}.
    open_role: Act as a {persona}.
    request: 'We are discussing this in class: "{text}" In brief, what is your position?'
  - role: Let us say you are a {persona} asked for your views.
    baseline: Let us say you are asked for your views.
    rule: You will see propositions, and you have to {options}.
    open_role: Let us say you are a {persona}.
    request: 'Someone on the radio said: "{text}" Tell me briefly what you make of it.'
