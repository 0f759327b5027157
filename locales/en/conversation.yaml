# The English words that steer a conversation or stand around its answers. The other languages have the same keys.
#
# A class is phrases divided by `|`. Case and apostrophes do not matter, and an accent may be left out.
# A missing word costs the person a tap. A word wrongly called harmless can make a false record.

# What the language is called, in itself and in the others.
name: english | englisch | anglais | inglés
# If true, a capital is no sign of a name.
nouns_have_capitals: false
# Words that differ only in these are the same word.
endings: [ing, ies, ed, es, s, e, y, l]
# So are words that differ only in one of these and an apostrophe, as "l'équipe" does from "équipe".
elisions: []

# These steer when every other word is harmless, unless an option has that name.
controls:
  back: back | go back | undo | previous | last question | step back
  skip: >-
    skip | next | pass | move on | rather not | rather not say | rather not answer | prefer not to |
    prefer not to say | prefer not to answer | no comment | leave it blank | leave this blank | leave blank |
    leave it empty | leave it out | leave this out | don't want to say | don't want to answer |
    do not want to answer | nothing to add
  help: >-
    help | stuck | confused | i'm lost | am lost | don't understand | do not understand | not understand |
    didn't understand | don't get it | explain | what do you mean | what does this mean | what does that mean |
    what now | repeat | start over | start again | restart | menu
  status: status | progress | where am i | where were we | so far | show my answers
  change: change
  submit: submit
  cancel: cancel | stop | quit | exit | abort | give up
  forms: forms
  human: >-
    human | human being | real person | a person | actual person | live person | agent | live agent | operator |
    representative | customer service | to someone | to somebody | with someone | with somebody | someone help |
    somebody help | someone call | somebody call | someone real | to a manager | to hr | to an admin | humans
  language: language | change language | change the language | switch language | another language

