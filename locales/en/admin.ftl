# Replies to /form. $why is a whole sentence, with its full stop, unless a comment says otherwise.

## Inviting

-due-examples = “tomorrow”, “next week” or “4 March”
admin-invited = Invited { $person } to { $title }.
admin-has-it-already = { $person } already has { $title } open, so I sent nothing.
admin-resending-changes = I am sending { $person } the request for changes to { $title }.
admin-resending-reminder = I am sending { $person } a reminder to finish { $title }.
admin-due-moved = { $person } already has { $title } open. I am telling them that it is now due by { $day }.
admin-already-submitted = { $person } has already submitted { $title } ({ $reference }), and it is taken only once.
admin-cooling-down = { $person } was rejected, and can have { $title } again from { $moment }.
admin-too-many-open = { $person } has { $limit } forms open, which is the limit.
admin-not-a-member = That user is a bot, or is not a member here, so I did not invite them.
admin-offer-for-role = I am posting a Start button for { $title } here. Only { $role } can use it, and nobody gets a DM before pressing it.
admin-offer-for-all = I am posting a Start button for { $title } here. Any member who can see it can use it.
admin-not-posted = I could not post that: { $why }
admin-group-invited = Inviting { $invited } of the { $members ->
        [one] { $members } member
       *[other] { $members } members
    } of { $role } to { $title }, one after another.
admin-group-rest = The rest have it already, or may not take it again yet.
admin-due-past = The due date “{ $words }” has passed. Nothing was started.
admin-due-unread = I could not read the due date “{ $words }”. Try { -due-examples }. Nothing was started.
admin-due-ambiguous = The due date “{ $words }” could be { $readings }. Please give the one that you mean. Nothing was started.
admin-neither-person-nor-date = I could not read “{ $words }”. For a person, type @ and pick them from the list. For a due date, try { -due-examples }. Nothing was started.

## Cancelling and erasing

admin-nothing-to-cancel = They have no unfinished { $title } to cancel.
admin-cancelled = Cancelled { $title } for { $person }.
admin-person-or-reference = Nothing was erased. Name either one person, to erase all their forms, or one reference, to erase that form alone.
admin-nothing-to-erase = I hold no answers from { $person }.
admin-erased = Erased the answers, messages, files and review posts of { $person } for { $forms ->
        [one] { $forms } form
       *[other] { $forms } forms
    }: { $references }.

## Listing and publishing

admin-no-forms = There are no forms yet. Add one with /form publish.
admin-listed = • { $id }: { $title }, version { $version }, { $fields ->
        [one] { $fields } field
       *[other] { $fields } fields
    }, { $access }
admin-access-regulated = not allowed here, because { $field } is regulated
admin-access-closed = closed
admin-access-open = open to every member
admin-access-invite = by invitation
admin-form-too-large = Not published: a form file may have at most { $kilobytes } KB.
admin-mistakes = Not published. Please mend this and try again:
admin-published-same = { $title } ({ $id }) is the same as version { $version }, which stays current.
admin-published = Published { $title } ({ $id }) as version { $version }. { $version ->
        [1] Try it with /form preview.
       *[other] Anyone part-way through keeps the version that they began with.
    }
admin-unknown-reviewer = The reviewer { $id } of the form { $form } is neither a { $platform ->
        [slack] user group
       *[other] role
    } nor a member: check the id in review.{ $platform }.reviewers
# $why has no full stop.
admin-reviewer-unchecked = The reviewer { $id } of the form { $form } could not be checked: { $why }
admin-other-settings = Not published: review.{ $platform } can be changed only by that platform's admins. Keep it as /form get gives it.
admin-other-retention = Not published: a shorter retention would also erase the answers of people on the other platform. Whoever runs the bot can shorten it in the forms folder.
admin-other-reviews = Not published: review.platform would send the answers of people on { $platform } elsewhere. Only that platform's admins, or whoever runs the bot, can do that.
admin-form-warnings = { $count ->
        [one] { $first }
       *[other] There are { $count } warnings, which intake check lists. The first: { $first }
    }
admin-posts-will-wait = { $why } This form is reviewed there, so its review posts will wait.
admin-retention-shortened = Its retention is now shorter. Whatever has been idle for longer is about to be erased.
admin-role-too-high = Not published: the form grants the role { $role }, which does not exist or is not below your own highest role.
admin-channel-out-of-sight = Not published: the review channel { $channel } does not exist here, or you cannot see it.
admin-file = { $title }, version { $version }.
admin-file-with-parts = { $title }, version { $version }. It includes { $parts }, from the forms folder.
admin-closed = { $title } is closed. Nobody can start it, and those part-way through can finish.
admin-opened = { $title } can be started again.
admin-file-gone = { $title } is no longer in the forms folder. To bring it back, use /form get and then /form publish.

## Status

admin-nobody-yet = Nobody has been invited or has started yet.
admin-tally = { $title }: { $counts }
admin-count = { $number } { $status }
admin-in-progress = in progress
admin-waiting = waiting for review
admin-making-changes = making changes
admin-dms-closed = unreachable: their DMs are closed
admin-has-left = unreachable: they have left
admin-overdue = overdue since { $day }
admin-status-line = • { $person }, { $form } { $reference }: { $notes }
admin-page = Page { $page } of { $pages }
admin-gave-up = ⚠ Gave up on { $number ->
        [one] { $number } message
       *[other] { $number } messages
    }: { $why } To try again, use /form retry.
admin-still-trying = ⚠ Still trying to deliver { $number ->
        [one] { $number } message
       *[other] { $number } messages
    }: { $why } To try now, use /form retry.
admin-retrying = { $number ->
        [0] Nothing has failed, so there is nothing to retry.
        [one] Trying { $number } message again. /form status shows how it goes.
       *[other] Trying { $number } messages again. /form status shows how it goes.
    }
