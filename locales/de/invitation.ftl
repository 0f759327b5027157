# locales/en/invitation.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-from = { $sender } hat ein Formular für dich: { $title }.
invitation-from-an-admin = Die Admins haben ein Formular für dich: { $title }.
invitation-can-wait = Du bist gerade mitten in { $other }, dieses kann also warten. Mit „Starten“ wechselst du dorthin, und nichts geht verloren.
invitation-offer-for-role = { $title }, für { $role }
invitation-offer = Drück auf „Starten“, und ich stelle dir die Fragen per Direktnachricht.
invitation-now-due = Die Frist für { $title } endet jetzt am { $day }.
invitation-see-your-dms = Ich schicke dir eine Direktnachricht zu { $title }.
invitation-preview = Ich schicke dir eine Vorschau von { $title } als Direktnachricht. Auch der Prüfbeitrag kommt dorthin, damit du entscheiden kannst. Die Vorschau vergibt nichts und zählt nirgends.
invitation-put-off = Kein Problem. Drück auf „Starten“ oder schreib hier „Formulare“, wenn du so weit bist.
invitation-past = Die Einladung zu { $title } ist nicht mehr aktuell. Schreib „Formulare“, um den Stand zu sehen.
invitation-called-off = Die Admins haben { $title } abgebrochen, du musst also nichts mehr tun.

invitation-reminder =
    Zur Erinnerung: { $status ->
        [invited] { $title } wartet darauf, dass du anfängst.
        [returned] { $title } wartet auf die angeforderten Änderungen.
       *[draft] { $title } ist noch nicht fertig. Deine bisherigen Antworten sind gespeichert.
    }
invitation-was-due = Die Frist war am { $day }.
invitation-reminders-stopped = Ich erinnere dich nicht mehr an { $title }. Schreib „Formulare“, um das Formular zu finden.

invitation-closed = { $title } ist geschlossen und lässt sich daher gerade nicht starten.
invitation-regulated = { $title } lässt sich auf Discord weder starten noch prüfen: Das Feld { $field } enthält regulierte Daten, die Bots laut Discords Entwicklerrichtlinie nicht erheben dürfen.
invitation-only = { $title } gibt es nur auf Einladung. Bitte die Admins, dich einzuladen.
invitation-role-only = Dieses Formular ist nur für { $role }.
invitation-already-submitted = Du hast { $title } schon abgesendet (Referenz { $reference }), und das geht nur einmal.
invitation-cooling-down = Du kannst { $title } ab { $moment } erneut einreichen.
invitation-too-many-open = Du hast { $limit } Formulare offen, mehr geht nicht. Schließ zuerst eines ab oder brich eines ab. Um sie zu sehen, schick mir „Formulare“ als Direktnachricht.

invitation-cannot-dm-you =
    Ich konnte dir keine Direktnachricht schicken. { $platform ->
        [discord] Bitte erlaube Direktnachrichten von Mitgliedern dieses Servers (im Servermenü unter Privatsphäre-Einstellungen) und versuch es noch einmal.
       *[slack] Bitte lass deine Unterhaltung mit mir wieder öffnen (sie ist schreibgeschützt oder archiviert) und versuch es noch einmal.
    }
invitation-cannot-dm-left = Ich konnte keine Direktnachricht an { $person } schicken: Die Person ist kein Mitglied mehr.
invitation-cannot-dm-outcome =
    Ich konnte keine Direktnachricht an { $person } schicken. Was du getan hast, bleibt gültig. Ich versuche weiter, eine Entscheidung mitzuteilen; bitte die Person inzwischen, unter /myforms nachzusehen. Um meine Nachrichten zu bekommen, muss sie { $platform ->
        [discord] Direktnachrichten von Mitgliedern dieses Servers erlauben (im Servermenü unter Privatsphäre-Einstellungen).
       *[slack] ihre Unterhaltung mit mir wieder öffnen lassen (sie ist schreibgeschützt oder archiviert).
    }
invitation-cannot-dm-changes =
    Ich konnte keine Direktnachricht an { $person } schicken. Die Bitte um Änderungen bleibt gültig. { $platform ->
        [discord] Bitte die Person, Direktnachrichten von Mitgliedern dieses Servers zu erlauben (im Servermenü unter Privatsphäre-Einstellungen) und das Formular dann unter /myforms fortzusetzen.
       *[slack] Bitte die Person, ihre Unterhaltung mit mir wieder öffnen zu lassen (sie ist schreibgeschützt oder archiviert) und das Formular dann unter /myforms fortzusetzen oder dort „Formulare“ zu schreiben.
    }
invitation-cannot-dm =
    Ich konnte keine Direktnachricht an { $person } schicken. { $platform ->
        [discord] Bitte die Person, Direktnachrichten von Mitgliedern dieses Servers zu erlauben (im Servermenü unter Privatsphäre-Einstellungen), und versuch es noch einmal.
       *[slack] Bitte die Person, ihre Unterhaltung mit mir wieder öffnen zu lassen (sie ist schreibgeschützt oder archiviert), und versuch es noch einmal.
    }
