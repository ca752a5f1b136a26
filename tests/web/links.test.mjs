// Links as command lines, and the size of what is loaded.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { launchBrowser, native, PACKAGES, scratch, serveSite, SINGLE, Visit } from "./page.mjs";

const browser = await launchBrowser();
const site = await serveSite();
after(() => browser.close());

function refusalOf(line) {
  try {
    native(line);
  } catch (error) {
    return error.stderr.trim();
  }
  assert.fail(`${line} was accepted`);
}

test("a bad link shows the command line's message, as text", async () => {
  const visit = await Visit.open(browser, SINGLE);
  for (const [parameters, line] of [
    ["mode=flwo", "--mode=flwo"],
    ["sead=3", "--sead=3"],
    ["seconds=1e99", "--seconds=1e99"],
    ["lab=perhaps", "--lab=perhaps"],
    ["lesson=99", "lesson 99"],
    ["command=compair", "compair"],
    ["command=sim&set=enemy.opening_count=99999999", "sim --set=enemy.opening_count=99999999"],
    ["config=settings.ini", "--config=settings.ini"],
    ["bot=<img%09src=x%09onerror=alert(1)>", "--bot=<img\tsrc=x\tonerror=alert(1)>"],
  ]) {
    await visit.page.goto(`${SINGLE}?${parameters}`);
    const [title, text] = await visit.result();
    assert.deepEqual([title, text.trim()], ["This link does not work", refusalOf(line)]);
  }
  await visit.close();
});

test("a link can reach no other site, and none of the user's files", async () => {
  const visit = await Visit.open(browser, site);
  const own = "/home/web_user/.local/share/flowstate";
  for (const parameters of [
    `config=${site}flowstate.js`,
    `lesson=${site}flowstate.js`,
    `force&record=${own}/a.flow`,
    `force&reco=../${own}/a.flow`,
    "folder=..",
  ]) {
    await visit.page.goto(`${site}?${parameters}`);
    assert.match((await visit.result())[1], /a link cannot name a folder or another site/);
  }
  await visit.close();
});

for (const address of [SINGLE, site]) {
  test(`a batch prints what the command line does, and offers its files: ${address.slice(0, 4)}`, async () => {
    const visit = await Visit.open(
      browser,
      `${address}?command=sim&seed=5&mode=bayes&json&screenshot=end.png`,
    );
    assert.deepEqual(await visit.result(), ["Done", native("sim --seed 5 --mode bayes --json")]);
    const picture = await visit.download(() =>
      visit.page.getByRole("link", { name: "end.png" }).click(),
    );
    assert.equal(readFileSync(picture, "latin1").slice(1, 4), "PNG");
    await visit.page.goto(`${address}?command=licences`);
    assert.match((await visit.result())[1], /the Flowstate authors[^]*FreeType[^]*Mediabunny/);
    await visit.close();
  });
}

test("the page is at most 2.5 MB gzipped, and the hosted form 1.5 MB with Brotli", () => {
  assert.ok(gzipSync(readFileSync(join(PACKAGES, "flowstate.html"))).length <= 2.5e6);
  const files = ["index.html", "flowstate.js", "flowstate.wasm"].map((name) =>
    readFileSync(join(scratch, "site", name)),
  );
  assert.ok(files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0) <= 1.5e6);
});
