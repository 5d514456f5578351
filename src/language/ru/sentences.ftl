### The Russian catalogue. A model wrote it. It has the messages of en/sentences.ftl, with the same arguments.
###
### A player's name has no known gender or case, so it only addresses, labels, or stands before a verb in the present.

## The men, by case. `your` and `own` are accusatives, and `into` is what a pawn is promoted to.
## In a game with towers, towers.ftl has other names.

-pawn = { $case ->
   *[nom] пешка
    [cap] Пешка
    [gen] пешки
    [dat] пешке
    [acc] пешку
    [ins] пешкой
    [your] вашу пешку
    [own] свою пешку
}
-knight = { $case ->
   *[nom] конь
    [cap] Конь
    [gen] коня
    [dat] коню
    [acc] коня
    [ins] конём
    [your] вашего коня
    [own] своего коня
    [into] в кони
}
-bishop = { $case ->
   *[nom] слон
    [cap] Слон
    [gen] слона
    [dat] слону
    [acc] слона
    [ins] слоном
    [your] вашего слона
    [own] своего слона
    [into] в слоны
}
-rook = { $case ->
   *[nom] ладья
    [cap] Ладья
    [gen] ладьи
    [dat] ладье
    [acc] ладью
    [ins] ладьёй
    [your] вашу ладью
    [own] свою ладью
    [into] в ладьи
}
-queen = { $case ->
   *[nom] ферзь
    [cap] Ферзь
    [gen] ферзя
    [dat] ферзю
    [acc] ферзя
    [ins] ферзём
    [your] вашего ферзя
    [own] своего ферзя
    [into] в ферзи
}
-king = { $case ->
   *[nom] король
    [cap] Король
    [gen] короля
    [dat] королю
    [acc] короля
    [ins] королём
    [your] вашего короля
    [own] своего короля
}
-amazon = { $case ->
   *[nom] хелги
    [cap] Хелги
    [your] вашего хелги
    [own] своего хелги
    [into] в хелги
}
# What a pawn goes onto diagonally. The usual rules of Russian Chess have their own words for it.
-pawns-target = чужую фигуру

## Words that sentences share

quote = { $text }
sequence = { $first } { $next }
any-of = { $most } или { $last }
list = { $most }, { $last }
side = { $side ->
    [white] Белые
   *[black] Чёрные
}
    .low = { $side ->
        [white] белые
       *[black] чёрные
    }
    .gen = { $side ->
        [white] белых
       *[black] чёрных
    }
other-side = { $side ->
    [white] чёрных
   *[black] белых
}
role = { $role ->
    [pawn] { -pawn }
    [knight] { -knight }
    [bishop] { -bishop }
    [rook] { -rook }
    [queen] { -queen }
    [amazon] { -amazon }
   *[king] { -king }
}
    .cap = { $role ->
        [pawn] { -pawn(case: "cap") }
        [knight] { -knight(case: "cap") }
        [bishop] { -bishop(case: "cap") }
        [rook] { -rook(case: "cap") }
        [queen] { -queen(case: "cap") }
        [amazon] { -amazon(case: "cap") }
       *[king] { -king(case: "cap") }
    }
    .gen = { $role ->
        [pawn] { -pawn(case: "gen") }
        [knight] { -knight(case: "gen") }
        [bishop] { -bishop(case: "gen") }
        [rook] { -rook(case: "gen") }
        [queen] { -queen(case: "gen") }
        [amazon] { -amazon(case: "gen") }
       *[king] { -king(case: "gen") }
    }
    .acc = { $role ->
        [pawn] { -pawn(case: "acc") }
        [knight] { -knight(case: "acc") }
        [bishop] { -bishop(case: "acc") }
        [rook] { -rook(case: "acc") }
        [queen] { -queen(case: "acc") }
        [amazon] { -amazon(case: "acc") }
       *[king] { -king(case: "acc") }
    }
    .ins = { $role ->
        [pawn] { -pawn(case: "ins") }
        [knight] { -knight(case: "ins") }
        [bishop] { -bishop(case: "ins") }
        [rook] { -rook(case: "ins") }
        [queen] { -queen(case: "ins") }
        [amazon] { -amazon(case: "ins") }
       *[king] { -king(case: "ins") }
    }
    .into = { $role ->
        [knight] { -knight(case: "into") }
        [bishop] { -bishop(case: "into") }
        [rook] { -rook(case: "into") }
        [amazon] { -amazon(case: "into") }
       *[queen] { -queen(case: "into") }
    }
    .your = { $role ->
        [pawn] { -pawn(case: "your") }
        [knight] { -knight(case: "your") }
        [bishop] { -bishop(case: "your") }
        [rook] { -rook(case: "your") }
        [queen] { -queen(case: "your") }
        [amazon] { -amazon(case: "your") }
       *[king] { -king(case: "your") }
    }
    .own = { $role ->
        [pawn] { -pawn(case: "own") }
        [knight] { -knight(case: "own") }
        [bishop] { -bishop(case: "own") }
        [rook] { -rook(case: "own") }
        [queen] { -queen(case: "own") }
        [amazon] { -amazon(case: "own") }
       *[king] { -king(case: "own") }
    }
stone = { role } { side.gen }
    .cap = { role.cap } { side.gen }
    .gen = { role.gen } { side.gen }
    .acc = { role.acc } { side.gen }
variant = { $variant ->
    [avalanche] Шахматы «Лавина»
    [avalanche-original] Исходная «Лавина»
    [russian] Русские шахматы
    [tavreli] Таврели
   *[chess] Шахматы
}
outcome-draw = { $ending ->
    [stalemate] Пат, ничья
    [material] Ничья: матовать нечем
    [repetition] Ничья: позиция повторилась
    [fifty-moves] Ничья по правилу пятидесяти ходов
    [agreement] Ничья по соглашению
    [time] Ничья: время вышло, но сопернику нечем матовать
   *[other] Ничья
}
winner-wins = { $winner ->
    [unnamed-white] Белые выигрывают
    [unnamed-black] Чёрные выигрывают
   *[named] { $winner } выигрывает
}
loser-resigned = { $loser ->
    [unnamed-white] белые сдаются
    [unnamed-black] чёрные сдаются
   *[named] { $loser } сдаётся
}
outcome-win = { $ending ->
    [checkmate] Мат. { winner-wins }
    [forfeit] { winner-wins }: после толчка король { side.gen } под боем
    [resignation] { winner-wins }: { loser-resigned }
    [time] { winner-wins } по времени
   *[other] { winner-wins }
}

## Why a turn cannot be played

