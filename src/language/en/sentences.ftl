### Every sentence that a player reads, in Fluent: https://projectfluent.org
###
### A message that is used inside another, as `stone` is, sees the arguments of that one.

## Words that sentences share

quote = { $text }
sequence = { $first } { $next }
any-of = { $most } or { $last }
list = { $most }, { $last }
# To a person a rule's label would read as a square.
-rule = { "" }
side = { $side ->
    [white] White
   *[black] Black
}
other-side = { $side ->
    [white] Black
   *[black] White
}
role = { $role ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [amazon] Amazon
   *[king] king
}
    .any = { $role ->
        [amazon] an Amazon
       *[other] a { role }
    }
    .your = { $role ->
        [pawn] a pawn
       *[other] your { role }
    }
stone = { side }'s { role }
variant = { $variant ->
    [avalanche] Avalanche Chess
    [avalanche-original] Original Avalanche
    [russian] Russian Chess
    [tavreli] Tavreli
   *[chess] Chess
}
outcome-draw = { $ending ->
    [stalemate] Draw by stalemate
    [material] Draw: neither side has the men to mate
    [repetition] Draw by repetition
    [fifty-moves] Draw by the fifty-move rule
    [agreement] Draw by agreement
    [time] Draw: time ran out, but the other side cannot mate
   *[other] Draw
}
winner-wins = { $winner ->
    [unnamed-white] White wins
    [unnamed-black] Black wins
   *[named] { $winner } wins
}
loser-resigned = { $loser ->
    [unnamed-white] White resigned
    [unnamed-black] Black resigned
   *[named] { $loser } resigned
}
outcome-win = { $ending ->
    [checkmate] { winner-wins } by checkmate
    [forfeit] { winner-wins } by forfeit: the push left { side }'s king attacked
    [resignation] { winner-wins }: { loser-resigned }
    [time] { winner-wins } on time
   *[other] { winner-wins }
}

## Why a turn cannot be played

illegal-game-over = The game is over: no turn follows a mate, a stalemate or a forfeit
illegal-empty-square = There is no man on { $square }
illegal-enemy-man = That is { stone }, and it is { other-side }'s turn
illegal-enemy-tower = A tower belongs to its top stone, and that is { stone }{ -rule(label: "R2") }
illegal-no-towers = Only Russian Chess has towers, and so a number of stones
illegal-stone-count = A move carries from one stone to all, and { $square } has { $height }{ -rule(label: "R3") }
illegal-wrong-way = { $role ->
    [pawn] A pawn goes one square ahead, or diagonally ahead onto another man
    [knight] A knight jumps two squares one way and one across
    [bishop] A bishop moves along diagonals
    [rook] A rook moves along ranks and files
    [queen] A queen moves along ranks, files and diagonals
    [amazon] An Amazon moves as a queen or as a knight
   *[king] A king moves one square at a time
}
illegal-blocked = The way is blocked on { $square }
illegal-own-man = Your own man stands on { $square }
illegal-king-climbed = Nothing climbs a king{ -rule(label: "R1") }
illegal-pawn-finds-nothing = A pawn goes diagonally only onto another man, and { $square } is empty
illegal-pawn-blocked = A pawn does not capture straight ahead, and { $square } is occupied
illegal-pawn-climbs-diagonally = Here a pawn climbs only diagonally, and straight ahead needs an empty square{ -rule(label: "R4") }
illegal-tavreli-pawn = In tavreli a pawn climbs an enemy diagonally, and its own side straight ahead{ -rule(label: "R4") }
illegal-no-double-step = Only a pawn that has never left its square has the double step
illegal-no-en-passant = Avalanche has no en passant{ -rule(label: "A7") }
illegal-castling-right-lost = Castling needs a king and a rook that never left their squares
illegal-castling-rook-covered = Castling needs the rook uncovered{ -rule(label: "R9") }
illegal-castling-blocked = Castling needs empty squares between king and rook, and { $square } is occupied
illegal-castling-attacked = A king cannot castle out of, through or into check, and { $square } is attacked
illegal-stays-in-check = Your king is in check from { stone } on { $square }, and that move does not stop it
illegal-into-check = Your king would be in check there, from { stone } on { $square }
illegal-pinned = That would expose your king to { stone } on { $square }
illegal-uncovers = That would uncover { stone } on your king{ -rule(label: "R3") }
illegal-promotion-due = The pawn promotes: say whether to a queen, rook, bishop or knight
illegal-no-promotion = Only a pawn that reaches its last rank promotes, to a queen, rook, bishop or knight
illegal-tied-promotion = This pawn has no choice: it becomes its own officer, the { role }{ -rule(label: "R5") }
illegal-push-due = Now push one of { side }'s pawns{ -rule(label: "A4") }
illegal-no-pushes = Only Avalanche has pushes
illegal-push-on-first-turn = White's first turn has no push{ -rule(label: "A2") }
illegal-push-astray = A push is one square straight ahead
illegal-push-blocked = A pawn is pushed only onto an empty square, and { $square } is occupied{ -rule(label: "A1") }
illegal-no-pawn-to-push = A push takes one of { side }'s pawns one square ahead, and none can reach { $square }{ -rule(label: "A1") }
illegal-owners-choice-due = The pushed pawn promotes, and { side } picks the piece{ -rule(label: "A6") }

## Why a position is refused

