// A message that is being read. A place is the index of the next token. Since a word can have several meanings, each
// step of the grammar takes all the places that reading may have come to, and gives all those that it may come to next.

import type { AnyTypes } from "../catalog/games.js";
import type { Language } from "../text/language.js";
import type { Names } from "../text/speaker.js";
import { keyPart, type Token } from "./tokens.js";
import type { Meaning, Vocabulary } from "./vocabulary.js";

export type Places = readonly number[];

/** A value that was read, and the place after it. */
export interface Found<Value> {
  readonly value: Value;
  readonly end: number;
}

/** The game that a message is for. */
export interface Context {
  readonly view: AnyTypes["view"];
  readonly language: Language;
  readonly names: Names | undefined;
}

/** What may come before a command: a bot's prefix, or the punctuation after a mention or an "ok". A quotation is not a command. */
const OPENING_MARK = /^([!/$?;+~,:¡-]|\.+)$/;
/** What may end a message. A question mark may not, since a question is not a move. */
const CLOSING_MARK = /^([.!]+|[,'])$/;
/** A command may follow up to this many phrases such as "ok" and "I will". */
const MOST_OPENERS = 4;

export class Message {
  readonly tokens: readonly Token[];
  readonly vocabulary: Vocabulary;
  /** The place after any opening marks. */
  readonly first: number;
  /** The places where a command may start. */
  readonly starts: Places;
  /** From this place on there are only closing marks. */
  readonly #end: number;

  constructor(tokens: readonly Token[], vocabulary: Vocabulary) {
    this.tokens = tokens;
    this.vocabulary = vocabulary;
    let end = tokens.length;
    while (end > 0 && CLOSING_MARK.test(tokens[end - 1].text)) end--;
    this.#end = end;
    this.first = this.#pastMarks(0);
    this.starts = this.#findStarts();
  }

  /** The place after the phrase with this key, if it stands at `start`. It must end where a token does. */
  afterKey(start: number, key: string): number | undefined {
    let place = start;
    for (let matched = 0; matched < key.length; place++) {
      if (!this.tokens[place]) return undefined;
      const part = keyPart(this.tokens[place], place > start ? this.tokens[place - 1] : undefined);
      if (!key.startsWith(part, matched)) return undefined;
      matched += part.length;
    }
    return place > start ? place : undefined;
  }

  /** The places after a phrase with one of these meanings. */
  after(places: Places, ...meanings: Meaning[]): number[] {
    const keys = meanings.flatMap((meaning) => this.vocabulary(meaning));
    return [...new Set(places.flatMap((place) => keys.flatMap((key) => this.afterKey(place, key) ?? [])))];
  }

  /** The same, where the phrase may be left out. */
  afterOptional(places: Places, ...meanings: Meaning[]): number[] {
    return [...new Set([...places, ...this.after(places, ...meanings)])];
  }

  /** The places after one of these marks. */
  afterMark(places: Places, ...marks: string[]): number[] {
    return places.filter((place) => marks.includes(this.tokens[place]?.text)).map((place) => place + 1);
  }

  #pastMarks(start: number): number {
    let place = start;
    while (place < this.tokens.length && OPENING_MARK.test(this.tokens[place].text)) place++;
    return place;
  }

  /** Whether the word here only looks like a known one. "Si" is "if", unless a comma shows that it stands for "sí". */
  #isLookalike(place: number): boolean {
    const typed = this.tokens[place]?.typed.toLowerCase();
    return this.vocabulary("lookalike").includes(typed) && this.tokens[place + 1]?.text !== ",";
  }

  #findStarts(): number[] {
    // A language's own commands may start with a mark, so the very start counts too.
    const starts = new Set([0, this.first]);
    const sound = (): number[] => [...starts].filter((place) => !this.#isLookalike(place));
    for (let count = 0; count < MOST_OPENERS; count++) {
      for (const place of this.after(sound(), "opener", "polite")) starts.add(this.#pastMarks(place));
    }
    return sound();
  }

  /** Whether the message may end at one of these places: only a "please" and closing marks are left. */
  endsAt(places: Places): boolean {
    const ends = this.afterOptional([...places, ...this.afterMark(places, ",")], "polite");
    return ends.some((place) => place >= this.#end);
  }
}
