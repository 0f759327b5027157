# Pieces that several messages share.

# $weekday counts from Monday, and $month from January.
phrase-day = { $weekday ->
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
phrase-moment = { $day }, { $time } { $zone }
phrase-due = It is due by { $day }.
phrase-due-note = due { $day }
phrase-either = { $first } or { $second }
phrase-status = { $status ->
        [invited] invited
        [draft] draft
        [submitted] submitted
        [returned] returned
        [approved] approved
        [rejected] rejected
       *[cancelled] cancelled
    }
