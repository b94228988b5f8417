import { readdirSync, readFileSync } from "node:fs";

export const read = (path) => readFileSync(path, "utf8");
export const readJson = (path) => JSON.parse(read(path));

/** The paths of the files under a folder that end like this, sorted. */
export function filesIn(folder, ending) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== "node_modules");
  const paths = entries.flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path, ending) : path;
  });
  return paths.filter((path) => path.endsWith(ending)).sort();
}

/** Every page of the manual. The generated API reference is not part of it. */
export const manualPages = filesIn("docs", ".md").filter((path) => !path.startsWith("docs/reference/"));

/** The README and every page of the manual. */
export const pages = ["README.md", ...manualPages];
