// C++ one token at a time, for colour. A grammar would be ten times the download, and no surer of a half-typed snippet.
import type { StringStream } from "@codemirror/language";

const KEYWORDS = new Set(
  `alignas alignof and auto bool break case catch char class concept const const_cast consteval constexpr constinit
  continue decltype default delete do double dynamic_cast else enum explicit extern final float for friend goto if inline
  int long mutable namespace new noexcept not operator or override private protected public reinterpret_cast requires
  return short signed sizeof static static_assert static_cast struct switch template this throw try typedef typeid
  typename union unsigned using virtual void volatile while`.split(/\s+/),
);
const CONSTANT = /^(true|false|nullptr|NULL)$/;
const BEFORE_TYPE = /^(struct|class|enum|union|typename|namespace|using|new)$/;
const STANDARD_TYPE = /^(string|String|Object|Class|Ptr|\w+_t)$/;

const WORD = /^[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
const NUMBER = /^\.?\d(?:[eEpP][+-]|[\w.]|'\w)*/;
const QUOTED = /^(?:u8|[uUL])?(["'])(?:\\.|(?!\1).)*\1?/;
const RAW_START = /^(?:u8|[uUL])?R"([^\s()\\]{0,16})\(/;
/** What follows a type: `::`, a name being declared, or arguments that are not those of a call. */
const AFTER_TYPE = /^(?:::|\s+(?!(?:and|or)\b)[\p{L}_]|[*&]+\s+[\p{L}_]|<[\w\s:,*&<>()[\]]*>(?![(\w>]))/u;

/** The names of highlighting tags. Null is for what has no colour. */
export type TokenKind =
  "keyword" | "typeName" | "string" | "number" | "comment" | "docComment" | "derefOperator" | null;

export interface TokenState {
  /** A block comment or a raw string that is still open, and what will end it. */
  unfinished?: { kind: TokenKind; end: string };
  previous: string;
  types: Set<string>;
}

function readRest(stream: StringStream, state: TokenState, kind: TokenKind, end: string): TokenKind {
  const isEnded = stream.skipTo(end) && stream.match(end);
  if (!isEnded) stream.skipToEnd();
  state.unfinished = isEnded ? undefined : { kind, end };
  return kind;
}

function kindOfWord(stream: StringStream, { previous, types }: TokenState): TokenKind {
  const word = stream.current();
  if (CONSTANT.test(word)) return "number";
  if (KEYWORDS.has(word)) return "keyword";
  if (previous === "." || previous === "->" || previous === "#define") return null;
  if (BEFORE_TYPE.test(previous)) types.add(word);
  return types.has(word) || STANDARD_TYPE.test(word) || stream.match(AFTER_TYPE, false) ? "typeName" : null;
}

function readCode(stream: StringStream, state: TokenState): TokenKind {
  const raw = stream.match(RAW_START) as RegExpMatchArray | null;
  if (raw) return readRest(stream, state, "string", `)${raw[1]}"`);
  if (stream.match(QUOTED) || (state.previous === "#include" && stream.match(/^<[^>]*>?/))) return "string";
  if (stream.match(NUMBER)) return "number";
  if (stream.match(/^#\s*\w+/)) return "keyword";
  if (stream.match(WORD)) return kindOfWord(stream, state);
  if (stream.match("->")) return "derefOperator";
  stream.match(/^(?:::|.)/su);
  return null;
}

/** The stream must not be at a space. */
export function readToken(stream: StringStream, state: TokenState): TokenKind {
  if (state.unfinished) return readRest(stream, state, state.unfinished.kind, state.unfinished.end);
  if (stream.match(/^\/\/>.*/s)) return "docComment";
  if (stream.match(/^\/\/.*/s)) return "comment";
  if (stream.match("/*")) return readRest(stream, state, "comment", "*/");
  const kind = readCode(stream, state);
  state.previous = stream.current();
  return kind;
}
