/** Base form, past tense and past participle, less any that repeats the one before. WordNet's package has no irregular forms. */
const VERBS = `arise arose arisen, awake awoke awoken, bear bore borne/born, beat beat beaten, become became become,
  begin began begun, bend bent, bet, bid, bind bound, bite bit bitten, bleed bled, blow blew blown,
  break broke broken, breed bred, bring brought, build built, broadcast, burn burnt, burst, buy bought, cast,
  catch caught, choose chose chosen, cling clung, come came come, cost, creep crept, cut, deal dealt, dig dug,
  dive dove dived, do did done, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, dwell dwelt,
  eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought, find found, fit, flee fled, fling flung,
  fly flew flown, forbid forbade forbidden, forecast, foresee foresaw foreseen, forget forgot forgotten,
  forgive forgave forgiven, freeze froze frozen, get got got/gotten, give gave given, go went gone, grind ground,
  grow grew grown, hang hung, have had, hear heard, hide hid hidden, hit, hold held, hurt, input, keep kept,
  kneel knelt, know knew known, lay laid, lead led, lean leant, leap leapt, learn learnt, leave left, lend lent, let,
  lie lay lain, light lit, lose lost, make made, mean meant, meet met, mistake mistook mistaken, mow mowed mown,
  offset, output, pay paid, prove proved proven, put, quit, read, rid, ride rode ridden, ring rang rung,
  rise rose risen, run ran run, say said, see saw seen, seek sought, sell sold, send sent, set, sew sewed sewn,
  shake shook shaken, shed, shine shone, shoot shot, show showed shown, shrink shrank shrunk, shut, sing sang sung,
  sink sank sunk, sit sat, sleep slept, slide slid, sling slung, slit, smell smelt, sow sowed sown,
  speak spoke spoken, speed sped, spell spelt, spend spent, spill spilt, spin spun, spit spat, split, spoil spoilt,
  spread, spring sprang sprung, stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk,
  stride strode stridden, strike struck, string strung, strive strove striven, swear swore sworn, sweep swept,
  swell swelled swollen, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told,
  think thought, throw threw thrown, thrust, tread trod trodden, uphold upheld, upset, wake woke woken,
  wear wore worn, weave wove woven, weep wept, win won, wind wound, withdraw withdrew withdrawn, withhold withheld,
  withstand withstood, wring wrung, write wrote written`;

export function irregularVerbForms(): { lemma: string; past: string; participles: string[] }[] {
  return VERBS.split(",").map((row) => {
    const [lemma = "", past = lemma, participles = past] = row.trim().split(" ");
    return { lemma, past, participles: participles.split("/") };
  });
}

/** Singular and plural. */
export const IRREGULAR_NOUNS = `analysis analyses, appendix appendices, basis bases, calf calves, child children,
  crisis crises, criterion criteria, diagnosis diagnoses, foot feet, goose geese, half halves, index indices,
  knife knives, leaf leaves, life lives, loaf loaves, man men, matrix matrices, medium media, mouse mice,
  person people, phenomenon phenomena, shelf shelves, thief thieves, tooth teeth, wife wives, woman women`;
