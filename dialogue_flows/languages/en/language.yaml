# docs/languages.md describes each key. The shipped weights were fitted with these values.
code: en
name: English
recogniser: en
voices: ["kokoro:af_heart", en_US-ljspeech-medium, "espeak:en-us"]
style: Um, yesterday he go to, uh, station and buy two ticket. She have, she have dog.
tokens_per_s: 8
# In a school, an obscenity is far more often a mishearing of "sheet" or "beach" than what was said.
never_written: "fuck.*|shit|shitty|bitch.*|dick|pussy|ass|asshole|piss"
fillers: "u+[hmr]+|e+[hr]+m*|e+m+|a+h+m*|h+u?m+|m+h*m+|huh"
clause_openers: [and, but, so, because, or, if, when, then, although, while]
joining_words: [and, also, while]
new_subject: '(and|but|while|also) ((a|an|the|one|two|another|some) \w+|there |\w+ (is|are) )'
same_as: {ok: okay, yeah: "yes", yep: "yes", gonna: going to, wanna: want to}
numbers: [
  two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand, zero,
]
