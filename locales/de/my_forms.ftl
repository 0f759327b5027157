# locales/en/my_forms.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

my-forms-none = Im Moment gibt es keine Formulare für dich. Wenn die Admins eines für dich starten, melde ich mich.
my-forms-heading = Deine Formulare:
my-forms-line = • { $title } ({ $reference }): { $notes }
my-forms-not-started = nicht begonnen
my-forms-in-progress = in Bearbeitung
my-forms-waiting = wartet auf Prüfung
my-forms-changes-requested = Änderungen angefordert
my-forms-active = deine Nachrichten landen hier
my-forms-preview = Vorschau
my-forms-startable = • { $title }: für dich verfügbar
my-forms-still-waiting = { $title } wartet noch auf dich.
my-forms-answers = { $title } ({ $reference }, { $status }):
my-forms-no-answers = { $title } ({ $reference }, { $status }) hat noch keine Antworten.

my-forms-review-heading = Das wartet auf deine Prüfung, das Älteste zuerst:
my-forms-to-review = • { $title } von { $person } ({ $reference }), in { $channel }
my-forms-more-to-review = Neuere Einsendungen zu { $title } erscheinen, sobald diese entschieden sind.
my-forms-post-gone = Wurde ein Beitrag gelöscht, holt „{ button-repost }“ ihn zurück.

my-forms-confirm-erasure = Alle deine Antworten, Nachrichten und Dateien löschen, für jedes Formular? Was unfertig ist oder auf Prüfung wartet, wird abgebrochen, und der Prüfbeitrag wird entfernt. Es bleibt nur ein Vermerk ohne Inhalt, dass es das Formular gab. Das lässt sich nicht rückgängig machen.
my-forms-press-or-type = Zum Bestätigen drück oder schreib „{ button-delete-everything }“.
my-forms-erased =
    { $forms ->
        [0] Ich habe keine Antworten von dir.
        [one] Erledigt: Ich habe deine Daten zu { $forms } Formular gelöscht. Die Nachrichten in diesem Chat kannst du selbst löschen.
       *[other] Erledigt: Ich habe deine Daten zu { $forms } Formularen gelöscht. Die Nachrichten in diesem Chat kannst du selbst löschen.
    }
my-forms-one-erased = Die Admins haben dein Formular { $reference } gelöscht, du musst also nichts mehr tun.
my-forms-erased-by-admin = Die Admins haben deine Daten gelöscht, daher sind deine offenen Formulare abgebrochen.
