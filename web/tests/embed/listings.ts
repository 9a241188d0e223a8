// One program, marked up as each tool marks it up. docs/code-blocks.md names the versions.

export const PROGRAM = "Ptr<int> a = new int(7);\n\nif (a && 1 < 2) {\n  cout << *a;\n}\n";

const LINES = PROGRAM.trimEnd().replaceAll("&", "&amp;").replaceAll("<", "&lt;").split("\n");
const each = (form: (line: string, number: number) => string, between = "\n") =>
  LINES.map((line, index) => form(line.replace("new", '<span class="k">new</span>'), index + 1)).join(between);

export const TEXT = `${each((line) => line)}\n`;
const NUMBERS = each((_, number) => `${number}`);
const NUMBERED = each((line, number) => `<span class="linenos">${number}</span>${line}`);
const COPY = '<button title="Copy">Copy</button>';
const TITLE = '<span class="filename">seven.cpp</span>';
const pygmentsTable = (head: string, listing: string) =>
  `<table class="highlighttable">${head}<tr><td class="linenos"><div class="linenodiv"><pre>${NUMBERS}</pre></div></td>` +
  `<td class="code"><div>${listing}</div></td></tr></table>`;
const pandoc = (after = (_: number) => "") =>
  `<pre class="sourceCode cpp ptr-playground"><code class="sourceCode cpp">${each(
    (line, number) => `<span id="cb-${number}"><a href="#cb-${number}"></a>${line}${after(number)}</span>`,
  )}</code></pre>`;
const REVEAL_TABLE = `<table class="hljs-ln">${each(
  (line, number) =>
    `<tr><td class="hljs-ln-numbers"><div data-line-number="${number}"></div></td>` +
    `<td class="hljs-ln-code"><div>${line || " "}</div></td></tr>`,
  "",
)}</table>`;

const AT = { at: "end" };

/** The markup, the keys that it gives, and what is left to read beside the playground. */
export const LISTINGS: Record<string, [markup: string, keys: Record<string, string>, left?: string]> = {
  "by hand": [`<pre class="ptr-playground" data-at="end" data-readonly>${TEXT}</pre>`, { ...AT, readonly: "" }],
  "indented with its page, with CRLF and breaks": [
    `<pre class="ptr-playground"><code>\r\n${each((line) => `    ${line}`, "<br>")}\r\n  </code></pre>`,
    {},
  ],
  "in a span": [`<pre><span class="ptr-playground" data-at="end">${TEXT}</span></pre>`, AT],
  MkDocs: [`<pre class="ptr-playground"><code class="language-cpp" data-at="end">${TEXT}</code></pre>`, AT],
  codehilite: [`<div class="ptr-playground codehilite"><pre><span></span><code>${TEXT}</code></pre></div>`, {}],
  "superfences, with a title, a button and a bare key": [
    `<div class="ptr-playground highlight" data-at="end" data-readonly="data-readonly">${TITLE}` +
      `<pre><span></span><nav>${COPY}</nav><code>${TEXT}</code></pre></div>`,
    { ...AT, readonly: "", "from-listing": "seven.cpp" },
  ],
  "superfences without Pygments": [
    `<pre class="highlight"><code class="language-cpp ptr-playground" data-at="end">${TEXT}</code></pre>`,
    AT,
  ],
  "superfences, numbers in a table": [
    `<div class="ptr-playground highlight" data-at="end">${pygmentsTable(
      `<tr><th colspan="2" class="filename">${TITLE}</th></tr>`,
      `<pre><code>${TEXT}</code></pre>`,
    )}</div>`,
    { ...AT, "from-listing": "seven.cpp" },
  ],
  "superfences, inline numbers": [
    `<div class="ptr-playground highlight"><pre><code>${NUMBERED}</code></pre></div>`,
    {},
  ],
  "superfences, pymdownx-inline numbers": [
    `<div class="ptr-playground highlight"><pre><code>${each(
      (line, number) => `<span class="linenos" data-linenos="${number} "></span>${line}`,
    )}</code></pre></div>`,
    {},
  ],
  "Material's annotation": [
    `<div class="ptr-playground highlight"><pre><code>${TEXT.trimEnd()}` +
      '<aside class="md-annotation"><div class="md-tooltip">The end</div></aside>\n</code></pre></div>',
    {},
  ],
  "Sphinx, with numbers and a button": [
    `<div class="ptr-playground highlight-cpp"><div class="highlight"><pre>${NUMBERED}\n</pre>${COPY}</div>\n</div>`,
    {},
  ],
  "Sphinx, numbers in a table": [
    `<div class="ptr-playground highlight-cpp"><div class="highlight">${pygmentsTable("", `<pre>${TEXT}</pre>`)}</div></div>`,
    {},
  ],
  "kramdown with Rouge": [
    '<div class="language-cpp ptr-playground highlighter-rouge" data-at="end"><div class="highlight">' +
      `<pre class="highlight"><code>${TEXT}</code></pre></div></div>`,
    AT,
  ],
  "kramdown with Rouge's numbers": [
    '<div class="ptr-playground highlighter-rouge" data-at="end"><div class="highlight"><pre class="highlight"><code>' +
      `<table class="rouge-table"><tr><td class="rouge-gutter gl"><pre class="lineno">${NUMBERS}\n</pre></td>` +
      `<td class="rouge-code"><pre>${TEXT}</pre></td></tr></table></code></pre></div></div>`,
    AT,
  ],
  "kramdown without Rouge": [`<pre class="ptr-playground" data-at="end"><code>${TEXT}</code></pre>`, AT],
  mdBook: [
    `<pre><div class="buttons">${COPY}</div>` +
      `<code class="language-cpp ptr-playground at=end panels=code+diagram hljs">${TEXT}</code></pre>`,
    { ...AT, panels: "code,diagram" },
  ],
  Pandoc: [`<div class="sourceCode" data-at="end" data-fixes="0">${pandoc()}</div>`, { ...AT, fixes: "0" }],
  "Quarto, with a title, an annotation and a button": [
    '<div class="code-with-filename"><div class="code-with-filename-file"><pre><strong>seven.cpp</strong></pre></div>' +
      `<div class="code-copy-outer-scaffold"><div class="sourceCode" data-at="end">${pandoc((number) =>
        number === 4 ? '<a class="code-annotation-anchor">1</a>' : "",
      )}</div>${COPY}</div></div>`,
    AT,
    "seven.cpp",
  ],
  "reveal.js, with numbers and two steps": [
    `<pre class="ptr-playground" data-at="end"><code>${REVEAL_TABLE}</code><code class="fragment">${REVEAL_TABLE}</code></pre>`,
    AT,
  ],
  "a wrapping div, with prose": [
    '<div class="ptr-playground" data-at="end" data-theme="dark" data-example="cycle"><p>Watch a.</p>' +
      `<div class="highlight-cpp"><div class="highlight"><pre data-theme="light">${TEXT}</pre></div></div></div>`,
    { ...AT, theme: "light" },
    "Watch a.",
  ],
  "a box that only shares a wrapper's class": [
    `<div class="highlight">Mind this. <pre class="ptr-playground">${TEXT}</pre></div>`,
    {},
    "Mind this.",
  ],
};
