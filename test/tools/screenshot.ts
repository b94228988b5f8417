// Takes the README's picture of the web example: npx tsx test/tools/screenshot.ts PATH-TO-CHROMIUM [WIDTH] [FILE]
import { bots, createMatch, dixMille } from "tavern-dice";
import { serveWebPage } from "../support/web-page.js";

const [browser, width = 1000, path = "docs/web-table.png"] = process.argv.slice(2);
const match = createMatch(dixMille, { players: ["you", "computer 1", "computer 2"], seed: "friday" });
const worthShowing = ({ seq, actor, turn }) => seq > 50 && actor === "you" && turn.kept.length && turn.dice.length > 3;
while (!worthShowing(match.view())) match.play(bots.bankAt(350)(match.view()));

const site = await serveWebPage(browser);
const page = await site.open(JSON.stringify(match), { width: Number(width) });
await page.fill("[name=name]", "Ana");
await page.click("#ask");
for (const die of await page.locator(".hinted").all()) await die.click();
await page.screenshot({ path });
await site.close();
