// What the build defines in service-worker.js.

/** A digest of the whole release. */
declare const RELEASE: string;
/** The subresource integrity of each file to store, by name. */
declare const INTEGRITY: Record<string, string>;