fen-fields = a FEN has six fields at most: men, side to move, castling, en passant, and two numbers
fen-shape = the board must have eight ranks of eight squares
fen-symbol = { $symbol } is out of place among the men
fen-mover = the side to move field is not understood
fen-castling-field = the castling field is not understood
fen-en-passant = the en passant field is not understood
fen-quiet-turns = the fifty-move count field is not understood
fen-move-number = the move number field is not understood
fen-not-russian = only Russian Chess has towers, tied or promoted pawns, `*` and the Amazon
fen-born-amazon = an Amazon is always a promoted pawn, written A~
fen-too-many-stones = there are more than { $most } stones
fen-kings = { side } must have exactly one king
fen-covered-king = the king on { $square } is covered, and nothing climbs a king
fen-covered-promotion = the promoted pawn on { $square } is covered, which makes it a pawn again
fen-pawn-on-last-rank = the pawn on { $square } stands unpromoted on its last rank
fen-pawn-on-first-rank = the pawn on { $square } stands on its first rank
fen-castling-right = the castling right { $letter } needs its king alone at home, and its rook lowest in the corner
fen-waiting-side-in-check = { side } is in check, but it is the other side's turn

## What is wrong with a word, a game or a file

notation-error-not-a-turn = That is not a turn
notation-error-out-of-reach = No { role } of { side }'s can go to { $square }
notation-error-other-man = The man on { $square } is { stone }
notation-error-squares-apart = Join the two squares of a move: { $from }-{ $to }
known-letters = Cairn reads the letters K Q R B N A, the Russian Кр Ф Л С К, and figurines
notation-error-foreign-letter = { $letter } may be another language's letter for a man. { known-letters }
notation-error-twin-letter = { notation-error-out-of-reach }, so this may be another language's letter. { known-letters }
notation-error-ambiguous = That could be { $candidates }
notation-error-lacking = { $reason }: { $candidates }
read-error-open-comment = this comment is never closed with { "}" }
read-error-open-bracket = this bracket is never closed; close it, or take it out
read-error-stray-bracket = this bracket closes nothing; open it, or take it out
read-error-open-tag = this tag is never closed with "]
read-error-unquoted-tag = the value of a tag goes in quotes, as in [White "Ann"]
read-error-too-many-turns = the game is past the limit of 100,000 turns
read-error-too-deep = the variations are past the limit of 1,000 deep
read-error-too-many-words = the game is past the limit of 1,000,000 words and signs
read-error-null-move = this is a null move, and no rule lets a player pass
read-error-interrupted = this runs on into the turn that is due; put a remark in { "{" }braces{ "}" }, or give the turn its number
read-error-not-a-turn = { notation-error-not-a-turn }; write one like Nf3, e2-e4 or O-O, and a remark in { "{" }braces{ "}" }
read-error-turn-in-sentence = this turn may have been played or only mentioned; put the remark in { "{" }braces{ "}" }
read-error-early-result = the game goes on after this result; move it to the end, or take it out
read-error-other-position = this is not the position that the game has reached; to start another game, number it from 1
read-error-undecoded = this is no turn or result in the encoding { $encoding }; name the right one with --encoding
read-error-wrong-number = { side }'s turn of move { $number } is due here, so a turn or a line is lost or doubled
read-error-fen = this position is refused: { $reason }
read-error-other-game = Cairn does not play this game
read-error-contradiction = the file says { $tag }, which is another game than --variant { $flag }
read-error-newer-format = a newer Cairn saved this game; upgrade to open it
read-error = { $line }:{ $column }: { $words }: { $reason }
read-error-in-file = { $path }:{ $error }
note-variant-guessed = no Variant tag, so read as { $variant }
note-renumbered = the first move is numbered { $written } and the FEN has { $fen }; the FEN's number is kept
note-castling-dropped = the FEN's castling right { $letter } lacks its king or its rook, and is dropped
note-goes-on = the game goes on within prose; if this turn was not played, put it in { "{" }braces{ "}" }
note-passed-over = this is passed over as a comment; if it was played, start a line with its number
note-prose = this is no turn or result, so it is kept as a comment, as if in { "{" }braces{ "}" }
note-no-variation = this cannot be played in place of the turn before it, so it is kept as a comment
note-unnumbered = this is played, though it has no number; if it is a remark, put it in { "{" }braces{ "}" }
note-unused-position = no turns are played from this position, so it is kept as a comment
note-doubtful-end = the turns after this are read as another game; if they are not, take this out
note-other-result = this result overrules the earlier { $earlier }; keep only the right one
note-no-result = this is not 1-0, 0-1, 1/2-1/2 or *, so it is left out
note-start = the game starts from this position
note-result-in-prose = the result is taken from prose
note-no-ending = the result, the board or a later turn says otherwise, so these words stay a comment
note-cut = the game stops here, short of its result, so the file may have been cut
note-other-man = the letter is another man's; the squares decide, and on { $square } stands { stone }
note-encoding = the encoding is guessed to be { $encoding }; --encoding names another
note-bad-bytes = some bytes are not in the encoding { $encoding }, and their letters are lost in reading
note-result-overruled = the board overrules this: the game is { $score } by { $ending }
file-system = { $kind ->
    [missing] there is no such file or folder
    [forbidden] access is not allowed
    [full] the disk is full
   *[any] { $words }
}
file-unreadable = { $path }: { $reason }
file-too-large = the file is past the limit of { $mebibytes } MiB
file-too-many-games = the file is past the list's limit of 100,000 games
file-no-data-folder = there is no data folder
file-not-in-save-folder = this file is not among the saved games
file-not-a-file = this is not an ordinary file
file-exists = this file exists, and is left as it is
file-in-other-encoding = this file seems to be in { $encoding }, and Cairn adds only to one in Unicode
file-has-bad-bytes = some bytes of this file are not { $encoding }, so Cairn does not write it
file-changed = this file is read-only, or another program is writing it
file-open-ended = this file ends in the middle of a game or a comment, so nothing can follow
file-without-game = there is no game in this file: no line starts with a turn, a move number or a tag
file-without-that-game = there is no game { $number }; the file has { $count }
resume-at-fault = { $error }. `cairn replay` can play on from the last good turn
diagram-unpainted = the picture could not be made

