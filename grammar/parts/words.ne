@lexer lexer

@{%
const nameWord = { test: isNameWord };
const notComma = allBut(", ; :");
%}

# A player's name: in quotation marks, or up to three words that are not ordinary English.
name -> %quoted | %nameWord | %nameWord %nameWord | %nameWord %nameWord %nameWord

# An aside between commas or dashes, as in "I intend, without 2 objections, to". The grammar's one wildcard.
_ -> null | insertion
insertion -> "," inserted "," | "-" inserted "-"
inserted -> %notComma | inserted %notComma

the -> null | "the"
count -> %number | "one" | "two" | "three" | "four" | "five"
