import { readFileSync } from "node:fs";
import { parseAst } from "vite";
import { expect, test } from "vitest";
import { OLDEST } from "../../vite.config";

const source = readFileSync(new URL("../../public/too-old.js", import.meta.url), "utf8");
const ES5 = `Program BlockStatement ExpressionStatement IfStatement ReturnStatement TryStatement
  CatchClause FunctionDeclaration FunctionExpression VariableDeclaration VariableDeclarator
  AssignmentExpression BinaryExpression CallExpression LogicalExpression MemberExpression
  ObjectExpression Property Identifier Literal`.split(/\s+/);

const nodesOf = (node: unknown): Record<string, unknown>[] =>
  node && typeof node === "object"
    ? [...("type" in node ? [node] : []), ...Object.values(node).flatMap(nodesOf)]
    : [];

test("the notice for old browsers has no syntax that they lack", () => {
  const modern = nodesOf(parseAst(source)).filter(
    ({ type, kind, shorthand, method, async, param, operator }) =>
      !ES5.includes(type as string) ||
      ["let", "const"].includes(kind as string) ||
      ["??", "??=", "||=", "&&=", "**"].includes(operator as string) ||
      param === null ||
      shorthand ||
      method ||
      async,
  );
  expect(modern).toEqual([]);
  expect(source).not.toMatch(/,\s*\)/);
});

test("it names the browsers that the page is built for", () => {
  for (const target of OLDEST) expect(source.toLowerCase()).toContain(target.replace(/\d/, " $&"));
});
