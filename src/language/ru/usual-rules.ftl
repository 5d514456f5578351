### Where the usual rules of Russian Chess differ from those of the tournaments.

-pawns-target = свою или чужую фигуру
