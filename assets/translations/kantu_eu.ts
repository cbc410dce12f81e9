<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="eu"><context><name>Kantu</name><message><source>{0} is over {1} minutes long. Use a shorter part.</source><translation>{0} fitxategiak {1} minutu baino gehiago irauten du. Erabili zati laburrago bat.</translation></message>
<message><source>{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.</source><translation>{0} fitxategiak ez du irakur daitekeen soinurik. Erabili mp3, WAV, FLAC, Ogg edo m4a fitxategi bat.</translation></message>
<message><source>{0} holds only silence. Choose another song.</source><translation>{0} fitxategian isiltasuna besterik ez dago. Aukeratu beste abesti bat.</translation></message>
<message><source>{0} is empty. Copy or download it again.</source><translation>{0} hutsik dago. Kopiatu edo deskargatu berriro.</translation></message>
<message><source>Reading {0}</source><translation>{0} irakurtzen</translation></message>
<message><source>Cannot tell which format {0} should have. End it in {1}.</source><translation>Ezin da jakin zer formatu behar duen {0} fitxategiak. Jarri amaiera hauetako bat: {1}.</translation></message>
<message><source>Writing {0}</source><translation>{0} idazten</translation></message>
<message><source>C</source><translation>Do</translation></message>
<message><source>D</source><translation>Re</translation></message>
<message><source>E</source><translation>Mi</translation></message>
<message><source>F</source><translation>Fa</translation></message>
<message><source>G</source><translation>Sol</translation></message>
<message><source>A</source><translation>La</translation></message>
<message><source>B</source><translation>Si</translation></message>
<message><source>“{0}” is not a key. Give a note such as G, Bb or F#.</source><translation>«{0}» ez da tonalitate bat. Eman nota bat, adibidez G, Bb edo F#.</translation></message>
<message><source>{0} minor</source><translation>{0} minor</translation></message>
<message><source>{0} major</source><translation>{0} maior</translation></message>
<message><source>PortAudio is missing or cannot start, so nothing can play. Run: {0}</source><translation>PortAudio falta da edo ezin da abiarazi; beraz, ezin da ezer entzun. Exekutatu: {0}</translation></message>
<message><source>No sound device was found. Connect speakers or headphones and press Play again; export still works.</source><translation>Ez da soinu-gailurik aurkitu. Konektatu bozgorailuak edo entzungailuak eta sakatu berriro Entzun; esportatu daiteke hala ere.</translation></message>
<message><source>The sound device stopped answering. Check it and press Play again.</source><translation>Soinu-gailuak ez du erantzuten. Begiratu, eta sakatu berriro Entzun.</translation></message>
<message><source>eSpeak NG is missing, so words cannot be sung. Run: {0}</source><translation>eSpeak NG falta da; beraz, hitzak ezin dira kantatu. Exekutatu: {0}</translation></message>
<message><source>No SoundFont was found. Run: pip install --force-reinstall pretty_midi</source><translation>Ez da SoundFont-ik aurkitu. Exekutatu: pip install --force-reinstall pretty_midi</translation></message>
<message><source>FluidSynth is missing, so tunes cannot sound. Run: {0}</source><translation>FluidSynth falta da; beraz, doinuak ezin dira entzun. Exekutatu: {0}</translation></message>
<message><source>{0} is not a SoundFont that FluidSynth can read.</source><translation>{0} ez da FluidSynth-ek irakur dezakeen SoundFont bat.</translation></message>
<message><source>soprano</source><translation>sopranoa</translation></message>
<message><source>mezzo</source><translation>mezzoa</translation></message>
<message><source>alto</source><translation>kontraltoa</translation></message>
<message><source>tenor</source><translation>tenorra</translation></message>
<message><source>baritone</source><translation>baritonoa</translation></message>
<message><source>bass</source><translation>baxua</translation></message>
<message><source>“{0}” is not a range. Give two notes such as A2-E4, or one of {1}.</source><translation>«{0}» ez da tesitura bat. Eman bi nota, adibidez A2-E4, edo hauetako bat: {1}.</translation></message>
<message><source>A tune needs a range of at least a fifth. Give a wider one.</source><translation>Doinu batek bostun bat behar du gutxienez. Eman tesitura zabalagoa.</translation></message>
<message><source>“{0}” is not a musical form. Give a letter for each puntu, such as AABA, or free.</source><translation>«{0}» ez da forma musikal bat. Eman letra bat puntu bakoitzeko, adibidez AABA, edo utzi libre.</translation></message>
<message><source>This neurri has {0} puntus, and {1} has {2}. Give a letter each.</source><translation>Neurri honek {0} puntu ditu, eta {1} formak {2}. Eman letra bana.</translation></message>
<message><source>That range has no {0} to end on. Widen it, or choose another key.</source><translation>Tesitura horretan ez dago amaitzeko {0} notarik. Zabaldu, edo aukeratu beste tonalitate bat.</translation></message>
<message><source>Composing</source><translation>Konposatzen</translation></message>
<message><source>Every line keeps at least one note. To drop a line, join it to the one before with B.</source><translation>Lerro bakoitzak nota bat behar du gutxienez. Lerro bat kentzeko, lotu aurrekoari B teklarekin.</translation></message>
<message><source>A neurri has up to {0} lines of up to {1} syllables.</source><translation>Neurri batek gehienez {0} lerro ditu, gehienez {1} silabakoak.</translation></message>
<message><source>{0} has no notes, or only drums.</source><translation>{0} fitxategiak ez du notarik, edo perkusioa besterik ez du.</translation></message>
<message><source>{0} has a note past the limit of {1:,} beats. Export the tune alone.</source><translation>{0} fitxategiak {1} pultsuko mugatik haragoko nota bat du. Esportatu doinua bakarrik.</translation></message>
<message><source>{0} has over {1} notes in a part. Export one stanza of it.</source><translation>{0} fitxategiak {1} nota baino gehiago ditu ahots batean. Esportatu ahapaldi bakarra.</translation></message>
<message><source>{0} is timed in film frames. Export it with bars and beats.</source><translation>{0} fitxategiak fotogrametan neurtzen du denbora. Esportatu konpas eta pultsuekin.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Export the melody alone.</source><translation>{0} fitxategiak {1:g} MB-ko muga gainditzen du. Esportatu doinua bakarrik.</translation></message>
<message><source>{0} is not a MIDI file, or it is cut short.</source><translation>{0} ez da MIDI fitxategi bat, edo osatu gabe dago.</translation></message>
<message><source>no. {0}</source><translation>{0} zk.</translation></message>
<message><source>no. {0}, changed</source><translation>{0} zk., aldatua</translation></message>
<message><source>Flute</source><translation>Txirula</translation></message>
<message><source>Accordion</source><translation>Akordeoia</translation></message>
<message><source>Piano</source><translation>Pianoa</translation></message>
<message><source>Guitar</source><translation>Gitarra</translation></message>
<message><source>Voice</source><translation>Ahotsa</translation></message>
<message><source>Once through</source><translation>Errepikatu gabe</translation></message>
<message><source>Repeat the last line</source><translation>Errepikatu azken lerroa</translation></message>
<message><source>Repeat the last puntu</source><translation>Errepikatu azken puntua</translation></message>
<message><source>No word that fits the line rhymes with “{0}”</source><translation>Lerroan sartzen den hitz batek ere ez du errimatzen «{0}» hitzarekin</translation></message>
<message><source>“{0}” leaves no room in a line of {1} syllables</source><translation>«{0}» testuak ez du lekurik uzten {1} silabako lerroan</translation></message>
<message><source>Suggestions never contain a slur. Take it out of the words to include.</source><translation>Iradokizunek ez dute inoiz gorroto-irainik. Kendu sartu beharreko hitzetatik.</translation></message>
<message><source>{0}, so these lines are longer.</source><translation>{0}; beraz, lerro hauek luzeagoak dira.</translation></message>
<message><source>{0}. Allow near rhymes (--near), such as {1}.</source><translation>{0}. Onartu gutxi gorabeherako errimak, adibidez: {1}.</translation></message>
<message><source>{0}, so these lines rhyme nearly.</source><translation>{0}; beraz, lerro hauek gutxi gorabehera errimatzen dute.</translation></message>
<message><source>{0}, so these lines do not rhyme.</source><translation>{0}; beraz, lerro hauek ez dute errimatzen.</translation></message>
<message><source>{0}. Allow more syllables, or use fewer words.</source><translation>{0}. Onartu silaba gehiago, edo erabili hitz gutxiago.</translation></message>
<message><source>{0}, even nearly. Choose another rhyme, or allow more syllables.</source><translation>{0}, ezta gutxi gorabehera ere. Aukeratu beste errima bat, edo onartu silaba gehiago.</translation></message>
<message><source>{0} (word LSTM)</source><translation>{0} (hitzen LSTMa)</translation></message>
<message><source>Bundled character GRU</source><translation>Barneko karaktere-GRUa</translation></message>
<message><source>Bundled word LSTM</source><translation>Barneko hitzen LSTMa</translation></message>
<message><source>There is no model “{0}”. Give {1}, a style, a folder, or a name on the hub.</source><translation>Ez dago «{0}» eredurik. Eman {1}, estilo bat, karpeta bat edo hub-eko izen bat.</translation></message>
<message><source>{0} does not hold a lyrics model, or it is damaged. Choose another folder.</source><translation>{0} karpetan ez dago hitzetarako eredurik, edo hondatuta dago. Aukeratu beste karpeta bat.</translation></message>
<message><source>“{0}” writes {1}. Choose that language or another model.</source><translation>«{0}» ereduak hizkuntza honetan idazten du: {1}. Aukeratu hizkuntza hori edo beste eredu bat.</translation></message>
<message><source>“{0}” is a style for {1}. Choose that model once, to download it.</source><translation>«{0}» estiloa {1} eredurako da. Aukeratu eredu hori behin, deskargatzeko.</translation></message>
<message><source>Songs read: {0:,}, with {1:,} characters. Files: {2:,}.</source><translation>Irakurritako abestiak: {0}, {1} karaktererekin. Fitxategiak: {2}.</translation></message>
<message><source>Removing chords and duplicates</source><translation>Akordeak eta bikoiztuak kentzen</translation></message>
<message><source>It reads {0} files.</source><translation>Fitxategi hauek irakurtzen ditu: {0}.</translation></message>
<message><source>That is too little to learn from: give at least two songs in {0}.
{1}</source><translation>Gutxiegi da ikasteko: eman gutxienez bi abesti ({0}).
{1}</translation></message>
<message><source>empty</source><translation>hutsak</translation></message>
<message><source>other kinds of file</source><translation>beste mota bateko fitxategiak</translation></message>
<message><source>beyond a sample of {0:g} million characters</source><translation>{0:g} milioi karaktereko laginetik kanpo</translation></message>
<message><source>duplicates</source><translation>bikoiztuak</translation></message>
<message><source>unreadable files</source><translation>fitxategi irakurtezinak</translation></message>
<message><source>Skipped as {0}.</source><translation>Kanpoan utziak: {0}.</translation></message>
<message><source>rows without lyrics</source><translation>hitzik gabeko errenkadak</translation></message>
<message><source>another artist or genre</source><translation>beste artista edo genero bat</translation></message>
<message><source>another language</source><translation>beste hizkuntza bat</translation></message>
<message><source>A song's seed has up to {0} lines. Choose its first stanza.</source><translation>Abesti baten abiapuntuak gehienez {0} lerro ditu. Aukeratu lehen ahapaldia.</translation></message>
<message><source>There is no section here to write again. Put the cursor in one.</source><translation>Hemen ez dago berridazteko atalik. Jarri kurtsorea batean.</translation></message>
<message><source>A section has up to {0} lines. Part it with a blank line.</source><translation>Atal batek gehienez {0} lerro ditu. Zatitu lerro huts batekin.</translation></message>
<message><source>{0} does not hold a causal language model in safetensors form.
{1}</source><translation>{0} karpetan ez dago safetensors formatuko hizkuntza-eredu kausalik.
{1}</translation></message>
<message><source>This stanza has no line {0} to rhyme with. Give another line, or a word.</source><translation>Ahapaldi honek ez du errimatzeko {0}. lerrorik. Eman beste lerro bat edo hitz bat.</translation></message>
<message><source>A song has 1 to {0} sections, such as {1}.</source><translation>Abesti batek 1 eta {0} atal artean ditu, adibidez: {1}.</translation></message>
<message><source>“{0}” is not a part of a song. Use {1}.</source><translation>«{0}» ez da abesti baten atala. Erabili hauek: {1}.</translation></message>
<message><source>Give the style a name of 1 to {0} characters.</source><translation>Eman estiloari 1 eta {0} karaktere arteko izena.</translation></message>
<message><source>There is already a style called “{0}”. Choose another name.</source><translation>Badago «{0}» izeneko estilo bat. Aukeratu beste izen bat.</translation></message>
<message><source>{0} has no lyrics column. Name one “lyrics” or “text” in its first row.</source><translation>{0} fitxategiak ez du hitzen zutaberik. Jarri bati «lyrics» edo «text» izena lehen errenkadan.</translation></message>
<message><source>{0} is not a Word document. Save it as .docx or .txt.</source><translation>{0} ez da Word dokumentu bat. Gorde .docx edo .txt gisa.</translation></message>
<message><source>{0} unpacks to over {1:g} MB. Save it as a .txt file.</source><translation>{0} fitxategiak {1:g} MB baino gehiago hartzen ditu deskonprimituta. Gorde .txt gisa.</translation></message>
<message><source>{0} has a quotation mark that is never closed. Export it again.</source><translation>{0} fitxategiak itxi gabeko komatxoak ditu. Esportatu berriro.</translation></message>
<message><source>{0} is damaged. Copy or learn the style again.</source><translation>{0} hondatuta dago. Kopiatu edo ikasi estiloa berriro.</translation></message>
<message><source>Learning the words</source><translation>Hitzak ikasten</translation></message>
<message><source>Only English has a model that learns from its prompt. Choose {0} or word-lstm.</source><translation>Ingelesak bakarrik du adibideetatik ikasten duen eredua. Aukeratu {0} edo word-lstm.</translation></message>
<message><source>fits the form</source><translation>formara egokitzea</translation></message>
<message><source>No line could be found that {0}. Relax one of these.</source><translation>Ez da aurkitu baldintza hauek betetzen dituen lerrorik: {0}. Malgutu baten bat.</translation></message>
<message><source>has {0} syllables</source><translation>{0} silaba izatea</translation></message>
<message><source>rhymes with “{0}”</source><translation>«{0}» hitzarekin errimatzea</translation></message>
<message><source>includes “{0}”</source><translation>«{0}» barne izatea</translation></message>
<message><source>Reading your lines</source><translation>Zure lerroak irakurtzen</translation></message>
<message><source> and </source><translation> eta </translation></message>
<message><source>Writing</source><translation>Idazten</translation></message>
<message><source>Finding the beat</source><translation>Pultsua bilatzen</translation></message>
<message><source>{0} does not hold HTDemucs as one .safetensors file. Choose another folder.</source><translation>{0} karpetan ez dago HTDemucs .safetensors fitxategi bakar gisa. Aukeratu beste karpeta bat.</translation></message>
<message><source>Separating in studio quality</source><translation>Estudio-kalitatean bereizten</translation></message>
<message><source>A mashup lasts up to {0} minutes.</source><translation>Mashup batek gehienez {0} minutu irauten du.</translation></message>
<message><source>A mashup keeps at least one section.</source><translation>Mashup batek atal bat behar du gutxienez.</translation></message>
<message><source>Finding the voice</source><translation>Ahotsa bilatzen</translation></message>
<message><source>Both singers</source><translation>Bi ahotsak</translation></message>
<message><source>{0} over {1}</source><translation>{0}, {1}-ren gainean</translation></message>
<message><source>Mixing</source><translation>Nahasten</translation></message>
<message><source>no steady beat</source><translation>pultsu egonkorrik gabe</translation></message>
<message><source>intro</source><translation>sarrera</translation></message>
<message><source>verse</source><translation>ahapaldia</translation></message>
<message><source>chorus</source><translation>leloa</translation></message>
<message><source>bridge</source><translation>zubia</translation></message>
<message><source>break</source><translation>tartea</translation></message>
<message><source>outro</source><translation>amaiera</translation></message>
<message><source>chords {0:.0%}</source><translation>akordeak {0:.0%}</translation></message>
<message><source>groove {0:.0%}</source><translation>erritmoa {0:.0%}</translation></message>
<message><source>stretch {0:.0%}</source><translation>luzaketa {0:.0%}</translation></message>
<message><source>semitones {0}</source><translation>tonuerdiak {0}</translation></message>
<message><source>{0} has no steady beat, so the songs are matched in key only.</source><translation>{0} abestiak ez du pultsu egonkorrik; beraz, tonalitatea bakarrik doitu da.</translation></message>
<message><source>The songs have different time signatures, so their beats meet but their bars do not.</source><translation>Abestiek konpas desberdinak dituzte: pultsuak bat datoz, baina konpasak ez.</translation></message>
<message><source>No singer was heard in either song, so one plays softly over the other.</source><translation>Ez da kantaririk entzun bietako batean ere; beraz, bata apal entzuten da bestearen gainean.</translation></message>
<message><source>No band was heard in either song, so one voice backs the other.</source><translation>Ez da musika-talderik entzun bietako batean ere; beraz, ahots batek besteari laguntzen dio.</translation></message>
<message><source>No singer was heard in {0}, so it is the backing.</source><translation>Ez da kantaririk entzun {0} abestian; beraz, hura da oinarria.</translation></message>
<message><source>No singer was heard in {0}, so all of it plays softly over the other.</source><translation>Ez da kantaririk entzun {0} abestian; beraz, osorik eta apal entzuten da bestearen gainean.</translation></message>
<message><source>perfect</source><translation>osoa</translation></message>
<message><source>near</source><translation>gutxi gorabeherakoa</translation></message>
<message><source>consonant</source><translation>kontsonantea</translation></message>
<message><source>assonant</source><translation>asonantea</translation></message>
<message><source>strict</source><translation>zorrotza</translation></message>
<message><source>“{0}” has no word to rhyme with. Give a word.</source><translation>«{0}» testuan ez dago errimatzeko hitzik. Eman hitz bat.</translation></message>
<message><source>“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.</source><translation>«{0}» ez da forma bat. Eman izen bat, adibidez zortziko txikia, edo eskema bat, adibidez 8A 6B 8A 6B.</translation></message>
<message><source>A form has up to {0} lines of 1 to {1} syllables.</source><translation>Forma batek gehienez {0} lerro ditu, 1 eta {1} silaba artekoak.</translation></message>
<message><source>“{0}” is not a neurri. Give a name such as zortziko-txikia, or syllables such as 7/6/7/6.</source><translation>«{0}» ez da neurri bat. Eman izen bat, adibidez zortziko-txikia, edo silabak, adibidez 7/6/7/6.</translation></message>
<message><source>A neurri has up to {0} lines of 1 to {1} syllables.</source><translation>Neurri batek gehienez {0} lerro ditu, 1 eta {1} silaba artekoak.</translation></message>
<message><source>English</source><translation>Ingelesa</translation></message>
<message><source>Spanish</source><translation>Gaztelania</translation></message>
<message><source>Basque</source><translation>Euskara</translation></message>
<message><source>This machine has no {0} device. Use --device {1}.</source><translation>Ordenagailu honek ez du {0} gailurik. Erabili --device {1}.</translation></message>
<message><source>Cannot read {0}: {1}.</source><translation>Ezin da irakurri {0}: {1}.</translation></message>
<message><source>Cannot write {0}: {1}.</source><translation>Ezin da idatzi {0}: {1}.</translation></message>
<message><source>Cannot create {0}: {1}.</source><translation>Ezin da sortu {0}: {1}.</translation></message>
<message><source>Cannot copy {0}: {1}.</source><translation>Ezin da kopiatu {0}: {1}.</translation></message>
<message><source>Cannot delete {0}: {1}.</source><translation>Ezin da ezabatu {0}: {1}.</translation></message>
<message><source>{0} is not plain text. Save it as a .txt file in UTF-8.</source><translation>{0} ez da testu soila. Gorde .txt gisa, UTF-8 kodeketan.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Split it into smaller files.</source><translation>{0} fitxategiak {1:g} MB-ko muga gainditzen du. Zatitu fitxategi txikiagotan.</translation></message>
<message><source>{0} is a folder. Give a file name.</source><translation>{0} karpeta bat da. Eman fitxategi-izen bat.</translation></message>
<message><source>{0} is one of the songs being mixed. Choose another name.</source><translation>{0} nahasten ari diren abestietako bat da. Aukeratu beste izen bat.</translation></message>
<message><source>{0} already exists. Choose another name, or add --force to replace it.</source><translation>{0} badago lehendik. Aukeratu beste izen bat, edo gehitu --force ordezteko.</translation></message>
<message><source>The folder {0} does not exist. Create it or choose another.</source><translation>Ez dago {0} karpetarik. Sortu, edo aukeratu beste bat.</translation></message>
<message><source>{0} does not exist. Check the name.</source><translation>{0} ez da existitzen. Egiaztatu izena.</translation></message>
<message><source>{0} changes its encoding part of the way through. Save it in UTF-8.</source><translation>{0} fitxategiak kodeketa aldatzen du erdibidean. Gorde UTF-8 kodeketan.</translation></message>
<message><source>The {0} device could not run this model, so the CPU is redoing the work.</source><translation>{0} gailuak ezin izan du eredu hau exekutatu; beraz, CPUa ari da lana berriro egiten.</translation></message>
<message><source>size not stated</source><translation>tamaina zehaztu gabe</translation></message>
<message><source>research use only</source><translation>ikerketarako soilik</translation></message>
<message><source>{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.</source><translation>{0} ereduak ez du safetensors formatuko pisurik, eta hori da koderik exekutatu ezin duen bakarra. Aukeratu beste bat.</translation></message>
<message><source>Could not download {0}. Check your connection and disk space, and try again.
{1}</source><translation>Ezin izan da {0} deskargatu. Egiaztatu konexioa eta diskoko lekua, eta saiatu berriro.
{1}</translation></message>
<message><source>no licence stated</source><translation>lizentzia zehaztu gabe</translation></message>
<message><source>Cannot find the model “{0}” here or on the hub. Check its name and your connection.</source><translation>Ez da «{0}» eredua aurkitu, ez hemen ez hub-ean. Egiaztatu izena eta konexioa.</translation></message>
<message><source>Downloading {0}: {1:,.0f} MB</source><translation>{0} deskargatzen: {1:.0f} MB</translation></message>
<message><source>Something went wrong: {0}.{1}</source><translation>Zerbaitek huts egin du: {0}.{1}</translation></message>
<message><source> Details are in {0}.</source><translation> Xehetasunak hemen daude: {0}.</translation></message>
<message><source>{0} does not hold a {1} model. Choose another folder.</source><translation>{0} karpetan ez dago {1} eredurik. Aukeratu beste karpeta bat.</translation></message>
<message><source>{0} is damaged. Copy or train the model again.</source><translation>{0} hondatuta dago. Kopiatu edo entrenatu eredua berriro.</translation></message>
<message><source>The model in {0} is damaged or incomplete. Copy or train it again.</source><translation>{0} karpetako eredua hondatuta edo osatu gabe dago. Kopiatu edo entrenatu berriro.</translation></message>
<message><source>Step {0}, loss {1:.3f}, validation {2:.3f}</source><translation>{0}. urratsa, galera {1:.3f}, balioztatzea {2:.3f}</translation></message>
<message><source>bundled</source><translation>barnean</translation></message>
<message><source>Device</source><translation>Gailua</translation></message>
<message><source>Sound output</source><translation>Soinu-irteera</translation></message>
<message><source>downloaded</source><translation>deskargatuta</translation></message>
<message><source>optional, not downloaded. Its panel offers {0}.</source><translation>aukerakoa, deskargatu gabe. Bere panelak hau eskaintzen du: {0}.</translation></message>
<message><source>{0} (available: {1})</source><translation>{0} (erabilgarri: {1})</translation></message>
<message><source>Model {0}</source><translation>{0} eredua</translation></message>
<message><source>Files are missing from {0}. Install Kantu Studio again.</source><translation>Fitxategiak falta dira {0} karpetan. Instalatu berriro Kantu Studio.</translation></message>
<message><source>found</source><translation>aurkituta</translation></message>
<message><source>{0} was saved by a newer Kantu Studio. Update the app to open it.</source><translation>{0} Kantu Studio berriago batekin gorde zen. Eguneratu aplikazioa irekitzeko.</translation></message>
<message><source>{0} is damaged, or is not a project: {1}</source><translation>{0} hondatuta dago, edo ez da proiektu bat: {1}</translation></message>
<message><source>The text has no words to sing.</source><translation>Testuak ez du kantatzeko hitzik.</translation></message>
<message><source>The text has {0} syllables and the tune {1} notes. Give words that fit it.</source><translation>Testuak {0} silaba ditu, eta doinuak {1} nota. Eman egokitzen zaizkion hitzak.</translation></message>
<message><source>That would last over {0} minutes. Sing a part of it.</source><translation>{0} minutu baino gehiago iraungo luke. Kantatu zati bat.</translation></message>
<message><source>The text has more lines than the tune has notes. Give words that fit it.</source><translation>Testuak lerro gehiago ditu doinuak notak baino. Eman egokitzen zaizkion hitzak.</translation></message>
<message><source>Singing</source><translation>Kantatzen</translation></message>
<message><source>Put the cursor in a stanza first.</source><translation>Lehenik, jarri kurtsorea ahapaldi batean.</translation></message>
<message><source>Cancel</source><translation>Utzi</translation></message>
<message><source>Saved {0}</source><translation>Gordeta: {0}</translation></message>
<message><source>Save as</source><translation>Gorde honela</translation></message>
<message><source>Save</source><translation>Gorde</translation></message>
<message><source>Discard</source><translation>Baztertu</translation></message>
<message><source>Save the changes to {0}?</source><translation>Gorde aldaketak? ({0})</translation></message>
<message><source>Untitled</source><translation>Izengabea</translation></message>
<message><source>song</source><translation>abestia</translation></message>
<message><source>Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.</source><translation>Hitzak gorde dira. Doinuak eta mashupak ere gordetzeko, erabili Gorde honela eta aukeratu proiektua.</translation></message>
<message><source>Project</source><translation>Proiektua</translation></message>
<message><source>Lyrics alone</source><translation>Hitzak bakarrik</translation></message>
<message><source>Topic (gaia)</source><translation>Gaia</translation></message>
<message><source>Rhyme words (oinak)</source><translation>Oinak</translation></message>
<message><source>Another</source><translation>Beste bat</translation></message>
<message><source>Export MIDI…</source><translation>Esportatu MIDIa…</translation></message>
<message><source>Export audio…</source><translation>Esportatu audioa…</translation></message>
<message><source>Export MusicXML…</source><translation>Esportatu MusicXML…</translation></message>
<message><source>Export a lead sheet…</source><translation>Esportatu partitura…</translation></message>
<message><source>Export timed lyrics…</source><translation>Esportatu hitz sinkronizatuak…</translation></message>
<message><source>Neurri</source><translation>Neurria</translation></message>
<message><source>Choose one, or type your own, such as 8a/8a/10/8a</source><translation>Aukeratu bat edo idatzi zeurea, adibidez 8a/8a/10/8a</translation></message>
<message><source>New</source><translation>Berria</translation></message>
<message><source>Mode</source><translation>Modua</translation></message>
<message><source>Key</source><translation>Tonalitatea</translation></message>
<message><source>Any range</source><translation>Tesitura librea</translation></message>
<message><source>A voice, or two notes such as A2-E4</source><translation>Ahots bat, edo bi nota, adibidez A2-E4</translation></message>
<message><source>Time signature</source><translation>Konpasa</translation></message>
<message><source>Free form</source><translation>Forma librea</translation></message>
<message><source>A letter for each puntu, such as AABA. A' is A varied.</source><translation>Letra bat puntu bakoitzeko, adibidez AABA. A' A-ren aldaera da.</translation></message>
<message><source>Daring</source><translation>Ausardia</translation></message>
<message><source>Any mode</source><translation>Edozein modu</translation></message>
<message><source>Major</source><translation>Maiorra</translation></message>
<message><source>Minor</source><translation>Minorra</translation></message>
<message><source>Any key</source><translation>Edozein tonu</translation></message>
<message><source>Any time</source><translation>Edozein konpas</translation></message>
<message><source>Locked · {0}</source><translation>Finko · {0}</translation></message>
<message><source>Line {0} · {1}</source><translation>{0}. lerroa · {1}</translation></message>
<message><source>Doinu</source><translation>Doinua</translation></message>
<message><source>Earlier tunes</source><translation>Aurreko doinuak</translation></message>
<message><source>Later tunes</source><translation>Hurrengo doinuak</translation></message>
<message><source>The keepers</source><translation>Gogokoak</translation></message>
<message><source>Words</source><translation>Hitzak</translation></message>
<message><source>Show the stanza at the cursor under the notes</source><translation>Erakutsi kurtsorea duen ahapaldia noten azpian</translation></message>
<message><source>Mend</source><translation>Doitu</translation></message>
<message><source>Split or join notes until the marked lines fit</source><translation>Zatitu edo batu notak, markatutako lerroak sartu arte</translation></message>
<message><source>Challenge</source><translation>Erronka</translation></message>
<message><source>Improvise on a surprise doinu</source><translation>Kantatu bat-batean ezusteko doinu batean</translation></message>
<message><source>Export</source><translation>Esportatu</translation></message>
<message><source>Use</source><translation>Erabili</translation></message>
<message><source>Vary</source><translation>Aldaerak</translation></message>
<message><source>More like this</source><translation>Honen antzeko gehiago</translation></message>
<message><source>Rework the unlocked lines</source><translation>Berregin finkatu gabeko lerroak</translation></message>
<message><source>Carry this opening into the chosen neurri</source><translation>Eraman hasiera hau aukeratutako neurrira</translation></message>
<message><source>New tunes</source><translation>Doinu berriak</translation></message>
<message><source>Keep this tune, or not</source><translation>Gehitu gogokoetara, edo kendu</translation></message>
<message><source>Import MIDI…</source><translation>Inportatu MIDIa…</translation></message>
<message><source>Import a melody</source><translation>Inportatu doinu bat</translation></message>
<message><source>Which part is the melody?</source><translation>Zein ahotsetan dago doinua?</translation></message>
<message><source>Tempo</source><translation>Tempoa</translation></message>
<message><source>Instrument</source><translation>Musika-tresna</translation></message>
<message><source>Repeat</source><translation>Errepikapena</translation></message>
<message><source>Metronome</source><translation>Metronomoa</translation></message>
<message><source>Loop line</source><translation>Lerroa begiztan</translation></message>
<message><source>The line of the selected note</source><translation>Hautatutako notaren lerroa</translation></message>
<message><source>Not sung</source><translation>Kantatu gabe</translation></message>
<message><source>Sung</source><translation>Kantatua</translation></message>
<message><source>Sung high</source><translation>Goitik kantatua</translation></message>
<message><source>Sung low</source><translation>Behetik kantatua</translation></message>
<message><source>Guide voice</source><translation>Ahots gidaria</translation></message>
<message><source>A guide voice sings the stanza at the cursor</source><translation>Ahots gidari batek kurtsorea duen ahapaldia kantatzen du</translation></message>
<message><source>Use my SoundFont…</source><translation>Erabili nire SoundFont-a…</translation></message>
<message><source>Use the standard SoundFont</source><translation>Erabili SoundFont estandarra</translation></message>
<message><source>Choose a SoundFont</source><translation>Aukeratu SoundFont bat</translation></message>
<message><source>Transpose down</source><translation>Jaitsi tonua</translation></message>
<message><source>Transpose up</source><translation>Igo tonua</translation></message>
<message><source>Piano roll</source><translation>Piano-erroilua</translation></message>
<message><source>Choose a neurri and press New (Ctrl+Enter), or drop a MIDI file here.</source><translation>Aukeratu neurria eta sakatu Berria (Ctrl+Sartu), edo jaregin hemen MIDI fitxategi bat.</translation></message>
<message><source>Candidates</source><translation>Hautagaiak</translation></message>
<message><source>← and → play the next tune, K keeps it, ↑ and ↓ turn the page. Drag one out as MIDI.</source><translation>← eta → teklek beste doinu bat jotzen dute, K-k gogokoetara gehitzen du, ↑ eta ↓ teklek orria pasatzen dute. Arrastatu bat kanpora MIDI gisa.</translation></message>
<message><source>Snap</source><translation>Sareta</translation></message>
<message><source>Split</source><translation>Zatitu</translation></message>
<message><source>Join</source><translation>Batu</translation></message>
<message><source>Delete</source><translation>Ezabatu</translation></message>
<message><source>A semitone up</source><translation>Tonuerdi bat gora</translation></message>
<message><source>A semitone down</source><translation>Tonuerdi bat behera</translation></message>
<message><source>Earlier</source><translation>Lehenago</translation></message>
<message><source>Later</source><translation>Geroago</translation></message>
<message><source>Shorter</source><translation>Laburrago</translation></message>
<message><source>Longer</source><translation>Luzeago</translation></message>
<message><source>Start a line here, or join it to the last</source><translation>Hasi lerroa hemen, edo lotu aurrekoari</translation></message>
<message><source>End a puntu on this line, or not</source><translation>Amaitu puntua lerro honetan, edo ez</translation></message>
<message><source>Lock or unlock this line</source><translation>Finkatu edo askatu lerro hau</translation></message>
<message><source>Make the neurri match the notes</source><translation>Egokitu neurria notetara</translation></message>
<message><source>Previous note</source><translation>Aurreko nota</translation></message>
<message><source>Next note</source><translation>Hurrengo nota</translation></message>
<message><source>Zoom in</source><translation>Handitu</translation></message>
<message><source>Zoom out</source><translation>Txikitu</translation></message>
<message><source>Edit</source><translation>Editatu</translation></message>
<message><source>Make a tune for this stanza</source><translation>Sortu doinua ahapaldi honetarako</translation></message>
<message><source>Write words for this tune</source><translation>Idatzi hitzak doinu honetarako</translation></message>
<message><source>Sing it over a song</source><translation>Kantatu abesti baten gainean</translation></message>
<message><source>Mend the tune</source><translation>Doitu doinua</translation></message>
<message><source>Syllables</source><translation>Silabak</translation></message>
<message><source>Switch off for lines of any length</source><translation>Desaktibatu edozein luzeratako lerroetarako</translation></message>
<message><source>Rhyme</source><translation>Errima</translation></message>
<message><source>Switch off for lines that need not rhyme</source><translation>Desaktibatu errimarik gabeko lerroetarako</translation></message>
<message><source>Near</source><translation>Antzekoa</translation></message>
<message><source>Allow near rhymes</source><translation>Onartu gutxi gorabeherako errimak</translation></message>
<message><source>A word, or “line 2”</source><translation>Hitz bat, edo «2. lerroa»</translation></message>
<message><source>Creativity</source><translation>Sormena</translation></message>
<message><source>Form</source><translation>Forma</translation></message>
<message><source>Form: as written, or 8A 6B 8A 6B</source><translation>Forma: idatzia, edo 8A 6B 8A 6B</translation></message>
<message><source>any</source><translation>libre</translation></message>
<message><source>“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.</source><translation>«{0}» ez da silaba kopuru bat. Eman bat, adibidez 8, edo tarte bat, adibidez 8-9.</translation></message>
<message><source>Words to include</source><translation>Sartu beharreko hitzak</translation></message>
<message><source>Theme or mood</source><translation>Gaia edo giroa</translation></message>
<message><source>a new rhyme</source><translation>errima berria</translation></message>
<message><source>none</source><translation>bat ere ez</translation></message>
<message><source>Loss curve</source><translation>Galera-kurba</translation></message>
<message><source>Loss on your songs</source><translation>Galera zure abestietan</translation></message>
<message><source>On songs held back</source><translation>Aparte utzitako abestietan</translation></message>
<message><source>Stress: {0}</source><translation>Azentuak: {0}</translation></message>
<message><source>Lyrics</source><translation>Hitzak</translation></message>
<message><source>Write a line or two, or open a text.
Then highlight a seed, or nothing, and press Ctrl+Enter.</source><translation>Idatzi lerro bat edo bi, edo ireki testu bat.
Gero hautatu abiapuntu bat, edo ezer ez, eta sakatu Ctrl+Sartu.</translation></message>
<message><source>{0} syllables</source><translation>{0} silaba</translation></message>
<message><source>The form or the tune asks for {0}</source><translation>Formak edo doinuak {0} eskatzen ditu</translation></message>
<message><source>Poto: this rhyme word is already used in the stanza</source><translation>Potoa: oin hau erabilita dago ahapaldian</translation></message>
<message><source>That would take the text past the limit of {0:g} MB. Paste a part of it.</source><translation>Testuak {0:g} MB-ko muga gaindituko luke. Itsatsi zati bat.</translation></message>
<message><source> (can be sung in {0} to {1})</source><translation> ({0} eta {1} artean kanta daiteke)</translation></message>
<message><source>{0} replaced</source><translation>{0} ordeztuta</translation></message>
<message><source>Next</source><translation>Hurrengoa</translation></message>
<message><source>Replace</source><translation>Ordeztu</translation></message>
<message><source>Replace all</source><translation>Ordeztu dena</translation></message>
<message><source>Not found</source><translation>Ez da aurkitu</translation></message>
<message><source>Find</source><translation>Bilatu</translation></message>
<message><source>Replace with</source><translation>Ordeztu honekin</translation></message>
<message><source>Close</source><translation>Itxi</translation></message>
<message><source>Next line</source><translation>Hurrengo lerroa</translation></message>
<message><source>Finish this line</source><translation>Amaitu lerro hau</translation></message>
<message><source>Rest of the stanza</source><translation>Ahapaldiaren gainerakoa</translation></message>
<message><source>Rewrite this line</source><translation>Berridatzi lerro hau</translation></message>
<message><source>Lead up to this line</source><translation>Bukaera honetarako bidea</translation></message>
<message><source>This section again</source><translation>Atal hau berriro</translation></message>
<message><source>Draft a whole song</source><translation>Abesti oso baten zirriborroa</translation></message>
<message><source>Drop a folder or files here: text, Markdown, LRC, ChordPro, Word, JSON Lines or CSV.</source><translation>Jaregin hemen karpeta edo fitxategiak: testua, Markdown, LRC, ChordPro, Word, JSON Lines edo CSV.</translation></message>
<message><source>Character GRU: learns spelling and slang</source><translation>Karaktere-GRUa: grafia eta hizkera ikasten ditu</translation></message>
<message><source>Word LSTM: keeps closest to their words</source><translation>Hitzen LSTMa: haien hiztegitik gertuen</translation></message>
<message><source>{0}: best English, ready at once</source><translation>{0}: ingeles onena, berehala prest</translation></message>
<message><source>Learn a style</source><translation>Ikasi estilo bat</translation></message>
<message><source>From scratch (for millions of characters; takes up to two hours)</source><translation>Hutsetik (milioika karakteretarako; bi ordu arte)</translation></message>
<message><source>Learn</source><translation>Ikasi</translation></message>
<message><source>Stop and keep the best</source><translation>Gelditu eta gorde onena</translation></message>
<message><source>Reading the songs</source><translation>Abestiak irakurtzen</translation></message>
<message><source>Name of the style</source><translation>Estiloaren izena</translation></message>
<message><source>From a table, only this artist</source><translation>Taula batetik, artista hau bakarrik</translation></message>
<message><source>Only this genre</source><translation>Genero hau bakarrik</translation></message>
<message><source>Language</source><translation>Hizkuntza</translation></message>
<message><source>Kind of model</source><translation>Eredu mota</translation></message>
<message><source>What it writes, as it learns</source><translation>Ikasi ahala idazten duena</translation></message>
<message><source>Learning carries on</source><translation>Ikasten jarraituko du</translation></message>
<message><source>One style is still being learned. Stop it, or wait, before starting another.</source><translation>Estilo bat ikasten ari da oraindik. Gelditu edo itxaron, beste bat hasi aurretik.</translation></message>
<message><source>Songs to learn from</source><translation>Ikasteko abestiak</translation></message>
<message><source>A folder of songs</source><translation>Abestien karpeta bat</translation></message>
<message><source>“{0}” is in the model menu.</source><translation>«{0}» ereduen menuan dago.</translation></message>
<message><source>Files…</source><translation>Fitxategiak…</translation></message>
<message><source>Folder…</source><translation>Karpeta…</translation></message>
<message><source>All files</source><translation>Fitxategi guztiak</translation></message>
<message><source>Best model on disk</source><translation>Diskoko eredurik onena</translation></message>
<message><source>{0} (recommended)</source><translation>{0} (gomendatua)</translation></message>
<message><source>{0} (guessed)</source><translation>{0} (hautemana)</translation></message>
<message><source>Model</source><translation>Eredua</translation></message>
<message><source>Model to compare with</source><translation>Alderatzeko eredua</translation></message>
<message><source>Download</source><translation>Deskargatu</translation></message>
<message><source>Best on disk: {0}</source><translation>Diskoko onena: {0}</translation></message>
<message><source>{0}: {1}. It runs on this machine; your words are never sent.</source><translation>{0}: {1}. Ordenagailu honetan exekutatzen da; zure hitzak ez dira inoiz bidaltzen.</translation></message>
<message><source>Looking for the model</source><translation>Eredua bilatzen</translation></message>
<message><source>Downloading</source><translation>Deskargatzen</translation></message>
<message><source>Not now</source><translation>Orain ez</translation></message>
<message><source>For much better English, download the recommended model</source><translation>Ingeles askoz hobea izateko, deskargatu eredu gomendatua</translation></message>
<message><source>Another model</source><translation>Beste eredu bat</translation></message>
<message><source>Its folder, or its name on huggingface.co:</source><translation>Bere karpeta, edo huggingface.co-ko izena:</translation></message>
<message><source>{0} is ready, and writes your next {1} lines.</source><translation>{0} prest dago, eta hark idatziko ditu zure hurrengo lerroak ({1}).</translation></message>
<message><source>Another model…</source><translation>Beste eredu bat…</translation></message>
<message><source>This model has to be downloaded</source><translation>Eredu hau deskargatu egin behar da</translation></message>
<message><source>Ctrl+Enter suggests eight lines. Tab takes the one shown in grey; Alt+↓ shows the next.</source><translation>Ctrl+Sartu sakatuta, zortzi lerro iradokitzen dira. Tab teklak grisez dagoena hartzen du; Alt+↓, hurrengoa.</translation></message>
<message><source>What to write</source><translation>Zer idatzi</translation></message>
<message><source>More</source><translation>Gehiago</translation></message>
<message><source>Eight others (Ctrl+Shift+M)</source><translation>Beste zortzi (Ctrl+Maius+M)</translation></message>
<message><source>Suggestions</source><translation>Iradokizunak</translation></message>
<message><source>The other model's suggestions</source><translation>Beste ereduaren iradokizunak</translation></message>
<message><source>Compare</source><translation>Alderatu</translation></message>
<message><source>Two models side by side (Ctrl+Shift+C)</source><translation>Bi eredu elkarren ondoan (Ctrl+Maius+C)</translation></message>
<message><source>The song's sections</source><translation>Abestiaren atalak</translation></message>
<message><source>Suggest</source><translation>Iradoki</translation></message>
<message><source>Rhymes</source><translation>Errimak</translation></message>
<message><source>For the word at the cursor (Ctrl+R)</source><translation>Kurtsorea duen hitzarentzat (Ctrl+R)</translation></message>
<message><source>More suggestions</source><translation>Iradokizun gehiago</translation></message>
<message><source>Show the next suggestion</source><translation>Erakutsi hurrengo iradokizuna</translation></message>
<message><source>Show the previous suggestion</source><translation>Erakutsi aurreko iradokizuna</translation></message>
<message><source>Rhymes for this word</source><translation>Hitz honen errimak</translation></message>
<message><source>Find and replace</source><translation>Bilatu eta ordeztu</translation></message>
<message><source>Compare two models</source><translation>Alderatu bi eredu</translation></message>
<message><source>Export the lyrics</source><translation>Esportatu hitzak</translation></message>
<message><source>lyrics</source><translation>hitzak</translation></message>
<message><source>Finding rhymes</source><translation>Errimak bilatzen</translation></message>
<message><source>Text</source><translation>Testua</translation></message>
<message><source>Put the cursor on a word and press Ctrl+R.</source><translation>Jarri kurtsorea hitz batean eta sakatu Ctrl+R.</translation></message>
<message><source>Nothing rhymes with “{0}”.</source><translation>Ezerk ez du errimatzen «{0}» hitzarekin.</translation></message>
<message><source>“{0}” · {1} · syllables: {2}</source><translation>«{0}» · {1} · silabak: {2}</translation></message>
<message><source>Delete “{0}” for good? Your songs are not touched.</source><translation>«{0}» betiko ezabatu? Zure abestiak ez dira ukituko.</translation></message>
<message><source>Styles</source><translation>Estiloak</translation></message>
<message><source>“{0}” writes your next lines.</source><translation>«{0}» estiloak idatziko ditu zure hurrengo lerroak.</translation></message>
<message><source>Rename the style</source><translation>Aldatu estiloaren izena</translation></message>
<message><source>Its new name:</source><translation>Izen berria:</translation></message>
<message><source>stanzas of your songs</source><translation>zure abestietako ahapaldiak</translation></message>
<message><source>your songs' vocabulary</source><translation>zure abestien hiztegia</translation></message>
<message><source>Where to put the style's folder</source><translation>Non jarri estiloaren karpeta</translation></message>
<message><source>Learn a style…</source><translation>Ikasi estilo bat…</translation></message>
<message><source>Add a shared style…</source><translation>Gehitu partekatutako estilo bat…</translation></message>
<message><source>Rename this style…</source><translation>Aldatu estilo honen izena…</translation></message>
<message><source>Share this style…</source><translation>Partekatu estilo hau…</translation></message>
<message><source>Delete this style…</source><translation>Ezabatu estilo hau…</translation></message>
<message><source>Saved {0}. It holds {1}.</source><translation>Gordeta: {0}. Edukia: {1}.</translation></message>
<message><source>Copying</source><translation>Kopiatzen</translation></message>
<message><source>Choose one of your own styles in the model menu first.</source><translation>Lehenik, aukeratu zure estiloetako bat ereduen menuan.</translation></message>
<message><source>{0} does not hold a style. Choose the folder that has settings.json.</source><translation>{0} karpetan ez dago estilorik. Aukeratu settings.json duen karpeta.</translation></message>
<message><source>Loading the model</source><translation>Eredua kargatzen</translation></message>
<message><source>{0} is no longer on this machine. Choose it again in the model menu to download it.</source><translation>{0} ez dago jada ordenagailu honetan. Aukeratu berriro ereduen menuan, deskargatzeko.</translation></message>
<message><source>Play {0}</source><translation>Entzun {0}</translation></message>
<message><source>Previous section</source><translation>Aurreko atala</translation></message>
<message><source>Next section</source><translation>Hurrengo atala</translation></message>
<message><source>Stop</source><translation>Gelditu</translation></message>
<message><source>Play</source><translation>Entzun</translation></message>
<message><source>{0} is no longer the song that this mashup was made from.</source><translation>{0} ez da jada mashup hau egiteko erabili zen abestia.</translation></message>
<message><source>Drop two songs, together or one on each deck. The mashup starts by itself.</source><translation>Jaregin bi abesti, batera edo bana plater bakoitzean. Mashupa bere kabuz hasten da.</translation></message>
<message><source>Mashup</source><translation>Mashup</translation></message>
<message><source>Swap roles</source><translation>Trukatu</translation></message>
<message><source>Take the voice from the other song</source><translation>Hartu ahotsa beste abestitik</translation></message>
<message><source>Another take</source><translation>Beste saio bat</translation></message>
<message><source>Duet</source><translation>Bikoa</translation></message>
<message><source>Let both singers be heard</source><translation>Bi ahotsak entzun daitezen</translation></message>
<message><source>How far the voice takes the other singer's place and the backing makes room</source><translation>Zenbateraino hartzen duen ahotsak beste kantariaren tokia, eta zenbateraino egiten dion lekua oinarriak</translation></message>
<message><source>Studio quality</source><translation>Estudio-kalitatea</translation></message>
<message><source>Cleaner and slower: HTDemucs</source><translation>Garbiagoa eta motelagoa: HTDemucs</translation></message>
<message><source>Section</source><translation>Atala</translation></message>
<message><source>Fit {0}: {1}</source><translation>Egokitasuna {0}: {1}</translation></message>
<message><source>As the voice</source><translation>Ahots gisa</translation></message>
<message><source>As the backing</source><translation>Oinarri gisa</translation></message>
<message><source>Voice level</source><translation>Ahotsaren maila</translation></message>
<message><source>Blend</source><translation>Batzea</translation></message>
<message><source>Backing</source><translation>Oinarria</translation></message>
<message><source>Voice only</source><translation>Ahotsa soilik</translation></message>
<message><source>Backing only</source><translation>Oinarria soilik</translation></message>
<message><source>Try another voice phrase here</source><translation>Probatu hemen beste ahots-esaldi bat</translation></message>
<message><source>No voice here</source><translation>Ahotsik ez hemen</translation></message>
<message><source>Repeat the section</source><translation>Errepikatu atala</translation></message>
<message><source>Remove the section</source><translation>Kendu atala</translation></message>
<message><source>Stopped. Press Ctrl+Enter to mix again.</source><translation>Geldituta. Sakatu Ctrl+Sartu berriro nahasteko.</translation></message>
<message><source>Drop the song whose voice you want</source><translation>Jaregin ahotsa jarriko duen abestia</translation></message>
<message><source>Drop the song whose band you want</source><translation>Jaregin musika jarriko duen abestia</translation></message>
<message><source>Arranging</source><translation>Moldatzen</translation></message>
<message><source>Export the mashup…</source><translation>Esportatu mashupa…</translation></message>
<message><source>Export voice and backing apart…</source><translation>Esportatu ahotsa eta oinarria bereiz…</translation></message>
<message><source>That is {0} files, and a mashup takes two songs. Drop one or two.</source><translation>{0} fitxategi dira, eta mashup batek bi abesti behar ditu. Jaregin bat edo bi.</translation></message>
<message><source>Songs</source><translation>Abestiak</translation></message>
<message><source>Open song {0}…</source><translation>Ireki {0} abestia…</translation></message>
<message><source>Export the mashup</source><translation>Esportatu mashupa</translation></message>
<message><source>voice</source><translation>ahotsa</translation></message>
<message><source>backing</source><translation>oinarria</translation></message>
<message><source>Use a folder…</source><translation>Erabili karpeta bat…</translation></message>
<message><source>Downloading {0}</source><translation>{0} deskargatzen</translation></message>
<message><source>The folder that holds HTDemucs</source><translation>HTDemucs duen karpeta</translation></message>
<message><source>Loading {0}</source><translation>{0} kargatzen</translation></message>
<message><source>Studio quality needs {0}. Your songs stay on this machine.</source><translation>Estudio-kalitateak hau behar du: {0}. Zure abestiak ez dira ordenagailu honetatik aterako.</translation></message>
<message><source>This song could not be read. Drop it here, or open it from its new place.</source><translation>Ezin izan da abesti hau irakurri. Jaregin hemen, edo ireki bere leku berritik.</translation></message>
<message><source>Open…</source><translation>Ireki…</translation></message>
<message><source>Song</source><translation>Abestia</translation></message>
<message><source>A cappella</source><translation>A cappella</translation></message>
<message><source>Instrumental</source><translation>Instrumentala</translation></message>
<message><source>What the recording holds</source><translation>Zer duen grabazioak</translation></message>
<message><source>Drag a part onto the mashup</source><translation>Arrastatu atal bat mashupera</translation></message>
<message><source>Count it twice as fast</source><translation>Zenbatu bi aldiz azkarrago</translation></message>
<message><source>Count it half as fast</source><translation>Zenbatu abiadura erdian</translation></message>
<message><source>Count three beats for every two</source><translation>Zenbatu hiru pultsu biren ordez</translation></message>
<message><source>Move the grid half a beat later</source><translation>Atzeratu sareta pultsu erdi</translation></message>
<message><source>Move the grid a beat later</source><translation>Atzeratu sareta pultsu bat</translation></message>
<message><source>Use as the voice of the chosen mashup section</source><translation>Erabili mashupean hautatutako atalaren ahots gisa</translation></message>
<message><source>Use as the backing of the chosen mashup section</source><translation>Erabili mashupean hautatutako atalaren oinarri gisa</translation></message>
<message><source>Listening…</source><translation>Entzuten…</translation></message>
<message><source>Open a project, lyrics, a MIDI file or up to two songs</source><translation>Ireki proiektu bat, hitzak, MIDI fitxategi bat edo gehienez bi abesti</translation></message>
<message><source>&amp;File</source><translation>&amp;Fitxategia</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Editatu</translation></message>
<message><source>&amp;View</source><translation>&amp;Ikusi</translation></message>
<message><source>&amp;Song</source><translation>&amp;Abestia</translation></message>
<message><source>&amp;Play</source><translation>E&amp;ntzun</translation></message>
<message><source>&amp;Help</source><translation>&amp;Laguntza</translation></message>
<message><source>Recent</source><translation>Azkenak</translation></message>
<message><source>Checking</source><translation>Egiaztatzen</translation></message>
<message><source>Interface language</source><translation>Interfazearen hizkuntza</translation></message>
<message><source>The language changes the next time that Kantu Studio starts.</source><translation>Hizkuntza Kantu Studio hurrengoan abiatzean aldatuko da.</translation></message>
<message><source>Your set-up</source><translation>Zure instalazioa</translation></message>
<message><source>Quit</source><translation>Irten</translation></message>
<message><source>Undo</source><translation>Desegin</translation></message>
<message><source>Redo</source><translation>Berregin</translation></message>
<message><source>Cut</source><translation>Ebaki</translation></message>
<message><source>Copy</source><translation>Kopiatu</translation></message>
<message><source>Paste</source><translation>Itsatsi</translation></message>
<message><source>Select all</source><translation>Hautatu dena</translation></message>
<message><source>Generate in this panel</source><translation>Sortu panel honetan</translation></message>
<message><source>Dismiss, or cancel the job</source><translation>Baztertu, edo utzi lana</translation></message>
<message><source>Play or stop</source><translation>Entzun edo gelditu</translation></message>
<message><source>Loop</source><translation>Begizta</translation></message>
<message><source>To the start</source><translation>Hasierara</translation></message>
<message><source>Back 5 seconds</source><translation>5 segundo atzera</translation></message>
<message><source>Forward 5 seconds</source><translation>5 segundo aurrera</translation></message>
<message><source>Check my set-up…</source><translation>Egiaztatu nire instalazioa…</translation></message>
<message><source>As the system</source><translation>Sistemarena</translation></message>
<message><source>Recover</source><translation>Berreskuratu</translation></message>
<message><source>Kantu Studio closed unexpectedly, with unsaved changes to {0}.</source><translation>Kantu Studio ustekabean itxi zen, gorde gabeko aldaketekin: {0}.</translation></message>
<message><source>Space, or Ctrl+Space while typing</source><translation>Zuriunea, edo Ctrl+Zuriunea idazten ari zarela</translation></message>
<message><source>Volume</source><translation>Bolumena</translation></message>
<message><source>Nothing to play yet</source><translation>Oraindik ez dago zer entzun</translation></message>
<message><source>Dismiss</source><translation>Itxi</translation></message>
<message><source>Processor for models</source><translation>Ereduen prozesadorea</translation></message>
<message><source>{0} (automatic)</source><translation>{0} (automatikoa)</translation></message>
<message><source>Looking…</source><translation>Bilatzen…</translation></message>
<message><source>Models run on</source><translation>Ereduen prozesadorea</translation></message>
<message><source>Open one project or one MIDI file at a time.</source><translation>Ireki proiektu edo MIDI fitxategi bakarra aldiko.</translation></message>
</context></TS>