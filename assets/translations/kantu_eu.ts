<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="eu"><context><name>Kantu</name><message><source>{0} is over {1} minutes long. Use a shorter part.</source><translation>{0} fitxategiak {1} minutu baino gehiago irauten du. Erabili zati laburrago bat.</translation></message>
<message><source>{0} holds no sound that can be read. Use an mp3, WAV, FLAC, Ogg or m4a file.</source><translation>{0} fitxategiak ez du irakur daitekeen soinurik. Erabili mp3, WAV, FLAC, Ogg edo m4a fitxategi bat.</translation></message>
<message><source>{0} holds only silence. Choose another song.</source><translation>{0} fitxategian isiltasuna besterik ez dago. Aukeratu beste abesti bat.</translation></message>
<message><source>{0} is empty. Copy or download it again.</source><translation>{0} hutsik dago. Kopiatu edo deskargatu berriro.</translation></message>
<message><source>Reading {0}</source><translation>{0} irakurtzen</translation></message>
<message><source>PortAudio is missing or cannot start, so nothing can play. Run: {0}</source><translation>PortAudio falta da edo ezin da abiarazi; beraz, ezin da ezer entzun. Exekutatu: {0}</translation></message>
<message><source>No sound device was found. Connect speakers or headphones and press Play again; export still works.</source><translation>Ez da soinu-gailurik aurkitu. Konektatu bozgorailuak edo entzungailuak eta sakatu berriro Entzun; esportatu daiteke hala ere.</translation></message>
<message><source>The sound device stopped answering. Check it and press Play again.</source><translation>Soinu-gailuak ez du erantzuten. Begiratu, eta sakatu berriro Entzun.</translation></message>
<message><source>No microphone was found. Connect one and try again.</source><translation>Ez da mikrofonorik aurkitu. Konektatu bat eta saiatu berriro.</translation></message>
<message><source>The microphone stopped answering. Check it, and that the app may use it.</source><translation>Mikrofonoak ez du erantzuten. Egiaztatu konektatuta dagoela eta aplikazioak erabil dezakeela.</translation></message>
<message><source>Writing {0}</source><translation>{0} idazten</translation></message>
<message><source>Cannot tell which format {0} should have. End it in {1}.</source><translation>Ezin da jakin zer formatu behar duen {0} fitxategiak. Jarri amaiera hauetako bat: {1}.</translation></message>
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
<message><source>The voice in {0} is damaged. Delete it and download it again.</source><translation>Ahotsa hondatuta dago ({0}). Ezabatu eta deskargatu berriro.</translation></message>
<message><source>eSpeak NG cannot read its voices. Move Kantu Studio to a folder with a short, plain name.</source><translation>eSpeak NG-k ezin ditu bere ahotsak irakurri. Eraman Kantu Studio izen labur eta soila duen karpeta batera.</translation></message>
<message><source>No SoundFont was found. Run: pip install --force-reinstall pretty_midi</source><translation>Ez da SoundFont-ik aurkitu. Exekutatu: pip install --force-reinstall pretty_midi</translation></message>
<message><source>{0} is not a SoundFont that FluidSynth can read.</source><translation>{0} ez da FluidSynth-ek irakur dezakeen SoundFont bat.</translation></message>
<message><source>{0} is not an .sf2 SoundFont, the only kind that plays without FluidSynth.</source><translation>{0} ez da .sf2 motako SoundFont bat; FluidSynth gabe mota hori bakarrik jo daiteke.</translation></message>
<message><source>A robotic voice (eSpeak)</source><translation>Robot-ahotsa (eSpeak)</translation></message>
<message><source>A low voice (John)</source><translation>Ahots baxua (John)</translation></message>
<message><source>A high voice (LJ Speech)</source><translation>Ahots altua (LJ Speech)</translation></message>
<message><source>A low voice (Carlfm)</source><translation>Ahots baxua (Carlfm)</translation></message>
<message><source>Every line keeps at least one note. To drop a line, join it to the one before with B.</source><translation>Lerro bakoitzak nota bat behar du gutxienez. Lerro bat kentzeko, lotu aurrekoari B teklarekin.</translation></message>
<message><source>A neurri has up to {0} lines of up to {1} syllables.</source><translation>Neurri batek gehienez {0} lerro ditu, gehienez {1} silabakoak.</translation></message>
<message><source>Composing</source><translation>Konposatzen</translation></message>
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
<message><source>No melody was heard. Sing closer to the microphone, with a syllable such as “la” on each note.</source><translation>Ez da doinurik entzun. Kantatu mikrofonotik gertuago, nota bakoitzean «la» edo antzeko silaba bat esanez.</translation></message>
<message><source>That has over {0} notes. Sing one stanza.</source><translation>{0} nota baino gehiago ditu. Kantatu ahapaldi bakarra.</translation></message>
<message><source>{0} has no notes, or only drums.</source><translation>{0} fitxategiak ez du notarik, edo perkusioa besterik ez du.</translation></message>
<message><source>{0} has a note past the limit of {1:,} beats. Export the tune alone.</source><translation>{0} fitxategiak {1} pultsuko mugatik haragoko nota bat du. Esportatu doinua bakarrik.</translation></message>
<message><source>{0} has over {1} notes in a part. Export one stanza of it.</source><translation>{0} fitxategiak {1} nota baino gehiago ditu ahots batean. Esportatu ahapaldi bakarra.</translation></message>
<message><source>Flute</source><translation>Txirula</translation></message>
<message><source>Accordion</source><translation>Akordeoia</translation></message>
<message><source>Piano</source><translation>Pianoa</translation></message>
<message><source>Guitar</source><translation>Gitarra</translation></message>
<message><source>Voice</source><translation>Ahotsa</translation></message>
<message><source>Once through</source><translation>Errepikatu gabe</translation></message>
<message><source>Repeat the last line</source><translation>Errepikatu azken lerroa</translation></message>
<message><source>Repeat the last puntu</source><translation>Errepikatu azken puntua</translation></message>
<message><source>This tune would last {0} minutes, and the limit is {1}. Shorten its rests or raise the tempo.</source><translation>Doinu honek {0} minutu iraungo luke, eta muga {1} da. Laburtu isiluneak edo azkartu tempoa.</translation></message>
<message><source>hummed</source><translation>ahoz kantatua</translation></message>
<message><source>no. {0}, changed</source><translation>{0}. zk., aldatua</translation></message>
<message><source>no. {0}</source><translation>{0}. zk.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Export the melody alone.</source><translation>{0} fitxategiak {1:g} MB-ko muga gainditzen du. Esportatu doinua bakarrik.</translation></message>
<message><source>{0} is timed in film frames. Export it with bars and beats.</source><translation>{0} fitxategiak fotogrametan neurtzen du denbora. Esportatu konpas eta pultsuekin.</translation></message>
<message><source>{0} is not a MIDI file, or it is cut short.</source><translation>{0} ez da MIDI fitxategi bat, edo osatu gabe dago.</translation></message>
<message><source>{0} has no words. Import it as a melody.</source><translation>{0} fitxategiak ez du hitzik. Inportatu doinu gisa.</translation></message>
<message><source>{0} is over the limit of {1:,} characters. Split it into smaller files.</source><translation>{0} fitxategiak {1} karaktereko muga gainditzen du. Zatitu fitxategi txikiagoetan.</translation></message>
<message><source>{0} is broken RTF. Save it as a .txt file.</source><translation>{0} RTF hondatua da. Gorde .txt fitxategi gisa.</translation></message>
<message><source>{0} is broken XML. Export it again.</source><translation>{0} XML hondatua da. Esportatu berriro.</translation></message>
<message><source>{0} is in {1} format, which Kantu Studio does not read. Save its words as a .txt file.</source><translation>{0} fitxategia {1} formatuan dago, eta Kantu Studiok ez du irakurtzen. Gorde hitzak .txt fitxategi gisa.</translation></message>
<message><source>{0} has subtitles that cannot be read. Export them again.</source><translation>{0} fitxategiko azpitituluak ezin dira irakurri. Esportatu berriro.</translation></message>
<message><source>{0} is JSON that is broken, or has no “lyrics” field. Save its words as a .txt file.</source><translation>{0} JSON hondatua da, edo ez du «lyrics» eremurik. Gorde hitzak .txt fitxategi gisa.</translation></message>
<message><source>{0} has no lyrics column. Name one “lyrics” or “text” in its first row.</source><translation>{0} fitxategiak ez du hitzen zutaberik. Jarri bati «lyrics» edo «text» izena lehen errenkadan.</translation></message>
<message><source>{0} has a quotation mark that is never closed. Export it again.</source><translation>{0} fitxategiak itxi gabeko komatxoak ditu. Esportatu berriro.</translation></message>
<message><source>{0} unpacks to over {1:g} MB. Save it as a .txt file.</source><translation>{0} fitxategiak {1:g} MB baino gehiago hartzen ditu deskonprimituta. Gorde .txt gisa.</translation></message>
<message><source>{0} is not a Word document. Save it as .docx or .txt.</source><translation>{0} ez da Word dokumentu bat. Gorde .docx edo .txt gisa.</translation></message>
<message><source>No word that fits the line rhymes with “{0}”</source><translation>Lerroan sartzen den hitz batek ere ez du errimatzen «{0}» hitzarekin</translation></message>
<message><source>{0}, so these lines do not rhyme.</source><translation>{0}; beraz, lerro hauek ez dute errimatzen.</translation></message>
<message><source>{0}, so these lines rhyme nearly.</source><translation>{0}; beraz, lerro hauek gutxi gorabehera errimatzen dute.</translation></message>
<message><source>{0}. Allow near rhymes (--near), such as {1}.</source><translation>{0}. Onartu gutxi gorabeherako errimak, adibidez: {1}.</translation></message>
<message><source>{0}, even nearly. Choose another rhyme, or allow more syllables.</source><translation>{0}, ezta gutxi gorabehera ere. Aukeratu beste errima bat, edo onartu silaba gehiago.</translation></message>
<message><source>“{0}” leaves no room in a line of {1} syllables</source><translation>«{0}» testuak ez du lekurik uzten {1} silabako lerroan</translation></message>
<message><source>{0}, so these lines are longer.</source><translation>{0}; beraz, lerro hauek luzeagoak dira.</translation></message>
<message><source>{0}. Allow more syllables, or use fewer words.</source><translation>{0}. Onartu silaba gehiago, edo erabili hitz gutxiago.</translation></message>
<message><source>fits the form</source><translation>formara egokitzea</translation></message>
<message><source>No line could be found that {0}. Relax one of these.</source><translation>Ez da aurkitu baldintza hauek betetzen dituen lerrorik: {0}. Malgutu baten bat.</translation></message>
<message><source>has {0} syllables</source><translation>{0} silaba izatea</translation></message>
<message><source>rhymes with “{0}”</source><translation>«{0}» hitzarekin errimatzea</translation></message>
<message><source>includes “{0}”</source><translation>«{0}» barne izatea</translation></message>
<message><source>Reading your lines</source><translation>Zure lerroak irakurtzen</translation></message>
<message><source> and </source><translation> eta </translation></message>
<message><source>Writing</source><translation>Idazten</translation></message>
<message><source>Suggestions never contain a slur. Take it out of the words to include.</source><translation>Iradokizunek ez dute inoiz gorroto-irainik. Kendu sartu beharreko hitzetatik.</translation></message>
<message><source>In the manner of {0}</source><translation>Honen erara: {0}</translation></message>
<message><source>Built-in, letter by letter</source><translation>Oinarrizkoa, letraz letra</translation></message>
<message><source>Built-in, word by word</source><translation>Oinarrizkoa, hitzez hitz</translation></message>
<message><source>There is no model “{0}”. Give {1}, a style, a folder, or a name on the hub.</source><translation>Ez dago «{0}» eredurik. Eman {1}, estilo bat, karpeta bat edo hub-eko izen bat.</translation></message>
<message><source>{0} does not hold a lyrics model, or it is damaged. Choose another folder.</source><translation>{0} karpetan ez dago hitzetarako eredurik, edo hondatuta dago. Aukeratu beste karpeta bat.</translation></message>
<message><source>“{0}” writes {1}. Choose that language or another model.</source><translation>«{0}» ereduak hizkuntza honetan idazten du: {1}. Aukeratu hizkuntza hori edo beste eredu bat.</translation></message>
<message><source>“{0}” is a style for {1}. Choose that model once, to download it.</source><translation>«{0}» estiloa {1} eredurako da. Aukeratu eredu hori behin, deskargatzeko.</translation></message>
<message><source>{0} does not hold a causal language model in safetensors form.
{1}</source><translation>{0} karpetan ez dago safetensors formatuko hizkuntza-eredu kausalik.
{1}</translation></message>
<message><source>Loading the model, which takes longer the first time</source><translation>Eredua kargatzen; lehen aldian luzeago jotzen du</translation></message>
<message><source>A line to finish has up to {0} characters. Break it into lines.</source><translation>Amaitzeko lerroak gehienez {0} karaktere izan ditzake. Zatitu lerrotan.</translation></message>
<message><source>The words to include or to rhyme with have up to {0} characters.</source><translation>Sartu edo errimatu beharreko hitzek gehienez {0} karaktere izan ditzakete.</translation></message>
<message><source>This stanza has no line {0} to rhyme with. Give another line, or a word.</source><translation>Ahapaldi honek ez du errimatzeko {0}. lerrorik. Eman beste lerro bat edo hitz bat.</translation></message>
<message><source>A song has 1 to {0} sections, such as {1}.</source><translation>Abesti batek 1 eta {0} atal artean ditu, adibidez: {1}.</translation></message>
<message><source>“{0}” is not a part of a song. Use {1}.</source><translation>«{0}» ez da abesti baten atala. Erabili hauek: {1}.</translation></message>
<message><source>A song's seed has up to {0} lines. Choose its first stanza.</source><translation>Abesti baten abiapuntuak gehienez {0} lerro ditu. Aukeratu lehen ahapaldia.</translation></message>
<message><source>There is no section here to write again. Put the cursor in one.</source><translation>Hemen ez dago berridazteko atalik. Jarri kurtsorea batean.</translation></message>
<message><source>A section has up to {0} lines. Part it with a blank line.</source><translation>Atal batek gehienez {0} lerro ditu. Zatitu lerro huts batekin.</translation></message>
<message><source>A line of a song has up to {0} characters. Break it into lines.</source><translation>Abesti baten lerroak gehienez {0} karaktere izan ditzake. Zatitu lerrotan.</translation></message>
<message><source>Songs read: {0:,}, with {1:,} characters. Files: {2:,}.</source><translation>Irakurritako abestiak: {0} ({1} karaktere). Fitxategiak: {2}.</translation></message>
<message><source>Removing chords and duplicates</source><translation>Akordeak eta bikoiztuak kentzen</translation></message>
<message><source>It reads {0} files.</source><translation>Fitxategi hauek irakurtzen ditu: {0}.</translation></message>
<message><source>That is too little to learn from: give at least two songs in {0}.
{1}</source><translation>Gutxiegi da ikasteko: eman gutxienez bi abesti ({0}).
{1}</translation></message>
<message><source>Skipped as {0}.</source><translation>Kanpoan utziak: {0}.</translation></message>
<message><source>empty</source><translation>hutsak</translation></message>
<message><source>other kinds of file</source><translation>beste mota bateko fitxategiak</translation></message>
<message><source>another language</source><translation>beste hizkuntza bat</translation></message>
<message><source>beyond a sample of {0:g} million characters</source><translation>{0:g} milioi karaktereko laginetik kanpo</translation></message>
<message><source>duplicates</source><translation>bikoiztuak</translation></message>
<message><source>unreadable files</source><translation>fitxategi irakurtezinak</translation></message>
<message><source>rows without lyrics</source><translation>hitzik gabeko errenkadak</translation></message>
<message><source>another artist or genre</source><translation>beste artista edo genero bat</translation></message>
<message><source>It holds a list of your songs' words, names and numbers included, and a model that can repeat whole phrases and lines of them.</source><translation>Zure abestietako hitzen zerrenda dauka, izenak eta zenbakiak barne, eta haietako esaldi eta lerro osoak errepika ditzakeen eredu bat.</translation></message>
<message><source>It holds whole stanzas of your songs as you wrote them, with any names and numbers in them.</source><translation>Zure abestietako ahapaldi osoak dauzka, zuk idatzi bezala, izen eta zenbaki guztiekin.</translation></message>
<message><source>Give the style a name of 1 to {0} characters.</source><translation>Eman estiloari 1 eta {0} karaktere arteko izena.</translation></message>
<message><source>There is already a style called “{0}”. Choose another name.</source><translation>Badago «{0}» izeneko estilo bat. Aukeratu beste izen bat.</translation></message>
<message><source>{0} is damaged. Copy or learn the style again.</source><translation>{0} hondatuta dago. Kopiatu edo ikasi estiloa berriro.</translation></message>
<message><source>Learning the words</source><translation>Hitzak ikasten</translation></message>
<message><source>Finding the beat</source><translation>Pultsua bilatzen</translation></message>
<message><source>no steady beat</source><translation>pultsu egonkorrik gabe</translation></message>
<message><source>intro</source><translation>sarrera</translation></message>
<message><source>verse</source><translation>ahapaldia</translation></message>
<message><source>chorus</source><translation>leloa</translation></message>
<message><source>bridge</source><translation>zubia</translation></message>
<message><source>break</source><translation>tartea</translation></message>
<message><source>outro</source><translation>amaiera</translation></message>
<message><source>Finding the voice</source><translation>Ahotsa bilatzen</translation></message>
<message><source>A mashup keeps at least one clip.</source><translation>Mashup batek gutxienez klip bat behar du.</translation></message>
<message><source>A mashup lasts up to {0} minutes.</source><translation>Mashup batek gehienez {0} minutu irauten du.</translation></message>
<message><source>A mashup holds up to {0} clips.</source><translation>Mashup batek gehienez {0} klip izan ditzake.</translation></message>
<message><source>Put the playhead inside the clip to split it there.</source><translation>Jarri erreprodukzio-marka kliparen barruan, hortik zatitzeko.</translation></message>
<message><source>This mashup already opens with {0} bars of drums.</source><translation>Mashup hau dagoeneko bateriazko {0} konpasekin hasten da.</translation></message>
<message><source>The melody often clashes with the chords: try ♭ or ♯ on a song, Swap roles, or another partner.</source><translation>Doinuak maiz egiten du talka akordeekin: probatu ♭ edo ♯ abesti batean, Trukatu, edo beste bikote bat.</translation></message>
<message><source>A song is stretched by {0:.0%}, which is heard: check each BPM, or find a nearer tempo.</source><translation>Abesti bat {0:.0%} luzatu da, eta nabari da: egiaztatu BPM bakoitza, edo bilatu tempo hurbilagoa.</translation></message>
<message><source>A song is moved by {0} semitones, which is heard: find a partner in a nearer key.</source><translation>Abesti bat {0} tonuerdi mugitu da, eta nabari da: bilatu tonalitate hurbilagoko bikote bat.</translation></message>
<message><source>{0}, {1} of 100: {2}</source><translation>{0}, {1}/100: {2}</translation></message>
<message><source>melody on chords {0:.0%}</source><translation>doinua akordeetan {0:.0%}</translation></message>
<message><source>stretch {0:.0%}</source><translation>luzaketa {0:.0%}</translation></message>
<message><source>semitones {0}</source><translation>tonuerdiak {0}</translation></message>
<message><source>{0} has no steady beat, so the songs are matched in key only.</source><translation>{0} abestiak ez du pultsu egonkorrik; beraz, tonalitatea bakarrik doitu da.</translation></message>
<message><source>A good pair</source><translation>Bikote ona</translation></message>
<message><source>A fair pair</source><translation>Bikote onargarria</translation></message>
<message><source>A poor pair</source><translation>Bikote txarra</translation></message>
<message><source>no chords under {0:.0%} of the singing</source><translation>akorderik gabeko kantua {0:.0%}</translation></message>
<message><source>These songs make a poor pair.</source><translation>Abesti hauek ez datoz ondo elkarrekin.</translation></message>
<message><source>The songs have different time signatures, so their beats meet but their bars do not.</source><translation>Abestiek konpas desberdinak dituzte: pultsuak bat datoz, baina konpasak ez.</translation></message>
<message><source>No singer was heard in either song, so one plays softly over the other.</source><translation>Ez da kantaririk entzun bietako batean ere; beraz, bata apal entzuten da bestearen gainean.</translation></message>
<message><source>No band was heard in either song, so one voice backs the other.</source><translation>Ez da musika-talderik entzun bietako batean ere; beraz, ahots batek besteari laguntzen dio.</translation></message>
<message><source>No singer was heard in {0}, so all of it plays softly over the other.</source><translation>Ez da kantaririk entzun {0} abestian; beraz, osorik eta apal entzuten da bestearen gainean.</translation></message>
<message><source>No singer was heard in {0}, so it is the backing.</source><translation>Ez da kantaririk entzun {0} abestian; beraz, hura da oinarria.</translation></message>
<message><source>Both singers</source><translation>Bi ahotsak</translation></message>
<message><source>{0} over {1}</source><translation>{0}, {1}-ren gainean</translation></message>
<message><source>A mashup keeps at least one section.</source><translation>Mashup batek atal bat behar du gutxienez.</translation></message>
<message><source>{0} is no longer the song that this mashup was made from.</source><translation>{0} ez da jada mashup hau egiteko erabili zen abestia.</translation></message>
<message><source>{0} is not a folder. Choose the folder that holds your songs.</source><translation>{0} ez da karpeta bat. Aukeratu zure abestiak dituen karpeta.</translation></message>
<message><source>Looking for songs</source><translation>Abestiak bilatzen</translation></message>
<message><source>{0} holds no songs. Choose a folder with mp3, WAV, FLAC, Ogg or m4a files.</source><translation>{0} karpetan ez dago abestirik. Aukeratu mp3, WAV, FLAC, Ogg edo m4a fitxategiak dituen bat.</translation></message>
<message><source>Finding a partner: {0} of {1} songs</source><translation>Bikotea bilatzen: {0}/{1} abesti</translation></message>
<message><source>Cannot read {0}: {1}.</source><translation>Ezin da irakurri {0}: {1}.</translation></message>
<message><source>{0} holds over {1} songs. Choose one of the folders in it.</source><translation>{0} karpetan {1} abesti baino gehiago daude. Aukeratu barruko karpeta bat.</translation></message>
<message><source>Mixing</source><translation>Nahasten</translation></message>
<message><source>Separating in studio quality</source><translation>Estudio-kalitatean bereizten</translation></message>
<message><source>{0} does not hold HTDemucs as one .safetensors file. Choose another folder.</source><translation>{0} karpetan ez dago HTDemucs .safetensors fitxategi bakar gisa. Aukeratu beste karpeta bat.</translation></message>
<message><source>“{0}” has no word to rhyme with. Give a word.</source><translation>«{0}» testuan ez dago errimatzeko hitzik. Eman hitz bat.</translation></message>
<message><source>A form has up to {0} lines of 1 to {1} syllables.</source><translation>Forma batek gehienez {0} lerro ditu, 1 eta {1} silaba artekoak.</translation></message>
<message><source>“{0}” is not a form. Give a name such as ballad, or a pattern such as 8A 6B 8A 6B.</source><translation>«{0}» ez da forma bat. Eman izen bat, adibidez zortziko txikia, edo eskema bat, adibidez 8A 6B 8A 6B.</translation></message>
<message><source>strict</source><translation>zorrotza</translation></message>
<message><source>near</source><translation>gutxi gorabeherakoa</translation></message>
<message><source>perfect</source><translation>osoa</translation></message>
<message><source>consonant</source><translation>kontsonantea</translation></message>
<message><source>assonant</source><translation>asonantea</translation></message>
<message><source>{0}. Faults: {1}.</source><translation>{0}. Akatsak: {1}.</translation></message>
<message><source>{0}. No faults.</source><translation>{0}. Akatsik ez.</translation></message>
<message><source>No neurri or form is recognised. Choose one to have the stanza marked.</source><translation>Ez da neurririk ezagutu. Aukeratu bat ahapaldia zuzentzeko.</translation></message>
<message><source>Line {0}: {1}</source><translation>{0}. lerroa: {1}</translation></message>
<message><source>Every line has its syllables.</source><translation>Lerro guztiak neurrian daude.</translation></message>
<message><source>The rhymes hold: {0}.</source><translation>Errimak ondo daude: {0}.</translation></message>
<message><source>Line {0} fits by merging vowels: {1}</source><translation>{0}. lerroa bokalak elkartuta sartzen da: {1}</translation></message>
<message><source>It is too short: {0} syllables, for {1}.</source><translation>Motza da: {0} silaba ditu, eta {1} behar ditu.</translation></message>
<message><source>It reaches {0} syllables only if one is drawn out into two.</source><translation>Silaba bat bitan luzatuta bakarrik iristen da {0} silabara.</translation></message>
<message><source>It is too long: {0} syllables at the fewest, for {1}.</source><translation>Luzea da: gutxienez {0} silaba ditu, eta {1} behar ditu.</translation></message>
<message><source>{0} too few</source><translation>{0} falta</translation></message>
<message><source>The caesura is missing: a word should end on syllable {0}.</source><translation>Etena falta da: hitz batek {0}. silaban amaitu behar du.</translation></message>
<message><source>{0} too many</source><translation>{0} sobera</translation></message>
<message><source>stretched</source><translation>luzatua</translation></message>
<message><source>no caesura</source><translation>etenik ez</translation></message>
<message><source>“{0}” does not rhyme with “{1}”.</source><translation>«{0}» hitzak ez du errimatzen «{1}» hitzarekin.</translation></message>
<message><source>Every rhyme is the same suffix, -{0}. Words of different kinds would be richer.</source><translation>Errima guztiak atzizki bera dira, -{0}. Kategoria desberdineko hitzak aberatsagoak lirateke.</translation></message>
<message><source>Poto: “{0}” has already been a rhyme word. It stands only if it means something else.</source><translation>Poto: «{0}» oin gisa erabilita dago. Beste esanahi bat badu bakarrik balio du.</translation></message>
<message><source>poor rhyme</source><translation>errima pobrea</translation></message>
<message><source>“{0}” is a poor rhyme for “{1}”.</source><translation>«{0}» errima pobrea da «{1}» hitzarentzat.</translation></message>
<message><source>no rhyme</source><translation>errimarik ez</translation></message>
<message><source>poto</source><translation>poto</translation></message>
<message><source>It has {0} of its {1} lines.</source><translation>{0} lerro ditu, eta {1} behar ditu.</translation></message>
<message><source>unfinished</source><translation>amaitu gabe</translation></message>
<message><source>“{0}” is not a neurri. Give a name such as zortziko-txikia, or syllables such as 7/6/7/6.</source><translation>«{0}» ez da neurri bat. Eman izen bat, adibidez zortziko-txikia, edo silabak, adibidez 7/6/7/6.</translation></message>
<message><source>A neurri has up to {0} lines of 1 to {1} syllables.</source><translation>Neurri batek gehienez {0} lerro ditu, 1 eta {1} silaba artekoak.</translation></message>
<message><source>Section label</source><translation>Atalaren izena</translation></message>
<message><source>Chord</source><translation>Akordea</translation></message>
<message><source>Ad-lib or backing part</source><translation>Ad-lib edo koruak</translation></message>
<message><source>Repeat mark</source><translation>Errepikapen-marka</translation></message>
<message><source>Time</source><translation>Denbora</translation></message>
<message><source>Comment</source><translation>Oharra</translation></message>
<message><source>Tablature or other notation</source><translation>Tablatura edo beste notazio bat</translation></message>
<message><source>perfect rhyme</source><translation>errima osoa</translation></message>
<message><source>near rhyme</source><translation>errima hurbila</translation></message>
<message><source>assonance</source><translation>asonantzia</translation></message>
<message><source>English</source><translation>Ingelesa</translation></message>
<message><source>Spanish</source><translation>Gaztelania</translation></message>
<message><source>Basque</source><translation>Euskara</translation></message>
<message><source>synonym</source><translation>sinonimoa</translation></message>
<message><source>related</source><translation>lotua</translation></message>
<message><source>opposite</source><translation>antonimoa</translation></message>
<message><source>“{0}” has no word to look up. Give a word.</source><translation>«{0}» testuan ez dago bilatzeko hitzik. Idatzi hitz bat.</translation></message>
<message><source>This machine has no {0} device. Use --device {1}.</source><translation>Ordenagailu honek ez du {0} gailurik. Erabili --device {1}.</translation></message>
<message><source>Cannot write {0}: {1}.</source><translation>Ezin da idatzi {0}: {1}.</translation></message>
<message><source>Cannot create {0}: {1}.</source><translation>Ezin da sortu {0}: {1}.</translation></message>
<message><source>Cannot copy {0}: {1}.</source><translation>Ezin da kopiatu {0}: {1}.</translation></message>
<message><source>Cannot delete {0}: {1}.</source><translation>Ezin da ezabatu {0}: {1}.</translation></message>
<message><source>{0} is not plain text. Save it as a .txt file in UTF-8.</source><translation>{0} ez da testu soila. Gorde .txt gisa, UTF-8 kodeketan.</translation></message>
<message><source>{0} is over the limit of {1:g} MB. Split it into smaller files.</source><translation>{0} fitxategiak {1:g} MB-ko muga gainditzen du. Zatitu fitxategi txikiagotan.</translation></message>
<message><source>{0} is read-only. Choose another name, or allow writing to it.</source><translation>{0} irakurtzeko soilik da. Aukeratu beste izen bat, edo eman idazteko baimena.</translation></message>
<message><source>{0} is a folder. Give a file name.</source><translation>{0} karpeta bat da. Eman fitxategi-izen bat.</translation></message>
<message><source>{0} is one of the files being read. Choose another name.</source><translation>{0} irakurtzen ari den fitxategietako bat da. Aukeratu beste izen bat.</translation></message>
<message><source>{0} already exists. Choose another name, or add --force to replace it.</source><translation>{0} badago lehendik. Aukeratu beste izen bat, edo gehitu --force ordezteko.</translation></message>
<message><source>The folder {0} does not exist. Create it or choose another.</source><translation>Ez dago {0} karpetarik. Sortu, edo aukeratu beste bat.</translation></message>
<message><source>{0} does not exist. Check the name.</source><translation>{0} ez da existitzen. Egiaztatu izena.</translation></message>
<message><source>{0} changes its encoding part of the way through. Save it in UTF-8.</source><translation>{0} fitxategiak kodeketa aldatzen du erdibidean. Gorde UTF-8 kodeketan.</translation></message>
<message><source>size not stated</source><translation>tamaina zehaztu gabe</translation></message>
<message><source>research use only</source><translation>ikerketarako soilik</translation></message>
<message><source>{0} is not a model that carries on a text. Choose one for text generation.</source><translation>{0} ez da testu bati jarraipena ematen dion eredua. Aukeratu testua sortzeko bat.</translation></message>
<message><source>{0} is a quantised copy. Choose the model that it was made from.</source><translation>{0} kopia kuantizatua da. Aukeratu jatorrizko eredua.</translation></message>
<message><source>{0} has no weights in safetensors form, the only kind that cannot run code. Choose another.</source><translation>{0} ereduak ez du safetensors formatuko pisurik, eta hori da koderik exekutatu ezin duen bakarra. Aukeratu beste bat.</translation></message>
<message><source>Could not download {0}. Check your connection and disk space, and try again.
{1}</source><translation>Ezin izan da {0} deskargatu. Egiaztatu konexioa eta diskoko lekua, eta saiatu berriro.
{1}</translation></message>
<message><source>There is no room for {0}: the disk has {1} free.</source><translation>Ez dago lekurik ({0}): diskoan {1} daude libre.</translation></message>
<message><source>no licence stated</source><translation>lizentzia zehaztu gabe</translation></message>
<message><source>{0} is gated. Accept its terms on huggingface.co and run “hf auth login”, or choose another.</source><translation>{0} ereduak sarbide mugatua du. Onartu baldintzak huggingface.co gunean eta exekutatu «hf auth login», edo aukeratu beste bat.</translation></message>
<message><source>Cannot find the model “{0}” here or on the hub. Check its name and your connection.</source><translation>Ez da «{0}» eredua aurkitu, ez hemen ez hub-ean. Egiaztatu izena eta konexioa.</translation></message>
<message><source>Downloading {0}: {1:,.0f} MB</source><translation>{0} deskargatzen: {1:.0f} MB</translation></message>
<message><source>Something went wrong: {0}.{1}</source><translation>Zerbaitek huts egin du: {0}.{1}</translation></message>
<message><source> Details are in {0}.</source><translation> Xehetasunak hemen daude: {0}.</translation></message>
<message><source>The {0} device could not run this model, so the CPU is redoing the work.</source><translation>{0} gailuak ezin izan du eredu hau exekutatu; beraz, CPUa ari da lana berriro egiten.</translation></message>
<message><source>{0} does not hold a {1} model. Choose another folder.</source><translation>{0} karpetan ez dago {1} eredurik. Aukeratu beste karpeta bat.</translation></message>
<message><source>{0} is damaged. Copy or train the model again.</source><translation>{0} hondatuta dago. Kopiatu edo entrenatu eredua berriro.</translation></message>
<message><source>The model in {0} is damaged or incomplete. Copy or train it again.</source><translation>{0} karpetako eredua hondatuta edo osatu gabe dago. Kopiatu edo entrenatu berriro.</translation></message>
<message><source>Step {0}, loss {1:.3f}, validation {2:.3f}</source><translation>{0}. urratsa, galera {1:.3f}, balioztatzea {2:.3f}</translation></message>
<message><source>{0} is locked. Unlock it to change its tune.</source><translation>{0} finkatuta dago. Askatu, doinua aldatzeko.</translation></message>
<message><source>{0} needs words for each line before it can have a new tune.</source><translation>{0}: lerro guztiek hitzak behar dituzte doinu berria sortu aurretik.</translation></message>
<message><source>That would take the tune past what a voice can sing.</source><translation>Horrela, doinua ahots batek kanta dezakeenetik kanpo geratuko litzateke.</translation></message>
<message><source>This song would last over {0} minutes. Shorten it or raise the tempo.</source><translation>Abesti honek {0} minutu baino gehiago iraungo luke. Laburtu, edo azkartu tempoa.</translation></message>
<message><source>A song's lines follow its words. Add or join lines in the Lyrics panel.</source><translation>Abestiaren lerroak hitzen araberakoak dira. Gehitu edo batu lerroak Hitzak panelean.</translation></message>
<message><source>That would run into the next section or the one before.</source><translation>Horrela, hurrengo edo aurreko atalean sartuko litzateke.</translation></message>
<message><source>{0} is locked. Unlock it to change it.</source><translation>{0} finkatuta dago. Askatu, aldatzeko.</translation></message>
<message><source>These words have {0} lines, and a song can have {1}. Keep one song to a text.</source><translation>Hitzek {0} lerro dituzte, eta abesti batek {1} izan ditzake. Utzi abesti bakarra testu bakoitzean.</translation></message>
<message><source>There are no words to set to music. Write a verse first.</source><translation>Ez dago musikatzeko hitzik. Idatzi lehenik ahapaldi bat.</translation></message>
<message><source>Line {0} has over {1} syllables. Break it where you would breathe.</source><translation>{0}. lerroak {1} silaba baino gehiago ditu. Moztu arnasa hartuko zenukeen lekuan.</translation></message>
<message><source>Preparing the sound</source><translation>Soinua prestatzen</translation></message>
<message><source>Pop</source><translation>Popa</translation></message>
<message><source>Rock</source><translation>Rocka</translation></message>
<message><source>Ballad</source><translation>Balada</translation></message>
<message><source>Folk guitar</source><translation>Folk gitarra</translation></message>
<message><source>Waltz</source><translation>Baltsa</translation></message>
<message><source>Reggaeton</source><translation>Reggaetoia</translation></message>
<message><source>{0} (available: {1})</source><translation>{0} (erabilgarri: {1})</translation></message>
<message><source>not installed, so a plainer synthesiser plays. To get it, run: {0}</source><translation>ez dago instalatuta; beraz, sintetizadore xumeago batek jotzen du. Lortzeko, exekutatu: {0}</translation></message>
<message><source>bundled</source><translation>barnean</translation></message>
<message><source>Device</source><translation>Gailua</translation></message>
<message><source>Sound output</source><translation>Soinu-irteera</translation></message>
<message><source>Microphone</source><translation>Mikrofonoa</translation></message>
<message><source>found</source><translation>aurkituta</translation></message>
<message><source>downloaded</source><translation>deskargatuta</translation></message>
<message><source>optional, not downloaded. Its panel offers {0}.</source><translation>aukerakoa, deskargatu gabe. Bere panelak hau eskaintzen du: {0}.</translation></message>
<message><source>Model {0}</source><translation>{0} eredua</translation></message>
<message><source>The NVIDIA card is not used. Update its driver, or install torch with CUDA as pytorch.org shows.</source><translation>NVIDIA txartela ez da erabiltzen. Eguneratu kontrolatzailea, edo instalatu torch CUDArekin, pytorch.org guneak dioen bezala.</translation></message>
<message><source>optional, not found</source><translation>aukerakoa, ez da aurkitu</translation></message>
<message><source>Files are missing from {0}. Install Kantu Studio again.</source><translation>Fitxategiak falta dira {0} karpetan. Instalatu berriro Kantu Studio.</translation></message>
<message><source>Doinus added: {0}. Already there: {1}. Unreadable: {2}.</source><translation>Gehitutako doinuak: {0}. Lehendik zeudenak: {1}. Irakurtezinak: {2}.</translation></message>
<message><source>There are no MIDI files there. Choose another folder.</source><translation>Hor ez dago MIDI fitxategirik. Aukeratu beste karpeta bat.</translation></message>
<message><source>That is over the limit of {0:,} files. Choose a smaller folder.</source><translation>{0} fitxategiko muga gainditzen du. Aukeratu karpeta txikiago bat.</translation></message>
<message><source>The music fonts in {0} cannot be read. Install Kantu Studio again.</source><translation>Ezin dira irakurri musika-letra-tipoak ({0}). Instalatu Kantu Studio berriro.</translation></message>
<message><source>The printer did not answer. Check it, or save the sheet as a PDF.</source><translation>Inprimagailuak ez du erantzun. Egiaztatu, edo gorde orria PDF gisa.</translation></message>
<message><source>This project has no tune to export. Make one in the Doinu panel first.</source><translation>Proiektu honek ez du esportatzeko doinurik. Sortu lehenik bat Doinua panelean.</translation></message>
<message><source>This project has no words set to its tune. Press Words in the Doinu panel first.</source><translation>Proiektu honetako doinuak ez du hitzik. Sakatu lehenik Hitzak, Doinua panelean.</translation></message>
<message><source>This project has no words to export.</source><translation>Proiektu honek ez du esportatzeko hitzik.</translation></message>
<message><source>This project has no song yet. Choose Make music for this song first.</source><translation>Proiektu honek ez du abestirik oraindik. Aukeratu lehenik Musikatu abesti hau.</translation></message>
<message><source>This song has no words to time.</source><translation>Abesti honek ez du sinkronizatzeko hitzik.</translation></message>
<message><source>{0}/{1}, {2} BPM</source><translation>{0}/{1}, {2} BPM</translation></message>
<message><source>capo {0}</source><translation>kapoa {0}</translation></message>
<message><source>[{0}] {1} bars</source><translation>[{0}] {1} konpas</translation></message>
<message><source>[{0}] as before, {1} bars</source><translation>[{0}] lehen bezala, {1} konpas</translation></message>
<message><source>The microphone heard nothing. Check that it is not muted, and that the app may use it.</source><translation>Mikrofonoak ez du ezer jaso. Egiaztatu ez dagoela isilarazita eta aplikazioak erabil dezakeela.</translation></message>
<message><source>The recording “{0}” is damaged.</source><translation>«{0}» grabazioa hondatuta dago.</translation></message>
<message><source>Rhyme words still to use: {0}</source><translation>Erabili gabeko oinak: {0}</translation></message>
<message><source>{0} was saved by a newer Kantu Studio. Update the app to open it.</source><translation>{0} Kantu Studio berriago batekin gorde zen. Eguneratu aplikazioa irekitzeko.</translation></message>
<message><source>{0} was not saved, because it would not open again: {1}</source><translation>{0} ez da gorde, ezingo litzatekeelako berriro ireki: {1}</translation></message>
<message><source>That goes past what a project can hold: {0}</source><translation>Hori ez da proiektu batean sartzen: {0}</translation></message>
<message><source>{0} is damaged, or is not a project: {1}</source><translation>{0} hondatuta dago, edo ez da proiektu bat: {1}</translation></message>
<message><source>A text holds up to {0:,} characters. Split it into smaller ones.</source><translation>Testu batek gehienez {0} karaktere izan ditzake. Zatitu testu txikiagoetan.</translation></message>
<message><source>Singing</source><translation>Kantatzen</translation></message>
<message><source>Line {0} of the stanza has more than {1} syllables. Break it in two.</source><translation>Ahapaldiko {0}. lerroak {1} silaba baino gehiago ditu. Zatitu bitan.</translation></message>
<message><source>Put the cursor in a stanza first.</source><translation>Lehenik, jarri kurtsorea ahapaldi batean.</translation></message>
<message><source>The text has no words to sing.</source><translation>Testuak ez du kantatzeko hitzik.</translation></message>
<message><source>The text has {0} syllables and the tune {1} notes. Give words that fit it.</source><translation>Testuak {0} silaba ditu, eta doinuak {1} nota. Eman egokitzen zaizkion hitzak.</translation></message>
<message><source>That would last over {0} minutes. Sing a part of it.</source><translation>{0} minutu baino gehiago iraungo luke. Kantatu zati bat.</translation></message>
<message><source>The text has more lines than the tune has notes. Give words that fit it.</source><translation>Testuak lerro gehiago ditu doinuak notak baino. Eman egokitzen zaizkion hitzak.</translation></message>
<message><source>{0} has been changed by another window or program. Saving over it loses those changes.</source><translation>Beste leiho edo programa batek {0} aldatu du. Gainean gordez gero, aldaketa horiek galduko dira.</translation></message>
<message><source>The project is damaged, so this is a copy and its file is untouched. Left out: {0}.</source><translation>Proiektua hondatuta dago; beraz, hau kopia bat da, eta fitxategia ez da ukitu. Kanpoan utzia: {0}.</translation></message>
<message><source>song</source><translation>abestia</translation></message>
<message><source>Save as</source><translation>Gorde honela</translation></message>
<message><source>Save</source><translation>Gorde</translation></message>
<message><source>Don't save</source><translation>Ez gorde</translation></message>
<message><source>Save the changes to “{0}”?</source><translation>«{0}»: aldaketak gorde nahi dituzu?</translation></message>
<message><source>Save under another name…</source><translation>Gorde beste izen batekin…</translation></message>
<message><source>Replace</source><translation>Ordeztu</translation></message>
<message><source>Untitled</source><translation>Izengabea</translation></message>
<message><source>Saved the lyrics. To keep tunes and mashups too, use Save as, and a project.</source><translation>Hitzak gorde dira. Doinuak eta mashupak ere gordetzeko, erabili Gorde honela eta aukeratu proiektua.</translation></message>
<message><source>Project</source><translation>Proiektua</translation></message>
<message><source>Lyrics alone</source><translation>Hitzak bakarrik</translation></message>
<message><source>Candidates</source><translation>Hautagaiak</translation></message>
<message><source>← and → play the next tune, K keeps it, ↑ and ↓ turn the page. Drag one out as MIDI.</source><translation>← eta → teklek beste doinu bat jotzen dute, K-k gogokoetara gehitzen du, ↑ eta ↓ teklek orria pasatzen dute. Arrastatu bat kanpora MIDI gisa.</translation></message>
<message><source>Write your bertso here. It is marked, and kept in the project.</source><translation>Idatzi hemen zure bertsoa. Zuzendu egingo da, eta proiektuan gorde.</translation></message>
<message><source>Earlier answers</source><translation>Aurreko erantzunak</translation></message>
<message><source>Your bertso</source><translation>Zure bertsoa</translation></message>
<message><source>Marks</source><translation>Zuzenketa</translation></message>
<message><source>Press Start first.</source><translation>Sakatu lehenik Hasi.</translation></message>
<message><source>Tune</source><translation>Doinua</translation></message>
<message><source>Topic (gaia)</source><translation>Gaia</translation></message>
<message><source>Your own topic</source><translation>Zure gaia</translation></message>
<message><source>Drawn for you, or type one</source><translation>Zozketatu egingo da, edo idatzi bat</translation></message>
<message><source>Rhyme words (oinak)</source><translation>Oinak</translation></message>
<message><source>Your own rhyme words</source><translation>Zure oinak</translation></message>
<message><source>Drawn for you, or type them</source><translation>Zozketatu egingo dira, edo idatzi</translation></message>
<message><source>First puntu</source><translation>Lehen puntua</translation></message>
<message><source>Optional; put / between lines</source><translation>Aukerakoa; bereizi lerroak / ikurraz</translation></message>
<message><source>Hear the tune first</source><translation>Entzun doinua lehenik</translation></message>
<message><source>Thinking time</source><translation>Pentsatzeko denbora</translation></message>
<message><source>Record my bertso</source><translation>Grabatu nire bertsoa</translation></message>
<message><source>A surprise tune</source><translation>Ustekabeko doinua</translation></message>
<message><source>The tune on the roll</source><translation>Editoreko doinua</translation></message>
<message><source>The tune's syllables</source><translation>Doinuaren silabak</translation></message>
<message><source>Listen</source><translation>Entzun</translation></message>
<message><source>Think: {0}</source><translation>Pentsatu: {0}</translation></message>
<message><source>Ready: {0}</source><translation>Prest: {0}</translation></message>
<message><source>Sing</source><translation>Kantatu</translation></message>
<message><source>Start</source><translation>Hasi</translation></message>
<message><source>Sing now</source><translation>Kantatu orain</translation></message>
<message><source>Skip to the count-in</source><translation>Joan sarrerako kontaketara</translation></message>
<message><source>Challenge</source><translation>Erronka</translation></message>
<message><source>Choose what to be given, and press Start.</source><translation>Aukeratu ariketa eta sakatu Hasi.</translation></message>
<message><source>Another</source><translation>Beste bat</translation></message>
<message><source>There is no tune on the roll yet. Make one, or open one from My doinus.</source><translation>Editorean ez dago doinurik oraindik. Sortu bat, edo ireki bat Nire doinuak ataletik.</translation></message>
<message><source>Print a sheet…</source><translation>Inprimatu orri bat…</translation></message>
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
<message><source>Any key</source><translation>Edozein tonalitate</translation></message>
<message><source>Any time</source><translation>Edozein konpas</translation></message>
<message><source>Which part is the melody?</source><translation>Zein ahotsetan dago doinua?</translation></message>
<message><source>Import a melody</source><translation>Inportatu doinu bat</translation></message>
<message><source>Name</source><translation>Izena</translation></message>
<message><source>Melody</source><translation>Doinua</translation></message>
<message><source>My doinus</source><translation>Nire doinuak</translation></message>
<message><source>Remove {0} from My doinus? This cannot be undone.</source><translation>Kendu {0} Nire doinuak ataletik? Ezin da desegin.</translation></message>
<message><source>Search by name or neurri</source><translation>Bilatu izenaren edo neurriaren arabera</translation></message>
<message><source>Fits this bertso</source><translation>Bertso honetarako egokia</translation></message>
<message><source>The stanza at the cursor in Lyrics</source><translation>Hitzak paneleko kurtsorearen ahapaldia</translation></message>
<message><source>Import a folder…</source><translation>Inportatu karpeta bat…</translation></message>
<message><source>Every MIDI file in it</source><translation>Barruko MIDI fitxategi guztiak</translation></message>
<message><source>Open on the roll</source><translation>Ireki editorean</translation></message>
<message><source>Added to My doinus: {0}</source><translation>Nire doinuak atalera gehitua: {0}</translation></message>
<message><source>{0} doinus</source><translation>{0} doinu</translation></message>
<message><source>Updating My doinus</source><translation>Nire doinuak eguneratzen</translation></message>
<message><source>Rename…</source><translation>Aldatu izena…</translation></message>
<message><source>Remove…</source><translation>Kendu…</translation></message>
<message><source>Import a folder of MIDI files</source><translation>Inportatu MIDI fitxategien karpeta bat</translation></message>
<message><source>Remove</source><translation>Kendu</translation></message>
<message><source>Keep doinus here for all your projects: import a folder, or choose Use › Add to My doinus.</source><translation>Gorde hemen doinuak proiektu guztietarako: inportatu karpeta bat, edo aukeratu Erabili › Gehitu Nire doinuetara.</translation></message>
<message><source>{0} of {1}</source><translation>{0}/{1}</translation></message>
<message><source>Damaged files left out of My doinus: {0}</source><translation>Nire doinuak ataletik kanpo utzitako fitxategi hondatuak: {0}</translation></message>
<message><source>No doinu matches.</source><translation>Ez dago bat datorren doinurik.</translation></message>
<message><source>Record</source><translation>Grabatu</translation></message>
<message><source>Record yourself over this tune</source><translation>Grabatu zure burua doinu honekin</translation></message>
<message><source>Hum a tune</source><translation>Asmatu ahoz</translation></message>
<message><source>Hum or sing a melody, and get it on the roll</source><translation>Kantatu doinu bat, eta editorean agertuko da</translation></message>
<message><source>Stop recording</source><translation>Gelditu grabazioa</translation></message>
<message><source>Microphone level</source><translation>Mikrofonoaren maila</translation></message>
<message><source>Recording</source><translation>Grabazioa</translation></message>
<message><source>● Recording {0}</source><translation>● Grabatzen {0}</translation></message>
<message><source>Kept under Recordings: {0}</source><translation>Grabazioak atalean gordeta: {0}</translation></message>
<message><source>Listening back</source><translation>Grabatutakoa entzuten</translation></message>
<message><source>The microphone is on: {0}</source><translation>Mikrofonoa piztuta dago: {0}</translation></message>
<message><source>Doinu</source><translation>Doinua</translation></message>
<message><source>Export</source><translation>Esportatu</translation></message>
<message><source>Use</source><translation>Erabili</translation></message>
<message><source>Hum or sing the tune, a note to each syllable. Then press Stop recording.</source><translation>Kantatu doinua, silaba bakoitzeko nota bat. Gero gelditu grabazioa.</translation></message>
<message><source>New tunes</source><translation>Doinu berriak</translation></message>
<message><source>Import MIDI…</source><translation>Inportatu MIDIa…</translation></message>
<message><source>Locked · {0}</source><translation>Finko · {0}</translation></message>
<message><source>Line {0} · {1}</source><translation>{0}. lerroa · {1}</translation></message>
<message><source>Piano roll</source><translation>Nota-editorea</translation></message>
<message><source>Snap</source><translation>Sareta</translation></message>
<message><source>Zoom in</source><translation>Handitu</translation></message>
<message><source>Zoom out</source><translation>Txikitu</translation></message>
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
<message><source>End a puntu on this line, or not</source><translation>Jarri edo kendu puntu-amaiera</translation></message>
<message><source>Previous note</source><translation>Aurreko nota</translation></message>
<message><source>Next note</source><translation>Hurrengo nota</translation></message>
<message><source>Lock or unlock this line</source><translation>Finkatu edo askatu lerro hau</translation></message>
<message><source>Make the neurri match the notes</source><translation>Egokitu neurria notetara</translation></message>
<message><source>Edit</source><translation>Editatu</translation></message>
<message><source>Tempo</source><translation>Tempoa</translation></message>
<message><source>Instrument</source><translation>Musika-tresna</translation></message>
<message><source>Repeat</source><translation>Errepikapena</translation></message>
<message><source>Metronome</source><translation>Metronomoa</translation></message>
<message><source>Loop line</source><translation>Errepikatu lerroa</translation></message>
<message><source>The line of the selected note</source><translation>Hautatutako notaren lerroa</translation></message>
<message><source>Not sung</source><translation>Kantatu gabe</translation></message>
<message><source>Sung</source><translation>Kantatua</translation></message>
<message><source>Sung high</source><translation>Ahots altuz</translation></message>
<message><source>Sung low</source><translation>Ahots baxuz</translation></message>
<message><source>Guide voice</source><translation>Ahots gidaria</translation></message>
<message><source>A guide voice sings the stanza at the cursor</source><translation>Ahots gidari batek kurtsorea duen ahapaldia kantatzen du</translation></message>
<message><source>Use my SoundFont…</source><translation>Erabili nire SoundFont-a…</translation></message>
<message><source>Use the standard SoundFont</source><translation>Erabili SoundFont estandarra</translation></message>
<message><source>Choose a SoundFont</source><translation>Aukeratu SoundFont bat</translation></message>
<message><source>Transpose down</source><translation>Jaitsi tonua</translation></message>
<message><source>Transpose up</source><translation>Igo tonua</translation></message>
<message><source>Recordings</source><translation>Grabazioak</translation></message>
<message><source>Press Record to sing over a tune. Your recordings are kept here, in the project.</source><translation>Sakatu Grabatu doinu baten gainean kantatzeko. Grabazioak hemen gordetzen dira, proiektuan.</translation></message>
<message><source>With the tune beneath</source><translation>Doinuarekin batera</translation></message>
<message><source>Put its melody on the roll</source><translation>Eraman doinua editorera</translation></message>
<message><source>Export audio</source><translation>Esportatu audioa</translation></message>
<message><source>Sheet to hand out</source><translation>Banatzeko orria</translation></message>
<message><source>With the words</source><translation>Hitzekin</translation></message>
<message><source>Print…</source><translation>Inprimatu…</translation></message>
<message><source>Preview</source><translation>Aurrebista</translation></message>
<message><source>Pages: {0}</source><translation>Orrialdeak: {0}</translation></message>
<message><source>Save as PDF…</source><translation>Gorde PDF gisa…</translation></message>
<message><source>Close</source><translation>Itxi</translation></message>
<message><source>Title</source><translation>Izenburua</translation></message>
<message><source>Author</source><translation>Egilea</translation></message>
<message><source>Add to My doinus…</source><translation>Gehitu Nire doinuetara…</translation></message>
<message><source>Keep this tune, or not</source><translation>Gehitu gogokoetara, edo kendu</translation></message>
<message><source>Name this tune…</source><translation>Jarri izena doinu honi…</translation></message>
<message><source>Earlier tunes</source><translation>Aurreko doinuak</translation></message>
<message><source>Later tunes</source><translation>Hurrengo doinuak</translation></message>
<message><source>The keepers</source><translation>Gogokoak</translation></message>
<message><source>Words</source><translation>Hitzak</translation></message>
<message><source>Show the stanza at the cursor under the notes</source><translation>Erakutsi kurtsorea duen ahapaldia noten azpian</translation></message>
<message><source>Mend</source><translation>Doitu</translation></message>
<message><source>Split or join notes until the marked lines fit</source><translation>Zatitu edo batu notak, markatutako lerroak sartu arte</translation></message>
<message><source>Vary</source><translation>Aldaerak</translation></message>
<message><source>Hear an example</source><translation>Entzun adibide bat</translation></message>
<message><source>No keepers yet. Press K, or a tune's star, to keep it.</source><translation>Oraindik ez dago gogokorik. Sakatu K, edo doinu baten izarra, gordetzeko.</translation></message>
<message><source>Choose a neurri (a metre) and press New (Ctrl+Enter), hum a tune, or drop a MIDI file here.</source><translation>Aukeratu neurri bat eta sakatu Berria (Ctrl+Enter), asmatu doinu bat ahoz, edo ekarri hona MIDI fitxategi bat.</translation></message>
<message><source>More like this</source><translation>Honen antzeko gehiago</translation></message>
<message><source>Rework the unlocked lines</source><translation>Berregin finkatu gabeko lerroak</translation></message>
<message><source>Carry this opening into the chosen neurri</source><translation>Eraman hasiera hau aukeratutako neurrira</translation></message>
<message><source>These tunes keep the locked lines. Click a line's heading to unlock it.</source><translation>Doinu hauek lerro finkatuak gordetzen dituzte. Sakatu lerroaren goiburua askatzeko.</translation></message>
<message><source>Tunes</source><translation>Doinuak</translation></message>
<message><source>Song</source><translation>Abestia</translation></message>
<message><source>Making an example</source><translation>Adibide bat sortzen</translation></message>
<message><source>Open a project, lyrics, a MIDI file or up to two songs</source><translation>Ireki proiektu bat, hitzak, MIDI fitxategi bat edo gehienez bi abesti</translation></message>
<message><source>Open one project or one MIDI file at a time.</source><translation>Ireki proiektu edo MIDI fitxategi bakarra aldiko.</translation></message>
<message><source>All files</source><translation>Fitxategi guztiak</translation></message>
<message><source>Cancel</source><translation>Utzi</translation></message>
<message><source>Form</source><translation>Forma</translation></message>
<message><source>Choose one, or type each line's syllables and rhyme letter, such as 8A 6B 8A 6B</source><translation>Aukeratu bat, edo idatzi lerro bakoitzaren silabak eta errima-letra, adibidez 8A 6B 8A 6B</translation></message>
<message><source>Theme</source><translation>Gaia</translation></message>
<message><source>What the song is about</source><translation>Zeri buruzkoa den abestia</translation></message>
<message><source>Include</source><translation>Hitz hauekin</translation></message>
<message><source>Words that the line must have</source><translation>Lerroak izan behar dituen hitzak</translation></message>
<message><source>Syllables</source><translation>Silabak</translation></message>
<message><source>Switch off for lines of any length</source><translation>Desaktibatu edozein luzeratako lerroetarako</translation></message>
<message><source>Number of syllables</source><translation>Silaba kopurua</translation></message>
<message><source>Exactly</source><translation>Zehazki</translation></message>
<message><source>Hold the count and rhyme that are shown in grey, too</source><translation>Bete grisez ageri diren neurria eta errima ere</translation></message>
<message><source>Rhyme</source><translation>Errima</translation></message>
<message><source>Switch off for lines that need not rhyme</source><translation>Desaktibatu errimarik gabeko lerroetarako</translation></message>
<message><source>Word to rhyme with</source><translation>Zer hitzekin errimatu</translation></message>
<message><source>Or nearly</source><translation>Hurbilekoa</translation></message>
<message><source>Let a near rhyme meet the word that you give</source><translation>Onartu emandako hitzaren errima hurbila</translation></message>
<message><source>Creativity</source><translation>Sormena</translation></message>
<message><source>about {0}</source><translation>gutxi gorabehera {0}</translation></message>
<message><source>Follows your lines</source><translation>Zure lerroen arabera</translation></message>
<message><source>A number such as 8, or a range such as 8-9</source><translation>Zenbaki bat (8), edo tarte bat (8-9)</translation></message>
<message><source>A word, or “line 2”</source><translation>Hitz bat, edo «2. lerroa»</translation></message>
<message><source>any</source><translation>libre</translation></message>
<message><source>{0} syllables</source><translation>{0} silaba</translation></message>
<message><source>any length</source><translation>edozein luzera</translation></message>
<message><source>theme: {0}</source><translation>gaia: {0}</translation></message>
<message><source>“{0}” is not a number of syllables. Give one such as 8, or a range such as 8-9.</source><translation>«{0}» ez da silaba kopuru bat. Eman bat, adibidez 8, edo tarte bat, adibidez 8-9.</translation></message>
<message><source>a new rhyme</source><translation>errima berria</translation></message>
<message><source>may rhyme with “{0}”</source><translation>«{0}» hitzarekin errima dezake</translation></message>
<message><source>Lyrics</source><translation>Hitzak</translation></message>
<message><source>Write a line or two, or open a text.
Then highlight a seed, or nothing, and press Ctrl+Enter.</source><translation>Idatzi lerro bat edo bi, edo ireki testu bat.
Gero hautatu abiapuntu bat, edo ezer ez, eta sakatu Ctrl+Enter.</translation></message>
<message><source>That would take the text past the limit of {0:g} MB. Paste a part of it.</source><translation>Testuak {0:g} MB-ko muga gaindituko luke. Itsatsi zati bat.</translation></message>
<message><source>Your first line…</source><translation>Zure lehen lerroa…</translation></message>
<message><source>Write a line or two, then press Suggest</source><translation>Idatzi lerro bat edo bi, eta sakatu Iradoki</translation></message>
<message><source>You can also paste a song, or drop its file here.</source><translation>Abesti bat itsatsi ere egin dezakezu, edo haren fitxategia hemen jaregin.</translation></message>
<message><source>Start from an example</source><translation>Hasi adibide batetik</translation></message>
<message><source>Find</source><translation>Bilatu</translation></message>
<message><source>Replace with</source><translation>Ordeztu honekin</translation></message>
<message><source>{0} replaced</source><translation>{0} ordeztuta</translation></message>
<message><source>Next</source><translation>Hurrengoa</translation></message>
<message><source>Replace all</source><translation>Ordeztu dena</translation></message>
<message><source>Not found</source><translation>Ez da aurkitu</translation></message>
<message><source> (can be sung in {0} to {1})</source><translation> ({0} eta {1} artean kanta daiteke)</translation></message>
<message><source>Stress: {0}</source><translation>Azentuak: {0}</translation></message>
<message><source>Poto: this rhyme word is already used in the stanza</source><translation>Potoa: oin hau erabilita dago ahapaldian</translation></message>
<message><source>Next line</source><translation>Hurrengo lerroa</translation></message>
<message><source>Finish this line</source><translation>Amaitu lerro hau</translation></message>
<message><source>Rest of the stanza</source><translation>Ahapaldiaren gainerakoa</translation></message>
<message><source>Rewrite this line</source><translation>Berridatzi lerro hau</translation></message>
<message><source>Lead up to this line</source><translation>Idatzi lerro honen aurrekoak</translation></message>
<message><source>This section again</source><translation>Atal hau berriro</translation></message>
<message><source>Draft a whole song</source><translation>Abesti oso baten zirriborroa</translation></message>
<message><source>Drop a folder or files of lyrics here: text, Word, LRC, ChordPro or a table.</source><translation>Ekarri hona hitzen karpeta edo fitxategiak: testua, Word, LRC, ChordPro edo taula bat.</translation></message>
<message><source>Use them as examples: best lines, ready at once</source><translation>Adibide gisa erabili: lerrorik onenak, berehala prest</translation></message>
<message><source>Train letter by letter: learns spelling and slang</source><translation>Entrenatu letraz letra: idazkera eta hizkera ikasten ditu</translation></message>
<message><source>Train word by word: keeps closest to their words</source><translation>Entrenatu hitzez hitz: haien hitzetatik gertuen</translation></message>
<message><source>Learn a style</source><translation>Ikasi estilo bat</translation></message>
<message><source>From scratch (for millions of characters; takes up to two hours)</source><translation>Hutsetik (milioika karakteretarako; bi ordu arte)</translation></message>
<message><source>Learn</source><translation>Ikasi</translation></message>
<message><source>Stop and keep the best</source><translation>Gelditu eta gorde onena</translation></message>
<message><source>Reading the songs</source><translation>Abestiak irakurtzen</translation></message>
<message><source>Name of the style</source><translation>Estiloaren izena</translation></message>
<message><source>Only this artist (if a table names them)</source><translation>Artista hau bakarrik (taula bat bada)</translation></message>
<message><source>Only this genre (if a table names them)</source><translation>Genero hau bakarrik (taula bat bada)</translation></message>
<message><source>Language</source><translation>Hizkuntza</translation></message>
<message><source>Kind of model</source><translation>Eredu mota</translation></message>
<message><source>What it writes, as it learns</source><translation>Ikasi ahala idazten duena</translation></message>
<message><source>Learning carries on</source><translation>Ikasten jarraituko du</translation></message>
<message><source>One style is still being learned. Stop it, or wait, before starting another.</source><translation>Estilo bat ikasten ari da oraindik. Gelditu edo itxaron, beste bat hasi aurretik.</translation></message>
<message><source>Files…</source><translation>Fitxategiak…</translation></message>
<message><source>Folder…</source><translation>Karpeta…</translation></message>
<message><source>Songs to learn from</source><translation>Ikasteko abestiak</translation></message>
<message><source>A folder of songs</source><translation>Abestien karpeta bat</translation></message>
<message><source>“{0}” is in the model menu.</source><translation>«{0}» ereduen menuan dago.</translation></message>
<message><source>Learning</source><translation>Ikasten</translation></message>
<message><source>How the learning goes</source><translation>Ikasketa nola doan</translation></message>
<message><source>A curve falls here as it learns.</source><translation>Ikasi ahala, kurba bat jaitsiko da hemen.</translation></message>
<message><source>Distance from your songs</source><translation>Zure abestiekiko aldea</translation></message>
<message><source>From a few kept aside as a test</source><translation>Probarako gordetako batzuekikoa</translation></message>
<message><source>Marking</source><translation>Zuzenketa</translation></message>
<message><source>Automatic</source><translation>Automatikoa</translation></message>
<message><source>{0} (guessed)</source><translation>{0} (automatikoa)</translation></message>
<message><source>Model</source><translation>Eredua</translation></message>
<message><source>Model to compare with</source><translation>Alderatzeko eredua</translation></message>
<message><source>built-in</source><translation>barnekoa</translation></message>
<message><source>Automatic ({0})</source><translation>Automatikoa ({0})</translation></message>
<message><source>Looking for the model</source><translation>Eredua bilatzen</translation></message>
<message><source>Another model</source><translation>Beste eredu bat</translation></message>
<message><source>Its folder, or its name on huggingface.co:</source><translation>Bere karpeta, edo huggingface.co-ko izena:</translation></message>
<message><source>Another model…</source><translation>Beste eredu bat…</translation></message>
<message><source>It runs on this machine, and your words are never sent.</source><translation>Ordenagailu honetan dabil, eta zure hitzak ez dira inora bidaltzen.</translation></message>
<message><source>A faster copy takes about half as much room again.</source><translation>Kopia azkarrago batek erdia inguru gehiago hartzen du.</translation></message>
<message><source>Download</source><translation>Deskargatu</translation></message>
<message><source>Not now</source><translation>Orain ez</translation></message>
<message><source>A larger model writes better lines. You can keep writing while it downloads.</source><translation>Eredu handiago batek lerro hobeak idazten ditu. Deskargatu bitartean idazten jarrai dezakezu.</translation></message>
<message><source>This needs a model that has to be downloaded.</source><translation>Honetarako eredu bat deskargatu behar da.</translation></message>
<message><source>Downloading</source><translation>Deskargatzen</translation></message>
<message><source>{0} is ready, and writes your next lines.</source><translation>{0} prest dago, eta hurrengo lerroak idatziko ditu.</translation></message>
<message><source>What to write</source><translation>Zer idatzi</translation></message>
<message><source>The song's sections</source><translation>Abestiaren atalak</translation></message>
<message><source>Options</source><translation>Aukerak</translation></message>
<message><source>Theme, syllables, rhyme and more</source><translation>Gaia, silabak, errima eta gehiago</translation></message>
<message><source>Compare</source><translation>Alderatu</translation></message>
<message><source>Two models side by side (Ctrl+Shift+C)</source><translation>Bi eredu elkarren ondoan (Ctrl+Maius+C)</translation></message>
<message><source>Tools</source><translation>Tresnak</translation></message>
<message><source>Second model</source><translation>Beste eredua</translation></message>
<message><source>Suggestions</source><translation>Iradokizunak</translation></message>
<message><source>Word finder</source><translation>Hitz-bilatzailea</translation></message>
<message><source>Spare lines</source><translation>Erreserba</translation></message>
<message><source>Suggest</source><translation>Iradoki</translation></message>
<message><source>More suggestions</source><translation>Iradokizun gehiago</translation></message>
<message><source>Show the next suggestion</source><translation>Erakutsi hurrengo iradokizuna</translation></message>
<message><source>Show the previous suggestion</source><translation>Erakutsi aurreko iradokizuna</translation></message>
<message><source>Put the suggestion by</source><translation>Gorde iradokizuna erreserban</translation></message>
<message><source>Put this line by</source><translation>Gorde lerro hau erreserban</translation></message>
<message><source>Rhymes for this word</source><translation>Hitz honen errimak</translation></message>
<message><source>Other words for this one</source><translation>Hitz honen ordezkoak</translation></message>
<message><source>Find and replace</source><translation>Bilatu eta ordeztu</translation></message>
<message><source>Options for new lines</source><translation>Lerro berrien aukerak</translation></message>
<message><source>Compare two models</source><translation>Alderatu bi eredu</translation></message>
<message><source>Export the lyrics</source><translation>Esportatu hitzak</translation></message>
<message><source>lyrics</source><translation>hitzak</translation></message>
<message><source>Spare lines ({0})</source><translation>Erreserba ({0})</translation></message>
<message><source>Text</source><translation>Testua</translation></message>
<message><source>Lines that have no place yet wait here, and are saved with the song.

