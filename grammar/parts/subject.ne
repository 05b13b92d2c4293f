@lexer lexer

@{%
const adverbWord = oneOf(`hereby also then now again too further furthermore additionally finally first next lastly
  thus therefore so immediately officially formally publicly happily gladly proudly reluctantly regretfully sadly
  triumphantly humbly respectfully duly simply likewise similarly instead still strongly strenuously vehemently
  explicitly accordingly subsequently promptly belatedly cheerfully gleefully enthusiastically boldly eagerly
  definitely absolutely totally solemnly excitedly joyfully hastily quickly randomly secretly politely loudly
  nevertheless nonetheless unconditionally conditionally retroactively herewith successfully firmly regrettably`);
%}

subject -> "i" _                                                {% is({ subject: "self" }) %}
         | "i" adverb:+ insertion                               {% is({ subject: "self" }) %}
         | "i" adverb:* prefatory                               {% is({ subject: "self" }) %}
         | "i" "am"                                             {% is({ subject: "progressive" }) %}
         | "i" adverb:* wishing "to"                            {% is({ subject: "wish" }) %}
         | "i" "will" ("go" "ahead" "and" | "now" | "hereby")   {% is({ subject: "wish" }) %}
         | "we"                                                 {% is({ subject: "self" }) %}
         | "let" "me"                                           {% is({ subject: "wish" }) %}
         | "i" adverb:* agency                                  {% is({ subject: "self" }) %}

prefatory -> "do" | "go" "ahead" "and" | ("attempt" | "try" | "proceed" | "elect" | "choose" | "opt") "to"
           | ("announce" | "declare") "that" "i" | "as" the "collar" | "take" "this" "opportunity" "to"
           | "use" the method method_noun:? "to" | "use" "my" ("power" | "powers") "as" the "collar" "to"
wishing -> "wish" | "want" | "desire" | "would" adverb:* ("like" | "love") | ("ask" | "request") | "am" "ready"
agency -> "act" on_behalf _ "to" | ("cause" | "direct") principal "to" | ("have" | "make") deputed

adverb -> %adverbWord | "once" ("again" | "more") | "of" "course" | "by" "announcement"
        | "temporarily" {% is({ temporary: true }) %}
        | ("permanently" | "non" "temporarily") {% is({ temporary: false }) %}

on_behalf -> "on" "behalf" "of" principal | "on" principal "'s" "behalf" | "as" ("agent" | "proxy") ("for" | "of") principal
           | "behalf" {% is({ onBehalfOf: "" }) %}
           | "on" "my" "own":? "behalf"
deputed -> %forename %surname:? {% named("onBehalfOf") %}
principal -> name {% named("onBehalfOf") %}
