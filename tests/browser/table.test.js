import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { button, inspect, presses, preview, submitVisit } from "./support.js";

test("the table takes in new records by itself, is searched, and downloads and prints what it shows", async (t) => {
  const { intake, page } = await preview(t, "visit");
  const [table] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Table" }).click()]);
  const row = (words) => table.getByRole("row").filter({ hasText: words });
  await table.getByText("Nobody has submitted").waitFor();
  await inspect(table, "table-empty");

  const visitor = await page.context().newPage();
  for (const [name, company] of [["Ada Lovelace", "Analytical Engines"], ["Grace Hopper", "<i>Univac</i>"], ["Alan Turing", "Ferranti"]]) {
    await page.context().clearCookies();
    await visitor.goto(`${intake.url}/f/visit`);
    await presses(visitor, "Start", "1 of");
    await submitVisit(visitor, name, company);
  }
  await row("Ferranti").waitFor();
  await row("<i>Univac</i>").getByRole("link").focus();
  await button(page.locator("article", { hasText: "Ferranti" }), "Approve").click();
  await row("Ferranti").getByText("Approved").waitFor();
  assert.equal(await row("Univac").locator(":focus").count(), 1);
  await inspect(table, "table");

  const searches = async (words) => {
    await table.getByRole("searchbox").fill(words);
    await button(table, "Show").click();
    await table.waitForURL(`**/*search=${words}*`);
  };
  await searches("babbage");
  await table.getByText("No record matches").waitFor();
  await inspect(table, "table-no-match");
  await searches("ada");
  assert.equal(await table.locator("tbody tr").count(), 1);
  await inspect(table, "table-searched");
  const [download] = await Promise.all([table.waitForEvent("download"), table.getByRole("link", { name: "Download JSON" }).click()]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())).map((it) => it.answers.full_name), ["Ada Lovelace"]);

  await row("Ada").getByRole("link").click();
  await table.getByText("Hash of the log").waitFor();
  await inspect(table, "printable");
});
