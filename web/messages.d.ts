// What the service worker and its tabs say to each other. The two may be of different releases, so
// these shapes must never change. A tab's only request is "take over", to a waiting worker.

export type ToTab = { type: "report" } | { type: "active"; release: string };

/** A tab's answer to "report", on the port that came with it. */
export interface Report {
  release: string;
  canReload: boolean;
}
