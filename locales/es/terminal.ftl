# locales/en/terminal.ftl explains each message. A model wrote these, and no native speaker has reviewed them.

terminal-review-post = ── Lo que vería el equipo de revisión ──
terminal-saved = Guardado. Ejecuta el mismo comando para continuar.
terminal-not-text = Esa línea no es texto UTF-8, así que no la he leído.
terminal-not-saved = No se ha podido guardar; la línea de arriba dice por qué. Las respuestas anteriores están a salvo.
terminal-how-to = Escribe una respuesta, una palabra de las que van entre [corchetes], o «ayuda». Ctrl-D guarda y sale.
terminal-older-version = Este borrador conserva las preguntas con las que empezó. Para usar el formulario actual, escribe «cancelar» y vuelve a ejecutar esto.
terminal-give-a-path = Escribe la ruta del archivo, o arrástralo a esta ventana.
terminal-no-such-file = No hay ningún archivo en esa ruta.
terminal-type-privately = Escríbelo aquí mismo.
terminal-pick-several = Escribe todas las que correspondan, separadas por comas.
