import ts from "./typescript.cjs";
import type { ModuleContract } from "../types.js";
import { isAmbient } from "./exports.js";
import { errorAt, type Finding, nodesOf } from "./findings.js";

const USE_IMPORT = 'Write an ordinary "import" at the top of the file.';

/** Finds what compiles but has no place in a player: other ways to import, and constants written out. */
export function checkConstructs(
  file: ts.SourceFile,
  checker: ts.TypeChecker,
  contract: ModuleContract,
): Finding[] {
  return [...nodesOf(file)].flatMap((node): Finding[] => {
    if (node.kind === ts.SyntaxKind.ImportKeyword && ts.isCallExpression(node.parent)) {
      return [errorAt(node, "forbidden-import", "import() is not allowed.", USE_IMPORT)];
    }
    if (ts.isExternalModuleReference(node) || usesRequire(node, checker)) {
      return [errorAt(node, "forbidden-import", "require is not allowed.", USE_IMPORT)];
    }
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return [
        errorAt(
          node,
          "forbidden-import",
          `${node.getText()} is not allowed.`,
          "A player has no file or URL.",
        ),
      ];
    }
    if (awaitsAtTopLevel(node)) {
      return [
        errorAt(node, "syntax", "await is not allowed at the top level.", "A module must load at once."),
      ];
    }
    const instead = ts.isNumericLiteral(node) ? contract.embeddedConstants[Number(node.text)] : undefined;
    if (instead === undefined) return [];
    const message = `The number ${node.getText()} may stand for something that changes from game to game.`;
    return [
      { ...errorAt(node, "embedded-constant", message, `If so, use ${instead}.`), severity: "warning" },
    ];
  });
}

/** A function of the team's own may be called `require`, and so may a property. */
function usesRequire(node: ts.Node, checker: ts.TypeChecker): boolean {
  if (!ts.isIdentifier(node) || node.text !== "require") return false;
  const { parent } = node;
  const isUse = ts.isPropertyAccessExpression(parent) ? parent.expression === node : !isNameOf(parent, node);
  return isUse && (checker.getSymbolAtLocation(node)?.declarations ?? []).every(isAmbient);
}

function isNameOf(parent: ts.Node, node: ts.Node): boolean {
  const { name, propertyName } = parent as { name?: ts.Node; propertyName?: ts.Node };
  return name === node || propertyName === node;
}

function awaitsAtTopLevel(node: ts.Node): boolean {
  const awaits = ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword;
  return awaits && !ts.findAncestor(node, ts.isFunctionLike);
}
