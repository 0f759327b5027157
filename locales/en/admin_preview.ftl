# `intake preview`.

preview-badge = Preview
preview-throwaway = You play every part, and nothing is kept. Save the form’s file to reload it.
preview-person = The person
preview-team = The team, in Slack or Discord
preview-record = The record
preview-no-record = The record appears here once the form is started.
preview-table = Table
preview-mistakes = The file has mistakes, so it has not been reloaded
preview-waiting = The conversation begins here once the file has no mistakes.
preview-give = Whoever starts this form gives these answers. Any name will do for a person.
preview-no-posts = Submit the form, and its post appears here, with buttons that work.
preview-channel = In the review channel
preview-dm = A DM to { $name }
preview-private = Only { $name } sees this
preview-reply-as = Reply as { $name }
preview-reviewer = { $number ->
        [1] Reviewer
       *[other] Reviewer { $number }
    }
