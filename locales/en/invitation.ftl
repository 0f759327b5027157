# Getting a person started, and bringing them back.
# Slack guests may have no slash commands, so a DM says “type forms” and not “/myforms”.

invitation-from = { $sender } has a form for you: { $title }.
invitation-from-an-admin = An admin has a form for you: { $title }.
invitation-can-wait = You are in the middle of { $other }, so this one can wait. Start switches to it, and nothing is lost.
invitation-offer-for-role = { $title }, for { $role }
invitation-offer = Press Start, and I will ask the questions in a DM.
invitation-now-due = { $title } is now due by { $day }.
invitation-see-your-dms = I am sending you a DM about { $title }.
invitation-preview = I am sending you a preview of { $title } in a DM. Its review post will come there too, for you to decide. It grants nothing and counts nowhere.
invitation-put-off = No problem. Press Start, or type “forms” here, whenever you are ready.
invitation-past = { $title } is past its invitation. Type “forms” to see where it stands.
invitation-called-off = An admin has cancelled { $title }, so there is nothing more for you to do.

## Reminders

invitation-reminder = { $status ->
        [invited] A reminder: { $title } is waiting for you to start.
        [returned] A reminder: { $title } is waiting for the changes that were asked for.
       *[draft] A reminder: { $title } is not finished yet. Your answers so far are saved.
    }
invitation-was-due = It was due on { $day }.
invitation-reminders-stopped = I will not remind you about { $title } again. Type “forms” to find it.

## Refusals

invitation-closed = { $title } is closed, so it cannot be started now.
invitation-regulated = { $title } cannot be started on Discord, or reviewed there: its field { $field } is regulated data, which Discord's developer policy forbids bots to collect.
invitation-only = { $title } is by invitation. Ask an admin to start it for you.
invitation-role-only = This form is for { $role } only.
invitation-already-submitted = You have already submitted { $title } (reference { $reference }), and it is taken only once.
invitation-cooling-down = You can apply for { $title } again from { $moment }.
invitation-too-many-open = You have { $limit } forms open, which is the limit. Finish or cancel one first; to list them, type “forms” in your DM with me.

## DMs that could not be sent

invitation-cannot-dm-you = I could not send you a DM. { $platform ->
        [discord] Please allow direct messages from this server's members (in the server's menu, under Privacy Settings), then try again.
       *[slack] Please have your DM with me reopened (it is read-only or archived), then try again.
    }
invitation-cannot-dm-left = I could not send a DM to { $person }, who is no longer a member.
invitation-cannot-dm-outcome = I could not send a DM to { $person }. What you did stands. I will keep trying to tell them of a decision; meanwhile, ask them to look under /myforms. { $platform ->
        [discord] To get my messages, they need to allow direct messages from this server's members (in the server's menu, under Privacy Settings).
       *[slack] To get my messages, they need to have their DM with me reopened (it is read-only or archived).
    }
invitation-cannot-dm-changes = I could not send a DM to { $person }. The request for changes stands. { $platform ->
        [discord] Ask them to allow direct messages from this server's members (in the server's menu, under Privacy Settings), then to resume the form under /myforms.
       *[slack] Ask them to have their DM with me reopened (it is read-only or archived), then to resume the form under /myforms, or by typing “forms” there.
    }
invitation-cannot-dm = I could not send a DM to { $person }. { $platform ->
        [discord] Ask them to allow direct messages from this server's members (in the server's menu, under Privacy Settings), then try again.
       *[slack] Ask them to have their DM with me reopened (it is read-only or archived), then try again.
    }
