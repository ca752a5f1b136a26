// What a person does in the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  launchBrowser,
  native,
  PHONE,
  ROOT,
  run,
  scratch,
  serveSite,
  SINGLE,
  Visit,
} from "./page.mjs";

const browser = await launchBrowser();
const site = await serveSite();
const BIG_ENEMIES = "seed=1&set=enemy.size=100";
after(() => browser.close());

const lastMinute = (visit) => visit.download(() => visit.press("y"));

function rowsOf(recording) {
  const [names, ...rows] = native(`replay ${recording} --csv -`)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

/** Downloads the last minute until the native program finds such a moment in it. */
async function playUntil(visit, condition) {
  for (let tries = 0; tries < 60; tries++) {
    await visit.page.waitForTimeout(700);
    const row = rowsOf(await lastMinute(visit)).find(condition);
    if (row) {
      return row;
    }
  }
  assert.fail("it never happened");
}

function stored(visit) {
  return visit.page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("flowstate"));
    return result(database.transaction("files").objectStore("files").getAllKeys());
  });
}

async function untilStored(visit, pattern, isThere = true) {
  while ((await stored(visit)).some((name) => pattern.test(name)) !== isThere) {
    await visit.page.waitForTimeout(50);
  }
}

async function pick(visit, ...paths) {
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.page.getByRole("button", { name: "Open a file" }).click(),
  ]);
  await chooser.setFiles(paths);
}

for (const [form, address] of Object.entries({ "a file": SINGLE, "a server": site })) {
  test(`from ${form}: it plays, and choices and recordings survive a reload`, async () => {
    const visit = await Visit.open(browser, `${address}?${BIG_ENEMIES}`);
    await visit.reach("play");
    await visit.page.mouse.move(410, 100);
    await visit.page.mouse.down();
    await visit.press("3");
    await visit.page.keyboard.down("KeyS");
    await playUntil(visit, (row) => row.kills > 0 && row.mode === "flow" && row.player_y > 400);
    await visit.page.mouse.up();
    await visit.page.keyboard.up("KeyS");
    await visit.press("Escape");
    await visit.click("Assists", "Aim");
    await visit.press("Escape", "Escape");
    await untilStored(visit, /settings.ini/);

    await visit.page.reload();
    await visit.click("Menu", "Assists");
    await visit.click("Home", "Arcade", "Start");
    await visit.click("Go straight in", "Menu", "Assists");
    assert.match(await visit.control("Aim").textContent(), /: on$/);
    await visit.click("Home", "Recordings", /last-minute/, "Replay");
    await visit.reach("replay");
    await visit.close();
  });

  test(`from ${form}: a comparison is exported as an MP4 with every frame, and sound`, async () => {
    const visit = await Visit.open(
      browser,
      `${address}?command=compare&seconds=200&seed=1&fps=2&size=640x360`,
    );
    await visit.reach("compare");
    const video = await visit.download(() => visit.click("Export video"));
    const entries = "-v error -count_frames -of json -show_streams".split(" ");
    const [pictures, sound] = JSON.parse(run("ffprobe", ...entries, video)).streams;
    assert.deepEqual(
      [pictures.nb_read_frames, pictures.width, pictures.pix_fmt],
      ["400", 640, "yuv420p"],
    );
    assert.ok(Math.abs(sound.duration - 200) < 0.1);
    const loudness = run("sh", "-c", `ffmpeg -i ${video} -vn -af volumedetect -f null - 2>&1`);
    assert.ok(/max_volume: (\S+)/.exec(loudness)[1] > -30);
    await visit.reach("saved");
    await visit.close();
  });
}

test("a lesson is finished, and its words and answers reach a screen reader", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?lesson=1&step=2`);
  await visit.says("How many of the three will level 6 suit?");
  await visit.page.getByRole("button", { name: "None of them" }).dispatchEvent("click");
  await visit.says("Your guess: None of them");
  while (!(await visit.page.locator("#words").textContent()).includes("step 7 of 7")) {
    await visit.press("PageDown");
  }
  assert.match(
    await visit.page.locator("main").ariaSnapshot(),
    /step 7 of 7: check[^]*button "Show me"/,
  );
  await visit.click("Show me");
  await visit.says("The answer:");
  await visit.click("Finish");
  assert.match(await visit.control(" 1 ").textContent(), /chosen$/);
  await visit.close();
});

test("a slider of the lab is dragged, and the link and the saved settings both have it", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?lab&bot=novice&seed=3`);
  await visit.page.mouse.move(...(await visit.place("gain", 0.52)));
  await visit.page.mouse.down();
  await visit.page.mouse.move(...(await visit.place("gain", 0.62)), { steps: 5 });
  await visit.page.mouse.up();
  const link = await visit.copyLink();
  const gain = /set=dda\.gain=([\d.]+)/.exec(link)[1];
  assert.ok(gain > 0.01);
  const settings = await visit.download(() => visit.click("Save"));
  assert.ok(native(`settings --config ${settings}`).includes(`gain = ${gain}\n`));

  const other = await Visit.open(browser, link);
  await other.reach("lab");
  assert.equal(await other.copyLink(), link);
  await other.close();
  await visit.close();
});

