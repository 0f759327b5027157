import assert from "node:assert/strict";
import { test } from "node:test";

import { Intake, button, hears, inspect, open, presses, says, submitVisit } from "./support.js";

const BRAND = { INTAKE_WEB_NAME: "Northwind" };
const SLIDES = { name: "slides.txt", mimeType: "text/plain", buffer: Buffer.from("One slide") };
const IBAN = "DE89370400440532013000";
const VISIT = { full_name: "Ada Lovelace", company: "Acme", office: "Berlin" };

async function begin(t, form, options, env = BRAND) {
  const intake = await new Intake(t, env).serve();
  const page = await open(t, `${intake.url}/f/${form}`, options);
  await presses(page, "Start", "1 of");
  return { intake, page };
}

const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent.trim());

async function picks(page, type, value, reply) {
  await page.locator(`input[type=${type}]`).fill(value);
  await presses(page, "Continue", reply);
}

// `look` is called at each state that is worth looking at.
async function answerEveryType(page, look, hasScript) {
  const box = page.locator("#text");
  await look("first-question");
  assert.equal(await box.getAttribute("autocomplete"), "name");
  await says(page, "Ada Lovelace", "2 of");
  assert.equal(await box.getAttribute("inputmode"), "email");
  await says(page, "ada@example.org", "3 of");
  await says(page, "+44 20 7946 0958", "4 of");
  await says(page, "https://example.org", "5 of");
  await says(page, "Germany", "6 of");
  await presses(page, "No", "7 of");
  await look("person");
  await says(page, "Charles Babbage", "8 of");
  await box.fill("Engines that weave algebra.\nAnd what came after them.");
  await look("long-text");
  await presses(page, "Send", "9 of");
  await look("choice");
  await presses(page, "Expert", "10 of");
  await page.getByRole("combobox").selectOption("Main hall");
  await look("long-list");
  await presses(page, "Continue", "11 of");
  await page.getByLabel("Design").check();
  await page.getByLabel("Testing").check();
  await look("tick-boxes");
  await presses(page, "Continue", "12 of");
  await look("ranking");
  await says(page, "Workshop, Panel, Keynote", "13 of");
  await look("rating");
  await page.locator("#controls").getByRole("button", { name: /^4/ }).click();
  await hears(page, "14 of");
  await says(page, "2", "at least 5");
  await look("refused");
  await says(page, "40", "15 of");
  await look("file");
  await page.locator("input[type=file]").setInputFiles(SLIDES);
  if (!hasScript) await button(page, "Upload").click();
  await hears(page, "16 of");
  await look("date");
  await picks(page, "date", "2031-03-04", "17 of");
  await picks(page, "time", "09:30", "18 of");
  await picks(page, "datetime-local", "2031-03-06T07:15", "19 of");
  await says(page, "12.5", "20 of");
  await says(page, "89.90", "21 of");
  await look("private");
  await says(page, IBAN, "22 of");
  await look("consent");
  await presses(page, "I agree", "Is it right?");
  await look("summary");
  assert.doesNotMatch(await page.content(), /DE89/);
  await presses(page, "Submit", "Your reference is");
  await look("submitted");
}

for (const javaScriptEnabled of [true, false]) {
  test(`every type of field is answered ${javaScriptEnabled ? "with" : "without"} JavaScript`, async (t) => {
    const { intake, page } = await begin(t, "every_type", { javaScriptEnabled });
    await answerEveryType(page, (state) => javaScriptEnabled && inspect(page, state), javaScriptEnabled);
    const [{ status, answers }] = intake.records("every_type");
    const { host, slides, fare, recording, ...plain } = answers;
    assert.equal(status, "submitted");
    assert.equal(host.name, "Charles Babbage");
    assert.match(JSON.stringify([slides, fare, recording]), /slides\.txt.*89\.9.*true/);
    assert.deepEqual(plain, {
      full_name: "Ada Lovelace",
      email: "ada@example.org",
      phone: "+442079460958",
      website: "https://example.org/",
      country: "DE",
      first_talk: false,
      summary: "Engines that weave algebra.\nAnd what came after them.",
      level: "Expert",
      room: "Main hall",
      topics: ["Design", "Testing"],
      formats: ["Workshop", "Panel", "Keynote"],
      confidence: 4,
      minutes: 40,
      arrival: "2031-03-04",
      earliest: "09:30",
      departure: "2031-03-06T07:15",
      distance: 12.5,
      iban: IBAN,
    });
  });
}

