// Reads `<Name>Param.ts`, and holds the house players to it.
import { basename, join } from "node:path";
import ts from "../compile/typescript.cjs";
import type { Diagnostic, DiagnosticCode } from "../types.js";
import type { Layout } from "./layout.js";
import { GameProblems, placeOf, problemAt } from "./problems.js";
import { programOf } from "./program.js";
import { NotJson, shapeOf } from "./shapes.js";
import type { PlayerInterface, Signature, Typed } from "./types.js";

export interface HouseFile {
  name: string;
  file: string;
  /** Its default export makes the player from the constants. Otherwise it exports the routines, as a team does. */
  isFactory: boolean;
}

export class InterfaceReader {
  private readonly program: ts.Program;
  private readonly checker: ts.TypeChecker;
  private readonly source: ts.SourceFile;
  private readonly player: ts.Type;

  constructor(private readonly layout: Layout) {
    this.program = programOf(layout, [layout.parameterFile, ...layout.house]);
    this.checker = this.program.getTypeChecker();
    this.source = this.sourceOf(layout.parameterFile);
    const player = this.exportsOf(this.source).find(({ name }) => name === "Player");
    if (!player)
      throw this.problem(
        this.source,
        "It must have `export interface Player`, with a method for each routine.",
        "missing-export",
      );
    this.player = this.checker.getDeclaredTypeOfSymbol(player);
  }

  playerInterface(): PlayerInterface {
    const { source } = this;
    const imported = source.statements.find(
      (node) => ts.isImportDeclaration(node) || (ts.isExportDeclaration(node) && node.moduleSpecifier),
    );
    if (imported)
      throw this.problem(
        imported,
        "Students get this file alone, so it can import nothing.",
        "forbidden-import",
      );
    const values = this.exportsOf(source).filter(({ flags }) => flags & ts.SymbolFlags.Value);
    const signatures = this.player
      .getProperties()
      .map((routine) => [routine.name, this.signatureOf(routine)] as const);
    if (!signatures.some(([, { answer }]) => answer))
      throw this.problem(this.player.symbol, "Player needs a routine that returns an answer.");
    return {
      parameterModule: basename(this.layout.parameterFile, ".ts"),
      declarations: source.text,
      signatures: Object.fromEntries(signatures),
      constants: Object.fromEntries(values.map((constant) => [constant.name, this.valueOf(constant)])),
    };
  }

  /** A file in `house/` that exports no player is a helper. */
  housePlayers(): HouseFile[] {
    return this.layout.house.flatMap((file) => {
      const { checker, player } = this;
      const source = this.sourceOf(file);
      const exported = new Map(this.exportsOf(source).map((symbol) => [symbol.name, symbol]));
      const factory = exported.get("default");
      if (!factory && !player.getProperties().some(({ name }) => exported.has(name))) return [];

      const made = factory && checker.getTypeOfSymbol(factory).getCallSignatures()[0]?.getReturnType();
      for (const routine of player.getProperties()) {
        const own = factory ? made?.getProperty(routine.name) : exported.get(routine.name);
        if (!own)
          throw this.problem(factory ?? source, `This house player lacks ${routine.name}.`, "missing-export");
        if (!checker.isTypeAssignableTo(checker.getTypeOfSymbol(own), checker.getTypeOfSymbol(routine)))
          throw this.problem(factory ?? own, `${routine.name} does not have the type that Player gives it.`);
      }
      const name = basename(file, ".ts");
      if (name === "starter")
        throw this.problem(source, "house:starter is starter.ts. Rename this file.", "module-name");
      return { name, file, isFactory: factory !== undefined };
    });
  }

  private signatureOf(routine: ts.Symbol): Signature {
    const { checker } = this;
    const [signature, ...overloads] = checker.getTypeOfSymbol(routine).getCallSignatures();
    if (
      !signature ||
      overloads.length > 0 ||
      signature.getDeclaration().parameters.some((each) => each.dotDotDotToken)
    )
      throw this.problem(
        routine,
        `${routine.name} must be a method that every player has, with one fixed list of parameters.`,
      );
    const parameters = signature.parameters.map((parameter) => ({
      name: parameter.name,
      ...this.typed(parameter, checker.getTypeOfSymbol(parameter)),
    }));
    const returned = signature.getReturnType();
    return returned.flags & ts.TypeFlags.VoidLike
      ? { parameters }
      : { parameters, answer: this.typed(routine, returned) };
  }

  private typed(owner: ts.Symbol, type: ts.Type): Typed {
    const text = this.checker.typeToString(type);
    try {
      return { type: text, shape: shapeOf(this.checker, type) };
    } catch (error) {
      if (!(error instanceof NotJson)) throw error;
      throw this.problem(owner, `Arguments and answers travel as JSON, which cannot hold ${text}.`);
    }
  }

  private valueOf(constant: ts.Symbol): number | null {
    const type = this.checker.getTypeOfSymbol(constant);
    const declaration = constant.valueDeclaration;
    if (type.isNumberLiteral()) return type.value;
    if (
      type.flags & ts.TypeFlags.Number &&
      declaration &&
      ts.isVariableDeclaration(declaration) &&
      !declaration.initializer
    )
      return null;
    throw this.problem(
      constant,
      "Besides types, this file can export only numbers, as `export const HandSize = 5` or `export declare const HandSize: number`.",
    );
  }

  private sourceOf(file: string): ts.SourceFile {
    const source = this.program.getSourceFile(join(this.layout.folder, file));
    if (!source)
      throw new GameProblems([
        { severity: "error", code: "no-main-module", message: "It cannot be read.", file },
      ]);
    return source;
  }

  private exportsOf(source: ts.SourceFile): ts.Symbol[] {
    const module = this.checker.getSymbolAtLocation(source);
    return module ? this.checker.getExportsOfModule(module) : [];
  }

  private problem(where: ts.Node | ts.Symbol, message: string, code: DiagnosticCode = "type"): GameProblems {
    const node = "kind" in where ? where : (where.declarations?.[0] ?? this.source);
    const problem: Diagnostic = problemAt(this.layout.folder, placeOf(node), code, message);
    const { severity, file } = problem;
    return new GameProblems([ts.isSourceFile(node) ? { severity, code, message, file } : problem]);
  }
}
