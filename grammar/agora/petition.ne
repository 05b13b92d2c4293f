# Petitions to an officer (R2143).
deed -> petition {% is({ kind: "petition", argues: true, complete: true }) %}

petition -> ("petition" | ("submit" | "make" | "issue") ("a" | "this" | "the" "following") "petition" "to") petitioned
          | "petition" ("to" | "for") petitioned {% is({ label: true }) %}
          | ("@" | "to"):? petitioned ("," | ":") "petition" {% is({ label: true }) %}
petitioned -> the ("h" | "hon" "." | "honourable" | "honorable"):? (office | person) | "you"
person -> (%officeWord | %quoted) %surname:? {% namedAmong("players") %}
