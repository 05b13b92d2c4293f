# A short reply can act by where it stands, in words that no grammar foresees: "Over my dead body", under an intent.
# So these rules name the replies that plainly do not act, and the officer is asked about the rest.
contentment -> %CONTENT
             | ("go" ("ahead" | "for" "it" | "on") | "do" "it" | "please" "do" ("." | "!" | ",") | "well" "done" | "about" "time" | "for" "the" "best" | "make" "sense" | "works" "for" "me")
             | "no" ("problem" | "problems" | "complaints" | "worries" | "errors" | "issues" | "argument" | "quarrel" | "great":? "loss")
             | "nothing" ("here" | "against") | "not" ("say" "i"):? ("mind" | "care" | "bothered" | "fussed" | "stand" "in" | "stop" "you")
             | ("looks" | "seems" | "all") ("right" | "correct")

# Under another player's objection.
joining_in -> "aye" | "seconded" | ("so" | "as") "do" "i" | "me" "too" | "same" | "make" ("it" | "that") "two"

# Over the sender's own action.
of_the_forum -> "publicly" | "in" "public" | "public" ("forum" | "list") | ("to" | "on") the "discussion" | "for" "real" | "but" "here"

# Under a report, these may be a claim of error.
complaint -> "where" ("am" "i" | ("is" | "'s" | "are") ("my" | "mine"))
           | ("missed" | "skipped" | "dropped" | "lost") ("me" | "my" | "mine")
           | ("i" "am" | "my" %any ("is" | "'s")) "not" ("on" | "in" | "there" | "listed" | "shown")
           | "not" ("my" | "mine" | "what" "i" | "see" ("me" | "my" | "myself"))
           | "i" ("have" | "selected" | "picked" | "chose" | "used") inserted:? ("too" | "not" | "actually")
           | "but" ("i" | "my" | "mine")

CONTENT -> "fine good great ok okay alright sure yes yeah yep aye agree agreed support seconded thanks thank cheers ta"
         | "fair sensible reasonable happy glad welcome nice lovely finally rip farewell goodbye lgtm sgtm ack noted"
         | "understood forward abstain away"
DISCONTENT -> "not no never nope nah but rather wait"
# Under one's own objection, these show that it is kept.
STANDING_FIRM -> "still stand stands maintain keep remain remains because ?"
# Beside "object", these show that the writer does not do it here and now.
AT_A_REMOVE -> DENYING | SUPPOSING | OTHER_PEOPLE | "will would could might may should can objection objections ?"
