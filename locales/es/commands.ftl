# locales/en/commands.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

command-form = Gestionar formularios (para administración, responsables, auditoría y revisión)
command-my-forms = Empezar, reanudar, ver, retirar o eliminar tus formularios
command-start = Invitar a personas
command-status = Ver por dónde va cada persona
command-cancel = Cancelar el formulario de una persona
command-list = Ver la lista de formularios
command-panel = Publicar un botón Empezar en este canal
command-publish = Añadir un formulario, o una versión nueva de uno
command-get = Descargar el archivo de un formulario
command-preview = Probar un formulario
command-close = Impedir que se empiece un formulario
command-open = Permitir de nuevo que se empiece un formulario cerrado
command-export = Descargar los envíos de un formulario
command-table = Obtener un enlace privado a la tabla de envíos de un formulario
command-audit = Leer el registro de una entrevista
command-stats = Ver cómo va un formulario
command-erase = Eliminar todo lo guardado sobre una persona, o una entrevista
command-retry = Reintentar las entregas fallidas

parameter-form = Qué formulario
parameter-user = Qué persona
parameter-role = Todas las personas con este rol
parameter-due = La fecha límite, como 2027-01-04
parameter-file = El archivo YAML del formulario
parameter-format = El tipo de archivo
parameter-export-status = Solo los envíos con este estado
parameter-since = Solo los enviados este día o después, como 2027-01-04
parameter-until = Solo los enviados este día o antes
parameter-files = Añadir los archivos subidos, en un zip
parameter-rows = Un grupo que se repite, para tener una fila por cada entrada
parameter-id = La referencia, como 7K3F9Q
