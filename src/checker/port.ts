// A port in a child process, which is spoken to in lines of JSON.

import { createInterface } from "node:readline";
import spawn from "cross-spawn";
import { escapeControls } from "../base/escape.js";

/** The port crashed, hung or broke the protocol. It cannot be asked any more, and must be started again. */
export class PortFailure extends Error {}

export interface PortProcess {
  send(request: object): void;
  /** The next line that the port writes, parsed. It throws a `PortFailure` if none comes. */
  receive(): Promise<unknown>;
  stop(): void;
}

/** A value on one line that is safe to print, cut short if it is very long. */
export function show(value: unknown, most = 4000): string {
  const text = JSON.stringify(value) ?? "nothing";
  return escapeControls(text.length > most ? `${text.slice(0, most)}…` : text);
}

/** JSON in ASCII alone, so that the encoding of the port's input does not matter. */
function asciiJson(value: object): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007F-\uFFFF]/g, escaped);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new PortFailure(
      `The port wrote a line that is not JSON: ${show(line, 200)}. Write each reply as JSON on one line, and logs to standard error.`,
    );
  }
}

/** On Windows, `taskkill` can end a tree of processes. Elsewhere the port leads a process group of its own. */
const HAS_GROUPS = process.platform !== "win32";

/** Ends a process and all that it has started, since the command may be a script that starts the real port. */
function killAll(pid: number): void {
  try {
    if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
    else spawn.sync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  } catch {
    // They have all ended already.
  }
}

export function startProcess([command, ...args]: readonly string[], timeoutSeconds: number): PortProcess {
  // Node's own `spawn` cannot start a .bat or .cmd file on Windows.
  const child = spawn.spawn(command, args, { stdio: ["pipe", "pipe", "inherit"], detached: HAS_GROUPS });
  const { stdin, stdout } = child;
  const lines = createInterface({ input: stdout })[Symbol.asyncIterator]();
  const gone = new Promise<PortFailure>((resolve) => {
    child.on("error", (error) => {
      const hint = command.includes(" ")
        ? " Give the program and its arguments as separate words, with no quotes around them all."
        : "";
      resolve(new PortFailure(`The port could not be started: ${error.message}.${hint}`));
    });
    child.on("close", (code, signal) =>
      resolve(new PortFailure(`The port crashed: it ended with ${signal ?? `exit code ${code}`} before it replied.`)),
    );
  });
  // Writing to a port that has gone is an error too, but `gone` says more about the cause.
  stdin.on("error", () => {});

  async function receive(): Promise<unknown> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<PortFailure>((resolve) => {
      const message = `The port hangs: it gave no reply in ${timeoutSeconds} s. It may be in a loop, or may not flush its output.`;
      timer = setTimeout(() => resolve(new PortFailure(message)), 1000 * timeoutSeconds);
    });
    const line = await Promise.race([
      lines.next().then<string | PortFailure>((next) => (next.done ? gone : next.value)),
      late,
    ]);
    clearTimeout(timer);
    if (line instanceof PortFailure) throw line;
    return parseLine(line);
  }

  function stop(): void {
    if (child.pid) killAll(child.pid);
    child.kill("SIGKILL");
    stdin.destroy();
    stdout.destroy();
  }

  return { send: (request) => void stdin.write(`${asciiJson(request)}\n`), receive, stop };
}
