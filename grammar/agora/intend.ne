# Intents (R1728). An office adds each action that needs one to `tabled`.
deed -> intent {% is({ kind: "intend", argues: true }) %}
      | tabled
      | ((("this" | "here") ("is" | "'s") %any:? %any:?):? "notice" "of"):? "my":? "intent" how_tabled "to" how_tabled tabled {% is({ kind: "intend", argues: true, label: true, vague: true }) %}
      | ("it" ("is" | "'s") "my" ("intent" | "intention")) how_tabled "to" how_tabled tabled {% is({ kind: "intend", argues: true, subject: "self" }) %}
      | (("notice" "of"):? "intent" (",":? tabling_words):? (":" | "-") | ("intent" | "notice") is_now ("given" | "announced" | "declared") ("of" "my":? ("intent" | "intention")):? | "it" is_now "intended") how_tabled "to":? how_tabled tabled {% is({ kind: "intend", argues: true, label: true }) %}

# Beside its method, an action that is only planned or proposed is an intent.
hint -> tabled {% is({ kind: "intend", argues: true }) %}
PLANNING -> "plan mean propose aim intention intent want wish like"

# Other intents are recognised too, so that "I object" and "I do so" can be seen to mean something else.
intent -> intending | intending how_tabled "to" how_tabled tabled
        | "propose" ",":? tabling_words ",":? "to" tabled
        | intending how_tabled "to" how_tabled "temporarily":? deputising {% is({ intended: "deputise" }) %}
intending -> "intend" | ("announce" | "declare" | "table" | "state" | "publish" | "give" "notice" "of" | "renew" | "have") ("my" | "an" | "the"):? ("intent" | "intention")
how_tabled -> _ | ("as" the office):? tabling_words ",":? | "as" the office
tabling_words -> ("without" | "with") count:? ("objections" | "objection" | "notice")

# An intent recalled, which a following "I do so" can carry out.
recollection -> ("intended" | ("my" | "the" | "an" | "announced" | "tabled") "intent") how_tabled "to" how_tabled tabled
reference -> ("resolve" | "execute" | "carry" "out" | "act" "on") ("the" | "my") "intent" how_tabled "to" tabled

tabling_method -> ("without" | "with" ("fewer" | "less") "than") (objection_count | "any"):? ("objections" | "objection" | "objectors" | "object") {% without %}
                | "with" (count | "<opaque>"):? "agoran":? ("consent" | "support") {% is({ tabled: "with consent" }) %}
                | ("with" | "having" "given") "notice" {% is({ tabled: "with notice" }) %}
objection_count -> amount {% ([objections]) => ({ objections }) %}

@{%
const without = (parts) => ({ tabled: `without ${factsOf(parts).objections ?? 1}` });
%}
