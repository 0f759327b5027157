# Replies to /form find and /form show, and what owners and `keep` add to the other commands.

admin-found = { $number ->
        [one] One submission:
       *[other] { $number } submissions, newest first:
    }
admin-found-line = • { $title } from { $person } ({ $reference }): { $status }, sent { $day }
admin-found-more = There are more. Add words, a person or a status to narrow it down.
admin-found-nothing = No submission matches. Private answers are not searched, and an anonymous form is not searched by person.
admin-button-show = Show { $reference }
admin-show-status = Status: { $notes }. Sent { $day }.
admin-show-step = • { $step }: { $status }
admin-show-step-of = • { $step }: { $status }, { $person }
admin-show-question = { $reviewer } asked: { $question }
admin-show-reply = The reply: { $reply }
admin-show-no-reply = There is no reply yet.
admin-exported-in-part = { $records ->
        [one] { $form }: { $records } submission, without private answers. This export is logged.
       *[other] { $form }: { $records } submissions, without private answers. This export is logged.
    }

## Owners

admin-exported-own = Any record of your own is without its hidden answers and its steps’ answers. Somebody else can export it whole.
admin-restricted-field = Not published: “{ $field }” decides who is asked to approve or fill in, so only an admin can change more than its wording. Keep the rest as /form get gives it.
admin-anonymous-too-few = Nobody was invited. This form is anonymous, and a round, a due date or given answers that fewer than { $least } people share would show whose record is whose. Invite more people on the same terms, or leave those out.
admin-restricted-change = Not published: only an admin can change “{ $key }”, since it decides who sees or gets what. Keep it as /form get gives it.
admin-other-members = Not published: owners.{ $platform } and auditors.{ $platform } can be changed only by that platform's admins. Keep them as /form get gives them.

## Anonymous forms

admin-invited-anonymously = { $person } is invited to { $title }, unless they have had it already. The form is anonymous, so I do not say which.
admin-anonymous-reference = an anonymous one
admin-anonymous-steps = This form is anonymous, so its steps stay with their reviewers.

## Records that must be kept

admin-keep-heading = Nothing was erased. { $forms ->
        [one] This record is still to be kept:
       *[other] These records are still to be kept:
    }
admin-keep-anonymous = • { $title } (anonymous)
admin-keep-confirm = Erasing a kept record cannot be undone, and the journal will say that you did it.
admin-keep-admins-only = Only an admin can erase it sooner.
admin-button-erase-anyway = Erase anyway
admin-button-erase-the-rest = Erase only the rest
admin-erased-none = Nothing was erased, since all that I hold from { $person } is to be kept.
