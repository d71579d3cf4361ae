import { isBuiltin } from "node:module";
import ts from "typescript";

const packageOf = (specifier) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** `require` or `createRequire(...)`, a name that was given one, or the `resolve` of any of them. */
function isRequire(callee, aliases) {
  if (ts.isPropertyAccessExpression(callee)) {
    return callee.name.text === "resolve" && isRequire(callee.expression, aliases);
  }
  if (ts.isCallExpression(callee)) return callee.expression.text === "createRequire";
  return ts.isIdentifier(callee) && aliases.has(callee.text);
}

/** The packages that a JavaScript or declaration file imports, requires or resolves by a literal name. */
export function importedPackages(file, text) {
  const specifiers = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  const aliases = new Set(["require"]);
  const visit = (node) => {
    if (ts.isVariableDeclaration(node) && node.initializer && isRequire(node.initializer, aliases)) {
      aliases.add(node.name.text);
    }
    if (ts.isCallExpression(node) && isRequire(node.expression, aliases)) {
      const [first] = node.arguments;
      if (first && ts.isStringLiteralLike(first)) specifiers.push(first.text);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return specifiers.filter((name) => !name.startsWith(".") && !isBuiltin(name)).map(packageOf);
}
