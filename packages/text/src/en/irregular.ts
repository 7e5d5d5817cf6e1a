/** Base form, past tense and past participle, less any that repeats the one before. WordNet's package has no irregular forms. */
const VERBS = `arise arose arisen, bear bore borne/born, beat beat beaten, become became become, begin began begun,
  bet, bid, bind bound, blow blew blown, break broke broken, bring brought, build built, broadcast, burn burnt, burst,
  buy bought, cast, catch caught, choose chose chosen, come came come, cost, cut, deal dealt, do did done,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
  fight fought, find found, fit, fly flew flown, forbid forbade forbidden, forecast, forget forgot forgotten,
  freeze froze frozen, get got got/gotten, give gave given, go went gone, grow grew grown, hang hung, have had,
  hear heard, hide hid hidden, hit, hold held, hurt, input, keep kept, know knew known, lay laid, lead led,
  learn learnt, leave left, lend lent, let, lie lay lain, light lit, lose lost, make made, mean meant, meet met,
  mistake mistook mistaken, offset, output, pay paid, prove proved proven, put, quit, read, rid, ride rode ridden,
  ring rang rung, rise rose risen, run ran run, say said, see saw seen, seek sought, sell sold, send sent, set,
  shake shook shaken, shoot shot, show showed shown, shrink shrank shrunk, shut, sink sank sunk, sit sat, sleep slept,
  slide slid, speak spoke spoken, speed sped, spell spelt, spend spent, split, spread, stand stood, steal stole stolen,
  stick stuck, strike struck, take took taken, teach taught, tear tore torn, tell told, think thought,
  throw threw thrown, upset, wake woke woken, wear wore worn, win won, wind wound, withdraw withdrew withdrawn,
  withhold withheld, write wrote written`;

/** Only the lexicon needs these, so the gates that have none do not bundle them. */
export const RARE_VERBS = `awake awoke awoken, bend bent, bite bit bitten, bleed bled, breed bred, cling clung, creep crept,
  dig dug, dive dove dived, dream dreamt, dwell dwelt, flee fled, fling flung, foresee foresaw foreseen,
  forgive forgave forgiven, grind ground, kneel knelt, lean leant, leap leapt, mow mowed mown, sew sewed sewn, shed,
  shine shone, sing sang sung, sling slung, slit, smell smelt, sow sowed sown, spill spilt, spin spun, spit spat,
  spoil spoilt, spring sprang sprung, sting stung, stink stank stunk, stride strode stridden, string strung,
  strive strove striven, swear swore sworn, sweep swept, swell swelled swollen, swim swam swum, swing swung, thrust,
  tread trod trodden, uphold upheld, weave wove woven, weep wept, withstand withstood, wring wrung`;

export function irregularVerbForms(table = VERBS): { lemma: string; past: string; participles: string[] }[] {
  return table.split(",").map((row) => {
    const [lemma = "", past = lemma, participles = past] = row.trim().split(" ");
    return { lemma, past, participles: participles.split("/") };
  });
}

/** Singular and plural. */
export const IRREGULAR_NOUNS = `analysis analyses, appendix appendices, basis bases, calf calves, child children,
  crisis crises, criterion criteria, diagnosis diagnoses, foot feet, goose geese, half halves, index indices,
  knife knives, leaf leaves, life lives, loaf loaves, man men, matrix matrices, medium media, mouse mice,
  person people, phenomenon phenomena, shelf shelves, thief thieves, tooth teeth, wife wives, woman women`;
