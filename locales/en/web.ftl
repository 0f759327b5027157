# The web page.

## The cover

web-hint-words = Answer in your own words.
web-hint-change = Change any answer as you go.
web-hint-submit = Check it all before you submit.
web-carry-on = Carry on
web-start-again = Start again
web-closed = This form is not taking answers at the moment.

## The conversation

web-conversation = Conversation
# Read out before each of the person's own messages.
web-you = You:
web-your-reply = Your reply
web-type = Type your answer
web-or-type = Or type your answer
web-or-write = Or type a message
web-send = Send
web-continue = Continue
web-private = Private answer
web-drop = Drop a file here, or choose one
web-upload = Upload
# What the person is shown to have said when they choose one of their answers.
web-change = Change: { $field }

## The answers so far

web-answers = Your answers
web-open-answers = Answers
web-progress = { $done } of { $total } answered
web-close = Close

## The end

web-submitted = Thank you
web-keep-link = Keep this page’s address. Any reply, or request for changes, will appear here.
web-approved = Approved
web-rejected = Not approved
web-reference = Your reference is { $reference }.
web-withdraw = Yes, withdraw it
web-withdraw-text = Withdrawing ends the review, and this page will stop working. The team keeps the answers that you sent. To remove those too, delete your data instead.
web-erase = Delete your data?
web-erase-text = Your answers, messages and files for this form will be deleted, and this page will stop working. If it is waiting for review, it is withdrawn. This cannot be undone.
web-erased = Your data is deleted
web-erased-text = All that remains is a note that this form existed, with none of your answers.

## What can go wrong

web-not-found = There is nothing here
web-not-found-text = Check the address, or ask whoever sent it to you.
web-dead-link = This link does not work
web-dead-link-text = It may have expired, or its form may have been cancelled or deleted. Check that you have the whole address, or ask for a new one.
web-one-moment = One moment
web-not-sent = That was not sent
web-malformed = That could not be read, so nothing has changed. Please try again.
web-nothing-picked = Tick at least one box first.
web-stale = The conversation had moved on, perhaps in another tab, so that was not sent. This is where it stands now.
web-too-long = That message is too long, so it was not sent. Please shorten it.
web-file-too-large = That is more than can be uploaded here. Please send a smaller file, or fewer at once.
web-too-fast = That was a lot in a short time. Nothing is lost: please wait a little, and try again.
web-unavailable = Something went wrong on our side. Your answers so far are saved: please try again in a moment.
web-retrying = The connection is lost. Trying again…
web-offline = That could not be sent. Your answers so far are saved: check your connection, and send it again.

## In chat

web-go-on-at =
    That form is answered on its own page. This link is for you alone:
    { $link }

# Stands for the name of somebody who started a public form.
web-visitor = a web visitor
web-unverified = Answered on the web with no sign-in, so the name is unverified.
web-help = { $person } is stuck on { $title } ({ $reference }), and asks for a person. They are answering on the web, so use { button-ask } to reach them.