## Why a turn was a mistake, and what a turn is for

in-moves = in { $moves }
why-push = The push was wrong.
why-stones = The number of stones was wrong.
why-again = It was the same at move { $number }.
why-other = { side }'s chances fall from { $before }% to { $after }%. { $better } keeps more of them.
event-after = { $missed ->
    [yes] In the better line, after { $turn },
   *[no] After { $turn },
}
event-mate = { $after } { side } is mated.
event-forfeit-now = { $after } { side }'s own king is attacked, which loses at once.
event-forfeit = { $after } { side } has run out of safe pushes, and loses.
event-few-pushes = { $after } { side } has { $pushes ->
    [0] no safe push
    [1] one safe push
   *[other] only { $pushes } safe pushes
} left, as the men stand.
event-stalemate = { $after } { side } is stalemated: a draw.
event-repetition = { $after } the position stands for the third time: a draw.
event-perpetual = { $after } { side } has drawn by check after check.
event-drawn = { $after } the game is drawn.
event-gain = { $kind ->
    [takes] { $after } { side } has taken { role.any } on { $square }.
    [exchange] { $after } { side } has won { role.any } on { $square }, and gives less for it.
    [tower] { $after } { side } has won the tower on { $square }, with { role.any } in it.
    [freed] { $after } { side }'s captive { role } on { $square } is free.
    [promotes] { $after } { side } has a new { role } on { $square }.
    [pushed] { $after } the push has given { side } a new { role } on { $square }.
    [forced] { $after } { side } has a new { role } on { $square }: no safe push was left.
   *[wins] { $after } { side } has won { role.any } on { $square }.
}
event-fork = The way to it is the fork { $turn }.
event-checks = Up to there, { side } checks on every turn.
event-guard-pushed = The push in { $turn } takes a guard away from { $square }.
idea-mates = { $moves ->
    [1] It is mate.
   *[other] It mates { in-moves }.
}
idea-forfeit = { $moves ->
    [1] Every push of the other side then loses.
   *[other] The other side's safe pushes run out, and it wins { in-moves }.
}
idea-resists = Nothing saves the game, but this holds out longest.
better-promotion = The pawn's owner would have done better with { role.any }.

## What commands do: in the help, and in the game's menu

do-interrupt = Quit at once
do-suspend = Suspend, and go to the shell
do-other-games = Other games
do-back = Back to the screen before
do-send = Copy or save
do-copy-fen = Copy the position (FEN)
do-copy-pgn = Copy the game (PGN)
do-save-game = Save the game as a file
do-save-picture = Save a picture as a file
do-save-page = Save as a web page
do-start-menu = Opening menu
do-look = Look and language
do-menu = The game's menu
do-help = Help and rules
do-quit = Quit
do-cursor = Move the cursor
do-round = Go round the men that can move, then round the targets
do-choose = Pick up, put down
do-stones = How many stones to carry
do-put-back = Take back the part of the turn that is made
do-prompt = Type a turn or a command
do-step = A turn back, a turn on
do-step-back = Look one turn back
do-step-on = Look one turn on
do-leap = Fifteen turns back, fifteen on
do-ends = To the start, to the end
do-variation = Choose a variation
do-mistake = The next mistake, the previous
do-flip = Flip the board
do-hint = Hint
do-drop-hint = Put the hint away
do-comment = Comment on this turn
do-mark = Mark this turn: ! or ?
do-names = The players' names
do-read = Read the whole comment
do-main-line = Make this the main line
do-delete-variation = Delete this variation
do-edit-position = Edit this position
do-return = Back to the game, after looking back
do-take-turn-back = Take a turn back
do-restore = Restore that turn
do-resign = Resign
do-offer-draw = Offer a draw
do-claim-draw = Claim a draw
do-pause = Pause the clocks
do-unpause = Start the clocks
do-give-time = Give 15 seconds
do-rematch = Rematch, colours swapped
do-turn-board = Turn the board each turn
do-still-board = Keep the board still
do-stop-review = Stop the review
do-autoplay = Start and stop autoplay
do-pace = Autoplay faster, slower
do-review = Review the game
do-play-on = Play on from here
do-other-variant = Read the file as another variant
do-take-back = Take the result back
do-save-copy = Save as a new game
do-save-line = Save, with the engine's line that is on the board
do-engine = The engine, on and off
do-threat = Show the threat
do-play-out = Play a line out
do-leave-line = Back to the game, from a line
do-summary = Summary, and Try again
do-add-exercise = Add to an exercise file
do-go-on = Go on, or try again
do-reveal = Show the answer
do-analyse = Analyse
do-next-exercise = The next exercise, the previous
do-contents = List of exercises
do-put-white = Put a white man down
do-put-black = Put a black man down
do-remove = Take the top man off
do-undo = Undo
do-use-tool = Pick up and put down, or use the tool
do-tool = The next tool, the previous
do-drop-tool = Put back, or put the tool away
do-officer = A pawn's next officer; an officer promoted or not
do-mover = The side to move
do-castling = Castling: White short and long, Black short and long
do-variant = The next variant
do-type-fen = Type a FEN or a command
do-play = Play from here
do-play-computer = Play the computer
do-clear = Clear the board
do-start = The starting position
do-select = Select a row
do-page = Fifteen rows up, fifteen down
do-first-last = The first row, the last
do-switch = Change the row's switch
do-take = Take the selected row
do-new-game = A new game of Avalanche, Russian Chess or chess
do-resume = Play on
do-filter = Filter by any words in the columns
do-end-filter = Stop typing the filter; again, show all games
do-delete = Delete a saved game, after asking
do-close = Close
do-turn-page = Turn the page
do-read-on = The next page; after the last, close
do-scroll = Scroll
do-enter = Play the turn, or do the command
do-complete = Complete
do-recall = Recall the last line
do-keep = Keep the answer
do-caret = Move the caret
do-caret-word = Move it by a word
do-erase = Erase a letter
do-erase-word = Erase a word
do-erase-all = Erase the line

