// What cpp/bindings/bindings.cpp exports. cpp/engine/playback.h says what each means.
declare module "*/build/engine/engine.js" {
  export interface Playback {
    setView(showRuntime: boolean, unfolded: string): void;
    report(): string;
    outline(): string;
    snapshot(step: number, grain: number, serial: number, after: number): string;
    summaries(first: number, count: number): string;
    marks(): string;
    details(box: string, step: number): string;
    anchorOf(step: number): string;
    neighbour(step: number, direction: number, grain: number): number;
    stepAt(line: number, visit: number, operation: number): number;
    delete(): void;
  }

  export default function createModule(options: { wasmBinary: Uint8Array; locateFile(name: string): string }): Promise<{
    Playback: new (source: string, maxSteps: number) => Playback;
    checkPointer(source: string): string;
    standalone(source: string): string;
  }>;
}
