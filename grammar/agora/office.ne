deed -> resignation | deputisation

@{%
const officeWord = { test: (token) => !OFFICES.test(token) && isNameWord(token) };
%}

resignation -> resigning _ from_office offices                {% is({ kind: "resign" }) %}
             | resigning _ from_office all_offices (",":? sparing (offices | office_of:? other_office)):? {% is({ kind: "resign", target: "all" }) %}
             | resigning (from_office ("it" | ("this" | "that" | "the" | "my") office_noun)):? {% is({ kind: "resign", target: "unnamed" }) %}
resigning -> "resign" | ("step" | "stand") "down" | "relinquish" | "vacate" | "abdicate" | "quit" | "give" "up"
           | ("tender" | "submit" | "announce") "my" "resignation"
from_office -> null | "from" | "as" | "from" "being"
office_noun -> "office" | "offices" | "position" | "positions" | "post" | "role" | "job" | "duties"
office_of -> ("the" | "my") ("following" | "high" | "esteemed"):? office_noun ("of" | "as" | ":")

# After `all_offices`, these are the offices that are kept.
offices -> ("both" "as":?):? (office_of:? (the_office | other_office) and_also):* office_of:? the_office
the_office -> ("the" | "my" | "your"):? office ("'s":? office_noun):?
other_office -> the %officeWord %officeWord:?
and_also -> ("," | ",":? ("and" | "&")) ("as" | "from"):?
all_offices -> every ("of":? ("my" | "the")):? ("current" | "elected" | "remaining"):? office_noun (("that" | "which"):? "i" "currently":? "hold"):?
             | "my" "offices" | "everything"
sparing -> ("except" "for":? | "but" "not":? | "other" "than" | "besides" | "save" "for":? | "apart" "from" | "excluding") ("that" "of"):?

deputisation -> deputising {% is({ kind: "deputise" }) %}
deputising -> "deputise" "myself":? _ "temporarily":? ("for" | "as"):? ("the" "vacant":? "office" "of"):? ("the" ("vacant" | "absent" | "missing"):? | name "as"):? office
            | "act" "as" ("a" | "the"):? "temporary":? "deputy" ("for" "the":?):? office
            | ("by" | "via") "temporary":? "deputisation" "for" the office

decree -> (offices | all_offices) is_now ("resigned" | "vacated" | "relinquished") {% is({ kind: "resign" }) %}
        | the office is_now "temporarily":? "deputised" "for" {% is({ kind: "deputise" }) %}

mention -> (resigning from_office offices | "my" "resignation" from_office offices) {% is({ kind: "resign", weak: true }) %}
         | resigning_loosely {% is({ kind: "resign", weak: true, doubt: "It may be a resignation, but does not say so outright." }) %}
         | deputising_loosely {% is({ kind: "deputise", weak: true, doubt: "It may be a deputisation, but does not say so outright." }) %}
resigning_loosely -> ("no" "longer" | "done" ("being" | "as" | "with") | ("cease" | "stop") ("to" "be" | "being" | "to" "hold" | "holding")) offices
                   | ("leave" | "abandon" | "retire" | "renounce" | "surrender" | "drop" | "step" ("aside" | "back" | "away") | "hand" ("in" | "over" | "back") | ("hang" | "lay") ("up" | "down") | "take" "off") from_office offices
                   | "my" "resignation" from_office offices "is"
deputising_loosely -> ("take" "over" | "assume" | ("fill" | "stand" | "step") "in" | "cover" | "sub" "in":? | "as" "a":? "temporary":? "deputy" | "as" "act") ("as" | "for" | "of"):? office_of:? the office

hint -> (resigning | "resignation" | %GIVING_UP) gap office {% is({ kind: "resign" }) %}
      | (%TAKING | "assume" | "become") gap office gap "deputisation" {% is({ kind: "deputise" }) %}
      | "deputise" gap office:? {% is({ kind: "deputise", needsTopic: true }) %}
GIVING_UP -> "release shed doff unbuckle forfeit forsake cede yield through finished"
