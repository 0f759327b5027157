# A request's steps. $step is a step's label, and $heading is step-heading.

step-heading = { $step }: { $title }, from { $person }
step-heading-anonymous = { $step }: { $title }
step-dm-decide = This is yours to decide.
step-dm-fill = A part of this form is yours to fill in. Press { button-start } when you are ready.
step-post-decide = This is waiting for a decision.
step-post-fill = A part of this form needs filling in. Whoever presses { button-take } first is asked by DM.
step-rehearsal = You are now playing this step's person.
step-rehearsal-typed = You can type “{ button-approve }”, “{ button-reject }: your reason” or “{ button-request-changes } field: your note”.
step-fallback = { $why ->
        [unanswered] ⚠ It has come here because nobody is named to do it.
        [requester] ⚠ It has come here because the person named to do it is the one who sent the form.
        [decides_another] ⚠ It has come here because the person named to do it decides another step of this form.
        [left] ⚠ It has come here because the person who was to do it is no longer a member.
        [unreachable] ⚠ It has come here because I cannot send a DM to the person who was to do it.
       *[given_back] ⚠ It has come here because the person who had it gave it back.
    }
step-revealed = Private answers, shown for this step alone. The audit log records that you saw them.
step-revealed-apart = This step may see some private answers. { button-evidence } shows them to you alone.
step-files-elsewhere = To get the files, use /myforms outside this DM, and open this step there.
step-was-approved = ✓ { $step }: approved
step-reason = { $status ->
        [approved] The note on { $reference }: { $note }
        [rejected] Why { $reference } was rejected: { $note }
       *[returned] The changes asked for in { $reference }: { $note }
    }

## The line that closes a step's message, which must stay short.

step-status-taken = Taken
step-status-done = Filled in
step-name-erased = (name erased)
step-status-closed = This step is no longer open here

## Buttons

button-take = Take this
button-give-back = Give it back
button-open-step = Open { $reference }

## For whoever has a step

step-taken = { $reference } is yours. I am sending you a DM.
step-given-back = I have given { $reference } back to its reviewers.
step-called-off = Your part of { $title } is no longer needed from you.
step-reminder = A reminder: { $heading } ({ $reference }) is still waiting.
step-waiting-heading = Steps waiting for you ({ $total }):
step-waiting-line = • { $heading } ({ $reference })
step-waiting-more = More will show once these are done.
step-stale = That button is out of date, because the form has moved on or its answers have changed. Nothing was changed.
step-own-request = You cannot take a step of your own form.
step-decides-another = You cannot decide two steps of one form. Somebody else has to decide this one.
step-already-taken = Somebody has already taken this.
step-somebody-elses = This step is somebody else's.
step-not-the-last = Only the last decision can be reopened, and a later one has been made.

## For the form's owners

step-overdue = ⚠ Overdue: { $heading } ({ $reference }). To see who has it, use /form show. To move it, use /form reassign.
step-overdue-unclaimed = ⚠ Overdue: { $heading } ({ $reference }). It is waiting for its reviewers. To give it to one person, use /form reassign.

## For the person who sent the form, and in lists

step-turn = waiting for { $step }
step-turn-of = waiting for { $step } ({ $who })
step-overdue-note = overdue since { $day }
step-complete = complete
step-outcome-complete = Your { $title } ({ $reference }) is complete: every step has been done.
step-needs-no-review = It needs no review, so it is complete as it stands.
