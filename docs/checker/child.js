// A port in a child process, spoken to in lines of JSON.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** The port crashed, hung or wrote something that is no reply. */
export class PortFailure extends Error {}

export function startPort([command, ...args], seconds) {
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = new Promise((resolve) => {
    child.on("error", (error) => resolve(`could not be started: ${error.message}`));
    child.on("close", (code, signal) =>
      resolve(`crashed: it ended with ${signal ?? `exit code ${code}`} before it replied`),
    );
  });
  // That the port has gone is told by `ended`.
  child.stdin.on("error", () => {});

  async function ask(request) {
    // ASCII only, so that the encoding of the port's input does not matter.
    const line = JSON.stringify(request).replace(
      /[\u007F-\uFFFF]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    child.stdin.write(`${line}\n`);
    let timer;
    const late = new Promise((resolve) => {
      timer = setTimeout(resolve, 1000 * seconds, `hangs: it gave no reply in ${seconds} s. Does it flush each line?`);
    });
    const answer = await Promise.race([lines.next().then((next) => (next.done ? ended : next)), late]);
    clearTimeout(timer);
    if (typeof answer === "string") throw new PortFailure(`The port ${answer}`);
    try {
      return JSON.parse(answer.value);
    } catch {
      throw new PortFailure(
        `The port wrote a line that is not JSON; log to stderr instead: ${JSON.stringify(answer.value.slice(0, 200))}`,
      );
    }
  }

  function stop() {
    child.kill("SIGKILL");
    for (const stream of [child.stdin, child.stdout]) stream.destroy();
  }

  return { ask, stop };
}
