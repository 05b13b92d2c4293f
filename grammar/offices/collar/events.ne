@{%
const prefixed = { test: ({ text }) => /^e\d\d?$/.test(text) };
const freeWord = oneOf("free freebie freespace blank wild wildcard gap star");
const eventNoun = oneOf("event events condition conditions square squares cell cells space spaces");
%}

# A call's particulars are looked for together, so that the 3 of "row 3" is never taken for an event.
particular -> pattern | events
            # In "my winning row: 5, 12, 19", the 5 is an event.
            | (row_noun | column_noun) ":" event "," event_list

events -> (%eventNoun ("are" | "is" | "numbered" | "numbers"):? ":":?) event_list {% is({ labelled: true }) %} | event_list
event_list -> first_square | event_list separator next_square
first_square -> number_sign event | free
next_square -> ("event" | "condition" | "square" | "cell" | "space"):? number_sign event | free | the ("centre" | "middle") | "x" | "f"
event -> %number {% listed("events") %} | %prefixed {% ([{ text }]) => listed("events")({ text: text.slice(1), offset: 0 }) %}
free -> ("the" | "my" | "a"):? (%freeWord ("centre" | "middle"):? | ("centre" | "middle") "free") square_noun:? | the ("centre" | "middle") square_noun | "." | "*"
number_sign -> ("#" | ("no" | "n" | "nr" | "number") ".":?):?
square_noun -> "square" | "space" | "cell"
# Two commas are left where "(free)" stood between them.
separator -> null | "," | "," "," "and":? | ",":? ("and" | "&" | "plus" | "and":? ("then" | "finally" | "lastly" | "now")) | "-" | "/" | ";" | "|" | "+" | "->"

# How a line of evidence begins.
item -> "|":? (%eventNoun "#":? | "#") event {% is({ labelled: true }) %} | "|":? event
      | "row" %number ",":? ("column" | "col") %number ":":? (%eventNoun):? "#":? event {% is({ labelled: true }) %}
entry_label -> item
