// A form for any game's rules. The player's changes are remembered, and stay on top of whichever game or preset they choose.
import { type AnyGame, describeError, isRuleError, ruleFields } from "tavern-dice";
import { byId, element, fill, write } from "./dom.js";
import { clearNotes, tell } from "./notes.js";
import { alikeQuestions, fieldQuestion, type Question, type Rules } from "./questions.js";
import type { Voice } from "./session.js";
import { recall, remember } from "./storage.js";

const answerTo = ({ name, start }: Question) => recall(`rule-${name}`) ?? start;
const save = ({ name, start }: Question, answer: string) => remember(`rule-${name}`, answer === start ? null : answer);

/** Opens the form and puts the focus on a rule's control, to show where an error is. */
export function focusRule(name: string): void {
  const control = byId("rule-fields").querySelector<HTMLElement>(`[name="${name}"], [name^="${name}."]`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}

function questionsFor(game: AnyGame, start: Rules, voice: Voice): Question[] {
  const questions = ruleFields(game, voice.language).map((field) => fieldQuestion(field, start, voice));
  const scoringAt = questions.findIndex(({ name }) => name.startsWith("scoring."));
  if (start.scoring) questions.splice(scoringAt, 0, ...alikeQuestions(start.scoring.alike, voice));
  return questions;
}

/** Draws the form for the rules in `start`. The function that it returns reads them back, or says which box is unclear. */
export function drawRulesForm(game: AnyGame, start: Rules, voice: Voice): () => Rules | undefined {
  const questions = questionsFor(game, start, voice);

  function drawChanges(): void {
    const changed = questions.filter((question) => answerTo(question) !== question.start);
    byId("changes").hidden = !changed.length;
    write("changed", voice.words.changed(changed.map(({ label }) => label).join("; ")));
  }

  function drawQuestion(question: Question): HTMLElement {
    const control = question.draw(answerTo(question), (answer) => {
      save(question, answer);
      drawChanges();
    });
    const help = element("small", { id: `help-${question.name}` }, question.help ?? "");
    for (const input of control.querySelectorAll("input")) input.setAttribute("aria-describedby", help.id);
    return element("div", {}, control, help);
  }

  function draw(): void {
    fill("rule-fields", ...questions.map(drawQuestion));
    drawChanges();
    clearNotes();
  }

  byId("reset").onclick = () => {
    for (const question of questions) save(question, question.start);
    draw();
    byId("start").focus();
  };
  draw();

  return () => {
    // What has no question, such as a preset's dice, stays as it is in `start`.
    const rules = structuredClone(start);
    for (const question of questions) {
      try {
        question.apply(rules, answerTo(question));
      } catch (error) {
        if (!isRuleError(error)) throw error;
        tell("setup-note", voice, ({ words, language }) => words.inBox(question.label, describeError(error, language)));
        focusRule(question.name);
        return undefined;
      }
    }
    return rules;
  };
}
