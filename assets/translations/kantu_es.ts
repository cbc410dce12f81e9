<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es"><context><name>Kantu</name><message><source>{0} is over {1} minutes long. Use a shorter part.</source><translation>{0} dura más de {1} minutos. Usa un fragmento más corto.</translation></message>
<message><source>{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.</source><translation>{0} no contiene sonido que se pueda leer. Usa un archivo mp3, WAV, FLAC, Ogg o m4a.</translation></message>
<message><source>{0} holds only silence. Choose another song.</source><translation>{0} solo contiene silencio. Elige otra canción.</translation></message>
<message><source>{0} is empty. Copy or download it again.</source><translation>{0} está vacío. Cópialo o descárgalo de nuevo.</translation></message>
<message><source>Reading {0}</source><translation>Leyendo {0}</translation></message>
<message><source>PortAudio is missing or cannot start, so nothing can play. Run: {0}</source><translation>PortAudio falta o no arranca, así que no puede sonar nada. Ejecuta: {0}</translation></message>
<message><source>No sound device was found. Connect speakers or headphones and press Play again; export still works.</source><translation>No se ha encontrado ningún dispositivo de sonido. Conecta altavoces o auriculares y vuelve a pulsar Reproducir; exportar sigue funcionando.</translation></message>
<message><source>The sound device stopped answering. Check it and press Play again.</source><translation>El dispositivo de sonido ha dejado de responder. Revísalo y vuelve a pulsar Reproducir.</translation></message>
<message><source>No microphone was found. Connect one and try again.</source><translation>No se ha encontrado ningún micrófono. Conecta uno y vuelve a intentarlo.</translation></message>
<message><source>The microphone stopped answering. Check it, and that the app may use it.</source><translation>El micrófono ha dejado de responder. Revísalo y comprueba que la aplicación puede usarlo.</translation></message>
<message><source>Writing {0}</source><translation>Escribiendo {0}</translation></message>
<message><source>Cannot tell which format {0} should have. End it in {1}.</source><translation>No se sabe qué formato debe tener {0}. Termínalo en {1}.</translation></message>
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
<message><source>The voice in {0} is damaged. Delete it and download it again.</source><translation>La voz de {0} está dañada. Elimínala y descárgala otra vez.</translation></message>
<message><source>eSpeak NG cannot read its voices. Move Kantu Studio to a folder with a short, plain name.</source><translation>eSpeak NG no puede leer sus voces. Mueve Kantu Studio a una carpeta de nombre corto y sencillo.</translation></message>
<message><source>No SoundFont was found. Run: pip install --force-reinstall pretty_midi</source><translation>No se ha encontrado ningún SoundFont. Ejecuta: pip install --force-reinstall pretty_midi</translation></message>
<message><source>{0} is not a SoundFont that FluidSynth can read.</source><translation>{0} no es un SoundFont que FluidSynth pueda leer.</translation></message>
<message><source>{0} is not an .sf2 SoundFont, the only kind that plays without FluidSynth.</source><translation>{0} no es un SoundFont .sf2, el único tipo que suena sin FluidSynth.</translation></message>
<message><source>A robotic voice (eSpeak)</source><translation>Voz robótica (eSpeak)</translation></message>
<message><source>A low voice (John)</source><translation>Voz grave (John)</translation></message>
<message><source>A high voice (LJ Speech)</source><translation>Voz aguda (LJ Speech)</translation></message>
<message><source>A low voice (Carlfm)</source><translation>Voz grave (Carlfm)</translation></message>
<message><source>Every line keeps at least one note. To drop a line, join it to the one before with B.</source><translation>Cada verso conserva al menos una nota. Para quitar uno, únelo al anterior con B.</translation></message>
<message><source>A neurri has up to {0} lines of up to {1} syllables.</source><translation>Un neurri tiene hasta {0} versos de hasta {1} sílabas.</translation></message>
<message><source>Composing</source><translation>Componiendo</translation></message>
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
<message><source>No melody was heard. Sing closer to the microphone, with a syllable such as “la” on each note.</source><translation>No se ha oído ninguna melodía. Canta más cerca del micrófono, con una sílaba como «la» en cada nota.</translation></message>
<message><source>That has over {0} notes. Sing one stanza.</source><translation>Eso tiene más de {0} notas. Canta una sola estrofa.</translation></message>
<message><source>{0} has no notes, or only drums.</source><translation>{0} no tiene notas, o solo tiene percusión.</translation></message>
<message><source>{0} has a note past the limit of {1:,} beats. Export the tune alone.</source><translation>{0} tiene una nota más allá del límite de {1} pulsos. Exporta solo la melodía.</translation></message>
<message><source>{0} has over {1} notes in a part. Export one stanza of it.</source><translation>{0} tiene más de {1} notas en una parte. Exporta una sola estrofa.</translation></message>
<message><source>Flute</source><translation>Flauta</translation></message>
<message><source>Accordion</source><translation>Acordeón</translation></message>
<message><source>Piano</source><translation>Piano</translation></message>
<message><source>Guitar</source><translation>Guitarra</translation></message>
<message><source>Voice</source><translation>Voz</translation></message>
<message><source>Once through</source><translation>Sin repetir</translation></message>
<message><source>Repeat the last line</source><translation>Repetir el último verso</translation></message>
<message><source>Repeat the last puntu</source><translation>Repetir el último puntu</translation></message>
<message><source>This tune would last {0} minutes, and the limit is {1}. Shorten its rests or raise the tempo.</source><translation>Esta melodía duraría {0} minutos, y el límite es de {1}. Acorta sus silencios o sube el tempo.</translation></message>
<message><source>hummed</source><translation>tarareada</translation></message>
<message><source>no. {0}, changed</source><translation>n.º {0}, modificada</translation></message>
<message><source>no. {0}</source><translation>n.º {0}</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Export the melody alone.</source><translation>{0} supera el límite de {1:g} MB. Exporta solo la melodía.</translation></message>
<message><source>{0} is timed in film frames. Export it with bars and beats.</source><translation>{0} mide el tiempo en fotogramas. Expórtalo con compases y pulsos.</translation></message>
<message><source>{0} is not a MIDI file, or it is cut short.</source><translation>{0} no es un archivo MIDI, o está incompleto.</translation></message>
<message><source>{0} has no words. Import it as a melody.</source><translation>{0} no tiene letra. Impórtalo como melodía.</translation></message>
<message><source>{0} is over the limit of {1:,} characters. Split it into smaller files.</source><translation>{0} supera el límite de {1} caracteres. Divídelo en archivos más pequeños.</translation></message>
<message><source>{0} is broken RTF. Save it as a .txt file.</source><translation>{0} es un RTF dañado. Guárdalo como archivo .txt.</translation></message>
<message><source>{0} is broken XML. Export it again.</source><translation>{0} es un XML dañado. Expórtalo otra vez.</translation></message>
<message><source>{0} is in {1} format, which Kantu Studio does not read. Save its words as a .txt file.</source><translation>{0} está en formato {1}, que Kantu Studio no lee. Guarda su letra como archivo .txt.</translation></message>
<message><source>{0} has subtitles that cannot be read. Export them again.</source><translation>{0} tiene subtítulos que no se pueden leer. Expórtalos otra vez.</translation></message>
<message><source>{0} is JSON that is broken, or has no “lyrics” field. Save its words as a .txt file.</source><translation>{0} es un JSON dañado o sin campo «lyrics». Guarda su letra como archivo .txt.</translation></message>
<message><source>{0} has no lyrics column. Name one “lyrics” or “text” in its first row.</source><translation>{0} no tiene columna de letras. Llama a una «lyrics» o «text» en la primera fila.</translation></message>
<message><source>{0} has a quotation mark that is never closed. Export it again.</source><translation>{0} tiene unas comillas sin cerrar. Expórtalo de nuevo.</translation></message>
<message><source>{0} unpacks to over {1:g} MB. Save it as a .txt file.</source><translation>{0} ocupa más de {1:g} MB al descomprimirse. Guárdalo como .txt.</translation></message>
<message><source>{0} is not a Word document. Save it as .docx or .txt.</source><translation>{0} no es un documento de Word. Guárdalo como .docx o .txt.</translation></message>
<message><source>No word that fits the line rhymes with “{0}”</source><translation>Ninguna palabra que quepa en el verso rima con «{0}»</translation></message>
<message><source>{0}, so these lines do not rhyme.</source><translation>{0}, así que estos versos no riman.</translation></message>
<message><source>{0}, so these lines rhyme nearly.</source><translation>{0}, así que estos versos tienen rima aproximada.</translation></message>
<message><source>{0}. Allow near rhymes (--near), such as {1}.</source><translation>{0}. Permite rimas aproximadas, como {1}.</translation></message>
<message><source>{0}, even nearly. Choose another rhyme, or allow more syllables.</source><translation>{0}, ni siquiera de forma aproximada. Elige otra rima o permite más sílabas.</translation></message>
<message><source>“{0}” leaves no room in a line of {1} syllables</source><translation>«{0}» no deja sitio en un verso de {1} sílabas</translation></message>
<message><source>{0}, so these lines are longer.</source><translation>{0}, así que estos versos son más largos.</translation></message>
<message><source>{0}. Allow more syllables, or use fewer words.</source><translation>{0}. Permite más sílabas o usa menos palabras.</translation></message>
<message><source>fits the form</source><translation>encaje en la forma</translation></message>
<message><source>No line could be found that {0}. Relax one of these.</source><translation>No se ha encontrado ningún verso que {0}. Relaja alguna condición.</translation></message>
<message><source>has {0} syllables</source><translation>tenga {0} sílabas</translation></message>
<message><source>rhymes with “{0}”</source><translation>rime con «{0}»</translation></message>
<message><source>includes “{0}”</source><translation>incluya «{0}»</translation></message>
<message><source>Reading your lines</source><translation>Leyendo tus versos</translation></message>
<message><source> and </source><translation> y </translation></message>
<message><source>Writing</source><translation>Escribiendo</translation></message>
<message><source>Suggestions never contain a slur. Take it out of the words to include.</source><translation>Las sugerencias nunca contienen insultos de odio. Quítalo de las palabras que incluir.</translation></message>
<message><source>In the manner of {0}</source><translation>A la manera de {0}</translation></message>
<message><source>Built-in, letter by letter</source><translation>Básico, por caracteres</translation></message>
<message><source>Built-in, word by word</source><translation>Básico, por palabras</translation></message>
<message><source>There is no model “{0}”. Give {1}, a style, a folder, or a name on the hub.</source><translation>No existe el modelo «{0}». Indica {1}, un estilo, una carpeta o un nombre del hub.</translation></message>
<message><source>{0} does not hold a lyrics model, or it is damaged. Choose another folder.</source><translation>{0} no contiene un modelo de letras, o está dañado. Elige otra carpeta.</translation></message>
<message><source>“{0}” writes {1}. Choose that language or another model.</source><translation>«{0}» escribe en este idioma: {1}. Elige ese idioma u otro modelo.</translation></message>
<message><source>“{0}” is a style for {1}. Choose that model once, to download it.</source><translation>«{0}» es un estilo para {1}. Elige ese modelo una vez para descargarlo.</translation></message>
<message><source>{0} does not hold a causal language model in safetensors form.
{1}</source><translation>{0} no contiene un modelo de lenguaje causal en formato safetensors.
{1}</translation></message>
<message><source>Loading the model, which takes longer the first time</source><translation>Cargando el modelo; la primera vez tarda más</translation></message>
<message><source>A line to finish has up to {0} characters. Break it into lines.</source><translation>Un verso por acabar tiene hasta {0} caracteres. Divídelo en versos.</translation></message>
<message><source>The words to include or to rhyme with have up to {0} characters.</source><translation>Las palabras que incluir o con las que rimar tienen hasta {0} caracteres.</translation></message>
<message><source>This stanza has no line {0} to rhyme with. Give another line, or a word.</source><translation>Esta estrofa no tiene un verso {0} con el que rimar. Indica otro verso o una palabra.</translation></message>
<message><source>A song has 1 to {0} sections, such as {1}.</source><translation>Una canción tiene de 1 a {0} secciones, como {1}.</translation></message>
<message><source>“{0}” is not a part of a song. Use {1}.</source><translation>«{0}» no es una parte de una canción. Usa {1}.</translation></message>
<message><source>A song's seed has up to {0} lines. Choose its first stanza.</source><translation>El arranque de una canción tiene hasta {0} versos. Elige su primera estrofa.</translation></message>
<message><source>There is no section here to write again. Put the cursor in one.</source><translation>Aquí no hay ninguna sección que reescribir. Pon el cursor en una.</translation></message>
<message><source>A section has up to {0} lines. Part it with a blank line.</source><translation>Una sección tiene hasta {0} versos. Divídela con una línea en blanco.</translation></message>
<message><source>A line of a song has up to {0} characters. Break it into lines.</source><translation>Un verso de una canción tiene hasta {0} caracteres. Divídelo en versos.</translation></message>
<message><source>Songs read: {0:,}, with {1:,} characters. Files: {2:,}.</source><translation>Canciones leídas: {0} ({1} caracteres). Archivos: {2}.</translation></message>
<message><source>Removing chords and duplicates</source><translation>Quitando acordes y duplicados</translation></message>
<message><source>It reads {0} files.</source><translation>Lee archivos {0}.</translation></message>
<message><source>That is too little to learn from: give at least two songs in {0}.
{1}</source><translation>Es muy poco para aprender: aporta al menos dos canciones ({0}).
{1}</translation></message>
<message><source>Skipped as {0}.</source><translation>Se han omitido: {0}.</translation></message>
<message><source>empty</source><translation>vacías</translation></message>
<message><source>other kinds of file</source><translation>otros tipos de archivo</translation></message>
<message><source>another language</source><translation>otro idioma</translation></message>
<message><source>beyond a sample of {0:g} million characters</source><translation>fuera de una muestra de {0:g} millones de caracteres</translation></message>
<message><source>duplicates</source><translation>duplicadas</translation></message>
<message><source>unreadable files</source><translation>archivos ilegibles</translation></message>
<message><source>rows without lyrics</source><translation>filas sin letra</translation></message>
<message><source>another artist or genre</source><translation>otro artista o género</translation></message>
<message><source>It holds a list of your songs' words, names and numbers included, and a model that can repeat whole phrases and lines of them.</source><translation>Contiene una lista de las palabras de tus canciones, con nombres y números, y un modelo que puede repetir frases y versos enteros.</translation></message>
<message><source>It holds whole stanzas of your songs as you wrote them, with any names and numbers in them.</source><translation>Contiene estrofas enteras de tus canciones tal como las escribiste, con los nombres y números que lleven.</translation></message>
<message><source>Give the style a name of 1 to {0} characters.</source><translation>Dale al estilo un nombre de 1 a {0} caracteres.</translation></message>
<message><source>There is already a style called “{0}”. Choose another name.</source><translation>Ya hay un estilo llamado «{0}». Elige otro nombre.</translation></message>
<message><source>{0} is damaged. Copy or learn the style again.</source><translation>{0} está dañado. Copia o aprende el estilo de nuevo.</translation></message>
<message><source>Learning the words</source><translation>Aprendiendo las palabras</translation></message>
<message><source>Finding the beat</source><translation>Buscando el pulso</translation></message>
<message><source>no steady beat</source><translation>sin pulso estable</translation></message>
<message><source>intro</source><translation>intro</translation></message>
<message><source>verse</source><translation>estrofa</translation></message>
<message><source>chorus</source><translation>estribillo</translation></message>
<message><source>bridge</source><translation>puente</translation></message>
<message><source>break</source><translation>interludio</translation></message>
<message><source>outro</source><translation>final</translation></message>
<message><source>Finding the voice</source><translation>Buscando la voz</translation></message>
<message><source>A mashup keeps at least one clip.</source><translation>Un mashup conserva al menos un clip.</translation></message>
<message><source>A mashup lasts up to {0} minutes.</source><translation>Un mashup dura hasta {0} minutos.</translation></message>
<message><source>A mashup holds up to {0} clips.</source><translation>Un mashup admite hasta {0} clips.</translation></message>
<message><source>Put the playhead inside the clip to split it there.</source><translation>Pon el cursor de reproducción dentro del clip para dividirlo ahí.</translation></message>
<message><source>This mashup already opens with {0} bars of drums.</source><translation>Este mashup ya empieza con {0} compases de batería.</translation></message>
<message><source>The melody often clashes with the chords: try ♭ or ♯ on a song, Swap roles, or another partner.</source><translation>La melodía choca a menudo con los acordes: prueba ♭ o ♯ en una canción, Intercambiar u otra pareja.</translation></message>
<message><source>A song is stretched by {0:.0%}, which is heard: check each BPM, or find a nearer tempo.</source><translation>Una canción se estira un {0:.0%}, y se nota: revisa cada BPM o busca un tempo más cercano.</translation></message>
<message><source>A song is moved by {0} semitones, which is heard: find a partner in a nearer key.</source><translation>Una canción se mueve {0} semitonos, y se nota: busca una pareja en una tonalidad más cercana.</translation></message>
<message><source>{0}, {1} of 100: {2}</source><translation>{0}, {1} de 100: {2}</translation></message>
<message><source>melody on chords {0:.0%}</source><translation>melodía sobre acordes {0:.0%}</translation></message>
<message><source>stretch {0:.0%}</source><translation>estiramiento {0:.0%}</translation></message>
<message><source>semitones {0}</source><translation>semitonos {0}</translation></message>
<message><source>{0} has no steady beat, so the songs are matched in key only.</source><translation>{0} no tiene un pulso estable, así que solo se ajusta la tonalidad.</translation></message>
<message><source>A good pair</source><translation>Buena pareja</translation></message>
<message><source>A fair pair</source><translation>Pareja aceptable</translation></message>
<message><source>A poor pair</source><translation>Mala pareja</translation></message>
<message><source>no chords under {0:.0%} of the singing</source><translation>sin acordes bajo el {0:.0%} del canto</translation></message>
<message><source>These songs make a poor pair.</source><translation>Estas canciones hacen mala pareja.</translation></message>
<message><source>The songs have different time signatures, so their beats meet but their bars do not.</source><translation>Las canciones tienen compases distintos: sus pulsos coinciden, pero sus compases no.</translation></message>
<message><source>No singer was heard in either song, so one plays softly over the other.</source><translation>No se ha oído cantar en ninguna de las dos, así que una suena suave sobre la otra.</translation></message>
<message><source>No band was heard in either song, so one voice backs the other.</source><translation>No se ha oído acompañamiento en ninguna de las dos, así que una voz acompaña a la otra.</translation></message>
<message><source>No singer was heard in {0}, so all of it plays softly over the other.</source><translation>No se ha oído cantar en {0}, así que suena entera y suave sobre la otra.</translation></message>
<message><source>No singer was heard in {0}, so it is the backing.</source><translation>No se ha oído cantar en {0}, así que hace de base.</translation></message>
<message><source>Both singers</source><translation>Las dos voces</translation></message>
<message><source>{0} over {1}</source><translation>{0} sobre {1}</translation></message>
<message><source>A mashup keeps at least one section.</source><translation>Un mashup conserva al menos una sección.</translation></message>
<message><source>{0} is no longer the song that this mashup was made from.</source><translation>{0} ya no es la canción con la que se hizo este mashup.</translation></message>
<message><source>{0} is not a folder. Choose the folder that holds your songs.</source><translation>{0} no es una carpeta. Elige la carpeta que contiene tus canciones.</translation></message>
<message><source>Looking for songs</source><translation>Buscando canciones</translation></message>
<message><source>{0} holds no songs. Choose a folder with mp3, WAV, FLAC, Ogg or m4a files.</source><translation>{0} no contiene canciones. Elige una carpeta con archivos mp3, WAV, FLAC, Ogg o m4a.</translation></message>
<message><source>Finding a partner: {0} of {1} songs</source><translation>Buscando pareja: {0} de {1} canciones</translation></message>
<message><source>Cannot read {0}: {1}.</source><translation>No se puede leer {0}: {1}.</translation></message>
<message><source>{0} holds over {1} songs. Choose one of the folders in it.</source><translation>{0} contiene más de {1} canciones. Elige una de sus carpetas.</translation></message>
<message><source>Mixing</source><translation>Mezclando</translation></message>
<message><source>Separating in studio quality</source><translation>Separando con calidad de estudio</translation></message>
<message><source>{0} does not hold HTDemucs as one .safetensors file. Choose another folder.</source><translation>{0} no contiene HTDemucs en un único archivo .safetensors. Elige otra carpeta.</translation></message>
<message><source>“{0}” has no word to rhyme with. Give a word.</source><translation>«{0}» no tiene ninguna palabra con la que rimar. Indica una.</translation></message>
<message><source>A form has up to {0} lines of 1 to {1} syllables.</source><translation>Una forma tiene hasta {0} versos de 1 a {1} sílabas.</translation></message>
<message><source>“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.</source><translation>«{0}» no es una forma. Indica un nombre como copla, o un esquema como 8A 6B 8A 6B.</translation></message>
<message><source>strict</source><translation>estricta</translation></message>
<message><source>near</source><translation>aproximada</translation></message>
<message><source>perfect</source><translation>perfecta</translation></message>
<message><source>consonant</source><translation>consonante</translation></message>
<message><source>assonant</source><translation>asonante</translation></message>
<message><source>{0}. Faults: {1}.</source><translation>{0}. Fallos: {1}.</translation></message>
<message><source>{0}. No faults.</source><translation>{0}. Sin fallos.</translation></message>
<message><source>No neurri or form is recognised. Choose one to have the stanza marked.</source><translation>No se reconoce ningún neurri ni forma. Elige uno para corregir la estrofa.</translation></message>
<message><source>Line {0}: {1}</source><translation>Verso {0}: {1}</translation></message>
<message><source>Every line has its syllables.</source><translation>La medida es correcta.</translation></message>
<message><source>The rhymes hold: {0}.</source><translation>Las rimas se cumplen: {0}.</translation></message>
<message><source>Line {0} fits by merging vowels: {1}</source><translation>El verso {0} encaja uniendo vocales: {1}</translation></message>
<message><source>It is too short: {0} syllables, for {1}.</source><translation>Es corto: {0} sílabas, y pide {1}.</translation></message>
<message><source>It reaches {0} syllables only if one is drawn out into two.</source><translation>Solo llega a {0} sílabas si una se alarga en dos.</translation></message>
<message><source>It is too long: {0} syllables at the fewest, for {1}.</source><translation>Es largo: {0} sílabas como mínimo, y pide {1}.</translation></message>
<message><source>{0} too few</source><translation>{0} de menos</translation></message>
<message><source>The caesura is missing: a word should end on syllable {0}.</source><translation>Falta la cesura: una palabra debe acabar en la sílaba {0}.</translation></message>
<message><source>{0} too many</source><translation>{0} de más</translation></message>
<message><source>stretched</source><translation>alargado</translation></message>
<message><source>no caesura</source><translation>sin cesura</translation></message>
<message><source>“{0}” does not rhyme with “{1}”.</source><translation>«{0}» no rima con «{1}».</translation></message>
<message><source>Every rhyme is the same suffix, -{0}. Words of different kinds would be richer.</source><translation>Todas las rimas son el mismo sufijo, -{0}. Palabras de distinta clase serían más ricas.</translation></message>
<message><source>Poto: “{0}” has already been a rhyme word. It stands only if it means something else.</source><translation>Poto: «{0}» ya ha sido palabra de rima. Solo vale si significa otra cosa.</translation></message>
<message><source>poor rhyme</source><translation>rima pobre</translation></message>
<message><source>“{0}” is a poor rhyme for “{1}”.</source><translation>«{0}» es una rima pobre para «{1}».</translation></message>
<message><source>no rhyme</source><translation>sin rima</translation></message>
<message><source>poto</source><translation>poto</translation></message>
<message><source>It has {0} of its {1} lines.</source><translation>Tiene {0} de sus {1} versos.</translation></message>
<message><source>unfinished</source><translation>sin acabar</translation></message>
<message><source>“{0}” is not a neurri. Give a name such as zortziko-txikia, or syllables such as 7/6/7/6.</source><translation>«{0}» no es un neurri. Indica un nombre como zortziko-txikia, o sílabas como 7/6/7/6.</translation></message>
<message><source>A neurri has up to {0} lines of 1 to {1} syllables.</source><translation>Un neurri tiene hasta {0} versos de 1 a {1} sílabas.</translation></message>
<message><source>Section label</source><translation>Nombre de sección</translation></message>
<message><source>Chord</source><translation>Acorde</translation></message>
<message><source>Ad-lib or backing part</source><translation>Ad-lib o coros</translation></message>
<message><source>Repeat mark</source><translation>Marca de repetición</translation></message>
<message><source>Time</source><translation>Tiempo</translation></message>
<message><source>Comment</source><translation>Comentario</translation></message>
<message><source>Tablature or other notation</source><translation>Tablatura u otra notación</translation></message>
<message><source>perfect rhyme</source><translation>rima consonante</translation></message>
<message><source>near rhyme</source><translation>rima aproximada</translation></message>
<message><source>assonance</source><translation>asonancia</translation></message>
<message><source>English</source><translation>Inglés</translation></message>
<message><source>Spanish</source><translation>Español</translation></message>
<message><source>Basque</source><translation>Euskera</translation></message>
<message><source>synonym</source><translation>sinónimo</translation></message>
<message><source>related</source><translation>relacionada</translation></message>
<message><source>opposite</source><translation>antónimo</translation></message>
<message><source>“{0}” has no word to look up. Give a word.</source><translation>«{0}» no tiene ninguna palabra que buscar. Escribe una palabra.</translation></message>
<message><source>This machine has no {0} device. Use --device {1}.</source><translation>Este equipo no tiene un dispositivo {0}. Usa --device {1}.</translation></message>
<message><source>Cannot write {0}: {1}.</source><translation>No se puede escribir {0}: {1}.</translation></message>
<message><source>Cannot create {0}: {1}.</source><translation>No se puede crear {0}: {1}.</translation></message>
<message><source>Cannot copy {0}: {1}.</source><translation>No se puede copiar {0}: {1}.</translation></message>
<message><source>Cannot delete {0}: {1}.</source><translation>No se puede eliminar {0}: {1}.</translation></message>
<message><source>{0} is not plain text. Save it as a .txt file in UTF-8.</source><translation>{0} no es texto plano. Guárdalo como .txt en UTF-8.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Split it into smaller files.</source><translation>{0} supera el límite de {1:g} MB. Divídelo en archivos más pequeños.</translation></message>
<message><source>{0} is read-only. Choose another name, or allow writing to it.</source><translation>{0} es de solo lectura. Elige otro nombre o permite escribir en él.</translation></message>
<message><source>{0} is a folder. Give a file name.</source><translation>{0} es una carpeta. Indica un nombre de archivo.</translation></message>
<message><source>{0} is one of the files being read. Choose another name.</source><translation>{0} es uno de los archivos que se están leyendo. Elige otro nombre.</translation></message>
<message><source>{0} already exists. Choose another name, or add --force to replace it.</source><translation>{0} ya existe. Elige otro nombre o añade --force para reemplazarlo.</translation></message>
<message><source>The folder {0} does not exist. Create it or choose another.</source><translation>La carpeta {0} no existe. Créala o elige otra.</translation></message>
<message><source>{0} does not exist. Check the name.</source><translation>{0} no existe. Comprueba el nombre.</translation></message>
<message><source>{0} changes its encoding part of the way through. Save it in UTF-8.</source><translation>{0} cambia de codificación a medio camino. Guárdalo en UTF-8.</translation></message>
<message><source>size not stated</source><translation>tamaño no indicado</translation></message>
<message><source>research use only</source><translation>solo para investigación</translation></message>
<message><source>{0} is not a model that carries on a text. Choose one for text generation.</source><translation>{0} no es un modelo que continúe un texto. Elige uno de generación de texto.</translation></message>
<message><source>{0} is a quantised copy. Choose the model that it was made from.</source><translation>{0} es una copia cuantizada. Elige el modelo del que procede.</translation></message>
<message><source>{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.</source><translation>{0} no tiene pesos en formato safetensors, el único que no puede ejecutar código. Elige otro.</translation></message>
<message><source>Could not download {0}. Check your connection and disk space, and try again.
{1}</source><translation>No se ha podido descargar {0}. Comprueba la conexión y el espacio en disco, y vuelve a intentarlo.
{1}</translation></message>
<message><source>There is no room for {0}: the disk has {1} free.</source><translation>No hay sitio para {0}: en el disco quedan {1}.</translation></message>
<message><source>no licence stated</source><translation>licencia no indicada</translation></message>
<message><source>{0} is gated. Accept its terms on huggingface.co and run “hf auth login”, or choose another.</source><translation>{0} tiene el acceso restringido. Acepta sus condiciones en huggingface.co y ejecuta «hf auth login», o elige otro.</translation></message>
<message><source>Cannot find the model “{0}” here or on the hub. Check its name and your connection.</source><translation>No se encuentra el modelo «{0}» ni aquí ni en el hub. Comprueba el nombre y la conexión.</translation></message>
<message><source>Downloading {0}: {1:,.0f} MB</source><translation>Descargando {0}: {1:.0f} MB</translation></message>
<message><source>Something went wrong: {0}.{1}</source><translation>Algo ha fallado: {0}.{1}</translation></message>
<message><source> Details are in {0}.</source><translation> Los detalles están en {0}.</translation></message>
<message><source>The {0} device could not run this model, so the CPU is redoing the work.</source><translation>El dispositivo {0} no ha podido ejecutar este modelo, así que la CPU repite el trabajo.</translation></message>
<message><source>{0} does not hold a {1} model. Choose another folder.</source><translation>{0} no contiene un modelo {1}. Elige otra carpeta.</translation></message>
<message><source>{0} is damaged. Copy or train the model again.</source><translation>{0} está dañado. Copia o entrena el modelo de nuevo.</translation></message>
<message><source>The model in {0} is damaged or incomplete. Copy or train it again.</source><translation>El modelo de {0} está dañado o incompleto. Cópialo o entrénalo de nuevo.</translation></message>
<message><source>Step {0}, loss {1:.3f}, validation {2:.3f}</source><translation>Paso {0}, pérdida {1:.3f}, validación {2:.3f}</translation></message>
<message><source>{0} is locked. Unlock it to change its tune.</source><translation>{0}: la sección está fijada. Suéltala para cambiar su melodía.</translation></message>
<message><source>{0} needs words for each line before it can have a new tune.</source><translation>{0} necesita letra en cada verso antes de tener una melodía nueva.</translation></message>
<message><source>That would take the tune past what a voice can sing.</source><translation>Eso llevaría la melodía más allá de lo que una voz puede cantar.</translation></message>
<message><source>This song would last over {0} minutes. Shorten it or raise the tempo.</source><translation>Esta canción duraría más de {0} minutos. Acórtala o sube el tempo.</translation></message>
<message><source>A song's lines follow its words. Add or join lines in the Lyrics panel.</source><translation>Los versos de una canción siguen a su letra. Añade o une versos en el panel Letra.</translation></message>
<message><source>That would run into the next section or the one before.</source><translation>Eso invadiría la sección siguiente o la anterior.</translation></message>
<message><source>{0} is locked. Unlock it to change it.</source><translation>{0}: la sección está fijada. Suéltala para cambiarla.</translation></message>
<message><source>These words have {0} lines, and a song can have {1}. Keep one song to a text.</source><translation>Esta letra tiene {0} versos, y una canción admite {1}. Deja una sola canción en cada texto.</translation></message>
<message><source>There are no words to set to music. Write a verse first.</source><translation>No hay letra a la que poner música. Escribe primero una estrofa.</translation></message>
<message><source>Line {0} has over {1} syllables. Break it where you would breathe.</source><translation>El verso {0} tiene más de {1} sílabas. Córtalo donde respirarías.</translation></message>
<message><source>Preparing the sound</source><translation>Preparando el sonido</translation></message>
<message><source>Pop</source><translation>Pop</translation></message>
<message><source>Rock</source><translation>Rock</translation></message>
<message><source>Ballad</source><translation>Balada</translation></message>
<message><source>Folk guitar</source><translation>Guitarra folk</translation></message>
<message><source>Waltz</source><translation>Vals</translation></message>
<message><source>Reggaeton</source><translation>Reguetón</translation></message>
<message><source>{0} (available: {1})</source><translation>{0} (disponibles: {1})</translation></message>
<message><source>not installed, so a plainer synthesiser plays. To get it, run: {0}</source><translation>no está instalado, así que suena un sintetizador más sencillo. Para tenerlo, ejecuta: {0}</translation></message>
<message><source>bundled</source><translation>incluido</translation></message>
<message><source>Device</source><translation>Dispositivo</translation></message>
<message><source>Sound output</source><translation>Salida de sonido</translation></message>
<message><source>Microphone</source><translation>Micrófono</translation></message>
<message><source>found</source><translation>encontrado</translation></message>
<message><source>downloaded</source><translation>descargado</translation></message>
<message><source>optional, not downloaded. Its panel offers {0}.</source><translation>opcional, sin descargar. Su panel ofrece {0}.</translation></message>
<message><source>Model {0}</source><translation>Modelo {0}</translation></message>
<message><source>The NVIDIA card is not used. Update its driver, or install torch with CUDA as pytorch.org shows.</source><translation>La tarjeta NVIDIA no se usa. Actualiza su controlador, o instala torch con CUDA como indica pytorch.org.</translation></message>
<message><source>optional, not found</source><translation>opcional, no encontrado</translation></message>
<message><source>Files are missing from {0}. Install Kantu Studio again.</source><translation>Faltan archivos en {0}. Instala Kantu Studio de nuevo.</translation></message>
<message><source>Doinus added: {0}. Already there: {1}. Unreadable: {2}.</source><translation>Doinus añadidos: {0}. Ya estaban: {1}. Ilegibles: {2}.</translation></message>
<message><source>There are no MIDI files there. Choose another folder.</source><translation>Ahí no hay archivos MIDI. Elige otra carpeta.</translation></message>
<message><source>That is over the limit of {0:,} files. Choose a smaller folder.</source><translation>Eso supera el límite de {0} archivos. Elige una carpeta más pequeña.</translation></message>
<message><source>The music fonts in {0} cannot be read. Install Kantu Studio again.</source><translation>No se pueden leer las fuentes musicales de {0}. Instala Kantu Studio otra vez.</translation></message>
<message><source>The printer did not answer. Check it, or save the sheet as a PDF.</source><translation>La impresora no ha respondido. Revísala, o guarda la hoja como PDF.</translation></message>
<message><source>This project has no tune to export. Make one in the Doinu panel first.</source><translation>Este proyecto no tiene melodía que exportar. Crea una primero en el panel Doinu.</translation></message>
<message><source>This project has no words set to its tune. Press Words in the Doinu panel first.</source><translation>Este proyecto no tiene letra puesta a su melodía. Pulsa primero Letra en el panel Doinu.</translation></message>
<message><source>This project has no words to export.</source><translation>Este proyecto no tiene letra que exportar.</translation></message>
<message><source>This project has no song yet. Choose Make music for this song first.</source><translation>Este proyecto aún no tiene canción. Elige primero Poner música a esta canción.</translation></message>
<message><source>This song has no words to time.</source><translation>Esta canción no tiene letra que sincronizar.</translation></message>
<message><source>{0}/{1}, {2} BPM</source><translation>{0}/{1}, {2} BPM</translation></message>
<message><source>capo {0}</source><translation>cejilla {0}</translation></message>
<message><source>[{0}] {1} bars</source><translation>[{0}] compases: {1}</translation></message>
<message><source>[{0}] as before, {1} bars</source><translation>[{0}] como antes, compases: {1}</translation></message>
<message><source>The microphone heard nothing. Check that it is not muted, and that the app may use it.</source><translation>El micrófono no ha oído nada. Comprueba que no está silenciado y que la aplicación puede usarlo.</translation></message>
<message><source>The recording “{0}” is damaged.</source><translation>La grabación «{0}» está dañada.</translation></message>
<message><source>Rhyme words still to use: {0}</source><translation>Pies forzados por usar: {0}</translation></message>
<message><source>{0} was saved by a newer Kantu Studio. Update the app to open it.</source><translation>{0} se guardó con un Kantu Studio más reciente. Actualiza la aplicación para abrirlo.</translation></message>
<message><source>{0} was not saved, because it would not open again: {1}</source><translation>{0} no se ha guardado, porque no se podría volver a abrir: {1}</translation></message>
<message><source>That goes past what a project can hold: {0}</source><translation>Eso supera lo que cabe en un proyecto: {0}</translation></message>
<message><source>{0} is damaged, or is not a project: {1}</source><translation>{0} está dañado o no es un proyecto: {1}</translation></message>
<message><source>A text holds up to {0:,} characters. Split it into smaller ones.</source><translation>Un texto admite hasta {0} caracteres. Divídelo en otros más pequeños.</translation></message>
<message><source>Singing</source><translation>Cantando</translation></message>
<message><source>Line {0} of the stanza has more than {1} syllables. Break it in two.</source><translation>El verso {0} de la estrofa tiene más de {1} sílabas. Pártelo en dos.</translation></message>
<message><source>Put the cursor in a stanza first.</source><translation>Pon primero el cursor en una estrofa.</translation></message>
<message><source>The text has no words to sing.</source><translation>El texto no tiene palabras que cantar.</translation></message>
<message><source>The text has {0} syllables and the tune {1} notes. Give words that fit it.</source><translation>El texto tiene {0} sílabas y la melodía, {1} notas. Aporta una letra que encaje.</translation></message>
<message><source>That would last over {0} minutes. Sing a part of it.</source><translation>Duraría más de {0} minutos. Canta solo una parte.</translation></message>
<message><source>The text has more lines than the tune has notes. Give words that fit it.</source><translation>El texto tiene más versos que notas la melodía. Aporta una letra que encaje.</translation></message>
<message><source>{0} has been changed by another window or program. Saving over it loses those changes.</source><translation>Otra ventana u otro programa ha cambiado {0}. Si guardas encima, esos cambios se pierden.</translation></message>
<message><source>The project is damaged, so this is a copy and its file is untouched. Left out: {0}.</source><translation>El proyecto está dañado, así que esto es una copia y su archivo queda intacto. Se ha omitido: {0}.</translation></message>
<message><source>song</source><translation>canción</translation></message>
<message><source>Save as</source><translation>Guardar como</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Don't save</source><translation>No guardar</translation></message>
<message><source>Save the changes to “{0}”?</source><translation>¿Guardar los cambios de «{0}»?</translation></message>
<message><source>Save under another name…</source><translation>Guardar con otro nombre…</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Untitled</source><translation>Sin título</translation></message>
<message><source>Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.</source><translation>Se ha guardado la letra. Para conservar también melodías y mashups, usa Guardar como y elige un proyecto.</translation></message>
<message><source>Project</source><translation>Proyecto</translation></message>
<message><source>Lyrics alone</source><translation>Solo la letra</translation></message>
<message><source>Candidates</source><translation>Candidatas</translation></message>
<message><source>← and → play the next tune, K keeps it, ↑ and ↓ turn the page. Drag one out as MIDI.</source><translation>← y → tocan otra melodía, K la marca, ↑ y ↓ pasan de página. Arrastra una fuera como MIDI.</translation></message>
<message><source>Write your bertso here. It is marked, and kept in the project.</source><translation>Escribe aquí tu bertso. Se corrige y se guarda en el proyecto.</translation></message>
<message><source>Earlier answers</source><translation>Respuestas anteriores</translation></message>
<message><source>Your bertso</source><translation>Tu bertso</translation></message>
<message><source>Marks</source><translation>Corrección</translation></message>
<message><source>Press Start first.</source><translation>Pulsa antes Empezar.</translation></message>
<message><source>Tune</source><translation>Melodía</translation></message>
<message><source>Topic (gaia)</source><translation>Tema (gaia)</translation></message>
<message><source>Your own topic</source><translation>Tu propio tema</translation></message>
<message><source>Drawn for you, or type one</source><translation>Se sortea, o escribe uno</translation></message>
<message><source>Rhyme words (oinak)</source><translation>Pies forzados (oinak)</translation></message>
<message><source>Your own rhyme words</source><translation>Tus propios pies forzados</translation></message>
<message><source>Drawn for you, or type them</source><translation>Se sortean, o escríbelos</translation></message>
<message><source>First puntu</source><translation>Primer puntu</translation></message>
<message><source>Optional; put / between lines</source><translation>Opcional; separa los versos con /</translation></message>
<message><source>Hear the tune first</source><translation>Oír antes la melodía</translation></message>
<message><source>Thinking time</source><translation>Tiempo para pensar</translation></message>
<message><source>Record my bertso</source><translation>Grabar mi bertso</translation></message>
<message><source>A surprise tune</source><translation>Una melodía sorpresa</translation></message>
<message><source>The tune on the roll</source><translation>La melodía del editor</translation></message>
<message><source>The tune's syllables</source><translation>Las sílabas de la melodía</translation></message>
<message><source>Listen</source><translation>Escucha</translation></message>
<message><source>Think: {0}</source><translation>Piensa: {0}</translation></message>
<message><source>Ready: {0}</source><translation>Prepárate: {0}</translation></message>
<message><source>Sing</source><translation>Canta</translation></message>
<message><source>Start</source><translation>Empezar</translation></message>
<message><source>Sing now</source><translation>Cantar ya</translation></message>
<message><source>Skip to the count-in</source><translation>Saltar a la cuenta de entrada</translation></message>
<message><source>Challenge</source><translation>Reto</translation></message>
<message><source>Choose what to be given, and press Start.</source><translation>Elige el ejercicio y pulsa Empezar.</translation></message>
<message><source>Another</source><translation>Otro</translation></message>
<message><source>There is no tune on the roll yet. Make one, or open one from My doinus.</source><translation>Aún no hay melodía en el editor. Crea una, o abre una de Mis doinus.</translation></message>
<message><source>Print a sheet…</source><translation>Imprimir una hoja…</translation></message>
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
<message><source>Any key</source><translation>Tonalidad libre</translation></message>
<message><source>Any time</source><translation>Compás libre</translation></message>
<message><source>Which part is the melody?</source><translation>¿Qué parte es la melodía?</translation></message>
<message><source>Import a melody</source><translation>Importar una melodía</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>Melody</source><translation>Melodía</translation></message>
<message><source>My doinus</source><translation>Mis doinus</translation></message>
<message><source>Remove {0} from My doinus? This cannot be undone.</source><translation>¿Quitar {0} de Mis doinus? No se puede deshacer.</translation></message>
<message><source>Search by name or neurri</source><translation>Buscar por nombre o neurri</translation></message>
<message><source>Fits this bertso</source><translation>Sirve para este bertso</translation></message>
<message><source>The stanza at the cursor in Lyrics</source><translation>La estrofa donde está el cursor en Letra</translation></message>
<message><source>Import a folder…</source><translation>Importar una carpeta…</translation></message>
<message><source>Every MIDI file in it</source><translation>Todos sus archivos MIDI</translation></message>
<message><source>Open on the roll</source><translation>Abrir en el editor</translation></message>
<message><source>Added to My doinus: {0}</source><translation>Añadido a Mis doinus: {0}</translation></message>
<message><source>{0} doinus</source><translation>{0} doinus</translation></message>
<message><source>Updating My doinus</source><translation>Actualizando Mis doinus</translation></message>
<message><source>Rename…</source><translation>Renombrar…</translation></message>
<message><source>Remove…</source><translation>Quitar…</translation></message>
<message><source>Import a folder of MIDI files</source><translation>Importar una carpeta de archivos MIDI</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Keep doinus here for all your projects: import a folder, or choose Use › Add to My doinus.</source><translation>Guarda aquí doinus para todos tus proyectos: importa una carpeta, o elige Usar › Añadir a Mis doinus.</translation></message>
<message><source>{0} of {1}</source><translation>{0} de {1}</translation></message>
<message><source>Damaged files left out of My doinus: {0}</source><translation>Archivos dañados que faltan en Mis doinus: {0}</translation></message>
<message><source>No doinu matches.</source><translation>Ningún doinu coincide.</translation></message>
<message><source>Record</source><translation>Grabar</translation></message>
<message><source>Record yourself over this tune</source><translation>Grábate sobre esta melodía</translation></message>
<message><source>Hum a tune</source><translation>Tararear</translation></message>
<message><source>Hum or sing a melody, and get it on the roll</source><translation>Tararea o canta una melodía y pásala al editor</translation></message>
<message><source>Stop recording</source><translation>Parar la grabación</translation></message>
<message><source>Microphone level</source><translation>Nivel del micrófono</translation></message>
<message><source>Recording</source><translation>Grabación</translation></message>
<message><source>● Recording {0}</source><translation>● Grabando {0}</translation></message>
<message><source>Kept under Recordings: {0}</source><translation>Guardada en Grabaciones: {0}</translation></message>
<message><source>Listening back</source><translation>Escuchando lo grabado</translation></message>
<message><source>The microphone is on: {0}</source><translation>El micrófono está encendido: {0}</translation></message>
<message><source>Doinu</source><translation>Doinu</translation></message>
<message><source>Export</source><translation>Exportar</translation></message>
<message><source>Use</source><translation>Usar</translation></message>
<message><source>Hum or sing the tune, a note to each syllable. Then press Stop recording.</source><translation>Tararea o canta la melodía, una nota por sílaba. Luego detén la grabación.</translation></message>
<message><source>New tunes</source><translation>Melodías nuevas</translation></message>
<message><source>Import MIDI…</source><translation>Importar MIDI…</translation></message>
<message><source>Locked · {0}</source><translation>Fijo · {0}</translation></message>
<message><source>Line {0} · {1}</source><translation>Verso {0} · {1}</translation></message>
<message><source>Piano roll</source><translation>Editor de notas</translation></message>
<message><source>Snap</source><translation>Rejilla</translation></message>
<message><source>Zoom in</source><translation>Acercar</translation></message>
<message><source>Zoom out</source><translation>Alejar</translation></message>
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
<message><source>End a puntu on this line, or not</source><translation>Poner o quitar el final de puntu</translation></message>
<message><source>Previous note</source><translation>Nota anterior</translation></message>
<message><source>Next note</source><translation>Nota siguiente</translation></message>
<message><source>Lock or unlock this line</source><translation>Fijar o soltar este verso</translation></message>
<message><source>Make the neurri match the notes</source><translation>Ajustar el neurri a las notas</translation></message>
<message><source>Edit</source><translation>Editar</translation></message>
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
<message><source>Recordings</source><translation>Grabaciones</translation></message>
<message><source>Press Record to sing over a tune. Your recordings are kept here, in the project.</source><translation>Pulsa Grabar para cantar sobre una melodía. Tus grabaciones se guardan aquí, en el proyecto.</translation></message>
<message><source>With the tune beneath</source><translation>Con la melodía de fondo</translation></message>
<message><source>Put its melody on the roll</source><translation>Pasar su melodía al editor</translation></message>
<message><source>Export audio</source><translation>Exportar audio</translation></message>
<message><source>Sheet to hand out</source><translation>Hoja para repartir</translation></message>
<message><source>With the words</source><translation>Con la letra</translation></message>
<message><source>Print…</source><translation>Imprimir…</translation></message>
<message><source>Preview</source><translation>Vista previa</translation></message>
<message><source>Pages: {0}</source><translation>Páginas: {0}</translation></message>
<message><source>Save as PDF…</source><translation>Guardar como PDF…</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Title</source><translation>Título</translation></message>
<message><source>Author</source><translation>Autoría</translation></message>
<message><source>Add to My doinus…</source><translation>Añadir a Mis doinus…</translation></message>
<message><source>Keep this tune, or not</source><translation>Marcar o desmarcar como favorita</translation></message>
<message><source>Name this tune…</source><translation>Poner nombre a esta melodía…</translation></message>
<message><source>Earlier tunes</source><translation>Melodías anteriores</translation></message>
<message><source>Later tunes</source><translation>Melodías posteriores</translation></message>
<message><source>The keepers</source><translation>Las favoritas</translation></message>
<message><source>Words</source><translation>Letra</translation></message>
<message><source>Show the stanza at the cursor under the notes</source><translation>Mostrar bajo las notas la estrofa del cursor</translation></message>
<message><source>Mend</source><translation>Ajustar</translation></message>
<message><source>Split or join notes until the marked lines fit</source><translation>Dividir o unir notas hasta que encajen los versos marcados</translation></message>
<message><source>Vary</source><translation>Variar</translation></message>
<message><source>Hear an example</source><translation>Oír un ejemplo</translation></message>
<message><source>No keepers yet. Press K, or a tune's star, to keep it.</source><translation>Aún no hay favoritas. Pulsa K, o la estrella de una melodía, para marcarla.</translation></message>
<message><source>Choose a neurri (a metre) and press New (Ctrl+Enter), hum a tune, or drop a MIDI file here.</source><translation>Elige un neurri (una medida) y pulsa Nuevo (Ctrl+Intro), tararea una melodía o suelta aquí un archivo MIDI.</translation></message>
<message><source>More like this</source><translation>Más como esta</translation></message>
<message><source>Rework the unlocked lines</source><translation>Rehacer los versos no fijados</translation></message>
<message><source>Carry this opening into the chosen neurri</source><translation>Llevar este comienzo al neurri elegido</translation></message>
<message><source>These tunes keep the locked lines. Click a line's heading to unlock it.</source><translation>Estas melodías conservan los versos fijados. Pulsa la cabecera de un verso para soltarlo.</translation></message>
<message><source>Tunes</source><translation>Melodías</translation></message>
<message><source>Song</source><translation>Canción</translation></message>
<message><source>Making an example</source><translation>Creando un ejemplo</translation></message>
<message><source>Open a project, lyrics, a MIDI file or up to two songs</source><translation>Abre un proyecto, una letra, un archivo MIDI o hasta dos canciones</translation></message>
<message><source>Open one project or one MIDI file at a time.</source><translation>Abre un solo proyecto o archivo MIDI cada vez.</translation></message>
<message><source>All files</source><translation>Todos los archivos</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Form</source><translation>Forma</translation></message>
<message><source>Choose one, or type each line's syllables and rhyme letter, such as 8A 6B 8A 6B</source><translation>Elige una, o escribe las sílabas y la letra de rima de cada verso, por ejemplo 8A 6B 8A 6B</translation></message>
<message><source>Theme</source><translation>Tema</translation></message>
<message><source>What the song is about</source><translation>De qué trata la canción</translation></message>
<message><source>Include</source><translation>Incluir</translation></message>
<message><source>Words that the line must have</source><translation>Palabras que el verso debe llevar</translation></message>
<message><source>Syllables</source><translation>Sílabas</translation></message>
<message><source>Switch off for lines of any length</source><translation>Desactívalo para versos de cualquier longitud</translation></message>
<message><source>Number of syllables</source><translation>Número de sílabas</translation></message>
<message><source>Exactly</source><translation>Exacto</translation></message>
<message><source>Hold the count and rhyme that are shown in grey, too</source><translation>Exigir también la medida y la rima que aparecen en gris</translation></message>
<message><source>Rhyme</source><translation>Rima</translation></message>
<message><source>Switch off for lines that need not rhyme</source><translation>Desactívalo para versos sin rima</translation></message>
<message><source>Word to rhyme with</source><translation>Palabra con la que rimar</translation></message>
<message><source>Or nearly</source><translation>O asonante</translation></message>
<message><source>Let a near rhyme meet the word that you give</source><translation>Admitir una rima aproximada con la palabra que des</translation></message>
<message><source>Creativity</source><translation>Creatividad</translation></message>
<message><source>about {0}</source><translation>unas {0}</translation></message>
<message><source>Follows your lines</source><translation>Según tus versos</translation></message>
<message><source>A number such as 8, or a range such as 8-9</source><translation>Un número como 8, o un intervalo como 8-9</translation></message>
<message><source>A word, or “line 2”</source><translation>Una palabra, o «verso 2»</translation></message>
<message><source>any</source><translation>libre</translation></message>
<message><source>{0} syllables</source><translation>{0} sílabas</translation></message>
<message><source>any length</source><translation>medida libre</translation></message>
<message><source>theme: {0}</source><translation>tema: {0}</translation></message>
<message><source>“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.</source><translation>«{0}» no es un número de sílabas. Indica uno como 8, o un intervalo como 8-9.</translation></message>
<message><source>a new rhyme</source><translation>una rima nueva</translation></message>
<message><source>may rhyme with “{0}”</source><translation>puede rimar con «{0}»</translation></message>
<message><source>Lyrics</source><translation>Letra</translation></message>
<message><source>Write a line or two, or open a text.
Then highlight a seed, or nothing, and press Ctrl+Enter.</source><translation>Escribe un verso o dos, o abre un texto.
Luego selecciona un arranque, o nada, y pulsa Ctrl+Intro.</translation></message>
<message><source>That would take the text past the limit of {0:g} MB. Paste a part of it.</source><translation>El texto superaría el límite de {0:g} MB. Pega solo una parte.</translation></message>
<message><source>Your first line…</source><translation>Tu primer verso…</translation></message>
<message><source>Write a line or two, then press Suggest</source><translation>Escribe un verso o dos y pulsa Sugerir</translation></message>
<message><source>You can also paste a song, or drop its file here.</source><translation>También puedes pegar una canción o soltar aquí su archivo.</translation></message>
<message><source>Start from an example</source><translation>Empezar con un ejemplo</translation></message>
<message><source>Find</source><translation>Buscar</translation></message>
<message><source>Replace with</source><translation>Reemplazar por</translation></message>
<message><source>{0} replaced</source><translation>Reemplazos: {0}</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Replace all</source><translation>Reemplazar todo</translation></message>
<message><source>Not found</source><translation>No encontrado</translation></message>
<message><source> (can be sung in {0} to {1})</source><translation> (se puede cantar en {0} a {1})</translation></message>
<message><source>Stress: {0}</source><translation>Acentos: {0}</translation></message>
<message><source>Poto: this rhyme word is already used in the stanza</source><translation>Poto: esta palabra ya rima en la estrofa</translation></message>
<message><source>Next line</source><translation>Verso siguiente</translation></message>
<message><source>Finish this line</source><translation>Acabar este verso</translation></message>
<message><source>Rest of the stanza</source><translation>Resto de la estrofa</translation></message>
<message><source>Rewrite this line</source><translation>Reescribir este verso</translation></message>
<message><source>Lead up to this line</source><translation>Escribir los versos previos</translation></message>
<message><source>This section again</source><translation>Reescribir esta sección</translation></message>
<message><source>Draft a whole song</source><translation>Esbozar una canción</translation></message>
<message><source>Drop a folder or files of lyrics here: text, Word, LRC, ChordPro or a table.</source><translation>Suelta aquí una carpeta o archivos de letras: texto, Word, LRC, ChordPro o una tabla.</translation></message>
<message><source>Use them as examples: best lines, ready at once</source><translation>Usarlas como ejemplos: los mejores versos, al momento</translation></message>
<message><source>Train letter by letter: learns spelling and slang</source><translation>Entrenar letra a letra: aprende grafías y jerga</translation></message>
<message><source>Train word by word: keeps closest to their words</source><translation>Entrenar palabra a palabra: lo más fiel a sus palabras</translation></message>
<message><source>Learn a style</source><translation>Aprender un estilo</translation></message>
<message><source>From scratch (for millions of characters; takes up to two hours)</source><translation>Desde cero (para millones de caracteres; hasta dos horas)</translation></message>
<message><source>Learn</source><translation>Aprender</translation></message>
<message><source>Stop and keep the best</source><translation>Parar y conservar el mejor</translation></message>
<message><source>Reading the songs</source><translation>Leyendo las canciones</translation></message>
<message><source>Name of the style</source><translation>Nombre del estilo</translation></message>
<message><source>Only this artist (if a table names them)</source><translation>Solo este artista (si hay una tabla)</translation></message>
<message><source>Only this genre (if a table names them)</source><translation>Solo este género (si hay una tabla)</translation></message>
<message><source>Language</source><translation>Idioma</translation></message>
<message><source>Kind of model</source><translation>Tipo de modelo</translation></message>
<message><source>What it writes, as it learns</source><translation>Lo que escribe mientras aprende</translation></message>
<message><source>Learning carries on</source><translation>El aprendizaje continúa</translation></message>
<message><source>One style is still being learned. Stop it, or wait, before starting another.</source><translation>Todavía se está aprendiendo un estilo. Páralo o espera antes de empezar otro.</translation></message>
<message><source>Files…</source><translation>Archivos…</translation></message>
<message><source>Folder…</source><translation>Carpeta…</translation></message>
<message><source>Songs to learn from</source><translation>Canciones de las que aprender</translation></message>
<message><source>A folder of songs</source><translation>Una carpeta de canciones</translation></message>
<message><source>“{0}” is in the model menu.</source><translation>«{0}» está en el menú de modelos.</translation></message>
<message><source>Learning</source><translation>Aprendiendo</translation></message>
<message><source>How the learning goes</source><translation>Cómo va el aprendizaje</translation></message>
<message><source>A curve falls here as it learns.</source><translation>Aquí baja una curva a medida que aprende.</translation></message>
<message><source>Distance from your songs</source><translation>Distancia a tus canciones</translation></message>
<message><source>From a few kept aside as a test</source><translation>A unas pocas apartadas como prueba</translation></message>
<message><source>Marking</source><translation>Corrección</translation></message>
<message><source>Automatic</source><translation>Automático</translation></message>
<message><source>{0} (guessed)</source><translation>{0} (detectado)</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Model to compare with</source><translation>Modelo con el que comparar</translation></message>
<message><source>built-in</source><translation>incluido</translation></message>
<message><source>Automatic ({0})</source><translation>Automático ({0})</translation></message>
<message><source>Looking for the model</source><translation>Buscando el modelo</translation></message>
<message><source>Another model</source><translation>Otro modelo</translation></message>
<message><source>Its folder, or its name on huggingface.co:</source><translation>Su carpeta, o su nombre en huggingface.co:</translation></message>
<message><source>Another model…</source><translation>Otro modelo…</translation></message>
<message><source>It runs on this machine, and your words are never sent.</source><translation>Funciona en este equipo, y tus palabras nunca se envían.</translation></message>
<message><source>A faster copy takes about half as much room again.</source><translation>Una copia más rápida ocupa cerca de la mitad más.</translation></message>
<message><source>Download</source><translation>Descargar</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>A larger model writes better lines. You can keep writing while it downloads.</source><translation>Un modelo más grande escribe mejores versos. Puedes seguir escribiendo mientras se descarga.</translation></message>
<message><source>This needs a model that has to be downloaded.</source><translation>Esto necesita un modelo que hay que descargar.</translation></message>
<message><source>Downloading</source><translation>Descargando</translation></message>
<message><source>{0} is ready, and writes your next lines.</source><translation>{0} está listo y escribirá tus próximos versos.</translation></message>
<message><source>What to write</source><translation>Qué escribir</translation></message>
<message><source>The song's sections</source><translation>Las secciones de la canción</translation></message>
<message><source>Options</source><translation>Opciones</translation></message>
<message><source>Theme, syllables, rhyme and more</source><translation>Tema, sílabas, rima y más</translation></message>
<message><source>Compare</source><translation>Comparar</translation></message>
<message><source>Two models side by side (Ctrl+Shift+C)</source><translation>Dos modelos lado a lado (Ctrl+Mayús+C)</translation></message>
<message><source>Tools</source><translation>Herramientas</translation></message>
<message><source>Second model</source><translation>Otro modelo</translation></message>
<message><source>Suggestions</source><translation>Sugerencias</translation></message>
<message><source>Word finder</source><translation>Palabras</translation></message>
<message><source>Spare lines</source><translation>Reserva</translation></message>
<message><source>Suggest</source><translation>Sugerir</translation></message>
<message><source>More suggestions</source><translation>Más sugerencias</translation></message>
<message><source>Show the next suggestion</source><translation>Mostrar la sugerencia siguiente</translation></message>
<message><source>Show the previous suggestion</source><translation>Mostrar la sugerencia anterior</translation></message>
<message><source>Put the suggestion by</source><translation>Pasar la sugerencia a la reserva</translation></message>
<message><source>Put this line by</source><translation>Pasar este verso a la reserva</translation></message>
<message><source>Rhymes for this word</source><translation>Rimas para esta palabra</translation></message>
<message><source>Other words for this one</source><translation>Alternativas a esta palabra</translation></message>
<message><source>Find and replace</source><translation>Buscar y reemplazar</translation></message>
<message><source>Options for new lines</source><translation>Opciones para los versos nuevos</translation></message>
<message><source>Compare two models</source><translation>Comparar dos modelos</translation></message>
<message><source>Export the lyrics</source><translation>Exportar la letra</translation></message>
<message><source>lyrics</source><translation>letra</translation></message>
<message><source>Spare lines ({0})</source><translation>Reserva ({0})</translation></message>
<message><source>Text</source><translation>Texto</translation></message>
<message><source>Lines that have no place yet wait here, and are saved with the song.

Ctrl+B moves a line here.</source><translation>Los versos que aún no tienen sitio esperan aquí, y se guardan con la canción.

Ctrl+B trae aquí un verso.</translation></message>
<message><source>Move it to the page, at the cursor</source><translation>Llevarlo a la página, donde está el cursor</translation></message>
<message><source>The line at the cursor (Ctrl+B)</source><translation>El verso donde está el cursor (Ctrl+B)</translation></message>
<message><source>Put the cursor on the line to put by.</source><translation>Pon el cursor en el verso que quieras reservar.</translation></message>
<message><source>Delete “{0}” for good? Your songs are not touched.</source><translation>¿Eliminar «{0}» para siempre? Tus canciones no se tocan.</translation></message>
<message><source>Styles</source><translation>Estilos</translation></message>
<message><source>“{0}” writes your next lines.</source><translation>«{0}» escribirá tus próximos versos.</translation></message>
<message><source>Rename the style</source><translation>Renombrar el estilo</translation></message>
<message><source>Its new name:</source><translation>Su nuevo nombre:</translation></message>
<message><source>Where to put the style's folder</source><translation>Dónde poner la carpeta del estilo</translation></message>
<message><source>Rename this style…</source><translation>Renombrar este estilo…</translation></message>
<message><source>Share this style…</source><translation>Compartir este estilo…</translation></message>
<message><source>Delete this style…</source><translation>Eliminar este estilo…</translation></message>
<message><source>Learn a style…</source><translation>Aprender un estilo…</translation></message>
<message><source>Add a shared style…</source><translation>Añadir un estilo compartido…</translation></message>
<message><source>A style's folder</source><translation>La carpeta de un estilo</translation></message>
<message><source>Share “{0}”?</source><translation>¿Compartir «{0}»?</translation></message>
<message><source>Saved {0}.</source><translation>Se ha guardado {0}.</translation></message>
<message><source>Copying</source><translation>Copiando</translation></message>
<message><source>Choose one of your own styles in the model menu first.</source><translation>Elige primero uno de tus estilos en el menú de modelos.</translation></message>
<message><source>Share</source><translation>Compartir</translation></message>
<message><source>{0} does not hold a style. Choose the folder that has settings.json.</source><translation>{0} no contiene un estilo. Elige la carpeta que tiene settings.json.</translation></message>
<message><source>The other model's suggestions</source><translation>Sugerencias del otro modelo</translation></message>
<message><source>Put it on the page (Tab). Alt+↓ shows the next.</source><translation>Ponerla en la página (Tab). Alt+↓ muestra la siguiente.</translation></message>
<message><source>Put by</source><translation>Reservar</translation></message>
<message><source>Keep it among the spare lines (Ctrl+Shift+B)</source><translation>Guardarla en la reserva (Ctrl+Mayús+B)</translation></message>
<message><source>More</source><translation>Más</translation></message>
<message><source>Eight others (Ctrl+Shift+M)</source><translation>Otros ocho (Ctrl+Mayús+M)</translation></message>
<message><source>Press Suggest for eight ways to go on from the line at the cursor.

Highlight some lines first to take their metre and rhyme.</source><translation>Pulsa Sugerir para ver ocho maneras de seguir desde el verso del cursor.

Selecciona antes unos versos para tomar su medida y su rima.</translation></message>
<message><source>{0} with “{1}”</source><translation>{0} con «{1}»</translation></message>
<message><source>rhymes: {0}</source><translation>rimas: {0}</translation></message>
<message><source>Writing…</source><translation>Escribiendo…</translation></message>
<message><source>Getting ready to write</source><translation>Preparándose para escribir</translation></message>
<message><source>{0} is no longer on this machine. Choose it again under Options to download it.</source><translation>{0} ya no está en este equipo. Elígelo otra vez en Opciones para descargarlo.</translation></message>
<message><source>strained</source><translation>forzado</translation></message>
<message><source>Type a word to rhyme with, a meaning, or both.

On the page, Ctrl+R finds rhymes for the word at the cursor, and Ctrl+D other words for it. Double-click a word to use it.</source><translation>Escribe una palabra con la que rimar, un significado o ambos.

En la página, Ctrl+R busca rimas para la palabra del cursor, y Ctrl+D otras palabras para ella. Haz doble clic en una palabra para usarla.</translation></message>
<message><source>Perfect rhymes</source><translation>Rimas consonantes</translation></message>
<message><source>Near rhymes</source><translation>Rimas aproximadas</translation></message>
<message><source>Assonance</source><translation>Asonancia</translation></message>
<message><source>Synonyms</source><translation>Sinónimos</translation></message>
<message><source>Related words</source><translation>Palabras relacionadas</translation></message>
<message><source>Opposites</source><translation>Antónimos</translation></message>
<message><source>No such word was found. Check the spelling, and the language under Options.</source><translation>No se ha encontrado esa palabra. Revisa cómo se escribe, y el idioma en Opciones.</translation></message>
<message><source>Rhymes with</source><translation>Rima con</translation></message>
<message><source>Means</source><translation>Significa</translation></message>
<message><source>No word has both that rhyme and that meaning. Try a broader meaning.</source><translation>Ninguna palabra tiene a la vez esa rima y ese significado. Prueba un significado más amplio.</translation></message>
<message><source>Finding words</source><translation>Buscando palabras</translation></message>
<message><source>Two words</source><translation>Dos palabras</translation></message>
<message><source>Syllables: {0}</source><translation>Sílabas: {0}</translation></message>
<message><source>Words, by number of syllables</source><translation>Palabras, por número de sílabas</translation></message>
<message><source>More…</source><translation>Más…</translation></message>
<message><source>Play {0}</source><translation>Reproducir {0}</translation></message>
<message><source>Use a folder…</source><translation>Usar una carpeta…</translation></message>
<message><source>Studio quality parts voices and bands more cleanly, with a model that has to be downloaded.</source><translation>La calidad de estudio separa mejor voces y bases, con un modelo que hay que descargar.</translation></message>
<message><source>Downloading {0}</source><translation>Descargando {0}</translation></message>
<message><source>The folder that holds HTDemucs</source><translation>La carpeta que contiene HTDemucs</translation></message>
<message><source>Loading {0}</source><translation>Cargando {0}</translation></message>
<message><source>Your songs stay on this machine.</source><translation>Tus canciones no salen de este equipo.</translation></message>
<message><source>−16 LUFS, quiet</source><translation>−16 LUFS, suave</translation></message>
<message><source>−14 LUFS, for streaming</source><translation>−14 LUFS, para streaming</translation></message>
<message><source>−11 LUFS, loud</source><translation>−11 LUFS, fuerte</translation></message>
<message><source>−9 LUFS, for a club</source><translation>−9 LUFS, para pista de baile</translation></message>
<message><source>Bitrate</source><translation>Tasa de bits</translation></message>
<message><source>Loudness</source><translation>Sonoridad</translation></message>
<message><source>Export the mashup</source><translation>Exportar el mashup</translation></message>
<message><source>voice</source><translation>voz</translation></message>
<message><source>backing</source><translation>base</translation></message>
<message><source>Try the singer's next stanza here</source><translation>Probar aquí la siguiente estrofa de la voz</translation></message>
<message><source>No voice here</source><translation>Sin voz aquí</translation></message>
<message><source>Only drums in the band here</source><translation>Aquí, solo la batería de la base</translation></message>
<message><source>Split at the playhead</source><translation>Dividir en el cursor de reproducción</translation></message>
<message><source>Part the band into drums, bass and the rest</source><translation>Separar la base en batería, bajo y resto</translation></message>
<message><source>Lock or unlock</source><translation>Fijar o soltar</translation></message>
<message><source>Loop it, or stop looping</source><translation>Repetir en bucle, o dejar de repetir</translation></message>
<message><source>Play from its start</source><translation>Reproducir desde su inicio</translation></message>
<message><source>Move earlier</source><translation>Mover antes</translation></message>
<message><source>Move later</source><translation>Mover después</translation></message>
<message><source>Slide a beat earlier</source><translation>Deslizar un pulso antes</translation></message>
<message><source>Slide a beat later</source><translation>Deslizar un pulso después</translation></message>
<message><source>End earlier</source><translation>Acabar antes</translation></message>
<message><source>End later</source><translation>Acabar después</translation></message>
<message><source>Start earlier</source><translation>Empezar antes</translation></message>
<message><source>Start later</source><translation>Empezar después</translation></message>
<message><source>Choose the previous</source><translation>Elegir el anterior</translation></message>
<message><source>Choose the next</source><translation>Elegir el siguiente</translation></message>
<message><source>Choose above</source><translation>Elegir el de arriba</translation></message>
<message><source>Choose below</source><translation>Elegir el de abajo</translation></message>
<message><source>Click to play, or drag to choose bars</source><translation>Haz clic para reproducir, o arrastra para elegir compases</translation></message>
<message><source>Drag to move the section</source><translation>Arrastra para mover la sección</translation></message>
<message><source>Mute: {0}</source><translation>Silenciar: {0}</translation></message>
<message><source>Solo: {0}</source><translation>Solo: {0}</translation></message>
<message><source>Gain</source><translation>Ganancia</translation></message>
<message><source>Reverb</source><translation>Reverb</translation></message>
<message><source>Pitch, in semitones</source><translation>Altura, en semitonos</translation></message>
<message><source>No filter</source><translation>Sin filtro</translation></message>
<message><source>Filter opens</source><translation>El filtro se abre</translation></message>
<message><source>Filter closes</source><translation>El filtro se cierra</translation></message>
<message><source>Bass fades</source><translation>Los graves se van</translation></message>
<message><source>Filter sweep</source><translation>Barrido de filtro</translation></message>
<message><source>Echo out</source><translation>Eco final</translation></message>
<message><source>Its last beat echoes away</source><translation>Su último pulso se aleja en ecos</translation></message>
<message><source>Lock</source><translation>Fijar</translation></message>
<message><source>Keep it in another take</source><translation>Conservarlo en otra toma</translation></message>
<message><source>Choose a clip to set its gain, pitch, fades and effects.</source><translation>Elige un clip para ajustar su ganancia, altura, fundidos y efectos.</translation></message>
<message><source>Pitch</source><translation>Altura</translation></message>
<message><source>Fade in</source><translation>Fundido de entrada</translation></message>
<message><source>and out</source><translation>y de salida</translation></message>
<message><source>Fade out</source><translation>Fundido de salida</translation></message>
<message><source>Clip</source><translation>Clip</translation></message>
<message><source>Band</source><translation>Base</translation></message>
<message><source>Drums</source><translation>Batería</translation></message>
<message><source>Bass</source><translation>Bajo</translation></message>
<message><source>Other</source><translation>Resto</translation></message>
<message><source>locked</source><translation>fijo</translation></message>
<message><source>filter</source><translation>filtro</translation></message>
<message><source>echo</source><translation>eco</translation></message>
<message><source>reverb</source><translation>reverb</translation></message>
<message><source>Drop two songs, together or one on each deck. The mashup starts by itself.</source><translation>Suelta dos canciones, juntas o una en cada plato. El mashup empieza solo.</translation></message>
<message><source>Mashup</source><translation>Mashup</translation></message>
<message><source>Swap roles</source><translation>Intercambiar</translation></message>
<message><source>Take the voice from the other song</source><translation>Tomar la voz de la otra canción</translation></message>
<message><source>Another take</source><translation>Otra toma</translation></message>
<message><source>Duet</source><translation>Dúo</translation></message>
<message><source>Let both singers be heard</source><translation>Que se oigan las dos voces</translation></message>
<message><source>Blend</source><translation>Fusión</translation></message>
<message><source>How far the voice takes the other singer's place and the backing makes room</source><translation>Cuánto ocupa la voz el sitio del otro cantante y cuánto le abre hueco la base</translation></message>
<message><source>Studio quality</source><translation>Calidad de estudio</translation></message>
<message><source>Cleaner voices and bands, but slower</source><translation>Voces y bases más limpias, pero más lento</translation></message>
<message><source>Who sings, the tempo, how many semitones each song is moved, and the key</source><translation>Quién canta, el tempo, cuántos semitonos se mueve cada canción y la tonalidad</translation></message>
<message><source>The mashup is on its way…</source><translation>El mashup está en camino…</translation></message>
<message><source>{0}: {1} of 100</source><translation>{0}: {1} de 100</translation></message>
<message><source>Arrange</source><translation>Arreglo</translation></message>
<message><source>Stopped. Press Ctrl+Enter to mix again.</source><translation>Detenido. Pulsa Ctrl+Intro para volver a mezclar.</translation></message>
<message><source>Drop the song whose voice you want</source><translation>Suelta la canción cuya voz quieres</translation></message>
<message><source>Drop the song whose band you want</source><translation>Suelta la canción cuya base quieres</translation></message>
<message><source>Arranging</source><translation>Arreglando</translation></message>
<message><source>Export the mashup…</source><translation>Exportar el mashup…</translation></message>
<message><source>Export voice and backing apart…</source><translation>Exportar voz y base por separado…</translation></message>
<message><source>Export four stems…</source><translation>Exportar cuatro pistas…</translation></message>
<message><source>Back to the previous take</source><translation>Volver a la toma anterior</translation></message>
<message><source>Cut the band again to suit the voice</source><translation>Volver a cortar la base según la voz</translation></message>
<message><source>Add a DJ's intro and outro</source><translation>Añadir intro y final para DJ</translation></message>
<message><source>Find a partner…</source><translation>Buscar pareja…</translation></message>
<message><source>That is {0} files, and a mashup takes two songs. Drop one or two.</source><translation>Son {0} archivos, y un mashup lleva dos canciones. Suelta una o dos.</translation></message>
<message><source>Song {0} is a band alone, so it has no voice to take.</source><translation>La canción {0} es solo una base, así que no tiene voz que tomar.</translation></message>
<message><source>Songs</source><translation>Canciones</translation></message>
<message><source>The mashup is arranged afresh. Undo brings back the one that you edited.</source><translation>El mashup se ha montado de nuevo. Deshacer recupera el que editaste.</translation></message>
<message><source>Open song {0}…</source><translation>Abrir la canción {0}…</translation></message>
<message><source>The song to find a partner for</source><translation>La canción a la que buscar pareja</translation></message>
<message><source>Choose a folder…</source><translation>Elegir una carpeta…</translation></message>
<message><source>Partners</source><translation>Parejas</translation></message>
<message><source>Files that were skipped</source><translation>Archivos omitidos</translation></message>
<message><source>Find a partner</source><translation>Buscar pareja</translation></message>
<message><source>Choose a folder of songs</source><translation>Elige una carpeta de canciones</translation></message>
<message><source>Fit</source><translation>Encaje</translation></message>
<message><source>BPM</source><translation>BPM</translation></message>
<message><source>A partner for</source><translation>Pareja para</translation></message>
<message><source>Drop a song on a deck first, to find a partner for it.</source><translation>Suelta primero una canción en un plato para buscarle pareja.</translation></message>
<message><source>Choose a folder of songs. Each is analysed once, in a few seconds.</source><translation>Elige una carpeta de canciones. Cada una se analiza una sola vez, en pocos segundos.</translation></message>
<message><source>Skipped: {0}</source><translation>Omitidos: {0}</translation></message>
<message><source>Songs ranked so far: {0}. Click one to hear the pair.</source><translation>Canciones ordenadas hasta ahora: {0}. Haz clic en una para oír la pareja.</translation></message>
<message><source>Songs ranked: {0}. Click one to hear the pair.</source><translation>Canciones ordenadas: {0}. Haz clic en una para oír la pareja.</translation></message>
<message><source>This song could not be read. Drop it here, or open it from its new place.</source><translation>No se ha podido leer esta canción. Suéltala aquí o ábrela desde su nueva ubicación.</translation></message>
<message><source>Listening…</source><translation>Escuchando…</translation></message>
<message><source>Open…</source><translation>Abrir…</translation></message>
<message><source>File: a whole song</source><translation>Archivo: canción</translation></message>
<message><source>File: a voice alone</source><translation>Archivo: solo voz</translation></message>
<message><source>File: a band alone</source><translation>Archivo: solo base</translation></message>
<message><source>What the recording holds</source><translation>Qué contiene la grabación</translation></message>
<message><source>Part</source><translation>Parte</translation></message>
<message><source>Its tempo, its key with the code that DJs use for it, and its length</source><translation>Su tempo, su tonalidad con el código que usan los DJ, y su duración</translation></message>
<message><source>Click on its beats</source><translation>Claqueta en sus pulsos</translation></message>
<message><source>Beat</source><translation>Pulso</translation></message>
<message><source>Count it twice as fast</source><translation>Contar al doble del tempo</translation></message>
<message><source>Count it half as fast</source><translation>Contar a la mitad del tempo</translation></message>
<message><source>Count three beats for every two</source><translation>Contar tres pulsos por cada dos</translation></message>
<message><source>Move the grid half a beat later</source><translation>Retrasar la rejilla medio pulso</translation></message>
<message><source>Move the grid a beat later</source><translation>Retrasar la rejilla un pulso</translation></message>
<message><source>From the playhead on: a bar starts here</source><translation>Desde el cursor: aquí empieza un compás</translation></message>
<message><source>From the playhead on: half a beat later</source><translation>Desde el cursor: medio pulso después</translation></message>
<message><source>From the playhead on: keep the tempo steady</source><translation>Desde el cursor: mantener el tempo</translation></message>
<message><source>Name it: {0}</source><translation>Llamarla: {0}</translation></message>
<message><source>Export its voice…</source><translation>Exportar la voz…</translation></message>
<message><source>Export its band…</source><translation>Exportar la base…</translation></message>
<message><source>Export its four stems…</source><translation>Exportar las cuatro pistas…</translation></message>
<message><source>Use its voice at the chosen place in the mashup</source><translation>Usar su voz en el lugar elegido del mashup</translation></message>
<message><source>Use its whole band there</source><translation>Usar ahí toda su base</translation></message>
<message><source>Use its drums there</source><translation>Usar ahí su batería</translation></message>
<message><source>Use its bass there</source><translation>Usar ahí su bajo</translation></message>
<message><source>Use the rest of its band there</source><translation>Usar ahí el resto de su base</translation></message>
<message><source>Previous part</source><translation>Parte anterior</translation></message>
<message><source>Next part</source><translation>Parte siguiente</translation></message>
<message><source>Choose a bar less</source><translation>Elegir un compás menos</translation></message>
<message><source>Choose a bar more</source><translation>Elegir un compás más</translation></message>
<message><source>Choose from a bar earlier</source><translation>Elegir desde un compás antes</translation></message>
<message><source>Choose from a bar later</source><translation>Elegir desde un compás después</translation></message>
<message><source>Drag a part onto the mashup, or drag over the picture to choose bars and then drag those</source><translation>Arrastra una parte al mashup, o arrastra sobre la imagen para elegir compases y luego llévalos</translation></message>
<message><source>in.</source><translation>intro</translation></message>
<message><source>ver.</source><translation>estf.</translation></message>
<message><source>cho.</source><translation>estb.</translation></message>
<message><source>bri.</source><translation>pte.</translation></message>
<message><source>brk.</source><translation>inter.</translation></message>
<message><source>out.</source><translation>fin</translation></message>
<message><source>&amp;File</source><translation>&amp;Archivo</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Editar</translation></message>
<message><source>&amp;View</source><translation>&amp;Ver</translation></message>
<message><source>&amp;Song</source><translation>&amp;Canción</translation></message>
<message><source>&amp;Play</source><translation>&amp;Reproducir</translation></message>
<message><source>&amp;Help</source><translation>A&amp;yuda</translation></message>
<message><source>Recent</source><translation>Recientes</translation></message>
<message><source>Checking</source><translation>Comprobando</translation></message>
<message><source>Your set-up</source><translation>Tu instalación</translation></message>
<message><source>Check my set-up…</source><translation>Comprobar mi instalación…</translation></message>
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
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>Quit when it is done</source><translation>Salir cuando acabe</translation></message>
<message><source>Stop it and quit</source><translation>Pararlo y salir</translation></message>
<message><source>This is not finished yet: {0}.</source><translation>Esto aún no ha acabado: {0}.</translation></message>
<message><source>Kantu Studio closed unexpectedly, with unsaved changes to {0} from {1}.</source><translation>Kantu Studio se cerró de forma inesperada, con cambios sin guardar en {0} ({1}).</translation></message>
<message><source>Recover</source><translation>Recuperar</translation></message>
<message><source>Discard</source><translation>Descartar</translation></message>
<message><source>That file was last saved on {0}, so the changes open as a separate copy.</source><translation>Ese archivo se guardó después ({0}), así que los cambios se abren como una copia aparte.</translation></message>
<message><source>{0} already exists. Replace it?</source><translation>{0} ya existe. ¿Reemplazarlo?</translation></message>
<message><source>Saved {0}</source><translation>Se ha guardado {0}</translation></message>
<message><source>Remove {0} from this machine? It can be downloaded again.</source><translation>¿Quitar {0} de este equipo? Se puede volver a descargar.</translation></message>
<message><source>Interface language</source><translation>Idioma de la interfaz</translation></message>
<message><source>Processor for models</source><translation>Procesador para los modelos</translation></message>
<message><source>Downloaded models</source><translation>Modelos descargados</translation></message>
<message><source>{0} (automatic)</source><translation>{0} (automático)</translation></message>
<message><source>Models run on</source><translation>Los modelos usan</translation></message>
<message><source>A lyrics model's size includes a faster copy, made when it is first used.</source><translation>El tamaño de un modelo de letras incluye una copia más rápida, creada al usarlo por primera vez.</translation></message>
<message><source>The language changes the next time that Kantu Studio starts.</source><translation>El idioma cambiará la próxima vez que se inicie Kantu Studio.</translation></message>
<message><source>As the system</source><translation>El del sistema</translation></message>
<message><source>{0} in all</source><translation>{0} en total</translation></message>
<message><source>Nothing has been downloaded.</source><translation>No se ha descargado nada.</translation></message>
<message><source>Looking…</source><translation>Buscando…</translation></message>
<message><source>Chords</source><translation>Acordes</translation></message>
<message><source>Click a chord to hear others in its place</source><translation>Haz clic en un acorde para oír otros en su lugar</translation></message>
<message><source>“{0}” is not a chord. Type one such as Em, G7 or D/F#.</source><translation>«{0}» no es un acorde. Escribe uno como Em, G7 o D/F#.</translation></message>
<message><source>Another chord…</source><translation>Otro acorde…</translation></message>
<message><source>Add a chord halfway…</source><translation>Añadir un acorde a la mitad…</translation></message>
<message><source>Pad</source><translation>Colchón</translation></message>
<message><source>Capo</source><translation>Cejilla</translation></message>
<message><source>The chord chart names the shapes that you play above the capo</source><translation>La hoja de acordes nombra las posiciones que tocas con la cejilla puesta</translation></message>
<message><source>No capo</source><translation>Sin cejilla</translation></message>
<message><source>Capo {0}: {1}</source><translation>Cejilla {0}: {1}</translation></message>
<message><source>{0} (easiest)</source><translation>{0} (la más fácil)</translation></message>
<message><source>Subtitle</source><translation>Subtítulo</translation></message>
<message><source>Export stems…</source><translation>Exportar pistas…</translation></message>
<message><source>Print the lead sheet…</source><translation>Imprimir la partitura…</translation></message>
<message><source>Print the chord chart…</source><translation>Imprimir la hoja de acordes…</translation></message>
<message><source>A folder for the stems</source><translation>Una carpeta para las pistas</translation></message>
<message><source>Export a chord chart…</source><translation>Exportar hoja de acordes…</translation></message>
<message><source>Export ChordPro…</source><translation>Exportar ChordPro…</translation></message>
<message><source>This folder already has {0}. Replace them?</source><translation>Esta carpeta ya tiene {0}. ¿Reemplazarlos?</translation></message>
<message><source>The whole song</source><translation>Toda la canción</translation></message>
<message><source>Sections</source><translation>Secciones</translation></message>
<message><source>Locked</source><translation>Fijada</translation></message>
<message><source>Bars: {0}</source><translation>Compases: {0}</translation></message>
<message><source>The band plays this section alone.</source><translation>En esta sección toca solo la banda.</translation></message>
<message><source>Style</source><translation>Estilo</translation></message>
<message><source>This section only</source><translation>Solo esta sección</translation></message>
<message><source>Play one section, or all</source><translation>Reproducir una sección, o todas</translation></message>
<message><source>New music leaves a locked section alone</source><translation>La música nueva no toca una sección fijada</translation></message>
<message><source>Fit the music to them</source><translation>Ajustarle la música</translation></message>
<message><source>Rework</source><translation>Rehacer</translation></message>
<message><source>Write the words in the Lyrics panel, with any chords you want. Then make the music.</source><translation>Escribe la letra en el panel Letra, con los acordes que quieras. Luego ponle música.</translation></message>
<message><source>New tune and chords</source><translation>Melodía y acordes nuevos</translation></message>
<message><source>New tune on these chords</source><translation>Melodía nueva sobre estos acordes</translation></message>
<message><source>Find chords for this tune</source><translation>Buscar acordes para esta melodía</translation></message>
<message><source>Rename</source><translation>Renombrar</translation></message>
<message><source>The words have changed.</source><translation>La letra ha cambiado.</translation></message>
<message><source>New music</source><translation>Música nueva</translation></message>
<message><source>Make music for this song</source><translation>Poner música a esta canción</translation></message>
<message><source>This voice is much clearer. Download it from {0}? Your words stay on this machine.</source><translation>Esta voz es mucho más clara. ¿Descargarla de {0}? Tus palabras se quedan en este equipo.</translation></message>
<message><source>Singer</source><translation>Cantante</translation></message>
<message><source>{0} (download)</source><translation>{0} (descargar)</translation></message>
<message><source>This project has a song already. Replace its music with this tune?</source><translation>Este proyecto ya tiene una canción. ¿Reemplazar su música por esta melodía?</translation></message>
<message><source>Make a tune for this stanza</source><translation>Crear una melodía para esta estrofa</translation></message>
<message><source>Write words for this tune</source><translation>Escribir letra para esta melodía</translation></message>
<message><source>Sing it over a song</source><translation>Cantarla sobre una canción</translation></message>
<message><source>Add chords and a band</source><translation>Añadir acordes y banda</translation></message>
<message><source>Mend the tune</source><translation>Ajustar la melodía</translation></message>
<message><source>The song gets a melody of its own. To keep your tune, choose Song › Add chords and a band.</source><translation>La canción recibe su propia melodía. Para conservar la tuya, elige Canción › Añadir acordes y banda.</translation></message>
<message><source>Dismiss</source><translation>Cerrar</translation></message>
<message><source>Play</source><translation>Reproducir</translation></message>
<message><source>Space, or F5 while typing</source><translation>Espacio, o F5 mientras escribes</translation></message>
<message><source>Volume</source><translation>Volumen</translation></message>
<message><source>Stop</source><translation>Parar</translation></message>
<message><source>Nothing to play yet</source><translation>Aún no hay nada que reproducir</translation></message>
</context><context><name>QShortcut</name><message><source>Return</source><translation>Intro</translation></message>
</context></TS>