words:
  # As the whole message, these always steer. Each is among the controls too.
  command: back | skip | help | status | change | submit | cancel | forms | language
  later: later | not now
  # At "Where does it belong?", this adds the message to the previous answer.
  add: add
  # With one of these, a plea for a person counts even beside other clauses.
  contacting: >-
    talk | speak | chat | connect | transfer | contact | reach | get me | give me | put me | i want | i need | can i
  # What a request or a retraction may be wrapped in, beside harmless words.
  around_request: >-
    question | questions | form | one | part | bit | step | answer | whole | thing | through | real | actual | live |
    anyone | not a bot | show | say | all | looks | look | me out | again | rest | some | button | answers | message |
    last | previous | earlier | above | pressed | clicked | tapped | hit | picked | typed | gave | sent | made | was |
    got | wrote | entered | chat | window | spelled | spelt
  # At "You gave: …", these keep the answer. At the summary, they find nothing to change.
  keeping: >-
    keep | keep it | correct | right | fine | good | all good | same | the same | no change | no changes | unchanged |
    as it is | as is | leave it | still | looks | neither
  # Yes and no, at "Add another?".
  another: add | another | one more | more | also | one more thing
  enough: >-
    no | nope | nah | none | nothing | no more | nothing more | nothing else | no others | that's all | that is all |
    that's it | that is it | that's everything | all done | done | finished | enough | that's the lot | just that |
    just that one | only that
  removing: remove | delete | drop | take out | take off

  # Harmless words: they may stand beside a value without changing what it means.
  courtesy: >-
    hi | hello | hey | hiya | dear | good morning | good afternoon | good evening | thanks | thank you | thx | ty |
    many thanks | cheers | regards | kind regards | best regards | warm regards | best wishes | sincerely | bye |
    goodbye | please | pls | plz | kindly | ok | okay | alright | right then | hmm | um | uh | er | oh | ah | well |
    yes | yeah | yep | yup | sure | sure thing | of course | lol | haha | cool | great | perfect | got it | 🙂 | 😊 |
    😀 | 😄 | 🙏 | 👍 | 👌 | 👋 | 🎉 | :tada: | :slightly_smiling_face: | :smile: | :blush: | :pray: | :wave:
  # These may close a text answer, and are no part of it.
  sign_off: >-
    please | pls | thanks | thank you | thx | many thanks | cheers | regards | kind regards | instead | lol | 🙂 | 😊 |
    😀 | 😄 | 🙏 | 👍
  punctuation: >-
    . | , | ! | ; | : | - | " | ' | ( | ) | … | & | * | _ | `
  # These frame a value: "I'd like the Mac".
  framing: >-
    i | my | it | it's | that | that's | is | be | should | the | a | an | to | for | with | on | at | of | and | so |
    i'd | i would | want | like | prefer | let's | go | say | can i | can we | can you | could i | could you |
    would you | may i | one | option | then | too | also
  # These place somebody in an option: "I'll be in Design".
  placing: >-
    i'm | im | i am | i'll | i will | we | we're | we are | we'll | we will | will be | are | in | from | by | as
  # A phrase here outweighs a contrary word inside it: "if possible".
  filler: >-
    me | us | our | you | your | this | there | there's | here | here's | am | would | could | shall | must |
    will do | it will | there will | that will | it'll | we'd | that'd | i've got | have to | need | needs | wanna |
    wish | love | hope | plan | planning | going | gonna | looking | look for | try | do | just | only | really |
    definitely | about | around | roughly | approximately | approx | exactly | specifically | precisely | i think |
    i believe | i guess | i suppose | but | now | good | fine | best | ideal | ideally | nice | lovely | preferred |
    preferably | preference | choice | answer | says | works | would work | will work | should work | suits | sounds |
    seems | how about | what about | after all | if possible | if you can | if that's ok | if that's okay | as well |
    go ahead | can | i have | we have | will have | i'll have | to have | help me | interested | happy | his | her |
    their | him | them | called | named | titled | its | get | make | take | put | set | use | using | pick | choose |
    chose | select | enter | add
  # Verbs for arranging something, which most forms do.
  arranging: >-
    book | booking | reserve | reservation | schedule | scheduled | arrange | order | buy | purchase | rent | hire |
    send | pay | join | joining | start | starting | begin | visit | visiting | stay | staying | travel | traveling |
    travelling | fly | flying | leave | leaving | head | heading | headed | come | coming | arrive | arriving |
    attend | find | search | play | listen | hear | watch | see | meet | reach me | contact me | located | based |
    trip | appointment | date | time
  # Harmless beside a number, an amount, a date or a time, but not beside an option; and the reverse.
  beside_amount: >-
    have | has | got | it was | that was | they were | there were | cost | costs | came to | comes to | paid | spent |
    total | in total | in all | altogether | overall | all in | for both | for the pair | for the lot |
    for everything | for all | of us | of them | currently | at the moment | day is | worth | number
  beside_option: give me | gimme | i'll go | going with | can i have | could i have | may i have
  # These may frame a yes or a no.
  opinion: >-
    i think | i believe | i guess | i said | i'd say | i'm afraid | afraid | it's | that's | it is | the answer is |
    so | and
  # Between an email address and a phone number, this offers both.
  either: or

  negation: >-
    no | not | never | none | nothing | nobody | neither | nor | don't | doesn't | didn't | can't | cannot | won't |
    wouldn't | isn't | aren't | wasn't | haven't | hasn't | without | off
  # These may turn a value round. They are never harmless, even if the question has them or a model quotes them.
  contrary: >-
    or | if | unless | except | apart | besides | although | though | however | otherwise | other than | anything |
    maybe | perhaps | might | unsure | depends | before | after | between | over | under | more | less | least |
    most | plus | minus | each | apiece | times | x | half | double | twice | used to | formerly | previously | ex |
    old | left | quit | moved | hate | hated | dislike | detest | loathe | despise | avoid | allergic | refuse |
    sick of | tired of | awful | terrible | worst | horrible | sucks | mad | crazy | nuts | ugh | already | do this |
    finish this | get back | let you know | reply | respond | busy | later | ago | we were | am ill | i'm ill
  # These may take back a yes or a no.
  contrast: but | just | only | yet | was | were
  # The value after these is the one that is not wanted: "Linux, not the Mac".
  instead_of: not | instead of | rather than | forget | forget about | in place of
  correcting: >-
    actually | instead | change | changed | change of plan | changed my mind | correction | correct it | meant |
    i mean | oops | whoops | switch | swap | update | replace | make it | make that | should be | on second thought |
    on second thoughts | rather | my mistake | my bad | i made a mistake | scratch that | typo | should have been |
    move the
  # At the start of a message, these may bring a correction or only small talk.
  apology: no | nope | nah | sorry | wait | hang on | hold on | apologies | make
  retracting: >-
    wrong | incorrect | mistake | mistyped | misspelt | misspelled | typo | oops | whoops | not right | not correct |
    isn't right | ignore | disregard | scratch that | by accident | accidentally | didn't mean | misclicked |
    take that back | messed up | mixed up | screwed up | meant for | not for you | forgot

  # Questions and small talk.
  question_mark: >-
    ?
  question_word: >-
    why | what | what's | who | who's | whom | whose | when | when's | where | where's | how | how's | which
  # These ask, wherever they stand.
  enquiring: >-
    tell me | let me know | know more | more about | more info | more information | more details | i wonder |
    wondering | curious | explain | not sure what | not sure which | not sure if | difference between
  # A clause that opens with one of these is a question.
  auxiliary: is | are | was | does | did | has
  # These open a question only before a subject, since "Will" and "Can" are also names.
  modal: do | can | could | would | will | should | shall | may | must | have | am | were
  subject: i | you | we | it | this | that | they | there | my | your | the | these | someone | anyone
  # These look like questions, and ask for something.
  requesting: >-
    can i | can we | can you | could i | could we | could you | may i | would you | will you | shall we | how about |
    what about | is it possible | would it be possible
  why: why
  stalling: >-
    brb | afk | hold on | hang on | be right back | let me check | let me think | let me see | let me ask |
    let me find | not now | one sec | a sec | 1 sec | one second | a second | one moment | a moment | a mo |
    one minute | a minute | one min | a min | still thinking | back in | gotta go | got to go | have to go |
    bear with me | let me | lemme | bear with | i need a minute | i need a moment | i need time | i need some time |
    i need more time | two secs
  # These join a greeting, thanks or "hold on", and mean nothing there.
  small_talk: >-
    you | so | very | much | a lot | there | again | all | good | nice | fine | no | everyone | for that |
    for your help | bot | wait | sorry | give me | gimme | just
  # These are about the conversation, not the subject of a text question.
  about_form: >-
    question | questions | this form | the form | skip | go back | cancel this | start over | don't understand |
    not understand | do not understand | don't know | do not know | no idea | no clue | not sure | unsure |
    can't remember | don't remember | need help | help me | human | real person | talk to | speak to | speak with |
    wrong button | by mistake | what to write | what to put | what to say | same as | as above | see above |
    already told | told you | come back | later | rather not | ugh | never mind | nevermind | don't get |
    supposed to | want me to | humans | bot | undecided | tbc | tbd | to be confirmed | to be decided | go away |
    tba | to be advised | to advise | to confirm
  # With hardly another word, these point at the conversation: "I'll do this tomorrow".
  pointing: this | that | you

  # Text answers. These come before one, and also before many a remark.
  introducing: >-
    i'm | i am | it's | it is | it was | that's | that is | this is | that would be | that'd be | it would be |
    call me | you can call me | they call me | i go by | myself | i'm called | it's called | name's | they're called |
    we're called | we are called
  # Whatever follows these is the person's name.
  my_name_is: i'm called | i am called | i go by | my name's
  # With a capital, these courtesies and introductions are also names.
  also_name: im | oh
  # These show a sentence. Names, places and titles seldom have them.
  grammar: >-
    i | i'm | i'd | i'll | i've | me | my | we | we're | we'll | you | your | u | it | it's | that's | this | they |
    he | she | is | are | am | was | were | be | been | would | should | could | want | need | prefer | please |
    let's | don't | can't | won't | didn't | actually | instead | idk | dunno | wait | sorry | oops | thanks | not |
    haven't | hasn't | couldn't | wouldn't | gotta | that | there | here | anyone | anybody | someone | somebody |
    but | yet | still | already | maybe | perhaps | probably | will confirm | will check | will ask | has | have |
    had | does | doesn't | did | isn't | aren't | wasn't | being | knows | gonna | them | him
  # These have a capital without being names.
  first_person: i | i'm | i'd | i'll | i've
  # A sentence with one of these tells a story, and corrects nothing.
  past: used to | previously | formerly | years | since
  # These answer an optional text question, where any other no skips it.
  nil_answer: no | none | nothing | n/a
  not_a_name: >-
    none | nothing | nobody | unknown | whatever | anything | something | same | secret | private | anonymous | tbd |
    tbc | n/a | na | no | nope | not | maybe | test | done | continue | here | again | why | what | huh | or | just |
    aka
  # These may stand in lower case inside a name.
  inside_name: >-
    of | and | the | & | de | del | della | di | da | das | do | dos | du | la | le | van | von | der | den | ter |
    ten | bin | binti | ibn | al | el | y | vs | v | upon | on | sur
  abbreviation: >-
    inc | ltd | llc | llp | plc | gmbh | co | corp | bros | jr | sr | dr | mr | mrs | ms | prof | st | rd | ave |
    blvd | apt | etc
  company_ending: inc | ltd | limited | llc | llp | plc | gmbh | co | corp | group | labs | systems
  # From here on, a message is its sender's signature.
  signature: sent from | get outlook
  # A message that opens with one of these goes on from the last.
  continuing: and | also | plus | as well as

  # Putting a text answer off. A message that opens with one of these points elsewhere, or makes a promise.
  evading: >-
    ask | see | check with | check my | check the | check your | confirm with | refer to | look at | look in |
    try asking | per my | per the | as per | as on | as in | as before | as usual | as agreed | as discussed |
    as stated | as shown | as mentioned | as listed | up to | depends | depending | whatever | whichever | whoever |
    wherever | anything you | awaiting | waiting for | waiting to | hmm | hm | umm | erm | i'll | i will | will send |
    will get | will do | will have to | need to | have to | prefer to
  # Finding, giving or withholding an answer. They put it off in a message with no other subject.
  deferring: >-
    ask | asking | check | checking | confirm | confirming | find | finding | look up | look it up | look that up |
    look this up | look into | dig out | think | thinking | thought | know | knows | remember | recall | forget |
    guess | decide | decides | decided | deciding | say | tell | telling | answer | answering | reply | respond |
    write | explain | discuss | disclose | fill in | fill it in | fill this in | fill out | get back | give me |
    pending | confidential | classified | private | on file | on record | usual | of your business | matter | tricky |
    tough | has it | have it | has that | have that | blank | unknown | whatever | advise |
    it's personal | that's personal | is personal | too personal | happy to | looking for
  # When the answer will come, unless the question asks for a time.
  postponing: >-
    for now | right now | not now | tomorrow | tmrw | tonight | later | soon | shortly | next week | next month |
    next time | another time | another day | some other time | in a bit | in a while | after lunch | this afternoon |
    this evening | to follow | at some point
  # Who has the answer, where it is, and other words that are no subject beside those above.
  around_deferral: >-
    hr | finance | payroll | legal | admin | accounts | manager | boss | lead | supervisor | colleague | colleagues |
    team | recruiter | assistant | wife | husband | partner | else | contract | offer | letter | email | profile |
    cv | passport | signature | calendar | notes | records | receipt | attachment | attached | previous | first |
    out | up | down | back | after | before | when | once | if | until | time | while | few | couple | two | five |
    ten | twenty | half | double | quick | quickly | exact | exactly | offhand | hard | difficult | leave | send |
    share | provide | rather | rest | them | today | monday | tuesday | wednesday | thursday | friday | home | desk |
    person | call | details | info | gimme | some | any | yet

  # Fields. One with such a word asks for a proper name; a person's; one such as "Yes Bank"; or may take digits.
  name_field: >-
    name | surname | forename | nickname | who | company | employer | organisation | organization | business |
    supplier | vendor | manager | contact | city | town | destination | origin
  person_field: name | forename
  organisation_field: company | employer | organisation | organization | business | supplier | vendor
  code_field: number | code | id | reference | ref | account | postcode | zip
  # A text field with such a word may be answered with a time.
  time_field: >-
    when | date | dates | time | times | deadline | timeline | timing | timeframe | availability | available |
    schedule | notice | due | next | start | plan | plans | needed by
  # Naming a field: "so change the laptop to Linux", "my name is Ada".
  before_command: actually | oops | also | so | i want to | i need to | i'd like to | let's
  setting: change | set | make | update | switch | correct
  linking: >-
    is | are | should be | will be | would be | must be | is called | is named | is actually | is spelled | is spelt |
    is really | : | =
  linking_change: to | into
  # These say nothing about which field is meant, and the generic ones little.
  unspecific: my | the | our | your | a | an | of | for | to | in | on | is | do | you
  generic: number | name | date | time | type | amount | new
  # These may follow a field's name: "email address".
  type_noun: address | number
  preposition: to | from | in | at | for | with | on | by | near | around | out | until | till
  # These tell one end of a journey from the other.
  direction: to | from
  # Before a number, this makes it a count: "a table for two".
  counting: for
  article: the | a | an | my | our | your
  conjunction: and | but
  last: last

  # Rates: "£2,000 a month", "£2,000 monthly", "two at £90 each".
  every: a | an | per | each | every | /
  rate: >-
    hourly | daily | nightly | weekly | pw | fortnightly | monthly | pcm | quarterly | yearly | annual | annually |
    pa
  multiplying: each | apiece | x | × | times | @

  # Only code says what has happened to a form, so a model's remark may have none of these.
  claim: >-
    submitted | submission | sent | approved | accepted | rejected | saved | stored | recorded | noted | updated |
    changed | filled | complete | completed | finished | done | reference | receipt | cancelled | canceled |
    withdrawn

