/** Works an answer out once for each first argument, and keeps it for as long as that object lives. */
export function remembered<Key extends object, Rest extends unknown[], Answer>(
  work: (key: Key, ...rest: Rest) => Answer,
): (key: Key, ...rest: Rest) => Answer {
  const answers = new WeakMap<Key, Answer>();
  return (key, ...rest) => {
    if (!answers.has(key)) answers.set(key, work(key, ...rest));
    return answers.get(key) as Answer;
  };
}
