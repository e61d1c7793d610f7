// What the scripts of this folder share with each other and with src/ui.

/** The detail of a `step` event. */
interface Step {
  index: number;
  count: number;
  phase: string | null;
  rule: string | null;
  sentence: string | null;
}

interface Embedded {
  go(index: number): void;
  step(isForward: boolean): void;
  permalink(): string;
}

/** wasm-bindgen's bindings. Calling them instantiates the module. */
interface Engine {
  (input: { module_or_path: Response }): Promise<unknown>;
  Embedded: new (element: Element, content: string, attributes: string[], appUrl: string, onStep: (report: string) => void) => Embedded;
  onFailure(report: (message: string) => void): void;
  startApp(): void;
}

/** The one global, named after the version. */
interface Shared {
  engine?: Engine;
  /** The WebAssembly, compressed by zlib, in base64. */
  packed?: string;
  load?: () => Promise<Engine>;
}
