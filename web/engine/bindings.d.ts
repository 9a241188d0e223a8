// What cpp/bindings/bindings.cpp exports.
declare module "*/build/engine/engine.js" {
  export interface Playback {
    /** Answers in JSON. */
    ask(query: string, args: unknown[]): string;
    delete(): void;
  }

  export default function createModule(options: { wasmBinary: Uint8Array; locateFile(name: string): string }): Promise<{
    Playback: new (project: object, maxSteps: number) => Playback;
    queries(): unknown;
    checkPointer(project: object): string;
    standalone(project: object): string;
  }>;
}
