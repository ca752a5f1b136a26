// Opens the packaged page in Chromium, and works it with real keys, mouse and touch. The elements
// that the page keeps for a screen reader say what is on the canvas, and where.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PACKAGES = join(ROOT, "build/packages");
export const SINGLE = pathToFileURL(join(PACKAGES, "flowstate.html")).href;
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
export const scratch = mkdtempSync(join(tmpdir(), "flowstate-web-"));
process.on("exit", () => execFileSync("rm", ["-rf", scratch]));

export function run(program, ...words) {
  const env = { ...process.env, XDG_DATA_HOME: scratch };
  return execFileSync(program, words, {
    encoding: "utf8",
    cwd: scratch,
    env,
    stdio: "pipe",
    maxBuffer: 1e9,
  });
}

const NATIVE = join(ROOT, "build/check/flowstate");
export const native = (line) => run(NATIVE, ...line.split(" "));

export function launchBrowser(...args) {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  return chromium.launch({
    executablePath: run("which", "chromium").trim(),
    args: [...quiet, ...args],
  });
}

/** The zip's files, from a server that knows nothing of them: not even the type of the .wasm. */
export async function serveSite() {
  const folder = join(scratch, "site");
  run("unzip", "-oq", join(PACKAGES, "flowstate-web.zip"), "-d", folder);
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://host").pathname.slice(1) || "index.html";
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(name)];
    try {
      const bytes = readFileSync(join(folder, name));
      response.writeHead(200, { "content-type": type ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done).unref());
  return `http://127.0.0.1:${server.address().port}/`;
}

export class Visit {
  complaints = [];

  /** `where` is a browser, or the context of another visit. */
  static async open(where, address, options = {}) {
    const visit = new Visit();
    visit.context = where.newContext
      ? await where.newContext({ viewport: { width: 1280, height: 748 }, ...options })
      : where;
    visit.page = await visit.context.newPage();
    visit.page.setDefaultTimeout(60_000);
    visit.page.on("pageerror", (error) => visit.complaints.push(error.stack));
    visit.page.on(
      "console",
      (said) => /error|warning/.test(said.type()) && visit.complaints.push(said.text()),
    );
    const own = address.split(/[?#]/)[0];
    visit.page.on("request", (request) => {
      const rest = request.url().split(/[?#]/)[0].replace(own, "");
      if (!/^(|flowstate\.(js|wasm)|(blob|data):.*)$/.test(rest)) {
        visit.complaints.push(`it asked for ${request.url()}`);
      }
    });
    if (options.before) {
      await visit.page.addInitScript(options.before);
    }
    await visit.page.goto(address);
    return visit;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.complaints, []);
  }

  /** Until all that has been done to it has been drawn. */
  settle() {
    return this.page.evaluate(async () => {
      for (let i = 0; i < 3; i++) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  async reach(screen) {
    await this.page
      .locator("#screen-name")
      .getByText(screen, { exact: true })
      .waitFor({ state: "attached" });
  }

  async says(words) {
    await this.page.locator("#words").getByText(words).waitFor({ state: "attached" });
  }

  control(label) {
    return this.page
      .locator("#controls button", {
        hasText: label instanceof RegExp ? label : new RegExp(`^${label}`),
      })
      .first();
  }

  /** `along` is a share of its width. */
  async place(label, along = 0.5) {
    const box = await this.control(label).boundingBox();
    assert.ok(box.height > 0, `${label} is out of sight`);
    return [box.x + along * box.width, box.y + box.height / 2];
  }

  async click(...labels) {
    for (const label of labels) {
      await this.page.mouse.click(...(await this.place(label)));
      await this.settle();
    }
  }

  async tap(...labels) {
    for (const label of labels) {
      await this.page.touchscreen.tap(...(await this.place(label)));
      await this.settle();
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** Returns the path of the file that `act` has the browser download. */
  async download(act) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 180_000 }),
      act(),
    ]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async copyLink() {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await this.page.getByRole("button", { name: "Copy link" }).click();
    return this.page.evaluate(() => window.copied);
  }

  /** The title and the text that a batch, or a bad link, shows. */
  async result() {
    await this.page
      .getByRole("heading", { name: /Done|does not work|cannot start/ })
      .waitFor({ timeout: 300_000 });
    return Promise.all(
      ["#text-title", "#text-body"].map((id) => this.page.locator(id).textContent()),
    );
  }
}
