# Answers as people read them. Each must be readable with lexicon.yaml.

value-yes = Yes
value-no = No
value-consent = I agree
value-measure = { $number } { $unit }
value-rounded = ≈ { $measure }
value-converted = { $measure } ({ $typed })
value-money = { $amount } { $currency }
value-date =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
value-time = { $hour }:{ $minute }
value-time-am = { $time } am
value-time-pm = { $time } pm
value-datetime = { $date }, { $time }

# The name of this folder's own language, in that language.
language-name = English
