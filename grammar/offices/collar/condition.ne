holds -> "i" "have" "no" "bingo":? "board" lately:? {% is({ condition: "not-already" }) %}
       | state_is "paused" {% is({ condition: "paused" }) %}
       | state_is "not" lately:? "unpaused" lately:? {% is({ condition: "paused" }) %}
       | state_is "unpaused" {% is({ condition: "unpaused" }) %}
       | state_is "not" lately:? "paused" lately:? {% is({ condition: "unpaused" }) %}
fails -> state_is "paused" {% is({ condition: "unpaused" }) %}
       | state_is "unpaused" {% is({ condition: "paused" }) %}
state_is -> (bingo_state | "it" | "the" ("game" | "state")) ("is" | "'s" | "has" "been" | "remains") lately:?
done -> ("selected" | "chosen" | "picked" | "select") owned:? {% is({ antecedent: "select" }) %}
owned -> "a" "bingo":? ("board" | "card" | "selection") ("selected" | "chosen"):? {% is({ antecedent: "select" }) %}
attempt_noun -> "selection" | "call"
action_noun -> "selection" | "call"
