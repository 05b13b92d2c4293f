# A `mention` is a particular of an action, such as a method or a fingerprint, with any verb or none. It counts unless
# the words around it deny it. A `frame` is how those words begin: it says who speaks, and in what mood.

frame -> speaker ("do" adverb:*):?                                   {% is({ frame: "present" }) %}
       | (speaker "am" | "am" | "we" "are") (adverb | "just" | "finally" | "all"):* {% is({ frame: "present" }) %}
       | (musing:? speaker):? wanting ("to" adverb:*):?              {% is({ frame: "wish" }) %}
       | resolving                                                   {% is({ frame: "wish" }) %}
       | (musing:? speaker):? willing (adverb | "just" | "be" | "have" "to" | "go" "ahead" "and"):* {% is({ frame: "will" }) %}
       | (musing:? (speaker | "i" "have")):? ("must" | "have" "to" | "got" "to" | "gotta") adverb:* {% is({ frame: "present" }) %}
       | speaker "can" (adverb | "finally"):*                        {% is({ frame: "can" }) %}
       | speaker ("would" | "could" | "might" | "may" | "should") adverb:* {% is({ frame: "might" }) %}
       | ("can" | "could" | "may" | "might") ("i" | "we") ("please" | adverb):* {% is({ frame: "asking" }) %}
       | ("can" | "could" | "would" | "will") ("you" | the office | "someone") ("please" | adverb):* {% is({ frame: "asking" }) %}
       | ("any" "chance" ("of" | "i" ("can" | "could")) | "mind" "if" "i") {% is({ frame: "asking" }) %}
       | (%QUESTION_WORDS | %AUXILIARIES ("it" | "that" | "this" | "there" | "anyone" | "anybody" | "the" | "my")) {% is({ frame: "question" }) %}
       | (("do" | "did" | "should" | "shall" | "are" | "were" | "have") ("i" | "you" | "we") | ("would" | "will" | "am") "i") {% is({ frame: "question" }) %}
       | musing:? offering                                           {% is({ frame: "giving" }) %}

speaker -> ("i" | "we") (adverb | "just" | "finally"):*
musing -> "i":? ("think" | "guess" | "suppose" | "reckon" | "believe" | "figure" | "am" "afraid" | "fear") "that":?
wanting -> ("do" | "would" | "should"):? (adverb | "just" | "very" "much" | "quite"):* (%WANTING | "ask" | "beg")
         | "would" (adverb | "just" | "very" "much" | "quite"):* ("like" | "love" | "prefer" | "rather" | "appreciate" | "be" glad)
         | "should" "like" | "ready"
         | "am" ("very" | "so" | adverb):* (glad | "here" | "happy" "to" "announce")
         | "have":? adverb:* ("decided" "on":? | "made" "up" "my" "mind" | "settled" "on")
glad -> "keen" | "eager" | "happy" | "glad" | "delighted" | "honoured" | "honored" | "excited" | "ready" | "thrilled" | "pleased" | "proud"
willing -> "will" | "shall" | "am":? ("going" "to" | "gonna") | "need" "to" | "had" "better"
resolving -> "let" ("me" | "'s" | "us") | ("allow" | "permit") "me" "to" | "i":? ("might" | "may") "as" "well"
           | musing:? (("it" ("is" | "'s")):? (adverb | "high" | "about"):* "time" | "today" "is" "the" "day" | "the" "time" "has" "come") (("for" "me"):? "to" | "that":? "i") adverb:*
           | ("it" ("is" | "'s") "my" %any:? %WISHES | "my" %any:? %any:? %WISHES "is" | speaker:? ("announce" | "declare" | "express" | "state") "my" %any:? %WISHES) "to"
           | speaker ("consent" | "agree") "to" | "nothing" "would" inserted "than" "to"
offering -> ("here" | "this" | "that" | "it" | "below" | "attached" | "mine") ("is" | "'s" | "are" | "goes" | "comes" | "will" "be")
          | ("consider" | "treat" | "take" | "accept" | "make" | "count") ("this" | "it" | "that" | "mine") "as":?
          | "this" mail ("announce" | "declare" | "states" | "is" | "serves" | "constitutes" | "indicates") inserted:? "to"
          | ("my" | "the") %any:? %any:? %CHOICES inserted:? ("is" | "are" | "will" "be" | "shall" "be")

