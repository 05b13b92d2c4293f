# Supporting an intent, objecting to one, and withdrawing either (R2124), for every office.
deed -> response {% is({ informal: true }) %}

response -> objecting (_ ("to" | "against") target):?           {% is({ kind: "object" }) %}
          | objecting _ "to" inserted "and" "to":? named_intent {% is({ kind: "object", target: "named" }) %}
          | ("oppose" | "am" "opposed" "to") target             {% is({ kind: "object" }) %}
          | unobjecting (("to" | "against") target):?           {% is({ kind: "withdraw-objection" }) %}
          | withdrawing every_objection ("to" target):?         {% withdrawingAll %}
          | supporting (_ ("of" | "to" | "for"):? target):?     {% is({ kind: "support" }) %}
          | unsupporting (("of" | "to" | "for" | "from"):? target):? {% is({ kind: "withdraw-support" }) %}

objecting -> "object" | "become" "an" "objector" | %LODGING (("an" | "my") %any:?):? ("objection" | "opposition")
unobjecting -> withdrawing ("my" | "this" | "that" | "the"):? (%any "'s":? | named_intent):? "objection"
             | "no" "longer" (%WANTING "to"):? "object" | "unobject" | "cease" ("to":? "object" | "to" "be" "an" "objector") | "stop" "object"
             | "do" "not" "object" ("any" ("more" | "longer") | "anymore")
every_objection -> ((every "of":?):? "my":? pending:? "objections" | every "objection") ("that":? "i" ("have" | "may" "have"):? ("made" | "lodged" | "raised") | "of" "mine"):?
supporting -> "support" | "become" "a" "supporter" | ("give" | "lend" | "add" | "register" | "voice" | "offer" | "declare" | "announce") "my" "full":? "support"
unsupporting -> withdrawing "my":? ("previous" | "earlier"):? "support" | "no" "longer" "support" | "unsupport" | "cease" ("support" | "to" "support" | "to" "be" "a" "supporter")
withdrawing -> "withdraw" | "retract" | "rescind" | "revoke" | "remove" | "drop" | "take" "back" | "lift" | "scratch" | "cancel" | "abandon"
             | "pull" | "waive" | "strike" | "recant" | "retire" | "disregard" | "renounce"

@{%
const withdrawingAll = (parts) => ({ target: "all", ...factsOf(parts), kind: "withdraw-objection" });
const otherAction = { test: (token) => !isIn("NOT_ANOTHER_ACTION", token) };
%}

decree -> ("my" | "the") %any:? ("objection" | "objections") ("of" when):? ("to" target):? is_now withdrawn {% is({ kind: "withdraw-objection", informal: true }) %}
        | target is_now "objected" "to" {% is({ kind: "object" }) %}
whole_remark -> ("objection" | "objected") {% is({ kind: "object", alone: true }) %}
              | "objection" withdrawn {% is({ kind: "withdraw-objection", alone: true }) %}
withdrawn -> %WITHDRAWN

# A short reply under an intent takes a side, in whatever words.
mention -> taking_a_side {% is({ remark: true, informal: true }) %}
taking_a_side -> dissent (("to" | "against"):? target):?                {% is({ kind: "object" }) %}
         | ("against" | "veto" | "block" | "protest" | "do" "not" "consent" | ("make" "that" | "that" "make") "two" "objections":? | disagreeing) target:? {% is({ kind: "object", vague: true }) %}
         | assent (("of" | "to" | "for"):? target):?              {% is({ kind: "support" }) %}
         | ("consent" | "endorse" | "approve" | "back") target:?  {% is({ kind: "support", vague: true }) %}
         | (withdrawing "my":? "objection" | "my":? "objection" (("to" target):? ("is" | "as"):? "hereby":? withdrawn) | "take" "my" "objection" "back" | "my" "objection" "no" "longer" ("stands" | "applies" | "holds") | "no" "longer" ("object" | "opposed" | "an" "objector")) {% is({ kind: "withdraw-objection" }) %}
         | (withdrawn | withdrawing ("it" | "that" | "this" | "the" "above" | "mine") | "take" ("it" | "that") "back" | "i" ("withdraw" | "retract") ("." | "!" | ",")) {% is({ kind: "withdraw-objection", needsTopic: true }) %}
         | "support" withdrawn {% is({ kind: "withdraw-support" }) %}
