# The build joins this folder, ../agora/ and every folder under ../offices/ into one grammar. Any file may add
# alternatives to a rule of the first two. The reader looks for a rule's phrases anywhere in a sentence, leftmost and
# longest first. A rule says what it means with `is`, and the facts of a phrase are those of its parts (see
# src/language/grammar/facts.ts). Words are in lower case, and those in VERBS lose their -s and -ing. A rule named in
# capitals is a list of words, and `%NAME` matches any one of them.

@{%
import { allBut, factsOf, is, lexer, listed, named, namedAmong, numbered, oneOf, ownedBy, tabledAction } from "../language/grammar/facts.js";
import { inList, isAdverb, isIn, isNameWord } from "../language/grammar/words.js";
%}

# An action that is named by its verb: "I hereby deregister".
clause -> subject:? adverb:* deed
        | decree {% is({ subject: "passive" }) %}

# The passive, in which the doer goes unnamed.
is_now -> ("is" | "are" | "'s" | "stands" | "be") ("now" | "officially" | "formally" | "duly" | "being"):* | is_hereby
is_hereby -> (("is" | "are" | "am" | "stands") "now":?):? ("hereby" | "herewith") adverb:* {% is({ hereby: true }) %}
