import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { button, hears, inspect, presses, preview, says, submitVisit } from "./support.js";

const shows = (page, pane, words) => page.locator(pane, { hasText: words }).waitFor();

test("one person answers, asks for a change, makes it, approves, and sees the record", async (t) => {
  const { intake, page, person } = await preview(t, "visit");
  await hears(person, "1 of");
  await inspect(page, "preview-empty");
  await says(person, "Ada Lovelace", "2 of");
  await says(person, "Acne", "3 of");
  await shows(page, "#record", '"company": "Acne"');
  await presses(person, "Berlin", "Is it right?");
  await presses(person, "Submit", "Your reference is");

  await button(page, "Request changes").click();
  await page.getByLabel("Company").check();
  await page.locator(".fleeting textarea").fill("Is that how it is spelt?");
  await inspect(page, "preview-request");
  await button(page, "Continue").click();
  await hears(person, "Is that how it is spelt?");
  await says(person, "Acme", "Is it right?");
  await presses(person, "Submit", "Changes sent");

  await button(page, "Approve").click();
  await person.getByRole("heading", { name: "Approved" }).waitFor();
  await shows(page, "#record", /"status": "approved".*"company": "Acme"/s);
  await inspect(page, "preview-approved");
  assert.deepEqual(readdirSync(intake.folder), ["forms"]);
});

test("a reviewer's question, request for changes and decisions each appear on the person's open page", async (t) => {
  const { intake, page } = await preview(t, "visit");
  const own = await page.context().newPage();
  await own.goto(intake.url + (await page.locator("iframe").getAttribute("src")));
  const writes = async (label, words) => {
    const dialog = page.locator("details", { has: page.getByText(label, { exact: true }) }).last();
    await dialog.locator("summary").click();
    await dialog.getByRole("textbox").fill(words);
    await button(dialog, "Send").click();
  };
  await submitVisit(own, "Ada Lovelace", "Acne");

  await writes("Ask", "Are you coming <b>alone</b>?");
  await hears(own, "Are you coming <b>alone</b>?");
  await inspect(own, "asked");
  await says(own, "With one colleague", "passed your reply on");
  await shows(page, "#team", "With one colleague");

  await button(page, "Request changes").click();
  await page.getByLabel("Company").check();
  await page.locator(".fleeting textarea").fill("Is that how it is spelt?");
  await button(page, "Continue").click();
  await hears(own, "Is that how it is spelt?");
  assert.equal(await own.locator("#text:focus").count(), 1);
  await inspect(own, "changes-requested");
  await says(own, "Acme", "Is it right?");
  await presses(own, "Submit", "Changes sent");

  await shows(page, "#team", "revision 2");
  await writes("Reject", "We are closed that week.");
  await hears(own, "We are closed that week.");
  await inspect(own, "rejected");
  await button(page, "Reopen").click();
  await hears(own, "reopened");
  await button(page, "Approve").last().click();
  await own.getByRole("heading", { name: "Approved", exact: true }).waitFor();
  await inspect(own, "approved");
});

test("the person names who takes a step, who then sends it a file", async (t) => {
  const { page, person } = await preview(t, "repair");
  const sends = (name, size) => page.locator("#team input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.alloc(size, "a") });
  await hears(person, "1 of");
  await says(person, "Kitchen", "Who should look at it?");
  await says(person, "Tom Okafor", "Is it right?");
  await presses(person, "Submit", "Your reference is");
  await shows(page, "#team", "A DM to Tom Okafor");
  await button(page, "Start").click();
  await sends("long.txt", 5000);
  await shows(page, "#team", "long.txt");
  await inspect(page, "preview-file");
  await sends("report.txt", 100);
  await button(page, "Submit").click();
  await shows(page, "#record", "report.txt");
  assert.doesNotMatch(await page.locator("#record").textContent(), /long\.txt/);
});

test("saving the file reloads it, and a mistake appears with its line", async (t) => {
  const { intake, page, person } = await preview(t, "visit");
  const file = join(intake.folder, "forms/visit.yaml");
  const form = readFileSync(file, "utf8");
  await hears(person, "1 of");
  writeFileSync(file, form.replace("company, type: text", "company, type: txet"));
  await shows(page, ".mistakes", "visit.yaml:9:");
  await inspect(page, "preview-mistakes");
  writeFileSync(file, form.replace("full_name, type: text", "full_name, type: text, ask: Who goes there?"));
  await hears(person, "Who goes there?");
  assert.equal(await page.locator(".mistakes").count(), 0);
});

test("one person plays the hire, their manager, Finance and IT in turn", async (t) => {
  const { page, person } = await preview(t, "new_starter");
  const team = page.locator("#team");
  const asked = (words) => team.locator("article:has(input[name=text])", { hasText: words });
  const replies = async (question, text) => {
    await asked(question).getByRole("textbox").fill(text);
    await button(asked(question), "Send").click();
  };
  await page.getByLabel("Manager").fill("Tom");
  await inspect(page, "preview-given");
  await button(page, "Start").click();
  await hears(person, "1 of");
  await says(person, "Maya Okafor", "When do you start?");
  await says(person, "4 March 2031", "Which office");
  await says(person, "Berlin", "What number");
  await presses(person, "Skip", "Is it right?");
  await presses(person, "Submit", "Your reference is");

  await shows(person, "#outcome", "waiting for Equipment (Tom)");
  await button(asked("A DM to Tom"), "Start").click();
  await button(asked("Which laptop"), "Linux").click();
  await replies("What will it cost?", "2400");
  await inspect(page, "preview-step");
  await button(asked("Is it right?"), "Submit").click();
  await shows(person, "#outcome", "(Finance)");
  await button(team, "Approve").click();
  await button(team, "Take this").click();
  await button(asked("Handover"), "Start").click();
  await replies("asset tag", "LT-4471");
  await button(asked("Is it right?"), "Submit").click();
  await shows(page, "#record", /"status": "approved".*"laptop": "Linux".*"asset_tag": "LT-4471"/s);
  await person.getByRole("heading", { name: "Approved" }).waitFor();
});
