# locales/en/discord.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

discord-other-server = Trabajo para otro servidor, así que aquí no puedo ayudar.
discord-unknown-control = Lo siento, eso ya no funciona. Usa /myforms para ver por dónde vas.
discord-unknown-command = No conozco ese comando. Recarga Discord para obtener los actuales y vuelve a intentarlo.
discord-busy = Voy con retraso con mis mensajes. Vuelve a intentarlo en un minuto.
discord-not-stored = Lo siento, no he podido guardarlo, así que no se ha hecho nada. Vuelve a intentarlo.

discord-links-broken = ⚠ Discord bloqueó este mensaje, así que he desactivado sus enlaces.
discord-text-withheld = ⚠ La moderación de Discord bloqueó el texto de este mensaje. Las respuestas de un formulario siguen en Evidencias y en /form export. La administración puede eximirme en Ajustes del servidor, AutoMod.

discord-cannot-post = el bot necesita Ver canal, Enviar mensajes (en un hilo, Enviar mensajes en hilos) y Leer el historial de mensajes en el canal { $channel }
discord-cannot-manage-role = el bot necesita Gestionar roles, y su propio rol debe estar por encima de ese
discord-needs-two-factor = este servidor exige autenticación en dos pasos, así que quien posee la aplicación del bot debe activarla en su cuenta de Discord
discord-no-access = el bot no tiene acceso allí; `intake doctor` dice por qué
discord-no-permission = al bot le falta un permiso; `intake doctor` dice cuál
discord-reply-needs-history = el bot necesita Leer el historial de mensajes para responder a un mensaje
discord-thread-archived = el hilo está archivado y el bot no puede reabrirlo: desbloquea el hilo y concede al bot Enviar mensajes en hilos
discord-thread-locked = el hilo está bloqueado
discord-blocked-by-automod = el AutoMod del servidor bloqueó el mensaje: exime el rol del bot en Ajustes del servidor, AutoMod
discord-harmful-link = el filtro de enlaces dañinos de Discord bloqueó el mensaje
discord-token-refused = Discord ya no acepta DISCORD_TOKEN
discord-channel-gone = el canal ya no existe
discord-server-gone = el servidor ya no existe
discord-message-gone = el mensaje ya no existe
discord-role-gone = el rol ya no existe
discord-interaction-gone = la interacción ya no existe
discord-refused = Discord respondió { $status }, código { $code }
discord-timed-out = Discord no respondió a tiempo
discord-not-connected = no se pudo conectar con Discord
discord-connection-broke = se cortó la conexión con Discord
discord-answer-unreadable = no se pudo leer la respuesta de Discord
discord-request-not-built = no se pudo crear la solicitud
discord-message-too-long = demasiado para un solo mensaje
discord-not-an-id = «{ $id }» no es un ID de Discord
discord-file-elsewhere = el archivo no está en Discord
discord-file-gone = el archivo ya no está
discord-file-refused = Discord respondió { $status }

discord-server-unread = No se pudo leer el servidor de Discord ({ $why }): vuelve a intentarlo
discord-no-admin-role = { $server } no tiene el rol { $role }: comprueba DISCORD_ADMIN_ROLE
discord-channel-unchecked = No se pudo comprobar el canal { $channel } ({ $why }): vuelve a intentarlo
discord-channel-unseen = El bot no puede ver el canal { $channel }: comprueba el ID y concédele Ver canal
discord-not-a-text-channel = El canal { $channel } no es un canal de texto de { $server }: indica uno que lo sea
discord-lacks-permissions = El bot no tiene { $permissions } en #{ $channel }: permítelo en Editar canal, Permisos
discord-cannot-post-in-locked-thread = El hilo #{ $channel } está bloqueado: desbloquéalo, o concede al bot Gestionar hilos
discord-no-such-role = { $server } no tiene el rol { $role }: comprueba el ID
discord-role-is-managed = El bot no puede conceder { $role }: lo asigna Discord, así que indica otro rol
discord-role-needs-permission = El bot no puede conceder { $role }: da a su rol Gestionar roles en Ajustes del servidor, Roles
discord-role-too-high = El bot no puede conceder { $role }: arrastra el rol del bot por encima en Ajustes del servidor, Roles
discord-role-needs-two-factor = El bot no puede conceder { $role }: { $server } exige autenticación en dos pasos, así que quien posee la aplicación del bot debe activarla en su cuenta de Discord

discord-view-channel = Ver canal
discord-send-messages = Enviar mensajes
discord-send-messages-in-threads = Enviar mensajes en hilos
discord-read-message-history = Leer el historial de mensajes
