# locales/en/my_forms.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

my-forms-none = Ahora mismo no tienes formularios que completar. Te escribiré cuando la administración te asigne uno.
my-forms-heading = Tus formularios:
my-forms-line = • { $title } ({ $reference }): { $notes }
my-forms-not-started = sin empezar
my-forms-in-progress = en curso
my-forms-waiting = pendiente de revisión
my-forms-changes-requested = cambios pedidos
my-forms-active = tus mensajes van aquí
my-forms-preview = vista previa
my-forms-startable = • { $title }: disponible para ti
my-forms-still-waiting = { $title } te sigue esperando.
my-forms-answers = { $title } ({ $reference }, { $status }):
my-forms-no-answers = { $title } ({ $reference }, { $status }) aún no tiene respuestas.

my-forms-review-heading = Pendientes de tu revisión, del más antiguo al más reciente:
my-forms-to-review = • { $title } de { $person } ({ $reference }), en { $channel }
my-forms-more-to-review = Si hay envíos más recientes de { $title }, aparecerán cuando se decidan estos.
my-forms-post-gone = Si se ha borrado una publicación, { button-repost } la recupera.

my-forms-confirm-erasure = ¿Eliminar todas tus respuestas, mensajes y archivos, de todos los formularios? Lo que esté sin terminar o pendiente de revisión se cancela, y se quita su publicación de revisión. Queda constancia de que cada formulario existió, sin contenido. No se puede deshacer.
my-forms-press-or-type = Para continuar, pulsa o escribe «{ button-delete-everything }».
my-forms-erased =
    { $forms ->
        [0] No tengo ninguna respuesta tuya.
        [one] Hecho: he eliminado tus datos de { $forms } formulario. Los mensajes de este chat puedes borrarlos tú.
       *[other] Hecho: he eliminado tus datos de { $forms } formularios. Los mensajes de este chat puedes borrarlos tú.
    }
my-forms-one-erased = La administración ha eliminado tu formulario { $reference }, así que no tienes que hacer nada más.
my-forms-erased-by-admin = La administración ha eliminado tus datos, así que los formularios que tenías abiertos quedan cancelados.
