# A Zendo pattern, without its closing question mark. Spaces never reach the parser.
# Ranges, unknown shortcodes and thumbs are checked afterwards, in src/zendo/patterns/read.ts.
@preprocessor typescript
@{%
import { patternLexer } from "../zendo/patterns/lexer.js";
const lexer = patternLexer();
%}
@lexer lexer

pattern  -> term:+                       {% id %}

term     -> single                       {% id %}
          | count:? %open single:+ %close {% ([count, open, parts]) => ({ count, token: open, parts }) %}

single   -> count:? emoji                {% ([count, token]) => ({ count, token }) %}

count    -> %number %times               {% id %}

emoji    -> %emoji                       {% id %}
          | %shortcode                   {% id %}
