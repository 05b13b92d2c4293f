deed -> drawing {% is({ partial: true }) %}
clause -> board_fingerprint {% is({ partial: true }) %}
decree -> player "'s" board ("has" "been" | is_now) ("drawn" | "generated" | "rolled" | "sent" | "ready") {% is({ kind: "draw", ofBoard: true, partial: true }) %}
mention -> ("an":? "x" equals x | "x" ("and" | "," | "&" | "/") "y" | x ("for" | "as") "x") {% is({ kind: "draw", weak: true, ofAnyone: true }) %}
         | player ("get" | "'s" "bingo":? ("numbers" | "values" | "draw") ("are" | "is" | ":")) x ("and" | ",") y {% is({ kind: "draw", weak: true, ofAnyone: true, vague: true }) %}

drawing -> draw_verb                              {% is({ kind: "draw" }) %}
         | draw_verb (player:? board)             {% is({ kind: "draw", ofBoard: true }) %}
draw_verb -> "draw" | "roll" | "generate" | "have":? "just":? "randomly":? ("drawn" | "drew" | "rolled" | "generated")
           | "announce" (("the" "following":?):? ("values" | "draw" | "draws" | "numbers")):?

# The particulars of a draw, wherever they stand in its sentence.
drawn -> "x" equals x | "y" equals y | x ("for" | "as") "x" | y ("for" | "as") "y"
       | "x" ("and" | "," | "&" | "/") "y" ("values"):? (("for" | "of") player):? ("are" | "=" | ":" | "as" | "of" | "to" "be"):? x ("and" | "," | "/") y
       | x ("and" | ",") y ("for" | "as") "x" "and" "y"
       | ("for" ("player" ":":?):? | ("board" | "the" ("secret-draw" | "selection" | "numbers")) "of" | "player" ":" | ("response" | "reply") "to") player | player "'s" ("bingo" | "board" | "x" | "secret-draw" | "collar-draws" | "draw" | "values" | "numbers" | "selection" | "fingerprint" | "commitment")
       | player "'s" "x" equals x | ("give" | "gave" | "assign" | "deal") player "an":? "x" equals x
       | player "'s" "x" "and" "y" "values":? ("are" | "=" | ":" | "as") x ("and" | ",") y
equals -> "value":? ("=" | ":" | "-" | "is" | "as" | "of" | "to" "be" | "equal" "to" | "equals") | null
x -> %number {% numbered("x") %}
y -> %number {% numbered("y") %}
player -> name {% named("player") %}

# A line in a list of draws.
draw_label -> "@":? player (":" | "-" | "," | "get" | "has" | "receives" | "->"):?

# The officer's plain statement of a fingerprint announces the draw.
board_fingerprint -> the digest ("of" | "for") (player "'s" board | "the" board ("of" | "for" | "drawn" "for") player) ("is" | ":") {% is({ kind: "draw", stated: true, subject: "self" }) %}
                   | player "'s" (board ("'s":? digest ("is" | ":") | "has" the digest) | "bingo" digest ("is" | ":")) {% is({ kind: "draw", stated: true, subject: "self" }) %}
digest -> ("sha" %number | "sha256" | "sha512"):? ("fingerprint" | "hash")

hint -> ("assign" | "give" | "deal") player:? "an":? "x" equals x ",":? "and":? "a":? "y" equals y {% is({ kind: "draw", ofAnyone: true }) %}

DELIVERED -> "sent drawn dealt delivered mailed emailed generated done ready inbox privately"
