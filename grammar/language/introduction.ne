@{%
const documentWord = oneOf("proto protos thesis judgement statement cfj arguments argument evidence gratuitous amend append replace");
const headingWord = oneOf("proposal proposals rule rules regulation regulations amendment cfjs title enact repeal resolution document");
const scriptWord = oneOf("promise promises contract contracts pledge pledges template example examples draft sample wording");
const sayingWord = oneOf("say says said write writes wrote written send sent post posted type read reads quote phrase worded text");
%}

# What the words before a colon, a brace or a fence make of the text after it. A `script` may be in the first
# person, and a `document` is not. A `heading` may introduce nothing, as in "On the proposals:".
introduction -> "i" adverb:* ("do" | "perform" | "take") (("each" | "all" | "both") "of"):? ("the" "following" | "these" ("actions" | "things") | "as" "follows") {% is({ introduces: "actions" }) %}
              | "i" adverb:* agency ("do" "the" "following" | ":") {% is({ introduces: "actions" }) %}
              | (("my" | "game" | "some") "actions" | "actions" ":") {% is({ introduces: "actions" }) %}
              | (%scriptWord | "e.g" | "like" ("this" | "so") | "something" "like" | "for" "instance") {% is({ introduces: "script" }) %}
              | (%sayingWord | ("the" | "eir" | "this" | "following" | "'s") ("message" | "call" | "announcement")) {% is({ introduces: "saying" }) %}
              | "as" ("we" | "they") "say" inserted:? ":" {% is({ introduces: "actions" }) %}
              | "i" adverb:* ("say" | "write" | "do") ":"              {% is({ introduces: "actions" }) %}
              | %headingWord                                      {% is({ introduces: "heading" }) %}
              | (%documentWord | "i" adverb:* "submit" | ("following" | "this") %headingWord)                 {% is({ introduces: "document" }) %}

forethought -> ("the" ("following" | "below" | "next") game_actions:? | disclaimed) ("is" | "are") "all":? ("conditional" | "contingent")
             | ("the" ("following" | "below") game_actions:? | disclaimed) "only":? ("applies" | "apply" | "happens" | "take" "effect") "only":? ("if" | "when" | "unless")

disclaimer -> disclaimed ("is" inserted "and"):? ("contains" | "contain" | "has" | "have" | "take" | "performs" | "includes") "no" game_actions
            | disclaimed ("is" inserted "and"):? "does" "not" ("contain" | "have" | "take" | "perform" | "include") "any":? game_actions
            | disclaimed ("is" | "are") (inserted ("," | "and")):? "not" ("a" | "an"):? game_actions
            | disclaimed "is" ("just" | "only" | "purely"):? ("commentary" | "discussion" | "hypothetical" | "inert")
            | disclaimed ("is" "without" | "has" "no") "game":? "effect"
            | ("there" "are" | "i" ("take" | "perform")):? "no" game_actions ("are" ("taken" | "performed")):? where_disclaimed
            | "i" "do" "not" ("take" | "perform") "any" game_actions where_disclaimed
            | ("nothing" | "none" "of") (where_disclaimed | disclaimed) ("is" | "are" | "constitutes" | "counts" "as") ("an" | "a"):? game_actions
disclaimed -> "the" ("rest" | "remainder") "of" ("this" | "the" | "my") mail   {% is({ disclaims: "rest" }) %}
            | ("the" ("following" | "below") | "what" "follows" | "everything" below) {% is({ disclaims: "rest" }) %}
            | "this" mail                                                       {% is({ disclaims: "all" }) %}
where_disclaimed -> "in" disclaimed | (below | "follow" | "follows" | "that" "follows") {% is({ disclaims: "rest" }) %}
below -> ("below" | "after" | "past" | "beyond") ("this" ("line" | "point" | "sentence"):? | "here") | "below"
mail -> "message" | "email" | "mail" | "e" "mail" | "post"
game_actions -> ("game" | "further" | "more" | "other"):* ("actions" | "action" | "announcements" | "announcement")

# How a question, or a case put for the sake of one, begins.
asking -> ("so" | "and" | "but" | "also" | "now"):? ("what" ("if" | "happens" | "would" | "about" | "does" | "do" | "is" | "will") | "how" | "why" | "whether" | "suppose" | "supposing" | "imagine" | "say"
        | ("would" | "does" | "did" | "is" | "are" | "can" | "could" | "will" | "should" | "has" | "was") | ("do" | "am" | "may") ("i" | "we" | "you")
        | ("if" | "when") ("i" | "someone" | "somebody" | "a" ("player" | "person") | "one" | "you" | "we") inserted:? (%sayingWord | "were" | "announce" | "announced" | "publish" | "published")
        | "i" ("wonder" | "am" ("wondering" | "curious") | "was" "wondering") | "let" "'s" "say" | "hypothetically")

# A line of a log or a table, as in "12: I register".
entry_label -> "|":? "#":? %number
