# Whose business some words are about. What an office adds to these rules is that office's.
topic -> office {% owned("office") %}
       | report {% owned("report") %}
       | ("slr" | "flr" | "acorn" | "logical" "ruleset") {% is({ topic: "report" }) %}
       | %OTHER_GAMES {% is({ topic: "business" }) %}
report -> report_owner which_report:* ("report" | "resolution" | "distribution")
        | "report" ("of" | "by" | "from" | "as") the office
report_owner -> office "'s":?
which_report -> %WHICH_REPORT | %number | "<opaque>" | "'s" | "/" | "-" | "." | %weekOrDay
office -> %OFFICES {% ([{ text }]) => ({ offices: [text] }) %}

@{%
const weekOrDay = { test: ({ text }) => /^(?:(?:\d{4})?w\d\d?|\d\d?(?:st|nd|rd|th))$/.test(text) };
const owned = (topic) => (parts) => {
  const { owner, offices = [owner] } = factsOf(parts);
  return { topic, owner: offices[0] };
};
%}

OFFICES -> "adop arbitor assessor archivist collector distributor geologist herald illuminator notary promotor referee"
         | "registrar rulekeepor spendor stonemason tailor treasuror webmastor speaker prime-minister simplifior"
OTHER_GAMES -> "spendies stamp stamps coins blots blot ribbon ribbons stone stones crystal crystals radiance tournament"
             | "auction apathy proposal proposals votes vote voted promise contract cfj ruleset patent bangs election"
             | "lottery points balance"
WHICH_REPORT -> "latest last most recent current previous prior earlier new newest revised weekly monthly week first of"
              | "january february march april may june july august september october november december"
              | "jan feb mar apr jun jul aug sep sept oct nov dec"
