// What the service worker and its tabs say to each other. The two may be of different releases, so
// these shapes can only gain optional fields. A tab's only request is "take over", to a waiting worker.

export type ToTab = { type: "report" } | { type: "active"; release: string };

/** A tab's answer to "report", on the port that came with it. */
export interface Report {
  release: string;
  canReload: boolean;
  /** Its folder in locales/. A tab of a release that had every language built in leaves it out. */
  language?: string;
}