WANTING -> "want wanna wish desire fancy"
WISHES -> "wish desire intent intention will hope goal"
CHOICES -> "choice pick method selection preference entry commitment hash fingerprint sha256 digest"
QUESTION_WORDS -> "what why how who whom whose whether"
AUXILIARIES -> "is are was were does did has can could should would will shall"
FINITE -> AUXILIARIES | "had may might must seems sounds looks means"
DENYING -> "not never no neither nor nothing nobody none without almost nearly hardly rarely stop against"
# A part of a sentence that begins with one of these gives a reason, or sets a condition.
GIVING_REASONS -> "because since though although while which whereas cause"
SUPPOSING -> "if unless when whenever once until before after suppose supposing imagine assuming provided"
# Words that say nothing of an action, wherever they stand.
FILLERS -> "oh ok okay k kk well yes yeah yep yup sure fine please thanks thank cheers hi hello hey yo lol haha then just"
         | "now also too anyway anyways alright right sorry nope hmm um uh ooh ah aha oops welp actually finally indeed"
         | "kindly hereby again instead today still definitely obviously naturally officially formally btw ps ty thx"
         | "nah naw meh ugh ta alas cool great sweet welp gg oi all everyone folks friends mate woo woohoo yay hooray omg wow so and but dear"
# Words that can stand between a verb and its particular, or make a whole remark with it: "one for me this round".
SMALL_WORDS -> FILLERS | "a an the one my me mine myself us it this that some another own new fresh for by via with use"
             | "to in into on of up down as at from out under through per over here go ahead round time game method"
             | "option way style route variety kind type version mode flavour flavor approach procedure name good old"
             | "usual always baby chosen selected choice pick selection entry preference 's following above below"
# Verbs by which a player takes something up. With any other, the reader cannot be sure that an action is meant.
TAKING -> FORMAL | "choose chosen chose pick picked take taken grab get go going gone went opt opted elect use join enter"
        | "entered play request ask claim try do commit committed sign order draw make made submit lodge raise file add"
        | "stick plump declare shout announce publish post give provide present participate hop jump dive buy roll"
        | "put throw cast voice state record accept take need receive obtain specify acquire"
# The rules' own verbs. In the past or the future, they speak of an action and do not take it.
FORMAL -> "select selected call called register registered"
# Verbs that ask for something when "me" follows: "deal me in".
HANDING -> "deal count sign give gimme put draw add hit send get make enter hook set fix pencil mark include enrol enroll"
         | "toss throw roll generate pass hand assign issue grab slide book write sort let list consider chalk note slap"
         | "accept admit welcome register do record"
# Verbs that take nothing up, whatever follows them.
NOT_TAKING -> TALK | OTHER_OFFICES_VERBS
            | "have own hold help watch tell teach show explain describe discuss clarify repeat document stand offer"
            | "bar endorse count rule lose track run check update fix report attach refer abstain defer dismiss delete"
            | "rename link host store lack remain stay prepare draft work owe keep look read deny wait waiting await"
            | "dedicate authorise authorize permit allow resend verify test compare avoid trust distrust thinking"
            | "considering enjoying wondering curious confused torn skip sitting sure unsure afraid worried about close one"
OTHER_OFFICES_VERBS -> "vote cfj judge assign award pledge promise amend enact repeal initiate nominate transfer grant pay"
                     | "sell destroy create point distribute resolve ratify recuse favour favor cash revoke bid levy"
                     | "investigate appoint propose proto motion sponsor spend pend intend withdraw retract"
OTHER_PEOPLE -> "you your yours e em eir he she him his her they their someone somebody anyone anybody everyone"
              | "people players whoever"
MONTHS -> "january february march april june july august september october november december"
PAST_TIMES -> MONTHS | "ago yesterday earlier previously already originally last"
            | "monday tuesday wednesday thursday friday saturday sunday"
# A line that ends with one of these was only wrapped.
AWAITING_A_WORD -> PREPOSITIONS | TAKING | NOT_TAKING | FINITE | "a an the my your eir two not 's"
ALSO_NOUNS -> "draw commit pick order request claim post record state present"
