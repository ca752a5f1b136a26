// Writing a controller in the page.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser, native, scratch, SINGLE, Visit } from "./page.mjs";

const browser = await launchBrowser();
after(() => browser.close());

const button = (visit, name) => visit.page.getByRole("button", { name, exact: true });
const textOf = (visit) => visit.page.locator("#script-text textarea");
const statusSays = (visit, words) =>
  visit.page.locator("#script-status").getByText(words).waitFor();

async function write(visit, text) {
  await textOf(visit).click();
  await visit.press("Control+a");
  await visit.page.keyboard.insertText(text);
}

/** As the native program reads it from the last minute. */
async function rateNow(visit) {
  await visit.page.waitForTimeout(400);
  await visit.page.locator("#canvas").focus();
  const recording = await visit.download(() => visit.press("y"));
  const rows = native(`replay ${recording} --csv -`).trim().split("\n");
  return Number(rows.at(-1).split(",")[rows[0].split(",").indexOf("rate")]);
}

test("a student writes a controller, keeps it, hands it in and has it ranked", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?seed=1`);
  await button(visit, "Write a controller").click();
  await visit.reach("lab");
  assert.match(await textOf(visit).inputValue(), /function rate\(signals\)/);

  await write(visit, "constant('push', 0.03)\nfunction rate(signals)\n  return push\nend");
  await visit.control("push").waitFor({ state: "attached" });
  assert.equal(await rateNow(visit), 0.03);

  const broken = "function rate(signals)\n  return signals.skil_level - signals.level\nend";
  await write(visit, broken);
  await statusSays(
    visit,
    "mine.lua:2: there is no signals.skil_level; did you mean 'skill_level'?",
  );
  assert.match(await visit.page.locator(".pce-line.wrong").textContent(), /skil_level/);
  assert.equal(await rateNow(visit), 0.03);

  await visit.page.reload();
  await statusSays(visit, "mine.lua:2:");
  assert.equal(await textOf(visit).inputValue(), broken);

  const mended = broken.replace("skil_", "skill_");
  await write(visit, mended);
  await visit.page.getByLabel("Name").fill("Zoë, 2");
  await visit.press("Enter");
  await statusSays(visit, "Running");
  const file = await visit.download(() => button(visit, "Download").click());
  assert.equal(file, join(scratch, "Zoë, 2.lua"));
  assert.equal(readFileSync(file, "utf8"), mended);

  await button(visit, "Rank it").click();
  await visit.page
    .locator("#screen-name")
    .getByText("standings")
    .waitFor({ state: "attached", timeout: 300_000 });
  const table = await visit.download(() => visit.click("Save as CSV"));
  assert.equal(
    readFileSync(table, "utf8"),
    native(`tournament --seed 1 --entries ${scratch} --csv -`),
  );
  await visit.close();
});

test("a link carries a script and its sliders, and never replaces the visitor's own", async () => {
  const author = await Visit.open(browser, SINGLE);
  await button(author, "Write a controller").click();
  const text =
    "-- é & <b> # 100%\nconstant('lift', 0.5, 0, 1)\nfunction rate() return 0 + lift / 10 end";
  await write(author, text);
  await author.control("lift").waitFor({ state: "attached" });
  await author.page.mouse.click(...(await author.place("lift", 0.8)));
  const link = await author.copyLink();
  const rate = await rateNow(author);
  assert.notEqual(rate, 0.05);
  await write(author, "function rate() return 0.01 end -- my own");
  await author.page.waitForTimeout(1500);

  const reader = await Visit.open(author.context, link);
  await statusSays(reader, "Running");
  assert.equal(await textOf(reader).inputValue(), text);
  assert.equal(await rateNow(reader), rate);
  await write(reader, "function rate() return 0.02 end");
  await button(reader, "Others…").click();
  await reader.control("mine-2.lua").waitFor({ state: "attached" });
  await reader.click("mine.lua");
  assert.match(await textOf(reader).inputValue(), /my own/);
  await reader.close();
});

test("a link's script that runs away or reaches out is refused as on the command line", async () => {
  const visit = await Visit.open(browser, SINGLE);
  for (const text of [
    "while true do pcall(function() while true do end end) end",
    "local function f() return 1 + f() end f()",
    "local s = 'a' while true do s = s .. s end",
    "local function f() string.gsub('a', 'a', f) end f()",
    "io.open('settings.ini')",
  ]) {
    writeFileSync(join(scratch, "bad.lua"), text);
    await visit.page.goto("about:blank");
    await visit.page.goto(`${SINGLE}?mode=bad.lua#bad.lua=${encodeURIComponent(text)}`);
    const [title, message] = await visit.result();
    assert.equal(title, "This link does not work");
    assert.throws(() => native("sim --mode bad.lua"), { status: 2, stderr: `${message}\n` });
  }
  await visit.page.goto(`${SINGLE}?mode=../home/mine.lua`);
  assert.match((await visit.result())[1], /cannot name a folder/);
  await visit.close();
});

test("a class's files are ranked when they are opened together", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?seed=1`);
  await visit.click("Home", "Tournament");
  await visit.page.mouse.click(...(await visit.place("Simulated players", 0.48)));
  await visit.page.mouse.click(...(await visit.place("Length of each run", 0.48)));
  await visit.click("Home");
  const files = {
    "still.lua": "\uFEFFfunction rate()\r\n  return 0\r\nend\r\n",
    "calm.ini": "[dda]\ngain = 0.004",
    "oops.lua": "function rate() return 'up' end",
    "notes.txt": "none",
  };
  await visit.page.locator("#picker").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await visit.says("still: never moves");
  await visit.says(/\d calm: /);
  await visit.says("- oops: oops.lua:1: rate() must return a number");
  await visit.close();
});

test("a lesson's script is mended in the editor", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?lesson=10&step=4`);
  await visit.click("Edit the script");
  assert.match(await textOf(visit).inputValue(), /It has two faults/);
  const chart = () => visit.page.locator("#canvas").screenshot();
  await visit.page.waitForTimeout(1000);
  const before = await chart();
  await write(visit, "function rate() return -1 end");
  while (before.equals(await chart())) {
    await visit.page.waitForTimeout(100);
  }
  await visit.reach("lessons");
  await visit.close();
});