## The same in the hint line

hint-back = back
hint-menu = menu
hint-help = help
hint-quit = quit
hint-move = move
hint-pawn = choose a pawn
hint-pick-up = pick up
hint-put-down = put down
hint-push = push
hint-stones = stones
hint-put-back = put back
hint-move-back = take the move back
hint-type = type
hint-forward = forward
hint-mistakes = mistakes
hint-flip = flip
hint-return = return
hint-step = step
hint-variation = variation
hint-pace = speed
hint-stop-review = stop the review
hint-autoplay = autoplay
hint-go-on = go on
hint-switch = change
hint-select = choose
hint-take = confirm
hint-resume = resume
hint-filter = filter
hint-done = done
hint-all-games = all games
hint-delete = delete
hint-close = close
hint-next-page = next page
hint-scroll = scroll
hint-recall = recall
hint-complete = complete
hint-keep = keep
hint-clear = clear
hint-try = try a turn
hint-engine = engine
hint-threat = threat
hint-review = review
hint-summary = summary
hint-play-out = play out
hint-hint = hint
hint-reveal = answer
hint-analyse = analyse
hint-skip = skip
hint-remove = remove
hint-undo = undo
hint-redo = redo
hint-use-position = play, analyse
hint-after-game = rematch, menu

## The help

help-keys = All the keys
help-first = A few keys play a game
first-cursor = { $pushes ->
    [yes] Move the cursor. After your move, choose the pawn to push.
   *[no] Move the cursor.
}
first-choose = { $pushes ->
    [yes] Pick a man up, put it down, and push the pawn.
   *[no] { first-choose-man }
}
first-choose-man = { $towers ->
    [yes] Pick a man up, and put it down. With a tower in hand, + and - choose how many stones go.
   *[no] Pick a man up, and put it down.
}
first-put-back = Put the man back.
first-type = Or just type the turn, and press Enter.
first-take-back = Take a turn back, to play another.
first-menu = The menu: a hint, a draw, resigning, and the rest.
first-quit = Quit. Every turn is saved.
topic-choosing = Choosing
topic-solving = Solving
topic-arranging = Setting up
topic-stepping = Going through the game
topic-moving = Making a turn
topic-advice = Advice
topic-game = The game
topic-program = The program
key-space = Space
help-stones = The marks on the stones
stones-marks = A stone's mark is on its top, or on its edge if it is covered. The king's eight rays go through a gold ring, and the Amazon's through a blue diamond.
stones-edge = A pawn has a V. The small brown mark on its edge is that of the officer that it will become.
stones-promoted = An officer with a gold rim is a promoted pawn.
stack-top = The tower belongs to its top stone, and moves as that does. Light stones are White's, and dark ones Black's.
stack-height = A number on gold is the height of a tower. A lone stone has none.
stack-edges = Under the top stone are the edges of the others, as far as there is room. The lowest may stand for several, and has both colours if they do.
help-marks = Marks and mouse
help-typed = Commands to type at the prompt
page-count = { $page } of { $pages }
help-mouse = { $towers ->
    [yes] Click or drag to move, also onto your own man. A click on the man in hand, or the right button, puts it back. The wheel chooses the stones.
   *[no] Click or drag to move. A click on the man in hand, or the right button, puts it back.
}
mark-cursor = The cursor
mark-step = A dot: a square to go to
mark-enemy = { $towers ->
    [yes] An enemy to climb
   *[no] An enemy to take
}
mark-own = Your own man, to climb
mark-push = An arrow: where a pawn can be pushed
mark-danger = { $pushes ->
    [yes] A king in check, or a push that can lose
   *[no] A king in check
}
mark-attack = The line on which a push would expose your king
mark-moved = The last move
mark-pushed = The last push
mark-hint = The hint
help-towers = How to read a tower
tower-top = The main man of a square is on top. The tower is his, and moves as he does.
tower-height = At his right, on gold, is the tower's height. A lone man has no number.
tower-pile = Under the number are the buried stones, from the top down: light ones are White's, and dark ones Black's. The first is right beneath him, and the last may stand for several.
tower-mixed = { $picture ->
    [yes] A last stone that is cut corner to corner stands for several, of both colours.
   *[no] A stone of two halves has the colour of its upper half. The lower half says that the other side has stones deeper down.
}
tower-mixed-plain = This sign says that the other side has stones deeper down.
tower-officer = { $picture ->
    [yes] A pawn wears the officer that it will become: a gold crown for the Amazon.
   *[no] The sign beside a pawn is the officer that it will become. { $amazon } is the Amazon.
}
tower-promoted = { $picture ->
    [yes] An officer with a gold medal is a promoted pawn. The crowned knight is the Amazon.
   *[no] An officer with this sign is a promoted pawn.
}
tower-case = White's men are capitals or outlines, and Black's are small letters or solid.
tower-panel = The panel beside the board shows towers in full. One that is too high for it goes on in the next column.

## On any screen

