# Verbs that lose their -s and -ing, so that the grammar names each once.
VERBS -> "choose pick take request grab claim get flip set switch change make turn call declare intend announce"
       | "object withdraw retract commit register deregister join become resign step deputise use act resend repost"
       | "send forward do leave quit submit unobject reregister rejoin wish want cease relinquish vacate rescind"
       | "lodge opt play try elect enter shout support oppose deny drop lift remove sign apply"
# Words whose slips of the finger are read as the word, unless the slip is a real word.
OFTEN_MISTYPED -> "method object objection objections register deregister resign deputise intend state flip withdraw error"
REAL_WORDS -> "resin reign resing sate stat tate taste sate lip fip fli filp indent inted objects intent tend states"
            | "sated stare stats flop flips"
VARIANTS -> "deputize=deputise deputizes=deputises deputizing=deputising deputization=deputisation judgment=judgement"
          | "center=centre coes=coe c.o.e=coe c.o.e.=coe im=i'm dont=don't havent=haven't cannot=can't filp=flip"
          | "th=the teh=the hte=the pls=please plz=please plez=please pleas=please u=you ur=your ive=i've ill=i'll id=i'd"
          | "cant=can't wont=won't didnt=didn't doesnt=doesn't isnt=isn't thats=that's heres=here's whats=what's lets=let's"
          | "imma=gonna lemme=wanna thru=through w=with obj=object objs=objections rpt=report +1=aye -1=nay favor=favour thee=you thy=your thine=your"
          | "bc=because cuz=because coz=because cos=because"
# Terms of several words, which players hyphenate or not. `_` stands for a space.
TERMS -> "claim_of_error=coe claim_of_errors=coe un_object=unobject de_register=deregister re_register=reregister"
       | "re_send=resend with_/_o=without with_/=with prime_minister=prime-minister sha_256=sha256 sha_512=sha512"
# One of these alone in quotation marks is that word, and no quotation.
QUOTABLE -> "registered unregistered"
# After "the", a term with spaces in it may be a subject and its verb. It is the term only before one of these.
AFTER_A_TERM -> "method option way style route approach procedure one selection please thing version kind . , ; ! ?"
