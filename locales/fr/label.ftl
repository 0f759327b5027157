# locales/en/label.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

button-start = Commencer
button-resume = Reprendre
button-not-now = Pas maintenant
button-stop-reminders = Arrêter les rappels
button-withdraw = Retirer
button-delete-my-data = Supprimer mes données
button-delete-everything = Oui, tout supprimer
button-keep-my-data = Garder mes données
button-approve = Approuver
button-reject = Refuser
button-request-changes = Faire corriger
button-evidence = Sources
button-reopen = Rouvrir
button-repost = Republier
button-fields-to-change = Champs à modifier
button-write-the-note = Écrire la note
button-more = Plus
button-previous = Page précédente
button-next = Page suivante
button-start-form = Commencer { $title }
button-resume-form = Reprendre { $title }
button-see-reference = Voir { $reference }
button-withdraw-reference = Retirer { $reference }
button-repost-reference = Republier { $reference }

typed-forms = formulaires, mes formulaires
typed-start = commencer, démarrer, demarrer, reprendre, continuer, passer à
typed-not-now = non, plus tard, annuler
typed-stop-reminders = arrêter, arreter, arrêtez, arretez, me désabonner, me désinscrire
typed-reminder-refusals = pas, arrêter, arreter, arrêtez, arretez, arrête, arrete, cessez, sans, aucun
typed-reminder-stems = rappels, relanc
typed-reminder-delays = maintenant, tard

typed-before-due = échéance, échéance:, pour, avant, jusqu'au, d'ici
typed-due-fillers = le, la, de, du
typed-this-week = cette semaine, fin semaine, fin cette semaine
typed-next-week = semaine prochaine, fin semaine prochaine
typed-this-month = ce mois, ce mois-ci, fin mois, fin ce mois
typed-next-month = mois prochain, fin mois prochain
