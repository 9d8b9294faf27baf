// The part of isolated-vm that Cardroom uses, which is the same in releases 5 to 7.
// The package's own types cannot serve: which release is installed depends on the Node version.

export interface IsolatedVm {
  Isolate: new (options: { memoryLimit: number }) => Isolate;
}

export interface Isolate {
  /** Nanoseconds. It is true CPU time on Linux, and close to wall time elsewhere. */
  readonly cpuTime: bigint;
  readonly isDisposed: boolean;
  compileScriptSync(code: string, options: { filename: string }): Script;
  createContextSync(): Context;
  dispose(): void;
}

export interface Context {
  release(): void;
}

export interface Script {
  runSync(context: Context, options: { reference: true }): Reference;
}

export interface Reference {
  /** `timeout` is wall time. */
  applySync(
    receiver?: undefined,
    args?: unknown[],
    options?: { timeout?: number; arguments?: { copy: true } },
  ): unknown;
  getSync(property: string, options: { reference: true }): Reference;
  derefInto(): unknown;
  release(): void;
}
