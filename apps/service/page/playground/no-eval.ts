import { config } from "zod";

// The page's content policy forbids eval. zod tries it as each schema is made, unless it is told first.
config({ jitless: true });
