// What the compiled engine and its page share as globals. See `parlour.browser.teavm.Bridge`.

/** How a call turned out: its reply, a refusal for the reader, or a fault of Parlour's own. */
interface EngineOutcome {
  reply?: any;
  refusal?: string;
  failure?: string;
  /** Whether the failure is that an asset could not be fetched. */
  unreachable?: boolean;
}

declare function parlourEngine(name: string, request?: unknown): EngineOutcome;

/** Gives the engine a resource that is not embedded in it. */
declare var parlourResource: ((name: string) => Uint8Array | undefined) | undefined;

/** Only in a worker. */
declare function importScripts(...addresses: string[]): void;