window-too-small = Cairn needs { $needed }; this window is { $actual }.
larger-window = A larger window has drawn men: from 102×25, or 96×29.
menu-title = Menu
failure-title = That did not work
answer-close = Close
answer-go-back = No, go back
answer-delete = Yes, delete it
leave-title = Leave without saving?
leave-unsaved = You would lose { $work }.
unsaved-review = the review
unsaved-annotations = your changes to the notes
unsaved-turns = the turns that you tried
unsaved-setup = the position that you set up
answer-save-and-leave = Save it, and leave
answer-leave = Yes, leave it
save-failed = Not saved: { $reason }. Each turn tries again.
save-moved = This game's file was changed elsewhere, so the game goes on in a new save
typed-refused = { $words }: { $reason }
record-differs = That record has { $words } where this game has { $turn }.
other-game-title = That is another game
answer-open-it = Yes, open that one
record-other-number = That record starts at another move: this game is at move { $number }.
record-other-start = That record has other rules, or starts from another position.
record-adds-nothing = That record has no turn that this game lacks
typed-not-now = { $name }: That cannot be done here and now

## Copying and saving

copied = The { $kind } went to the clipboard. If your terminal ignores that, select it here.
file-question = { $adds ->
    [yes] Add it to which file?
   *[no] Save as which new file?
}
file-saved = Saved: { $path }
exercise-title-question = First, a title for it
exercise-task-question = Now the task, as the solver is to read it
exercise-added = Added, as exercise { $number }. To solve: cairn puzzles { $path }

## The opening menu

motto = Two kinds of chess, for two people at one keyboard
start-menu-play-on = Play on
start-menu-new-game = New game
start-menu-computer = Against the computer
start-menu-learn = Learn
start-menu-more = More
start-menu-puzzles = Puzzles
start-menu-puzzles-both = both games
start-menu-puzzles-file = from a file
start-menu-editor-detail = To play, analyse, or keep as an exercise
start-menu-progress = { variant }, move { $number }  { $date }
start-menu-lesson = Lesson: { variant }
start-menu-lesson-rules = 1 of 2: the rules
start-menu-lesson-first-moves = 2 of 2: first moves, and traps
start-menu-lesson-basics = How the men move, and what mate is
start-menu-saved-detail = All of them: to resume, replay or delete
start-menu-look-detail = The board, the men, English or Russian
start-menu-browse-detail = A move list or PGN, to replay or play on
saved-games = Saved games
variant-rules = { $variant ->
    [avalanche] balanced rules
    [avalanche-original] original rules
    [russian] usual rules
    [tavreli] tournament rules (tavreli)
   *[chess] The orthodox game
}
variant-pitch = { $variant ->
    [avalanche] Each turn, you also push one of your opponent's pawns.
    [avalanche-original] Each turn, you also push one of your opponent's pawns. White pushes on the first turn too.
    [russian] Captured men stay on the board, in towers that can split. A pawn climbs its own side diagonally.
    [tavreli] Captured men stay on the board, in towers that can split. A pawn climbs its own side straight ahead.
   *[chess] Chess as everyone knows it.
}
differences = Unlike chess
pitch-stake = { $towers ->
    [yes] A tower belongs to its top man, and moves as he does.
   *[no] If your push leaves your own king attacked, you lose.
}
pitch-first-turn = To even the game out, White's first turn has no push.

## Settings

settings-unusable = Settings are not kept ({ $reason }): { $path }
settings-syntax = Line { $line } is not `name = "value"`, so the default settings serve: { $path }
settings-unknown = Line { $line }: there is no setting { $key }, so it is passed over: { $path }
settings-value = Line { $line }: { $key } cannot have that value, so it is passed over: { $path }
look-title = Kept for next time
look-board = Board
look-theme = Theme
look-men = Men
look-slide = Men slide
look-no-picture = This terminal has not said that it can show pictures, so the board is drawn in characters.
look-no-stones = Stones are drawn only where the board is a picture.
look-language = Language
ascii-is-english = With ASCII alone, the screen is English. That can be turned off under Look and language.
look-pieces = Glyphs
look-ascii = ASCII only
look-choice = { $choice ->
    [picture] picture
    [blocks] blocks
    [glyphs] glyphs
    [chessmen] chessmen
    [stones] stones
    [wood] wood
    [sea] sea
    [clear] colour-blind safe
    [letters] letters
    [figurines] figurines
    [en] English
    [ru] Russian
    [yes] yes
    [no] no
   *[auto] automatic
}

## On the way to the board

computer-name = Cairn level { $level }
new-game-start = Start the game
new-game-clock = Clock
new-game-opponent = Opponent
new-game-level = Level
next-level = The next game is at level { $level }.
level-follows = follows you, now { $level }
level-named = { $level }, { $step ->
    [0] just learning
    [1] first games
    [2] beginner
    [3] learner
    [4] casual player
    [5] keen player
    [6] club player
    [7] strong club player
    [8] expert
    [9] master
   *[other] full strength
}
new-game-no-name = no name
new-game-no-clock = none
new-game-two-people = two people play
new-game-computer = the computer plays { side }
new-game-name-advice = Type a name, or leave it empty.
new-game-clock-advice = Choose one, or type minutes + seconds a turn, as in 7+2. Type 10+5/3+2 to give White and Black unequal times.
new-game-level-advice = { $follows ->
    [yes] It goes up when you win, and down when you lose.
   *[no] 0 is for the very first games, and 5 is the strongest.
}
new-game-bad-clock = { $clock } is not a clock. Give the minutes for each side and the seconds added a turn, as in 7+2 or 10+5/3+2
new-game-bad-fen = { variant } cannot start from that position: { $reason }

## Opening a file

browse = Open a file
browse-path = Path:
browse-advice = Type a path, or choose from the list.
browse-nothing = No file or folder starts like that.

## Lists of games

