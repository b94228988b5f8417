// A host for all four games: npm start -- FILE [PORT] [SECONDS]. It listens on loopback only, and moves for whoever is
// idle that long. The first three calls need no token, so anyone can watch.
//   POST   /players {name}                       joins with 1,000 coins, and returns a token
//   GET    /rooms/ID?since=VERSION               the view, and the events that the caller has missed
//   GET    /rooms/ID/proof                       the proof of the last game, for `verifyProof`
//   GET    /wallet                               the caller's coins
//   POST   /rooms {game, rules, contributions}   opens a room
//   POST   /rooms/ID/seat {coins}                sits down, in the tavern with so many coins from the wallet
//   DELETE /rooms/ID/seat                        leaves, at once or when the game ends
//   POST   /rooms/ID/start                       starts the next game
//   POST   /rooms/ID/messages MESSAGE            moves or contributes; the message must carry the view's `version`
import { createServer, type IncomingMessage } from "node:http";
import { type AnyGame, createRoom, games, isGameId, isRuleError, type Room } from "tavern-dice";
import { isBusy, openStore, Refusal } from "./store.js";

const store = openStore(process.argv[2] ?? "tavern.sqlite");

const timeout = 1000 * Number(process.argv[4] ?? 60);
setInterval(() => store.fireTimers(timeout), Math.min(timeout, 1000));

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

// The room validates the rules and the coins. A client must not choose `realDice`, or it could choose its own throws.
function open({ game, rules, contributions }: Record<string, unknown>) {
  if (!isGameId(game)) throw new Refusal(400, "Name one of the four games.");
  return store.add(createRoom<AnyGame>(games[game], { rules: rules as object, contributions: contributions === true }));
}

function act(room: Room, call: string, id: string, body: Record<string, unknown>) {
  const { gameId, seats } = room.view();
  if (call === "POST /rooms/ID/seat")
    return room.seat(gameId === "dixMille" ? id : { id, coins: body.coins as number });
  if (call === "DELETE /rooms/ID/seat") return room.unseat(id);
  if (call === "POST /rooms/ID/start") {
    if (!seats.some((seat) => seat.id === id)) throw new Refusal(403, "Only a seated player may start a game.");
    return room.start();
  }
  if (call !== "POST /rooms/ID/messages") throw new Refusal(404, "There is nothing here.");
  const outcome = room.receive(id, body);
  if (!outcome.ok) throw outcome.error;
  return outcome.events;
}

async function route(request: IncomingMessage): Promise<unknown> {
  const body = await bodyOf(request);
  const [path, query] = (request.url ?? "").split("?");
  const id = Number(path.match(/^\/rooms\/(\d+)/)?.[1]);
  const call = `${request.method} ${path.replace(/\d+/, "ID")}`;
  if (call === "POST /players") return store.join(body.name);
  if (call === "GET /rooms/ID") return store.load(id).since(Number(new URLSearchParams(query).get("since")));
  if (call === "GET /rooms/ID/proof") return { proof: store.load(id).proof() };
  const player = store.whoHolds(request.headers.authorization?.match(/^bearer +(.+)/i)?.[1]);
  if (call === "GET /wallet") return player;
  if (call === "POST /rooms") return open(body);
  return store.change(id, (room) => act(room, call, player.name, body));
}

const server = createServer(async (request, response) => {
  function send(status: number, body: unknown) {
    if (status === 401) response.setHeader("www-authenticate", "Bearer");
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  }
  try {
    send(200, await route(request));
  } catch (error) {
    // The client went away before it had sent all of its request, so there is nobody to answer.
    if (!request.complete) return;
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
