deed -> selection {% is({ informal: true }) %}

@{%
const boardAdjective = oneOf("new fresh own first random shiny lucky agoran secret next");
%}

selection -> select_verb _ (("for" | "unto"):? "myself" | "me" | "for" "this" "round"):? board                    {% is({ kind: "select" }) %}
           | ("select" | "choose" | "pick" | "take" | "request" | "get") "one"    {% is({ kind: "select", needsTopic: true, vague: true }) %}
           | "make" ("a" | "my") "bingo":? "board":? "selection"                  {% is({ kind: "select", needsTopic: true }) %}
           | ("select" | "choose" | "pick" | "elect" | "opt" "for" | "go" "with") the method method_noun:? {% is({ kind: "select" }) %}
           | ("select" | "join" "bingo" | "play" "bingo" | "enter" "bingo") ",":? ("by" | "via" | "use" | "with") the method method_noun:? {% is({ kind: "select" }) %}
           | "use" the method method_noun:?                                       {% is({ kind: "select", vague: true }) %}
           | ("ask" | "request" "that":? | "have") "the" "collar" "to":? "draw" ("me" board | board "for" "me" | "my" "bingo":? "board") {% is({ kind: "select", method: "collar-draws" }) %}
           | "select" deputed "'s" board                                          {% is({ kind: "select" }) %}
           | commitment                                                           {% is({ kind: "select", commits: true, partial: true }) %}

select_verb -> "select" | "choose" | "pick" "out":? | "take" | "request" | "grab" | "claim" | "get" | "obtain" | "reselect"
board -> ("a" | "an" | "my" | "one" | "another" | "the"):? %boardAdjective:* board_noun
board_noun -> "bingo" ("board" | "card") | "board" {% is({ needsTopic: true }) %} | "card" {% is({ needsTopic: true, vague: true }) %}
            | method "bingo":? ("board" | "card")

commitment -> "commit" ("myself":? "to"):?
            | ("make" | "publish" | "submit" | "announce" | "post" | "create") ("a" | "my" | "the" "following" | "this") ("bingo" | "secret-draw"):? ("commitment" | "fingerprint" | "hash")

# The secret-draw method's own integers, which show that a commitment is for bingo.
a_and_b -> "a" ("and" | "&" | ",") "b"

decree -> board is_now ("selected" | "chosen" | "picked" | "requested" | "taken" | "claimed") {% is({ kind: "select" }) %}

hint -> (("join" | "enter" | "participate" | "sign" "up" | "opt" "in") gap | ("to" | "will") "play") "bingo" {% is({ kind: "select", informal: true }) %}
      | select_verb gap "bingo" ("board" | "card") {% is({ kind: "select", informal: true }) %}
      | (%HANDING "me" ("in" | "up") | "i" ("am" | %WANTING) "in" ("." | "!" | "too") | "one" "for" "me" | "i" "will" ("have" | "take") "one" | "my" "bingo":? "board" gap method_phrase) {% is({ kind: "select", informal: true, needsTopic: true, remark: true }) %}
      | (method | described_method) gap ("my" gap ("method" | "board" | "selection")) {% is({ kind: "select", informal: true }) %}

# A method makes a selection, with a fingerprint if it is secret-draw, whatever is said around them.
mention -> selecting {% is({ kind: "select", informal: true }) %}
selecting -> (method | described_method) {% is({ gives: "method" }) %}
           | method method_noun:? ("it" "is" | ("is" | "will" "be") "my" %CHOICES | ("is" "fine" | "is" "good" | "works" | "will" "do") "for" "me" | "will" "do" | "suits" "me") {% is({ gives: "method", remark: true }) %}
           | method ("sounds" | "is" | "seems" | "looks") ("good" | "fine" | "great" | "ok" | "okay" | "perfect") {% is({ gives: "method", remark: true, doubt: "It speaks well of a method, but does not ask for a board." }) %}
           | "my" method "bingo":? ("board" | "card" | "selection") {% is({ gives: "method", vague: true }) %}
           | "<hash>" {% is({ gives: "fingerprint", weak: true, remark: true }) %}
           | ("a" | "one" | "another"):? %boardAdjective:* "bingo" ("board" | "card") {% is({ gives: "board", weak: true }) %}
           | ("a" | "one" | "another") %boardAdjective:* "board" {% is({ gives: "board", weak: true, needsTopic: true }) %}
           | ("have" | "got") ("a" | "my" | "the") "bingo" ("board" | "card") {% is({ gives: "own board", weak: true }) %}
           | ("my" | "the") %boardAdjective:* "bingo":? ("board" | "card") {% is({ gives: "own board", weak: true }) %}
           | (("for" | "in" | "on" | "into" | "to" | "join" | "play" | "enter") (("the" | "this" | "some") ("new":? ("round" | "game") "of"):?):? "bingo" ("round" | "game"):? | "bingo" ",":? ("please" | "for" "me" | "me")) {% is({ gives: "board", weak: true, vague: true }) %}