disagreeing -> ("disagree" | "do" "not" ("agree" | "approve")) ("with" | "to" | "of"):?
dissent -> "object" | ("you":? "have" | "got"):? ("an" | "my"):? "objection" ("lodged" | "raised" | "registered" | "filed" | "entered"):? | "an":? "objector" | "oppose" | "opposed" | "nay"
assent -> (("you" | "this" | "it"):? ("have" | "has") "my" | "my" | "in"):? "full":? "support" | "supported" | "a":? "supporter" | "seconded" | "second" ("this" | "that" | "it") | "in" "favour" | "aye"

hint -> ("object" | "objection" | "objector" | "objectors" | "opposition") {% is({ kind: "object", informal: true }) %}
      | withdrawing gap ("objection" | "objections" | "opposition") {% is({ kind: "withdraw-objection", informal: true }) %}
      | withdrawing ("it" | "that" | "this" | "mine") {% is({ kind: "withdraw-objection", informal: true, pronoun: true }) %}

# Which intent is meant. With no target, it is the one that is quoted.
target -> named_intent                                        {% is({ target: "named" }) %}
        | every ("of":? "the"):? pending:* intent_noun open_to_me:? {% is({ target: "all" }) %}
        | every ("of":? "the"):? pending:* intent_noun in_the_quote {% is({ target: "all-quoted" }) %}
        | "everything"                                        {% is({ target: "all" }) %}
        | ("this" | "that" | "it" | "the" "above" | "the" "below" | "this" "one" | "that" "one" | the "same" | "the" "foregoing")
        | ("both" | "these" | "those" | "them" | ("each" | "all" | "both") "of" ("these" | "those" | "them" | "the" "above") | "the" "above" "intents") "intents":? {% is({ target: "all-quoted" }) %}
        | an_intent
        | (("both" | "all" | "each") "of"):? determiner intents_owner pending:? intent_noun {% is({ target: "officer" }) %}
        | any_intent _ "to" %otherAction                      {% is({ target: "other" }) %}
named_intent -> any_intent how_tabled "to" tabled | tabled
intents_owner -> office "'s"

any_intent -> an_intent | "the" office "'s" pending:? intent_noun | every ("of":? "the"):? pending:* intent_noun
an_intent -> determiner pending:* intent_noun (("of" | "by" | "from") (name | "the" office) | ("of" | "from" | "dated") when | "above" | "below" | "quoted" ("above" | "below")):?
when -> %number name | name %number | "yesterday" | "last" "week" | "<opaque>"
determiner -> "said" | "the" ("said" | "aforementioned"):? | "this" | "that" | "eir" | "your" | "my" | "my" "own" | name "'s"
intent_noun -> "intent" | "intents" | "intention" | "intentions" | "attempt" | "motion" | "tabled" ("action" | "actions")
pending -> "outstanding" | "pending" | "current" | "currently" | "open" | "existing" | "active" | "recent" | "most" "recent"
         | "latest" | "above" | "below" | "said" | "quoted" | "following" | "proposed" | "other" | "tabled" | "there" | "here"
open_to_me -> ("to" "which" | "that"):? "i" ("can" | "am" "able" "to") ("object" "to":?):? | "that" ("are" | "is") pending:+
            | ("to" "which" | "that"):? "i" "have" "not" ("yet" | "already"):? "objected" "to":?
            | ("announced" | "made" | "tabled") ("in" | "within") "the" ("past" | "last") ("14" "days" | ("two" | "2") "weeks" | "fortnight" | "month")
every -> "all" | "every" | "each" | "any" | "any" "and" "all" | "each" "and" "every"
in_the_quote -> ("contained" | "made" | "announced"):? ("in" | "from" | "of") ("this" | "that" | "the") quoted_here:? (mail | "quote" | "thread") quoted_here:?
              | quoted_here
quoted_here -> "quoted" ("above" | "below" | "here"):? | "above" | "below"

# Words that show an intent to be spoken of, and those that show it to be for no office's business.
INTENT_WORDS -> "intent intents intention intentions attempt latest plan"
OTHER_INTENTS -> "deputise rule election appoint vacant ratify banish"
EXCEPTING -> "except other but besides save apart excluding"
NOT_ANOTHER_ACTION -> "the this that it perform do take , . ; :"
COUNTING -> "with after despite one two three zero enough any only another first second every each of"
ONE_WORD_REMARKS -> "objection object objected support seconded withdrawn"
WITHDRAWN -> "withdrawn retracted rescinded lifted dropped revoked removed cancelled"
LODGING -> "lodge raise register make enter add voice file record"