Ctrl+B moves a line here.</source><translation>Oraindik lekurik ez duten lerroak hemen daude zain, eta abestiarekin gordetzen dira.

Ctrl+B sakatuta, lerroa hona dator.</translation></message>
<message><source>Move it to the page, at the cursor</source><translation>Eraman orrira, kurtsorea dagoen lekura</translation></message>
<message><source>The line at the cursor (Ctrl+B)</source><translation>Kurtsorea dagoen lerroa (Ctrl+B)</translation></message>
<message><source>Put the cursor on the line to put by.</source><translation>Jarri kurtsorea gorde nahi duzun lerroan.</translation></message>
<message><source>Delete “{0}” for good? Your songs are not touched.</source><translation>«{0}» betiko ezabatu? Zure abestiak ez dira ukituko.</translation></message>
<message><source>Styles</source><translation>Estiloak</translation></message>
<message><source>“{0}” writes your next lines.</source><translation>«{0}» estiloak idatziko ditu zure hurrengo lerroak.</translation></message>
<message><source>Rename the style</source><translation>Aldatu estiloaren izena</translation></message>
<message><source>Its new name:</source><translation>Izen berria:</translation></message>
<message><source>Where to put the style's folder</source><translation>Non jarri estiloaren karpeta</translation></message>
<message><source>Rename this style…</source><translation>Aldatu estilo honen izena…</translation></message>
<message><source>Share this style…</source><translation>Partekatu estilo hau…</translation></message>
<message><source>Delete this style…</source><translation>Ezabatu estilo hau…</translation></message>
<message><source>Learn a style…</source><translation>Ikasi estilo bat…</translation></message>
<message><source>Add a shared style…</source><translation>Gehitu partekatutako estilo bat…</translation></message>
<message><source>A style's folder</source><translation>Estilo baten karpeta</translation></message>
<message><source>Share “{0}”?</source><translation>Partekatu «{0}»?</translation></message>
<message><source>Saved {0}.</source><translation>Gordeta: {0}.</translation></message>
<message><source>Copying</source><translation>Kopiatzen</translation></message>
<message><source>Choose one of your own styles in the model menu first.</source><translation>Lehenik, aukeratu zure estiloetako bat ereduen menuan.</translation></message>
<message><source>Share</source><translation>Partekatu</translation></message>
<message><source>{0} does not hold a style. Choose the folder that has settings.json.</source><translation>{0} karpetan ez dago estilorik. Aukeratu settings.json duen karpeta.</translation></message>
<message><source>The other model's suggestions</source><translation>Beste ereduaren iradokizunak</translation></message>
<message><source>Put it on the page (Tab). Alt+↓ shows the next.</source><translation>Jarri orrian (Tab). Alt+↓ sakatuta, hurrengoa.</translation></message>
<message><source>Put by</source><translation>Erreserbara</translation></message>
<message><source>Keep it among the spare lines (Ctrl+Shift+B)</source><translation>Gorde erreserban (Ctrl+Maius+B)</translation></message>
<message><source>More</source><translation>Gehiago</translation></message>
<message><source>Eight others (Ctrl+Shift+M)</source><translation>Beste zortzi (Ctrl+Maius+M)</translation></message>
<message><source>Press Suggest for eight ways to go on from the line at the cursor.

