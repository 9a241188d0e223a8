// C++ as CodeMirror sees it.
import { StreamLanguage } from "@codemirror/language";
import { follow, type IndentState, indentationOf, startIndentation } from "./indentation";
import { readToken, type TokenState } from "./tokens";

export const cppLanguage = StreamLanguage.define<TokenState & IndentState>({
  name: "cpp",
  startState: () => ({ previous: "", types: new Set(), ...startIndentation() }),
  copyState: (state) => ({ ...state, types: new Set(state.types) }),
  token(stream, state) {
    if (stream.eatSpace()) return null;
    const isContinued = state.unfinished !== undefined;
    const kind = readToken(stream, state);
    const first = stream.string.search(/\S/);
    const isCode = kind !== "comment" && kind !== "docComment" && !isContinued && stream.string[first] !== "#";
    if (isCode) follow(state, stream.current(), stream.column(), stream.start === first);
    return kind;
  },
  indent: (state, text, { unit }) => (state.unfinished ? null : indentationOf(state, text, unit)),
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
    indentOnInput: /^\s*(?:case |(?:default|public|protected|private):|\{|\})$/,
  },
});