test("the link to each kind of screen opens one with the same link", async () => {
  const visit = await Visit.open(browser, SINGLE);
  for (const [parameters, screen, ...parts] of [
    ["mode=flow&bot=novice&seed=3", "play", "mode=flow", "bot=novice", "seed=3"],
    [
      "rules=arcade&preset=hard&bot=expert&set=assist.aim=on",
      "play",
      "preset=hard",
      "assist.aim=on",
    ],
    ["lesson=4&step=3&utm_source=mail", "lessons", "lesson=4&step=3"],
    ["command=compare&modes=dda,bayes&seed=2", "compare", "modes=dda,bayes", "skill_after"],
    ["command=compare&bots=you,expert&mode=elo", "compare", "modes=elo,elo&bots=you,expert"],
    ["command=levels+view&target=0.6", "levels", "target=0.6"],
  ]) {
    await visit.page.goto(`${SINGLE}?${parameters}`);
    await visit.reach(screen);
    const link = await visit.copyLink();
    parts.forEach((part) => assert.ok(link.includes(part), `${link} lacks ${part}`));
    await visit.page.goto(link);
    await visit.reach(screen);
    assert.equal(await visit.copyLink(), link);
  }
  for (const [parameters, screen] of [
    ["command=compare&guided", "round"],
    ["rules=arcade&seconds=200&set=assist.auto_fire=on&set=video.paced=off&theme=light", "play"],
  ]) {
    await visit.page.goto(`${SINGLE}?${parameters}`);
    await visit.reach(screen);
    await visit.page.waitForTimeout(500);
  }
  assert.deepEqual(await stored(visit), [], "a link changes nothing that is saved");
  await visit.close();
});

test("recordings come in by the picker, are reported on and are deleted; other files by a drop", async () => {
  const names = ["Zoë's.flow", "<b>.flow"].map((name) => join(scratch, name));
  names.forEach((name) => native(`sim --seconds 20 --record ${name} --force`));
  const visit = await Visit.open(browser, SINGLE);
  await visit.reach("play");
  await pick(visit, ...names);
  await visit.click("All");
  const page = readFileSync(await visit.download(() => visit.click("Report")), "utf8");
  assert.ok(page.includes("Zoë") && !page.includes("<b>.flow") && page.includes(".flow"));
  await visit.click("Close");
  await untilStored(visit, /flow$/);
  await visit.click("Delete", "Sure");
  await untilStored(visit, /flow$/, false);

  const drop = async (text) => {
    const dataTransfer = await visit.page.evaluateHandle((contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "mine.txt"));
      return transfer;
    }, text);
    await visit.page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  };
  await drop(readFileSync(join(ROOT, "assets/lessons/flow.txt"), "utf8"));
  await visit.says("Flow is a ratio");
  await drop("1..F/.#../~..2\n");
  await visit.reach("levels");
  await drop("\ufeff[dda]\r\ngain = 0,05\r\n");
  await visit.reach("play");
  assert.match(await visit.copyLink(), /dda\.gain=0\.05/);
  await drop("[dda]\ngian = 1\n");
  await visit.says(/mine.txt:2.*did you mean/);
  await visit.close();
});

test("a painted level is not lost to a reload, and is downloaded when its screen is closed", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?command=levels+view&seed=1`);
  await visit.click("water", "Board", "stone", "Board");
  const [question] = await Promise.all([
    visit.page
      .waitForEvent("dialog")
      .then(async (dialog) => (await dialog.dismiss(), dialog.type())),
    visit.page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  assert.equal(question, "beforeunload");
  assert.match(native(`levels simulate ${await visit.download(() => visit.click("Close"))}`), /#/);
  await visit.reach("home");
  await visit.close();
});

test("a tournament runs, and its standings are downloaded", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?seed=1`);
  await visit.click("Home", "Tournament");
  for (const slider of ["Simulated players", "Length"]) {
    await visit.page.mouse.move(...(await visit.place(slider, 0.1)));
    await visit.press(...Array(10).fill("ArrowLeft"));
  }
  await visit.click("Run");
  const table = readFileSync(await visit.download(() => visit.click("Save as CSV")), "utf8");
  assert.equal(table, native("tournament --seed 1 --count 24 --seconds 30 --csv -"));
  await visit.close();
});

