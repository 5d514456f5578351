### Every sentence that a player reads, in Fluent: https://projectfluent.org
###
### A message that is used inside another, as `stone` is, sees the arguments of that one.

## Words that sentences share

quote = { $text }
any-of = { $most } or { $last }
# On the screen a rule's label would read as a square.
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
stone = { side }'s { role }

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
illegal-push-blocked = A pawn is pushed only onto an empty square, and { $square } is occupied{ -rule(label: "A1") }
illegal-no-pawn-to-push = A push takes one of { side }'s pawns one square ahead, and none can reach { $square }{ -rule(label: "A1") }
illegal-owners-choice-due = The pushed pawn promotes, and { side } picks the piece{ -rule(label: "A6") }

## Why a position is refused

fen-fields = a FEN has four to six fields: men, side to move, castling, en passant, and two numbers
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

misread-not-a-turn = That is not a turn
misread-out-of-reach = No { role } of { side }'s can go to { $square }
misread-other-man = The man on { $square } is { stone }
misread-ambiguous = That could be { $candidates }
misread-lacking = { $reason }: { $candidates }
problem-open-comment = this comment is never closed with { "}" }
problem-open-parenthesis = this parenthesis is never closed
problem-open-tag = this tag is never closed with "]
problem-too-many-turns = the game is past the limit of 100,000 turns
problem-too-deep = the variations are past the limit of 1,000 deep
problem-wrong-number = { side }'s turn of move { $number } is due here, so a turn or a line is lost or doubled
problem-fen = this position is refused: { $reason }
problem-other-game = Cairn does not play this game
problem-contradiction = the file says { $tag }, which is another game than --variant { $flag }
problem-newer-format = a newer Cairn saved this game; upgrade to open it
fault = { $line }:{ $column }: { $words }: { $reason }
fault-in-file = { $path }:{ $fault }
note-variant-guessed = no Variant tag, so read as { $variant }
note-prose-kept = text that is not moves is kept as comments
note-result-overruled = the file says { $declared }, but the game is { $score } by { $ending }
file-unreadable = { $path }: { $reason }
file-too-large = the file is past the limit of { $mebibytes } MiB
file-without-game = there is no game in this file: no line starts with a turn, a move number or a tag
file-without-that-game = there is no game { $number }; the file has { $count }

## The command line

note-in-file = { $path }: game { $number }: note: { $note }
fen-flag-refused = --fen is refused: { $reason }
