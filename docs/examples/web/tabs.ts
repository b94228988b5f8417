// Only one tab plays the computer: the one that was opened or used last. When that closes, another takes over.

let leads = true;

export const playsComputer = () => leads;

export function takeTheLead(onChange: () => void): void {
  function request(steal: boolean): void {
    const hold = () => {
      leads = true;
      onChange();
      return new Promise(() => {});
    };
    // The request fails when another tab steals the lock. A page that is not on HTTPS or localhost has no locks.
    navigator.locks?.request("dix-mille", { steal }, hold).catch(() => {
      leads = false;
      request(false);
    });
  }
  request(true);
  addEventListener("focus", () => leads || request(true));
}