illegal-game-over = Партия окончена: после мата, пата или рокового толчка ходов не бывает
illegal-empty-square = На { $square } нет фигуры
illegal-enemy-man = Это { stone }, а сейчас ход { other-side }
illegal-enemy-tower = Башня принадлежит тому, чья фигура сверху, а сверху { stone }
illegal-no-towers = Башни и число фигур в ходе бывают только в русских шахматах
illegal-stone-count = Пойти можно одной фигурой, несколькими или всеми, а на { $square } их { $height }
illegal-wrong-way = { $role ->
    [pawn] { role.cap } ходит на поле вперёд, а наискосок — только на { -pawns-target }
    [knight] { role.cap } ходит буквой «Г»: два поля прямо и одно вбок
    [bishop] { role.cap } ходит по диагоналям
    [rook] { role.cap } ходит по вертикалям и горизонталям
    [queen] { role.cap } ходит по вертикалям, горизонталям и диагоналям
    [amazon] Хелги ходит как { -queen } или как { -knight }
   *[king] { role.cap } ходит только на соседнее поле
}
illegal-blocked = Путь закрыт: поле { $square } занято
illegal-own-man = На { $square } стоит ваша же фигура
illegal-king-climbed = На { -king(case: "acc") } вставать нельзя
illegal-pawn-finds-nothing = Наискосок { -pawn } ходит только на { -pawns-target }, а поле { $square } пусто
illegal-pawn-blocked = Прямо { -pawn } не бьёт, а поле { $square } занято
illegal-pawn-climbs-diagonally = Здесь { -pawn } встаёт на фигуру только наискосок, а прямо идёт на пустое поле
illegal-tavreli-pawn = В таврелях { -pawn } встаёт на чужую фигуру наискосок, а на свою — прямо
illegal-no-double-step = На два поля { -pawn } идёт только самым первым ходом со своего места
illegal-no-en-passant = В «Лавине» нет взятия на проходе
illegal-castling-right-lost = Рокироваться можно, только если { -king } и { -rook } не покидали своих мест
illegal-castling-rook-covered = Для рокировки на ратоборце не должно быть других фигур
illegal-castling-blocked = Для рокировки между { -king(case: "ins") } и { -rook(case: "ins") } должно быть пусто, а поле { $square } занято
illegal-castling-attacked = Нельзя рокироваться из-под шаха, под шах и через битое поле, а { $square } под боем
illegal-stays-in-check = Вам шах от { stone.gen } с { $square }, и этот ход от него не защищает
illegal-into-check = Там ваш { -king } попадёт под шах от { stone.gen } с { $square }
illegal-pinned = Так ваш { -king } окажется под ударом { stone.gen } с { $square }
illegal-uncovers = Так откроется { stone } и нападёт на { -king(case: "your") }
illegal-promotion-due = Пешка превращается: укажите, в ферзя, ладью, слона или коня
illegal-no-promotion = Выбирают фигуру только при превращении на последней горизонтали: { -queen(case: "acc") }, { -rook(case: "acc") }, { -bishop(case: "acc") } или { -knight(case: "acc") }
illegal-tied-promotion = У этого ратника нет выбора: он становится { role.ins }
illegal-push-due = Теперь толкните одну из пешек { side.gen }
illegal-no-pushes = Толчки бывают только в «Лавине»
illegal-push-on-first-turn = На первом ходу белые пешку не толкают
illegal-push-astray = Пешку толкают на одно поле прямо вперёд
illegal-push-blocked = Толкнуть пешку можно только на пустое поле, а { $square } занято
illegal-no-pawn-to-push = Пешку { side.gen } толкают на одно поле вперёд, и на { $square } ни одна не попадает
illegal-owners-choice-due = Пешка после толчка превращается, и фигуру выбирают { side.low }

## Why a position is refused

fen-fields = в FEN не больше шести частей: фигуры, очередь хода, рокировки, взятие на проходе и два числа
fen-shape = на доске должно быть восемь горизонталей по восемь полей
fen-symbol = среди фигур лишний знак { $symbol }
fen-mover = непонятно, чей ход
fen-castling-field = непонятно, какие рокировки разрешены
fen-en-passant = непонятно поле взятия на проходе
fen-quiet-turns = непонятен счётчик пятидесяти ходов
fen-move-number = непонятен номер хода
fen-not-russian = башни, ратники с назначенной фигурой, `~`, `*` и хелги бывают только в русских шахматах
fen-born-amazon = хелги — всегда превращённый ратник, и пишется A~
fen-too-many-stones = фигур должно быть не больше { $most }
fen-kings = у { side.gen } должен быть ровно один { -king }
fen-covered-king = { -king } на { $square } накрыт, а на него вставать нельзя
fen-covered-promotion = превращённый ратник на { $square } накрыт, а значит, он снова ратник
fen-pawn-on-last-rank = { -pawn } на { $square } стоит на последней горизонтали без превращения
fen-pawn-on-first-rank = { -pawn } на { $square } стоит на своей первой горизонтали
fen-castling-right = для рокировки { $letter } { -king } и { -rook } должны стоять на своих местах, и не на других фигурах
fen-waiting-side-in-check = { -king } { side.gen } под шахом, а ход соперника

## What is wrong with a word, a game or a file

