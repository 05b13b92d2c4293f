# Activity (R2646), and removing a player who has gone silent. Registering and deregistering oneself are common law.
deed -> (("become" | "go") "active" "again":? | "activate" "myself":? | "reactivate" "myself":? | flipping_own "active") {% is({ kind: "activate", informal: true }) %}
      | (("become" | "go") "inactive" | "deactivate" "myself":? | flipping_own "inactive") {% is({ kind: "deactivate" }) %}
flipping_own -> ("flip" | "set" | "change") "my" "own":? "activity" "switch":? ("from" ("active" | "inactive")):? "to" | ("make" | "declare") "myself"

tabled -> ("deactivate" whom | "make" whom "inactive" | ("flip" | "set") (others "'s" "activity" | "the" "activity" "of" whom) "to" "inactive") {% tabledAction("deactivate-player") %}
        | "deregister" whom {% tabledAction("deregister-player") %}
whom -> "each" "of" | ("each" "of"):? (others | ("the" "following" | "these" | "the") "inactive":? ("players" | "player" | "persons" | "people"):? ("listed":? "below"):?)
named_intent -> (others "'s" "deregistration" | "the" "deregistration" "of" others | others "being" "deregistered") {% is({ intended: "deregister-player" }) %}

topic -> ("inactive" | "activity" | "deactivate" | "deregister" | "deregistration") {% is({ topic: "related" }) %}
report -> "agoran" "directory" | "arrivals" "and" "departures"
anywhere -> subject (tabled | flipping_own | "activate" | "deactivate" | "reactivate" | ("become" | "go") ("active" | "inactive"))
KEYWORDS -> "registrar inactive deactivate intend_to_deregister 3_objections"
ORDINARY -> "active inactive activity"
VERBS -> "activate deactivate reactivate"
OFTEN_MISTYPED -> "inactive deactivate activity"
QUOTABLE -> "active inactive"
