deed -> call {% is({ complete: true, informal: true }) %}

call -> ("call" "out":? | "declare" | "claim" | "shout" | "yell" | "announce" | "cry") _ ("a" | "my" | "the" | ":"):? "agoran":? "bingo" {% is({ kind: "call-bingo" }) %}
      | "win" ("the" "game"):? "by" "call" "bingo"      {% is({ kind: "call-bingo" }) %}
      | "make" ("a" | "my" | "the" "following") ("bingo" "call" | "call" "of" "bingo") {% is({ kind: "call-bingo" }) %}

beneficiary -> ("on" | "with") someone "'s" "bingo":? ("board" | "card")

decree -> "bingo" is_now ("called" | "declared" | "claimed") {% is({ kind: "call-bingo" }) %}

# A pattern, its events and a plaintext make a call, whatever is said around them.
mention -> calling {% is({ kind: "call-bingo", informal: true }) %}
calling -> claiming_bingo {% is({ gives: "claim", remark: true }) %}
         | ("a":? "bingo" | "house" | "claim" ("the" | "a" | "my"):? ("win" | "victory")) {% is({ gives: "claim", remark: true, weak: true }) %}
         | ("call" | "called") {% is({ gives: "claim", weak: true, vague: true }) %}
         | pattern {% is({ gives: "pattern", weak: true }) %}
         | (%PLAINTEXT_WORDS | "<plaintext>") {% is({ gives: "plaintext", weak: true }) %}
claiming_bingo -> ("have" "got":? | "got" | "hit" | "make" | "call" | "claim" | "declare" | "shout") ("myself":? "a" | "my" | "the"):? "bingo"
                | ("win" | "won" | "claim" ("a" | "the" | "my"):? ("win" | "victory")) ("by" | "at" | "with" | "in" | "via" | "the"):? "bingo"

hint -> (("call" | "claim") gap | "have" "got":? "a":?) "bingo" {% is({ kind: "call-bingo", informal: true }) %}
      | ("have" "got":? | "have" "completed") ("five" | "5") "in" "a" ("row" | "line") {% is({ kind: "call-bingo", informal: true }) %}

PLAINTEXT_WORDS -> "plaintext preimage cleartext reveal revealed secret salt nonce hashed unhashed string passphrase committed"
# Beside a pattern, these show that it is not yet whole.
SHORT_OF_A_LINE -> "need needs needed away short close almost nearly missing except waiting"
# In a call with no events, these promise them.
MORE_TO_COME -> "follow later shortly soon tonight tomorrow details"
