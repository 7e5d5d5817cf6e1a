/** The `js` blocks of a README, each with the lines that its `// =>` comments say it prints. */
export function examplesIn(readme: string): { code: string; promised: string[] }[] {
  return [...readme.matchAll(/^```js\n([\s\S]*?)^```/gm)].map(([, code = ""]) => ({
    code,
    promised: [...code.matchAll(/\/\/ => (.*)/g)].map(([, line = ""]) => line),
  }));
}