players = { $white } – { $black }
list-game = Game
list-date = Date
list-variant = Variant
list-result = Result
list-damaged = damaged
list-damage = Damaged: { $reason }
list-count = { $games ->
    [one] 1 game
   *[other] { $games } games
}
list-count-cut = { $count }; a list ends at the first 100,000
list-count-filtered = { $shown } of { $games } games
list-empty = No game has been saved yet.
list-filtered-out = No game passes the filter.
list-filter = Filter:
delete-game-title = Delete this game?
delete-game = { $games ->
    [one] { $file } will be gone for good.
   *[other] { $file } and all { $games } games in it will be gone for good.
}

## Around the board

state-saved = saved
state-replay = { $guessed ->
    [yes] replay, variant guessed
   *[no] replay
}
state-over = { $saved ->
    [yes] over, saved
   *[no] over
}
state-analysis = analysis
state-exercise = { $solved ->
    [yes] ✓ { $number } of { $all }
   *[no] { $number } of { $all }
}
state-lesson = lesson, step { $step } of { $steps }
score = score { $points }
moves = Moves
moves-in-variation = Variation
moves-note = note
comment-cut = … there is more: { $key } reads on
comment-title = Comment
turn-mark = { $symbol } { $number ->
    [1] good
    [3] brilliant
    [5] interesting
    [6] doubtful
    [2] a mistake
   *[4] a grave mistake
}
turn-mark-none = No mark
name-question = { side }'s name
evaluation-mate = { $moves ->
    [0] { side } wins
   *[other] { side } mates in { $moves }
}
evaluation-win = { $moves ->
    [0] { side } wins
   *[other] { side } wins in { $moves }
}
towers = Towers
towers-more = { $towers } more
stone-tied = pawn → { role }
stone-promoted = { role }, promoted
spoils = { $towers ->
    [yes] holds
   *[no] took
}

## The status line

player-and-side = { $name } ({ side })
side-to-move = To move: { side }
player-to-move = To move: { $name } ({ side })
player-in-check = { $player }, in check
status-pick = { $pushes ->
    [yes] { $player }: pick a man to move. A push follows.
   *[no] { $player }: pick a man to move.
}
status-type = { $pushes ->
    [yes] { $player }: type a move and a push, as in Nf6/a3.
   *[no] { $player }: type a turn.
}
status-carrying = { $player }: { $load }.
load-man = the { role } from { $square }
load-stones = the { role } from { $square }, carrying { $carried }
aim-anywhere = Pick a square.
aim-own = { $key } climbs your own { role }.
aim-enemy = { $key } climbs { stone }.
status-push = { $player }: now push one of { side }'s pawns.
status-choose = { $player }: choose what your pawn becomes, and press { $key }.
status-thinking = { $player }: thinking.
status-claim = { $ending ->
    [repetition] { $player }: move, or claim a draw by repetition ({ $key }).
   *[other] { $player }: move, or claim a draw by the fifty-move rule ({ $key }).
}
status-to-move = { $last ->
    [yes] { $turn }. The line ends here.
   *[no] { $turn }.
}
status-autoplay = { $turn }. Autoplay: { $seconds } s a turn.
status-go-on = Press { $key } to go on.
status-try-again = Press { $key } to try again.
banner-looking-back = { $timed ->
    [yes] LOOKING BACK, clocks stopped. Play another turn here, or { $key } returns.
   *[no] LOOKING BACK. Play another turn here, or { $key } returns to the game.
}
banner-paused = PAUSED. { $key } starts the clocks.
banner-waiting = { side-to-move }. Any key starts the clock.

## Advice, while a turn is made

advice-thinking = Thinking of a hint. { $key } stops it.
advice-no-move = { $tower ->
    [yes] These stones have no legal move. Try another number of stones, or put them back with { $key }.
   *[no] This man has no legal move. Try a square to see why, or put it back with { $key }.
}
advice-officer = This pawn will become { role.any }.
advice-own-men = Choosing a marked man of your own climbs it. To move another one, press { $key } first.
split-leaves = This leaves { stone } on { $square }.
split-leaves-promoted = This leaves { side }'s pawn on { $square }, which becomes { role.any }.
split-checks-you = It would attack your king.
split-checks = It gives check.
advice-all-lose = After this move every push loses. { $key } takes the move back
advice-all-can-lose = After this move every push loses, if the pawn promotes with check. { $key } takes the move back
advice-push-loses = This push would leave your own king attacked, and lose at once
advice-push-can-lose = This push lets the pawn promote with check, and win
advice-push = The pawn on { $from } goes to { $to }.
hint-man = Hint: look at the { role } on { $square }. Press { $key } again for the turn.
hint-turn = Hint: { $advice }
advise-castling = castle, { $from } → { $to }.
advise-move = move { $from } → { $to }.
advise-carry = carry { $carried }, { $from } → { $to }.
advise-push = push { $from } → { $to }.
advise-promotion = Make it { role.any }.
advise-then-push = Then push { $from } → { $to }.
either-title = Which turn?
either = In Russian letters that is one turn, and by its keys another.
promotion-title = { $player }, choose
promotion-own = Your pawn reaches { $square }. What does it become?
promotion-pushed = Your pawn has been pushed to { $square }. What does it become?
promotion-wins = { role }: check, you win
push-loses-title = This push loses
push-loses = With that pawn on { $square }, your own king is attacked, and you lose at once.
push-can-lose-title = This push can lose
push-can-lose = The pawn promotes on { $square }. Its owner can pick a piece that checks you, and win at once.
answer-push = Yes, push it

## A turn that was played

