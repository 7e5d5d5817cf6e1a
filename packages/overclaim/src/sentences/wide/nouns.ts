import { wordSet } from "@claimgate/text";
import { FINITE_AUXILIARIES, FORMS_OF_BE, PREPOSITIONS } from "@claimgate/text/internal";

// All in the singular.

/** What any lookup is for. */
export const RECORDS = wordSet(`record result row match hit entry item resource object entity document doc data datum
  listing trace thing one anything anyone anybody someone something person history information info detail instance`);

/** Where any lookup looks. */
export const STORES = wordSet(`system database catalog catalogue book register registry index list ledger inventory
  directory archive roster roll library collection store table`);

/** What any lookup is by. */
export const INPUTS = wordSet(
  "id identifier name value input number code reference ref key address spelling slug handle digit",
);

/** What a tool needs in order to look, which can be missing or wrong without a word being said of the lookup. */
export const MACHINERY = wordSet(`config configuration setting env environment variable file folder directory dir path
  index shard replica cache snapshot export dump backup database db datastore table column relation collection schema
  migration view bucket volume mount disk partition keyspace namespace catalog catalogue feed dataset source mirror
  server host hostname node cluster endpoint route gateway proxy upstream backend service provider connector adapter
  integration driver plugin module library package binary executable command program script runtime tool handler worker
  dependency template manifest lockfile lock socket port pipe connection network dns pool queue slot capacity quota
  locale agent byte ack parser preview runner executor cpu gpu memory space device printer scanner browser display api sdk client credential token secret password passcode passphrase pin otp certificate cert
  keyring keychain keystore vault signature signing ssh tls ssl sftp ftp private encryption decryption idempotency auth authentication authorization authorisation oauth
  login session cookie header permission privilege access right scope role grant policy licence license subscription
  agreement mandate approval confirmation verification caller identity requester principal consent entitlement clearance authority profile context region tenant workspace parameter param argument arg option
  flag field property attribute operator method function syntax format encoding protocol version cursor page limit offset filter sort
  payload body json yaml yml toml xml csv sqlite ini pem log mapping
  bracket parenthesis brace hyphen dash separator delimiter prefix suffix scheme extension part`);

/** Machinery on its own, but a kind of record after the noun that the tool looks up: "no guest profile". */
export const RECORD_KINDS = wordSet("profile policy licence license subscription certificate grant identity mapping");

/** What a tool says of its own work: "no search was run", "the cause is unknown". */
export const PROCESS = wordSet(`lookup look search query request call attempt retry check read operation action change
  response reply answer output acknowledgement heartbeat error failure exception problem issue fault cause reason
  status state outcome existence presence conclusion claim statement judgement judgment verdict evidence indication
  sign proof guarantee inference assumption basis way means need time idea knowledge visibility effect
  further longer more matter typo mistake fee charge harm point opinion doubt room business ability word news update`);

export const PRONOUNS = wordSet("it they this that these those them");

/** Words that tie a noun to the call: "the requested patient", "no such booking". */
export const POINTERS = wordSet("that this such requested specified given provided supplied entered your you matching");

/** Words that add nothing to what a noun phrase names. */
export const FILLERS = new Set([
  ...FINITE_AUXILIARIES,
  ...FORMS_OF_BE,
  ...wordSet(`a an the any some all our your their its my 's such seem seems seemed appear appears appeared look looks
  simply just really actually currently still also probably likely apparently definitely certainly clearly evidently
  possibly perhaps maybe most almost either sorry unfortunately even ever yet now too anyway anymore anywhere plainly obviously surely permanently long since already altogether entirely very quite i we you there here`),
]);

/** Words at which the core of a noun phrase ends. */
export const AFTER_NOUN: ReadonlySet<string> = new Set([
  ...[...PREPOSITIONS].filter((word) => !/^(?:up|down|out|off|past)$/.test(word)),
  ...FINITE_AUXILIARIES,
  ...wordSet(`accompanying concerning regarding involving covering holding containing using named called titled matching
    like that where who whose you we i found exist exists existed matches matched returned provided given supplied
    specified entered requested registered`),
]);
