# A person's own forms and data.

my-forms-none = There are no forms for you to fill in right now. When an admin starts one for you, I will message you.
my-forms-heading = Your forms:
my-forms-line = • { $title } ({ $reference }): { $notes }
my-forms-not-started = not started
my-forms-in-progress = in progress
my-forms-waiting = waiting for review
my-forms-changes-requested = changes requested
my-forms-active = your messages go here
my-forms-preview = a preview
my-forms-startable = • { $title }: open to you
my-forms-still-waiting = { $title } is still waiting for you.
my-forms-answers = { $title } ({ $reference }, { $status }):
my-forms-no-answers = { $title } ({ $reference }, { $status }) has no answers yet.

## For reviewers

my-forms-review-heading = Waiting for your review, oldest first:
my-forms-to-review = • { $title } from { $person } ({ $reference }), in { $channel }
my-forms-more-to-review = Any newer ones of { $title } will show once these are decided.
my-forms-post-gone = If a post has been deleted, { button-repost } brings it back.

## Erasure

my-forms-confirm-erasure = Delete all your answers, messages and files, for every form? Anything unfinished or waiting for review is cancelled, and its review post is removed. A note that each form existed stays, with no content. This cannot be undone.
# The message names the button, because a typed “yes” would be an answer to the open question.
my-forms-press-or-type = To go ahead, press or type “{ button-delete-everything }”.
my-forms-erased = { $forms ->
        [0] I hold no answers of yours.
        [one] Done: I have deleted your data for { $forms } form. The messages in this chat are still yours to delete.
       *[other] Done: I have deleted your data for { $forms } forms. The messages in this chat are still yours to delete.
    }
my-forms-one-erased = An admin has erased your form { $reference }, so there is nothing more for you to do.
my-forms-erased-by-admin = An admin has erased your data, so the forms that you had open are cancelled.
