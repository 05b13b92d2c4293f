method -> "collar-draws" {% is({ method: "collar-draws" }) %}
        | "secret-draw" {% is({ method: "secret-draw" }) %}
method_noun -> "method" | "option" | "way" | "route" | "style" | "approach" | "procedure" | "selection" "method"

method_phrase -> method
               | described_method
               | ("not" | "rather" "than" | "instead" "of" | "over") ("by" | "via" | "use"):? the method {% () => [] %}
described_method -> collar_drawing {% is({ method: "collar-draws" }) %}
                  | ("secret" method_noun | ("draw" | "drawn" | "select" | "pick") ("it" | "mine"):? ("secretly" | "in" "secret")) {% is({ method: "secret-draw" }) %}
collar_drawing -> ("have" | "having" | "let" | "letting" | "ask" | "asking" | "with" | "trust" | "want") the "collar" "to":? drawing_for_me
                | (method_noun | "one" | "kind" | "sort") ("where" | "in" "which" | "whereby") the "collar" drawing_for_me
                | the "collar" ("can" | "may" | "shall" | "to" | ",":? ("you" | "please")) drawing_for_me
                | the "collar" "draw" ("it" | "mine" | board):? "for" "me"
                | ("drawn" | "picked" | "chosen") ("for" "me"):? "by" the "collar" | "collar" "'s" ("choice" | "pick")
drawing_for_me -> ("draw" | "pick" | "choose") ("it" | "mine" | "me":? ("one" | board)):? ("for" "me"):?
                | "do" "the" "draw" ("for" "me"):?
qualifier -> method_phrase
prefatory -> "use" the method method_noun:? "to"
METHODS -> "collar-draws secret-draw"
