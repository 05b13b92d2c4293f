# Bingo's additions to the common lists. `_` stands for a space.
OFFICES -> "collar"
KEYWORDS -> "bingo collar board boards pause paused unpause unpaused collardraws secret_draw secret_draws secretly"
          | "x_= x_: x_# x_is_# x_of_# x_as_# x_equals x_and_y_for plaintext preimage a_=_# caller_draws color_draws colour_draws"
ORDINARY -> "bingo bingo-state board boards card collar-draws secret-draw"
SMALL_WORDS -> "bingo agoran board card collar collar-draws secret-draw draw drawn hash fingerprint commitment commit sha"
             | "sha256 sha512 sha256sum b random"
HEADINGS -> "collar bingo board plaintext reveal row column"
VERBS -> "select pause unpause draw roll"
OFTEN_MISTYPED -> "bingo board select collar pause unpause unpaused paused second secret diagonal column draws plaintext"
REAL_WORDS -> "bing boar bard broad elect sect pause paused unpauses pased unused colla collars boards boarder secrete raws"
VARIANTS -> "callor=collar collor=collar coller=collar collarship=collar collardraws=collar-draws secretdraw=secret-draw"
          | "colum=column collumn=column bord=board"
TERMS -> "bingo_state=bingo-state bingo_status=bingo-state un_pause=unpause un_paused=unpaused plain_text=plaintext"
       | "pre_image=preimage secret_draw=secret-draw secret_drawn=secret-draw collar_draw=collar-draws"
       | "collar_drawn=collar-draws collar_'s_draw=collar-draws collars_draw=collar-draws"
       | "caller_draw=collar-draws color_draw=collar-draws colour_draw=collar-draws"
AFTER_A_TERM -> "bingo board card"
QUOTABLE -> "paused unpaused bingo bingo-state collar collar-draws secret-draw free b i n g o x / \\"

# Lists for bingo's own readers.
CHEERING -> FILLERS | "bingo agoran ! . a that 's is it i have got , - baby house call at last"
PLACES -> "row rows column columns col pattern line corners across down top bottom left middle"
# After "I call bingo", these begin an opinion of it.
OPINIONS -> "a an the 's my boring fun broken silly against present"
PURPOSES -> PLACES | "event events diagonal"
DIRECTIONS -> "horizontal horizontally across row vertical vertically down column"
LINE_WORDS -> "row column diagonal"
# Beside a hash with no method, these show that it commits to no board.
SHOWING_HOW -> "example instance test testing psa unrelated"
# Beside a fingerprint or a draw, these show that it may have been given before.
RECALLING -> "report says still already reminder receipt received"
