// Both ways of installing from a git URL, outside the checkout.

import { existsSync, mkdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { PACKAGE, ROOT } from "../../scripts/paths.js";
import { ADDRESS, ANY_PORT, VERSION, expect, playAndOpenARoom, run, test } from "./support.js";

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target");

test.describe.configure({ timeout: 20 * 60_000 });

/** A repository of the files that git would take from the checkout, changes included. It gives the URL. */
function publish(folder) {
  const repository = join(folder, "brickfall.git");
  run("git", ["init", "--bare", repository]);
  const git = (...args) => run("git", ["--git-dir", repository, "--work-tree", ROOT, ...args], { cwd: ROOT });
  git("add", "--all");
  git("-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--no-gpg-sign", "--message=Everything");
  return pathToFileURL(repository).href;
}

/** Saves a second cold build. Cargo goes by the files' times, and still fails on one that the clone lacks. */
function lendToolsAndBuilds(clone) {
  const files = run("git", ["ls-files", "-z"], { cwd: clone }).split("\0").filter(Boolean);
  for (const name of ["node_modules", ".tools"].filter((it) => existsSync(join(ROOT, it)))) {
    symlinkSync(join(ROOT, name), join(clone, name));
  }
  mkdirSync(join(clone, "target"));
  const builds = ["rebuilt-std", "relay", run("rustc", ["--print", "host-tuple"]).trim()].map((it) => join(TARGET, it));
  run("cp", ["-Rp", ...builds.filter(existsSync), join(clone, "target")]);
  for (const name of new Set([...files, ...files.map(dirname)])) {
    const { atime, mtime } = statSync(join(ROOT, name));
    utimesSync(join(clone, name), atime, mtime);
  }
}

test("a clone and ./x install put the whole game on the PATH", async ({ page, otherDevice, folder, start }) => {
  const [clone, bin] = [join(folder, "clone"), join(folder, ".local/bin")];
  run("git", ["clone", publish(folder), clone]);
  expect(existsSync(join(clone, "dist"))).toBe(false);
  lendToolsAndBuilds(clone);

  // Cargo and rustup keep their real homes.
  const homes = { CARGO_HOME: join(process.env.HOME, ".cargo"), RUSTUP_HOME: join(process.env.HOME, ".rustup") };
  const env = { ...homes, ...process.env, HOME: folder, PATH: bin + delimiter + process.env.PATH, CARGO_TARGET_DIR: undefined };
  expect(run("./x", ["install"], { cwd: clone, env })).toContain("Start it with: brickfall");
  run("rm", ["-rf", clone]);

  expect(run("brickfall", ["--version"], { env })).toBe(`brickfall ${VERSION}\n`);
  await playAndOpenARoom(page, otherDevice, (await start(join(bin, "brickfall"), ANY_PORT))[0]);
});

test("./x install refuses a bad folder before it builds anything", ({ folder }) => {
  writeFileSync(join(folder, "file"), "");
  const install = (...args) => () => run(join(ROOT, "x"), ["install", ...args], { cwd: folder });
  expect(install("file/bin")).toThrow("cannot write to file/bin");
  expect(install("my", "games")).toThrow("give one folder");
  expect(install("--prefix=bin")).toThrow("give a folder");
});

test("cargo install gives the bare relay, which says where the game is", async ({ page, otherDevice, folder, start }) => {
  // Unoptimised, as the relay's tests are, it can use the dependencies that they have compiled.
  mkdirSync(join(folder, "target"));
  run("cp", ["-Rp", join(TARGET, "relay"), join(folder, "target")]);
  const quickly = ["--profile", "relay", "--target-dir", join(folder, "target")];
  run("cargo", ["install", "--locked", "--git", publish(folder), "brickfall-relay", "--root", folder, ...quickly], {
    cwd: folder,
    env: { ...process.env, CARGO_PROFILE_RELAY_OPT_LEVEL: "0" },
  });
  const relay = join(folder, "bin/brickfall-relay");
  expect(run(relay, ["--version"])).toBe(`brickfall-relay ${VERSION}\n`);

  const [url, name, advice] = await start(relay, ANY_PORT, [ADDRESS, /(.*) is at/, /(This relay[^]*--site)/]);
  expect([name, advice]).toEqual(["The relay", expect.stringContaining("./x install")]);
  await page.goto(url);
  await expect(page.locator("body")).toContainText("brickfall-site.zip");

  run("unzip", [join(PACKAGE, "brickfall-site.zip"), "-d", join(folder, "site")]);
  await playAndOpenARoom(page, otherDevice, (await start(relay, [...ANY_PORT, "--site", "site"]))[0]);
});
