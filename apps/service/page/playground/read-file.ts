/** The text of a log as it was saved: gzipped or not, in UTF-8 or UTF-16. Throws if it is none of these. */
export async function readFile(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (first === 0x1f && second === 0x8b) {
    return readFile(await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob());
  }
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
