# Amending the Collar's regulations (R2630). What an amendment changes is read by bingo/regulations/amendment.ts.
@{%
const cr = oneOf("cr1 cr2 cr3");
const regulating = oneOf("amend enact reenact repeal revise promulgate replace rewrite update modify change alter adopt");
const editing = oneOf("amend repeal replace reword rewrite update modify change alter add append insert remove delete strike drop make set");
const pointing = oneOf("the a an one my our this these those following below each every attached new revised amended proposed current own all of office 's administrative agoran bingo collar additional further few some two three winning");
%}

deed -> amending {% is({ kind: "amend", complete: true }) %}

amending -> %regulating ("and" %regulating):? _ (part_of_one ("of" | "in")):? (%pointing | name "'s"):* regulations
          | %editing (("the" ("text" | "wording" | "difficulty") "of"):? %pointing:* ("event" | "events" | "pattern" | "patterns"))
          | %editing inserted ("as" "a" "new":? "winning":? "pattern" | ("to" | "from" | "in") ("regulation":? regulation_number | %pointing:* "patterns"))
          | ("make" | "enact" | "adopt" | "apply" | "promulgate" | "perform") %pointing:* ("amendment" | "amendments" | "change" | "changes")
          | ("so" "amend" | "amend" ("it" | "them" | "accordingly"))
part_of_one -> "the" ("text" | "list" "of" "events" | "event" "list" | "events") | "section" %any
regulations -> "regulation" | "regulations" | "regs" | regulation_number
regulation_number -> %cr | "cr" %number

decree -> (regulations | "event" %number) (("of" | "in") "regulation":? regulation_number):? (is_hereby | "is" "now") ("amended" | "repealed" | "enacted" | "replaced" | "removed" | "changed") {% is({ kind: "amend", vague: true, doubt: "It may amend the regulations, but does not say that the sender does so." }) %}
deed -> "intent" (":" | "-") how_tabled "to":? {% is({ kind: "intend", label: true, argues: true }) %}
named_intent -> determiner pending:* ("amendment" | "amendments" | "change" | "changes") {% is({ intended: "amend", vague: true }) %}

topic -> regulation_number {% is({ topic: "business" }) %}
anywhere -> subject amending | intending amending
KEYWORDS -> "regulation regulations regs cr# cr_# agoran_consent"
INTENT_WORDS -> "amend amending amendment amendments change changes changing enacting repeal repealing replacing adding removing"
ORDINARY -> "regulation regulations event events pattern amendment cr1 cr2 cr3"
OFTEN_MISTYPED -> "regulation regulations support amendment"
REAL_WORDS -> "regulation regulations suppose supports amendments"
VARIANTS -> "ammend=amend"
TERMS -> "re_enact=reenact"
