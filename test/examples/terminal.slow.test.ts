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
  expect(output).toContain("Each die must show a number from 1 to 6.");
  expect(output).toContain("Leave out 3.");
  expect(output).toMatch(/Keep 1, 1, and 5 for 250: [\d.]+% to win/);
  expect(output).toContain("Taken back.");
  expect(output).toMatch(/Ana wins the game\.\s+\[Ana 250 \| Rui 0/);
});

test("a duel with typed amounts and dice ends with the right purses", () => {
  const output = play("duelo Ana Rui --dice", ["roll 66", "roll 11", "bet 10", "bet 75", "call", "roll 3 4"]);
  expect(output).toContain("The amount must be from 50 to 500 coins.");
  expect(output).toContain("[Ana 560 + ring1 | Rui 425 + ring2 | pot 0");
});

test("a seeded throw cannot be taken back, and perfect hints are chances to win", () => {
  const output = play("dixMille --seed friday --target 500 --perfect", ["1", "undo", "hint", "quit"]);
  expect(output).toContain("That cannot be taken back.");
  expect(output).toMatch(/Keep 1 for 100: [\d.]+% to win/);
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
  ["duelo Ana", "players must have"],
  ["duelo --target 5", "are for dixMille"],
  ["dixMille bot1 bot2 bot3 --perfect --target 300", "just two"],
])("the arguments %s are refused in words", (args, words) => {
  const output = play(args, [], 1);
  expect(output).toContain(words);
  expect(output).not.toContain("    at ");
});
