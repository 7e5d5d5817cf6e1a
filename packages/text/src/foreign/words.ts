import { wordSet } from "../word-set";

/** Frequent words of other languages in the Latin script that are not also English words or units. */
export const FOREIGN_WORDS =
  /* @__PURE__ */ wordSet(`el la los las del una unos unas que por para con su sus es está están y luego después primero
  debe como pero más muy este esta cuando hasta sobre se lo en de hay fue tu tus tiene tienes tengo puedo pude pudo
  ningún ninguna ninguno nada hemos había existen cuesta siento usted
  le les des du une et est sont puis avec dans sur vous votre pas qui ne au aux ce cette ensuite il elle nous je
  vos avez aucun aucune rien sera été à n'y n'ai n'avez n'est n'a j'ai c'est
  der das und ist sind nicht sie mit ein eine einen dem den zu auf für von dann bitte wird werden ich wir danach zuerst
  kein keine keinen keiner nichts gibt haben habe ihre ihr ihnen wurde wurden konnte kann leider kostet kommt beträgt
  um uma não você com depois em os ao da na são foi seu sua há nenhum nenhuma tem sem
  di che della gli sono poi questo nel è non nessun nessuna niente ci ho hai tuo tua alle dei
  het een niet zijn voor dan daarna naar wordt geen heeft heb hebt uw kon
  och att är inte för på med og ikke det til inga ingen finns finnes har ei ole ovat löytynyt voinut
  nie się jest że jak następnie brak żadnych není nejsou žádné jsou nemáte nincs nem egy az nu sunt niciun nicio și
  nema nije bir ve için bu değil sonra yok yang dengan untuk tidak lalu kemudian anda của và không là có hakuna walang`);

/** Endings that no common English word has. */
export const FOREIGN_ENDING =
  /[a-z]{2}(?:ción|ciones|ção|ções|ungen|zion[ei]|iamo|[aei]mos|[aei]rl[oa]s?|ées?|mente|lijk|eita|ości|iyor|madı|medi)$/;
