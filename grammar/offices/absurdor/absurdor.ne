# Pushing the boulder (R2683), and buying or devaluing the Veblen (R2695).
paid_for -> pushing {% is({ kind: "push-boulder", informal: true }) %} | buying {% is({ kind: "buy-veblen" }) %} | devaluing {% is({ kind: "devalue-veblen" }) %}
decree -> veblen is_now "devalued" {% is({ kind: "devalue-veblen" }) %}
noted_deed -> pushing {% is({ deed: "push-boulder" }) %} | buying {% is({ deed: "buy-veblen", paid: true }) %}

pushing -> ("push" | "shove") _ ("on" | "at" | "against" | "up"):? boulder ("and" paying card):?
         | "give" boulder ("a" | "another" | "one" | "my") %any:? %any:? ("push" | "shove")
         | ("push" ("it" | "the" "rock"):? | "give" "it" ("a" | "another") ("push" | "shove")) {% is({ pronoun: true }) %}
buying -> ("buy" | "purchase" | "rebuy" | "repurchase") _ ("back" | "myself"):? veblen
        | (("take" | "acquire" | "claim" | "obtain" | "get" | "grab" | "gain" | "seize" | "steal") ("back" | ("possession" | "ownership") "of"):? veblen
           | "transfer" (veblen ("from" name):? "to" ("me" | "myself") | "to":? ("me" | "myself") veblen) | "become" "the" "owner" "of" veblen
           | ("set" | "flip" | "raise" | "increase") veblens_cost "to" amount | paying price:? "for" veblen | paying veblens_cost) {% is({ vague: true }) %}
        | ("buy" | "purchase") "it" {% is({ pronoun: true }) %}
devaluing -> "devalue" _ (veblen | veblens_cost) | "halve" veblens_cost | "devalue" "it" {% is({ pronoun: true }) %}
boulder -> (("the" | "that" | "this" | "our" | "ye" | "agora" "'s") (%nameWord %nameWord:?):?):? "boulder"
veblen -> ("the" | "my" | "that" | "this" | name "'s"):? "veblen"
veblens_cost -> veblen "'s":? "current":? cost_noun | "the" "current":? cost_noun "of" veblen
cost_noun -> "cost" | "price" | "value"
# A purchase may give its fee by the cost that results.
spendies_paid -> cost_noun ("of" veblen):? ("to" | "becomes" | "is" "now") amount {% ([, , , cost]) => ({ spendies: cost - 1 }) %}

# Owners show the Veblen off in any words, so only some verbs count with it.
mention -> (boulder | "push" "the" "rock" | pushed) {% is({ kind: "push-boulder", doubt: "It may be a push, but does not say so outright." }) %}
         | (paying | "bid" | "outbid" | "snatch" | "snag" | "nab") inserted:? "veblen" {% is({ kind: "buy-veblen", doubt: "It may be a purchase, but does not say so outright." }) %}
         | ("reduce" | "lower" | "cheapen" | "discount" | "cut") inserted:? "veblen" {% is({ kind: "devalue-veblen", doubt: "It may be a devaluation, but does not say so outright." }) %}
pushed -> "consider":? boulder is_now:? "pushed" {% is({ remark: true }) %}

# Conditions that the record can settle.
lately -> ("already" | "yet"):? ("this" | "in" "the" "current") "agoran":? "week" ("already" | "yet"):?
done -> ("pushed" | "push") (boulder | "it"):? {% is({ antecedent: "push-boulder" }) %}
able -> ("i" ("can" | "am" "able" "to") | "it" ("is" | "'s") "possible" ("for" "me"):? "to") paid_for {% (parts) => ({ antecedent: factsOf(parts).kind }) %}
      | (veblen | "it") ("can" "be" "devalued" | "has" "not" "been" ("transferred" "or"):? "devalued" ("or" "transferred"):? ("in" | "within") "the" ("past" | "last") "month") {% is({ antecedent: "devalue-veblen" }) %}
holds -> (("nobody" | "no" "one") "else":? "has" lately:? done:? | (boulder | "it") "has" "not" lately:? "been" "pushed") lately:? {% is({ condition: "unpushed" }) %}
       | "i" "do" "not" lately:? "own" (veblen | "it") lately:? {% is({ condition: "not-owner" }) %}
       | "i" lately:? "own" (veblen | "it") {% is({ condition: "owner" }) %}
fails -> "i" "have" lately:? done lately {% is({ condition: "not-already" }) %}
       | "i" "already":? "own" (veblen | "it") "already":? {% is({ condition: "not-owner" }) %}
figure -> (veblens_cost "is" | ("the" | "its") cost_noun "is" | (veblen | "it") "costs") {% () => ({ of: "cost" }) %}
        | (boulder "'s" | "the" | "its") ("height" | "slope") "is" {% ([, [{ text }]]) => ({ of: text }) %}
attempt_noun -> "push"
# In "so it won't fall on Monday", the time is not the push's.
qualifier -> "fall" later {% () => [] %}

topic -> ("boulder" | "veblen") {% is({ topic: "business" }) %} | ("height" | "slope" | "push" | "pushed") {% is({ topic: "related" }) %}
report -> "state" "of" "the" "absurd" | ("boulder" | "veblen") "report"
OFFICES -> "absurdor"
KEYWORDS -> "boulder boulders the_rock veblen absurdor"
ORDINARY -> "boulder veblen push"
VERBS -> "push shove buy purchase devalue halve"
OFTEN_MISTYPED -> "boulder veblen devalue absurdor purchase"
REAL_WORDS -> "boulders"
VARIANTS -> "veblin=veblen devaluate=devalue psuh=push"
TERMS -> "de_value=devalue"
QUOTABLE -> "boulder veblen"
