# Questions for a field whose author wrote no `ask`.
# $label is the label as written, and $subject is the label as it reads in the middle of a sentence.

form-ask-request = { $label }.
form-ask-question = { $label }?
form-ask-several = { $label }: which of these apply?
form-ask-ranking = { $label }: please put these in order, starting with your first choice.
form-ask-rating = { $label }: how would you rate this?

# $owner is "person" for the person's own, "thing" for anybody else's or a count, and "named" when the
# subject has its own article. A label's gender is unknown, so use a sentence that suits any.
form-ask-file =
    { $owner ->
        [named] Please attach { $subject }.
        [thing] Please attach the { $subject }.
       *[person] Please attach your { $subject }.
    }
form-ask-singular =
    { $owner ->
        [named] What is { $subject }?
        [thing] What is the { $subject }?
       *[person] What is your { $subject }?
    }
form-ask-person =
    { $owner ->
        [named] Who is { $subject }?
        [thing] Who is the { $subject }?
       *[person] Who is your { $subject }?
    }
form-ask-count = How many { $subject }?
# In a group about somebody else. $who is one of form-words-somebody-else.
form-ask-their-singular = What is the { $who }'s { $subject }?
form-ask-their-plural = What are the { $who }'s { $subject }?
form-ask-plural =
    { $owner ->
        [named] What are { $subject }?
        [thing] What are the { $subject }?
       *[person] What are your { $subject }?
    }

# When an answer sets the number of entries in a group, whose label is $label.
form-too-many-entries = “{ $label }” has room for { $max } at most.

## What `other: true` adds to a choice: the option, and the text field that follows it.

form-other-option = Other
form-other-label = { $label } (other)
form-other-ask = You chose “{ $option }”. Please say what it is.

## Words that tell what kind of label it is. Each list is separated by spaces.

# A label that starts with one of these is already a question.
form-words-question = any anything are can could did do does has have how is should was were what when where which who why will would
# A label that starts with one of these is already a request.
form-words-request = attach choose describe enter explain pick please select tell upload
# "capital" where nouns keep their capitals in the middle of a sentence, and otherwise "lower".
form-words-noun-case = lower
form-words-article = your the their a an
form-words-preposition = of for in to per at on
form-words-plural-ending = s children people
form-words-singular-ending = ss us is as series news
# How a plural's ending becomes a singular's. The first that fits is used, and if none does, the word stays.
form-words-singular = hildren:hild People:Person people:person ovies:ovie ies:y sses:ss xes:x ches:ch shes:sh s:
# Around the person in a group's label, as in "About the candidate" and "Candidate details".
form-words-about = about the your details information
# People other than whoever answers, separated by commas.
form-words-somebody-else = candidate, nominee, referee, new hire, new starter, emergency contact, next of kin, manager, child, guest, visitor, recipient, witness, dependant, dependent, beneficiary, vendor, supplier, customer, client, employee
# One phrase, which starts a label that counts things.
form-words-count = number of
