deed -> reference

# Deeds that take their meaning from a quote.
reference -> "do" ("so" | "it" | "this" | "that" | "the" "above" | "as" "intended" | "just" "that") {% is({ kind: "do-so" }) %}
           | ("resolve" | "execute" | "carry" "out" | "act" "on" | "perform" | "make" "good" "on" | "fulfil" | "fulfill") ("this" | "that" | "the" | "my") ("above" | "quoted"):? ("intent" | "action") {% is({ kind: "do-so" }) %}
           | ("do" ("the" "same" | "likewise") | "follow" "suit")           {% is({ kind: "do-the-same" }) %}
           | ("do" | "perform" | "take" | "repeat") "the" ("quoted" | "above" "quoted":? | "below") ("actions" | "action" "below") {% is({ kind: "republish" }) %}

# Whole remarks with no subject.
remark -> repeating | whole_remark
repeating -> "ttttpf"                                                          {% is({ kind: "republish" }) %}
        | ("this" "time" | "now" | "again" | "resend" | "resent" | "repost" | "send" | "forward" | "once" "more") ("this" | "it" | "that"):? ",":? "actually":? ("to" | "in" | "on") right_forum {% is({ kind: "republish" }) %}
        | ("to" | "in" | "on") right_forum ",":? "this" "time"              {% is({ kind: "republish" }) %}
        | ("this" "time" ("publicly" | "in" "public") | "publicly" "this" "time") {% is({ kind: "republish" }) %}
        | ("meant" "to" "send" ("this" | "that" | "it") "to" right_forum | "meant" "for" right_forum | "wrong" ("list" | "forum")) {% is({ kind: "republish", doubt: "It may be meant to perform the quoted action in public, but does not say so." }) %}
whole_remark -> ("so" | "as") "do" "i" {% is({ kind: "do-the-same", alone: true }) %}
              | ("me" "too" | "same" ("here" | "for" "me"):? | "ditto" | "likewise") {% is({ kind: "do-the-same", alone: true, doubt: "It may be meant to repeat the quoted action." }) %}
right_forum -> ("the" | "a"):? (("public" | "right" | "correct" | "proper" | "business") ("forum" | "list" | "fora") | "pf" | "bus" | "agora":? "business")

# Words that may carry out the intent that they stand under.
mention -> carrying_out {% is({ kind: "do-so", remark: true, vague: true, doubt: "It may carry out the quoted intent, but does not say so outright." }) %}
carrying_out -> "so":? "done" | "resolved" | "it" "is" "so" | "so" "be" "it" | "so" "ordered" | "make" "it" "so" | ("follow" | "go") "through"
              | "do" ("what" | "as") "i" "intended" | "i" ("proceed" | "go" "ahead" | "so" "flip" | "flip" "it")

# A bare "I do" may take up a verb that the writer has only just spoken of: "Wren asked me to object, so I do."
hint -> ("in" "fact"):? "i" "do" ("." | "!" | ":") {% is({ kind: "do-so", remark: true }) %}
