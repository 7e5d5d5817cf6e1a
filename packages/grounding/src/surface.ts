import { type Statement, unique } from "@claimgate/text/internal";
import type { Inquiry } from "./claims/inquiry";
import { recordsNear } from "./claims/records";
import type { EvidenceValue, EvidenceView, TextStatement } from "./context";
import { plainWords } from "./evidence/corpus";
import { type Node, pathOf } from "./evidence/node";

function viewOf(node: Node): EvidenceValue {
  const { origin, call } = node.source;
  return { path: pathOf(node), value: node.decoded(), origin, ...(call && { tool: call.name }) };
}

export function evidenceView(inquiry: Inquiry): EvidenceView {
  return {
    get all() {
      return inquiry.store.roots.map(viewOf);
    },
    find(words) {
      const nodes = unique([...inquiry.occurrences(plainWords(words))].map(({ node }) => node));
      if (inquiry.isSpent) throw new Error("The evidence has been searched too often for one text.");
      return nodes.map(viewOf);
    },
  };
}

export function statementView(statement: Statement, inquiry: Inquiry): TextStatement {
  const { line, from, to, span, tokens, subject, verb, object } = statement;
  const tokensIn = (phrase: typeof subject) => (phrase ? line.tokens.slice(phrase.from, phrase.to) : []);
  return {
    text: inquiry.outline.reading.source.slice(span.start, span.end),
    span,
    tokens,
    stance: statement.stanceAt(verb?.at ?? to - 1),
    negated: statement.negation !== undefined,
    subject: tokensIn(subject),
    verb: verb?.lemma,
    object: tokensIn(object),
    get records() {
      return recordsNear(inquiry.link({ line, from, to: from }, statement)).map(viewOf);
    },
  };
}