notation-error-not-a-turn = Это не ход
notation-error-out-of-reach = На { $square } { stone } пойти не может
notation-error-other-man = На { $square } стоит { stone }
notation-error-squares-apart = Поля одного хода пишутся через дефис: { $from }-{ $to }
known-letters = Cairn понимает буквы K Q R B N A, русские Кр Ф Л С К и значки фигур
notation-error-foreign-letter = Возможно, { $letter } — буква фигуры на другом языке. { known-letters }
notation-error-twin-letter = { notation-error-out-of-reach }: возможно, это буква другого языка. { known-letters }
notation-error-ambiguous = Это может быть { $candidates }
notation-error-lacking = { $reason }: { $candidates }
read-error-open-comment = у этого комментария нет закрывающей скобки { "}" }
read-error-open-bracket = эта скобка не закрыта; закройте или уберите её
read-error-stray-bracket = эта скобка ничего не закрывает; добавьте открывающую или уберите её
read-error-open-tag = в конце этого тега нет "]
read-error-unquoted-tag = значение тега пишется в кавычках, например [White "Анна"]
read-error-too-many-turns = в партии больше 100 000 полуходов, а это предел
read-error-too-deep = варианты вложены глубже 1000 уровней, а это предел
read-error-too-many-words = в партии больше 1 000 000 слов и знаков, а это предел
read-error-null-move = это пустой ход, а пропускать ход правила не разрешают
read-error-interrupted = этот текст сливается с очередным ходом; возьмите примечание в { "{" }фигурные скобки{ "}" } или поставьте номер хода
read-error-not-a-turn = { notation-error-not-a-turn }; ход пишется как Nf3, e2-e4 или O-O, а примечание — в { "{" }фигурных скобках{ "}" }
read-error-turn-in-sentence = неясно, сделан этот ход или только упомянут; возьмите примечание в { "{" }фигурные скобки{ "}" }
read-error-early-result = после этого результата партия продолжается; перенесите его в конец или уберите
read-error-other-position = в партии здесь другая позиция; чтобы начать новую партию, нумеруйте её ходы с 1
read-error-undecoded = в кодировке { $encoding } это не ход и не результат; укажите верную через --encoding
read-error-wrong-number = здесь должен быть { $number }-й ход { side.gen }: ход или строка пропущены либо повторены
read-error-fen = позиция не принята: { $reason }
read-error-other-game = в эту игру Cairn не играет
read-error-contradiction = в файле указано { $tag }, а это не та игра, что --variant { $flag }
read-error-newer-format = партия сохранена более новым Cairn; чтобы открыть её, обновите программу
read-error = { $line }:{ $column }: { $words }: { $reason }
read-error-in-file = { $path }:{ $error }
note-variant-guessed = тега Variant нет, поэтому партия прочитана как { $variant }
note-renumbered = у первого хода номер { $written }, а в FEN — { $fen }; оставлен номер из FEN
note-castling-dropped = для рокировки { $letter } из FEN не хватает фигур, и право на неё снято
note-goes-on = партия продолжается внутри текста; если этот ход не сделан, возьмите его в { "{" }фигурные скобки{ "}" }
note-passed-over = это пропущено как комментарий; если ход сделан, начните строку с его номера
note-prose = это не ход и не результат, поэтому сохранено как комментарий, словно в { "{" }фигурных скобках{ "}" }
note-no-variation = это нельзя сыграть вместо предыдущего хода, поэтому оно сохранено как комментарий
note-unnumbered = этот ход сделан, хотя у него нет номера; если это примечание, возьмите его в { "{" }фигурные скобки{ "}" }
note-unused-position = из этой позиции нет ходов, поэтому она сохранена как комментарий
note-doubtful-end = ходы после этого прочитаны как другая партия; если это не так, уберите эти слова
note-other-result = этот результат отменяет прежний, { $earlier }; оставьте только верный
note-no-result = это не 1-0, 0-1, 1/2-1/2 и не *, поэтому такой результат не учтён
note-start = партия начинается с этой позиции
note-result-in-prose = результат взят из текста
note-no-ending = результат, доска или следующие ходы говорят другое, поэтому эти слова остались комментарием
note-cut = запись обрывается здесь, не дойдя до результата: возможно, файл обрезан
note-other-man = буква не та; ход сделан по полям, а на { $square } стоит { stone }
note-encoding = кодировка, по-видимому, { $encoding }; другую можно указать через --encoding
note-bad-bytes = часть байтов не в кодировке { $encoding }, и эти буквы не прочитаны
note-result-overruled = это не так, на доске { $score }: { $ending ->
    [checkmate] мат
    [stalemate] пат
    [forfeit] роковой толчок
    [material] матовать нечем
    [repetition] позиция повторилась
    [fifty-moves] правило пятидесяти ходов
   *[other] партия окончена
}
file-system = { $kind ->
    [missing] нет такого файла или папки
    [forbidden] нет прав доступа
    [full] на диске нет места
   *[any] { $words }
}
file-unreadable = { $path }: { $reason }
file-too-large = файл больше { $mebibytes } МиБ, а это предел
file-too-many-games = в файле больше 100 000 партий, а это предел для списка
file-no-data-folder = нет папки для данных
file-not-in-save-folder = этого файла нет среди сохранённых партий
file-not-a-file = это не обычный файл
file-exists = такой файл уже есть, и он останется как был
file-in-other-encoding = похоже, файл в кодировке { $encoding }, а дописывать Cairn умеет только в Юникод
file-has-bad-bytes = часть байтов файла не в кодировке { $encoding }, поэтому Cairn его не меняет
file-changed = файл защищён от записи, или в него пишет другая программа
file-open-ended = файл обрывается посреди партии или комментария, и дописать к нему нельзя
file-without-game = в файле нет партии: ни одна строка не начинается с хода, его номера или тега
file-without-that-game = партии номер { $number } нет; в файле их { $count }
resume-at-fault = { $error }. Продолжить с последнего верного хода можно через `cairn replay`
diagram-unpainted = картинку сделать не удалось

## Why a turn was a mistake, and what a turn is for

in-moves = { $moves ->
    [one] в { $moves } ход
    [few] в { $moves } хода
   *[many] в { $moves } ходов
}
why-push = Неверный толчок.
why-stones = Не то число фигур.
why-again = То же было на { $number }-м ходу.
why-other = Шансы { side.gen } падают с { $before }% до { $after }%. Сильнее { $better }.
event-after = { $missed ->
    [yes] В лучшем варианте после { $turn }
   *[no] После { $turn }
}
event-mate = { $after } { side.low } получают мат.
event-forfeit-now = { $after } { -king } { side.gen } сам оказывается под ударом, а это проигрыш.
event-forfeit = { $after } { side.low } проигрывают: безопасных толчков не осталось.
event-few-pushes = { $after } у { side.gen } в этой позиции { $pushes ->
    [0] нет безопасных толчков
    [1] всего один безопасный толчок
   *[other] всего { $pushes } безопасных толчка
}.
event-stalemate = { $after } у { side.gen } пат, и это ничья.
event-repetition = { $after } позиция повторяется в третий раз, и это ничья.
event-perpetual = { $after } { side.low } делают ничью вечным шахом.
event-drawn = { $after } на доске ничья.
event-gain = { $kind ->
    [takes] { $after } { side.low } забирают { role.acc } на { $square }.
    [exchange] { $after } { side.low } выигрывают { role.acc } на { $square }, а отдают меньше.
    [tower] { $after } { side.low } выигрывают башню на { $square }, а в ней { role.acc }.
    [freed] { $after } { role } { side.gen } на { $square } выходит из плена.
    [promotes] { $after } у { side.gen } на { $square } появляется { role }.
    [pushed] { $after } из-за толчка у { side.gen } на { $square } появляется { role }.
    [forced] { $after } у { side.gen } на { $square } появляется { role }: безопасного толчка уже не было.
   *[wins] { $after } { side.low } выигрывают { role.acc } на { $square }.
}
event-fork = К этому ведёт вилка { $turn }.
event-checks = До этого { side.low } каждым ходом дают шах.
event-guard-pushed = Толчок в ходе { $turn } уводит защитника поля { $square }.
idea-mates = { $moves ->
    [1] Это мат.
   *[other] Это мат { in-moves }.
}
idea-forfeit = { $moves ->
    [1] Теперь у соперника проигрывает любой толчок.
   *[other] У соперника кончаются безопасные толчки: выигрыш { in-moves }.
}
idea-resists = Партию не спасти, но это самая упорная защита.
better-promotion = Хозяину пешки стоило выбрать { role.acc }.

## What commands do: in the help, and in the game's menu

