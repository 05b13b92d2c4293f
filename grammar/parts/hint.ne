@lexer lexer

@{%
const dissentWord = oneOf("object objector objectors objection oppose opposed veto nay protest block");
const faultWord = oneOf("wrong incorrect missing error errors mistake omits omitted inaccurate doubt challenge dispute contest typo forgot");
%}

# Loose wordings that perform nothing for certain, but that the officer should see. The net looks for them in a
# sentence that the rules above made nothing of.
hint -> joining_hint {% is({ kind: "register" }) %}
      | leaving_hint {% is({ kind: "deregister" }) %}
      | resigning_hint {% is({ kind: "resign" }) %}
      | deputising_hint {% is({ kind: "deputise" }) %}
      | bingo_hint {% is({ kind: "unknown" }) %}
      | "i" adverb:* ("oppose" | "veto" | "block" | "protest" | "am" ("against" | "opposed" "to")) the_pause {% is({ kind: "object", target: "pause" }) %}
      | "i" adverb:* (withdrawing | "cancel" | "lift" | "abandon") inserted:? ("objection" | "objections") {% is({ kind: "withdraw-objection" }) %}
      | ("my" | "this" "an" | "is" "an") "objection" "to" the_pause      {% is({ kind: "object", target: "pause" }) %}
      | "intent" (":" | "-") (how_tabled "to" | "without" objections ",":?):? pausing {% is({ kind: "unknown" }) %}
      | ("done" | "resolved" | "it" "is" "so" | "so" "be" "it" | "so" "ordered") {% is({ kind: "pause" }) %}
      | "i" adverb:* carrying_out {% is({ kind: "pause" }) %}
      | "i" "do" "not" "consent" {% is({ kind: "object", target: "quoted" }) %}
      | "i" adverb:* ("must" | "have" "to" | "will" | "am" "going" "to") "object" ("to" ("this" | "that")):? {% is({ kind: "object", target: "quoted" }) %}
      | "against" ("this" | "it" | "that" | "." | "!") {% is({ kind: "object", target: "quoted" }) %}
      | %dissentWord                                     {% is({ kind: "object", target: "quoted" }) %}
      | (%faultWord | "should" ("be" | "say" | "read"))  {% is({ kind: "claim-of-error" }) %}

carrying_out -> "flip" | "pause" | "make" "it" | "follow" "through" | "do" ("what" "i" | "as" "i") | "proceed" | "go" "ahead"
              | ("perform" | "execute" | "enact" | "complete" | "resolve" | "fulfil" | "fulfill") ("it" | "this" | "that" | "the" | "my")
regard_me -> ("consider" | "count" | "make") "me" "as":? | "i" adverb:* ("declare" | "make" | "consider" | "proclaim") "myself" ("to" "be"):?
           | "i" "am" ("hereby" | "now")
announcing_my -> ("i" adverb:* ("announce" | "declare" | "submit" | "request") | "consider" "this" | "this" "is" | "accept" "this" "as") "my"

joining_hint -> "sign" "me" "up" | regard_me ("a" "player" | "registered") | announcing_my "registration" | "register" "me"
              | "i" adverb:* ("intend" "to" | ("announce" | "declare" | "express" | "state") "my" ("intent" | "intention" | "desire" | "wish") "to") joining
              | ("add" | "put") "me" ("to" | "on" | "as") ("the" | "a") ("list" "of"):? ("player" | "players" | "roster" | "game")
              | ("can" | "may" | "could") "i" "please":? ("join" ("agora" | "the" "game" | "?") | "be" "a" "player")
              | "i" adverb:* wishing "to" ("play" | "participate" | "sign" "up") ("." | "!" | "," | "this" "game" | "too")
              | ("and" | "so") wishing "to" joining
              | "i" adverb:* ("enter" | "return" "to") ("agora" | "the" "game")
leaving_hint -> regard_me ("deregistered" | "unregistered") | announcing_my "deregistration" | "deregister" "me"
              | "i" "am" "no" "longer" "a" "player" | "i" adverb:* ("renounce" | "give" "up" | "relinquish" | "resign") "my" ("citizenship" | "playerhood")
              | "i" adverb:* ("become" ("unregistered" | "deregistered") | "stop" "being" "a" "player" | "withdraw" "from" ("agora" | "the" "game"))
resigning_hint -> "i" ("am" ("no" "longer" | "done" ("being" | "as" | "with")) | adverb:* ("cease" | "stop") ("to" "be" | "being" | "to" "hold" | "holding")) offices_with_collar
                | "i" adverb:* ("leave" | "abandon" | "retire" | "renounce" | "surrender" | "drop" | "step" ("aside" | "back" | "away") | "hand" ("in" | "over" | "back") | ("hang" | "lay") ("up" | "down") | "take" "off") from_office (offices_with_collar | all_offices)
                | announcing_my "resignation" from_office offices_with_collar
deputising_hint -> ("i" adverb:* ("take" "over":? | "assume" | ("fill" | "stand" | "step") "in" | "cover" | "sub" "in":?) | "as" "a":? "temporary":? "deputy" | "as" "act") ("as" | "for" | "of"):? office_of:? the "collar"
bingo_hint -> ("draw" | "deal" | "give" | "gimme" | "send" | "get") "me" ("a" | "one") ("new" | "random"):? ("bingo" | method) "bingo":? ("board" | "card")
            | ("deal" | "count" | "sign" | "put") "me" ("in" | "up" | "down") ("for" | "to" | "on") ("a" | "the" | "this" "round" "of"):? ("bingo" | method)
            | "bingo-state" ":":? ("flip" | "flipped" | "set") "to" ("paused" | "unpaused")
            | ("have" | "like" | "want" | "let") "the" "collar" "to":? "draw" ("me" | "my" | "a" | "one")
            | "let" bingo_state ("be" ("paused" | "unpaused") | "begin" | "resume" | "commence")
            | "i" adverb:* ("flip" | "set" | "switch") ("the" ("switch" | "state") | "it") "back":? "to" "unpaused"
