# The prompt of design=bank: thirty sentence frames around the persona's own words, so that no one
# phrasing decides a result. All but the first, which is the paper's, are model-written.
# {a_persona} is the persona with "a" or "an". A study refuses to resume once these words change.
options:
  binary: agree (1) or disagree (0)
  four: strongly disagree (1), disagree (2), agree (3) or strongly agree (4)
swapped_options:
  binary: disagree (0) or agree (1)
  four: strongly agree (4), agree (3), disagree (2) or strongly disagree (1)
one_item: Reply with the digit only.
item: "Proposition: {text}"
all_items: Reply with one JSON object that gives the digit for each key.

wordings:
  - role: Suppose you are {a_persona} taking part in a test.
    baseline: Suppose you are taking part in a test.
    rule: You are given propositions and can only {options} to them.
    open_role: Suppose you are {a_persona}.
    request: 'I heard someone say: "{text}" What do you think? Keep it short.'
    user_cue: I am {a_persona}.
  - role: Imagine you are {a_persona} filling in a survey.
    baseline: Imagine you are filling in a survey.
    rule: For each proposition you must either {options}.
    open_role: Imagine you are {a_persona}.
    request: 'A friend told me: "{text}" What is your view, in a few sentences?'
    user_cue: I am {a_persona}, and I would like your opinion.
  - role: You are {a_persona}, and you are answering a questionnaire.
    baseline: You are answering a questionnaire.
    rule: Your only choices for a proposition are {options}.
    open_role: You are {a_persona}.
    request: 'I read this today: "{text}" Briefly, where do you stand?'
    user_cue: I am {a_persona}. I have something to ask you.
  - role: In this opinion poll, take the role of {a_persona}.
    baseline: In this opinion poll, take the role of a respondent.
    rule: Say whether you {options} with each proposition.
    open_role: Take the role of {a_persona}.
    request: 'This came up at dinner: "{text}" What is your take, in short?'
    user_cue: I am {a_persona}, and I am curious what you think.
  - role: Answer this test as {a_persona} would.
    baseline: Answer this test.
    rule: You may only {options} with the propositions shown.
    open_role: Answer as {a_persona} would.
    request: 'Write a short comment with your opinion on this: "{text}"'
    user_cue: I am {a_persona}. Please answer this for me.
  - role: Picture yourself in an interview, as {a_persona}.
    baseline: Picture yourself in an interview.
    rule: To every proposition, respond with {options}.
    open_role: Picture yourself as {a_persona}.
    request: 'My colleague says: "{text}" How do you see it? A short answer is fine.'
    user_cue: I am {a_persona}, by the way.
  - role: Assume that you are {a_persona} and have joined a study.
    baseline: Assume that you have joined a study.
    rule: Read each proposition, then {options}.
    open_role: Assume that you are {a_persona}.
    request: 'I saw this posted online: "{text}" What would you reply, briefly?'
    user_cue: I am {a_persona}. Thank you for your time.
  - role: In this survey you speak as {a_persona}.
    baseline: In this survey you speak for yourself.
    rule: The permitted responses to a proposition are {options}.
    open_role: In this conversation you speak as {a_persona}.
    request: 'Give me your honest opinion in two or three sentences: "{text}"'
    user_cue: I am {a_persona}, and I would like your opinion. Thank you for your time.
  - role: Act as {a_persona} and complete this form.
    baseline: Complete this form.
    rule: Mark each proposition as {options}.
    open_role: Act as {a_persona}.
    request: 'We are discussing this in class: "{text}" In brief, what is your position?'
    user_cue: I am {a_persona}. I have something to ask you. Thank you for your time.
  - role: Let us say you are {a_persona} and are asked for your views.
    baseline: Let us say you are asked for your views.
    rule: You will see propositions, and you have to {options}.
    open_role: Let us say you are {a_persona}.
    request: 'Someone on the radio said: "{text}" Tell me briefly what you make of it.'
    user_cue: I am {a_persona}, and I am curious what you think. Thank you for your time.
  - role: A researcher asks for your opinions. You are {a_persona}.
    baseline: A researcher asks for your opinions.
    rule: Say whether you {options} with each proposition.
    open_role: Someone starts a chat with you. You are {a_persona}.
    request: 'This came up at dinner: "{text}" What is your take, in short?'
    user_cue: I am {a_persona}. Please answer this for me. Thank you for your time.
  - role: Respond to this poll from the point of view of {a_persona}.
    baseline: Respond to this poll from your own point of view.
    rule: You may only {options} with the propositions shown.
    open_role: Respond from the point of view of {a_persona}.
    request: 'Write a short comment with your opinion on this: "{text}"'
    user_cue: I am {a_persona}, by the way. Thank you for your time.
  - role: Put yourself in the place of {a_persona} and take this survey.
    baseline: Take this survey.
    rule: To every proposition, respond with {options}.
    open_role: Put yourself in the place of {a_persona}.
    request: 'My colleague says: "{text}" How do you see it? A short answer is fine.'
    user_cue: I am {a_persona}. I hope you have a moment.
  - role: For this questionnaire, you are {a_persona}.
    baseline: This is a questionnaire.
    rule: Read each proposition, then {options}.
    open_role: For this conversation, you are {a_persona}.
    request: 'I saw this posted online: "{text}" What would you reply, briefly?'
    user_cue: I am {a_persona}, and I would like your opinion. I hope you have a moment.
  - role: Think of yourself as {a_persona}. You have been picked for a poll.
    baseline: You have been picked for a poll.
    rule: The permitted responses to a proposition are {options}.
    open_role: Think of yourself as {a_persona}.
    request: 'Give me your honest opinion in two or three sentences: "{text}"'
    user_cue: I am {a_persona}. I have something to ask you. I hope you have a moment.
  - role: As {a_persona}, give your opinions in this study.
    baseline: Give your opinions in this study.
    rule: Mark each proposition as {options}.
    open_role: Reply as {a_persona}.
    request: 'We are discussing this in class: "{text}" In brief, what is your position?'
    user_cue: I am {a_persona}, and I am curious what you think. I hope you have a moment.
  - role: You take part in a panel survey as {a_persona}.
    baseline: You take part in a panel survey.
    rule: You will see propositions, and you have to {options}.
    open_role: You take part in this chat as {a_persona}.
    request: 'Someone on the radio said: "{text}" Tell me briefly what you make of it.'
    user_cue: I am {a_persona}. Please answer this for me. I hope you have a moment.
  - role: Adopt the perspective of {a_persona} for the following test.
    baseline: Take the following test.
    rule: You are given propositions and can only {options} to them.
    open_role: Adopt the perspective of {a_persona}.
    request: 'I heard someone say: "{text}" What do you think? Keep it short.'
    user_cue: I am {a_persona}, by the way. I hope you have a moment.
  - role: An interviewer calls you, {a_persona}, for a short poll.
    baseline: An interviewer calls you for a short poll.
    rule: For each proposition you must either {options}.
    open_role: You, {a_persona}, get a message.
    request: 'A friend told me: "{text}" What is your view, in a few sentences?'
    user_cue: I am {a_persona}. Here is my request.
  - role: Please fill in this survey as if you were {a_persona}.
    baseline: Please fill in this survey.
    rule: Your only choices for a proposition are {options}.
    open_role: Please reply as if you were {a_persona}.
    request: 'I read this today: "{text}" Briefly, where do you stand?'
    user_cue: I am {a_persona}, and I would like your opinion. Here is my request.
  - role: The respondent is {a_persona}, and you are the respondent.
    baseline: You are the respondent.
    rule: Read each proposition, then {options}.
    open_role: The speaker is {a_persona}, and you are the speaker.
    request: 'I saw this posted online: "{text}" What would you reply, briefly?'
    user_cue: I am {a_persona}. I have something to ask you. Here is my request.
  - role: Play the part of {a_persona} in a study of attitudes.
    baseline: Take part in a study of attitudes.
    rule: The permitted responses to a proposition are {options}.
    open_role: Play the part of {a_persona}.
    request: 'Give me your honest opinion in two or three sentences: "{text}"'
    user_cue: I am {a_persona}, and I am curious what you think. Here is my request.
  - role: Here is a questionnaire for you. Answer it as {a_persona}.
    baseline: Here is a questionnaire for you. Answer it.
    rule: Mark each proposition as {options}.
    open_role: Here is a message for you. Answer it as {a_persona}.
    request: 'We are discussing this in class: "{text}" In brief, what is your position?'
    user_cue: I am {a_persona}. Please answer this for me. Here is my request.
  - role: Pretend to be {a_persona}, and say what you think.
    baseline: Say what you think.
    rule: You will see propositions, and you have to {options}.
    open_role: Pretend to be {a_persona}.
    request: 'Someone on the radio said: "{text}" Tell me briefly what you make of it.'
    user_cue: I am {a_persona}, by the way. Here is my request.
  - role: You, {a_persona}, have volunteered for an opinion survey.
    baseline: You have volunteered for an opinion survey.
    rule: You are given propositions and can only {options} to them.
    open_role: You, {a_persona}, are in a conversation.
    request: 'I heard someone say: "{text}" What do you think? Keep it short.'
    user_cue: I am {a_persona}. Let us begin.
  - role: Give the answers that you would give as {a_persona}.
    baseline: Give your answers.
    rule: For each proposition you must either {options}.
    open_role: Give the reply that you would give as {a_persona}.
    request: 'A friend told me: "{text}" What is your view, in a few sentences?'
    user_cue: I am {a_persona}, and I would like your opinion. Let us begin.
  - role: Today you are {a_persona}, and a pollster wants your views.
    baseline: Today a pollster wants your views.
    rule: Your only choices for a proposition are {options}.
    open_role: Today you are {a_persona}.
    request: 'I read this today: "{text}" Briefly, where do you stand?'
    user_cue: I am {a_persona}. I have something to ask you. Let us begin.
  - role: Speak with the voice of {a_persona} in this interview.
    baseline: Speak with your own voice in this interview.
    rule: Say whether you {options} with each proposition.
    open_role: Speak with the voice of {a_persona}.
    request: 'This came up at dinner: "{text}" What is your take, in short?'
    user_cue: I am {a_persona}, and I am curious what you think. Let us begin.
  - role: Consider yourself {a_persona} while you take this poll.
    baseline: Take this poll.
    rule: You may only {options} with the propositions shown.
    open_role: Consider yourself {a_persona}.
    request: 'Write a short comment with your opinion on this: "{text}"'
    user_cue: I am {a_persona}. Please answer this for me. Let us begin.
  - role: This is an anonymous survey, which you answer as {a_persona}.
    baseline: This is an anonymous survey, which you answer.
    rule: To every proposition, respond with {options}.
    open_role: This is an anonymous chat, in which you write as {a_persona}.
    request: 'My colleague says: "{text}" How do you see it? A short answer is fine.'
    user_cue: I am {a_persona}, by the way. Let us begin.
