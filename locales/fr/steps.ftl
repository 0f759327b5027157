# locales/en/steps.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

step-heading = { $step } : { $title }, de { $person }
step-heading-anonymous = { $step } : { $title }
step-dm-decide = C’est à vous de décider.
step-dm-fill = Une partie de ce formulaire est à remplir par vous. Appuyez sur { button-start } quand vous le souhaitez.
step-post-decide = Une décision est attendue.
step-post-fill = Une partie de ce formulaire est à remplir. La première personne qui appuie sur { button-take } recevra les questions en message privé.
step-rehearsal = Vous jouez maintenant la personne chargée de cette étape.
step-rehearsal-typed = Vous pouvez écrire « { button-approve } », « { button-reject } : votre motif » ou « { button-request-changes } champ : votre note ».
step-fallback =
    ⚠ Cette étape arrive ici parce que { $why ->
        [unanswered] personne n’est désigné pour s’en charger.
        [requester] la personne désignée est celle qui a envoyé le formulaire.
        [decides_another] la personne désignée décide d’une autre étape de ce formulaire.
        [left] la personne qui devait s’en charger n’est plus membre.
        [unreachable] je ne peux pas envoyer de message privé à la personne qui devait s’en charger.
       *[given_back] la personne qui l’avait l’a rendue.
    }
step-revealed = Réponses privées, affichées pour cette étape seulement. Le journal d’audit note que vous les avez vues.
step-revealed-apart = Cette étape donne accès à certaines réponses privées. { button-evidence } ne les montre qu’à vous.
step-files-elsewhere = Pour obtenir les fichiers, utilisez /myforms hors de cette conversation, et ouvrez-y cette étape.
step-was-approved = ✓ { $step } : approuvé
step-reason =
    { $status ->
        [approved] La note sur { $reference }
        [rejected] Le motif du refus de { $reference }
       *[returned] Les modifications demandées dans { $reference }
    } : { $note }

step-status-taken = Pris en charge
step-status-done = Rempli
step-name-erased = (nom effacé)
step-status-closed = Cette étape n’est plus ouverte ici

button-take = Prendre en charge
button-give-back = Rendre cette étape
button-open-step = Ouvrir { $reference }

step-taken = { $reference } est à vous. Je vous envoie un message privé.
step-given-back = J’ai rendu { $reference } à son équipe de validation.
step-called-off = Vous n’avez plus à vous occuper de votre partie de { $title }.
step-reminder = Petit rappel : { $heading } ({ $reference }) est toujours en attente.
step-waiting-heading = Étapes qui vous attendent ({ $total }) :
step-waiting-line = • { $heading } ({ $reference })
step-waiting-more = D’autres apparaîtront une fois celles-ci terminées.
step-stale = Ce bouton n’est plus à jour, car le formulaire a avancé ou ses réponses ont changé. Rien n’a été modifié.
step-own-request = Vous ne pouvez pas prendre en charge une étape de votre propre formulaire.
step-decides-another = Vous ne pouvez pas décider de deux étapes d’un même formulaire. Une autre personne doit décider de celle-ci.
step-already-taken = Quelqu’un s’en charge déjà.
step-somebody-elses = Cette étape revient à une autre personne.
step-not-the-last = Seule la dernière décision peut être rouverte, et une autre a été prise depuis.

step-overdue = ⚠ En retard : { $heading } ({ $reference }). Pour voir qui s’en charge, utilisez /form show. Pour réattribuer l’étape, utilisez /form reassign.
step-overdue-unclaimed = ⚠ En retard : { $heading } ({ $reference }). L’étape attend son équipe de validation. Pour la confier à une personne, utilisez /form reassign.

step-turn = en attente : { $step }
step-turn-of = en attente : { $step } ({ $who })
step-overdue-note = en retard depuis le { $day }
step-complete = terminé
step-outcome-complete = Votre formulaire { $title } ({ $reference }) est terminé : toutes les étapes sont faites.
step-needs-no-review = Aucune validation n’est nécessaire, il est donc terminé tel quel.
