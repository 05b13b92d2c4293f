# News of who holds an office, which a takeover looks for in the archive.
installation -> holder ",":? (stands ("re":? "elected" | "reelected" | "installed" | "selected" | "appointed" | "chosen") ("as" | "to" | "into"):? | adverb:? "become" | ("is" | "am") "now") held_office
              | holder "is" "the" "new" office
              | "the" "new" office "is" holder
              | ("appoint" | "install" | "appointing" | "installing") holder ("as" | "to" | "into") held_office
# The winner of whichever contest was named last.
victory -> holder ",":? (("has" | "have" | "thus" | "therefore"):? ("win" | "won") | stands "declared":? ("the" "winner" | "elected" | "selected"))
         | "declare" holder ("to" "be" | "as"):? the "winner"
         | ("winner" | "outcome" | "result" | "option" "selected") inserted:? ("is" | ":" | "was" | "being") holder
         | ("elect" | "won" "by" | "in" "favour" "of" | ("outcome" | "result") "of") holder
contest -> office "'s":? ("election" | "sortition")
         | (("election" | "sortition") ("for" | "of") | "elect") held_office

holder -> (%holdersName | "i" | "me" | "myself" | %quoted | %forename %surname %surname:?) %tiedOn:* {% namedAmong("players") %}
stands -> ("is" | "am" | "was" | ("has" | "have") "been") ("hereby" | "thus" | "therefore" | "duly"):?
held_office -> the ("new" | "next"):? ("office" "of" the):? office

@{%
const holdersName = { test: (token) => isNameWord(token) && !OFFICES.test(token) };
%}

# A sentence with one of these settles nothing.
HEDGING -> "? if unless would will should could may might not never intend hope think whether wish"
# A message with one of these settles the contest itself. Any other only tells of a result.
SETTLING -> "hereby resolve resolves resolved resolving resolution resolutions"
          | "declare declares declared declaring declaration declarations"
          | "appoint appoints appointed appointing appointment appointments"
          | "install installs installed installing installation"
