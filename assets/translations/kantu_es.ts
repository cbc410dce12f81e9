<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es"><context><name>Kantu</name><message><source>{0} is over {1} minutes long. Use a shorter part.</source><translation>{0} dura más de {1} minutos. Usa un fragmento más corto.</translation></message>
<message><source>{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.</source><translation>{0} no contiene sonido que se pueda leer. Usa un archivo mp3, WAV, FLAC, Ogg o m4a.</translation></message>
<message><source>{0} holds only silence. Choose another song.</source><translation>{0} solo contiene silencio. Elige otra canción.</translation></message>
<message><source>{0} is empty. Copy or download it again.</source><translation>{0} está vacío. Cópialo o descárgalo de nuevo.</translation></message>
<message><source>Reading {0}</source><translation>Leyendo {0}</translation></message>
<message><source>Cannot tell which format {0} should have. End it in {1}.</source><translation>No se sabe qué formato debe tener {0}. Termínalo en {1}.</translation></message>
<message><source>Writing {0}</source><translation>Escribiendo {0}</translation></message>
<message><source>C</source><translation>Do</translation></message>
<message><source>D</source><translation>Re</translation></message>
<message><source>E</source><translation>Mi</translation></message>
<message><source>F</source><translation>Fa</translation></message>
<message><source>G</source><translation>Sol</translation></message>
<message><source>A</source><translation>La</translation></message>
<message><source>B</source><translation>Si</translation></message>
<message><source>“{0}” is not a key. Give a note such as G, Bb or F#.</source><translation>«{0}» no es una tonalidad. Indica una nota como G, Bb o F#.</translation></message>
<message><source>{0} minor</source><translation>{0} menor</translation></message>
<message><source>{0} major</source><translation>{0} mayor</translation></message>
<message><source>PortAudio is missing or cannot start, so nothing can play. Run: {0}</source><translation>PortAudio falta o no arranca, así que no puede sonar nada. Ejecuta: {0}</translation></message>
<message><source>No sound device was found. Connect speakers or headphones and press Play again; export still works.</source><translation>No se ha encontrado ningún dispositivo de sonido. Conecta altavoces o auriculares y vuelve a pulsar Reproducir; exportar sigue funcionando.</translation></message>
<message><source>The sound device stopped answering. Check it and press Play again.</source><translation>El dispositivo de sonido ha dejado de responder. Revísalo y vuelve a pulsar Reproducir.</translation></message>
<message><source>eSpeak NG is missing, so words cannot be sung. Run: {0}</source><translation>Falta eSpeak NG, así que no se puede cantar la letra. Ejecuta: {0}</translation></message>
<message><source>No SoundFont was found. Run: pip install --force-reinstall pretty_midi</source><translation>No se ha encontrado ningún SoundFont. Ejecuta: pip install --force-reinstall pretty_midi</translation></message>
<message><source>FluidSynth is missing, so tunes cannot sound. Run: {0}</source><translation>Falta FluidSynth, así que las melodías no pueden sonar. Ejecuta: {0}</translation></message>
<message><source>{0} is not a SoundFont that FluidSynth can read.</source><translation>{0} no es un SoundFont que FluidSynth pueda leer.</translation></message>
<message><source>soprano</source><translation>soprano</translation></message>
<message><source>mezzo</source><translation>mezzo</translation></message>
<message><source>alto</source><translation>contralto</translation></message>
<message><source>tenor</source><translation>tenor</translation></message>
<message><source>baritone</source><translation>barítono</translation></message>
<message><source>bass</source><translation>bajo</translation></message>
<message><source>“{0}” is not a range. Give two notes such as A2-E4, or one of {1}.</source><translation>«{0}» no es una tesitura. Indica dos notas, como A2-E4, o una de estas: {1}.</translation></message>
<message><source>A tune needs a range of at least a fifth. Give a wider one.</source><translation>Una melodía necesita al menos una quinta. Indica una tesitura más amplia.</translation></message>
<message><source>“{0}” is not a musical form. Give a letter for each puntu, such as AABA, or free.</source><translation>«{0}» no es una forma musical. Indica una letra por puntu, como AABA, o déjala libre.</translation></message>
<message><source>This neurri has {0} puntus, and {1} has {2}. Give a letter each.</source><translation>Este neurri tiene {0} puntus, y {1} tiene {2}. Indica una letra para cada uno.</translation></message>
<message><source>That range has no {0} to end on. Widen it, or choose another key.</source><translation>En esa tesitura no hay ningún {0} en el que acabar. Amplíala o elige otra tonalidad.</translation></message>
<message><source>Composing</source><translation>Componiendo</translation></message>
<message><source>Every line keeps at least one note. To drop a line, join it to the one before with B.</source><translation>Cada verso conserva al menos una nota. Para quitar uno, únelo al anterior con B.</translation></message>
<message><source>A neurri has up to {0} lines of up to {1} syllables.</source><translation>Un neurri tiene hasta {0} versos de hasta {1} sílabas.</translation></message>
<message><source>{0} has no notes, or only drums.</source><translation>{0} no tiene notas, o solo tiene percusión.</translation></message>
<message><source>{0} has a note past the limit of {1:,} beats. Export the tune alone.</source><translation>{0} tiene una nota más allá del límite de {1} pulsos. Exporta solo la melodía.</translation></message>
<message><source>{0} has over {1} notes in a part. Export one stanza of it.</source><translation>{0} tiene más de {1} notas en una parte. Exporta una sola estrofa.</translation></message>
<message><source>{0} is timed in film frames. Export it with bars and beats.</source><translation>{0} mide el tiempo en fotogramas. Expórtalo con compases y pulsos.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Export the melody alone.</source><translation>{0} supera el límite de {1:g} MB. Exporta solo la melodía.</translation></message>
<message><source>{0} is not a MIDI file, or it is cut short.</source><translation>{0} no es un archivo MIDI, o está incompleto.</translation></message>
<message><source>no. {0}</source><translation>n.º {0}</translation></message>
<message><source>no. {0}, changed</source><translation>n.º {0}, modificada</translation></message>
<message><source>Flute</source><translation>Flauta</translation></message>
<message><source>Accordion</source><translation>Acordeón</translation></message>
<message><source>Piano</source><translation>Piano</translation></message>
<message><source>Guitar</source><translation>Guitarra</translation></message>
<message><source>Voice</source><translation>Voz</translation></message>
<message><source>Once through</source><translation>Sin repetir</translation></message>
<message><source>Repeat the last line</source><translation>Repetir el último verso</translation></message>
<message><source>Repeat the last puntu</source><translation>Repetir el último puntu</translation></message>
<message><source>No word that fits the line rhymes with “{0}”</source><translation>Ninguna palabra que quepa en el verso rima con «{0}»</translation></message>
<message><source>“{0}” leaves no room in a line of {1} syllables</source><translation>«{0}» no deja sitio en un verso de {1} sílabas</translation></message>
<message><source>Suggestions never contain a slur. Take it out of the words to include.</source><translation>Las sugerencias nunca contienen insultos de odio. Quítalo de las palabras que incluir.</translation></message>
<message><source>{0}, so these lines are longer.</source><translation>{0}, así que estos versos son más largos.</translation></message>
<message><source>{0}. Allow near rhymes (--near), such as {1}.</source><translation>{0}. Permite rimas aproximadas, como {1}.</translation></message>
<message><source>{0}, so these lines rhyme nearly.</source><translation>{0}, así que estos versos tienen rima aproximada.</translation></message>
<message><source>{0}, so these lines do not rhyme.</source><translation>{0}, así que estos versos no riman.</translation></message>
<message><source>{0}. Allow more syllables, or use fewer words.</source><translation>{0}. Permite más sílabas o usa menos palabras.</translation></message>
<message><source>{0}, even nearly. Choose another rhyme, or allow more syllables.</source><translation>{0}, ni siquiera de forma aproximada. Elige otra rima o permite más sílabas.</translation></message>
<message><source>{0} (word LSTM)</source><translation>{0} (LSTM de palabras)</translation></message>
<message><source>Bundled character GRU</source><translation>GRU de caracteres incluida</translation></message>
<message><source>Bundled word LSTM</source><translation>LSTM de palabras incluida</translation></message>
<message><source>There is no model “{0}”. Give {1}, a style, a folder, or a name on the hub.</source><translation>No existe el modelo «{0}». Indica {1}, un estilo, una carpeta o un nombre del hub.</translation></message>
<message><source>{0} does not hold a lyrics model, or it is damaged. Choose another folder.</source><translation>{0} no contiene un modelo de letras, o está dañado. Elige otra carpeta.</translation></message>
<message><source>“{0}” writes {1}. Choose that language or another model.</source><translation>«{0}» escribe en este idioma: {1}. Elige ese idioma u otro modelo.</translation></message>
<message><source>“{0}” is a style for {1}. Choose that model once, to download it.</source><translation>«{0}» es un estilo para {1}. Elige ese modelo una vez para descargarlo.</translation></message>
<message><source>Songs read: {0:,}, with {1:,} characters. Files: {2:,}.</source><translation>Canciones leídas: {0}, con {1} caracteres. Archivos: {2}.</translation></message>
<message><source>Removing chords and duplicates</source><translation>Quitando acordes y duplicados</translation></message>
<message><source>It reads {0} files.</source><translation>Lee archivos {0}.</translation></message>
<message><source>That is too little to learn from: give at least two songs in {0}.
{1}</source><translation>Es muy poco para aprender: aporta al menos dos canciones ({0}).
{1}</translation></message>
<message><source>empty</source><translation>vacías</translation></message>
<message><source>other kinds of file</source><translation>otros tipos de archivo</translation></message>
<message><source>beyond a sample of {0:g} million characters</source><translation>fuera de una muestra de {0:g} millones de caracteres</translation></message>
<message><source>duplicates</source><translation>duplicadas</translation></message>
<message><source>unreadable files</source><translation>archivos ilegibles</translation></message>
<message><source>Skipped as {0}.</source><translation>Se han omitido: {0}.</translation></message>
<message><source>rows without lyrics</source><translation>filas sin letra</translation></message>
<message><source>another artist or genre</source><translation>otro artista o género</translation></message>
<message><source>another language</source><translation>otro idioma</translation></message>
<message><source>A song's seed has up to {0} lines. Choose its first stanza.</source><translation>El arranque de una canción tiene hasta {0} versos. Elige su primera estrofa.</translation></message>
<message><source>There is no section here to write again. Put the cursor in one.</source><translation>Aquí no hay ninguna sección que reescribir. Pon el cursor en una.</translation></message>
<message><source>A section has up to {0} lines. Part it with a blank line.</source><translation>Una sección tiene hasta {0} versos. Divídela con una línea en blanco.</translation></message>
<message><source>{0} does not hold a causal language model in safetensors form.
{1}</source><translation>{0} no contiene un modelo de lenguaje causal en formato safetensors.
{1}</translation></message>
<message><source>This stanza has no line {0} to rhyme with. Give another line, or a word.</source><translation>Esta estrofa no tiene un verso {0} con el que rimar. Indica otro verso o una palabra.</translation></message>
<message><source>A song has 1 to {0} sections, such as {1}.</source><translation>Una canción tiene de 1 a {0} secciones, como {1}.</translation></message>
<message><source>“{0}” is not a part of a song. Use {1}.</source><translation>«{0}» no es una parte de una canción. Usa {1}.</translation></message>
<message><source>Give the style a name of 1 to {0} characters.</source><translation>Dale al estilo un nombre de 1 a {0} caracteres.</translation></message>
<message><source>There is already a style called “{0}”. Choose another name.</source><translation>Ya hay un estilo llamado «{0}». Elige otro nombre.</translation></message>
<message><source>{0} has no lyrics column. Name one “lyrics” or “text” in its first row.</source><translation>{0} no tiene columna de letras. Llama a una «lyrics» o «text» en la primera fila.</translation></message>
<message><source>{0} is not a Word document. Save it as .docx or .txt.</source><translation>{0} no es un documento de Word. Guárdalo como .docx o .txt.</translation></message>
<message><source>{0} unpacks to over {1:g} MB. Save it as a .txt file.</source><translation>{0} ocupa más de {1:g} MB al descomprimirse. Guárdalo como .txt.</translation></message>
<message><source>{0} has a quotation mark that is never closed. Export it again.</source><translation>{0} tiene unas comillas sin cerrar. Expórtalo de nuevo.</translation></message>
<message><source>{0} is damaged. Copy or learn the style again.</source><translation>{0} está dañado. Copia o aprende el estilo de nuevo.</translation></message>
<message><source>Learning the words</source><translation>Aprendiendo las palabras</translation></message>
<message><source>Only English has a model that learns from its prompt. Choose {0} or word-lstm.</source><translation>Solo el inglés tiene un modelo que aprende de ejemplos. Elige {0} o word-lstm.</translation></message>
<message><source>fits the form</source><translation>encaje en la forma</translation></message>
<message><source>No line could be found that {0}. Relax one of these.</source><translation>No se ha encontrado ningún verso que {0}. Relaja alguna condición.</translation></message>
<message><source>has {0} syllables</source><translation>tenga {0} sílabas</translation></message>
<message><source>rhymes with “{0}”</source><translation>rime con «{0}»</translation></message>
<message><source>includes “{0}”</source><translation>incluya «{0}»</translation></message>
<message><source>Reading your lines</source><translation>Leyendo tus versos</translation></message>
<message><source> and </source><translation> y </translation></message>
<message><source>Writing</source><translation>Escribiendo</translation></message>
<message><source>Finding the beat</source><translation>Buscando el pulso</translation></message>
<message><source>{0} does not hold HTDemucs as one .safetensors file. Choose another folder.</source><translation>{0} no contiene HTDemucs en un único archivo .safetensors. Elige otra carpeta.</translation></message>
<message><source>Separating in studio quality</source><translation>Separando con calidad de estudio</translation></message>
<message><source>A mashup lasts up to {0} minutes.</source><translation>Un mashup dura hasta {0} minutos.</translation></message>
<message><source>A mashup keeps at least one section.</source><translation>Un mashup conserva al menos una sección.</translation></message>
<message><source>Finding the voice</source><translation>Buscando la voz</translation></message>
<message><source>Both singers</source><translation>Las dos voces</translation></message>
<message><source>{0} over {1}</source><translation>{0} sobre {1}</translation></message>
<message><source>Mixing</source><translation>Mezclando</translation></message>
<message><source>no steady beat</source><translation>sin pulso estable</translation></message>
<message><source>intro</source><translation>intro</translation></message>
<message><source>verse</source><translation>estrofa</translation></message>
<message><source>chorus</source><translation>estribillo</translation></message>
<message><source>bridge</source><translation>puente</translation></message>
<message><source>break</source><translation>interludio</translation></message>
<message><source>outro</source><translation>final</translation></message>
<message><source>chords {0:.0%}</source><translation>acordes {0:.0%}</translation></message>
<message><source>groove {0:.0%}</source><translation>ritmo {0:.0%}</translation></message>
<message><source>stretch {0:.0%}</source><translation>estiramiento {0:.0%}</translation></message>
<message><source>semitones {0}</source><translation>semitonos {0}</translation></message>
<message><source>{0} has no steady beat, so the songs are matched in key only.</source><translation>{0} no tiene un pulso estable, así que solo se ajusta la tonalidad.</translation></message>
<message><source>The songs have different time signatures, so their beats meet but their bars do not.</source><translation>Las canciones tienen compases distintos: sus pulsos coinciden, pero sus compases no.</translation></message>
<message><source>No singer was heard in either song, so one plays softly over the other.</source><translation>No se ha oído cantar en ninguna de las dos, así que una suena suave sobre la otra.</translation></message>
<message><source>No band was heard in either song, so one voice backs the other.</source><translation>No se ha oído acompañamiento en ninguna de las dos, así que una voz acompaña a la otra.</translation></message>
<message><source>No singer was heard in {0}, so it is the backing.</source><translation>No se ha oído cantar en {0}, así que hace de base.</translation></message>
<message><source>No singer was heard in {0}, so all of it plays softly over the other.</source><translation>No se ha oído cantar en {0}, así que suena entera y suave sobre la otra.</translation></message>
<message><source>perfect</source><translation>perfecta</translation></message>
<message><source>near</source><translation>aproximada</translation></message>
<message><source>consonant</source><translation>consonante</translation></message>
<message><source>assonant</source><translation>asonante</translation></message>
<message><source>strict</source><translation>estricta</translation></message>
<message><source>“{0}” has no word to rhyme with. Give a word.</source><translation>«{0}» no tiene ninguna palabra con la que rimar. Indica una.</translation></message>
<message><source>“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.</source><translation>«{0}» no es una forma. Indica un nombre como copla, o un esquema como 8A 6B 8A 6B.</translation></message>
<message><source>A form has up to {0} lines of 1 to {1} syllables.</source><translation>Una forma tiene hasta {0} versos de 1 a {1} sílabas.</translation></message>
<message><source>“{0}” is not a neurri. Give a name such as zortziko-txikia, or syllables such as 7/6/7/6.</source><translation>«{0}» no es un neurri. Indica un nombre como zortziko-txikia, o sílabas como 7/6/7/6.</translation></message>
<message><source>A neurri has up to {0} lines of 1 to {1} syllables.</source><translation>Un neurri tiene hasta {0} versos de 1 a {1} sílabas.</translation></message>
<message><source>English</source><translation>Inglés</translation></message>
<message><source>Spanish</source><translation>Español</translation></message>
<message><source>Basque</source><translation>Euskera</translation></message>
<message><source>This machine has no {0} device. Use --device {1}.</source><translation>Este equipo no tiene un dispositivo {0}. Usa --device {1}.</translation></message>
<message><source>Cannot read {0}: {1}.</source><translation>No se puede leer {0}: {1}.</translation></message>
<message><source>Cannot write {0}: {1}.</source><translation>No se puede escribir {0}: {1}.</translation></message>
<message><source>Cannot create {0}: {1}.</source><translation>No se puede crear {0}: {1}.</translation></message>
<message><source>Cannot copy {0}: {1}.</source><translation>No se puede copiar {0}: {1}.</translation></message>
<message><source>Cannot delete {0}: {1}.</source><translation>No se puede eliminar {0}: {1}.</translation></message>
<message><source>{0} is not plain text. Save it as a .txt file in UTF-8.</source><translation>{0} no es texto plano. Guárdalo como .txt en UTF-8.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Split it into smaller files.</source><translation>{0} supera el límite de {1:g} MB. Divídelo en archivos más pequeños.</translation></message>
<message><source>{0} is a folder. Give a file name.</source><translation>{0} es una carpeta. Indica un nombre de archivo.</translation></message>
<message><source>{0} is one of the songs being mixed. Choose another name.</source><translation>{0} es una de las canciones que se están mezclando. Elige otro nombre.</translation></message>
<message><source>{0} already exists. Choose another name, or add --force to replace it.</source><translation>{0} ya existe. Elige otro nombre o añade --force para reemplazarlo.</translation></message>
<message><source>The folder {0} does not exist. Create it or choose another.</source><translation>La carpeta {0} no existe. Créala o elige otra.</translation></message>
<message><source>{0} does not exist. Check the name.</source><translation>{0} no existe. Comprueba el nombre.</translation></message>
<message><source>{0} changes its encoding part of the way through. Save it in UTF-8.</source><translation>{0} cambia de codificación a medio camino. Guárdalo en UTF-8.</translation></message>
<message><source>The {0} device could not run this model, so the CPU is redoing the work.</source><translation>El dispositivo {0} no ha podido ejecutar este modelo, así que la CPU repite el trabajo.</translation></message>
<message><source>size not stated</source><translation>tamaño no indicado</translation></message>
<message><source>research use only</source><translation>solo para investigación</translation></message>
<message><source>{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.</source><translation>{0} no tiene pesos en formato safetensors, el único que no puede ejecutar código. Elige otro.</translation></message>
<message><source>Could not download {0}. Check your connection and disk space, and try again.
{1}</source><translation>No se ha podido descargar {0}. Comprueba la conexión y el espacio en disco, y vuelve a intentarlo.
{1}</translation></message>
<message><source>no licence stated</source><translation>licencia no indicada</translation></message>
<message><source>Cannot find the model “{0}” here or on the hub. Check its name and your connection.</source><translation>No se encuentra el modelo «{0}» ni aquí ni en el hub. Comprueba el nombre y la conexión.</translation></message>
<message><source>Downloading {0}: {1:,.0f} MB</source><translation>Descargando {0}: {1:.0f} MB</translation></message>
<message><source>Something went wrong: {0}.{1}</source><translation>Algo ha fallado: {0}.{1}</translation></message>
<message><source> Details are in {0}.</source><translation> Los detalles están en {0}.</translation></message>
<message><source>{0} does not hold a {1} model. Choose another folder.</source><translation>{0} no contiene un modelo {1}. Elige otra carpeta.</translation></message>
<message><source>{0} is damaged. Copy or train the model again.</source><translation>{0} está dañado. Copia o entrena el modelo de nuevo.</translation></message>
<message><source>The model in {0} is damaged or incomplete. Copy or train it again.</source><translation>El modelo de {0} está dañado o incompleto. Cópialo o entrénalo de nuevo.</translation></message>
<message><source>Step {0}, loss {1:.3f}, validation {2:.3f}</source><translation>Paso {0}, pérdida {1:.3f}, validación {2:.3f}</translation></message>
<message><source>bundled</source><translation>incluido</translation></message>
<message><source>Device</source><translation>Dispositivo</translation></message>
<message><source>Sound output</source><translation>Salida de sonido</translation></message>
<message><source>downloaded</source><translation>descargado</translation></message>
<message><source>optional, not downloaded. Its panel offers {0}.</source><translation>opcional, sin descargar. Su panel ofrece {0}.</translation></message>
<message><source>{0} (available: {1})</source><translation>{0} (disponibles: {1})</translation></message>
<message><source>Model {0}</source><translation>Modelo {0}</translation></message>
<message><source>Files are missing from {0}. Install Kantu Studio again.</source><translation>Faltan archivos en {0}. Instala Kantu Studio de nuevo.</translation></message>
<message><source>found</source><translation>encontrado</translation></message>
<message><source>{0} was saved by a newer Kantu Studio. Update the app to open it.</source><translation>{0} se guardó con un Kantu Studio más reciente. Actualiza la aplicación para abrirlo.</translation></message>
<message><source>{0} is damaged, or is not a project: {1}</source><translation>{0} está dañado o no es un proyecto: {1}</translation></message>
<message><source>The text has no words to sing.</source><translation>El texto no tiene palabras que cantar.</translation></message>
<message><source>The text has {0} syllables and the tune {1} notes. Give words that fit it.</source><translation>El texto tiene {0} sílabas y la melodía, {1} notas. Aporta una letra que encaje.</translation></message>
<message><source>That would last over {0} minutes. Sing a part of it.</source><translation>Duraría más de {0} minutos. Canta solo una parte.</translation></message>
<message><source>The text has more lines than the tune has notes. Give words that fit it.</source><translation>El texto tiene más versos que notas la melodía. Aporta una letra que encaje.</translation></message>
<message><source>Singing</source><translation>Cantando</translation></message>
<message><source>Put the cursor in a stanza first.</source><translation>Pon primero el cursor en una estrofa.</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Saved {0}</source><translation>Se ha guardado {0}</translation></message>
<message><source>Save as</source><translation>Guardar como</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Discard</source><translation>Descartar</translation></message>
<message><source>Save the changes to {0}?</source><translation>¿Guardar los cambios de {0}?</translation></message>
<message><source>Untitled</source><translation>Sin título</translation></message>
<message><source>song</source><translation>canción</translation></message>
<message><source>Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.</source><translation>Se ha guardado la letra. Para conservar también melodías y mashups, usa Guardar como y elige un proyecto.</translation></message>
<message><source>Project</source><translation>Proyecto</translation></message>
<message><source>Lyrics alone</source><translation>Solo la letra</translation></message>
<message><source>Topic (gaia)</source><translation>Tema (gaia)</translation></message>
<message><source>Rhyme words (oinak)</source><translation>Pies forzados (oinak)</translation></message>
<message><source>Another</source><translation>Otro</translation></message>
<message><source>Export MIDI…</source><translation>Exportar MIDI…</translation></message>
<message><source>Export audio…</source><translation>Exportar audio…</translation></message>
<message><source>Export MusicXML…</source><translation>Exportar MusicXML…</translation></message>
<message><source>Export a lead sheet…</source><translation>Exportar partitura…</translation></message>
<message><source>Export timed lyrics…</source><translation>Exportar letra sincronizada…</translation></message>
<message><source>Neurri</source><translation>Neurri (medida)</translation></message>
<message><source>Choose one, or type your own, such as 8a/8a/10/8a</source><translation>Elige uno o escribe el tuyo, como 8a/8a/10/8a</translation></message>
<message><source>New</source><translation>Nuevo</translation></message>
<message><source>Mode</source><translation>Modo</translation></message>
<message><source>Key</source><translation>Tonalidad</translation></message>
<message><source>Any range</source><translation>Tesitura libre</translation></message>
<message><source>A voice, or two notes such as A2-E4</source><translation>Una voz, o dos notas como A2-E4</translation></message>
<message><source>Time signature</source><translation>Compás</translation></message>
<message><source>Free form</source><translation>Forma libre</translation></message>
<message><source>A letter for each puntu, such as AABA. A' is A varied.</source><translation>Una letra por puntu, como AABA. A' es A con variación.</translation></message>
<message><source>Daring</source><translation>Audacia</translation></message>
<message><source>Any mode</source><translation>Modo libre</translation></message>
<message><source>Major</source><translation>Mayor</translation></message>
<message><source>Minor</source><translation>Menor</translation></message>
<message><source>Any key</source><translation>Tono libre</translation></message>
<message><source>Any time</source><translation>Compás libre</translation></message>
<message><source>Locked · {0}</source><translation>Fijo · {0}</translation></message>
<message><source>Line {0} · {1}</source><translation>Verso {0} · {1}</translation></message>
<message><source>Doinu</source><translation>Doinu</translation></message>
<message><source>Earlier tunes</source><translation>Melodías anteriores</translation></message>
<message><source>Later tunes</source><translation>Melodías posteriores</translation></message>
<message><source>The keepers</source><translation>Las favoritas</translation></message>
<message><source>Words</source><translation>Letra</translation></message>
<message><source>Show the stanza at the cursor under the notes</source><translation>Mostrar bajo las notas la estrofa del cursor</translation></message>
<message><source>Mend</source><translation>Ajustar</translation></message>
<message><source>Split or join notes until the marked lines fit</source><translation>Dividir o unir notas hasta que encajen los versos marcados</translation></message>
<message><source>Challenge</source><translation>Reto</translation></message>
<message><source>Improvise on a surprise doinu</source><translation>Improvisa sobre un doinu sorpresa</translation></message>
<message><source>Export</source><translation>Exportar</translation></message>
<message><source>Use</source><translation>Usar</translation></message>
<message><source>Vary</source><translation>Variar</translation></message>
<message><source>More like this</source><translation>Más como esta</translation></message>
<message><source>Rework the unlocked lines</source><translation>Rehacer los versos no fijados</translation></message>
<message><source>Carry this opening into the chosen neurri</source><translation>Llevar este comienzo al neurri elegido</translation></message>
<message><source>New tunes</source><translation>Melodías nuevas</translation></message>
<message><source>Keep this tune, or not</source><translation>Marcar o desmarcar como favorita</translation></message>
<message><source>Import MIDI…</source><translation>Importar MIDI…</translation></message>
<message><source>Import a melody</source><translation>Importar una melodía</translation></message>
<message><source>Which part is the melody?</source><translation>¿Qué parte es la melodía?</translation></message>
<message><source>Tempo</source><translation>Tempo</translation></message>
<message><source>Instrument</source><translation>Instrumento</translation></message>
<message><source>Repeat</source><translation>Repetición</translation></message>
<message><source>Metronome</source><translation>Metrónomo</translation></message>
<message><source>Loop line</source><translation>Verso en bucle</translation></message>
<message><source>The line of the selected note</source><translation>El verso de la nota seleccionada</translation></message>
<message><source>Not sung</source><translation>Sin cantar</translation></message>
<message><source>Sung</source><translation>Cantada</translation></message>
<message><source>Sung high</source><translation>Cantada aguda</translation></message>
<message><source>Sung low</source><translation>Cantada grave</translation></message>
<message><source>Guide voice</source><translation>Voz guía</translation></message>
<message><source>A guide voice sings the stanza at the cursor</source><translation>Una voz guía canta la estrofa del cursor</translation></message>
<message><source>Use my SoundFont…</source><translation>Usar mi SoundFont…</translation></message>
<message><source>Use the standard SoundFont</source><translation>Usar el SoundFont estándar</translation></message>
<message><source>Choose a SoundFont</source><translation>Elige un SoundFont</translation></message>
<message><source>Transpose down</source><translation>Transportar hacia abajo</translation></message>
<message><source>Transpose up</source><translation>Transportar hacia arriba</translation></message>
<message><source>Piano roll</source><translation>Pianola</translation></message>
<message><source>Choose a neurri and press New (Ctrl+Enter), or drop a MIDI file here.</source><translation>Elige un neurri y pulsa Nuevo (Ctrl+Intro), o suelta aquí un archivo MIDI.</translation></message>
<message><source>Candidates</source><translation>Candidatas</translation></message>
<message><source>← and → play the next tune, K keeps it, ↑ and ↓ turn the page. Drag one out as MIDI.</source><translation>← y → tocan otra melodía, K la marca, ↑ y ↓ pasan de página. Arrastra una fuera como MIDI.</translation></message>
<message><source>Snap</source><translation>Rejilla</translation></message>
<message><source>Split</source><translation>Dividir</translation></message>
<message><source>Join</source><translation>Unir</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>A semitone up</source><translation>Un semitono arriba</translation></message>
<message><source>A semitone down</source><translation>Un semitono abajo</translation></message>
<message><source>Earlier</source><translation>Antes</translation></message>
<message><source>Later</source><translation>Después</translation></message>
<message><source>Shorter</source><translation>Más corta</translation></message>
<message><source>Longer</source><translation>Más larga</translation></message>
<message><source>Start a line here, or join it to the last</source><translation>Empezar un verso aquí, o unirlo al anterior</translation></message>
<message><source>End a puntu on this line, or not</source><translation>Acabar un puntu en este verso, o no</translation></message>
<message><source>Lock or unlock this line</source><translation>Fijar o soltar este verso</translation></message>
<message><source>Make the neurri match the notes</source><translation>Ajustar el neurri a las notas</translation></message>
<message><source>Previous note</source><translation>Nota anterior</translation></message>
<message><source>Next note</source><translation>Nota siguiente</translation></message>
<message><source>Zoom in</source><translation>Acercar</translation></message>
<message><source>Zoom out</source><translation>Alejar</translation></message>
<message><source>Edit</source><translation>Editar</translation></message>
<message><source>Make a tune for this stanza</source><translation>Crear una melodía para esta estrofa</translation></message>
<message><source>Write words for this tune</source><translation>Escribir letra para esta melodía</translation></message>
<message><source>Sing it over a song</source><translation>Cantarla sobre una canción</translation></message>
<message><source>Mend the tune</source><translation>Ajustar la melodía</translation></message>
<message><source>Syllables</source><translation>Sílabas</translation></message>
<message><source>Switch off for lines of any length</source><translation>Desactívalo para versos de cualquier longitud</translation></message>
<message><source>Rhyme</source><translation>Rima</translation></message>
<message><source>Switch off for lines that need not rhyme</source><translation>Desactívalo para versos sin rima</translation></message>
<message><source>Near</source><translation>Aprox.</translation></message>
<message><source>Allow near rhymes</source><translation>Permitir rimas aproximadas</translation></message>
<message><source>A word, or “line 2”</source><translation>Una palabra, o «verso 2»</translation></message>
<message><source>Creativity</source><translation>Creatividad</translation></message>
<message><source>Form</source><translation>Forma</translation></message>
<message><source>Form: as written, or 8A 6B 8A 6B</source><translation>Forma: la escrita, u 8A 6B 8A 6B</translation></message>
<message><source>any</source><translation>libre</translation></message>
<message><source>“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.</source><translation>«{0}» no es un número de sílabas. Indica uno como 8, o un intervalo como 8-9.</translation></message>
<message><source>Words to include</source><translation>Palabras que incluir</translation></message>
<message><source>Theme or mood</source><translation>Tema o tono</translation></message>
<message><source>a new rhyme</source><translation>una rima nueva</translation></message>
<message><source>none</source><translation>ninguna</translation></message>
<message><source>Loss curve</source><translation>Curva de pérdida</translation></message>
<message><source>Loss on your songs</source><translation>Pérdida en tus canciones</translation></message>
<message><source>On songs held back</source><translation>En las canciones apartadas</translation></message>
<message><source>Stress: {0}</source><translation>Acentos: {0}</translation></message>
<message><source>Lyrics</source><translation>Letra</translation></message>
<message><source>Write a line or two, or open a text.
Then highlight a seed, or nothing, and press Ctrl+Enter.</source><translation>Escribe un verso o dos, o abre un texto.
Luego selecciona un arranque, o nada, y pulsa Ctrl+Intro.</translation></message>
<message><source>{0} syllables</source><translation>{0} sílabas</translation></message>
<message><source>The form or the tune asks for {0}</source><translation>La forma o la melodía pide {0}</translation></message>
<message><source>Poto: this rhyme word is already used in the stanza</source><translation>Poto: esta palabra ya rima en la estrofa</translation></message>
<message><source>That would take the text past the limit of {0:g} MB. Paste a part of it.</source><translation>El texto superaría el límite de {0:g} MB. Pega solo una parte.</translation></message>
<message><source> (can be sung in {0} to {1})</source><translation> (se puede cantar en {0} a {1})</translation></message>
<message><source>{0} replaced</source><translation>Reemplazos: {0}</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Replace all</source><translation>Reemplazar todo</translation></message>
<message><source>Not found</source><translation>No encontrado</translation></message>
<message><source>Find</source><translation>Buscar</translation></message>
<message><source>Replace with</source><translation>Reemplazar por</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Next line</source><translation>Verso siguiente</translation></message>
<message><source>Finish this line</source><translation>Acabar este verso</translation></message>
<message><source>Rest of the stanza</source><translation>Resto de la estrofa</translation></message>
<message><source>Rewrite this line</source><translation>Reescribir este verso</translation></message>
<message><source>Lead up to this line</source><translation>Llegar a este verso</translation></message>
<message><source>This section again</source><translation>Otra vez esta sección</translation></message>
<message><source>Draft a whole song</source><translation>Esbozar una canción</translation></message>
<message><source>Drop a folder or files here: text, Markdown, LRC, ChordPro, Word, JSON Lines or CSV.</source><translation>Suelta aquí una carpeta o archivos: texto, Markdown, LRC, ChordPro, Word, JSON Lines o CSV.</translation></message>
<message><source>Character GRU: learns spelling and slang</source><translation>GRU de caracteres: aprende grafía y jerga</translation></message>
<message><source>Word LSTM: keeps closest to their words</source><translation>LSTM de palabras: la más fiel a su léxico</translation></message>
<message><source>{0}: best English, ready at once</source><translation>{0}: el mejor inglés, al instante</translation></message>
<message><source>Learn a style</source><translation>Aprender un estilo</translation></message>
<message><source>From scratch (for millions of characters; takes up to two hours)</source><translation>Desde cero (para millones de caracteres; hasta dos horas)</translation></message>
<message><source>Learn</source><translation>Aprender</translation></message>
<message><source>Stop and keep the best</source><translation>Parar y conservar el mejor</translation></message>
<message><source>Reading the songs</source><translation>Leyendo las canciones</translation></message>
<message><source>Name of the style</source><translation>Nombre del estilo</translation></message>
<message><source>From a table, only this artist</source><translation>De una tabla, solo este artista</translation></message>
<message><source>Only this genre</source><translation>Solo este género</translation></message>
<message><source>Language</source><translation>Idioma</translation></message>
<message><source>Kind of model</source><translation>Tipo de modelo</translation></message>
<message><source>What it writes, as it learns</source><translation>Lo que escribe mientras aprende</translation></message>
<message><source>Learning carries on</source><translation>El aprendizaje continúa</translation></message>
<message><source>One style is still being learned. Stop it, or wait, before starting another.</source><translation>Todavía se está aprendiendo un estilo. Páralo o espera antes de empezar otro.</translation></message>
<message><source>Songs to learn from</source><translation>Canciones de las que aprender</translation></message>
<message><source>A folder of songs</source><translation>Una carpeta de canciones</translation></message>
<message><source>“{0}” is in the model menu.</source><translation>«{0}» está en el menú de modelos.</translation></message>
<message><source>Files…</source><translation>Archivos…</translation></message>
<message><source>Folder…</source><translation>Carpeta…</translation></message>
<message><source>All files</source><translation>Todos los archivos</translation></message>
<message><source>Best model on disk</source><translation>El mejor modelo del equipo</translation></message>
<message><source>{0} (recommended)</source><translation>{0} (recomendado)</translation></message>
<message><source>{0} (guessed)</source><translation>{0} (detectado)</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Model to compare with</source><translation>Modelo con el que comparar</translation></message>
<message><source>Download</source><translation>Descargar</translation></message>
<message><source>Best on disk: {0}</source><translation>El mejor del equipo: {0}</translation></message>
<message><source>{0}: {1}. It runs on this machine; your words are never sent.</source><translation>{0}: {1}. Se ejecuta en este equipo; tu letra nunca se envía.</translation></message>
<message><source>Looking for the model</source><translation>Buscando el modelo</translation></message>
<message><source>Downloading</source><translation>Descargando</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>For much better English, download the recommended model</source><translation>Para un inglés mucho mejor, descarga el modelo recomendado</translation></message>
<message><source>Another model</source><translation>Otro modelo</translation></message>
<message><source>Its folder, or its name on huggingface.co:</source><translation>Su carpeta, o su nombre en huggingface.co:</translation></message>
<message><source>{0} is ready, and writes your next {1} lines.</source><translation>{0} está listo y escribirá tus próximos versos ({1}).</translation></message>
<message><source>Another model…</source><translation>Otro modelo…</translation></message>
<message><source>This model has to be downloaded</source><translation>Hay que descargar este modelo</translation></message>
<message><source>Ctrl+Enter suggests eight lines. Tab takes the one shown in grey; Alt+↓ shows the next.</source><translation>Ctrl+Intro sugiere ocho versos. Tab acepta el que aparece en gris; Alt+↓ muestra el siguiente.</translation></message>
<message><source>What to write</source><translation>Qué escribir</translation></message>
<message><source>More</source><translation>Más</translation></message>
<message><source>Eight others (Ctrl+Shift+M)</source><translation>Otros ocho (Ctrl+Mayús+M)</translation></message>
<message><source>Suggestions</source><translation>Sugerencias</translation></message>
<message><source>The other model's suggestions</source><translation>Sugerencias del otro modelo</translation></message>
<message><source>Compare</source><translation>Comparar</translation></message>
<message><source>Two models side by side (Ctrl+Shift+C)</source><translation>Dos modelos lado a lado (Ctrl+Mayús+C)</translation></message>
<message><source>The song's sections</source><translation>Las secciones de la canción</translation></message>
<message><source>Suggest</source><translation>Sugerir</translation></message>
<message><source>Rhymes</source><translation>Rimas</translation></message>
<message><source>For the word at the cursor (Ctrl+R)</source><translation>Para la palabra del cursor (Ctrl+R)</translation></message>
<message><source>More suggestions</source><translation>Más sugerencias</translation></message>
<message><source>Show the next suggestion</source><translation>Mostrar la sugerencia siguiente</translation></message>
<message><source>Show the previous suggestion</source><translation>Mostrar la sugerencia anterior</translation></message>
<message><source>Rhymes for this word</source><translation>Rimas para esta palabra</translation></message>
<message><source>Find and replace</source><translation>Buscar y reemplazar</translation></message>
<message><source>Compare two models</source><translation>Comparar dos modelos</translation></message>
<message><source>Export the lyrics</source><translation>Exportar la letra</translation></message>
<message><source>lyrics</source><translation>letra</translation></message>
<message><source>Finding rhymes</source><translation>Buscando rimas</translation></message>
<message><source>Text</source><translation>Texto</translation></message>
<message><source>Put the cursor on a word and press Ctrl+R.</source><translation>Pon el cursor en una palabra y pulsa Ctrl+R.</translation></message>
<message><source>Nothing rhymes with “{0}”.</source><translation>Nada rima con «{0}».</translation></message>
<message><source>“{0}” · {1} · syllables: {2}</source><translation>«{0}» · {1} · sílabas: {2}</translation></message>
<message><source>Delete “{0}” for good? Your songs are not touched.</source><translation>¿Eliminar «{0}» para siempre? Tus canciones no se tocan.</translation></message>
<message><source>Styles</source><translation>Estilos</translation></message>
<message><source>“{0}” writes your next lines.</source><translation>«{0}» escribirá tus próximos versos.</translation></message>
<message><source>Rename the style</source><translation>Renombrar el estilo</translation></message>
<message><source>Its new name:</source><translation>Su nuevo nombre:</translation></message>
<message><source>stanzas of your songs</source><translation>estrofas de tus canciones</translation></message>
<message><source>your songs' vocabulary</source><translation>el vocabulario de tus canciones</translation></message>
<message><source>Where to put the style's folder</source><translation>Dónde poner la carpeta del estilo</translation></message>
<message><source>Learn a style…</source><translation>Aprender un estilo…</translation></message>
<message><source>Add a shared style…</source><translation>Añadir un estilo compartido…</translation></message>
<message><source>Rename this style…</source><translation>Renombrar este estilo…</translation></message>
<message><source>Share this style…</source><translation>Compartir este estilo…</translation></message>
<message><source>Delete this style…</source><translation>Eliminar este estilo…</translation></message>
<message><source>Saved {0}. It holds {1}.</source><translation>Se ha guardado {0}. Contiene {1}.</translation></message>
<message><source>Copying</source><translation>Copiando</translation></message>
<message><source>Choose one of your own styles in the model menu first.</source><translation>Elige primero uno de tus estilos en el menú de modelos.</translation></message>
<message><source>{0} does not hold a style. Choose the folder that has settings.json.</source><translation>{0} no contiene un estilo. Elige la carpeta que tiene settings.json.</translation></message>
<message><source>Loading the model</source><translation>Cargando el modelo</translation></message>
<message><source>{0} is no longer on this machine. Choose it again in the model menu to download it.</source><translation>{0} ya no está en este equipo. Elígelo otra vez en el menú de modelos para descargarlo.</translation></message>
<message><source>Play {0}</source><translation>Reproducir {0}</translation></message>
<message><source>Previous section</source><translation>Sección anterior</translation></message>
<message><source>Next section</source><translation>Sección siguiente</translation></message>
<message><source>Stop</source><translation>Parar</translation></message>
<message><source>Play</source><translation>Reproducir</translation></message>
<message><source>{0} is no longer the song that this mashup was made from.</source><translation>{0} ya no es la canción con la que se hizo este mashup.</translation></message>
<message><source>Drop two songs, together or one on each deck. The mashup starts by itself.</source><translation>Suelta dos canciones, juntas o una en cada plato. El mashup empieza solo.</translation></message>
<message><source>Mashup</source><translation>Mashup</translation></message>
<message><source>Swap roles</source><translation>Intercambiar</translation></message>
<message><source>Take the voice from the other song</source><translation>Tomar la voz de la otra canción</translation></message>
<message><source>Another take</source><translation>Otra toma</translation></message>
<message><source>Duet</source><translation>Dúo</translation></message>
<message><source>Let both singers be heard</source><translation>Que se oigan las dos voces</translation></message>
<message><source>How far the voice takes the other singer's place and the backing makes room</source><translation>Cuánto ocupa la voz el sitio del otro cantante y cuánto le abre hueco la base</translation></message>
<message><source>Studio quality</source><translation>Calidad de estudio</translation></message>
<message><source>Cleaner and slower: HTDemucs</source><translation>Más limpio y más lento: HTDemucs</translation></message>
<message><source>Section</source><translation>Sección</translation></message>
<message><source>Fit {0}: {1}</source><translation>Encaje {0}: {1}</translation></message>
<message><source>As the voice</source><translation>Como voz</translation></message>
<message><source>As the backing</source><translation>Como base</translation></message>
<message><source>Voice level</source><translation>Nivel de la voz</translation></message>
<message><source>Blend</source><translation>Fusión</translation></message>
<message><source>Backing</source><translation>Base</translation></message>
<message><source>Voice only</source><translation>Solo voz</translation></message>
<message><source>Backing only</source><translation>Solo base</translation></message>
<message><source>Try another voice phrase here</source><translation>Probar aquí otra frase de voz</translation></message>
<message><source>No voice here</source><translation>Sin voz aquí</translation></message>
<message><source>Repeat the section</source><translation>Repetir la sección</translation></message>
<message><source>Remove the section</source><translation>Quitar la sección</translation></message>
<message><source>Stopped. Press Ctrl+Enter to mix again.</source><translation>Detenido. Pulsa Ctrl+Intro para volver a mezclar.</translation></message>
<message><source>Drop the song whose voice you want</source><translation>Suelta la canción cuya voz quieres</translation></message>
<message><source>Drop the song whose band you want</source><translation>Suelta la canción cuya base quieres</translation></message>
<message><source>Arranging</source><translation>Arreglando</translation></message>
<message><source>Export the mashup…</source><translation>Exportar el mashup…</translation></message>
<message><source>Export voice and backing apart…</source><translation>Exportar voz y base por separado…</translation></message>
<message><source>That is {0} files, and a mashup takes two songs. Drop one or two.</source><translation>Son {0} archivos, y un mashup lleva dos canciones. Suelta una o dos.</translation></message>
<message><source>Songs</source><translation>Canciones</translation></message>
<message><source>Open song {0}…</source><translation>Abrir la canción {0}…</translation></message>
<message><source>Export the mashup</source><translation>Exportar el mashup</translation></message>
<message><source>voice</source><translation>voz</translation></message>
<message><source>backing</source><translation>base</translation></message>
<message><source>Use a folder…</source><translation>Usar una carpeta…</translation></message>
<message><source>Downloading {0}</source><translation>Descargando {0}</translation></message>
<message><source>The folder that holds HTDemucs</source><translation>La carpeta que contiene HTDemucs</translation></message>
<message><source>Loading {0}</source><translation>Cargando {0}</translation></message>
<message><source>Studio quality needs {0}. Your songs stay on this machine.</source><translation>La calidad de estudio necesita {0}. Tus canciones no salen de este equipo.</translation></message>
<message><source>This song could not be read. Drop it here, or open it from its new place.</source><translation>No se ha podido leer esta canción. Suéltala aquí o ábrela desde su nueva ubicación.</translation></message>
<message><source>Open…</source><translation>Abrir…</translation></message>
<message><source>Song</source><translation>Canción</translation></message>
<message><source>A cappella</source><translation>A capela</translation></message>
<message><source>Instrumental</source><translation>Instrumental</translation></message>
<message><source>What the recording holds</source><translation>Qué contiene la grabación</translation></message>
<message><source>Drag a part onto the mashup</source><translation>Arrastra una parte al mashup</translation></message>
<message><source>Count it twice as fast</source><translation>Contarla al doble de velocidad</translation></message>
<message><source>Count it half as fast</source><translation>Contarla a la mitad de velocidad</translation></message>
<message><source>Count three beats for every two</source><translation>Contar tres pulsos por cada dos</translation></message>
<message><source>Move the grid half a beat later</source><translation>Retrasar la rejilla medio pulso</translation></message>
<message><source>Move the grid a beat later</source><translation>Retrasar la rejilla un pulso</translation></message>
<message><source>Use as the voice of the chosen mashup section</source><translation>Usar como voz de la sección elegida del mashup</translation></message>
<message><source>Use as the backing of the chosen mashup section</source><translation>Usar como base de la sección elegida del mashup</translation></message>
<message><source>Listening…</source><translation>Escuchando…</translation></message>
<message><source>Open a project, lyrics, a MIDI file or up to two songs</source><translation>Abre un proyecto, una letra, un archivo MIDI o hasta dos canciones</translation></message>
<message><source>&amp;File</source><translation>&amp;Archivo</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Editar</translation></message>
<message><source>&amp;View</source><translation>&amp;Ver</translation></message>
<message><source>&amp;Song</source><translation>&amp;Canción</translation></message>
<message><source>&amp;Play</source><translation>&amp;Reproducir</translation></message>
<message><source>&amp;Help</source><translation>A&amp;yuda</translation></message>
<message><source>Recent</source><translation>Recientes</translation></message>
<message><source>Checking</source><translation>Comprobando</translation></message>
<message><source>Interface language</source><translation>Idioma de la interfaz</translation></message>
<message><source>The language changes the next time that Kantu Studio starts.</source><translation>El idioma cambiará la próxima vez que se inicie Kantu Studio.</translation></message>
<message><source>Your set-up</source><translation>Tu instalación</translation></message>
<message><source>Quit</source><translation>Salir</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Redo</source><translation>Rehacer</translation></message>
<message><source>Cut</source><translation>Cortar</translation></message>
<message><source>Copy</source><translation>Copiar</translation></message>
<message><source>Paste</source><translation>Pegar</translation></message>
<message><source>Select all</source><translation>Seleccionar todo</translation></message>
<message><source>Generate in this panel</source><translation>Generar en este panel</translation></message>
<message><source>Dismiss, or cancel the job</source><translation>Descartar, o cancelar la tarea</translation></message>
<message><source>Play or stop</source><translation>Reproducir o parar</translation></message>
<message><source>Loop</source><translation>Bucle</translation></message>
<message><source>To the start</source><translation>Al principio</translation></message>
<message><source>Back 5 seconds</source><translation>5 segundos atrás</translation></message>
<message><source>Forward 5 seconds</source><translation>5 segundos adelante</translation></message>
<message><source>Check my set-up…</source><translation>Comprobar mi instalación…</translation></message>
<message><source>As the system</source><translation>El del sistema</translation></message>
<message><source>Recover</source><translation>Recuperar</translation></message>
<message><source>Kantu Studio closed unexpectedly, with unsaved changes to {0}.</source><translation>Kantu Studio se cerró de forma inesperada, con cambios sin guardar en {0}.</translation></message>
<message><source>Space, or Ctrl+Space while typing</source><translation>Espacio, o Ctrl+Espacio al escribir</translation></message>
<message><source>Volume</source><translation>Volumen</translation></message>
<message><source>Nothing to play yet</source><translation>Aún no hay nada que reproducir</translation></message>
<message><source>Dismiss</source><translation>Cerrar</translation></message>
<message><source>Processor for models</source><translation>Procesador para los modelos</translation></message>
<message><source>{0} (automatic)</source><translation>{0} (automático)</translation></message>
<message><source>Looking…</source><translation>Buscando…</translation></message>
<message><source>Models run on</source><translation>Los modelos usan</translation></message>
<message><source>Open one project or one MIDI file at a time.</source><translation>Abre un solo proyecto o archivo MIDI cada vez.</translation></message>
</context></TS>