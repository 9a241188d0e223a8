/** The engine's WebAssembly, as xz and then in base64: the site's build supplies it. */
declare module "virtual:packed-wasm" {
  const text: string;
  export default text;
}
