/** What the system, the user and the assistant have said so far, each oldest first. */
export class Dialogue {
  readonly system: string[] = [];
  readonly user: string[] = [];
  readonly replies: string[] = [];
}
