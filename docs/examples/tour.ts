// Plays one seeded game of each of the four, and tells it. `npm start -- es` tells it in Spanish; pt and fr work too.
import {
  type AnyGame,
  type Bot,
  bots,
  cabezon,
  createMatch,
  createRandom,
  describeEvent,
  dixMille,
  duelo,
  english,
  french,
  heroe,
  type Match,
  portuguese,
  spanish,
} from "tavern-dice";

const language = [spanish, portuguese, french].find(({ locale }) => locale.slice(0, 2) === process.argv[2]) ?? english;

function tell<G extends AnyGame>(title: string, match: Match<G>, bot: Bot<G>): void {
  const random = createRandom(title);
  console.log(`\n== ${title} ==`);
  while (match.view().actor !== null) {
    for (const event of match.play(bot(match.view(), random))) {
      console.log(`${event.type === "turnStarted" ? "\n" : ""}  ${describeEvent(event, language)}`);
    }
  }
}

const ana = { id: "Ana", coins: 800 };
const rui = { id: "Rui", coins: 600 };
const leo = { id: "Leo", coins: 700 };
const eva = { id: "Eva", coins: 20, items: [{ id: "silver ring", value: 80 }] };
const rules = { target: 3000 };

tell("Dix Mille", createMatch(dixMille, { players: ["Ana", "Rui"], seed: "friday", rules }), bots.bankAt(350));
tell("Duelo", createMatch(duelo, { players: [ana, rui], seed: "friday" }), bots.bold);
tell("El cabezón", createMatch(cabezon, { players: [ana, rui, leo], seed: "saturday" }), bots.steady);
tell("El héroe", createMatch(heroe, { players: [ana, eva, rui], seed: "sunday" }), bots.steady);
