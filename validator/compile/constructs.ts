import ts from "./typescript.cjs";
import { errorAt, type Finding } from "./findings.js";
import { isAmbient, isNameOfParent, nodesOf } from "./nodes.js";

const USE_IMPORT = 'Write an ordinary "import" at the top of the file.';

/** Finds what compiles but has no place in a player: other ways to import, and to wait. */
export function checkConstructs(file: ts.SourceFile, checker: ts.TypeChecker): Finding[] {
  return [...nodesOf(file)].flatMap((node): Finding[] => {
    if (node.kind === ts.SyntaxKind.ImportKeyword && ts.isCallExpression(node.parent)) {
      return [errorAt(node, "forbidden-import", "import() is not allowed.", USE_IMPORT)];
    }
    if (ts.isImportClause(node) && node.phaseModifier === ts.SyntaxKind.DeferKeyword) {
      return [errorAt(node, "forbidden-import", "import defer is not allowed.", USE_IMPORT)];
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
    return [];
  });
}

/** A function of the team's own may be called `require`, and so may a property. */
function usesRequire(node: ts.Node, checker: ts.TypeChecker): boolean {
  if (!ts.isIdentifier(node) || node.text !== "require") return false;
  return !isNameOfParent(node) && (checker.getSymbolAtLocation(node)?.declarations ?? []).every(isAmbient);
}

function awaitsAtTopLevel(node: ts.Node): boolean {
  const awaits = ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword;
  return awaits && !ts.findAncestor(node, ts.isFunctionLike);
}
