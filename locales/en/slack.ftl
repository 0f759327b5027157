# What only Slack needs said: help with typed commands, its extra controls, and its refusals.

## Controls. A dialog's title and its two buttons have room for 24 characters.

slack-pick = Choose
slack-confirm-picks = Use these
slack-send = Send
slack-close = Cancel
slack-publish-title = Publish a form
slack-publish-label = The form's YAML file
slack-nothing-picked = Choose at least one from the list, then press { slack-confirm-picks }.
slack-modal-failed = Slack did not open the dialog. Please try that again.
slack-files-in-dm =
    { $count ->
        [one] The file is in your direct messages with me.
       *[other] The files are in your direct messages with me.
    }

## Help. The commands themselves are the same in every language.

slack-help = For your own forms, type /myforms, or send me the word “forms” in a DM. Admins can type:
slack-help-line = { $usage }: { $purpose }
slack-takes-form = FORM
slack-takes-person = @person
slack-takes-people = @person @group

## Mistakes in a typed command

slack-unknown-verb = There is no /form { $verb }.
slack-no-form = Which form? /form list shows their names.
slack-missing = Something is missing. { $help }.
slack-not-one-person = Name one person, with an @mention or their member ID.
slack-not-a-mention = { $name } is not a person or a user group. Type @ and pick from Slack's list.
slack-extra-word = I did not expect “{ $word }”. Put a name that has spaces in quotes.
slack-extra-mention = That command takes no @mention.

## Why something could not be done. Each follows a colon in another message.

slack-no-roles = Slack has no roles to grant, so { $role } has no meaning there
slack-timed-out = Slack did not answer (timed out)
slack-connection-failed = Slack did not answer (connection failed)
slack-unreadable-response = Slack did not answer (unreadable response)
slack-failing = Slack did not answer ({ $code })
slack-not-in-channel = the bot is not in that channel; add it with /invite ({ $code })
slack-channel-gone = that channel is gone, or is private and the bot is not in it ({ $code })
slack-channel-archived = that channel is archived ({ $code })
slack-message-gone = that message is gone ({ $code })
slack-no-such-group = there is no such user group ({ $code })
slack-needs-paid-plan = user groups need a paid Slack plan ({ $code })
slack-missing-scope = the app lacks a scope; `intake doctor` names it ({ $code })
slack-missing-email-scope = finding people by email address needs the scope users:read.email; add it to the app and reinstall
slack-bad-token = Slack no longer accepts SLACK_BOT_TOKEN ({ $code })
slack-foreign-address = that address is not one of Slack's ({ $code })
slack-sign-in-page = Slack sent its sign-in page in place of the file; the app needs the scope files:read ({ $code })
slack-refused = Slack refused ({ $code })
