# Claims of error and their answers (R2201).
deed -> claim_of_error {% is({ kind: "claim-of-error", argues: true, informal: true }) %} | claim_answer

# The bare "CoE:" is a label, not a verb, and so needs no subject.
claim_of_error -> "coe" {% is({ label: true }) %}
                | ("submit" | "make" | "issue" | "raise" | "file" | "lodge" | "publish" | "have" | "register" | "enter") ("a" | "the" "following" | "this" | "another"):? %notNo:? "coe"
                | ("this" "is" | "here" ("is" | "'s") | "please":? ("consider" | "treat" | "take" | "count" | "regard") "this" "as":?) ("a" | "my") ("formal" | "official"):? "coe" {% is({ label: true }) %}
                | "claim" "an":? "error" | ("raise" | "issue" | "submit") "a" "formal":? "doubt"
                | ("doubt" | "challenge" | "dispute" | "contest") ("the" | "this" | "your") ("latest" | "last" | "above"):? (report | "report")

mention -> ("coe" | "claim" "an":? "error") {% is({ kind: "claim-of-error", argues: true, weak: true, remark: true }) %}
         # A doubt need not be called one.
         | finding_fault {% is({ kind: "claim-of-error", argues: true, weak: true, ofAnyone: true, vague: true }) %}
finding_fault -> %FAULTS | "should" ("be" | "say" | "read") | "not" ("right" | "true" | "correct")
               | ("does" "not" | "fails" "to") ("list" | "show" | "include" | "mention" | "record")
               | ("left" | "leave" | "leaves") "me":? ("out" | "off") | ("forgot" | "forgets") ("me" | "my")
               | "report" ("says" | "lists" | "shows" | "has") ("i" | "me" | "my") inserted ",":? "but"
# "That's a CoE" names what the writer has just said.
hint -> ("that" | "this") ("is" | "'s") ("a" | "my") "coe" {% is({ kind: "claim-of-error", argues: true, remark: true }) %}
      | ("a" "coe" | "coeing" | ("challenge" | "dispute" | "contest") gap report) {% is({ kind: "claim-of-error", argues: true }) %}

claim_answer -> "deny" (a_claim | "it" | "this")              {% is({ kind: "deny-claim", complete: true }) %}
              | (the "coe" is_now:? ":":? | the "claim" is_now:?):? "denied" {% is({ kind: "deny-claim", label: true }) %}
              | withdrawing a_claim                            {% is({ kind: "withdraw-claim" }) %}
              | ("my":? ("coe" | "claim")) is_now:? ("withdrawn" | "retracted") {% is({ kind: "withdraw-claim", label: true }) %}
a_claim -> ("the" | "this" | "that" | "your" | "my" | name "'s") "above":? ("coe" | "claim" | "doubt")

FAULTS -> "wrong wrongly incorrect incorrectly missing error errors erroneous mistake mistaken omits omitted inaccurate"
        | "typo misstates misspells"
# Beside these, a fault is being owned up to or asked about, and not claimed.
NOT_CLAIMING -> ANSWERS_TO_CLAIMS | "? sorry thanks coe any"
ANSWERS_TO_CLAIMS -> "oops revision revised accept accepted admit admitted deny denied fixed apologies"
ANSWERS -> "accepted denied admitted rejected withdrawn upheld is was are noted"

@{%
const notNo = allBut("no not 's , : ; .");
%}
