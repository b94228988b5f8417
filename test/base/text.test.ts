import fc from "fast-check";
import { expect, test } from "vitest";
import { fromUtf8, fromUtf16, toUtf8 } from "../../src/base/text.js";

test("text goes to bytes and back as in Node, wherever a chunk ends", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.integer({ min: 8185, max: 8193 }), (tail, length) => {
      const text = `${"%".repeat(length)}🎲${tail}`;
      expect(Buffer.from(text).equals(toUtf8(text))).toBe(true);
      expect([fromUtf8(Buffer.from(text)), fromUtf16(Buffer.from(text, "utf16le"), true)]).toEqual([text, text]);
    }),
  );
});

test.each([[[0x80]], [[0xc0, 0x80]], [[0xe2, 0x82]], [[0xed, 0xa0, 0x80]], [[0xf4, 0x90, 0x80, 0x80]]])(
  "%j is not UTF-8",
  (bytes) => expect(() => fromUtf8(Uint8Array.from(bytes))).toThrow(),
);
