import { describe, expect, test } from "vitest";
import { createMatch, dixMille, duelo, loadMatch } from "../../src/index.js";
import { refusal } from "../support/refusal.js";

const match = createMatch(dixMille, { players: ["Zoë 🎲", `"${"[".repeat(50)}\\`], seed: "secret" });
match.play({ type: "roll" });

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe.each([
  ["restore", "INVALID_STATE", match.state, (saved) => dixMille.restore(saved)],
  ["loadMatch", "INVALID_RECORD", match.toJSON(), (saved) => loadMatch(saved).state],
])("%s", (_, code, value, open) => {
  const text = JSON.stringify(value);

  test.each([
    ["the value", value],
    ["text with a byte-order mark", `\uFEFF${text}`],
    ["indented text with CRLF", `${JSON.stringify(value, null, "\t").replaceAll("\n", "\r\n")}\r\n`],
    ["text with its keys reordered", JSON.stringify(value, reversed)],
    ["UTF-8", new TextEncoder().encode(text)],
    ["UTF-8 with its mark", Buffer.from(`\uFEFF${text}`)],
    ["an ArrayBuffer", new TextEncoder().encode(text).buffer],
    ["part of a larger buffer", Buffer.from(`xx${text}xx`).subarray(2, -2)],
    ["UTF-16LE", utf16(text)],
    ["UTF-16BE", utf16(text).swap16()],
  ])("opens %s", (_, saved) => {
    expect(JSON.stringify(open(saved))).toBe(JSON.stringify(match.state));
  });

  test.each([
    [
      "cut-off text, without quoting it",
      () => text.slice(0, -1),
      `The input is not JSON at position ${text.length - 1}.`,
    ],
    ["a bare word, without quoting it", () => text.replace(":2", ":NaN"), "The input is not JSON."],
    ["no text", () => "\r\n", "The input is empty."],
    ["Latin-1", () => Buffer.from(text, "latin1"), "The input is not utf-8 text."],
    ["half a UTF-16 unit", () => utf16(text).subarray(0, -1), "The input is not utf-16le text."],
    ["a list", () => [], "The input must be an object."],
    ["nothing", () => undefined, "The input must be an object."],
    ["a newer format", () => ({ ...value, format: 3 }), "format 3 is newer than this release reads: upgrade it."],
    ["JSON a million deep", () => "[".repeat(1e6) + "]".repeat(1e6), "The input is nested over 32 deep."],
    ["too much text", () => " ".repeat(2 ** 27 + 1), "The input is over the limit of 128 MiB."],
    ["too many bytes", () => new Uint8Array(2 ** 27 + 1), "The input is over the limit of 128 MiB."],
  ])("refuses %s", (_, saved, message) => {
    expect(refusal(() => open(saved()))).toMatchObject({ code, message });
  });
});

test("another game's state is named as such", () => {
  expect(refusal(() => duelo.restore(match.state))).toMatchObject({
    code: "INVALID_STATE",
    message: 'game must be "duelo", not another game or variant.',
  });
});
