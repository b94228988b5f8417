import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { build } from "esbuild";
import { chromium, firefox } from "playwright-core";

const FOLDER = "docs/examples/web";
const QUIET = "gpu quic background-networking component-update sync".split(" ").map((name) => `--disable-${name}`);

/** Serves the web example on loopback, and starts Chromium or Firefox for it. */
export async function serveWebPage(executablePath) {
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}/main.ts`],
    bundle: true,
    format: "esm",
    write: false,
  });
  const files = new Map([
    ["/", ["text/html", readFileSync(`${FOLDER}/index.html`)]],
    ["/style.css", ["text/css", readFileSync(`${FOLDER}/style.css`)]],
    ["/main.js", ["text/javascript", outputFiles[0].text]],
  ]);
  const server = createServer(({ url }, response) => {
    const [type, body] = files.get(url) ?? ["text/plain"];
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await (/firefox/.test(executablePath)
    ? firefox.launch({ executablePath, channel: "moz-firefox" })
    : chromium.launch({ executablePath, args: QUIET }));

  const errors = [];

  return {
    /** What the pages have thrown and not caught. */
    errors,
    /** A tab in a fresh browser that has this text as its saved match. Its clock stands still, so the computer waits. */
    async open(saved, { width = 1000, before = () => {} } = {}) {
      const storageState = { cookies: [], origins: [{ origin, localStorage: [{ name: "dix-mille", value: saved }] }] };
      const context = await browser.newContext({ storageState, locale: "en", viewport: { width, height: 640 } });
      await context.addInitScript(before);
      await context.clock.install({ time: 0 });
      await context.clock.pauseAt(60_000);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await page.goto(origin);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
