import ts from "./typescript.cjs";
import { REAL_TYPE_ERROR, WITNESS } from "../rewrite/module-frame.js";

const { factory } = ts;
const ERROR = "__cardroomError";

/**
 * Makes each `catch` note a TypeError. That is how a hardened context refuses a write to a built-in, and a player
 * that caught it would otherwise play on, unnoticed, as it never would in a fresh context.
 */
export const witnessCatches: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  function visit(node: ts.Node): ts.Node {
    const visited = ts.visitEachChild(node, visit, context);
    if (ts.isTryStatement(visited) && visited.finallyBlock) return withCatchBeforeFinally(visited);
    return ts.isCatchClause(visited) ? witnessed(visited) : visited;
  }
  return ts.visitEachChild(file, visit, context);
};

/** A `finally` swallows an error too, if it returns or throws. */
function withCatchBeforeFinally(statement: ts.TryStatement): ts.TryStatement {
  const { tryBlock, catchClause, finallyBlock } = statement;
  const block = catchClause
    ? factory.createBlock([factory.createTryStatement(tryBlock, catchClause, undefined)])
    : tryBlock;
  const rethrow = factory.createBlock([factory.createThrowStatement(factory.createIdentifier(ERROR))]);
  return factory.updateTryStatement(
    statement,
    block,
    witnessed(factory.createCatchClause(ERROR, rethrow)),
    finallyBlock,
  );
}

function witnessed(clause: ts.CatchClause): ts.CatchClause {
  const binding = clause.variableDeclaration?.name;
  const isNamed = binding !== undefined && ts.isIdentifier(binding);
  const error = factory.createIdentifier(isNamed ? binding.text : ERROR);
  const note = factory.createIfStatement(
    factory.createBinaryExpression(
      error,
      ts.SyntaxKind.InstanceOfKeyword,
      factory.createIdentifier(REAL_TYPE_ERROR),
    ),
    factory.createExpressionStatement(
      factory.createAssignment(
        factory.createPropertyAccessExpression(factory.createIdentifier(WITNESS), "hasCaught"),
        factory.createTrue(),
      ),
    ),
  );
  const unpacking = binding && !isNamed ? [letStatement(binding, error)] : [];
  const body = factory.createBlock([note, ...unpacking, clause.block], true);
  return factory.updateCatchClause(clause, factory.createVariableDeclaration(error), body);
}

function letStatement(pattern: ts.BindingName, value: ts.Expression): ts.Statement {
  const declaration = factory.createVariableDeclaration(pattern, undefined, undefined, value);
  return factory.createVariableStatement(
    undefined,
    factory.createVariableDeclarationList([declaration], ts.NodeFlags.Let),
  );
}