test("on a phone, two thumbs move and fire at once, and the canvas has every pixel", async () => {
  const visit = await Visit.open(browser, `${SINGLE}?${BIG_ENEMIES}`, PHONE);
  await visit.reach("play");
  const size = await visit.page
    .locator("canvas")
    .evaluate((canvas) => [canvas.width / canvas.clientWidth, canvas.height]);
  assert.deepEqual(size, [3, 1170]);
  const device = await visit.context.newCDPSession(visit.page);
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await touch("touchStart", [100, 250]);
  await touch("touchStart", [100, 250], [680, 250]);
  await touch("touchMove", [100, 300], [680, 200]);
  await playUntil(visit, (row) => row.kills > 0 && row.player_y > 400);
  await touch("touchEnd");
  await visit.tap("Menu", "Home", "Learn", " 2 ", "Next");
  await visit.says("step 2 of");
  await visit.close();
});

test("the browser keeps its keys, Tab leaves the canvas, and that or hiding pauses", async () => {
  const visit = await Visit.open(browser, SINGLE);
  await visit.reach("play");
  await visit.page.evaluate(() =>
    addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)),
  );
  for (const [key, isTaken] of [
    ["Space", true],
    ["F9", false],
    ["Control+KeyB", false],
    ["Tab", false],
  ]) {
    await visit.press(key);
    assert.equal(await visit.page.evaluate(() => window.taken), isTaken, key);
  }
  assert.equal(
    await visit.page.evaluate(() => document.activeElement.textContent.trim()),
    "Write a controller",
  );
  await visit.click("Go on");
  assert.equal(await visit.control("Go on").count(), 0);
  await visit.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await visit.control("Go on").waitFor({ state: "attached" });
  await visit.close();
});

test("play is heard, in pieces with no gaps between them", async () => {
  const before = () => {
    const start = AudioBufferSourceNode.prototype.start;
    window.pieces = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      const isHeard = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      window.pieces.push({ first: Math.round(when * 48000), count: this.buffer.length, isHeard });
      start.call(this, when);
    };
  };
  const visit = await Visit.open(browser, SINGLE, { before });
  await visit.reach("play");
  await visit.page.keyboard.down("Space");
  await visit.page.waitForFunction(
    () => window.pieces.filter((piece) => piece.isHeard).length > 20,
  );
  const pieces = await visit.page.evaluate(() => window.pieces);
  const gaps = pieces.slice(1).map((piece, i) => piece.first - pieces[i].first - pieces[i].count);
  assert.ok(gaps.every((gap) => gap >= 0) && gaps.includes(0));
  await visit.close();
});

test("a pad opens the menu", async () => {
  const visit = await Visit.open(browser, SINGLE);
  await visit.reach("play");
  await visit.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: i === 9 }));
    const gamepad = { index: 0, buttons, axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await visit.reach("menu");
  await visit.close();
});

for (const [fault, before, words] of [
  [
    "refused",
    () =>
      (indexedDB.open = () => {
        throw new DOMException("", "SecurityError");
      }),
    "store nothing",
  ],
  [
    "full",
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
    "storage is full",
  ],
]) {
  test(`where storage is ${fault}, it says so and plays on`, async () => {
    const visit = await Visit.open(browser, `${SINGLE}?bot=casual`, { before });
    await visit.reach("play");
    await visit.settle();
    await lastMinute(visit);
    await visit.says(words);
    await visit.click("Home", "Recordings", /last-minute/, "Replay");
    await visit.reach("replay");
    await visit.close();
  });
}

test("it runs in a frame of another site's page, and does not take that page's focus", async () => {
  writeFileSync(
    join(scratch, "course.html"),
    `<input autofocus><iframe src="${site}?lesson=2" width=900 height=540></iframe>`,
  );
  const page = await browser.newPage();
  await page.goto(`file://${scratch}/course.html`);
  const words = page.frameLocator("iframe").locator("#words");
  await words.getByText("step 1 of").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await page.locator("iframe").click({ position: { x: 450, y: 20 } });
  await page.keyboard.press("PageDown");
  await words.getByText("step 2 of").waitFor({ state: "attached" });
  await page.close();
});
