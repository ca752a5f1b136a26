// Times the page in Chromium: node tests/bench/web.mjs [OTHER.html]
// Another single page has its first frame timed beside ours. It needs ./package web and ./check.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser, native, serveSite, SINGLE, Visit } from "../web/page.mjs";

const SLOWDOWN = 4;
const FRAMES_MS = 20_000;
const seed = Math.floor(Math.random() * 1e6);
const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

/** In a new browser, so that nothing has been compiled before. */
async function firstFrameMs(address) {
  const before = () => {
    for (const [kind, name] of [
      [CanvasRenderingContext2D, "putImageData"],
      [WebGLRenderingContext, "drawArrays"],
    ]) {
      const draw = kind.prototype[name];
      kind.prototype[name] = function (...words) {
        draw.apply(this, words);
        window.firstFrame ??= performance.now();
      };
    }
  };
  const browser = await launchBrowser();
  const { page } = await Visit.open(browser, address, { before });
  const ms = await (await page.waitForFunction(() => window.firstFrame)).jsonValue();
  await browser.close();
  return ms;
}

async function timeFirstFrames(pages) {
  const times = Object.fromEntries(Object.keys(pages).map((name) => [name, []]));
  for (let round = 0; round < 5; round++) {
    for (const [name, address] of Object.entries(pages)) {
      times[name].push(await firstFrameMs(address));
    }
  }
  for (const [name, each] of Object.entries(times)) {
    console.log(`first frame, ${name}: ${quantile(each, 0.5).toFixed(0)} ms`);
  }
}

/** A frame is the whole task that holds it: our script, and the browser's layout and painting. */
async function timeFrames(
  browser,
  name,
  parameters,
  { act = () => undefined, rate = SLOWDOWN } = {},
) {
  const visit = await Visit.open(browser, `${SINGLE}?seed=${seed}&${parameters}`);
  await visit.page.waitForTimeout(1500);
  await visit.press("w");
  await visit.page.waitForTimeout(2000);
  const device = await visit.context.newCDPSession(visit.page);
  await device.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(visit.page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (let i = 0, end = Date.now() + FRAMES_MS; Date.now() < end; i++) {
    await act(visit, i);
    await new Promise((done) => setTimeout(done, 100));
  }
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const starts = events.filter((event) => event.name === "FireAnimationFrame");
  const times = events
    .filter(
      ({ name, tid, ts, dur }) =>
        name === "RunTask" &&
        tid === starts[0].tid &&
        starts.some((start) => start.ts >= ts && start.ts <= ts + dur),
    )
    .map((task) => task.dur / 1000);
  const [median, most, worst] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(
    `${name}: ${times.length} frames, median ${median} ms, 99th percentile ${most}, worst ${worst}`,
  );
  await visit.close();
}

async function timeSim(browser, rules) {
  const visit = await Visit.open(browser, SINGLE);
  const settings =
    `rules=${rules} bot=skilled seed=${seed} set=waves.endless=on set=assist.invincible=on`.split(
      " ",
    );
  const secondsFor = async (length, isNative) => {
    const options = [...settings, `seconds=${length}`];
    const began = performance.now();
    if (isNative) {
      native(`sim --${options.join(" --")}`);
    } else {
      await visit.page.goto(`${SINGLE}?command=sim&${options.join("&")}`);
      await visit.page.waitForFunction(
        () => document.getElementById("text-title").textContent === "Done",
      );
    }
    return performance.now() - began;
  };
  const length = rules === "classic" ? 500_000 : 50_000;
  const ratios = [];
  for (let round = 0; round < 3; round++) {
    const ours = (await secondsFor(length, false)) - (await secondsFor(0, false));
    ratios.push(((await secondsFor(length, true)) - (await secondsFor(0, true))) / ours);
  }
  console.log(`sim, ${rules}: ${quantile(ratios, 0.5).toFixed(2)} of native speed`);
  await visit.close();
}

const other = process.argv[2]
  ? { "the other page": pathToFileURL(resolve(process.argv[2])).href }
  : {};
await timeFirstFrames({ "single file": SINGLE, hosted: await serveSite(), ...other });
const browser = await launchBrowser();
await timeFrames(browser, "the lab", "lab&bot=casual");
await timeFrames(browser, "the lab, with a slider moving", "lab&bot=casual", {
  act: (visit, i) =>
    visit.page.keyboard.press(i < 4 ? "ArrowDown" : i % 8 < 4 ? "ArrowRight" : "ArrowLeft"),
});
const crowd =
  "rules=arcade&bot=expert&mode=static&level=10&set=waves.first=12&set=assist.invincible=on";
await timeFrames(browser, "the arcade's busiest wave", crowd);
await timeFrames(browser, "the same at full speed", crowd, { rate: 1 });
await timeSim(browser, "classic");
await timeSim(browser, "arcade");
await browser.close();
