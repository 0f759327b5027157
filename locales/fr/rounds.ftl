# locales/en/rounds.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-for-the-listed = Si l’on vous a demandé de remplir { $title }, appuyez sur Commencer, et je vous poserai les questions en message privé.
invitation-still-listed = Vous restez sur la liste des personnes invitées à { $title }, sans aucune de vos réponses.
invitation-still-owed = Vos réponses à { $title } sont supprimées. Le formulaire est obligatoire, il vous attend donc toujours.
invitation-mandatory-reminders = Le formulaire { $title } est obligatoire, je ne peux donc pas arrêter les rappels tant qu’il n’est pas rempli.
invitation-excused = Les admins vous dispensent de { $title }, vous n’avez donc plus rien à faire.
invitation-not-given = Ce formulaire ne peut pas commencer tant que les admins n’ont pas fourni la réponse à « { $field } ».
invitation-team-overdue = Ces personnes de votre équipe sont en retard pour { $title } :
invitation-team-member = • { $person }

command-directory = Charger la liste de qui encadre qui
command-remind = Relancer toutes les personnes qui doivent remplir un formulaire
command-excuse = Dispenser quelqu’un d’un formulaire
parameter-answers = Réponses connues, par exemple full_name=Maya Okafor; manager=@tom
parameter-round = La campagne, par exemple 2027
parameter-list = Une liste CSV ou XLSX avec une colonne « person »
parameter-managers = Signaler aussi les retards à chaque responsable
parameter-reason = Le motif
parameter-roster = Une ligne par personne invitée, à la place des réponses
