# Refusals and notices that anyone may meet.

notice-members-only = I only serve the members of the organisation that runs me.
notice-admins-only = Only admins can do that. Your own forms are under /myforms, or send me the word forms in a DM.
notice-not-yours = That button belongs to somebody else's form. Yours are under /myforms, or send me the word forms in a DM.
notice-no-such-interview = I have no form with that reference.
notice-no-such-form = There is no form called “{ $words }”. The forms are: { $known }.
notice-no-forms-yet = There is no form called “{ $words }”, nor any other yet.
notice-erased = That form has been erased.
notice-nothing-changed = All right, nothing has changed.
notice-too-fast = That is more than I can take at once, so I have not read your last few messages. Please wait a minute and send them again. Everything before is saved.
notice-too-long = That is over my limit of { $limit } characters, so I have not read it. Could you shorten it?
notice-incomplete-command = I do not know that command, or a part of it is missing. Nothing was changed.
notice-bug = Intake met a bug; its log has the details.
notice-wrong-queue = The job is in the wrong queue.
notice-no-roles = This platform has no roles.
notice-no-webhook = INTAKE_WEBHOOK_URL is no longer set.
notice-not-connected = Intake is not connected to { $platform ->
        [slack] Slack
       *[discord] Discord
    }.
notice-request-failed = That did not work, and nothing was changed: { $why }
notice-message-set-aside = Sorry, I could not handle your last message. Your earlier answers are saved, and the admins can see the fault. You can try sending it again.
notice-interview-damaged = Sorry, what I had saved of your form { $reference } can no longer be read, so I have not used your last message. If you had not submitted the form yet, it needs starting again.

## A step that does not apply

notice-own-submission = You cannot review your own form.
notice-superseded = A newer revision has been submitted; use the buttons on that one.
notice-nothing-said = Nothing was changed: they need a few words on why.
notice-not-possible = That is not possible for this form. Nothing was changed.
notice-not-submitted = This form has not been submitted yet. Nothing was changed.
notice-waiting-for-review = This form is waiting for review. Nothing was changed.
notice-withdrawn = This form has been withdrawn. Nothing was changed.
notice-cancelled = This form has been cancelled. Nothing was changed.
notice-already-decided-by =
    { $status ->
        [approved] { $person } has already approved this form. Nothing was changed.
        [rejected] { $person } has already rejected this form. Nothing was changed.
       *[returned] { $person } has already asked for changes to this form. Nothing was changed.
    }
notice-already-decided =
    { $status ->
        [approved] Somebody has already approved this form. Nothing was changed.
        [rejected] Somebody has already rejected this form. Nothing was changed.
       *[returned] Somebody has already asked for changes to this form. Nothing was changed.
    }

## Parts of a message that were not used

notice-sticker = I cannot read stickers, only what you type.
notice-voice = I cannot listen to voice messages. Could you type it?
notice-paste-lost = I could not fetch the long text that you pasted, so nothing of that message is saved. Could you send it again?
notice-too-many-files =
    { $count ->
        [one] That is more than I can take from one message, so I have not taken { $names }. Please send it on its own.
       *[other] That is more than I can take from one message, so I have not taken { $names }. Please send them in another message.
    }
notice-files-without-a-form = I have not taken { $names }, because you were not answering a form.
notice-offer-lost = Sorry, I no longer have { $name }. Please send it again.
notice-edit-of-another-form = I have not applied that edit. The message answered { $title }, and you are in the middle of another form. To change the answer, resume { $title } and edit the message again.
notice-edit-of-a-finished-form = I have not applied that edit. The message answered { $title }, which takes no more changes.

## After a restore

notice-restored = Sorry, my records were put back to an earlier point, so the latest part of our conversation is lost. Nothing that you sent after that point is saved. If you had submitted a form or deleted your data since then, please do so again.
notice-post-put-back = { $status } My records were restored from a backup, so any decision made here since then is lost.
notice-post-waiting = Waiting for review.
notice-stray-posts = ⚠ My records were restored from a backup, and some of my messages here are newer than it. What they say no longer holds. An admin can remove them.
notice-lost-submissions =
    { $count ->
        [one] This submission is lost, and needs submitting again: { $references }.
       *[other] These submissions are lost, and need submitting again: { $references }.
    }
notice-remove-stray-posts = Remove those posts
notice-removing-stray-posts = I am removing the posts in this channel that are newer than the backup.
