deed -> flip
tabled -> pausing {% tabledAction("pause") %}
        | (flip_verb "it" "back":? "to" "paused" | "pause" ("it" | "the" ("game" | "round"))) {% tabledAction("pause", { pronoun: true }) %}
  
flip -> unpausing {% is({ kind: "unpause" }) %}
      | flip_verb _ "the" ("bingo-state" "switch":? | "bingo" "switch")         {% is({ kind: "unknown", doubt: "It does not say which way the bingo state is flipped." }) %}
      | (flip_verb ("it" | "the" ("switch" | "state")) "back":? "to" "unpaused" | "unpause" ("it" | "the" "game"):?) {% is({ kind: "unpause", pronoun: true }) %}

unpausing -> "unpause" _ bingo_state | flip_verb _ bingo_state _ ("from" "paused"):? towards_value "unpaused" "value":?
           | "take" bingo_state ("off" | "out" "of") "pause" | flip_verb "to" "unpaused" bingo_state | flip_verb bingo_state "to" "unpaused" "from" "paused"
           | ("cause" | "declare") bingo_state ("to" ("be" ("flipped" "to"):? | "become")):? "unpaused"
pausing -> "pause" _ bingo_state | flip_verb _ bingo_state _ ("from" "unpaused"):? towards_value "paused" "value":?
         | ("put" | "place") bingo_state "on" "pause" | flip_verb "to" "paused" bingo_state | flip_verb bingo_state "to" "paused" "from" "unpaused"
         | ("cause" | "declare") bingo_state ("to" ("be" ("flipped" "to"):? | "become")):? "paused"

towards_value -> ("back" | "over"):? ("to" ("be" | "its" | "the" "value"):? | "into" | "in" | "on" | "for" | "as" | ":" | "->"):?
flip_verb -> "flip" | "set" | "switch" | "change" | "make" | "turn" | "toggle" | "return" | "reset" | "move" | "put"
bingo_state -> the "agoran":? ("bingo-state" "switch":? | "bingo" ("game" | "switch" | "round" | "subgame"):?)
             | "the" ("state" | "game" | "current":? "round") "of" the "agoran":? "bingo" | "the" "current" "bingo" ("round" | "game")
             | "the" "value" "of" "the" "bingo-state" "switch":? | "bingo" "'s" "state" | "the" "singleton":? "switch" "bingo-state"

decree -> bingo_state (is_now | ":") now_flipped "unpaused" {% is({ kind: "unpause" }) %}
        | bingo_state (is_now | ":") now_flipped "paused" {% is({ kind: "pause" }) %}
        | bingo_state is_hereby ("flipped" "to"):? "unpaused" {% is({ kind: "unpause" }) %}
        | bingo_state is_hereby ("flipped" "to"):? "paused" {% is({ kind: "pause" }) %}
now_flipped -> "now" | ("flipped" | "set") "to"

mention -> (unpausing | restarting | "let" bingo_state ("be" "unpaused" | "begin" | "resume" | "commence")) {% is({ kind: "unpause", weak: true, doubt: "It may unpause bingo, but does not say so outright." }) %}
         | bingo_state "unpaused" {% is({ kind: "unpause", remark: true, doubt: "It may unpause bingo, or only say that it is unpaused." }) %}
         | "the" "bingo-state" "to" "unpaused" {% is({ kind: "unpause", doubt: "It may unpause bingo, but does not say so outright." }) %}
restarting -> ("resume" | "restart" | "re":? "open" | "reopen" | "unfreeze" | "lift" "the" "pause" "on" | ("start" | "begin" | "open" | "launch") ("a" | "the") ("new" | "next") "round" "of") bingo_state
            | (flip_verb | "declare") bingo_state ("back":? "on" | "open" | "to" ("active" | "running" | "on"))

hint -> ("unpause" | %STARTING "off":? | ("end" | "lift") "the" "pause") gap bingo_state {% is({ kind: "unpause" }) %}
      | "declare" gap bingo_state ("open" | "begun" | "started") {% is({ kind: "unpause" }) %}
      | bingo_state ("is" | "'s") "now":? ("back" "on" | "open" "again" | "unpaused" ("as" "of" | "from") ("now" | "this" "message")) {% is({ kind: "unpause", remark: true }) %}
      | "the" "collar" "hereby":? unpausing {% is({ kind: "unpause", remark: true }) %}
      | flip_verb gap "bingo" gap "unpaused" {% is({ kind: "unpause" }) %}
      | flip_verb "the" "switch" {% is({ kind: "unpause", needsTopic: true }) %}
tracked -> bingo_state
STARTING -> "restart relaunch resume reopen recommence revive reactivate kick launch"

# How an objection may name the intent to pause, besides "the intent to pause bingo".
named_intent -> (any_intent how_tabled "to" ("pause" | flip_verb "the" "state" "to" "paused" | "flip" "the" "bingo-state")
                | (determiner pending:?):? ("bingo" "pause" | "pause" "bingo":? | "bingo-state") intent_noun
                | (determiner pending:?):? "bingo":? "pause" ("of" bingo_state):? | "the" "collar" pausing
                | bingo_state "being" ("paused" | ("flipped" | "set") "to" "paused")) {% is({ intended: "pause" }) %}
intents_owner -> "bingo" {% is({ offices: ["collar"] }) %}

ENDING -> "end ending stop stopping halt freeze reset suspend suspended ended stopped hold"
NOT_ANOTHER_ACTION -> "pause"