do-interrupt = Выйти немедленно
do-suspend = Приостановить и вернуться в оболочку
do-other-games = Другие партии
do-back = Назад, к прежнему экрану
do-send = Копировать, сохранить
do-copy-fen = Копировать позицию (FEN)
do-copy-pgn = Копировать партию (PGN)
do-save-game = Сохранить партию в файл
do-save-picture = Сохранить диаграмму
do-save-page = Сохранить веб-страницу
do-start-menu = Главное меню
do-look = Вид и язык
do-menu = Меню партии
do-help = Справка и правила
do-quit = Выйти
do-cursor = Двигать курсор
do-round = Перебирать фигуры, у которых есть ход, а затем их поля
do-choose = Выбрать фигуру, поставить её
do-stones = Сколькими фигурами башни пойти
do-put-back = Отменить начатый ход
do-prompt = Набрать ход или команду
do-step = На ход назад, на ход вперёд
do-step-back = Посмотреть на ход назад
do-step-on = Посмотреть на ход вперёд
do-leap = На пятнадцать полуходов назад, вперёд
do-ends = В начало, в конец
do-variation = Выбрать вариант
do-mistake = К следующей ошибке, к предыдущей
do-flip = Перевернуть доску
do-hint = Подсказка
do-drop-hint = Убрать подсказку
do-comment = Комментарий к ходу
do-mark = Оценить ход: ! или ?
do-names = Имена игроков
do-read = Прочесть комментарий
do-main-line = Сделать вариант главным
do-delete-variation = Удалить вариант
do-edit-position = Изменить позицию
do-return = Вернуться к партии после просмотра
do-take-turn-back = Вернуть ход
do-restore = Повторить этот ход
do-resign = Сдаться
do-offer-draw = Предложить ничью
do-claim-draw = Потребовать ничью
do-pause = Остановить часы
do-unpause = Пустить часы
do-give-time = Подарить 15 секунд
do-rematch = Реванш со сменой цвета
do-turn-board = Вращать доску каждый ход
do-still-board = Не вращать доску
do-stop-review = Прервать разбор
do-autoplay = Включить и выключить автопоказ
do-pace = Автопоказ быстрее, медленнее
do-review = Разобрать партию
do-play-on = Доиграть с этого места
do-other-variant = Прочесть файл по другим правилам
do-take-back = Отменить результат
do-save-copy = Сохранить как новую
do-save-line = Сохранить вместе с вариантом движка на доске
do-engine = Включить и выключить движок
do-threat = Показать угрозу
do-play-out = Разыграть вариант на доске
do-leave-line = Вернуться из варианта к партии
do-summary = Итоги разбора
do-add-exercise = Добавить в файл заданий
do-go-on = Дальше или ещё раз
do-reveal = Показать ответ
do-analyse = Анализировать
do-next-exercise = Следующее задание, предыдущее
do-contents = Список заданий
do-put-white = Поставить белую фигуру
do-put-black = Поставить чёрную фигуру
do-remove = Снять верхнюю фигуру
do-undo = Отменить
do-use-tool = Выбрать и поставить или применить инструмент
do-tool = Следующий инструмент, предыдущий
do-drop-tool = Вернуть фигуру или отложить инструмент
do-officer = Кем станет ратник; превращённая ли фигура
do-mover = Чей ход
do-castling = Рокировки: короткая и длинная у белых, затем у чёрных
do-variant = Следующая игра
do-type-fen = Набрать FEN или команду
do-play = Играть вдвоём
do-play-computer = Играть с компьютером
do-clear = Очистить доску
do-start = Начальная позиция
do-select = Выбрать строку
do-page = На пятнадцать строк вверх, вниз
do-first-last = К первой строке, к последней
do-switch = Переключить значение в строке
do-take = Подтвердить выбор
do-new-game = Новая партия: «Лавина», русские шахматы или обычные
do-resume = Доиграть
do-filter = Искать по любым словам в столбцах
do-end-filter = Закончить ввод; ещё раз — показать все партии
do-delete = Удалить сохранённую партию, с подтверждением
do-close = Закрыть
do-turn-page = Листать
do-read-on = Следующая страница; после последней — закрыть
do-scroll = Прокрутить
do-enter = Сделать ход или выполнить команду
do-complete = Дополнить
do-recall = Вернуть прошлую строку
do-keep = Принять ответ
do-caret = Двигаться по строке
do-caret-word = Двигать его по словам
do-erase = Стереть букву
do-erase-word = Стереть слово
do-erase-all = Стереть строку

## The same in the hint line

hint-back = назад
hint-menu = меню
hint-help = справка
hint-quit = выход
hint-move = поле
hint-pawn = пешка
hint-pick-up = выбрать
hint-put-down = поставить
hint-push = толкнуть
hint-stones = сколько
hint-put-back = отмена
hint-move-back = отмена хода
hint-type = ввод
hint-forward = вперёд
hint-mistakes = ошибки
hint-flip = доска
hint-return = к партии
hint-step = ходы
hint-variation = вариант
hint-pace = темп
hint-stop-review = прервать разбор
hint-autoplay = показ
hint-go-on = дальше
hint-switch = сменить
hint-select = выбор
hint-take = готово
hint-resume = доиграть
hint-filter = поиск
hint-done = готово
hint-all-games = все партии
hint-delete = удалить
hint-close = закрыть
hint-next-page = дальше
hint-scroll = прокрутка
hint-recall = повтор
hint-complete = дополнить
hint-keep = готово
hint-clear = стереть
hint-try = свой ход
hint-engine = движок
hint-threat = угроза
hint-review = разбор
hint-summary = итоги
hint-play-out = разыграть
hint-hint = подсказка
hint-reveal = ответ
hint-analyse = анализ
hint-skip = пропуск
hint-remove = снять
hint-undo = вернуть
hint-redo = повторить
hint-use-position = игра, анализ
hint-after-game = реванш, меню

## The help

help-keys = Все клавиши
help-first = Для игры хватит нескольких клавиш
first-cursor = { $pushes ->
    [yes] Двигать курсор, а после хода — выбирать пешку для толчка.
   *[no] Двигать курсор.
}
first-choose = { $pushes ->
    [yes] Выбрать фигуру, поставить её, толкнуть пешку.
   *[no] { first-choose-man }
}
first-choose-man = { $towers ->
    [yes] Выбрать фигуру и поставить её. У башни + и - меняют, сколько фигур пойдёт.
   *[no] Выбрать фигуру и поставить её.
}
first-put-back = Отменить начатый ход.
first-type = Или просто наберите ход и нажмите Enter.
first-take-back = Вернуть ход, чтобы сделать другой.
first-menu = Меню: подсказка, ничья, сдаться и всё остальное.
first-quit = Выйти. Каждый ход уже сохранён.
topic-choosing = Выбор
topic-solving = Решение
topic-arranging = Расстановка
topic-stepping = Просмотр партии
topic-moving = Ход
topic-advice = Советы движка
topic-game = Партия
topic-program = Программа
key-space = Пробел
help-stones = Знаки на таврелях
stones-marks = Знак стоит на таврели сверху, а у накрытой — на ребре. У волхва восемь лучей идут через золотой круг, у хелги — через голубой ромб.
stones-edge = Знак ратника — галочка. Маленький коричневый знак на ребре — фигура, которой он станет.
stones-promoted = Фигура с золотой каймой — превращённый ратник.
stack-top = Башня принадлежит верхней фигуре и ходит, как она. Светлые таврели у белых, тёмные у чёрных.
stack-height = Число на золотом — высота башни. У одиночной фигуры числа нет.
stack-edges = Под верхней видны рёбра остальных фигур, сколько поместится. Нижнее может означать сразу несколько; если они разного цвета, оно двухцветное.
help-marks = Знаки на доске и мышь
help-typed = Команды, которые можно набрать
page-count = { $page } из { $pages }
help-mouse = { $towers ->
    [yes] Ходите щелчками или перетаскиванием, в том числе на свою фигуру. Щелчок по выбранной фигуре или правая кнопка — отмена. Колесо меняет число фигур.
   *[no] Ходите щелчками или перетаскиванием. Щелчок по выбранной фигуре или правая кнопка — отмена.
}
mark-cursor = Курсор
mark-step = Точка: сюда можно пойти
mark-enemy = { $towers ->
    [yes] Чужая фигура, на которую можно встать
   *[no] Чужая фигура, которую можно взять
}
mark-own = Своя фигура, на которую можно встать
mark-push = Стрелка: сюда можно толкнуть пешку
mark-danger = { $pushes ->
    [yes] Шах или толчок, которым можно проиграть
   *[no] Шах
}
mark-attack = Линия, по которой после толчка нападут на короля
mark-moved = Последний ход
mark-pushed = Последний толчок
mark-hint = Подсказка
help-towers = Как читать башню
tower-top = Главная фигура на поле — верхняя. Башня принадлежит ей и ходит, как она.
tower-height = Справа от неё, на золотом, — высота башни. У одиночной фигуры числа нет.
tower-pile = Под числом — накрытые фигуры, сверху вниз: светлые у белых, тёмные у чёрных. Первая лежит сразу под верхней, а последняя может означать сразу несколько.
tower-mixed = { $picture ->
    [yes] Если последняя разделена наискось, она означает несколько фигур обоих цветов.
   *[no] Если значок двухцветный, цвет фигуры — сверху. Низ значит, что глубже есть фигуры другого цвета.
}
tower-mixed-plain = Этот знак говорит, что глубже есть и фигуры другого цвета.
tower-officer = { $picture ->
    [yes] На ратнике нарисовано, кем он станет. Золотая корона — это хелги.
   *[no] Значок рядом с ратником — кем он станет. { $amazon } — это хелги.
}
tower-promoted = { $picture ->
    [yes] Фигура с золотой медалью — превращённый ратник. Всадник в короне — хелги.
   *[no] Фигура с этим знаком — превращённый ратник.
}
tower-case = Белые — заглавные буквы или контуры, чёрные — строчные или сплошные значки.
tower-panel = Сбоку от доски башни показаны целиком. Слишком высокая продолжается в соседнем столбце.

