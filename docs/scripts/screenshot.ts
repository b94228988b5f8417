// Takes the README's picture of the web example: npx tsx docs/scripts/screenshot.ts PATH-TO-CHROMIUM
import { bots, createMatch, createRandom, dixMille } from "tavern-dice";
import { serveWebPage } from "../../test/support/web-page.js";

const match = createMatch(dixMille, { players: ["Ana", "Computer"], seed: "friday" });
const worthShowing = ({ seq, actor, turn }) => seq > 50 && actor === "Ana" && turn.kept.length && turn.dice.length > 3;
while (!worthShowing(match.view())) match.play(bots.bankAt(350)(match.view(), createRandom(0)));

const site = await serveWebPage(process.argv[2]);
const page = await site.open(JSON.stringify(match));
for (const face of match.legalActions()[0].dice)
  await page.locator(`#throw [aria-label="${face}"][aria-pressed="false"]`).first().click();
await page.getByText("Hint").click();
await page.screenshot({ path: "docs/web-table.png", fullPage: true });
await site.close();
