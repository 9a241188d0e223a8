/** The engine's WebAssembly, split into streams, as xz and in base64: the site's build supplies it. */
declare module "virtual:packed-wasm" {
  const text: string;
  export default text;
}
