@{%
const NTH = ["first 1st 1 one", "second 2nd 2 two", "third 3rd 3 three", "fourth 4th 4 four", "fifth 5th 5 five"];
const ordinal = oneOf("first 1st second 2nd third 3rd fourth 4th fifth 5th");
const cardinal = oneOf("1 2 3 4 5 one two three four five");
const letter = oneOf("b i n g o");
const nth = ([token]) => ({ line: NTH.findIndex((words) => words.split(" ").includes(token.text)) + 1 });
const lettered = ([token]) => ({ line: "bingo".indexOf(token.text) + 1 });
const shortName = oneOf(["r", "row", "c", "col", "column"].flatMap((axis) => [1, 2, 3, 4, 5].map((line) => axis + line)).join(" "));
const shortPattern = ([{ text }]) => ({ axis: text.startsWith("r") ? "row" : "column", line: Number(text.at(-1)) });
const square = oneOf([..."bingo"].flatMap((column) => [1, 2, 3, 4, 5].map((row) => column + row)).join(" "));
%}

# A winning pattern, as `axis` and `line`; a diagonal's line is 1 from the top left, and 2 from the bottom left.
pattern -> row {% is({ axis: "row" }) %} | column {% is({ axis: "column" }) %} | diagonal {% is({ axis: "diagonal" }) %}
         | corners {% is({ axis: "four-corners" }) %} | cross {% is({ axis: "x" }) %} | full_card {% is({ axis: "full-card" }) %}
         | (nth "line" | shared_place "line" | "line" numbering cardinal) {% is({ axis: "line" }) %}
         # "The row above the bottom row" and "the second lowest row" are not the lines that they name.
         | (%BESIDE ("to" | "of" | "from"):? "the" (row | column) | nth (row_place row_noun | column_place column_noun)) {% is({ axis: "unplaced" }) %}
         | %shortName {% shortPattern %}
         | named_squares {% is({ axis: "squares" }) %}

corners -> ("four" | "4") ("corners" | "corner" ("squares" | "cells" | "spaces")) | ("the" | "my" | "all") ("corners" | "corner" "squares")
# A bare X is as likely the Collar's number.
cross -> ("an" | "big" | "letter" | ("with" | "on" | "via") "the" | "pattern" ("is" | ":") the) "x" | "x" ("pattern" | "shape") | "both" ("long" | "main"):? "diagonals"
full_card -> "full" ("card" | "house") | "blackout" | "black" "out" | "coverall" | "cover" "all" | ("all" ("24" | "25") | "every") ("square" | "squares")
           | ("with" | "on" | "for" | "pattern" ("is" | ":")) ("a" | "the" | "my") ("full" "board" | ("whole" | "entire" | "complete") ("board" | "card"))
named_squares -> ("square" | "squares") named_square | ("squares"):? named_square (",":? ("and" | "&"):? named_square):+
named_square -> %square {% ([{ text }]) => ({ squares: [text] }) %}

row -> row_place row_noun | nth ("from" | "to") the row_end row_noun | nth row_noun from_row_end:?
     | row_noun ":" nth | row_noun numbering cardinal from_row_end:? | ("across" | "along") "the" row_place
     | "top" "line" {% is({ line: 1 }) %} | "bottom" "line" {% is({ line: 5 }) %} | nth "line" "from" the row_end
     | "row" ("through" | "in" | "across" | "at" | "along" | "of" | "on") "the" row_place
     | "second" "to" "last" row_noun {% is({ line: 4 }) %}
row_noun -> "row" | "rank" | "horizontal" ("row" | "line"):? | "line" "across"
row_place -> ("top" | "topmost" | "top" "most" | "uppermost" | "upper") {% is({ line: 1 }) %}
           | ("bottom" | "bottommost" | "bottom" "most" | "lowest") {% is({ line: 5 }) %} | shared_place
from_row_end -> ",":? "counting":? ("up" | "down" | "in"):? "from" the row_end | "up" {% is({ backwards: true }) %}
row_end -> "top" | "bottom" {% is({ backwards: true }) %}

