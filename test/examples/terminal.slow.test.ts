import { expect, test } from "vitest";
import { games } from "../../src/index.js";
import { node, TSX } from "../support/programs.js";

const play = (args, lines, status = 0) =>
  node([...TSX, "docs/examples/terminal.ts", ...args.split(" ")], { input: `${lines.join("\n")}\n`, status });

test.each(Object.keys(games))("a person who always picks the first choice gets to the end of %s", (id) => {
  expect(play(`${id} --seed friday --level easy`, ["hint", ...Array(3000).fill("1")])).toMatch(/wins? the game/);
});

test.each(["wimpout", "french"])("the preset %s is played to its end", (preset) => {
  const output = play(`dixMille --preset ${preset} --seed friday --language es`, ["rules", ...Array(3000).fill("1")]);
  expect(output).toMatch(/En esta mesa.*gana la partida/s);
});

test("typed dice, a mistake, a hint and an undo", () => {
  const lines = ["roll", "1 1 7", "roll", "⚀⚀⚄⚁⚂⚂", "keep 3", "hint", "keep 1", "undo", "keep 115", "bank", "enter 0"];
  const output = play("dixMille Ana Rui --dice --target 200", lines);
  expect(output).toContain("Type the face of each die as a digit");
  expect(output).toContain("Leave out 3.");
  expect(output).toMatch(/Keep 1, 1, and 5 for 250: [\d.]+% to win/);
  expect(output).toContain("Taken back.");
  expect(output).toContain("Keep 1, 1, and 5 for 250 (two 1s and a 5)");
  expect(output).toMatch(/Ana: 250 points\nRui: 0 points\nAna wins the game\./);
});

test("a duel with typed amounts and dice ends with the right purses", () => {
  const output = play("duelo Ana Rui --dice", [
    "roll 66",
    "roll",
    "11",
    "roll",
    "1 1",
    "bet 10",
    "bet 75",
    "call",
    "roll 3 4",
  ]);
  expect(output).toContain("Type the face of each die");
  expect(output).toContain("The amount must be from 50 to 500 coins.");
  expect(output).toContain("Ana: 560 coins and ring1 (100 coins)\nRui: 425 coins and ring2 (100 coins)");
});

test("a seeded throw cannot be taken back, and perfect hints are chances to win", () => {
  const output = play("dixMille --seed friday --target 500 --perfect", ["1", "undo", "hint", "quit"]);
  expect(output).toContain("That cannot be taken back.");
  expect(output).toMatch(/Keep 1 for 100: [\d.]+% to win/);
});

test("the presets are listed, and a game ends with each person's worst mistake", () => {
  expect(play("--presets --language fr", [])).toMatch(/fiveDice +Cinq dés\./);
  const output = play("dixMille Ana Rui --dice --target 500", ["123456", "keep 5", "bank", "enter 500"]);
  expect(output).toMatch(/Ana had 0 points to Rui's 0, .* chose “Keep 5 for 50”/);
});

test("a name cannot steer the terminal", () => {
  const output = play("dixMille \u001b[2J --seed friday", ["1", "quit"]);
  expect(output).not.toContain("\u001b");
  expect(output).toContain("\\u001b[2J throws");
});

test.each([
  ["poker", "npm run play --"],
  ["--sede 1", "Unknown option"],
  ["dixMille --preset yahtzee", "The presets are"],
  ["duelo Ana", "for exactly 2 players"],
  ["duelo --target 5", "are for dixMille"],
  ["dixMille bot1 bot2 bot3 --perfect --target 300", "just two"],
])("the arguments %s are refused in words", (args, words) => {
  const output = play(args, [], 1);
  expect(output).toContain(words);
  expect(output).not.toContain("    at ");
});
