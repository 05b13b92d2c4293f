# A `hint` is looked for only when nothing else in a message was read. It is the bare words of an action, with a gap for
# whatever stands between them. If the writer says them of emself, here and now, the officer is asked.
hint -> hereby_doing {% is({ kind: "unknown", needsTopic: true }) %}

# "Hereby" marks an action, whatever its verb. An office adds the things that it tracks to `tracked`.
hereby_doing -> "hereby" (gap tracked | %inAGap ("one" | "it"))

gap -> null | %inAGap | %inAGap %inAGap | %inAGap %inAGap %inAGap | %inAGap %inAGap %inAGap %inAGap

@{%
const inAGap = allBut(", ; : . ! ? - ( ) i and but or if that not no never about 's except candidacy");
%}
