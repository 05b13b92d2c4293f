# These rules are never parsed. The build makes the prefilter of them (scripts/prefilter.mjs), which asks
# only whether a text holds the words that a rule needs.

# What is read in any message, and what only in one that has, in its text or subject, one of the offices' KEYWORDS.
# In those, # is any digit.
anywhere -> registration | deregistration | resignation | objecting_anywhere | claim_of_error | claim_answer | petition
          | repeating | subject reference | citizenship_decree | mentioned_anywhere | departing
# The lists are full of support for other business. Ours quotes a keyword, or else supports every intent.
objecting_anywhere -> objecting | "oppose" | unobjecting | withdrawing every_objection | (supporting | unsupporting) (every | "everything" | named_intent)
mentioned_anywhere -> joining | leaving | resigning_loosely
in_context -> anywhere | remark | clause | mention | hint
# A deed for the evidence is the writer's own, or else is news or a label.
may_be_noted -> "i" %any noted_deed | noted_news | noted_label | "coe"
# A long sentence is read only if it has one of these.
personal -> "i" | "me" | "my" | "we" | "please" | "hereby" | "on" "behalf" | "coe" | "petition" ("to" | "for") | oneself | remark
