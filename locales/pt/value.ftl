# Answers as people read them. Each must be readable with lexicon.yaml.

value-yes = Sim
value-no = Não
value-consent = Concordo
value-measure = { $number } { $unit }
value-rounded = ≈ { $measure }
value-converted = { $measure } ({ $typed })
value-money = { $amount } { $currency }
value-date =
    { $weekday ->
        [1] seg.
        [2] ter.
        [3] qua.
        [4] qui.
        [5] sex.
        [6] sáb.
       *[7] dom.
    }, { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }
value-time = { $hour }:{ $minute }
value-time-am = { $time } am
value-time-pm = { $time } pm
value-datetime = { $date }, { $time }

language-name = Português
