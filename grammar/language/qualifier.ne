@{%
const laterWord = oneOf("tomorrow tonight later soon someday eventually shortly");
const habitWord = oneOf("usually always never often sometimes normally typically rarely hypothetically theoretically occasionally");
const weekday = oneOf("monday tuesday wednesday thursday friday saturday sunday");
const period = oneOf("week weeks weekend month months round rounds time year day days hours morning night");
%}

# What can stand anywhere around a deed, and change whether or for whom it is done.
qualifier -> condition | on_behalf
           | tabling_method
           | "as" ("eir" | "the" | "a" | the (name | office) "'s"):? "delegate"                              {% is({ asDelegate: true }) %}
           | ("temporarily" | "temporary")                           {% is({ temporary: true }) %}
           | ("not" | "non") ("temporarily" | "temporary")           {% is({ temporary: false }) %}
           | later                                                   {% is({ later: true }) %}
           | supposing                                               {% is({ supposed: true }) %}
           | "as" ("always" | "usual" | "i" %habitWord "do") | "better" "late" "than" "never" | "never" "mind"
           | ("perhaps" | "maybe") %adverbWord
           | ("as" "a" "joke" | "jk")                                {% is({ unsettled: true }) %}

later -> %laterWord | "next" %period | "on" %weekday | "this" "weekend" | ("one" | "some") "day" | "at" "some" "point" | "in" (count | "a" | "a" "few") %period
       | "in" "future" | "in" "the" ("spring" | "summer" | "autumn" | "fall" | "winter" | "future" | "new" "year")
       | "not" ("until" | "before" | "just" "yet") | "at" "the" ("end" | "start") "of" | "as" "soon" "as" | "at" ("midnight" | "noon")
       | "effective" ("on" | "at" | "from" | %number) | ("effective" | "starting" | "as" "of") (%weekday | %MONTHS)
supposing -> %habitWord | ("every" | "each") %period | "in" ("theory" | "my" ("dream" | "dreams")) | "for" ("example" | "instance")
           | "e.g" | "in" ("this" | "that" | "a" | "my") ("hypothetical" | "scenario" | "example") | "suppose"
           | "not" ("a" | "an") game_actions | "maybe" | "perhaps" | "imagine" | "consider" ("the" | "a") ("case" | "situation" | "scenario") | "in" "my" ("view" | "opinion" | "reading") | "let" "'s" "say" | "pretend" | "what" "if"
           | "worst" "case" | "picture" ("it" | "this") | "note" "to" "self" | "todo"

# A sentence that takes back or hedges what came just before it.
afterthought -> "just" ("kidding" | "joking") | "jk" | "kidding" | "joking" | "never" "mind" | "nevermind" | "not" "really"
              | ("scratch" | "strike" | "ignore" | "disregard" | "cancel") ("that" | "the" "above")
              | "i" ("retract" | "withdraw" | "rescind" | "cancel" | "take" "back") ("that" | "the" "above") | "i" "take" ("that" | "it") "back"
              | "no" ",":? "i" "do" "not" | ("this" "is"):? "not" ("a" | "an") game_actions
              | that_action ("is" | "'s" | "are") "only":? ("conditional" | "contingent" | "void" | "only" "if" | "a" "joke")
              | that_action "only":? ("applies" | "apply" | "happens" | "counts" | "take" "effect") "only":? ("if" | "when" | "unless")
              | ("that" | "this" | "it") ("is" | "'s") ("only" | "just") ("an" "example" | "a" ("test" | "sample"))
              | "but":? "only" "if" | ("actually" | "wait") ",":? "no" ("," | "." | "!") | "if" inserted "," ("ignore" | "disregard") ("this" | "that")
that_action -> "this" | "that" | "the" "above" | ("this" | "that" | "the" "above") action_noun
action_noun -> "action" | "actions"
