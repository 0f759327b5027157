// The real binary on loopback, and a real browser to look at it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const PATIENCE = 60_000;
const here = dirname(fileURLToPath(import.meta.url));
const binary = process.env.INTAKE_TEST_BINARY ?? join(here, "../../target/debug/intake");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export class Intake {
  /** In a folder of its own, which has the forms beside this file. */
  constructor(test, env = {}) {
    this.folder = mkdtempSync(join(tmpdir(), "intake-"));
    this.env = env;
    cpSync(join(here, "forms"), join(this.folder, "forms"), { recursive: true });
    test.after(async () => {
      await this.kill();
      rmSync(this.folder, { recursive: true });
    });
  }

  /** A second start takes the first one's port. */
  serve() {
    return this.run(["serve"], { INTAKE_WEB_LISTEN: this.url ? new URL(this.url).host : "127.0.0.1:0" });
  }

  async run(args, env = {}) {
    this.process = spawn(binary, args, { cwd: this.folder, env: { ...this.env, ...env } });
    this.url = await new Promise((resolve, reject) => {
      let said = "";
      this.process.on("exit", () => reject(new Error(said)));
      for (const stream of [this.process.stdout, this.process.stderr]) {
        stream.on("data", (more) => {
          said += more;
          const found = said.match(/(http:\/\/127\.0\.0\.1:\d+)\/?\n/);
          if (found) resolve(found[1]);
        });
      }
    });
    return this;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  records(form) {
    return JSON.parse(execFileSync(binary, ["export", form, "--all"], { cwd: this.folder, env: {}, stdio: "pipe" }));
  }
}

/** The test fails on a script's error, a breach of the security policy, or a request to another host. */
export async function open(test, url, options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.text().includes("Content Security") && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(new URL(url).origin) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the bot's last message has these words. */
export const hears = (page, words) => page.locator("#messages > .bot:last-child", { hasText: words }).waitFor();

export async function says(page, text, reply) {
  await page.locator("#text").fill(text);
  await page.locator("#text").press("Enter");
  await hears(page, reply);
}

export async function presses(page, name, reply) {
  await button(page, name).click();
  await hears(page, reply);
}

/** `person` is the frame with the person's own page. */
export async function preview(test, form) {
  const intake = await new Intake(test).run(["preview", form]);
  const page = await open(test, intake.url, { viewport: { width: 1280, height: 800 } });
  return { intake, page, person: page.frameLocator("iframe") };
}

export async function submitVisit(page, name, company) {
  await hears(page, "1 of");
  await says(page, name, "2 of");
  await says(page, company, "3 of");
  await presses(page, "Berlin", "Is it right?");
  await presses(page, "Submit", "Your reference is");
}

/** Scans the page as it stands with axe-core, on a phone in the light and on a desktop in the dark. */
export async function inspect(page, state, widths = [360, 1280]) {
  const size = page.viewportSize();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const width of widths) {
    for (const colorScheme of ["light", "dark"]) {
      const isScanned = widths.length === 1 || (width === 360) === (colorScheme === "light");
      if (!isScanned && !process.env.SCREENSHOTS) continue;
      await page.setViewportSize({ width, height: width === 360 ? 720 : 800 });
      await page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}-${width}-${colorScheme}.png`) });
      }
      if (!isScanned) continue;
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false, iframes: false, rules: { "target-size": { enabled: true } } }));
      assert.deepEqual(violations.map((it) => `${state}, ${width}: ${it.id} ${it.nodes.map((node) => node.html)}`), []);
    }
  }
  await page.setViewportSize(size);
}
