# A `hint` is looked for only in a sentence of which nothing else was read. It is the bare words of an action, with a gap for
# whatever stands between them. If the writer says them of emself, here and now, the officer is asked.
hint -> hereby_doing {% is({ kind: "unknown", needsTopic: true }) %}
      | relaying {% is({ kind: "unknown", needsTopic: true, ofAnyone: true, remark: true }) %}

# Whatever is passed on for another player may be meant to act for em.
relaying -> name "has":? ("asked" | "told" | "wants") "me" "to" ("pass" | "say" | "tell" | "relay" | "announce" | "forward")
          | name "says" "to" "tell" | ("passing" "on" | "relaying") ("a" "message" | "this") ("from" | "for")

# "Hereby" marks an action, whatever its verb. An office adds the things that it tracks to `tracked`.
hereby_doing -> "hereby" (gap tracked | %inAGap ("one" | "it"))

gap -> null | %inAGap | %inAGap %inAGap | %inAGap %inAGap %inAGap | %inAGap %inAGap %inAGap %inAGap

@{%
const inAGap = allBut(", ; : . ! ? - ( ) i and but or if that not no never about 's except candidacy");
%}
