// A federation whose every text is markup: all of it must stay text.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { filesIn, markup, open, readJson, withPage } from "./harness.js";

test("markup in names makes no element or attribute in any page or feed", () => withPage({}, async (page) => {
  const files = [...filesIn(markup(), ".html"), ...filesIn(markup(), ".xml")];
  const texts = files.map((file) => [file, fs.readFileSync(path.join(markup(), file), "utf8")]);
  const faulty = await page.evaluate((all) => all.filter(([file, text]) => {
    const parsed = new DOMParser().parseFromString(text, file.endsWith(".xml") ? "text/xml" : "text/html");
    const intruder = parsed.querySelector("x-bad, [x-bad], [onerror], [onfocus], script:not([src]), parsererror");
    return intruder || !parsed.querySelector("title")?.textContent?.includes('</title><x-bad>"Fed" & {{ name }}');
  }).map(([file]) => file), texts);
  assert.ok(files.length > 80);
  assert.deepEqual(faulty, []);
}));

test("markup in names is shown as written, in pages and in the search", () => withPage({}, async (page) => {
  for (const { player, name, club } of readJson(markup(), "api/v1/ratings.json").ratings) {
    await open(page, markup(), `en/players/${player}.html`);
    assert.equal(await page.locator("h1").textContent(), name);
    assert.equal(await page.locator(".lede a").last().textContent(), club);
  }
  await page.getByRole("combobox").fill("alert");
  await page.getByRole("option", { name: "<script>alert(1)</script>" }).waitFor();
  await page.getByRole("combobox").fill("open 3");
  await page.getByRole("option", { name: "Open 3" }).click();
  await page.getByRole("heading", { name: '-</title><x-bad>Open 3 & "more"' }).waitFor();
  assert.equal(await page.locator("h2").textContent(), 'Pool "><x-bad>Pool');
}));
