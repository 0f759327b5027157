### What only Discord shows.

## The bot's own refusals.

discord-other-server = I work for another server, so I can't help here.
discord-unknown-control = Sorry, that no longer works. Use /myforms to see where you are.
discord-unknown-command = I don't know that command. Reload Discord to get my current ones, then try again.
discord-busy = I'm behind with my messages. Please try that again in a minute.
discord-not-stored = Sorry, I couldn't save that, so nothing was done. Please try again.

## Stand-ins for what Discord would refuse.

discord-links-broken = ⚠ Discord blocked this message, so I broke up its links.
discord-text-withheld = ⚠ Discord's moderation blocked the text of this message. A form's answers are still under Evidence and in /form export. An admin can exempt me under Server Settings, AutoMod.

## Why a request failed. An admin reads the reason inside another sentence.

discord-cannot-post = the bot needs View Channel, Send Messages (for a thread, Send Messages in Threads) and Read Message History in the channel { $channel }
discord-cannot-manage-role = the bot needs Manage Roles, and its own role must be above that one
discord-needs-two-factor = this server requires two-factor authentication, so the owner of the bot's application must turn that on for their Discord account
discord-no-access = the bot has no access there; `intake doctor` says why
discord-no-permission = the bot lacks a permission; `intake doctor` says which
discord-reply-needs-history = the bot needs Read Message History to reply under a message
discord-thread-archived = the thread is archived, and the bot may not reopen it: unlock the thread, and allow the bot Send Messages in Threads
discord-thread-locked = the thread is locked
discord-blocked-by-automod = the server's AutoMod blocked the message: exempt the bot's role under Server Settings, AutoMod
discord-harmful-link = Discord's filter for harmful links blocked the message
discord-token-refused = Discord no longer accepts DISCORD_TOKEN
discord-channel-gone = the channel no longer exists
discord-server-gone = the server no longer exists
discord-message-gone = the message no longer exists
discord-role-gone = the role no longer exists
discord-interaction-gone = the interaction no longer exists
discord-refused = Discord answered { $status }, code { $code }
discord-timed-out = Discord did not answer in time
discord-not-connected = the connection to Discord could not be made
discord-connection-broke = the connection to Discord broke
discord-answer-unreadable = Discord's answer could not be read
discord-request-not-built = the request could not be built
discord-message-too-long = too much for one message
discord-not-an-id = "{ $id }" is not a Discord id
discord-file-elsewhere = the file is not on Discord
discord-file-gone = the file is no longer there
discord-file-refused = Discord answered { $status }

## What /form publish warns of, and `intake doctor` too.

discord-server-unread = The Discord server could not be read ({ $why }): try again
discord-no-admin-role = { $server } has no role { $role }: check DISCORD_ADMIN_ROLE
discord-channel-unchecked = Channel { $channel } could not be checked ({ $why }): try again
discord-channel-unseen = The bot cannot see channel { $channel }: check the id and give it View Channel
discord-not-a-text-channel = Channel { $channel } is not a text channel in { $server }: name one that is
discord-lacks-permissions = The bot lacks { $permissions } in #{ $channel }: allow it under Edit Channel, Permissions
discord-cannot-post-in-locked-thread = The thread #{ $channel } is locked: unlock it, or allow the bot Manage Threads
discord-no-such-role = { $server } has no role { $role }: check the id
discord-role-is-managed = The bot cannot grant { $role }: Discord assigns it, so name another role
discord-role-needs-permission = The bot cannot grant { $role }: give the bot's role Manage Roles under Server Settings, Roles
discord-role-too-high = The bot cannot grant { $role }: drag the bot's role above it under Server Settings, Roles
discord-role-needs-two-factor = The bot cannot grant { $role }: { $server } requires two-factor authentication, so the owner of the bot's application must turn that on for their Discord account

## Permissions, as Discord's own settings name them.

discord-view-channel = View Channel
discord-send-messages = Send Messages
discord-send-messages-in-threads = Send Messages in Threads
discord-read-message-history = Read Message History
