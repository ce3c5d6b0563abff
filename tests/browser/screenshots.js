// Takes the pictures of docs/images/ from the demonstration.
import path from "node:path";
import { ROOT, cleanUp, demo, open, withPage } from "./harness.js";

await withPage({ viewport: { width: 1200, height: 860 } }, async (page) => {
  for (const [name, file] of Object.entries({ ratings: "en/ratings.html", player: "en/players/48.html" })) {
    await open(page, demo(), file);
    await page.screenshot({ path: path.join(ROOT, "docs/images", `${name}.png`) });
  }
});
await cleanUp();
