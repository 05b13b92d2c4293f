# Actions for a fee (R2579). An office adds each such action to `paid_for`, and the fee is looked for anywhere in its clause.
deed -> (payment adverb:*):? paid_for {% is({ complete: true }) %}
payment -> paying (%inAFee:+ "to" | price (",":? "and" | "," "thereby":?))

paying -> "pay" | "spend"
price -> ("a" | "the") ("required" | "current" | "necessary" | "appropriate" | "minimum"):? ("fee" | "cost" | "price") ("of" (spendies | card)):? | spendies | card
spendies -> %numeral:+ ("of" "my"):? "spendies":? | "a" (%numeral:+ "spendies" "fee" | "spendies")
card -> one_of_mine (typed:? "-":? "number":? "card" (typed | "," typed ","):? | typed)
one_of_mine -> "a" | "an" | "one" | "1" | "my" | "a" "single" | "one" "of" "my"
typed -> of_type %numeral
of_type -> (("of" | "with"):? ("type" | "value" | "number") | "of"):?

spendies_paid -> (paying | "for" | "with" | "use" | "at" | ("fee" | "cost" | "price") "of") ("the" | "a" | "all" "my":?):? amount ("of" "my"):? "spendies" {% ([, , spendies]) => ({ spendies }) %}
               | (paying | "for" | "fee" "of") amount ("." | "!" | "," | "to" | "for" | "and") {% ([, spendies]) => ({ spendies }) %}
               | (paying | "for" | "fee" "of") "a" "spendies" {% () => ({ spendies: 1 }) %}
card_paid -> one_of_mine (card_type "number":? "card":? | "number":? "card" ",":? card_type)
card_type -> of_type amount {% ([, card]) => ({ card }) %}

# Conditions on a figure that the record holds, which an office adds to `figure`. Each is named `cost:LEAST-MOST`.
holds -> bound "spendies":?
bound -> figure lately:? "exactly":? amount {% between((n) => n, (n) => n) %}
       | figure lately:? ("at" "most" | "no" "more" "than") amount {% between(null, (n) => n) %}
       | figure lately:? null amount "or" ("less" | "lower" | "fewer") {% between(null, (n) => n) %}
       | figure lately:? (("less" | "lower") "than" | "under" | "below") amount {% between(null, (n) => n - 1) %}
       | figure lately:? ("at" "least") amount {% between((n) => n) %}
       | figure lately:? (("more" | "greater" | "higher") "than" | "over" | "above") amount {% between((n) => n + 1) %}
able -> "i" ("can" "afford" ("it" | "to") | "have" ("enough" | "sufficient" | "the") "spendies")

# A Scheduled Action (R2716) does later what its payload says.
paid_for -> (("create" | "make" | "set" "up") ("a" | "an" | "the" "following" | "this") "scheduled" "action" | "schedule" ("a" | "an" | "the" "following" | "this"):? "action") {% is({ kind: "schedule" }) %}
introduction -> ("payload" | "scheduled" "action") {% is({ introduces: "script" }) %}

@{%
const inAFee = allBut("to i and . ; :");
const between = (least, most) => ([figure, , , value]) => {
  const { of, owner } = factsOf(figure);
  return { condition: `${of}:${least?.(value) ?? ""}-${most?.(value) ?? ""}`, owner };
};
%}

personal -> "pay"
ORDINARY -> "spendies card"
VERBS -> "pay spend give create schedule transfer"
OFTEN_MISTYPED -> "spendies"
VARIANTS -> "spendy=spendies spendie=spendies spendys=spendies cards=card"
QUOTABLE -> "0 1 2 3 4 5 6 7 8 9"
