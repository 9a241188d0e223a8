/** The engine's WebAssembly, gzipped and then in base64: the site's build supplies it. */
declare module "virtual:gzipped-wasm" {
  const text: string;
  export default text;
}
