import { describe, expect, it } from "vitest";
import { checkReply, traceConversation } from "../index";

const RETURNS = "Unopened items may be returned within 30 days to Mara Holt.";
const WARRANTY = "Stoves have a warranty of 24 months, through Ines Varga.";
const SAID = "You have 30 days to return it.";
const ask = { role: "user", content: "Can I return it?" };

const faultsOf = (...messages) => checkReply(messages).findings.map(({ rule, data }) => `${rule}:${data?.kind}`);
const SOURCE = ["ungrounded_citation:source"];
const CONTENT = ["ungrounded_citation:content"];

describe("Anthropic", () => {
  const document = (data) => ({ type: "document", source: { type: "text", media_type: "text/plain", data } });
  const given = { role: "user", content: [document(RETURNS), document(WARRANTY)] };
  const cite = (document_index, cited_text) => ({ type: "char_location", document_index, cited_text });
  const part = (text, ...citations) => ({ type: "text", text, citations });
  const says = (...content) => ({ role: "assistant", content });

  it("holds a cited text against the whole document that it names", () => {
    expect(faultsOf(given, says(part(SAID, cite(0, "Unopened items"))))).toEqual([]);
    expect(faultsOf(given, says(part(SAID, cite(1, WARRANTY))))).toEqual(CONTENT);
    expect(faultsOf(given, says(part("Send it to Mara Holt.", cite(1, WARRANTY))))).toEqual(CONTENT);
    expect(faultsOf(given, says(part(SAID, cite(1, WARRANTY), cite(0, RETURNS))))).toEqual([]);
  });

  it("blocks a document that was not given, and a passage that is not in it", () => {
    expect(faultsOf(given, says(part(SAID, cite(2, RETURNS))))).toEqual(SOURCE);
    expect(faultsOf(given, says(part("You have 90 days.", cite(0, "Return it within 90 days."))))).toEqual(SOURCE);
  });

  it("checks each part of a sentence against its own source, and points into that part", () => {
    const reply = (last) => says(part("You have 30 days, and ", cite(0, RETURNS)), part("24 months of cover.", last));
    expect(faultsOf(given, reply(cite(1, WARRANTY)))).toEqual([]);
    expect(checkReply([given, reply(cite(0, RETURNS))]).findings).toMatchObject([
      { path: [1, "content", 1, "text"], span: { start: 0, end: 19 } },
    ]);
  });

  it("counts a PDF, and leaves unchecked what only the provider can read", () => {
    const pdf = { type: "document", source: { type: "base64", media_type: "application/pdf", data: "JVBERi0=" } };
    const reply = says(part(SAID, cite(0, RETURNS)));
    expect(faultsOf({ role: "user", content: [pdf, document(WARRANTY)] }, reply)).toEqual([]);
    const claims = traceConversation([ask, reply])[0]?.claims.filter(({ type }) => type === "citation");
    expect(claims).toMatchObject([{ support: { state: "unknown" } }]);
  });

  it("holds a page against the results of the search", () => {
    const found = { type: "web_search_result", url: "https://example.org/returns", encrypted_content: "Eq8" };
    const reply = (url) =>
      says(
        { type: "server_tool_use", id: "s", name: "web_search", input: { query: "returns" } },
        { type: "web_search_tool_result", tool_use_id: "s", content: [found] },
        part(SAID, { type: "web_search_result_location", url, cited_text: RETURNS }),
      );
    expect(faultsOf(ask, reply(found.url))).toEqual([]);
    expect(faultsOf(ask, reply("https://example.org/other"))).toEqual(SOURCE);
  });
});

describe("OpenAI", () => {
  const says = (text, ...annotations) => ({ role: "assistant", content: [{ type: "output_text", text, annotations }] });

  it("holds the sentence before a file citation against that file's results", () => {
    const results = [RETURNS, WARRANTY].map((text, at) => ({ file_id: `file-${at}`, filename: "terms.md", text }));
    const search = { type: "file_search_call", id: "f", queries: ["returns"], results };
    const reply = (file_id) =>
      says(`${SAID} Cover lasts 24 months.`, { type: "file_citation", file_id, index: SAID.length });
    expect(faultsOf(ask, search, reply("file-0"))).toEqual([]);
    expect(faultsOf(ask, search, reply("file-1"))).toEqual(CONTENT);
    expect(faultsOf(ask, search, reply("file-9"))).toEqual(SOURCE);
    expect(faultsOf(ask, search, { ...search, id: "g", results: null }, reply("file-9"))).toEqual([]);
  });

  it("holds a page against the sources of the search, if they are shown", () => {
    const search = (sources?) => ({ type: "web_search_call", id: "w", action: { type: "search", sources } });
    const shown = search([{ type: "url", url: "https://example.org/returns/" }]);
    const reply = (url) => says("You can return it.", { type: "url_citation", url, start_index: 0, end_index: 18 });
    expect(faultsOf(ask, shown, reply("https://example.org/returns?utm_source=openai"))).toEqual([]);
    expect(faultsOf(ask, shown, reply("https://example.org/other"))).toEqual(SOURCE);
    expect(faultsOf(ask, shown, search(), reply("https://example.org/other"))).toEqual([]);
  });
});

it("holds a Gemini segment against its chunks, which are evidence too", () => {
  const chunks = [...[RETURNS, WARRANTY].map((text) => ({ retrievedContext: { text } })), { web: { title: "Shop" } }];
  const reply = (...groundingChunkIndices) => ({
    role: "model",
    parts: [{ text: `Voilà. ${SAID}` }],
    groundingMetadata: {
      groundingChunks: chunks,
      groundingSupports: [{ segment: { text: SAID }, groundingChunkIndices }],
    },
  });
  expect(faultsOf(ask, reply(0))).toEqual([]);
  expect(faultsOf(ask, reply(1))).toEqual(CONTENT);
  expect(faultsOf(ask, reply(1, 2))).toEqual([]);
  expect(faultsOf(ask, reply(3))).toEqual(SOURCE);
});

it("holds an AI SDK source against the results of the search", () => {
  const output = [{ type: "web_search_result", url: "https://example.org/returns" }];
  const reply = (url) => ({
    role: "assistant",
    parts: [
      { type: "tool-web_search", toolCallId: "s", state: "output-available", input: {}, output },
      { type: "source-url", sourceId: "a", url },
      { type: "text", text: "You can return it." },
    ],
  });
  expect(faultsOf(ask, reply("https://example.org/returns"))).toEqual([]);
  expect(faultsOf(ask, reply("https://example.org/other"))).toEqual(SOURCE);
});

it("passes over citation objects that are malformed", () => {
  const citations = [null, 7, { document_index: "x", url: 3, index: -1, start_index: 9, end_index: 2 }];
  const groundingMetadata = { groundingChunks: [null], groundingSupports: [{ segment: 1 }, null] };
  const content = [{ type: "text", text: "You can return it.", citations }];
  expect(faultsOf(ask, { role: "assistant", content, groundingMetadata })).toEqual([]);
});
