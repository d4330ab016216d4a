### «Разбор»: a person's costliest moves in an ended match.

button-review = 🔎 Разбор
nothing-to-review = Разбирать пока нечего: сначала сыграйте партию.
review-after-match = Разбор будет доступен, когда партия закончится.
review-not-yours = Разбор есть только у тех, кто играл в этой партии.
review-one-at-a-time = Я ещё разбираю другую вашу партию. Попросите снова, когда закончу.
review-busy = Сейчас на разбор большая очередь. Попробуйте через несколько минут.

review-title = 🔎 <b>Разбор</b>
review-waiting = Ваша партия в очереди на разбор.
review-working =
    Смотрю ваши ходы…
    { $bar } { $percent } %
review-failed = Разбор прервался. Нажмите «Разбор» или отправьте /review ещё раз.
review-no-moves = Разбирать нечего: ходов, которые точно сделали вы сами, в этой партии нет.
review-clean =
    Ошибок не нашлось: я посмотрел { $count } { $count ->
        [one] ваш ход
        [few] ваших хода
       *[many] ваших ходов
    }.
    Я сужу только по тому, что было видно вам, и не считаю разницу в пределах своей погрешности.

review-page = { $found ->
        [1] единственная ошибка
        [2] { review-place }
        [3] { review-place }
       *[other] { review-place } (всего { $found })
    }
review-place = ошибка { $number } из { $shown }
review-played = Сыграно: <b>{ $move }</b>. Цена ошибки: { $cost }.
review-better = Лучше было так:
review-fraction = { $whole },{ $tenths }
review-points-lost = в среднем { $amount } очка
review-chance-lost = около { $percent } % шансов на победу

## In the terminal

review-story-none = Разбор: ошибок не нашлось.
review-story-move = Разбор, ход { $number }: { $who }
