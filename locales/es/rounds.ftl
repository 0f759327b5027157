# locales/en/rounds.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

invitation-for-the-listed = Si te han pedido que completes { $title }, pulsa Empezar y te haré las preguntas por mensaje directo.
invitation-still-listed = Sigues en la lista de personas invitadas a { $title }, sin ninguna de tus respuestas.
invitation-still-owed = Tus respuestas a { $title } se han eliminado. El formulario es obligatorio, así que te sigue esperando.
invitation-mandatory-reminders = El formulario { $title } es obligatorio, así que no puedo dejar de recordártelo hasta que esté hecho.
invitation-excused = La administración te ha eximido de { $title }, así que no tienes que hacer nada más.
invitation-not-given = Este formulario no puede empezar hasta que la administración dé la respuesta a «{ $field }».
invitation-team-overdue = Estas personas de tu equipo van con retraso en { $title }:
invitation-team-member = • { $person }

command-directory = Cargar la lista de quién depende de quién
command-remind = Enviar un recordatorio a quienes tienen un formulario pendiente
command-excuse = Eximir a alguien de un formulario
parameter-answers = Respuestas conocidas, como full_name=Maya Okafor; manager=@tom
parameter-round = La ronda, como 2027
parameter-list = Una lista CSV o XLSX con una columna «person»
parameter-managers = Avisar también a cada responsable de quién va con retraso
parameter-reason = El motivo
parameter-roster = Una fila por cada persona invitada, en lugar de las respuestas
