# Becoming a player, and ceasing to be one (R869).
deed -> registration {% is({ informal: true }) %} | deregistration

registration -> registering _ nickname:? at_once:?                                {% is({ kind: "register" }) %}
              | intending "to" registering at_once                     {% is({ kind: "register" }) %}
              | intending "to" registering {% is({ kind: "register", doubt: "It may be meant for a later time." }) %}
              | ("request" | "apply" "for") "registration" ("as" "a" "player" in_agora:?):?          {% is({ kind: "register" }) %}
              | ("flip" | "set" | "change") citizenship "to" "registered" {% is({ kind: "register" }) %}
              | "join" ("the" "game"):?                               {% is({ kind: "register", vague: true }) %}
registering -> ("register" | "reregister") "myself":? ("as" "a":? "new":? "player"):? in_agora:?
         | ("become" | "be") "a" "registered":? "player" in_agora:? | ("be" | "become") "registered" ("as" "a" "player" in_agora:?):?
         | ("join" | "rejoin" | "play") "agora" "nomic":? ("as" "a" "player"):? | "join" ("the" "game" | "in"):? "as" "a" "player"
         | "register" "to" "play" "agora":? | "sign" "up" ("as" "a" "player" | "for" "agora" | "to" "play" "agora":?)
at_once -> "now" | "today" | "immediately" | "at" ("this" "time" | "once" | "long":? "last") | "as" "of" ("now" | "this" "message") | "for" "the" ("first" | "second" | "third") "time"
in_agora -> ("of" | "in" | "for" | "with" | "at" | "to") this_game
nickname -> ("as" | "named" | "called" | ("under" | "with" | "use" | "by") ("the" | "my"):? ("name" | "nickname" | "handle") "of":?) chosen_name
chosen_name -> name {% named("nickname") %}
citizenship -> "my" "own":? "citizenship" "switch":? ("from" ("registered" | "unregistered")):?

deregistration -> "deregister" "myself":? ("as" "a" "player" in_agora:?):? ("from" this_game):? {% is({ kind: "deregister" }) %}
                | ("flip" | "set" | "change") citizenship "to" "unregistered" {% is({ kind: "deregister" }) %}
                | "cease" ("to" "be" | "being") "a" "player"                  {% is({ kind: "deregister" }) %}
                | (("leave" | "quit" | "resign" "from") ("agora" | "the" "game") | "unregister" "myself":? | "resign" "as" "a" "player") {% is({ kind: "deregister", doubt: "It may be a deregistration, but does not say so." }) %}

decree -> citizenship_decree
citizenship_decree -> one_name ("is" ("now" | "hereby"):+) ("registered" | "a" "player") {% is({ kind: "register" }) %}
        | (one_name | "i") (is_hereby | "is" "now") ("deregistered" | "no" "longer" "a" "player") {% is({ kind: "deregister" }) %}
        | (citizenship | "my" ("registration" | "playerhood")) is_now ("renounced" | "ended" | "relinquished" | "withdrawn" | ("flipped" | "set") "to" "unregistered") {% is({ kind: "deregister" }) %}
        | citizenship is_now ("flipped" | "set") "to" "registered" {% is({ kind: "register" }) %}
whole_remark -> "please":? "register" "me" ("as" "a" "player"):? nickname:? {% is({ kind: "register", alone: true }) %}

# R869 takes any plain sign that one wants to be a player now. Deregistration must be announced outright.
mention -> joining nickname:? {% is({ kind: "register", informal: true }) %}
         | leaving {% is({ kind: "deregister", doubt: "It may be a deregistration, but does not say so outright." }) %}
joining -> registering | "register" "me" | "my":? "registration" | ("my" | "agoran"):? ("playerhood" | "citizenship" | "player" "status")
         | ("be" | "being" | "become" | "became") ("counted" | "listed" | "considered" | "added" | "included" | "numbered" | "enrolled" | "admitted" | "made" | "registered"):? ("as" | "among" | "to" | "on" | "in"):? (players | "a":? "part" "of" this_game)
         | ("join" | "joined" | "rejoin" | "enter" | "return" "to" | "play" | "participate" | "take" "part" | ("start" | "begin") "play" | "enrol" | "enroll" | "enlist" | "sign" "up") ("in" | "on" | "to" | "with" | "for" | "as"):? (this_game | players | "you" "all")
         | (%HANDING "me" | ("declare" | "make" | "consider" | "proclaim" | "enrol" | "enroll") "myself") ("in" | "up" | "down" | "on" | "to" "be"):? (("as" | "among" | "to" | "into" | "in" | "on" | "for" | "with"):? (players | "registered") | ("into" | "to" | "for" | "in" | "to":? ("join" | "play")) this_game)
         | "being" players "is" ("what" "i" %WANTING | "my" %WISHES)
         | "i" "am" ("hereby" | "now" | "henceforth" | "officially") (players | "registered")
         | ("as" "of" ("now" | "today" | "this" "message") | "from" ("now" | "this" "moment" | "today") "on":? | "henceforth") ",":? "i" "am" (players | "registered")
         | (("sign" "me" "up" | "sign" "up") | ("let" | "count" | "deal") "me" "in" | "want" "in" | "join" "in":? | "to" "play" | "room" "for" ("one" "more" | "another" | "a" "new") "player") {% is({ vague: true }) %}
leaving -> "deregister" "me" | "my" "deregistration" | "no" "longer" "a" "player" | "stop" "being" "a" "player"
         | (("consider" | "count") "me" | "declare" "myself" | "become") ("deregistered" | "unregistered")
         | ("renounce" | "give" "up" | "relinquish" | "resign") "my" ("citizenship" | "playerhood")
         | ("remove" | "take" | "strike" | "drop") "me" ("from" | "off" "of":?) (players | this_game) | "withdraw" "from" this_game
players -> ("a" | "an" | "the" | "your" | "agora" "'s"):? ("new" | "newest" | "active" | "full" | "agoran" | "registered"):* ("player" | "citizen") in_agora:?
         | "an" "agoran" | "one" "of" ("you" | players) | ("a" | "the" | "your") ("member" | "participant") ("of" | "in") this_game
         | ("the" | "your" | "agora" "'s") (("list" "of"):? "players" | "ranks" | "roster" | "player" ("list" | "roster"))
this_game -> the "agora" "nomic":? | ("this" | "your" | "the") ("fine" | "great" | "wonderful" | "lovely"):? ("game" | "nomic") ("of" "agora"):?

# Words that show a vague wish to join to come from a newcomer.
newcoming -> %NEWCOMING | "call" "me" | "go" "by" | "am" "new" | "new" "here" | "my" "name"
NEWCOMING -> "nickname newcomer newbie lurker lurking lurked agora agorans nomic"
# A newcomer may give eir name in a sentence of its own.
giving_a_name -> ("call" "me" | "know" "me" "as" | "i" "go" "by" | "my" ("name" | "nickname" | "handle") ("is" | "will" "be") | "nickname" ":":?) chosen_name

hint -> ("register" | "registration" | "become") gap "player" {% is({ kind: "register", informal: true }) %}
      | departing {% is({ kind: "deregister" }) %}
departing -> "deregister" ("myself" | ("from" | "as") gap (this_game | "player")):?
           | ("leave" | "depart" "from":? | "exit" | "retire" "from" | "bow" "out" "of" | "done" "with" | "out" "of") this_game
           | "i" "am" ("out" | "leave" | "quit" | "done" "here") ("for" "good"):? ("." | "!") {% is({ vague: true, remark: true }) %}