## On any screen

window-too-small = Cairn нужно окно { $needed }, а это — { $actual }.
larger-window = В окне побольше фигуры нарисованы: от 102×25 или от 96×29.
menu-title = Меню
failure-title = Не получилось
answer-close = Закрыть
answer-go-back = Нет, вернуться
answer-delete = Да, удалить
leave-title = Выйти без сохранения?
leave-unsaved = Не сохранено: { $work }.
unsaved-review = разбор
unsaved-annotations = правки в примечаниях
unsaved-turns = сделанные вами ходы
unsaved-setup = расставленная позиция
answer-save-and-leave = Сохранить и выйти
answer-leave = Да, выйти
save-failed = Не сохранено: { $reason }. С каждым ходом — новая попытка.
save-moved = Файл этой партии кто-то изменил, поэтому дальше она пишется в новый
typed-refused = { $words }: { $reason }
record-differs = В этой записи стоит { $words }, а в партии было { $turn }.
other-game-title = Это другая партия
answer-open-it = Да, открыть её
record-other-number = Эта запись начинается с другого хода, а в партии сейчас { $number }-й.
record-other-start = У этой записи другие правила или другая начальная позиция.
record-adds-nothing = В этой записи нет новых ходов
typed-not-now = { $name }: здесь и сейчас этого сделать нельзя

## Copying and saving

copied = { $kind } в буфере обмена. Если терминал этого не умеет, выделите текст здесь.
file-question = { $adds ->
    [yes] В какой файл добавить?
   *[no] Имя нового файла
}
file-saved = Сохранено: { $path }
exercise-title-question = Название задания
exercise-task-question = Теперь условие, как его прочтёт ученик
exercise-added = Добавлено как задание { $number }. Решать: cairn puzzles { $path }

## The opening menu

motto = Две необычные шахматные игры для двоих за одной клавиатурой
start-menu-play-on = Доиграть
start-menu-new-game = Новая партия
start-menu-computer = Против компьютера
start-menu-learn = Учиться
start-menu-more = Ещё
start-menu-puzzles = Задачи
start-menu-puzzles-both = обе игры
start-menu-puzzles-file = из файла
start-menu-editor-detail = Для игры, анализа или задания
start-menu-progress = { variant }, ход { $number }  { $date }
start-menu-lesson = Урок: { variant }
start-menu-lesson-rules = 1 из 2: правила
start-menu-lesson-first-moves = 2 из 2: первые ходы и ловушки
start-menu-lesson-basics = Как ходят фигуры и что такое мат
start-menu-saved-detail = Все: доиграть, посмотреть или удалить
start-menu-look-detail = Доска, фигуры, English
start-menu-browse-detail = Запись ходов или PGN
saved-games = Сохранённые партии
variant-rules = { $variant ->
    [avalanche] уравненные правила
    [avalanche-original] исходные правила
    [russian] обычные правила
    [tavreli] турнирные правила (таврели)
   *[chess] Обычные
}
variant-pitch = { $variant ->
    [avalanche] Сделав ход, вы ещё толкаете пешку соперника.
    [avalanche-original] Сделав ход, вы ещё толкаете пешку соперника. Белые толкают и на первом ходу.
    [russian] Фигуры не уходят с доски, а складываются в башни. На своих ратник встаёт наискосок.
    [tavreli] Фигуры не уходят с доски, а складываются в башни. На своих ратник встаёт прямо.
   *[chess] Те самые шахматы, которые знают все.
}
differences = Не как в шахматах
pitch-stake = { $towers ->
    [yes] Башня принадлежит верхней фигуре и ходит, как она.
   *[no] Если после толчка ваш король под боем, вы проиграли.
}
pitch-first-turn = Чтобы уравнять шансы, первый ход белых — без толчка.

## Settings

settings-unusable = Настройки не сохраняются ({ $reason }): { $path }
settings-syntax = Строка { $line } не вида `имя = "значение"`, действуют обычные настройки: { $path }
settings-unknown = Строка { $line }: настройки { $key } нет, она пропущена: { $path }
settings-value = Строка { $line }: у { $key } не бывает такого значения, строка пропущена: { $path }
look-title = Запоминается
look-board = Доска
look-theme = Цвета
look-men = Фигуры
look-slide = Анимация
look-no-picture = Терминал не сообщил, что умеет показывать картинки, поэтому доска из символов.
look-no-stones = Таврели рисуются только там, где доска — картинка.
look-language = Язык
ascii-is-english = В режиме ASCII экран английский. Его можно выключить в пункте «Вид и язык».
look-pieces = Значки
look-ascii = Только ASCII
look-choice = { $choice ->
    [picture] картинка
    [blocks] блоки
    [glyphs] значки
    [chessmen] шахматные
    [stones] таврели
    [wood] дерево
    [sea] море
    [clear] дальтоникам
    [letters] буквы
    [figurines] фигурки
    [en] English
    [ru] русский
    [yes] да
    [no] нет
   *[auto] авто
}

## On the way to the board

