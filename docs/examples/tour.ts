// Plays one seeded game of each of the four, and tells it. `npm start -- es` tells it in Spanish; pt and fr work too.
import {
  type ActionOf,
  type AnyGame,
  bots,
  cabezon,
  createMatch,
  describeEvent,
  dixMille,
  duelo,
  english,
  french,
  heroe,
  type Match,
  portuguese,
  spanish,
  type ViewOf,
} from "tavern-dice";

const language = [spanish, portuguese, french].find(({ locale }) => locale.slice(0, 2) === process.argv[2]) ?? english;

function tell<G extends AnyGame>(title: string, match: Match<G>, choose: (view: ViewOf<G>) => ActionOf<G>): void {
  console.log(`\n== ${title} ==`);
  while (match.view().actor !== null) {
    for (const event of match.play(choose(match.view()))) {
      console.log(`${event.type === "turnStarted" ? "\n" : "  "}${describeEvent(event, language)}`);
    }
  }
}

const players = [
  { id: "Ana", coins: 800 },
  { id: "Rui", coins: 600 },
  { id: "Eva", coins: 20, items: [{ id: "silver ring", value: 80 }] },
];
const purses = [...players.slice(0, 2), { id: "Leo", coins: 700 }];
const noChance = () => 0.5;
const banker = bots.bankAt(350);

tell("Dix Mille", createMatch(dixMille, { players: ["Ana", "Rui"], seed: "friday", rules: { target: 3000 } }), (view) =>
  banker(view, noChance),
);
tell("Duelo", createMatch(duelo, { players: purses.slice(0, 2), seed: "friday" }), (view) => bots.bold(view, noChance));
tell("El cabezón", createMatch(cabezon, { players: purses, seed: "saturday" }), (view) => bots.steady(view, noChance));
tell("El héroe", createMatch(heroe, { players: [players[0], players[2], players[1]], seed: "sunday" }), (view) =>
  bots.steady(view, noChance),
);
