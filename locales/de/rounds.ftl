# locales/en/rounds.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-for-the-listed = Wenn du gebeten wurdest, { $title } auszufüllen, drück auf „Starten“, und ich stelle dir die Fragen per Direktnachricht.
invitation-still-listed = Du stehst weiter auf der Liste der zu { $title } Eingeladenen, ohne deine Antworten.
invitation-still-owed = Deine Antworten zu { $title } sind gelöscht. Das Formular ist verpflichtend und wartet daher weiter auf dich.
invitation-mandatory-reminders = { $title } ist verpflichtend, daher muss ich dich erinnern, bis es erledigt ist.
invitation-excused = Die Admins haben dich von { $title } befreit, du musst also nichts mehr tun.
invitation-not-given = Dieses Formular kann erst starten, wenn die Admins die Antwort auf „{ $field }“ angeben.
invitation-team-overdue = Bei diesen Personen in deinem Team ist { $title } überfällig:
invitation-team-member = • { $person }

command-directory = Die Liste laden, wer wen führt
command-remind = Alle erinnern, deren Formular noch aussteht
command-excuse = Jemanden von einem Formular befreien
parameter-answers = Bekannte Antworten, etwa full_name=Maya Okafor; manager=@tom
parameter-round = Die Runde, etwa 2027
parameter-list = Eine CSV- oder XLSX-Liste mit einer Spalte „person“
parameter-managers = Auch jeder Führungskraft mitteilen, wer überfällig ist
parameter-reason = Der Grund
parameter-roster = Eine Zeile für jede eingeladene Person, statt der Antworten
