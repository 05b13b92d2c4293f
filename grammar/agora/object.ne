deed -> objection | withdrawal

@{%
const otherAction = { test: (token) => !isIn("NOT_ANOTHER_ACTION", token) };
%}

# `target` is the office's own intent (`our_intent`, which the office words), all intents, whatever is quoted, or something else.
objection -> objecting                       {% is({ kind: "object", target: "quoted" }) %}
           | objecting _ "to" target         {% is({ kind: "object" }) %}
           | objecting _ "to" inserted "and" "to":? our_intent {% is({ kind: "object", target: "ours" }) %}
objecting -> "object" | "become" "an" "objector" | ("lodge" | "raise" | "register" | "make" | "enter" | "add" | "voice") ("an" | "my") "objection"

withdrawal -> withdrawing "my" ("previous" | "earlier" | "above"):? "objection" {% is({ kind: "withdraw-objection", target: "quoted" }) %}
            | withdrawing ("this" | "that" | "the" "above":?) "objection"       {% is({ kind: "withdraw-objection", target: "quoted" }) %}
            | withdrawing "my" ("previous" | "earlier"):? ("objection" | "objections") ("to" | "against") target {% is({ kind: "withdraw-objection" }) %}
            | withdrawing every ("of":? "my"):? ("objection" | "objections") made_by_me:? "to" target {% is({ kind: "withdraw-objection" }) %}
            | withdrawing ((every "of":?):? "my":? pending:? "objections" | every "objection") made_by_me:? {% is({ kind: "withdraw-objection", target: "all" }) %}
            | unobjecting "to" target               {% is({ kind: "withdraw-objection" }) %}
            | unobjecting                           {% is({ kind: "withdraw-objection", target: "quoted" }) %}
made_by_me -> "that":? "i" ("have" | "may" "have"):? ("made" | "lodged" | "raised") | "of" "mine"
unobjecting -> "no" "longer" "object" | "unobject" | "cease" ("to" "object" | "to" "be" "an" "objector") | "stop" "object"
withdrawing -> "withdraw" | "retract" | "rescind" | "revoke" | "remove" | "drop" | "take" "back"

target -> our_intent                                           {% is({ target: "ours" }) %}
        | every ("of":? "the"):? pending:* intent_noun open_to_me:? {% is({ target: "all" }) %}
        | every ("of":? "the"):? pending:* intent_noun in_the_quote {% is({ target: "all-quoted" }) %}
        | "everything"                                        {% is({ target: "all" }) %}
        | ("this" | "that" | "it" | "the" "above" | "the" "below" | "this" "one") {% is({ target: "quoted" }) %}
        | ("both" | "these" | "those" | "them" | ("each" | "all" | "both") "of" ("these" | "those" | "them" | "the" "above") | "the" "above" "intents") "intents":? {% is({ target: "all-quoted" }) %}
        | an_intent                                           {% is({ target: "quoted" }) %}
        | ((("both" | "all" | "each") "of"):? "the" %office "'s") pending:? intent_noun         {% is({ target: "ours" }) %}
        | any_intent _ "to" %otherAction                      {% is({ target: "other" }) %}

any_intent -> an_intent | "the" %office "'s" pending:? intent_noun | every ("of":? "the"):? pending:* intent_noun
an_intent -> determiner pending:* intent_noun (("of" | "by" | "from") name | ("of" | "from" | "dated") when | "above" | "below" | "quoted" ("above" | "below")):?
when -> %number name | name %number | "yesterday" | "last" "week" | "<opaque>"
determiner -> "the" | "this" | "that" | "eir" | "your" | "my" | "my" "own" | name "'s"
intent_noun -> "intent" | "intents" | "intention" | "intentions" | "attempt" | "tabled" ("action" | "actions")
pending -> "outstanding" | "pending" | "current" | "currently" | "open" | "existing" | "active" | "recent" | "most" "recent"
         | "latest" | "above" | "quoted" | "proposed" | "other" | "tabled"
open_to_me -> ("to" "which" | "that"):? "i" ("can" | "am" "able" "to") ("object" "to":?):? | "that" ("are" | "is") pending:+
            | ("to" "which" | "that"):? "i" "have" "not" ("yet" | "already"):? "objected" "to":?
            | ("announced" | "made" | "tabled") ("in" | "within") "the" ("past" | "last") ("14" "days" | ("two" | "2") "weeks" | "fortnight" | "month")
every -> "all" | "every" | "each" | "any" | "any" "and" "all" | "each" "and" "every"
NOT_ANOTHER_ACTION -> "the this that it , . ; :"
in_the_quote -> ("contained" | "made" | "announced"):? ("in" | "from" | "of") ("this" | "that" | "the") quoted_here:? (mail | "quote" | "thread") quoted_here:?
              | quoted_here
quoted_here -> "quoted" ("above" | "below" | "here"):? | "above" | "below"
