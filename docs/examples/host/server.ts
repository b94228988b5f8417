// A tavern host: npm start -- FILE [PORT] [SECONDS]. It listens on loopback only, and plays for whoever is idle that long.
//   POST /players {name}            joins with 1,000 coins, and returns a token
//   GET  /wallet                    the caller's coins
//   POST /tables {game, invited}    offers a table; it starts once all who are invited have sat down
//   POST /tables/ID/seats {coins}   sits down with so many coins from the wallet
//   DELETE /tables/ID/seats         stands up before the start, and takes the coins back
//   POST /tables/ID/actions ACTION  plays; the action must carry the view's `seq`
//   GET  /tables/ID                 the view
//   GET  /tables/ID/record          once the game is over, the record, for `verifyRecord`
import { createServer, type IncomingMessage } from "node:http";
import { isRuleError } from "tavern-dice";
import { isBusy, openTavern, Refusal } from "./store.js";

const tavern = openTavern(process.argv[2] ?? "tavern.sqlite");

const timeout = 1000 * Number(process.argv[4] ?? 60);
setInterval(() => tavern.playForIdle(timeout), Math.min(timeout, 1000));

const LONGEST_BODY = 65_536;

async function bodyOf(request: IncomingMessage): Promise<Record<string, unknown>> {
  let text = "";
  // A body that is too long is still read to its end, so that the connection can carry the next request.
  for await (const chunk of request.setEncoding("utf8")) if (text.length <= LONGEST_BODY) text += chunk;
  if (text.length > LONGEST_BODY) throw new Refusal(413, "The body is too long.");
  try {
    return { ...JSON.parse(text || "{}") };
  } catch {
    throw new Refusal(400, "The body must be JSON.");
  }
}

async function route(request: IncomingMessage): Promise<unknown> {
  const body = await bodyOf(request);
  const [path] = (request.url ?? "").split("?");
  const table = Number(path.match(/^\/tables\/(\d+)/)?.[1]);
  const call = `${request.method} ${path.replace(/\d+/, "ID")}`;
  if (call === "POST /players") return tavern.join(body.name);
  if (call === "GET /tables/ID") return tavern.view(table);
  if (call === "GET /tables/ID/record") return tavern.record(table);
  const player = tavern.whoHolds(request.headers.authorization?.match(/^bearer +(.+)/i)?.[1]);
  if (call === "GET /wallet") return player;
  if (call === "POST /tables") return tavern.offer(body.game, body.invited);
  if (call === "POST /tables/ID/seats") return tavern.sit(table, player.name, body.coins);
  if (call === "DELETE /tables/ID/seats") return tavern.leave(table, player.name);
  if (call === "POST /tables/ID/actions") return tavern.act(table, player.name, body);
  throw new Refusal(404, "There is nothing here.");
}

const server = createServer(async (request, response) => {
  const send = (status: number, body: unknown) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  try {
    send(200, await route(request));
  } catch (error) {
    if (isRuleError(error)) send(409, error);
    else if (error instanceof Refusal) send(error.status, { message: error.message });
    else if (isBusy(error)) send(503, { message: "The host is busy, and nothing was changed. Try again." });
    else {
      console.error(error);
      send(500, { message: "The host failed, and nothing was changed." });
    }
  }
});
server.listen(Number(process.argv[3] ?? 8080), "127.0.0.1", () => console.log(JSON.stringify(server.address())));
