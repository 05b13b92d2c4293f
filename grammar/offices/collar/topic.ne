topic -> ("bingo" | "bingo-state" | "collar-draws" | "secret-draw" | "unpause" | "unpaused") {% is({ topic: "business" }) %}
       | ("board" | "boards" | "fingerprint" | "fingerprints" | "paused" | "selection" | "selections") {% is({ topic: "related" }) %}
report_owner -> "bingo" | "collars"
office -> "bingo" "collar" {% is({ offices: ["collar"] }) %}

anywhere -> subject (commitment a_and_b | "draw")
personal -> "x" | pattern | method | "bingo" "call"
