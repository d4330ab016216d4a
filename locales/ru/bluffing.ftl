### What the bluffing games share.

bluffing-deals = { $count ->
        [1] одна раздача
       *[other] раздач: { $count }
    }
bluffing-score = { $count ->
        [0] без карт
       *[other] { bluffing-cards }
    }
feat-bluffs-carried = Удачные блефы
bluffing-cards = { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }
bluffing-takes = { $who }: +{ bluffing-cards }
bluffing-ranks = { $named ->
        [ace] тузы
        [king] короли
        [queen] дамы
        [jack] валеты
        [ten] десятки
        [nine] девятки
        [eight] восьмёрки
        [seven] семёрки
        [six] шестёрки
        [five] пятёрки
        [four] четвёрки
        [three] тройки
       *[two] двойки
    }
bluffing-claim = { $size } { $named ->
        [ace] { $size ->
            [one] туз
            [few] туза
           *[many] тузов
        }
        [king] { $size ->
            [one] король
            [few] короля
           *[many] королей
        }
        [queen] { $size ->
            [one] дама
            [few] дамы
           *[many] дам
        }
        [jack] { $size ->
            [one] валет
            [few] валета
           *[many] валетов
        }
        [ten] { $size ->
            [one] десятка
            [few] десятки
           *[many] десяток
        }
        [nine] { $size ->
            [one] девятка
            [few] девятки
           *[many] девяток
        }
        [eight] { $size ->
            [one] восьмёрка
            [few] восьмёрки
           *[many] восьмёрок
        }
        [seven] { $size ->
            [one] семёрка
            [few] семёрки
           *[many] семёрок
        }
        [six] { $size ->
            [one] шестёрка
            [few] шестёрки
           *[many] шестёрок
        }
        [five] { $size ->
            [one] пятёрка
            [few] пятёрки
           *[many] пятёрок
        }
        [four] { $size ->
            [one] четвёрка
            [few] четвёрки
           *[many] четвёрок
        }
        [three] { $size ->
            [one] тройка
            [few] тройки
           *[many] троек
        }
       *[two] { $size ->
            [one] двойка
            [few] двойки
           *[many] двоек
        }
    }
bluffing-counts = Карты: { $counts }
bluffing-counts-heading = Карт на руках:
bluffing-count = { $who }: <b>{ $count }</b>
bluffing-count-own = у вас <b>{ $count }</b>
bluffing-held = У вас { bluffing-cards }
bluffing-pile = { $count ->
        [0] Стопка пуста
       *[other] В стопке { bluffing-cards }
    }
bluffing-open-claim = 💬 { $who }: <b>«{ bluffing-claim }»</b>
bluffing-claim-note = { $who }: «{ bluffing-claim }»
bluffing-shown = { $who }: «{ bluffing-claim }» — { $cards }
bluffing-bluff = <b>Блеф!</b> { bluffing-takes }
bluffing-truth = <b>Правда!</b> { bluffing-takes }
bluffing-score-line = { $who }: <b>{ bluffing-cards }</b>
bluffing-prompt-ahead = Карты можно отметить заранее.
bluffing-prompt-pick = { $most ->
        [1] Отметьте свою последнюю карту.
       *[other] Отметьте от 1 до { $most } карт, любых.
    }
bluffing-prompt-name = Теперь назовите их кнопкой.
bluffing-picked = Выбрано: { $cards }
bluffing-none-picked = Ничего не выбрано
bluffing-page = Страница { $number } из { $count }
bluffing-laid = Ваша заявка: «{ bluffing-claim }»
bluffing-pick-first = Сначала отметьте карты, которые хотите положить.
bluffing-too-many-picked = Больше { $most } карт за раз не кладут. Сначала снимите одну отметку.
bluffing-group-size = За ход кладут от 1 до { $most } карт.
bluffing-card-repeated = Столько карт { $card } на руках нет.
bluffing-rank-not-in-pack = Карт «{ $rank }» в этой колоде нет: она начинается с шестёрок.
bluffing-advice-odds = Думаю, это блеф с вероятностью около { $percent } %
bluffing-move-laid = { $cards } как «{ $rank }»
bluffing-primer-bluff = Говорят «два короля», а кладут что угодно