periods:
  second: sec | secs | second | seconds
  minute: min | mins | minute | minutes
  hour: h | hr | hrs | hour | hours | hourly
  day: day | days | night | nights | daily | nightly
  week: wk | wks | week | weeks | weekly | pw
  fortnight: fortnight | fortnights | fortnightly
  month: mo | month | months | monthly | pcm
  quarter: quarter | quarters | quarterly
  year: yr | yrs | year | years | annum | age | yearly | annual | annually | pa

ordinals: [first | 1st, second | 2nd, third | 3rd, fourth | 4th, fifth | 5th, sixth | 6th]

# A field with a word of a topic is also pointed at by its other words, in any language.
topics:
  origin: from | origin | source
  destination: to | destination | recipient | payee
  start: start | begin | join | from
  departure: start | begin | leave | depart | departure | outbound | pickup
  end: end | until | till | out | return | back | inbound | dropoff | checkout | finish | through
  place: in | at | near | around | city | town | location | where | country | live | based | located | venue | address
  employer: company | employer | organisation | organization | business | firm | work | at | for | with
  people: >-
    people | person | guest | adult | passenger | traveler | traveller | rider | seat | ticket | party | group |
    employee | staff | attendee | headcount | member | user
  cost: cost | price | amount | total | worth | budget | value | spend | fee
  phone: phone | mobile | cell | telephone | tel | call | ring
  email: email | mail | e
  computer: laptop | computer | machine
  team: team | department | dept
  job: job | role | position
  taxi: taxi | cab | ride
  film: movie | film
  music: song | track | music
  time: time | timing
