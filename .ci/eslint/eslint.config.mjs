// ESLint's recommended rules for the trace page. Its scripts share one scope,
// so each sees what the others declare, and a name counts as used if another script has it.
import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const folder = "internal/ui/page";
const scripts = readdirSync(folder).filter(name => name.endsWith(".js")).map(name => {
  const path = `${folder}/${name}`, text = readFileSync(path, "utf8");
  return { path, words: new Set(text.match(/\w+/g)), declared: topLevelNames(text) };
});

// topLevelNames finds the declarations that are not indented, and the later names of `const a = 1, b = 2`.
function topLevelNames(text) {
  return text.split("\n")
    .filter(line => /^(class|function|const|let)\b/.test(line))
    .flatMap(line => line.match(/(?<=^(class|function\*?|const|let) )\w+|(?<=^(const|let) .*, )\w+(?= = )/g) ?? []);
}

export default scripts.map(script => {
  const others = scripts.filter(other => other !== script);
  const given = others.flatMap(other => other.declared).map(name => [name, "readonly"]);
  const shared = script.declared.filter(name => others.some(other => other.words.has(name)));
  return {
    files: [script.path],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...Object.fromEntries(given) } },
    rules: { ...js.configs.recommended.rules, "no-unused-vars": ["error", { varsIgnorePattern: `^(${shared.join("|")})$` }] },
  };
});
