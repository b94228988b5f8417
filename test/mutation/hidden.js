// The code whose mutants a port could not show, since the protocol has no place for what it does.
import ts from "typescript";

/** `restore`, and helpers that are no rules: presets, `alikeTable`, previews, standings, variants, the scoring functions' own checks, bots' numbers. */
const FILES = /invariants|presets|alike-table|preview|standings|variant\/|dix-mille\/score\.ts|random/;

const DECLARATIONS = new RegExp(
  `^(${[
    // The wording and the details of an error.
    "refuse\\w*|notThrown|whyNoScore|explain|reasonFor|givenRule|boundsOf|leftScoring|diceToAdd",
    "notAmong|nearestKeep|suitsDice|checkDiceSuitPresets",
    // What a variant's hooks have answered.
    "repriced|variantBar",
    // Schemas that only `restore` and the readers of views and events use.
    "(state|\\w+View|phase|points|score|which|hash|stream|items)Schema|\\w+EventCases|\\w+ViewFields",
    "(kept|turn|offer|result|shared|holding|account|ending|outcome|lot)Fields|storedSchema|restore|sound|checkGame",
    // The state behind a view.
    "\\w+Behind|readDixMilleView|checkUsable|seatNamed|outcomeOf",
    // Caches, and copies that keep an app from changing a state.
    "keyed|memoize|scorersByContent|scorersFor|copyRules",
    // Functions for apps.
    "parseDice|withoutBrackets|FACES|WILDS|SEPARATORS|OPENERS|CLOSERS|randomSeed|resolveRules|tryApply|bestAtHand",
    // Functions that only corrections, sentences or the bots call.
    "clockwiseFrom|mostPayable|leastPayableBy|throwsByVerdict|coinsWith",
    // The payout of format 1, and the presets of a record.
    "shareCoins|spellOut",
  ].join("|")})$`,
);

function isWording(node) {
  const { parent } = node;
  const called =
    (ts.isCallExpression(parent) || ts.isNewExpression(parent)) &&
    parent.arguments?.includes(node) &&
    parent.expression.getText();
  // All that a refusal is given but its code, which is in capitals.
  if (/^(refuse\w*|RuleError|misfit)$/.test(called)) return !/^"[A-Z_]+"$/.test(node.getText());
  // The name of a rule or of a field, passed on for an error's details.
  if (/^(validate|checkUnique|checkScore|checkDiceSet|checkOwnDice|because|wager)$/.test(called)) {
    return /^(`|"(?![A-Z_]+"|bet"|raise"|cover"))/.test(node.getText());
  }
  // The function that adds to an error's details.
  if (called === "explained") return node === parent.arguments[1];
  // Why a type is barred: a list of its rule and its cause.
  if (ts.isArrayLiteralExpression(node))
    return node.elements.length <= 3 && /^"[^"]* [^"]*"$/.test(node.elements[1]?.getText());
  return (
    ts.isVariableDeclaration(parent) &&
    parent.initializer === node &&
    /^(problem|message|path|rule|cap|allowed|example|details)$/.test(parent.name.getText())
  );
}

/** Whether this branch runs only in a game of format 1, which no port is asked to play. */
function isFormatOne(node) {
  const { parent } = node;
  return (
    ts.isConditionalExpression(parent) &&
    parent.whenTrue === node &&
    /^(format === 1|ignoresWipe)$/.test(parent.condition.getText())
  );
}

/** A test of the format, and the constant that a mutant puts in its place, which is its value in every game of a port. */
const ASSUMES_LATEST_FORMAT = /^((state\.)?format === 1\b.* false|(state\.)?format !== 1 true)$/;

/** Whether this reads or calls a variant, which is code and so cannot be sent to a port. */
const isOfVariant = (node) =>
  (ts.isIfStatement(node) || ts.isExpressionStatement(node)) &&
  /^(if \([^)]*\) )?play\.variant\?|^if \(state\.variant\b/.test(node.getText());

/** Returns a test of whether a mutant is in such code. */
export function hiddenFromPorts(files) {
  const trees = new Map(
    files.map(({ name, content }) => [name, ts.createSourceFile(name, content, ts.ScriptTarget.Latest, true)]),
  );
  return ({ fileName, location, replacement }) => {
    const tree = trees.get(fileName);
    const [from, to] = [location.start, location.end].map(({ line, column }) =>
      tree.getPositionOfLineAndCharacter(line, column),
    );
    const original = tree.text.slice(from, to);
    // A copy that keeps an app from changing a state looks like the original in JSON.
    if (original === `${replacement}.slice()`) return true;
    if (ASSUMES_LATEST_FORMAT.test(`${original} ${replacement}`)) return true;
    function within(node) {
      if (node.getStart() > from || node.getEnd() < to) return false;
      const declares =
        ts.isFunctionDeclaration(node) ||
        ts.isMethodDeclaration(node) ||
        ts.isPropertyAssignment(node) ||
        (ts.isVariableDeclaration(node) && node.parent.parent.parent === tree);
      return (
        (declares && DECLARATIONS.test(node.name.getText())) ||
        isWording(node) ||
        isFormatOne(node) ||
        isOfVariant(node) ||
        !!ts.forEachChild(node, within)
      );
    }
    return FILES.test(fileName) || !!ts.forEachChild(tree, within);
  };
}
