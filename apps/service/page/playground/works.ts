import { useEffect, useState } from "preact/hooks";

/** What is in the two boxes. */
export interface Work {
  title: string;
  input: string;
  draft: string;
}

interface Desk {
  own: Work[];
  chosen: string;
}

const KEY = "claimgate playground";

function restored(): Desk | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The examples and the user's own inputs. Editing an example starts a new input, so nothing is ever written over. */
export function useWorks(examples: readonly [Work, ...Work[]]) {
  const [desk, setDesk] = useState<Desk>(() => restored() ?? { own: [], chosen: examples[0].title });
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    try {
      sessionStorage.setItem(KEY, JSON.stringify(desk));
      setKept(true);
    } catch {
      setKept(false);
    }
  }, [desk]);

  const all = [...examples, ...desk.own];
  const work = all.find(({ title }) => title === desk.chosen) ?? examples[0];
  const isOwn = desk.own.includes(work);
  function add(texts: Omit<Work, "title">): void {
    let number = 1;
    while (desk.own.some(({ title }) => title === `Yours ${number}`)) number++;
    const title = `Yours ${number}`;
    setDesk({ own: [...desk.own, { ...texts, title }], chosen: title });
  }
  return {
    all,
    work,
    isOwn,
    isKept,
    add,
    choose: ({ title }: Work) => setDesk({ ...desk, chosen: title }),
    edit(change: Partial<Work>): void {
      if (isOwn) setDesk({ ...desk, own: desk.own.map((own) => (own === work ? { ...own, ...change } : own)) });
      else add({ ...work, ...change });
    },
    remove: () => setDesk({ own: desk.own.filter((own) => own !== work), chosen: examples[0].title }),
  };
}
