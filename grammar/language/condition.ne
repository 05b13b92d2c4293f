@{%
const conditionWord = oneOf("if iff unless provided providing assuming presuming supposing barring insofar conditional conditionally contingent otherwise else whichever");
const holding = (negation) => (parts) => {
  const [owner] = factsOf(parts).offices;
  return { condition: negation + owner, owner };
};
%}

# The first few can be settled from the record (R2518). The last rule catches every other.
condition -> provided holds
           | "unless" fails
           | "to" "the" "extent" "that":? able {% is({ condition: "possible" }) %}
           | "just" "in" "case" ("," | ":" | "." | "-"):? | "even" "if" | "as" "if"
           | courtesy
           | own_fallibility
           | ("anyone" | "everyone" | "someone" | "anybody" | "everybody" | "nobody" | "anything" | "nothing") "else"
           | "if" ("anyone" | "anybody") ("cares" | "is" ("curious" | "wondering" | "interested"))
           | unsettled {% is({ unsettled: true }) %}

# Nor does the writer's doubt of eir own memory or typing: the record checks those anyway.
own_fallibility -> ("if" | "assuming") "i" ("have" | "am"):? %any ("it" | "this" | "that" | "things" | "everything"):? ("correctly" | "properly" | "right")
                 | ("if" | "assuming") "i" "have":? ("copied" | "pasted" | "typed" | "counted")
                 | ("unless" "i" "am" | "if" "i" "am" "not") ("very":? "much"):? "mistaken"

# Good manners set no condition.
courtesy -> ("sorry" | "apologies" | "know" | "tell" "me" | "see" | "wonder" | "wondering" | "ask" | "shout" | "yell" | "sure" | "matter" | "check") "if"
          | "if" ("i" "may" | "the" office "would" "be" "so" ("kind" | "good") | "you" ("please" | "would" ("be" "so" "kind"):? | "will" "all":? ("have" | "put" "up" "with") "me" | "could" | "do" "not" "mind") | "it" "please" inserted)
          | "if" "only" ("to" | "on" | "for" | "because") | "if" ("you" | "anyone") ("want" | "need" | "needs") | "in" "case" ("that" | "it") "was" "not" "clear"
          | "if" ("that" | "it") ("'s" | "is" | "would" "be") (("how" | "what") inserted | "the" "right" %any | "alright" | "all" ("right" | "the" "same") | "ok" | "okay" | "fine" | "cool" | "no" ("trouble" | "bother") | "not" ("too" "much" | "a" | "any") ("trouble" | "bother"))
provided -> "if" | "iff" | "if" "and" "only" "if" | "only" "if" | ("provided" | "providing" | "assuming") "that":?
          | ("as" | "so") "long" "as" | "in" "case"
unsettled -> %conditionWord | ("as" | "so") "long" "as" | "in" "case" | "in" "the" "event" | ("on" | "with" | "under") the ("condition" | "assumption" | "proviso")
           | ("in" "the" "case" | "on" "the" "off":? "chance") "that" | "the" ("moment" | "instant") "that":? tracked
           | "for" ("each" | "every") ("player" | "person" | "party") | "subject" "to" | "depending" | "contingent" | "only" "when" | "to" "the" "extent" | "failing" "that"
           | "should" ("it" | "that" | "this" | "the" | "cfj" | "proposal" | "my" | "no" | "nobody" | "anyone" | %forename) | "in" "which" "case"

holds -> "i" ("have" | "did") "not" lately:? done:? lately:?          {% is({ condition: "not-already" }) %}
       | "i" "do" "not" lately:? "have" owned lately:?                {% is({ condition: "not-already" }) %}
       | ("it" ("is" | "has" | "'s") | "i" "am"):? "not" ("already" | "yet") ("done" | "been" "done"):? {% is({ condition: "not-already" }) %}
       | ("necessary" | "needed")                                     {% is({ condition: "not-already" }) %}
       | earlier_attempt went_wrong                                   {% is({ condition: "not-already" }) %}
       | "i" "am" lately:? a_player                                   {% is({ condition: "player" }) %}
       | "i" "am" lately:? "not" lately:? a_player lately:?           {% is({ condition: "not-player" }) %}
       | "i" am_officer                                               {% holding("") %}
       | "i" "am" "not" lately:? the office                           {% holding("not-") %}
       | able                                                         {% is({ condition: "possible" }) %}

fails -> "i" "have":? "already" ("have" | "did"):? done:?             {% is({ condition: "not-already" }) %}
       | "i" "have" done "already":?                                  {% is({ condition: "not-already" }) %}
       | "i" "already":? "have" owned "already":?                     {% is({ condition: "not-already" }) %}
       | "i" "am" lately:? a_player "already":?                       {% is({ condition: "not-player" }) %}
       | "i" am_officer                                               {% holding("not-") %}

lately -> "already" | "yet" | "still" | "currently" | "now" | "presently" | "previously" | "this" "round"
        | "indeed" | "in" "fact" | "yet" "this" "round" | "already" "this" "round" | "successfully"
done -> ("done" | "do") ("so" | "this" | "that" | "it")
      | "registered" {% is({ antecedent: "register" }) %}
      | "objected" ("to" ("it" | "this" | "that")):? | "resigned" | "deregistered"
owned -> "one"
earlier_attempt -> "my" ("previous" | "earlier" | "last" | "first" | "prior") attempt_noun
                 | ("my" | "the") ("previous" | "last" | "first") "one"
                 | "my" attempt_noun (("of" | "from" | "on" | "this") %any | "yesterday" | "earlier")
attempt_noun -> "attempt" | "message"
went_wrong -> "failed" ("for" inserted):? | "did" "not" ("work" | "succeed" | "count" | "arrive" | ("go" | "get") "through" | "reach" "the" "list") | "was" ("ineffective" | "unsuccessful")
a_player -> "a" "player" | "registered" | "a" "registered" "player" | "one"
am_officer -> "am" lately:? the office | lately:? "hold" ("the" "office" "of"):? the office
able -> "possible" | "able" | "i" "can" ("do" "so"):? | "i" "am" "able" ("to" ("do" "so"):?):? | "allowed" | "i" "am" "allowed" "to":?
      | ("it" | "this" | "that") ("is" | "'s") "still":? ("possible" | "allowed" | "permitted") (("for" "me"):? "to" "do" "so"):? | "i" "still" "can"
      | ("it" ("is" | "'s")):? "not" "too" "late" | "there" ("is" | "'s") "still" "time"
