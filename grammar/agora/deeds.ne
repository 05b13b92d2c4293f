# What players say that they do in other offices' business. The evidence takes these for leads.
noted -> subject:? adverb:* payment:? noted_deed
       | ("i" adverb:* ("announce" | "declare" | "state" | "note" | "proclaim") "that"):? noted_news {% is({ subject: "passive", hereby: true }) %}
       | noted_label {% is({ label: true }) %}

noted_deed -> ("award" | "grant" | "claim" | "give" | "take") names:? ("a" | "an" | "the" | "my") colour "ribbon" ("to" names):? {% is({ deed: "award-ribbon" }) %}
            | "declare" "apathy" (",":? ("specifying" | "naming" | "for" | "with") names):? {% is({ deed: "declare-apathy" }) %}
            | ("win" (this_game | "by" | "." | "!") | "outshine" "the" "sun" | "transcend" "logic") {% is({ deed: "win" }) %}
            | "award" (names champion | champion inserted:? "to" names) {% is({ deed: "award-champion" }) %}
            | (("issue" | "use" | "execute" | "invoke") inserted:? "dive" inserted:? ("on" | "against" | "specifying" | "targeting" | "granting") | "dive" "on":?) one_name {% is({ deed: "dive" }) %}
            | ("flip" inserted:? | "become" the) "stamp" "scamp" {% is({ deed: "flip-stamp-scamp" }) %}
            | ("revoke" | "expunge") %any:? (("blot" | "blots") "from" one_name | "of" one_name "'s" "blots") {% is({ deed: "revoke-blot" }) %}
            | ("judge" | "find" | "rule" | ("assign" | "deliver") ("a" | "the") "judgement") (%notThat (inserted | inserted:? (":" | ",")):?):? verdict {% is({ deed: "judge", argues: true }) %}
            | ("cfj" | ("call" | "initiate" | "submit" | "file") ("a" | "the" "following" | "for") ("cfj" | "judgement" | "call" "for" "judgement")) {% is({ deed: "call-cfj", argues: true }) %}
            | claim_of_error {% is({ deed: "claim-of-error", argues: true }) %}
            | "enact" inserted:? "emergency" "regulation" {% is({ deed: "enact-emergency-regulation" }) %}
            | ("flip" | "set") inserted:? "festivity" "to" %number {% (parts) => ({ deed: "flip-festivity", number: Number(parts.at(-1).text) }) %}
            | "flip" %notFestivity:+ "to" {% is({ deed: "flip-switch" }) %}
            | "deputise" _ "temporarily":? ("for" | "as") {% is({ deed: "take-office" }) %}
            | ("set" | "increase" | "change" | "raise") ("my" "power" | "the" "power" "of" one_name) "to" {% is({ deed: "set-power" }) %}

# News that may be of anyone, and in the passive.
noted_news -> winners ("hereby" | "thereby" | "thus" | "therefore") "win" {% is({ deed: "win" }) %}
            | "the" "following" ("players" | "persons" | "people") "hereby":? "win" this_game:? {% is({ deed: "win", listed: true }) %}
            | winners "win" this_game {% is({ deed: "win" }) %}
            | (one_name | "i") ("own" | "owns" | "have" | "has") ("more" | "the" "most") "rare" "stamps" {% is({ deed: "flip-stamp-scamp" }) %}
            | "emergency" "regulation" inserted:? is_now "enacted" {% is({ deed: "enact-emergency-regulation" }) %}
            | (("today" "is" | "it" ("is" | "'s") | "happy") inserted:? "birthday" | "my" "agoran" "birthday" ("was" | "is" | "has" | "occurred")) {% is({ deed: "birthday", argues: true }) %}
            | "cfj" %number "is":? "judged" verdict {% is({ deed: "judge" }) %}
winners -> names | names ",":? "and" i_too | i_too ("," | "and") names
i_too -> "i" {% is({ players: ["myself"] }) %}

noted_label -> "cfj" ":" {% is({ deed: "call-cfj", argues: true }) %}
             | ("cfj" %number | "judged" | "judgement" | "verdict") ":":? verdict {% is({ deed: "judge" }) %}

colour -> %any {% ([{ text }]) => ({ what: text }) %}
verdict -> %VERDICTS {% ([{ text }]) => ({ what: text.toUpperCase() }) %}
champion -> the ("patent":? "title" "of":?):? "champion"

@{%
const notThat = allBut("that , ; :");
const notFestivity = allBut("festivity scamp to . ;");
%}

VERDICTS -> "true false irrelevant insufficient dismiss paradoxical"
VERBS -> "win award"
QUOTABLE -> "champion true false irrelevant insufficient dismiss paradoxical"