way = { $from } → { $to }
way-taking = { $from } → { $to }, taking { stone }
way-onto-own = { $from } → { $to }, onto its own { role }
way-onto = { $from } → { $to }, onto { stone }
carried-all = { $height ->
    [2] both
   *[other] all { $height }
}
carried-top = { $stones } of { $height }
told-move = { stone } went { $way }.
told-split = { stone }, carrying { $stones } of { $height }, went { $way }.
told-tower = { stone }, carrying { $carried }, went { $way }.
told-castling = { $short ->
    [yes] { side } castled short.
   *[no] { side } castled long.
}
told-demotion = That is a pawn again.
told-promotion = The pawn became { role.any }.
told-uncovered = { $promoted ->
    [yes] That uncovered { side }'s pawn, who became { role.any }.
   *[no] That uncovered { stone }.
}
told-push = Pushed: { $from } → { $to }.
told-push-promotion = Pushed: { $from } → { $to }, and { side } made it { role.any }.
told-push-skipped = No pawn of { side }'s can advance, so the push is skipped.
told-first-turn = White's first turn has no push.

## A game in play

computers-turn = It is the computer's turn
computers-turn-here = It is the computer's turn here. Press { $key } to go on
resign-title = Resign?
answer-resign = { $player } resigns
answer-play-on = No, play on
give-time-title = Who gets 15 seconds?
draw-title = A draw?
draw-offer = { $offerer } offers a draw. { $other }, do you accept?
answer-draw = Yes, a draw
draw-declined = The computer declines the draw, and plays on
claim-refused = A claim needs the same position three times, or fifty moves each without progress
takeback-title = Play on from here?
takeback = The { $turns } turns that were played from here are kept, as a variation.
answer-play = Yes, play it
rematch-title = Start a new game?
rematch-unfinished = This one is not over. It stays among the saved games.
answer-rematch = Yes, a rematch
rematch-begun = A new game, with the colours swapped.
delete-variation-title = Delete this variation?
delete-variation = Its turns and comments will be gone for good.

## A replay, and a game after its end

file-note = Note: { $note }.
guessed-variant = The file names no variant, so it is read as { variant }. Press { $key } to read it as another.
fault-title = A fault in line { $line }
game-over = No turn can follow here. Press { $back } to go back and try another, or { $menu } for the menu
playing-on = The game goes on from here, in a new save.
reopened = The game is open again. How it ended before stays in its record.
copy-saved = A copy is now among the saved games.
review-progress = Reviewing: { $percent }%
chances = Chances
chances-of-white = Chances: White { $percent }%
no-mistakes = No turn is marked as a mistake. The menu ({ $key }) can review a finished game or a replay
mistake-ahead = Better here: { $advice }
mistake-better = better
mistake-reply = reply
summary-title = The review
summary-clean = Neither player made a clear mistake.
summary-mistakes = Mistakes
summary-blunders = { "  " }grave
summary-parts = { "  " }{ $pushes ->
    [yes] in a push
   *[no] in a split
}
summary-worst = Costliest
summary-move = move { $number }
summary-go-through = Go through the mistakes
summary-largest-slip = The turn that cost most
summary-try-again = Try again: { side }

## The engine

engine = Engine
engine-depth = { $done ->
    [yes] Engine: depth { $depth }, done
   *[no] Engine: depth { $depth }
}
engine-thinking = Thinking…
engine-game-over = The game is over here.
engine-chances = { side } { $percent }%
engine-best = Best: { $advice }
threat = { side }'s threat: { $advice }
threat-none = { side } has no threat that wins the game or a man.
threat-thinking = Looking for the threat…
threat-moot = { $check ->
    [yes] The threat is the check on the board.
   *[no] There is no threat here: one side has no turn to make.
}

## The editor

editor = Set up a position
editor-men = Men
editor-rules = Position
editor-tool = { $erases ->
    [yes] eraser
   *[no] hand
}
editor-mover = To move
editor-castling = { $has ->
    [yes] { "[x]" }
   *[no] { "[ ]" }
} { $short ->
    [yes] O-O
   *[no] O-O-O
}
editor-clear = clear
editor-start = start
editor-officer = officer
editor-hand = A letter puts its man down. { $key } picks one up. A FEN can be pasted.
editor-carrying = { $height ->
    [1] { $key } puts the man down.
   *[other] Carrying { $stones } of { $height }. { $key } puts them down.
}
editor-eraser = A click or { $key } takes the top man off.
editor-man = A click or { $key } puts { stone } down.
editor-ready = This position can be played. Press { $key } to play it, analyse it or keep it.
editor-no-amazon = Only Russian Chess has the Amazon
editor-no-officer = Put the cursor on a pawn to choose its officer, or on an officer to make it a promoted pawn
editor-bad-fen = That FEN is refused: { $reason }
setup-error = This cannot be played: { $reason }
setup-error-over = This game would be over before it began. { $outcome }

## Lessons, puzzles, and mistakes that are tried again