computer-name = Cairn, уровень { $level }
new-game-start = Начать партию
new-game-clock = Часы
new-game-opponent = Соперник
new-game-level = Уровень
next-level = Следующая партия — на уровне { $level }.
level-follows = под вас, сейчас { $level }
level-named = { $level }, { $step ->
    [0] только учится
    [1] первые партии
    [2] новичок
    [3] ученик
    [4] любитель
    [5] опытный любитель
    [6] разрядник
    [7] сильный разрядник
    [8] знаток
    [9] мастер
   *[other] в полную силу
}
new-game-no-name = без имени
new-game-no-clock = без часов
new-game-two-people = играем вдвоём
new-game-computer = компьютер за { side.gen }
new-game-name-advice = Наберите имя или оставьте строку пустой.
new-game-clock-advice = Выберите или наберите минуты + секунды за ход: 7+2. Разное время для белых и чёрных: 10+5/3+2.
new-game-level-advice = { $follows ->
    [yes] После вашей победы уровень растёт, после поражения снижается.
   *[no] 0 — для самых первых партий, 5 — самый сильный.
}
new-game-bad-clock = { $clock } — не контроль времени. Нужны минуты на партию и секунды за ход, например 7+2
new-game-bad-fen = { variant }: с этой позиции начать нельзя, { $reason }

## Opening a file

browse = Открыть файл
browse-path = Путь:
browse-advice = Наберите путь или выберите из списка.
browse-nothing = Ни один файл и ни одна папка так не начинаются.

## Lists of games

players = { $white } – { $black }
list-game = Партия
list-date = Дата
list-variant = Игра
list-result = Итог
list-damaged = сбой
list-damage = Запись повреждена: { $reason }
list-count = { $games ->
    [one] { $games } партия
    [few] { $games } партии
   *[many] { $games } партий
}
list-count-cut = { $count }; в списке только первые 100 000
list-count-filtered = найдено { $shown } из { $games }
list-empty = Сохранённых партий пока нет.
list-filtered-out = Таких партий нет.
list-filter = Поиск:
delete-game-title = Удалить партию?
delete-game = { $games ->
    [1] { $file } будет удалён навсегда.
   *[other] { $file } будет удалён навсегда, а партий в нём { $games }.
}

## Around the board

state-saved = сохранено
state-replay = { $guessed ->
    [yes] просмотр, игра угадана
   *[no] просмотр
}
state-over = { $saved ->
    [yes] окончена, сохранена
   *[no] окончена
}
state-analysis = анализ
state-exercise = { $solved ->
    [yes] ✓ { $number } из { $all }
   *[no] { $number } из { $all }
}
state-lesson = урок, шаг { $step } из { $steps }
score = очки: { $points }
moves = Ходы
moves-in-variation = Вариант
moves-note = прим.
comment-cut = … дальше — по клавише { $key }
comment-title = Комментарий
turn-mark = { $symbol } { $number ->
    [1] хороший
    [3] блестящий
    [5] интересный
    [6] сомнительный
    [2] ошибка
   *[4] грубая ошибка
}
turn-mark-none = Без оценки
name-question = Кто играет за { side.gen }
evaluation-mate = { $moves ->
    [0] Победа { side.gen }
   *[other] Мат { in-moves }: { side.low }
}
evaluation-win = { $moves ->
    [0] Победа { side.gen }
   *[other] Победа { side.gen } { in-moves }
}
towers = Башни
towers-more = ещё { $towers }
stone-tied = ратник → { role }
stone-promoted = { role } из ратника
spoils = { $towers ->
    [yes] в плену
   *[no] взято
}

## The status line

player-and-side = { $name } ({ side.low })
side-to-move = Ход { side.gen }
player-to-move = Ход { side.gen } ({ $name })
player-in-check = { $player }, шах
status-pick = { $pushes ->
    [yes] { $player }: выберите фигуру. Потом будет толчок.
   *[no] { $player }: выберите фигуру.
}
status-type = { $pushes ->
    [yes] { $player }: наберите ход и толчок, как Nf6/a3.
   *[no] { $player }: наберите ход.
}
status-carrying = { $player }: { $load }.
load-man = { role } с { $square }
load-stones = { role } с { $square }, { $carried }
aim-anywhere = Выберите поле.
aim-own = { $key } — на { role.own }.
aim-enemy = { $key } — на { stone.acc }.
status-push = { $player }: теперь толкните пешку { side.gen }.
status-choose = { $player }: выберите, кем станет пешка ({ $key }).
status-thinking = { $player }: думаю…
status-claim = { $ending ->
    [repetition] { $player }: повторение, можно требовать ничью ({ $key }).
   *[other] { $player }: 50 ходов, можно требовать ничью ({ $key }).
}
status-to-move = { $last ->
    [yes] { $turn }. Здесь запись кончается.
   *[no] { $turn }.
}
status-autoplay = { $turn }. Автопоказ: { $seconds } с на ход.
status-go-on = Нажмите { $key }, чтобы идти дальше.
status-try-again = Нажмите { $key } и попробуйте ещё раз.
banner-looking-back = { $timed ->
    [yes] ПРОСМОТР, часы стоят. Можно сделать другой ход. { $key } — к партии.
   *[no] ПРОСМОТР. Можно сделать другой ход. { $key } — вернуться к партии.
}
banner-paused = ПАУЗА. { $key } — пустить часы.
banner-waiting = { side-to-move }. Любая клавиша пускает часы.

## Advice, while a turn is made

advice-thinking = Думаю над подсказкой. { $key } — отмена.
advice-no-move = { $tower ->
    [yes] Так ходов нет. Выберите другое число фигур. { $key } — отмена.
   *[no] У этой фигуры нет ходов. Выберите поле, чтобы узнать почему. { $key } — отмена.
}
advice-officer = Этот ратник станет { role.ins }.
advice-own-men = На отмеченную свою фигуру можно встать. Чтобы пойти другой, сначала нажмите { $key }.
split-leaves = На { $square } останется { stone }.
split-leaves-promoted = На { $square } останется ратник { side.gen } и станет { role.ins }.
split-checks-you = Он нападёт на вашего волхва.
split-checks = Он объявит шах.
advice-all-lose = После этого хода проигрывает любой толчок. { $key } — отмена
advice-all-can-lose = После этого хода проигрывает любой толчок, если пешка превратится с шахом. { $key } — отмена
advice-push-loses = После этого толчка ваш король окажется под боем, и вы сразу проиграете
advice-push-can-lose = После этого толчка пешка может превратиться с шахом, и вы проиграете
advice-push = Пешка с { $from } пойдёт на { $to }.
hint-man = Подсказка: посмотрите на { role.acc } { $square }. Ещё раз { $key } — весь ход.
hint-turn = Подсказка: { $advice }
advise-castling = Рокировка, { $from } → { $to }.
advise-move = { $from } → { $to }.
advise-carry = { $from } → { $to } { $carried }.
advise-push = толкнуть { $from } → { $to }.
advise-promotion = Провести { -pawn(case: "acc") } { role.into }.
advise-then-push = Затем толчок { $from } → { $to }.
either-title = Какой ход?
either = Русскими буквами это один ход, а по тем же клавишам — другой.
promotion-title = { $player }, выбирайте
promotion-own = Ваша пешка дошла до { $square }. Кем она станет?
promotion-pushed = Вашу пешку толкнули на { $square }. Кем она станет?
promotion-wins = { role }: шах и победа
push-loses-title = Это роковой толчок
push-loses = С пешкой на { $square } ваш король под боем, и вы сразу проигрываете.
push-can-lose-title = Это опасный толчок
push-can-lose = На { $square } пешка превратится. Соперник может выбрать фигуру, которая объявит шах, и сразу выиграть.
answer-push = Да, толкнуть

