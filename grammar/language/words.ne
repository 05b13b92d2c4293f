@{%
const nameWord = { test: isNameWord };
const forename = { test: (token) => isNameWord(token) && /^[\p{Lu}\d]/u.test(token.written) };
const surname = { test: (token) => forename.test(token) && !token.afterBreak && !token.joiner };
const othersName = { test: (token) => isNameWord(token) && !token.afterBreak && !isIn("NO_CHANGE_OF_SENSE", token) && !isAdverb(token) };
const othersForename = { test: (token) => othersName.test(token) && forename.test(token) };
const tiedOn = { test: (token) => token.type !== "mark" && Boolean(token.joiner) };
const any = { test: () => true };
const notComma = allBut(", ; :");
const SPELT = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const valueOf = ({ text }) => (/^\d{1,9}$/.test(text) ? Number(text) : TENS.includes(text) ? 20 + 10 * TENS.indexOf(text) : SPELT.indexOf(text));
const numeral = { test: (token) => valueOf(token) >= 0 };
const tens = oneOf(TENS.join(" "));
%}

# A player's name: in quotation marks, or one word that is not ordinary English, or up to three with capitals.
name -> %quoted | (%nameWord | %forename %surname %surname:?) %tiedOn:*

# An aside between commas or dashes, as in "I intend, without 2 objections, to". The grammar's one wildcard.
_ -> null | insertion
insertion -> "," inserted "," | "-" inserted "-"
inserted -> %notComma | inserted %notComma

the -> null | "the"
count -> %number | "one" | "two" | "three" | "four" | "five"

# Several players: "Marlo, Tansy and myself".
names -> one_name | names ("," | ",":? ("and" | "&")) one_name
one_name -> (name | "myself" | "me") {% namedAmong("players") %}
amount -> %numeral {% ([one]) => valueOf(one) %} | %tens %numeral {% ([ten, one]) => valueOf(ten) + valueOf(one) %}
# Players other than the writer. A word that only rounds a sentence off, or signs it, is no name.
others -> other_name | others ("," | ",":? ("and" | "&")) other_name
other_name -> (%quoted | (%othersName | %othersForename %surname %surname:?) %tiedOn:*) {% namedAmong("players") %}