column -> column_place column_noun | nth ("from" | "to") the column_end column_noun | nth column_noun from_column_end:?
        | column_noun ":" nth | column_noun numbering cardinal from_column_end:? | column_noun ("under" the):? letter | letter column_noun
        | "column" ("through" | "in" | "down" | "on" | "at") "the" column_place
        | "down" "the" column_place ("side" | "column"):? | "second" "to" "last" column_noun {% is({ line: 4 }) %}
column_noun -> "column" | "col" ".":? | "line" ("down" | "vertical") | "vertical" ("column" | "line" | "row"):?
column_place -> "far":? ("left" ("most" | "hand"):? | "leftmost" | "lefthand") {% is({ line: 1 }) %}
              | "far":? ("right" ("most" | "hand"):? | "rightmost" | "righthand") {% is({ line: 5 }) %} | shared_place
from_column_end -> ",":? "counting":? ("in" | "over" | "across"):? "from" the column_end
column_end -> "left" | "right" {% is({ backwards: true }) %}

shared_place -> ("middle" | "centre" | "central") {% is({ line: 3 }) %} | ("last" | "final") {% is({ line: 5 }) %}
              | ("penultimate" | ("second" | "next" "to") "last") {% is({ line: 4 }) %}
numbering -> ("#" | "number" | ("no" | "n" | "nr") ".":? | ":" | "-" | "="):?
nth -> %ordinal {% nth %} | ("the" | "my") cardinal "."
cardinal -> %cardinal {% nth %}
letter -> %letter {% lettered %}

# Any one corner says which diagonal is meant, so the reader looks for corners anywhere in the diagonal's sentence.
diagonal -> falling {% is({ line: 1 }) %} | rising {% is({ line: 2 }) %} | "diagonal" | "diagonals" | "diagonally" | "corner" "to" "corner"
falling -> top_left towards bottom_right | bottom_right towards top_left
         | ("main" | "leading" | "primary" | "principal" | "major" | "descending" | "falling" | "downward" | "downhill" | "down" | "backslash" | "\\") "diagonal"
         | "diagonal" ("down" | "\\") | sloping ("down" "from" the "left" | "up" "from" the "right")
rising -> bottom_left towards top_right | top_right towards bottom_left
        | ("anti" | "counter" | "secondary" | "minor" | "ascending" | "rising" | "upward" | "uphill" | "up" | "/") "diagonal"
        | "antidiagonal" | "diagonal" ("up" | "/") | sloping ("down" "from" the "right" | "up" "from" the "left")
sloping -> "diagonal" ("going" | "running" | "sloping"):?
slope -> ("descending" | "descends" | "downward" | "downwards" | ("goes" | "going") "down") {% is({ line: 1 }) %}
       | ("ascending" | "ascends" | "upward" | "upwards" | ("goes" | "going") "up") {% is({ line: 2 }) %}
corner -> (top_left | bottom_right) {% is({ line: 1 }) %} | (top_right | bottom_left) {% is({ line: 2 }) %}

towards -> ("corner" | "square"):? ("down" | "up"):? ("to" | "through" | "-" | "/" | "->" | "and") the | null
and_to -> "and":? ("to" "the"):?
top_left -> "up" and_to "left" | ("top" | "upper") "left" | "left" ("top" | "upper" | "above") | "northwest" | "north" "west" | "nw" | "tl"
top_right -> "up" and_to "right" | ("top" | "upper") "right" | "right" ("top" | "upper" | "above") | "northeast" | "north" "east" | "ne" | "tr"
bottom_left -> "down" and_to "left" | ("bottom" | "lower") "left" | "left" ("bottom" | "lower" | "below") | "southwest" | "south" "west" | "sw" | "bl"
bottom_right -> "down" and_to "right" | ("bottom" | "lower") "right" | "right" ("bottom" | "lower" | "below") | "southeast" | "south" "east" | "se" | "br"

BESIDE -> "above below beneath underneath beside next"
