# Model-written, and not checked by a native speaker.
code: fi
name: Finnish
recogniser: fi
voices: [fi_FI-harri-medium, "espeak:fi"]
style: Öö, eilen minä menee, ää, asemalle ja ostaa kaksi lippu. Hänellä on, hänellä on koira.
# A hesitation sound. "mm" and "em" are left out, since they are also abbreviations.
fillers: "ö{2,}[hm]*|ö+h+m*|öm+|ä{2,}[hm]*|ä+h+m*|e{2,}[hm]*|e+h+m*|a{2,}h*|h+m+|m{3,}|u+h+m*|u+m+"
clause_openers: [ja, mutta, koska, tai, jos, kun, että, vaikka, sitten, joten]
joining_words: [ja]
new_subject: '(ja|mutta) \w+ \w+'
# Finnish puts into endings what English puts into small words.
word_worth: 1.4
