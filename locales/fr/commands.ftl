# locales/en/commands.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

command-form = Gérer les formulaires (admins, propriétaires, équipes d’audit et de validation)
command-my-forms = Commencer, reprendre, voir, retirer ou supprimer vos formulaires
command-start = Inviter des personnes
command-status = Voir où en est chaque personne
command-cancel = Annuler le formulaire d’une personne
command-list = Lister les formulaires
command-panel = Publier un bouton Commencer dans ce canal
command-publish = Ajouter un formulaire, ou une nouvelle version
command-get = Télécharger le fichier d’un formulaire
command-preview = Essayer un formulaire vous-même
command-close = Empêcher de commencer un formulaire
command-open = Permettre de nouveau de commencer un formulaire fermé
command-export = Télécharger les envois d’un formulaire
command-table = Obtenir un lien privé vers le tableau des envois d’un formulaire
command-audit = Lire le journal d’un entretien
command-stats = Voir les statistiques d’un formulaire
command-erase = Supprimer tout ce qui est enregistré sur une personne, ou un entretien
command-retry = Réessayer les distributions qui ont échoué

parameter-form = Quel formulaire
parameter-user = Quelle personne
parameter-role = Toutes les personnes qui ont ce rôle
parameter-due = L’échéance, par exemple 2027-01-04
parameter-file = Le fichier YAML du formulaire
parameter-format = Le type de fichier
parameter-export-status = Seulement les envois qui ont ce statut
parameter-since = Seulement les envois de ce jour ou après, par exemple 2027-01-04
parameter-until = Seulement les envois de ce jour ou avant
parameter-files = Ajouter les fichiers joints, dans un zip
parameter-rows = Un groupe répété, pour avoir une ligne par élément
parameter-id = La référence, par exemple 7K3F9Q