## A turn that was played

way = { $from } → { $to }
way-taking = { $from } → { $to } и берёт { stone.acc }
way-onto-own = { $from } → { $to } и встаёт на { role.own }
way-onto = { $from } → { $to } и встаёт на { stone.acc }
carried-all = всей башней ({ $height })
carried-top = { $stones ->
    [1] одной верхней
    [2] двумя верхними
    [3] тремя верхними
    [4] четырьмя верхними
    [5] пятью верхними
   *[other] { $stones } верхними
} из { $height }
told-move = { stone.cap } идёт { $way }.
told-split = { stone.cap } снимает { $stones ->
    [1] одну фигуру
    [2] две фигуры
    [3] три фигуры
    [4] четыре фигуры
    [one] { $stones } фигуру
    [few] { $stones } фигуры
   *[many] { $stones } фигур
} из { $height ->
    [2] двух
    [3] трёх
    [4] четырёх
    [5] пяти
   *[other] { $height }
}: { $way }.
told-tower = { stone.cap } идёт { $carried }: { $way }.
told-castling = { $short ->
    [yes] { side } рокировались в короткую сторону.
   *[no] { side } рокировались в длинную сторону.
}
told-demotion = Накрытая фигура — снова ратник.
told-promotion = { -pawn(case: "cap") } становится { role.ins }.
told-uncovered = { $promoted ->
    [yes] Открылся ратник { side.gen } и стал { role.ins }.
   *[no] Открылся { stone }.
}
told-push = Толчок: { $from } → { $to }.
told-push-promotion = Толчок: { $from } → { $to }, и { side.low } ставят { role.acc }.
told-push-skipped = Толчка нет: ни одна пешка { side.gen } не может идти.
told-first-turn = Первый ход белых — без толчка.

## A game in play

computers-turn = Сейчас ход компьютера
computers-turn-here = Здесь ход компьютера. Нажмите { $key }, чтобы идти дальше
resign-title = Сдаться?
answer-resign = Сдаться: { $player }
answer-play-on = Нет, играем дальше
give-time-title = Кто получит 15 секунд?
draw-title = Ничья?
draw-offer = { $offerer }: «Предлагаю ничью». { $other }, вы согласны?
answer-draw = Да, ничья
draw-declined = Компьютер отказывается от ничьей и играет дальше
claim-refused = Ничью можно требовать при троекратном повторении позиции или по правилу пятидесяти ходов
takeback-title = Играть с этого места?
takeback = { $turns ->
    [one] Сыгранный отсюда { $turns } полуход останется в записи как вариант.
    [few] Сыгранные отсюда { $turns } полухода останутся в записи как вариант.
   *[many] Сыгранные отсюда { $turns } полуходов останутся в записи как вариант.
}
answer-play = Да, сделать ход
rematch-title = Начать новую партию?
rematch-unfinished = Эта ещё не окончена. Она останется среди сохранённых.
answer-rematch = Да, реванш
rematch-begun = Новая партия со сменой цвета.
delete-variation-title = Удалить вариант?
delete-variation = Его ходы и комментарии пропадут навсегда.

## A replay, and a game after its end

file-note = Замечание: { $note }.
guessed-variant = В файле не названа игра, он прочитан так: { variant }. { $key } — прочесть по другим правилам.
fault-title = Ошибка в строке { $line }
game-over = Здесь ходов больше нет. { $back } — назад, чтобы попробовать другой, { $menu } — меню
playing-on = Партия продолжается отсюда и пишется в новый файл.
reopened = Партия снова идёт. Чем она кончилась раньше, осталось в записи.
copy-saved = Копия теперь среди сохранённых партий.
review-progress = Идёт разбор: { $percent }%
chances = Шансы
chances-of-white = Шансы белых: { $percent }%
no-mistakes = Ошибки не отмечены. Разобрать оконченную или открытую из файла партию можно через меню ({ $key })
mistake-ahead = Здесь лучше { $advice }
mistake-better = лучше
mistake-reply = далее
summary-title = Итоги разбора
summary-clean = Явных ошибок нет ни у кого.
summary-mistakes = Ошибки
summary-blunders = { "  " }грубые
summary-parts = { "  " }{ $pushes ->
    [yes] в толчке
   *[no] в делении
}
summary-worst = Худший
summary-move = ход { $number }
summary-go-through = Пройти по ошибкам
summary-largest-slip = Самый неточный ход
summary-try-again = Исправить ошибки { side.gen }

## The engine

engine = Движок
engine-depth = { $done ->
    [yes] Движок: глубина { $depth }, готово
   *[no] Движок: глубина { $depth }
}
engine-thinking = Думаю…
engine-game-over = Здесь партия окончена.
engine-chances = у { side.gen } { $percent }%
engine-best = Лучше всего { $advice }
threat = Угроза { side.gen }: { $advice }
threat-none = { side } не грозят выиграть ни партию, ни фигуру.
threat-thinking = Ищу угрозу…
threat-moot = { $check ->
    [yes] Угроза уже на доске: это шах.
   *[no] Здесь угроз нет: одной из сторон нечем ходить.
}

## The editor

editor = Расставить позицию
editor-men = Фигуры
editor-rules = Позиция
editor-tool = { $erases ->
    [yes] ластик
   *[no] рука
}
editor-mover = Ходят
editor-castling = { $has ->
    [yes] { "[x]" }
   *[no] { "[ ]" }
} { $short ->
    [yes] O-O
   *[no] O-O-O
}
editor-clear = пусто
editor-start = начало
editor-officer = ратник
editor-hand = Буква ставит фигуру, { $key } выбирает её для переноса. Можно вставить FEN.
editor-carrying = { $height ->
    [1] { $key } — поставить фигуру.
   *[other] В руке { $stones } из { $height }. { $key } — поставить.
}
editor-eraser = Щелчок или { $key } снимает верхнюю фигуру.
editor-man = Щелчок или { $key } ставит { stone.acc }.
editor-ready = Позиция годится. Нажмите { $key }, чтобы играть, анализировать или сохранить её.
editor-no-amazon = Хелги бывает только в русских шахматах
editor-no-officer = Наведите курсор на ратника, чтобы выбрать, кем он станет, или на фигуру, чтобы считать её превращённой
editor-bad-fen = Этот FEN не принят: { $reason }
setup-error = Так играть нельзя: { $reason }
setup-error-over = Такая партия кончилась бы, не начавшись. { $outcome }

## Lessons, puzzles, and mistakes that are tried again

