// What the build defines in service-worker.js, parts.js and messages.js.

/** A digest of the whole release. */
declare const RELEASE: string;
/** The subresource integrity of each file to store, by name. */
declare const INTEGRITY: Record<string, string>;

/** A file's name and, for a style sheet, its subresource integrity. */
type PartFile = [name: string, integrity?: string];
/** The files of each part that loads later. */
declare const PARTS: Record<string, PartFile[]>;
/** The file of each bundle of messages, by language. */
declare const MESSAGES: Record<string, Record<string, string>>;
