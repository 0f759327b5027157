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
# For a label that may be no noun phrase, such as "Needed by". It must suit any words at all.
form-ask-after-label =
    { $wanted ->
        [date] { $label }: what date should I put?
        [time] { $label }: what time should I put?
        [datetime] { $label }: what date and time should I put?
        [number] { $label }: what number should I put?
        [money] { $label }: what amount should I put?
        [choice] { $label }: which of these applies?
        [person] { $label }: who should I put?
        [file] { $label }: please attach a file.
       *[other] { $label }: what should I put?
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
form-words-preposition = of for in to per at on by from with without until since before after during about as via into over under between within against incl excl
form-words-plural-ending = s children people criteria
form-words-singular-ending = ss sis status campus bonus syllabus alias series news speed breed feed timetable family supply reply assembly building booking meeting training rating greeting heading wedding setting offering
# How a plural's ending becomes a singular's. The first that fits is used, and if none does, the word stays.
form-words-singular = hildren:hild People:Person people:person ovies:ovie ies:y sses:ss xes:x ches:ch shes:sh s:
# Around the person in a group's label, as in "About the candidate" and "Candidate details".
form-words-about = about the your details information
# People other than whoever answers, separated by commas.
form-words-somebody-else = candidate, nominee, referee, new hire, new starter, leaver, contractor, colleague, emergency contact, next of kin, manager, spouse, partner, parent, guardian, child, guest, visitor, attendee, recipient, witness, dependant, dependent, beneficiary, vendor, supplier, customer, client, employee
# One phrase, which starts a label that counts things.
form-words-count = number of
# These join two nouns, or two clauses.
form-words-conjunction = and or &
# The word after one of these prepositions never decides the number: "years of experience".
form-words-complement = of for per
# A label with one of these anywhere is a clause or shorthand, and no noun phrase.
form-words-clause = i you we they it this that these those me us them am is are was were be been has have had do does did can could will would should must if not no whether when where what which who why how need want require include agree confirm notify send add num qty
# Adjectives, participles and the like that no ending gives away.
form-words-not-noun = other else more due urgent ready present absent late early new open active current remote relevant necessary important optional valid available away back here there now today up down out off paid sent seen done made held kept left lost found known given taken driven spoken written chosen broken stolen born met spent bought sold built won staff data media
# A word with one of these endings may be no noun, or of either number. A singular ending outweighs these.
form-words-unsure-ending = ed ing able ible ful ous ly tics mics sics hics onics us is men means species quarters canvas atlas lens windows kubernetes macos ios diabetes
# Things that belong to a request and not to whoever answers: "the total cost".
form-words-impersonal = amount total subtotal cost price value currency quantity description summary subject purpose justification category priority severity urgency impact deadline
# The same, but only as the whole label: "the date", but "your start date".
form-words-impersonal-alone = date time number type
# Written in capitals, which a field's name lacks.
form-words-initialism = id os ip cv url iban bic vat ni ssn po crm dns vpn api sku hr
