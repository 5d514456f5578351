### The men of Russian Chess, in place of the chessmen of sentences.ftl.

-pawn = { $case ->
   *[nom] ратник
    [cap] Ратник
    [gen] ратника
    [dat] ратнику
    [acc] ратника
    [ins] ратником
    [your] вашего ратника
    [own] своего ратника
}
-knight = { $case ->
   *[nom] всадник
    [cap] Всадник
    [gen] всадника
    [dat] всаднику
    [acc] всадника
    [ins] всадником
    [your] вашего всадника
    [own] своего всадника
    [into] во всадники
}
-bishop = { $case ->
   *[nom] лучник
    [cap] Лучник
    [gen] лучника
    [dat] лучнику
    [acc] лучника
    [ins] лучником
    [your] вашего лучника
    [own] своего лучника
    [into] в лучники
}
-rook = { $case ->
   *[nom] ратоборец
    [cap] Ратоборец
    [gen] ратоборца
    [dat] ратоборцу
    [acc] ратоборца
    [ins] ратоборцем
    [your] вашего ратоборца
    [own] своего ратоборца
    [into] в ратоборцы
}
-queen = { $case ->
   *[nom] князь
    [cap] Князь
    [gen] князя
    [dat] князю
    [acc] князя
    [ins] князем
    [your] вашего князя
    [own] своего князя
    [into] в князья
}
-king = { $case ->
   *[nom] волхв
    [cap] Волхв
    [gen] волхва
    [dat] волхву
    [acc] волхва
    [ins] волхвом
    [your] вашего волхва
    [own] своего волхва
}