Highlight some lines first to take their metre and rhyme.</source><translation>Sakatu Iradoki, kurtsorearen lerrotik jarraitzeko zortzi bide ikusteko.

Hautatu lehenik lerro batzuk, haien neurria eta errima hartzeko.</translation></message>
<message><source>{0} with “{1}”</source><translation>{0}: «{1}»</translation></message>
<message><source>rhymes: {0}</source><translation>errimak: {0}</translation></message>
<message><source>Writing…</source><translation>Idazten…</translation></message>
<message><source>Getting ready to write</source><translation>Idazteko prestatzen</translation></message>
<message><source>{0} is no longer on this machine. Choose it again under Options to download it.</source><translation>{0} jada ez dago ordenagailu honetan. Hautatu berriro Aukerak atalean, deskargatzeko.</translation></message>
<message><source>strained</source><translation>behartua</translation></message>
<message><source>Type a word to rhyme with, a meaning, or both.

On the page, Ctrl+R finds rhymes for the word at the cursor, and Ctrl+D other words for it. Double-click a word to use it.</source><translation>Idatzi errimatzeko hitz bat, esanahi bat, edo biak.

Orrian, Ctrl+R sakatuta kurtsoreko hitzaren errimak bilatzen dira, eta Ctrl+D sakatuta, haren ordezkoak. Egin klik bikoitza hitz batean, erabiltzeko.</translation></message>
<message><source>Perfect rhymes</source><translation>Errima osoak</translation></message>
<message><source>Near rhymes</source><translation>Errima hurbilak</translation></message>
<message><source>Assonance</source><translation>Asonantzia</translation></message>
<message><source>Synonyms</source><translation>Sinonimoak</translation></message>
<message><source>Related words</source><translation>Lotutako hitzak</translation></message>
<message><source>Opposites</source><translation>Antonimoak</translation></message>
<message><source>No such word was found. Check the spelling, and the language under Options.</source><translation>Ez da hitz hori aurkitu. Egiaztatu idazkera, eta hizkuntza Aukerak atalean.</translation></message>
<message><source>Rhymes with</source><translation>Errima</translation></message>
<message><source>Means</source><translation>Esanahia</translation></message>
<message><source>No word has both that rhyme and that meaning. Try a broader meaning.</source><translation>Ez dago errima eta esanahi hori dituen hitzik. Probatu esanahi zabalago bat.</translation></message>
<message><source>Finding words</source><translation>Hitzak bilatzen</translation></message>
<message><source>Two words</source><translation>Bi hitz</translation></message>
<message><source>Syllables: {0}</source><translation>Silabak: {0}</translation></message>
<message><source>Words, by number of syllables</source><translation>Hitzak, silaba kopuruaren arabera</translation></message>
<message><source>More…</source><translation>Gehiago…</translation></message>
<message><source>Play {0}</source><translation>Entzun {0}</translation></message>
<message><source>Use a folder…</source><translation>Erabili karpeta bat…</translation></message>
<message><source>Studio quality parts voices and bands more cleanly, with a model that has to be downloaded.</source><translation>Estudio-kalitateak garbiago bereizten ditu ahotsa eta musika, deskargatu beharreko eredu batekin.</translation></message>
<message><source>Downloading {0}</source><translation>{0} deskargatzen</translation></message>
<message><source>The folder that holds HTDemucs</source><translation>HTDemucs duen karpeta</translation></message>
<message><source>Loading {0}</source><translation>{0} kargatzen</translation></message>
<message><source>Your songs stay on this machine.</source><translation>Zure abestiak ez dira ordenagailu honetatik ateratzen.</translation></message>
<message><source>−16 LUFS, quiet</source><translation>−16 LUFS, apala</translation></message>
<message><source>−14 LUFS, for streaming</source><translation>−14 LUFS, streamingerako</translation></message>
<message><source>−11 LUFS, loud</source><translation>−11 LUFS, ozena</translation></message>
<message><source>−9 LUFS, for a club</source><translation>−9 LUFS, dantzalekurako</translation></message>
<message><source>Bitrate</source><translation>Bit-tasa</translation></message>
<message><source>Loudness</source><translation>Ozentasuna</translation></message>
<message><source>Export the mashup</source><translation>Esportatu mashupa</translation></message>
<message><source>voice</source><translation>ahotsa</translation></message>
<message><source>backing</source><translation>oinarria</translation></message>
<message><source>Try the singer's next stanza here</source><translation>Probatu hemen kantariaren hurrengo ahapaldia</translation></message>
<message><source>No voice here</source><translation>Ahotsik ez hemen</translation></message>
<message><source>Only drums in the band here</source><translation>Hemen, oinarritik bateria bakarrik</translation></message>
<message><source>Split at the playhead</source><translation>Zatitu erreprodukzio-markan</translation></message>
<message><source>Part the band into drums, bass and the rest</source><translation>Bereizi oinarria: bateria, baxua eta gainerakoa</translation></message>
<message><source>Lock or unlock</source><translation>Finkatu edo askatu</translation></message>
<message><source>Loop it, or stop looping</source><translation>Errepikatu, edo utzi errepikatzeari</translation></message>
<message><source>Play from its start</source><translation>Entzun hasieratik</translation></message>
<message><source>Move earlier</source><translation>Aurreratu</translation></message>
<message><source>Move later</source><translation>Atzeratu</translation></message>
<message><source>Slide a beat earlier</source><translation>Lerratu pultsu bat lehenago</translation></message>
<message><source>Slide a beat later</source><translation>Lerratu pultsu bat geroago</translation></message>
<message><source>End earlier</source><translation>Amaitu lehenago</translation></message>
<message><source>End later</source><translation>Amaitu geroago</translation></message>
<message><source>Start earlier</source><translation>Hasi lehenago</translation></message>
<message><source>Start later</source><translation>Hasi geroago</translation></message>
<message><source>Choose the previous</source><translation>Hautatu aurrekoa</translation></message>
<message><source>Choose the next</source><translation>Hautatu hurrengoa</translation></message>
<message><source>Choose above</source><translation>Hautatu goikoa</translation></message>
<message><source>Choose below</source><translation>Hautatu behekoa</translation></message>
<message><source>Click to play, or drag to choose bars</source><translation>Egin klik entzuteko, edo arrastatu konpasak hautatzeko</translation></message>
<message><source>Drag to move the section</source><translation>Arrastatu atala mugitzeko</translation></message>
<message><source>Mute: {0}</source><translation>Isilarazi: {0}</translation></message>
<message><source>Solo: {0}</source><translation>Bakarrik: {0}</translation></message>
<message><source>Gain</source><translation>Bolumena</translation></message>
<message><source>Reverb</source><translation>Reverb</translation></message>
<message><source>Pitch, in semitones</source><translation>Tonua, tonuerditan</translation></message>
<message><source>No filter</source><translation>Iragazkirik ez</translation></message>
<message><source>Filter opens</source><translation>Iragazkia irekitzen da</translation></message>
<message><source>Filter closes</source><translation>Iragazkia ixten da</translation></message>
<message><source>Bass fades</source><translation>Baxuak itzaltzen dira</translation></message>
<message><source>Filter sweep</source><translation>Iragazki-ekorketa</translation></message>
<message><source>Echo out</source><translation>Azken oihartzuna</translation></message>
<message><source>Its last beat echoes away</source><translation>Azken pultsua oihartzunetan itzaltzen da</translation></message>
<message><source>Lock</source><translation>Finkatu</translation></message>
<message><source>Keep it in another take</source><translation>Mantendu beste saio batean</translation></message>
<message><source>Choose a clip to set its gain, pitch, fades and effects.</source><translation>Hautatu klip bat irabazia, altuera, iraungitzeak eta efektuak doitzeko.</translation></message>
<message><source>Pitch</source><translation>Tonua</translation></message>
<message><source>Fade in</source><translation>Sarrera leuna</translation></message>
<message><source>and out</source><translation>eta irteera</translation></message>
<message><source>Fade out</source><translation>Irteera leuna</translation></message>
<message><source>Clip</source><translation>Klipa</translation></message>
<message><source>Band</source><translation>Oinarria</translation></message>
<message><source>Drums</source><translation>Bateria</translation></message>
<message><source>Bass</source><translation>Baxua</translation></message>
<message><source>Other</source><translation>Gainerakoa</translation></message>
<message><source>locked</source><translation>finkoa</translation></message>
<message><source>filter</source><translation>iragazkia</translation></message>
<message><source>echo</source><translation>oihartzuna</translation></message>
<message><source>reverb</source><translation>reverb</translation></message>
<message><source>Drop two songs, together or one on each deck. The mashup starts by itself.</source><translation>Ekarri hona bi abesti: biak batera, edo bat A-n eta bestea B-n. Mashupa bere kabuz hasten da.</translation></message>
<message><source>Mashup</source><translation>Mashup</translation></message>
<message><source>Swap roles</source><translation>Trukatu</translation></message>
<message><source>Take the voice from the other song</source><translation>Hartu ahotsa beste abestitik</translation></message>
<message><source>Another take</source><translation>Beste saio bat</translation></message>
<message><source>Duet</source><translation>Bi ahotsera</translation></message>
<message><source>Let both singers be heard</source><translation>Bi ahotsak entzun daitezen</translation></message>
<message><source>Blend</source><translation>Nahasketa</translation></message>
<message><source>How far the voice takes the other singer's place and the backing makes room</source><translation>Zenbateraino hartzen duen ahotsak beste kantariaren tokia, eta zenbateraino egiten dion lekua oinarriak</translation></message>
<message><source>Studio quality</source><translation>Estudio-kalitatea</translation></message>
<message><source>Cleaner voices and bands, but slower</source><translation>Ahots eta musika garbiagoak, baina motelago</translation></message>
<message><source>Who sings, the tempo, how many semitones each song is moved, and the key</source><translation>Nork kantatzen duen, tempoa, abesti bakoitza zenbat tonuerdi mugitu den, eta tonalitatea</translation></message>
<message><source>The mashup is on its way…</source><translation>Mashupa bidean da…</translation></message>
<message><source>{0}: {1} of 100</source><translation>{0}: {1}/100</translation></message>
<message><source>Arrange</source><translation>Moldaketa</translation></message>
<message><source>Stopped. Press Ctrl+Enter to mix again.</source><translation>Geldituta. Sakatu Ctrl+Enter berriro nahasteko.</translation></message>
<message><source>Drop the song whose voice you want</source><translation>Ekarri hona ahotsa emango duen abestia</translation></message>
<message><source>Drop the song whose band you want</source><translation>Ekarri hona musika emango duen abestia</translation></message>
<message><source>Arranging</source><translation>Moldatzen</translation></message>
<message><source>Export the mashup…</source><translation>Esportatu mashupa…</translation></message>
<message><source>Export voice and backing apart…</source><translation>Esportatu ahotsa eta oinarria bereiz…</translation></message>
<message><source>Export four stems…</source><translation>Esportatu lau pistak…</translation></message>
<message><source>Back to the previous take</source><translation>Itzuli aurreko saiora</translation></message>
<message><source>Cut the band again to suit the voice</source><translation>Moztu oinarria berriro, ahotsaren arabera</translation></message>
<message><source>Add a DJ's intro and outro</source><translation>Gehitu DJentzako sarrera eta amaiera</translation></message>
<message><source>Find a partner…</source><translation>Bilatu bikotea…</translation></message>
<message><source>That is {0} files, and a mashup takes two songs. Drop one or two.</source><translation>{0} fitxategi dira, eta mashup batek bi abesti behar ditu. Jaregin bat edo bi.</translation></message>
<message><source>Song {0} is a band alone, so it has no voice to take.</source><translation>{0} abestia musika hutsa da, eta ez du ahotsik hartzeko.</translation></message>
<message><source>Songs</source><translation>Abestiak</translation></message>
<message><source>The mashup is arranged afresh. Undo brings back the one that you edited.</source><translation>Mashupa berriz moldatu da. Desegin sakatuta, zuk editatutakoa itzuliko da.</translation></message>
<message><source>Open song {0}…</source><translation>Ireki {0} abestia…</translation></message>
<message><source>The song to find a partner for</source><translation>Zein abestiri bilatu bikotea</translation></message>
<message><source>Choose a folder…</source><translation>Aukeratu karpeta bat…</translation></message>
<message><source>Partners</source><translation>Bikoteak</translation></message>
<message><source>Files that were skipped</source><translation>Kanpoan utzitako fitxategiak</translation></message>
<message><source>Find a partner</source><translation>Bilatu bikotea</translation></message>
<message><source>Choose a folder of songs</source><translation>Aukeratu abestien karpeta bat</translation></message>
<message><source>Fit</source><translation>Egokitasuna</translation></message>
<message><source>BPM</source><translation>BPM</translation></message>
<message><source>A partner for</source><translation>Honen bikotea:</translation></message>
<message><source>Drop a song on a deck first, to find a partner for it.</source><translation>Jaregin lehenik abesti bat, bikotea bilatzeko.</translation></message>
<message><source>Choose a folder of songs. Each is analysed once, in a few seconds.</source><translation>Aukeratu abestien karpeta bat. Bakoitza behin aztertzen da, segundo gutxitan.</translation></message>
<message><source>Skipped: {0}</source><translation>Kanpoan utziak: {0}</translation></message>
<message><source>Songs ranked so far: {0}. Click one to hear the pair.</source><translation>Orain arte sailkatutako abestiak: {0}. Egin klik batean, bikotea entzuteko.</translation></message>
<message><source>Songs ranked: {0}. Click one to hear the pair.</source><translation>Sailkatutako abestiak: {0}. Egin klik batean, bikotea entzuteko.</translation></message>
<message><source>This song could not be read. Drop it here, or open it from its new place.</source><translation>Ezin izan da abesti hau irakurri. Jaregin hemen, edo ireki bere leku berritik.</translation></message>
<message><source>Listening…</source><translation>Entzuten…</translation></message>
<message><source>Open…</source><translation>Ireki…</translation></message>
<message><source>File: a whole song</source><translation>Fitxategia: abestia</translation></message>
<message><source>File: a voice alone</source><translation>Fitxategia: ahotsa</translation></message>
<message><source>File: a band alone</source><translation>Fitxategia: musika</translation></message>
<message><source>What the recording holds</source><translation>Zer duen grabazioak</translation></message>
<message><source>Part</source><translation>Zatia</translation></message>
<message><source>Its tempo, its key with the code that DJs use for it, and its length</source><translation>Tempoa, tonalitatea (DJek erabiltzen duten kodearekin) eta iraupena</translation></message>
<message><source>Click on its beats</source><translation>Klika pultsuetan</translation></message>
<message><source>Beat</source><translation>Pultsua</translation></message>
<message><source>Count it twice as fast</source><translation>Zenbatu bi aldiz azkarrago</translation></message>
<message><source>Count it half as fast</source><translation>Zenbatu abiadura erdian</translation></message>
<message><source>Count three beats for every two</source><translation>Zenbatu hiru pultsu biren ordez</translation></message>
<message><source>Move the grid half a beat later</source><translation>Atzeratu sareta pultsu erdi</translation></message>
<message><source>Move the grid a beat later</source><translation>Atzeratu sareta pultsu bat</translation></message>
<message><source>From the playhead on: a bar starts here</source><translation>Markatik aurrera: konpasa hemen hasten da</translation></message>
<message><source>From the playhead on: half a beat later</source><translation>Markatik aurrera: pultsu erdi geroago</translation></message>
<message><source>From the playhead on: keep the tempo steady</source><translation>Markatik aurrera: eutsi tempoari</translation></message>
<message><source>Name it: {0}</source><translation>Jarri izena: {0}</translation></message>
<message><source>Export its voice…</source><translation>Esportatu ahotsa…</translation></message>
<message><source>Export its band…</source><translation>Esportatu musika…</translation></message>
<message><source>Export its four stems…</source><translation>Esportatu lau pistak…</translation></message>
<message><source>Use its voice at the chosen place in the mashup</source><translation>Erabili ahotsa mashupean hautatutako lekuan</translation></message>
<message><source>Use its whole band there</source><translation>Erabili han oinarri osoa</translation></message>
<message><source>Use its drums there</source><translation>Erabili han bateria</translation></message>
<message><source>Use its bass there</source><translation>Erabili han baxua</translation></message>
<message><source>Use the rest of its band there</source><translation>Erabili han oinarriaren gainerakoa</translation></message>
<message><source>Previous part</source><translation>Aurreko zatia</translation></message>
<message><source>Next part</source><translation>Hurrengo zatia</translation></message>
<message><source>Choose a bar less</source><translation>Hautatu konpas bat gutxiago</translation></message>
<message><source>Choose a bar more</source><translation>Hautatu konpas bat gehiago</translation></message>
<message><source>Choose from a bar earlier</source><translation>Hautatu konpas bat lehenagotik</translation></message>
<message><source>Choose from a bar later</source><translation>Hautatu konpas bat geroagotik</translation></message>
<message><source>Drag a part onto the mashup, or drag over the picture to choose bars and then drag those</source><translation>Arrastatu zati bat mashupera, edo arrastatu irudiaren gainean konpasak hautatzeko, eta gero eraman</translation></message>
<message><source>in.</source><translation>sar.</translation></message>
<message><source>ver.</source><translation>aha.</translation></message>
<message><source>cho.</source><translation>lel.</translation></message>
<message><source>bri.</source><translation>zub.</translation></message>
<message><source>brk.</source><translation>tar.</translation></message>
<message><source>out.</source><translation>ama.</translation></message>
<message><source>&amp;File</source><translation>&amp;Fitxategia</translation></message>
<message><source>&amp;Edit</source><translation>&amp;Editatu</translation></message>
<message><source>&amp;View</source><translation>&amp;Ikusi</translation></message>
<message><source>&amp;Song</source><translation>&amp;Abestia</translation></message>
<message><source>&amp;Play</source><translation>E&amp;ntzun</translation></message>
<message><source>&amp;Help</source><translation>&amp;Laguntza</translation></message>
<message><source>Recent</source><translation>Azkenak</translation></message>
<message><source>Checking</source><translation>Egiaztatzen</translation></message>
<message><source>Your set-up</source><translation>Zure instalazioa</translation></message>
<message><source>Check my set-up…</source><translation>Egiaztatu nire instalazioa…</translation></message>
<message><source>Quit</source><translation>Irten</translation></message>
<message><source>Undo</source><translation>Desegin</translation></message>
<message><source>Redo</source><translation>Berregin</translation></message>
<message><source>Cut</source><translation>Ebaki</translation></message>
<message><source>Copy</source><translation>Kopiatu</translation></message>
<message><source>Paste</source><translation>Itsatsi</translation></message>
<message><source>Select all</source><translation>Hautatu dena</translation></message>
<message><source>Generate in this panel</source><translation>Sortu panel honetan</translation></message>
<message><source>Dismiss, or cancel the job</source><translation>Itxi oharra edo gelditu ataza</translation></message>
<message><source>Play or stop</source><translation>Entzun edo gelditu</translation></message>
<message><source>Loop</source><translation>Errepikatu</translation></message>
<message><source>To the start</source><translation>Hasierara</translation></message>
<message><source>Back 5 seconds</source><translation>5 segundo atzera</translation></message>
<message><source>Forward 5 seconds</source><translation>5 segundo aurrera</translation></message>
<message><source>Settings</source><translation>Ezarpenak</translation></message>
<message><source>Quit when it is done</source><translation>Irten amaitzean</translation></message>
<message><source>Stop it and quit</source><translation>Gelditu eta irten</translation></message>
<message><source>This is not finished yet: {0}.</source><translation>Hau ez da amaitu oraindik: {0}.</translation></message>
<message><source>Kantu Studio closed unexpectedly, with unsaved changes to {0} from {1}.</source><translation>Kantu Studio ustekabean itxi zen, gorde gabeko aldaketekin: {0} ({1}).</translation></message>
<message><source>Recover</source><translation>Berreskuratu</translation></message>
<message><source>Discard</source><translation>Baztertu</translation></message>
<message><source>That file was last saved on {0}, so the changes open as a separate copy.</source><translation>Fitxategi hori geroago gorde zen ({0}); beraz, aldaketak aparteko kopia batean irekiko dira.</translation></message>
<message><source>{0} already exists. Replace it?</source><translation>{0} lehendik dago. Ordeztu?</translation></message>
<message><source>Saved {0}</source><translation>Gordeta: {0}</translation></message>
<message><source>Remove {0} from this machine? It can be downloaded again.</source><translation>Kendu {0} ordenagailu honetatik? Berriro deskarga daiteke.</translation></message>
<message><source>Interface language</source><translation>Interfazearen hizkuntza</translation></message>
<message><source>Processor for models</source><translation>Ereduen prozesadorea</translation></message>
<message><source>Downloaded models</source><translation>Deskargatutako ereduak</translation></message>
<message><source>{0} (automatic)</source><translation>{0} (automatikoa)</translation></message>
<message><source>Models run on</source><translation>Ereduen prozesadorea</translation></message>
<message><source>A lyrics model's size includes a faster copy, made when it is first used.</source><translation>Hitzen eredu baten tamainan kopia azkarrago bat ere sartzen da, lehen erabileran sortua.</translation></message>
<message><source>The language changes the next time that Kantu Studio starts.</source><translation>Hizkuntza Kantu Studio hurrengoan abiatzean aldatuko da.</translation></message>
<message><source>As the system</source><translation>Sistemarena</translation></message>
<message><source>{0} in all</source><translation>{0} guztira</translation></message>
<message><source>Nothing has been downloaded.</source><translation>Ez da ezer deskargatu.</translation></message>
<message><source>Looking…</source><translation>Bilatzen…</translation></message>
<message><source>Chords</source><translation>Akordeak</translation></message>
<message><source>Click a chord to hear others in its place</source><translation>Egin klik akorde batean, haren ordezkoak entzuteko</translation></message>
<message><source>“{0}” is not a chord. Type one such as Em, G7 or D/F#.</source><translation>«{0}» ez da akorde bat. Idatzi, adibidez, Em, G7 edo D/F#.</translation></message>
<message><source>Another chord…</source><translation>Beste akorde bat…</translation></message>
<message><source>Add a chord halfway…</source><translation>Gehitu akorde bat erdian…</translation></message>
<message><source>Pad</source><translation>Hondoa</translation></message>
<message><source>Capo</source><translation>Kapoa</translation></message>
<message><source>The chord chart names the shapes that you play above the capo</source><translation>Akorde-orriak kapoa jarrita jotzen dituzun posizioak izendatzen ditu</translation></message>
<message><source>No capo</source><translation>Kaporik ez</translation></message>
<message><source>Capo {0}: {1}</source><translation>Kapoa {0}. trastean: {1}</translation></message>
<message><source>{0} (easiest)</source><translation>{0} (errazena)</translation></message>
<message><source>Subtitle</source><translation>Azpititulua</translation></message>
<message><source>Export stems…</source><translation>Esportatu pistak…</translation></message>
<message><source>Print the lead sheet…</source><translation>Inprimatu partitura…</translation></message>
<message><source>Print the chord chart…</source><translation>Inprimatu akorde-orria…</translation></message>
<message><source>A folder for the stems</source><translation>Pistetarako karpeta</translation></message>
<message><source>Export a chord chart…</source><translation>Esportatu akorde-orria…</translation></message>
<message><source>Export ChordPro…</source><translation>Esportatu ChordPro…</translation></message>
<message><source>This folder already has {0}. Replace them?</source><translation>Karpeta honetan badaude: {0}. Ordeztu?</translation></message>
<message><source>The whole song</source><translation>Abesti osoa</translation></message>
<message><source>Sections</source><translation>Atalak</translation></message>
<message><source>Locked</source><translation>Finkoa</translation></message>
<message><source>Bars: {0}</source><translation>{0} konpas</translation></message>
<message><source>The band plays this section alone.</source><translation>Atal hau taldeak bakarrik jotzen du.</translation></message>
<message><source>Style</source><translation>Estiloa</translation></message>
<message><source>This section only</source><translation>Atal hau bakarrik</translation></message>
<message><source>Play one section, or all</source><translation>Entzun atal bat, edo denak</translation></message>
<message><source>New music leaves a locked section alone</source><translation>Musika berriak ez du finkatutako atala aldatzen</translation></message>
<message><source>Fit the music to them</source><translation>Egokitu musika</translation></message>
<message><source>Rework</source><translation>Berregin</translation></message>
<message><source>Write the words in the Lyrics panel, with any chords you want. Then make the music.</source><translation>Idatzi hitzak Hitzak panelean, nahi dituzun akordeekin. Gero, musikatu.</translation></message>
<message><source>New tune and chords</source><translation>Doinu eta akorde berriak</translation></message>
<message><source>New tune on these chords</source><translation>Doinu berria akorde hauekin</translation></message>
<message><source>Find chords for this tune</source><translation>Bilatu akordeak doinu honetarako</translation></message>
<message><source>Rename</source><translation>Aldatu izena</translation></message>
<message><source>The words have changed.</source><translation>Hitzak aldatu dira.</translation></message>
<message><source>New music</source><translation>Musika berria</translation></message>
<message><source>Make music for this song</source><translation>Musikatu abesti hau</translation></message>
<message><source>This voice is much clearer. Download it from {0}? Your words stay on this machine.</source><translation>Ahots hau askoz argiagoa da. Deskargatu hemendik: {0}? Zure hitzak ordenagailu honetan geratzen dira.</translation></message>
<message><source>Singer</source><translation>Kantaria</translation></message>
<message><source>{0} (download)</source><translation>{0} (deskargatu)</translation></message>
<message><source>This project has a song already. Replace its music with this tune?</source><translation>Proiektu honek badu abesti bat. Ordeztu haren musika doinu honekin?</translation></message>
<message><source>Make a tune for this stanza</source><translation>Sortu doinua ahapaldi honetarako</translation></message>
<message><source>Write words for this tune</source><translation>Idatzi hitzak doinu honetarako</translation></message>
<message><source>Sing it over a song</source><translation>Kantatu abesti baten gainean</translation></message>
<message><source>Add chords and a band</source><translation>Gehitu akordeak eta taldea</translation></message>
<message><source>Mend the tune</source><translation>Doitu doinua</translation></message>
<message><source>The song gets a melody of its own. To keep your tune, choose Song › Add chords and a band.</source><translation>Abestiak bere doinua izango du. Zurea gordetzeko, aukeratu Abestia › Gehitu akordeak eta taldea.</translation></message>
<message><source>Dismiss</source><translation>Itxi</translation></message>
<message><source>Play</source><translation>Entzun</translation></message>
<message><source>Space, or F5 while typing</source><translation>Zuriunea, edo F5 idazten ari zarela</translation></message>
<message><source>Volume</source><translation>Bolumena</translation></message>
<message><source>Stop</source><translation>Gelditu</translation></message>
<message><source>Nothing to play yet</source><translation>Oraindik ez dago zer entzun</translation></message>
</context><context><name>QShortcut</name><message><source>Return</source><translation>Enter</translation></message>
<message><source>Space</source><translation>Zuriunea</translation></message>
<message><source>Backspace</source><translation>Atzera</translation></message>
<message><source>Del</source><translation>Ezab</translation></message>
<message><source>Home</source><translation>Hasiera</translation></message>
<message><source>Left</source><translation>Ezkerra</translation></message>
<message><source>Right</source><translation>Eskuina</translation></message>
<message><source>Up</source><translation>Gora</translation></message>
<message><source>Down</source><translation>Behera</translation></message>
</context><context><name>QPlatformTheme</name><message><source>OK</source><translation>Ados</translation></message>
<message><source>Cancel</source><translation>Utzi</translation></message>
<message><source>Open</source><translation>Ireki</translation></message>
<message><source>Save</source><translation>Gorde</translation></message>
<message><source>Close</source><translation>Itxi</translation></message>
<message><source>&amp;Yes</source><translation>&amp;Bai</translation></message>
<message><source>&amp;No</source><translation>&amp;Ez</translation></message>
</context><context><name>QFileDialog</name><message><source>Look in:</source><translation>Karpeta:</translation></message>
<message><source>&amp;Look in:</source><translation>&amp;Karpeta:</translation></message>
<message><source>File &amp;name:</source><translation>&amp;Izena:</translation></message>
<message><source>Files of type:</source><translation>Mota:</translation></message>
<message><source>Files of &amp;type:</source><translation>&amp;Mota:</translation></message>
<message><source>Directory:</source><translation>Karpeta:</translation></message>
<message><source>Directories</source><translation>Karpetak</translation></message>
<message><source>&amp;Open</source><translation>&amp;Ireki</translation></message>
<message><source>&amp;Save</source><translation>&amp;Gorde</translation></message>
<message><source>&amp;Choose</source><translation>&amp;Aukeratu</translation></message>
<message><source>Back</source><translation>Atzera</translation></message>
<message><source>Forward</source><translation>Aurrera</translation></message>
<message><source>Parent Directory</source><translation>Goiko karpeta</translation></message>
<message><source>Create New Folder</source><translation>Sortu karpeta</translation></message>
<message><source>New Folder</source><translation>Karpeta berria</translation></message>
<message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 badago lehendik.
Ordeztu nahi duzu?</translation></message>
</context><context><name>QFileSystemModel</name><message><source>Name</source><translation>Izena</translation></message>
<message><source>Size</source><translation>Tamaina</translation></message>
<message><source>Type</source><translation>Mota</translation></message>
<message><source>Date Modified</source><translation>Aldatua</translation></message>
<message><source>Computer</source><translation>Ordenagailua</translation></message>
</context><context><name>QWidgetTextControl</name><message><source>&amp;Undo</source><translation>&amp;Desegin</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Berregin</translation></message>
<message><source>Cu&amp;t</source><translation>&amp;Ebaki</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Kopiatu</translation></message>
<message><source>&amp;Paste</source><translation>&amp;Itsatsi</translation></message>
<message><source>Delete</source><translation>Ezabatu</translation></message>
<message><source>Select All</source><translation>Hautatu dena</translation></message>
</context><context><name>QLineEdit</name><message><source>&amp;Undo</source><translation>&amp;Desegin</translation></message>
<message><source>&amp;Redo</source><translation>&amp;Berregin</translation></message>
<message><source>Cu&amp;t</source><translation>&amp;Ebaki</translation></message>
<message><source>&amp;Copy</source><translation>&amp;Kopiatu</translation></message>
<message><source>&amp;Paste</source><translation>&amp;Itsatsi</translation></message>
<message><source>Delete</source><translation>Ezabatu</translation></message>
<message><source>Select All</source><translation>Hautatu dena</translation></message>
</context></TS>