### What commands print and saves keep. Scripts may read it, so it is never translated.

## The command line

file-system = { $words }
note-in-file = { $path }: game { $number }: note: { $note }
note-at-place = { $path }:{ $line }:{ $column }: game { $number }: note: { $words }: { $note }
note-on-file = { $path }: note: { $note }
encoding-flag-refused = give a label such as utf-8, windows-1251, koi8-r or latin1
fen-flag-refused = --fen is refused: { $reason }
clock-flag-refused = give the minutes for each side and the seconds added a turn, as in 5+3 or 0.5+0; 10+5/3+2 is for White and Black
level-flag-refused = a level is any tenth from 0 to 5, such as 1 or 2.5
save-flag-exists = { $path }: this file exists; to play on, use `cairn resume { $path }`
save-flag-no-folder = { $path }: there is no such folder to save in
nothing-to-resume = there is no unfinished game; `cairn` starts a new one
needs-terminal = this needs a terminal; without one, use `cairn check FILE` or `cairn export FILE`
dumb-terminal = this needs a terminal that can move its cursor, and TERM is dumb; `cairn diagram FILE` prints a board as text
diagram-not-png = { $path }: a picture is written as PNG, so its name must end in .png
page-not-html = { $path }: a page is written as HTML, so its name must end in .html
diagram-no-such-turn = there is no turn { $turn }; the game has { $turns } single turns
first-of-several-games = { $path }: note: this is the first of several games; --game picks another
diagram-to-move = { side } to move.
diagram-outcome = { $outcome }.
diagram-pawn = { side }'s pawn (to { role })
diagram-promoted = { stone } (a promoted pawn)
best-game-over = the game is over.
wins-by-force = { side } wins by force
parting-saved = Saved: { $path }
parting-unsaved = The game could not be saved ({ $reason }). Here it is, to copy into a file:

## To a program that speaks UCI

worksheet-too-long = { $path }: a worksheet has at most { $most } exercises
uci-no-option = there is no option { $name }
uci-value-refused = { $name } cannot be "{ $value }"
uci-no-memory = there is no memory for a Hash of { $value } MiB, so it stays as it was
uci-no-variant = UCI_Variant is set to a game that Cairn does not play
uci-position-refused = a position is `startpos` or `fen FEN`, and then perhaps `moves` and the turns
uci-fen-refused = the FEN is refused: { $reason }
uci-illegal = illegal move: { $turn } is no whole turn of { $name } in { $fen }

## Written into a game

comment-wrong-move = The move was at fault.
comment-wrong-push = The push was at fault.
comment-wrong-stones = The number of stones was at fault.
comment-better = { $wins ->
    [yes] Better was { $turn }, which wins by force.
   *[no] Better was { $turn }.
}
comment-better-promotion = The pawn's owner does best with { $turn }.
comment-punishment = The reply is { $turn }.
comment-was-marked = Before the review it was marked "{ $mark }".
comment-taken-back = Taken back: { $outcome }.
