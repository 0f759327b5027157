# The review post, and what reviewers and the person are told of a decision.

## The post

review-preview = Preview of the review post
review-heading = { $revision ->
        [1] { $title } (version { $version }) from { $person }
       *[other] { $title } (version { $version }) from { $person }, revision { $revision }
    }
# $language is a code. One that has no name here is shown as it is.
review-language = Answered in { $language ->
        [en] English
        [es] Spanish
        [fr] French
        [de] German
        [pt] Portuguese
       *[other] the language “{ $language }”
    }.
review-footer = Reference { $reference } · audit hash { $hash }
review-answer = { $name }: { $value }
review-answer-interpreted = { $name } (⚠ interpreted): { $value }
review-answer-doubted = { $name } (⚠ kept despite a doubt): { $value }
review-answer-interpreted-and-doubted = { $name } (⚠ interpreted, kept despite a doubt): { $value }
review-masked-files = { $files ->
        [one] { $mask } (a file; Evidence opens it)
       *[other] { $mask } ({ $files } files; Evidence opens them)
    }
review-no-answer = (none)
review-unchanged = They kept every answer as it was.
review-unchanged-in-sight = None of the answers that are shown here has changed.
review-follow-ups-left-out = Any questions that depend on a private answer are left out here. Evidence shows them to admins and named reviewers.
review-reposted = Posted again for { $reviewer }.

## What the form's logic could not work out. $why is one of the four sentences that follow.

review-failed-value = ⚠ { $name } could not be worked out. { $why }
review-failed-condition = ⚠ Whether { $name } applies could not be worked out. { $why }
review-failed-rule = ⚠ A rule of { $name } could not be checked. { $why }
review-why-currencies = The amounts are in different currencies.
review-why-out-of-range = A result is out of range, or comes from dividing by zero.
review-why-wrong-type = The values are of kinds that do not go together.
review-why-too-much = The calculation is too large.

## The post's closing line, which must stay short. $step is the word below it, in bold.

review-step-by = { $step } by { $person }
review-step-approved = Approved
review-step-rejected = Rejected
review-step-returned = Changes requested
review-step-reopened = Reopened
review-step-cancelled = Cancelled
review-step-submitted = Submitted
review-step-withdrawn = Withdrawn
review-step-waiting = Waiting for review
review-later-revision = Changed in revision { $revision }, below: { $stamp }

## Other messages in the review channel

review-rejected-because = { $reviewer } rejected { $reference }: { $reason }
review-returned-fields = { $reviewer } asked for changes to { $fields } in { $reference }: { $note }
review-returned = { $reviewer } asked for changes in { $reference }: { $note }
review-awaiting-changes = It can be decided once they send the changes. To end it without them, an admin can use /form cancel.
review-erased = { $title } { $reference } has been erased on request, and its post removed.
review-expired = { $title } { $reference } has been erased because its retention period has passed, and its post removed.
review-role-not-given = ⚠ I could not give the role { $role } to { $person }: { $why }
review-role-not-taken = ⚠ I could not take back the role { $role } from { $person }: { $why }
review-role-if-back = If they come back, reopen this and approve it again.
review-role-by-hand = Please do it by hand.

## Somebody asks for a person

review-help-preview = Preview of what the review channel would be told
review-help = { $person } is stuck on { $title } ({ $reference }), and asks for a person. Please get in touch with them.
review-help-question = They are at the question “{ $name }”.
review-help-private-question = They are at a private question.
review-help-summary = They are at the summary of their answers.
review-help-words = They wrote: “{ $words }”

## For the person

review-outcome-approved = Your { $title } ({ $reference }) has been approved.
review-outcome-rejected = Your { $title } ({ $reference }) has been rejected. The reason: { $reason }
review-outcome-returned = Your { $title } ({ $reference }) needs some changes: { $note }
review-outcome-reopened = Your { $title } ({ $reference }) has been reopened: the decision is taken back, and it is waiting for review again.
review-reason = The reason: { $reason }
review-changes-asked = The changes asked for: { $note }

## For the reviewer who pressed a button

review-done = { $status ->
        [approved] Approved { $reference }.
        [rejected] Rejected { $reference }.
        [returned] Sent back { $reference }.
       *[submitted] Reopened { $reference }.
    }
review-telling = I am telling { $person }.
review-cannot-tell = I cannot tell { $person }, who is no longer a member.
review-not-a-reviewer = Only this form's reviewers can do that.
review-not-decided = This form is only read; it is not approved or rejected.
review-unknown-post = I have no record of this submission, so nothing was changed. That happens when the database is restored from a backup that is older than the post. Ask the person to submit the form again. An admin can remove the post: look for my note about the restore in this channel.
review-nothing-to-return = This form has no fields to send back.
review-pick-fields = Which answers should they change? Pick up to { $max }, then write a note.
review-picked = Picked so far ({ $max } at most): { $fields }.
review-nothing-waits = Nothing is waiting for your review.
review-which-to-repost = Which should I post again?
review-never-posted = That form has never had a post in the review channel.
review-reposting = I am posting { $reference } again in { $channel }.

## Evidence

evidence-heading = The words behind each answer in { $title } ({ $reference }) from { $person }:
evidence-masked-files = { $files ->
        [one] { $mask } (a file)
       *[other] { $mask } ({ $files } files)
    }
evidence-computed = { $answer } (computed)
evidence-uploaded = ↳ uploaded
evidence-same-words = ↳ typed in these words
evidence-typed = ↳ typed “{ $words }”
evidence-tapped = ↳ tapped “{ $words }”
evidence-quoted = ↳ quoted by the model from “{ $words }”
evidence-interpreted = ↳ interpreted by the model from “{ $words }”
evidence-whole-message = ↳ the whole message: “{ $words }”
evidence-same-message = ↳ the whole message is under { $name }
evidence-file-not-attached = ↳ { $file } is not attached here; the operator can get it with: intake export { $form } --files DIR
evidence-file-missing = ↳ ⚠ { $file } is missing: it was never stored. To get it, use { button-request-changes }.
evidence-revealed = This shows private answers. The audit log records that you saw them.
evidence-not-revealed = Private answers are shown only to admins and the form's named reviewers.
