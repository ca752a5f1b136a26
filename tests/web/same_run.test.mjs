// A long run of every mode under both rules is the same to the last bit on Linux, in the browser and
// on Windows. It needs the packages of both ports.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser, native, PACKAGES, ROOT, run, scratch, SINGLE, Visit } from "./page.mjs";

const MODES = [
  ...native("tournament --count 24 --seconds 10 --json").matchAll(/"mode": "(\w+)"/g),
].map((match) => match[1]);
const SCRIPT = readFileSync(join(ROOT, "tests/script/every-state.lua"), "utf8");
writeFileSync(join(scratch, "every-state.lua"), SCRIPT);
const RULES = {
  classic: [],
  arcade: ["waves.endless=on", "assist.invincible=on", "assist.aim=on"],
};
// The arcade's is a whole game, and as long again in the endless waves.
const SECONDS = { classic: 3600, arcade: 1200 };
const visit = await Visit.open(await launchBrowser(), SINGLE);
after(() => visit.context.browser().close());

/** SQLite hashes each number by its bits. */
function hashOf(recording) {
  const hash = run(
    "sqlite3",
    recording,
    "SELECT max(time) FROM signals",
    ".sha3sum signals",
    ".sha3sum events",
    ".sha3sum script_output",
  );
  rmSync(join(scratch, "run.flow"));
  return hash;
}

for (const [index, mode] of [...new Set(MODES), "every-state.lua"].entries()) {
  for (const [rules, more] of Object.entries(RULES)) {
    test(`${mode} under the ${rules} rules`, async () => {
      const bot = [
        `bot.skill=${(index + 1) / 13}`,
        `bot.hands=${index % 2 ? "pointer" : "direct"}`,
      ];
      const options = [
        `mode=${mode}`,
        `rules=${rules}`,
        `seed=${index}`,
        `seconds=${SECONDS[rules]}`,
        "record=run.flow",
        ...[...bot, ...more].map((pair) => `set=${pair}`),
      ];
      const words = ["sim", ...options.map((option) => `--${option}`)];
      native(words.join(" "));
      const expected = hashOf("run.flow");
      assert.equal(expected.split("\n")[0], `${SECONDS[rules]}.0`);
      run("wine", join(PACKAGES, "flowstate.exe"), ...words);
      assert.equal(hashOf("run.flow"), expected, "on Windows");
      const script = `every-state.lua=${encodeURIComponent(SCRIPT)}`;
      await visit.page.goto(`${SINGLE}?command=sim&${options.join("&")}#${script}`);
      const path = await visit.download(() =>
        visit.page.getByRole("link", { name: "run.flow" }).click(),
      );
      assert.equal(hashOf(path), expected, "in the browser");
    });
  }
}