exercise-untitled = Exercise
exercise-waits = Press { $key } to go on
exercise-goes-on = { $shown ->
    [yes] That was the turn. Go on.
   *[no] Right. Go on.
}
exercise-solved = Solved!
exercise-shown = That was the answer.
exercise-engines-choice = The engine's choice was { $turn }.
goal-win = { side } to play, and { $mate ->
    [yes] mate
   *[no] win
} in { $turns }.
goal-forfeit-counts = Give mate, or force a losing push.
goal-unproved = { side } to play.
goal-gain = { side } to play, and come out ahead.
goal-defence = { side } is in danger. Find the way out.
goal-best = { $motif ->
    [fork] { goal-gain }
    [won-man] { goal-gain }
    [won-tower] { goal-gain }
    [freed-captive] { goal-gain }
    [promotion] { goal-gain }
    [pushed-guard] { goal-gain }
    [opened-line] { goal-gain }
    [uncovered-check] { goal-gain }
    [uncovered-promotion] { goal-gain }
    [only-push] { goal-defence }
    [only-defence] { goal-defence }
   *[other] Find { side }'s best turn.
}
goal-mend = You played { $turn } here.
wrong-move = Not that move.
wrong-push = The move is right, but not the push.
wrong-stones = The squares are right, but not the number of stones.
wrong-reply = { side } replies { $turn }.
wrong-slower = That wins too, but there is a faster way.
wrong-but-safe = That is safe, but there is better.
wrong-but-harmless = That is no mistake, but there is better.
wrong-but-sound = That is no mistake, but the exercise is after another turn.
try-again-title = Try again: move { $number }
contents-title = Solved: { $solved } of { $all }
contents-text = Press { $key } to choose a theme.
motifs-title = Themes
motifs-all = All of them
contents-entry = { $solved ->
    [yes] ✓
   *[no] { " " }
} { $number }. { $title }
course-ended = That was the last. Solved: { $solved } of { $all }.
exercises-left-out = { $count } of the exercises cannot be read. { $error }
exercise-note = Note on exercise { $number }: { $note }.
exercises-cut = Only the first { $most } exercises of the file are offered.
no-puzzles = there are no exercises here; Cairn has its own for avalanche and russian
progress-lost = What is solved cannot be remembered: { $reason }
lesson-done = You know the rules
lesson-to-game = Play a game
lesson-to-next = Lesson 2: first moves
lesson-other-turn = That is legal, but not what the lesson asks. Try the turn that is marked on the board
puzzle-unsolved = Puzzle: { variant }
puzzle-title = { $motif ->
    [right-push] The one right push
    [checking-push] The push that checks
    [forced-forfeit] The forced forfeit
    [pushed-promotion] A promotion on the house
    [pushed-guard] Push the guard away
    [opened-line] The push that opens a line
    [only-push] The only safe push
    [split] The split
    [uncovered-check] The uncovered check
    [amazon] The Amazon
    [uncovered-promotion] The uncovered promotion
    [won-tower] Win a tower
    [freed-captive] Free a captive
    [fork] The fork
    [won-man] Win a man
    [promotion] Promote
    [only-defence] The only defence
   *[other] { $motif }
}
puzzle-moral = { $motif ->
    [right-push] A push can spoil a mate, so it matters as much as the move.
    [checking-push] A pawn that is pushed out of the way can uncover a check.
    [forced-forfeit] A push is compulsory, even if it attacks the pusher's own king.
    [pushed-promotion] The other side has to push your pawns, even to the last rank.
    [pushed-guard] A pawn is a poor guard: you can take, and push it out of the way.
    [opened-line] A move and a push can make two attacks in one turn.
    [only-push] Before you push, see what each pawn would attack or uncover.
    [split] The men who stay behind can be as useful as those who go.
    [uncovered-check] What a split leaves behind acts at once.
    [amazon] The Amazon moves as a queen or as a knight, so look for both.
    [uncovered-promotion] A pawn that is uncovered on its last rank promotes at once.
    [won-tower] Whoever climbs last takes the whole tower.
    [freed-captive] Win the tower back, and your men in it are yours again.
    [fork] One man attacks two, and there is time to save only one.
    [won-man] Look first at every check, capture and attack.
    [promotion] A new officer is worth more than most captures.
    [only-defence] Before each turn, ask what the other side threatens.
   *[other] { "" }
}

## A web page

page-avalanche = As chess, but after each move the player must also push one of the opponent's pawns a square ahead, if any can go. Nf6/a3 is the move Nf6, and then a white pawn pushed to a3. A push that leaves the pusher's own king attacked loses at once. The owner of a pushed pawn picks its promotion.
page-towers = As chess, but no man leaves the board: a man climbs on top of another, of either colour, and the tower moves as its top man. A move may carry only the top of a tower, which frees the man beneath: e4(1)-c3 carries one. A pawn promotes to the officer that is marked on it, and the king's pawn to an Amazon, a queen and knight in one. A pawn that is uncovered on its last rank promotes at once, and a promoted pawn that is climbed is a pawn again.
page-rules = { $variant ->
    [avalanche] { page-avalanche } White's first turn of a game has no push.
    [avalanche-original] { page-avalanche }
    [russian] { page-towers } A pawn climbs its own side diagonally.
    [tavreli] { page-towers } A pawn climbs its own side straight ahead.
   *[chess] { variant-pitch }
}
page-key = Keys, arrows and marks
page-keys = Step with ← and →, swipe the board, or tap a turn. ↑ and ↓ go to its variations, and Esc or the bent arrow leaves one. N or the ? button goes to the next mistake.
page-tap-tower = Tap a tower to see its men and their names.
page-push-arrow = A violet arrow is the last push.
page-review-arrows = Before a mistake, a green arrow shows the better turn. After it, a red one shows the reply that punishes it.
page-graph = The graph shows White's chances: the more light, the better for White. Each red dot is a mistake. Tap it to go there.
page-next-mistake = Next mistake
page-leave = Leave the variation
page-stone = { side }: { $name }
page-first = Start
page-back = Previous turn
page-next = Next turn
page-last = End
page-after = After { $turn }
page-better = Better:
page-better-promotion = The pawn's owner does best with
page-reply = The reply:
page-chances = White's chances, with the mistakes as dots
worksheet-title = Exercises
worksheet-answers = Answers
worksheet-name = Name:
worksheet-rules = { variant }. { page-rules }
worksheet-cue = The last turn was { $turn }.
worksheet-no-double-step = The pawn on { $square } has no double step.
worksheet-en-passant = En passant is possible on { $square }.
worksheet-no-castling = { side } may not castle { $short ->
    [yes] short
   *[no] long
}.
