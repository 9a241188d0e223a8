/** A file of the installed package. The bundle, like this source, lies two folders below the package's root. */
export function packageFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}
