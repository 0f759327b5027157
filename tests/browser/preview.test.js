import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Intake, button, hears, inspect, open, presses, says } from "./support.js";

async function preview(t, form) {
  const intake = await new Intake(t).run(["preview", form]);
  const page = await open(t, intake.url, { viewport: { width: 1280, height: 800 } });
  return { intake, page, person: page.frameLocator("iframe") };
}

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
