// Puts trials to a port, and tells a wrong reply from a port that has broken down.

import { sameJson } from "../base/json.js";
import { isObject } from "../base/schema.js";
import { games } from "../catalog/games.js";
import { type Abilities, OPTIONAL } from "./needs.js";
import { PortFailure, type PortProcess, show, startProcess } from "./port.js";
import { type Difference, faultIn, type Trial } from "./trial.js";

/** Where a port failed a trial, and how: by a wrong reply, or by breaking down. */
export interface Failure {
  readonly trial: Trial;
  readonly step: number;
  readonly cause: Difference | PortFailure;
}

const HELLO = { do: "hello" };

/** How many lines of a port's output are searched for its reply to a second `hello`. */
const MOST_STRAY_LINES = 1000;

/** One of the lists in a greeting, all of whose names must be known. */
function namesIn(key: string, names: unknown, known: readonly string[]): string[] {
  if (!Array.isArray(names)) throw new PortFailure(`In the reply to "hello", "${key}" must be a list.`);
  const unknown = names.filter((name) => !known.includes(name));
  if (!unknown.length) return names;
  throw new PortFailure(
    `In the reply to "hello", "${key}" has ${show(unknown[0], 200)}, which is not one of ${known.join(", ")}.`,
  );
}

function declaredIn(greeting: unknown): Omit<Abilities, "seeds"> {
  if (!isObject(greeting) || !("games" in greeting)) {
    throw new PortFailure(
      `The reply to "hello" was ${show(greeting, 400)}. If that is a log line, write it to standard error instead. ` +
        'The reply must have a list of "games".',
    );
  }
  const { games: ids, rules = [], records, ...others } = greeting;
  for (const key of Object.keys(others)) {
    console.log(
      `Warning: the reply to "hello" has the key ${show(key, 200)}. Only "games", "rules" and "records" are read.`,
    );
  }
  return {
    games: namesIn("games", ids, Object.keys(games)),
    rules: namesIn("rules", rules, OPTIONAL),
    records: Boolean(records),
  };
}

export class Examiner {
  private port: PortProcess | undefined;
  private greeting: unknown;

  constructor(
    private readonly command: readonly string[],
    private readonly timeoutSeconds: number,
  ) {}

  /** Starts the port, and returns what it says that it has. */
  async greet(): Promise<Omit<Abilities, "seeds">> {
    await this.running();
    return declaredIn(this.greeting);
  }

  /** The first step at which the port fails the trial, if there is one. */
  async examine(trial: Trial): Promise<Failure | undefined> {
    for (const step of trial.steps.keys()) {
      const cause = await this.differenceAt(trial, step).catch((error: unknown) => this.breakdown(error));
      if (cause) return { trial, step, cause };
    }
    return undefined;
  }

  stop(): void {
    this.port?.stop();
    this.port = undefined;
  }

  /** The port's process, which is started anew if it has been stopped. */
  private async running(): Promise<PortProcess> {
    if (!this.port) {
      this.port = startProcess(this.command, this.timeoutSeconds);
      this.port.send(HELLO);
      this.greeting = await this.port.receive();
    }
    return this.port;
  }

  private breakdown(error: unknown): PortFailure {
    if (!(error instanceof PortFailure)) throw error;
    this.stop();
    return error;
  }

  private async differenceAt(trial: Trial, step: number): Promise<Difference | undefined> {
    const port = await this.running();
    port.send(trial.steps[step].request);
    const reply = await port.receive();
    const difference = faultIn(trial.steps[step], reply);
    if (difference && (await this.isOutOfStep(port))) {
      throw new PortFailure(
        `The port wrote more than one line for a request, so its replies are out of step. This line was read where a reply ` +
          `was due: ${show(reply, 200)}. Write logs to standard error, even if they are JSON.`,
      );
    }
    return difference;
  }

  /**
   * A stray line of JSON looks like a wrong reply. To tell them apart, the port is greeted again. If other lines come
   * before its greeting, it has written more lines than it was sent.
   */
  private async isOutOfStep(port: PortProcess): Promise<boolean> {
    port.send(HELLO);
    try {
      for (let linesBefore = 0; linesBefore < MOST_STRAY_LINES; linesBefore++) {
        if (sameJson(await port.receive(), this.greeting)) return linesBefore > 0;
      }
    } catch (error) {
      if (!(error instanceof PortFailure)) throw error;
    }
    // The port does not answer a second `hello`, so nothing is known of stray lines, and the wrong reply stands.
    this.stop();
    return false;
  }
}
