# Model-written, and not checked by a native speaker.
code: sv
name: Swedish
recogniser: sv
voices: [sv_SE-nst-medium, "espeak:sv"]
style: Öh, i går han gå till, eh, stationen och köpa två biljett. Hon har, hon har hund.
# A hesitation sound. "ö" and "öm" are words, and "mm" and "em" are abbreviations, so they are left out.
fillers: "ö{2,}[hm]*|ö+h+m*|ä{2,}[hm]*|ä+h+m*|e{2,}[hm]*|e+h+m*|a{2,}h*|h+m+|m{3,}|u+h+m*|u+m+"
clause_openers: [och, men, så, eftersom, eller, om, när, sedan, fast, medan]
joining_words: [och, medan]
new_subject: '(och|men|medan) (en|ett|två|det) '