test("the keyboard alone is enough, focus stays in the box, and each reply is announced once", async (t) => {
  const { intake, page } = await begin(t, "visit");
  const tabTo = async (words, key) => {
    for (let presses = 0; !(await focused(page)).includes(words); presses++) {
      assert.ok(presses < 12, `${words} cannot be reached`);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  };
  const types = async (text, reply) => {
    assert.equal(await focused(page), "text");
    await page.keyboard.type(`${text}\n`);
    await hears(page, reply);
  };
  await page.waitForFunction(() => document.activeElement.id === "text");
  await types("Ada Lovelace", "2 of");
  await types("Acne", "3 of");
  const announced = await page.locator("[aria-live], [role=log], [role=status], [role=alert]:not(:empty)").allTextContents();
  assert.equal(announced.length, 1);
  assert.match(announced[0], /^Company: Acne\s+3 of 3/);
  await tabTo("Berlin", "Shift+Tab");
  await hears(page, "Is it right?");
  await tabTo("Acne", "Tab");
  await hears(page, "You gave: Acne");
  await types("Acme", "Is it right?");
  await tabTo("Submit", "Shift+Tab");
  await hears(page, "Your reference is");
  assert.deepEqual(intake.records("visit")[0].answers, VISIT);
});

test("reloading, going back and a second tab lose nothing and double nothing", async (t) => {
  const { intake, page } = await begin(t, "visit");
  await says(page, "Ada Lovelace", "2 of");
  await page.reload();
  await page.goBack();
  await page.reload();
  await inspect(page, "carry-on");
  await page.getByRole("link", { name: "Carry on" }).click();
  await hears(page, "2 of");

  // This tab is not to catch up by itself.
  await page.route("**/i/*", (route) => (route.request().method() === "GET" ? route.abort() : route.continue()));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await says(second, "Acme", "3 of");
  await says(page, "Other Company", "3 of");
  await page.getByRole("alert").getByText("moved on").waitFor();
  assert.equal(await page.locator("#text").inputValue(), "Other Company");
  await inspect(page, "outdated");
  await presses(page, "Berlin", "Is it right?");
  assert.equal(await page.locator("#messages > .person").count(), 3);
  assert.deepEqual(intake.records("visit").map((it) => it.answers), [VISIT]);
});

test("a lost answer and a restarted server lose nothing and double nothing", async (t) => {
  const { intake, page } = await begin(t, "visit");
  await page.route("**/i/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await says(page, "Ada Lovelace", "2 of");

  await intake.kill();
  const replied = says(page, "Acme", "3 of");
  await page.getByRole("alert").getByText("Trying again").waitFor();
  await intake.serve();
  await replied;
  await page.reload();
  assert.equal(await page.locator("#messages > .person").count(), 2);
  assert.deepEqual(intake.records("visit")[0].answers, { full_name: "Ada Lovelace", company: "Acme" });
});

test("on the narrowest phone the answers are a sheet, from which data can be changed and deleted", async (t) => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
  const { intake, page } = await begin(t, "visit", phone, { ...BRAND, INTAKE_WEB_ACCENT: "#ffd400" });
  const answers = page.getByRole("button", { name: "Answers" });
  await says(page, "Ada Lovelace", "2 of");
  await says(page, "W".repeat(60), "3 of");
  assert.ok(await page.evaluate(() => [document.body, document.querySelector("main")].every((it) => it.scrollWidth <= 320)));
  await answers.click();
  await inspect(page, "sheet", [360]);
  await page.getByRole("button", { name: "Full name" }).click();
  await hears(page, "You gave: Ada Lovelace");

  const link = page.url();
  await answers.click();
  await page.getByRole("link", { name: "Delete my data" }).click();
  await button(page, "Yes, delete everything").waitFor();
  await inspect(page, "delete");
  await button(page, "Yes, delete everything").click();
  await page.getByRole("heading", { name: "Your data is deleted" }).waitFor();
  await inspect(page, "deleted");
  assert.equal((await page.goto(link)).status(), 404);
  await inspect(page, "dead-link");
  assert.doesNotMatch(JSON.stringify(intake.records("visit")), /Ada/);
});

test("Withdraw asks first, and offers deletion while the link still works", async (t) => {
  const { intake, page } = await begin(t, "visit");
  await submitVisit(page, "Ada Lovelace", "Acme");
  await page.getByText("Withdraw", { exact: true }).click();
  await page.locator("#steering").getByRole("link", { name: "Delete my data" }).waitFor();
  await inspect(page, "withdraw");
  assert.equal(intake.records("visit")[0].status, "submitted");
  await button(page, "Yes, withdraw it").click();
  await page.getByText("Withdrew").waitFor();
  await inspect(page, "withdrawn");
  assert.equal(intake.records("visit")[0].status, "cancelled");
});

test("too much, too often and an unknown address each get a page, and the words stay in the box", async (t) => {
  const { intake, page } = await begin(t, "visit", {}, { ...BRAND, INTAKE_WEB_STARTS_PER_HOUR: "1" });
  const refused = async (text, why) => {
    await page.locator("#text").fill(text);
    await page.locator("#text").press("Enter");
    await page.getByRole("alert").getByText(why).waitFor();
    assert.equal(await page.locator("#text").inputValue(), text);
  };
  await refused("Ada ".repeat(5000), "too long");
  await inspect(page, "too-long");
  await refused("Ada ".repeat(70_000), "too long");
  await page.locator("#composer").evaluate((form) => form.submit());
  await page.getByRole("heading", { name: "That was not sent" }).waitFor();
  await inspect(page, "too-large");

  await page.goto(`${intake.url}/f/visit`);
  await button(page, "Start again").click();
  await page.getByRole("heading", { name: "One moment" }).waitFor();
  await inspect(page, "too-often");
  await page.goto(`${intake.url}/f/nothing`);
  await page.getByRole("heading", { name: "There is nothing here" }).waitFor();
  await inspect(page, "unknown");
});

test("on a touch screen a summary that is taller than the phone is shown from its top", async (t) => {
  const { page } = await begin(t, "visit", { viewport: { width: 320, height: 400 }, hasTouch: true, isMobile: true });
  await says(page, "Ada Lovelace", "2 of");
  await says(page, "Acme", "3 of");
  await presses(page, "Berlin", "Is it right?");
  const [question, scroller] = await Promise.all([".bot:last-child .question", "#scroller"].map((it) => page.locator(it).boundingBox()));
  assert.ok(question.y >= scroller.y && question.y < scroller.y + scroller.height);
});

test("the cover and the first question together weigh under 60 KB", async (t) => {
  const intake = await new Intake(t, BRAND).serve();
  const page = await open(t, `${intake.url}/f/every_type`);
  const weight = () => page.evaluate(() => performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0));
  const cover = await weight();
  await inspect(page, "cover");
  await presses(page, "Start", "1 of");
  await page.waitForLoadState();
  const total = cover + (await weight());
  t.diagnostic(`${total} bytes`);
  assert.ok(cover > 10_000 && total < 60_000);
});
