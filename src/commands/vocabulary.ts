// The phrases that a language lets a player type, by what they mean.

import { BoundedCache, memoize } from "../base/cache.js";
import type { PlayerActionType } from "../catalog/games.js";
import type { Nouns } from "../text/formats.js";
import type { Language } from "../text/language.js";
import { VERBS } from "../text/languages/english/actions.js";
import { CHAT, COMMANDS } from "../text/languages/english/commands.js";
import { keyOf, tokenize } from "./tokens.js";

type Command = keyof typeof COMMANDS;
export type ChatWord = keyof typeof CHAT;
export type Meaning = Command | ChatWord | keyof Nouns;

/** The keys of the phrases that have a meaning. */
export type Vocabulary = (meaning: Meaning) => readonly string[];

/** A language's commands, or else the English ones. The first is the one to suggest. */
export function commandsOf(language: Language, name: Command): readonly string[] {
  const own = language.commands?.[name];
  return Array.isArray(own) && own.length ? own : COMMANDS[name];
}

export function chatOf(language: Language, word: ChatWord): readonly string[] {
  return language.chat?.[word] ?? CHAT[word];
}

export function isPlayerAction(type: string): type is PlayerActionType {
  return type in VERBS;
}

function isChat(meaning: Meaning): meaning is ChatWord {
  return meaning in CHAT;
}

function phrasesOf(language: Language, meaning: Meaning): readonly (string | undefined)[] {
  if (isChat(meaning)) return chatOf(language, meaning);
  if (meaning === "point" || meaning === "coin") return Object.values(language.nouns[meaning] ?? []);
  if (meaning === "die") return [...Object.values(language.nouns.die ?? []), "🎲"];
  if (!isPlayerAction(meaning)) return commandsOf(language, meaning);
  // Errors tell a player what they can do by these verbs, so they must be understood too.
  const verb = (language.errors?.instead && language.verbs?.[meaning]) || VERBS[meaning];
  return [...commandsOf(language, meaning), verb, language.verbs?.[meaning]];
}

/** There is room for the phrases of a dozen languages. */
const keys = /* @__PURE__ */ new BoundedCache<string, string>(4000);

function keyOfPhrase(phrase: string): string {
  return keys.get(phrase, () => keyOf(tokenize(phrase)));
}

/** A lookalike differs from another word only by its accents, so its key keeps them. */
function spellingOf(word: string): string {
  return word.normalize("NFD").toLowerCase();
}

export function vocabularyOf(language: Language): Vocabulary {
  return memoize((meaning: Meaning) => {
    const keyFor = meaning === "lookalike" ? spellingOf : keyOfPhrase;
    return Array.from(phrasesOf(language, meaning), (phrase) => keyFor(`${phrase ?? ""}`));
  });
}

/** The same without the small words of chat, which could turn up by chance inside a longer word. */
export function withoutChat(vocabulary: Vocabulary): Vocabulary {
  return (meaning) => (isChat(meaning) ? [] : vocabulary(meaning));
}