exercise-untitled = Задание
exercise-waits = Нажмите { $key }, чтобы идти дальше
exercise-goes-on = { $shown ->
    [yes] Вот этот ход. Продолжайте.
   *[no] Верно. Продолжайте.
}
exercise-solved = Решено!
exercise-shown = Вот и весь ответ.
exercise-engines-choice = Движок выбрал бы { $turn }.
goal-win = { side } начинают и { $mate ->
    [yes] ставят мат
   *[no] выигрывают
} в { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}.
goal-forfeit-counts = Дайте мат или вынудите роковой толчок.
goal-unproved = Ход { side.gen }.
goal-gain = { side } начинают и получают перевес.
goal-defence = { side } в опасности. Найдите спасение.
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
   *[other] Найдите лучший ход { side.gen }.
}
goal-mend = Здесь вы сыграли { $turn }.
wrong-move = Нет, не этот ход.
wrong-push = Ход верный, а толчок — нет.
wrong-stones = Поля верные, а число фигур — нет.
wrong-reply = { side } играют { $turn }.
wrong-slower = Этот ход тоже выигрывает, но можно быстрее.
wrong-but-safe = Так тоже надёжно, но есть ход сильнее.
wrong-but-harmless = Это не ошибка, но есть ход сильнее.
wrong-but-sound = Это не ошибка, но в задании задуман другой ход.
try-again-title = Исправьте { $number }-й ход
contents-title = Решено: { $solved } из { $all }
contents-text = Выбрать тему: { $key }.
motifs-title = Темы
motifs-all = Все
contents-entry = { $solved ->
    [yes] ✓
   *[no] { " " }
} { $number }. { $title }
course-ended = Это было последнее задание. Решено: { $solved } из { $all }.
exercises-left-out = Не удалось прочесть заданий: { $count }. { $error }
exercise-note = Замечание к заданию { $number }: { $note }.
exercises-cut = Из файла взяты только первые { $most } заданий.
no-puzzles = заданий здесь нет; свои задачи у Cairn есть для «Лавины» и русских шахмат
progress-lost = Не удаётся запомнить, что решено: { $reason }
lesson-done = Правила вы знаете
lesson-to-game = Сыграть партию
lesson-to-next = Урок 2: первые ходы
lesson-other-turn = Так ходить можно, но урок просит о другом. Сделайте ход, отмеченный на доске
puzzle-unsolved = Задача по { $variant ->
    [avalanche] «Лавине»
    [avalanche-original] «Лавине»
    [russian] русским шахматам
    [tavreli] таврелям
   *[chess] шахматам
}
puzzle-title = { $motif ->
    [right-push] Верный толчок
    [checking-push] Шах толчком
    [forced-forfeit] Роковой толчок
    [pushed-promotion] Превращение в подарок
    [pushed-guard] Столкните защитника
    [opened-line] Толчок вскрывает линию
    [only-push] Единственный безопасный толчок
    [split] Башня делится
    [uncovered-check] Шах из-под башни
    [amazon] Хелги
    [uncovered-promotion] Вскрытое превращение
    [won-tower] Выиграйте башню
    [freed-captive] Освободите пленного
    [fork] Вилка
    [won-man] Выиграйте фигуру
    [promotion] Превращение
    [only-defence] Единственная защита
   *[other] { $motif }
}
puzzle-moral = { $motif ->
    [right-push] Толчок может испортить мат, поэтому он не менее важен, чем ход.
    [checking-push] Пешка, которую толкнули, может открыть шах.
    [forced-forfeit] Толкать обязательно, даже если толчок нападает на своего короля.
    [pushed-promotion] Соперник обязан толкать ваши пешки, даже на последнюю горизонталь.
    [pushed-guard] Пешка — плохой защитник: можно взять, а её оттолкнуть.
    [opened-line] Ход и толчок могут дать два нападения сразу.
    [only-push] Прежде чем толкать, посмотрите, на что пешка нападёт и что откроет.
    [split] Оставшиеся фигуры бывают не менее полезны, чем ушедшие.
    [uncovered-check] Оставшаяся фигура действует сразу.
    [amazon] Хелги ходит и как князь, и как всадник: ищите оба хода.
    [uncovered-promotion] Ратник, открывшийся на последней горизонтали, превращается сразу.
    [won-tower] Кто встал последним, тот забирает всю башню.
    [freed-captive] Отбейте башню, и ваши фигуры в ней снова ваши.
    [fork] Одна фигура нападает на две, а спасти успеют только одну.
    [won-man] Сначала проверьте все шахи, взятия и нападения.
    [promotion] Новая фигура часто ценнее любого взятия.
    [only-defence] Перед каждым ходом спросите себя, чем грозит соперник.
   *[other] { "" }
}

## A web page

page-avalanche = Как в шахматах, но после каждого хода надо ещё толкнуть на поле вперёд пешку соперника, если есть какую. Nf6/a3 — это ход Nf6 и толчок белой пешки на a3. Кто толчком оставил под боем своего короля, тот сразу проиграл. Во что превратить пешку, которую толкнули, выбирает её хозяин.
page-towers = Как в шахматах, но фигуры не уходят с доски: одна встаёт на другую, чужую или свою, и башня ходит как верхняя. Можно пойти только верхом башни и освободить фигуру под ним: e4(1)-c3 — ход одной верхней. Ратник (пешка) превращается в фигуру, которая на нём отмечена, а королевский — в хелги: это ферзь и конь сразу. Ратник, открытый на последней горизонтали, превращается сразу, а накрытый превращённый — снова ратник.
page-rules = { $variant ->
    [avalanche] { page-avalanche } Первый ход белых в партии — без толчка.
    [avalanche-original] { page-avalanche }
    [russian] { page-towers } На своих ратник встаёт наискосок.
    [tavreli] { page-towers } На своих ратник встаёт прямо.
   *[chess] { variant-pitch }
}
page-key = Клавиши, стрелки и знаки
page-keys = Листайте клавишами ← и →, проведите по доске или нажмите на ход. ↑ и ↓ ведут к его вариантам, а Esc или изогнутая стрелка выводит из варианта. N или кнопка ? ведёт к следующей ошибке.
page-tap-tower = Нажмите на башню, чтобы увидеть её фигуры и их названия.
page-push-arrow = Фиолетовая стрелка — последний толчок.
page-review-arrows = Перед ошибкой зелёная стрелка показывает лучший ход. После неё красная показывает ответ, который её наказывает.
page-graph = На графике шансы белых: чем больше светлого, тем лучше для них. Красная точка — ошибка. Нажмите на неё, чтобы перейти к этому ходу.
page-next-mistake = Следующая ошибка
page-leave = Выйти из варианта
page-stone = { side }: { $name }
page-first = Начало
page-back = Ход назад
page-next = Ход вперёд
page-last = Конец
page-after = После { $turn }
page-better = Лучше:
page-better-promotion = Хозяину пешки лучше выбрать
page-reply = Ответ:
page-chances = Шансы белых; точками отмечены ошибки
worksheet-title = Задания
worksheet-answers = Решения
worksheet-name = Имя:
worksheet-rules = { variant }. { page-rules }
worksheet-cue = Последний ход: { $turn }.
worksheet-no-double-step = У ратника { $square } нет хода на два поля.
worksheet-en-passant = Возможно взятие на проходе на { $square }.
worksheet-no-castling = У { side.gen } нет { $short ->
    [yes] короткой
   *[no] длинной
} рокировки.
