@{%
const plainAdverb = oneOf(`hereby also then now again too further furthermore first next thus therefore so likewise instead
  still nevertheless nonetheless herewith forthwith`);
// Any word in -ly will do, except those that make a deed unlikely, habitual or past.
const unreal = oneOf(`nearly rarely usually hardly barely scarcely probably possibly likely unlikely previously recently formerly
  hypothetically theoretically supposedly allegedly apparently eventually normally typically occasionally generally only
  frequently regularly hopefully presumably arguably potentially shortly mostly temporarily permanently conditionally
  routinely constantly ideally apply reply rely supply imply comply`);
const agentsName = { test: (token) => isNameWord(token) && !/ly$|^(?:just|already|yet|still)$/.test(token.text) };
const mayBeAPerson = { test: (token) => isNameWord(token) && !token.afterBreak && !isIn("PURPOSES", token) };
const adverbWord = { test: (token) => plainAdverb.test(token) || (/^[a-z]{2,}ly$/.test(token.text) && !unreal.test(token)) };
%}

subject -> "hereby" "i"                                         {% is({ subject: "self" }) %}
         | "i" _                                                {% is({ subject: "self" }) %}
         | "i" adverb:+ insertion                               {% is({ subject: "self" }) %}
         | "i" (adverb:* | insertion) prefatory                             {% is({ subject: "self" }) %}
         | "i" ("am" | "be") ("today" | "just" | "finally"):?                                          {% is({ subject: "progressive" }) %}
         | "i" adverb:* wishing "to"                            {% is({ subject: "wish" }) %}
         | "i" ("will" | "shall") ("go" "ahead" "and" | "now" | "hereby") {% is({ subject: "wish" }) %}
         | "we"                                                 {% is({ subject: "self" }) %}
         | oneself _ (wishing "to"):?                                      {% is({ subject: "third" }) %}
         | (obliged "to" | "i" ("regret" | "fear" | "find") "that":? "i" "must") {% is({ subject: "wish" }) %}
         | "it" ("give" "me" ("no" "small"):? | ("is" | "'s") "my") %any:? %HONOURS "to" {% is({ subject: "self" }) %}
         | "let" "me"                                           {% is({ subject: "wish" }) %}
         | "i" adverb:* agency                                  {% is({ subject: "self" }) %}

oneself -> "the" "undersigned" | "yours" "truly" | "this" "humble":? ("player" | "person" | "agoran" | "writer" | "author" | "newcomer")
         | "the" ("author" | "sender" | "writer") "of" "this" mail | "your" "humble" ("servant" | "correspondent")
prefatory -> "do" | "go" "ahead" "and" | ("attempt" | "try" | "proceed" | "write" | "rise" | "elect" | "choose" | "opt" | ("cause" | "allow" | "permit") "myself") "to"
           | ("announce" | "declare" | "give" "notice" | "state" | "proclaim") "that":? "i" | "as" the office | "take" "this" "opportunity" "to"
           | ("use" | "exercise" | "invoke") "my" %POWERS ("as" the office):? "to"
           | ("have" "the" %any:? %HONOURS | "am" ("pleased" | "proud" | "delighted")) "to"
           | "do":? "hereby" "and" ("forthwith" | "now" | "herewith")
obliged -> "it" ("falls" "to" | "pleases" | "behoves" | "behooves") "me" | %any ("compels" | "obliges" | "forces") "me"
         | "i" (("am" | "feel") ("compelled" | "obliged" | "forced" | "bound") | "have" "no" "choice" "but" | "find" "it" "necessary")
wishing -> "wish" | "want" | "desire" | "would" adverb:* ("like" | "love") | ("ask" | "request") | "am" "ready"
agency -> "act" on_behalf _ "to" | ("cause" | "direct") principal "to" | ("have" | "make") deputed

adverb -> %adverbWord | "conditionally" {% is({ unsettled: true }) %}
        | "once" ("again" | "more") | "of" "course" | "by" "announcement"
        | "temporarily" {% is({ temporary: true }) %}
        | ("permanently" | "non" "temporarily") {% is({ temporary: false }) %}

on_behalf -> "on" "behalf" "of" principal | "on" principal "'s" "behalf" | "as" ("agent" | "proxy") ("for" | "of") principal
           | (("act" | "speaking") "for" principal | ("representing" | "obo") principal | "as" principal "'s" ("agent" | "proxy" | "attorney") | "in" principal "'s" ("name" | "stead" | "place"))
           | "behalf" {% is({ onBehalfOf: "" }) %}
           | ("in" ("eir" | "his" | "her" | "their") ("name" | "stead" | "place") | "act" "for" %THIRD_PERSONS) {% is({ onBehalfOf: "" }) %}
           | "on" "my" "own":? "behalf"
deputed -> %THIRD_PERSONS {% is({ onBehalfOf: "" }) %} | (%agentsName | %forename %surname) {% named("onBehalfOf") %}
principal -> name {% named("onBehalfOf") %}

# Someone for whom a move may be made: "for Wren", "I buy em a stamp", "Wren asked me to".
beneficiary -> "for" ("my" %any):? (%THIRD_PERSONS | someone)
             | (%TAKING | %HANDING) (%THIRD_PERSONS | %forename) ("a" | "an" | "one")
             | ("asked" | "told" | "wants" | "authorised" | "authorized") "me" "to" inserted:? (%THIRD_PERSONS | "eir")
someone -> %mayBeAPerson {% namedAmong("players") %}

THIRD_PERSONS -> "em him her"
# After "for", these name no player.
PURPOSES -> PAST_TIMES | SMALL_WORDS | "fun once luck science starters simplicity convenience ease agora change christmas"
# After these, "for" does not say on whose behalf: "good luck for Wren".
OWING -> "thanks thank sorry waiting good luck vote"
POWERS -> "power powers right authority prerogative privilege"
HONOURS -> "honour honor pleasure privilege duty joy satisfaction"

# Words that only lead up to the writer's own announcement, though they end as if another clause were to follow.
telling -> ("to" ("say" | "share") | ("let" | "letting") ("you" "all":? | "everyone" | "y'all") "know" | "so" "you" "know" | "you" "bet") "that":?
         | ("it" ("is" | "'s") "with" inserted | "warning" | "regret" | "be" "aware" | "heads" "up") "that"
         | ("that" | "which") "means" "that":?
         | ("ready" | "believe" "it" | "like" "it") "or" "not" | "come" "what" "may" | "for" "the" ("first" | "last") "time"
# Before such words, these show that the writer is only giving someone's wording, or a possible one.
ADVISING_ON_WORDS -> OTHER_PEOPLE | "would could might should were was want need enough says claims argues think unlikely likely"
