# locales/en/steps.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

step-heading = { $step }: { $title }, von { $person }
step-heading-anonymous = { $step }: { $title }
step-dm-decide = Diese Entscheidung liegt bei dir.
step-dm-fill = Einen Teil dieses Formulars füllst du aus. Drück auf „{ button-start }“, wenn du so weit bist.
step-post-decide = Das wartet auf eine Entscheidung.
step-post-fill = Ein Teil dieses Formulars muss ausgefüllt werden. Wer zuerst auf „{ button-take }“ drückt, wird per Direktnachricht gefragt.
step-rehearsal = Du spielst jetzt die Person, die für diesen Schritt zuständig ist.
step-rehearsal-typed = Du kannst „{ button-approve }“, „{ button-reject }: dein Grund“ oder „{ button-request-changes } Feld: dein Hinweis“ schreiben.
step-fallback =
    ⚠ Das ist hier gelandet, weil { $why ->
        [unanswered] niemand dafür benannt ist.
        [requester] die dafür benannte Person das Formular selbst abgesendet hat.
        [decides_another] die dafür benannte Person einen anderen Schritt dieses Formulars entscheidet.
        [left] die zuständige Person kein Mitglied mehr ist.
        [unreachable] ich der zuständigen Person keine Direktnachricht schicken kann.
       *[given_back] die zuständige Person es abgegeben hat.
    }
step-revealed = Vertrauliche Antworten, nur für diesen Schritt gezeigt. Das Audit-Protokoll hält fest, dass du sie gesehen hast.
step-revealed-apart = Dieser Schritt darf einige vertrauliche Antworten sehen. „{ button-evidence }“ zeigt sie nur dir.
step-files-elsewhere = Um die Dateien zu bekommen, nutze /myforms außerhalb dieser Unterhaltung und öffne diesen Schritt dort.
step-was-approved = ✓ { $step }: genehmigt
step-reason =
    { $status ->
        [approved] Der Hinweis zu { $reference }
        [rejected] Warum { $reference } abgelehnt wurde
       *[returned] Die angeforderten Änderungen in { $reference }
    }: { $note }

step-status-taken = Übernommen
step-status-done = Ausgefüllt
step-name-erased = (Name gelöscht)
step-status-closed = Dieser Schritt ist hier nicht mehr offen

button-take = Übernehmen
button-give-back = Wieder abgeben
button-open-step = { $reference } öffnen

step-taken = { $reference } liegt jetzt bei dir. Ich schicke dir eine Direktnachricht.
step-given-back = Ich habe { $reference } an das Prüfteam zurückgegeben.
step-called-off = Deinen Teil von { $title } musst du nicht mehr erledigen.
step-reminder = Zur Erinnerung: { $heading } ({ $reference }) wartet noch.
step-waiting-heading = Schritte, die auf dich warten ({ $total }):
step-waiting-line = • { $heading } ({ $reference })
step-waiting-more = Weitere erscheinen, sobald diese erledigt sind.
step-stale = Diese Schaltfläche ist veraltet, weil das Formular schon weiter ist oder sich seine Antworten geändert haben. Es wurde nichts geändert.
step-own-request = Du kannst keinen Schritt deines eigenen Formulars übernehmen.
step-decides-another = Du kannst nicht zwei Schritte desselben Formulars entscheiden. Diesen muss jemand anderes entscheiden.
step-already-taken = Das hat schon jemand übernommen.
step-somebody-elses = Dieser Schritt liegt bei jemand anderem.
step-not-the-last = Nur die letzte Entscheidung lässt sich wieder öffnen, und es gibt schon eine spätere.

step-overdue = ⚠ Überfällig: { $heading } ({ $reference }). Bei wem es liegt, zeigt /form show. Zum Übergeben nutze /form reassign.
step-overdue-unclaimed = ⚠ Überfällig: { $heading } ({ $reference }). Es wartet auf das Prüfteam. Um es einer Person zu geben, nutze /form reassign.

step-turn = wartet auf { $step }
step-turn-of = wartet auf { $step } ({ $who })
step-overdue-note = überfällig seit { $day }
step-complete = abgeschlossen
step-outcome-complete = Dein Formular { $title } ({ $reference }) ist abgeschlossen: Alle Schritte sind erledigt.
step-needs-no-review = Es braucht keine Prüfung und ist damit abgeschlossen.
